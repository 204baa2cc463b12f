"""Guard a grid's edges. Found words cannot show them, so a line that nearly fits is an error."""

from collections.abc import Sequence
from itertools import islice, product

from ...letters import loose_spelling, text_width
from ...model import ALL, PUZZLE_SIZE, Puzzle, Row, joined
from ...solver import solve, spellings_present
from ...wording import excerpt
from ..lists.items import are_words
from ..page import UNEVEN, Line, Page
from .cells import ADD_A_HEADER, AlternativeGrid, Grid, is_label_sequence
from .headers import further_row
from .runs import Run, bare_words

LONGEST_REMARK = 3  # lines, that may have come between unspaced rows
LONGEST_USUAL_WORD = 7  # a list's words are seldom mostly of one length above this
LONGEST_WORD = 30  # letters; more, in one piece or all spaced out, are a grid's
LARGE_PART = 1 / 3  # of a grid's letters: a stack with more is no heading or table of numbers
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
    lines, column = [row.line for row in stack], "".join(leftover.texts)
    is_column = len(column) == len(stack) and column.isalpha() and not is_label_sequence(column)
    is_level = any([row.line for row in grid.stack] == lines for grid in puzzles)
    if is_column and is_level and len(set(column)) > 1:  # bullets are all one letter
        cause = "expected a list or labels beside the grid, found a further column of letters"
        raise page.error(f"{cause}; close the gap, or remove it", lines[0])
    smallest = min(grid.size[0] * grid.size[1] for grid in puzzles)
    is_large = len(stack) > 1 and leftover.letters > LARGE_PART * smallest
    error = leftover.error if is_large else None
    for row, grid in product(stack, puzzles):
        if not error and _is_lost_row(row, page, grid):
            cure = "correct the header" if grid.header else "put it next to them, on its own line"
            error = further_row(row.line, grid.size[0], cure, page)
    could_be_words = leftover.letters > CHANCE_LENGTH  # of a list, spaced out
    if error and not (could_be_words and any(are_words(leftover.texts, g.rows) for g in puzzles)):
        raise error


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
    if len(row.line.tokens) > len(row.cells):
        return is_as_wide and any(row.line is own.line for own in grid.stack)
    touches = first.line.follows(row.line) if is_above else row.line.follows(last.line)
    return touches or (is_as_wide and not is_above)


def reject_grid_on_one_line(pages: Sequence[Page], block: Grid | None) -> None:
    """Raise PuzzleError for a line that is a whole grid, of which `block` would be the list."""
    least = block.letters if block else 1
    long_lines = [(page, line) for page in pages for line in page.lines if len(line.text) >= least]
    for page, line in long_lines:
        pieces = [token.text for token in line.tokens]
        letters = "".join(pieces)
        if len(letters) < least or not letters.isalnum() or len(set(map(len, pieces))) > 1:
            continue
        rows = pieces if len(pieces[0]) > 1 else [letters]
        if len(rows[0]) > max(least, LONGEST_WORD) or (block and are_words(block.texts, rows)):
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
    above, below = _touching(grid, -1), _touching(grid, 1)
    if grid.is_unspaced:
        _reject_row_beside_row(grid, [*above[:1], *(row.line for row in grid.stack), *below[:1]])
    for way, lines in (-1, above), (1, below):
        if lines:
            _guard_against_glued_row(grid, lines[0], way)
        if grid.is_unspaced:
            _guard_against_cut_off_word(grid, lines, way)


def _touching(grid: Grid, way: int) -> list[Line]:
    """Return the nearest few lines above (-1) or below (1) the grid, up to the first wide gap."""
    edge, inner = grid.stack[:2] if way < 0 else (grid.stack[-1], grid.stack[-2])
    lines = [edge.line]
    for line in islice(grid.page.beyond(edge.line, way), LONGEST_REMARK + 1):
        if abs(line.y - lines[-1].y) >= UNEVEN * abs(inner.line.y - edge.line.y):
            break
        lines.append(line)
    return lines[1:]


def _reject_row_beside_row(grid: Grid, lines: list[Line]) -> None:
    """Raise PuzzleError if the words that share a line at unspaced rows are all further rows."""
    shared = [line for line in lines if len(line.tokens) > 1]
    texts = [token.text for line in shared for token in line.tokens]
    others = [text for text in texts if text not in grid.rows and not text.istitle()]
    if set(map(len, texts)) == {grid.size[1]} and not are_words(others, grid.rows):
        cause = f"expected one row a line, found {excerpt(shared[0].text.strip())}"
        cure = "put each row on a line of its own, and a blank line before the list"
        raise grid.page.error(f"{cause}; {cure}", shared[0])


def _guard_against_glued_row(grid: Grid, line: Line, way: int) -> None:
    """Doubt a line that touches the grid and has a row's letters, spaced otherwise.

    Raise PuzzleError if it is in ones and twos, as a row that lost some spaces is.
    """
    pieces = [token.text for token in line.tokens]
    letters = "".join(pieces)
    is_aside = all(t.left > grid.box.right or t.right < grid.box.left for t in line.tokens)
    if len(letters) == grid.size[1] and letters.isalnum() and not is_aside:
        is_sure = len(pieces) > 2 and max(map(text_width, pieces)) == 2 > min(map(len, pieces))
        _doubt_row(grid, line, way, is_sure, "a row or words", "space it as the rows are")


def _guard_against_cut_off_word(grid: Grid, touching: list[Line], way: int) -> None:
    """Doubt a word as wide as the unspaced rows, which only a remark or a gap parts from them.

    Raise PuzzleError if it is longer than words usually are, and is not in the grid.
    """
    lines = touching[1:]
    if not touching:  # then only a line that stands alone is no part of a list or a heading
        lines = list(islice(grid.page.beyond(grid.stack[0 if way < 0 else -1].line, way), 2))
        if lines[1:] and (lines[0].follows(lines[1]) or lines[1].follows(lines[0])):
            return
        del lines[1:]
    words = [word for line in lines if len(line.tokens) == 1 for word in bare_words(line)]
    if not words or len(words[0].cells) != grid.size[1]:
        return
    word, is_sure = words[0], grid.size[1] > LONGEST_USUAL_WORD
    if word.text.isupper() == grid.texts[0].isupper() and not are_words([word.text], grid.rows):
        _doubt_row(grid, word.line, way, is_sure, "a title or a word", "put it next to the others")


def _doubt_row(grid: Grid, line: Line, way: int, is_sure: bool, expected: str, cure: str) -> None:
    """Raise PuzzleError if `line` is surely a further row; else leave it to the list to decide."""
    cause = f"expected {expected}, found {excerpt(line.text.strip())}, which could be a further row"
    error = grid.page.error(f"{cause}; {cure}, or {ADD_A_HEADER}", line)
    if is_sure:
        raise error
    letters = "".join(token.text for token in line.tokens)
    rows = [letters, *grid.rows] if way < 0 else [*grid.rows, letters]
    grid.alternatives.append(AlternativeGrid(rows, error))


def reject_empty_cells(grid: Grid, words: Sequence[str]) -> None:
    """Raise PuzzleError for the first empty cell that is not the space of a listed phrase."""
    if grid.blanks:
        matches = solve(Puzzle(grid.rows, [word for word in words if " " in word]), ALL).matches
        unused = set(grid.blanks).difference(*(match.cells for match in matches))
        if unused:
            raise grid.blanks[min(unused)]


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
