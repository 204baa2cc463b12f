"""Draw a grid with its frame or its shape's outline, and on a key, its words.

A key's word is bold, on a pale band, with a black dash from each letter to the next. The dashes
never touch a letter, tell apart words that lie side by side, and outlast a copier that drops grey.
"""

from collections.abc import Sequence
from math import hypot
from string import ascii_uppercase

from ..checker.nesting import stretch
from ..languages.fonts import ems
from ..letters import on_paper, small_cells
from ..model import HOLE, Match, Puzzle, Row, Solution
from ..renderer import used_cells
from .marks import (
    BLACK,
    CAPITAL_HEIGHT,
    CENTRE,
    HAIR,
    RIGHT,
    WHITE,
    Mark,
    Point,
    Rectangle,
    Stroke,
    Text,
    baseline,
)
from .options import PageOptions

# Lengths are in cells, unless they say otherwise.
BAND, DASH = 0.62, 0.055  # their widths; two diagonals are only 0.7 apart
BAND_SHADE, FILLER_SHADE = 220, 138  # a copier drops both, and leaves the words
KEY_LETTER, PUZZLE_LETTER = (0.5, 0.58), (0.6, 0.9)  # the usual type size, and the largest
BOOK_KEY_LETTER = 0.82  # the largest there: crowded, so that four keys can share a small page
WIDEST_LETTER = 1.2  # ems that a cell's text may take at full size
SMALL_LETTER_HEIGHT = 0.56  # ems
PLAIN_CAPITALS = frozenset(ascii_uppercase) - {"Q"}  # with no accent, and no tail
TALLEST_LETTER, ROUND_LETTER = 1.15, 0.1  # ems: the height of any other, and the space round each
NUMBER = 0.34  # the type size of row and column numbers
NUMBER_TO_LETTER = 0.8  # they are never larger than this part of the letters' size
NUMBER_GAP, NUMBER_LINE = 0.45 * NUMBER, 1.2 * NUMBER  # from the frame; the height that they take
PADDING, SHAPE_PADDING = 0.14, 0.3  # between the outer cells and the frame
FRAME_CORNER, FRAME_LINE = 0.018, 0.0028  # as parts of the drawing's longer side
THICKEST_FRAME = 1.5  # points

# In an outline, the point (x, y) is the complex number x + yj, so that a turn is a product.
Edge = tuple[complex, complex]  # a cell's corner, and the step along its side, going clockwise
SIDES = ((0j, 1 + 0j), (1 + 0j, 1j), (1 + 1j, -1 + 0j), (1j, -1j))
OUTWARD, ONWARD, INWARD = -1j, 1, 1j  # the turns that a step may take
CLEARANCE = 0.28  # between a cell's side and the line
DENT, TIGHTENINGS = 0.45, 20  # how far a point may be drawn out, and in how many steps


class Drawing:
    """A puzzle's grid. Given a solution, it is the key, with each word marked."""

    def __init__(self, puzzle: Puzzle, key: Solution | None, options: PageOptions) -> None:
        """Work out the drawing's `width` and `height`, in cells."""
        self._puzzle, self._key, self._options = puzzle, key, options
        cells = set().union(*puzzle.grid)
        self._is_shaped = HOLE in cells
        self._padding = SHAPE_PADDING if self._is_shaped else PADDING
        self._left = self._top = 0.0  # what the numbers take, outside the frame
        self._is_numbered = bool(key) and not options.book
        if self._is_numbered:
            self._left = NUMBER * ems(str(puzzle.height - 1 + options.origin)) + NUMBER_GAP
            self._top = NUMBER_LINE
        self.width = self._left + puzzle.width + 2 * self._padding
        self.height = self._top + puzzle.height + 2 * self._padding
        usual, largest = KEY_LETTER if key else PUZZLE_LETTER
        if key and options.book:
            largest = BOOK_KEY_LETTER
        narrowing = WIDEST_LETTER / max(WIDEST_LETTER, *map(ems, cells))  # the widest decides
        self._usual, self._largest = narrowing * usual, narrowing * largest

    @property
    def longer_side(self) -> float:
        """Return the width or the height, whichever is more."""
        return max(self.width, self.height)

    def widen_to(self, tallness: float) -> None:
        """Add space round the cells, until the height is `tallness` times the width."""
        self.width = max(self.width, self.height / tallness)
        self.height = tallness * self.width

    def letter_size(self, cell: float, wanted: float = 0) -> float:
        """Return the usual type size for such cells, or larger, up to `wanted`, if it fits."""
        return max(self._usual * cell, min(wanted, self._largest * cell))

    def marks(self, corner: Point, cell: float, letter: float) -> list[Mark]:
        """Return the drawing with its top left at `corner`, in cells and type of these sizes."""
        width, height = (self.width - self._left) * cell, (self.height - self._top) * cell
        x, y = corner[0] + self._left * cell + width / 2, corner[1] + self._top * cell + height / 2
        left, top = x - self._puzzle.width * cell / 2, y - self._puzzle.height * cell / 2
        side = self.longer_side * cell
        stroke = min(THICKEST_FRAME, FRAME_LINE * side)
        marks: list[Mark] = []
        if self._is_shaped:
            for loop in outlines(self._puzzle.grid):
                points = [(left + at.real * cell, top + at.imag * cell) for at in loop]
                marks.append(Stroke(points, stroke))
        else:
            marks.append(Rectangle(x, y, width, height, FRAME_CORNER * side, stroke))
        if self._key:
            marks += self._word_marks(self._key.matches, (left, top), cell, letter)
        if self._is_numbered:
            marks += self._numbers(left, top, cell, min(NUMBER * cell, NUMBER_TO_LETTER * letter))
        return marks + self._letters(left, top, cell, letter)

    def _word_marks(
        self, matches: Sequence[Match], corner: Point, cell: float, size: float
    ) -> list[Mark]:
        """Draw a band under each word, and its dashes."""
        marks: list[Mark] = []
        for match in _joined_up(matches):
            x, y = corner[0] + (match.column + 0.5) * cell, corner[1] + (match.row + 0.5) * cell
            down, across = (step * cell for step in match.direction.step)
            steps = match.length - 1
            end_x, end_y = x + steps * across, y + steps * down
            end_x += 0 if steps else HAIR  # a line of no length is not drawn
            marks.append(Stroke([(x, y), (end_x, end_y)], BAND * cell, BAND_SHADE))
            pitch = hypot(across, down)
            taken = self._letter_share(match) * size / cell  # of the way from a letter to the next
            if steps and taken < 1:
                dx, dy = across * taken / 2, down * taken / 2
                ends = [(x + dx, y + dy), (end_x - dx, end_y - dy)]
                marks.append(Stroke(ends, DASH * cell, BLACK, ((1 - taken) * pitch, taken * pitch)))
        return marks

    def _letter_share(self, match: Match) -> float:
        """Return the ems that a word's largest letter needs, across or down, as the word runs."""
        letters = {self._puzzle.grid[row][column] for row, column in match.cells}
        is_plain = letters <= PLAIN_CAPITALS and not self._options.lowercase
        down, across = match.direction.step
        sides = []
        if down:
            sides.append(CAPITAL_HEIGHT if is_plain else TALLEST_LETTER)
        if across:
            sides.append(max(map(ems, letters)))
        return min(sides) + 2 * ROUND_LETTER  # a diagonal leaves a letter by its nearer side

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
        """Write each cell's letter, which on a key is bold in a word, and grey outside one."""
        used = used_cells(self._key) if self._key else None
        lowercase = self._options.lowercase
        small = small_cells(self._puzzle.grid, self._puzzle.words) if lowercase else {}
        height = size * (SMALL_LETTER_HEIGHT if lowercase else CAPITAL_HEIGHT)
        # A hole has a dot, so that a copied row keeps its place. A printer wants nothing unseen.
        hole_shade = BAND_SHADE if self._options.book else WHITE
        marks: list[Mark] = []
        xs = [left + (column + 0.5) * cell for column in range(self._puzzle.width)]
        for row, letters in enumerate(self._puzzle.grid):
            y = top + (row + 0.5) * cell + height / 2
            for column, letter in enumerate(letters):
                shown = small.get(letter) or on_paper(letter)
                is_found = bool(used and used[row][column])
                shade = FILLER_SHADE if used and not is_found else BLACK
                if letter == HOLE:
                    shade = hole_shade
                marks.append(Text(shown, xs[column], y, size, cell, CENTRE, is_found, shade, cell))
        return marks


def _joined_up(matches: Sequence[Match]) -> list[Match]:
    """Return the matches, with those that overlap along a line as one, which looks the same."""
    joined: list[Match] = []
    last_line, start, end = None, 0, 0
    stretches = {stretch(match, match.direction): match for match in matches}
    for (line, first, last), match in sorted(stretches.items()):
        if line == last_line and first < end:
            end = max(end, last)
            joined[-1] = joined[-1]._replace(length=end - start + 1)
            continue
        last_line, start, end = line, first, last
        if match.direction.step < (0, 0):  # it is drawn from its other end
            word, _, _, way, length = match
            match = Match(word, match.end_row, match.end_column, way.opposite, length)
        joined.append(match)
    return joined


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
