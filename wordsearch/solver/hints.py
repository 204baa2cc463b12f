"""Try other options on the words that a search did not find."""

from typing import NamedTuple

from ..model import ALL, PUZZLE_SIZE, LimitError, Solution, joined
from .solving import SearchOptions

MOST_MATCHES = 100_000  # a search for a hint gives up beyond this many


class Hints(NamedTuple):
    """How many of the missing words each wider search would find."""

    all_directions: int = 0
    ignoring_accents: int = 0
    both: int = 0  # left at 0 unless the two together find a word that neither does alone


def find_hints(solution: Solution, options: SearchOptions) -> Hints:
    """Return what searches wider than `options` would find, if the list is of a puzzle's size."""
    if len(solution.puzzle.words) > PUZZLE_SIZE:
        return Hints()
    plain = joined([*solution.puzzle.grid, *solution.missing]).isascii()
    can_turn, can_relax = options.directions != ALL, not (options.ignore_accents or plain)
    loose = options._replace(ignore_accents=True)
    turned = _would_find(solution, options.with_directions(ALL)) if can_turn else set()
    relaxed = _would_find(solution, loose) if can_relax else set()
    both = _would_find(solution, loose.with_directions(ALL)) if can_turn and can_relax else set()
    return Hints(len(turned), len(relaxed), len(both) if both - turned - relaxed else 0)


def _would_find(solution: Solution, options: SearchOptions) -> set[str]:
    """Return the missing words that this other search finds; none if it finds far too much."""
    puzzle = solution.puzzle._replace(words=solution.missing)
    try:
        other = options._replace(max_matches=MOST_MATCHES).solve(puzzle)
    except LimitError:
        return set()
    return set(solution.missing) - set(other.missing)
