"""Fill the cells that no word uses, with letters that give nothing away."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from random import Random

from ..letters import capitals
from ..model import Cell
from .board import Board

PATIENCE = 25  # changes to one cell before it may take a letter from outside the list


class Filler:
    """A letter for every cell, drawn from the words' own letters as often as they occur there."""

    def __init__(self, board: Board, letters: str, random: Random) -> None:
        """Pre: `letters` are those of the words, repeats included. Post: every cell has one."""
        assert letters
        self._board, self._letters, self._random = board, letters, random
        self._rows = [random.choices(letters, k=board.width) for _ in range(board.height)]
        self._changes: Counter[Cell] = Counter()
        self._spares = _same_alphabet(set(letters))

    def grid(self) -> tuple[str, ...]:
        """Post: the rows, with the board's words written over the filler."""
        for (row, column), letter in self._board.letters.items():
            self._rows[row][column] = letter
        return tuple(map("".join, self._rows))

    def change(self, cell: Cell) -> None:
        """Post: `cell` has a fresh letter. A list as short as `AB` cannot always supply one."""
        self._changes[cell] += 1
        pool = self._letters if self._changes[cell] <= PATIENCE else self._spares
        self._rows[cell[0]][cell[1]] = self._random.choice(pool)


def _same_alphabet(letters: Iterable[str]) -> str:
    """Post: the letters, and the capitals of the same script that stand near them in Unicode."""
    near = {chr(max(0, ord(letter) + offset)) for letter in letters for offset in range(-12, 13)}
    scripts = {_script(letter) for letter in letters}
    kin = (c for c in near if c.isalnum() and _script(c) in scripts)
    return "".join(sorted(set(unicodedata.normalize("NFC", capitals("".join(kin))))))


def _script(letter: str) -> str:
    """Post: the start of the letter's Unicode name: LATIN, GREEK, DIGIT and so on."""
    return unicodedata.name(letter, "")[:5]
