"""Read XLSX: each sheet's cells, the text of its shapes, and its pictures."""

import io
import re
from functools import cache, partial
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser

from ...model import Cell
from ..page import Box, Page
from .colours import BLACK, UNKNOWN, WHITE, Colour, is_lost
from .shapes import Xml, fill_of, is_opaque, points
from .sheets import COLUMNS, HIDDEN, ROWS, USUAL_WIDTH, Colours, Sheet, shown

EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"
STRICT_NAME = rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/"
PLAIN_NAME = rb"http://schemas.openxmlformats.org/\1/2006/"
RICH_VALUES = "xl/richData/richValueRel.xml"  # which leads to the pictures that are placed in cells
PICTURE_CELL = rb'(<c [^>]*\bvm="\d+"[^>]*>(?:<f[^<]*(?:</f>)?)?)<v>#VALUE!</v>'
ANY_GROUND = UNKNOWN, "any"  # the looks that a rule gives, if it may make any ink show


def xlsx_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown."""
    archive = ZipFile(io.BytesIO(data))
    if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
        with ZipFile(file := io.BytesIO(), "w") as plain:  # openpyxl does not know Strict's names
            for name in archive.namelist():
                plain.writestr(name, re.sub(STRICT_NAME, PLAIN_NAME, archive.read(name)))
        data, archive = file.getvalue(), ZipFile(file)
    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)
    sheets = [_sheet(each, archive, limited) for each in book if each.sheet_state == "visible"]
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


def _sheet(source: Any, archive: ZipFile, limited: bool) -> Sheet:
    """Return one sheet. Only openpyxl's parser tells what is hidden without making empty cells."""
    sheet, path = Sheet(source.title, limited), source._worksheet_path
    xml = archive.read(path)
    if any(b"Image" in archive.read(name) for name in archive.namelist() if "richData" in name):
        xml = re.sub(PICTURE_CELL, rb"\1", xml)  # which has an error value, for older programs
    parser = WorkSheetParser(io.BytesIO(xml), source._shared_strings, True, rich_text=True)
    looks = _fill_cells(sheet, parser, source)
    sheet.heights = {
        int(number): 0 if row.get("hidden") in HIDDEN else float(row["ht"])
        for number, row in parser.row_dimensions.items()
        if row.get("hidden") in HIDDEN or "ht" in row
    }
    sheet.widths = {
        column: 0 if group.get("hidden") in HIDDEN else float(group.get("width", USUAL_WIDTH))
        for group in parser.column_dimensions.values()
        for column in COLUMNS[int(group["min"]) - 1 : int(group["max"])]
    }
    sheet.merge_all(
        (range(each.min_row, each.max_row + 1), range(each.min_col - 1, each.max_col))
        for each in (parser.merged_cells.mergeCell if parser.merged_cells else ())
    )
    is_styled = bool(_links(archive, path, "table") or _links(archive, path, "image"))
    _check_rules(sheet, parser, source.parent, looks, is_styled)
    for name in _links(archive, path, "drawing").values():
        _add_drawing(sheet, archive, name)
    return sheet


def _fill_cells(sheet: Sheet, parser: Any, source: Any) -> dict[Cell, Colours]:
    """Fill the sheet with the text that shows. Return the looks of each cell that has a value."""
    style_of, book, looks = cache(partial(_style, source)), source.parent, {}
    for number, row in parser.parse():
        for cell in row:
            value, place = cell["value"], (number, cell["column"] - 1)
            if value in (None, ""):
                continue
            code, ink, ground = style_of(cell["style_id"])
            looks[place] = ink, ground
            if isinstance(value, CellRichText):
                value = _seen_runs(value, book, ink, ground)
            elif is_lost(ink, ground):
                continue
            sheet.fill(*place, shown(value, code, book.epoch.year == 1904))
    return looks


def _seen_runs(runs: Any, book: Any, ink: Colour, ground: Colour) -> str:
    """Return what is seen of a cell's text, whose runs may each have their own ink."""
    text = ""
    for run in runs:
        if not is_lost(ink if isinstance(run, str) else _colour(book, run.font.color), ground):
            text += str(run)
    return text


def _style(source: Any, style: int) -> tuple[str, Colour, Colour]:
    """Return the number format, the ink and the ground of a style of cell."""
    cell = ReadOnlyCell(source, 1, 1, None, style_id=style)
    pattern = getattr(cell.fill, "patternType", "gradient")
    ground = UNKNOWN if pattern else WHITE
    if pattern == "solid":
        ground = _colour(source.parent, cell.fill.fgColor)
    return cell.number_format, _colour(source.parent, cell.font.color), ground


def _colour(book: Any, given: Any) -> Colour:
    """Return the colour that openpyxl describes. Excel's automatic ink is black on any fill."""
    if given is None or given.type == "auto":
        return BLACK
    if given.type == "rgb":
        return str(given.rgb[-6:])
    if given.type == "indexed":
        return book._colors[given.value][-6:] if given.value < len(book._colors) else UNKNOWN
    if given.theme > 1:
        return f"theme {given.theme} {given.tint:.2f}"
    lightness = 1 + min(0, given.tint) if given.theme == 0 else max(0, given.tint)  # white, black
    return 3 * f"{round(255 * lightness):02X}"


def _check_rules(
    sheet: Sheet, parser: Any, book: Any, looks: dict[Cell, Colours], is_styled: bool
) -> None:
    """Refuse a cell that a rule may show or hide. A table or a backdrop may give any ground."""
    rules = [(each.sqref, _change(book, rule)) for each in parser.formatting for rule in each.rules]
    for (row, column), own in looks.items():
        name = f"{get_column_letter(column + 1)}{row}"
        changes = [change for cells, change in rules if name in cells]
        sheet.check_rules(row, column, own, [*changes, ANY_GROUND] if is_styled else changes)


def _change(book: Any, rule: Any) -> Colours:
    """Return the ink and the ground that a rule gives, if it does."""
    if rule.dxfId is None:
        return ANY_GROUND  # as a scale of colours has
    style = book._differential_styles[rule.dxfId]
    if style.numFmt and style.numFmt.formatCode == ";;;":
        return WHITE, WHITE
    ink, ground = getattr(style.font, "color", None), getattr(style.fill, "bgColor", None)
    return _colour(book, ink) if ink else UNKNOWN, _colour(book, ground) if ground else UNKNOWN


def _add_drawing(sheet: Sheet, archive: ZipFile, name: str) -> None:
    """Give a sheet the pictures and the shapes of its drawing, but for those that are hidden."""
    images, drawing = _links(archive, name, "image"), fromstring(archive.read(name))
    anchors = drawing.findall("*/{*}clientData/..") + drawing.findall("*/{*}Choice/*")
    for anchor in anchors:
        if anchor.find(".//{*}cNvPr[@hidden='1']") is None:
            used = (blip.get(EMBED) for blip in anchor.iterfind(".//{*}blip"))
            sheet.pictures += [archive.read(images[each]) for each in used if each in images]
            row, column, box = _place(anchor, sheet)
            if is_opaque(anchor):
                sheet.check_cover(row, column, box)
            behind = WHITE if len(anchors) == 1 else UNKNOWN
            sheet.boxes += [(row, _text(shape, behind)) for shape in anchor.iterfind(".//{*}sp")]


def _place(anchor: Xml, sheet: Sheet) -> tuple[int, int, Box]:
    """Return the row and the column where a drawing starts, and its box from that cell's corner."""
    row, column, left, top = _corner(anchor.find("{*}from"))
    if (size := anchor.find("{*}ext")) is not None:
        right, bottom = left + points(size.get("cx")), top + points(size.get("cy"))
    else:
        last_row, last_column, right, bottom = _corner(anchor.find("{*}to"))
        right += sum(map(sheet.width_of, COLUMNS[column:last_column]))
        bottom += sum(map(sheet.height_of, ROWS[row:last_row]))
    return row, column, Box(left, right, top, bottom)


def _corner(marker: Xml) -> tuple[int, int, float, float]:
    """Return the row and column of a drawing's corner, and how far across and down that cell."""
    if marker is None:
        return 1, 0, 0, 0
    across, down = points(marker.findtext("{*}colOff")), points(marker.findtext("{*}rowOff"))
    return int(marker.findtext("{*}row")) + 1, int(marker.findtext("{*}col")), across, down


def _text(shape: Xml, behind: Colour) -> str:
    """Return the lines that are seen in a shape."""
    is_clear = shape.find("{*}spPr/{*}noFill") is not None
    ground = behind if is_clear else fill_of(shape.find("{*}spPr"))
    text = ""
    for part in shape.iterfind("{*}txBody//*"):
        has_outline = part.find("{*}rPr/{*}ln/{*}solidFill") is not None
        is_clear = part.find("{*}rPr/{*}noFill") is not None
        if part.tag.endswith(("}p", "}br")):
            text += "\n"
        elif has_outline or not (is_clear or is_lost(fill_of(part.find("{*}rPr")), ground)):
            text += part.findtext("{*}t", "")
    return text.removeprefix("\n")
