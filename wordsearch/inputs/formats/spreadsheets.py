"""Tell a spreadsheet's kind by its content, and read the oldest kind, XLS."""

import io
import struct
from itertools import product
from typing import Any
from zipfile import ZipFile

import xlrd

from ...errors import PuzzleError
from ..page import Page
from .colours import BLACK, WHITE, is_lost
from .ods import ods_pages
from .sheets import Sheet, shown
from .xlsx import xlsx_pages

END, OBJECT, CONDITION = 0x0A, 0x5D, 0x1B0  # kinds of record
HARMLESS = (0x14, 0x19)  # kinds of object: a filter's button, and a comment


def workbook_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown. If `limited`, refuse one that reaches too far."""
    if data.startswith(b"PK"):  # as the zipped kinds do
        archive = ZipFile(io.BytesIO(data))
        is_ods = "content.xml" in archive.namelist()
        return (ods_pages(archive, limited) if is_ods else xlsx_pages(data, limited)) or [Page([])]
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    sheets = [each for each in book.sheets() if each.visibility == 0]
    return [_xls_sheet(each, limited).page() for each in sheets] or [Page([])]


def _xls_sheet(source: Any, limited: bool) -> Sheet:
    """Return one sheet of an old Excel file."""
    _reject_drawings(source)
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


def _reject_drawings(source: Any) -> None:
    """Raise PuzzleError if a sheet's records have what xlrd passes over, but a person may see."""
    data, start, kind = source.book.mem, source.book._sh_abs_posn[source.number], 0
    while kind != END:
        kind, length = struct.unpack_from("<HH", data, start)
        if kind == CONDITION or (kind == OBJECT and data[start + 8] not in HARMLESS):
            found = "an old Excel file with a picture, a shape or conditional formatting"
            raise PuzzleError(f"expected only cells, found {found}; save it as .xlsx or a PDF")
        start += 4 + length
