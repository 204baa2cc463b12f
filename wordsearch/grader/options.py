"""What `grade` is asked for: one record, which checks its values and holds the only defaults."""

import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..errors import excerpt, require, require_choice
from ..model import as_strings
from .rubric import ASSIGNMENTS

# Each first option means nothing without the second.
NEEDS = (
    ("class_", "assignment"),
    ("class_", "output"),
    ("output", "assignment"),
    ("build", "assignment"),
    ("unconfined", "class_"),
)


@dataclass(frozen=True)
class GradeOptions:
    """The options of `grade`, named as its flags are."""

    run: Sequence[str] = ()  # a program and its arguments, or those as one line
    answer: str | None = None  # what a program printed
    assignment: str | None = None
    class_: str = ""  # the folder of submissions, or their archive
    build: str = ""  # a line for the shell
    timeout: float = 5.0  # seconds for each input
    unconfined: bool = False
    output: str = ""
    force: bool = False
    one_based: bool = False
    ignore_accents: bool = False
    max_matches: int | None = None
    progress: Callable[[str], object] = lambda doing: None  # is told what is being done

    def __post_init__(self) -> None:
        """Check every value. Raise ValueError for options that do not go together."""
        run = _as_command(self.run) if isinstance(self.run, str) else as_strings(self.run, "run")
        vars(self).update(run=run, class_=os.fspath(self.class_), output=os.fspath(self.output))
        require(self.build, str, "build")
        if not (isinstance(self.timeout, int | float) and self.timeout > 0):
            raise ValueError(f"timeout: expected a number above 0, found {self.timeout!r}")
        if self.assignment is not None:
            require_choice(self.assignment, ASSIGNMENTS, "assignment")
        for name, needed in NEEDS:
            if getattr(self, name) and not getattr(self, needed):
                raise ValueError(f"expected --{needed.rstrip('_')} with --{name.rstrip('_')}")
        has_answer = self.answer is not None
        if not (self.class_ or self.is_for_an_autograder) and bool(self.run) == has_answer:
            raise ValueError("expected either --run COMMAND or --answer OUTPUT")

    @property
    def is_for_an_autograder(self) -> bool:
        """Tell whether to write Gradescope's archive, and run nothing."""
        return not self.class_ and self.output.lower().endswith(".zip")


def _as_command(line: str) -> list[str]:
    """Return a program and its arguments, which are quoted as for a shell."""
    try:
        parts = shlex.split(line.replace("\\", "/") if os.name == "nt" else line)
    except ValueError:
        parts = []
    if not parts:
        raise ValueError(f"run: expected a command with its quotes closed, found {excerpt(line)}")
    return parts
