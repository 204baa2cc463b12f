"""Build a puzzle in which every word stands exactly once.

Lay the words, longest first (`board.py`), and fill the other cells (`filler.py`). Then let the
solver look, in all eight directions, for *strays*: copies of a listed or unwanted word outside the
words that were laid. Break each by changing a filler cell or, if it has none, by moving a word, and
look again. If a word finds no place, start afresh. Only a puzzle that `check` passes is accepted.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil, sqrt
from random import Random

from ..cell_codes import CellCodes
from ..checker import check
from ..letters import alphabet_of, letters_of
from ..model import ALL, Direction, Match, Puzzle
from ..solver import SearchOptions
from .board import Board
from .filler import Filler, filler_letters, spare_letters

DENSITY = 0.8  # the words' letters per cell in a compact grid
ROUNDS = 200  # of looking for strays in one attempt

# Effort is counted in places tried, not in seconds, so that a seed gives the same puzzle anywhere.
EFFORT = 2_000_000  # before giving up on a size that was asked for
BRIEF_EFFORT = 200_000  # before moving on from a size of our own choosing
EFFORT_A_WORD = 400  # on top of either, so that a long list has time to be laid at all
SIZES = 8  # of our own to try


class Maker:
    """Makes puzzles from one list."""

    def __init__(
        self, words: Sequence[str], options: SearchOptions, unwanted: Sequence[str], random: Random
    ) -> None:
        """Prepare to hide `words`, and to keep the `unwanted` ones out.

        Pre: there is a word, and no two have the same spelling.
        """
        alphabet = alphabet_of((), words, options.ignore_accents, options.letters)
        self._written = tuple(alphabet.written(letters_of(word)) for word in words)
        assert 0 < len(set(self._written)) == len(words)
        cut = list(map(alphabet.cells, self._written))
        self._codes = CellCodes(chain(*cut))  # the board and the filler see one character a cell
        self._spelt = tuple(map(self._codes.coded, cut))
        self._spares = spare_letters({cell[0] for cell in chain(*cut)})
        self._words, self._unwanted = tuple(words), tuple(unwanted)
        self._options, self._random = options, random
        self._ways = _directions_by_word(self._spelt, options.directions)
        self._longest = max(map(len, self._spelt))
        self._letters = sum(map(len, self._ways))
        self._filler_letters, self._spares = filler_letters(self._spelt, self._spares)
        self._effort_left = 0

    def sized(self, height: int, width: int, effort: int = EFFORT) -> Puzzle | None:
        """Make a puzzle of this size, or return None if `effort` finds none.

        Pre: the size is at least 1 by 1.
        """
        self._effort_left = effort + EFFORT_A_WORD * len(self._words)
        while self._effort_left > 0 and self._could_fit(height, width):
            board = Board(height, width, self._options.directions, self._random)
            puzzle = self._attempt(board)
            if puzzle and not check(puzzle, self._options, self._unwanted):
                return puzzle
            self._effort_left -= board.effort + 20 * len(self._words)
        return None

    def compact(self) -> Puzzle | None:
        """Make a puzzle on a small square, or return None if none is found."""
        attempts = (self.sized(side, side, BRIEF_EFFORT) for side in self.compact_sides())
        return next(filter(None, attempts), None)

    def compact_sides(self, least: int = 1) -> Iterator[int]:
        """Yield the sides of the squares that are worth trying, from `least` or more, upward."""
        side = max(least, self._longest, ceil(sqrt(self._letters / DENSITY)))
        for _ in range(SIZES):
            yield side
            side += 1 + side // 10

    def _could_fit(self, height: int, width: int) -> bool:
        """Tell whether the words would fit if every cell served one word on each of four axes."""
        return self._longest <= max(height, width) and self._letters <= 4 * height * width

    def _attempt(self, board: Board) -> Puzzle | None:
        """Lay and fill `board` until it has no stray, or return None if that gets stuck.

        Pre: the board is empty.
        """
        assert not board.letters
        words = self._random.sample(list(self._ways), len(self._ways))
        if not self._lay(board, sorted(words, key=len, reverse=True)):
            return None
        filler = Filler(board, self._filler_letters, self._spares, self._random)
        for _ in range(ROUNDS):
            grid = list(map(self._codes.decoded, filler.grid()))
            found = self._options.with_directions(ALL).solve(
                Puzzle(grid, self._written + self._unwanted)
            )
            strays = [match for match in found.matches if not board.cover.around(match)]
            if not strays:
                return Puzzle(grid, self._words)
            board.effort += 500 + len(found.matches)  # a search is effort too
            if not self._lay(board, self._break(strays, board, filler)):
                break
        return None

    def _lay(self, board: Board, words: list[str]) -> bool:
        """Lay `words` in turn, and tell whether all found a place with effort to spare."""
        laid = all(board.effort < self._effort_left and board.lay(w, self._ways[w]) for w in words)
        return laid and board.effort < self._effort_left

    def _break(self, strays: list[Match], board: Board, filler: Filler) -> list[str]:
        """Change a cell of each stray, and return the words that were lifted to free one."""
        lifted = []
        for stray in strays:
            free = [cell for cell in stray.cells if not board.cover.at(cell)]
            cell = self._random.choice(free or stray.cells)
            if not free:
                match = board.cover.at(cell)[-1]
                board.lift(match)
                lifted.append(match.word)
            filler.change(cell)
        return lifted


def _directions_by_word(
    spelt: Sequence[str], chosen: Sequence[Direction]
) -> dict[str, Sequence[Direction]]:
    """Map each spelling that is to be laid to the directions that it may take.

    Where an axis is read both ways, WAS is also SAW, so the two share one place on such an axis.
    """
    two_way = [way for way in chosen if way.opposite in set(chosen)]
    ways: dict[str, Sequence[Direction]] = {}
    for letters in spelt:
        if two_way and letters[::-1] in ways:
            ways[letters[::-1]] = two_way
        else:
            ways[letters] = chosen
    return ways
