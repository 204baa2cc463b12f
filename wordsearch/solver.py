"""Find every occurrence of every word, at a cost a cell that does not grow with the list.

This module settles what to look for, and in which directions. `engine/search.py` walks the grid,
and `engine/automaton.py` explains how one pass finds any number of words.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from .engine.search import Places, Search
from .errors import abbreviated
from .letters import LOOSE, Alphabet, alphabet_of
from .model import (
    ALL,
    AUTO,
    CLASSIC,
    DIRECTION_SETS,
    PUZZLE_SIZE,
    Direction,
    Directions,
    Match,
    Puzzle,
    Row,
    Solution,
    Wanted,
    Worksheet,
    as_letters,
    as_worksheet,
    choose_directions,
    choose_directions_or_auto,
    directions_name,
    joined,
)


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
    worksheet = with_settings(as_worksheet(puzzle), directions, ignore_accents, letters)
    return search_options(worksheet, ignore_accents, max_matches).solve(worksheet.puzzle)


def with_settings(
    worksheet: Worksheet,
    directions: Wanted | None = None,
    ignore_accents: bool = False,
    letters: str | Iterable[str] = (),
) -> Worksheet:
    """Return the worksheet with any settings that are given, and with `auto` worked out."""
    chosen = worksheet.directions if directions is None else choose_directions_or_auto(directions)
    worksheet = worksheet._replace(
        directions=chosen, letters=as_letters(letters) or worksheet.letters
    )
    if chosen != AUTO:
        return worksheet
    puzzle = worksheet.puzzle
    alphabet = alphabet_of(puzzle.grid, puzzle.words, ignore_accents, worksheet.letters)
    chosen = automatic_directions(puzzle, alphabet)
    if chosen == CLASSIC:
        return worksheet._replace(directions=None)  # they go without saying
    note = f"directions: {directions_name(chosen)}, as the words run"
    return worksheet._replace(directions=chosen, notes=(*worksheet.notes, note))


class SearchOptions(NamedTuple):
    """How to search."""

    directions: Directions = CLASSIC
    ignore_accents: bool = False
    max_matches: int | None = None
    letters: tuple[str, ...] = ()

    def with_directions(self, directions: Iterable[Direction]) -> "SearchOptions":
        """Return the same options for other directions."""
        return self._replace(directions=choose_directions(directions))

    def alphabet(self, puzzle: Puzzle) -> Alphabet:
        """Return how the letters of `puzzle` compare under these options."""
        return alphabet_of(puzzle.grid, puzzle.words, self.ignore_accents, self.letters)

    def solve(self, puzzle: Puzzle) -> Solution:
        """Return the solution of `puzzle`.

        Pre: the grid is a rectangle.
        """
        return Solver().solve(puzzle, self)


class Solver:
    """Solves puzzles. It is quicker with one that has the same list as the one before."""

    def __init__(self) -> None:
        """Start with no search made."""
        self._last: Search | None = None

    def solve(self, puzzle: Puzzle, options: SearchOptions) -> Solution:
        """Return the solution of `puzzle`.

        Pre: the grid is a rectangle.
        """
        search, spelt = _prepare(puzzle, options.alphabet(puzzle), options.directions, self._last)
        self._last = search
        limit = float("inf") if options.max_matches is None else options.max_matches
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
        return Solution(puzzle, options.directions, tuple(in_order), missing)


def search_options(
    worksheet: Worksheet, ignore_accents: bool = False, max_matches: int | None = None
) -> SearchOptions:
    """Return how to search a worksheet.

    Pre: its directions are not `auto`, as after `with_settings`.
    """
    assert not isinstance(worksheet.directions, str)
    if max_matches is not None and not (isinstance(max_matches, int | float) and max_matches >= 0):
        raise ValueError(f"max_matches: expected 0 or more, found {max_matches!r}")
    directions = worksheet.directions or CLASSIC
    return SearchOptions(directions, ignore_accents, max_matches, worksheet.letters)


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


def missing_notes(solution: Solution, options: SearchOptions) -> list[str]:
    """Name any words that were not found and, for a puzzle's list, any option that finds some."""
    if not solution.missing:
        return []
    note = f"not found: {abbreviated(solution.missing, len(solution.missing))}"
    if len(solution.puzzle.words) <= PUZZLE_SIZE:
        for flags, words in _cures(solution, options).items():
            if words:
                note += f"; {flags} would find {len(words)} of them"
    return [note]


def _cures(solution: Solution, options: SearchOptions) -> dict[str, set[str]]:
    """Map the flags of each wider search to the missing words that it would find."""
    missing = Puzzle(solution.puzzle.grid, solution.missing)
    cures: dict[str, set[str]] = {}
    turned: set[str] = set()
    if options.directions != ALL:
        runs = directions_of_words(missing, options.alphabet(solution.puzzle))
        turned = cures["--directions all"] = {word for word in runs if runs[word]}
    if not (options.ignore_accents or joined(missing.grid).isascii()):
        loose = options._replace(ignore_accents=True).alphabet(solution.puzzle)
        runs = directions_of_words(missing, loose)
        both = {word for word in runs if runs[word]}
        relaxed = {word for word in both if runs[word].intersection(options.directions)}
        cures["--ignore-accents"] = relaxed
        if both - turned - relaxed:
            cures["--directions all with --ignore-accents"] = both
    return cures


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
    puzzle: Puzzle, alphabet: Alphabet, chosen: Directions, last: Search | None = None
) -> tuple[Search, list[tuple[str, str]]]:
    """Return the search for a puzzle's words, and each word paired with each of its spellings."""
    spellings = alphabet.spellings(puzzle.words)
    spelt = [*spellings.items(), *alphabet.other_spellings(spellings, puzzle.grid)]
    rows = alphabet.compared_rows(puzzle.grid)
    return Search(rows, [spelling for _, spelling in spelt], chosen, last), spelt


def _in_reporting_order(matches: list[Match]) -> list[Match]:
    """Sort a word's matches by direction and first cell. Where MENUE is MENÜ, MENU is not too."""
    shortest_first = sorted(matches, key=lambda match: match.length)
    longest = {(match.direction.rank, match.row, match.column): match for match in shortest_first}
    return [longest[start] for start in sorted(longest)]
