"""`wordsearch check`: one line a finding."""

from ...checker.strict import format_findings
from ...library import check
from ..inputs import Inputs
from ..options import Options
from ..records import finding_lines
from ..reporter import Reporter


def run(options: Options, reporter: Reporter) -> int:
    """Print the findings of every good puzzle. Return 1 if there were any."""
    inputs = Inputs(options, reporter)
    avoid = inputs.words_to_avoid()
    status = 0
    for name, (puzzle, *_), search, text in inputs.puzzles():
        with reporter.about(name):
            reporter.doing("checking")
            findings = format_findings(text, puzzle, search) if options.strict else []
            findings += check(puzzle, avoid=avoid, one_based=options.one_based, **search._asdict())
            reporter.write(finding_lines(name, findings, options.json))
            status = 1 if findings else status
    return status
