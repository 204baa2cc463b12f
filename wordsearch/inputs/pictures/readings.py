"""Read the puzzles in a file's pictures. A list comes from the file's own text if it can."""

from collections.abc import Sequence

from ...checker import recognition_notes
from ...files import ReadOptions
from ...model import ALL, Cell, PuzzleError, Row, Worksheet
from ...solver import SearchOptions, spellings_present
from ..layout.list_files import read_word_list
from ..layout.lists import GOOD_SHARE
from ..layout.worksheets import read_worksheets
from ..lists.evidence import Evidence
from ..lists.word_lists import ListSource, WordList
from ..page import Page
from .scans import Scan, scans_of

Doubts = dict[tuple[str, ...], dict[Cell, str]]  # those of each grid, by its rows


def read_pictures(
    data: bytes,
    name: str,
    text: Sequence[Page],
    options: ReadOptions,
) -> list[Worksheet]:
    """Return every puzzle, or raise PuzzleError for a bad one. `text` is the file's real text."""
    words, letters = options.words, options.letters
    notes = []
    scans = list(scans_of(data, name, options.limited))
    doubts = {tuple(grid.rows): grid.doubts for scan in scans for grid in scan.grids}
    if not doubts:
        return []
    typed = {grid: _typed_list(text, grid) for grid in doubts} if words is None else {}
    if typed and all(typed.values()):
        words = lambda rows: typed.get(tuple(map("".join, rows))) or WordList([], {}, [])  # noqa: E731
    try:
        readings = _readings([scan for scan in scans if scan.page.lines], doubts, words, letters)
    except PuzzleError:  # a page after a grid was read for a list, but may be a key or be turned
        unread = [scan.page.name for scan in scans if scan.page.lines and not scan.grids]
        if not unread:
            raise
        readings = _readings([scan for scan in scans if scan.grids], doubts, words, letters)
        notes.append(f"made nothing of the text on {', '.join(unread)}")
    least = min(len("".join(rows)) for rows in doubts) / 3  # a list can pass for a small grid
    notes.extend(
        f"passed over a grid on {scan.page.name}: {error}"
        for scan in scans
        for cells, error in scan.refusals
        if cells > least
    )
    readings[0] = readings[0]._replace(notes=(*readings[0].notes, *notes))
    return [_with_doubts(each, doubts, options.origin) for each in readings]


def _with_doubts(worksheet: Worksheet, doubts: Doubts, origin: int) -> Worksheet:
    """Return the worksheet with notes on how far its letters can be trusted."""
    own = doubts[tuple(map("".join, worksheet.puzzle.grid))]
    search = SearchOptions(ALL, letters=worksheet.letters)
    notes = recognition_notes(worksheet.puzzle, own, search, origin)
    return worksheet._replace(notes=(*worksheet.notes, *notes))


def _readings(
    scans: list[Scan], doubts: Doubts, words: ListSource | None, letters: tuple[str, ...]
) -> list[Worksheet]:
    """Return the puzzles of the scans. Raise PuzzleError for a grid that was read as mere text."""
    pages = [scan.page for scan in scans]
    readings = read_worksheets(pages, spellings_present, False, words, letters)
    grids = [tuple(map("".join, reading.puzzle.grid)) for reading in readings]
    if not doubts.keys() >= set(grids):
        cause = "expected a grid that stands clear of other letters; crop the picture to it"
        raise PuzzleError(cause)
    return readings


def _typed_list(text: Sequence[Page], rows: Sequence[Row]) -> WordList | None:
    """Return the list, of those on the pages, that the grid bears out best, if it does at all."""
    best, most = None, 0
    for page in (page for page in text if page.lines):
        listed = read_word_list([page], rows, spellings_present, False)
        found = list(filter(Evidence(rows, listed.words, spellings_present).has, listed.words))
        score = sum(len(word) for word in found if len(word) > 2)
        if score > max(most, 7) and len(found) >= GOOD_SHARE * len(listed.words):
            best, most = listed._replace(notes=[]), score
    return best
