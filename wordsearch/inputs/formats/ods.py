"""Read ODS, which has each cell as it is shown: its sheets' cells, shapes and pictures."""

from collections.abc import Iterable, Iterator
from itertools import product
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from ..page import Box, Page
from .colours import UNKNOWN, WHITE, Colour, colour_of, is_lost
from .shapes import points
from .sheets import CHARACTER, COLUMNS, HIDDEN, ROWS, USUAL_HEIGHT, USUAL_WIDTH, Colours, Sheet

DRAW, FO, OFFICE, STYLE, SVG, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in "drawing xsl-fo-compatible office style svg-compatible table text".split()
)
MANY_ROWS = 1000  # that are all alike: they are the empty rest of a sheet
VISIBILITY = f"{TABLE}visibility"
LINK = "{http://www.w3.org/1999/xlink}href"
DEFAULT_STYLE = f"{TABLE}default-cell-style-name"
ODS_SIGNS = ((f"{TEXT}s", " "), (f"{TEXT}tab", "\t"), (f"{TEXT}line-break", "\n"))

StyleTable = dict[str, dict[str, str]]


def ods_pages(archive: ZipFile, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown."""
    root = fromstring(archive.read("content.xml"))
    styles = _styles(root, archive)
    for element in root.iter():
        for kind in TABLE, TEXT, DRAW:
            element.attrib |= styles.get(element.get(f"{kind}style-name", ""), {})
    tables = [
        table for table in root.iter(f"{TABLE}table") if table.get(f"{TABLE}display") != "false"
    ]
    return [_page(table, styles, archive, limited) for table in tables]


def _styles(root: Element, archive: ZipFile) -> StyleTable:
    """Return each style's settings, with those of the style that it is based on."""
    elements = list(root.iter(f"{STYLE}style"))
    if "styles.xml" in archive.namelist():
        elements[:0] = fromstring(archive.read("styles.xml")).iter(f"{STYLE}style")
    styles: StyleTable = {}
    for style in elements:
        own = dict(styles.get(style.get(f"{STYLE}parent-style-name", ""), {}))
        for group in style:
            own |= group.attrib
        rules = [each.attrib[f"{STYLE}apply-style-name"] for each in style.iter(f"{STYLE}map")]
        own["rules"] = " ".join(rules)  # the styles that conditional formatting may give
        styles[style.get(f"{STYLE}name", "")] = own
    return styles


def _page(table: Element, styles: StyleTable, archive: ZipFile, limited: bool) -> Page:
    """Return one sheet, without what a merged cell covers."""
    sheet = Sheet(table.get(f"{TABLE}name", ""), limited)
    columns = list(_repeated(table.iter(f"{TABLE}table-column"), "columns", 0))
    defaults = {
        column: styles.get(each.get(DEFAULT_STYLE, ""), {})
        for first, count, each in columns
        for column in COLUMNS[first : first + count]
    }
    sheet.widths = {
        column: _size(each, "column-width", USUAL_WIDTH * CHARACTER) / CHARACTER
        for first, count, each in columns
        for column in COLUMNS[first : first + count]
    }
    drawings = [(1, 0, shape) for shape in table.iterfind(f"{TABLE}shapes/*")]
    for number, height, row in _repeated(table.iter(f"{TABLE}table-row"), "rows", 1):
        if height < MANY_ROWS or row.get(VISIBILITY) in HIDDEN:
            size = _size(row, "row-height", USUAL_HEIGHT)
            sheet.heights |= dict.fromkeys(ROWS[number : number + height], size)
        for column, width, cell in _repeated(row, "columns", 0):
            drawings += product([number], [column], cell.iterfind(f"{DRAW}*"))
            if len(cell) or cell.get(f"{OFFICE}value"):
                style = cell.attrib if cell.get(f"{TABLE}style-name") else defaults.get(column, {})
                sheet.check_rules(number, column, _looks(style, WHITE), _changes(style, styles))
                text = _text(cell, *_looks(style, WHITE))
                if cell.find(f"{TEXT}p") is None:
                    text = cell.get(f"{OFFICE}value", "")
                if text and cell.tag == f"{TABLE}table-cell":
                    sheet.fill(number, column, text, height, width)
                    sheet.spans[number, column] = int(cell.get(f"{TABLE}number-columns-spanned", 1))
    _check_covers(sheet, drawings)
    _add_drawings(sheet, table, archive)
    return sheet.page()


def _size(line: Element, name: str, usual: float) -> float:
    """Return the height of a row or the width of a column, in points. A hidden one has none."""
    return 0 if line.get(VISIBILITY) in HIDDEN else points(line.get(STYLE + name)) or usual


def _looks(style: dict[str, str], paper: Colour) -> Colours:
    """Return the ink that a style gives, if it does, and its ground or else the `paper`."""
    ground = colour_of(style.get(f"{FO}background-color", "")) or paper
    return colour_of(style.get(f"{FO}color", "")), ground


def _changes(style: dict[str, str], styles: StyleTable) -> list[Colours]:
    """Return the colours that conditional formatting may give a cell of this style."""
    return [_looks(styles.get(name, {}), UNKNOWN) for name in style.get("rules", "").split()]


def _check_covers(sheet: Sheet, drawings: list[tuple[int, int, Element]]) -> None:
    """Refuse a picture or a filled shape that is over text. Each is placed from a cell's corner."""
    for row, column, shape in drawings:
        left, top, wide, high = (points(shape.get(SVG + n)) for n in ("x", "y", "width", "height"))
        is_filled = (
            shape.get(f"{DRAW}fill") != "none" and shape.get(f"{DRAW}opacity", "100%") == "100%"
        )
        is_behind = shape.get(f"{TABLE}table-background") == "true"
        if (is_filled or shape.find(f"{DRAW}image") is not None) and not is_behind:
            sheet.check_cover(row, column, Box(left, left + wide, top, top + high))


def _add_drawings(sheet: Sheet, table: Element, archive: ZipFile) -> None:
    """Give a sheet the text of its shapes, and the pictures that are in its file."""
    for shape in table.iterfind(f".//{DRAW}*"):
        is_solid = shape.get(f"{DRAW}fill") == "solid"
        ground = colour_of(shape.get(f"{DRAW}fill-color", "")) if is_solid else UNKNOWN
        sheet.boxes.append((len(ROWS), _text(shape, UNKNOWN, ground)))
        if shape.get(LINK) in archive.namelist():
            sheet.pictures.append(archive.read(shape.attrib[LINK]))


def _repeated(elements: Iterable[Element], way: str, at: int) -> Iterator[tuple[int, int, Element]]:
    """Yield the first row or column of each element, how many it stands for, and the element."""
    for element in elements:
        count = int(element.get(f"{TABLE}number-{way}-repeated", 1))
        yield at, count, element
        at += count


def _text(holder: Element, ink: Colour, ground: Colour) -> str:
    """Return the lines that are seen in a cell or a shape."""
    lines = holder.findall(f"{TEXT}p") + holder.findall(f"{TEXT}list//{TEXT}p")
    return "\n".join(_seen(line, ink, ground) for line in lines)


def _seen(element: Element, ink: Colour, ground: Colour) -> str:
    """Return the text that is seen in a paragraph, or a part of one. Some spaces are elements."""
    ink = colour_of(element.get(f"{FO}color", "")) or ink
    is_seen = not is_lost(ink, ground)
    text = (dict(ODS_SIGNS).get(element.tag) or element.text or "") if is_seen else ""
    for child in element:
        text += _seen(child, ink, ground)
        text += (child.tail or "") if is_seen else ""
    return text
