"""Turn many small trials into a few mistakes, and charge each mistake once.

One mistake spoils many inputs: a solver with no vertical search fails on half of the pack. So each
trial has *traits*, such as "the word runs down" or "the grid is not square". If nearly every trial
with some trait fails, then one mistake explains them all, and they are set aside. That is done
again and again, the best explanation first. A failure that is left is blamed on its own mistake.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

from .runs import ProgramRun

ASSIGNMENTS = ("grinnell", "jhu")
PASS_WEIGHT = 3  # a trait explains nothing unless it has more failures than this for each pass
WIDESPREAD = 1 / 4  # of the inputs that were run; a mistake that spoils more may cost double
NOTHING = "nothing"  # the mistake of a program that shows no sign of working


class Case(NamedTuple):
    """One input of a pack, with the right answer."""

    name: str
    stdin: str
    expected: str = ""
    catches: str = ""  # the mistake that it is there to catch, unless that is a missed word
    is_bad: bool = False  # whether the assignment rules it out
    arguments: Sequence[str] = ()
    grid: str | None = None  # the text of a file, whose name is given as an argument
    status: int = 0


class Mistake(NamedTuple):
    """A kind of mistake, with the points that it costs in each part of the rubric."""

    says: str
    advice: str
    costs: Mapping[str, int]
    doubles: bool = False  # if it is widespread
    covers: Sequence[str] = ()  # lesser mistakes that it causes, and that are then not charged
    stands_for: Sequence[str] = ()  # like mistakes; if more than two are made, they have one cause


class Pack(NamedTuple):
    """An assignment's parts with their points, its mistakes by name, and its inputs."""

    name: str
    parts: Mapping[str, int]
    mistakes: Mapping[str, Mistake]
    cases: Sequence[Case]
    forbidden: Sequence[str]  # functions of the C library


Posed = tuple[Sequence[str], str, str | None]  # one run's arguments, stdin, and any file's text
Trait = tuple[str, str]  # what is true of a trial, and the name of the mistake that it points to


class Trial(NamedTuple):
    """One thing that a run had to get right. `mistake` is empty if the run passed."""

    case: Case
    run: ProgramRun
    mistake: str = ""
    detail: str = ""
    traits: Sequence[Trait] = ()
    is_evidence: bool = True  # False if a trait may explain it, but it adds nothing to the score


class Loss(NamedTuple):
    """The points that one mistake cost in each part, and the smallest trial that shows it."""

    mistake: Mistake
    points: dict[str, int]
    trial: Trial


class Marks(NamedTuple):
    """The points that one program earned in each part, and the losses that explain them."""

    points: dict[str, int]
    losses: Sequence[Loss] = ()
    notes: Sequence[str] = ()  # for the instructor
    build_errors: str = ""
    how: str = ""  # it was built and run
    needs_a_person: bool = False  # as it could not be tried; its points then mean nothing

    @property
    def total(self) -> int | None:
        """Return the sum of the points, or None if a person must give them."""
        return None if self.needs_a_person else sum(self.points.values())


def load_pack(name: str) -> Pack:
    """Return the pack of an assignment.

    Pre: it is one of the ASSIGNMENTS.
    """
    assert name in ASSIGNMENTS
    data = json.loads((files(__package__) / "packs" / f"{name}.json").read_bytes())
    mistakes = {key: Mistake(**fields) for key, fields in data["mistakes"].items()}
    cases = [Case(**fields) for fields in data["cases"]]
    return Pack(name, data["parts"], mistakes, cases, data["forbidden"])


def marks_of(trials: Sequence[Trial], pack: Pack) -> Marks:
    """Return the marks that are left after each mistake is charged, in the pack's order."""
    blamed = _merged(_blamed(trials), pack)
    covered = {lesser for name in blamed for lesser in pack.mistakes[name].covers}
    tried = {trial.case.name for trial in trials}
    left, losses = dict(pack.parts), []
    for name, mistake in pack.mistakes.items():
        if name in blamed and name not in covered:
            spoilt = {trial.case.name for trial in blamed[name]}
            times = 2 if mistake.doubles and len(spoilt) > WIDESPREAD * len(tried) else 1
            costs = {part: min(left[part], times * cost) for part, cost in mistake.costs.items()}
            left |= {part: left[part] - cost for part, cost in costs.items()}
            smallest = min(blamed[name], key=lambda each: len(each.case.stdin + each.case.expected))
            losses.append(Loss(mistake, costs, smallest))
    return Marks(left, losses)


def _blamed(trials: Sequence[Trial]) -> dict[str, list[Trial]]:
    """Map the name of each mistake that was made to the failures that it explains."""
    explained = []
    while trait := _best_explanation(trials):
        words, mistake = trait
        for trial in trials:
            if trial.mistake and trait in trial.traits:
                detail = f"{trial.detail}\nIt fails in the same way wherever {words}."
                explained.append(trial._replace(mistake=mistake, detail=detail))
        trials = [trial for trial in trials if trait not in trial.traits]
    failures = explained + [trial for trial in trials if trial.mistake]
    names = {trial.mistake for trial in failures}
    return {name: [trial for trial in failures if trial.mistake == name] for name in names}


def _merged(blamed: dict[str, list[Trial]], pack: Pack) -> dict[str, list[Trial]]:
    """Return the blame, with one mistake in place of the several that it stands for."""
    for name, mistake in pack.mistakes.items():
        alike = [each for each in mistake.stands_for if each in blamed]
        if len(alike) > 2:
            blamed[name] = list(chain(*map(blamed.pop, alike)))
    return blamed


def _best_explanation(trials: Sequence[Trial]) -> Trait | None:
    """Return the trait that most failures and hardly any passes have, if several fail with it."""
    scores: dict[Trait, int] = defaultdict(int)
    for trial in trials:
        for trait in trial.traits if trial.is_evidence else ():
            scores[trait] += 1 if trial.mistake else -PASS_WEIGHT
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 1 else None
