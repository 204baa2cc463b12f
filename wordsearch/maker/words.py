"""Decide which entries can be hidden, and account for every one that is changed or left out."""

import re
from collections.abc import Sequence

from ..cleaning import normal_text
from ..letters import capitals, is_cell, is_mark, spelling
from ..model import PuzzleError
from ..reader.evidence import Evidence
from ..reader.items import COLON, items_in
from ..reader.word_lists import WordList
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


def hideable_words(given: WordList, min_length: int, ignore_accents: bool) -> WordList:
    """Keep the first entry of each spelling, in capitals, if it is long enough.

    Raise PuzzleError if none is left, or if a grid cannot hold one.
    """
    entries = [capitals(word) for word in given.words]
    first: dict[str, str] = {}
    duplicates = []
    for entry in (entry for entry in entries if len(spelling(entry)) >= min_length):
        letters = spelling(entry, ignore_accents)
        _require_cells(entry, letters)
        if letters in first:
            duplicates.append(entry)
        first.setdefault(letters, entry)
    if not first:
        enough = f" of {min_length} or more letters" if entries else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    short = [entry for entry in entries if len(spelling(entry)) < min_length]
    dropped = {"as too short": short, "as duplicates": duplicates}
    notes = [f"dropped, {why}: {abbreviated(d, len(d))}" for why, d in dropped.items() if d]
    clues = {capitals(word): clue for word, clue in given.clues.items()}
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


def _require_cells(entry: str, letters: str) -> None:
    """Raise PuzzleError unless each of the entry's letters can fill one cell."""
    is_spaced = " " in entry and all(map(is_cell, entry.split()))
    if is_spaced or any(map(is_mark, letters)):
        why = "spaced letters" if is_spaced else "a separate accent mark"
        raise PuzzleError(f"expected a word, one letter a cell; found {why}: {excerpt(entry)}")
