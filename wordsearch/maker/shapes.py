"""Shapes, and the frames that they give at each size: which cells a grid has."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, groupby, pairwise, product
from math import ceil, cos, pi, sin
from typing import NamedTuple

from ..letters import normal_text
from ..model import HOLE, Cell, Direction, PuzzleError

Corner = tuple[
    float, float
]  # x from 0 in the middle to 1 at the side, and y from 0 at the top to 1


class Frame(NamedTuple):
    """The size of a grid, and the holes that give it its shape."""

    height: int
    width: int
    holes: frozenset[Cell] = frozenset()

    @property
    def room(self) -> int:
        """Count the cells that take a letter."""
        return self.height * self.width - len(self.holes)

    def cells(self) -> Iterator[Cell]:
        """Yield the cells that take a letter, row by row."""
        everywhere = product(range(self.height), range(self.width))
        return (cell for cell in everywhere if self.holes.isdisjoint([cell]))

    def longest(self, way: Direction) -> int:
        """Return the length of the longest word that could run in this direction."""
        down, across = way.step
        lines = sorted((row * across - column * down, row, column) for row, column in self.cells())
        steps = ((b[1] - a[1], b[2] - a[2]) for a, b in pairwise(lines))
        runs = groupby(steps, {way.step, way.opposite.step}.__contains__)
        return 1 + max((len(list(run)) for is_next, run in runs if is_next), default=0)


class Shape(NamedTuple):
    """A figure that is known for what it is from its `least` size up."""

    name: str
    covers: Callable[[int, int, int, int], bool]  # a row and a column, in a height and a width
    least: tuple[int, int]
    is_pointed: bool = False
    is_drawn: bool = False

    def frame(self, height: int, width: int) -> Frame:
        """Return the frame of this size."""
        cells = product(range(height), range(width))
        holes = frozenset(cell for cell in cells if not self.covers(*cell, height, width))
        return Frame(height, width, holes)

    def sizes(self, least: int, in_small_steps: bool) -> Iterator[tuple[int, int]]:
        """Yield ever larger sizes in the shape's proportions, `least` cells wide or more.

        A pointed shape keeps a middle column. In small steps, it also comes one row short.
        """
        (height, width), is_pointed = self.least, self.is_pointed
        for wider in count(max(width, least) | is_pointed, 1 + is_pointed):
            taller = ceil(height * wider / width)
            if in_small_steps and is_pointed and taller > height:
                yield taller - 1, wider
            yield taller, wider


def named_shapes() -> dict[str, Shape]:
    """Return the shapes that have names. Each is given by its right half, from the top down."""
    turns = [pi * step / 40 for step in range(41)]
    points = [(0.47 if step % 2 else 1.12, pi * step / 5) for step in range(6)]
    tiers = [(0.58, 0.31), (0.16, 0.31), (0.84, 0.61), (0.5, 0.61), (1.1, 0.86), (0.22, 0.86)]
    lobe = [(0.5 - 0.52 * cos(turn * 1.2), 0.28 - 0.3 * sin(turn * 1.2)) for turn in turns]
    halves = (
        ("circle", 9, False, [(1.02 * sin(turn), 0.5 - 0.51 * cos(turn)) for turn in turns]),
        ("diamond", 9, False, [(0, -0.01), (1.02, 0.5), (0, 1.01)]),
        ("heart", 9, True, [(0, 0.17), *lobe[8:], (0, 1.02)]),
        ("star", 15, True, [(r * sin(turn), 0.54 - 0.54 * r * cos(turn)) for r, turn in points]),
        ("tree", 13, True, [(0, -0.02), *tiers, (0.22, 1), (0, 1)]),
        ("triangle", 9, True, [(0, -0.01), (1.01, 1), (0, 1)]),
    )
    return {
        name: Shape(name, partial(_inside, half), (side, side), is_pointed)
        for name, side, is_pointed, half in halves
    }


def drawn_shape(drawing: str) -> Shape:
    """Return the shape of a drawing, in which `.` and spaces are holes. Its cells may be spaced."""
    lines = normal_text(drawing).expandtabs().splitlines()
    inked = {(y, x) for y, line in enumerate(lines) for x, char in enumerate(line) if char.strip()}
    pitch = 2 if len({x % 2 for _, x in inked}) == 1 else 1
    cells: set[Cell] = {(y, x // pitch) for y, x in inked if lines[y][x] != HOLE}
    if not cells:
        raise PuzzleError("expected a drawing, with a mark such as X for each cell; found none")
    top, left = map(min, zip(*cells, strict=True))
    height, width = max(y for y, _ in cells) + 1 - top, max(x for _, x in cells) + 1 - left

    def covers(row: int, column: int, rows: int, columns: int) -> bool:
        """Tell whether the drawing has a mark at this cell, when it is stretched to this size."""
        y, x = int((row + 0.5) * height / rows), int((column + 0.5) * width / columns)
        return (top + y, left + x) in cells

    return Shape("drawing", covers, (height, width), is_drawn=True)


def _inside(half: Sequence[Corner], row: int, column: int, height: int, width: int) -> bool:
    """Tell whether a cell is in a figure: if so, an odd number of edges lie to its right.

    On an even width the middle column is doubled, so that no point or notch is lost.
    """
    x, y = abs(2 * column + 1 - width) // 2 * 2 / ((width - 1) | 1), (row + 0.5) / height
    edges = (edge for edge in pairwise(half) if (edge[0][1] > y) != (edge[1][1] > y))
    passed = (x1 + (x2 - x1) * (y - y1) / (y2 - y1) > x for (x1, y1), (x2, y2) in edges)
    return sum(passed) % 2 == 1
