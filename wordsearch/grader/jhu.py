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
from .rubric import NOTHING, Case, Posed, Trial
from .runs import ProgramRun

WAYS = (("R", "right"), ("L", "left"), ("D", "down"), ("U", "up"))
FOUND = r"(?i)\b([a-z]+)\W+(?:(?:found|at|row|is)\W+)*(\d{1,9})\D+(\d{1,9})\W*([rldu])[a-z]*\W*$"
NOT_FOUND = r"(?i)not\W*found"
FEWEST_WORDS = 3  # that are located beyond the samples', for a program to work at all
PLAIN = "every-direction"  # the input on which a program's slips are learnt
SLIPS = (
    ("", "file name typed", "fixed file"),
    ("", "no empty line", "no last line end"),
    ("", "one word a line", "one word a run", "word as an argument"),
)
NUMBERINGS = tuple(product((0, 1), (False, True)))  # it may count from 1, or put the column first


class Sighting(NamedTuple):
    """What a line says: where a word starts, and the letter of its direction."""

    word: str
    row: int
    column: int
    code: str

    def __str__(self) -> str:
        """Return the line as the assignment has it."""
        return " ".join(map(str, self))


def posed(case: Case, slips: Sequence[str], file: str) -> list[Posed]:
    """Return the runs that give an input to a program with these slips."""
    grid, names = case.grid, [*case.arguments, *([] if case.grid is None else [file])]
    if grid and not {"no empty line", "no last line end"}.isdisjoint(slips):
        rows = grid.partition("\n\n")[0].strip()
        grid = f"{rows}\n" if rows and "no empty line" in slips else rows
    lines = [f"{word}\n" for word in case.stdin.split()]
    runs = [(names, "".join(lines) if "one word a line" in slips else case.stdin)]
    if "one word a run" in slips:
        runs = [(names, line) for line in lines]
    if "word as an argument" in slips and names:
        runs = [([*names, line.strip()], "") for line in lines]
    if "file name typed" in slips:
        runs = [([], "".join(f"{each}\n" for each in given) + stdin) for given, stdin in runs]
    return [(arguments, stdin, grid) for arguments, stdin in runs]


def score(case: Case, run: ProgramRun) -> float:
    """Return the share of the places that a run lists, however it numbers them."""
    right = set(_sightings(case.expected))
    seen = [right.intersection(_sightings(run.output, *each)) for each in NUMBERINGS]
    return max(map(len, seen)) / len(right)


def trials(runs: Sequence[tuple[Case, ProgramRun]]) -> list[Trial]:
    """Return every trial of one program's runs."""
    sound = [(case, run) for case, run in runs if not case.is_bad]
    numbering = max(NUMBERINGS, key=lambda numbering: len(_located(sound, *numbering)))
    if len(set(_located(sound, *numbering))) < FEWEST_WORDS:
        case, run = sound[0]
        return [Trial(case, run, NOTHING, findings(case, run, runs)[0].detail)]
    found = _error_trials([(case, run) for case, run in runs if case.is_bad])
    for case, run in sound:
        found += _sound_trials(case, run, _sightings(run.output, *numbering))
    return found


def _sound_trials(case: Case, run: ProgramRun, seen: list[Sighting]) -> list[Trial]:
    """Return the trials of a valid input. A run that went wrong as a whole has only that one."""
    right, failure = _sightings(case.expected), run.failure()
    has_failed = run.status > 0 and not run.has_crashed and not re.search(NOT_FOUND, run.output)
    if not seen and (has_failed or re.search("(?i)invalid", run.output + run.errors)):
        return [Trial(case, run, "valid grid refused", "The grid is valid, but it is refused.")]
    if case.catches and set(seen) < set(right):
        return _blamed_on(case.catches, _search_trials(case, run, seen))
    if run.has_crashed:
        detail = failure.detail if failure else "it printed a traceback"
        if set(right) <= set(seen):
            return [Trial(case, run, "crashes", detail)]
        return _blamed_on("crashes", _search_trials(case, run, seen))
    faults = _form_faults(case, run, seen)
    return [*_search_trials(case, run, seen), *(Trial(case, run, *each) for each in faults.items())]


def _blamed_on(mistake: str, trials: Iterator[Trial]) -> list[Trial]:
    """Return the trials, with one mistake as the cause of each that failed."""
    return [trial._replace(mistake=mistake) if trial.mistake else trial for trial in trials]


def _error_trials(runs: Sequence[tuple[Case, ProgramRun]]) -> list[Trial]:
    """Return the trials of the inputs that call for an error."""
    found = []
    for case, run in runs:
        faults = _error_faults(case, run)
        has_reported = run.status > 0 and (run.output + run.errors).strip() and not run.has_crashed
        is_missed = len(faults) > 1 and not (has_reported or _is_nearly_said(case, run))
        if case.grid is not None and (is_missed or not faults):
            mistake = "invalid grid missed" if faults else ""
            traits = [("the grid is invalid", "no invalid grid seen")]
            found.append(Trial(case, run, mistake, "; ".join(faults.values()), traits))
        else:
            found += [Trial(case, run, mistake, detail) for mistake, detail in faults.items()]
    near = [t for t in found if t.mistake.endswith("message") and _is_nearly_said(t.case, t.run)]
    if len({trial.mistake for trial in near}) < 2:
        return found
    return [each._replace(mistake="message form") if each in near else each for each in found]


def _is_nearly_said(case: Case, run: ProgramRun) -> bool:
    """Tell whether a run has the right message, but perhaps for its case or its punctuation."""
    message, said = (
        re.sub(r"\W", "", text.lower()) for text in (case.expected, run.output + run.errors)
    )
    return message in said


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
        if each in right and each.word in {other.word for other in right[: right.index(each)]}:
            traits.append(("a word is in the grid again", "one place"))
        if each not in right:
            yield Trial(case, run, f"wrong {way}", f"'{each}' is listed, but is not in the grid.")
        elif each in seen:
            yield Trial(case, run, traits=traits)
        else:
            detail = failure.detail if failure else f"'{each}' is not listed."
            yield Trial(case, run, f"wrong {way}", detail, traits)


def _form_faults(case: Case, run: ProgramRun, seen: list[Sighting]) -> dict[str, str]:
    """Map each mistake in how the lines are written, or ordered, to an example."""
    faults = {}
    right = _sightings(case.expected)
    once = [each for each in dict.fromkeys(seen) if each in right]
    if once != [each for each in right if each in seen]:
        faults["order"] = "The lines are out of order."
    if len(set(seen)) < len(seen):
        faults["repeated"] = "A line is printed more than once."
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
    if unsaid and unsaid[0].split()[0] not in claimed:
        is_reworded = re.search(rf"(?i)\b{unsaid[0].split()[0]}\b.*not\W*found", run.output)
        faults["line form" if is_reworded else "not found"] = f"Expected {excerpt(unsaid[0])}."
    if run.status and set(seen) == set(right):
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
        kind = "crash" if run.has_crashed else "status"
        faults[f"{case.catches}: {kind}"] = f"expected the status {case.status}, found {found}"
    return faults
