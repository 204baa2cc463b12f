"""Speak to the user: results on stdout; notes, errors and progress on stderr."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import LimitError, PuzzleError, errors_in, printable


class Stop(Exception):
    """An input was bad, the user has been told so, and the command cannot go on."""


class Reporter:
    """All the output of one run, kept in order and clear of the progress line."""

    def __init__(self, quiet: bool, color: str | None = None) -> None:
        """Start with nothing written. If `quiet`, there will be no notes and no progress."""
        self.quiet = quiet
        self._color = color  # the --color flag
        self.failed = False  # whether any input was bad
        self.is_batch = False  # whether there are several inputs, so that output must name each
        self.source = ""  # the input in hand
        self._progress = None
        if can_draw_on(2) and not quiet:
            from .progress import Progress

            self._progress = Progress()

    def write(self, text: str) -> None:
        """Put `text` on stdout, ahead of any later note."""
        self.show_progress("")
        sys.stdout.write(text)
        sys.stdout.flush()

    def note(self, *messages: str) -> None:
        """Put each message on stderr; in a batch, after the name of the input in hand."""
        for message in () if self.quiet else messages:
            self.show_progress("")
            place = f"{self.source}: " if self.is_batch and self.source else ""
            tell(message, place, self._color)

    def error(self, error: OSError | ValueError) -> None:
        """Put an error on stderr, and set `failed`. Raise it again if it is standard output's."""
        if isinstance(error, OSError) and not error.filename:
            raise error
        self.show_progress("")
        tell_error("wordsearch", error, self._color)
        self.failed = True

    def show_progress(self, doing: str) -> None:
        """Say what is being done, if the work turns out long. An empty text blanks the line."""
        if self._progress:
            self._progress.show(doing)

    @contextmanager
    def handling(self, source: str, doing: str = "reading") -> Iterator[None]:
        """Catch an error about `source` in the block: print it, set `failed`, and go on."""
        self.source = source
        self.show_progress(f"{doing} {source}")
        try:
            with errors_in(source):
                yield
        except (OSError, PuzzleError) as error:
            self.error(error)
        finally:
            self.source = ""


def tell_error(program: str, error: OSError | ValueError, color: str | None = None) -> None:
    """Write an error as `program: SOURCE:LINE: cause`, with as much of that as is known."""
    where, cause = "", str(error)
    if isinstance(error, OSError):
        where, cause = error.filename, str(error.strerror)
    elif isinstance(error, PuzzleError):
        where = error.source if error.line is None else f"{error.source}:{error.line}"
        cure = "; if that is meant, pass --no-limits" if isinstance(error, LimitError) else ""
        cause = error.cause + cure
    tell(cause, f"{program}: {where}: " if where else f"{program}: ", color)


def tell(message: str, place: str = "", color: str | None = None) -> None:
    """Write a message after its place on stderr, if that can be written: piped, as one line."""
    text = printable(place + message)
    if os.isatty(2):
        from ..terminal.messages import set_out

        width = os.get_terminal_size(2).columns
        text = set_out(printable(place), printable(message), width, wants_color(color, 2))
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr.fileno())


def discard(descriptor: int) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail to flush it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def can_draw_on(descriptor: int) -> bool:
    """Tell whether a stream is a terminal that understands escape codes."""
    return os.isatty(descriptor) and os.environ.get("TERM") not in {"dumb", "unknown"}


def wants_color(choice: str | None, descriptor: int = 1) -> bool:
    """Tell whether to write colour to a stream, given the --color flag."""
    if choice in {"always", "never"}:
        return choice == "always"
    return can_draw_on(descriptor) and not os.environ.get("NO_COLOR")
