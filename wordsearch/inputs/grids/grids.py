"""Make a grid of a stack of rows, or say why it is none. A grid is never cropped to fit."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...letters import are_cells, capitals, is_cell
from ...model import HOLE, PuzzleError, Row, as_row, joined
from ...wording import excerpt
from ..page import COLUMN, Line, Page
from .shapes import shape_of
from .stacks import Stack, StackRow

ADD_A_HEADER = "add a header 'H W' (rows, then columns) above the grid"
SURELY_LABELS = 6  # as many letters in alphabetical order do not come by chance


class Doubt(NamedTuple):
    """Another reading of a grid, with a row or column more or less. The list decides.

    If a listed word needs that row or column, the larger reading is right; else the smaller. It
    is then taken or, if there is an `error`, that is raised.
    """

    rows: Sequence[Row]
    error: PuzzleError | None = None


class Grid(NamedTuple):
    """The cells of a grid, and the stack that they and their labels came from."""

    rows: Sequence[Row]
    page: Page
    stack: Stack
    has_header: bool = False
    doubts: tuple[Doubt, ...] = ()
    is_shaped: bool = False  # whether blank cells were taken for holes

    @property
    def size(self) -> tuple[int, int]:
        """Return the height and the width."""
        return len(self.rows), len(self.rows[0])


class Candidate(NamedTuple):
    """A stack, and the grid that it is or the reason why it is none."""

    page: Page
    stack: Stack
    outcome: Grid | PuzzleError

    @property
    def texts(self) -> list[str]:
        """Return each row as one word."""
        return ["".join(row.cells) for row in self.stack]

    @property
    def letters(self) -> int:
        """Count the cells that have a letter or a digit."""
        return len(re.sub(r"[\W_]", "", "".join(self.texts)))


class KeyGrid(NamedTuple):
    """A repeat of a puzzle's grid, or a piece of one."""

    page: Page
    stack: Stack
    puzzle: Grid


class Found(NamedTuple):
    """The grids of a file in reading order, its keys, and the lines that were headers."""

    grids: list[Grid]
    keys: list[KeyGrid]
    headers: set[Line]
    are_unspaced: bool = False


def grid_of(stack: Stack, page: Page) -> Grid:
    """Return the grid inside any labels, or raise PuzzleError if it is no rectangle or shape."""
    inner = _without_labels(stack)
    width = usual_width(inner)
    shape = shape_of(inner, page) if any(len(row.cells) != width for row in inner) else None
    if shape and not counts([cell for cell in shape.rows[0] if cell != HOLE]):  # stray labels
        rows = {row.line: row for row in [*shape.stack, *stack]}.values()
        return Grid(shape.rows, page, sorted(rows, key=lambda row: row.line.y), is_shaped=True)
    cure = "" if page.name else "; if this line is no row, set it off with a blank line"
    grid = Grid(rectangle(inner, width, page, cure), page, stack)
    peeled = len(stack) - len(inner) + len(stack[-1].cells) - width
    could_be_cells = len({len(row.cells) for row in stack}) == 1 and peeled == 1
    if could_be_cells and (width if len(inner) < len(stack) else len(inner)) < SURELY_LABELS:
        whole = [as_row(row.cells) for row in stack]
        if joined(whole).isalpha() or any(map(str.isdigit, joined(grid.rows))):
            return grid._replace(doubts=(Doubt(whole),))
    return grid


def usual_width(stack: Stack) -> int:
    """Return the number of cells that most rows have; of two such numbers, the greater."""
    widths = Counter(len(row.cells) for row in stack)
    return max(widths, key=lambda width: (widths[width], width))


def rectangle(stack: Stack, width: int, page: Page, cure: str) -> list[Row]:
    """Return the rows. Raise PuzzleError, ending in `cure`, unless each has `width` good cells."""
    model = next((row for row in stack if len(row.cells) == width), stack[0])
    for number, row in enumerate(stack, 1):
        if fault := _fault(row, model, width, cure, page):
            raise page.error(f"row {number} of the grid: {fault}", row.line)
    return [as_row(row.cells) for row in stack]


def counts(labels: Sequence[str]) -> bool:
    """Tell whether the labels only count: 1 2 3 or 0 1 2, in full or by last digits; or A B C."""
    if len(labels) < 2 or not labels[0].isalnum():
        return False
    if all(label.isdecimal() for label in labels):
        numbers = [int(label) for label in labels]
        upward = numbers if numbers[0] < 2 else numbers[::-1]
        wanted = range(upward[0], upward[0] + len(numbers))
        return upward[0] < 2 and upward in (list(wanted), [number % 10 for number in wanted])
    letters = capitals("".join(labels))[:17]  # as far as Latin, Greek and Cyrillic run unbroken
    in_order = all(ord(b) - ord(a) == 1 for a, b in pairwise(letters))
    return in_order and letters[0] in "AΑА" and len(labels) > 3


def _without_labels(stack: Stack) -> Stack:
    """Take off the rows and columns that only count, unless the next one counts on from them."""
    rows = list(stack)
    for edge, inner in (0, 1), (-1, -2):
        if len(rows) > 2 and _is_label_row(rows[edge].cells, rows[inner].cells):
            del rows[edge]
    return _without_label_column(_without_label_column(rows, 0), -1)


def _is_label_row(cells: Sequence[str], inner: Sequence[str]) -> bool:
    """Tell whether a row counts the columns, perhaps after something in the corner."""
    if counts(cells) or (counts(cells[1:]) and (inner[0].isdecimal() or not cells[0].isalpha())):
        return not counts([*cells, *inner[:2]])
    return len(cells) == 3 and capitals("".join(cells)) == "ABC" and inner[0].isdecimal()


def _without_label_column(rows: Stack, edge: int) -> Stack:
    """Take off the first (0) or last (-1) cell of every row, if those cells count."""
    labels, rest = [row.cells[edge] for row in rows], slice(1, None) if edge == 0 else slice(-1)
    is_of_letters = len(rows) > 2 and "".join(rows[1].cells[rest]).isalpha()
    first = int(labels[0]) if labels[0].isdecimal() else 0  # a spreadsheet's rows begin anywhere
    are_row_numbers = is_of_letters and labels == [str(first + n) for n in range(len(rows))]
    is_wide = usual_width(rows) > 2 and all(row.cells[1:] for row in rows)
    if not is_wide or not (counts(labels) or are_row_numbers):
        return rows
    return [row._replace(cells=row.cells[rest], xs=row.xs[rest]) for row in rows]


def _fault(row: StackRow, model: StackRow, width: int, cure: str, page: Page) -> str | None:
    """Say why `row` is not `width` good cells in the columns of `model`, if it is not."""
    if not (isinstance(row.cells, str) and are_cells(row.cells)):
        for cell in (cell for cell in row.cells if not is_cell(cell, page.letters)):
            if cell.isalpha():
                cure = f"space it out or, if it is one letter, pass --letters {capitals(cell)}"
                return f"expected one letter a cell, found {excerpt(cell)}; {cure}"
            return f"expected a letter or digit (. or # for a hole), found {excerpt(cell)}"
    if len(model.xs) > 1 and model.xs[1] - model.xs[0] > COLUMN / 2 and row.xs != model.xs:
        columns = [x // COLUMN for x in row.xs]
        in_columns = len(set(columns)) == len(columns)
        shifted = columns != [x // COLUMN for x in model.xs[: len(columns)]]
        if in_columns and shifted and len(columns) <= width:
            return "expected a letter in every cell, found an empty cell (write . for a hole)"
    return (
        None if len(row.cells) == width else f"expected {width} cells, found {len(row.cells)}{cure}"
    )
