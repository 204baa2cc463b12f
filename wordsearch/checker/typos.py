"""Find where one changed cell would place a missing word.

If just one letter is wrong, one half of the word is right. So the solver looks for the halves,
and only the places where a half stands are compared with the whole word.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import ne
from typing import NamedTuple

from ..cell_codes import CellCodes
from ..model import Cell, Match, Puzzle
from ..solver import SearchOptions

SHORTEST = 4  # a shorter word is one cell away from somewhere in almost any grid
GAP = "??"  # a cell that no grid has
Words = list[tuple[str, str]]  # each with its spelling
Wholes = dict[tuple[int, int], Words]  # the words with one half, by its offset and their length


class Typo(NamedTuple):
    """A word would stand as `match` if `cell` held the letter `needed`."""

    match: Match
    cell: Cell
    needed: str


class Coded(NamedTuple):
    """A grid, and the spelling of each of some words, with one character for each cell."""

    grid: list[str]
    spelt: dict[str, str]
    codes: CellCodes


def coded(puzzle: Puzzle, words: Sequence[str], options: SearchOptions) -> Coded:
    """Return the puzzle's grid and these words as the search compares them."""
    alphabet = options.alphabet(puzzle)
    rows = alphabet.compared_rows(puzzle.grid)
    cut = {word: alphabet.cells(letters) for word, letters in alphabet.spellings(words).items()}
    codes = CellCodes(chain(*rows, *cut.values(), [GAP]))
    spelt = {word: codes.coded(cells) for word, cells in cut.items()}
    return Coded(list(map(codes.coded, rows)), spelt, codes)


def find_typos(puzzle: Puzzle, absent: Sequence[str], options: SearchOptions) -> Iterator[Typo]:
    """Yield every typo of the `absent` words."""
    if absent:
        grid, spelt, codes = coded(puzzle, absent, options)
        for typo in coded_typos(grid, spelt, options):
            yield typo._replace(needed="".join(codes.decoded(typo.needed)))


def coded_typos(grid: list[str], spelt: dict[str, str], options: SearchOptions) -> Iterator[Typo]:
    """Yield every typo of the words of `spelt`, where each cell is one character."""
    halves = _by_half(spelt, max(len(grid), len(grid[0])))
    cells, of_halves = "".join(grid), Puzzle(grid, halves)
    for way in options.directions if halves else ():  # singly, or EE would count only one way
        for half in options.with_directions([way]).solve(of_halves).matches:
            yield from _typos_round(half, halves[half.word], cells, len(grid[0]))


def _by_half(spelt: dict[str, str], longest: int) -> dict[str, Wholes]:
    """File each word that could have a typo under both halves of its spelling."""
    halves: dict[str, Wholes] = {}
    for word, letters in spelt.items():
        length, middle = len(letters), len(letters) // 2
        if SHORTEST <= length <= longest:
            for half, offset in (letters[:middle], 0), (letters[middle:], middle):
                halves.setdefault(half, {}).setdefault((offset, length), []).append((word, letters))
    return halves


def _typos_round(half: Match, wholes: Wholes, cells: str, width: int) -> Iterator[Typo]:
    """Yield the words that are one cell off, when laid so that their half falls on `half`.

    Pre: `cells` is the grid row after row, and its rows are `width` long.
    """
    down, across = half.direction.step
    step = down * width + across
    for (offset, length), words in wholes.items():
        row, column = half.row - down * offset, half.column - across * offset
        start = row * width + column
        end = start + step * (length - 1)
        on_the_grid = 0 <= start < len(cells) and 0 <= end < len(cells) and 0 <= column < width
        if on_the_grid and 0 <= column + across * (length - 1) < width:
            there = cells[start : end + step if end + step >= 0 else None : step]
            i, j = (0, 1) if offset else (-1, -2)  # in the other half, so one of them must be right
            for word, letters in words:
                hopeful = there[i] == letters[i] or there[j] == letters[j]
                if hopeful and sum(map(ne, there, letters)) == 1:
                    yield _typo(Match(word, row, column, half.direction, length), there, letters)


def _typo(match: Match, there: str, letters: str) -> Typo:
    """Return the typo at the first cell where what is `there` differs from `letters`."""
    offset = next(i for i, letter in enumerate(letters) if there[i] != letter)
    down, across = match.direction.step
    return Typo(match, (match.row + down * offset, match.column + across * offset), letters[offset])
