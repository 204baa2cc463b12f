"""Find the runs on each line, and gather them into stacks.

A *run* is single cells, one after another at an even pitch. A *stack* is runs that stand one under
another. Stacks are found by cutting the page along its empty lanes, again and again.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, chain, groupby, pairwise
from math import inf
from statistics import median_low
from typing import NamedTuple, TypeVar

from ...letters import are_cells, is_cell
from ..page import CHARACTER, UNEVEN, Box, Line, Page, Token, visible

Thing = TypeVar("Thing")

BLANKS = "_*·+"  # what a key may print in place of a letter
LONE_CHARACTER = r"(?<![A-Za-z])[^\s,;|](?![A-Za-z])"
LONGEST_LABEL = 4  # digits
FEWEST_CELLS = 3  # in a run that shares its line; fewer may be words, as in "I a"
REACH = 0.7  # of the pitch: cells further apart than twice this belong to different things
LEAST_REACH = 0.47  # ems, so that one space too many is only a slip
OTHER_SIZE = 1.12  # type this many times larger or smaller than a row's is not of its grid
ROW_GAP = 7  # ems: rows are never further apart
WATERMARK = 3  # times the size of the letters that it lies behind, at least


class Run(NamedTuple):
    """Cells of one line, the middle of each, and how far to each side of that its room goes."""

    line: Line
    cells: Sequence[str]
    xs: Sequence[float]
    reach: float
    columns: Sequence[int] = ()  # if each cell is a table's
    tokens: Sequence[Token] = ()  # if it may be less than the whole line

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
        return self.tokens[0].type.size if self.tokens else self.line.type.size

    def overlaps(self, other: "Run") -> bool:
        """Tell whether some of one stands over some of the other."""
        return self.left < other.right and other.left < self.right


Stack = list[Run]  # one for each line, from the top down


def cut(things: Sequence[Thing], starts: Sequence[int]) -> list[list[Thing]]:
    """Return `things` in pieces: a new one begins at each index in `starts`."""
    return [list(things[start:end]) for start, end in pairwise([0, *starts, len(things)])]


def box_of(stack: Stack) -> Box:
    """Return where a stack stands."""
    left, right = min(row.left for row in stack), max(row.right for row in stack)
    return Box(left, right, stack[0].line.y, stack[-1].line.y)


def run_of(line: Line, tokens: Sequence[Token], reach: float) -> Run:
    """Return some tokens of `line` as a run."""
    columns = [token.column for token in tokens]
    if len(set(columns)) < len(columns):
        columns = []
    cells = [visible(token.text) for token in tokens]
    return Run(line, cells, [token.middle for token in tokens], reach, columns, tokens)


def even_row(line: Line) -> Run | None:
    """Return all of `line` as a run, if it has a letter to a column or one gap between each two.

    This spares a large grid the making of a million tokens.
    """
    texts, columns = list(line.cells.values()), list(line.cells)
    if not texts:
        return None
    middle = columns[0] * line.column_width + CHARACTER / 2
    if len(texts) > 1:
        letters, pitch = "".join(texts), line.column_width
        is_even = len(letters) == len(texts) == columns[-1] - columns[0] + 1
    else:
        text, columns = texts[0].strip(" ,;"), []
        gap = text[1:].removesuffix(text[1:].lstrip(" ,;"))
        letters, pitch = text[:: len(gap) + 1], (len(gap) + 1) * CHARACTER
        is_even = bool(gap) and gap.join(letters) == text
        middle += texts[0].index(text) * CHARACTER
    if not (is_even and are_cells(letters) and letters.strip("-'’")):
        return None
    xs = list(accumulate([pitch] * (len(letters) - 1), initial=middle))
    return Run(line, letters, xs, max(REACH * pitch, LEAST_REACH * line.type.size), columns)


def runs_in(line: Line, page: Page) -> list[Run]:
    """Return the runs on `line`. A row with a slip in it, or with labels, still is one."""
    if line.text.isalnum():
        return []
    if row := even_row(line):
        return [row]
    if line.text.isascii() and not page.letters and len(re.findall(LONE_CHARACTER, line.text)) < 2:
        return []  # as most prose is, and so is spared the making of tokens
    runs = []
    for tokens in _short_stretches(line.tokens, page):
        if _is_row([token.text for token in tokens], len(tokens) == len(line.tokens), page):
            steps = [after.middle - token.middle for token, after in pairwise(tokens)]
            reach = max(REACH * median_low(steps), LEAST_REACH * tokens[0].type.size)
            starts = [index for index, step in enumerate(steps, 1) if step > 2 * reach]
            runs += [run_of(line, piece, reach) for piece in cut(tokens, starts)]
    return runs


def _short_stretches(tokens: Sequence[Token], page: Page) -> list[list[Token]]:
    """Return each stretch of tokens that could be cells, but not the short words of a phrase."""
    short: set[Token] = set()
    for phrase in cut(tokens, [index for index, token in enumerate(tokens) if token.stands_apart]):
        own = [token for token in phrase if _is_short(token.text, page)]
        if len(own) == len(phrase) or len(own) >= FEWEST_CELLS:
            short.update(own)
    short -= {token for index, token in enumerate(tokens) if _is_small_number(tokens, index)}
    stretches = groupby(tokens, lambda token: token in short)
    return [list(stretch) for is_short, stretch in stretches if is_short]


def _is_short(text: str, page: Page) -> bool:
    """Tell whether `text` is a cell, or could be a label or a slip among cells."""
    return _is_single(text, page) or (len(text) == 2 and text.isalnum())


def _is_single(text: str, page: Page) -> bool:
    """Tell whether `text` is one cell, a key's blank, or a row's or column's number."""
    is_label = text.isdecimal() and len(text) <= LONGEST_LABEL
    return is_label or text in BLANKS or is_cell(visible(text), page.letters)


def _is_small_number(tokens: Sequence[Token], index: int) -> bool:
    """Tell whether a token is a number in smaller type than a cell beside it, as a label is."""
    token, beside = tokens[index], tokens[max(0, index - 1) : index + 2]
    sizes = (each.type.size for each in beside if len(each.text) <= LONGEST_LABEL)
    return token.text.isdecimal() and any(size > OTHER_SIZE * token.type.size for size in sizes)


def _is_row(texts: list[str], is_whole_line: bool, page: Page) -> bool:
    """Tell whether these short texts are mostly cells, and are enough to be no accident."""
    singles = sum(_is_single(text, page) for text in texts)
    if 2 * singles < len(texts) or all(text in f"{BLANKS}-'’" for text in texts):
        return False
    if is_whole_line:
        return singles > 1
    return sum(len(text) == 1 or is_cell(text, page.letters) for text in texts) >= FEWEST_CELLS


def stacks_of(runs: list[Run], page: Page) -> list[Stack]:
    """Return the stacks of a page's runs, in reading order.

    Pre: the runs are in reading order.
    """
    stacks = []
    waiting = [runs] if runs else []
    while waiting:
        group = waiting.pop()
        lines = [list(own) for _, own in groupby(group, lambda run: run.line)]
        rows = list(map(_joined, lines))
        lanes = _lanes(group)
        if len(lanes) > 1:
            waiting += lanes
        elif starts := _breaks(rows, page):
            waiting += [list(chain(*band)) for band in cut(lines, starts)]
        else:
            stacks.append(rows)
    return sorted(stacks, key=lambda stack: (stack[0].line.y, stack[0].xs[0]))


def _joined(runs: list[Run]) -> Run:
    """Return the runs of one line as one."""
    if len(runs) == 1:
        return runs[0]
    return run_of(runs[0].line, [token for run in runs for token in run.tokens], runs[0].reach)


def _lanes(runs: list[Run]) -> list[list[Run]]:
    """Part the runs at each gutter, which is a lane from top to bottom that none reaches into."""
    lanes: list[list[Run]] = []
    edge = -inf
    for run in sorted(runs, key=lambda run: run.left):
        if run.left > edge:
            lanes.append([])
        lanes[-1].append(run)
        edge = max(edge, run.right)
    return [sorted(lane, key=lambda run: (run.line.y, run.left)) for lane in lanes]


def _breaks(rows: Stack, page: Page) -> list[int]:
    """Return the index of each row that is apart from the one above; else, of each after a gap."""
    pairs = enumerate(pairwise(rows), 1)
    return [index for index, pair in pairs if are_apart(*pair, page)] or wide_gaps(rows)


def wide_gaps(rows: Stack) -> list[int]:
    """Return the index of each row whose gap above is much wider than a gap next to that one."""
    gaps = [lower.line.y - upper.line.y for upper, lower in pairwise(rows)]
    return [i + 1 for i, gap in enumerate(gaps) if gap > UNEVEN * min(gaps[max(0, i - 1) : i + 2])]


def are_apart(upper: Run, lower: Run, page: Page) -> bool:
    """Tell whether two rows differ in size, are far apart, or have other text between them."""
    small, large = sorted([upper.size, lower.size])
    if large > OTHER_SIZE * small or lower.line.y - upper.line.y > ROW_GAP * large:
        return True
    left, right = max(upper.left, lower.left), min(upper.right, lower.right)
    between = page.lines[page.index_at(upper.line.y) + 1 : page.index_at(lower.line.y)]
    return any(
        token.left < right and left < token.right and token.type.size < WATERMARK * large
        for line in between
        for token in line.tokens
    )
