"""Read ODS, which has each cell as it is shown: its sheets' cells, shapes and pictures."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from ..page import Page
from .colours import WHITE, Colour
from .office import from_hex, is_lost
from .sheets import COLUMNS, HIDDEN, ROWS, SLIVER, Sheet

ODS_SLIVER = r"0(\.[01]\d*)?cm|0(\.0[0-7]\d*)?in"
DRAW, FO, OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("drawing", "xsl-fo-compatible", "office", "style", "table", "text")
)
WIDTH, VISIBILITY = f"{STYLE}column-width", f"{TABLE}visibility"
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
    for number, height, row in _repeated(table.iter(f"{TABLE}table-row"), "rows", 1):
        if row.get(VISIBILITY) in HIDDEN:
            sheet.hidden_rows.update(ROWS[number : number + height])
        for column, width, cell in _repeated(row, "columns", 0):
            looks = cell.attrib if cell.get(f"{TABLE}style-name") else defaults.get(column, {})
            ground = from_hex(looks.get(f"{FO}background-color", "")) or WHITE
            text = _text(cell, from_hex(looks.get(f"{FO}color", "")), ground)
            if cell.find(f"{TEXT}p") is None:
                text = cell.get(f"{OFFICE}value", "")
            if text and cell.tag == f"{TABLE}table-cell":
                sheet.fill(number, column, text, height, width)
                sheet.spans[number, column] = int(cell.get(f"{TABLE}number-columns-spanned", 1))
    sheet.widths = {
        column: 0 if each.get(VISIBILITY) in HIDDEN else SLIVER / 2
        for first, count, each in columns
        if each.get(VISIBILITY) in HIDDEN or re.fullmatch(ODS_SLIVER, each.get(WIDTH, ""))
        for column in COLUMNS[first : first + count]
    }
    _add_drawings(sheet, table, archive)
    return sheet.page()


def _add_drawings(sheet: Sheet, table: Element, archive: ZipFile) -> None:
    """Give a sheet the text of its shapes, and the pictures that are in its file."""
    for shape in table.iterfind(f".//{DRAW}*"):
        ground = (
            from_hex(shape.get(f"{DRAW}fill-color", ""))
            if shape.get(f"{DRAW}fill") == "solid"
            else None
        )
        sheet.boxes.append((len(ROWS), _text(shape, None, ground)))
        if shape.get(LINK) in archive.namelist():
            sheet.pictures.append(archive.read(shape.attrib[LINK]))


def _repeated(elements: Iterable[Element], way: str, at: int) -> Iterator[tuple[int, int, Element]]:
    """Yield the first row or column of each element, how many it stands for, and the element."""
    for element in elements:
        count = int(element.get(f"{TABLE}number-{way}-repeated", 1))
        yield at, count, element
        at += count


def _text(holder: Element, ink: Colour | None, ground: Colour | None) -> str:
    """Return the lines that are seen in a cell or a shape."""
    lines = holder.findall(f"{TEXT}p") + holder.findall(f"{TEXT}list//{TEXT}p")
    return "\n".join(_seen(line, ink, ground) for line in lines)


def _seen(element: Element, ink: Colour | None, ground: Colour | None) -> str:
    """Return the text that is seen in a paragraph, or a part of one. Some spaces are elements."""
    ink = from_hex(element.get(f"{FO}color", "")) or ink
    is_seen = not is_lost(ink, ground)
    text = (dict(ODS_SIGNS).get(element.tag) or element.text or "") if is_seen else ""
    for child in element:
        text += _seen(child, ink, ground)
        text += (child.tail or "") if is_seen else ""
    return text
