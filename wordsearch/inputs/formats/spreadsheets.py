"""Read CSV, XLSX, XLS and ODS: a page for each sheet.

Only the filled cells are kept, so a sheet costs by those and not by how far apart they are.
"""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from ...model import LimitError, PuzzleError
from ...wording import excerpt
from ..page import Page
from .flow import page_of, text_table

MAX_CELLS = 10_000_000  # in a sheet's used range
XLS_START = b"\xd0\xcf\x11\xe0"
LONGEST_GAP = 3  # blank rows; more of them set nothing further apart
DECLARED_DELIMITER = r'"?sep=([^"\r\n])"?(?=[\r\n])'  # on the first line, as Excel has it
STRICT_NAME = rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/"
PLAIN_NAME = rb"http://schemas.openxmlformats.org/\1/2006/"
NOT_SHOWN = r"^#(N/A|[A-Z/0]+[!?])$| 00:00:00$|_x000D_"  # an error value, midnight, a line's end
OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)
ODS_SIGNS = ((f"{TEXT}s", " "), (f"{TEXT}tab", "\t"), (f"{TEXT}line-break", "\n"))

Patch = tuple[range, range, str]  # some rows and columns, whose cells all have this text


def csv_pages(text: str) -> list[Page]:
    """Return the one page of a table. Its delimiter is the one declared, or else the commonest."""
    if declared := re.match(DECLARED_DELIMITER, text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max(",;\t", key=re.sub(r'"[^"]*"', "", text).count)
    lines = io.StringIO(text, newline=None)
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    rows, number = [], 1  # of the line that a record starts on
    try:
        for record in records:
            rows.append((number, {column: cell for column, cell in enumerate(record) if cell}))
            number = records.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"expected CSV, found a damaged record: {error}", number) from None
    return [page_of(text_table(rows))]


def workbook_pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet. If `limited`, raise LimitError for one that reaches too far."""
    if data.startswith(XLS_START):  # calamine builds each sheet whole, but none can be huge
        from python_calamine import CalamineWorkbook

        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        rows = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
        return [_page(name, _patches(rows[name]), limited) for name in rows]
    archive = ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():  # ODS, which has each cell as it is shown
        tables = fromstring(archive.read("content.xml")).iter(f"{TABLE}table")
        return [_page(each.get(f"{TABLE}name", ""), _ods_patches(each), limited) for each in tables]
    from openpyxl import load_workbook

    with ZipFile(file := io.BytesIO(), "w") as plain:  # openpyxl does not know the Strict names
        for name in archive.namelist():
            plain.writestr(name, re.sub(STRICT_NAME, PLAIN_NAME, archive.read(name)))
    workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in workbook:
        sheet.reset_dimensions()  # the size that a file declares may be wrong
    return [_page(sheet.title, _patches(sheet.values), limited) for sheet in workbook]


def _page(name: str, patches: Iterable[Patch], limited: bool) -> Page:
    """Return the page of one sheet: its filled rows, and a few blank ones for each gap."""
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    top, left, right = inf, inf, 0
    for numbers, columns, text in patches:
        top, left, right = min(top, numbers[0]), min(left, columns[0]), max(right, columns.stop)
        if limited and (numbers.stop - top) * (right - left) > MAX_CELLS:
            cause = f"expected at most {MAX_CELLS:,} cells in a sheet's used range, found more"
            raise LimitError(f"{cause}; delete the stray cell at its far end")
        for number in numbers:
            rows[number].update(dict.fromkeys(columns, text))
    kept = sorted({number - above for number in rows for above in range(LONGEST_GAP + 1)})
    lines = text_table((number, rows[number]) for number in kept)
    return page_of(lines, f"sheet {excerpt(name)}")._replace(sheet=name)


def _patches(rows: Iterable[Iterable[object]]) -> Iterator[Patch]:
    """Yield each filled cell of an Excel sheet. A whole number has no decimals."""
    for number, values in enumerate(rows, 1):
        for column, value in enumerate(values):
            if value is not None and value != "":
                is_whole = isinstance(value, float) and value.is_integer()
                text = f"{value:.0f}" if is_whole else re.sub(NOT_SHOWN, "", str(value))
                yield range(number, number + 1), range(column, column + 1), text


def _ods_patches(table: Element) -> Iterator[Patch]:
    """Yield the filled cells of a sheet. One element may stand for many that are alike."""
    rows = range(1)
    for row in table.iter(f"{TABLE}table-row"):
        rows = range(rows.stop, rows.stop + int(row.get(f"{TABLE}number-rows-repeated", 1)))
        columns = range(0)
        for cell in row:
            repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
            columns = range(columns.stop, columns.stop + repeats)
            shown = "\n".join(map(_ods_text, cell.findall(f"{TEXT}p")))
            if text := shown or cell.get(f"{OFFICE}value"):
                yield rows, columns, text


def _ods_text(element: Element) -> str:
    """Return the text in a paragraph, or in a part of one. Some white space is an element."""
    own = dict(ODS_SIGNS).get(element.tag) or element.text or ""
    return own + "".join(_ods_text(child) + (child.tail or "") for child in element)
