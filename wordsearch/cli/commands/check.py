"""`wordsearch check`: one line a finding."""

from ...checker import proofread, strict_findings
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
            if options.strict:
                findings = strict_findings(text, puzzle, search, options.origin)
            else:
                findings = proofread(puzzle, search, avoid, options.origin)
            reporter.write(finding_lines(name, findings, options.json))
            status = 1 if findings else status
    return status
