"""Set paragraphs and tables down a page, one under another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...letters import normal_text
from ..page import BODY, Line, Page, Type
from .text import is_blank


class Paragraph(NamedTuple):
    """One line of text; a blank one leaves a gap. `number` is its line or row in the file."""

    text: str
    type: Type = BODY
    number: int | None = None


Paragraphs = Sequence[Paragraph]
GAP = Paragraph("")


def paragraphs(text: str, type: Type = BODY, number: int | None = None) -> list[Paragraph]:
    """Return a paragraph for each line of `text`."""
    return [Paragraph(line, type, number) for line in text.splitlines()]


def text_table(rows: Iterable[tuple[int, Mapping[int, str]]]) -> Iterator[Paragraph]:
    """Yield the lines of a table of plain text: each row's number, and its texts by column."""
    return table(
        {column: paragraphs(text, number=number) for column, text in cells.items()}
        for number, cells in rows
    )


def table(rows: Iterable[Sequence[Paragraphs] | Mapping[int, Paragraphs]]) -> Iterator[Paragraph]:
    """Yield each row as one line, with tabs between its cells.

    A cell of several lines, such as a list or a table of its own, follows the table.
    """
    tall: list[Paragraph] = []
    for row in rows:
        by_column = row if isinstance(row, Mapping) else dict(enumerate(row))
        cells = [by_column.get(column, ()) for column in range(max(by_column, default=0) + 1)]
        written = list(map(_written, cells))
        tall += _tall_cells(cells, written)
        short = [cell[0] if len(cell) == 1 else GAP for cell in written]
        filled = [cell for cell in short if cell.text] or [GAP]
        type = filled[0].type if len({cell.type for cell in filled}) == 1 else BODY
        yield Paragraph("\t".join(cell.text for cell in short), type, filled[0].number)
    yield from tall


def set_apart(content: Iterable[Paragraph]) -> list[Paragraph]:
    """Return `content` with a gap above it and below it."""
    return [GAP, *content, GAP]


def page_of(content: Iterable[Paragraph], name: str = "") -> Page:
    """Return the page of these paragraphs."""
    lines = (
        Line(normal_text(text), y, number, type) for y, (text, type, number) in enumerate(content)
    )
    return Page([line for line in lines if not is_blank(line.text)], name)


def _written(cell: Paragraphs) -> Paragraphs:
    """Return the paragraphs that have text."""
    return [paragraph for paragraph in cell if paragraph.text.strip()]


def _tall_cells(cells: Sequence[Paragraphs], written: Sequence[Paragraphs]) -> Iterator[Paragraph]:
    """Yield the content of each cell that has several lines of text, set apart."""
    for cell, lines in zip(cells, written, strict=True):
        if len(lines) > 1:
            yield from set_apart(cell)
