"""Find rows that are written as words. Only a rectangle that is set off from the list is a grid."""

import re
from collections.abc import Sequence
from itertools import chain

from ...letters import are_cells, cells_of, is_cell
from ..page import WIDE_GAP, Line, Page, visible
from .cells import ADD_A_HEADER, Grid, rectangle, usual_width
from .runs import Run, Stack, are_apart, cut, wide_gaps

MOST_TOKENS = 32  # a longer line is prose
LONGEST_COUNT = 3  # digits; a longer number may be a row
OPEN_COLUMNS = 40  # the latest, among which a word's own is sought
LONGEST_USUAL_WORD = 7  # a list's words are seldom mostly of one length above this


def unspaced_blocks(pages: Sequence[Page]) -> list[Grid]:
    """Return the columns of words that could be grids: the widest first, and of those the even."""
    blocks = []
    for page in pages:
        for stack in _even_columns(page):
            cure = "" if page.name else f"; if this line is not a row, {ADD_A_HEADER}"
            block = rectangle(stack, usual_width(stack), page, cure)
            block.is_unspaced = True
            blocks.append(block)
    return sorted(blocks, key=lambda block: (-block.size[1], block.error is not None))


def bare_words(line: Line) -> list[Run]:
    """Return each word that stands by itself and could be a row."""
    is_phrase = re.search(r"\w \w", line.text) and not re.search(WIDE_GAP, line.text)
    if is_phrase or len(line.tokens) >= MOST_TOKENS:
        return []
    words = []
    for index, token in enumerate(line.tokens):
        text = visible(token.text)
        is_alone = all(each.stands_apart for each in line.tokens[max(1, index) : index + 2])
        if is_alone and _could_be_row(text):
            half = (token.right - token.left) / 2
            words.append(Run(line, cells_of(text), [token.middle], half, tokens=[token]))
    return words


def _could_be_row(text: str) -> bool:
    """Tell whether `text` is two or more cells. `Birch` is no row, and nor is a count."""
    is_capitalised = text.istitle() and text[1:].islower()
    is_count = text.isdigit() and len(text) <= LONGEST_COUNT
    cells = cells_of(text)
    if is_capitalised or is_count or len(cells) < 2 or not text.strip("-'’"):
        return False
    return are_cells(text) or all(map(is_cell, cells))


def _even_columns(page: Page) -> list[Stack]:
    """Return each column of words of which two or more, and over half, are of one length."""
    columns: list[Stack] = []
    for word in chain.from_iterable(map(bare_words, page.lines)):
        recent = reversed(columns[-OPEN_COLUMNS:])
        above = next((column for column in recent if _is_under(word, column[-1])), None)
        if above and _continues(above[-1], word, page):
            above.append(word)
        else:
            columns.append([word])
    blocks = [block for column in columns for block in cut(column, wide_gaps(column))]
    return list(filter(_is_mostly_even, map(_without_list_lines, blocks)))


def _is_under(word: Run, upper: Run) -> bool:
    """Tell whether `word` stands under `upper`. Indentation alone does not part two lines."""
    are_lines = len(word.line.tokens) == len(upper.line.tokens) == 1
    if are_lines and word.line.number and word.line.follows(upper.line):
        return True
    return word.line is not upper.line and word.overlaps(upper)


def _continues(upper: Run, word: Run, page: Page) -> bool:
    """Tell whether `word` goes on from `upper`. A line of several entries sets a grid off."""
    are_set_alike = (len(upper.line.tokens) == 1) == (len(word.line.tokens) == 1)
    are_alike = are_set_alike or len(upper.cells) == len(word.cells)
    return are_alike and not are_apart(upper, word, page)


def _without_list_lines(block: Stack) -> Stack:
    """Drop a line of several words from each end of rows that otherwise stand alone."""
    if len(block) < 3 or any(len(row.line.tokens) > 1 for row in block[1:-1]):
        return block
    return [row for row in block if len(row.line.tokens) == 1]


def _is_mostly_even(block: Stack) -> bool:
    """Tell whether two or more of the words, and over half, are of one length."""
    width = usual_width(block)
    return sum(len(row.cells) == width for row in block) > max(1, len(block) / 2)
