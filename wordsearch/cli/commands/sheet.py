"""`wordsearch sheet`: write answer keys and worksheets to print."""

from ...sheet import Solved, content_notes, require_writable
from ..answer_key import note_missing
from ..failures import errors_in
from ..inputs import Inputs
from ..options import Options
from ..printing import page_options, write_pages
from ..reporter import Reporter


def run(options: Options, reporter: Reporter) -> int:
    """Write the output file, unless any input is bad.

    Pre: the options name that file.
    """
    assert options.output is not None
    with errors_in(options.output):
        require_writable(options.output)
    inputs, page = Inputs(options, reporter), page_options(options)
    puzzles: list[Solved] = []
    for source in inputs.puzzles():
        with reporter.about(source.name):
            reporter.doing("solving")
            solution = source.search.solve(source.puzzle)
            puzzles.append(Solved(source.worksheet, solution))
            note_missing(solution, source.search, reporter)
            reporter.note(*content_notes(puzzles[-1], page))
    if not reporter.failed:
        write_pages(puzzles, page, options.output, inputs, reporter)
    return 0
