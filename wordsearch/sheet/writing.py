"""`write_sheet`: solve each puzzle, say what a teacher should know, and write the pages."""

import os
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import chain
from typing import Any

from ..checker.findings import rude_notes
from ..errors import PuzzleError, abbreviated, errors_in
from ..inputs.files import ReadOptions, as_encoding, name_of, paths_of, read_text
from ..inputs.native import convert
from ..letters import is_cell, loose_spelling, normal_text
from ..model import AUTO, Puzzle, Solution, Wanted, Worksheet, as_tuple, as_worksheet
from ..reader import worksheet_of
from ..saving import Output, Seal
from ..solver import Solver, missing_notes, search_options, with_settings
from .book import levels_of, parts_of
from .contents import Solved
from .documents import ENDINGS, require_writable, sheet_bytes
from .options import PageOptions
from .play import require_playable


def write_sheet(
    worksheets: Worksheet | Puzzle | Iterable[Worksheet | Puzzle],
    path: str | os.PathLike[str],
    *,
    directions: Wanted | None = None,
    ignore_accents: bool = False,
    letters: str | Iterable[str] = (),
    max_matches: int | None = None,
    force: bool = False,
    encoding: str | None = None,
    **options: Any,
) -> tuple[str, ...]:
    """Write pages to a file, whole or not at all. `options` are the fields of `PageOptions`.

    `encoding` is that of a book's `front` file. Return notes, such as the words not found.
    """
    page, name = PageOptions(**options), name_of(path)
    with errors_in(name, "write"):  # before the first worksheet is asked for
        Output(name).require_file(*([".html"] if page.play else ENDINGS))
        require_writable(name, page)
    front = "" if page.front is None else _front_text(page.front, encoding)
    is_single = isinstance(worksheets, Worksheet | Puzzle | Solution)  # each is a tuple itself
    items: Iterable[Any] = [worksheets] if is_single else as_tuple(worksheets, "worksheets")
    given = [as_worksheet(each) for each in items]
    if not given:
        raise ValueError("worksheets: expected one or more, found none")
    # A book's title leaves each puzzle its own, and so does that of a page to choose puzzles from.
    has_choice = page.play and len({worksheet.puzzle.title for worksheet in given}) > 1
    if page.title and not (page.book or has_choice):
        given = [each._replace(puzzle=each.puzzle._replace(title=page.title)) for each in given]
    puzzles, notes, censor = [], [], Solver()  # which looks for rude words in every grid
    for worksheet in given:
        with errors_in(worksheet.source):
            ways = directions if directions is not None else worksheet.directions or AUTO
            worksheet = with_settings(_normalised(worksheet), ways, ignore_accents, letters)
            solved, own_notes = _solve_with_notes(
                worksheet, page, ignore_accents, max_matches, censor
            )
        puzzles.append(solved)
        prefix = f"{worksheet.source}: " if worksheet.source and len(given) > 1 else ""
        notes += [prefix + note for note in own_notes]
    inputs = [file for worksheet in given for file in worksheet.files]
    output = Output(name, force, [*inputs, *paths_of(page.font, page.front)])
    seal = _seal(puzzles, page)
    with errors_in(name, "write"):
        output.require_file()
        output.require_no_loss(grids=seal.grids)  # before the long work
        data, layout_notes = sheet_bytes(puzzles, page, name, front)
        output.write_file(data, seal)
    return tuple(dict.fromkeys(notes + layout_notes))


def _front_text(path: str | os.PathLike[str], encoding: str | None) -> str:
    """Return the text of a book's front page. Raise PuzzleError if the file has none."""
    with errors_in(name_of(path)):
        text = read_text(path, "a front page", ReadOptions(encoding=as_encoding(encoding)))
        if not text.strip():
            raise PuzzleError("expected the text of a front page, found an empty file")
        return normal_text(text).strip()


def _solve_with_notes(
    worksheet: Worksheet,
    page: PageOptions,
    ignore_accents: bool,
    max_matches: int | None,
    censor: Solver,
) -> tuple[Solved, list[str]]:
    """Solve a worksheet in the page's language. Return notes for the teacher too."""
    search = search_options(worksheet, ignore_accents, max_matches)
    puzzle, language = worksheet.puzzle, page.language or worksheet.language
    worksheet = worksheet._replace(language=language)
    solved = Solved(worksheet, search.solve(puzzle), page)
    if page.play:
        require_playable(solved)
    notes = [*worksheet.notes, *missing_notes(solved.solution, search)]
    notes += rude_notes(solved.solution, search, language, page.origin, censor)
    if page.list in {"clues", "both"} and not worksheet.clues:
        notes.append("there are no clues, so the words are listed; write each as WORD = clue")
    bare = [
        solved.shown[word] for word in solved.listed if solved.clues and word not in solved.clues
    ]
    if bare:
        notes.append(
            f"these have no clue, so pupils are given the word: {abbreviated(bare, len(bare))}"
        )
    if worksheet.message and not solved.message_blanks:
        cause = "the unused letters do not begin with the message, so no pupil is asked for it"
        notes.append(f"{cause}; see them with solve --leftover")
    return solved, notes


def _seal(puzzles: Sequence[Solved], page: PageOptions) -> Seal:
    """Return what the file records of its puzzles: their text, only if it shows their keys."""
    if page.book:
        puzzles = list(chain(*parts_of(puzzles).values()))  # in the order of their numbers
    worksheets = [solved.worksheet for solved in puzzles]
    grids = [sha256(ascii(each.puzzle.grid).encode()).hexdigest()[:16] for each in worksheets]
    is_only_copy = any(each.seed is not None for each in worksheets)
    if page.pages == "puzzle":
        return Seal(grids, is_only_copy)
    texts = [convert(each).encode(errors="backslashreplace").decode() for each in worksheets]
    return Seal(grids, is_only_copy, texts, levels_of(puzzles) if page.book else ())


def _normalised(worksheet: Worksheet) -> Worksheet:
    """Return the worksheet in capitals, as the reader gives it. Refuse a cell with no letter."""
    puzzle = worksheet.puzzle
    odd = [cell for cell in set().union(*puzzle.grid) if not (cell.isalnum() or is_cell(cell))]
    if odd:
        raise PuzzleError(f"expected a letter, a digit or . in every cell, found {min(odd)!r}")
    listed = [" ".join(word.split()) for word in worksheet.listed if word.strip()]
    bonus = [" ".join(word.split()) for word in worksheet.bonus if word.strip()]
    settings = worksheet._asdict() | {"title": puzzle.title, "bonus": bonus}
    read = worksheet_of(puzzle.grid, listed, _clues_by_entry(worksheet, listed + bonus), settings)
    typed = worksheet.typed or read.typed
    return worksheet._replace(
        puzzle=read.puzzle,
        letters=read.letters,
        bonus=read.bonus,
        clues=read.clues,
        typed=typed,
        grammar=read.grammar,
        notes=(),
    )


def _clues_by_entry(worksheet: Worksheet, entries: list[str]) -> dict[str, str]:
    """Map entries to clues, ignoring case and accents. Raise ValueError for an unlisted word."""
    if not worksheet.clues:  # so that a dictionary of entries is not spelt for nothing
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
