"""The vocabulary: immutable values that every other module passes around.

Each is a named tuple, with its fields' types declared in its class. (`typing.NamedTuple` allows no
constructor, and importing it takes longer than solving a puzzle.)
"""

from collections import namedtuple
from collections.abc import Iterable, Sequence
from enum import Enum

from .errors import PuzzleError
from .values import Pairs, as_language, as_letters, as_pairs, as_strings, as_text, as_tuple, require

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left
Row = str | tuple[str, ...]  # its cells; a tuple only if one of them is several characters
HOLE = "."  # a cell that matches nothing but a space in a phrase
PUZZLE_SIZE = 500  # entries; a longer list is a dictionary, most of which is missing
MAX_BYTES = 64 * 2**20  # in one input, unless limits are lifted
MAX_MATCHES = 5_000_000  # in one puzzle, likewise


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
    rank: int  # its place in the order above

    def __new__(cls, value: str, step: tuple[int, int], label: str) -> "Direction":
        """Make a member that `Direction(value)` looks up."""
        member = object.__new__(cls)
        member._value_, member.step, member.label = value, step, label
        member.rank = len(cls.__members__)
        return member

    @property
    def opposite(self) -> "Direction":
        """Return the direction that reads the same cells from the other end."""
        return ALL[self.rank + 1 if self.rank % 2 == 0 else self.rank - 1]  # they stand in pairs

    def offset(self, stride: int) -> int:
        """Return what a step adds to an index, in a grid laid out with its rows `stride` apart."""
        down, across = self.step
        return down * stride + across


Directions = tuple[Direction, ...]
Wanted = str | Direction | Iterable[str | Direction]  # directions, as a caller may name them
ALL = tuple(Direction)
CLASSIC = (Direction.RIGHT, Direction.DOWN)
FORWARD = (Direction.RIGHT, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT)
STRAIGHT, DIAGONAL = ALL[:4], ALL[4:]
DIRECTION_SETS = (("classic", CLASSIC), ("forward", FORWARD), ("straight", STRAIGHT), ("all", ALL))
AUTO = "auto"  # in place of directions: the first of those sets that a puzzle evidently uses


def choose_directions_or_auto(wanted: Wanted) -> Directions | str:
    """Return AUTO, or the wanted directions. Raise ValueError for an unknown one."""
    is_auto = isinstance(wanted, str) and wanted.strip().lower() == AUTO
    return AUTO if is_auto else choose_directions(wanted)


def choose_directions(wanted: Wanted) -> Directions:
    """Return the wanted directions in reporting order. Raise ValueError if there are none."""
    known: dict[str, Directions] = dict(DIRECTION_SETS) | {way.value: (way,) for way in ALL}
    known |= {"horizontal": (Direction.RIGHT,), "vertical": (Direction.DOWN,), "diagonal": DIAGONAL}
    items = [wanted] if isinstance(wanted, str | Direction) else as_tuple(wanted, "directions")
    chosen: set[Direction] = set()
    for item in items:
        names = item.value if isinstance(item, Direction) else str(item)
        for name in map(str.strip, names.lower().split(",")):
            if name not in known:
                raise ValueError(f"expected {', '.join(known)}; found {name!r}")
            chosen.update(known[name])
    if not chosen:
        raise ValueError("expected one or more directions, found none")
    return tuple(way for way in ALL if way in chosen)


def directions_name(directions: Directions | str) -> str:
    """Return what `--directions` calls these directions."""
    if isinstance(directions, str):
        return AUTO
    sets = {ways: name for name, ways in DIRECTION_SETS}
    return sets.get(directions) or ",".join(way.value for way in directions)


class Puzzle(namedtuple("Puzzle", "grid words title")):
    """A grid, as a Row for each row, and its list as it was written."""

    __slots__ = ()
    grid: tuple[Row, ...]
    words: tuple[str, ...]
    title: str | None

    def __new__(
        cls, grid: Iterable[Iterable[str]], words: Iterable[str], title: str | None = None
    ) -> "Puzzle":
        """Make a puzzle of any iterables: rows may be strings or lists of letters."""
        rows = tuple(map(as_row, as_tuple(grid, "grid")))
        return super().__new__(cls, rows, as_strings(words, "words"), as_text(title, "title"))

    @classmethod
    def _make(cls, fields: Iterable[object]) -> "Puzzle":  # type: ignore[override]
        """Make one by the constructor, so that `_replace` checks its values too."""
        return cls(*fields)  # type: ignore[arg-type]

    @property
    def height(self) -> int:
        """Return the number of rows."""
        return len(self.grid)

    @property
    def width(self) -> int:
        """Return the number of columns."""
        return len(self.grid[0]) if self.grid else 0


class Worksheet(
    namedtuple(
        "Worksheet",
        "puzzle directions letters message bonus clues typed label notes grammar language files "
        "seed",
    )
):
    """A puzzle with all that goes with it. Its `bonus` words are the last of the puzzle's own."""

    __slots__ = ()
    puzzle: Puzzle
    directions: Directions | str | None  # or AUTO; None, as in the assignment's form, says nothing
    letters: tuple[str, ...]
    message: str | None
    bonus: tuple[str, ...]
    clues: tuple[tuple[str, str], ...]  # each an entry and its clue
    typed: tuple[tuple[str, str], ...]  # each an entry and how it was typed, as `February`
    label: str  # which only its key shows: its file's name, or its level
    notes: tuple[str, ...]  # what was skipped, changed or in doubt when it was read or made
    grammar: tuple[tuple[str, str], ...]  # each an entry and what is printed after it, as ` (f)`
    language: str | None  # the code of that in which its pages are worded; None is English
    files: tuple[str, ...]  # that it came from, and that are never written over
    seed: int | None  # from which `make` built it; None if it was read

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
        grammar: Pairs = (),
        language: str | None = None,
        files: Iterable[str] = (),
        seed: int | None = None,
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
            as_pairs(grammar, "grammar"),
            None if language is None else as_language(language),
            as_strings(files, "files"),
            seed,
        )

    @classmethod
    def _make(cls, fields: Iterable[object]) -> "Worksheet":  # type: ignore[override]
        """Make one by the constructor, so that `_replace` checks its values too."""
        return cls(*fields)  # type: ignore[arg-type]

    def __eq__(self, other: object) -> bool:
        """Tell whether the two are alike, wherever they came from."""
        return isinstance(other, Worksheet) and self[:-2] == other[:-2]

    def __hash__(self) -> int:
        """Return a hash that goes with `==`."""
        return hash(self[:-2])

    __ne__ = object.__ne__  # the opposite of ours, and not of a tuple's

    @property
    def listed(self) -> tuple[str, ...]:
        """Return the entries that a pupil is shown."""
        return self.puzzle.words[: len(self.puzzle.words) - len(self.bonus)]


class Match(namedtuple("Match", "word row column direction length")):
    """One occurrence of a word: `length` cells, from (`row`, `column`) on in `direction`."""

    __slots__ = ()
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


class Solution(namedtuple("Solution", "puzzle directions matches missing")):
    """What a search of `puzzle` in `directions` found, and the words that it did not."""

    __slots__ = ()
    puzzle: Puzzle
    directions: Directions
    matches: tuple[Match, ...]
    missing: tuple[str, ...]

    def _repr_html_(self) -> str:
        """Return the answer key as HTML, which is what a notebook asks a value for."""
        from .sheet import key_html  # a notebook's call, and not the model's own need

        return key_html(self)


class Finding(namedtuple("Finding", "kind word detail")):
    """Something to put right, of one `kind` and about one `word`; `detail` says where and how."""

    __slots__ = ()
    kind: str
    word: str
    detail: str


def as_row(row: Iterable[str]) -> Row:
    """Return some cells as a Row. Raise PuzzleError if one of them is empty."""
    if isinstance(row, str):
        return row
    cells = as_strings(row, "a row of the grid")
    if not all(cells):
        raise PuzzleError("expected a letter in every cell, found ''")
    text = "".join(cells)
    return text if len(text) == len(cells) else cells


def as_worksheet(puzzle: Puzzle | Worksheet) -> Worksheet:
    """Return a caller's puzzle as a worksheet. Raise PuzzleError unless its grid is a rectangle."""
    worksheet = puzzle if isinstance(puzzle, Worksheet) else Worksheet(puzzle)
    width = worksheet.puzzle.width
    if not width:
        raise PuzzleError("expected a grid of at least one cell, found an empty one")
    for index, row in enumerate(worksheet.puzzle.grid):
        if len(row) != width:
            raise PuzzleError(f"expected {width} cells in every row; grid[{index}] has {len(row)}")
    return worksheet


def joined(rows: Sequence[Row]) -> str:
    """Return all the characters of some rows as one text."""
    return "".join(row if isinstance(row, str) else "".join(row) for row in rows)
