"""Read the grid in a stack: inside any labels, as a rectangle or a shape. None is cropped."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from ...errors import PuzzleError
from ...letters import capitals, is_cell
from ...model import HOLE, Cell, Row, as_row, joined
from ...reader import cell_fault
from ..page import UNEVEN, Box, KnownGrid, Line, Page, Type
from .runs import LONGEST_LABEL, REACH, Run, Stack, evenly, run_of, unspaced_stacks, usual_width

ADD_A_HEADER = "add a header 'H W' (rows, then columns) above the grid"
EMPTY_CELL = "expected a letter in every cell, found an empty cell (write . for a hole)"
FIRST_LETTERS = "AΑА"  # of the Latin, Greek and Cyrillic alphabets
UNBROKEN = 17  # letters, for which all three alphabets run on in Unicode
MAYBE_LABELS = 4  # letters in alphabetical order; fewer often come by chance
SURELY_LABELS = 6  # and as many never do
OFF_LATTICE = 0.3  # of a cell: how far a shape's letter may be from its column
SOLID = 0.8  # the least share of a shape's cells, between the ends of its rows, that have a letter
MOST_BLANKS = 0.1  # of a grid's cells may be the spaces of its phrases
FLATTEST = 4  # a shape is less than this many times as wide as it is high


class AlternativeGrid(NamedTuple):
    """Another reading of a grid, with a row or column more or less. The list decides.

    If a listed word needs that row or column, the larger reading is right; else the smaller. If
    that is this one, it is taken or, if it has an `error`, that is raised.
    """

    rows: Sequence[Row]
    error: PuzzleError | None = None
    further_text: str = ""  # of the line outside the grid that gave it a further row


class Grid:
    """A stack, with the rows of cells inside its labels, and any `error` that makes it no grid."""

    def __init__(
        self, page: Page, stack: Stack, rows: Sequence[Row], error: PuzzleError | None = None
    ) -> None:
        """Make a grid with no header. With an error, its size is that of its stack."""
        self.page = page
        self.stack = stack
        self.rows = rows
        self.error = error
        self.size = (len(stack), usual_width(stack)) if error else (len(rows), len(rows[0]))
        left, right = min(row.left for row in stack), max(row.right for row in stack)
        self.box = Box(left, right, stack[0].line.y, stack[-1].line.y)
        self.start = page.number, self.box.top
        self.texts = [row.text for row in stack]
        self.letters = sum(len(t if t.isalnum() else re.sub(r"[\W_]", "", t)) for t in self.texts)
        self.header: Line | None = None
        self.is_unspaced = len(stack[0].cells) > len(stack[0].xs)
        self.alternatives: list[AlternativeGrid] = []
        self.blanks: dict[Cell, PuzzleError] = {}  # empty cells, each an error unless in a phrase
        self.puzzle = self  # or the grid that it is a key to, or a piece of one
        self.notes: list[str] = []


def spaced_grid(stack: Stack, page: Page) -> Grid:
    """Return the grid inside any labels. It has an error if it is no rectangle or shape."""
    inner = _without_labels(stack)
    width = usual_width(inner)
    if any(len(row.cells) != width for row in inner):
        whole = [*reversed(_tips(inner, page, -1)), *inner, *_tips(inner, page, 1)]
        if shape := _shape(whole, page):
            with_labels = {row.line: row for row in [*whole, *stack]}
            grid = Grid(page, sorted(with_labels.values(), key=lambda row: row.line.y), shape)
            grid.notes.append("the grid has a shape: its blank cells are read as holes")
            return grid
    cure = "" if page.name else "; if this line is no row, set it off with a blank line"
    grid = Grid(page, stack, rows_of(inner), row_error(inner, width, page, cure))
    if grid.error:
        return _with_blanks(grid, inner, cure)
    if _could_be_cells(stack, grid):
        grid.alternatives.append(AlternativeGrid(rows_of(stack)))
    return grid


def _with_blanks(broken: Grid, inner: Stack, cure: str) -> Grid:
    """Return the grid of the `inner` rows if they only lack a cell here and there, or `broken`."""
    rows, blanks = _on_lattice(inner, broken.page)
    most = max(Counter(column for _, column in blanks).values(), default=0)  # in any one column
    if not 0 < most < len(rows) / 2 or len(blanks) > MOST_BLANKS * len(joined(rows)):
        return broken
    grid, width = Grid(broken.page, broken.stack, rows), len(rows[0])
    for r, c in blanks:
        count = len(inner[r].cells)
        fault = EMPTY_CELL if c < count else f"expected {width} cells, found {count}{cure}"
        grid.blanks[r, c] = grid.page.error(f"row {r + 1} of the grid: {fault}", inner[r].line)
    return grid


def unspaced_blocks(pages: Sequence[Page]) -> list[Grid]:
    """Return the columns of words that could be grids: the widest first, and of those the even."""
    blocks = []
    for page in pages:
        cure = "" if page.name else f"; if this line is not a row, {ADD_A_HEADER}"
        for stack in unspaced_stacks(page):
            error = row_error(stack, usual_width(stack), page, cure)
            blocks.append(Grid(page, stack, rows_of(stack), error))
    return sorted(blocks, key=lambda block: (-block.size[1], block.error is not None))


def known_grid(known: KnownGrid, page: Page) -> Grid:
    """Return a grid that came with its page. Its stack only says where each row stands."""
    rows, box = known
    across, down = (box.right - box.left) / len(rows[0]), (box.bottom - box.top) / len(rows)
    xs = evenly(box.left + across / 2, across, len(rows[0]))
    stack = []
    for number, row in enumerate(rows):
        line = Line("", box.top + down * (number + 0.5), Type(down))
        stack.append(Run(line, row, xs, REACH * across))
    return Grid(page, stack, rows)


def rows_of(stack: Stack) -> list[Row]:
    """Return the cells of each run."""
    return [row.text if len(row.text) == len(row.cells) else tuple(row.cells) for row in stack]


def row_error(stack: Stack, width: int, page: Page, cure: str) -> PuzzleError | None:
    """Return the error for the first row that is not `width` good cells, if there is one."""
    model = next((row for row in stack if len(row.cells) == width), stack[0])
    for number, row in enumerate(stack, 1):
        fault = cell_fault(row.text if len(row.text) == len(row.cells) else row.cells, page.letters)
        if not fault and _skips_a_column(row, model):
            fault = EMPTY_CELL
        if not fault and len(row.cells) != width:
            fault = f"expected {width} cells, found {len(row.cells)}{cure}"
        if fault:
            return page.error(f"row {number} of the grid: {fault}", row.line)
    return None


def _skips_a_column(row: Run, model: Run) -> bool:
    """Tell whether a table's row has a cell in another column than `model` has."""
    is_of_table = all(len(each.line.cells) >= len(each.xs) > 1 for each in (row, model))
    if not is_of_table or row.xs == model.xs:  # the second test only saves time
        return False
    offsets = (abs(x - own) for x, own in zip(row.xs, model.xs, strict=False))
    return max(offsets) > row.line.column_width / 2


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
    if inner[0].isdecimal() and capitals("".join(cells)) == "ABC":  # over numbered rows
        return True
    has_corner = inner[0].isdecimal() or not cells[0].isalpha()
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
    return [Run(row.line, row.cells[rest], row.xs[rest], row.reach) for row in rows]


def _could_be_cells(stack: Stack, grid: Grid) -> bool:
    """Tell whether the stack has a few labels that fill its rectangle and are like the cells."""
    height, width = grid.size
    widths = [len(row.cells) for row in stack]
    labels = sum(widths) - height * width
    if len(set(widths)) > 1 or not 0 < labels < SURELY_LABELS:
        return False
    return "".join(grid.texts).isalpha() or any(map(str.isdigit, joined(grid.rows)))


def _shape(stack: Stack, page: Page) -> list[Row]:
    """Return the shape, such as a heart, that uneven rows make; none if they only have slips."""
    rows, blanks = _on_lattice(stack, page)
    if not rows or is_label_sequence(stack[0].cells):  # as stray labels above a key are
        return []
    height, width = len(rows), len(rows[0])
    between_ends = sum(len("".join(cell[0] for cell in row).strip(HOLE)) for row in rows)
    if height * width - len(blanks) < SOLID * between_ends or width >= FLATTEST * height:
        return []
    in_column = Counter(column for _, column in blanks)
    is_cut_in = in_column[0] > 1 and in_column[width - 1] > 1
    is_drawn = not stack[0].line.cells  # and so may have a picture among its letters
    are_patches = all(_is_in_a_patch(cell, blanks) for cell in blanks)
    return rows if is_cut_in or (is_drawn and are_patches) else []


def _is_in_a_patch(cell: Cell, blanks: set[Cell]) -> bool:
    """Tell whether a blank cell has another beside it, and another above or below it."""
    r, c = cell
    return bool({(r, c - 1), (r, c + 1)} & blanks and {(r - 1, c), (r + 1, c)} & blanks)


def _on_lattice(stack: Stack, page: Page) -> tuple[list[Row], set[Cell]]:
    """Return the rows with a hole for each blank cell, and those cells; none, if any is askew."""
    steps = [after - x for row in stack for x, after in pairwise(row.xs)]
    left, pitch = min(row.xs[0] for row in stack), median_low(steps or [1])
    rows = [_by_column(row, left, pitch, page) for row in stack]
    if not all(rows):
        return [], set()
    columns = range(max(map(max, rows)) + 1)
    blanks = {(r, c) for r, row in enumerate(rows) for c in columns if c not in row}
    return [as_row(row.get(column, HOLE) for column in columns) for row in rows], blanks


def _by_column(row: Run, left: float, pitch: float, page: Page) -> dict[int, str]:
    """Return the row's cells by column; none, unless each is a cell and has a column to itself."""
    cells = {}
    for x, cell in zip(row.xs, row.cells, strict=True):
        if cell == "_":  # a blank, typed
            continue
        place = (x - left) / pitch
        column = round(place)
        if abs(place - column) >= OFF_LATTICE or column in cells or not is_cell(cell, page.letters):
            return {}
        cells[column] = cell
    return cells


def _tips(stack: Stack, page: Page, way: int) -> Stack:
    """Return the rows above (-1) or below (1) a shape that have too few cells to be runs."""
    edge = stack[0] if way < 0 else stack[-1]
    step = median_low(lower.line.y - upper.line.y for upper, lower in pairwise(stack))
    left, right = min(row.left for row in stack), max(row.right for row in stack)
    tips = []
    for line in page.beyond(edge.line, way):
        if abs(line.y - edge.line.y) >= UNEVEN * step:
            break
        inside = [token for token in line.tokens if left < token.right and token.left < right]
        if not all(is_cell(token.text, page.letters) for token in inside):
            break
        if inside:
            edge = run_of(line, inside, edge.reach)
            tips.append(edge)
    return tips
