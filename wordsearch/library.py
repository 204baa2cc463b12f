"""What a script can do besides solving: `load`, `check`, `make` and `write_sheet`.

Each checks its caller's values, and hands them to the package that does the job. That package is
imported on the first call, so a program that only solves never pays for it.
"""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from .files import Content, ReadOptions, decoded, is_document, label_of
from .inputs import entries_source, list_source, read_puzzles
from .letters import is_cell, letters_of
from .model import (
    AUTO,
    Finding,
    Puzzle,
    PuzzleError,
    Solution,
    Wanted,
    Worksheet,
    as_worksheet,
    choose_directions_or_auto,
)
from .notes import missing_notes
from .reader import worksheet_of
from .solver import SearchOptions
from .values import as_letters, as_strings, as_tuple, require, require_encoding

FilePath = str | os.PathLike[str]


def load(
    path: FilePath,
    *,
    words: FilePath | Iterable[str] | None = None,
    letters: str | Iterable[str] = (),
    encoding: str = "UTF-8",
) -> tuple[Worksheet, ...]:
    """Return every puzzle in a file of any kind that the commands read.

    `words`, a file or its entries, takes the place of each list. A document or picture that names
    no directions gets "auto". Raise PuzzleError for a bad file, and OSError for an unreadable one.
    """
    name, listed = _file_name(path, "path"), None
    if isinstance(words, str | os.PathLike):
        list_name = _file_name(words, "words")
        listed = list_source(_content(list_name, encoding), list_name, limited=False)
    elif words is not None:
        listed = entries_source(words)
    readings = read_puzzles(
        _content(name, encoding), name, ReadOptions(listed, as_letters(letters), False)
    )
    worksheets = []
    for number, worksheet in enumerate(readings, 1):
        directions = worksheet.directions or (AUTO if is_document(name) else None)
        label = label_of(name, number)
        worksheets.append(worksheet._replace(directions=directions, label=label))
    return tuple(worksheets)


def check(
    puzzle: Puzzle | Worksheet,
    directions: Wanted | None = None,
    *,
    avoid: Iterable[str] = (),
    ignore_accents: bool = False,
    letters: str | Iterable[str] = (),
    one_based: bool = False,
    max_matches: int | None = None,
) -> tuple[Finding, ...]:
    """Return what is wrong with a puzzle's grid and list: nothing, if they are sound.

    `directions` and `letters` win over a worksheet's own. With neither, words run right and down.
    """
    from .checker import proofread

    worksheet = _overridden(puzzle, directions, as_letters(letters))
    search = SearchOptions(None, ignore_accents, max_matches).settled(worksheet)
    return tuple(
        proofread(worksheet.puzzle, search, as_strings(avoid, "avoid"), 1 if one_based else 0)
    )


def make(
    words: Iterable[str] | Mapping[str, str] | os.PathLike[str],
    directions: Wanted | None = None,
    *,
    size: int | str | tuple[int, int] | None = None,
    seed: int | None = None,
    level: str | None = None,
    title: str | None = None,
    shape: str | None = None,
    message: str | None = None,
    bonus: Iterable[str] = (),
    filler: str | None = None,
    avoid: Iterable[str] = (),
    letters: str | Iterable[str] = (),
    ignore_accents: bool = False,
    min_length: int = 1,
) -> Worksheet:
    """Return a new puzzle that has each word exactly once.

    `words` may map each to its clue, or be the Path of a list. A `shape` is a name, or the lines of
    a drawing in one string. If the words cannot fit, raise a ValueError that says what would.
    """
    from .inputs.lists.word_lists import typed_words
    from .maker import Plan, Request, as_arguments, seed_note

    if isinstance(words, os.PathLike):
        name = _file_name(words, "words")
        listed, stem = list_source(_content(name, "UTF-8"), name, False)(()), label_of(name)
    else:
        listed, stem = typed_words(as_arguments(words, "words")), ""
    request = Request(
        directions,
        size,
        seed,
        1,
        level,
        title,
        shape,
        message,
        bonus,
        filler,
        avoid,
        letters,
        ignore_accents,
        min_length,
    )
    plan = Plan(listed, request, stem)
    notes = [*listed.notes, *plan.notes, *[seed_note(plan.seed)] * (seed is None)]
    return next(plan.worksheets())._replace(notes=tuple(notes))


def write_sheet(
    worksheets: Worksheet | Puzzle | Iterable[Worksheet | Puzzle],
    path: FilePath,
    *,
    directions: Wanted | None = None,
    pages: str | None = None,
    paper: str = "letter",
    title: str | None = None,
    keys_per_page: int | None = None,
    lowercase: bool = False,
    list: str | None = None,
    instructions: str | None = None,
    blanks: str | Iterable[str] | None = None,
    large_print: bool = False,
    book: bool = False,
    one_based: bool = False,
    ignore_accents: bool = False,
    letters: str | Iterable[str] = (),
) -> tuple[str, ...]:
    """Write pages to a .pdf, .html or .svg file, whole or not at all, as `wordsearch sheet` does.

    Return its notes, such as which words were not found.
    """
    from .outputs import write_whole
    from .sheet import PageOptions, Solved, content_notes, require_writable, sheet_bytes

    name = _file_name(path, "path")
    page = PageOptions(
        pages=pages,
        paper=paper,
        title=title,
        keys_per_page=keys_per_page,
        lowercase=bool(lowercase),
        list=list,
        instructions=instructions,
        blanks=blanks,
        large_print=bool(large_print),
        book=bool(book),
        one_based=one_based,
    )
    try:
        require_writable(name)
    except PuzzleError as error:
        raise PuzzleError(f"{name}: {error}") from None
    puzzles, notes = [], []
    for each in _each_overridden(worksheets, directions, as_letters(letters)):
        worksheet = _printable(each)
        search = SearchOptions(None, ignore_accents).settled(worksheet, AUTO)
        solution = search.solve(worksheet.puzzle)
        puzzles.append(Solved(worksheet, solution))
        notes += missing_notes(solution, search)
        notes += content_notes(puzzles[-1], page)
    data, layout_notes = sheet_bytes(puzzles, page, name)
    write_whole(name, data)
    return (*notes, *layout_notes)


def _file_name(path: FilePath, name: str) -> str:
    """Return a path as a string. Raise TypeError if it is none."""
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    require(text, str, name)
    return text


def _content(name: str, encoding: str) -> Content:
    """Return the bytes of a document, or the text of any other file."""
    require_encoding(encoding)
    with open(name, "rb") as file:
        return file.read() if is_document(name) else decoded(file.read(), name, encoding)


def _overridden(
    puzzle: Puzzle | Worksheet, directions: Wanted | None, letters: tuple[str, ...]
) -> Worksheet:
    """Return a worksheet that has these settings, where they are given, in place of its own."""
    own = as_worksheet(puzzle)
    ways = own.directions if directions is None else choose_directions_or_auto(directions)
    return own._replace(directions=ways, letters=letters or own.letters)


def _each_overridden(
    worksheets: Worksheet | Puzzle | Iterable[Worksheet | Puzzle],
    directions: Wanted | None,
    letters: tuple[str, ...],
) -> list[Worksheet]:
    """Return one or several worksheets, with these settings. Raise ValueError for none."""
    ways = None if directions is None else choose_directions_or_auto(directions)
    is_one = isinstance(worksheets, Worksheet | Puzzle | Solution)
    given: tuple[Any, ...] = (worksheets,) if is_one else as_tuple(worksheets, "worksheets")
    if not given:
        raise ValueError("worksheets: expected one or more, found none")
    return [_overridden(each, ways, letters) for each in given]


def _printable(worksheet: Worksheet) -> Worksheet:
    """Return a worksheet as if read from a file: in capitals, and with a letter in every cell."""
    puzzle = worksheet.puzzle
    if odd := [cell for cell in set().union(*puzzle.grid) if not (cell.isalnum() or is_cell(cell))]:
        raise PuzzleError(f"expected a letter, a digit or . in every cell, found {min(odd)!r}")
    listed, bonus = (
        [" ".join(word.split()) for word in words if word.strip()]
        for words in (worksheet.listed, worksheet.bonus)
    )
    entries = [*listed, *bonus]
    clues = {_entry(word, entries): clue for word, clue in worksheet.clues if clue.strip()}
    settings = worksheet._asdict() | {"title": puzzle.title, "bonus": bonus}
    read = worksheet_of(puzzle.grid, listed, clues, settings)
    return read._replace(typed=worksheet.typed or read.typed, label=worksheet.label)


def _entry(word: str, entries: list[str]) -> str:
    """Return the entry that a clue's `word` stands for. Raise ValueError if there is none."""
    alike = (each for each in entries if letters_of(each).casefold() == letters_of(word).casefold())
    if entry := word if word in entries else next(alike, None):
        return entry
    raise ValueError(f"clues: expected an entry of the list, found {word!r}")
