"""Find where the grid nearly has a missing word.

A *typo* is one wrong cell. If a word has one, then one half of its *head*, its first eight cells,
is right. So the halves are searched for, and a word is compared in full only where one stands.

A *slip* is two letters swapped, or one dropped or added. Each way of swapping or dropping is a
spelling for the solver to seek. An added letter could be any, so it is sought as a typo in a gap.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, compress, count, islice
from math import inf
from operator import ne
from typing import NamedTuple

from ..engine.search import Places, Search
from ..model import HOLE, Cell, Match, Puzzle
from ..solver import SearchOptions, by_word

SHORTEST = 4  # cells; a shorter word is one cell away from somewhere in almost any grid
HEAD = 8  # cells; its halves are rare enough, and only a few can end at one cell
MOST_TYPOS = 3  # round one half; any more are chance
MANY_SPELLINGS = 5000  # as of a dictionary, for whose words any one typo will do
MOST_MISSING = 100  # words; with more, the list is not this grid's, and no slip is sought
LONGEST = 40  # cells in a word with a slip; the ways to swap two grow with its square
FAR_APART = 6  # cells in a word, before two that are not neighbours may be the swapped ones
WALL, GAP = "\n", "?"  # after each row, and for an added letter; no word or grid has either

Spelling = tuple[str, Sequence[str]]  # a word, and the cells that it would fill


class Typo(NamedTuple):
    """A word would stand as `match` if `cell` held the letter `needed`, and not what it `has`."""

    match: Match
    cell: Cell
    has: str
    needed: str


class NearSearch:
    """A search of one grid for words that are nearly there."""

    def __init__(self, puzzle: Puzzle, options: SearchOptions) -> None:
        """Lay the grid out as `Search` does: one list of cells, with a wall after each row."""
        self._grid, self._options, self._stride = puzzle.grid, options, puzzle.width + 1
        self._alphabet = options.alphabet(puzzle)
        self._rows = self._alphabet.compared_rows(puzzle.grid)
        self._flat = [cell for row in self._rows for cell in (*row, WALL)]
        self._flat += [WALL] * HEAD * (self._stride + 1)  # for a head that is over the top or foot

    def typos(self, words: Sequence[str]) -> Iterator[Typo]:
        """Yield the first few places where one changed cell would put each word."""
        return self._typos(self._spellings(words))

    def slips(self, words: Sequence[str]) -> dict[str, tuple[str, list[Match]]]:
        """Map each word that stands but for a slip to the most telling kind, with its places."""
        if not 0 < len(words) <= MOST_MISSING:
            return {}
        gapped, swapped, dropped = [], [], []
        for word, cells in self._spellings(words):
            if len(cells) <= LONGEST:
                gapped += [(word, [*cells[:i], GAP, *cells[i:]]) for i in range(1, len(cells))]
                swapped += [(word, text, "two letters swapped") for text in _with_a_swap(cells)]
            if SHORTEST < len(cells) <= LONGEST:
                shorter = map("".join, combinations(cells, len(cells) - 1))
                dropped += [(word, text, "a letter dropped") for text in shorter]
        added = by_word(typo.match for typo in self._typos(gapped) if typo.has != HOLE)
        slips = {word: ("a letter added", matches) for word, matches in added.items()}
        return self._misspelt(swapped + dropped) | slips

    def _misspelt(self, slips: list[tuple[str, str, str]]) -> dict[str, tuple[str, list[Match]]]:
        """Seek each (word, misspelling, kind). Map a word to its first kind found, with places."""
        sought = Puzzle(self._grid, [text for _, text, _ in slips])
        found = by_word(self._options.solve(sought).matches)
        first: dict[str, tuple[str, list[Match]]] = {}
        for word, text, kind in slips:
            if matches := found.get(text):
                first_kind, places = first.setdefault(word, (kind, []))
                if kind == first_kind:
                    places += matches
        return first

    def _spellings(self, words: Sequence[str]) -> list[Spelling]:
        """Return each way that this grid might spell each word, if it is long enough to tell."""
        texts = [*self._alphabet.spellings(words).items()]
        texts += self._alphabet.other_spellings(words, self._grid)
        spellings = ((word, self._alphabet.cells(text)) for word, text in texts)
        return [(word, cells) for word, cells in spellings if len(cells) >= SHORTEST]

    def _typos(self, spellings: Sequence[Spelling]) -> Iterator[Typo]:
        """Yield the first few typos round each half of each spelling's head."""
        if not spellings:
            return
        halves = _by_half(spellings)
        found = Search(self._rows, halves, self._options.directions).places(inf)
        most = MOST_TYPOS if len(spellings) <= MANY_SPELLINGS else 1
        for half, places in found.items():
            for spelling, offset in halves[half]:
                yield from islice(self._typos_round(places, spelling, offset), most)

    def _typos_round(self, places: list[Places], spelling: Spelling, offset: int) -> Iterator[Typo]:
        """Yield the typos of a spelling whose half, `offset` cells in, is at one of the places."""
        flat, (word, cells) = self._flat, spelling
        middle = min(len(cells), HEAD) // 2
        half = cells[middle:HEAD] if offset else cells[:middle]
        other = 0 if offset else middle  # where the other half begins
        first, second = cells[other], cells[other + 1]
        if half == half[::-1]:  # the search lists EE once, but it may be read from its last cell
            places = places + list(self._read_backward(places))
        for way, _, indexes, past in places:
            step = way.offset(self._stride)
            back, span = past + offset * step, (len(cells) - 1) * step
            # Of two cells in the other half, one must be right. That rules most places out at once.
            i = other * step - back
            j = i + step
            starts = [n - back for n in indexes if flat[n + i] == first or flat[n + j] == second]
            for start in starts:
                if start >= 0 and 0 <= start + span < len(flat):
                    there = [*flat[start : start + span : step], flat[start + span]]
                    wrong = list(compress(count(), map(ne, there, cells)))  # where they differ
                    if len(wrong) == 1 and there[wrong[0]] != WALL:
                        row, column = divmod(start, self._stride)
                        match = Match(word, row, column, way, len(cells))
                        row, column = match.cells[wrong[0]]
                        yield Typo(match, (row, column), self._grid[row][column], cells[wrong[0]])

    def _read_backward(self, places: list[Places]) -> Iterator[Places]:
        """Yield the same places read from their other end, if that direction is a chosen one."""
        for way, length, indexes, past in places:
            if way.opposite in set(self._options.directions):
                span = (length - 1) * way.offset(self._stride)
                yield Places(way.opposite, length, indexes, past - span)


def _by_half(spellings: Sequence[Spelling]) -> dict[str, list[tuple[Spelling, int]]]:
    """Map each half of a head to the spellings that have it, each with the half's offset."""
    halves: dict[str, list[tuple[Spelling, int]]] = defaultdict(list)
    for word, cells in spellings:
        middle = min(len(cells), HEAD) // 2
        halves["".join(cells[:middle])].append(((word, cells), 0))
        halves["".join(cells[middle:HEAD])].append(((word, cells), middle))
    return halves


def _with_a_swap(cells: Sequence[str]) -> Iterator[str]:
    """Yield the spellings in which two of the cells have changed places."""
    for i, j in combinations(range(len(cells)), 2):
        if j == i + 1 or len(cells) >= FAR_APART:
            swapped = list(cells)
            swapped[i], swapped[j] = cells[j], cells[i]
            yield "".join(swapped)
