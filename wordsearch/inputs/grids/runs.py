"""Find the runs on each line, and gather them into stacks.

A *run* is single cells, one after another at an even pitch. A *stack* is runs that stand one under
another. Stacks are found by cutting the page along its empty lanes, again and again.
An unspaced row is a run too, of one word's letters.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise, takewhile
from math import inf
from statistics import median_low
from typing import TypeVar

from ...letters import are_cells, cells_of, is_cell
from ..page import CHARACTER, UNEVEN, Line, Page, Token, visible

Thing = TypeVar("Thing")

BLANKS = "_*·+"  # what a key may print in place of a letter
TWO_CELLS = r"[^\W_]{2}"  # with no space between, which is a slip
POSITION = r"\(\d+,\d+\)"  # of a word on a key: its row and column
LONGEST_LABEL = 4  # digits
FEWEST_CELLS = 3  # in a run that shares its line; fewer may be words, as in "I a"
LIST_COLUMNS = 4  # the most words of one letter that stand side by side in a list
REACH = 0.7  # of the pitch: cells further apart than twice this belong to different things
LEAST_REACH = 0.47  # ems, so that one space too many is only a slip
OTHER_SIZE = 1.12  # type this many times larger or smaller than a row's is not of its grid
ROW_GAP = 7  # ems: rows are never further apart
LONGEST_COUNT = 3  # digits; a longer number may be a row
OPEN_COLUMNS = 40  # the latest, among which a word's own is sought
WATERMARK = 3  # times the size of the letters that it lies behind, at least


class Run:
    """Cells of one line, with the middle of each in `xs`. Its room goes `reach` to each side."""

    def __init__(self, line: Line, cells: Sequence[str], xs: Sequence[float], reach: float) -> None:
        """Make a run that is all of its line."""
        self.line = line
        self.cells = cells
        self.xs = xs
        self.reach = reach
        self.left, self.right = xs[0] - reach, xs[-1] + reach
        self.text = "".join(cells)
        self.size = line.type.size
        self.tokens: Sequence[Token] = ()  # if it may be less than the whole line

    def overlaps(self, other: "Run") -> bool:
        """Tell whether some of one stands over some of the other."""
        return self.left < other.right and other.left < self.right


Stack = list[Run]  # one for each line, from the top down


def cut(things: Sequence[Thing], starts: Sequence[int]) -> list[list[Thing]]:
    """Return `things` in pieces: a new one begins at each index in `starts`."""
    return [list(things[start:end]) for start, end in pairwise([0, *starts, len(things)])]


def clusters(
    things: list[Thing], span: Callable[[Thing], tuple[float, float]]
) -> list[list[Thing]]:
    """Return `things` in groups, in the order of their spans, parted wherever none reaches."""
    groups: list[list[Thing]] = []
    edge = -inf
    for thing in sorted(things, key=span):
        start, end = span(thing)
        if start > edge:
            groups.append([])
        groups[-1].append(thing)
        edge = max(edge, end)
    return groups


def run_of(line: Line, tokens: Sequence[Token], reach: float) -> Run:
    """Return some tokens of `line` as a run."""
    run = Run(line, [visible(t.text) for t in tokens], [t.middle for t in tokens], reach)
    run.tokens, run.size = tokens, tokens[0].type.size
    return run


def usual_width(stack: Stack) -> int:
    """Return the number of cells that most rows have; of two such numbers, the greater."""
    widths = Counter(len(row.cells) for row in stack)
    return max(widths, key=lambda width: (widths[width], width))


def even_row(line: Line) -> Run | None:
    """Return all of `line` as a run, if it has a letter to a column or one gap between each two.

    This spares a large grid the making of a million tokens.
    """
    if not line.cells:
        return None
    first, last = next(iter(line.cells)), next(reversed(line.cells))
    text = "".join(line.cells.values())
    middle = first * line.column_width + CHARACTER / 2
    if first < last:  # a table's row
        letters, pitch = text, line.column_width
        is_even = len(letters) == len(line.cells) == last - first + 1
    else:
        row = text.strip(" ,;")
        middle += text.index(row) * CHARACTER
        gap = row[1:].removesuffix(row[1:].lstrip(" ,;"))  # after the first letter
        step = len(gap) + 1
        letters, pitch = row[::step], step * CHARACTER
        is_even = bool(gap) and gap.join(letters) == row
    if not (is_even and are_cells(letters) and letters.strip("-'’")):
        return None
    reach = max(REACH * pitch, LEAST_REACH * line.type.size)
    return Run(line, letters, evenly(middle, pitch, len(letters)), reach)


@lru_cache(maxsize=1)  # the rows of a grid all ask for the same
def evenly(first: float, pitch: float, count: int) -> tuple[float, ...]:
    """Return `count` positions, each `pitch` beyond the one before."""
    return tuple(first + pitch * index for index in range(count))


def runs_in(line: Line, page: Page) -> list[Run]:
    """Return the runs on `line`. A row with a slip in it, or with labels, still is one."""
    if line.text.isalnum():  # as each line of a long list is
        return []
    if row := even_row(line):
        return [row]
    runs = []
    for tokens in _short_stretches(line, page):
        is_short = not line.cells and len(tokens) <= LIST_COLUMNS
        are_letters = is_short and all(len(token.text) == 1 for token in tokens)
        if are_letters and _are_among_words(tokens, line, page):
            continue  # they are words of one letter, in the columns of a printed list
        if _is_row([token.text for token in tokens], len(tokens) == len(line.tokens), page):
            steps = [after.middle - token.middle for token, after in pairwise(tokens)]
            reach = max(REACH * median_low(steps), LEAST_REACH * tokens[0].type.size)
            starts = [index for index, step in enumerate(steps, 1) if step > 2 * reach]
            runs += [run_of(line, piece, reach) for piece in cut(tokens, starts)]
    return runs


def _short_stretches(line: Line, page: Page) -> list[list[Token]]:
    """Return each stretch of tokens that could be cells, but not the short words of a phrase."""
    tokens = line.tokens
    short: set[Token] = set()
    for phrase in cut(tokens, [index for index, token in enumerate(tokens) if token.stands_apart]):
        own = [t for t in phrase if _is_single(t.text, page) or re.fullmatch(TWO_CELLS, t.text)]
        if len(own) == len(phrase) or len(own) >= FEWEST_CELLS:
            short.update(own)
    short -= {token for index, token in enumerate(tokens) if _is_small_number(tokens, index)}
    short -= {token for index, token in enumerate(tokens) if _is_listed(line, index, page)}
    stretches = groupby(tokens, lambda token: token in short)
    return [list(stretch) for is_short, stretch in stretches if is_short]


def _is_single(text: str, page: Page) -> bool:
    """Tell whether `text` is one cell, a key's blank, or a row's or column's number."""
    is_label = text.isdecimal() and len(text) <= LONGEST_LABEL
    return is_label or text in BLANKS or is_cell(visible(text), page.letters)


def _is_small_number(tokens: Sequence[Token], index: int) -> bool:
    """Tell whether a token is a number in smaller type than a cell beside it, as a label is."""
    token, beside = tokens[index], tokens[max(0, index - 1) : index + 2]
    sizes = (each.type.size for each in beside if len(each.text) <= LONGEST_LABEL)
    return token.text.isdecimal() and any(size > OTHER_SIZE * token.type.size for size in sizes)


def _is_listed(line: Line, index: int, page: Page) -> bool:
    """Tell whether a letter beside a printed row is a word: one on a key, or in a list's column."""
    if line.cells or index < 2:
        return False
    first, second, token, *rest = line.tokens[index - 2 : index + 2]
    if rest and re.fullmatch(POSITION, rest[0].text):
        return True
    is_in_step = token.middle - second.middle < OTHER_SIZE * (second.middle - first.middle)
    goes_on = bool(rest) and is_cell(rest[0].text)
    if is_in_step and (goes_on or token.type.size == second.type.size):
        return False
    return _are_among_words([token], line, page)


def _are_among_words(tokens: Sequence[Token], line: Line, page: Page) -> bool:
    """Tell whether a near line has text in line with each token, in its type, and some is words."""
    places = {(token.left, token.type) for token in tokens}
    for near in *islice(page.beyond(line, -1), 3), *islice(page.beyond(line, 1), 3):
        texts = [each.text for each in near.tokens if (each.left, each.type) in places]
        if len(texts) == len(places) and any(len(t) > 1 and not is_cell(t) for t in texts):
            return True
    return False


def _is_row(texts: list[str], is_whole_line: bool, page: Page) -> bool:
    """Tell whether these short texts are mostly cells, and are enough to be no accident."""
    singles = sum(_is_single(text, page) for text in texts)
    if 2 * singles < len(texts) or all(text in f"{BLANKS}-'’" for text in texts):
        return False
    if is_whole_line:
        return singles > 1
    return sum(len(text) == 1 or is_cell(text, page.letters) for text in texts) >= FEWEST_CELLS


def stacks_of(runs: list[Run], page: Page) -> list[Stack]:
    """Return the stacks of a page's runs, in reading order."""
    stacks = []
    waiting = [runs] if runs else []
    while waiting:
        group = sorted(waiting.pop(), key=lambda run: (run.line.y, run.left))
        lines = [list(own) for _, own in groupby(group, lambda run: run.line)]
        rows = [_joined(own) for own in lines]
        apart = [i for i, pair in enumerate(pairwise(rows), 1) if are_apart(*pair, page)]
        lanes = clusters(group, lambda run: (run.left, run.right))
        if len(lanes) > 1:
            waiting += lanes
        elif starts := apart or wide_gaps(rows):
            waiting += [list(chain(*band)) for band in cut(lines, starts)]
        else:
            stacks.append(rows)
    return sorted(stacks, key=lambda stack: (stack[0].line.y, stack[0].xs[0]))


def _joined(runs: list[Run]) -> Run:
    """Return the runs of one line as one."""
    if len(runs) == 1:
        return runs[0]
    return run_of(runs[0].line, [token for run in runs for token in run.tokens], runs[0].reach)


def wide_gaps(rows: Stack) -> list[int]:
    """Return the index of each row whose gap above is much wider than a gap next to that one."""
    gaps = [lower.line.y - upper.line.y for upper, lower in pairwise(rows)]
    least_near = [min(gaps[max(0, index - 1) : index + 2]) for index in range(len(gaps))]
    return [index + 1 for index, gap in enumerate(gaps) if gap > UNEVEN * least_near[index]]


def are_apart(upper: Run, lower: Run, page: Page) -> bool:
    """Tell whether two rows differ in size, are far apart, or have other text between them."""
    small, large = sorted([upper.size, lower.size])
    if large > OTHER_SIZE * small or lower.line.y - upper.line.y > ROW_GAP * large:
        return True
    left, right = max(upper.left, lower.left), min(upper.right, lower.right)
    between = takewhile(lambda line: line.y < lower.line.y, page.beyond(upper.line, 1))
    for token in chain.from_iterable(line.tokens for line in between):
        edge = upper.reach if OTHER_SIZE * token.type.size < small else 0  # tiny type may be close
        is_inside = token.left < right - edge and left + edge < token.right
        if is_inside and token.type.size < WATERMARK * large:
            return True
    return False


def bare_words(line: Line) -> list[Run]:
    """Return each word that stands by itself and could be a row. `Birch` cannot, nor a count."""
    words = []
    for index, token in enumerate([] if even_row(line) else line.tokens):
        text, cells = visible(token.text), cells_of(visible(token.text))
        is_alone = all(each.stands_apart for each in line.tokens[max(1, index) : index + 2])
        is_capitalised = text.istitle() and text[1:].islower()
        is_count = text.isdigit() and len(text) <= LONGEST_COUNT
        is_row = len(cells) > 1 and all(map(is_cell, set(cells) - set(BLANKS)))
        if is_alone and is_row and not (is_capitalised or is_count):
            words.append(run_of(line, [token], (token.right - token.left) / 2))
            words[-1].cells = cells
    return words


def unspaced_stacks(page: Page) -> list[Stack]:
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
    return [rows for block in blocks if (rows := _rows_among(block))]


def _is_under(word: Run, upper: Run) -> bool:
    """Tell whether `word` stands under `upper`. Indentation alone does not part two lines."""
    are_lines = len(word.line.tokens) == len(upper.line.tokens) == 1
    is_typed = word.line.number is not None
    return (are_lines and is_typed) or word.overlaps(upper)


def _continues(upper: Run, word: Run, page: Page) -> bool:
    """Tell whether `word` goes on from `upper`. A line of several entries sets a grid off."""
    are_set_alike = (len(upper.line.tokens) == 1) == (len(word.line.tokens) == 1)
    are_alike = are_set_alike or len(upper.cells) == len(word.cells)
    return are_alike and not are_apart(upper, word, page)


def _rows_among(block: Stack) -> Stack:
    """Return the words if most are of one length, less any line of a list at either end."""
    if len(block) > 2 and all(len(row.line.tokens) == 1 for row in block[1:-1]):
        block = [row for row in block if len(row.line.tokens) == 1]
    width = usual_width(block)
    is_even = sum(len(row.cells) == width for row in block) > max(1, len(block) / 2)
    return block if is_even else []
