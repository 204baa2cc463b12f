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
from .designs import FILLER_NAMES, Design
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
    design: Design = Design()

    def maker(self) -> Maker:
        """Return a maker of these words, at the start of the seed's random draws."""
        return Maker(self.words, self.options, self.unwanted, Random(self.seed), self.design)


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
    shape, message = order.design.shape, order.design.message
    words = counted(len(order.words), "word") + (" and the message" if message else "")
    size = order.size or (shape.least if shape and shape.is_drawn else None)
    other_cure = _other_cure(order)
    if size is None:
        cure = other_cure or "try a large --size, or drop the shortest words"
        return f"cannot hide {words} once each in a compact grid; {cure}"
    height, width = size
    cure = f"no size that was tried works either: {other_cure or 'drop the shortest words'}"
    if works := _size_that_works(order, (width if shape else isqrt(height * width)) + 1):
        cure = f"try --size {works}"
    elif fewer := _words_that_fit(order, height, width):
        cure = f"the first {fewer:,} do, so split the list"
    elif len(order.words) > MOST_TO_TRY:
        cure = "split the list, or leave out --size"
    where = f"the {height}x{width} {shape.name}" if shape else f"{height}x{width}"
    return f"cannot fit {words} in {where}; {cure}"


def _other_cure(order: Order) -> str | None:
    """Name the option that is the likely cause, where a larger grid is no help."""
    if order.design.filler not in set(FILLER_NAMES):
        return "give --filler more letters, so that it need not spell the words again"
    return "reword the message, if it spells a listed word" if order.design.message else None


def _size_that_works(order: Order, least: int) -> str | None:
    """Return a size, `least` or more wide, on which this very seed makes a puzzle."""
    frames = order.maker().frames(least) if len(order.words) <= MOST_TO_TRY else ()
    for height, width, _ in frames:
        if order.maker().sized(height, width, BRIEF_EFFORT):
            return str(width) if height == width else f"{height}x{width}"
    return None


def _words_that_fit(order: Order, height: int, width: int) -> int | None:
    """Return how many of the first words make a roomy puzzle of this size, if some do."""
    totals = accumulate(len(cells_of(letters_of(word))) for word in order.words[:MOST_TO_TRY])
    fewer = len(list(takewhile(lambda total: total <= ROOMY * height * width, totals)))
    if not 0 < fewer < len(order.words):
        return None
    maker = order._replace(words=order.words[:fewer]).maker()
    return fewer if maker.sized(height, width, BRIEF_EFFORT) else None
