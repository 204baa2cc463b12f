"""The JHU assignment's functions, as thin calls into the solver.

A grid is the assignment's two-dimensional array: a list of rows, each a list of letters, whose
top-left `n` by `n` cells are in use.
"""

import os
from collections.abc import MutableSequence, Sequence
from typing import TextIO

from ..letters import lower_case
from ..model import STRAIGHT, Direction, Puzzle, PuzzleError
from ..solver import solve
from ..values import as_tuple, require
from ..wording import printable
from .square import load_square

MAX_SIZE = 10
CANNOT_OPEN, INVALID = -1, -2
CODES = ("R", "L", "D", "U", "DD", "DU", "AD", "AU")  # in the order of Direction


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


def find_right(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each rightward match of `word`, and return how many there are."""
    return write_matches(_rows(grid, n), word, Direction.RIGHT, write_to)


def find_left(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each leftward match of `word`, and return how many there are."""
    return write_matches(_rows(grid, n), word, Direction.LEFT, write_to)


def find_down(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each downward match of `word`, and return how many there are."""
    return write_matches(_rows(grid, n), word, Direction.DOWN, write_to)


def find_up(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Write a line for each upward match of `word`, and return how many there are."""
    return write_matches(_rows(grid, n), word, Direction.UP, write_to)


def find_all(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Do what the other four do, in R L D U order, or write `word - Not Found`."""
    return write_answer(_rows(grid, n), word, STRAIGHT, write_to)


def _rows(grid: Sequence[Sequence[str]], n: int) -> tuple[str, ...]:
    """Return the top-left `n` by `n` letters, a string a row. Raise ValueError if any lack."""
    require(n, int, "n")
    rows = tuple("".join(row[:n]) for row in as_tuple(grid, "grid")[:n])
    if n < 1 or len(rows) < n or any(len(row) != n for row in rows):
        raise ValueError(f"n: expected the size of the grid's filled square, found {n}")
    return rows


def write_matches(rows: tuple[str, ...], word: str, way: Direction, write_to: TextIO) -> int:
    """Write a line for each match of `word` in this direction, and return how many there are."""
    require(word, str, "word")
    if not word.isalpha():
        return 0  # here, unlike in a puzzle's list, punctuation is part of the word
    matches = solve(Puzzle(rows, (word,)), [way], letters=set(word)).matches  # accents all count
    for match in matches:
        write_to.write(f"{lower_case(word)} {match.row} {match.column} {CODES[way.rank]}\n")
    return len(matches)


def write_answer(
    rows: tuple[str, ...], word: str, ways: Sequence[Direction], write_to: TextIO
) -> int:
    """Write and count the matches in each direction in turn, or write `word - Not Found`."""
    total = sum(write_matches(rows, word, way, write_to) for way in ways)
    if not total:
        write_to.write(f"{printable(lower_case(word))} - Not Found\n")
    return total
