"""Read a file that holds only words: for a grid that there is, or for grids yet to be made."""

import os
from collections.abc import Iterable
from io import BufferedIOBase

from ...errors import PuzzleError, errors_in
from ...letters import normal_text
from ...model import as_strings
from ..files import (
    PICTURES,
    WEB_PAGES,
    Content,
    File,
    ListSource,
    ReadOptions,
    WordList,
    as_columns,
    as_encoding,
    ending_of,
    is_plain_text,
    name_of,
    paths_of,
    read_file,
)
from ..formats.opening import pages_of
from ..kinds import reject_unread_kind
from ..page import Page
from .lines import lines_of
from .names import is_numbered_heading
from .rows import ENTRY, TITLE, Entry, ListLine
from .word_lists import dictionary_words

LONGEST_COURSE = 5000  # lines; in a longer plain list, only numbered headings are looked for


def read_list(
    path: File,
    *,
    encoding: str | None = None,
    columns: str | Iterable[str] = (),
    no_limits: bool = True,
) -> tuple[ListLine, ...]:
    """Return each line of a list, with what it is taken for. `make` takes them, even corrected."""
    options = ReadOptions(
        limited=not no_limits, encoding=as_encoding(encoding), columns=as_columns(columns)
    )
    with errors_in(name_of(path)):
        lines = lines_in(read_file(path, options), name_of(path), options)
    file = "".join(paths_of(path))
    return tuple(line._replace(file=file) for line in lines)


def lines_in(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> list[ListLine]:
    """Return the labelled lines of a file whose kind `name` tells."""
    held = _list_file(content, name, options, LONGEST_COURSE)
    if not isinstance(held, WordList):
        return lines_of(held, name)
    titles = [ListLine(text, TITLE, name=text.removeprefix("Title: ")) for text in held.settings]
    entries = [Entry(word, clue=held.clues.get(word, "")) for word in held.words]
    return titles + [ListLine(entry.word, ENTRY, (entry,), name=entry.word) for entry in entries]


def words_source(words: File | Iterable[str] | ListSource, options: ReadOptions) -> ListSource:
    """Return the function that gives the list for a grid, from a file or from its entries."""
    if isinstance(words, str | os.PathLike | BufferedIOBase):
        with errors_in(name_of(words)):
            return list_source(read_file(words, options), name_of(words), options)
    return words if callable(words) else entries_source(words)


def list_source(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> ListSource:
    """Read a file that holds only a list. Return the function that gives its entries for a grid."""
    held = _list_file(content, name, options, 0)
    if isinstance(held, WordList):
        return lambda _: held
    from ..layout.lists import read_word_list

    is_typed = isinstance(content, str) and ending_of(name) not in WEB_PAGES
    return lambda rows: read_word_list(held, rows, is_typed)


def entries_source(entries: Iterable[str]) -> ListSource:
    """Return the function that gives these very entries for any grid."""
    spaced = (" ".join(normal_text(entry).split()) for entry in as_strings(entries, "words"))
    words = list(filter(None, spaced))
    return lambda _: WordList(words, {}, [])


def _list_file(
    content: Content, name: str, options: ReadOptions, fewest: int
) -> WordList | list[Page]:
    """Return the list that JSON states, or a dictionary of over `fewest` words; else the pages."""
    reject_unread_kind(content, name)
    if ending_of(name) in PICTURES:
        raise PuzzleError("expected a list as text, found a picture; type it in a file")
    if isinstance(content, bytes):
        return pages_of(content, name, options, False)
    if ending_of(name) == ".json":
        from ..formats.records import json_list

        return json_list(content)
    words = dictionary_words(normal_text(content)) if is_plain_text(name) else None
    if words and len(words) > fewest and not (fewest and _has_lessons(words)):
        return WordList(words, {}, [])
    return pages_of(content, name, options, False)


def _has_lessons(words: Iterable[str]) -> bool:
    """Tell whether some of a long list's lines are headings such as `Week 7`."""
    return any(is_numbered_heading(word) for word in words if " " in word)
