"""Word the notes that go with a solution: how it was searched, and what was not found."""

from ..errors import abbreviated
from ..model import (
    ALL,
    AUTO,
    CLASSIC,
    PUZZLE_SIZE,
    Directions,
    Puzzle,
    Solution,
    directions_name,
    joined,
)
from ..solver import SearchOptions, directions_of_words


def directions_notes(wanted: Directions | str, chosen: Directions) -> list[str]:
    """Say which directions `auto` chose, unless they are the usual ones."""
    if wanted == AUTO and chosen != CLASSIC:
        return [f"directions: {directions_name(chosen)}, as the words run"]
    return []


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


def leftover_notes(solution: Solution) -> list[str]:
    """Warn if a missing or repeated word may have spoilt the leftover letters."""
    if solution.missing:
        return ["the leftover letters may be wrong: they include any word that is missing"]
    if len({match.word for match in solution.matches}) < len(solution.matches):
        return ["the leftover letters may be wrong: a repeated word may have used some of them"]
    return []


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
