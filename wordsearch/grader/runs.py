"""What became of one run of a program, and the finding if it did not end well."""

import re
import signal
from collections.abc import Callable
from typing import NamedTuple

from ..errors import excerpt
from ..model import Finding
from .programs import Task, run_task

# How Python, a C sanitizer, Java and Rust report an error that the program did not handle.
UNHANDLED = r"Traceback \(most recent|\w+Sanitizer|Exception in thread|panicked at"
SAYS_WHY = r"SUMMARY: |runtime error: |Exception in thread|panicked at|^ +#0 "
UNDERLINE = r"[\s^~]*"  # with which Python points into a line of code
MOST_TIMEOUTS = 3  # in a group of inputs; the rest of it is then not run
LINES_OF_CAUSE = 3  # the end of a traceback has the place, the code and the error
LONGEST_CAUSE = 160  # characters of one such line


class CannotRunError(Exception):
    """A submission could not be tried. That is the student's trouble, and stops nobody else."""


class ProgramRun(NamedTuple):
    """A run's exit status, which is negative for a signal, and what it printed."""

    status: int
    output: str
    errors: str = ""
    stopped: str = ""  # why we ended it, if we did

    @property
    def has_crashed(self) -> bool:
        """Tell whether it was stopped, died of a signal, or left an error unhandled."""
        return bool(self.stopped or self.status < 0 or re.search(UNHANDLED, self.errors))

    def failure(self, program: str = "the program") -> Finding | None:
        """Return the finding that the program hung or failed, if it did."""
        if self.stopped:
            kind = "crash" if self.stopped.startswith("it took over") else "timeout"
            return Finding(kind, program, self.stopped)
        if self.status == 0:
            return None
        how = f"exit status {self.status}"
        if self.status < 0:
            how = f"ended by signal {-self.status} ({signal.strsignal(-self.status)})"
        lines = [line for line in self.errors.splitlines() if not re.fullmatch(UNDERLINE, line)]
        telling = [line for line in lines if re.search(SAYS_WHY, line)] or lines
        said = ", ".join(excerpt(line.strip(), LONGEST_CAUSE) for line in telling[-LINES_OF_CAUSE:])
        return Finding("crash", program, f"{how}; it said {said}" if said else how)


Runner = Callable[[Task], ProgramRun]


def run_here(task: Task) -> ProgramRun:
    """Run one's own program, unconfined. Raise OSError if it cannot be started."""
    return ProgramRun(*run_task(task))
