"""Turn a list and a request into worksheets. The request wins over the list's own settings."""

from collections.abc import Iterator

from ..checker.unwanted import LANGUAGES, unwanted_words
from ..inputs.lists.word_lists import WordList, typed_words
from ..letters import alphabet_of, normal_text
from ..model import Worksheet
from ..reader import read_settings
from ..solver import SearchOptions
from .designs import LEVELS, Design, Level
from .orders import Order, make_puzzles
from .request import Request, fresh_seed
from .words import hideable_words, title_from


class Plan:
    """A list and a request, settled: what to make, and `notes` on what became of the list."""

    def __init__(self, given: WordList, request: Request, stem: str = "") -> None:
        """Settle everything but the grids. With no title, use the `stem` of the list's file."""
        own = read_settings(given.settings)
        bonus = typed_words(tuple(request.bonus) or own.get("bonus", ()))
        letters = request.letters or own.get("letters", ())
        letters = alphabet_of((), [*given.words, *bonus.words], letters=letters).letters
        listed_ways = own["directions"] if isinstance(own.get("directions"), tuple) else None
        level = next((each for each in LEVELS if each.name == request.level), Level())
        self.seed = fresh_seed() if request.seed is None else request.seed
        ways = request.chosen_directions or (not level.name and listed_ways) or level.directions
        self.search = SearchOptions(ways, request.ignore_accents, None, letters)
        self._words = hideable_words(given, bonus.words, request.min_length, self.search)
        title = _one_line(request.title or own.get("title"))
        message = _one_line(request.message or own.get("message"))
        self._title, self._message = title or _one_line(title_from(stem)), message
        self.has_settings = any([own, title, message, level.name, letters, *self._words[1:3]])
        design = Design(level, request.chosen_shape, message or "", request.filler or level.filler)
        unwanted = unwanted_words(LANGUAGES, request.avoid)
        words = list(self._words.typed)
        self._order = Order(
            words, self.search, unwanted, self.seed, request.chosen_size, request.count, design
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


def _one_line(text: str | None) -> str | None:
    """Return `text` as a settings line can hold it, or None if it is empty."""
    lines = normal_text(text or "").splitlines()
    return " ".join(filter(None, map(str.strip, lines))) or None
