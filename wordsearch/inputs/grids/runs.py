"""Find the runs on a line: single cells, one after another at an even pitch."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low
from typing import NamedTuple

from ...letters import are_cells, is_cell
from ..page import COLUMN, Line, Page, Token, columns_in, visible

BLANKS = "_*·+"  # what a key may print in place of a letter
GARBLED = "$%&()/:<=[\\]"  # what letters become when a font does not say what it draws
LONE_CHARACTER = r"(?<![A-Za-z])[^\s,;|](?![A-Za-z])"
REACH = 0.7  # of the pitch: cells further apart than twice this belong to different things
LEAST_REACH = 1.9  # in typed text, where one space too many is only a slip


class Run(NamedTuple):
    """Cells of one line, with the middle of each. `tokens` is None for the whole line."""

    line: Line
    cells: Sequence[str]
    xs: Sequence[float]
    reach: float
    tokens: range | None = None

    @property
    def left(self) -> float:
        """Return where the room of its first cell begins."""
        return self.xs[0] - self.reach

    @property
    def right(self) -> float:
        """Return where the room of its last cell ends."""
        return self.xs[-1] + self.reach

    @property
    def size(self) -> float:
        """Return the size of its type."""
        return (self.line if self.tokens is None else self.line.tokens[self.tokens[0]]).type.size


def plain_row(line: Line) -> Run | None:
    """Return a typed line as one run, if it is only cells with the same gap between each two.

    This spares a large grid the making of a million tokens.
    """
    text = line.text.rstrip(" \t,;")
    found = re.match(r"([ \t,;]*)[^ \t,;]( +|\t|[,;] ?)", text)
    if not found:
        return None
    margin, gap = found.groups()
    cells = text[len(margin) :: len(gap) + 1]
    if not are_cells(cells) or gap.join(cells) != text[len(margin) :] or not cells.strip("-'’"):
        return None
    if columns_in(gap, gap == "\t"):
        first, pitch = columns_in(margin, gap == "\t") * COLUMN, COLUMN
    else:
        first, pitch = len(margin.expandtabs(4)), len(gap) + 1
    return Run(line, cells, range(first, first + pitch * len(cells), pitch), _reach(pitch))


def has_spaced_rows(pages: Sequence[Page]) -> bool:
    """Tell whether the text has what could be a grid's rows, and not garbled into symbols."""
    lines = (line for page in pages for line in page.lines)
    lone = ([t.text for t in line.tokens if t.text[1:] == "" or is_cell(t.text)] for line in lines)
    cells = [cell for row in lone if len(row) > 3 for cell in row]
    symbols = sum(cell in GARBLED for cell in cells)
    return sum(map(is_cell, cells)) >= 12 and symbols < len(cells) / 25


def runs_in(line: Line, page: Page) -> list[Run]:
    """Return the runs on `line`. A row with a slip in it, or with labels, still is one."""
    if line.text.isalnum():
        return []
    if not page.drawn and (row := plain_row(line)):
        return [row]
    if line.text.isascii() and not page.letters and len(re.findall(LONE_CHARACTER, line.text)) < 2:
        return []  # as most prose is, and so is spared the making of tokens
    tokens = line.tokens
    groups = (range(a, b) for a, b in _short_stretches(tokens, page))
    rows = [
        group for group in groups if _is_row([tokens[i].text for i in group], len(tokens), page)
    ]
    return [run for group in rows for run in _cut_at_gaps(line, group)]


def run_of(line: Line, tokens: range, reach: float) -> Run:
    """Return these tokens of `line` as a run."""
    chosen = line.tokens[tokens.start : tokens.stop]
    cells = [visible(token.text) for token in chosen]
    return Run(line, cells, [_middle(token) for token in chosen], reach, tokens)


def _is_short(text: str, page: Page) -> bool:
    """Tell whether `text` is a cell, or could be a label or a slip among cells."""
    return _is_single(text, page) or (len(text) == 2 and text.isalnum())


def _is_single(text: str, page: Page) -> bool:
    """Tell whether `text` is one cell, a key's blank, or a row's or column's number."""
    return (
        is_cell(visible(text), page.letters)
        or text in BLANKS
        or (text.isdecimal() and len(text) < 5)
    )


def _is_small_number(tokens: Sequence[Token], index: int) -> bool:
    """Tell whether a token is a number in smaller type than one beside it, as a row's label is."""
    token, beside = tokens[index], tokens[max(0, index - 1) : index + 2]
    return token.text.isdecimal() and any(
        len(each.text) < 5 and each.type.size > 1.12 * token.type.size for each in beside
    )


def _short_stretches(tokens: Sequence[Token], page: Page) -> Iterator[tuple[int, int]]:
    """Yield the bounds of each stretch of short tokens, without those that begin a phrase."""
    short = [_is_short(token.text, page) for token in tokens]
    starts = [index for index, token in enumerate(tokens) if token.stands_apart or not index]
    for start, end in pairwise([*starts, len(tokens)]):
        if not all(short[start:end]) and sum(short[start:end]) < 3:
            short[start:end] = [False] * (end - start)
    if page.drawn:
        short = [each and not _is_small_number(tokens, i) for i, each in enumerate(short)]
    groups = (list(group) for kept, group in groupby(range(len(tokens)), short.__getitem__) if kept)
    yield from ((group[0], group[-1] + 1) for group in groups)


def _is_row(texts: list[str], on_the_line: int, page: Page) -> bool:
    """Tell whether these short tokens are mostly cells, and are enough to be no accident."""
    singles = sum(_is_single(text, page) for text in texts)
    is_whole_line = len(texts) == on_the_line
    enough = (
        singles > 1
        if is_whole_line
        else sum(len(text) == 1 or is_cell(text, page.letters) for text in texts) > 2
    )
    return (
        enough and 2 * singles >= len(texts) and any(text not in f"{BLANKS}-'’" for text in texts)
    )


def _cut_at_gaps(line: Line, group: range) -> Iterator[Run]:
    """Yield the tokens as runs, cut wherever a gap is much wider than their usual one."""
    steps = [_middle(b) - _middle(a) for a, b in pairwise(line.tokens[group.start : group.stop])]
    reach = _reach(median_low(steps))
    cuts = [index for index, step in enumerate(steps, group.start + 1) if step > 2 * reach]
    for start, end in pairwise([group.start, *cuts, group.stop]):
        yield run_of(line, range(start, end), reach)


def _middle(token: Token) -> float:
    """Return where the middle of a token is."""
    return (token.left + token.right) / 2


def _reach(pitch: float) -> float:
    """Return how far to each side of its middle a cell's room goes."""
    return max(REACH * pitch, LEAST_REACH)
