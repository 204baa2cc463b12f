"""Lay a very long list in strips, each on a board of its own.

Each step on a board takes time for every cell of it. So one board for all would make ten times the
words take a hundred times as long.
"""

from bisect import bisect_right
from collections.abc import Sequence
from random import Random

from ..model import Cell, Match
from .board import Board, Piece
from .shapes import Frame

STRIP_CELLS = 6000
LEAST_HEIGHT = 2  # times the longest word


class Strips:
    """The boards of one grid, from the top down. An ordinary grid has just one."""

    def __init__(
        self, frame: Frame, pieces: Sequence[Piece], random: Random, spare: int, is_snug: bool
    ) -> None:
        """Deal the pieces out. A shape, or a grid with `spare` cells for a message, stays whole."""
        longest = max(len(piece.cells) for piece in pieces)
        most = min(frame.room // STRIP_CELLS, frame.height // (LEAST_HEIGHT * longest), len(pieces))
        count = 1 if frame.holes or spare else max(1, most)
        self._tops = [number * frame.height // count for number in range(count + 1)]
        by_length = sorted(pieces, key=lambda piece: len(piece.cells))
        self._boards = []
        for number in range(count):
            strip = frame._replace(height=self._tops[number + 1] - self._tops[number])
            self._boards.append(Board(strip, by_length[number::count], random, spare, is_snug))

    @property
    def letters(self) -> dict[Cell, str]:
        """Return the letters of the cells in use."""
        return {
            (top + row, column): letter
            for top, board in zip(self._tops, self._boards, strict=False)
            for (row, column), letter in board.letters.items()
        }

    @property
    def effort(self) -> int:
        """Return the effort that the boards have made."""
        return sum(board.effort for board in self._boards)

    @property
    def diagonals(self) -> int:
        """Count the entries that run diagonally."""
        return sum(board.diagonals for board in self._boards)

    def settle(self, effort: float, diagonals: int) -> bool:
        """Lay every piece, with so many `diagonals` or more. Return False if `effort` runs out."""
        count = len(self._boards)
        return all(
            board.settle(effort / count, (diagonals + number) // count)
            for number, board in enumerate(self._boards)
        )

    def holds(self, match: Match) -> bool:
        """Tell whether `match` lies within one piece."""
        board, (row, column) = self.board_at((match.row, match.column))
        return board.holds((row, column), (row + match.end_row - match.row, match.end_column))

    def board_at(self, cell: Cell) -> tuple[Board, Cell]:
        """Return the board that has a cell of the grid, and the same cell as that board has it."""
        number = bisect_right(self._tops, cell[0]) - 1
        return self._boards[number], (cell[0] - self._tops[number], cell[1])
