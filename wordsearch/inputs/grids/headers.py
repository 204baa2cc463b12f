"""Read the rows that a header announces: the next H lines, each of W cells.

A header with a slip in it is an error, since as a title it would leave the grid's size unchecked.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...letters import cells_of
from ...model import PuzzleError, joined
from ...reader import read_header, read_setting
from ...wording import excerpt
from ..page import Line, Page, visible
from .cells import Grid, is_label_sequence, rectangle
from .runs import LEAST_REACH, Run, Stack, even_row, run_of, runs_in

NEARBY_LINES = 200  # that are looked through, so that many headers do not cost their square
SLIPPED_NUMBER = r"\d{0,4}\D?\d{1,4}|\d{1,4}\D|[lIO]{1,2}"  # 16, l6, 1O, lO
MOST_NUMBERS = 4  # in a header with a slip; a line of more is a row or a list
DATE_OR_SECTION = r"\d(?:[-–/.:]| [-–/.:] )\d"  # 12/03/2026, 2025-26, 3.2


class UnmatchedHeader(NamedTuple):
    """A header that the next lines do not match. A grid of its size, among labels, still may."""

    line: Line
    size: tuple[int, int]
    error: PuzzleError


def headed_grids(page: Page) -> tuple[list[Grid], list[UnmatchedHeader]]:
    """Return the grids that are under headers, and the headers that have none."""
    grids: list[Grid] = []
    unmatched: list[UnmatchedHeader] = []
    taken: set[Line] = set()
    for index, line in enumerate(page.lines):
        could_be_header = _is_typed(line) and re.match(r"[\s,;]*\d", line.text)
        size = read_header(line.text) if could_be_header else None
        if not size or line in taken or _is_row_of_two(page.lines, index, taken):
            continue
        try:
            grids.append(_grid_under(page, index, *size))
            taken.update([line, *(row.line for row in grids[-1].stack)])
        except PuzzleError as error:
            if _is_meant_as_header(page, index, is_first=not taken):
                unmatched.append(UnmatchedHeader(line, size, error))
                taken.add(line)
    return grids, unmatched


def _is_typed(line: Line) -> bool:
    """Tell whether `line` was written as one. Numbers that are only level may be two pages'."""
    return bool(line.cells)


def _is_row_of_two(lines: Sequence[Line], index: int, taken: set[Line]) -> bool:
    """Tell whether these two numbers are just one more row of a grid two cells wide."""
    if index == 0 or lines[index - 1] in taken:
        return False
    return all(row and len(row.cells) == 2 for row in map(even_row, lines[index - 1 : index + 1]))


def _is_meant_as_header(page: Page, index: int, is_first: bool) -> bool:
    """Tell whether two numbers open the file, or stand over what looks like a row."""
    if index == 0 or index + 1 == len(page.lines):
        return index == 0
    below = page.lines[index + 1]
    if runs_in(below, page):
        return True
    above = page.lines[max(0, index - NEARBY_LINES) : index]
    return is_first and len(below.tokens) == 1 and not any(runs_in(line, page) for line in above)


def _grid_under(page: Page, index: int, height: int, width: int) -> Grid:
    """Return the grid under the header at `index`, or raise PuzzleError."""
    header = page.lines[index]
    if not (height and width):
        cause = f"expected a height and a width of at least 1, found {excerpt(header.text)}"
        raise page.error(cause, header)
    stack: Stack = []
    for below in range(index + 1, min(index + 1 + height, len(page.lines))):
        stack.append(_whole_line(page.lines[below], page))
        _reject_word_among_rows(stack, height, page)
        if len(stack) > 1 and len(stack[-1].cells) != width:
            break
    cure = f"; the header says {height} rows of {width}"
    if height != width and {len(row.cells) for row in stack[:2]} == {height}:
        cure += ", so H and W look swapped (rows come first)"
    grid = rectangle(stack, width, page, cure) if stack else Grid(page, stack)
    if grid.error:
        raise grid.error
    if len(stack) < height:
        raise page.error(f"expected the header's {height} rows, found {len(stack)}", header)
    end = index + 1 + height
    _reject_further_row(stack, page.lines[end : end + NEARBY_LINES], page)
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


def _is_unspaced(row: Run) -> bool:
    """Tell whether the row is written as one word."""
    return len(row.cells) > len(row.xs)


def _reject_word_among_rows(stack: Stack, height: int, page: Page) -> None:
    """Raise PuzzleError if spaced rows end in a word, as that is likelier an entry than a row."""
    first, last = stack[0], stack[-1]
    if _is_unspaced(last) and not _is_unspaced(first) and len(first.cells) > 1:
        expected = f"expected {len(first.cells)} cells set apart, as in row 1"
        cause = f"row {len(stack)} of the grid: {expected}, found {excerpt(last.line.text)}"
        raise page.error(f"{cause}; the header says {height} rows", last.line)


def _reject_further_row(stack: Stack, after: Sequence[Line], page: Page) -> None:
    """Raise PuzzleError if the grid goes on, or if a blank line ends unspaced rows elsewhere."""
    last = stack[-1]
    if not (after and after[0].follows(last.line)):
        return
    if not _is_unspaced(last):
        if runs_in(after[0], page) and not read_header(after[0].text):
            raise further_row(after[0], len(stack), "correct the header", page)
        return
    lines = [*(row.line for row in stack), *after]
    block = next((i for i in range(1, len(lines)) if not lines[i].follows(lines[i - 1])), 0)
    if block > 1 and len({len(line.text.strip()) for line in lines[:block]}) == 1:
        raise page.error(
            f"expected the header's {len(stack)} rows, found a block of {block}; "
            "correct the header, or put a blank line right after the grid's last row",
            lines[block - 1],
        )


def further_row(line: Line, height: int, cure: str, page: Page) -> PuzzleError:
    """Return the error for a row that stands apart from the grid's own."""
    return page.error(
        f"expected words beside the grid's {height} rows, found a further row "
        f"{excerpt(line.text.strip())}; {cure}, or close up the letters if they are a word",
        line,
    )


def line_above(grid: Grid) -> Line | None:
    """Return the line where the grid's header would stand, if it has none and one is there."""
    index = grid.page.index_at(grid.stack[0].line.y)
    above = (grid.page.lines[before] for before in reversed(range(index)))
    line = next((line for line in above if not read_setting(line.text)), None)
    return line if line and _is_typed(line) and not grid.header else None


def reject_header_slip(grid: Grid) -> None:
    """Raise PuzzleError if the line above the grid, or its first row, is a header with a slip."""
    has_digits = any(map(str.isdigit, joined(grid.rows[1:] or grid.texts[1:])))
    lines = [line_above(grid)]
    first = grid.stack[0]
    if not (grid.header or has_digits or grid.is_unspaced) and _is_typed(first.line):
        lines.append(first.line if grid.error or "".join(first.cells).isdecimal() else None)
    for line in filter(None, lines):
        if _is_header_slip(line.text.strip(), grid.size, has_digits):
            expected = "expected a header of two whole numbers, 'H W' (rows, then columns)"
            cause = f"{expected}, found {excerpt(line.text.strip())}"
            cure = "correct it or, if it is a title, put 'Title:' before it"
            raise grid.page.error(f"{cause}; {cure}", line)


def _is_header_slip(text: str, size: tuple[int, int], has_digits: bool) -> bool:
    """Tell whether `text` is nearly a header: a few numbers, with stray letters or marks.

    A date, or a list above a grid that `has_digits`, is so only if it also has the grid's `size`.
    """
    parts = re.findall(r"[^\W_xX]+", text.replace("by", " "))
    numbers = [int(part) for part in re.findall(r"\d{1,9}", text) if int(part)]
    if not numbers or len(parts) > MOST_NUMBERS or is_label_sequence(parts):
        return False
    if not all(re.fullmatch(SLIPPED_NUMBER, part) for part in parts):
        return False
    if len(parts) == 1:
        return bool(re.fullmatch(r"\d+\s*[xX×]|\d+\s+\S|[xX×]\s*\d+", text))  # half of one
    has_size = sorted([numbers[0], numbers[-1]]) == sorted(size)
    if re.fullmatch(r"[(\[].*[)\]]", text):
        return not has_size  # a true caption, as (15 x 15), does no harm
    if re.search(DATE_OR_SECTION, text):
        return has_size
    return not has_digits or bool(set(numbers) & set(size))
