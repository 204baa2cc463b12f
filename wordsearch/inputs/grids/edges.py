"""Guard a grid's edges. Found words cannot show them, so a line that nearly fits is an error."""

from collections.abc import Sequence
from itertools import chain, groupby, islice, pairwise, product

from ...errors import PuzzleError, excerpt
from ...letters import loose_spelling, text_width
from ...model import ALL, HOLE, PUZZLE_SIZE, Puzzle, Row, joined
from ...solver import solve, spellings_present
from ..lists.items import Evidence, are_words
from ..lists.shapes import CAPITALISED, case_of
from ..page import UNEVEN, Line, Page
from .cells import ADD_A_HEADER, AlternativeGrid, Grid, is_label_sequence
from .headers import further_row
from .runs import OTHER_SIZE, Run, bare_words, cut

LONGEST_REMARK = 3  # lines, that may have come between unspaced rows
LONGEST_USUAL_WORD = 7  # a list's words are seldom mostly of one length above this
LONGEST_WORD = 30  # letters; more, in one piece or all spaced out, are a grid's
LARGE_PART = 1 / 3  # of a grid's letters: a stack with more is no heading or table of numbers
TELLING_SHARE = 0.5  # of some words are in the lines that are their grid
CHANCE_LENGTH = 3  # letters: a word no longer than this may run into any line by chance


def is_further_grid(block: Grid, puzzles: list[Grid]) -> bool:
    """Tell whether unspaced rows are one more grid. Raise PuzzleError if they are a broken one."""
    is_as_wide = block.size[1] == puzzles[0].size[1]
    is_large = is_as_wide or block.letters > LARGE_PART * puzzles[0].letters
    if not is_large or any(are_words(block.texts, grid.rows) for grid in puzzles):
        return False
    if block.error and is_as_wide and block.size[1] > LONGEST_USUAL_WORD:
        raise block.error
    return not block.error


def reject_broken_grid(leftover: Grid, puzzles: list[Grid]) -> None:
    """Raise PuzzleError if a stack that is no puzzle or key is a broken one, or a part of one."""
    page, stack = leftover.page, leftover.stack
    if any(_is_lost_column(leftover, grid) for grid in puzzles):
        cause = "expected a list or labels beside the grid, found a further column of letters"
        raise page.error(f"{cause}; close the gap, or remove it", stack[0].line)
    if leftover.letters > CHANCE_LENGTH and any(are_words(leftover.texts, g.rows) for g in puzzles):
        return  # it is a list whose words are spaced out
    smallest = min(grid.size[0] * grid.size[1] for grid in puzzles)
    if leftover.error and len(stack) > 1 and leftover.letters > LARGE_PART * smallest:
        raise leftover.error
    for row, grid in product(stack, puzzles):
        if _is_lost_row(row, page, grid):
            cure = "correct the header" if grid.header else "put it next to them, on its own line"
            raise further_row(row.line, grid.size[0], cure, page)


def _is_lost_column(leftover: Grid, grid: Grid) -> bool:
    """Tell whether a stack has one letter beside each of the grid's rows, and is no labels."""
    column = leftover.texts
    shared = {row.line for row in grid.stack} & {row.line for row in leftover.stack}
    if len(shared) < len(grid.rows) or is_label_sequence(column):
        return False
    are_letters = all(len(text) == 1 and text.isalpha() for text in column)
    return are_letters and len(set(column)) > 1  # bullets are all one letter


def _is_lost_row(row: Run, page: Page, grid: Grid) -> bool:
    """Tell whether `row` is one or more rows like the grid's, and stands where no title would."""
    first, model, last = grid.stack[0], grid.stack[len(grid.stack) // 2], grid.stack[-1]
    is_above = (page.number, row.line.y) < grid.start
    if is_label_sequence(row.cells) or (is_above and grid.header):
        return False
    is_as_wide = len(row.cells) % len(model.cells) == 0 or len(row.cells) == grid.size[1]
    offsets = (abs(x - own) for x, own in zip(row.xs, model.xs, strict=False))
    if is_as_wide and max(offsets) < model.reach / 2:
        return True  # it stands in the grid's columns, even if on another page
    if page is not grid.page or row.size != model.size:
        return False
    if len(row.line.tokens) > len(row.cells):  # it shares its line
        return is_as_wide and grid.box.top <= row.line.y <= grid.box.bottom
    if is_above:
        return first.line.follows(row.line)
    return is_as_wide or row.line.follows(last.line)


def reject_grid_on_one_line(pages: Sequence[Page], block: Grid | None) -> None:
    """Raise PuzzleError for a line that is a whole grid, of which `block` would be the list."""
    least = block.letters if block else 1
    lines = [(page, line) for page in pages for line in page.lines]
    for page, line in lines:
        pieces = [token.text for token in line.tokens]
        letters = "".join(pieces)
        if len(letters) < least or not letters.isalnum() or len(set(map(len, pieces))) > 1:
            continue
        rows = pieces if len(pieces[0]) > 1 else [letters]
        if len(rows[0]) > LONGEST_WORD or (block and are_words(block.texts, rows)):
            cause = f"expected a grid of two or more rows, found {len(letters)} letters on one line"
            cure = f"put each row on a line of its own or, if it is so already, {ADD_A_HEADER}"
            raise page.error(f"{cause}; {cure}", line)


def reject_rows_with_gaps(page: Page, block: Grid | None) -> None:
    """Raise PuzzleError for rows such as `THE OLD CAT`, of which `block` is a part or the list."""
    breaks = [n for n, pair in enumerate(pairwise(page.lines), 1) if not pair[1].follows(pair[0])]
    for paragraph in cut(page.lines, breaks):
        as_long = groupby(paragraph, lambda line: len(line.text.strip()))
        as_spaced = groupby(paragraph, lambda line: " " in line.text.strip())
        for _, alike in chain(as_long, as_spaced):
            _reject_gaps_in(list(alike), page, block)


def _reject_gaps_in(lines: list[Line], page: Page, block: Grid | None) -> None:
    """Raise PuzzleError if these lines have spaces, but are more like a grid than `block` is."""
    texts = [line.text.strip() for line in lines]
    spaced = [line for line in lines if " " in line.text.strip()]
    letters = "".join(texts).replace(" ", "")
    if not (spaced and lines[1:] and letters.isalpha() and case_of(letters) not in CAPITALISED):
        return
    words = [token.text for line in spaced for token in line.tokens]
    as_list = _share_found(words, block.texts) if block else 0
    as_grid = _share_found(block.texts, texts) if block else 0
    if (block is None or block.error) and len(texts) > 2 and len(set(map(len, texts))) == 1:
        as_grid = max(as_grid, TELLING_SHARE)  # no other rectangle is there
    if as_grid >= TELLING_SHARE and as_grid > as_list:
        found = f"spaces inside the row {excerpt(spaced[0].text.strip())}"
        cure = "write . for each space that is an empty cell, and delete the others"
        raise page.error(f"expected a letter in every cell, found {found}; {cure}", spaced[0])


def _share_found(words: list[str], rows: list[str]) -> float:
    """Return the share of the words that are in some rows, which may have gaps and be ragged."""
    width = max(map(len, rows))
    grid = [row.ljust(width).replace(" ", HOLE) for row in rows]
    return sum(map(Evidence(grid, [[words]]).has, words)) / len(words)


def guard_edges(grid: Grid) -> None:
    """Give a grid with no header an alternative for each line that may or may not be its row.

    Raise PuzzleError at once for a line that is hardly anything but a row.
    """
    _doubt_first_row(grid)
    lines = [row.line for row in grid.stack]
    for way, edge, inner in (-1, lines[0], lines[1]), (1, lines[-1], lines[-2]):
        near = list(islice(grid.page.beyond(edge, way), LONGEST_REMARK + 1))
        near = [line for line in near if not _is_of_small_numbers(line, grid)]
        touching = _touching(near, edge, inner)
        if grid.is_unspaced:
            _reject_row_beside_row(grid, lines + touching[:1])
            _reject_cut_off_word(grid, touching or _alone(near))
        if touching and _is_spoilt_row(touching[0], grid):
            raise _could_be_a_row(touching[0], grid)
        for line in near:
            _doubt_further_row(grid, line, way)


def _is_of_small_numbers(line: Line, grid: Grid) -> bool:
    """Tell whether a line has only numbers in smaller type than the grid's, as its list may."""
    is_smaller = OTHER_SIZE * line.type.size < grid.stack[0].size
    return is_smaller and "".join(line.text.split()).isdecimal()


def _doubt_first_row(grid: Grid) -> None:
    """Doubt a first row that a wide gap sets off, as it would a title."""
    ys = [row.line.y for row in grid.stack]
    if len(ys) == len(grid.rows) > 2:
        usual_gap = (ys[-1] - ys[1]) / (len(ys) - 2)
        if ys[1] - ys[0] > UNEVEN * usual_gap:
            first = grid.stack[0].line
            cause = f"expected a row or a title, found {excerpt(first.text.strip())}, which could "
            cause += "be either; close up its letters, or the gap under it"
            grid.alternatives = [AlternativeGrid(grid.rows[1:], grid.page.error(cause, first))]


def _doubt_further_row(grid: Grid, line: Line, way: int) -> None:
    """Doubt a line above (-1) or below (1) the grid, if it or a word of it is as long as a row."""
    words = [token.text for token in line.tokens]
    for text in {"".join(words), *words}:
        if len(text) == grid.size[1]:
            rows = [text, *grid.rows] if way < 0 else [*grid.rows, text]
            grid.alternatives.append(AlternativeGrid(rows, _could_be_a_row(line, grid), line.text))


def _touching(near: list[Line], edge: Line, inner: Line) -> list[Line]:
    """Return the lines that go on from a grid's `inner` and `edge` rows, up to a wide gap."""
    for count, (line, after) in enumerate(pairwise([edge, *near])):
        if abs(after.y - line.y) >= UNEVEN * abs(edge.y - inner.y):
            return near[:count]
    return near


def _alone(near: list[Line]) -> list[Line]:
    """Return the first line if it stands alone, and so is no part of a list or a heading."""
    is_joined = len(near) > 1 and (near[0].follows(near[1]) or near[1].follows(near[0]))
    return [] if is_joined else near[:1]


def _reject_row_beside_row(grid: Grid, lines: list[Line]) -> None:
    """Raise PuzzleError if the words that share a line at unspaced rows are all further rows."""
    shared = [line for line in lines if len(line.tokens) > 1]
    texts = [token.text for line in shared for token in line.tokens]
    unnamed = [text for text in texts if not text.istitle()]
    if set(map(len, texts)) == {grid.size[1]} and not are_words(unnamed, grid.rows):
        cause = f"expected one row a line, found {excerpt(shared[0].text.strip())}"
        cure = "put each row on a line of its own, and a blank line before the list"
        raise grid.page.error(f"{cause}; {cure}", shared[0])


def _reject_cut_off_word(grid: Grid, lines: list[Line]) -> None:
    """Raise PuzzleError for a lone word that is like the rows, is long, and is not in the grid."""
    words = [word for line in lines if len(line.tokens) == 1 for word in bare_words(line)]
    for word in words:
        is_long = len(word.cells) == grid.size[1] > LONGEST_USUAL_WORD
        has_their_case = word.text.isupper() == grid.texts[0].isupper()
        if is_long and has_their_case and not are_words([word.text], grid.rows):
            raise _could_be_a_row(word.line, grid)


def _is_spoilt_row(line: Line, grid: Grid) -> bool:
    """Tell whether a line in the grid's room has a row's letters in ones and twos."""
    pieces = [token.text for token in line.tokens]
    is_aside = all(t.left > grid.box.right or t.right < grid.box.left for t in line.tokens)
    is_in_ones_and_twos = max(map(text_width, pieces)) == 2 and min(map(len, pieces)) == 1
    return is_in_ones_and_twos and len("".join(pieces)) == grid.size[1] and not is_aside


def _could_be_a_row(line: Line, grid: Grid) -> PuzzleError:
    """Return the error for a line near the grid that could be one more of its rows."""
    cause = f"expected a title or words, found {excerpt(line.text.strip())}"
    cure = f"write it as the rows are and next to them, or {ADD_A_HEADER}"
    return grid.page.error(f"{cause}, which could be a further row; {cure}", line)


def reject_empty_cells(grid: Grid, words: Sequence[str]) -> None:
    """Raise PuzzleError for the first empty cell that is not the space of a listed phrase."""
    if grid.blanks:
        matches = solve(Puzzle(grid.rows, words), ALL).matches
        unused = set(grid.blanks).difference(*(match.cells for match in matches))
        if unused:
            raise grid.blanks[min(unused)]


def settled_rows(grid: Grid, words: Sequence[str]) -> Sequence[Row]:
    """Return the grid's rows, or raise PuzzleError, as the list decides on each alternative."""
    spellings = {loose_spelling(word) for word in words} if len(words) <= PUZZLE_SIZE else set()
    for rows, error, further_text in grid.alternatives:
        is_larger = len(joined(rows)) > len(joined(grid.rows))
        smaller, larger = (grid.rows, rows) if is_larger else (rows, grid.rows)
        telling = spellings
        if further_text:  # which may be entries, and so hold its own words
            own = loose_spelling(further_text)
            telling = {each for each in spellings if len(each) > CHANCE_LENGTH and each not in own}
        needed = spellings_present(larger, telling) - spellings_present(smaller, telling)
        if bool(needed) == is_larger:
            if error:
                raise error
            return rows
    return grid.rows
