"""Fill the cells that no word uses, with letters that give nothing away."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import median_low
from string import ascii_uppercase, digits
from unicodedata import ucd_3_2_0 as unicode_data  # the one version that every Python has

from ..letters import Alphabet, loose_spelling
from ..model import Cell
from .shapes import Frame

FEWEST_LETTERS = 10  # in the `words` filler; with fewer, it borrows from the alphabet
COMMONEST = 2  # no letter of it is more than so many times as likely as the middling one
PATIENCE = 10  # strays through a cell, before it gives up on a pool
NEAR = 12  # code points: letters so close in Unicode stand in for an alphabet that we do not know

# Of each script, the letters that nearly all its languages have. The first are the ones to borrow.
ALPHABETS = (
    "ETAOINSRLDHCUMPGFBWYVKJXQZ",
    "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
    "ОЕАИНТСРВЛКМДПУГЗБЧХЖШЦФ",
    "יוהמלארתבשנעדקחפכסטגצז",
    "المنوهربتعدفسقحجشصخطزثضذغظ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    digits,
)

Pool = Sequence[str]  # cells to draw from; one that is there twice is twice as likely


class Filler:
    """A random letter for every cell of a frame."""

    def __init__(self, frame: Frame, pools: Sequence[Pool], random: Random) -> None:
        """Draw every letter from the first of the pools.

        Pre: there is a pool, and none is empty.
        """
        assert pools and all(pools)
        self._rows = [random.choices(pools[0], k=frame.width) for _ in range(frame.height)]
        self._pools, self._random = pools, random
        self._strays: Counter[Cell] = Counter()  # how many each cell has been a part of

    def rows_round(self, fixed: dict[Cell, str]) -> list[list[str]]:
        """Return a copy of the rows, with the `fixed` cells in place of their own."""
        rows = [list(row) for row in self._rows]
        for (row, column), letter in fixed.items():
            rows[row][column] = letter
        return rows

    def disturb(self, stray: Sequence[Cell], fixed: dict[Cell, str]) -> Cell | None:
        """Change a filler cell of a stray. If that is no use, return a `fixed` one to be changed.

        A cell that is in one stray after another draws on a wider pool, if there is one.
        """
        loose = [cell for cell in stray if not fixed.get(cell)]
        if loose:
            self._strays.update(loose)
            row, column = self._random.choice(loose)
            strays = self._strays[row, column]
            pool = self._pools[min(strays // PATIENCE, len(self._pools) - 1)]
            self._rows[row][column] = self._random.choice(pool)
            if strays < PATIENCE * len(self._pools) or len(loose) == len(stray):
                return None
        return self._random.choice([cell for cell in stray if fixed.get(cell)])


def usual_pools(name: str, own: Pool, alphabet: Alphabet, barred: set[str]) -> list[Pool]:
    """Return ever wider pools for the filler of this name, for words that have the `own` cells.

    No pool has a cell that is one of the `barred` words, or makes one beside most others.
    That leaves a list such as 1 to 50 no digit, so the last pool for numbers is of letters.
    """
    whole = _whole_alphabet([*own, *alphabet.letters], alphabet)
    partners = Counter(char for word in barred if len(word) == 2 for char in word)
    barred = barred | {char for char, count in partners.items() if 2 * count >= len(whole)}
    usable = [cell for cell in whole if loose_spelling(cell) not in barred]
    pools: list[Pool] = [_evened(own, usable) if name == "words" else usable, usable]
    if "".join(whole).isdigit():
        pools.append(ascii_uppercase)
    return [pool for pool in pools if pool] or [digits]


def _evened(own: Pool, usable: Pool) -> list[str]:
    """Return the words' usable cells, none too often, and others too if they are few."""
    counts = Counter(filter(set(usable).__contains__, own))
    lacking = max(0, FEWEST_LETTERS - len(counts))
    counts.update([cell for cell in usable if not counts[cell]][:lacking])
    most = COMMONEST * median_low(counts.values() or [0])
    return [cell for cell, count in counts.items() for _ in range(min(count, most))]


def _whole_alphabet(cells: Iterable[str], alphabet: Alphabet) -> list[str]:
    """Return the cells, once each, and the usual letters of each script that they are in."""
    own = list(dict.fromkeys(cells))
    initials = [cell[0] for cell in own]
    if any(map(str.isalpha, initials)):  # a number or two among words brings no other digits
        initials = list(filter(str.isalpha, initials))
    usual = "".join(map(_usual_letters, initials))
    return list(dict.fromkeys([*own, *filter(None, map(alphabet.written, dict.fromkeys(usual)))]))


def _usual_letters(char: str) -> str:
    """Return the alphabet of `char`, or else the letters near it of its script and kind."""
    script, kind = _script(char), unicode_data.category(char)
    for letters in ALPHABETS:
        if _script(letters[0]) == script:
            return letters
    near = map(chr, range(max(0, ord(char) - NEAR), ord(char) + NEAR + 1))
    alike = (c for c in near if _script(c) == script and unicode_data.category(c) == kind)
    return "".join(alike) if script else ""


def _script(char: str) -> str:
    """Return the start of a character's name in Unicode, which tells its script."""
    return unicode_data.name(char, "")[:5]
