"""Fill the cells that no word uses, with letters that give nothing away."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from string import ascii_uppercase, digits

from ..letters import TONOS, capitals, is_cell
from ..model import HOLE, Cell
from .board import Board

PATIENCE = 25  # changes to one cell before it may take a letter from outside the list
ALPHABETS = (  # of each script, the letters that nearly all its languages have
    ascii_uppercase,
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقلمنهو",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    digits,
)


def filler_letters(spelt: Sequence[str], alphabet: str) -> tuple[str, str]:
    """Return the letters to draw filler from, and the spares: the words' own, and their alphabet.

    But where every two letters of their alphabet spell a word, as with the list 0, 1, ... 9, no
    filler could be made of it. Then Latin capitals or digits from outside that alphabet serve.
    """
    letters, words = "".join(spelt), set(spelt)
    if all(words & {a, b, a + b, b + a} for a, b in product(alphabet, repeat=2)):
        outside = (set(ascii_uppercase) - set(alphabet), set(digits) - set(alphabet))
        most = max(outside, key=len)
        letters = alphabet = "".join(sorted(most)) or letters
    return letters, alphabet


def whole_alphabet(cells: Iterable[str]) -> list[str]:
    """Return the cells, and every usual letter of each script that they are written in."""
    own = set(cells)
    used = [letters for letters in ALPHABETS if own & set(letters)]
    if len(used) > 1 and used[-1] == digits:  # a number or two among words
        used.pop()
    return sorted(own.union(*used))


class Filler:
    """A letter for every cell, drawn at random, and the message that takes the first free ones."""

    def __init__(
        self, board: Board, letters: str, spares: str, random: Random, message: str = ""
    ) -> None:
        """Give every cell one of `letters`.

        Pre: there is at least one.
        """
        assert letters
        self._board, self._letters, self._random = board, letters, random
        self._rows = [random.choices(letters, k=board.width) for _ in range(board.height)]
        self._changes: Counter[Cell] = Counter()
        self._spares, self._message = spares, message
        self.fixed: dict[Cell, str] = {}  # the message's cells in the latest grid

    def grid(self) -> tuple[str, ...]:
        """Return the rows, with the words, the message and the holes written over the filler."""
        for (row, column), letter in self._board.letters.items():
            self._rows[row][column] = letter
        free = self._board.free_cells() if self._message else ()
        self.fixed = dict(zip(free, self._message, strict=False))
        over = self.fixed | dict.fromkeys(self._board.frame.holes, HOLE)
        return tuple(
            "".join([over.get((y, x), cell) for x, cell in enumerate(row)] if over else row)
            for y, row in enumerate(self._rows)
        )

    def change(self, cell: Cell) -> None:
        """Give `cell` a fresh letter: in the end a spare, as a short list may have none to suit."""
        self._changes[cell] += 1
        pool = self._letters if self._changes[cell] <= PATIENCE else self._spares
        self._rows[cell[0]][cell[1]] = self._random.choice(pool)


def spare_letters(letters: Iterable[str]) -> str:
    """Return the letters, and the capitals of the same script that stand near them in Unicode."""
    near = {chr(max(0, ord(letter) + offset)) for letter in letters for offset in range(-12, 13)}
    scripts = {_script(letter) for letter in letters}
    kin = (
        c
        for c in near
        if c.isalnum() and not set(capitals(c)) & set(TONOS) and _script(c) in scripts
    )
    return "".join(
        sorted(filter(is_cell, set(unicodedata.normalize("NFC", capitals("".join(kin))))))
    )


def _script(letter: str) -> str:
    """Return the start of the letter's Unicode name: LATIN, GREEK, DIGIT and so on."""
    return unicodedata.name(letter, "")[:5]
