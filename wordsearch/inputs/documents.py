"""Read every puzzle in a document or a picture, whether its grid is text or is recognised."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ..checker import recognition_notes
from ..files import ReadOptions, ending_of, may_have_pictures, needing_extra
from ..letters import loose_spelling
from ..model import ALL, PUZZLE_SIZE, Puzzle, PuzzleError, Row, Worksheet, joined
from ..solver import SearchOptions, spellings_present
from .grids.finder import has_spaced_rows
from .layout.lists import read_word_list
from .layout.worksheets import read_worksheets
from .lists.word_lists import WordList
from .page import Page

if TYPE_CHECKING:
    from .pictures.scans import Scan

CURE = "use a sharp picture of a whole grid in the Latin alphabet, with no pen marks, or type it"
NOT_LATIN = "expected a puzzle in the Latin alphabet, found"
TYPE_IT = "only Latin letters are read from a picture, so type the grid"
LATIN_ONLY, LEAST_LATIN = "DFGJLQRSUVW", 0.07  # Greek and Cyrillic have none that look like these
GOOD_LIST, LEAST_LETTERS = 0.4, 8  # the share of a list that its grid has, and their letters
SMALLEST_PUZZLE = 1 / 3  # of another grid's cells; a list in a picture can pass for less
KEY_RUN, KEY_SHARE = 4, 0.4  # a key has this share of its runs of so many letters from its puzzle
LIST_WORD, SHORTEST_LIST = r"[\W\d]*[^\W\d_]{3,}\s*", 6  # fewer lone words may be headings
TALLEST_GRID = 1.5  # times its width; two whole grids, one over the other, are taller


def read_document(
    data: bytes, name: str, pages: list[Page], options: ReadOptions
) -> list[Worksheet]:
    """Return the puzzles of a file, given the `pages` of its own text; a picture has none."""
    try:
        typed = read_worksheets(pages, False, options.words, options.letters)
    except PuzzleError as error:
        is_plain = ending_of(name) == ".pdf" and not any(page.needs_a_look for page in pages)
        if is_plain or not may_have_pictures(name) or has_spaced_rows(pages):
            raise
        worksheets = _from_pictures(data, name, pages, options, error)
    else:
        worksheets = _with_pictures(data, name, pages, options, typed)
    for upper, lower in pairwise(worksheets):
        _reject_halves(upper.puzzle, lower.puzzle)
    return worksheets


def _from_pictures(
    data: bytes, name: str, pages: list[Page], options: ReadOptions, in_text: PuzzleError
) -> list[Worksheet]:
    """Return the puzzles of a file whose text has none. `in_text` is what was wrong with that."""
    job = f"{in_text.cause}; a grid that is a picture" if pages else "a grid that is a picture"
    with needing_extra("pictures", job):
        from .pictures.scans import scans_of
    drawn = [index for index, page in enumerate(pages) if page.needs_a_look]
    scans = list(scans_of(data, name, options, drawn))
    grids = [grid.rows for page, _, _ in scans for grid in page.grids]
    _reject_faulty_grids(scans, grids)
    if not grids and pages:
        raise PuzzleError(f"{in_text.cause}; nor is there a grid as a picture", in_text.line)
    if not grids:
        raise PuzzleError(f"expected a grid of letters, found none; {CURE}")
    if options.words is None and all(_typed_list(pages, rows).words for rows in grids):
        options = options._replace(words=lambda rows: _typed_list(pages, rows))
    return _recognised([page for page, _, _ in scans], scans, options)


def _with_pictures(
    data: bytes, name: str, pages: list[Page], options: ReadOptions, typed: list[Worksheet]
) -> list[Worksheet]:
    """Return the puzzles that are `typed` in a file, together with any that are pictures in it."""
    is_pdf = ending_of(name) == ".pdf"  # whose pictures are read a page at a time
    pictured = [index for index, page in enumerate(pages) if page.has_picture]
    if is_pdf:
        pictured = [index for index in pictured if not has_spaced_rows([pages[index]])]
    if not pictured:
        return typed
    try:
        with needing_extra("pictures", "to see if a large picture in it is a puzzle, this file"):
            from .pictures.scans import scans_of
    except PuzzleError as no_extra:
        if any(_hints_at_a_puzzle(pages, index, typed) for index in pictured):
            raise
        return [typed[0]._replace(notes=(*typed[0].notes, no_extra.cause)), *typed[1:]]
    scans = list(scans_of(data, name, options, pictured))
    grids = [worksheet.puzzle.grid for worksheet in typed]
    _reject_faulty_grids(scans, [*grids, *(g.rows for page, _, _ in scans for g in page.grids)])
    by_index = dict(enumerate(pages))
    for number, (page, _, _) in enumerate(scans):
        if any(_is_further_puzzle(grid.rows, grids) for grid in page.grids):
            by_index[pictured[number] if is_pdf else len(by_index)] = page
    return _recognised(list(by_index.values()), scans, options)


def _hints_at_a_puzzle(pages: list[Page], index: int, typed: list[Worksheet]) -> bool:
    """Tell whether a page with a picture is an inner one with no text, or has a spare list."""
    if not pages[index].lines:
        return 0 < index < len(pages) - 1  # the first and the last may be covers
    fields = re.split(r"[,\t\n]", "\n".join(line.text for line in pages[index].lines))
    words = {loose_spelling(field) for field in fields if re.fullmatch(LIST_WORD, field)}
    taken = {loose_spelling(word) for each in typed for word in each.puzzle.words}
    return len(words - taken) >= SHORTEST_LIST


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
            worksheet = worksheet._replace(notes=notes)
        worksheets.append(worksheet)
    return worksheets


def _reject_faulty_grids(scans: "list[Scan]", sound: Sequence[Sequence[Row]]) -> None:
    """Raise PuzzleError for the largest grid that could not be read, if it may be a puzzle."""
    faulty = [(page, grid) for page, grids, _ in scans for grid in grids if grid.fault]
    for page, grid in sorted(faulty, key=lambda pair: -len(joined(pair[1].rows))):
        fault = f"{grid.fault}; {CURE}"
        if not sound:
            raise PuzzleError(fault)
        if not grid.is_pattern and _is_further_puzzle(grid.rows, sound):
            raise PuzzleError(f"{page.name}: {fault}; to read the others, leave this one out")


def _is_further_puzzle(rows: Sequence[Row], others: Sequence[Sequence[Row]]) -> bool:
    """Tell whether recognised rows are large enough for a puzzle, and no key to one of `others`."""
    if len(joined(rows)) <= SMALLEST_PUZZLE * min(len(joined(other)) for other in others):
        return False
    runs = {"".join(row[start : start + KEY_RUN]) for row in rows for start in range(len(row))}
    whole = [run for run in runs if len(run) == KEY_RUN and run.isalpha()]
    texts = [" ".join(map("".join, other)) for other in others]
    return all(sum(run in text for run in whole) <= KEY_SHARE * len(whole) for text in texts)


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
