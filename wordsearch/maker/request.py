"""What `make` is asked for: one record, which checks its values and holds their defaults."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from .. import model
from ..errors import LimitError, excerpt, most_like, require
from ..model import (
    ALL,
    AUTO,
    CLASSIC,
    FORWARD,
    Directions,
    Wanted,
    as_language,
    as_letters,
    as_pairs,
    as_strings,
    as_text,
    choose_directions,
)
from ..solver import SearchOptions
from .shapes import RECTANGLE, Shape, Size, as_shape

MAX_COUNT = 10_000  # puzzles in a class set; more is a slip of the finger
MAX_CELLS = model.MAX_BYTES // 2  # in a grid whose file, with its spaces, can be read back
SEEDS = 1_000_000  # so that a fresh one is short enough to type again
FILLER_NAMES = ("words", "alphabet")


class Level(NamedTuple):
    """How hard a puzzle is, and which level is the next `easier`."""

    name: str
    directions: Directions
    filler: str
    density: float  # the words' letters per cell, on a grid of our choosing
    margin: int  # cells that its side has beyond the longest word
    easier: "Level | None" = None


NO_LEVEL = Level("", CLASSIC, "words", 0.62, 0)
EASY = Level("easy", CLASSIC, "alphabet", 0.6, 1)
MEDIUM = Level("medium", FORWARD, "alphabet", 0.55, 1, EASY)
HARD = Level("hard", ALL, "words", 0.5, 2, MEDIUM)


@dataclass(frozen=True)
class Request:
    """The options of `make`, named as its flags are. None leaves a choice to the list or the level.

    All but the numbers may be given as a flag's text, and have the types below from then on. A
    wrong one is a TypeError or a ValueError.
    """

    directions: Wanted | None = None
    size: Size | None = None
    seed: int | None = None
    count: int | None = None
    per_puzzle: int | None = None
    level: Level = NO_LEVEL
    title: str | None = None
    shape: Shape = RECTANGLE
    message: str | None = None
    bonus: tuple[str, ...] = ()
    filler: str | None = None
    avoid: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    language: str | None = None
    ignore_accents: bool = False
    min_length: int = 1
    columns: str | Iterable[str] = ()
    no_limits: bool = True  # as in all the library; the command has limits

    def __post_init__(self) -> None:
        """Check every value, and keep it in one immutable form. Raise LimitError for a huge one."""
        require(0 if self.seed is None else self.seed, int, "seed")
        require(self.min_length, int, "min_length")
        for name, number in ("count", self.count), ("per_puzzle", self.per_puzzle):
            require(1 if number is None else number, int, name)
            if number is not None and number < 1:
                raise ValueError(f"{name}: expected 1 or more, found {number}")
        if isinstance(self.directions, str) and self.directions.strip().lower() == AUTO:
            raise ValueError("expected directions to hide words in, found auto; try forward or all")
        settled = {
            "directions": None if self.directions is None else choose_directions(self.directions),
            "size": None if self.size is None else _as_size(self.size),
            "level": NO_LEVEL if self.level is None else _as_level(self.level),
            "title": as_text(self.title, "title"),
            "shape": RECTANGLE if self.shape is None else as_shape(self.shape),
            "message": as_text(self.message, "message"),
            "bonus": as_arguments(self.bonus, "bonus"),
            "filler": None if self.filler is None else _as_filler(self.filler),
            "avoid": as_strings(self.avoid, "avoid"),
            "letters": as_letters(self.letters),
            "language": as_language(self.language),
        }
        vars(self).update(settled)  # as the record is frozen
        height, width = self.size or (1, 1)
        if self.count and self.count > MAX_COUNT and not self.no_limits:
            raise LimitError(f"expected at most {MAX_COUNT:,} puzzles, found {self.count:,}")
        if height * width > MAX_CELLS and not self.no_limits:
            raise LimitError(f"expected a grid small enough to read back, found {height}x{width}")

    @property
    def search(self) -> SearchOptions:
        """Return the options with which to solve the puzzles."""
        directions = choose_directions(self.directions or self.level.directions)
        limit = None if self.no_limits else model.MAX_MATCHES
        return SearchOptions(directions, self.ignore_accents, limit, self.letters)


def _as_size(size: int | str | Size) -> Size:
    """Return the height and width that `15`, `"10x20"` or `(10, 20)` stands for."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    if sides := re.fullmatch(r"([1-9][0-9]{0,8})(?:[xX×]([1-9][0-9]{0,8}))?", text):
        return int(sides[1]), int(sides[2] or sides[1])
    raise ValueError(f"expected a size N or HxW, such as 15 or 10x20, found {excerpt(str(size))}")


def _as_level(level: str | Level) -> Level:
    """Return the level of this name."""
    if isinstance(level, Level):
        return level
    require(level, str, "level")
    for known in (EASY, MEDIUM, HARD):
        if known.name == level.strip().lower():
            return known
    raise ValueError(f"expected easy, medium or hard; found {level!r}")


def _as_filler(text: str) -> str:
    """Return `text`, if it is the name of a filler or some letters, and no slip for a name."""
    require(text, str, "filler")
    if text.lower() in FILLER_NAMES:
        return text.lower()
    is_slip = text.islower() and most_like(text, FILLER_NAMES)
    if is_slip or not any(map(str.isalnum, text)):
        raise ValueError(f"expected words, alphabet, or letters such as XYZ, found {excerpt(text)}")
    return text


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
