"""What `make` is asked for: one record, which checks its values and holds the only defaults."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..model import (
    ALL,
    AUTO,
    CLASSIC,
    FORWARD,
    MAX_BYTES,
    MAX_MATCHES,
    Directions,
    LimitError,
    Wanted,
    choose_directions,
)
from ..solver import SearchOptions
from ..values import as_letters, as_pairs, as_strings, as_text, require
from ..wording import excerpt, most_like
from .shapes import Shape, drawn_shape, named_shapes

MAX_COUNT = 10_000  # puzzles in a class set; more is a slip of the finger
MAX_CELLS = MAX_BYTES // 2  # in a grid whose file, with a space after each cell, can be read back
SEEDS = 1_000_000  # so that a fresh one is short enough to type again
FILLER_NAMES = ("words", "alphabet")


class Level(NamedTuple):
    """How hard a puzzle is. The defaults are those of a puzzle with no level."""

    name: str = ""
    directions: Directions = CLASSIC
    filler: str = "words"
    density: float = 0.8  # the words' letters per cell, on a grid of our choosing
    margin: int = 0  # cells that its side has beyond the longest word


LEVELS = (  # the easiest first
    Level("easy", CLASSIC, "alphabet", 0.6, 1),
    Level("medium", FORWARD, "alphabet", 0.55, 1),
    Level("hard", ALL, "words", 0.5, 2),
)


@dataclass(frozen=True)
class Request:
    """The options of `make`, named as its flags are. None leaves a choice to the list or the level.

    All but the numbers take a flag's text too. A wrong one is a TypeError or a ValueError.
    A `shape` is a name or, if it has a line break, a drawing.
    """

    directions: Wanted | None = None
    size: int | str | tuple[int, int] | None = None
    seed: int | None = None
    count: int = 1
    level: str | None = None
    title: str | None = None
    shape: str | None = None
    message: str | None = None
    bonus: Iterable[str] = ()
    filler: str | None = None
    avoid: Iterable[str] = ()
    letters: str | Iterable[str] = ()
    ignore_accents: bool = False
    min_length: int = 1
    no_limits: bool = False

    def __post_init__(self) -> None:
        """Check every value, and keep it in one immutable form."""
        require(0 if self.seed is None else self.seed, int, "seed")
        require(self.min_length, int, "min_length")
        require(self.count, int, "count")
        if self.count < 1:
            raise ValueError(f"count: expected 1 or more, found {self.count}")
        settled = {
            "directions": self.chosen_directions,
            "size": self.chosen_size,
            "level": None if self.level is None else _level_name(self.level),
            "title": as_text(self.title, "title"),
            "shape": self.shape if self.chosen_shape else None,
            "message": as_text(self.message, "message"),
            "bonus": as_arguments(self.bonus, "bonus"),
            "filler": None if self.filler is None else _filler(self.filler),
            "avoid": as_strings(self.avoid, "avoid"),
            "letters": as_letters(self.letters),
        }
        for name, value in settled.items():
            object.__setattr__(self, name, value)
        if not self.no_limits:
            self._require_within_limits()

    @property
    def chosen_directions(self) -> Directions | None:
        """Return the directions that were asked for, if any were."""
        if self.directions is None:
            return None
        if isinstance(self.directions, str) and self.directions.strip().lower() == AUTO:
            raise ValueError("expected directions to hide words in, found auto; try forward or all")
        return choose_directions(self.directions)

    @property
    def chosen_size(self) -> tuple[int, int] | None:
        """Return the height and width that `15`, `"10x20"` or `(10, 20)` stands for, if given."""
        size = self.size
        if size is None:
            return None
        text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
        sides = re.fullmatch(r"([1-9][0-9]{0,8})(?:[xX×]([1-9][0-9]{0,8}))?", text)
        if not sides:
            expected = "expected a size N or HxW, such as 15 or 10x20"
            raise ValueError(f"{expected}, found {excerpt(str(size))}")
        return int(sides[1]), int(sides[2] or sides[1])

    @property
    def chosen_shape(self) -> Shape | None:
        """Return the shape that was named or drawn, if one was."""
        if self.shape is None:
            return None
        require(self.shape, str, "shape")
        if "\n" in self.shape:
            return drawn_shape(self.shape)
        shapes = named_shapes()
        if self.shape.lower() not in shapes:
            expected = f"expected {', '.join(shapes)} or a drawing"
            raise ValueError(f"{expected}; found {excerpt(self.shape)}")
        return shapes[self.shape.lower()]

    @property
    def chosen_level(self) -> Level:
        """Return the level that was named, or the usual one."""
        return {level.name: level for level in LEVELS}.get(self.level or "", Level())

    @property
    def search(self) -> SearchOptions:
        """Return the options with which to solve the puzzles."""
        directions = self.chosen_directions or self.chosen_level.directions
        limit = None if self.no_limits else MAX_MATCHES
        return SearchOptions(directions, self.ignore_accents, limit, self.letters)

    def _require_within_limits(self) -> None:
        """Raise LimitError for a count or a size that is so large as to be a slip."""
        if self.count > MAX_COUNT:
            raise LimitError(f"expected at most {MAX_COUNT:,} puzzles, found {self.count:,}")
        height, width = self.chosen_size or (1, 1)
        if height * width > MAX_CELLS:
            raise LimitError(f"expected a grid small enough to read back, found {height}x{width}")


def as_arguments(words: Iterable[str] | Mapping[str, str], name: str) -> tuple[str, ...]:
    """Return a caller's words as they would be typed, `WORD=clue`, and always in the same order."""
    if not isinstance(words, Mapping):
        strings = as_strings(words, name)
        return tuple(sorted(strings)) if isinstance(words, Set) else strings
    pairs = as_pairs(words, f"{name} and their clues")
    for word, _ in pairs:
        if "=" in word:
            raise ValueError(f"{name}: expected a word without =, found {word!r}")
    return tuple(map("=".join, pairs))


def fresh_seed() -> int:
    """Return a random seed, for a request that has none."""
    return Random().randrange(SEEDS)


def seed_note(seed: int) -> str:
    """Say how to make the same puzzles again."""
    return f"seed: {seed} (to make the same again, add --seed {seed})"


def _level_name(text: str) -> str:
    """Return the name of a level, in small letters."""
    require(text, str, "level")
    name = text.strip().lower()
    if name not in {level.name for level in LEVELS}:
        raise ValueError(f"expected easy, medium or hard; found {text!r}")
    return name


def _filler(text: str) -> str:
    """Return `text`, if it is the name of a filler or some letters, and no slip for a name."""
    require(text, str, "filler")
    if text.lower() in FILLER_NAMES:
        return text.lower()
    is_slip = text.islower() and most_like(text, FILLER_NAMES)
    if is_slip or not any(map(str.isalnum, text)):
        raise ValueError(f"expected words, alphabet, or letters such as XYZ, found {excerpt(text)}")
    return text
