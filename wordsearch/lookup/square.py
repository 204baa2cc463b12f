"""Read the JHU assignment's input: a square of letters up to an empty line, and spaced words."""

import unicodedata
from collections.abc import Iterable
from itertools import islice, takewhile

from ..letters import lower_case
from ..model import PuzzleError
from ..wording import excerpt


def read_square(lines: Iterable[str], max_size: int) -> list[str]:
    """Return N rows of N small letters, 0 < N <= `max_size`, or raise PuzzleError.

    Nothing after the first empty line is read.

    Pre: `max_size` > 0.
    """
    assert max_size > 0
    stripped = (_small(line.strip()) for line in lines)
    rows = list(islice(takewhile(bool, stripped), max_size + 1))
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
    return rows


def read_queries(line: str) -> list[str]:
    """Return the words on `line` in small letters, repeats and all."""
    return _small(line).split()


def _small(text: str) -> str:
    """Return `text` in small letters, each accent joined to its letter."""
    return lower_case(unicodedata.normalize("NFC", text))
