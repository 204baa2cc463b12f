"""Tell whether a stack is a key: a repeat of a puzzle's grid, whole or with cells blanked."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...letters import capitals
from .grids import Candidate, Grid, counts
from .stacks import Stack, StackRow


def is_key(candidate: Candidate, grid: Grid) -> bool:
    """Tell whether the candidate repeats `grid`, whole or with cells blanked."""
    outcome = candidate.outcome
    if isinstance(outcome, Grid) and outcome.size == grid.size:
        pairs = zip(chain(*outcome.rows), chain(*grid.rows), strict=True)
        return all(
            capitals(cell) == capitals(other) or not cell[0].isalnum() for cell, other in pairs
        )
    is_numbers = not any(cell.isalpha() for row in candidate.stack for cell in row.cells)
    if is_numbers or (isinstance(outcome, Grid) and outcome.has_header):
        return False
    is_one_full_row = len(candidate.stack) == 1 and candidate.letters == grid.size[1]
    return repeats(candidate.stack, grid.stack) and not (
        is_one_full_row and _adjoins(candidate, grid)
    )


def are_pieces_of_keys(stack: Stack, grids: Sequence[Grid]) -> bool:
    """Tell whether a stack is the scattered letters of keys that stand close together."""
    runs = [capitals("".join(run.cells)) for row in stack for run in row.runs]
    if len(runs) <= max(3, len(stack)):
        return False
    rows = capitals("\n".join("".join(row) for grid in grids for row in grid.rows))
    return sum(run in rows for run in runs) >= 0.8 * len(runs)


def _adjoins(candidate: Candidate, grid: Grid) -> bool:
    """Tell whether the candidate begins within two lines of the grid's end."""
    return (
        candidate.page is grid.page and 0 < candidate.stack[0].line.y - grid.stack[-1].line.y <= 2
    )


def repeats(stack: Stack, original: Stack) -> bool:
    """Tell whether each row's letters come, in order, from a later and later row of `original`."""
    digits = not any(cell.isalpha() for cell in original[len(original) // 2].cells)
    rows = _letters(original, digits)
    shown = (row for row in stack if not counts(row.cells))
    return all(
        any(_is_within(part, row) for row in rows) for part in _letters(shown, digits) if part
    )


def _letters(stack: Iterable[StackRow], digits: bool) -> Iterator[str]:
    """Yield each row's letters in capitals, and its digits if asked."""
    others = r"[\W_]" if digits else r"[\W_\d]"
    return (re.sub(others, "", capitals("".join(row.cells))) for row in stack)


def _is_within(part: str, whole: str) -> bool:
    """Tell whether `part` is `whole` with some letters left out."""
    rest = iter(whole)
    return part == whole or (len(part) < len(whole) and all(letter in rest for letter in part))
