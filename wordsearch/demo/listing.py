"""Say where a step stands in `textbook.py`: which line is running, and with what values."""

import ast
from collections.abc import Sequence
from importlib.resources import files

from ..model import Puzzle
from .steps import Kind, Step

CodeLine = tuple[int, str]  # its number in the file, and its text
WHOLE_SEARCH = ("search", "try_start", "matches")
HEART_OF_SEARCH = ("search", "matches")  # the functions in which lines are lit


def source_lines(functions: Sequence[str]) -> list[CodeLine]:
    """Return the code of these functions, without their types, docstrings and assertions."""
    source = files("wordsearch").joinpath("textbook.py").read_text(encoding="utf-8")
    lines = list(enumerate(source.splitlines(), 1))
    listing: list[CodeLine] = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name in functions:
            parameters = ", ".join(parameter.arg for parameter in node.args.args)
            first = next(each for each in node.body[1:] if not isinstance(each, ast.Assert))
            listing += [(0, ""), (node.lineno, f"def {node.name}({parameters}):")]
            listing += lines[first.lineno - 1 : node.end_lineno]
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
        case Kind.FOUND:
            return "return True"
    return None


def variables(step: Step, puzzle: Puzzle) -> list[dict[str, object]]:
    """Return the values that matter on the running line, in groups that belong together."""
    if not running_line(step):
        return []
    letters, word = step.letters, "".join(step.letters)
    if not step.path:
        return [{"word": word}]
    (row, col), (r, c), i = step.path[0], step.path[-1], len(step.path) - 1
    start: dict[str, object] = {"word": word, "row": row, "col": col}
    if step.direction is None:
        return [start, {"grid[row][col]": puzzle.grid[row][col], "word[0]": letters[0]}]
    down, across = step.direction.step
    start |= {"down": down, "across": across}
    if step.kind is Kind.EDGE:
        size = {"height": puzzle.height, "width": puzzle.width}
        return [start, {"i": i + 1, "r": r + down, "c": c + across, **size}]
    compared = {"i": i, "r": r, "c": c, "grid[r][c]": puzzle.grid[r][c], "word[i]": letters[i]}
    return [start, compared] if i else [start]
