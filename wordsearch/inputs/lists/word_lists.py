"""Read a list that has no grid beside it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...letters import capitals, normal_text
from ...model import PUZZLE_SIZE, Row
from ...wording import abbreviated, excerpt
from .evidence import Evidence
from .items import COLON, items_in

NOT_A_BARE_WORD = r"[^\w'’\n-]|_|(?m:^[\d'’-])"


class WordList(NamedTuple):
    """Entries as they were written, the clues of those that have one, and notes on the reading.

    A list that is read for a grid yet to be made keeps its `settings` lines.
    """

    words: list[str]
    clues: dict[str, str]
    notes: list[str]
    settings: tuple[str, ...] = ()


ListSource = Callable[[Sequence[Row]], WordList]  # given a grid's rows, or none


def skipped_note(texts: Iterable[str]) -> list[str]:
    """Return the note that names what was skipped, if anything was."""
    skipped = list(dict.fromkeys(texts))
    named = abbreviated(map(excerpt, skipped), len(skipped))
    return [f"skipped, as not entries: {named}"] if skipped else []


def bare_words(text: str) -> list[str] | None:
    """Return the lines of a list that is just one word a line, as a dictionary is; else None."""
    lines = list(filter(None, text.splitlines()))
    is_long = len(lines) > PUZZLE_SIZE
    return lines if is_long and not re.search(NOT_A_BARE_WORD, "\n".join(lines)) else None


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


def _entries_of(argument: str) -> dict[str, str]:
    """Return the entries in one argument, each with its clue if `=` gives it one."""
    words, _, clue = normal_text(argument).partition("=")
    # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
    plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)", " ", words)
    fields = filter(None, re.split(r"[\t\n\r]", plain))
    items = (i for field in fields for i in items_in(field, 0, Evidence((), (), None), False))
    return {item.text: " ".join(clue.split()) for item in items}
