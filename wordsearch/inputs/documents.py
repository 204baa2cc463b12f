"""Read every puzzle in a document or a picture, whether its grid is text or is recognised."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ..checker.findings import recognition_notes
from ..errors import PuzzleError, needing_extra
from ..letters import loose_spelling
from ..model import ALL, PUZZLE_SIZE, Puzzle, Row, Worksheet, joined
from ..solver import SearchOptions, spellings_present
from .files import ReadOptions, WordList
from .grids.finder import has_spaced_rows
from .grids.runs import unspaced_stacks
from .kinds import DAMAGED
from .layout.lists import read_word_list
from .layout.worksheets import read_worksheets
from .page import LARGEST_ORNAMENT, ImageSource, Page

if TYPE_CHECKING:
    from .pictures.scans import Scan

UNCLEAR = "use a sharp picture of a whole grid in the Latin alphabet, with no pen marks, or type it"
SHAPED = "shapes, blank cells and hyphens are not read from a picture, so type such a grid, "
SHAPED += "with a . for each blank; for any other, use a clear picture with no pen marks"
NOT_LATIN = "expected a puzzle in the Latin alphabet, found"
TYPE_IT = "only Latin letters are read from a picture, so type the grid"
LATIN_ONLY, LEAST_LATIN = "DFGJLQRSUVW", 0.07  # Greek and Cyrillic have none that look like these
GOOD_LIST, LEAST_LETTERS = 0.4, 8  # the share of a list that its grid has, and their letters
SMALLEST_PUZZLE = 1 / 3  # of another grid's cells; a list in a picture can pass for less
KEY_RUN, KEY_SHARE = 4, 0.4  # a key has this share of its runs of so many letters from its puzzle
TALLEST_GRID = 1.5  # times its width; two whole grids, one over the other, are taller

Sources = list[tuple[str, ImageSource]]  # pictures, each with what an error calls it


def read_document(data: bytes, pages: list[Page], options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles on a file's pages and in their pictures. With no pages, `data` is one."""
    if not pages:
        worksheets = _from_picture_file(data, options)
    else:
        worksheets = _typed_and_pictured(pages, options)
    for upper, lower in pairwise(worksheets):
        _reject_halves(upper.puzzle, lower.puzzle)
    return worksheets


def _typed_and_pictured(pages: list[Page], options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a document, of which some or all may be pictures."""
    try:
        typed = read_worksheets(pages, False, options.words, options.letters)
    except PuzzleError as error:
        if not any(page.pictures for page in pages) or has_spaced_rows(pages):
            raise
        return _from_pictures(pages, options, error)
    return _with_pictures(pages, options, typed)


def _from_picture_file(data: bytes, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a photo, a scan or a screenshot."""
    scans = _scanned([("the picture", data)], options, "a grid that is a picture")
    page = scans[0].page
    _reject_faulty_grids(scans, [grid.rows for grid in page.grids])
    if page.grids:
        return _recognised([page], scans, options)
    from .pictures.images import image_of

    if image_of(data, 1, options.limited) is None:
        raise PuzzleError(f"expected a picture, found {DAMAGED}")
    raise PuzzleError(f"expected a grid full of Latin letters, found none; {SHAPED}")


def _from_pictures(pages: list[Page], options: ReadOptions, error: PuzzleError) -> list[Worksheet]:
    """Return the puzzles of a file whose text has none. `error` is what was wrong with that."""
    sources = [source for page in pages for source in _sources(page)]
    scans = _scanned(sources, options, f"{error.cause}; a grid that is a picture")
    grids = [grid.rows for page, _, _ in scans for grid in page.grids]
    _reject_faulty_grids(scans, grids)
    if not grids:
        raise PuzzleError(f"{error.cause}; nor is there a grid as a picture", error.line)
    if options.words is None and all(_typed_list(pages, rows).words for rows in grids):
        options = options._replace(words=lambda rows: _typed_list(pages, rows))
    return _recognised([page for page, _, _ in scans], scans, options)


def _with_pictures(
    pages: list[Page], options: ReadOptions, typed: list[Worksheet]
) -> list[Worksheet]:
    """Return the puzzles that are `typed` in a file, together with any that are pictures in it."""
    pictures = dict.fromkeys(picture for page in pages for picture in page.pictures)
    if not pictures:
        return typed
    try:
        from .pictures.glance import may_hold_a_grid
    except ImportError:  # as in the app
        note = "only text is read here, so check that no puzzle in a picture is missing"
        return [typed[0]._replace(notes=(*typed[0].notes, note)), *typed[1:]]
    if not any(may_hold_a_grid(picture, options.limited) for picture in pictures):
        return typed
    sources = [source for page in pages for source in _sources(page)]
    scans = _scanned(sources, options, "a picture in this file looks like a grid, and reading it")
    grids = [worksheet.puzzle.grid for worksheet in typed]
    _reject_faulty_grids(scans, [*grids, *(g.rows for page, _, _ in scans for g in page.grids)])
    scanned = dict(zip(sources, (scan.page for scan in scans), strict=True))
    in_order = []
    for page in pages:
        further = [each for each in _sources(page) if _has_a_puzzle(scanned[each], grids)]
        if (page.name, page.likeness) not in further:
            in_order.append(page)
        in_order += [scanned[each] for each in further]
    return _recognised(in_order, scans, options)


def _sources(page: Page) -> Sources:
    """Return what to scan of a page, with names: all of it, unless its own text has a grid."""
    if page.likeness and not (has_spaced_rows([page]) or unspaced_stacks(page)):
        return [(page.name, page.likeness)]
    name = f"the picture on {page.name}" if page.name else "the picture"
    return [(name, picture) for picture in dict.fromkeys(page.pictures)]


def _scanned(sources: Sources, options: ReadOptions, job: str) -> "list[Scan]":
    """Return a scan of each named picture, or say that `job` needs the extra."""
    with needing_extra("pictures", job):
        from .pictures.scans import scans_of
    return list(scans_of(sources, options))


def _has_a_puzzle(scanned: Page, typed: Sequence[Sequence[Row]]) -> bool:
    """Tell whether a picture has a grid that is no key, and is large or has a list of its own."""
    grids = [grid.rows for grid in scanned.grids if not _is_key(grid.rows, typed)]
    return any(_is_large(rows, typed) or _typed_list([scanned], rows).words for rows in grids)


def _recognised(pages: list[Page], scans: "list[Scan]", options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles on the pages, with notes on how far recognised letters can be trusted."""
    pictured = {
        tuple(g.rows): (g, scan) for scan in scans if scan.page in pages for g in scan.grids
    }
    if options.words is None:  # a list in the same picture would be misread in the same way
        _reject_look_alikes([grid.rows for scan in scans for grid in scan.page.grids])
    worksheets = []
    for worksheet in read_worksheets(pages, False, options.words, options.letters):
        puzzle, rows = worksheet.puzzle, tuple(map("".join, worksheet.puzzle.grid))
        if rows in pictured:
            grid, scan = pictured[rows]
            _reject_other_alphabet(puzzle.words)
            search = SearchOptions(ALL, letters=worksheet.letters)
            notes = [*worksheet.notes, *([] if options.words else scan.notes)]
            notes += recognition_notes(puzzle, grid.doubts, search, options.origin)
            worksheet = worksheet._replace(notes=tuple(notes))
        worksheets.append(worksheet)
    return worksheets


def _reject_faulty_grids(scans: "list[Scan]", sound: Sequence[Sequence[Row]]) -> None:
    """Raise PuzzleError for the largest grid that could not be read, if it may be a puzzle."""
    faulty = [(page, grid) for page, grids, _ in scans for grid in grids if grid.fault]
    for page, grid in sorted(faulty, key=lambda pair: -len(joined(pair[1].rows))):
        fault = f"{grid.fault}; {SHAPED if grid.has_gaps else UNCLEAR}"
        if not sound:
            raise PuzzleError(fault)
        if not grid.is_pattern and _is_large(grid.rows, sound) and not _is_key(grid.rows, sound):
            raise PuzzleError(f"{page.name}: {fault}; to read the others, leave this one out")


def _is_large(rows: Sequence[Row], others: Sequence[Sequence[Row]]) -> bool:
    """Tell whether recognised rows are too many for an ornament or a list beside `others`."""
    least = SMALLEST_PUZZLE * min(len(joined(other)) for other in others)
    return len(joined(rows)) > min(least, LARGEST_ORNAMENT)


def _is_key(rows: Sequence[Row], others: Sequence[Sequence[Row]]) -> bool:
    """Tell whether recognised rows repeat much of one of `others`."""
    runs = {"".join(row[start : start + KEY_RUN]) for row in rows for start in range(len(row))}
    whole = [run for run in runs if len(run) == KEY_RUN and run.isalpha()]
    texts = [" ".join(map("".join, other)) for other in others]
    return any(sum(run in text for run in whole) > KEY_SHARE * len(whole) for text in texts)


def _typed_list(pages: Sequence[Page], rows: Sequence[Row]) -> WordList:
    """Return the list, of those on the pages, that the grid bears out best; or an empty one."""
    best, most = WordList([], {}, []), LEAST_LETTERS - 1
    for page in (page for page in pages if page.lines):
        listed = read_word_list([page], rows, False)
        found = _found(listed.words, rows)
        letters = sum(len(word) for word in found if len(word) > 2)  # shorter ones come by chance
        if letters > most and len(found) >= GOOD_LIST * len(listed.words):
            best, most = listed._replace(notes=[]), letters
    return best


def _found(words: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """Return the words that a grid has, in any direction."""
    present = spellings_present(rows, set(map(loose_spelling, words)))
    return [word for word in words if loose_spelling(word) in present]


def _reject_other_alphabet(words: Sequence[str]) -> None:
    """Raise PuzzleError if a list shows that its grid only looks Latin, as Greek may."""
    letters = [char for char in loose_spelling("".join(words[:PUZZLE_SIZE])) if char.isalpha()]
    others = [char for char in letters if "LATIN" not in unicodedata.name(char, "")]
    if len(others) > len(letters) / 2:
        raise PuzzleError(f"{NOT_LATIN} a list in another; {TYPE_IT}")


def _reject_look_alikes(grids: Sequence[Sequence[Row]]) -> None:
    """Raise PuzzleError if a grid has hardly a letter that could not be Greek or Cyrillic."""
    for cells in map(joined, grids):
        if sum(cell in LATIN_ONLY for cell in cells) < LEAST_LATIN * len(cells):
            cure = f"{TYPE_IT}; or, if it is Latin, pass its list with --words FILE"
            raise PuzzleError(f"{NOT_LATIN} letters that may be Greek or Cyrillic; {cure}")


def _reject_halves(upper: Puzzle, lower: Puzzle) -> None:
    """Raise PuzzleError if two grids are the parts of one, which a page's end or a gap has cut."""
    whole = upper.grid + lower.grid
    if upper.width != lower.width or len(whole) > TALLEST_GRID * len(whole[0]):
        return
    for grid, words, _ in upper, lower:
        if len(words) <= PUZZLE_SIZE and len(_found(words, whole)) > len(_found(words, grid)):
            cause = "expected a whole grid, found one in two parts"
            raise PuzzleError(f"{cause}; put all its rows together on one page")
