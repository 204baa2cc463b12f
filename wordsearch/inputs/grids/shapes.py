"""Read a grid that is drawn as a shape, such as a heart: its blank cells are holes."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from ...letters import is_cell
from ...model import HOLE, Row, as_row
from ..page import Page
from .runs import run_of
from .stacks import Stack, StackRow, row_of

OFF_LATTICE = 0.3  # of a cell
SOLID = 0.8  # the share of cells that have a letter, between the ends of the rows

CellsByColumn = dict[int, str]  # of one row, by column


class ShapedRows(NamedTuple):
    """The rows with their holes, and the stack with any tips that it gained."""

    rows: list[Row]
    stack: Stack


def shape_of(stack: Stack, page: Page) -> ShapedRows | None:
    """Return the shape that uneven rows make, or None if they are only a grid with slips in it."""
    steps = [b - a for row in stack for a, b in pairwise(row.xs)]
    if len(stack) < 3 or not steps or not (pitch := median_low(steps)) > 0:
        return None
    whole = [*reversed(list(_tips(stack, page, -1))), *stack, *_tips(stack, page, 1)]
    left = min(row.xs[0] for row in whole)
    rows = [_on_lattice(row, left, pitch, page) for row in whole]
    if not all(rows):
        return None
    width = max(map(max, rows)) + 1
    is_solid = sum(map(len, rows)) >= SOLID * sum(max(row) - min(row) + 1 for row in rows)
    if not (is_solid and width < 4 * len(rows)):
        return None
    is_cut_in = (
        min(sum(0 not in row for row in rows), sum(width - 1 not in row for row in rows)) > 1
    )
    if not (is_cut_in or (page.drawn and _has_only_patches(rows, width))):
        return None
    return ShapedRows(
        [as_row(row.get(column, HOLE) for column in range(width)) for row in rows], whole
    )


def _on_lattice(row: StackRow, left: float, pitch: float, page: Page) -> CellsByColumn:
    """Return the row's cells by column; none, unless each is a cell and has a column to itself."""
    places = [(x - left) / pitch for x in row.xs]
    cells = dict(zip(map(round, places), row.cells, strict=True))
    fits = all(abs(place - round(place)) < OFF_LATTICE for place in places)
    return (
        cells
        if fits
        and len(cells) == len(places)
        and all(is_cell(cell, page.letters) for cell in row.cells)
        else {}
    )


def _has_only_patches(rows: list[CellsByColumn], width: int) -> bool:
    """Tell whether every blank cell is in a patch two or more each way, as for a picture."""
    blanks = {(r, c) for r, row in enumerate(rows) for c in range(width) if c not in row}
    return all(
        {(r, c - 1), (r, c + 1)} & blanks and {(r - 1, c), (r + 1, c)} & blanks for r, c in blanks
    )


def _tips(stack: Stack, page: Page, way: int) -> Iterator[StackRow]:
    """Yield the rows above (-1) or below (1) a shape that have too few cells to be runs."""
    edge = stack[0] if way < 0 else stack[-1]
    step = median_low(b.line.y - a.line.y for a, b in pairwise(stack))
    left, right = min(row.runs[0].left for row in stack), max(row.runs[-1].right for row in stack)
    index, y = bisect_left(page.lines, edge.line.y, key=lambda line: line.y) + way, edge.line.y
    while 0 <= index < len(page.lines) and abs(page.lines[index].y - y) < 1.3 * step:
        line = page.lines[index]
        inside = [
            i for i, token in enumerate(line.tokens) if left < token.right and token.left < right
        ]
        if not all(is_cell(line.tokens[i].text, page.letters) for i in inside):
            return
        if inside:
            y = line.y
            yield row_of([run_of(line, range(inside[0], inside[-1] + 1), edge.runs[0].reach)])
        index += way
