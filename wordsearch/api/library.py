"""What a script calls, besides `solve` and `render`. A keyword means what its flag does.

Each job's package is imported on the first call, so a program that only solves never pays for it.
"""

import os
from collections.abc import Iterable, Mapping

from ..errors import PuzzleError
from ..inputs.files import ReadOptions, label_of
from ..inputs.loading import read_file, worksheets_in
from ..model import Finding, Puzzle, Solution, Wanted, Worksheet, as_worksheet
from ..solver import SearchOptions
from ..values import (
    as_columns,
    as_encoding,
    as_language,
    as_letters,
    as_strings,
    as_tuple,
    require,
)

TYPE_CHECKING = False  # importing `typing` takes longer than solving a puzzle
if TYPE_CHECKING:
    from typing import Any

FilePath = str | os.PathLike[str]


def parse(
    text: str, *, words: str | Iterable[str] | None = None, letters: str | Iterable[str] = ()
) -> Puzzle:
    """Read the text of a puzzle file, and return its one puzzle in capitals.

    `words`, the text of a list or its entries, takes the place of the file's own list.
    Raise PuzzleError with the cause and, if it is known, the line.
    """
    require(text, str, "text")
    options = ReadOptions(letters=as_letters(letters), limited=False)
    if words is not None:
        from ..inputs.puzzles import entries_source, list_source

        listed = list_source(words) if isinstance(words, str) else entries_source(words)
        options = options._replace(words=listed)
    worksheets = worksheets_in(text, "", options)
    if len(worksheets) > 1:
        raise PuzzleError(f"expected one puzzle, found {len(worksheets)}; put each in its own file")
    return worksheets[0].puzzle


def load(
    path: FilePath,
    *,
    words: FilePath | Iterable[str] | None = None,
    letters: str | Iterable[str] = (),
    encoding: str | None = None,
    columns: str | Iterable[str] = (),
) -> tuple[Worksheet, ...]:
    """Return every puzzle in a file of any kind that the commands read.

    `words`, a file or its entries, takes the place of each list.
    Raise PuzzleError for a bad file, and OSError for an unreadable one.
    """
    options = ReadOptions(letters=as_letters(letters), limited=False, columns=as_columns(columns))
    options = options._replace(encoding=None if encoding is None else as_encoding(encoding))
    files = [_file_name(path, "path")]
    if words is not None:
        from ..inputs.puzzles import entries_source, list_source

        if isinstance(words, str | os.PathLike):
            files.append(_file_name(words, "words"))
            listed = list_source(read_file(files[1], options), files[1], options)
        else:
            listed = entries_source(words)
        options = options._replace(words=listed)
    worksheets = worksheets_in(read_file(files[0], options), files[0], options)
    return tuple(each._replace(files=map(os.path.abspath, files)) for each in worksheets)


def check(
    puzzle: Puzzle | Worksheet,
    directions: Wanted | None = None,
    *,
    avoid: Iterable[str] = (),
    language: str | None = None,
    one_based: bool = False,
    **search: "Any",
) -> tuple[Finding, ...]:
    """Return what is wrong with a puzzle's grid and list: nothing, if they are sound.

    It is searched as by `solve`, whose keywords this takes too.
    """
    from ..checker import proofread

    worksheet = as_worksheet(puzzle)
    language = worksheet.language if language is None else as_language(language)
    options = SearchOptions(directions, **search).checked().settled(worksheet)
    unwanted, origin = as_strings(avoid, "avoid"), 1 if one_based else 0
    return tuple(
        proofread(worksheet.puzzle, options, unwanted, origin, language, worksheet.message)
    )


def make(
    words: Iterable[str] | Mapping[str, str] | os.PathLike[str],
    directions: Wanted | None = None,
    *,
    columns: str | Iterable[str] = (),
    **options: "Any",
) -> Worksheet:
    """Return a new puzzle that has each word exactly once. `options` are a `maker.Request`'s.

    `words` may map each to its clue, or be the Path of one list. If they cannot fit, raise a
    ValueError that says what would.
    """
    from ..inputs.lists.word_lists import typed_words
    from ..inputs.puzzles import lists_in
    from ..maker import Plan, Request, as_arguments, seed_note

    request = Request(directions, count=1, no_limits=True, **options)
    reading = ReadOptions(limited=False, columns=as_columns(columns))
    if isinstance(words, os.PathLike):
        name = _file_name(words, "words")
        listed, *others = lists_in(read_file(name, reading), name, reading)
        if others:
            cure = "give the words of one, or make them all with: wordsearch make FILE -o FOLDER"
            raise PuzzleError(f"expected one list, found {1 + len(others)}; {cure}")
        plan, files = Plan(listed, request, label_of(name)), [os.path.abspath(name)]
    else:
        listed = typed_words(as_arguments(words, "words"))
        plan, files = Plan(listed, request), []
    notes = [*listed.notes, *plan.notes]
    if request.seed is None:
        notes.append(seed_note(plan.seed))
    return next(plan.worksheets())._replace(notes=notes, files=files, seed=plan.seed)


def write_sheet(
    worksheets: Worksheet | Puzzle | Iterable[Worksheet | Puzzle],
    path: FilePath,
    *,
    directions: Wanted | None = None,
    ignore_accents: bool = False,
    letters: str | Iterable[str] = (),
    force: bool = False,
    **options: "Any",
) -> tuple[str, ...]:
    """Write pages to a file, whole or not at all. `options` are those of `sheet.PageOptions`.

    Return its notes, such as which words were not found.
    """
    from ..saving import Output
    from ..sheet import PageOptions
    from ..sheet.writing import require_pages, solve_for_pages, write_pages

    page = PageOptions(**options)
    search = SearchOptions(directions, ignore_accents, None, letters).checked()
    is_one = isinstance(worksheets, Worksheet | Puzzle | Solution)
    given: tuple[Any, ...] = (worksheets,) if is_one else as_tuple(worksheets, "worksheets")
    sheets = list(map(as_worksheet, given))
    if not sheets:
        raise ValueError("worksheets: expected one or more, found none")
    output = Output(_file_name(path, "path"), force, [f for each in sheets for f in each.files])
    require_pages(output, page)
    puzzles, notes = [], []
    for worksheet in sheets:
        solved, own_notes = solve_for_pages(worksheet, search, page)
        puzzles.append(solved)
        notes += own_notes
    return (*notes, *write_pages(puzzles, page, output))


def _file_name(path: FilePath, name: str) -> str:
    """Return a path as a string. Raise TypeError if it is none."""
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    require(text, str, name)
    return text
