"""`wordsearch grade`: try one program on some puzzles, or mark it by an assignment's rubric."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..checker import strict_findings
from ..errors import counted
from ..grader import assignments, reports
from ..grader.findings import mark
from ..grader.programs import Task, run_all
from ..grader.rubric import load_pack
from ..grader.runs import ProgramRun
from ..model import Finding, Puzzle, Solution, Worksheet
from ..reader import write_native
from ..renderer import render
from ..saving import Output, Seal
from ..solver import SearchOptions
from .check import finding_lines
from .events import exiting_cleanly, uninterrupted
from .inputs import Flags, Inputs
from .reporter import Failure, Reporter, errors_in

TIMEOUT = 5.0  # seconds for each input
# Flags that mean nothing without another, and those that cannot go with --assignment.
NEEDS = (
    ("class", "assignment"),
    ("class", "output"),
    ("output", "assignment"),
    ("build", "assignment"),
    ("unconfined", "class"),
)
NOT_FOR_A_PACK = ("inputs", "answer", "words", "directions", "one_based")


def run_grade(flags: Flags, reporter: Reporter) -> int:
    """Mark what the flags name. For one program, return 1 unless it passed everything."""
    _refuse_bad_usage(flags)
    flags.setdefault("timeout", TIMEOUT)
    with exiting_cleanly():
        if "class" in flags:
            from .classes import mark_class

            return mark_class(flags, reporter)
        if "assignment" in flags:
            return _mark_by_rubric(flags, reporter)
        return _try_puzzles(flags, reporter)


def _refuse_bad_usage(flags: Flags) -> None:
    """Raise Failure for flags that do not go together."""
    faults = [
        f"--{other} with --{one}" for one, other in NEEDS if one in flags and other not in flags
    ]
    if "assignment" in flags and not flags.keys().isdisjoint(NOT_FOR_A_PACK):
        faults.append(
            "no FILE, --answer or option for puzzles with --assignment, which has its own"
        )
    if "class" not in flags and ("run" in flags) == ("answer" in flags):
        faults.append("either --run COMMAND or --answer OUTPUT")
    if faults:
        raise Failure(f"expected {faults[0]} (see wordsearch grade --help)")


def _try_puzzles(flags: Flags, reporter: Reporter) -> int:
    """Print the findings for each puzzle, and how many were passed."""
    inputs = Inputs(flags, reporter)
    puzzles = [(name, worksheet, inputs.text) for name, worksheet in inputs.worksheets()]
    if reporter.failed:
        return 2  # a mark out of the puzzles that happen to be sound would mislead
    if "answer" in flags and len(puzzles) != 1:
        raise Failure(f"expected one puzzle for --answer, found {len(puzzles)}")
    posed = [_posed(*puzzle, inputs, flags, reporter) for puzzle in puzzles]
    tasks = [task for _, task in posed]
    if "answer" in flags:
        runs = {0: ProgramRun(0, inputs.plain_text(flags["answer"], "the output to mark"))}
    else:
        runs = dict(_runs(tasks, flags, reporter))
    results = []
    for index, run in runs.items():
        failure = run.failure(os.path.basename(flags.get("run", [""])[0]))
        name, solution = puzzles[index][0], posed[index][0]
        results.append((name, [failure] if failure else mark(run.output, solution, flags.origin)))
    if len(runs) < len(tasks):
        unrun = counted(len(tasks) - len(runs), "puzzle")
        reporter.note(f"after three timeouts, {unrun} could not be tried")
    return _report(results, len(tasks), flags, reporter)


def _posed(
    name: str, worksheet: Worksheet, text: str, inputs: Inputs, flags: Flags, reporter: Reporter
) -> tuple[Solution, Task]:
    """Return the solution of a puzzle, and the task of running the program on it."""
    with errors_in(name):
        puzzle, search = worksheet.puzzle, inputs.settled(worksheet)
        if "run" in flags and ("words" in flags or strict_findings(text, puzzle, search)):
            reporter.note(f"{name}: not strictly the assignment's form (see check --strict)")
            puzzle = _in_plain_letters(puzzle, search)
            text = write_native(Worksheet(puzzle))
        solution = search.solve(puzzle)
    most = 2 * len(render(solution)) + assignments.SPARE_OUTPUT
    return solution, (flags.get("run", []), text, most, False)


def _mark_by_rubric(flags: Flags, reporter: Reporter) -> int:
    """Print the findings for each input of an assignment's pack, and then the marks."""
    pack = load_pack(flags["assignment"])
    output = Output(flags.get("output", ""), "force" in flags, (), uninterrupted)
    if "output" in flags:
        if not output.path.lower().endswith(".json"):
            raise Failure(f"{output.path}: expected a name that ends in .json, for Gradescope")
        with errors_in(output.path, "write"):
            output.require_file()
            output.require_no_loss()
    with TemporaryDirectory() as folder:
        runs = dict(_runs(assignments.tasks_of(pack, flags["run"], Path(folder)), flags, reporter))
    marks = assignments.marks_for(runs, pack)
    if "output" in flags:
        with errors_in(output.path, "write"):
            # The name was free before the runs, so whatever is there now is the program's doing.
            replace(output, force=True).write_file(reports.gradescope(marks, pack), Seal())
    status = _report(assignments.findings_of(runs, pack), len(pack.cases), flags, reporter)
    reporter.note(*marks.build_errors.splitlines(), *marks.notes)
    if "json" in flags:
        reporter.write(json.dumps({"parts": marks.points, "total": marks.total}) + "\n")
    else:
        reporter.write(reports.loss_lines(marks) + reports.part_lines(marks, pack))
    return status


def _runs(
    tasks: Sequence[Task], flags: Flags, reporter: Reporter
) -> Iterator[tuple[int, ProgramRun]]:
    """Yield each run of the user's own program, with the index of its task."""
    reporter.show_progress(f"running {flags['run'][0]}")
    with errors_in(flags["run"][0], "run"):
        for index, outcome in run_all(flags.get("build", ""), tasks, flags["timeout"]):
            reporter.show_progress(f"running {flags['run'][0]}: {index + 1} of {len(tasks)} done")
            yield index, ProgramRun(*outcome)


def _report(
    results: Sequence[tuple[str, list[Finding]]], total: int, flags: Flags, reporter: Reporter
) -> int:
    """Print each input's findings, and how many of the `total` passed. Return 1 unless all did."""
    reporter.write("".join(finding_lines(name, findings, flags) for name, findings in results))
    passed = sum(not findings for _, findings in results)
    if "json" in flags:
        reporter.note(f"{passed} of {total} passed")
    else:
        reporter.write(f"{passed} of {total} passed\n")
    return 0 if passed == total else 1


def _in_plain_letters(puzzle: Puzzle, search: SearchOptions) -> Puzzle:
    """Return the puzzle as a student's program can search it: just cells, and words that fit."""
    alphabet, longest = search.alphabet(puzzle), max(puzzle.height, puzzle.width)
    spellings = alphabet.spellings(puzzle.words).values()
    words = [letters for letters in spellings if 0 < len(letters) <= longest]
    return Puzzle(alphabet.compared_rows(puzzle.grid), dict.fromkeys(words))
