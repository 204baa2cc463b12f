"""Mark a program by an assignment's rubric: what to run it on, and what its runs have earned."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..errors import counted
from ..model import Finding
from ..renderer import render
from . import grinnell, jhu
from .answers import solution_of
from .rubric import NOTHING, Case, Marks, Pack, marks_of
from .runs import ProgramRun

SPARE_OUTPUT = 2**20  # bytes beyond twice the right output, before output counts as endless


def tasks_of(
    pack: Pack, command: Sequence[str], folder: Path
) -> list[tuple[Sequence[str] | str, str, int, bool]]:
    """Return each input's command, stdin, bound on output, and whether it is a bad input.

    Write into `folder` the grid files that the commands name.
    """
    tasks: list[tuple[Sequence[str] | str, str, int, bool]] = []
    for number, case in enumerate(pack.cases):
        arguments = list(case.arguments)
        if case.grid is not None:
            arguments.append(str(folder / f"{number}.txt"))
            Path(arguments[-1]).write_bytes(case.grid.encode())
        most = 2 * len(expected_output(case)) + SPARE_OUTPUT
        tasks.append(([*command, *arguments], case.stdin, most, case.is_bad))
    return tasks


def expected_output(case: Case) -> str:
    """Return what a right program prints for an input."""
    if case.status:
        return f"{case.expected}(and the exit status {case.status})\n"
    return case.expected or render(solution_of(case.stdin))


def marks_for(runs: Mapping[int, ProgramRun], pack: Pack) -> Marks:
    """Return the marks for `runs`, which are keyed by their input's index; -1 is a failed build."""
    if -1 in runs:
        said = runs[-1].output + runs[-1].errors + runs[-1].stopped
        return no_marks(pack, "the build failed")._replace(build_errors=said)
    rules = jhu if pack.name == "jhu" else grinnell
    marks = marks_of(rules.trials([(pack.cases[index], runs[index]) for index in runs]), pack)
    notes = []
    if len(runs) < len(pack.cases):
        unrun = counted(len(pack.cases) - len(runs), "input")
        notes.append(f"after three timeouts, {unrun} could not be tried")
    if any(loss.mistake is pack.mistakes[NOTHING] for loss in marks.losses):
        notes.append("it locates no words; read it for any part that works")
    return marks._replace(notes=notes)


def findings_of(runs: Mapping[int, ProgramRun], pack: Pack) -> list[tuple[str, list[Finding]]]:
    """Return the name of each input that was run, with its faults."""
    rules = jhu if pack.name == "jhu" else grinnell
    pairs = [(pack.cases[index], runs[index]) for index in runs if index >= 0]
    return [(case.name, rules.findings(case, run, pairs)) for case, run in pairs]


def no_marks(pack: Pack, why: str) -> Marks:
    """Return the marks of a program that could not be tried."""
    return Marks(dict.fromkeys(pack.parts, 0), notes=[why])
