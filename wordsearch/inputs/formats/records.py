"""Read JSON: an object with `words`, and `grid` or `puzzle`; an array of those; or of words."""

import json
from collections.abc import Iterator
from typing import Any

from ...model import PuzzleError
from ..page import Page
from .flow import GAP, Paragraph, page_of


def pages(text: str) -> list[Page]:
    """Return a page for each object, with its parts set down as a puzzle file has them."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(f"expected JSON, found an error: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise PuzzleError("expected JSON, found a value too deep or too long to read") from None
    is_several = isinstance(value, list) and all(_field(each, "grid", "puzzle") for each in value)
    objects = value if is_several else [{"words": value} if isinstance(value, list) else value]
    return [page_of(_paragraphs(each)) for each in objects]


def _paragraphs(record: Any) -> Iterator[Paragraph]:
    """Yield the title, the size, the rows and the entries of one object."""
    grid, words = _field(record, "grid", "puzzle"), _field(record, "words")
    if grid is None and words is None:
        raise PuzzleError('expected an object with "words", and "grid" or "puzzle"; found neither')
    if isinstance(title := _field(record, "title"), str):
        yield Paragraph(f"Title: {' '.join(title.splitlines())}")
    if rows := [_cells(row) for row in _items(grid, "grid")]:
        yield Paragraph(f"{len(rows)} {len(rows[0])}")
        yield from (Paragraph("\t".join(row)) for row in rows)
    yield GAP
    yield from (Paragraph(_entry(word)) for word in _items(words, "words"))


def _field(record: Any, *names: str) -> Any:
    """Return the value of the first of these keys that `record` has, in any case."""
    fields = (
        {key.lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    )
    return next((fields[name] for name in names if name in fields), None)


def _items(value: Any, name: str) -> list[Any]:
    """Return the items of an array, the lines of a string, or the keys of an object."""
    if value is None or isinstance(value, list | dict):
        return list(value or ())
    return [line for line in _text(value, name).splitlines() if line.strip()]


def _cells(row: Any) -> list[str]:
    """Return the cells of a row that is an array, or a string with or without spaces."""
    if isinstance(row, list):
        return ["" if cell is None else _text(cell, "a cell").strip() for cell in row]
    cells = _text(row, "a row").replace(",", " ").split()
    return list(cells[0]) if len(cells) == 1 else cells


def _entry(word: Any) -> str:
    """Return the line for a word, or for an object with a word and perhaps its clue."""
    clue = _field(word, "clue", "hint")
    text = _text(_field(word, "word", "text") or word, "a word")
    return " ".join((f"{text} = {clue}" if isinstance(clue, str) and clue else text).split())


def _text(value: Any, name: str) -> str:
    """Return a string, or a whole number as one. Raise PuzzleError for any other value."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise PuzzleError(f"expected text for {name}, found {json.dumps(value)[:40]}")
    return str(value)
