"""Choose what happens, for the length of a block, when the program is told to stop."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")  # Windows has only the first two


@contextmanager
def exiting_cleanly() -> Iterator[None]:
    """Make a signal to stop raise SystemExit, so that `with` blocks can tidy up."""
    with _handled_by(lambda number: sys.exit(128 + number)):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Let the block finish, and only then obey any signal to stop."""
    received: list[int] = []
    try:
        with _handled_by(received.append):
            yield
    finally:
        if received:
            signal.raise_signal(received[0])


@contextmanager
def _handled_by(handler: Callable[[int], None]) -> Iterator[None]:
    """Pass the number of any signal to stop to `handler`, unless that signal is being ignored."""
    with ExitStack() as stack:
        for number in (getattr(signal, name) for name in STOPS if hasattr(signal, name)):
            if signal.getsignal(number) is not signal.SIG_IGN:
                previous = signal.signal(number, lambda received, _: handler(received))
                stack.callback(signal.signal, number, previous)
        yield
