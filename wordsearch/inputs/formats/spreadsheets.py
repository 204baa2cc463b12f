"""Read CSV, XLSX, XLS and ODS: a page for each sheet.

Only the filled cells are kept, so a sheet costs by those and not by how far apart they are.
"""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from math import inf
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from ...model import LimitError, PuzzleError
from ...wording import excerpt
from ..page import Page
from .flow import page_of, text_table
from .refusals import OLD_OFFICE, opening, unzipped

MAX_CELLS = 10_000_000  # in a sheet's used range
LONGEST_GAP = 3  # blank rows; more of them set nothing further apart
DECLARED_DELIMITER = r'"?sep=([^"\r\n])"?(?=[\r\n])'  # on the first line, as Excel has it
STRICT_NAME = rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/"
PLAIN_NAME = rb"http://schemas.openxmlformats.org/\1/2006/"
NOT_SHOWN = r"^#(N/A|[A-Z/0]+[!?])$| 00:00:00$|_x000D_"  # an error value, midnight, a line's end
OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)
ODS_SIGNS = ((f"{TEXT}s", " "), (f"{TEXT}tab", "\t"), (f"{TEXT}line-break", "\n"))

SheetRow = tuple[int, dict[int, str]]  # its number, and the text of each filled cell by column
Sheet = tuple[str, Iterable[SheetRow]]  # its name and its rows


def csv_pages(text: str) -> list[Page]:
    """Return the one page of a table. Its delimiter is the one declared, or else the commonest."""
    if declared := re.match(DECLARED_DELIMITER, text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        unquoted = re.sub(r'"[^"]*"', "", text)
        delimiter = max(",;\t", key=unquoted.count)
    return [page_of(text_table(_csv_rows(text, delimiter)))]


def workbook_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet. If `limited`, raise LimitError for one that reaches too far."""
    most = MAX_CELLS if limited else inf
    with opening("a spreadsheet", data), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # openpyxl warns of each feature that it passes over
        if data.startswith(OLD_OFFICE):
            sheets = _xls_sheets(data)
        elif "content.xml" in (archive := unzipped(data, limited)).namelist():
            sheets = _ods_sheets(archive.read("content.xml"), most)
        else:
            sheets = _xlsx_sheets(archive)
        return [
            page_of(text_table(_with_gaps(rows, most)), f"sheet {excerpt(name)}")
            for name, rows in sheets
        ]


def _csv_rows(text: str, delimiter: str) -> Iterator[SheetRow]:
    """Yield each record, with the number of the line that it starts on."""
    lines = io.StringIO(text, newline=None)
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    number = 1
    try:
        for record in records:
            yield number, {column: cell for column, cell in enumerate(record) if cell}
            number = records.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"expected CSV, found a damaged record: {error}", number) from None


def _with_gaps(rows: Iterable[SheetRow], most: float) -> list[SheetRow]:
    """Return the filled rows, and a few blank ones for each gap. They may span `most` cells."""
    kept: list[SheetRow] = []
    left, right = inf, 0
    for number, cells in rows:
        if not cells:
            continue
        left, right = min(left, min(cells)), max(right, max(cells))
        if kept:
            skipped = range(kept[-1][0] + 1, number)
            kept += [(blank, {}) for blank in skipped[:LONGEST_GAP]]
        kept.append((number, cells))
        _require_small((number - kept[0][0] + 1) * (right - left + 1), most)
    return kept


def _require_small(cells: float, most: float) -> None:
    """Raise LimitError if a used range has too many cells."""
    if cells > most:
        cause = f"expected at most {most:,} cells in a sheet's used range, found more"
        raise LimitError(f"{cause}; delete the stray cell at its far end")


def _filled(values: Iterable[object]) -> dict[int, str]:
    """Return the text of each value in a row, by column. A whole number has no decimals."""
    cells = {}
    for column, value in enumerate(values):
        if value is not None and value != "":
            is_whole = isinstance(value, float) and value.is_integer()
            cells[column] = f"{value:.0f}" if is_whole else re.sub(NOT_SHOWN, "", str(value))
    return cells


def _xls_sheets(data: bytes) -> Iterator[Sheet]:
    """Yield the sheets of an old Excel file. calamine builds each whole, but none can be huge."""
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in book.sheet_names:
        rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        yield name, enumerate(map(_filled, rows), 1)


def _xlsx_sheets(archive: ZipFile) -> Iterator[Sheet]:
    """Yield the sheets of an Excel file, each read a row at a time."""
    from openpyxl import load_workbook

    with ZipFile(file := io.BytesIO(), "w") as plain:  # openpyxl does not know the Strict names
        for name in archive.namelist():
            plain.writestr(name, re.sub(STRICT_NAME, PLAIN_NAME, archive.read(name)))
    for sheet in load_workbook(file, read_only=True, data_only=True, keep_links=False):
        sheet.reset_dimensions()  # the size that a file declares may be wrong
        yield sheet.title, enumerate(map(_filled, sheet.values), 1)


def _ods_sheets(content: bytes, most: float) -> Iterator[Sheet]:
    """Yield the sheets of an OpenDocument file, whose XML has each cell as it is shown."""
    for table in fromstring(content).iter(f"{TABLE}table"):
        yield table.get(f"{TABLE}name", ""), _ods_rows(table, most)


def _ods_rows(table: Element, most: float) -> Iterator[SheetRow]:
    """Yield the filled rows of a sheet. One element may stand for many that are alike."""
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        repeats = int(row.get(f"{TABLE}number-rows-repeated", 1))
        if cells := _ods_cells(row, most):
            _require_small(repeats * len(cells), most)
            yield from ((number + offset, cells) for offset in range(repeats))
        number += repeats


def _ods_cells(row: Element, most: float) -> dict[int, str]:
    """Return the text of each filled cell of a row, by column."""
    cells: dict[int, str] = {}
    column = 0
    for cell in row:
        repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
        text = "\n".join(map(_ods_text, cell.findall(f"{TEXT}p"))) or cell.get(f"{OFFICE}value")
        if text:
            _require_small(len(cells) + repeats, most)
            cells.update(dict.fromkeys(range(column, column + repeats), text))
        column += repeats
    return cells


def _ods_text(element: Element) -> str:
    """Return the text in a paragraph, or in a part of one. Some white space is an element."""
    own = dict(ODS_SIGNS).get(element.tag) or element.text or ""
    return own + "".join(_ods_text(child) + (child.tail or "") for child in element)
