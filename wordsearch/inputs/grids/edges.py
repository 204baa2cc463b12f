"""Guard a grid's edges. Found words cannot show them, so a line that nearly fits is an error."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from ...letters import loose_spelling, text_width
from ...model import PUZZLE_SIZE, Row, joined
from ...solver import spellings_present
from ...wording import excerpt
from ..lists.evidence import are_words
from ..page import UNEVEN, Line, Page
from .cells import ADD_A_HEADER, AlternativeGrid, Grid, is_label_sequence
from .headers import further_row
from .runs import Run
from .unspaced import LONGEST_USUAL_WORD, bare_words

LONGEST_REMARK = 3  # lines, that may have come between unspaced rows
LONGEST_WORD = 30  # letters; more, in one piece or all spaced out, are a grid's
CHANCE_LENGTH = 3  # letters: a word no longer than this may run into any line by chance


def is_list_of(other: Grid, grid: Grid) -> bool:
    """Tell whether the rows of `other` are only words that `grid` has."""
    return are_words(other.texts, grid.rows, spellings_present)


def reject_lost_cells(leftover: Grid, grid: Grid) -> None:
    """Raise PuzzleError if a stack that is no puzzle or key has a row or column of `grid`."""
    page, stack = leftover.page, leftover.stack
    lost = [row for row in stack if _is_lost_row(row, page, grid)]
    if lost and (leftover.letters <= CHANCE_LENGTH or not is_list_of(leftover, grid)):
        cure = "correct the header" if grid.header else "put it next to them, on a line of its own"
        raise further_row(lost[0].line, grid.size[0], cure, page)
    if [row.line for row in stack] == [row.line for row in grid.stack]:
        cells = [cell for row in stack for cell in row.cells]
        are_varied = "".join(cells).isalpha() and len(set(cells)) > 1  # as bullets are not
        if len(cells) == len(stack) and are_varied and not is_label_sequence(cells):
            cause = "expected a list or labels beside the grid, found a further column of letters"
            raise page.error(f"{cause}; close the gap, or remove it", stack[0].line)


def _is_lost_row(row: Run, page: Page, grid: Grid) -> bool:
    """Tell whether `row` is one or more rows like the grid's, and stands where no title would."""
    first, model, last = grid.stack[0], grid.stack[len(grid.stack) // 2], grid.stack[-1]
    is_above = (page.number, row.line.y) < grid.start
    is_label = is_label_sequence(row.cells) or is_label_sequence(row.cells[1:])
    if is_label or (is_above and grid.header):
        return False
    is_as_wide = len(row.cells) % len(model.cells) == 0 or len(row.cells) == grid.size[1]
    offsets = (abs(x - own) for x, own in zip(row.xs, model.xs, strict=False))
    if is_as_wide and max(offsets) < model.reach / 2:
        return True  # it stands in the grid's columns, even if on another page
    if page is not grid.page or row.size != model.size:
        return False
    if len(row.line.tokens) > len(row.cells):
        return is_as_wide and any(row.line is own.line for own in grid.stack)
    touches = first.line.follows(row.line) if is_above else row.line.follows(last.line)
    return touches or (is_as_wide and not is_above)


def reject_grid_on_one_line(page: Page, block: Grid | None) -> None:
    """Raise PuzzleError for a line that is a whole grid, of which `block` would be the list."""
    least = block.letters if block else 1
    for line in page.lines:
        pieces = [token.text for token in line.tokens] if len(line.text) >= least else []
        letters = "".join(pieces)
        if len(letters) < least or not letters.isalnum() or len(set(map(len, pieces))) > 1:
            continue
        are_rows = 1 < len(pieces) < len(letters)
        if are_rows:
            rows = pieces
        elif isqrt(len(letters)) ** 2 == len(letters):
            rows = re.findall("." * isqrt(len(letters)), letters)
        else:
            rows = [letters]
        is_too_long = len(letters) > max(least, LONGEST_WORD) and not are_rows
        if is_too_long or (block and are_words(block.texts, rows, spellings_present)):
            cause = f"expected a grid of two or more rows, found {len(letters)} letters on one line"
            cure = f"put each row on a line of its own or, if it is so already, {ADD_A_HEADER}"
            raise page.error(f"{cause}; {cure}", line)


def guard_edges(grid: Grid) -> None:
    """Give a grid with no header an alternative for each line that may or may not be its row.

    Raise PuzzleError at once for a line that is hardly anything but a row.
    """
    ys = [row.line.y for row in grid.stack]
    if len(ys) == len(grid.rows) > 2 and not grid.notes:
        usual_gap = (ys[-1] - ys[1]) / (len(ys) - 2)
        if ys[1] - ys[0] > UNEVEN * usual_gap:
            first = grid.stack[0].line
            cause = f"expected a row or a title, found {excerpt(first.text.strip())}, which could "
            cause += "be either; close up its letters, or the gap under it"
            grid.alternatives = [AlternativeGrid(grid.rows[1:], grid.page.error(cause, first))]
    if grid.is_unspaced:
        _reject_row_beside_row(grid)
    for way in -1, 1:
        _guard_against_glued_row(grid, way)
        if grid.is_unspaced:
            _guard_against_cut_off_word(grid, way)


def _reject_row_beside_row(grid: Grid) -> None:
    """Raise PuzzleError if the words that share a line at unspaced rows are all further rows."""
    own = [row.line for row in grid.stack]
    lines = [*_lines_beyond(grid, -1, 1), *own, *_lines_beyond(grid, 1, 1)]
    shared = [line for line in lines if len(line.tokens) > 1]
    texts = [token.text for line in shared for token in line.tokens]
    others = [text for text in texts if text not in grid.rows and not text.istitle()]
    are_as_wide = {len(text) for text in texts} == {grid.size[1]}
    if others and are_as_wide and not are_words(others, grid.rows, spellings_present):
        cause = f"expected one row a line, found {excerpt(shared[0].text.strip())}"
        cure = "put each row on a line of its own, and a blank line before the list"
        raise grid.page.error(f"{cause}; {cure}", shared[0])


def _lines_beyond(grid: Grid, way: int, most: int) -> list[Line]:
    """Return the nearest lines above (-1) or below (1) the grid, up to the first wide gap."""
    edge, inner = grid.stack[:2] if way < 0 else (grid.stack[-1], grid.stack[-2])
    widest = UNEVEN * abs(inner.line.y - edge.line.y)
    lines = grid.page.lines
    beyond: list[Line] = []
    index = grid.page.index_at(edge.line.y) + way
    while len(beyond) < most and 0 <= index < len(lines):
        if abs(lines[index].y - lines[index - way].y) >= widest:
            break
        beyond.append(lines[index])
        index += way
    return beyond


def _lone_line_beyond(grid: Grid, way: int) -> list[Line]:
    """Return the next line above (-1) or below (1) the grid, if no further one touches it."""
    lines = grid.page.lines
    index = grid.page.index_at(grid.box.top if way < 0 else grid.box.bottom) + way
    if not 0 <= index < len(lines):
        return []
    around = lines[max(0, index - 1) : index + 2]
    return [] if any(lower.follows(upper) for upper, lower in pairwise(around)) else [lines[index]]


def _guard_against_glued_row(grid: Grid, way: int) -> None:
    """Doubt a line that touches the grid and has a row's letters, spaced otherwise.

    Raise PuzzleError if it is in ones and twos, as a row that lost some spaces is.
    """
    for line in _lines_beyond(grid, way, 1):
        pieces = [token.text for token in line.tokens]
        letters = "".join(pieces)
        is_aside = all(t.left > grid.box.right or t.right < grid.box.left for t in line.tokens)
        if len(letters) == grid.size[1] and letters.isalnum() and not is_aside:
            cause = f"expected a row or words, found {excerpt(line.text.strip())}; "
            error = grid.page.error(f"{cause}space it as the rows are, or {ADD_A_HEADER}", line)
            if len(pieces) > 2 and max(map(text_width, pieces)) == 2 and min(map(len, pieces)) == 1:
                raise error
            rows = [letters, *grid.rows] if way < 0 else [*grid.rows, letters]
            grid.alternatives.append(AlternativeGrid(rows, error))


def _guard_against_cut_off_word(grid: Grid, way: int) -> None:
    """Doubt a word as wide as the unspaced rows, which only a remark or a gap parts from them.

    Raise PuzzleError if it is longer than words usually are, and is not in the grid.
    """
    beyond = _lines_beyond(grid, way, LONGEST_REMARK + 1)
    lines = beyond[1:] if beyond else _lone_line_beyond(grid, way)
    words = [word for line in lines if len(line.tokens) == 1 for word in bare_words(line)]
    if not words or len(words[0].cells) != grid.size[1]:
        return
    line, letters = words[0].line, "".join(words[0].cells)
    cause = f"expected a title or a word, found {excerpt(letters)}, which could be a further row"
    error = grid.page.error(f"{cause}; put it next to the others, or {ADD_A_HEADER}", line)
    is_alike = letters.isupper() == grid.texts[0].isupper()
    if is_alike and not are_words([letters], grid.rows, spellings_present):
        if grid.size[1] > LONGEST_USUAL_WORD:
            raise error
        rows = [letters, *grid.rows] if way < 0 else [*grid.rows, letters]
        grid.alternatives.append(AlternativeGrid(rows, error))


def settled_rows(grid: Grid, words: Sequence[str]) -> Sequence[Row]:
    """Return the grid's rows, or raise PuzzleError, as the list decides on each alternative."""
    spellings = {loose_spelling(word) for word in words} if len(words) <= PUZZLE_SIZE else set()
    for rows, error in grid.alternatives:
        is_larger = len(joined(rows)) > len(joined(grid.rows))
        smaller, larger = (grid.rows, rows) if is_larger else (rows, grid.rows)
        telling = {each for each in spellings if len(each) > 1}
        if error and is_larger:  # the further line may be entries, and so hold its own words
            own = loose_spelling(joined([row for row in rows if row not in grid.rows]))
            telling = {each for each in telling if len(each) > CHANCE_LENGTH and each not in own}
        needed = spellings_present(larger, telling) - spellings_present(smaller, telling)
        if bool(needed) == is_larger:
            if error:
                raise error
            return rows
    return grid.rows
