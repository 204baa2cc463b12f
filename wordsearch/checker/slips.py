"""Find where the grid has a missing word with two letters swapped, or one added or dropped.

Each way of swapping or dropping is a spelling for the solver to seek. An added letter could be any,
so a gap is left for it, and the place is sought as a typo is.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model import Match, Puzzle
from ..solver import SearchOptions
from .typos import GAP, SHORTEST, Coded, coded, coded_typos

MOST_WORDS = 100  # with more missing than this, the list is not this grid's
LONGEST = 40  # cells; the ways to swap two grow with the square of a word's length
FAR_APART = 6  # cells in a word, before two that are not neighbours may be the swapped ones


class Slip(NamedTuple):
    """The grid has `match.word` at `match`, but for what `how` says."""

    match: Match
    how: str


def find_slips(puzzle: Puzzle, absent: Sequence[str], options: SearchOptions) -> Iterator[Slip]:
    """Yield every slip of the `absent` words, the most telling kinds first."""
    if 0 < len(absent) <= MOST_WORDS:
        grid, spelt, codes = coded(puzzle, absent, options)
        spelt = {word: text for word, text in spelt.items() if SHORTEST <= len(text) <= LONGEST}
        swaps = [(word, text) for word in spelt for text in _swapped(spelt[word])]
        drops = [(word, text) for word in spelt for text in _dropped(spelt[word])]
        yield from _with_a_letter_added(Coded(grid, spelt, codes), options)
        yield from _found(grid, swaps, "two letters swapped", options)
        yield from _found(grid, drops, "a letter dropped", options)


def _swapped(letters: str) -> list[str]:
    """Return the spellings in which two of `letters` have changed places."""
    pairs = combinations(range(len(letters)), 2)
    return [
        letters[:i] + letters[j] + letters[i + 1 : j] + letters[i] + letters[j + 1 :]
        for i, j in pairs
        if j == i + 1 or len(letters) >= FAR_APART
    ]


def _dropped(letters: str) -> list[str]:
    """Return the spellings that lack one of `letters`, if they are too long to be chance."""
    return [letters[:i] + letters[i + 1 :] for i in range(len(letters)) if len(letters) > SHORTEST]


def _found(
    grid: list[str], spellings: list[tuple[str, str]], how: str, options: SearchOptions
) -> Iterator[Slip]:
    """Yield a slip wherever the grid has one of the spellings, each of which has its word."""
    words: dict[str, set[str]] = {}
    for word, letters in spellings:
        words.setdefault(letters, set()).add(word)
    matches = options.solve(Puzzle(grid, words)).matches
    yield from (Slip(m._replace(word=word), how) for m in matches for word in words[m.word])


def _with_a_letter_added(puzzle: Coded, options: SearchOptions) -> Iterator[Slip]:
    """Yield a slip wherever the grid has a word with one more letter inside it."""
    gap = puzzle.codes.coded([GAP])
    cuts = [(word, i) for word, letters in puzzle.spelt.items() for i in range(1, len(letters))]
    gapped = {
        str(number): puzzle.spelt[word][:i] + gap + puzzle.spelt[word][i:]
        for number, (word, i) in enumerate(cuts)
    }
    for match, (row, column), _ in coded_typos(puzzle.grid, gapped, options):
        if puzzle.grid[row][column].isalnum():
            yield Slip(match._replace(word=cuts[int(match.word)][0]), "a letter added")
