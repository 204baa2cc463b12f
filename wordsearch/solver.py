"""Find every occurrence of every word, at a cost a cell that does not grow with the list.

This module settles what to look for, and in which directions. `search.py` walks the grid, and
`automaton.py` explains how one pass finds any number of words.
"""

from collections import namedtuple
from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from .engine.search import Places, Search
from .letters import LOOSE, Alphabet, alphabet_of
from .model import (
    ALL,
    AUTO,
    CLASSIC,
    DIRECTION_SETS,
    Direction,
    Directions,
    Match,
    Puzzle,
    Row,
    Solution,
    Wanted,
    Worksheet,
    as_worksheet,
    choose_directions,
    choose_directions_or_auto,
)
from .values import as_letters


def solve(
    puzzle: Puzzle | Worksheet,
    directions: Wanted | None = None,
    *,
    ignore_accents: bool = False,
    max_matches: int | None = None,
    letters: str | Iterable[str] = (),
) -> Solution:
    """Find every occurrence of the puzzle's words, in order of word, direction and first cell.

    `directions` and `letters` win over a worksheet's own. With neither, words run right and down.
    Raise PuzzleError if the grid is no rectangle, or for more than `max_matches` occurrences.
    """
    worksheet = as_worksheet(puzzle)
    options = SearchOptions(directions, ignore_accents, max_matches, letters).checked()
    return options.settled(worksheet).solve(worksheet.puzzle)


class SearchOptions(
    namedtuple(
        "SearchOptions",
        "directions ignore_accents max_matches letters",
        defaults=(None, False, None, ()),
    )
):
    """How to search: the keywords of `solve`. They have the types below once they are settled."""

    __slots__ = ()
    directions: Directions
    ignore_accents: bool
    max_matches: int | None
    letters: tuple[str, ...]

    def checked(self) -> "SearchOptions":
        """Return a caller's options in their usual forms. Raise ValueError for a wrong one."""
        limit = self.max_matches
        if limit is not None and not (isinstance(limit, int | float) and limit >= 0):
            raise ValueError(f"max_matches: expected 0 or more, found {limit!r}")
        ways = None if self.directions is None else choose_directions_or_auto(self.directions)
        return self._replace(directions=ways, letters=as_letters(self.letters))

    def wanted(self, worksheet: Worksheet, usual: Directions | str = CLASSIC) -> Directions | str:
        """Return the directions that were asked for, else the worksheet's, else the usual ones."""
        return self.directions or worksheet.directions or usual

    def settled(self, worksheet: Worksheet, usual: Directions | str = CLASSIC) -> "SearchOptions":
        """Return these options for one worksheet, with its settings where they leave a choice.

        Pre: they have been checked.
        """
        options = self._replace(letters=self.letters or worksheet.letters)
        ways = self.wanted(worksheet, usual)
        if ways == AUTO:
            ways = automatic_directions(worksheet.puzzle, options.alphabet(worksheet.puzzle))
        return options._replace(directions=ways)

    def with_directions(self, directions: Iterable[Direction]) -> "SearchOptions":
        """Return the same options for other directions."""
        return self._replace(directions=choose_directions(directions))

    def alphabet(self, puzzle: Puzzle) -> Alphabet:
        """Return how the letters of `puzzle` compare under these options."""
        return alphabet_of(puzzle.grid, puzzle.words, self.ignore_accents, self.letters)

    def solve(self, puzzle: Puzzle) -> Solution:
        """Return the solution of `puzzle`.

        Pre: the options are settled, and the grid is a rectangle.
        """
        search, spelt = _prepare(puzzle, self.alphabet(puzzle), self.directions)
        limit = float("inf") if self.max_matches is None else self.max_matches
        places: dict[str, list[Places]] = search.places(limit)
        found: dict[str, list[Match]] = {}
        for word, spelling in spelt:
            if spelling in places:
                matches = search.matches(word, places[spelling])
                if word in found or search.is_wide:  # it has places of several lengths
                    matches = _in_reporting_order([*found.get(word, ()), *matches])
                found[word] = matches
        words = dict.fromkeys(puzzle.words)
        in_order = chain.from_iterable(found[word] for word in words if word in found)
        missing = tuple([word for word in words if word not in found])
        return Solution(puzzle, self.directions, tuple(in_order), missing)


def automatic_directions(puzzle: Puzzle, alphabet: Alphabet) -> Directions:
    """Return the smallest set of directions that the puzzle evidently uses.

    That is `classic`, unless `all` finds at least half of the words that `classic` misses.
    """
    runs = directions_of_words(puzzle, alphabet)
    missed = [ways for ways in runs.values() if ways.isdisjoint(CLASSIC)]
    gained = [ways for ways in missed if ways]
    if 2 * len(gained) >= len(missed):
        for _, chosen in DIRECTION_SETS:
            if all(ways.intersection(chosen) for ways in gained):
                return chosen
    return CLASSIC


def directions_of_words(puzzle: Puzzle, alphabet: Alphabet) -> dict[str, set[Direction]]:
    """Map each word to the directions in which it runs. This is quick, however often it does."""
    search, spelt = _prepare(puzzle, alphabet, ALL)
    present = search.directions()
    runs: dict[str, set[Direction]] = {word: set() for word in puzzle.words}
    for word, spelling in spelt:
        runs[word].update(present.get(spelling, ()))
    return runs


def spellings_present(grid: Sequence[Row], wanted: Collection[str]) -> set[str]:
    """Return those of the loose spellings that the grid has, in any direction."""
    return set(Search(LOOSE.compared_rows(grid), wanted, ALL).directions())


def by_word(matches: Iterable[Match]) -> dict[str, list[Match]]:
    """Group the matches by their word, keeping their order."""
    grouped: dict[str, list[Match]] = {}
    for match in matches:
        grouped.setdefault(match.word, []).append(match)
    return grouped


def _prepare(
    puzzle: Puzzle, alphabet: Alphabet, chosen: Directions
) -> tuple[Search, list[tuple[str, str]]]:
    """Return the search for a puzzle's words, and each word paired with each of its spellings."""
    spellings = alphabet.spellings(puzzle.words)
    spelt = [*spellings.items(), *alphabet.other_spellings(spellings, puzzle.grid)]
    rows = alphabet.compared_rows(puzzle.grid)
    return Search(rows, [spelling for _, spelling in spelt], chosen), spelt


def _in_reporting_order(matches: list[Match]) -> list[Match]:
    """Sort a word's matches by direction and first cell. Where MENUE is MENÜ, MENU is not too."""
    shortest_first = sorted(matches, key=lambda match: match.length)
    longest = {(match.direction.rank, match.row, match.column): match for match in shortest_first}
    return [longest[start] for start in sorted(longest)]
