"""Tell what a step did: in one line of words, and as a line of `textbook.py` with its values."""

import ast
from collections.abc import Sequence
from importlib.resources import files

from ..errors import counted
from ..letters import letters_of
from ..model import CLASSIC, HOLE, Directions, Puzzle
from ..renderer import cell_name, place_name
from .steps import Kind, Step

WHOLE_SEARCH = ("search", "try_start", "matches")  # functions of the model answer
HEART_OF_SEARCH = ("search", "matches")  # those in which lines are lit
LONGEST_VALUE = 14  # letters of the word in hand, so that the other variables have room


def narrate(step: Step, puzzle: Puzzle, origin: int) -> str:
    """Return the sentence for `step`, numbering cells from `origin`.

    Pre: it is a step in a search of `puzzle`.
    """
    letters, reached = step.letters, len(step.path)
    row, column = step.path[-1] if step.path else (0, 0)
    cell = cell_name((row, column), origin)
    there = "a hole" if puzzle.grid[row][column] == HOLE else puzzle.grid[row][column]
    is_a_match = bool(letters and step.path) and step.outcome in {"compared", "matched"}
    if is_a_match and there != letters[reached - 1]:
        there += f", which counts as {letters[reached - 1]}"
    going = f"Going {step.direction.value}:" if step.direction else ""
    past = f"Past {counted(step.passed, 'cell')} with no {letters[0]}. " if step.passed else ""
    if step.match:
        answer = f"{step.word} at {place_name(step.match, origin)}."
        return f"Found {answer}" if step.kind is Kind.FOUND else answer
    match step.kind:
        case Kind.READY:
            words = counted(len(set(puzzle.words)), "word")
            task = f"{words} to find in {puzzle.height} by {puzzle.width} cells."
            return f"{task} {_other_directions(step.ways)}".strip()
        case Kind.WORD:
            word, spelling = step.word, "".join(letters)
            if spelling not in {word, letters_of(word)}:
                word += f", spelt {spelling}"
            return f"Looking for {word}: sweep the grid for its first letter, {letters[0]}."
        case Kind.PASS:
            return f"{cell} is {there}, not {letters[0]}."
        case Kind.START:
            return f"{past}{cell} is {there}: start here."
        case Kind.SAME:
            return f"{going} {cell} is {there}, a match. So far: {''.join(letters[:reached])}."
        case Kind.MISMATCH:
            return f"{going} {cell} is {there}, not {letters[reached - 1]}. Mismatch."
        case Kind.EDGE:
            return f"{going} the edge comes after {cell}, with no room for {letters[reached]}."
        case Kind.AGAIN:
            return f"{going} {cell} is {there}, a match, but this {step.word} is already listed."
        case Kind.SWEPT:
            return f"{past}{step.word} has no other copy."
        case Kind.MISSING:
            return f"{past}{step.word} is not in the grid."
    if step.cost is None:
        return f"Done: {step.found:,} found. This is the answer key."
    comparisons = counted(step.cost.comparisons, "comparison")
    solver = f"The one-pass solver takes {counted(step.cost.solver_steps, 'step')}."
    if step.cost.words > len(set(puzzle.words)):  # only some were shown
        return f"Done. All {step.cost.words:,} words take {comparisons}. {solver}"
    return f"Done: {step.found:,} found in {comparisons}. {solver}"


def _other_directions(ways: Directions) -> str:
    """Say how a search in these directions differs from the model answer's, if it does."""
    if ways == CLASSIC:
        return ""
    own = counted(len(ways), "direction") if len(ways) > 1 else ways[0].value
    return f"The model answer tries right and down; this tries {own}."


def source_lines(functions: Sequence[str], ways: Directions = CLASSIC) -> list[str]:
    """Return the code of these functions, without their types, docstrings and assertions."""
    source = files("wordsearch").joinpath("textbook.py").read_text(encoding="utf-8")
    listing = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name in functions:
            parameters = ", ".join(parameter.arg for parameter in node.args.args)
            first = next(each for each in node.body[1:] if not isinstance(each, ast.Assert))
            listing += ["", f"def {node.name}({parameters}):"]
            listing += source.splitlines()[first.lineno - 1 : node.end_lineno]
    if ways != CLASSIC:
        return [f"# Written for right and down; run in {counted(len(ways), 'way')}.", *listing[1:]]
    return listing[1:]


def running_line(step: Step) -> str | None:
    """Return the text of the line that `step` runs, if it runs one."""
    match step.kind:
        case Kind.WORD | Kind.SWEPT | Kind.MISSING:
            return "for row in range(len(grid)):"
        case Kind.PASS | Kind.START:
            return "if grid[row][col] == word[0]:"
        case Kind.EDGE:
            return "if not (0 <= r < height and 0 <= c < width):"
        case Kind.SAME | Kind.MISMATCH:
            return "if grid[r][c] != word[i]:"
        case Kind.FOUND | Kind.AGAIN:
            return "return True"
    return None


def variables(step: Step, puzzle: Puzzle, origin: int = 0) -> tuple[list[str], list[str]]:
    """Return two lists of `name=value`: for the starting cell, and for the running line.

    The code counts from 0. Where the screen counts from 1, a place is shown as `row+1=3`.
    """
    letters, plus = step.letters, f"+{origin}" if origin else ""
    word = "".join(letters[:LONGEST_VALUE]) + ("…" if len(letters) > LONGEST_VALUE else "")
    if not word:
        return [], []
    if not step.path:
        return [f"word={word!r}"], []
    row, col = step.path[0]
    start = [f"word={word!r}", f"row{plus}={row + origin}", f"col{plus}={col + origin}"]
    i = len(step.path) if step.kind is Kind.EDGE else len(step.path) - 1
    down, across = step.direction.step if step.direction else (0, 0)
    r, c = row + i * down, col + i * across
    place = [f"{i=}", f"r{plus}={r + origin}", f"c{plus}={c + origin}"]
    if step.direction:
        start += [f"{down=}", f"{across=}"]
    if step.kind is Kind.EDGE:
        return start, [*place, f"height={puzzle.height}", f"width={puzzle.width}"]
    there = puzzle.grid[r][c] if step.outcome == "mismatch" else letters[i]  # as it was compared
    if step.direction is None:
        return start, [f"grid[row][col]={there!r}", f"word[0]={letters[0]!r}"]
    if i == 0:  # a word of one letter, for which the loop never runs
        return start, []
    return start, [*place, f"grid[r][c]={there!r}", f"word[i]={letters[i]!r}"]
