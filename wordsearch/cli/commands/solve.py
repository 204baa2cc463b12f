"""`wordsearch solve`: the located list and the key board."""

from ...model import Solution
from ...notes import leftover_notes
from ...wording import printable
from ..answer_key import note_missing, write_key
from ..inputs import Inputs
from ..options import Options
from ..reporter import Reporter


def run(options: Options, reporter: Reporter) -> int:
    """Print the key of every good puzzle."""
    gap = ""  # before the heading of every key but the first
    for name, worksheet, search, _ in Inputs(options, reporter).puzzles():
        with reporter.about(name):
            reporter.doing("solving")
            solution = search.solve(worksheet.puzzle)
            if reporter.batch and not options.json:
                reporter.write([f"{gap}==> {printable(name)} <==\n"])
                gap = "\n"
            _write(name, solution, options, reporter)
            note_missing(solution, search, reporter)
            if options.leftover:
                reporter.note(*leftover_notes(solution))
    return 0


def _write(name: str, solution: Solution, options: Options, reporter: Reporter) -> None:
    """Print one solution, as a key or as JSON."""
    if options.json:
        from ..records import solution_line

        reporter.write([solution_line(name, solution, options.leftover)])
    else:
        write_key(solution, options, reporter)
