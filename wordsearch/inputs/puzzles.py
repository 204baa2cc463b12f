"""Read the puzzles in a file that is not just as the assignment has it."""

import re
from itertools import takewhile

from ..errors import PuzzleError
from ..model import AUTO, Worksheet
from ..reader import GridError
from .files import WEB_PAGES, Content, ReadOptions, ending_of, is_plain_text
from .kinds import reject_unread_kind
from .lists.names import NAMES_A_LIST
from .native import read_native

WIDEST_WORKSHEET = 100  # cells


def read_puzzles(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> list[Worksheet]:
    """Return every puzzle in a file whose kind `name` tells. Raise PuzzleError if there is none."""
    reject_unread_kind(content, name)
    if isinstance(content, bytes) or ending_of(name) in WEB_PAGES:
        worksheets = _document_puzzles(content, name, options)
    elif ending_of(name) == ".json":
        from .formats.records import json_worksheets

        worksheets = json_worksheets(content, options)
    elif is_plain_text(name):
        return _text_puzzles(content, name, options)
    else:
        return _laid_out_puzzles(content, name, options)
    # Only text that has a header is in the assignment's form, and leaves its directions unsaid.
    return [each._replace(directions=each.directions or AUTO) for each in worksheets]


def _text_puzzles(text: str, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a text: in the native form, or else as they are laid out."""
    try:
        return _read_huge_grid(text, options) or read_native(text, options)
    except PuzzleError as error:
        native_error = error
    try:
        return _laid_out_puzzles(text, name, options)
    except PuzzleError as error:
        # If both stop at one row, the error is that of `reader.read_grid`, which `native.py` calls.
        if isinstance(native_error, GridError) and error.line == native_error.line:
            raise native_error from None
        raise


def _read_huge_grid(text: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzle of a program's output that lacks only its header, or else nothing.

    No worksheet is so wide. To tell its list from other text would take a whole further search.
    """
    top_row = text[: text.find("\n")].split()
    if len(top_row) <= WIDEST_WORKSHEET:
        return []
    lines = text.splitlines()
    height = len(list(takewhile(lambda line: len(line) == len(lines[0]), lines)))
    words = lines[height:]
    if not (height > 1 and words and all(map(str.isalpha, words)) and "".join(words).isupper()):
        return []
    if re.search(NAMES_A_LIST, words[0].lower()) or max(map(len, words)) >= len(top_row):
        return []
    try:
        (worksheet,) = read_native(f"{height} {len(top_row)}\n{text}", options)
    except PuzzleError:
        return []
    return [worksheet._replace(directions=AUTO)]


def _laid_out_puzzles(text: str, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a text or a table, wherever their grids and lists stand."""
    from .formats.opening import pages_of
    from .layout.worksheets import read_worksheets

    pages = pages_of(text, name, options, for_a_grid=True)
    return read_worksheets(pages, True, options.words, options.letters)


def _document_puzzles(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a document, a picture or a web page."""
    from .own_pages import carried_puzzles

    carried = carried_puzzles(content, name, options)
    if carried:
        return carried
    from .documents import read_document
    from .formats.opening import pages_of

    pages = pages_of(content, name, options, for_a_grid=True)
    if isinstance(content, bytes) and ending_of(name) not in WEB_PAGES:
        return read_document(content, pages, options)
    cure = "if a script or another file shows it, print the page as a PDF, and give that"
    if not any(page.lines or page.pictures for page in pages):
        raise PuzzleError(f"expected a puzzle, found a page that shows no text; {cure}")
    try:
        return read_document(b"", pages, options)
    except PuzzleError as error:
        if not error.cause.startswith("expected a grid of letters, found none"):
            raise
        raise PuzzleError(f"{error.cause}; {cure}") from None
