"""Draw a grid, in black on white only, so that a copier loses nothing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from ..letters import alphabet_of, lower_case
from ..model import HOLE, Match, Puzzle, Row, Solution
from ..renderer import used_cells
from .fonts import ems
from .marks import CENTRE, RIGHT, Mark, Point, Rectangle, Stroke, Text

# Lengths are in cells.
CAPSULE, CAPSULE_LINE = 0.64, 0.035  # together under 0.7, the distance between two diagonals
KEY_LETTER, PUZZLE_LETTER = (0.47, 0.58), (0.6, 0.85)  # the usual type size, and the largest
NUMBER = 0.34
PADDING, SHAPE_PADDING = 0.14, 0.3  # between the outer cells and the frame
WIDEST = 1.2  # ems that a cell's text may take at full size
CAPITAL, SMALL_LETTER = 0.72, 0.56  # how tall they look, in ems


class Drawing:
    """A puzzle's grid. Given a solution, it is the key: numbered, with each word ringed."""

    def __init__(self, puzzle: Puzzle, key: Solution | None, origin: int, lowercase: bool) -> None:
        """Work out the drawing's `width` and `height`, in cells."""
        self._puzzle, self._key, self._origin, self._lowercase = puzzle, key, origin, lowercase
        cells = set().union(*puzzle.grid)
        self._is_shaped = HOLE in cells
        self._padding = SHAPE_PADDING if self._is_shaped else PADDING
        digits = len(str(puzzle.height - 1 + origin))
        self._left = self._padding + (NUMBER * (0.56 * digits + 0.45) if key else 0)
        self._top = self._padding + (NUMBER * 1.2 if key else 0)
        self.width = self._left + puzzle.width + self._padding
        self.height = self._top + puzzle.height + self._padding
        narrowing = WIDEST / max(WIDEST, *map(ems, cells))  # the widest cell decides for all
        self._usual, self._largest = (narrowing * n for n in (KEY_LETTER if key else PUZZLE_LETTER))

    def letter_size(self, cell: float, wanted: float = 0) -> float:
        """Return the type size for cells of this size. Letters are crowded to reach `wanted`."""
        return max(self._usual * cell, min(wanted, self._largest * cell))

    def marks(self, corner: Point, cell: float, letter: float) -> list[Mark]:
        """Return the drawing with its top left at `corner`, in cells and type of these sizes."""
        first = complex(*corner) + complex(self._left, self._top) * cell
        matches = self._key.matches if self._key else ()
        return [
            *self._border(first, cell),
            *(_capsule(match, first, cell) for match in matches),
            *(self._numbers(first, cell, min(NUMBER * cell, 0.8 * letter)) if self._key else ()),
            *self._letters(first, cell, letter),
        ]

    def _border(self, first: complex, cell: float) -> list[Mark]:
        """Draw a frame round the cells, or the line round their shape."""
        stroke = min(1.5, 0.04 * cell)
        if self._is_shaped:
            loops = ([first + at * cell for at in loop] for loop in outlines(self._puzzle.grid))
            return [Stroke([(at.real, at.imag) for at in loop], stroke) for loop in loops]
        middle = first + complex(self._puzzle.width, self._puzzle.height) * cell / 2
        width, height = (
            (n + 2 * PADDING) * cell for n in (self._puzzle.width, self._puzzle.height)
        )
        return [Rectangle(middle.real, middle.imag, width, height, 0.3 * cell, stroke)]

    def _numbers(self, first: complex, cell: float, size: float) -> list[Text]:
        """Write a key's column numbers, then its row numbers."""
        away = (self._padding + 0.45 * NUMBER) * cell
        across = [(first.real + (n + 0.5) * cell, n) for n in range(self._puzzle.width)]
        down = [(first.imag + (n + 0.5) * cell, n) for n in range(self._puzzle.height)]
        top, side, drop = first.imag - away, first.real - away, size * CAPITAL / 2
        return [
            *(Text(str(n + self._origin), x, top, size, cell, CENTRE) for x, n in across),
            *(Text(str(n + self._origin), side, y + drop, size, cell, RIGHT) for y, n in down),
        ]

    def _letters(self, first: complex, cell: float, size: float) -> Iterator[Text]:
        """Yield each cell's letter, bold if a key's word uses it. A hole leaves no ink."""
        used = used_cells(self._key) if self._key else None
        is_turkish = alphabet_of(self._puzzle.grid, self._puzzle.words).is_turkish
        drop = size * (SMALL_LETTER if self._lowercase else CAPITAL) / 2
        for row, letters in enumerate(self._puzzle.grid):
            y = first.imag + (row + 0.5) * cell + drop
            for column, letter in enumerate(letters):
                shown = lower_case(letter, is_turkish) if self._lowercase else letter
                x, bold = first.real + (column + 0.5) * cell, bool(used and used[row][column])
                yield Text(shown, x, y, size, 0.95 * cell, CENTRE, bold, letter != HOLE)


def _capsule(match: Match, first: complex, cell: float) -> Rectangle:
    """Draw a round-ended outline whose ends are centred on the match's first and last cells."""
    across, down = match.end_column - match.column, match.end_row - match.row
    return Rectangle(
        first.real + (match.column + across / 2 + 0.5) * cell,
        first.imag + (match.row + down / 2 + 0.5) * cell,
        (hypot(across, down) + CAPSULE) * cell,
        CAPSULE * cell,
        CAPSULE * cell / 2,
        CAPSULE_LINE * cell,
        degrees(atan2(down, across)),
    )


Edge = tuple[complex, complex]  # a cell's corner, and the step along its side, going clockwise
SIDES = ((0j, 1 + 0j), (1 + 0j, 1j), (1 + 1j, -1 + 0j), (1j, -1j))
OUTWARD = -1j  # turns a step into the way out of its cell
CLEARANCE = 0.28  # between a cell's side and the line
DENT, TIGHTENINGS = 0.45, 20  # how far a point may be drawn out, and in how many steps


def outlines(grid: Sequence[Row]) -> list[list[complex]]:
    """Return a closed line round each part of the grid that has letters, and in each gap."""
    inside = dict.fromkeys(
        complex(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != HOLE
    )
    edges = dict.fromkeys(
        (cell + corner, step)
        for cell in inside
        for corner, step in SIDES
        if cell + step * OUTWARD not in inside
    )
    loops = [_follow(edge, edges) for edge in list(edges) if edge in edges]
    return [_rounded(_rounded(_eased(_taut(loop)))) for loop in loops]


def _follow(edge: Edge, edges: dict[Edge, None]) -> list[complex]:
    """Take one loop out of `edges`, and return a point just outside the middle of each edge."""
    points, first = [], edge
    while edge in edges:
        del edges[edge]
        corner, step = edge
        points.append(corner + step * (0.5 + CLEARANCE * OUTWARD))
        onward = [(corner + step, step * turn) for turn in (OUTWARD, 1, -OUTWARD)]
        edge = next(each for each in onward if each in edges or each == first)
    return points


def _taut(loop: list[complex]) -> list[complex]:
    """Straighten the shallow dents that rows of cells leave in a slope, but no true notch."""
    taut = loop
    for _ in range(TIGHTENINGS):
        ring = [taut[-1], *taut, taut[0]]
        middles = [(ring[i] + ring[i + 2]) / 2 for i in range(len(loop))]
        taut = [
            middle
            if ((point - before).conjugate() * (middle - point)).imag < 0
            and abs(middle - first) < DENT
            else point
            for before, point, middle, first in zip(ring, taut, middles, loop, strict=False)
        ]
    return taut


def _eased(loop: list[complex]) -> list[complex]:
    """Draw each point a little toward its neighbours, so that steps become a slope. Close it."""
    ring = [loop[-1], *loop, loop[0]]
    eased = [(ring[i] + 4 * point + ring[i + 2]) / 6 for i, point in enumerate(loop)]
    return [*eased, eased[0]]


def _rounded(loop: list[complex]) -> list[complex]:
    """Cut every corner off a closed line (Chaikin's method)."""
    cut = [a + (b - a) * part for a, b in pairwise(loop) for part in (0.25, 0.75)]
    return [*cut, cut[0]]
