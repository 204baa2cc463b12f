"""Read CSV and TSV, with Excel's `sep=` line."""

import csv
import io
import re
from collections.abc import Iterator

from ...model import PuzzleError
from ..page import Page
from .flow import Paragraph, Paragraphs, page_of, paragraphs, table


def pages(text: str) -> list[Page]:
    """Return the one page of a table. Its delimiter is the one declared, or else the commonest."""
    declared = re.match(r'"?sep=([^"\r\n])"?(?=[\r\n])', text)
    if declared:
        return [page_of(table(_rows(text[declared.end() :], declared[1])))]
    unquoted = re.sub(r'"[^"]*"', "", text)
    return [page_of(table(_rows(text, max(",;\t", key=unquoted.count))))]


def _rows(text: str, delimiter: str) -> Iterator[list[Paragraphs]]:
    """Yield each record's cells, which know the line that it starts on."""
    lines = io.StringIO(text, newline=None)
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    number = 1
    try:
        for record in records:
            if records.line_num == number:  # no cell has a line break, so the row is whole
                yield [[Paragraph("\t".join(record), number=number)]]
            else:
                yield [paragraphs(cell, number=number) for cell in record]
            number = records.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"expected CSV, found a damaged record: {error}", number) from None
