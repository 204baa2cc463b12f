"""Read JSON, which says outright what it holds. Nothing in it is guessed at, or left out.

A file is an object with `words`, and `grid` or `puzzle`; or an array of such objects. A file that
is only a list may also be an array of words.
"""

import json
import re
from typing import Any

from ...errors import PuzzleError, excerpt
from ...letters import capitals, cells_of, is_cell, letters_of, normal_text
from ...model import Row, Worksheet, as_row
from ...reader import worksheet_of
from ..files import ReadOptions, WordList

EXPECTED = 'expected an object with "words", and "grid" or "puzzle"'
PLAIN_SPACES = r"[^\S\xa0\u202f]+"  # white space, but for the no-break kinds


def json_worksheets(text: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzle of each object in a file."""
    value, worksheets = _decoded(text), []
    for record in value if isinstance(value, list) and value else [value]:
        grid, words = _field(record, "grid", "puzzle"), _field(record, "words")
        if grid is None:
            raise PuzzleError(f"{EXPECTED}; found no grid")
        if words is None and options.words is None:
            raise PuzzleError(f'{EXPECTED}; found no "words"; add them, or pass --words FILE')
        rows = _rows(grid, tuple(map(capitals, options.letters)))
        listed = options.words(rows) if options.words else _word_list(words)
        settings = {"title": _text_field(record, "title"), "letters": options.letters}
        worksheet = worksheet_of(rows, listed.words, listed.clues, settings)
        worksheets.append(worksheet._replace(notes=tuple(listed.notes)))
    return worksheets


def json_list(text: str) -> WordList:
    """Return the words of a file, with its title as a setting."""
    value = _decoded(text)
    words = value if isinstance(value, list) else _field(value, "words")
    if words is None:
        raise PuzzleError('expected an array of words, or an object with "words"')
    title = _text_field(value, "title")
    return _word_list(words)._replace(settings=(f"Title: {title}",) if title else ())


def _decoded(text: str) -> Any:
    """Return the value that a file holds."""
    text = normal_text(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(f"expected JSON, found an error: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise PuzzleError("expected JSON, found a value too deep or too long to read") from None


def _rows(grid: Any, letters: tuple[str, ...]) -> list[Row]:
    """Return the rows of an array, or of a string of lines. They must make a full rectangle."""
    if isinstance(grid, str):
        grid = [line for line in grid.splitlines() if line.strip()]
    if not isinstance(grid, list) or not grid:
        raise PuzzleError(f"expected rows of letters, found {excerpt(json.dumps(grid))}")
    rows = [_cells(row, letters) or [""] for row in grid]
    for number, cells in enumerate(rows, 1):
        expected = f"row {number} of the grid: expected"
        if wrong := [cell for cell in cells if not is_cell(cell, letters)]:
            found = excerpt(wrong[0]) if wrong[0] else "an empty cell"
            raise PuzzleError(f"{expected} a letter or digit a cell (. for a hole), found {found}")
        if len(cells) != len(rows[0]):
            raise PuzzleError(f"{expected} {len(rows[0])} cells, found {len(cells)}")
    return [as_row(cells) for cells in rows]


def _cells(row: Any, letters: tuple[str, ...]) -> list[str]:
    """Return the cells of a row that is an array, or a string with or without separators."""
    if isinstance(row, list):
        return ["" if cell is None else _text(cell, "a cell") for cell in row]
    parts = _text(row, "a row").replace(",", " ").split()
    return list(cells_of(parts[0], letters)) if len(parts) == 1 else parts


def _word_list(words: Any) -> WordList:
    """Return the entries of an array, of an object of words and clues, or of one string."""
    if isinstance(words, dict):
        words = [{"word": word, "clue": clue} for word, clue in words.items()]
    elif not isinstance(words, list):
        words = re.split(r"[\n,;]", words if isinstance(words, str) else _text(words, "words"))
    listed = WordList([], {}, [])
    for entry in words:  # `WORD`, `WORD = clue`, or an object with a word
        word, _, clue = _text(_field(entry, "word", "text") or entry, "a word").partition(" = ")
        if letters_of(word):
            listed.words.append(word)
        elif word:
            raise PuzzleError(f"expected a letter or digit in every word, found {excerpt(word)}")
        if clue := _text_field(entry, "clue", "hint") or clue:
            listed.clues[word] = clue
    return listed


def _text_field(record: Any, *names: str) -> str | None:
    """Return the value of a field that may be left out, if it is text."""
    value = _field(record, *names)
    return (_text(value, names[0]) or None) if isinstance(value, str) else None


def _field(record: Any, *names: str) -> Any:
    """Return the value of the first of these keys that `record` has, in any case; else None."""
    fields = record.items() if isinstance(record, dict) else ()
    return next((value for name in names for key, value in fields if key.lower() == name), None)


def _text(value: Any, name: str) -> str:
    """Return a string or a whole number as one line. Raise PuzzleError for any other value."""
    if type(value) not in (str, int):
        raise PuzzleError(f"expected text for {name}, found {excerpt(json.dumps(value))}")
    try:
        return re.sub(PLAIN_SPACES, " ", normal_text(str(value))).strip()
    except PuzzleError as error:  # whose line would be one of the value, not of the file
        raise PuzzleError(error.cause) from None
