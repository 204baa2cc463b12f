"""The standard streams, and how a run ends when something goes wrong."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..letters import printable
from ..model import LimitError, PuzzleError

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


class Failure(Exception):
    """Bad usage, input or output, worded for the user."""

    def __init__(self, message: str, status: int = 2) -> None:
        """Post: a failure that ends the run with this exit status."""
        super().__init__(message)
        self.status = status


@contextmanager
def blame(source: str) -> Iterator[None]:
    """Post: a PuzzleError in the block has become a Failure that names `source`."""
    try:
        yield
    except PuzzleError as error:
        raise Failure(worded(error, source)) from None


def worded(error: PuzzleError, source: str) -> str:
    """Post: `SOURCE:LINE: cause`, without the line where none applies."""
    where = source if error.line is None else f"{source}:{error.line}"
    cure = "; if that is meant, pass --no-limits" if isinstance(error, LimitError) else ""
    return f"{where}: {error.cause}{cure}"


def tell(message: str) -> None:
    """Post: `message` is one line on stderr, if stderr can be written."""
    with suppress(OSError):
        print(printable(message), file=sys.stderr, flush=True)


def wants_color(choice: str) -> bool:
    """Pre: `choice` is the --color option. Post: whether to write colour to stdout."""
    if choice != "auto":
        return choice == "always"
    return can_draw(sys.stdout.isatty()) and not os.environ.get("NO_COLOR")


def can_draw(is_terminal: bool) -> bool:
    """Post: whether a stream is a terminal that understands escape codes."""
    return is_terminal and os.environ.get("TERM") != "dumb"


def guarded(program: str, command: Callable[[], int]) -> int:
    """Post: `command` has run; its exit status, with one line on stderr in place of a traceback."""
    try:
        _prepare_output()
        try:
            return command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Failure as failure:
        tell(f"{program}: {failure}")
        return failure.status
    except MemoryError:
        tell(f"{program}: out of memory; try a smaller grid or list")
    except OSError as error:  # files have their own errors, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would flush it again at exit
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell(f"{program}: <stdout>: cannot write: {error.strerror}")
    return 2


def _prepare_output() -> None:
    """Post: redirected output is buffered UTF-8, and no character can make a write fail."""
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        if stream is None or not stream.isatty():
            stream = open(descriptor, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
