"""Write results as records, one to a line, for scripts."""

import json
from collections.abc import Sequence

from ..model import Finding, Match, Solution
from ..renderer import leftover_letters
from ..wording import printable


def json_line(source: str, **fields: object) -> str:
    """Return one line with the object for `source`, which has `fields` in their order."""
    return json.dumps({"source": source, **fields}, ensure_ascii=False) + "\n"


def solution_line(source: str, solution: Solution, leftover: bool) -> str:
    """Return the line for one solved puzzle. Its rows and columns always count from 0."""
    return json_line(
        source,
        title=solution.puzzle.title,
        height=solution.puzzle.height,
        width=solution.puzzle.width,
        matches=[_record(match) for match in solution.matches],
        missing=solution.missing,
        **({"leftover": leftover_letters(solution)} if leftover else {}),
    )


def finding_lines(source: str, findings: Sequence[Finding], as_json: bool) -> list[str]:
    """Return a line for each finding, or `SOURCE: ok`; or else one line of JSON for them all."""
    if as_json:
        return [json_line(source, findings=[finding._asdict() for finding in findings])]
    verdicts = [": ".join(finding) for finding in findings] or ["ok"]
    return [printable(f"{source}: {verdict}") + "\n" for verdict in verdicts]


def _record(match: Match) -> dict[str, str | int]:
    """Return the object for one match."""
    return {
        "word": match.word,
        "row": match.row,
        "column": match.column,
        "end_row": match.end_row,
        "end_column": match.end_column,
        "direction": match.direction.value,
    }
