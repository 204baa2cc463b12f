"""Turn a list and a request into worksheets. The request wins over the list's own settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..inputs.lists.word_lists import WordList, typed_words
from ..letters import Alphabet, alphabet_of, is_cell, letters_of, normal_text
from ..model import AUTO, PuzzleError, Worksheet
from ..reader import read_settings
from ..wording import abbreviated, counted, excerpt
from .request import Request, fresh_seed
from .sets import make_puzzles


class Hideable(NamedTuple):
    """Entries in capitals with the bonus words last, how each was typed, its clue, and notes."""

    typed: dict[str, str]
    bonus: list[str]
    clues: dict[str, str]
    notes: list[str]


class Plan:
    """A list and a request, settled: what to make, and `notes` on what became of the list.

    It `has_settings` if its puzzles have more to say than the assignment's plain form can.
    """

    def __init__(self, given: WordList, request: Request, stem: str = "") -> None:
        """Settle everything but the grids. With no title, use the `stem` of the list's file."""
        own = read_settings(given.settings)
        bonus = typed_words(tuple(request.bonus) or own.get("bonus", ()))
        letters = request.letters or own.get("letters", ())
        alphabet = alphabet_of((), [*given.words, *bonus.words], request.ignore_accents, letters)
        directions = request.directions
        if directions is None and not request.level and own.get("directions") != AUTO:
            directions = own.get("directions")
        title = _one_line(request.title or own.get("title"))
        message = _one_line(request.message or own.get("message"))
        self.seed = fresh_seed() if request.seed is None else request.seed
        self._request = replace(
            request,
            directions=directions,
            seed=self.seed,
            title=title or _title_from(stem),
            message=message,
            letters=alphabet.letters,
        )
        self.search = self._request.search
        self._words = words = _hideable_words(given, bonus.words, request.min_length, alphabet)
        self.notes = [*bonus.notes, *words.notes]
        settings = (own, title, message, request.level, letters, words.bonus, words.clues)
        self.has_settings = any(settings)

    def worksheets(self) -> Iterator[Worksheet]:
        """Yield the worksheets. Raise CannotFitError if a grid for one is not found."""
        typed, bonus, clues, _ = self._words
        for puzzle in make_puzzles(list(typed), self._request):
            yield Worksheet(
                puzzle._replace(title=self._request.title),
                self.search.directions,
                self.search.letters,
                self._request.message,
                bonus,
                clues,
                {word: text for word, text in typed.items() if word != text},
                self._request.level or "",
            )


def _hideable_words(
    given: WordList, bonus: Sequence[str], min_length: int, alphabet: Alphabet
) -> Hideable:
    """Keep the first entry of each word, if it is long enough and is not a bonus word.

    Raise PuzzleError if none is left, or if a grid cannot hold one.
    """
    listed = alphabet._replace(ignore_accents=False).written  # Greek capitals drop the tonos
    extra = {alphabet.word(word): word for word in bonus}
    first: dict[str, str] = {}
    dropped: dict[str, list[str]] = {"as too short": [], "as duplicates": [], "as bonus words": []}
    for entry in given.words:
        word = alphabet.word(entry)
        if len(alphabet.cells(alphabet.spelling(entry))) < max(min_length, 1):
            dropped["as too short"].append(listed(entry))
        elif word in first:
            dropped["as duplicates"].append(listed(entry))
        elif word in extra:
            dropped["as bonus words"].append(listed(entry))
        else:
            first[word] = entry
    if not first:
        enough = f" of {min_length} or more letters" if dropped["as too short"] else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    typed = {_hideable(listed(each), alphabet): each for each in [*first.values(), *extra.values()]}
    clues = {listed(word): given.clues[word] for word in first.values() if word in given.clues}
    notes = [f"dropped, {why}: {abbreviated(d, len(d))}" for why, d in dropped.items() if d]
    if clues:
        notes.append(f"read {counted(len(clues), 'clue')}, which the puzzle keeps")
    return Hideable(typed, list(map(listed, extra.values())), clues, notes)


def _hideable(entry: str, alphabet: Alphabet) -> str:
    """Return `entry`. Raise PuzzleError for spaced letters, as in a row, or a mark on its own."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    cells = alphabet.cells(letters_of(entry))
    if not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
    return entry


def _title_from(stem: str) -> str | None:
    """Return the title that a list's file name gives: `Week 12` for week_12."""
    title = stem.replace("_", " ").strip()
    return _one_line(title[:1].upper() + title[1:])


def _one_line(text: str | None) -> str | None:
    """Return `text` as a settings line can hold it, or None if it is empty."""
    lines = normal_text(text or "").splitlines()
    return " ".join(filter(None, map(str.strip, lines))) or None
