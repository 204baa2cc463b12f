"""Read the rows that a header announces: the next H lines, each of W cells.

A header with a slip in it is an error, since as a title it would leave the grid's size unchecked.
"""

import re
from itertools import chain, pairwise

from ...errors import PuzzleError, excerpt
from ...letters import cells_of
from ...model import joined
from ...reader import setting_in, size_in
from ..page import Line, Page, visible
from .cells import Grid, is_label_sequence, row_error, rows_of
from .runs import LEAST_REACH, Run, Stack, even_row, run_of, runs_in

SLIPPED_NUMBER = r"\d{0,4}\D?\d{1,4}|\d{1,4}\D|[lIO]{1,2}"  # 16, l6, 1O, lO
MOST_NUMBERS = 4  # in a header with a slip; a line of more is a row or a list
DATE_OR_SECTION = r"\d(?:[-–/.:]| [-–/.:] )\d"  # 12/03/2026, 2025-26, 3.2


def headed_grids(page: Page) -> tuple[list[Grid], dict[Line, PuzzleError]]:
    """Return the grids that are under headers, and the error for each header that has none.

    A header is typed as one line. In a PDF, two numbers that are level may be those of two pages.
    """
    grids, unmatched = [], {}
    taken: set[Line] = set()
    for line in page.lines:
        size = size_in(line.text) if line.cells and re.match(r"[\s,;]*\d", line.text) else None
        if not size or line in taken:
            continue
        above = next(page.beyond(line, -1), None)
        if above and above not in taken and _has_two_cells(above) and _has_two_cells(line):
            continue  # one more row of a narrow grid
        try:
            grids.append(_grid_under(line, *size, page))
            taken.update([line, *(row.line for row in grids[-1].stack)])
        except PuzzleError as error:
            if not above or _stands_over_a_row(line, page, is_first=not taken):
                unmatched[line] = error
                taken.add(line)
    return grids, unmatched


def _has_two_cells(line: Line) -> bool:
    """Tell whether `line` could be a row of a grid two cells wide."""
    row = even_row(line)
    return row is not None and len(row.cells) == 2


def _stands_over_a_row(line: Line, page: Page, is_first: bool) -> bool:
    """Tell whether a row follows `line`. Only before any other may that row be unspaced."""
    below = next(page.beyond(line, 1), None)
    if below and is_first and len(below.tokens) == 1:
        rows_above = [above for above in page.beyond(line, -1) if runs_in(above, page)]
        return len(rows_above) < 2  # one may be a title that is spaced out
    return bool(below and runs_in(below, page))


def _grid_under(header: Line, height: int, width: int, page: Page) -> Grid:
    """Return the grid under `header`, or raise PuzzleError."""
    if min(height, width) < 1:
        cause = f"expected a height and a width of at least 1, found {excerpt(header.text)}"
        raise page.error(cause, header)
    stack: Stack = []
    for line in page.beyond(header, 1):
        stack.append(_whole_line(line, page))
        first, last = stack[0], stack[-1]
        if len(first.xs) > 1 and len(last.cells) > len(last.xs):  # likelier an entry than a row
            expected = f"expected {len(first.cells)} cells set apart, as in row 1"
            cause = f"row {len(stack)} of the grid: {expected}, found {excerpt(line.text)}"
            raise page.error(f"{cause}; the header says {height} rows", line)
        if len(stack) == height or len(last.cells) != width:
            break
    cure = f"; the header says {height} rows of {width}"
    if {len(row.cells) for row in stack} == {height}:
        cure += ", so H and W look swapped (rows come first)"
    if stack and (error := row_error(stack, width, page, cure)):
        raise error
    if len(stack) < height:
        raise page.error(f"expected the header's {height} rows, found {len(stack)}", header)
    _reject_further_row(stack, page)
    grid = Grid(page, stack, rows_of(stack))
    grid.header = header
    return grid


def _whole_line(line: Line, page: Page) -> Run:
    """Return all of `line` as a row: its tokens or, if it is one, that token's letters."""
    if row := even_row(line):
        return row
    if len(line.tokens) != 1:
        return run_of(line, line.tokens, LEAST_REACH)
    (word,) = line.tokens
    cells = cells_of(visible(word.text), page.letters)
    return Run(line, cells, [word.middle], (word.right - word.left) / 2)


def _reject_further_row(stack: Stack, page: Page) -> None:
    """Raise PuzzleError if the grid goes on, or if a blank line ends unspaced rows elsewhere."""
    last = stack[-1]
    after = next(page.beyond(last.line, 1), None)
    if not (after and after.follows(last.line)):
        return
    if len(last.cells) == len(last.xs):
        if runs_in(after, page) and not size_in(after.text):
            raise further_row(after, len(stack), "correct the header", page)
        return
    lines = chain([stack[0].line], page.beyond(stack[0].line, 1))
    for count, (line, below) in enumerate(pairwise(lines), 1):
        if len(line.text.strip()) != len(last.line.text.strip()):
            return
        if not below.follows(line):
            cause = f"expected the header's {len(stack)} rows, found a block of {count}"
            cure = "correct the header, or put a blank line right after the grid's last row"
            raise page.error(f"{cause}; {cure}", line)


def further_row(line: Line, height: int, cure: str, page: Page) -> PuzzleError:
    """Return the error for a row that stands apart from the grid's own."""
    cause = f"expected words beside the grid's {height} rows, found a further row"
    cure += ", or close up the letters if they are a word"
    return page.error(f"{cause} {excerpt(line.text.strip())}; {cure}", line)


def line_above(grid: Grid) -> Line | None:
    """Return the line where the grid's header would stand, if one is typed there."""
    above = grid.page.beyond(grid.stack[0].line, -1)
    line = next((line for line in above if not setting_in(line.text)), None)
    return line if line and line.cells else None


def reject_header_slip(grid: Grid) -> None:
    """Raise PuzzleError if the line above the grid, or its first row, is a header with a slip."""
    has_digits = any(map(str.isdigit, set(joined(grid.rows[1:]))))
    lines = [line_above(grid)]
    if not has_digits:
        lines.append(grid.stack[0].line)
    for line in filter(None, lines):
        if _is_header_slip(line.text.strip(), grid.size, has_digits):
            expected = "expected a header of two whole numbers, 'H W' (rows, then columns)"
            cure = "correct it or, if it is a title, put 'Title:' before it"
            raise grid.page.error(f"{expected}, found {excerpt(line.text.strip())}; {cure}", line)


def _is_header_slip(text: str, size: tuple[int, int], has_digits: bool) -> bool:
    """Tell whether `text` is nearly a header: a few numbers, with stray letters or marks.

    A date, or a list above a grid that `has_digits`, is so only if it also has the grid's `size`.
    """
    parts = re.findall(r"[^\W_xX]+", text.replace("by", " "))
    numbers = [int(part) for part in re.findall(r"\d{1,9}", text) if int(part)]
    are_numbers = numbers and all(re.fullmatch(SLIPPED_NUMBER, part) for part in parts)
    if not are_numbers or len(parts) > MOST_NUMBERS or is_label_sequence(parts):
        return False
    if len(parts) == 1:
        return bool(re.fullmatch(r"\d+\s*[xX×]|\d+\s+\S|[xX×]\s*\d+", text))  # half of one
    has_size = sorted([numbers[0], numbers[-1]]) == sorted(size)
    if re.fullmatch(r"[(\[].*[)\]]", text):
        return not has_size  # a true caption, as (15 x 15), does no harm
    if re.search(DATE_OR_SECTION, text):
        return has_size
    return not has_digits or bool(set(numbers) & set(size))
