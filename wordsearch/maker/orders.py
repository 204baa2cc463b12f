"""Fill an order for puzzles, or say what would work in its place. All advice is tried first."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from math import isqrt
from random import Random
from typing import NamedTuple

from ..letters import cells_of, letters_of
from ..model import Puzzle, Row
from ..solver import SearchOptions
from ..wording import counted
from .puzzles import BRIEF_EFFORT, Maker

REPEATS = 50  # grids that come out the same as an earlier one, before a class set is given up
MOST_TO_TRY = 1000  # words; trying out other sizes for more would keep the user waiting
ROOMY = 0.6  # letters per cell that a grid takes with ease


class CannotFitError(ValueError):
    """The words are sound, but no puzzle of the kind asked for was found."""


class Order(NamedTuple):
    """What to make: `copies` different puzzles, of this size or else on a compact square."""

    words: Sequence[str]
    options: SearchOptions
    unwanted: Sequence[str]
    seed: int
    size: tuple[int, int] | None = None
    copies: int = 1

    def maker(self) -> Maker:
        """Return a maker of these words, at the start of the seed's random draws."""
        return Maker(self.words, self.options, self.unwanted, Random(self.seed))


def make_puzzles(order: Order) -> Iterator[Puzzle]:
    """Yield the puzzles, no two with the same grid. Raise CannotFitError if one is not found."""
    maker = order.maker()
    seen: set[tuple[Row, ...]] = set()
    repeats = 0
    while len(seen) < order.copies:
        puzzle = maker.compact() if order.size is None else maker.sized(*order.size)
        if puzzle is None:
            raise CannotFitError(_refusal(order))
        repeats = repeats + 1 if puzzle.grid in seen else 0
        if repeats > REPEATS:
            cause = f"cannot make {order.copies} different grids of this size"
            raise CannotFitError(f"{cause}; try --size {max(puzzle.height, puzzle.width) + 1}")
        if not repeats:
            seen.add(puzzle.grid)
            yield puzzle


def _refusal(order: Order) -> str:
    """Say that the words did not fit, and what would."""
    words = counted(len(order.words), "word")
    if order.size is None:
        cure = "try a large --size, or drop the shortest words"
        return f"cannot hide {words} once each in a compact square; {cure}"
    height, width = order.size
    cure = "no size that was tried works either: drop the shortest words"
    if side := _side_that_works(order, isqrt(height * width) + 1):
        cure = f"try --size {side}"
    elif fewer := _words_that_fit(order, height, width):
        cure = f"the first {fewer:,} do, so split the list"
    elif len(order.words) > MOST_TO_TRY:
        cure = "split the list, or leave out --size"
    return f"cannot fit {words} in {height}x{width}; {cure}"


def _side_that_works(order: Order, least: int) -> int | None:
    """Return the side of a square, `least` or more, on which this very seed makes a puzzle."""
    sides = order.maker().compact_sides(least) if len(order.words) <= MOST_TO_TRY else ()
    return next((side for side in sides if order.maker().sized(side, side, BRIEF_EFFORT)), None)


def _words_that_fit(order: Order, height: int, width: int) -> int | None:
    """Return how many of the first words make a roomy puzzle of this size, if some do."""
    totals = accumulate(len(cells_of(letters_of(word))) for word in order.words[:MOST_TO_TRY])
    fewer = len(list(takewhile(lambda total: total <= ROOMY * height * width, totals)))
    if not 0 < fewer < len(order.words):
        return None
    maker = order._replace(words=order.words[:fewer]).maker()
    return fewer if maker.sized(height, width, BRIEF_EFFORT) else None
