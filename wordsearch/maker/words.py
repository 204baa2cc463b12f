"""Decide which entries can be hidden, and account for every one that is changed or left out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..letters import capitals, is_mark, spelling
from ..model import PuzzleError
from ..reader.entries import LABEL_COLON, read_entries
from ..reader.lines import clean
from ..reader.rows import is_row
from ..wording import abbreviated, excerpt


class NotedWords(NamedTuple):
    """Some words, and the notes that say how they differ from what was given."""

    words: list[str]
    notes: list[str]


def typed_words(arguments: Sequence[str]) -> NotedWords:
    """Read words that were typed one to an argument. None is a label, a count or a numbering."""
    read = [(argument, _entries_of(argument)) for argument in arguments]
    changed = [
        f"{excerpt(argument)} as {' and '.join(entries) or 'no word'}"
        for argument, entries in read
        if entries != [capitals(argument.strip())]
    ]
    notes = [f"read {abbreviated(changed, len(changed))}"] if changed else []
    return NotedWords([entry for _, entries in read for entry in entries], notes)


def hideable_words(entries: Sequence[str], min_length: int, ignore_accents: bool) -> NotedWords:
    """Keep the first entry of each spelling, if it is long enough.

    Raise PuzzleError if none is left, or if a grid cannot hold one.
    """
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
    return NotedWords(list(first.values()), notes)


def _entries_of(argument: str) -> list[str]:
    """Return the entries in one argument."""
    if argument.strip().isdigit():
        return [argument.strip()]
    # A colon would make a label when the puzzle is read back.
    return read_entries(clean(re.sub(f"(?:{LABEL_COLON}) ?", " ", argument)), quoted=True).words


def _require_cells(entry: str, letters: str) -> None:
    """Raise PuzzleError unless each of the entry's letters can fill one cell."""
    if is_row(entry) or any(map(is_mark, letters)):
        why = "spaced letters" if is_row(entry) else "a separate accent mark"
        raise PuzzleError(f"expected a word, one letter a cell; found {why}: {excerpt(entry)}")
