"""Read a lattice as letters. Find fault with it unless it is a rectangle, mostly beyond doubt."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...letters import capitals
from ...model import Cell
from ...wording import counted
from .images import Array
from .lattice import SHORT_LETTER, Blobs, Lattice, lone_blobs
from .recogniser import Guess, Recogniser

SURE = 0.8  # the chance below which a letter is doubtful
WORTH_NAMING = 0.05  # the chance of a rival
MOST_DOUBTFUL, MOST_ALIKE = 0.08, 0.6  # of the cells
LIKENESSES = (("O", "0〇○°ОоΟο"), ("S", "5$"), ("X", "×✕Хх"), ("Z", "2"), ("B", "8"), ("C", "Сс"))
STROKES = "Il1|丨一!Ⅰ"  # an I among capitals, and an l among small letters
TELL_THE_CASE = "abdeghnrt"  # as their capitals have other shapes
FEWEST_DIGITS, FIRST_LABELS = 3, "ABCDE"  # either shows that a line only counts
UNREAD = "?"  # a cell in which no Latin letter was seen
CURE = "use a sharp, upright picture of a whole, unmarked grid in the Latin alphabet, or type it"


class PictureGrid(NamedTuple):
    """The letters of a lattice. They are not to be used if it has a `fault`."""

    lattice: Lattice
    rows: list[str]
    doubts: dict[Cell, str]  # what else each doubtful letter could be
    labels: list[Cell]  # the cells round it that only count
    fault: str

    @property
    def is_pattern(self) -> bool:
        """Tell whether most cells are alike, as rings and dots are."""
        return max(Counter("".join(self.rows)).values()) > MOST_ALIKE * len(self.lattice.cells)


class Verdict(NamedTuple):
    """The capital that a cell most likely holds; its chance; and any rival to it."""

    letter: str = UNREAD
    chance: float = 0
    rival: str = ""
    is_digit: bool = False


def read_grid(lattice: Lattice, ink: Array, blobs: Blobs, recogniser: Recogniser) -> PictureGrid:
    """Return the letters of `lattice` without its labels, and any reason not to trust them."""
    guesses = recogniser.guesses(lattice, lattice.cells + _strays(lattice, blobs), ink)
    small = _expected(guesses.values(), TELL_THE_CASE)
    is_small = small > _expected(guesses.values(), TELL_THE_CASE.upper())
    read = {cell: _verdict(guess, is_small) for cell, guess in guesses.items()}
    labels: list[Cell] = []
    for _side in range(4):
        lattice, line = _without_labels(lattice, read)
        labels += line
        read = {cell: verdict for cell, verdict in read.items() if cell not in line}
    read = dict.fromkeys(lattice.cells, Verdict()) | read
    rows = ["".join(read[r, c].letter for c in lattice.columns) for r in lattice.rows]
    doubts = {
        (row - lattice.rows.start, column - lattice.columns.start): read[row, column].rival
        for row, column in lattice.cells
        if read[row, column].chance < SURE
    }
    grid = PictureGrid(lattice, rows, doubts, labels, "")
    fault = _fault(grid, read, ink)
    return grid._replace(fault=f"{fault}; {CURE}") if fault else grid


def _fault(grid: PictureGrid, read: dict[Cell, Verdict], ink: Array) -> str:
    """Say what was expected and found, if the grid is not whole or its letters are not clear."""
    lattice, letters = grid.lattice, "".join(grid.rows)
    size = f"{len(lattice.rows)}x{len(lattice.columns)}"
    outside = [cell for cell in read.keys() - set(lattice.cells) if read[cell].chance > SURE]
    not_whole = "expected a grid that is a full rectangle, found"
    not_clear = "expected a grid of clear Latin letters, but"
    if UNREAD in letters:
        return f"{not_whole} no letter in {counted(letters.count(UNREAD), 'cell')} of {size}"
    if outside:
        return f"{not_whole} {counted(len(outside), 'letter')} outside its {size}"
    if any(_is_cut(lattice, larger.beyond(lattice), ink) for larger in lattice.larger()):
        return f"{not_whole} one that the picture's edge cuts through"
    if len(grid.doubts) > MOST_DOUBTFUL * len(letters):
        return f"{not_clear} {len(grid.doubts)} of its {len(letters)} cells are in doubt"
    if grid.is_pattern:
        return f"{not_clear} most of its {len(letters)} cells look alike"
    return ""


def _strays(lattice: Lattice, blobs: Blobs) -> list[Cell]:
    """Return the cells just outside the lattice that have a blob which is no part of a word."""
    ring = [cell for larger in lattice.larger() for cell in larger.beyond(lattice)]
    others = blobs.centres[blobs.heights > SHORT_LETTER * lattice.height]
    reach = 0.75 * min(map(abs, lattice.steps))  # nearer than the next cell
    lone = lone_blobs(lattice, ring, blobs)
    return [cell for cell, centre in lone.items() if np.sum(abs(others - centre) < reach) == 1]


def _expected(guesses: Iterable[Guess], characters: str) -> float:
    """Return how many of the cells can be expected to hold one of these characters."""
    return sum(guess.get(char, 0) for guess in guesses for char in characters)


def _verdict(guess: Guess, is_small: bool) -> Verdict:
    """Return the Latin capital that a guess stands for."""
    likenesses = {char: letter for letter, chars in LIKENESSES for char in chars}
    likenesses |= dict.fromkeys(STROKES, "L" if is_small else "I")
    chances: dict[str, float] = defaultdict(float)
    for char, chance in guess.items():
        if char in likenesses:
            chances[likenesses[char]] += chance
        elif len(char) == 1 and char.isalpha() and unicodedata.name(char, "").startswith("LATIN"):
            chances[capitals(char)] += chance
    best, *others = sorted(chances, key=lambda letter: -chances[letter]) or [UNREAD]
    rival = others[0] if others and chances[others[0]] > WORTH_NAMING else ""
    is_digit = _expected([guess], "2345679") > 0.5  # 0, 1 and 8 look too like letters
    return Verdict(best, chances[best], rival, is_digit)


def _without_labels(lattice: Lattice, read: dict[Cell, Verdict]) -> tuple[Lattice, list[Cell]]:
    """Find an edge, or a line just outside, that only counts. Return the rest, and its cells."""
    edges = [(rest, lattice.beyond(rest)) for rest in lattice.smaller()]
    outside = [(lattice, larger.beyond(lattice)) for larger in lattice.larger()]
    for rest, line in edges + outside:
        verdicts = [read[cell] for cell in line if cell in read]
        digits = [verdict for verdict in verdicts if verdict.is_digit]
        text = "".join(verdict.letter for verdict in verdicts)
        if len(digits) >= FEWEST_DIGITS or text.startswith(FIRST_LABELS):
            return rest, line
    return lattice, []


def _is_cut(lattice: Lattice, line: list[Cell], ink: Array) -> bool:
    """Tell whether the picture ends in the ink of this line, or of the one inside it."""
    height, width = ink.shape
    reach, half = int(min(map(abs, lattice.steps)) * 0.4), lattice.height / 2
    edges = []  # the pixels of the picture's edge, for each place that is on it or beyond
    for place in lattice.places(line):
        x, y = int(np.clip(place.real, 0, width - 1)), int(np.clip(place.imag, 0, height - 1))
        if not half <= x <= width - half:
            edges.append(ink[max(0, y - reach) : y + reach, 0 if x < half else -1])
        elif not half <= y <= height - half:
            edges.append(ink[0 if y < half else -1, max(0, x - reach) : x + reach])
    inked = [edge for edge in edges if edge.max(initial=0) > ink.max() / 3]
    return len(inked) > len(line) / 4
