"""Mark a program by an assignment's rubric: learn how it takes its input, and then try it on all.

A *slip* is a wrong way to take the input, such as a file's name in place of stdin. Each is charged
once, and every other input is then given in the form that works.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from types import ModuleType

from ..errors import counted
from ..model import Finding
from ..renderer import render
from . import grinnell, jhu
from .answers import solution_of
from .programs import ENDLESS, Task
from .rubric import NOTHING, Case, Marks, Pack, Trial, marks_of
from .runs import MOST_TIMEOUTS, ProgramRun, Runner

SPARE_OUTPUT = 2**15  # bytes beyond twice the right output, before output counts as endless
LATER_TRIES = 0.3  # of the usual time, for a plain input in another form
UNBUFFERED = ("stdbuf", "-oL")  # a C program that dies loses what it has printed but not flushed


class Exam:
    """One program, as it is tried on an assignment's inputs."""

    def __init__(
        self,
        runner: Runner,
        command: Sequence[str],
        pack: Pack,
        seconds: float,
        file: str,
        fixed_file: str = "",
    ) -> None:
        """Try a plain input, in each form until one works.

        An input's file is written at `file`, or at any `fixed_file` that the program's code names.
        """
        self._runner, self._command, self._pack = runner, list(command), pack
        self._seconds, self._file, self._fixed_file = seconds, file, fixed_file
        self._rules = _rules_of(pack)
        self._plain = next(case for case in pack.cases if case.name == self._rules.PLAIN)
        self.slips: Sequence[str] = ()
        self.first_run = self._run(self._plain, (), seconds)
        self.score = self._rules.score(self._plain, self.first_run)  # from 0 to 1
        self._learn_slips()

    def _learn_slips(self) -> None:
        """Find the fewest slips that make the plain input work best."""
        forms = [tuple(filter(None, form)) for form in product(*self._rules.SLIPS)]
        forms = [slips for slips in forms if self._fixed_file or "fixed file" not in slips]
        hangs = 0
        for slips in sorted(forms, key=len)[1:]:
            if self.score == 1 or hangs > 2 * MOST_TIMEOUTS:
                return
            run = self._run(self._plain, slips, LATER_TRIES * self._seconds)
            score = self._rules.score(self._plain, run)
            hangs += _has_hung(run)
            if score > self.score:
                self.slips, self.score = slips, score

    def runs(self, progress: Callable[[int], object] = lambda done: None) -> dict[int, ProgramRun]:
        """Return the run of each input, by its index. Three hangs end the sound or the bad ones."""
        runs: dict[int, ProgramRun] = {}
        hangs: Counter[bool] = Counter()
        for index, case in enumerate(self._pack.cases):
            if hangs[case.is_bad] < MOST_TIMEOUTS and not (hangs.total() and self.score == 0):
                runs[index] = self._run(case, self.slips, self._seconds)
                hangs[case.is_bad] += _has_hung(runs[index])
                progress(index + 1)
        return runs

    def slip_trials(self) -> list[Trial]:
        """Return a failed trial for each slip."""
        detail = "So each other input was given in the form that works."
        return [Trial(self._plain, self.first_run, slip, detail) for slip in self.slips]

    def _run(self, case: Case, slips: Sequence[str], seconds: float) -> ProgramRun:
        """Run the program on one input, in one form. That may take several runs."""
        most, runs = 2 * len(expected_output(case)) + SPARE_OUTPUT, []
        file = self._fixed_file if "fixed file" in slips else self._file
        for arguments, stdin, text in self._rules.posed(case, slips, file):
            files = [] if text is None else [(file, text)]
            runs.append(
                self._runner(Task([*self._command, *arguments], stdin, most, seconds, files))
            )
            if _has_hung(runs[-1]):
                break
        worst = max(runs, key=lambda run: (run.has_crashed, bool(run.status)))
        if worst.status < 0 and self._command[0] != UNBUFFERED[0] and shutil.which(UNBUFFERED[0]):
            self._command[:0] = UNBUFFERED
            return self._run(case, slips, seconds)
        return worst._replace(output="".join(run.output for run in runs))


def _rules_of(pack: Pack) -> ModuleType:
    """Return the module that poses an assignment's inputs, and judges its runs."""
    return jhu if pack.name == "jhu" else grinnell


def _has_hung(run: ProgramRun) -> bool:
    """Tell whether we had to end a run, for anything but its output, which takes little time."""
    return run.stopped not in ("", ENDLESS)


def expected_output(case: Case) -> str:
    """Return what a right program prints for an input."""
    if case.status:
        return f"{case.expected}(and the exit status {case.status})\n"
    return case.expected or _key_of(case.stdin)


@cache  # a class has one pack
def _key_of(text: str) -> str:
    """Return the answer key of a sound puzzle."""
    return render(solution_of(text))


def marks_for(runs: Mapping[int, ProgramRun], pack: Pack, slips: Sequence[Trial] = ()) -> Marks:
    """Return the marks for `runs`, which are keyed by their input's index."""
    rules = _rules_of(pack)
    trials = rules.trials([(pack.cases[index], runs[index]) for index in runs])
    marks = marks_of([*slips, *trials], pack)
    notes = []
    if len(runs) < len(pack.cases):
        unrun = counted(len(pack.cases) - len(runs), "input")
        notes.append(f"it hung, so {unrun} could not be tried")
    if any(loss.mistake is pack.mistakes[NOTHING] for loss in marks.losses):
        notes.append("it locates no words; read it for any part that works")
    return marks._replace(notes=notes)


def findings_of(
    runs: Mapping[int, ProgramRun], pack: Pack, slips: Sequence[Trial]
) -> list[tuple[str, list[Finding]]]:
    """Return the name of each input that was run, with its faults."""
    rules = _rules_of(pack)
    pairs = [(pack.cases[index], runs[index]) for index in runs]
    findings = {case.name: rules.findings(case, run, pairs) for case, run in pairs}
    for slip in slips:
        finding = Finding("input", "the program", pack.mistakes[slip.mistake].says)
        findings.setdefault(slip.case.name, []).append(finding)
    return list(findings.items())


def no_marks(pack: Pack, why: str, build_errors: str = "") -> Marks:
    """Return the marks of a program that could not be tried."""
    return Marks(dict.fromkeys(pack.parts, 0), notes=[why], build_errors=build_errors)
