"""Read a document by its text if that has a grid, and else by its pictures."""

from ..files import ReadOptions, may_have_pictures, needing_extra
from ..model import PuzzleError, Worksheet
from ..solver import spellings_present
from ..wording import abbreviated
from .grids.runs import has_spaced_rows
from .layout.worksheets import read_worksheets
from .page import Page


def read_document(
    data: bytes, name: str, pages: list[Page], options: ReadOptions
) -> list[Worksheet]:
    """Return the puzzles in a document's text or, if that has no grid, in its pictures."""
    try:
        readings = read_worksheets(pages, spellings_present, False, options.words, options.letters)
    except PuzzleError as error:
        if not may_have_pictures(name) or has_spaced_rows(pages):
            raise
        return _read_pictures(data, name, pages, options, error)
    if unread := [page.name for page in pages if page.has_picture and not has_spaced_rows([page])]:
        cure = "if one is a puzzle, save its page as a file of its own"
        note = f"did not read the pictures on {abbreviated(unread, len(unread))}; {cure}"
        readings[0] = readings[0]._replace(notes=(*readings[0].notes, note))
    return readings


def _read_pictures(
    data: bytes,
    name: str,
    pages: list[Page],
    options: ReadOptions,
    in_text: PuzzleError,
) -> list[Worksheet]:
    """Return the puzzles in a file's pictures. If there are none, tell what was wrong `in_text`."""
    with needing_extra("pictures", f"{in_text.cause}; " * bool(pages) + "a grid that is a picture"):
        from .pictures.readings import read_pictures
    readings = read_pictures(data, name, pages, options)
    if readings:
        return readings
    cure = "a picture needs rows and columns of printed Latin letters, seen straight on"
    if not pages:
        raise PuzzleError(f"expected a grid of letters, found none; {cure}")
    raise PuzzleError(f"{in_text.cause}; nor is there a grid as a picture", in_text.line)
