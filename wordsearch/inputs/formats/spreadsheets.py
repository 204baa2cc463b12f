"""Read XLSX, XLS and ODS: a page for each sheet, of what is seen on it.

Only the filled cells are kept, so a sheet costs by those and not by how far apart they are.
"""

import io
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import inf
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import xlrd
from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser

from ...model import LimitError, PuzzleError
from ...wording import excerpt
from ..page import Page
from .flow import LONE_LETTER, page_of, text_table

MAX_CELLS = 10_000_000  # in a sheet's used range
ROWS, COLUMNS = range(2**20), range(2**14)  # all that a sheet can have
HIDDEN = ("1", "true", "collapse", "filter")  # as Excel and ODS say it of a row or a column
LONGEST_GAP = 3  # blank rows; more of them set nothing further apart
STRICT_NAME = rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/"
PLAIN_NAME = rb"http://schemas.openxmlformats.org/\1/2006/"
ERROR_VALUE = r"#(N/[AD]|NV|[¡¿]?(DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC)[!?])|Err:\d+"
UNPRINTED = r'\[[^]]*\]|[_*].|["\\]|;.*'  # of a number format, with its part for negative numbers
DIGITS = r"([^#0]*)([#0,]+)(?:\.([#0]+))?([^#0?]*)"  # a number format, with text before and after
# The codes of a date's format, with those of strftime; the first that fits is taken.
DATE_PARTS = "yyyy=%Y yy=%y mmmm=%B mmm=%b mm:=%M: mm=%m m=%m dddd=%A ddd=%a dd=%d d=%d hh=%H h=%H"
DATE_PARTS += " :mm=:%M ss=%S am/pm=%p"
SLIVER = 1  # characters: an empty column that is narrower sets nothing apart
ODS_SLIVER = r"0(\.[01]\d*)?cm|0(\.0[0-7]\d*)?in"
OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text")
)
WIDTH, VISIBILITY = f"{STYLE}column-width", f"{TABLE}visibility"
ODS_SIGNS = ((f"{TEXT}s", " "), (f"{TEXT}tab", "\t"), (f"{TEXT}line-break", "\n"))


class Sheet:
    """The filled cells of a sheet, and what hides or merges them. Rows count from 1."""

    def __init__(self, name: str, limited: bool) -> None:
        """Make an empty sheet. If `limited`, it raises LimitError when it reaches too far."""
        self.name, self.limited = name, limited
        self.rows: dict[int, dict[int, str]] = defaultdict(dict)
        self.hidden_rows: set[int] = set()
        self.widths: dict[int, float] = {}  # in characters; a hidden column's is 0
        self.spans: dict[tuple[int, int], int] = {}  # in columns, of each merged cell
        self._top, self._left, self._right = inf, inf, 0

    def fill(self, row: int, column: int, text: str, height: int = 1, width: int = 1) -> None:
        """Put `text` in a cell, or in each of a block of cells."""
        self._top, self._left = min(self._top, row), min(self._left, column)
        self._right = max(self._right, column + width)
        if self.limited and (row + height - self._top) * (self._right - self._left) > MAX_CELLS:
            cause = f"expected at most {MAX_CELLS:,} cells in a sheet's used range, found more"
            raise LimitError(f"{cause}; delete the stray cell at its far end")
        for number in range(row, row + height):
            self.rows[number].update(dict.fromkeys(range(column, column + width), text))

    def page(self) -> Page:
        """Return the rows that are seen, and a few blank ones for each gap."""
        filled = set().union(*self.rows.values())
        narrow = (column for column, width in self.widths.items() if width < SLIVER)
        unseen = sorted(c for c in narrow if self.widths[c] == 0 or c not in filled)
        near = {number + step for number in self.rows for step in range(-LONGEST_GAP, LONGEST_GAP)}
        rows = ((number, self._seen(number, unseen)) for number in sorted(near - self.hidden_rows))
        return page_of(text_table(rows), f"sheet {excerpt(self.name)}")._replace(sheet=self.name)

    def _seen(self, row: int, unseen: list[int]) -> dict[int, str]:
        """Return a row's texts, closed up over `unseen` columns and those that a letter covers."""
        texts, covered = {}, 0
        for column, text in self.rows[row].items():
            if not text or self.widths.get(column) == 0:
                continue
            if re.fullmatch(ERROR_VALUE, text):
                cell = f"sheet {excerpt(self.name)}, cell {get_column_letter(column + 1)}{row}"
                raise PuzzleError(f"{cell}: expected text, found the error {text}; correct it")
            place = column - bisect_left(unseen, column)
            texts[place - covered] = text
            if (row, column) in self.spans and re.fullmatch(LONE_LETTER, text):
                stop = column + self.spans[row, column]
                covered += max(0, stop - bisect_left(unseen, stop) - place - 1)
        return texts


def workbook_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet that is shown. If `limited`, refuse one that reaches too far."""
    if not data.startswith(b"PK"):  # as the zipped kinds do
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
        return [_xls_page(each, limited) for each in book.sheets() if each.visibility == 0]
    archive = ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():  # ODS, which has each cell as it is shown
        root = fromstring(archive.read("content.xml"))
        styles = {s.get(f"{STYLE}name"): s[0].attrib for s in root.iter(f"{STYLE}style") if len(s)}
        for element in root.iterfind(f".//*[@{TABLE}style-name]"):
            element.attrib |= styles.get(element.get(f"{TABLE}style-name"), {})
        tables = root.iter(f"{TABLE}table")
        return [_ods_page(t, limited) for t in tables if t.get(f"{TABLE}display") != "false"]
    with ZipFile(file := io.BytesIO(), "w") as plain:  # openpyxl does not know the Strict names
        for name in archive.namelist():
            plain.writestr(name, re.sub(STRICT_NAME, PLAIN_NAME, archive.read(name)))
    book = load_workbook(file, read_only=True, keep_links=False)
    return [_xlsx_page(each, limited) for each in book if each.sheet_state == "visible"]


def _xls_page(source: Any, limited: bool) -> Page:
    """Return one sheet of an old Excel file."""
    sheet, book = Sheet(source.name, limited), source.book
    for row, column in product(range(source.nrows), range(source.ncols)):
        cell = source.cell(row, column)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            sheet.fill(row + 1, column, xlrd.error_text_from_code[cell.value])
        elif cell.value != "":
            value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
            code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General"
            sheet.fill(row + 1, column, _shown(value, code, book.datemode))
    sheet.hidden_rows = {number + 1 for number, row in source.rowinfo_map.items() if row.hidden}
    sheet.widths = {n: 0 if c.hidden else c.width / 256 for n, c in source.colinfo_map.items()}
    sheet.spans = {(top + 1, left): right - left for top, _, left, right in source.merged_cells}
    return sheet.page()


def _xlsx_page(source: Any, limited: bool) -> Page:
    """Return one sheet. Only openpyxl's parser tells what is hidden without making empty cells."""
    sheet = Sheet(source.title, limited)
    parser = WorkSheetParser(source._get_source(), source._shared_strings, data_only=True)
    for number, row in parser.parse():
        for cell in row:
            if cell["value"] not in (None, ""):
                code = ReadOnlyCell(source, **cell).number_format
                text = _shown(cell["value"], code, source.parent.epoch.year == 1904)
                sheet.fill(number, cell["column"] - 1, text)
    rows = parser.row_dimensions
    sheet.hidden_rows = {int(number) for number in rows if rows[number].get("hidden") in HIDDEN}
    sheet.widths = {
        column: 0 if group.get("hidden") in HIDDEN else float(group.get("width", inf))
        for group in parser.column_dimensions.values()
        for column in COLUMNS[int(group["min"]) - 1 : int(group["max"])]
    }
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    sheet.spans = {(each.min_row, each.min_col - 1): each.size["columns"] for each in merges}
    return sheet.page()


def _shown(value: Any, code: str, is_from_1904: bool) -> str:
    """Return what an Excel cell shows in a number format. A fraction is given as a decimal."""
    if code == ";;;":  # the usual way to hide one cell
        return ""
    if type(value) not in (int, float):
        return str(value).replace("_x000D_", "")
    if is_date_format(code) and value >= 0:
        moment = xlrd.xldate_as_datetime(value, is_from_1904)
        known = DATE_PARTS.replace("%H", "%I") if "AM/PM" in code else DATE_PARTS
        parts = dict(part.split("=") for part in known.split())
        shown = {key: moment.strftime(directive) for key, directive in parts.items()}
        shown |= {key: str(int(shown[key])) for key in "mdh"}
        pattern = '"[^"]*"|' + "|".join(parts)
        code = re.sub(f"(?i){pattern}", lambda part: shown.get(part[0].lower(), part[0]), code)
        return re.sub(UNPRINTED, "", code)
    if digits := re.fullmatch(DIGITS, re.sub(UNPRINTED, "", code)):
        before, whole, decimals, after = digits.groups("")
        number = value * (100 if "%" in after else 1) * (1 + 2e-16)  # so that a half rounds up
        width = whole.count("0") + len(f".{decimals}".rstrip("."))
        return f"{before}{number:0{width}{',' if ',' in whole else ''}.{len(decimals)}f}{after}"
    return f"{value:.15g}"


def _ods_page(table: Element, limited: bool) -> Page:
    """Return one sheet, without what a merged cell covers."""
    sheet = Sheet(table.get(f"{TABLE}name", ""), limited)
    for number, height, row in _repeated(table.iter(f"{TABLE}table-row"), "rows", 1):
        if row.get(VISIBILITY) in HIDDEN:
            sheet.hidden_rows.update(ROWS[number : number + height])
        for column, width, cell in _repeated(row, "columns", 0):
            text = "\n".join(map(_ods_text, cell.findall(f"{TEXT}p"))) or cell.get(f"{OFFICE}value")
            if text and cell.tag == f"{TABLE}table-cell":
                sheet.fill(number, column, text, height, width)
                sheet.spans[number, column] = int(cell.get(f"{TABLE}number-columns-spanned", 1))
    columns = _repeated(table.iter(f"{TABLE}table-column"), "columns", 0)
    sheet.widths = {
        column: 0 if each.get(VISIBILITY) in HIDDEN else SLIVER / 2
        for first, count, each in columns
        if each.get(VISIBILITY) in HIDDEN or re.fullmatch(ODS_SLIVER, each.get(WIDTH, ""))
        for column in COLUMNS[first : first + count]
    }
    return sheet.page()


def _repeated(elements: Iterable[Element], way: str, at: int) -> Iterator[tuple[int, int, Element]]:
    """Yield the first row or column of each element, how many it stands for, and the element."""
    for element in elements:
        count = int(element.get(f"{TABLE}number-{way}-repeated", 1))
        yield at, count, element
        at += count


def _ods_text(element: Element) -> str:
    """Return the text in a paragraph, or in a part of one. Some white space is an element."""
    own = dict(ODS_SIGNS).get(element.tag) or element.text or ""
    return own + "".join(_ods_text(child) + (child.tail or "") for child in element)
