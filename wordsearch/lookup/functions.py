"""The JHU assignment's functions, as thin calls into the solver.

A grid is the assignment's two-dimensional array: a list of rows, each a list of letters, whose
top-left `n` by `n` cells are in use.
"""

import os
import unicodedata
from collections.abc import MutableSequence, Sequence
from typing import TextIO

from ..errors import PuzzleError, excerpt, printable, require
from ..letters import lower_case
from ..model import STRAIGHT, Direction, Directions, Puzzle, as_tuple
from ..solver import solve

Square = Sequence[Sequence[str]]
MAX_SIZE = 10
CANNOT_OPEN, INVALID = -1, -2
CODES = ("R", "L", "D", "U", "DD", "DU", "AD", "AU")  # in the order of Direction
LONGEST_LINE = 2**20  # so that an endless file is an invalid grid, not a hang


def populate_grid(grid: list[list[str]], filename: str | os.PathLike[str]) -> int:
    """Fill `grid` from a file, in small letters, and return its size n.

    The grid grows if it is too small, so `[]` will do. Return -1 if the file cannot be opened, and
    -2 if it is not a square of at most MAX_SIZE; the grid is then untouched.
    """
    require(grid, MutableSequence, "grid")
    try:
        rows = load_square(os.fspath(filename), MAX_SIZE)
    except OSError:
        return CANNOT_OPEN
    except PuzzleError:
        return INVALID
    grid.extend([] for _ in rows[len(grid) :])
    for cells, row in zip(grid, rows, strict=False):
        cells[: len(row)] = row
    return len(rows)


def find_right(grid: Square, n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each rightward match of `word`, and return how many there are."""
    return _find(grid, n, word, Direction.RIGHT, write_to)


def find_left(grid: Square, n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each leftward match of `word`, and return how many there are."""
    return _find(grid, n, word, Direction.LEFT, write_to)


def find_down(grid: Square, n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each downward match of `word`, and return how many there are."""
    return _find(grid, n, word, Direction.DOWN, write_to)


def find_up(grid: Square, n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each upward match of `word`, and return how many there are."""
    return _find(grid, n, word, Direction.UP, write_to)


def find_all(grid: Square, n: int, word: str, write_to: TextIO) -> int:
    """Write and count the matches right, left, down and up, or write `word - Not Found`."""
    return write_answer(grid, n, word, STRAIGHT, write_to)


def write_answer(grid: Square, n: int, word: str, ways: Directions, write_to: TextIO) -> int:
    """Write and count the matches in each direction in turn, or write `word - Not Found`."""
    total = sum(_find(grid, n, word, way, write_to) for way in ways)
    if not total:
        write_to.write(f"{printable(lower_case(word))} - Not Found\n")
    return total


def _find(grid: Square, n: int, word: str, way: Direction, write_to: TextIO) -> int:
    """Write and count the matches in one direction. Raise ValueError if the grid lacks a letter."""
    require(n, int, "n")
    require(word, str, "word")
    rows = ["".join(row[:n]) for row in as_tuple(grid, "grid")[:n]]
    if n < 1 or len(rows) < n or any(len(row) != n for row in rows):
        raise ValueError(f"n: expected the size of the grid's filled square, found {n}")
    if not word.isalpha():
        return 0  # here, unlike in a puzzle's list, punctuation is part of the word
    matches = solve(Puzzle(rows, (word,)), [way], letters=set(word)).matches  # accents all count
    for match in matches:
        write_to.write(f"{lower_case(word)} {match.row} {match.column} {CODES[way.rank]}\n")
    return len(matches)


def load_square(filename: str, max_size: int) -> tuple[str, ...]:
    """Return a file's N rows of N small letters, up to its first empty line.

    Raise OSError if it cannot be read, and PuzzleError unless 0 < N <= `max_size`.

    Pre: `max_size` > 0.
    """
    assert max_size > 0
    rows: list[str] = []
    with open(filename, encoding="utf-8-sig", errors="replace") as file:
        while len(rows) <= max_size and (row := file.readline(LONGEST_LINE).strip()):
            rows.append(small_letters(row))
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


def small_letters(text: str) -> str:
    """Return `text` in small letters, each accent joined to its letter."""
    return lower_case(unicodedata.normalize("NFC", text))
