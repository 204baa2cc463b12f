"""Find every occurrence of every word, reading each cell once for each of at most four axes.

The grid is laid out as one line, with a wall after each row:

    C A T                                index  0 1 2 3 4 5 6 7 8 9 10 11
    O X O    becomes                     cell   C A T | O X O | W X P  |
    W X P

A step right is now +1, down +4, down-right +5 and down-left +3, so all the lines of an axis are
slices such as `cells[0::4]`. A step off either side lands on a wall, so nothing wraps round.
Reading a word backward is reading its reverse forward, so one scan of an axis serves both of its
directions. `automaton` does the scanning; this module turns what it finds into matches.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..letters import comparable, spellings
from ..model import HOLE, Direction, LimitError, Match, Puzzle, Solution, choose_directions
from .automaton import WALL, Automaton, letter_codes

Hits = dict[str, list[int]]  # pattern -> the index of its last cell, for each occurrence


def solve(
    puzzle: Puzzle,
    directions: str | Iterable[Direction] = "classic",
    *,
    ignore_accents: bool = False,
    max_matches: int | None = None,
) -> Solution:
    """Find the puzzle's words in `directions`: names as for `--directions`, or Direction values.

    Pre: the grid is a rectangle of at least one cell, as `parse` gives it.
    Post: every occurrence is there once, in order of word, direction and starting cell.
    More than `max_matches` of them is a PuzzleError.
    """
    assert puzzle.width > 0
    assert all(len(row) == puzzle.width for row in puzzle.grid)
    chosen = choose_directions(directions)
    spelt = spellings(puzzle.words, ignore_accents)
    search = _Search(puzzle, spelt, ignore_accents, max_matches)
    for ways in _by_axis(chosen):
        search.along(ways)
    found = search.found
    matches = tuple(chain.from_iterable(filter(None, map(found.get, spelt))))
    return Solution(puzzle, chosen, matches, tuple(word for word in spelt if word not in found))


class Rules(NamedTuple):
    """The arguments of `solve`, for code that searches several times in the same way."""

    directions: tuple[Direction, ...]
    ignore_accents: bool = False
    max_matches: int | None = None

    def solve(self, puzzle: Puzzle) -> Solution:
        """Pre: as `solve`. Post: the puzzle's solution under these rules."""
        return solve(puzzle, **self._asdict())

    def toward(self, directions: Iterable[Direction]) -> "Rules":
        """Post: the same rules, for other directions."""
        return self._replace(directions=choose_directions(directions))


def by_word(matches: Iterable[Match]) -> dict[str, list[Match]]:
    """Post: the matches of each word, in their order."""
    grouped: dict[str, list[Match]] = {}
    for match in matches:
        grouped.setdefault(match.word, []).append(match)
    return grouped


def distinct_directions(letters: str, chosen: Sequence[Direction]) -> Sequence[Direction]:
    """Pre: `chosen` is in reporting order. Post: those that do not repeat an earlier one's cells.

    A single letter reads the same in every direction, and a palindrome both ways along an axis.
    """
    if len(letters) == 1:
        return chosen[:1]
    return [ways[0] for ways in _by_axis(chosen)] if letters == letters[::-1] else chosen


def _by_axis(chosen: Sequence[Direction]) -> list[list[Direction]]:
    """Post: the directions in order, each grouped with its opposite if that was chosen too."""
    axes: dict[tuple[int, int], list[Direction]] = {}
    for way in chosen:
        down, across = way.step
        axes.setdefault(max((down, across), (-down, -across)), []).append(way)
    return list(axes.values())


class _Search:
    """One search of one grid. `found` gathers each word's matches, an axis at a time."""

    def __init__(
        self, puzzle: Puzzle, spelt: dict[str, str], ignore_accents: bool, limit: int | None
    ) -> None:
        """Pre: `spelt` gives each word's spelling. Post: the grid is coded and nothing is found."""
        self.found: dict[str, list[Match]] = defaultdict(list)
        self._words = _by_spelling(spelt, max(puzzle.height, puzzle.width))
        self._stride = puzzle.width + 1
        flat = comparable(HOLE.join(puzzle.grid) + HOLE, ignore_accents)
        self._codes = letter_codes(set("".join(self._words)) & set(flat))
        cells = map(self._codes.get, flat, repeat(WALL))
        self._cells = bytes(cells) if WALL + len(self._codes) < 256 else list(cells)
        self._automata: dict[tuple[bool, ...], Automaton] = {}
        self._limit = limit
        self._total = 0

    def along(self, ways: Sequence[Direction]) -> None:
        """Pre: the chosen directions of the next axis. Post: `found` has their matches too."""
        steps = [way.step[0] * self._stride + way.step[1] for way in ways]
        assert len({abs(step) for step in steps}) == 1
        hits = self._scan(self._automaton(tuple(step > 0 for step in steps)), abs(steps[0]))
        for way, step in zip(ways, steps, strict=True):
            for letters, starts in _starts(hits, step, skip_palindromes=way is not ways[0]):
                self._record(letters, way, starts)

    def _automaton(self, forward: tuple[bool, ...]) -> Automaton:
        """Post: an automaton of the spellings (for True), their reverses (for False), or both."""
        if forward not in self._automata:
            patterns = set(self._words) if any(forward) else set()
            if not all(forward):
                patterns.update([letters[::-1] for letters in self._words])
            self._automata[forward] = Automaton(patterns, self._codes)
        return self._automata[forward]

    def _scan(self, automaton: Automaton, step: int) -> Hits:
        """Pre: `step` is an axis's forward step. Post: all that the automaton finds on it."""
        assert step > 0
        hits: Hits = defaultdict(list)
        total = 0
        for first in range(step):
            for position, patterns in automaton.scan(self._cells[first::step]):
                total += len(patterns)
                self._guard(total)
                _note(hits, patterns, first + position * step)
        return hits

    def _record(self, letters: str, way: Direction, starts: list[int]) -> None:
        """Post: every word spelt `letters` has a match at each start, in row-by-row order."""
        for word in self._words.get(letters, ()):
            if len(letters) == 1 and word in self.found:
                continue  # the first direction has listed all its cells
            self._total += len(starts)
            self._guard(self._total)
            self.found[word] += [
                Match(word, start // self._stride, start % self._stride, way, len(letters))
                for start in starts
            ]

    def _guard(self, matches: int) -> None:
        """Pre: there are at least this many matches. Post: LimitError if that is too many."""
        if self._limit is not None and matches > self._limit:
            raise LimitError(f"expected at most {self._limit:,} matches, found more")


def _by_spelling(spelt: dict[str, str], longest: int) -> dict[str, list[str]]:
    """Post: each spelling that could fit the grid, with the words (IT'S, ITS) that share it."""
    words: dict[str, list[str]] = {}
    for word, letters in spelt.items():
        if 0 < len(letters) <= longest:
            words.setdefault(letters, []).append(word)
    return words


def _note(hits: Hits, patterns: tuple[str, ...], index: int) -> None:
    """Post: each of the patterns has one more hit, which ends at `index`."""
    for pattern in patterns:
        hits[pattern].append(index)


def _starts(hits: Hits, step: int, skip_palindromes: bool) -> Iterator[tuple[str, list[int]]]:
    """Post: yields what each pattern spells when read by `step`, and where it starts, in order."""
    for pattern, ends in hits.items():
        ends.sort()
        if step > 0:
            span = (len(pattern) - 1) * step
            yield pattern, [end - span for end in ends]
        elif not (skip_palindromes and pattern == pattern[::-1]):
            yield pattern[::-1], ends
