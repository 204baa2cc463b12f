"""The vocabulary: immutable values that every other module passes around."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left
HOLE = "."  # a cell that matches nothing


class PuzzleError(ValueError):
    """Input that cannot be used. `cause` says why; `line` counts from 1, or is None."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        """Post: the error reads `line N: cause`, or just the cause if it has no line."""
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


class LimitError(PuzzleError):
    """Input that may be sound, but is larger than the caller allows."""


class Direction(Enum):
    """A way to read the grid. The members are in the order in which matches are reported."""

    RIGHT = "right", (0, 1), "horizontal"
    LEFT = "left", (0, -1), "horizontal backward"
    DOWN = "down", (1, 0), "vertical"
    UP = "up", (-1, 0), "vertical backward"
    DOWN_RIGHT = "down-right", (1, 1), "diagonal down-right"
    UP_LEFT = "up-left", (-1, -1), "diagonal up-left"
    DOWN_LEFT = "down-left", (1, -1), "diagonal down-left"
    UP_RIGHT = "up-right", (-1, 1), "diagonal up-right"

    _value_: str  # the name that `--directions` and JSON use
    step: tuple[int, int]  # rows and columns from one letter to the next
    label: str  # the orientation that the located list prints

    def __new__(cls, value: str, step: tuple[int, int], label: str) -> "Direction":
        """Post: a member that `Direction(value)` looks up."""
        member = object.__new__(cls)
        member._value_, member.step, member.label = value, step, label
        return member

    @property
    def opposite(self) -> "Direction":
        """Post: the direction that reads the same cells from the other end."""
        return next(way for way in Direction if way.step == (-self.step[0], -self.step[1]))


ALL = tuple(Direction)
STRAIGHT = (Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP)
CLASSIC = (Direction.RIGHT, Direction.DOWN)


def choose_directions(wanted: str | Iterable[Direction]) -> tuple[Direction, ...]:
    """Post: the wanted directions in reporting order; ValueError for none or an unknown name."""
    if isinstance(wanted, str):
        wanted = [way for name in wanted.split(",") for way in _named(name.strip().lower())]
    chosen = set(wanted)
    if not chosen or not chosen <= set(ALL):
        raise ValueError("expected direction names in one string, or one or more Direction values")
    return tuple(way for way in ALL if way in chosen)


def _named(name: str) -> tuple[Direction, ...]:
    """Post: the set or the single direction of this name; ValueError if there is none."""
    names = {"classic": CLASSIC, "straight": STRAIGHT, "all": ALL} | {w.value: (w,) for w in ALL}
    if name not in names:
        raise ValueError(f"expected {', '.join(names)}; found {name!r}")
    return names[name]


class Puzzle(NamedTuple):
    """A grid, as one string a row with one character a cell, and its list as it was written."""

    grid: tuple[str, ...]
    words: tuple[str, ...]
    title: str | None = None

    @property
    def height(self) -> int:
        """Post: the number of rows."""
        return len(self.grid)

    @property
    def width(self) -> int:
        """Pre: the grid has a row. Post: the number of columns."""
        assert self.grid
        return len(self.grid[0])


class Match(NamedTuple):
    """One occurrence of a word: `length` cells, from (`row`, `column`) on in `direction`."""

    word: str
    row: int
    column: int
    direction: Direction
    length: int

    @property
    def end_row(self) -> int:
        """Post: the row of the last letter."""
        return self.row + self.direction.step[0] * (self.length - 1)

    @property
    def end_column(self) -> int:
        """Post: the column of the last letter."""
        return self.column + self.direction.step[1] * (self.length - 1)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Post: the (row, column) of every letter, first to last."""
        down, across = self.direction.step
        return tuple((self.row + down * i, self.column + across * i) for i in range(self.length))


class Solution(NamedTuple):
    """What a search of `puzzle` in `directions` found, and the words that it did not."""

    puzzle: Puzzle
    directions: tuple[Direction, ...]
    matches: tuple[Match, ...]
    missing: tuple[str, ...]
