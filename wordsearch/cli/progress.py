"""One line on stderr that says what long work is doing. Quick work never shows it."""

import os
import sys
import time
from _thread import allocate_lock, start_new_thread
from contextlib import suppress

from ..errors import printable
from ..letters import text_width

PATIENCE = 1.0  # seconds of work before the line appears
TICK = 0.1


class Progress:
    """Keeps the line up to date from a second thread, so that the work need not call back."""

    def __init__(self) -> None:
        """Start the clock, with nothing showing.

        Pre: stderr is a terminal.
        """
        self._lock = allocate_lock()
        self._doing = ""
        self._drawn = False
        start_new_thread(self._tick, (time.monotonic(),))

    def show(self, doing: str) -> None:
        """Say `doing` once the run has lasted long enough. If it is empty, blank the line now."""
        with self._lock:
            self._doing = doing
            if self._drawn and not doing:
                self._draw("")

    def _tick(self, began: float) -> None:
        """Redraw the line for ever. The thread ends with the process."""
        time.sleep(PATIENCE)
        while True:
            with self._lock:
                if self._doing:
                    self._draw(printable(f"[{time.monotonic() - began:.0f} s] {self._doing}"))
            time.sleep(TICK)

    def _draw(self, text: str) -> None:
        """Write as much of `text` as fits on the line.

        Pre: the lock is held.
        """
        assert self._lock.locked()
        with suppress(OSError):
            room = (os.get_terminal_size(2).columns or 80) - 1
            excess = text_width(text[:room]) - len(text[:room])
            print(f"\r{text[: room - excess]}\x1b[K", end="", file=sys.stderr, flush=True)
        self._drawn = bool(text)
