"""Draw a grid with its frame or its shape's outline, in black only, so a copier loses nothing."""

from collections.abc import Sequence
from math import atan2, degrees, hypot

from ..languages.fonts import ems
from ..letters import on_paper, small_cells
from ..model import HOLE, Match, Puzzle, Row, Solution
from ..renderer import used_cells
from .marks import CAPITAL_HEIGHT, CENTRE, RIGHT, Mark, Point, Rectangle, Stroke, Text, baseline
from .options import PageOptions

# Lengths are in cells, unless they say otherwise.
CAPSULE, CAPSULE_LINE = 0.64, 0.035  # together under 0.7, the distance between two diagonals
KEY_LETTER, PUZZLE_LETTER = (0.47, 0.58), (0.6, 0.9)  # the usual type size, and the largest
BOOK_KEY_LETTER = 0.82  # the largest there: crowded, so that four keys can share a small page
WIDEST_LETTER = 1.2  # ems that a cell's text may take at full size
SMALL_LETTER_HEIGHT = 0.56  # ems
NUMBER = 0.34  # the type size of row and column numbers
NUMBER_TO_LETTER = 0.8  # they are never larger than this part of the letters' size
NUMBER_GAP, NUMBER_LINE = 0.45 * NUMBER, 1.2 * NUMBER  # from the frame; the height that they take
PADDING, SHAPE_PADDING = 0.14, 0.3  # between the outer cells and the frame
FRAME_CORNER, FRAME_LINE = 0.3, 0.04
THICKEST_FRAME = 1.5  # points

# In an outline, the point (x, y) is the complex number x + yj, so that a turn is a product.
Edge = tuple[complex, complex]  # a cell's corner, and the step along its side, going clockwise
SIDES = ((0j, 1 + 0j), (1 + 0j, 1j), (1 + 1j, -1 + 0j), (1j, -1j))
OUTWARD, ONWARD, INWARD = -1j, 1, 1j  # the turns that a step may take
CLEARANCE = 0.28  # between a cell's side and the line
DENT, TIGHTENINGS = 0.45, 20  # how far a point may be drawn out, and in how many steps


class Drawing:
    """A puzzle's grid. Given a solution, it is the key, with each word ringed."""

    def __init__(self, puzzle: Puzzle, key: Solution | None, options: PageOptions) -> None:
        """Work out the drawing's `width` and `height`, in cells."""
        self._puzzle, self._key, self._options = puzzle, key, options
        cells = set().union(*puzzle.grid)
        self._is_shaped = HOLE in cells
        self._padding = SHAPE_PADDING if self._is_shaped else PADDING
        self._left = self._top = self._padding
        self._is_numbered = bool(key) and not options.book
        if self._is_numbered:
            self._left += NUMBER * ems(str(puzzle.height - 1 + options.origin)) + NUMBER_GAP
            self._top += NUMBER_LINE
        self.width = self._left + puzzle.width + self._padding
        self.height = self._top + puzzle.height + self._padding
        self.longer_side = max(self.width, self.height)
        usual, largest = KEY_LETTER if key else PUZZLE_LETTER
        if key and options.book:
            largest = BOOK_KEY_LETTER
        narrowing = WIDEST_LETTER / max(WIDEST_LETTER, *map(ems, cells))  # the widest decides
        self._usual, self._largest = narrowing * usual, narrowing * largest

    def letter_size(self, cell: float, wanted: float = 0) -> float:
        """Return the usual type size for such cells, or larger, up to `wanted`, if it fits."""
        return max(self._usual * cell, min(wanted, self._largest * cell))

    def marks(self, corner: Point, cell: float, letter: float) -> list[Mark]:
        """Return the drawing with its top left at `corner`, in cells and type of these sizes."""
        left, top = corner[0] + self._left * cell, corner[1] + self._top * cell  # of the first cell
        marks = self._border(left, top, cell)
        if self._key:
            marks += [_capsule(match, left, top, cell) for match in self._key.matches]
        if self._is_numbered:
            marks += self._numbers(left, top, cell, min(NUMBER * cell, NUMBER_TO_LETTER * letter))
        return marks + self._letters(left, top, cell, letter)

    def _border(self, left: float, top: float, cell: float) -> list[Mark]:
        """Draw a frame round the cells, or the line round their shape."""
        stroke = min(THICKEST_FRAME, FRAME_LINE * cell)
        if self._is_shaped:
            return [
                Stroke([(left + at.real * cell, top + at.imag * cell) for at in loop], stroke)
                for loop in outlines(self._puzzle.grid)
            ]
        columns, rows = self._puzzle.width, self._puzzle.height
        x, y = left + columns * cell / 2, top + rows * cell / 2
        width, height = (columns + 2 * PADDING) * cell, (rows + 2 * PADDING) * cell
        return [Rectangle(x, y, width, height, FRAME_CORNER * cell, stroke)]

    def _numbers(self, left: float, top: float, cell: float, size: float) -> list[Mark]:
        """Write a key's column numbers, then its row numbers."""
        away, origin = (self._padding + NUMBER_GAP) * cell, self._options.origin
        marks: list[Mark] = [
            Text(str(column + origin), left + (column + 0.5) * cell, top - away, size, cell, CENTRE)
            for column in range(self._puzzle.width)
        ]
        for row in range(self._puzzle.height):
            y = baseline(top + (row + 0.5) * cell, size)
            marks.append(Text(str(row + origin), left - away, y, size, cell, RIGHT))
        return marks

    def _letters(self, left: float, top: float, cell: float, size: float) -> list[Mark]:
        """Write each cell's letter, bold if a key's word uses it. A hole leaves no ink."""
        used = used_cells(self._key) if self._key else None
        lowercase = self._options.lowercase
        small = small_cells(self._puzzle.grid, self._puzzle.words) if lowercase else {}
        height = size * (SMALL_LETTER_HEIGHT if lowercase else CAPITAL_HEIGHT)
        marks: list[Mark] = []
        for row, letters in enumerate(self._puzzle.grid):
            y = top + (row + 0.5) * cell + height / 2
            for column, letter in enumerate(letters):
                x = left + (column + 0.5) * cell
                shown = small.get(letter) or on_paper(letter)
                bold, inked = bool(used and used[row][column]), letter != HOLE
                marks.append(Text(shown, x, y, size, cell, CENTRE, bold, inked, cell))
        return marks


def _capsule(match: Match, left: float, top: float, cell: float) -> Rectangle:
    """Draw a round-ended outline whose ends are centred on the match's first and last cells."""
    across, down = match.end_column - match.column, match.end_row - match.row
    return Rectangle(
        x=left + (match.column + across / 2 + 0.5) * cell,
        y=top + (match.row + down / 2 + 0.5) * cell,
        width=(hypot(across, down) + CAPSULE) * cell,
        height=CAPSULE * cell,
        radius=CAPSULE * cell / 2,
        stroke=CAPSULE_LINE * cell,
        turn=degrees(atan2(down, across)),
    )


def outlines(grid: Sequence[Row]) -> list[list[complex]]:
    """Return a smooth loop round each part of the grid that has letters, and in each gap."""
    cells = [complex(x, y) for y, row in enumerate(grid) for x, c in enumerate(row) if c != HOLE]
    inside = set(cells)
    edges = [
        (cell + corner, step)
        for cell in cells
        for corner, step in SIDES
        if cell + step * OUTWARD not in inside
    ]
    untraced = set(edges)
    loops = [_straightened(_trace(edge, untraced)) for edge in edges if edge in untraced]
    loops = [_corners_cut(_corners_cut(loop)) for loop in loops]
    return [[*loop, loop[0]] for loop in loops]


def _trace(first: Edge, untraced: set[Edge]) -> list[complex]:
    """Take one loop out of `untraced`, and return a point just outside the middle of each edge."""
    points, edge = [], first
    while edge in untraced:
        untraced.remove(edge)
        corner, step = edge
        points.append(corner + step * (0.5 + CLEARANCE * OUTWARD))
        choices = [(corner + step, step * turn) for turn in (OUTWARD, ONWARD, INWARD)]
        edge = next(choice for choice in choices if choice in untraced or choice == first)
    return points


def _straightened(loop: list[complex]) -> list[complex]:
    """Return the loop with the stair steps of its slopes pulled straight. Deep notches stay."""
    taut = list(loop)
    for _ in range(TIGHTENINGS):
        for index, (before, point, after) in enumerate(_with_neighbours(taut)):
            middle = (before + after) / 2
            is_dent = ((point - before).conjugate() * (middle - point)).imag < 0  # a left turn
            if is_dent and abs(middle - loop[index]) < DENT:
                taut[index] = middle
    return [(before + 4 * point + after) / 6 for before, point, after in _with_neighbours(taut)]


def _corners_cut(loop: list[complex]) -> list[complex]:
    """Return the loop with each corner cut off, a quarter along each side (Chaikin's method)."""
    return [a + (b - a) * part for _, a, b in _with_neighbours(loop) for part in (0.25, 0.75)]


def _with_neighbours(loop: list[complex]) -> list[tuple[complex, complex, complex]]:
    """Return each point of a loop between the one before it and the one after."""
    return [(loop[i - 1], loop[i], loop[(i + 1) % len(loop)]) for i in range(len(loop))]
