"""Find where the grid nearly has a missing word.

A *typo* is one wrong cell. If a word has one, then of its *head*, its first five letters, at least
four are right. So each choice of four is a *key* to look up in the grid, and the word is compared
in full only where one of its keys stands. A word of four letters has keys of three.

A *slip* is two letters swapped, or one dropped or added. Each way of swapping or dropping is a
spelling for the solver to seek. An added letter could be any, so it is sought as a typo in a gap.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, zip_longest
from operator import itemgetter, ne
from typing import NamedTuple

from ..model import HOLE, Cell, Direction, Match, Puzzle
from ..solver import SearchOptions

SHORTEST = 4  # cells; a shorter word is one cell away from somewhere in almost any grid
HEAD = 5  # cells; with fewer, a dictionary would have a key for every place in the grid
MOST_TYPOS = 10  # places for one spelling; any more are chance
MOST_MISSING = 100  # words; with more, the list is not this grid's, and no slip is sought
LONGEST = 40  # cells in a word with a slip; the ways to swap two grow with its square
FAR_APART = 6  # cells in a word, before two that are not neighbours may be the swapped ones
WALL, GAP = "\n", "?"  # after each row, and for an added letter; no word or grid has either
THREE_OF_FOUR = tuple(itemgetter(*kept) for kept in combinations(range(SHORTEST), SHORTEST - 1))
FOUR_OF_FIVE = tuple(itemgetter(*kept) for kept in combinations(range(HEAD), HEAD - 1))

Spelling = tuple[str, Sequence[str]]  # a word, and the cells that it would fill


class Typo(NamedTuple):
    """A word would stand as `match` if `cell` held the letter `needed`."""

    match: Match
    cell: Cell
    needed: str


class Slip(NamedTuple):
    """The grid has `match.word` at `match`, but for what `how` says."""

    match: Match
    how: str


class Walk(NamedTuple):
    """The grid as one list, in which a word in `direction` takes every `step`th cell.

    For a direction that runs backward, the list is reversed. `indexes` tell where each cell was.
    """

    direction: Direction
    step: int
    cells: list[str]
    indexes: range


Start = tuple[Walk, int]  # a place where a word might begin
KeyMaker = Callable[[Sequence[str]], tuple[str, ...]]  # takes all but one letter of a head
Lookups = dict[KeyMaker, dict[tuple[str, ...], list[Start]]]


class NearSearch:
    """A search of one grid for words that are nearly there."""

    def __init__(self, puzzle: Puzzle, options: SearchOptions) -> None:
        """Lay the grid out as one list of cells, with a wall after each row."""
        self._puzzle, self._options = puzzle, options
        self._alphabet = options.alphabet(puzzle)
        self._stride = puzzle.width + 1
        cells = [cell for row in self._alphabet.compared_rows(puzzle.grid) for cell in (*row, WALL)]
        indexes, backward = range(len(cells)), cells[::-1]
        self._walks = []
        for way in options.directions:
            step = way.step[0] * self._stride + way.step[1]
            if step > 0:
                self._walks.append(Walk(way, step, cells, indexes))
            else:
                self._walks.append(Walk(way, -step, backward, indexes[::-1]))

    def typos(self, words: Sequence[str]) -> Iterator[Typo]:
        """Yield the places where one changed cell would put one of the words."""
        return self._one_cell_off(self._spellings(words))

    def slips(self, words: Sequence[str]) -> Iterator[Slip]:
        """Yield every slip of the words, the most telling kinds first."""
        if not 0 < len(words) <= MOST_MISSING:
            return
        spellings = [(w, cells) for w, cells in self._spellings(words) if len(cells) <= LONGEST]
        gapped = [(word, each) for word, cells in spellings for each in _with_a_gap(cells)]
        swapped = [(word, each) for word, cells in spellings for each in _with_a_swap(cells)]
        dropped = [(word, each) for word, cells in spellings for each in _with_a_drop(cells)]
        for match, (row, column), _ in self._one_cell_off(gapped):
            if self._puzzle.grid[row][column] != HOLE:
                yield Slip(match, "a letter added")
        yield from (Slip(match, "two letters swapped") for match in self._exactly(swapped))
        yield from (Slip(match, "a letter dropped") for match in self._exactly(dropped))

    def _spellings(self, words: Sequence[str]) -> list[Spelling]:
        """Return each way that this grid might spell each word, if it is long enough to tell."""
        alphabet = self._alphabet
        texts = [*alphabet.spellings(words).items()]
        texts += alphabet.other_spellings(words, self._puzzle.grid)
        spellings = ((word, alphabet.cells(text)) for word, text in texts)
        return [(word, cells) for word, cells in spellings if len(cells) >= SHORTEST]

    def _exactly(self, spellings: Sequence[Spelling]) -> list[Match]:
        """Return a match of a word wherever the grid has one of its spellings."""
        words: dict[str, list[str]] = {}
        for word, cells in spellings:
            words.setdefault("".join(cells), []).append(word)
        matches = self._options.solve(Puzzle(self._puzzle.grid, words)).matches
        return [match._replace(word=word) for match in matches for word in words[match.word]]

    def _one_cell_off(self, spellings: Sequence[Spelling]) -> Iterator[Typo]:
        """Yield the first few typos of each spelling. One may come more than once."""
        lookups: Lookups = defaultdict(dict)
        starts = [
            [lookups[key_of].setdefault(key_of(cells), []) for key_of in _keys_for(cells)]
            for _, cells in spellings
        ]
        if spellings:
            self._fill(lookups, spellings)
        for (word, cells), by_key in zip(spellings, starts, strict=True):
            if any(by_key):
                yield from islice(self._typos_at(chain(*by_key), word, cells), MOST_TYPOS)

    def _fill(self, lookups: Lookups, spellings: Sequence[Spelling]) -> None:
        """Add to the lookups every start from which the grid has one of their keys."""
        firsts = {(cells[0], cells[1]) for _, cells in spellings}
        seconds = {(cells[2], cells[3]) for _, cells in spellings}
        for walk in self._walks:
            heads = zip_longest(*(walk.cells[offset * walk.step :] for offset in range(HEAD)))
            # One pair or the other must be right, which rules most starts out for a short list.
            likely = {
                start: (a, b, c, d, e)
                for start, (a, b, c, d, e) in enumerate(heads)
                if (a, b) in firsts or (c, d) in seconds
            }
            _file_starts(lookups, walk, likely)

    def _typos_at(self, starts: Iterable[Start], word: str, cells: Sequence[str]) -> Iterator[Typo]:
        """Yield a typo for each start from which the grid differs from `cells` in just one."""
        length = len(cells)
        for walk, start in starts:
            there = walk.cells[start : start + length * walk.step : walk.step]
            if len(there) < length or sum(map(ne, there, cells)) != 1:
                continue
            wrong = next(i for i in range(length) if there[i] != cells[i])
            if there[wrong] != WALL:
                row, column = divmod(walk.indexes[start], self._stride)
                cell = divmod(walk.indexes[start + wrong * walk.step], self._stride)
                yield Typo(Match(word, row, column, walk.direction, length), cell, cells[wrong])


def _keys_for(cells: Sequence[str]) -> Sequence[KeyMaker]:
    """Return the ways to leave one letter out of this spelling's head."""
    return THREE_OF_FOUR if len(cells) < HEAD else FOUR_OF_FIVE


def _file_starts(lookups: Lookups, walk: Walk, heads: Mapping[int, Sequence[str]]) -> None:
    """File each start under every key of its head that is in a lookup."""
    for key_of, lookup in lookups.items():
        for start, starts in zip(heads, map(lookup.get, map(key_of, heads.values())), strict=True):
            if starts is not None:
                starts.append((walk, start))


def _with_a_gap(cells: Sequence[str]) -> list[list[str]]:
    """Return the spellings that have a gap between two of the cells."""
    return [[*cells[:i], GAP, *cells[i:]] for i in range(1, len(cells))]


def _with_a_swap(cells: Sequence[str]) -> list[list[str]]:
    """Return the spellings in which two of the cells have changed places."""
    spellings = []
    for i, j in combinations(range(len(cells)), 2):
        if j == i + 1 or len(cells) >= FAR_APART:
            swapped = list(cells)
            swapped[i], swapped[j] = cells[j], cells[i]
            spellings.append(swapped)
    return spellings


def _with_a_drop(cells: Sequence[str]) -> list[list[str]]:
    """Return the spellings that lack one of the cells, if they are too long to be chance."""
    if len(cells) == SHORTEST:
        return []
    return [[*cells[:i], *cells[i + 1 :]] for i in range(len(cells))]
