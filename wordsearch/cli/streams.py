"""The standard streams, and how a run ends when something goes wrong."""

import os
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from ..wording import printable
from .failures import Failure

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
GLANCE = 0.1  # seconds between looks for a Ctrl-C while someone types


def run_guarded(program: str, command: Callable[[], int]) -> int:
    """Run `command` and return its exit status, with one line on stderr in place of a traceback."""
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
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell(f"{program}: <stdout>: cannot write: {error.strerror}")
    return 2


def tell(message: str) -> None:
    """Write `message` as one line on stderr, if stderr can be written."""
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def stdin_lines() -> Iterator[bytes]:
    """Yield each line of stdin as soon as it has come.

    A Ctrl-C that came just before a read began would wait for that read to end. So a terminal is
    read only when it has a line ready.
    """
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield from sys.stdin.buffer
        return
    from select import select

    while True:
        if select([sys.stdin], [], [], GLANCE)[0]:
            if not (line := os.read(sys.stdin.fileno(), 2**16)):
                return
            yield line


def wants_color(choice: str) -> bool:
    """Tell whether to write colour to stdout, given the --color option."""
    if choice != "auto":
        return choice == "always"
    return can_draw_on(sys.stdout) and not os.environ.get("NO_COLOR")


def can_draw_on(stream: TextIO) -> bool:
    """Tell whether `stream` is a terminal that understands escape codes."""
    return stream.isatty() and os.environ.get("TERM") not in {"dumb", "unknown"}


def _discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail to flush it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
