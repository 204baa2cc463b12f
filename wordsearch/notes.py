"""Word the notes that go with a result: what was not found, and what might find it."""

from .model import Solution
from .solver.hints import Hints
from .wording import abbreviated


def missing_note(solution: Solution, hints: Hints) -> str:
    """Name the words that were not found, and any option that would find some.

    Pre: some word is missing.
    """
    assert solution.missing
    flags = ("--directions all", "--ignore-accents", "--directions all with --ignore-accents")
    cures = (f"; {flag} would find {n} of them" for flag, n in zip(flags, hints, strict=True) if n)
    return f"not found: {abbreviated(solution.missing, len(solution.missing))}{''.join(cures)}"


def leftover_note(solution: Solution) -> str | None:
    """Return a warning if a missing or repeated word may have spoilt the leftover letters."""
    if solution.missing:
        return "the leftover letters may be wrong: they include any word that is missing"
    if len({match.word for match in solution.matches}) < len(solution.matches):
        return "the leftover letters may be wrong: a repeated word may have used some of them"
    return None
