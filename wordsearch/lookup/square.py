"""Read the JHU assignment's input: a square of letters up to an empty line, and spaced words."""

import os
import unicodedata

from ..letters import lower_case
from ..model import PuzzleError
from ..wording import excerpt

LONGEST_LINE = 2**20  # so that an endless file is an invalid grid, not a hang


def load_square(filename: str | os.PathLike[str], max_size: int) -> tuple[str, ...]:
    """Return a file's N rows of N small letters, up to its first empty line.

    Raise OSError if it cannot be read, and PuzzleError unless 0 < N <= `max_size`.

    Pre: `max_size` > 0.
    """
    assert max_size > 0
    rows: list[str] = []
    with open(filename, encoding="utf-8-sig", errors="replace") as file:
        while len(rows) <= max_size and (row := file.readline(LONGEST_LINE).strip()):
            rows.append(_small(row))
    if not rows:
        raise PuzzleError("expected a row of letters, found an empty line", 1)
    for number, row in enumerate(rows, 1):
        if not row.isalpha():
            raise PuzzleError(f"expected only letters, found {excerpt(row)}", number)
        if len(row) != len(rows[0]):
            raise PuzzleError(f"expected {len(rows[0])} letters, found {len(row)}", number)
    if max(len(rows), len(rows[0])) > max_size:
        raise PuzzleError(f"expected at most {max_size} rows and columns, found more")
    if len(rows) != len(rows[0]):
        raise PuzzleError(f"expected a square, found {len(rows)} rows of {len(rows[0])} letters")
    return tuple(rows)


def read_queries(line: str) -> list[str]:
    """Return the words on `line` in small letters, repeats and all."""
    return _small(line).split()


def _small(text: str) -> str:
    """Return `text` in small letters, each accent joined to its letter."""
    return lower_case(unicodedata.normalize("NFC", text))
