"""`grade`: try one program on some puzzles, or mark it or a class by an assignment's rubric."""

import os
from collections.abc import Iterable, Mapping, Sequence
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any, NamedTuple

from ..checker.strict import strict_findings
from ..errors import PuzzleError, counted, errors_in
from ..inputs.native import convert
from ..model import Finding, Puzzle, Solution, Worksheet, as_tuple, as_worksheet
from ..renderer import render
from ..saving import Output, Seal
from ..solver import SearchOptions, search_options, with_settings
from . import assignments, reports
from .autograder import archive
from .builds import built
from .classes import mark_class
from .findings import mark
from .options import GradeOptions
from .programs import MEGABYTE, Task
from .rubric import Marks, Pack, load_pack
from .runs import MOST_TIMEOUTS, ProgramRun, run_here


class Report(NamedTuple):
    """What `grade` found."""

    findings: Sequence[tuple[str, Sequence[Finding]]] = ()  # of each input that was tried, by name
    inputs: int = 0  # that there were to try
    marks: Mapping[str, Marks] = MappingProxyType({})  # by student; one program's are under ""
    notes: Sequence[str] = ()

    @property
    def passed(self) -> int:
        """Return how many of the inputs had no finding."""
        return sum(not findings for _, findings in self.findings)


def grade(puzzles: Iterable[Worksheet | Puzzle] = (), **keywords: Any) -> Report:
    """Mark a program on the puzzles, or by an assignment. `keywords` are a `GradeOptions`'s."""
    options = GradeOptions(**keywords)
    worksheets = [as_worksheet(each) for each in as_tuple(puzzles, "puzzles")]
    if options.assignment is None:
        return _try_puzzles(worksheets, options)
    if worksheets or options.answer is not None:
        raise ValueError("expected no puzzle or --answer with --assignment, which has its own")
    pack = load_pack(options.assignment)
    if options.class_:
        return Report(marks=MappingProxyType(mark_class(options.class_, pack, options)))
    if options.is_for_an_autograder:
        with errors_in(options.output, "write"):
            Output(options.output, options.force).write_file(archive(options))
        return Report()
    return _mark_by_rubric(pack, options)


def _try_puzzles(worksheets: Sequence[Worksheet], options: GradeOptions) -> Report:
    """Return the findings for each puzzle."""
    if not worksheets or (options.answer is not None and len(worksheets) > 1):
        raise PuzzleError(
            f"expected one puzzle for --answer, or any for --run; found {len(worksheets)}"
        )
    notes: list[str] = []
    posed = [_posed(worksheet, options, notes) for worksheet in worksheets]
    if options.answer is None:
        runs = _runs([task for _, task in posed], options)
    else:
        runs = {0: ProgramRun(0, options.answer)}
    results, origin = [], 1 if options.one_based else 0
    for index, run in runs.items():
        failure = run.failure(os.path.basename(options.run[0])) if options.run else None
        findings = [failure] if failure else mark(run.output, posed[index][0], origin)
        results.append((worksheets[index].source, tuple(findings)))
    if len(runs) < len(posed):
        unrun = counted(len(posed) - len(runs), "puzzle")
        notes.append(f"after three timeouts, {unrun} could not be tried")
    return Report(tuple(results), len(posed), notes=tuple(notes))


def _posed(worksheet: Worksheet, options: GradeOptions, notes: list[str]) -> tuple[Solution, Task]:
    """Return a puzzle's solution, and the task of running the program on it. Add to `notes`."""
    worksheet = with_settings(worksheet, ignore_accents=options.ignore_accents)
    search = search_options(worksheet, options.ignore_accents, options.max_matches)
    puzzle, text = worksheet.puzzle, worksheet.text
    with errors_in(worksheet.source):
        if options.run and not _is_fair(text, puzzle, search):
            notes.append(
                f"{worksheet.source}: not strictly the assignment's form (see check --strict)"
            )
            puzzle = _in_plain_letters(puzzle, search)
            text = convert(Worksheet(puzzle))
        solution = search.solve(puzzle)
    most = 2 * len(render(solution)) + MEGABYTE
    return solution, Task(options.run, text, most, options.timeout)


def _is_fair(text: str, puzzle: Puzzle, search: SearchOptions) -> bool:
    """Tell whether `text` has just this puzzle's words, and is as the assignment promises."""
    has_its_words = text.split()[2 + puzzle.height * puzzle.width :] == list(puzzle.words)
    return has_its_words and not strict_findings(text, puzzle, search)


def _in_plain_letters(puzzle: Puzzle, search: SearchOptions) -> Puzzle:
    """Return the puzzle as a student's program can search it: just cells, and words that fit."""
    alphabet, longest = search.alphabet(puzzle), max(puzzle.height, puzzle.width)
    spellings = alphabet.spellings(puzzle.words).values()
    words = [letters for letters in spellings if 0 < len(letters) <= longest]
    return Puzzle(alphabet.compared_rows(puzzle.grid), dict.fromkeys(words))


def _mark_by_rubric(pack: Pack, options: GradeOptions) -> Report:
    """Return the findings for each input of an assignment's pack, and the marks."""
    if options.output:
        with errors_in(options.output, "write"):
            output = Output(options.output, options.force)
            output.require_file(".json", ".zip")
            output.require_no_loss()
    with errors_in(options.run[0], "run"):
        marks, findings = _examined(pack, options)
    if options.output:  # whatever has come there since it was checked is the program's doing
        with errors_in(options.output, "write"):
            Output(options.output, force=True).write_file(reports.gradescope(marks, pack), Seal())
    notes = (*marks.build_errors.splitlines(), *marks.notes)
    return Report(tuple(findings), len(pack.cases), MappingProxyType({"": marks}), notes)


def _examined(pack: Pack, options: GradeOptions) -> tuple[Marks, list[tuple[str, list[Finding]]]]:
    """Build and run the user's own program, and return its marks and its findings."""
    doing = f"running {options.run[0]}"
    options.progress(doing)
    if options.build and (errors := built(run_here, options.build, ()).errors):
        return assignments.no_marks(pack, "the build failed", errors), []
    with TemporaryDirectory() as folder:
        file = os.path.join(folder, "input.txt")
        exam = assignments.Exam(run_here, options.run, pack, options.timeout, file)
        runs = exam.runs(
            lambda done: options.progress(f"{doing}: {done} of {len(pack.cases)} done")
        )
    slips = exam.slip_trials()
    return assignments.marks_for(runs, pack, slips), assignments.findings_of(runs, pack, slips)


def _runs(tasks: Sequence[Task], options: GradeOptions) -> dict[int, ProgramRun]:
    """Return each run of the user's own program, by the index of its task, up to three timeouts."""
    program, runs, timeouts = options.run[0], {}, 0
    for index, task in enumerate(tasks):
        options.progress(f"running {program}: {index} of {len(tasks)} done")
        with errors_in(program, "run"):
            runs[index] = run_here(task)
        timeouts += bool(runs[index].stopped)
        if timeouts == MOST_TIMEOUTS:
            break
    return runs
