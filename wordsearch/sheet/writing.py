"""Take worksheets to paper: solve each, say what a teacher should know, and write the pages."""

from collections.abc import Sequence
from hashlib import sha256

from ..api.notes import directions_notes, missing_notes
from ..checker import rude_notes
from ..errors import PuzzleError
from ..letters import is_cell, loose_spelling
from ..model import AUTO, CLASSIC, Worksheet
from ..reader import worksheet_of, write_native
from ..saving import Output, Seal
from ..sheet import (
    PageOptions,
    Solved,
    content_notes,
    require_playable,
    require_writable,
    sheet_bytes,
)
from ..solver import SearchOptions


def require_pages(output: Output, page: PageOptions) -> None:
    """Raise PuzzleError or OSError unless pages can be written there. Ask before the work."""
    require_writable(output.path, page)
    output.require_file()


def solve_for_pages(
    worksheet: Worksheet, asked: SearchOptions, page: PageOptions
) -> tuple[Solved, list[str]]:
    """Return a worksheet with its answers, and notes. Unless told, it finds its own directions."""
    worksheet = _as_if_read(worksheet)
    search = asked.settled(worksheet, AUTO)
    language = page.language or worksheet.language
    title = page.title if page.title and not page.book else worksheet.puzzle.title
    printed = with_directions_stated(worksheet, asked, search)._replace(
        puzzle=worksheet.puzzle._replace(title=title), letters=search.letters, language=language
    )
    solved = Solved(printed, search.solve(worksheet.puzzle))
    if page.play:
        require_playable(solved)
    notes = [
        *directions_notes(asked.wanted(worksheet, AUTO), search.directions),
        *missing_notes(solved.solution, search),
        *rude_notes(worksheet.puzzle, search, language, page.origin),
        *content_notes(solved, page),
    ]
    return solved, notes


def with_directions_stated(
    worksheet: Worksheet, asked: SearchOptions, settled: SearchOptions
) -> Worksheet:
    """Return the worksheet with the settled directions, unless they go without saying."""
    is_stated = asked.directions or worksheet.directions not in (None, AUTO)
    is_needed = is_stated or settled.directions != CLASSIC
    return worksheet._replace(directions=settled.directions if is_needed else None)


def write_pages(puzzles: Sequence[Solved], page: PageOptions, output: Output) -> list[str]:
    """Write the pages, and return notes on what did not fit well."""
    seal = _seal([solved.worksheet for solved in puzzles], page)
    output.require_no_loss(grids=seal.grids)  # before the long work
    data, notes = sheet_bytes(puzzles, page, output.path)
    output.write_file(data, seal)
    return notes


def _seal(worksheets: Sequence[Worksheet], page: PageOptions) -> Seal:
    """Return the seal for some pages. The pupils' pages alone have no trace of the answers."""
    grids = [sha256(ascii(each.puzzle.grid).encode()).hexdigest()[:16] for each in worksheets]
    is_only_copy = any(each.seed is not None for each in worksheets)
    if page.pages == "puzzle":
        return Seal(grids, is_only_copy)
    texts = [write_native(each).encode(errors="backslashreplace").decode() for each in worksheets]
    return Seal(grids, is_only_copy, texts)


def _as_if_read(worksheet: Worksheet) -> Worksheet:
    """Return a script's own worksheet as a file would give it: in capitals, with sound cells."""
    puzzle = worksheet.puzzle
    odd = [cell for cell in set().union(*puzzle.grid) if not (cell.isalnum() or is_cell(cell))]
    if odd:
        raise PuzzleError(f"expected a letter, a digit or . in every cell, found {min(odd)!r}")
    listed = [" ".join(word.split()) for word in worksheet.listed if word.strip()]
    bonus = [" ".join(word.split()) for word in worksheet.bonus if word.strip()]
    settings = worksheet._asdict() | {"title": puzzle.title, "bonus": bonus}
    read = worksheet_of(puzzle.grid, listed, _clues_by_entry(worksheet, listed + bonus), settings)
    return read._replace(
        typed=worksheet.typed or read.typed, label=worksheet.label, seed=worksheet.seed
    )


def _clues_by_entry(worksheet: Worksheet, entries: list[str]) -> dict[str, str]:
    """Map entries to their clues, however a script wrote them. Raise ValueError for a stray one."""
    if not worksheet.clues:
        return {}
    meant = {loose_spelling(entry): entry for entry in entries} | {e: e for e in entries}
    clues = {}
    for word, clue in worksheet.clues:
        entry = meant.get(word) or meant.get(loose_spelling(word))
        if entry is None:
            raise ValueError(f"clues: expected an entry of the list, found {word!r}")
        if clue.strip():
            clues[entry] = clue
    return clues
