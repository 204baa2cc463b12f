"""Read the puzzles, or the word list, in a file of any kind.

Each format is imported only when it is needed, as most need a library from an extra.
"""

from collections.abc import Iterable, Sequence

from ..files import PICTURES, Content, ReadOptions, ending_of, is_plain_text, needing_extra
from ..letters import normal_text
from ..model import AUTO, PuzzleError, Row, Worksheet
from ..values import as_strings
from .formats.refusals import reject_unread_kind
from .lists.word_lists import ListSource, WordList, dictionary_words, read_bare_list
from .page import Page

WEB_PAGES = (".html", ".htm")


def read_puzzles(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> list[Worksheet]:
    """Return every puzzle in a file whose kind `name` tells. Raise PuzzleError if there is none."""
    reject_unread_kind(content, name)
    if isinstance(content, bytes):
        from .documents import read_document

        worksheets = read_document(content, name, _pages(content, name, options.limited), options)
    elif ending_of(name) == ".json":
        from .formats.records import json_worksheets

        worksheets = json_worksheets(content, options)
    else:
        from .layout.worksheets import read_worksheets

        pages, is_typed = _pages(content, name, options.limited), _is_typed(content, name)
        worksheets = read_worksheets(pages, is_typed, options.words, options.letters)
        if is_typed:
            return worksheets  # with a header, it is the assignment's form
    return [each._replace(directions=each.directions or AUTO) for each in worksheets]


def list_source(content: Content, name: str = "", limited: bool = True) -> ListSource:
    """Read a file that holds only a list. Return the function that gives its entries for a grid."""
    reject_unread_kind(content, name)
    if ending_of(name) in PICTURES:
        raise PuzzleError("expected a list as text, found a picture; type it in a file")
    if isinstance(content, str) and ending_of(name) == ".json":
        from .formats.records import json_list

        stated = json_list(content)
        return lambda _: stated
    is_plain = isinstance(content, str) and is_plain_text(name)
    if is_plain and (words := dictionary_words(normal_text(str(content)))):
        return lambda _: WordList(words, {}, [])
    pages = _pages(content, name, limited)

    def for_grid(rows: Sequence[Row]) -> WordList:
        """Return the list, with the grid of `rows` as evidence if there is one."""
        if not rows:
            return read_bare_list(pages)
        from .layout.lists import read_word_list

        return read_word_list(pages, rows, _is_typed(content, name))

    return for_grid


def entries_source(entries: Iterable[str]) -> ListSource:
    """Return the function that gives these very entries for any grid."""
    spaced = (" ".join(normal_text(entry).split()) for entry in as_strings(entries, "words"))
    words = list(filter(None, spaced))
    return lambda _: WordList(words, {}, [])


def _pages(content: Content, name: str, limited: bool) -> list[Page]:
    """Return the pages of a file's own text. If `limited`, raise LimitError for a huge one."""
    ending = ending_of(name)
    if isinstance(content, str):
        if ending in WEB_PAGES:
            from .formats.web import pages as text_pages
        elif ending in {".csv", ".tsv"}:
            from .formats.spreadsheets import csv_pages as text_pages
        else:
            from .formats.text import pages as text_pages
        return text_pages(normal_text(content))
    if ending in PICTURES:
        return []
    with needing_extra("documents", f"reading {ending} files"):
        if ending == ".pdf":
            from .formats.pdf import pages
        elif ending == ".docx":
            from .formats.word import pages
        else:
            from .formats.spreadsheets import workbook_pages as pages
        return pages(content, limited)


def _is_typed(content: Content, name: str) -> bool:
    """Tell whether the file is text with little round its puzzle, as no web page or document is."""
    return isinstance(content, str) and ending_of(name) not in WEB_PAGES
