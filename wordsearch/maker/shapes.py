"""Shapes, and the frames that they give at each size: which cells a grid has."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise, product
from math import ceil, cos, isqrt, pi, sin
from typing import NamedTuple

from ..errors import PuzzleError, excerpt, require
from ..letters import normal_text
from ..model import HOLE, Cell, Direction

SMALL_STEPS = 8  # of one column, before frames widen faster: a thin drawing may need it

Corner = tuple[float, float]  # x from 0 in the middle to 1 at the side; y from 0 at the top to 1
Size = tuple[int, int]  # a height and a width


class Frame(NamedTuple):
    """The size of a grid, and the holes that give it its shape."""

    height: int
    width: int
    holes: frozenset[Cell] = frozenset()

    @property
    def room(self) -> int:
        """Count the cells that take a letter."""
        return self.height * self.width - len(self.holes)

    def number(self, row: int, column: int) -> int:
        """Return the number of a cell. They count row by row, with one spare after each row."""
        return row * (self.width + 1) + column

    def step(self, way: Direction) -> int:
        """Return how far apart the numbers of neighbours in this direction are."""
        return abs(way.offset(self.width + 1))

    def as_bits(self) -> int:
        """Return the cells that take a letter, as an int with a bit for each one's number."""
        bits = bytearray(b"1" * self.width + b"0") * self.height
        for hole in self.holes:
            bits[self.number(*hole)] = ord("0")
        return int(bits[::-1], 2)

    def longest(self, way: Direction) -> int:
        """Return the length of the longest word that could run in this direction."""
        starts, step, length = self.as_bits(), self.step(way), 0
        while starts:  # the cells from which more than `length` lie in a line
            starts &= starts >> step
            length += 1
        return length


class Shape(NamedTuple):
    """A figure that can be drawn at any size, and recognised from its `least` size up."""

    name: str
    holes: Callable[[int, int], Iterable[Cell]]  # at a height and a width
    least: Size
    flattest: float = 1  # the share of its height that it may shrink to, to fit round a message
    is_pointed: bool = False  # so that it needs a middle column
    is_drawn: bool = False

    def frame(self, height: int, width: int) -> Frame:
        """Return the frame of this size."""
        return Frame(height, width, frozenset(self.holes(height, width)))

    def frames(self, least: Size, room: float, may_flatten: bool) -> Iterator[Frame]:
        """Yield ever larger frames, none under the `least` size or with less than `room` cells."""
        own_height, own_width = self.least
        narrowest = max(own_width, least[1], isqrt(int(room * own_width / own_height)))
        for step in count():
            width = narrowest + step + (step // SMALL_STEPS) ** 2
            if self.is_pointed and width % 2 == 0:
                continue
            tallest = ceil(own_height * width / own_width)
            shortest = ceil(tallest * self.flattest) if may_flatten else tallest
            for height in range(max(shortest, own_height, least[0]), tallest + 1):
                frame = self.frame(height, width)
                if frame.room >= room:
                    yield frame


RECTANGLE = Shape("", lambda height, width: (), (1, 1), flattest=0.6)


def as_shape(text: str | Shape) -> Shape:
    """Return the shape that `text` names or, if it has a line break, draws."""
    if isinstance(text, Shape):
        return text
    require(text, str, "shape")
    if "\n" in set(text):
        return _drawn_shape(text)
    # Each figure is given by its right half, from the top down.
    turns = [pi * step / 40 for step in range(41)]
    circle = [(1.02 * sin(turn), 0.5 - 0.51 * cos(turn)) for turn in turns]
    diamond = [(0, -0.01), (1.02, 0.5), (0, 1.01)]
    lobe = [(0.5 - 0.52 * cos(turn * 1.2), 0.28 - 0.3 * sin(turn * 1.2)) for turn in turns]
    heart = [(0, 0.17), *lobe[8:], (0, 1.02)]
    points = [(0.47 if step % 2 else 1.12, pi * step / 5) for step in range(6)]
    star = [(reach * sin(turn), 0.54 - 0.54 * reach * cos(turn)) for reach, turn in points]
    tiers = [(0.58, 0.31), (0.16, 0.31), (0.84, 0.61), (0.5, 0.61), (1.1, 0.86), (0.22, 0.86)]
    tree = [(0, -0.02), *tiers, (0.22, 1), (0, 1)]
    triangle = [(0, -0.01), (1.01, 1), (0, 1)]
    shapes = (
        Shape("circle", partial(_outside, circle), (9, 9)),
        Shape("diamond", partial(_outside, diamond), (9, 9)),
        Shape("heart", partial(_outside, heart), (9, 9), 0.9, is_pointed=True),
        Shape("star", partial(_outside, star), (15, 15), 0.9, is_pointed=True),
        Shape("tree", partial(_outside, tree), (13, 13), 0.9, is_pointed=True),
        Shape("triangle", partial(_outside, triangle), (9, 9), 0.9, is_pointed=True),
    )
    for shape in shapes:
        if shape.name == text.lower():
            return shape
    names = ", ".join(shape.name for shape in shapes)
    raise ValueError(f"expected {names} or a drawing; found {excerpt(text)}")


def _drawn_shape(drawing: str) -> Shape:
    """Return the shape of a drawing, in which `.` and spaces are holes. Its cells may be spaced."""
    lines = normal_text(drawing).expandtabs().splitlines()
    inked = {(y, x) for y, line in enumerate(lines) for x, char in enumerate(line) if char.strip()}
    pitch = 2 if len({x % 2 for _, x in inked}) == 1 else 1
    cells: set[Cell] = {(y, x // pitch) for y, x in inked if lines[y][x] != HOLE}
    if not cells:
        raise PuzzleError("expected a drawing, with a mark such as X for each cell; found none")
    top, left = min(y for y, _ in cells), min(x for _, x in cells)
    height, width = max(y for y, _ in cells) + 1 - top, max(x for _, x in cells) + 1 - left

    def holes(rows: int, columns: int) -> Iterator[Cell]:
        """Yield the cells at which the drawing has no mark, when it is stretched to this size."""
        for row, column in product(range(rows), range(columns)):
            y, x = int((row + 0.5) * height / rows), int((column + 0.5) * width / columns)
            if (top + y, left + x) not in cells:
                yield row, column

    return Shape("drawing", holes, (height, width), is_drawn=True)


def _outside(half: Sequence[Corner], height: int, width: int) -> Iterator[Cell]:
    """Yield the cells outside the symmetric figure that has this right `half`.

    A cell is outside if an even number of edges lie between it and the side of the grid.
    On an even width the middle column is doubled, so that no point or notch is lost.
    """
    odd_width = width if width % 2 else width - 1
    for row in range(height):
        y = (row + 0.5) / height
        passing = [(top, end) for top, end in pairwise(half) if (top[1] > y) != (end[1] > y)]
        edges = sorted(x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in passing)
        for column in range(width):
            x = abs(2 * column + 1 - width) // 2 * 2 / odd_width
            if (len(edges) - bisect_right(edges, x)) % 2 == 0:
                yield row, column
