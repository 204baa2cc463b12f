"""Run the command that the arguments name, and end with a line on stderr, never a traceback."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from .inputs import Flags
from .reporter import Failure, Reporter, discard, tell

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `wordsearch` command, and return its exit status."""
    return run_guarded("wordsearch", lambda: _run(sys.argv[1:] if argv is None else argv))


def _run(argv: Sequence[str]) -> int:
    """Run the command that `argv` names. Return its exit status, or 2 if any input was bad.

    On an ordinary puzzle, imports take longer than the search, so only what is needed is imported.
    """
    module, name, flags = "solve", "solve", Flags()
    if argv:
        from .flags import read_arguments

        command, flags = read_arguments(argv)
        module, name = command.module, command.name
    # With no arguments, this is `run_solve` in solve.py.
    run = getattr(import_module(f".{module}", __package__), f"run_{name}")
    reporter = Reporter(quiet="quiet" in flags)
    try:
        status: int = run(flags, reporter)
    finally:
        reporter.show_progress("")
        gc.freeze()  # or Python would take the automaton apart, state by state, as it exits
    return 2 if reporter.failed else status


def run_guarded(program: str, command: Callable[[], int]) -> int:
    """Run `command` and return its exit status, whatever becomes of it or of its streams."""
    try:
        _prepare_output()
        try:
            return command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Failure as failure:
        if str(failure):
            tell(f"{program}: {failure}")
        return failure.status
    except MemoryError:
        tell(f"{program}: out of memory; try a smaller grid or list")
    except OSError as error:  # files have their own errors, so this is standard output
        discard(sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell(f"{program}: <stdout>: cannot write: {error.strerror}")
    return 2


def _prepare_output() -> None:
    """Make redirected output buffered UTF-8, in which no character can make a write fail."""
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        if stream is None:  # it is closed, which matters only if something is written to it
            descriptor = os.open(os.devnull, os.O_RDONLY)
        if stream is None or not stream.isatty():
            stream = open(descriptor, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
