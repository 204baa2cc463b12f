"""Turn a solver's runs on the Grinnell pack into trials and findings."""

import re
from collections import Counter
from collections.abc import Sequence

from ..model import Finding
from .answers import Answer, habits_of, solution_of
from .findings import mark
from .rubric import NOTHING, Case, Posed, Trial
from .runs import ProgramRun

SAMPLE = "sample"  # the puzzle that the assignment prints, with its answer
FEWEST_WORDS = 5  # that are located beyond the sample's, for a program to be a solver at all
MOST_UNCHECKED = 1  # of a group of bad inputs, with the group's point still earned
FEWEST_FAULTS = 3  # inputs with a fault of form; on fewer, it comes of a mistake in the search
NUMBER = r"-?\d+"
PLAIN = "plain-both"  # the input on which a program's slips are learnt
SLIPS = (
    ("", "file argument", "file name typed", "fixed file"),
    ("", "no last line end", "needs an empty line"),
)


def posed(case: Case, slips: Sequence[str], file: str) -> list[Posed]:
    """Return the run that gives an input to a program with these slips."""
    text = case.stdin
    if "no last line end" in slips:
        text = text.rstrip("\n")
    if "needs an empty line" in slips:
        text = text.rstrip("\n") + "\n\n"
    if "fixed file" in slips:
        return [([], "", text)]
    if "file argument" in slips:
        return [([file], "", text)]
    return [([], f"{file}\n", text) if "file name typed" in slips else ([], text, None)]


def score(case: Case, run: ProgramRun) -> float:
    """Return how well a run went, from 0 if it locates no word to 1 if it has all and ends well."""
    answer = Answer(case, run, habits_of([(case, run)]))
    has_ended_well = bool(answer.located) and not run.has_crashed
    return (len(answer.located) + has_ended_well) / (len(answer.solution.matches) + 1)


def trials(runs: Sequence[tuple[Case, ProgramRun]]) -> list[Trial]:
    """Return every trial of one program's runs."""
    sound = [(case, run) for case, run in runs if not case.is_bad]
    habits = habits_of(sound)
    answers = [Answer(case, run, habits) for case, run in sound]
    located = {m.word for answer in answers if answer.case.name != SAMPLE for m in answer.located}
    if len(located) < FEWEST_WORDS:
        first = answers[0]
        detail = first.explain(first.solution.matches[0].word)
        return [Trial(first.case, first.run, NOTHING, detail)]
    always_fails = any(each.failure for each in answers if each.located and each.is_complete)
    searched = [trial for answer in answers for trial in answer.search_trials(always_fails)]
    bad = [(case, run) for case, run in runs if case.is_bad]
    unchecked = [Trial(case, run, case.catches, _why_unchecked(run, runs)) for case, run in bad]
    unchecked = [trial for trial in unchecked if trial.detail]
    return searched + _form_trials(answers) + _repeated(unchecked, MOST_UNCHECKED + 1)


def findings(case: Case, run: ProgramRun, runs: Sequence[tuple[Case, ProgramRun]]) -> list[Finding]:
    """Return the faults of one of the runs, whether or not they cost a point."""
    if case.is_bad:
        why = _why_unchecked(run, runs)
        return [Finding("unchecked", "bad input", why)] if why else []
    failure = run.failure()
    return [failure] if failure else mark(run.output, solution_of(case.stdin))


def _form_trials(answers: Sequence[Answer]) -> list[Trial]:
    """Return the faults of form, in those answers that the search has not spoilt."""
    has_list = any(answer.claims for answer in answers)
    has_board = any(answer.letter_rows for answer in answers)
    judged = [each for each in answers if each.located and not each.false_claims]
    judged = [each for each in judged if each.is_complete or not each.failure]
    faults = [trial for answer in judged for trial in answer.form_trials(has_list, has_board)]
    return _repeated(faults, min(FEWEST_FAULTS, len(judged)))


def _repeated(failures: Sequence[Trial], fewest: int) -> list[Trial]:
    """Return the failures whose mistake was made at least `fewest` times."""
    counts = Counter(trial.mistake for trial in failures)
    return [trial for trial in failures if counts[trial.mistake] >= fewest]


def _why_unchecked(run: ProgramRun, runs: Sequence[tuple[Case, ProgramRun]]) -> str:
    """Say how a run failed to reject its bad input, or return "" if it did reject it."""
    failure = run.failure()
    if run.has_crashed:
        return f"it crashed or hung: {failure.detail}" if failure else "it printed a traceback"
    if re.search(r"(?im)^\W*C\W?A\W?T\W*$|\bCAT\b\D+\d+\D+\d.*(hor|ver)", run.output):
        return "it went on, and printed a key"  # a bad input's one word is CAT
    # A line that the program also prints for sound input is no message.
    usual = "".join(each.output + each.errors for other, each in runs if not other.is_bad)
    usual = re.sub(NUMBER, "", usual)  # as in a line that repeats the size
    lines = re.sub(NUMBER, "", run.output + "\n" + run.errors).splitlines()
    said = [line for line in lines if re.search(r"[^\W\d]{2}", line) and line not in usual]
    if failure or any(not re.search(r"\bCAT\b.* found|not found.*\bCAT\b", line) for line in said):
        return ""
    return "it gave no message, and ended with the status 0 of success"
