"""Turn a list and a request into worksheets. The request wins over the list's own settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..inputs.lists.word_lists import WordList, typed_words
from ..letters import Alphabet, alphabet_of, is_cell, letters_of, normal_text
from ..model import AUTO, PuzzleError, Worksheet
from ..reader import read_settings
from ..wording import abbreviated, counted, excerpt
from .request import Request, fresh_seed
from .sets import make_puzzles


class Plan:
    """A list and a request, settled: what to make, and `notes` on what became of the list.

    It `has_settings` if its puzzles have more to say than the assignment's plain form can.
    """

    def __init__(self, given: WordList, request: Request, stem: str = "") -> None:
        """Settle everything but the grids. With no title, use the `stem` of the list's file."""
        own = read_settings(given.settings)
        bonus = typed_words(request.bonus or own.get("bonus", ()))
        letters = request.letters or own.get("letters", ())
        alphabet = alphabet_of((), [*given.words, *bonus.words], request.ignore_accents, letters)
        directions = request.directions
        if directions is None and not request.level.name and own.get("directions") != AUTO:
            directions = own.get("directions")
        title = _one_line(request.title or own.get("title"))
        message = _one_line(request.message or own.get("message"))
        stem = stem.replace("_", " ").strip()
        self._title = title or _one_line(stem[:1].upper() + stem[1:])  # Week 12, for week_12
        self.seed = fresh_seed() if request.seed is None else request.seed
        request = replace(request, directions=directions, message=message, letters=alphabet.letters)
        self.request = replace(request, seed=self.seed)
        listed = alphabet._replace(ignore_accents=False).written  # Greek capitals drop the tonos
        extra = {alphabet.word(word): word for word in bonus.words}
        kept, dropped = _sifted(given.words, set(extra), request.min_length, alphabet)
        self._typed = {_hideable(listed(each), alphabet): each for each in [*kept, *extra.values()]}
        self._bonus = list(map(listed, extra.values()))
        self._clues = {listed(word): given.clues[word] for word in kept if word in given.clues}
        self.notes = list(bonus.notes)
        for why, entries in dropped.items():
            self.notes.append(f"dropped, {why}: {abbreviated(map(listed, entries), len(entries))}")
        if self._clues:
            self.notes.append(f"read {counted(len(self._clues), 'clue')}, which the puzzle keeps")
        settings = own, title, message, request.level.name, letters, extra, self._clues
        self.has_settings = any(settings)

    def worksheets(self) -> Iterator[Worksheet]:
        """Yield the worksheets. Raise CannotFitError if a grid for one is not found."""
        request, ways = self.request, self.request.search.directions
        typed = {word: text for word, text in self._typed.items() if word != text}
        settings = ways, request.letters, request.message, self._bonus, self._clues, typed
        for puzzle in make_puzzles(list(self._typed), request):
            yield Worksheet(puzzle._replace(title=self._title), *settings, request.level.name)


def _sifted(
    entries: Sequence[str], bonus: set[str], min_length: int, alphabet: Alphabet
) -> tuple[list[str], dict[str, list[str]]]:
    """Return the entries to hide, and the others by why they go. Raise PuzzleError for none."""
    first: dict[str, str] = {}
    dropped: dict[str, list[str]] = {}
    for entry in entries:
        word = alphabet.word(entry)
        if len(alphabet.cells(alphabet.spelling(entry))) < max(min_length, 1):
            dropped.setdefault("as too short", []).append(entry)
        elif word in first or word in bonus:
            why = "as duplicates" if word in first else "as bonus words"
            dropped.setdefault(why, []).append(entry)
        else:
            first[word] = entry
    if not first:
        enough = f" of {min_length} or more letters" if "as too short" in dropped else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    return list(first.values()), dropped


def _hideable(entry: str, alphabet: Alphabet) -> str:
    """Return `entry`. Raise PuzzleError for spaced letters, as in a row, or a mark on its own."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    cells = alphabet.cells(letters_of(entry))
    if not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
    return entry


def _one_line(text: str | None) -> str | None:
    """Return `text` as a settings line can hold it, or None if it is empty."""
    lines = normal_text(text or "").splitlines()
    return " ".join(filter(None, map(str.strip, lines))) or None
