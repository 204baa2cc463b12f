"""Read the puzzles in a file or a text. A text is tried in three ways, the strictest first.

1. `reader.py` reads the form of the programming assignment: a header, rows, and words in capitals.
2. `native.py` reads the same header and rows with a fuller list, which may have clues.
3. `layout/` looks for a grid and a list anywhere in the text.

`puzzles.py` makes the last two tries, and chooses which error is shown if both fail.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..errors import PuzzleError, errors_in, require
from ..letters import alphabet_of
from ..model import Puzzle, Worksheet, as_letters
from ..reader import read
from .files import (
    STDIN,
    Content,
    File,
    ListSource,
    ReadOptions,
    as_columns,
    as_encoding,
    is_plain_text,
    label_of,
    name_of,
    paths_of,
    read_file,
)


def load(
    path: File,
    *,
    words: File | Iterable[str] | ListSource | None = None,
    letters: str | Iterable[str] = (),
    encoding: str | None = None,
    columns: str | Iterable[str] = (),
    min_length: int = 1,
    one_based: bool = False,
    no_limits: bool = True,
    progress: Callable[[str], None] | None = None,
) -> tuple[Worksheet, ...]:
    """Return every puzzle in a file of any kind. A keyword means what its flag does.

    `words`, a file or its entries, takes the place of each list.
    Raise PuzzleError for a bad file, and OSError for an unreadable one.
    """
    options = ReadOptions(
        letters=as_letters(letters),
        limited=not no_limits,
        origin=1 if one_based else 0,
        encoding=as_encoding(encoding),
        columns=as_columns(columns),
        progress=progress,
    )
    if words is not None:
        from .lists.sources import words_source

        options = options._replace(words=words_source(words, options))
    name, worksheets = name_of(path), []
    with errors_in(name):
        content = read_file(path, options)
        puzzles = _read_any_form(content, name, options)
    for number, worksheet in enumerate(puzzles, 1):
        suffix = f"#{number}" if number > 1 else ""
        level = f"-{worksheet.label}" if worksheet.label else ""  # which only a book of ours gives
        worksheet = worksheet._replace(
            label="" if name == STDIN else label_of(name) + level + suffix,
            files=paths_of(path, words),
            source=name + suffix,
            text=content if isinstance(content, str) else "",
        )
        worksheets.append(_long_enough(worksheet, min_length))
    return tuple(worksheets)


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
        from .lists.sources import entries_source, list_source

        source = list_source(words) if isinstance(words, str) else entries_source(words)
        options = options._replace(words=source)
    worksheets = _read_any_form(text, "", options)
    if len(worksheets) > 1:
        raise PuzzleError(f"expected one puzzle, found {len(worksheets)}; put each in its own file")
    return worksheets[0].puzzle


def _read_any_form(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles as they are written. Only another form pays for importing its reader."""
    if isinstance(content, str) and is_plain_text(name) and options.words is None:
        with suppress(PuzzleError):  # the second try meets a bad header or row again
            return [read(content, options.letters)]
    from .puzzles import read_puzzles

    return read_puzzles(content, name, options)


def _long_enough(worksheet: Worksheet, shortest: int) -> Worksheet:
    """Return the worksheet without entries of fewer cells, and with a note if it has none."""
    require(shortest, int, "min_length")
    puzzle = worksheet.puzzle
    if shortest > 1:
        alphabet = alphabet_of(puzzle.grid, puzzle.words, letters=worksheet.letters)
        spelt = alphabet.spellings(puzzle.words)
        kept = {word for word in spelt if len(alphabet.cells(spelt[word])) >= shortest}
        words = tuple(word for word in puzzle.words if word in kept)
        bonus = tuple(word for word in worksheet.bonus if word in kept)
        worksheet = worksheet._replace(puzzle=puzzle._replace(words=words), bonus=bonus)
    if worksheet.puzzle.words:
        return worksheet
    why = "no entry is as long as --min-length" if puzzle.words else "the list is empty"
    return worksheet._replace(notes=(*worksheet.notes, f"no words to find: {why}"))
