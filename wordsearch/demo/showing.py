"""`demonstrate`: the steps by which a class is shown one puzzle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import errors_in
from ..model import Solution, Worksheet
from ..solver import search_options
from .steps import Step, reveal_steps, search_steps, with_words


class Demo(NamedTuple):
    """The steps, which are worked out as they are asked for, and the solution that they end on."""

    steps: Iterator[Step]
    solution: Solution


def demonstrate(
    worksheet: Worksheet,
    *,
    word: Sequence[str] = (),
    every_cell: bool = False,
    reveal: bool = False,
    ignore_accents: bool = False,
    max_matches: int | None = None,
) -> Demo:
    """Return the demo of a worksheet. A keyword means what its flag does.

    Pre: the worksheet is settled.
    """
    search, puzzle = search_options(worksheet, ignore_accents, max_matches), worksheet.puzzle
    if word:
        with errors_in("--word"):
            puzzle = with_words(puzzle, word, search.alphabet(puzzle))
    solution = search.solve(puzzle)
    if reveal:
        return Demo(reveal_steps(solution), solution)
    return Demo(search_steps(puzzle, search, every_cell, worksheet.puzzle.words), solution)
