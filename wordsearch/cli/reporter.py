"""Speak to the user: results on stdout; notes, errors and progress on stderr."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from .failures import Failure, errors_in
from .progress import Progress
from .streams import can_draw_on, tell


class Reporter:
    """All the output of one run, kept in order and clear of the progress line."""

    def __init__(self, quiet: bool) -> None:
        """Start with nothing written. If `quiet`, there will be no notes and no progress."""
        self.quiet = quiet
        self.progress = Progress(can_draw_on(sys.stderr) and not quiet)
        self.failed = False  # whether any input was bad
        self.batch = False  # whether there are several inputs, so that output must name each
        self.position = ""  # in the batch, for the progress line
        self._source = ""  # the input in hand

    def write(self, lines: Iterable[str]) -> None:
        """Put the lines on stdout, ahead of any later note."""
        self.progress.hide()
        unwritten = iter(lines)
        while chunk := "".join(islice(unwritten, 1000)):
            sys.stdout.write(chunk)
        sys.stdout.flush()

    def note(self, *messages: str) -> None:
        """Put each message on stderr; in a batch, after the name of the input in hand."""
        for message in () if self.quiet else messages:
            self.progress.hide()
            tell(f"{self._source}: {message}" if self.batch and self._source else message)

    def doing(self, verb: str) -> None:
        """Say that this is being done to the input in hand, if the work turns out long."""
        self.progress.show(f"{verb}{self.position if self.batch else ''} {self._source}")

    @contextmanager
    def about(self, source: str) -> Iterator[None]:
        """Take `source` in hand for the block. Report an error there, and let the run go on."""
        self._source = source
        try:
            with errors_in(source):
                yield
        except Failure as failure:
            self.progress.hide()
            tell(f"wordsearch: {failure}")
            self.failed = True
        finally:
            self._source = ""
