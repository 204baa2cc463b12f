"""Read the rows that a header promises: the next H lines, each of W cells."""

from collections.abc import Sequence
from typing import NamedTuple

from ...letters import cells_of
from ...model import PuzzleError
from ...reader import read_header
from ...wording import excerpt
from ..page import Line, Page, visible
from .grids import Grid, rectangle
from .runs import LEAST_REACH, Run, plain_row, run_of, runs_in
from .stacks import StackRow, row_of


class Promise(NamedTuple):
    """A header that the next lines do not keep. A grid of its size, among labels, still may."""

    line: Line
    size: tuple[int, int]
    error: PuzzleError


class Headed(NamedTuple):
    """What the headers of a page led to, and the lines that they and their rows take up."""

    grids: list[Grid]
    promises: list[Promise]
    taken: set[Line]


def headed_grids(page: Page) -> Headed:
    """Return the grids under headers. A drawn page's grids show their own size, and have none."""
    found = Headed([], [], set())
    lines = () if page.drawn else page.lines
    for index, line in enumerate(lines):
        size = read_header(line.text)
        if size and line not in found.taken and not _is_row_of_two(lines, index, found):
            try:
                grid = _grid_under(page, index, *size)
                found.grids.append(grid)
                found.taken.update([line, *(row.line for row in grid.stack)])
            except PuzzleError as error:
                if _is_meant_as_header(page, index, found):
                    found.promises.append(Promise(line, size, error))
                    found.taken.add(line)
    return found


def _is_row_of_two(lines: Sequence[Line], index: int, found: Headed) -> bool:
    """Tell whether these two numbers are just one more row of a grid two cells wide."""
    above = plain_row(lines[index - 1]) if index and lines[index - 1] not in found.taken else None
    return above is not None and len(above.cells) == 2 and plain_row(lines[index]) is not None


def _is_meant_as_header(page: Page, index: int, found: Headed) -> bool:
    """Tell whether two numbers open the file, or stand over what looks like a row."""
    lines = page.lines
    if index == 0 or index + 1 == len(lines):
        return index == 0
    below = lines[index + 1]
    is_first = not found.taken and not any(runs_in(line, page) for line in lines[:index][-200:])
    return bool(runs_in(below, page)) or (is_first and len(below.tokens) == 1)


def _grid_under(page: Page, index: int, height: int, width: int) -> Grid:
    """Return the grid under the header at `index`, or raise PuzzleError."""
    header = page.lines[index]
    if not (height and width):
        cause = f"expected a height and a width of at least 1, found {excerpt(header.text)}"
        raise page.error(cause, header)
    first = [_whole_line(line, page) for line in page.lines[index + 1 : index + 1 + min(2, height)]]
    cure = f"; the header says {height} rows of {width}"
    if height != width and {len(row.cells) for row in first} == {height}:
        cure += ", so H and W look swapped (rows come first)"
    if first:
        rectangle(first, width, page, cure)  # fail at once, before reading a long way on
    stack = [_whole_line(line, page) for line in page.lines[index + 1 : index + 1 + height]]
    _require_set_out_alike(stack, width, page)
    rows = rectangle(stack, width, page, cure) if stack else []
    if len(rows) < height:
        raise page.error(f"expected the header's {height} rows, found {len(rows)}", header)
    _require_no_further_row(stack, page.lines[index + 1 + height : index + 200 + height], page)
    return Grid(rows, page, stack, has_header=True)


def _whole_line(line: Line, page: Page) -> StackRow:
    """Return all of `line` as a row: its tokens or, if it is one, that token's letters."""
    if run := plain_row(line):
        return row_of([run])
    if len(line.tokens) != 1:
        return row_of([run_of(line, range(len(line.tokens)), LEAST_REACH)])
    cells, left = cells_of(visible(line.tokens[0].text), page.letters), int(line.tokens[0].left)
    return row_of([Run(line, cells, range(left, left + max(1, len(cells))), LEAST_REACH)])


def _is_unspaced(row: StackRow) -> bool:
    """Tell whether the row is written as one word."""
    return len(row.cells) > 1 and row.runs[0].tokens is None and row.xs[1] - row.xs[0] == 1


def _require_set_out_alike(stack: list[StackRow], width: int, page: Page) -> None:
    """Raise PuzzleError for a word among spaced rows, as it is likelier an entry than a row."""
    for number, row in enumerate(stack, 1):
        if _is_unspaced(row) and not _is_unspaced(stack[0]):
            expected = f"expected {width} cells set apart, as in row 1"
            cause = f"row {number} of the grid: {expected}, found {excerpt(row.line.text)}"
            raise page.error(f"{cause}; the header says {len(stack)} rows or more", row.line)


def _require_no_further_row(stack: list[StackRow], after: Sequence[Line], page: Page) -> None:
    """Raise PuzzleError if the grid goes on, or if a blank line ends unspaced rows elsewhere."""
    last = stack[-1]
    if not after or (after[0].y > last.line.y + 1 and not _is_unspaced(last)):
        return
    if not _is_unspaced(last):
        if runs_in(after[0], page) and not read_header(after[0].text):
            raise further_row(after[0], len(stack), "correct the header", page)
        return
    lines = [*(row.line for row in stack), *after]
    block = next((i for i, line in enumerate(lines) if line.y - lines[0].y > i), len(lines))
    is_rectangle = all(
        len(line.text.strip()) == len(lines[0].text.strip()) for line in lines[:block]
    )
    runs_on = after[0].y == last.line.y + 1
    if is_rectangle and 1 < block < len(lines) and block != len(stack) and runs_on:
        raise page.error(
            f"expected the header's {len(stack)} rows, found a block of {block}; "
            "correct the header, or put a blank line right after the grid's last row",
            lines[block - 1],
        )


def further_row(line: Line, height: int, cure: str, page: Page) -> PuzzleError:
    """Return the error for a row that stands apart from the grid's own."""
    return page.error(
        f"expected words beside the grid's {height} rows, found a further row "
        f"{excerpt(line.text.strip())}; {cure}, or close up the letters if they are a word",
        line,
    )
