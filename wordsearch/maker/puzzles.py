"""Build a puzzle in which every word stands exactly once.

Lay the words, longest first (`board.py`), and fill the other cells (`filler.py`). Then let the
solver look, in all eight directions, for *strays*: copies of a listed or unwanted word outside the
words that were laid. Break each by changing a filler cell or, if it has none, by moving a word, and
look again. If a word finds no place, start afresh. Only a puzzle that `check` passes is accepted.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from ..cell_codes import CellCodes
from ..checker import proofread
from ..letters import alphabet_of, letters_of
from ..model import ALL, Direction, Match, Puzzle
from ..solver import SearchOptions
from .board import Board, Ways
from .designs import FILLER_NAMES, Design, Need, own_frames
from .filler import Filler, filler_letters, spare_letters, whole_alphabet
from .packing import PackedBoard
from .shapes import Frame
from .words import cells_in

ROUNDS = 200  # of looking for strays in one attempt
CROWDED = 0.5  # the share of cells needed, above which a shape or a message calls for packing

# Effort is counted in places tried, not in seconds, so that a seed gives the same puzzle anywhere.
EFFORT = 2_000_000  # before giving up on a size that was asked for
BRIEF_EFFORT = 200_000  # before moving on from a size of our own choosing
EFFORT_A_WORD = 400  # on top of either, so that a long list has time to be laid at all
PACKING_SHARE = 8  # a board that is packed gets this much less, as it does more with it


class Maker:
    """Makes puzzles from one list."""

    def __init__(
        self,
        words: Sequence[str],
        options: SearchOptions,
        unwanted: Sequence[str],
        random: Random,
        design: Design | None = None,
    ) -> None:
        """Prepare to hide `words`, and to keep the `unwanted` ones out.

        Pre: there is a word, and none is listed twice.
        """
        assert 0 < len(set(words)) == len(words)
        self._design = design = design or Design()
        alphabet = alphabet_of(
            (), [*words, design.message], options.ignore_accents, options.letters
        )
        self._written = tuple(dict.fromkeys(alphabet.written(letters_of(word)) for word in words))
        cut = list(map(alphabet.cells, self._written))
        message = cells_in(design.message, alphabet)
        chosen = [] if design.filler in set(FILLER_NAMES) else cells_in(design.filler, alphabet)
        if design.filler == "alphabet":
            chosen = whole_alphabet(chain(*cut, message, alphabet.letters))
        self._codes = CellCodes(chain(*cut, message, chosen))  # the board sees one character a cell
        spelt = tuple(map(self._codes.coded, cut))
        self._message = self._codes.coded(message)
        self._words, self._unwanted = tuple(words), tuple(unwanted)
        self._options, self._random = options, random
        self._ways = _directions_by_word(spelt, options.directions)
        self._need = Need(sum(map(len, self._ways)), max(map(len, spelt)), len(message))
        self._filler = filler_letters(spelt, spare_letters({cell[0] for cell in chain(*cut)}))
        if letters := self._codes.coded(chosen):
            self._filler = letters, self._filler[1] if design.filler == "alphabet" else letters
        self._effort_left = 0

    def sized(self, height: int, width: int, effort: int = EFFORT) -> Puzzle | None:
        """Make a puzzle of this size, or return None if `effort` finds none."""
        return self._framed(self._design.frame(height, width), effort)

    def compact(self) -> Puzzle | None:
        """Make a puzzle on a small grid, or return None if none is found."""
        attempts = (self._framed(frame, BRIEF_EFFORT) for frame in self.frames())
        return next(filter(None, attempts), None)

    def frames(self, least: int = 1) -> Iterator[Frame]:
        """Yield the frames that are worth trying, from `least` cells wide or more, upward."""
        return own_frames(self._design, self._need, least)

    def _framed(self, frame: Frame, effort: int) -> Puzzle | None:
        """Make a puzzle in `frame`, or return None if `effort` finds none."""
        if not self._could_fit(frame):
            return None
        is_special = self._design.shape or self._message
        self._effort_left = effort // (PACKING_SHARE if is_special else 1)
        self._effort_left += EFFORT_A_WORD * len(self._written) * (4 if is_special else 1)
        is_packed = is_special and self._need.letters + self._need.message > CROWDED * frame.room
        ways = self._options.directions
        while self._effort_left > 0:
            board = (
                PackedBoard(frame, ways, self._random, len(self._message))
                if is_packed
                else Board(frame, ways, self._random)
            )
            puzzle = self._attempt(board)
            if puzzle and not proofread(puzzle, self._options, self._unwanted):
                return puzzle
            self._effort_left -= board.effort + 20 * len(self._written)
        return None

    def _could_fit(self, frame: Frame) -> bool:
        """Tell whether all would fit, if every cell served one word on each of four axes."""
        letters, longest, message = self._need
        lines = map(frame.longest, self._options.directions) if frame.holes else frame[:2]
        return letters <= 4 * (frame.room - message) and any(longest <= line for line in lines)

    def _attempt(self, board: Board) -> Puzzle | None:
        """Lay and fill `board` until it has no stray, or return None if that gets stuck.

        Pre: the board is empty.
        """
        assert not board.letters
        words = self._random.sample(list(self._ways), len(self._ways))
        if not board.lay_all(sorted(words, key=len, reverse=True), self._ways, self._effort_left):
            return None
        filler = Filler(board, *self._filler, self._random, self._message)
        for _ in range(ROUNDS):
            grid = list(map(self._codes.decoded, filler.grid()))
            found = self._options.with_directions(ALL).solve(
                Puzzle(grid, self._written + self._unwanted)
            )
            strays = [match for match in found.matches if not board.cover.around(match)]
            if not strays:
                return Puzzle(grid, self._words)
            board.effort += 500 + len(found.matches)  # a search is effort too
            lifted = self._break(strays, board, filler)
            if lifted is None or not board.lay_all(lifted, self._ways, self._effort_left):
                break
        return None

    def _break(self, strays: list[Match], board: Board, filler: Filler) -> list[str] | None:
        """Change a cell of each stray, and return the words that were lifted to free one.

        Return None if the message alone spells a stray, as then only a fresh start can help.
        """
        lifted = []
        for stray in strays:
            cells = [cell for cell in stray.cells if not filler.fixed.get(cell)]
            if not cells:
                return None
            free = [cell for cell in cells if not board.cover.at(cell)]
            cell = self._random.choice(free or cells)
            if not free:
                match = board.cover.at(cell)[-1]
                board.lift(match)
                lifted.append(match.word)
            filler.change(cell)
        return lifted


def _directions_by_word(spelt: Sequence[str], chosen: Sequence[Direction]) -> Ways:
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
