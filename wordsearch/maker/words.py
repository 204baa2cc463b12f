"""Decide which entries can be hidden, and account for every one that is changed or left out."""

from collections.abc import Sequence
from typing import NamedTuple

from ..inputs.lists.word_lists import WordList
from ..letters import Alphabet, alphabet_of, is_cell, letters_of
from ..model import PuzzleError
from ..solver import SearchOptions
from ..wording import abbreviated, counted, excerpt


class Hideable(NamedTuple):
    """Entries in capitals with the bonus words last, how each was typed, its clue, and notes."""

    typed: dict[str, str]
    bonus: list[str]
    clues: dict[str, str]
    notes: list[str]


def hideable_words(
    given: WordList, bonus: Sequence[str], min_length: int, options: SearchOptions
) -> Hideable:
    """Keep the first entry of each word, if it is long enough and is not a bonus word.

    Raise PuzzleError if none is left, or if a grid cannot hold one.
    """
    alphabet = alphabet_of((), [*given.words, *bonus], options.ignore_accents, options.letters)
    listed = alphabet._replace(ignore_accents=False).written  # Greek capitals drop the tonos
    extra = {alphabet.word(word): word for word in bonus}
    first: dict[str, str] = {}
    dropped: dict[str, list[str]] = {"as too short": [], "as duplicates": [], "as bonus words": []}
    for entry in given.words:
        word = alphabet.word(entry)
        if len(alphabet.cells(alphabet.spelling(entry))) < min_length:
            dropped["as too short"].append(listed(entry))
        elif word in first or word in extra:
            dropped["as duplicates" if word in first else "as bonus words"].append(listed(entry))
        else:
            first[word] = entry
    if not first:
        enough = f" of {min_length} or more letters" if dropped["as too short"] else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    typed = {_hideable(listed(each), alphabet): each for each in [*first.values(), *extra.values()]}
    notes = [f"dropped, {why}: {abbreviated(d, len(d))}" for why, d in dropped.items() if d]
    clues = {listed(word): given.clues[word] for word in first.values() if word in given.clues}
    notes += [f"read {counted(len(clues), 'clue')}, which the puzzle keeps"] if clues else []
    return Hideable(typed, list(map(listed, extra.values())), clues, notes)


def cells_in(text: str, alphabet: Alphabet) -> list[str]:
    """Return the cells that a message or a filler fills. Raise PuzzleError if it has none."""
    parts = (alphabet.written(letters_of(part)) for part in text.replace(",", " ").split())
    cells = [cell for part in parts for cell in alphabet.cells(part)]
    if text and not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a message or filler of letters, found {excerpt(text)}")
    return cells


def title_from(stem: str) -> str:
    """Return the title that a list's file name gives: `Week 12` for week_12."""
    title = stem.replace("_", " ").strip()
    return title[:1].upper() + title[1:]


def _hideable(entry: str, alphabet: Alphabet) -> str:
    """Return `entry`. Raise PuzzleError for spaced letters, as in a row, or a mark on its own."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    if not all(is_cell(cell, alphabet.letters) for cell in alphabet.cells(letters_of(entry))):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
    return entry
