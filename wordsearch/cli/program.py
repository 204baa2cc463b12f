"""Run the command that the arguments name.

A command's module is imported only when it is asked for: on an ordinary puzzle, imports take
longer than the search.
"""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from .options import Options
from .reporter import Reporter
from .streams import run_guarded


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `wordsearch` command, and return its exit status."""
    return run_guarded("wordsearch", lambda: _run(sys.argv[1:] if argv is None else argv))


def _run(argv: Sequence[str]) -> int:
    """Run the command that `argv` names. Return its exit status, or 2 if any input was bad."""
    options = Options()
    if argv:
        from .arguments import parse_arguments

        options = parse_arguments(argv)
    command = import_module(f".commands.{options.command}", __package__)
    reporter = Reporter(options.quiet)
    try:
        status: int = command.run(options, reporter)
    finally:
        reporter.progress.hide()
        gc.freeze()  # or Python would take the automaton apart, state by state, as it exits
    return 2 if reporter.failed else status
