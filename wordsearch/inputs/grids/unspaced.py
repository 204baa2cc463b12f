"""Find rows that are written as words. Only a rectangle that is set off from the list is a grid."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from ...letters import are_cells, cells_of, is_cell
from ...model import PuzzleError
from ..lists.evidence import Lookup, are_words
from ..page import WIDE_GAP, Line, Page, visible
from .grids import ADD_A_HEADER, Candidate, Found, Grid, KeyGrid, rectangle, usual_width
from .keys import is_key
from .runs import Run
from .stacks import Stack, has_text_between, row_of, wide_gaps

MOST_TOKENS = 32  # a longer line is prose
LONGEST_USUAL_WORD = 7  # a list's words are seldom mostly of one length above this


def unspaced_candidates(pages: Sequence[Page]) -> list[Candidate]:
    """Return the columns of words that could be grids: the widest first, and of those the even."""
    blocks = [_candidate(stack, page) for page in pages for stack in _even_columns(page)]
    blocks.sort(key=lambda each: (-usual_width(each.stack), isinstance(each.outcome, PuzzleError)))
    return blocks


def unspaced_grids(widest: Grid, others: list[Candidate], lookup: Lookup) -> Found:
    """Return `widest`, and the others that are grids like it and not lists, or are their keys."""
    found = Found([widest], [], set(), are_unspaced=True)
    height, width = widest.size
    for each in others:
        is_as_wide = usual_width(each.stack) == width
        puzzles = (grid for grid in found.grids if grid.size[1] == usual_width(each.stack))
        is_list = (are_words(each.texts, grid.rows, lookup) for grid in found.grids)
        if puzzle := next((grid for grid in puzzles if is_key(each, grid)), None):
            found.keys.append(KeyGrid(each.page, each.stack, puzzle))
        elif (is_as_wide or each.letters > height * width / 3) and not any(is_list):
            if isinstance(each.outcome, Grid):
                found.grids.append(each.outcome)
            elif is_as_wide and width > LONGEST_USUAL_WORD:
                raise each.outcome
    return found


def _candidate(stack: Stack, page: Page) -> Candidate:
    """Return a column of words as a grid, or with the reason why it is none."""
    cure = "" if page.name else f"; if this line is not a row, {ADD_A_HEADER}"
    try:
        rows = rectangle(stack, usual_width(stack), page, cure)
    except PuzzleError as error:
        return Candidate(page, stack, error)
    return Candidate(page, stack, Grid(rows, page, stack))


def _even_columns(page: Page) -> list[Stack]:
    """Return each column of words that are mostly of one length."""
    columns: list[Stack] = []
    recent: list[Stack] = []
    for run in chain.from_iterable(map(_bare_words, page.lines)):
        above = next((each for each in reversed(recent) if _overlap(each[-1].runs[0], run)), None)
        if above and _continues(above, run, page):
            above.append(row_of([run]))
        else:
            columns.append([row_of([run])])
            recent = [each for each in recent[-40:] if each is not above] + columns[-1:]
    blocks = (
        _without_list_lines(block) for column in columns for block in _cut_at_wide_gaps(column)
    )
    return [block for block in blocks if _is_mostly_even(block)]


def _bare_words(line: Line) -> Iterator[Run]:
    """Yield each word that stands by itself and could be a row. `Birch` could not, nor a count."""
    is_one_field = not re.search(WIDE_GAP, line.text)
    tokens = () if is_one_field and re.search(r"\w \w", line.text) else line.tokens
    for index, token in enumerate(tokens if len(tokens) < MOST_TOKENS else ()):
        text = visible(token.text)
        alone = all(each.stands_apart for each in tokens[max(1, index) : index + 2])
        capitalised = text.istitle() and text[1:].islower()
        is_letters = are_cells(text) or all(map(is_cell, cells_of(text) or [""]))
        if alone and is_letters and not capitalised and not (text.isdigit() and len(text) < 4):
            cells, half = cells_of(text), (token.right - token.left) / 2
            if len(cells) > 1 and text.strip("-'’"):
                yield Run(line, cells, [token.left + half], half, range(index, index + 1))


def _overlap(upper: Run, lower: Run) -> bool:
    """Tell whether one word stands over the other. Indentation alone does not part them."""
    only_words = len(upper.line.tokens) == len(lower.line.tokens) == 1
    adjacent = only_words and lower.line.number is not None and lower.line.y == upper.line.y + 1
    return upper.line is not lower.line and (
        adjacent or (upper.left < lower.right and lower.left < upper.right)
    )


def _continues(column: Stack, run: Run, page: Page) -> bool:
    """Tell whether `run` goes on with `column`. A line of several entries sets a grid off."""
    last = column[-1]
    alike = (len(last.line.tokens) == 1) == (len(run.line.tokens) == 1)
    if not (alike or len(last.cells) == len(run.cells)):
        return False
    upper, lower = (
        each.line.tokens[each.tokens[0]].type for each in (last.runs[0], run) if each.tokens
    )
    return abs(upper.size - lower.size) < 0.1 * upper.size and not has_text_between(
        last, row_of([run]), page
    )


def _cut_at_wide_gaps(column: Stack) -> list[Stack]:
    """Part a column wherever a gap sets some of its words off."""
    cuts = wide_gaps([row.line.y for row in column])
    return [column[start:end] for start, end in pairwise([0, *cuts, len(column)])]


def _without_list_lines(block: Stack) -> Stack:
    """Drop a line of several words from each end of rows that otherwise stand alone."""
    shares_line = [len(row.line.tokens) > 1 for row in block]
    if len(block) < 3 or any(shares_line[1:-1]):
        return block
    return block[shares_line[0] : len(block) - shares_line[-1]]


def _is_mostly_even(block: Stack) -> bool:
    """Tell whether two or more of the words, and over half, are of one length."""
    width = usual_width(block)
    return max(1, len(block) / 2) < sum(len(row.cells) == width for row in block)
