"""Say in one line what a step did, and why."""

from ..model import HOLE, Cell, Puzzle
from ..renderer import cell_name, place_name
from ..wording import counted
from .steps import Kind, Step


def narrate(step: Step, puzzle: Puzzle, origin: int) -> str:
    """Return the sentence for `step`, numbering cells from `origin`.

    Pre: it is a step in a search of `puzzle`.
    """
    letters = step.letters
    passing = f"Past {counted(step.passed, 'cell')} with no {''.join(letters[:1])}"
    match step.kind:
        case Kind.READY:
            words = counted(len(set(puzzle.words)), "word")
            return f"{words} to find in {puzzle.height} by {puzzle.width} cells."
        case Kind.WORD:
            return f"Looking for {step.word}: sweep the grid for its first letter, {letters[0]}."
        case Kind.START:
            start = f"{cell_name(step.path[0], origin)} is {letters[0]}: start here."
            return f"{passing}. {start}" if step.passed else start
        case Kind.SWEPT | Kind.MISSING:
            verdict = "is not in the grid" if step.kind is Kind.MISSING else "has no other copy"
            return f"{passing if step.passed else 'No cells are left'}. {step.word} {verdict}."
        case Kind.PASS:
            cell = step.path[0]
            return f"{cell_name(cell, origin)} is {_letter_at(cell, puzzle)}, not {letters[0]}."
        case Kind.KEY if step.comparisons:
            cost = f"{step.found:,} found in {counted(step.comparisons, 'comparison')}"
            return f"Done: {cost}. The one-pass solver takes {counted(step.solver_steps, 'step')}."
        case Kind.KEY:
            return f"Done: {step.found:,} found. This is the answer key."
    return _attempt(step, puzzle, origin)


def _attempt(step: Step, puzzle: Puzzle, origin: int) -> str:
    """Return the sentence for a step in some direction.

    Pre: the step has a direction.
    """
    assert step.direction is not None
    letters = step.letters
    if step.match:
        answer = f"{step.word} at {place_name(step.match, origin)}."
        return f"Found {answer}" if step.kind is Kind.FOUND else answer
    row, column = step.path[-1]
    going, cell = f"Going {step.direction.value}", cell_name((row, column), origin)
    there, wanted = _letter_at((row, column), puzzle), letters[len(step.path) - 1]
    if step.kind is Kind.EDGE:
        return f"{going}: the edge comes after {cell}, with no room for {letters[len(step.path)]}."
    if step.kind is Kind.MISMATCH:
        return f"{going}: {cell} is {there}, not {wanted}. Mismatch."
    return f"{going}: {cell} is {there}, a match. So far: {''.join(letters[: len(step.path)])}."


def _letter_at(cell: Cell, puzzle: Puzzle) -> str:
    """Name what a cell holds."""
    letter = puzzle.grid[cell[0]][cell[1]]
    return "a hole" if letter == HOLE else letter
