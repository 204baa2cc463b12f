"""Read a lattice as letters. Refuse it unless it is a whole rectangle, and mostly beyond doubt."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...letters import capitals
from ...model import Cell, PuzzleError
from ...wording import counted
from .ink import Array, Blobs
from .lattice import Lattice, lone_blobs
from .recogniser import Guess, Recogniser
from .tiles import guesses_for

SURE = 0.8  # the chance below which a letter is doubtful
WORTH_NAMING = 0.05  # the chance of a rival
MOST_DOUBTFUL, MOST_ALIKE = 0.08, 0.6  # of the cells
LIKENESSES = (("O", "0〇○°ОоΟο"), ("S", "5$"), ("X", "×✕Хх"), ("Z", "2"), ("B", "8"), ("C", "Сс"))
STROKES = "Il1|丨一!Ⅰ"  # an I among capitals, and an l among small letters
CURE = "use a sharp, upright picture of a whole, unmarked grid in the Latin alphabet, or type it"


class LetteredLattice(NamedTuple):
    """The letters of a lattice, and what else each doubtful one could be."""

    lattice: Lattice
    rows: list[str]
    doubts: dict[Cell, str]


class Verdict(NamedTuple):
    """The capital that a cell most likely holds, if any; its chance; and any rival to it."""

    letter: str = ""
    chance: float = 0
    rival: str = ""
    is_digit: bool = False  # one that no letter looks like


def read_grid(
    lattice: Lattice, ink: Array, blobs: Blobs, recogniser: Recogniser
) -> LetteredLattice:
    """Return the letters of `lattice`. Raise PuzzleError if they cannot be trusted."""
    guesses = guesses_for(lattice, lattice.cells + _strays(lattice, blobs), ink, recogniser)
    is_small = _share(guesses.values(), "abdeghnrt") > _share(guesses.values(), "ABDEGHNRT")
    read = {cell: _verdict(guess, is_small) for cell, guess in guesses.items()}
    for _ in range(4):  # sides
        lattice, labels = _without_labels(lattice, read)
        read = {cell: verdict for cell, verdict in read.items() if cell not in labels}
    _require_whole(lattice, read, ink)
    top, left = lattice.rows.start, lattice.columns.start
    doubts = {
        (row - top, column - left): read[row, column].rival
        for row, column in lattice.cells
        if read[row, column].chance < SURE
    }
    rows = ["".join(read[r, c].letter for c in lattice.columns) for r in lattice.rows]
    _require_clear("".join(rows), len(doubts))
    return LetteredLattice(lattice, rows, doubts)


def _require_clear(letters: str, doubtful: int) -> None:
    """Raise PuzzleError if many cells are in doubt, or most are alike, as rings and dots are."""
    ((commonest, times),) = Counter(letters).most_common(1)
    if doubtful > MOST_DOUBTFUL * len(letters):
        found = f"{doubtful} of its {len(letters)} cells are in doubt"
    elif times > MOST_ALIKE * len(letters):
        found = f"{times} of its {len(letters)} cells look like {commonest}"
    else:
        return
    raise PuzzleError(f"expected a grid of clear Latin letters, but {found}; {CURE}")


def _strays(lattice: Lattice, blobs: Blobs) -> list[Cell]:
    """Return the cells just outside the lattice that have a blob which is no part of a word."""
    ring = [cell for larger in lattice.larger() for cell in larger.beyond(lattice)]
    others = blobs.centres[blobs.heights > 0.55 * lattice.height]
    reach = 0.75 * min(map(abs, lattice.steps))
    lone = lone_blobs(lattice, ring, blobs)
    return [cell for cell, centre in lone.items() if np.sum(abs(others - centre) < reach) == 1]


def _share(guesses: Iterable[Guess], characters: str) -> float:
    """Return how many of the cells can be expected to hold one of these characters."""
    return sum(guess.get(char, 0) for guess in guesses for char in characters)


def _verdict(guess: Guess, is_small: bool) -> Verdict:
    """Return the Latin capital that a guess stands for."""
    likenesses = {char: letter for letter, chars in LIKENESSES for char in chars}
    likenesses |= dict.fromkeys(STROKES, "L" if is_small else "I")
    chances: dict[str, float] = defaultdict(float)
    for char, chance in guess.items():
        is_latin = len(char) == 1 and char.isalpha() and unicodedata.name(char, "")[:5] == "LATIN"
        chances[likenesses.get(char) or capitals(char) * is_latin] += chance
    chances[""] = 0
    best, rival, *_ = [*sorted(chances, key=lambda letter: -chances[letter]), ""]
    is_digit = _share([guess], "2345679") > 0.5
    return Verdict(best, chances[best], rival * (chances[rival] > WORTH_NAMING), is_digit)


def _without_labels(lattice: Lattice, read: dict[Cell, Verdict]) -> tuple[Lattice, set[Cell]]:
    """Find an edge, or a line just outside, that only counts. Return the rest, and its cells."""
    edges = [(rest, lattice.beyond(rest)) for rest in lattice.smaller()]
    for rest, line in edges + [(lattice, larger.beyond(lattice)) for larger in lattice.larger()]:
        verdicts = [read[cell] for cell in line if cell in read]
        text = "".join(verdict.letter for verdict in verdicts)
        if sum(verdict.is_digit for verdict in verdicts) >= 3 or text[:5] == "ABCDE":
            return rest, set(line)
    return lattice, set()


def _require_whole(lattice: Lattice, read: dict[Cell, Verdict], ink: Array) -> None:
    """Raise PuzzleError if a cell is empty, a letter is outside, or the picture's edge cuts it."""
    size, inside = f"{len(lattice.rows)}x{len(lattice.columns)}", set(lattice.cells)
    if empty := [cell for cell in inside if not read.get(cell, Verdict()).letter]:
        fault = f"no letter in {counted(len(empty), 'cell')} of {size}"
    elif outside := [cell for cell in read.keys() - inside if read[cell].chance > SURE]:
        fault = f"{counted(len(outside), 'letter')} outside its {size}"
    elif any(_is_cut(lattice, larger.beyond(lattice), ink) for larger in lattice.larger()):
        fault = "one that the picture's edge cuts through"
    else:
        return
    raise PuzzleError(f"expected a grid that is a full rectangle, found {fault}; {CURE}")


def _is_cut(lattice: Lattice, line: list[Cell], ink: Array) -> bool:
    """Tell whether the picture ends in the ink of this line, or of the one inside it."""
    height, width = ink.shape
    reach = int(min(map(abs, lattice.steps)) * 0.4)
    cut = 0
    for place in lattice.places(line):
        x, y = int(np.clip(place.real, 0, width - 1)), int(np.clip(place.imag, 0, height - 1))
        x = 0 if x < lattice.height / 2 else width - 1 if x > width - lattice.height / 2 else x
        y = 0 if y < lattice.height / 2 else height - 1 if y > height - lattice.height / 2 else y
        if x in {0, width - 1}:
            cut += ink[max(0, y - reach) : y + reach, x].max(initial=0) > ink.max() / 3
        elif y in {0, height - 1}:
            cut += ink[y, max(0, x - reach) : x + reach].max(initial=0) > ink.max() / 3
    return bool(cut > len(line) / 4)
