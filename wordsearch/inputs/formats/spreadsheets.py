"""Tell a spreadsheet's kind by its content, and read the oldest kind, XLS."""

import io
import re
import struct
from collections.abc import Iterator
from itertools import product
from typing import Any
from zipfile import ZipFile

import xlrd

from ..page import Page
from .colours import BLACK, WHITE, is_lost
from .ods import ods_pages
from .sheets import ROWS, Sheet, shown
from .xlsx import xlsx_pages

END, CONTINUED, OBJECT, PICTURES, OBJECT_TEXT = 0x0A, 0x3C, 0x5D, 0xEB, 0x1B6  # kinds of record
COMMENT = 0x19  # a kind of object
IMAGE_START = rb"\x89PNG\r\n|\xff\xd8\xff[\xe0\xe1\xdb]"  # of a PNG or a JPEG file


def workbook_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown. If `limited`, refuse one that reaches too far."""
    if data.startswith(b"PK"):  # as the zipped kinds do
        archive = ZipFile(io.BytesIO(data))
        is_ods = "content.xml" in archive.namelist()
        return (ods_pages(archive, limited) if is_ods else xlsx_pages(data, limited)) or [Page([])]
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    sheets = [_xls_sheet(each, limited) for each in book.sheets() if each.visibility == 0]
    if sheets:  # the pictures are kept together, whatever their sheets
        records = _records(book, book.base)
        store = b"".join(b"".join(parts) for kind, parts in records if kind == PICTURES)
        sheets[-1].pictures = [store[found.start() :] for found in re.finditer(IMAGE_START, store)]
    return [sheet.page() for sheet in sheets] or [Page([])]


def _xls_sheet(source: Any, limited: bool) -> Sheet:
    """Return one sheet of an old Excel file."""
    sheet, book = Sheet(source.name, limited), source.book
    for row, column in product(range(source.nrows), range(source.ncols)):
        cell = source.cell(row, column)
        style = book.xf_list[cell.xf_index]
        if cell.value == "" or _is_blank(style, book):
            continue
        if cell.ctype == xlrd.XL_CELL_ERROR:
            sheet.fill(row + 1, column, xlrd.error_text_from_code[cell.value])
        else:
            value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
            code = book.format_map[style.format_key].format_str or "General"
            sheet.fill(row + 1, column, shown(value, code, book.datemode))
    sheet.heights = {number + 1: 0 for number, row in source.rowinfo_map.items() if row.hidden}
    sheet.widths = {n: 0 if c.hidden else c.width / 256 for n, c in source.colinfo_map.items()}
    sheet.boxes = [(len(ROWS), text) for text in _box_texts(source)]
    sheet.merge_all(
        (range(top + 1, bottom + 1), range(left, right))
        for top, bottom, left, right in source.merged_cells
    )
    return sheet


def _is_blank(style: Any, book: Any) -> bool:
    """Tell whether a style of cell has its text in the colour of its fill."""
    ink = book.colour_map.get(book.font_list[style.font_index].colour_index)
    fill = book.colour_map.get(style.background.pattern_colour_index)
    grounds = {0: WHITE, 1: bytes(fill or ()).hex()}  # by their patterns: none, and solid
    return is_lost(
        bytes(ink).hex() if ink else BLACK, grounds.get(style.background.fill_pattern, "")
    )


def _records(book: Any, start: int) -> Iterator[tuple[int, list[bytes]]]:
    """Yield the kind and the parts of each record up to an end. xlrd passes over drawings."""
    last = 0
    parts: list[bytes] = []
    while last != END and start + 4 <= len(book.mem):
        kind, length = struct.unpack_from("<HH", book.mem, start)
        if kind != CONTINUED:
            yield last, parts
            last, parts = kind, []
        parts.append(book.mem[start + 4 : start + 4 + length])
        start += 4 + length


def _box_texts(source: Any) -> Iterator[str]:
    """Yield the text of each shape on a sheet. A comment is not seen until it is pointed at."""
    is_comment = False
    for kind, parts in _records(source.book, source.book._sh_abs_posn[source.number]):
        if kind == OBJECT:
            is_comment = parts[0][4] == COMMENT
        elif kind == OBJECT_TEXT and not is_comment:
            (length,) = struct.unpack_from("<H", parts[0], 10)
            texts = (p[1:].decode("utf-16-le" if p[0] else "latin-1", "replace") for p in parts[1:])
            yield "".join(texts)[:length]
