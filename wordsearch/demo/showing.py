"""`demonstrate`: the steps by which a class is shown one puzzle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import PuzzleError, errors_in, excerpt
from ..model import Solution, Worksheet
from ..solver import search_options
from .steps import Step, reveal_steps, search_steps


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

    Pre: `solver.with_settings` has fixed the directions of the worksheet.
    """
    search, puzzle = search_options(worksheet, ignore_accents, max_matches), worksheet.puzzle
    if word:
        alphabet = search.alphabet(puzzle)
        listed = {alphabet.spelling(entry): entry for entry in reversed(puzzle.words)}
        chosen = []  # each as the list writes it, if the list has it
        for wanted in word:
            if not alphabet.spelling(wanted):
                with errors_in("--word"):
                    raise PuzzleError(f"expected a word, found {excerpt(wanted)}")
            chosen.append(listed.get(alphabet.spelling(wanted), alphabet.capitals(wanted)))
        puzzle = puzzle._replace(words=tuple(chosen))
    solution = search.solve(puzzle)
    if reveal:
        return Demo(reveal_steps(solution), solution)
    return Demo(search_steps(puzzle, search, every_cell, worksheet.puzzle.words), solution)
