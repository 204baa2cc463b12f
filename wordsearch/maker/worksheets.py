"""Turn a list and a request into worksheets. The request wins over the list's own settings."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..checker import swear_words
from ..inputs.lists.word_lists import WordList, typed_words
from ..inputs.round_trip import faithful_text
from ..letters import alphabet_of, normal_text
from ..model import Directions, PuzzleError, Worksheet
from ..reader import read_settings
from ..solver import SearchOptions
from .designs import Design, Level
from .orders import Order, make_puzzles
from .shapes import Shape
from .words import hideable_words, title_from


class Request(NamedTuple):
    """What `make` is asked for, by the names of its flags. None leaves a choice open."""

    seed: int
    directions: Directions | None = None
    size: tuple[int, int] | None = None
    copies: int = 1
    level: Level = Level()
    title: str | None = None
    shape: Shape | None = None
    message: str | None = None
    bonus: tuple[str, ...] = ()
    filler: str | None = None
    avoid: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    ignore_accents: bool = False
    min_length: int = 1
    max_matches: int | None = None


class Plan:
    """A list and a request, settled: what to make, and `notes` on what became of the list."""

    def __init__(self, given: WordList, request: Request, stem: str = "") -> None:
        """Settle everything but the grids. With no title, use the `stem` of the list's file."""
        own = read_settings(given.settings)
        bonus = typed_words(request.bonus or own.get("bonus", ()))
        letters = request.letters or own.get("letters", ())
        letters = alphabet_of((), [*given.words, *bonus.words], letters=letters).letters
        listed_ways = own["directions"] if isinstance(own.get("directions"), tuple) else None
        level = request.level
        ways = request.directions or (not level.name and listed_ways) or level.directions
        self.search = SearchOptions(ways, request.ignore_accents, request.max_matches, letters)
        self._words = hideable_words(given, bonus.words, request.min_length, self.search)
        title = _one_line(request.title or own.get("title"))
        message = _one_line(request.message or own.get("message"))
        self._title, self._message = title or _one_line(title_from(stem)), message
        self.has_settings = any([own, title, message, level.name, letters, *self._words[1:3]])
        design = Design(level, request.shape, message or "", request.filler or level.filler)
        unwanted = [*swear_words(), *request.avoid]
        words = list(self._words.typed)
        self._order = Order(
            words, self.search, unwanted, request.seed, request.size, request.copies, design
        )
        self.notes = [*bonus.notes, *self._words.notes]

    def worksheets(self) -> Iterator[Worksheet]:
        """Yield the worksheets. Raise CannotFitError if a grid for one is not found."""
        typed, bonus, clues, _ = self._words
        for puzzle in make_puzzles(self._order):
            yield Worksheet(
                puzzle._replace(title=self._title),
                self.search.directions,
                self.search.letters,
                self._message,
                tuple(bonus),
                tuple(clues.items()),
                tuple((word, text) for word, text in typed.items() if word != text),
                self._order.design.level.name,
            )


def any_seed() -> int:
    """Return a seed that is short enough to type again."""
    return Random().randrange(1_000_000)


def seed_note(seed: int) -> str:
    """Say how to make the same puzzles again."""
    return f"seed: {seed} (to make the same again, add --seed {seed})"


def file_text(worksheet: Worksheet, with_settings: bool) -> str:
    """Return the Grinnell form, or else the one with settings and with entries as they were typed.

    A phrase that would read back as something else in small letters is written in capitals.
    """
    if not with_settings:
        return faithful_text(Worksheet(worksheet.puzzle._replace(title=None)))
    try:
        return faithful_text(worksheet)
    except PuzzleError:
        return faithful_text(worksheet._replace(typed=()))


def _one_line(text: str | None) -> str | None:
    """Return `text` as a settings line can hold it, or None if it is empty."""
    lines = normal_text(text or "").splitlines()
    return " ".join(filter(None, map(str.strip, lines))) or None
