"""Stage two: find the grid among the cleaned lines.

There are three ways, from the surest down: under a header, as a run of rows of separated letters,
or as the one rectangular block of unseparated ones. `doubts.py` has the second thoughts.
"""

import re
from collections import Counter
from itertools import groupby, islice, pairwise, takewhile
from typing import NamedTuple

from ..model import PuzzleError
from ..wording import excerpt
from . import doubts
from .doubts import ADD_A_HEADER
from .lines import with_text
from .rows import is_numbers, read_rows, resembles_row, separator, split_cells

HEADER = r"[,; \t]*([0-9]{1,18})(?:[ \t]*[xX×,;][ \t]*|[ \t]+)([0-9]{1,18})"
SETS_OFF_A_BLOCK = r"[,;\t:]| .* |^(?:[-*•]|[0-9]+[.)]) "  # a label, several entries, a bullet


class Grid(NamedTuple):
    """The rows, and the lines `start:stop` that they and any header take up."""

    rows: tuple[str, ...]
    start: int
    stop: int
    has_header: bool = False


def find_grid(lines: list[str]) -> Grid:
    """Return the one grid that the cleaned lines hold, or raise PuzzleError."""
    if not any(lines):
        raise PuzzleError("expected a header 'H W', a grid and words, found empty input", 1)
    grid = _headed_or_separated(lines) or _unseparated(lines)
    doubts.refuse_further_rows(lines, range(grid.start, grid.stop), grid.rows, grid.has_header)
    return grid


def _headed_or_separated(lines: list[str]) -> Grid | None:
    """Return the grid that the first header or pair of rows begins, if there is one."""
    previous = ""
    for index in with_text(lines):
        line = lines[index]
        if resembles_row(previous) and resembles_row(line) and _same_width(previous, line):
            return _separated(lines, index)
        if header := re.fullmatch(HEADER, line):
            return _under_header(lines, index, int(header[1]), int(header[2]))
        previous = "" if is_numbers(line) else line
    pairs = pairwise(with_text(lines))
    ragged = (b for a, b in pairs if resembles_row(lines[b]) and resembles_row(lines[a]))
    return next((_separated(lines, index) for index in ragged), None)


def _same_width(line: str, other: str) -> bool:
    """Tell whether the two lines have as many cells."""
    return len(split_cells(line)) == len(split_cells(other))


def _under_header(lines: list[str], header: int, height: int, width: int) -> Grid:
    """Return the grid of the `height` lines of text after line `header`."""
    if not (height and width):
        cause = f"expected a height and a width of at least 1, found {excerpt(lines[header])}"
        raise PuzzleError(cause, header + 1)
    indexes = list(islice(with_text(lines, header + 1), min(height, len(lines))))
    cure = f"; the header says {height} rows of {width}"
    if height != width and {len(split_cells(lines[index])) for index in indexes[:2]} == {height}:
        cure += ", so H and W look swapped (rows come first)"
    rows = read_rows(lines, indexes, width, cure) if indexes else ()
    if len(rows) < height:
        raise PuzzleError(f"expected the header's {height} rows, found {len(rows)}", header + 1)
    if width > 1 and not separator(lines[indexes[0]]):
        doubts.refuse_other_height(lines, indexes)
    return Grid(rows, header, indexes[-1] + 1, has_header=True)


def _separated(lines: list[str], inside: int) -> Grid:
    """Return the grid of the run of rows round line `inside`.

    Pre: that line resembles a row.
    """
    assert resembles_row(lines[inside])
    up = takewhile(lambda index: resembles_row(lines[index]), with_text(lines, inside, -1))
    down = takewhile(lambda index: resembles_row(lines[index]), with_text(lines, inside + 1))
    indexes = sorted([*up, *down])
    doubts.refuse_numbers_on_top(lines, indexes[0])
    blocks = _blocks(indexes)
    if 1 < len(blocks) < len(indexes):  # neither one block, nor double-spaced throughout
        cause = "expected one grid, found a second block of rows; if they are one grid, "
        raise PuzzleError(cause + ADD_A_HEADER, blocks[1][0] + 1)
    return _without_header(lines, indexes)


def _unseparated(lines: list[str]) -> Grid:
    """Return the grid of the one rectangular block. Raise PuzzleError if it has a rival."""
    bare = [index for index in with_text(lines) if not re.search(SETS_OFF_A_BLOCK, lines[index])]
    blocks = [block for block in _blocks(bare) if not lines[block[0]].isdigit()]
    shapes = [(block, *_usual_width(lines, block)) for block in blocks]
    likely = [(b, width, rows) for b, width, rows in shapes if width > 1 < rows > len(b) / 2]
    exact = [(block, width) for block, width, rows in likely if rows == len(block)]
    if not likely:
        first = next(with_text(lines))
        cause = f"expected a header or a grid of two or more rows, found {excerpt(lines[first])}; "
        raise PuzzleError(cause + ADD_A_HEADER, first + 1)
    if len(exact) > 1:
        cause = "expected one rectangular block of letters, found a second; "
        raise PuzzleError(cause + ADD_A_HEADER, exact[1][0][0] + 1)
    # A wider block that is nearly a rectangle is likelier a ragged grid than a list of words.
    block, width, _ = max(likely, key=lambda shape: (shape[1], shape[2] == len(shape[0])))
    alone = [each[0] for each in blocks if len(each) == 1]
    doubts.refuse_scattered_rows(lines, alone, max(width, len(block)))
    doubts.refuse_numbers_on_top(lines, block[0])
    return _without_header(lines, block)


def _blocks(indexes: list[int]) -> list[list[int]]:
    """Group ascending line indexes into runs of adjacent lines."""
    groups = groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in groups]


def _usual_width(lines: list[str], indexes: list[int]) -> tuple[int, int]:
    """Return the commonest number of cells, and how many lines have it.

    Pre: there is an index.
    """
    assert indexes
    return Counter(len(split_cells(lines[index])) for index in indexes).most_common(1)[0]


def _without_header(lines: list[str], indexes: list[int]) -> Grid:
    """Return the grid of these lines, as wide as most of them are."""
    cure = f"; if this line is not a row, {ADD_A_HEADER}"
    rows = read_rows(lines, indexes, _usual_width(lines, indexes)[0], cure)
    doubts.refuse_doubtful_edges(lines, indexes, rows)
    return Grid(rows, indexes[0], indexes[-1] + 1)
