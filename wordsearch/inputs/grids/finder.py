"""Decide which stacks are puzzles, which are their keys, and which are broken grids."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from ...errors import PuzzleError, excerpt
from ...letters import capitals, is_cell
from ...model import HOLE, joined
from ...reader import setting_in, size_in
from ..lists.items import are_words
from ..lists.names import FURNITURE
from ..page import Page
from .cells import Grid, is_label_sequence, known_grid, spaced_grid, unspaced_blocks
from .edges import (
    guard_edges,
    is_further_grid,
    reject_broken_grid,
    reject_grid_on_one_line,
    reject_rows_with_gaps,
)
from .headers import headed_grids, reject_header_slip
from .runs import FEWEST_CELLS, Stack, are_apart, clusters, cut, runs_in, stacks_of

OPEN_STACKS = 8  # the latest, among which the upper part of a grid is sought
WHOLE_GRID = 0.75  # of its width: a stack as high as this needs no further rows
MOST_HOLES = 0.8  # of a grid's cells; with more, it is dotted lines to write on
KEY_PIECES = 0.8  # of a stack's pieces are found in the grids, if it is keys run together
GARBLED = "$%&()/:<=[\\]"  # what letters become when a font does not say what it draws
MOST_GARBLED = 1 / 25  # of the lone characters in a sound font
SMALLEST_GRID = 12  # cells


def find_grids(pages: Sequence[Page]) -> tuple[list[Grid], list[Grid]]:
    """Return the puzzles' grids in reading order, and their keys.

    Raise PuzzleError if there is no grid, or if one is broken.
    """
    spaced = [grid for page in pages for grid in _candidates(page)]
    spaced = [each for each in spaced if not _is_number_list(each, spaced)]
    sound = [grid for grid in spaced if _is_sound(grid)]
    if sound:
        blocks, grids = [], _spaced_puzzles(sound, spaced)
    else:
        blocks = _without_lists(unspaced_blocks(pages))
        grids = _unspaced_puzzles(blocks, spaced, pages)
    for grid in grids:
        if not (grid.header or grid.page.grids):
            reject_header_slip(grid)
            guard_edges(grid)
    return grids, [grid for grid in spaced + blocks if grid.puzzle is not grid]


def has_spaced_rows(pages: Sequence[Page]) -> bool:
    """Tell whether the text has what could be a grid's rows, and not garbled into symbols."""
    cells = []
    for line in chain.from_iterable(page.lines for page in pages):
        lone = [token.text for token in line.tokens if len(token.text) == 1 or is_cell(token.text)]
        if len(lone) > FEWEST_CELLS:
            cells += lone
    symbols = sum(cell in GARBLED for cell in cells)
    return sum(map(is_cell, cells)) >= SMALLEST_GRID and symbols < MOST_GARBLED * len(cells)


def _candidates(page: Page) -> list[Grid]:
    """Return what could be grids on a page, but for unspaced rows with no header."""
    if page.grids:
        return _in_reading_order([known_grid(known, page) for known in page.grids])
    headed, unmatched = headed_grids(page)
    taken = {*unmatched, *(grid.header for grid in headed)}
    taken |= {row.line for grid in headed for row in grid.stack}
    taken |= {line for line in page.lines if re.fullmatch(FURNITURE, line.text)}  # as `- 3 -`
    lines = [line for line in page.lines if not (line in taken or setting_in(line.text))]
    runs = [run for line in lines for run in runs_in(line, page)]
    spaced = [spaced_grid(stack, page) for stack in _rejoined(stacks_of(runs, page), page)]
    candidates = _in_reading_order(spaced + headed)
    for header, error in unmatched.items():  # the next grid may have its size inside labels
        below = (grid for grid in candidates if grid.box.top > header.y and min(grid.size) > 1)
        grid = next(below, None)
        if grid is None or grid.error or grid.header or grid.size != size_in(header.text):
            raise error
        grid.header, grid.alternatives = header, []
    return candidates


def _in_reading_order(grids: list[Grid]) -> list[Grid]:
    """Sort from the top down; but from the left, those that begin level with another's top half."""
    bands = clusters(grids, lambda grid: (grid.box.top, grid.stack[len(grid.stack) // 2].line.y))
    return [grid for band in bands for grid in sorted(band, key=lambda grid: grid.stack[0].left)]


def _rejoined(stacks: list[Stack], page: Page) -> list[Stack]:
    """Join the stacks that are only the parts of one grid with a blank row inside."""
    whole: list[Stack] = []
    for stack in stacks:
        recent = reversed(whole[-OPEN_STACKS:])
        above = next((upper for upper in recent if _is_same_grid(upper, stack, page)), None)
        if above:
            above += stack
        else:
            whole.append(stack)
    return whole


def _is_same_grid(upper: Stack, lower: Stack, page: Page) -> bool:
    """Tell whether `lower` goes on with `upper`: just as wide, right under it, and not its key."""
    last, first = upper[-1], lower[0]
    are_whole = min(len(upper), len(lower)) >= max(WHOLE_GRID * len(last.cells), FEWEST_CELLS)
    if are_whole or len(last.cells) != len(first.cells):
        return False
    if not first.overlaps(last) or are_apart(last, first, page):
        return False
    return not (len(lower) == len(upper) > 1 and _repeats(lower, upper))


def _is_number_list(candidate: Grid, others: list[Grid]) -> bool:
    """Tell whether a stack is only different numbers, which a grid in larger type has."""
    if candidate.header or not "".join(candidate.texts).isdecimal():
        return False
    numbers = [cell for row in candidate.stack for cell in row.cells]
    if len(set(numbers)) < len(numbers):
        return False
    size = candidate.stack[0].size
    grids = [grid for grid in others if _is_sound(grid) and grid.stack[0].size > size]
    return any(are_words(numbers, grid.rows) for grid in grids)


def _is_sound(grid: Grid) -> bool:
    """Tell whether this is a grid: one under a header, or else of two or more rows and columns."""
    if grid.header or grid.error:
        return not grid.error
    cells = joined(grid.rows)
    return min(grid.size) > 1 and cells.count(HOLE) < MOST_HOLES * len(cells)


def _spaced_puzzles(sound: list[Grid], candidates: list[Grid]) -> list[Grid]:
    """Return the sound grids that are no keys. Raise PuzzleError for what is left of another."""
    puzzles: list[Grid] = []
    others = [grid for grid in candidates if grid not in sound]
    for grid in sorted(sound, key=_filled_cells, reverse=True) + others:
        if _take_as_key(grid, puzzles):
            continue
        if grid in sound:
            puzzles.append(grid)
        elif _is_keys_run_together(grid.stack, puzzles):
            grid.puzzle = puzzles[0]
        else:
            reject_broken_grid(grid, puzzles)
    return [grid for grid in sound if grid in puzzles]


def _without_lists(blocks: list[Grid]) -> list[Grid]:
    """Leave out each block that is only words from the next or the last, and just as wide."""
    lists = set()
    for block, grid in chain(pairwise(blocks), pairwise(reversed(blocks))):
        if block.error or grid.error or block.size[1] != grid.size[1]:
            continue
        is_within = "".join(block.texts).isalpha() and are_words(block.texts, grid.rows)
        if is_within and not are_words(grid.texts, block.rows):
            lists.add(block)
    return [block for block in blocks if block not in lists]


def _filled_cells(grid: Grid) -> int:
    """Count the letters and digits of a grid's own rows, without its labels."""
    return len(re.sub(r"[\W_]+", "", "".join(joined(grid.rows))))


def _unspaced_puzzles(blocks: list[Grid], spaced: list[Grid], pages: Sequence[Page]) -> list[Grid]:
    """Return the grids of unspaced rows, or raise the error of what came nearest to a grid."""
    best = blocks[0] if blocks else None
    broken = [grid for grid in spaced if grid.error and len(grid.stack) > 1]
    largest = max(broken, key=lambda grid: grid.letters, default=None)
    if largest and (best is None or best.letters <= 2 * largest.letters):
        best = largest
    else:
        reject_grid_on_one_line(pages, best)
        for page in [best.page] if best else pages:
            reject_rows_with_gaps(page, best)
    if best is None:
        raise _no_grid(pages)
    if best.error:
        reject_header_slip(best)
        raise best.error
    puzzles = [best]
    for block in blocks[1:]:
        as_wide = [grid for grid in puzzles if grid.size[1] == block.size[1]]
        if not _take_as_key(block, as_wide) and is_further_grid(block, puzzles):
            puzzles.append(block)
    return sorted(puzzles, key=lambda grid: grid.start)


def _no_grid(pages: Sequence[Page]) -> PuzzleError:
    """Return the error for a file in which nothing looks like a grid."""
    first = next((line for page in pages for line in page.lines), None)
    if any(page.name for page in pages) or (first and first.number is None):  # a document
        return PuzzleError("expected a grid of letters, found none in its text")
    if first is None:
        return PuzzleError("expected a header 'H W', a grid and words, found empty input", 1)
    cause = f"expected a grid of two or more rows, found only text such as {excerpt(first.text)}"
    cure = "a grid of one row or column needs a header 'H W', and a word list is for `make`"
    return PuzzleError(f"{cause}; {cure}", first.number)


def _take_as_key(candidate: Grid, puzzles: list[Grid]) -> bool:
    """Make `candidate` a key to the first puzzle that it repeats. Tell whether there is one."""
    candidate.puzzle = next((grid for grid in puzzles if _is_key(candidate, grid)), candidate)
    return candidate.puzzle is not candidate


def _is_key(candidate: Grid, puzzle: Grid) -> bool:
    """Tell whether `candidate` repeats `puzzle`, whole or with cells blanked."""
    if not (candidate.error or candidate.blanks) and candidate.size == puzzle.size:
        pairs = zip(chain(*candidate.rows), chain(*puzzle.rows), strict=True)
        return all(capitals(cell) == capitals(own) or not cell[0].isalnum() for cell, own in pairs)
    if candidate.header or not any(map(str.isalpha, "".join(candidate.texts))):
        return False
    first, last = candidate.stack[0].line, puzzle.stack[-1].line
    if len(candidate.stack) == 1 and candidate.page is puzzle.page and first.follows(last):
        return False  # one more row, whose letters happen to be among an earlier one's
    return _repeats(candidate.stack, puzzle.stack)


def _repeats(stack: Stack, original: Stack) -> bool:
    """Tell whether each row's letters come, in order, from a later and later row of `original`."""
    has_letters = any(cell.isalpha() for cell in original[len(original) // 2].cells)
    others = r"[\W_\d]" if has_letters else r"[\W_]"
    later_rows = (re.sub(others, "", capitals(row.text)) for row in original)
    for row in stack:
        part = re.sub(others, "", capitals(row.text))
        is_passed_over = not part or is_label_sequence(row.cells)
        if not (is_passed_over or any(_is_within(part, whole) for whole in later_rows)):
            return False
    return True


def _is_within(part: str, whole: str) -> bool:
    """Tell whether `part` is `whole`, perhaps with some letters left out."""
    rest = iter(whole)
    return all(letter in rest for letter in part)


def _is_keys_run_together(stack: Stack, puzzles: list[Grid]) -> bool:
    """Tell whether a stack is the scattered letters of keys that stand close together."""
    pieces = []
    for row in stack:
        starts = [i for i in range(1, len(row.xs)) if row.xs[i] - row.xs[i - 1] > 2 * row.reach]
        pieces += [capitals("".join(piece)) for piece in cut(row.cells, starts)]
    if len(pieces) <= max(FEWEST_CELLS, len(stack)):
        return False
    rows = capitals("\n".join("".join(row) for grid in puzzles for row in grid.rows))
    return sum(piece in rows for piece in pieces) >= KEY_PIECES * len(pieces)
