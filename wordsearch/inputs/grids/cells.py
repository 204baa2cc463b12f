"""Read the grid in a stack: inside any labels, as a rectangle or a shape. None is cropped."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from ...letters import are_cells, capitals, is_cell
from ...model import HOLE, PuzzleError, Row, as_row, joined
from ...wording import excerpt
from ..page import UNEVEN, Box, Line, Page
from .runs import LONGEST_LABEL, Run, Stack, box_of, run_of

ADD_A_HEADER = "add a header 'H W' (rows, then columns) above the grid"
FIRST_LETTERS = "AΑА"  # of the Latin, Greek and Cyrillic alphabets
UNBROKEN = 17  # letters, for which all three alphabets run on in Unicode
MAYBE_LABELS = 4  # letters in alphabetical order; fewer often come by chance
SURELY_LABELS = 6  # and as many never do
OFF_LATTICE = 0.3  # of a cell: how far a shape's letter may be from its column
SOLID = 0.8  # the least share of a shape's cells, between the ends of its rows, that have a letter
FLATTEST = 4  # a shape is less than this many times as wide as it is high


class AlternativeGrid(NamedTuple):
    """Another reading of a grid, with a row or column more or less. The list decides.

    If a listed word needs that row or column, the larger reading is right; else the smaller. If
    that is this one, it is taken or, if it has an `error`, that is raised.
    """

    rows: Sequence[Row]
    error: PuzzleError | None = None


class Grid:
    """A stack, with its rows of cells, or else the `error` that says why it has none."""

    def __init__(self, page: Page, stack: Stack, rows: Sequence[Row] = ()) -> None:
        """Make a grid with no header and no error."""
        self.page = page
        self.stack = stack  # with the labels
        self.rows = rows
        self.error: PuzzleError | None = None
        self.header: Line | None = None
        self.is_unspaced = False
        self.alternatives: list[AlternativeGrid] = []
        self.puzzle = self  # or the grid that it is a key to, or a piece of one
        self.notes: list[str] = []

    @property
    def size(self) -> tuple[int, int]:
        """Return the height and the width; those of the stack, if it has an error."""
        if self.error:
            return len(self.stack), usual_width(self.stack)
        return len(self.rows), len(self.rows[0])

    @cached_property
    def box(self) -> Box:
        """Return where it stands."""
        return box_of(self.stack)

    @property
    def start(self) -> tuple[int, float]:
        """Return the number of its page, and its top."""
        return self.page.number, self.stack[0].line.y

    @property
    def texts(self) -> list[str]:
        """Return each row of the stack as one word."""
        return ["".join(row.cells) for row in self.stack]

    @property
    def letters(self) -> int:
        """Count the stack's letters and digits."""
        return len(re.sub(r"[\W_]", "", "".join(self.texts)))


def spaced_grid(stack: Stack, page: Page) -> Grid:
    """Return the grid inside any labels. It has an error if it is no rectangle or shape."""
    inner = _without_labels(stack)
    width = usual_width(inner)
    if any(len(row.cells) != width for row in inner) and (shape := _shape(inner, page)):
        with_labels = {row.line: row for row in [*shape.stack, *stack]}
        shape.stack = sorted(with_labels.values(), key=lambda row: row.line.y)
        return shape
    cure = "" if page.name else "; if this line is no row, set it off with a blank line"
    grid = rectangle(inner, width, page, cure)
    grid.stack = stack
    if not grid.error and _could_be_cells(stack, grid):
        grid.alternatives.append(AlternativeGrid([as_row(row.cells) for row in stack]))
    return grid


def usual_width(stack: Stack) -> int:
    """Return the number of cells that most rows have; of two such numbers, the greater."""
    widths = Counter(len(row.cells) for row in stack)
    return max(widths, key=lambda width: (widths[width], width))


def rectangle(stack: Stack, width: int, page: Page, cure: str) -> Grid:
    """Return the grid of these rows. It has an error unless each has `width` good cells."""
    grid = Grid(page, stack)
    model = next((row for row in stack if len(row.cells) == width), stack[0])
    for number, row in enumerate(stack, 1):
        fault = _fault(row, model, page)
        if not fault and len(row.cells) != width:
            fault = f"expected {width} cells, found {len(row.cells)}{cure}"
        if fault:
            grid.error = page.error(f"row {number} of the grid: {fault}", row.line)
            return grid
    grid.rows = [as_row(row.cells) for row in stack]
    return grid


def _fault(row: Run, model: Run, page: Page) -> str | None:
    """Say why `row` is not good cells in the columns of `model`, if it is not."""
    is_plain = isinstance(row.cells, str) and are_cells(row.cells)
    bad = [] if is_plain else [cell for cell in row.cells if not is_cell(cell, page.letters)]
    if bad and bad[0].isalpha():
        cure = f"space it out or, if it is one letter, pass --letters {capitals(bad[0])}"
        return f"expected one letter a cell, found {excerpt(bad[0])}; {cure}"
    if bad:
        return f"expected a letter or digit (. or # for a hole), found {excerpt(bad[0])}"
    is_shifted = bool(row.columns) and row.columns != model.columns[: len(row.columns)]
    if is_shifted and len(row.columns) <= len(model.columns) > 1:
        return "expected a letter in every cell, found an empty cell (write . for a hole)"
    return None


def is_label_sequence(labels: Sequence[str]) -> bool:
    """Tell whether the labels only count: 1 2 3 or 0 1 2, in full or by last digits; or A B C."""
    if len(labels) < 2:
        return False
    if all(label.isdecimal() and len(label) <= LONGEST_LABEL for label in labels):
        numbers = [int(label) for label in labels]
        if numbers[0] > 1:
            numbers.reverse()
        wanted = list(range(numbers[0], numbers[0] + len(numbers)))
        return numbers[0] <= 1 and numbers in (wanted, [number % 10 for number in wanted])
    letters = capitals("".join(labels[:UNBROKEN]))
    in_order = all(ord(after) - ord(letter) == 1 for letter, after in pairwise(letters))
    return in_order and len(letters) >= MAYBE_LABELS and letters[0] in FIRST_LETTERS


def _without_labels(stack: Stack) -> Stack:
    """Take off the rows and columns that only count."""
    rows = list(stack)
    for edge, inner in (0, 1), (-1, -2):
        if len(rows) > 2 and _is_label_row(rows[edge].cells, rows[inner].cells):
            del rows[edge]
    return _without_label_column(_without_label_column(rows, 0), -1)


def _is_label_row(cells: Sequence[str], inner: Sequence[str]) -> bool:
    """Tell whether a row counts the columns, perhaps after a corner, and `inner` stops counting."""
    has_corner = inner[0].isdecimal() or not cells[0].isalpha()
    if inner[0].isdecimal() and capitals("".join(cells)) == "ABC":  # over numbered rows
        return True
    is_counting = is_label_sequence(cells) or (has_corner and is_label_sequence(cells[1:]))
    return is_counting and not is_label_sequence([*cells, *inner[:2]])


def _without_label_column(rows: Stack, edge: int) -> Stack:
    """Take off the first (0) or last (-1) cell of every row, if those cells count."""
    if usual_width(rows) <= 2 or any(len(row.cells) < 2 for row in rows):
        return rows
    labels = [row.cells[edge] for row in rows]
    rest = slice(1, None) if edge == 0 else slice(-1)
    first = int(labels[0]) if labels[0].isdecimal() else 0  # a spreadsheet's rows begin anywhere
    is_of_letters = len(rows) > 2 and "".join(rows[1].cells[rest]).isalpha()
    are_row_numbers = is_of_letters and labels == [str(first + n) for n in range(len(rows))]
    if not (are_row_numbers or is_label_sequence(labels)):
        return rows
    return [r._replace(cells=r.cells[rest], xs=r.xs[rest], columns=r.columns[rest]) for r in rows]


def _could_be_cells(stack: Stack, grid: Grid) -> bool:
    """Tell whether the stack's one row or column of labels is short, and is like the cells."""
    height, width = grid.size
    widths = {len(row.cells) for row in stack}
    has_label_row = len(stack) == height + 1 and widths == {width} and width < SURELY_LABELS
    has_label_column = len(stack) == height < SURELY_LABELS and widths == {width + 1}
    if not (has_label_row or has_label_column):
        return False
    return "".join(grid.texts).isalpha() or any(map(str.isdigit, joined(grid.rows)))


def _shape(stack: Stack, page: Page) -> Grid | None:
    """Return the shape, such as a heart, that uneven rows make; None if they only have slips."""
    steps = [after - x for row in stack for x, after in pairwise(row.xs)]
    if len(stack) < 3 or not steps or median_low(steps) <= 0:
        return None
    stack = [*reversed(_tips(stack, page, -1)), *stack, *_tips(stack, page, 1)]
    left, pitch = min(row.xs[0] for row in stack), median_low(steps)
    rows = [_by_column(row, left, pitch, page) for row in stack]
    if not all(rows) or is_label_sequence(stack[0].cells):  # as stray labels above a key are
        return None
    width = max(map(max, rows)) + 1
    between_ends = sum(max(row) - min(row) + 1 for row in rows)
    if sum(map(len, rows)) < SOLID * between_ends or width >= FLATTEST * len(rows):
        return None
    is_cut_in = all(sum(edge not in row for row in rows) > 1 for edge in (0, width - 1))
    has_empty_cells = bool(stack[0].line.cells)  # where a file states its cells, no picture is
    if not is_cut_in and (has_empty_cells or not _has_only_patches(rows, width)):
        return None
    grid = Grid(page, stack, [as_row(row.get(c, HOLE) for c in range(width)) for row in rows])
    grid.notes.append("the grid has a shape: its blank cells are read as holes")
    return grid


def _by_column(row: Run, left: float, pitch: float, page: Page) -> dict[int, str]:
    """Return the row's cells by column; none, unless each is a cell and has a column to itself."""
    cells = {}
    for x, cell in zip(row.xs, row.cells, strict=True):
        place = (x - left) / pitch
        column = round(place)
        if abs(place - column) >= OFF_LATTICE or column in cells or not is_cell(cell, page.letters):
            return {}
        cells[column] = cell
    return cells


def _has_only_patches(rows: list[dict[int, str]], width: int) -> bool:
    """Tell whether every blank cell is in a patch two or more each way, as for a picture."""
    blanks = {(r, c) for r, row in enumerate(rows) for c in range(width) if c not in row}
    return all(
        {(r, c - 1), (r, c + 1)} & blanks and {(r - 1, c), (r + 1, c)} & blanks for r, c in blanks
    )


def _tips(stack: Stack, page: Page, way: int) -> Stack:
    """Return the rows above (-1) or below (1) a shape that have too few cells to be runs."""
    edge = stack[0] if way < 0 else stack[-1]
    step = median_low(lower.line.y - upper.line.y for upper, lower in pairwise(stack))
    box = box_of(stack)
    tips = []
    index = page.index_at(edge.line.y) + way
    while 0 <= index < len(page.lines) and abs(page.lines[index].y - edge.line.y) < UNEVEN * step:
        line = page.lines[index]
        inside = [each for each in line.tokens if box.left < each.right and each.left < box.right]
        if not all(is_cell(token.text, page.letters) for token in inside):
            break
        if inside:
            edge = run_of(line, inside, edge.reach)
            tips.append(edge)
        index += way
    return tips
