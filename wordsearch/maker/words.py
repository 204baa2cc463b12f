"""Decide which entries can be hidden, and account for every one that is changed or left out."""

import re
from collections.abc import Sequence

from ..cleaning import normal_text
from ..letters import Alphabet, alphabet_of, capitals, is_cell, letters_of
from ..model import PuzzleError
from ..reader.evidence import Evidence
from ..reader.items import COLON, items_in
from ..reader.word_lists import WordList
from ..solver import SearchOptions
from ..wording import abbreviated, counted, excerpt


def typed_words(arguments: Sequence[str]) -> WordList:
    """Read words that were typed one to an argument. None is a label, a count or a numbering."""
    read = [(argument, _entries_of(argument)) for argument in arguments]
    changed = [
        f"{excerpt(argument)} as {' and '.join(map(capitals, entries)) or 'no word'}"
        for argument, entries in read
        if list(entries) != [normal_text(argument).strip()]
    ]
    notes = [f"read {abbreviated(changed, len(changed))}"] if changed else []
    clues = {word: clue for _, entries in read for word, clue in entries.items() if clue}
    return WordList([entry for _, entries in read for entry in entries], clues, notes)


def hideable_words(given: WordList, min_length: int, options: SearchOptions) -> WordList:
    """Keep the first entry of each spelling, in capitals, if it is long enough.

    Raise PuzzleError if none is left, or if a grid cannot hold one.
    """
    alphabet = alphabet_of((), given.words, options.ignore_accents, options.letters)
    listed = alphabet._replace(ignore_accents=False).written  # Greek capitals drop the tonos
    first: dict[str, str] = {}
    dropped: dict[str, list[str]] = {"as too short": [], "as duplicates": []}
    for entry in map(listed, given.words):
        letters = alphabet.spelling(entry)
        if len(alphabet.cells(letters)) < min_length:
            dropped["as too short"].append(entry)
        elif letters in first:
            dropped["as duplicates"].append(entry)
        else:
            _require_cells(entry, alphabet)
            first[letters] = entry
    if not first:
        enough = f" of {min_length} or more letters" if given.words else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    notes = [f"dropped, {why}: {abbreviated(d, len(d))}" for why, d in dropped.items() if d]
    clues = {listed(word): clue for word, clue in given.clues.items()}
    notes += [f"read {counted(len(clues), 'clue')}, which the puzzle keeps"] if clues else []
    return WordList(list(first.values()), clues, notes)


def _entries_of(argument: str) -> dict[str, str]:
    """Return the entries in one argument, each with its clue if `=` gives it one."""
    words, _, clue = normal_text(argument).partition(" = ")
    # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
    plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)|=", " ", words)
    fields = filter(None, re.split(r"[\t\n\r]", plain))
    items = (i for field in fields for i in items_in(field, 0, Evidence((), (), None), False))
    return {item.text: " ".join(clue.split()) for item in items}


def _require_cells(entry: str, alphabet: Alphabet) -> None:
    """Raise PuzzleError for spaced letters, which look like a row, or a mark with no letter."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    if not all(is_cell(cell, alphabet.letters) for cell in alphabet.cells(letters_of(entry))):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
