"""Write results as lines for people, or as one JSON object a line for scripts."""

import json
from collections.abc import Sequence

from ..errors import printable
from ..model import Finding, Solution
from ..renderer import leftover_letters
from .inputs import Flags


def solution_line(source: str, solution: Solution, has_leftover: bool) -> str:
    """Return one solved puzzle as a line of JSON. Its rows and columns always count from 0."""
    matches = [
        {
            "word": match.word,
            "row": match.row,
            "column": match.column,
            "end_row": match.end_row,
            "end_column": match.end_column,
            "direction": match.direction.value,
        }
        for match in solution.matches
    ]
    puzzle = solution.puzzle
    record = {
        "source": source,
        "title": puzzle.title,
        "height": puzzle.height,
        "width": puzzle.width,
        "matches": matches,
        "missing": solution.missing,
    }
    if has_leftover:
        record["leftover"] = leftover_letters(solution)
    return json.dumps(record, ensure_ascii=False) + "\n"


def finding_lines(source: str, findings: Sequence[Finding], flags: Flags) -> str:
    """Return a line for each finding, or `SOURCE: ok`; or else one line of JSON for them all."""
    if "json" in flags:
        record = {"source": source, "findings": [finding._asdict() for finding in findings]}
        return json.dumps(record, ensure_ascii=False) + "\n"
    verdicts = [": ".join(finding) for finding in findings] or ["ok"]
    return "".join(printable(f"{source}: {verdict}") + "\n" for verdict in verdicts)
