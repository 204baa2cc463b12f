"""Read puzzles and word lists: the one place that joins a source, the reader and the solver.

The native form needs none of the sources, and little of the reader. So those are imported only for
a file that is in another form.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from .cleaning import normal_text
from .letters import alphabet_of
from .model import Puzzle, PuzzleError, Reading, Worksheet
from .reader.native import read_native
from .renderer.native import native_text
from .solver import spellings_present
from .sources.kinds import (
    document_pages,
    is_plain_text,
    may_have_pictures,
    needing_extra,
    text_pages,
)
from .values import as_letters, as_strings, require
from .wording import excerpt

if TYPE_CHECKING:
    from .reader.word_lists import ListSource

Content = str | bytes  # a text, or a document's bytes


def parse(
    text: str, *, words: str | Iterable[str] | None = None, letters: str | Iterable[str] = ()
) -> Puzzle:
    """Read the text of a puzzle file, and return its one puzzle in capitals.

    `words`, the text of a list or its entries, takes the place of the file's own list. `letters`
    are as for `--letters`. Raise PuzzleError with the cause and, if it is known, the line.
    """
    require(text, str, "text")
    if not (words is None or isinstance(words, str)):
        words = "\n".join(as_strings(words, "words"))
    readings = read_puzzles(
        text, words=None if words is None else list_source(words), letters=as_letters(letters)
    )
    return only_one(readings).worksheet.puzzle


def only_one(readings: Sequence[Reading]) -> Reading:
    """Return the one puzzle, or raise PuzzleError if there are several."""
    if len(readings) > 1:
        raise PuzzleError(f"expected one puzzle, found {len(readings)}; put each in its own file")
    return readings[0]


def read_puzzles(
    content: Content,
    name: str = "",
    words: "ListSource | None" = None,
    limited: bool = True,
    letters: tuple[str, ...] = (),
) -> list[Reading]:
    """Return every puzzle in a file whose kind `name` tells.

    `words` take each list's place, and `letters` that of a `Letters:` line.
    """
    if isinstance(content, bytes):
        return _read_document(content, name, words, limited, letters)
    text = normal_text(content)
    if is_plain_text(name) and (reading := read_native(text, words, letters)):
        return [reading]
    from .reader.worksheets import read_worksheets

    pages = text_pages(text, name)
    return read_worksheets(pages, spellings_present, _is_typed(text, name), words, letters)


def _read_document(
    data: bytes, name: str, words: "ListSource | None", limited: bool, letters: tuple[str, ...]
) -> list[Reading]:
    """Return the puzzles in a document's text or, if that has no grid, in its pictures."""
    from .reader.runs import has_spaced_rows
    from .reader.worksheets import read_worksheets

    pages = document_pages(data, name, limited)
    try:
        return read_worksheets(pages, spellings_present, False, words, letters)
    except PuzzleError as error:
        if not may_have_pictures(name) or has_spaced_rows(pages):
            raise
        in_text = error
    with needing_extra("pictures", f"{in_text.cause}; " * bool(pages) + "a grid that is a picture"):
        from .pictures.readings import read_pictures
    readings = read_pictures(data, name, pages, words, limited, letters)
    if readings:
        return readings
    cure = "a picture needs rows and columns of printed Latin letters, seen straight on"
    if not pages:
        raise PuzzleError(f"expected a grid of letters, found none; {cure}")
    raise PuzzleError(f"{in_text.cause}; nor is there a grid as a picture", in_text.line)


def list_source(content: Content, name: str = "", limited: bool = True) -> "ListSource":
    """Read a file that holds only a list. Return the function that gives its entries for a grid."""
    from .reader.word_lists import WordList, bare_words, read_word_list

    if isinstance(content, bytes):
        if not (pages := document_pages(content, name, limited)) and may_have_pictures(name):
            raise PuzzleError("expected a list as text, found a picture; type it in a file")
    elif is_plain_text(name) and (words := bare_words(normal_text(content))):
        return lambda _: WordList(words, {}, [])
    else:
        pages = text_pages(normal_text(content), name)
    return lambda rows: read_word_list(pages, rows, spellings_present, _is_typed(content, name))


def faithful_text(worksheet: Worksheet) -> str:
    """Return the native form of a puzzle. Raise PuzzleError if it would not read back the same."""
    text = native_text(worksheet)
    entries = _entries_of(worksheet)
    try:
        again = _entries_of(read_puzzles(text)[0].worksheet)
    except PuzzleError:  # an entry of spaced letters looks like a row
        again = [entry for entry in entries if max(map(len, entry[0].split())) > 1]
    if again != entries:
        changed, _ = next((entry for entry in entries if entry not in again), entries[0])
        cause = f"expected entries that a puzzle file can hold, found {excerpt(changed)}"
        raise PuzzleError(f"{cause}; write it without its spaces or punctuation")
    return text


def one_text(texts: Sequence[str]) -> str:
    """Join puzzle files into one. Raise PuzzleError if it would not read back as they do."""
    text = "\n".join(texts)
    if len(texts) > 1:
        apart = [read_puzzles(each)[0].worksheet for each in texts]
        with suppress(PuzzleError):
            if [reading.worksheet for reading in read_puzzles(text)] == apart:
                return text
        raise PuzzleError("expected puzzles that one file can keep apart; write them to -o FOLDER")
    return text


def _entries_of(worksheet: Worksheet) -> list[tuple[str, str | None]]:
    """Return each entry as its grid would have it, with its clue."""
    puzzle, clues = worksheet.puzzle, dict(worksheet.clues)
    alphabet = alphabet_of(puzzle.grid, puzzle.words)
    return [(alphabet.written(word), clues.get(word)) for word in puzzle.words]


def _is_typed(content: Content, name: str) -> bool:
    """Tell whether the file is text with little round its puzzle, as no web page or document is."""
    return isinstance(content, str) and not name.lower().endswith((".html", ".htm"))
