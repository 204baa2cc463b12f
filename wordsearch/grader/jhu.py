"""Try a program's runs against the JHU assignment.

As for Grinnell, a line is first read for its meaning, so a slip of form costs only the one point.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import excerpt
from ..model import Finding
from .findings import LONGEST_GUESS
from .rubric import NOTHING, Case, Trait, Trial
from .runs import ProgramRun

WAYS = (("R", "right"), ("L", "left"), ("D", "down"), ("U", "up"))
FOUND = r"(?i)\b([a-z]+)\W+(?:(?:found|at|row|is)\W+)*(\d{1,9})\D+(\d{1,9})\W*([rldu])[a-z]*\W*$"
NOT_FOUND = r"(?i)not\W*found"
SAMPLES, FEWEST_WORDS = "sample", 3  # that are located beyond those, for a program to work at all


class Sighting(NamedTuple):
    """What a line says: where a word starts, and the letter of its direction."""

    word: str
    row: int
    column: int
    code: str

    def __str__(self) -> str:
        """Return the line as the assignment has it."""
        return " ".join(map(str, self))


def trials(runs: Sequence[tuple[Case, ProgramRun]]) -> list[Trial]:
    """Return every trial of one program's runs."""
    sound = [(case, run) for case, run in runs if not case.is_bad]
    # A program may count from 1, or put the column first. That is one slip, made every time.
    slips = [(shift, is_swapped) for shift in (0, 1) for is_swapped in (False, True)]
    slip = max(slips, key=lambda slip: len(_located(sound, slip)))
    if len({each.word for each in _located(sound, slip)}) < FEWEST_WORDS:
        case, run = sound[0]
        return [Trial(case, run, NOTHING, findings(case, run, runs)[0].detail)]
    found = [trial for case, run in sound for trial in _search_trials(case, run, slip)]
    for case, run in runs:
        faults = _error_faults(case, run) if case.is_bad else _form_faults(case, run, slip)
        if case.is_bad and case.grid is not None and len(faults) != 1:  # it is missed, or is right
            mistake = "invalid grid missed" if faults else ""
            traits = [("the grid is invalid", "no invalid grid seen")]
            found.append(Trial(case, run, mistake, "; ".join(faults.values()), traits))
            continue
        found += [Trial(case, run, *fault) for fault in faults.items()]
    return found


def findings(case: Case, run: ProgramRun, runs: Sequence[tuple[Case, ProgramRun]]) -> list[Finding]:
    """Return the first fault of one of the runs, whether or not it costs a point."""
    if case.is_bad:
        return [
            Finding("unchecked", case.catches, why) for why in _error_faults(case, run).values()
        ]
    if failure := run.failure("the program"):
        return [failure]
    lines, right = [line.rstrip() for line in run.output.splitlines()], case.expected.splitlines()
    for number, (line, wanted) in enumerate(zip([*lines, ""], [*right, ""], strict=False), 1):
        if line != wanted:
            detail = f"expected {excerpt(wanted)}, found {excerpt(line)}"
            return [Finding("format", f"line {number}", detail)]
    return []


def _sightings(output: str, slip: tuple[int, bool] = (0, False)) -> list[Sighting]:
    """Return what each line about a found word means, in a program that makes this slip."""
    shift, is_swapped = slip
    sightings = []
    for line in output.splitlines():
        if found := re.search(FOUND, line[-LONGEST_GUESS:]):
            row, column = (found[3], found[2]) if is_swapped else (found[2], found[3])
            place = int(row) - shift, int(column) - shift
            sightings.append(Sighting(found[1].lower(), *place, found[4].upper()))
    return sightings


def _located(runs: Sequence[tuple[Case, ProgramRun]], slip: tuple[int, bool]) -> list[Sighting]:
    """Return the right sightings of all the runs but the assignment's own samples."""
    return [
        each
        for case, run in runs
        for each in _sightings(run.output, slip)
        if each in _sightings(case.expected) and not case.name.startswith(SAMPLES)
    ]


def _search_trials(case: Case, run: ProgramRun, slip: tuple[int, bool]) -> Iterator[Trial]:
    """Yield a trial for each place that should be listed, and for each that should not."""
    right, seen = _sightings(case.expected), _sightings(run.output, slip)
    failure = run.failure("")
    for each in dict.fromkeys(right + seen):
        way = dict(WAYS)[each.code]
        traits: list[Trait] = [(f"a word runs {way}", f"no {way}")]
        if each not in right:
            yield Trial(case, run, f"wrong {way}", f"'{each}' is listed, but is not in the grid.")
        elif each in seen:
            yield Trial(case, run, traits=traits)
        else:
            detail = failure.detail if failure else f"'{each}' is not listed."
            mistake = case.catches if case.catches and not seen else f"wrong {way}"
            yield Trial(case, run, mistake, detail, traits)


def _form_faults(case: Case, run: ProgramRun, slip: tuple[int, bool]) -> dict[str, str]:
    """Map each mistake in how the lines are written, or ordered, to an example."""
    faults = {}
    right, seen = _sightings(case.expected), _sightings(run.output, slip)
    if [each for each in seen if each in right] != [each for each in right if each in seen]:
        faults["order"] = "The lines are out of order, or one is repeated."
    absent = [line for line in case.expected.splitlines() if re.search(NOT_FOUND, line)]
    lines = [line.rstrip() for line in run.output.splitlines() if line.strip()]
    exact = [str(each) for each in seen]
    for line in lines:
        if re.search(NOT_FOUND, line):
            words = set(re.findall("[a-z]+", line.lower()))
            if not words.isdisjoint(each.word for each in seen):
                faults["not found"] = f"{excerpt(line)} is printed for a word that was found."
        elif line.lower() not in map(str.lower, exact) or line[-1].islower():
            faults["line form"] = f"{excerpt(line)} is not a line that the assignment asks for."
        elif line not in exact:
            faults["printed case"] = f"The word in {excerpt(line)} should be in small letters."
    claimed = {each.word for each in seen}
    unsaid = [line for line in absent if not any(each.endswith(line) for each in lines)]
    if unsaid and unsaid[0].split()[0] not in claimed and not run.has_crashed:
        faults["not found"] = f"{excerpt(unsaid[0])} is not printed."
    if run.status and not run.has_crashed and set(seen) == set(right):
        faults["line form"] = f"The exit status is {run.status}, and should be 0."
    return faults


def _error_faults(case: Case, run: ProgramRun) -> dict[str, str]:
    """Map each mistake in how an error is reported to what is wrong."""
    faults = {}
    message = case.expected.strip()
    if message not in run.output + run.errors:
        faults[f"{case.catches}: message"] = f"expected the message {excerpt(message)}"
    if run.has_crashed or run.status % 256 != case.status % 256:
        failure = run.failure("")
        found = failure.detail if failure else "exit status 0"
        faults[f"{case.catches}: status"] = f"expected the status {case.status}, found {found}"
    return faults
