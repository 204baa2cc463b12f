"""Find where one changed cell would place a missing word.

If just one letter is wrong, one half of the word is right. So the solver looks for the halves,
and only the places where a half stands are compared with the whole word.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..letters import comparable
from ..model import Cell, Match, Puzzle
from ..solver import Rules, by_word

SHORTEST = 4  # a shorter word is one cell away from somewhere in almost any grid


class Typo(NamedTuple):
    """A word would stand as `match` if `cell` held the letter at `offset` in it."""

    match: Match
    cell: Cell
    offset: int


def find_typos(puzzle: Puzzle, spelt: dict[str, str], rules: Rules) -> Iterator[Typo]:
    """Pre: `spelt` has missing words and their spellings. Post: yields each of their typos."""
    words = {word: letters for word, letters in spelt.items() if len(letters) >= SHORTEST}
    if not words:
        return
    grid = [comparable(row, rules.ignore_accents) for row in puzzle.grid]
    halves = tuple(half for letters in words.values() for half, _ in _halves(letters))
    for way in rules.directions:  # one at a time, or a half such as EE would count only one way
        found = by_word(rules.toward([way]).solve(Puzzle(puzzle.grid, halves)).matches)
        for word, letters in words.items():
            yield from _one_cell_off(grid, letters, _candidates(word, letters, found))


def _halves(letters: str) -> tuple[tuple[str, int], ...]:
    """Pre: two or more letters. Post: each half of them, with its offset."""
    assert len(letters) >= 2
    middle = len(letters) // 2
    return (letters[:middle], 0), (letters[middle:], middle)


def _candidates(word: str, letters: str, found: dict[str, list[Match]]) -> Iterator[Match]:
    """Post: yields the place that `word` would take round each occurrence of one of its halves."""
    for half, offset in _halves(letters):
        for _, row, column, way, _ in found.get(half, ()):
            down, across = way.step
            yield Match(word, row - down * offset, column - across * offset, way, len(letters))


def _one_cell_off(grid: list[str], letters: str, candidates: Iterable[Match]) -> Iterator[Typo]:
    """Post: yields the candidates that are on the grid and differ from `letters` in one cell."""
    for match in candidates:
        rows, columns = (match.row, match.end_row), (match.column, match.end_column)
        if min(*rows, *columns) >= 0 and max(rows) < len(grid) and max(columns) < len(grid[0]):
            cells = match.cells
            wrong = [i for i, (row, column) in enumerate(cells) if grid[row][column] != letters[i]]
            if len(wrong) == 1:
                yield Typo(match, cells[wrong[0]], wrong[0])
