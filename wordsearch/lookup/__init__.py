"""The JHU assignment's functions, as thin calls into the solver. `__main__.py` is its program.

A grid is the assignment's two-dimensional array: a list of rows, each a list of letters, whose
top-left `n` by `n` cells are in use.
"""

import os
from collections.abc import Sequence
from typing import TextIO

from ..model import STRAIGHT, Direction, PuzzleError
from .answers import CANNOT_OPEN, INVALID, answer, load, located

__all__ = (
    "MAX_SIZE",
    "find_all",
    "find_down",
    "find_left",
    "find_right",
    "find_up",
    "populate_grid",
)

MAX_SIZE = 10


def populate_grid(grid: list[list[str]], filename: str | os.PathLike[str]) -> int:
    """Fill `grid` from a file, in small letters. It grows if it is too small, so `[]` will do.

    Post: n, the grid's size; or, with `grid` untouched, -1 if the file cannot be opened and -2
    if it is not a square of at most MAX_SIZE.
    """
    try:
        rows = load(filename, MAX_SIZE)
    except OSError:
        return CANNOT_OPEN
    except PuzzleError:
        return INVALID
    grid.extend([] for _ in rows[len(grid) :])
    for cells, row in zip(grid, rows, strict=False):
        cells[: len(row)] = row
    return len(rows)


def find_right(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Pre: `grid` is filled to `n`. Post: writes and counts the rightward matches of `word`."""
    return located(_rows(grid, n), word, Direction.RIGHT, write_to)


def find_left(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Pre: `grid` is filled to `n`. Post: writes and counts the leftward matches of `word`."""
    return located(_rows(grid, n), word, Direction.LEFT, write_to)


def find_down(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Pre: `grid` is filled to `n`. Post: writes and counts the downward matches of `word`."""
    return located(_rows(grid, n), word, Direction.DOWN, write_to)


def find_up(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Pre: `grid` is filled to `n`. Post: writes and counts the upward matches of `word`."""
    return located(_rows(grid, n), word, Direction.UP, write_to)


def find_all(grid: Sequence[Sequence[str]], n: int, word: str, write_to: TextIO) -> int:
    """Pre: `grid` is filled to `n`. Post: as the four, in R L D U order; or `word - Not Found`."""
    return answer(_rows(grid, n), word, STRAIGHT, write_to)


def _rows(grid: Sequence[Sequence[str]], n: int) -> tuple[str, ...]:
    """Pre: `grid` has `n` by `n` letters, `n` > 0. Post: they are one string a row."""
    assert 0 < n <= len(grid)
    return tuple("".join(row[:n]) for row in grid[:n])
