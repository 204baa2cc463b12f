"""Decide which entries can be hidden, and account for every one that is changed or left out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..inputs.lists.evidence import Evidence
from ..inputs.lists.items import COLON, items_in
from ..inputs.lists.word_lists import WordList
from ..letters import Alphabet, alphabet_of, capitals, is_cell, letters_of, normal_text
from ..model import PuzzleError
from ..solver import SearchOptions
from ..wording import abbreviated, counted, excerpt


def typed_words(arguments: Sequence[str]) -> WordList:
    """Read words that were typed one to an argument. None is a label, a count or a numbering."""
    read = [(argument, _entries_of(argument)) for argument in arguments]
    changed = [
        f"{excerpt(argument)} as {' and '.join(map(capitals, entries)) or 'no word'}"
        for argument, entries in read
        if list(entries) != [normal_text(argument).partition("=")[0].strip()]
    ]
    notes = [f"read {abbreviated(changed, len(changed))}"] if changed else []
    clues = {word: clue for _, entries in read for word, clue in entries.items() if clue}
    return WordList([entry for _, entries in read for entry in entries], clues, notes)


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


def _entries_of(argument: str) -> dict[str, str]:
    """Return the entries in one argument, each with its clue if `=` gives it one."""
    words, _, clue = normal_text(argument).partition("=")
    # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
    plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)", " ", words)
    fields = filter(None, re.split(r"[\t\n\r]", plain))
    items = (i for field in fields for i in items_in(field, 0, Evidence((), (), None), False))
    return {item.text: " ".join(clue.split()) for item in items}


def _hideable(entry: str, alphabet: Alphabet) -> str:
    """Return `entry`. Raise PuzzleError for spaced letters, as in a row, or a mark on its own."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    if not all(is_cell(cell, alphabet.letters) for cell in alphabet.cells(letters_of(entry))):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
    return entry
