"""Tell a file's kind by the ending of its name, and say how files are to be read."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from .model import PuzzleError

if TYPE_CHECKING:
    from .inputs.lists.word_lists import ListSource

Content = str | bytes  # a text, or a document's bytes
PLAIN = (".txt", ".csv")  # what a folder is taken to hold, if it has any
TEXTS = (
    (".csv", "delimited"),
    (".tsv", "delimited"),
    (".html", "web"),
    (".htm", "web"),
    (".json", "records"),
)
DOCUMENTS = (
    (".xlsx", "spreadsheet"),
    (".xls", "spreadsheet"),
    (".ods", "spreadsheet"),
    (".docx", "word"),
    (".pdf", "pdf"),
)
PICTURES = (".png", ".jpg", ".jpeg", ".webp")


def ending_of(name: str) -> str:
    """Return the ending of a file's name, in small letters."""
    return os.path.splitext(name)[1].lower()


def label_of(path: str, number: int = 1) -> str:
    """Return a file's name without folder or ending. Its second puzzle is `NAME#2`."""
    return os.path.splitext(os.path.basename(path))[0] + f"#{number}" * (number > 1)


def is_document(name: str) -> bool:
    """Tell whether the file is no text, but a spreadsheet, a Word file, a PDF or a picture."""
    return ending_of(name) in {*dict(DOCUMENTS), *PICTURES}


def may_have_pictures(name: str) -> bool:
    """Tell whether the grid in such a file may be a picture."""
    return ending_of(name) in {".pdf", ".docx", *PICTURES}


def is_known_kind(name: str) -> bool:
    """Tell whether the name ends as those of the files that we read do."""
    return ending_of(name) in {".txt", ".md", *dict(TEXTS), *dict(DOCUMENTS), *PICTURES}


def is_plain_text(name: str) -> bool:
    """Tell whether a file of text has no markup of its own to be read."""
    return ending_of(name) not in dict(TEXTS)


def puzzle_files(names: list[str]) -> list[str]:
    """Return the names in a folder that are to be read, in natural order: 2 before 10."""
    visible = sorted((name for name in names if not name.startswith((".", "~$"))), key=_natural)
    known = [name for name in visible if is_known_kind(name)]
    plain = [name for name in known if ending_of(name) in PLAIN]
    return plain or [name for name in known if ending_of(name) not in PICTURES] or known


def decoded(data: bytes, name: str, encoding: str) -> str:
    """Return the text of a file that is no document, or raise PuzzleError if it is not text."""
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        document = "; name a document or a picture as an argument" if name == "<stdin>" else ""
        raise PuzzleError(
            f"expected {encoding} text, found bytes that are not; save the file as UTF-8, "
            f"or pass --encoding with its own (such as cp1252 or utf-16){document}",
            data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
        ) from None


@contextmanager
def needing_extra(extra: str, job: str) -> Iterator[None]:
    """Turn a failed import in the block into a PuzzleError that says how to install `extra`."""
    try:
        yield
    except ImportError:
        cure = f'in the project\'s folder, run: pip install ".[{extra}]"'
        raise PuzzleError(f"{job} needs the {extra} extra; {cure}") from None


def _natural(name: str) -> list[str]:
    """Return a key that sorts the numbers in names by their size."""
    return [re.sub("[0-9]+", lambda number: number[0].zfill(20), name), name]


class ReadOptions(NamedTuple):
    """How a file is to be read."""

    words: "ListSource | None" = None  # in place of each puzzle's own list
    letters: tuple[str, ...] = ()  # in place of a `Letters:` line
    limited: bool = True  # whether a huge file is refused
    origin: int = 0  # what a note calls the first row and column
