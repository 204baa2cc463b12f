"""Tell a file's kind by the ending of its name, and say how files are to be read."""

import os
from collections import namedtuple
from collections.abc import Callable

from ..errors import PuzzleError

TYPE_CHECKING = False  # importing `typing` takes longer than solving a puzzle
if TYPE_CHECKING:
    from .lists.word_lists import ListSource

Content = str | bytes  # a text, or the bytes of a document or a web page
WEB_PAGES = (".html", ".htm")
MARKED_UP = (".csv", ".tsv", *WEB_PAGES, ".json")
DOCUMENTS = (".xlsx", ".xls", ".ods", ".docx", ".pdf")
PICTURES = (".png", ".jpg", ".jpeg", ".webp")
READABLE = (".txt", ".md", *MARKED_UP, *DOCUMENTS, *PICTURES)  # the plainest first


def ending_of(name: str) -> str:
    """Return the ending of a file's name, in small letters."""
    return os.path.splitext(name)[1].lower()


def label_of(path: str, number: int = 1) -> str:
    """Return a file's name without folder or ending. Its second puzzle is `NAME#2`."""
    stem = os.path.splitext(os.path.basename(path))[0]
    text = stem.encode(errors="replace").decode()  # a name may have bytes that are not UTF-8
    return text if number == 1 else f"{text}#{number}"


def natural_order(path: str) -> tuple[str, str]:
    """Return a key that sorts the numbers in names by their size."""
    import re  # which takes longer than solving a puzzle

    return re.sub("[0-9]+", lambda number: number[0].zfill(20), path), path


def is_document(name: str) -> bool:
    """Tell whether the file is no text, but a spreadsheet, a Word file, a PDF or a picture."""
    return ending_of(name) in DOCUMENTS + PICTURES


def is_known_kind(name: str) -> bool:
    """Tell whether the name ends as those of the files that we read do."""
    return ending_of(name) in READABLE


def is_plain_text(name: str) -> bool:
    """Tell whether a file of text has no markup of its own to be read."""
    return ending_of(name) not in MARKED_UP


def undecodable(data: bytes, encoding: str, error: UnicodeError, more: str = "") -> PuzzleError:
    """Return the error for bytes that are no text in `encoding`. `more` is a further cure."""
    return PuzzleError(
        f"expected {encoding} text, found bytes that are not; save the file as UTF-8, "
        f"or pass --encoding with its own (such as cp1252 or utf-16){more}",
        data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
    )


class ReadOptions(
    namedtuple(
        "ReadOptions",
        "words letters limited origin encoding min_length columns progress",
        defaults=(None, (), True, 0, None, 1, (), None),
    )
):
    """How a file is to be read."""

    __slots__ = ()
    words: "ListSource | None"  # in place of each puzzle's own list
    letters: tuple[str, ...]  # in place of a `Letters:` line
    limited: bool  # whether a huge file is refused
    origin: int  # what a note calls the first row and column
    encoding: str | None  # in place of UTF-8, or of what a web page declares
    min_length: int  # in cells, of an entry that is kept
    columns: tuple[str, ...]  # the jobs of a list's columns, from the left
    progress: Callable[[str], None] | None  # is told which page of several pictures is in hand
