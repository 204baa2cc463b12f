"""Write results as JSON, one object a line, for scripts."""

import json

from ..model import Match, Solution
from . import leftover_letters


def json_line(source: str, **fields: object) -> str:
    """Post: one line with the object for `source`, which has `fields` in their order."""
    return json.dumps({"source": source, **fields}, ensure_ascii=False) + "\n"


def solution_line(source: str, solution: Solution, leftover: bool) -> str:
    """Post: the object for one solved puzzle; its rows and columns always count from 0."""
    return json_line(
        source,
        title=solution.puzzle.title,
        height=solution.puzzle.height,
        width=solution.puzzle.width,
        matches=[_record(match) for match in solution.matches],
        missing=solution.missing,
        **({"leftover": leftover_letters(solution)} if leftover else {}),
    )


def _record(match: Match) -> dict[str, str | int]:
    """Post: the object for one match."""
    return {
        "word": match.word,
        "row": match.row,
        "column": match.column,
        "end_row": match.end_row,
        "end_column": match.end_column,
        "direction": match.direction.value,
    }
