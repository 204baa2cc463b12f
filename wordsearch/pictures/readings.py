"""Read the puzzles in a file's pictures. A list comes from the file's own text if it can."""

from collections.abc import Sequence

from ..model import PuzzleError, Reading, Row
from ..page import Page
from ..reader.evidence import Evidence
from ..reader.word_lists import ListSource, WordList, read_word_list
from ..reader.worksheets import read_worksheets
from ..solver import spellings_present
from .scans import scans_of

BORNE_OUT = 0.4  # the share of a list that is in its grid


def read_pictures(
    data: bytes,
    name: str,
    text: Sequence[Page],
    words: ListSource | None,
    limited: bool,
    letters: tuple[str, ...],
) -> list[Reading]:
    """Return every puzzle, or raise PuzzleError for a bad one. `text` is the file's real text."""
    scans = list(scans_of(data, name, limited))
    doubts = {tuple(grid.rows): grid.doubts for scan in scans for grid in scan.grids}
    if not doubts:
        return []
    typed = {grid: _typed_list(text, grid) for grid in doubts} if words is None else {}
    if typed and all(typed.values()):
        words = lambda rows: typed.get(tuple(map("".join, rows))) or WordList([], {}, [])  # noqa: E731
    pages = [scan.page for scan in scans if scan.page.lines]
    readings = read_worksheets(pages, spellings_present, False, words, letters)
    readings[0].notes.extend(
        f"passed over a grid on {scan.page.name}: {refusal}"
        for scan in scans
        for refusal in scan.refusals
    )
    grids = [tuple(map("".join, reading.worksheet.puzzle.grid)) for reading in readings]
    if not doubts.keys() >= set(grids):
        raise PuzzleError(
            "expected a grid that stands clear of other letters; crop the picture to it"
        )
    return [each._replace(doubts=doubts[grid]) for each, grid in zip(readings, grids, strict=True)]


def _typed_list(text: Sequence[Page], rows: Sequence[Row]) -> WordList | None:
    """Return the list, of those on the pages, that the grid bears out best, if it does at all."""
    best, most = None, 0
    for page in (page for page in text if page.lines):
        listed = read_word_list([page], rows, spellings_present, False)
        found = list(filter(Evidence(rows, listed.words, spellings_present).has, listed.words))
        score = sum(len(word) for word in found if len(word) > 2)
        if score > max(most, 7) and len(found) >= BORNE_OUT * len(listed.words):
            best, most = listed._replace(notes=[]), score
    return best
