"""What the assignment's functions and its program share: loading a grid and answering a word."""

import os
from collections.abc import Sequence
from typing import TextIO

from ..letters import lower_case
from ..model import ALL, Direction, Puzzle
from ..solver import solve
from ..values import require
from ..wording import printable
from .square import read_square

CANNOT_OPEN, INVALID = -1, -2
CODES = ("R", "L", "D", "U", "DD", "DU", "AD", "AU")  # in the order of Direction
LONGEST_LINE = 2**20  # so that an endless file is an invalid grid, not a hang


def load_square(filename: str | os.PathLike[str], max_size: int) -> tuple[str, ...]:
    """Return the rows of a grid file. Raise OSError or PuzzleError if it has none.

    Pre: `max_size` > 0.
    """
    with open(filename, encoding="utf-8-sig", errors="replace") as file:
        return tuple(read_square(iter(lambda: file.readline(LONGEST_LINE), ""), max_size))


def write_matches(rows: tuple[str, ...], word: str, way: Direction, write_to: TextIO) -> int:
    """Write a line for each match of `word` in this direction, and return how many there are."""
    require(word, str, "word")
    if not word.isalpha():
        return 0  # here, unlike in a puzzle's list, punctuation is part of the word
    matches = solve(Puzzle(rows, (word,)), [way]).matches
    code = dict(zip(ALL, CODES, strict=True))[way]
    for match in matches:
        write_to.write(f"{lower_case(word)} {match.row} {match.column} {code}\n")
    return len(matches)


def write_answer(
    rows: tuple[str, ...], word: str, ways: Sequence[Direction], write_to: TextIO
) -> int:
    """Write and count the matches in each direction in turn, or write `word - Not Found`."""
    total = sum(write_matches(rows, word, way, write_to) for way in ways)
    if not total:
        write_to.write(f"{printable(lower_case(word))} - Not Found\n")
    return total
