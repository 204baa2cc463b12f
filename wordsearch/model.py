"""The vocabulary: immutable values that every other module passes around.

A script may make a `Puzzle` or a `Worksheet` of lists and dicts. So those two are each a list of
fields, and a class that turns what it is given into the fields' types.
"""

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from .errors import PuzzleError, require, require_choice, wrong_type

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left
Row = str | tuple[str, ...]  # its cells; a tuple only if one of them is several characters
Pairs = tuple[tuple[str, str], ...]  # each an entry, and something about it
HOLE = "."  # a cell that matches nothing but a space in a phrase
PUZZLE_SIZE = 500  # entries; a longer list is a dictionary, most of which is missing
MAX_BYTES = 64 * 2**20  # in one input, unless limits are lifted
MAX_MATCHES = 5_000_000  # in one puzzle, likewise
LONGEST_LETTER = 4  # characters, in one such as CH
LANGUAGES = os.path.join(os.path.dirname(__file__), "languages")  # which has a table for each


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
    if isinstance(wanted, str) and wanted.strip().lower() == AUTO:
        return AUTO
    return choose_directions(wanted)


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


class PuzzleFields(NamedTuple):
    """A grid, as a Row for each row, and its list as it was written."""

    grid: tuple[Row, ...]
    words: tuple[str, ...]
    title: str | None

    @property
    def height(self) -> int:
        """Return the number of rows."""
        return len(self.grid)

    @property
    def width(self) -> int:
        """Return the number of columns."""
        return len(self.grid[0]) if self.grid else 0


class Puzzle(PuzzleFields):
    """A grid and its list."""

    __slots__ = ()

    def __new__(
        cls, grid: Iterable[Iterable[str]], words: Iterable[str], title: str | None = None
    ) -> "Puzzle":
        """Make a puzzle of any iterables: rows may be strings or lists of letters."""
        rows = tuple(map(as_row, as_tuple(grid, "grid")))
        return super().__new__(cls, rows, as_strings(words, "words"), as_text(title, "title"))


class WorksheetFields(NamedTuple):
    """What goes with a puzzle. The fields from `files` on say only where it came from."""

    puzzle: Puzzle
    directions: Directions | str | None = None  # or AUTO; None says nothing, and so means classic
    letters: tuple[str, ...] = ()
    message: str | None = None
    bonus: tuple[str, ...] = ()  # these are the last of the puzzle's words too
    clues: Pairs = ()
    typed: Pairs = ()  # how an entry was typed, as `February`
    label: str = ""  # which only its key shows: its file's name, or its level
    notes: tuple[str, ...] = ()  # what was skipped, changed or in doubt when it was read or made
    grammar: Pairs = ()  # what is printed after an entry, as ` (f)`
    language: str | None = None  # of its pages; None is English
    files: tuple[str, ...] = ()  # that were read for it, and that are never written over
    source: str = ""  # what a message calls it, as `week1.txt#2`
    text: str = ""  # of its file, unless that is a document
    seed: int | None = None  # if `make` built it

    @property
    def listed(self) -> tuple[str, ...]:
        """Return the entries that a pupil is shown."""
        return self.puzzle.words[: len(self.puzzle.words) - len(self.bonus)]


class Worksheet(WorksheetFields):
    """A puzzle with all that goes with it. Where it came from makes no difference to `==`."""

    __slots__ = ()
    COMPARED = slice(WorksheetFields._fields.index("files"))

    def __new__(cls, *values: Any, **named: Any) -> "Worksheet":
        """Make a worksheet of ordinary values. Bonus words go to the end of the puzzle's list."""
        given = super().__new__(cls, *values, **named)
        require(given.puzzle, Puzzle, "puzzle")
        puzzle, bonus = Puzzle(*given.puzzle), as_strings(given.bonus, "bonus")
        if bonus and puzzle.words[-len(bonus) :] != bonus:
            hidden = set(map(str.casefold, bonus))
            listed = [word for word in puzzle.words if word.casefold() not in hidden]
            puzzle = puzzle._replace(words=(*listed, *bonus))
        directions = given.directions
        return given._replace(
            puzzle=puzzle,
            directions=None if directions is None else choose_directions_or_auto(directions),
            letters=as_letters(given.letters),
            message=as_text(given.message, "message"),
            bonus=bonus,
            clues=as_pairs(given.clues, "clues"),
            typed=as_pairs(given.typed, "typed"),
            label=as_text(given.label, "label") or "",
            notes=as_strings(given.notes, "notes"),
            grammar=as_pairs(given.grammar, "grammar"),
            language=as_language(given.language),
            files=as_strings(given.files, "files"),
        )

    def __eq__(self, other: object) -> bool:
        """Tell whether the two are alike."""
        return isinstance(other, Worksheet) and self[self.COMPARED] == other[self.COMPARED]

    def __hash__(self) -> int:
        """Return a hash that goes with `==`."""
        return hash(self[self.COMPARED])

    __ne__ = object.__ne__  # the opposite of our `==`, and not of a tuple's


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


def joined(rows: Sequence[Row]) -> str:
    """Return all the characters of some rows as one text."""
    return "".join(row if isinstance(row, str) else "".join(row) for row in rows)


def as_worksheet(puzzle: Puzzle | Worksheet) -> Worksheet:
    """Return a caller's puzzle as a worksheet. Raise PuzzleError unless its grid is a rectangle."""
    worksheet = Worksheet(*puzzle) if isinstance(puzzle, Worksheet) else Worksheet(puzzle)
    width = worksheet.puzzle.width
    if not width:
        raise PuzzleError("expected a grid of at least one cell, found an empty one")
    for index, row in enumerate(worksheet.puzzle.grid):
        if len(row) != width:
            raise PuzzleError(f"expected {width} cells in every row; grid[{index}] has {len(row)}")
    return worksheet


def as_row(row: Iterable[str]) -> Row:
    """Return some cells as a Row. Raise PuzzleError if one of them is empty."""
    if isinstance(row, str):
        return row
    cells = as_strings(row, "a row of the grid")
    if not all(cells):
        raise PuzzleError("expected a letter in every cell, found ''")
    text = "".join(cells)
    return text if len(text) == len(cells) else cells


def as_text(value: str | None, name: str) -> str | None:
    """Return `value`. Raise TypeError unless it is a string or None."""
    if value is not None:
        require(value, str, name)
    return value


def as_tuple(items: Iterable[Any], name: str) -> tuple[Any, ...]:
    """Return the items as a tuple. Raise TypeError for one string, which would fall to letters."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise wrong_type(items, "a list or other iterable", name)
    return tuple(items)


def as_strings(items: Iterable[str], name: str) -> tuple[str, ...]:
    """Return the items as a tuple. Raise TypeError unless each one is a string."""
    strings = as_tuple(items, name)
    if set(map(type, strings)) != {str}:  # so a dictionary is passed without a call a word
        for item in strings:
            require(item, str, name)
    return strings


def as_pairs(pairs: Mapping[str, str] | Iterable[Iterable[str]], name: str) -> Pairs:
    """Return a mapping or pairs as a tuple of pairs. Raise TypeError unless they are of strings."""
    checked = []
    for pair in pairs.items() if isinstance(pairs, Mapping) else as_tuple(pairs, name):
        strings = as_strings(pair, name)
        if len(strings) != 2:
            raise wrong_type(strings, "pairs", name)
        checked.append((strings[0], strings[1]))
    return tuple(checked)


def as_letters(letters: str | Iterable[str]) -> tuple[str, ...]:
    """Return letters that were given as `CH,LL` or one by one. Raise ValueError for others."""
    items = letters.replace(",", " ").split() if isinstance(letters, str) else letters
    normal = tuple(unicodedata.normalize("NFC", item) for item in as_strings(items, "letters"))
    for item in normal:
        if not (0 < len(item) <= LONGEST_LETTER and item[0].isalpha()) or set(item) & set(" ,:;"):
            raise ValueError(f"expected letters such as CH,LL,Ñ; found {item!r}")
    return normal


def language_codes() -> list[str]:
    """Return the code of each language in which a page can be worded."""
    return sorted(name[: -len(".json")] for name in os.listdir(LANGUAGES) if name.endswith(".json"))


def as_language(code: str | None) -> str | None:
    """Return a language's code in small letters, or None. Raise ValueError if it is not ours."""
    if code is None:
        return None
    require(code, str, "language")
    require_choice(code.lower(), language_codes(), "language")
    return code.lower()
