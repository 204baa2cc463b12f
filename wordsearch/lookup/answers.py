"""What the assignment's functions and its program share: loading a grid and answering a word."""

import os
from collections.abc import Sequence
from typing import TextIO

from ..letters import lower_case, printable
from ..model import ALL, Direction, Puzzle
from ..reader.square import read_square
from ..solver import solve

CANNOT_OPEN, INVALID = -1, -2
CODES = ("R", "L", "D", "U", "DD", "DU", "AD", "AU")  # in the order of Direction
LONGEST_LINE = 2**20  # so that an endless file is an invalid grid, not a hang


def load(filename: str | os.PathLike[str], max_size: int) -> tuple[str, ...]:
    """Pre: `max_size` > 0. Post: the file's rows; OSError or PuzzleError if there are none."""
    with open(filename, encoding="utf-8-sig", errors="replace") as file:
        return tuple(read_square(iter(lambda: file.readline(LONGEST_LINE), ""), max_size))


def located(rows: tuple[str, ...], word: str, way: Direction, write_to: TextIO) -> int:
    """Post: a line is written for each match of `word` in this direction; how many there are."""
    if not word.isalpha():
        return 0  # here, unlike in a puzzle's list, punctuation is part of the word
    matches = solve(Puzzle(rows, (word,)), [way]).matches
    code = dict(zip(ALL, CODES, strict=True))[way]
    for match in matches:
        write_to.write(f"{lower_case(word)} {match.row} {match.column} {code}\n")
    return len(matches)


def answer(rows: tuple[str, ...], word: str, ways: Sequence[Direction], write_to: TextIO) -> int:
    """Post: as `located`, for each direction in turn; `word - Not Found` if there is no match."""
    total = sum(located(rows, word, way, write_to) for way in ways)
    if not total:
        write_to.write(f"{printable(lower_case(word))} - Not Found\n")
    return total
