"""Word the notes that go with a result: what was skipped, and what was not found and why."""

from collections.abc import Sequence

from ..model import ALL, Direction, LimitError, Solution
from ..solver import solve

NAMED = 10  # the most items that a note spells out
PUZZLE_SIZE = 500  # a longer list is a dictionary: most of it is missing, and hints cost a search
HINT_MATCHES = 100_000  # a search for a hint gives up beyond this many


def some(items: Sequence[str]) -> str:
    """Post: the first few items, joined by commas, and a count of the rest."""
    rest = len(items) - NAMED
    return ", ".join(items[:NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def counted(number: int, noun: str) -> str:
    """Pre: `noun` takes an s in the plural. Post: `1 word`, `1,000 words` and so on."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def missing_note(solution: Solution, ignore_accents: bool) -> str:
    """Pre: some word is missing. Post: names them, and any option that would find some."""
    assert solution.missing
    hints = _hints(solution, ignore_accents) if len(solution.puzzle.words) <= PUZZLE_SIZE else []
    return "; ".join([f"not found: {some(solution.missing)}", *hints])


def leftover_note(solution: Solution) -> str | None:
    """Post: a warning if a missing or repeated word may have spoilt the leftover letters."""
    if solution.missing:
        return "the leftover letters may be wrong: they include any word that is missing"
    if len({match.word for match in solution.matches}) < len(solution.matches):
        return "the leftover letters may be wrong: a repeated word may have used some of them"
    return None


def _hints(solution: Solution, ignore_accents: bool) -> list[str]:
    """Post: a hint for each option that finds more, and for the two together if they do better."""
    plain = "".join(solution.puzzle.grid + solution.missing).isascii()
    can_turn, can_relax = solution.directions != ALL, not (ignore_accents or plain)
    turned = _would_find(solution, ALL, ignore_accents) if can_turn else set()
    relaxed = _would_find(solution, solution.directions, True) if can_relax else set()
    both = _would_find(solution, ALL, True) if can_turn and can_relax else set()
    finds = {
        "--directions all": turned,
        "--ignore-accents": relaxed,
        "--directions all with --ignore-accents": both if both - turned - relaxed else set(),
    }
    return [f"{how} would find {len(words)} of them" for how, words in finds.items() if words]


def _would_find(solution: Solution, ways: Sequence[Direction], ignore_accents: bool) -> set[str]:
    """Post: the missing words that this other search finds; none if it finds far too much."""
    puzzle = solution.puzzle._replace(words=solution.missing)
    try:
        other = solve(puzzle, ways, ignore_accents=ignore_accents, max_matches=HINT_MATCHES)
    except LimitError:
        return set()
    return set(solution.missing) - set(other.missing)
