"""Run the command that the arguments name, and end with a line on stderr, never a traceback."""

import gc
import os
import sys
from collections.abc import Callable, Sequence

from .inputs import Flags
from .reporter import Reporter, Stop, discard, tell, tell_error
from .solve import run_solve

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `wordsearch` command, and return its exit status."""
    return run_guarded("wordsearch", lambda: _run(sys.argv[1:] if argv is None else argv))


def _run(argv: Sequence[str]) -> int:
    """Run the command that `argv` names. Return its exit status, or 2 if any input was bad."""
    command: Callable[[Flags, Reporter], int] = run_solve
    flags = Flags()
    if argv:  # on an ordinary puzzle, importing the parser takes longer than the search
        from .flags import read_arguments

        command, flags = read_arguments(argv)
    reporter = Reporter("quiet" in flags, flags.get("color"))
    try:
        status = command(flags, reporter)
    except (OSError, ValueError) as error:
        reporter.error(error)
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
    except Stop:
        pass
    except MemoryError:
        tell(f"{program}: out of memory; try a smaller grid or list")
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and not error.filename:  # so it is standard output's
            discard(sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                return PIPE_CLOSED
            error = OSError(error.errno, f"cannot write: {error.strerror}", "<stdout>")
        tell_error(program, error)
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
