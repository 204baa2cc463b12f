"""Read the puzzles, or the word list, in a file of any kind.

The native form needs none of the sources, and little of the reader. So those are imported only for
a file that is in another form.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..files import Content, ReadOptions, is_plain_text, may_have_pictures
from ..letters import normal_text
from ..model import Puzzle, PuzzleError, Row, Worksheet
from ..reader import read_native
from ..solver import spellings_present
from ..values import as_letters, as_strings, require
from .formats.kinds import document_pages, text_pages

if TYPE_CHECKING:
    from .lists.word_lists import ListSource


def parse(
    text: str, *, words: str | Iterable[str] | None = None, letters: str | Iterable[str] = ()
) -> Puzzle:
    """Read the text of a puzzle file, and return its one puzzle in capitals.

    `words`, the text of a list or its entries, takes the place of the file's own list. `letters`
    are as for `--letters`. Raise PuzzleError with the cause and, if it is known, the line.
    """
    require(text, str, "text")
    if words is None:
        listed = None
    else:
        listed = list_source(words) if isinstance(words, str) else entries_source(words)
    readings = read_puzzles(text, "", ReadOptions(listed, as_letters(letters)))
    if len(readings) > 1:
        raise PuzzleError(f"expected one puzzle, found {len(readings)}; put each in its own file")
    return readings[0].puzzle


def read_puzzles(
    content: Content,
    name: str = "",
    options: ReadOptions = ReadOptions(),
) -> list[Worksheet]:
    """Return every puzzle in a file whose kind `name` tells."""
    words, letters = options.words, options.letters
    if isinstance(content, bytes):
        from .documents import read_document

        return read_document(content, name, options)
    text = normal_text(content)
    if is_plain_text(name) and (reading := read_native(text, words, letters)):
        return [reading]
    from .layout.worksheets import read_worksheets

    pages = text_pages(text, name)
    return read_worksheets(pages, spellings_present, _is_typed(text, name), words, letters)


def list_source(content: Content, name: str = "", limited: bool = True) -> "ListSource":
    """Read a file that holds only a list. Return the function that gives its entries for a grid."""
    from .lists.word_lists import WordList, dictionary_words, read_bare_list

    if isinstance(content, bytes):
        if not (pages := document_pages(content, name, limited)) and may_have_pictures(name):
            raise PuzzleError("expected a list as text, found a picture; type it in a file")
    elif is_plain_text(name) and (words := dictionary_words(normal_text(content))):
        return lambda _: WordList(words, {}, [])
    else:
        pages = text_pages(normal_text(content), name)

    def for_grid(rows: Sequence[Row]) -> WordList:
        """Return the list, with the grid of `rows` as evidence if there is one."""
        if not rows:
            return read_bare_list(pages)
        from .layout.list_files import read_word_list

        return read_word_list(pages, rows, spellings_present, _is_typed(content, name))

    return for_grid


def entries_source(entries: Iterable[str]) -> "ListSource":
    """Return the function that gives these very entries for any grid."""
    from .lists.word_lists import WordList

    spaced = (" ".join(normal_text(entry).split()) for entry in as_strings(entries, "words"))
    words = list(filter(None, spaced))
    return lambda _: WordList(words, {}, [])


def _is_typed(content: Content, name: str) -> bool:
    """Tell whether the file is text with little round its puzzle, as no web page or document is."""
    return isinstance(content, str) and not name.lower().endswith((".html", ".htm"))
