"""Turn a program's runs on the JHU pack into trials and findings.

As for Grinnell, a line is first read for its meaning, so a slip of form costs only the one point.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..errors import excerpt
from ..model import Finding
from .findings import LONGEST_GUESS
from .rubric import NOTHING, Case, Trial
from .runs import ProgramRun

WAYS = (("R", "right"), ("L", "left"), ("D", "down"), ("U", "up"))
FOUND = r"(?i)\b([a-z]+)\W+(?:(?:found|at|row|is)\W+)*(\d{1,9})\D+(\d{1,9})\W*([rldu])[a-z]*\W*$"
NOT_FOUND = r"(?i)not\W*found"
FEWEST_WORDS = 3  # that are located beyond the samples', for a program to work at all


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
    numberings = product((0, 1), (False, True))
    origin, is_swapped = max(numberings, key=lambda numbering: len(_located(sound, *numbering)))
    if len(set(_located(sound, origin, is_swapped))) < FEWEST_WORDS:
        case, run = sound[0]
        return [Trial(case, run, NOTHING, findings(case, run, runs)[0].detail)]
    found: list[Trial] = []
    for case, run in runs:
        if case.is_bad:
            faults = _error_faults(case, run)
        else:
            seen = _sightings(run.output, origin, is_swapped)
            found += _search_trials(case, run, seen)
            faults = _form_faults(case, run, seen)
        # With both its message and its status wrong, an invalid grid was not noticed at all.
        if case.is_bad and case.grid is not None and len(faults) != 1:
            mistake = "invalid grid missed" if faults else ""
            traits = [("the grid is invalid", "no invalid grid seen")]
            found.append(Trial(case, run, mistake, "; ".join(faults.values()), traits))
        else:
            found += [Trial(case, run, mistake, detail) for mistake, detail in faults.items()]
    return found


def findings(case: Case, run: ProgramRun, runs: Sequence[tuple[Case, ProgramRun]]) -> list[Finding]:
    """Return a bad input's faults or a sound one's first, whether or not they cost a point."""
    if case.is_bad:
        faults = _error_faults(case, run)
        return [Finding("unchecked", case.catches, why) for why in faults.values()]
    if failure := run.failure():
        return [failure]
    lines, right = [line.rstrip() for line in run.output.splitlines()], case.expected.splitlines()
    for number, (line, wanted) in enumerate(zip([*lines, ""], [*right, ""], strict=False), 1):
        if line != wanted:
            detail = f"expected {excerpt(wanted)}, found {excerpt(line)}"
            return [Finding("format", f"line {number}", detail)]
    return []


def _sightings(output: str, origin: int = 0, is_swapped: bool = False) -> list[Sighting]:
    """Return what each line about a found word means, given how the program numbers its cells."""
    sightings = []
    for line in output.splitlines():
        if found := re.search(FOUND, line[-LONGEST_GUESS:]):
            row, column = int(found[2]) - origin, int(found[3]) - origin
            if is_swapped:
                row, column = column, row
            sightings.append(Sighting(found[1].lower(), row, column, found[4].upper()))
    return sightings


def _located(runs: Sequence[tuple[Case, ProgramRun]], origin: int, is_swapped: bool) -> list[str]:
    """Return the word of each right sighting, in all the runs but the assignment's own samples."""
    words = []
    for case, run in runs:
        if not case.name.startswith("sample"):
            right, seen = _sightings(case.expected), _sightings(run.output, origin, is_swapped)
            words += [each.word for each in seen if each in right]
    return words


def _search_trials(case: Case, run: ProgramRun, seen: list[Sighting]) -> Iterator[Trial]:
    """Yield a trial for each place that should be listed, and for each that should not."""
    right, failure = _sightings(case.expected), run.failure()
    for each in dict.fromkeys(right + seen):
        way = dict(WAYS)[each.code]
        traits = [(f"a word runs {way}", f"no {way}")]
        if each not in right:
            yield Trial(case, run, f"wrong {way}", f"'{each}' is listed, but is not in the grid.")
        elif each in seen:
            yield Trial(case, run, traits=traits)
        else:
            detail = failure.detail if failure else f"'{each}' is not listed."
            mistake = case.catches if case.catches and not seen else f"wrong {way}"
            yield Trial(case, run, mistake, detail, traits)


def _form_faults(case: Case, run: ProgramRun, seen: list[Sighting]) -> dict[str, str]:
    """Map each mistake in how the lines are written, or ordered, to an example."""
    faults = {}
    right = _sightings(case.expected)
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
        failure = run.failure()
        found = failure.detail if failure else "exit status 0"
        faults[f"{case.catches}: status"] = f"expected the status {case.status}, found {found}"
    return faults
