"""Settle where a grid ends, if the row at its edge could be a label, a title or a word."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from ...letters import loose_spelling, text_width
from ...model import PUZZLE_SIZE, Row, joined
from ...wording import excerpt
from ..lists.evidence import Lookup
from ..page import Line
from .grids import ADD_A_HEADER, Doubt, Grid
from .stacks import UNEVEN


def settled_rows(grid: Grid, words: Sequence[str], lookup: Lookup) -> Sequence[Row]:
    """Return the grid's rows, or raise PuzzleError, as the list's words decide each doubt."""
    spellings = {loose_spelling(word) for word in words} if len(words) <= PUZZLE_SIZE else set()
    for rows, error in (*grid.doubts, *_glued_rows(grid)):
        smaller, larger = sorted([grid.rows, rows], key=lambda each: len(joined(each)))
        telling = {each for each in spellings if len(each) > 1}
        if (
            error and rows is larger
        ):  # a line of entries holds its own words, and a short one by chance
            own = loose_spelling(joined(rows[:1] if rows[1:] == list(smaller) else rows[-1:]))
            telling = {each for each in spellings if len(each) > 3 and each not in own}
        needs_larger = bool(lookup(larger, telling) - lookup(smaller, telling))
        if needs_larger == (rows is larger):
            if error:
                raise error
            return rows
    return grid.rows


def _glued_rows(grid: Grid) -> Iterator[Doubt]:
    """Yield a doubt for a line that touches the grid and has a row's letters, spaced otherwise.

    Raise PuzzleError at once if it is in ones and twos, as a row that lost some spaces is.
    """
    for way in () if grid.has_header else (-1, 1):
        line = _touching(grid, way)
        pieces = [token.text for token in line.tokens] if line else []
        letters = "".join(pieces)
        if line and len(letters) == grid.size[1] and letters.isalnum():
            cause = f"expected a row or words, found {excerpt(line.text.strip())}; "
            error = grid.page.error(f"{cause}space it as the rows are, or {ADD_A_HEADER}", line)
            if len(pieces) > 2 and max(map(text_width, pieces)) == 2 and min(map(len, pieces)) == 1:
                raise error
            yield Doubt([letters, *grid.rows] if way < 0 else [*grid.rows, letters], error)


def _touching(grid: Grid, way: int) -> Line | None:
    """Return the line where one more row would stand, above (-1) or below (1), if there is one."""
    edge, inner = (row.line for row in grid.stack[::-way][:2])
    lines = grid.page.lines
    index = bisect_left(lines, edge.y, key=lambda line: line.y) + way
    if 0 <= index < len(lines) and abs(lines[index].y - edge.y) < UNEVEN * abs(inner.y - edge.y):
        tokens, runs = lines[index].tokens, grid.stack[0].runs
        is_aside = all(t.left > runs[-1].right or t.right < runs[0].left for t in tokens)
        return None if grid.page.drawn and is_aside else lines[index]
    return None
