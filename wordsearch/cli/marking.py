"""`wordsearch check` and `wordsearch grade`: a line for each finding."""

import json
from collections.abc import Sequence

from ..api import check
from ..checker import strict_findings
from ..model import Finding, Puzzle, Worksheet
from ..reader import write_native
from ..renderer import render
from ..solver import SearchOptions
from ..wording import printable
from .inputs import Flags, Inputs
from .reporter import Failure, Reporter, errors_in

TIMEOUT = 5.0  # seconds for each puzzle
SPARE_OUTPUT = 2**20  # bytes beyond twice the key's length, before output counts as endless


def run_check(flags: Flags, reporter: Reporter) -> int:
    """Print the findings of every good puzzle. Return 1 if there were any."""
    inputs = Inputs(flags, reporter)
    avoid, keywords = inputs.words_to_avoid(), flags.only("one_based", "language")
    status = 0
    for name, worksheet in inputs.worksheets():
        with reporter.about(name, "checking"):
            search = inputs.settled(worksheet)
            findings: Sequence[Finding]
            if "strict" in flags:
                findings = strict_findings(inputs.text, worksheet.puzzle, search, flags.origin)
            else:
                findings = check(worksheet, avoid=avoid, **keywords, **search._asdict())
            reporter.write(_finding_lines(name, findings, flags))
            status = 1 if findings else status
    return status


def run_grade(flags: Flags, reporter: Reporter) -> int:
    """Print the findings for each puzzle, and how many were passed. Return 1 unless all were."""
    from ..grader.findings import mark
    from .programs import run_program

    if ("run" in flags) == ("answer" in flags):
        expected = "expected either --run COMMAND or --answer OUTPUT"
        raise Failure(f"{expected} (see wordsearch grade --help)")
    inputs = Inputs(flags, reporter)
    puzzles = [(name, worksheet, inputs.text) for name, worksheet in inputs.worksheets()]
    if reporter.failed:
        return 2  # a mark out of the puzzles that happen to be sound would mislead
    if "answer" in flags and len(puzzles) != 1:
        raise Failure(f"expected one puzzle for --answer, found {len(puzzles)}")
    passed = 0
    for name, worksheet, text in puzzles:
        reporter.show_progress(f"grading on {name}")
        with errors_in(name):
            puzzle = worksheet.puzzle
            search = inputs.settled(worksheet)
            if "run" in flags and ("words" in flags or strict_findings(text, puzzle, search)):
                reporter.note(f"{name}: not strictly the assignment's form (see check --strict)")
                puzzle = _in_plain_letters(puzzle, search)
                text = write_native(Worksheet(puzzle))
            solution = search.solve(puzzle)
        output: str | Finding
        if "answer" in flags:
            output = inputs.plain_text(flags["answer"], "the output to mark")
        else:
            most = 2 * len(render(solution)) + SPARE_OUTPUT
            with errors_in(flags["run"][0], "run"):
                output = run_program(flags["run"], text, flags.get("timeout", TIMEOUT), most)
        findings = [output] if isinstance(output, Finding) else mark(output, solution, flags.origin)
        reporter.write(_finding_lines(name, findings, flags))
        if not findings:
            passed += 1
    score = f"{passed} of {len(puzzles)} passed"
    if "json" in flags:
        reporter.note(score)
    else:
        reporter.write(score + "\n")
    return 0 if passed == len(puzzles) else 1


def _in_plain_letters(puzzle: Puzzle, search: SearchOptions) -> Puzzle:
    """Return the puzzle as a student's program can search it: just cells, and words that fit."""
    alphabet, longest = search.alphabet(puzzle), max(puzzle.height, puzzle.width)
    spellings = alphabet.spellings(puzzle.words).values()
    words = [letters for letters in spellings if 0 < len(letters) <= longest]
    return Puzzle(alphabet.compared_rows(puzzle.grid), dict.fromkeys(words))


def _finding_lines(source: str, findings: Sequence[Finding], flags: Flags) -> str:
    """Return a line for each finding, or `SOURCE: ok`; or else one line of JSON for them all."""
    if "json" in flags:
        record = {"source": source, "findings": [finding._asdict() for finding in findings]}
        return json.dumps(record, ensure_ascii=False) + "\n"
    verdicts = [": ".join(finding) for finding in findings] or ["ok"]
    return "".join(printable(f"{source}: {verdict}") + "\n" for verdict in verdicts)
