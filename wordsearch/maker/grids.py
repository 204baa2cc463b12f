"""Build a grid in which every word stands exactly once.

Lay the words (`board.py`), write the message in the first free cells, and fill the rest
(`filler.py`). Then let the solver look, in all eight directions, for *strays*: a listed word, a
rude word or a run of one letter, outside the words that were laid. Break each by changing a filler
cell or, if it has none, by moving a word, and look again. Only a grid that `check` passes is kept.
"""

from collections.abc import Sequence
from itertools import chain, filterfalse, groupby, product
from random import Random
from typing import NamedTuple

from ..checker import LANGUAGES, proofread
from ..checker.unwanted import matches_to_the_eye, unwanted_words
from ..letters import LOOSE, Alphabet, alphabet_of, is_cell, letters_of
from ..model import HOLE, Directions, Puzzle, PuzzleError, Row
from ..wording import excerpt
from .board import Board, Piece
from .filler import Filler, Pool, usual_pools
from .request import FILLER_NAMES, Request
from .shapes import Frame

RUN = 3  # of one letter in a line catches the eye, so the filler makes none

# Effort is counted in the board's steps. These are what else costs about one step.
CELLS_A_STEP, WORDS_A_STEP, MATCHES_A_STEP = 60, 8, 2  # in a search for strays
# A large job needs this much more effort to be done at all.
EFFORT_A_WORD, EFFORT_A_CELL = 12, 0.5
DENSEST = 1.5  # letters per cell; only a few words that happen to interlock are ever denser
TOKEN_EFFORT = 2_000  # which is enough to find out whether they do


class Made(NamedTuple):
    """A puzzle, and how many of its entries run diagonally."""

    puzzle: Puzzle
    diagonals: int


class Maker:
    """Makes grids of one list, each different from those before it."""

    def __init__(self, words: Sequence[str], request: Request) -> None:
        """Prepare to hide `words`. Raise PuzzleError for a message or a filler with no letters.

        Pre: there is a word, none is listed twice, and the request has a seed.
        """
        assert 0 < len(set(words)) == len(words) and request.seed is not None
        self._words, self._search = words, request.search
        self._random = Random(f"{request.seed} {request.level.name}")
        self._seen: set[tuple[Row, ...]] = set()
        message = request.message or ""
        alphabet = alphabet_of((), [*words, message], request.ignore_accents, request.letters)
        self.pieces = _pieces(words, alphabet, self._search.directions)
        self.message = _cells_in(message, alphabet)
        self.is_snug = bool(message) and request.size is None  # few letters are to follow it
        own = [*chain(*(piece.cells for piece in self.pieces)), *self.message]
        filler = request.filler or request.level.filler
        # The rude words lose their accents here, once, or every search would take them off again.
        plain = alphabet_of([(*own, filler)], words, True, request.letters)
        rude = plain.spellings(unwanted_words(LANGUAGES))
        self._sought = [*words, *unwanted_words((), request.avoid), *rude.values()]
        spellings = set(LOOSE.spellings(self._sought).values())
        self._has_impossible_message = not spellings.isdisjoint(map(LOOSE.spelling, self.message))
        self._pools: list[Pool]
        self._runs: set[str] = set()
        if filler in set(FILLER_NAMES):
            self._pools = usual_pools(filler, own, alphabet, spellings)
            self._runs = {LOOSE.spelling(cell) * RUN for cell in self._pools[0]} - spellings
        else:
            self._pools = [_cells_in(filler, alphabet)]
        self._sought += sorted(self._runs)

    def too_long(self, frame: Frame) -> list[str]:
        """Return the words that are longer than any line of `frame` that they may take."""
        lines = {way: frame.longest(way) for way in self._search.directions}
        return [p.word for p in self.pieces if all(len(p.cells) > lines[way] for way in p.ways)]

    def make(self, frame: Frame, effort: float, diagonals: int = 0) -> Made | None:
        """Make a grid in `frame`, with so many `diagonals` or more, if `effort` finds one."""
        if self.too_long(frame) or self._has_impossible_message:
            return None
        if sum(len(piece.cells) for piece in self.pieces) > DENSEST * frame.room:
            effort = min(effort, TOKEN_EFFORT)
        else:
            effort += EFFORT_A_WORD * len(self.pieces) + EFFORT_A_CELL * frame.room
        while effort > 0:
            board = Board(frame, self.pieces, self._random, len(self.message), self.is_snug)
            filler = Filler(frame, self._pools, self._random)
            while board.settle(effort, diagonals):
                if puzzle := self._without_strays(board, filler, frame):
                    if puzzle.grid in self._seen or proofread(puzzle, self._search):
                        break
                    self._seen.add(puzzle.grid)
                    return Made(puzzle, board.diagonals)
            effort -= board.effort
        return None

    def _without_strays(self, board: Board, filler: Filler, frame: Frame) -> Puzzle | None:
        """Return the puzzle as it stands. If it has strays, break each one and return None."""
        taken = board.letters | dict.fromkeys(frame.holes, HOLE)
        free = filterfalse(taken.get, product(range(frame.height), range(frame.width)))
        fixed = taken | dict(zip(free, self.message, strict=False))
        rows = filler.rows_round(fixed)
        found = matches_to_the_eye(Puzzle(rows, self._sought), self._search)
        board.effort += frame.room // CELLS_A_STEP + len(found) // MATCHES_A_STEP
        board.effort += len(self._sought) // WORDS_A_STEP
        strays = [match for match in found if not board.holds(match)]
        # A run with no filler in it is not worth moving a word.
        strays = [m for m in strays if m.word not in self._runs or not all(map(fixed.get, m.cells))]
        for stray in strays:
            cell = filler.disturb(stray.cells, fixed)
            # Skip a cell whose word has been lifted already. A word laid in a message will part it.
            if cell and board.letters.get(cell) == taken.get(cell):
                board.disturb(cell)
        return None if strays else Puzzle(rows, self._words)


def _pieces(words: Sequence[str], alphabet: Alphabet, chosen: Directions) -> list[Piece]:
    """Return a piece for each spelling, under the name of its first word.

    Where a line is read both ways, WAS is also SAW, so the two are one piece on such a line.
    """
    both_ways = tuple(way for way in chosen if way.opposite in set(chosen))
    pieces: dict[tuple[str, ...], Piece] = {}
    for word in words:
        cells = tuple(alphabet.cells(alphabet.written(letters_of(word))))
        spelling = tuple(map(alphabet.comparable, cells))
        if same := pieces.get(spelling):
            same.entries += 1
        elif both_ways and (mirror := pieces.get(spelling[::-1])):
            mirror.ways, mirror.entries = both_ways, mirror.entries + 1
        else:
            pieces[spelling] = Piece(word, cells, chosen if len(cells) > 1 else chosen[:1])
    return list(pieces.values())


def _cells_in(text: str, alphabet: Alphabet) -> list[str]:
    """Return the cells that a message or a filler fills. Raise PuzzleError if it has none."""
    parts = ("".join(chars) for _, chars in groupby(text, lambda char: char in (" ", ",")))
    cells = [cell for part in parts for cell in alphabet.cells(alphabet.written(letters_of(part)))]
    if text and not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a message or filler of letters, found {excerpt(text)}")
    return cells
