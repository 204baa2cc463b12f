"""Read XLSX, XLS and ODS with calamine: a page for each sheet."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook

from ...model import LimitError
from ...wording import excerpt
from ..page import Page
from .documents import OLD_OFFICE, opening, unzipped
from .flow import Paragraphs, page_of, paragraphs, table

MAX_CELLS = 10_000_000
FILLED_CELL = rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Z]{1,3})([0-9]{1,9})["'][^<>]*(?<!/)>"""
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return a page for each sheet. If `limited`, refuse a sheet that reaches too far."""
    with opening("a spreadsheet", data):
        if not data.startswith(OLD_OFFICE):  # whose sheets cannot be very large
            archive = unzipped(data, limited)
            for height, width in _used_ranges(archive) if limited else ():
                _require_small(height, width)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        return [page_of(table(_rows(s, limited)), f"sheet {excerpt(s.name)}") for s in sheets]


def _rows(sheet: CalamineSheet, limited: bool) -> Iterator[list[Paragraphs]]:
    """Yield the cells of each row."""
    if limited:
        _require_small(sheet.height, sheet.width)
    first = sheet.start[0] + 1 if sheet.start else 1
    for number, row in enumerate(sheet.to_python(), first):
        is_empty = row.count("") == len(row)
        yield [] if is_empty else [paragraphs(_text(value), number=number) for value in row]


def _text(value: object) -> str:
    """Return a cell's value as it is shown: a whole number has no decimals."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _require_small(height: int, width: int) -> None:
    """Raise LimitError for a used range that would take gigabytes, as calamine fills it all."""
    if height * width > MAX_CELLS:
        raise LimitError(
            f"expected at most {MAX_CELLS:,} cells in a sheet's used range, found {height:,} rows "
            f"of {width:,}; delete the stray cell at its far end"
        )


def _used_ranges(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """Yield how many rows and columns each sheet reaches over, without building it."""
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_ranges(archive.read(name))
        elif name.endswith(".xml") and (cells := re.findall(FILLED_CELL, archive.read(name))):
            rows = [int(row) for _, row in cells]
            columns = list(map(_column_number, {letters for letters, _ in cells}))
            yield max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def _column_number(letters: bytes) -> int:
    """Return 1 for column A, 27 for AA, and so on."""
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))


def _ods_ranges(content: bytes) -> Iterator[tuple[int, int]]:
    """Yield the last row and column with a value, for each sheet of an ODS file."""
    rows = height = width = 0
    for _, element in iterparse(io.BytesIO(content)):
        if element.tag == f"{ODS}table-row":
            rows += int(element.get(f"{ODS}number-rows-repeated", 1))
            if reach := _ods_reach(element):
                height, width = rows, max(width, reach)
            element.clear()
        elif element.tag == f"{ODS}table":
            yield height, width
            rows = height = width = 0


def _ods_reach(row: Element) -> int:
    """Return the number of the last column in which `row` has a value."""
    columns = reach = 0
    for cell in row:
        columns += int(cell.get(f"{ODS}number-columns-repeated", 1))
        if len(cell) or any(name.endswith("value-type") for name in cell.attrib):
            reach = columns
    return reach
