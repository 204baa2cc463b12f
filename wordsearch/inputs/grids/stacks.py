"""Gather a page's runs into stacks, by cutting the page along its empty lanes again and again."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from ..page import Line, Page
from .runs import Run

UNEVEN = 1.4  # a gap this many times its neighbours' sets two things apart


class StackRow(NamedTuple):
    """The runs of a stack that share a line, as one row of cells."""

    line: Line
    cells: Sequence[str]
    xs: Sequence[float]
    runs: Sequence[Run]


Stack = list[StackRow]


def row_of(runs: Sequence[Run]) -> StackRow:
    """Join the runs of one line, given from left to right."""
    if len(runs) == 1:
        return StackRow(runs[0].line, runs[0].cells, runs[0].xs, runs)
    cells, xs = chain(*(run.cells for run in runs)), chain(*(run.xs for run in runs))
    return StackRow(runs[0].line, list(cells), list(xs), runs)


def stacks_of(runs: Sequence[Run], page: Page) -> list[Stack]:
    """Return the stacks, in reading order.

    Pre: the runs are in reading order.
    """
    waiting, done = [list(runs)] if runs else [], []
    while waiting:
        group = waiting.pop()
        parts = _lanes(group)
        parts = parts if len(parts) > 1 else list(_bands(_rows(group), page))
        if len(parts) > 1:
            waiting += parts
        else:
            done.append(_rows(group))
    return sorted(done, key=lambda stack: (stack[0].line.y, stack[0].xs[0]))


def wide_gaps(ys: Sequence[float]) -> list[int]:
    """Return the index of each line whose gap above is much wider than a gap next to that one."""
    gaps = [after - y for y, after in pairwise(ys)]
    return [i + 1 for i, gap in enumerate(gaps) if gap > UNEVEN * min(gaps[max(0, i - 1) : i + 2])]


def has_text_between(upper: StackRow, lower: StackRow, page: Page) -> bool:
    """Tell whether other text stands between two rows, and not just beside them."""
    left = max(upper.runs[0].left, lower.runs[0].left)
    right = min(upper.runs[-1].right, lower.runs[-1].right)
    start = bisect_right(page.lines, upper.line.y, key=lambda line: line.y)
    end = bisect_left(page.lines, lower.line.y, key=lambda line: line.y)
    tokens = (token for line in page.lines[start:end] for token in line.tokens)
    size = upper.runs[0].size  # a watermark is far larger than the letters that it lies behind
    return any(t.left < right and left < t.right and t.type.size < 3 * size for t in tokens)


def _rows(runs: list[Run]) -> Stack:
    """Return the runs as rows."""
    return [row_of(list(group)) for _, group in groupby(runs, lambda run: run.line)]


def _lanes(runs: list[Run]) -> list[list[Run]]:
    """Part the runs at each gutter, which is a lane from top to bottom that none reaches into."""
    lanes: list[list[Run]] = []
    edge = float("-inf")
    for run in sorted(runs, key=lambda run: run.left):
        if run.left > edge:
            lanes.append([])
        lanes[-1].append(run)
        edge = max(edge, run.right)
    return [sorted(lane, key=lambda run: (run.line.y, run.left)) for lane in lanes]


def _bands(rows: Stack, page: Page) -> Iterator[list[Run]]:
    """Part the rows at text between them or a change of type; failing those, at wide gaps."""
    cuts = [i for i, pair in enumerate(pairwise(rows), 1) if _are_apart(*pair, page)]
    cuts = cuts or wide_gaps([row.line.y for row in rows])
    for start, end in pairwise([0, *cuts, len(rows)]):
        yield list(chain.from_iterable(row.runs for row in rows[start:end]))


def _are_apart(upper: StackRow, lower: StackRow, page: Page) -> bool:
    """Tell whether two rows cannot be neighbours in one grid."""
    sizes = upper.runs[0].size, lower.runs[0].size
    if page.drawn and (
        max(sizes) > 1.12 * min(sizes) or lower.line.y - upper.line.y > 7 * max(sizes)
    ):
        return True
    return has_text_between(upper, lower, page)
