"""Try other options on the words that a search did not find."""

from typing import NamedTuple

from ..model import ALL, PUZZLE_SIZE, Direction, LimitError, Solution
from .solving import solve

MOST_MATCHES = 100_000  # a search for a hint gives up beyond this many


class Hints(NamedTuple):
    """How many of the missing words each wider search would find."""

    all_directions: int = 0
    ignoring_accents: int = 0
    both: int = 0  # left at 0 unless the two together find a word that neither does alone


def find_hints(solution: Solution, ignore_accents: bool) -> Hints:
    """Return what wider searches would find, if the list is of a puzzle's size."""
    if len(solution.puzzle.words) > PUZZLE_SIZE:
        return Hints()
    plain = "".join(solution.puzzle.grid + solution.missing).isascii()
    can_turn, can_relax = solution.directions != ALL, not (ignore_accents or plain)
    turned = _would_find(solution, ALL, ignore_accents) if can_turn else set()
    relaxed = _would_find(solution, solution.directions, True) if can_relax else set()
    both = _would_find(solution, ALL, True) if can_turn and can_relax else set()
    return Hints(len(turned), len(relaxed), len(both) if both - turned - relaxed else 0)


def _would_find(solution: Solution, ways: tuple[Direction, ...], ignore_accents: bool) -> set[str]:
    """Return the missing words that this other search finds; none if it finds far too much."""
    puzzle = solution.puzzle._replace(words=solution.missing)
    try:
        other = solve(puzzle, ways, ignore_accents=ignore_accents, max_matches=MOST_MATCHES)
    except LimitError:
        return set()
    return set(solution.missing) - set(other.missing)
