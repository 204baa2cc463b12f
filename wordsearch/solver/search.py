"""Search a grid one axis at a time.

The grid is laid out as one line, with a wall after each row:

    C A T                    index  0 1 2 3 4 5 6 7 8 9 10 11
    O X O    becomes         cell   C A T | O X O | W X P  |
    W X P

A step right is now +1, down +4, down-right +5 and down-left +3, so the lines of an axis are slices
such as `cells[0::4]`. A step off either side lands on a wall, so nothing wraps round.

Reading a word backward is reading its reverse forward. So with a short list the automaton is given
the reverses too, and one scan serves both directions of an axis. With a dictionary, doubling the
automaton would cost more than a second scan, and each direction has its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from ..model import HOLE, Direction, LimitError, Match
from .automaton import WALL, Automaton, letter_codes

Hits = dict[str, list[int]]  # pattern -> the index of its last cell, for each occurrence
Spelt = Iterable[tuple[str, str]]  # each word with its letters
MOST_SIGHTINGS = 1_000_000  # on one axis, when it is asked only whether words are there
CELLS_A_WORD = 10  # with more cells than this for each word, a list counts as short


class Search:
    """One search of one grid. `found` gathers each word's matches, an axis at a time."""

    def __init__(self, rows: Sequence[str], spelt: Spelt, limit: int | None) -> None:
        """Prepare to search `rows` for the words of `spelt`, and for at most `limit` matches.

        Pre: `spelt` gives each word's letters as the rows have them.
        """
        self.found: dict[str, list[Match]] = defaultdict(list)
        self.steps = 0  # of the automaton: one for each cell or wall that it reads
        self._words = by_spelling(spelt, max(len(rows), len(rows[0])))
        self._stride = len(rows[0]) + 1
        self._codes, self._cells = _coded(HOLE.join(rows) + HOLE, set("".join(self._words)))
        self._limit = float("inf") if limit is None else limit
        self._total = 0

    def along(self, ways: Sequence[Direction]) -> None:
        """Add the matches along one axis to `found`.

        Pre: `ways` is one direction, or two opposite ones.
        """
        first, *opposite = ways
        assert opposite in ([], [first.opposite])
        short = bool(opposite) and len(self._words) * CELLS_A_WORD < len(self._cells)
        hits = self._scan(self._two_way if short else self._one_way, first)
        self._record(self._starts(hits, first), first)
        for way in opposite:
            if short:  # where a word's reverse ends, the word starts
                starts = {pattern[::-1]: ends for pattern, ends in hits.items()}
            else:
                starts = self._starts(self._scan(self._one_way, way), way)
            # The first direction has listed the cells of every palindrome.
            self._record({s: at for s, at in starts.items() if s != s[::-1]}, way)

    def present(self, ways: Sequence[Direction]) -> set[str]:
        """Return the spellings that stand along one axis, in one of `ways`."""
        automaton, step = self._two_way if ways[1:] else self._one_way, self._step(ways[0])
        every_index = range(len(self._cells))[:: 1 if step > 0 else -1]
        lines = (self._cells[first::step] for first in every_index[: abs(step)])
        sightings = (pattern for line in lines for _, pattern in automaton.scan(line))
        seen = set(islice(sightings, MOST_SIGHTINGS))
        return self._words.keys() & (seen | {pattern[::-1] for pattern in seen if ways[1:]})

    @cached_property
    def _one_way(self) -> Automaton:
        """Return an automaton of the spellings."""
        return Automaton(self._words, self._codes)

    @cached_property
    def _two_way(self) -> Automaton:
        """Return an automaton of the spellings and their reverses."""
        return Automaton({*self._words, *(letters[::-1] for letters in self._words)}, self._codes)

    def _step(self, way: Direction) -> int:
        """Return what one step in this direction adds to an index: never 0, thanks to the wall."""
        return way.step[0] * self._stride + way.step[1]

    def _scan(self, automaton: Automaton, way: Direction) -> Hits:
        """Return all that the automaton finds in the lines of the grid, read in this direction."""
        hits: Hits = defaultdict(list)
        step = self._step(way)
        every_index = range(len(self._cells))[:: 1 if step > 0 else -1]
        room = self._limit  # each hit is a different match, so too many are refused at once
        for first in every_index[: abs(step)]:
            line = self._cells[first::step]
            self.steps += len(line)
            for position, pattern in automaton.scan(line):
                hits[pattern].append(first + position * step)
                room -= 1
                if room < 0:
                    raise too_many(self._limit)
        return hits

    def _starts(self, hits: Hits, way: Direction) -> dict[str, list[int]]:
        """Return the index of each hit's first cell.

        Pre: the hits were read in this direction.
        """
        step = self._step(way)
        return {
            pattern: [end - (len(pattern) - 1) * step for end in ends]
            for pattern, ends in hits.items()
        }

    def _record(self, starts: dict[str, list[int]], way: Direction) -> None:
        """Give each word that is spelt like a key of `starts` those matches, row by row."""
        for letters, indexes in starts.items():
            for word in self._words.get(letters, ()):
                if len(letters) > 1 or word not in self.found:  # one letter has one direction
                    self._add(word, len(letters), sorted(indexes), way)

    def _add(self, word: str, length: int, indexes: list[int], way: Direction) -> None:
        """Give `word` a match at each index. Raise LimitError if that makes too many."""
        self._total += len(indexes)
        if self._total > self._limit:
            raise too_many(self._limit)
        stride = self._stride
        self.found[word] += [Match(word, i // stride, i % stride, way, length) for i in indexes]


def too_many(limit: float) -> LimitError:
    """Return the error for more matches than the limit."""
    return LimitError(f"expected at most {limit:,} matches, found more")


def by_axis(chosen: Sequence[Direction]) -> list[list[Direction]]:
    """Return the directions in order, each grouped with its opposite if that was chosen too."""
    axes: dict[tuple[int, int], list[Direction]] = {}
    for way in chosen:
        down, across = way.step
        axes.setdefault(max((down, across), (-down, -across)), []).append(way)
    return list(axes.values())


def by_spelling(spelt: Spelt, longest: int) -> dict[str, list[str]]:
    """Map each spelling that could fit the grid to the words (IT'S, ITS) that share it."""
    words: dict[str, list[str]] = {}
    for word, letters in spelt:
        if 0 < len(letters) <= longest:
            words.setdefault(letters, []).append(word)
    return words


def _coded(flat: str, wanted: set[str]) -> tuple[dict[str, int], Sequence[int]]:
    """Return a code for each wanted letter of `flat`, and `flat` in codes; the rest are WALL."""
    present = set(flat)
    codes = letter_codes(present & wanted)
    text = flat.translate({ord(letter): codes.get(letter, WALL) for letter in present})
    return codes, text.encode("latin-1") if WALL + len(codes) < 256 else list(map(ord, text))
