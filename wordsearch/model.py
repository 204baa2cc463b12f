"""The vocabulary: immutable values that every other module passes around."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from .values import Pairs, as_letters, as_pairs, as_strings, as_text, as_tuple, require

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left
Row = str | tuple[str, ...]  # its cells; a tuple only if one of them is several characters
HOLE = "."  # a cell that matches nothing
PUZZLE_SIZE = 500  # entries; a longer list is a dictionary, most of which is missing
MAX_BYTES = 64 * 2**20  # in one input, unless limits are lifted


class PuzzleError(ValueError):
    """Input that cannot be used. `cause` says why; `line` counts from 1, or is None."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        """Make an error that reads `line N: cause`, or just the cause if it has no line."""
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
        """Make a member that `Direction(value)` looks up."""
        member = object.__new__(cls)
        member._value_, member.step, member.label = value, step, label
        return member

    @property
    def opposite(self) -> "Direction":
        """Return the direction that reads the same cells from the other end."""
        return next(way for way in Direction if way.step == (-self.step[0], -self.step[1]))


Directions = tuple[Direction, ...]
Wanted = str | Direction | Iterable[str | Direction]  # directions, as a caller may name them
ALL = tuple(Direction)
STRAIGHT = (Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP)
FORWARD = (Direction.RIGHT, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT)
CLASSIC = (Direction.RIGHT, Direction.DOWN)
AUTO = "auto"  # in place of directions: the smallest set that a puzzle evidently uses


def direction_sets() -> dict[str, Directions]:
    """Return the sets of directions by name, in the order in which AUTO tries them."""
    return {"classic": CLASSIC, "forward": FORWARD, "straight": STRAIGHT, "all": ALL}


def choose_directions_or_auto(wanted: Wanted) -> Directions | str:
    """Return AUTO, or the wanted directions. Raise ValueError for an unknown one."""
    is_auto = isinstance(wanted, str) and wanted.strip().lower() == AUTO
    return AUTO if is_auto else choose_directions(wanted)


def choose_directions(wanted: Wanted) -> Directions:
    """Return the wanted directions in reporting order. Raise ValueError if there are none."""
    items = [wanted] if isinstance(wanted, str | Direction) else as_tuple(wanted, "directions")
    chosen = {way for item in items for way in _meant_by(item)}
    if not chosen:
        raise ValueError("expected one or more directions, found none")
    return tuple(way for way in ALL if way in chosen)


def _meant_by(item: str | Direction) -> list[Direction]:
    """Return the directions that a Direction, or some names joined by commas, stand for."""
    if isinstance(item, Direction):
        return [item]
    if not isinstance(item, str):
        raise ValueError(f"expected a Direction or its name, found {item!r}")
    return [way for name in item.split(",") for way in _named(name.strip().lower())]


def _named(name: str) -> Directions:
    """Return the set or the single direction of this name. Raise ValueError if there is none."""
    names = direction_sets() | {way.value: (way,) for way in ALL}
    if name not in names:
        raise ValueError(f"expected {', '.join(names)}; found {name!r}")
    return names[name]


class _PuzzleFields(NamedTuple):
    """What a Puzzle holds. It stands apart because a NamedTuple may not have a constructor."""

    grid: tuple[Row, ...]
    words: tuple[str, ...]
    title: str | None = None


class Puzzle(_PuzzleFields):
    """A grid, as a Row for each row, and its list as it was written."""

    __slots__ = ()

    def __new__(
        cls, grid: Iterable[Iterable[str]], words: Iterable[str], title: str | None = None
    ) -> "Puzzle":
        """Make a puzzle of any iterables: rows may be strings or lists of letters."""
        rows = tuple(map(as_row, as_tuple(grid, "grid")))
        return super().__new__(cls, rows, as_strings(words, "words"), as_text(title, "title"))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> "Puzzle":  # type: ignore[override]
        """Make a puzzle of its fields, so that `_replace` takes what the constructor does."""
        return cls(*iterable)

    @property
    def height(self) -> int:
        """Return the number of rows."""
        return len(self.grid)

    @property
    def width(self) -> int:
        """Return the number of columns."""
        return len(self.grid[0]) if self.grid else 0


def as_row(row: Iterable[str]) -> Row:
    """Return some cells as a Row. Raise PuzzleError if one of them is empty."""
    if isinstance(row, str):
        return row
    cells = as_strings(row, "a row of the grid")
    if not all(cells):
        raise PuzzleError("expected a letter in every cell, found ''")
    text = "".join(cells)
    return text if len(text) == len(cells) else cells


def joined(rows: Sequence[Row]) -> str:
    """Return all the characters of some rows as one text."""
    return "".join(row if isinstance(row, str) else "".join(row) for row in rows)


def require_rectangle(puzzle: Puzzle) -> None:
    """Raise PuzzleError unless the grid has a cell, and all its rows are of one width."""
    require(puzzle, Puzzle, "puzzle")
    width = puzzle.width
    if not width:
        raise PuzzleError("expected a grid of at least one cell, found an empty one")
    for index, row in enumerate(puzzle.grid):
        if len(row) != width:
            raise PuzzleError(f"expected {width} cells in every row; grid[{index}] has {len(row)}")


class _WorksheetFields(NamedTuple):
    """What a Worksheet holds."""

    puzzle: Puzzle
    directions: Directions | str | None  # or AUTO; None leaves them to whoever searches
    letters: tuple[str, ...]
    message: str | None
    bonus: tuple[str, ...]
    clues: tuple[tuple[str, str], ...]  # each an entry and its clue
    typed: tuple[tuple[str, str], ...]  # each an entry and how it was typed, as `February`
    label: str  # which only its key shows: its file's name, or its level
    notes: tuple[str, ...]  # from `load` and `make`: what was skipped, changed or in doubt


class Worksheet(_WorksheetFields):
    """A puzzle with its settings and clues. Its `bonus` words are the last of the puzzle's own."""

    __slots__ = ()

    def __new__(
        cls,
        puzzle: Puzzle,
        directions: Wanted | None = None,
        letters: str | Iterable[str] = (),
        message: str | None = None,
        bonus: Iterable[str] = (),
        clues: Pairs = (),
        typed: Pairs = (),
        label: str = "",
        notes: Iterable[str] = (),
    ) -> "Worksheet":
        """Make a worksheet of ordinary values. Bonus words go to the end of the puzzle's list."""
        require(puzzle, Puzzle, "puzzle")
        bonus = as_strings(bonus, "bonus")
        if bonus and puzzle.words[-len(bonus) :] != bonus:
            extra = set(map(str.casefold, bonus))
            listed = (word for word in puzzle.words if word.casefold() not in extra)
            puzzle = puzzle._replace(words=(*listed, *bonus))
        return super().__new__(
            cls,
            puzzle,
            None if directions is None else choose_directions_or_auto(directions),
            as_letters(letters),
            as_text(message, "message"),
            bonus,
            as_pairs(clues, "clues"),
            as_pairs(typed, "typed"),
            as_text(label, "label") or "",
            as_strings(notes, "notes"),
        )

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> "Worksheet":  # type: ignore[override]
        """Make a worksheet of its fields, so that `_replace` takes what the constructor does."""
        return cls(*iterable)

    @property
    def listed(self) -> tuple[str, ...]:
        """Return the entries that a pupil is shown."""
        return self.puzzle.words[: len(self.puzzle.words) - len(self.bonus)]


class Match(NamedTuple):
    """One occurrence of a word: `length` cells, from (`row`, `column`) on in `direction`."""

    word: str
    row: int
    column: int
    direction: Direction
    length: int

    @property
    def end_row(self) -> int:
        """Return the row of the last letter."""
        return self.row + self.direction.step[0] * (self.length - 1)

    @property
    def end_column(self) -> int:
        """Return the column of the last letter."""
        return self.column + self.direction.step[1] * (self.length - 1)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Return the (row, column) of every letter, first to last."""
        down, across = self.direction.step
        return tuple((self.row + down * i, self.column + across * i) for i in range(self.length))


class Solution(NamedTuple):
    """What a search of `puzzle` in `directions` found, and the words that it did not."""

    puzzle: Puzzle
    directions: Directions
    matches: tuple[Match, ...]
    missing: tuple[str, ...]


class Finding(NamedTuple):
    """Something to put right, of one `kind` and about one `word`; `detail` says where and how."""

    kind: str
    word: str
    detail: str
