"""Find every occurrence of every word, at a cost a cell that does not grow with the list.

automaton.py   recognises any number of words in one pass over a line
search.py      cuts the grid into lines, and turns what is found in them into matches
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ..letters import comparable, spellings
from ..model import Direction, Match, Puzzle, Solution, choose_directions
from .search import Search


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
    search = Search([comparable(row, ignore_accents) for row in puzzle.grid], spelt, max_matches)
    for ways in _by_axis(chosen):
        search.along(ways)
    found: dict[str, list[Match]] = search.found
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
