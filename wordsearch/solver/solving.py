"""Solve a puzzle: the library's `solve`, and its options as one value."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ..letters import Alphabet, alphabet_of
from ..model import (
    ALL,
    Direction,
    Directions,
    Match,
    Puzzle,
    Solution,
    Wanted,
    Worksheet,
    choose_directions,
    choose_directions_or_auto,
    require_rectangle,
)
from ..values import as_letters
from .search import Search, by_axis
from .surveys import automatic_directions
from .wide_cells import WideSearch, search_of


def solve(
    puzzle: Puzzle,
    directions: Wanted = "classic",
    *,
    ignore_accents: bool = False,
    max_matches: int | None = None,
    letters: str | Iterable[str] = (),
) -> Solution:
    """Find every occurrence of the puzzle's words, in order of word, direction and first cell.

    `directions` are Direction values or names, and they and the keywords mean what the options do.
    Raise PuzzleError if the grid is no rectangle, or for more than `max_matches` occurrences.
    """
    require_rectangle(puzzle)
    if max_matches is not None and not (isinstance(max_matches, int | float) and max_matches >= 0):
        raise ValueError(f"max_matches: expected 0 or more, found {max_matches!r}")
    alphabet = alphabet_of(puzzle.grid, puzzle.words, ignore_accents, as_letters(letters))
    wanted = choose_directions_or_auto(directions)
    chosen = automatic_directions(puzzle, alphabet) if isinstance(wanted, str) else wanted
    found: dict[str, list[Match]] = _searched(puzzle, alphabet, chosen, max_matches).found
    words = dict.fromkeys(puzzle.words)
    matches = tuple(chain.from_iterable(filter(None, map(found.get, words))))
    return Solution(puzzle, chosen, matches, tuple(word for word in words if word not in found))


class SearchOptions(NamedTuple):
    """The arguments of `solve`, for code that searches several times in the same way."""

    directions: Directions
    ignore_accents: bool = False
    max_matches: int | None = None
    letters: tuple[str, ...] = ()

    def solve(self, puzzle: Puzzle) -> Solution:
        """Solve `puzzle` with these options."""
        return solve(puzzle, **self._asdict())

    def alphabet(self, puzzle: Puzzle) -> Alphabet:
        """Return how the letters of `puzzle` compare under these options."""
        return alphabet_of(puzzle.grid, puzzle.words, self.ignore_accents, self.letters)

    def with_directions(self, directions: Iterable[Direction]) -> "SearchOptions":
        """Return the same options for other directions."""
        return self._replace(directions=choose_directions(directions))


def search_for(
    worksheet: Worksheet, ways: Directions | str, ignore_accents: bool, max_matches: int | None
) -> SearchOptions:
    """Return how to search a worksheet in these directions, with AUTO settled."""
    options = SearchOptions(ALL, ignore_accents, max_matches, worksheet.letters)
    if isinstance(ways, str):
        ways = automatic_directions(worksheet.puzzle, options.alphabet(worksheet.puzzle))
    return options._replace(directions=ways)


def count_steps(puzzle: Puzzle, options: SearchOptions) -> int:
    """Solve `puzzle`, and return how many steps the automaton took."""
    alphabet = options.alphabet(puzzle)
    return _searched(puzzle, alphabet, options.directions, options.max_matches).steps


def _searched(
    puzzle: Puzzle, alphabet: Alphabet, chosen: Directions, limit: int | None
) -> Search | WideSearch:
    """Return the finished search, with each word's matches in order."""
    spelt = alphabet.spellings(puzzle.words)
    marked = alphabet.marked_spellings(spelt, puzzle.grid)
    pairs = chain(spelt.items(), marked.items())
    search = search_of(alphabet.compared_rows(puzzle.grid), pairs, limit)
    for ways in by_axis(chosen):
        search.along(ways)
    ranks = {way: rank for rank, way in enumerate(ALL)}
    unordered = marked if isinstance(search, Search) else search.found
    search.found.update(
        (word, sorted(search.found[word], key=lambda m: (ranks[m.direction], m.row, m.column)))
        for word in unordered.keys() & search.found.keys()
    )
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
