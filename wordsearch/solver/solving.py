"""Solve a puzzle: the library's `solve`, and its options as one value."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ..letters import comparable, marked_spellings, spellings
from ..model import (
    AUTO,
    Direction,
    Directions,
    Match,
    Puzzle,
    Solution,
    choose_directions,
    choose_directions_or_auto,
    require_rectangle,
)
from .search import Search, by_axis
from .surveys import automatic_directions


def solve(
    puzzle: Puzzle,
    directions: str | Direction | Iterable[str | Direction] = "classic",
    *,
    ignore_accents: bool = False,
    max_matches: int | None = None,
) -> Solution:
    """Find every occurrence of the puzzle's words, in order of word, direction and first cell.

    `directions` are Direction values, or names as for `--directions`. Raise PuzzleError if the grid
    is not a rectangle, or if there are more than `max_matches` occurrences.
    """
    require_rectangle(puzzle)
    if max_matches is not None and not (isinstance(max_matches, int | float) and max_matches >= 0):
        raise ValueError(f"max_matches: expected 0 or more, found {max_matches!r}")
    is_auto = isinstance(directions, str) and choose_directions_or_auto(directions) == AUTO
    chosen = (
        automatic_directions(puzzle, ignore_accents) if is_auto else choose_directions(directions)
    )
    spelt = spellings(puzzle.words, ignore_accents)
    options = SearchOptions(chosen, ignore_accents, max_matches)
    found: dict[str, list[Match]] = _searched(puzzle, spelt, options).found
    matches = tuple(chain.from_iterable(filter(None, map(found.get, spelt))))
    return Solution(puzzle, chosen, matches, tuple(word for word in spelt if word not in found))


class SearchOptions(NamedTuple):
    """The arguments of `solve`, for code that searches several times in the same way."""

    directions: Directions
    ignore_accents: bool = False
    max_matches: int | None = None

    def solve(self, puzzle: Puzzle) -> Solution:
        """Solve `puzzle` with these options."""
        return solve(puzzle, **self._asdict())

    def with_directions(self, directions: Iterable[Direction]) -> "SearchOptions":
        """Return the same options for other directions."""
        return self._replace(directions=choose_directions(directions))


def count_steps(puzzle: Puzzle, options: SearchOptions) -> int:
    """Solve `puzzle`, and return how many steps the automaton took."""
    return _searched(puzzle, spellings(puzzle.words, options.ignore_accents), options).steps


def _searched(puzzle: Puzzle, spelt: dict[str, str], options: SearchOptions) -> Search:
    """Return the finished search of the puzzle's grid for the words of `spelt`."""
    rows = [comparable(row, options.ignore_accents) for row in puzzle.grid]
    marked = marked_spellings(spelt, puzzle.grid, options.ignore_accents)
    search = Search(rows, chain(spelt.items(), marked.items()), options.max_matches)
    for ways in by_axis(options.directions):
        search.along(ways)
    search.put_in_order(marked)
    return search


def by_word(matches: Iterable[Match]) -> dict[str, list[Match]]:
    """Group the matches by their word, keeping their order."""
    grouped: dict[str, list[Match]] = {}
    for match in matches:
        grouped.setdefault(match.word, []).append(match)
    return grouped


def distinct_directions(letters: str, chosen: Sequence[Direction]) -> Sequence[Direction]:
    """Return the chosen directions in which `letters` cannot repeat an earlier one's cells.

    A single letter reads the same in every direction, and a palindrome both ways along an axis.

    Pre: `chosen` is in reporting order.
    """
    if len(letters) == 1:
        return chosen[:1]
    return [ways[0] for ways in by_axis(chosen)] if letters == letters[::-1] else chosen
