"""Read a file's text or bytes, tell its kind by its name, and say how it is to be read."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from io import BufferedIOBase
from typing import NamedTuple

from ..errors import LimitError, PuzzleError, errors_in, require
from ..model import MAX_BYTES, Row, as_strings

File = str | os.PathLike[str] | BufferedIOBase  # a path, or a file that is open in binary mode
Content = str | bytes  # a text, or the bytes of a document or a web page
STDIN = "<stdin>"  # the name of an open file that has no other; it is read as text
WEB_PAGES = (".html", ".htm")
MARKED_UP = (".csv", ".tsv", *WEB_PAGES, ".json")
DOCUMENTS = (".xlsx", ".xls", ".ods", ".docx", ".pdf")
PICTURES = (".png", ".jpg", ".jpeg", ".webp")
READABLE = (".txt", ".md", *MARKED_UP, *DOCUMENTS, *PICTURES)  # the plainest first


class WordList(NamedTuple):
    """Entries as they were written, the clues of those that have one, and notes on the reading.

    A list that is read for a grid yet to be made keeps its `settings` lines.
    """

    words: list[str]
    clues: dict[str, str]
    notes: list[str]
    settings: tuple[str, ...] = ()
    grammar: tuple[tuple[str, str], ...] = ()  # each an entry, and what is printed after it
    file: str = ""  # the path of the file that it came from


ListSource = Callable[[Sequence[Row]], WordList]  # gives the list for a grid


class ReadOptions(NamedTuple):
    """How a file is to be read."""

    words: ListSource | None = None  # in place of each puzzle's own list
    letters: tuple[str, ...] = ()  # in place of a `Letters:` line
    limited: bool = True  # whether a huge file is refused
    origin: int = 0  # what a note calls the first row and column
    encoding: str | None = None  # in place of UTF-8, or of what a web page declares
    columns: tuple[str, ...] = ()  # the jobs of a list's columns, from the left
    progress: Callable[[str], None] | None = None  # is told which picture is in hand


def read_file(file: File, options: ReadOptions) -> Content:
    """Return the bytes of a document or a web page, or the text of any other file."""
    name = name_of(file)
    with errors_in(name, "read"), _opened(file) as opened:
        data = opened.read(MAX_BYTES + 1 if options.limited else -1)
    if options.limited and len(data) > MAX_BYTES:
        raise LimitError(f"expected at most {MAX_BYTES // 2**20} MB of input, found more")
    ending = ending_of(name)
    if ending in DOCUMENTS + PICTURES or (ending in WEB_PAGES and not options.encoding):
        return data
    encoding = options.encoding or "UTF-8"
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        from .kinds import undecodable

        raise undecodable(data, encoding, error, name) from None


def read_text(file: File, awaited: str, options: ReadOptions) -> str:
    """Return the text of a file that should hold what is `awaited`. Refuse a document."""
    content = read_file(file, options)
    if isinstance(content, bytes):
        raise PuzzleError(f"expected {awaited} as plain text, found a document")
    return content.removeprefix("\ufeff")


def _opened(file: File) -> AbstractContextManager[BufferedIOBase]:
    """Open a path. A file that is open already is the caller's to close."""
    return nullcontext(file) if isinstance(file, BufferedIOBase) else open(file, "rb")


def name_of(file: File) -> str:
    """Return what a message calls a file. Raise TypeError if it is none."""
    if isinstance(file, BufferedIOBase):
        name = getattr(file, "name", None)
        return name if isinstance(name, str) else STDIN
    name = os.fspath(file) if isinstance(file, os.PathLike) else file
    require(name, str, "path")
    return name


def paths_of(*files: object) -> tuple[str, ...]:
    """Return the whole paths of those of the values that name a file."""
    return tuple(os.path.abspath(file) for file in files if isinstance(file, str | os.PathLike))


def label_of(path: str) -> str:
    """Return a file's name without its folder or its ending."""
    stem = os.path.splitext(os.path.basename(path))[0]
    return stem.encode(errors="replace").decode()  # a name may have bytes that are not UTF-8


def ending_of(name: str) -> str:
    """Return the ending of a file's name, in small letters."""
    return os.path.splitext(name)[1].lower()


def is_plain_text(name: str) -> bool:
    """Tell whether a file of this name, if it is text, has no markup of its own to be read."""
    return ending_of(name) not in MARKED_UP


def as_encoding(name: str | None) -> str | None:
    """Return `name`. Raise ValueError unless it is None, or that of a text encoding."""
    try:
        "A".encode(name or "utf-8")
    except (LookupError, TypeError, ValueError):
        expected = "expected an encoding such as utf-8, utf-16 or cp1252"
        raise ValueError(f"{expected}, found the unknown {name!r:.40}") from None
    return name


def as_columns(columns: str | Iterable[str]) -> tuple[str, ...]:
    """Return jobs that were given as `word,clue` or one by one. Raise ValueError for others."""
    items = columns.split(",") if isinstance(columns, str) else as_strings(columns, "columns")
    jobs = tuple(item.strip().lower() for item in items)
    are_jobs = "word" in jobs and set(jobs) <= {"word", "clue", "theme", "skip"}
    if not (are_jobs or jobs in {(), ("words",), ("lists",)}):
        expected = "words, lists, or the columns' jobs: word, with any of clue, theme and skip"
        raise ValueError(f"expected {expected}; found {','.join(jobs)!r}")
    return jobs
