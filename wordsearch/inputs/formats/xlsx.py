"""Read XLSX: each sheet's cells, the text of its shapes, and its pictures."""

import io
import re
from collections.abc import Iterator
from functools import cache, partial
from math import inf
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from ..page import Page
from .colours import BLACK, WHITE, Colour
from .office import (
    AS_PDF,
    A,
    Palette,
    Xml,
    fill_of,
    from_hex,
    is_lost,
    is_opaque,
    palette_of,
    tinted,
)
from .sheets import COLUMNS, HIDDEN, Sheet, shown

STRICT_NAME = rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/"
PLAIN_NAME = rb"http://schemas.openxmlformats.org/\1/2006/"
EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"
RICH_VALUES = "xl/richData/richValueRel.xml"  # which leads to the pictures that are placed in cells
PICTURE_CELL = rb'(<c [^>]*\bvm="\d+"[^>]*>(?:<f[^<]*(?:</f>)?)?)<v>#VALUE!</v>'
CORNERS = ("{*}from/{*}col", "{*}from/{*}row", "{*}to/{*}col", "{*}to/{*}row")  # counted from 0
GAPS = ("{*}from/{*}rowOff", "{*}from/{*}colOff")  # between a shape and its first cell's corner
OVERLAP = 63_500  # 5 points: a shape that starts further into a cell does not hide its text
THEME_ORDER = (
    "lt1",
    "dk1",
    "lt2",
    "dk2",
    *(f"accent{n}" for n in range(1, 7)),
    "hlink",
    "folHlink",
)


def xlsx_pages(archive: ZipFile, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown."""
    has_cell_pictures = any(
        b"Image" in archive.read(n) for n in archive.namelist() if "richData" in n
    )
    with ZipFile(file := io.BytesIO(), "w") as plain:
        for name in archive.namelist():
            part = re.sub(STRICT_NAME, PLAIN_NAME, archive.read(name))  # for openpyxl
            plain.writestr(name, re.sub(PICTURE_CELL, rb"\1", part) if has_cell_pictures else part)
    book = load_workbook(file, read_only=True, keep_links=False, rich_text=True)
    palette = palette_of(book._archive)
    sheets = [_sheet(each, palette, limited) for each in book if each.sheet_state == "visible"]
    if sheets:
        sheets[-1].pictures += map(archive.read, _links(archive, RICH_VALUES, "image").values())
    return [sheet.page() for sheet in sheets]


def _links(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """Return the names of the parts of one kind that a part refers to, by the ids that it uses."""
    names = archive.namelist()
    links = get_dependents(archive, get_rels_path(part)) if get_rels_path(part) in names else []
    return {
        each.Id: each.target for each in links if each.Type.endswith(kind) and each.target in names
    }


def _sheet(source: Any, palette: Palette, limited: bool) -> Sheet:
    """Return one sheet. Only openpyxl's parser tells what is hidden without making empty cells."""
    sheet, archive, path = (
        Sheet(source.title, limited),
        source.parent._archive,
        source._worksheet_path,
    )
    parser = WorkSheetParser(source._get_source(), source._shared_strings, True, rich_text=True)
    faint = _fill_cells(sheet, parser, source, palette)
    rows = parser.row_dimensions
    sheet.hidden_rows = {int(number) for number in rows if rows[number].get("hidden") in HIDDEN}
    sheet.widths = {
        column: 0 if group.get("hidden") in HIDDEN else float(group.get("width", inf))
        for group in parser.column_dimensions.values()
        for column in COLUMNS[int(group["min"]) - 1 : int(group["max"])]
    }
    if not _links(archive, path, "image"):  # which would lie behind every cell
        _rub_out(sheet, faint, parser, list(_dark_parts(archive, path)))
    _add_merges(sheet, parser)
    for name in _links(archive, path, "drawing").values():
        _add_drawing(sheet, archive, name, palette)
    return sheet


def _add_merges(sheet: Sheet, parser: Any) -> None:
    """Merge the sheet's cells as its file says."""
    for each in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merge(range(each.min_row, each.max_row + 1), range(each.min_col - 1, each.max_col))


def _fill_cells(
    sheet: Sheet, parser: Any, source: Any, palette: Palette
) -> dict[tuple[int, int], str]:
    """Fill the sheet. Return what is left of each cell that has text in the colour of its fill."""
    colour = partial(_colour, source, palette)
    looks = cache(partial(_looks, source, colour))
    faint = {}
    for number, row in parser.parse():
        for cell in row:
            if cell["value"] in (None, ""):
                continue
            code, ink, ground = looks(cell["style_id"])
            value, place = cell["value"], (number, cell["column"] - 1)
            text = shown(value, code, source.parent.epoch.year == 1904)
            sheet.fill(*place, text)
            if isinstance(value, CellRichText):
                rest = _seen_runs(value, ink, ground, colour)
            else:
                rest = "" if is_lost(ink, ground) else text
            if text and rest != text:
                faint[place] = rest
    return faint


def _seen_runs(runs: Any, ink: Colour | None, ground: Colour | None, colour: Any) -> str:
    """Return what is seen of a cell's text, whose runs may each have their own ink."""
    text = ""
    for run in runs:
        if not is_lost(ink if isinstance(run, str) else colour(run.font.color), ground):
            text += str(run)
    return shown(text, "General", False)


def _looks(source: Any, colour: Any, style: int) -> tuple[str, Colour | None, Colour | None]:
    """Return the number format, the ink and the ground of a style of cell."""
    cell = ReadOnlyCell(source, 1, 1, None, style_id=style)
    pattern = getattr(cell.fill, "patternType", "gradient")
    ground = None if pattern else WHITE
    if pattern == "solid":
        ground = colour(cell.fill.fgColor)
    return cell.number_format, colour(cell.font.color), ground


def _colour(source: Any, palette: Palette, given: Any) -> Colour | None:
    """Return the colour that openpyxl describes. Excel's automatic ink is black on any fill."""
    if given is None or given.type == "auto":
        return BLACK
    if given.type == "rgb":
        return tinted(from_hex(given.rgb), given.tint)
    known = [palette.get(name) for name in THEME_ORDER]
    if given.type == "indexed":
        known = list(map(from_hex, source.parent._colors))
    return tinted(known[given.value], given.tint) if given.value < len(known) else None


def _dark_parts(archive: ZipFile, path: str) -> Iterator[tuple[int, int, int, int]]:
    """Yield the left, top, right and bottom of each range that a table's style may make dark."""
    for name in _links(archive, path, "table").values():
        table = fromstring(archive.read(name))
        left, top, right, bottom = range_boundaries(table.attrib["ref"])
        is_dark = any("Dark" in each.get("name", "") for each in table.findall("{*}tableStyleInfo"))
        yield left, top, right, bottom if is_dark else top


def _rub_out(sheet: Sheet, faint: dict[tuple[int, int], str], parser: Any, dark: list[Any]) -> None:
    """Leave only what is seen of the `faint` cells. Refuse one that a rule may bring to light."""
    for (row, column), rest in faint.items():
        if any(left <= column + 1 <= right and top <= row <= low for left, top, right, low in dark):
            continue
        cell = f"{get_column_letter(column + 1)}{row}"
        if any(cell in rules.sqref for rules in parser.formatting):
            cause = "expected text that is plainly seen, found some that conditional formatting"
            raise sheet.error(row, column, f"{cause} may show or hide; {AS_PDF}")
        sheet.rows[row][column] = rest


def _add_drawing(sheet: Sheet, archive: ZipFile, name: str, palette: Palette) -> None:
    """Give a sheet the pictures and the shapes of its drawing, but for those that are hidden."""
    images, drawing = _links(archive, name, "image"), fromstring(archive.read(name))
    anchors = drawing.findall("*/{*}clientData/..") + drawing.findall("*/{*}Choice/*")
    for anchor in anchors:
        if anchor.find(".//{*}cNvPr[@hidden='1']") is None:
            used = (blip.get(EMBED) for blip in anchor.iter(f"{A}blip"))
            sheet.pictures += [archive.read(images[each]) for each in used if each in images]
            _add_shapes(sheet, anchor, palette, WHITE if len(anchors) == 1 else None)


def _add_shapes(sheet: Sheet, anchor: Xml, palette: Palette, behind: Colour | None) -> None:
    """Give a sheet the text of the shapes at one anchor, and empty the cells that they cover."""
    left, top, right, bottom = (int(anchor.findtext(path, "0")) for path in CORNERS)
    if any(map(is_opaque, anchor.findall("{*}sp/{*}spPr"))):
        top_gap, left_gap = (int(anchor.findtext(path, "0")) for path in GAPS)
        rows = range(top + (2 if top_gap > OVERLAP else 1), bottom + 1)
        sheet.cover(rows, range(left + 1 if left_gap > OVERLAP else left, right))
    for shape in anchor.iterfind(".//{*}sp"):
        ground = fill_of(shape.find("{*}spPr"), palette, behind)
        lines = [_line(paragraph, palette, ground) for paragraph in shape.iter(f"{A}p")]
        sheet.boxes.append((top + 1, "\n".join(lines)))


def _line(paragraph: Xml, palette: Palette, ground: Colour | None) -> str:
    """Return the text that is seen of a shape's paragraph."""
    text = ""
    for run in paragraph:
        has_outline = run.find(f"{A}rPr/{A}ln/{A}solidFill") is not None
        if run.tag == f"{A}br":
            text += "\n"
        elif has_outline or not is_lost(fill_of(run.find(f"{A}rPr"), palette, ground), ground):
            text += run.findtext(f"{A}t", "")
    return text
