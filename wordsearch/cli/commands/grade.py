"""`wordsearch grade`: mark a student's program, or its saved output."""

from collections.abc import Sequence

from ...checker import strict_findings
from ...grader import mark
from ...model import Finding, Solution, Worksheet
from ...renderer import render
from ...writer import native_text
from ..failures import Failure, errors_in
from ..inputs import Input, Inputs, name_of
from ..options import Options
from ..programs import run_program
from ..records import finding_lines
from ..reporter import Reporter

SPARE_OUTPUT = 2**20  # bytes beyond twice the key's length, before output counts as endless


def run(options: Options, reporter: Reporter) -> int:
    """Print the findings for each puzzle, and how many were passed. Return 1 unless all were."""
    if (options.run is None) == (options.answer is None):
        raise Failure(
            "expected either --run COMMAND or --answer OUTPUT (see wordsearch grade --help)"
        )
    inputs = Inputs(options, reporter)
    sources = list(inputs.puzzles())
    if reporter.failed:
        return 2  # a mark out of the puzzles that happen to be sound would mislead
    saved = None if options.answer is None else _saved_output(options.answer, inputs, len(sources))
    passed = 0
    for source in sources:
        with errors_in(source.name):
            solution = source.search.solve(source.puzzle)
        reporter.progress.show(f"grading on {source.name}")
        output = _output(options.run, source, solution, options, reporter) if options.run else saved
        findings = (
            [output]
            if isinstance(output, Finding)
            else mark(output or "", solution, options.origin)
        )
        reporter.write(finding_lines(source.name, findings, options.json))
        passed += not findings
    score = f"{passed} of {len(sources)} passed"
    if options.json:
        reporter.note(score)
    else:
        reporter.write([score + "\n"])
    return 0 if passed == len(sources) else 1


def _saved_output(path: str, inputs: Inputs, puzzles: int) -> str:
    """Return the text of --answer. Raise Failure unless there is one puzzle for it to answer."""
    if puzzles != 1:
        raise Failure(f"expected one puzzle for --answer, found {puzzles}")
    with errors_in(name_of(path)):
        return inputs.text(path, "the output to mark").removeprefix("\ufeff")


def _output(
    command: Sequence[str], source: Input, solution: Solution, options: Options, reporter: Reporter
) -> str | Finding:
    """Run the program on one puzzle, in the assignment's form. Return its output or its failure."""
    text = source.text
    if options.words or strict_findings(text, source.puzzle, source.search):
        reporter.note(f"{source.name}: not strictly the assignment's form (see check --strict)")
        text = native_text(Worksheet(source.puzzle._replace(title=None)))
    try:
        return run_program(command, text, options.timeout, 2 * len(render(solution)) + SPARE_OUTPUT)
    except OSError as error:
        raise Failure(f"{command[0]}: cannot run: {error.strerror}") from None
