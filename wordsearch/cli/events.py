"""Take what reaches a command while it runs: signals to stop, and what is typed.

Keys come from the terminal itself, as standard input may be the puzzle.
"""

import os
import re
import select
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

GLANCE = 0.1  # seconds between looks for a Ctrl-C while someone types
STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")  # Windows has only the first two
Keyboard = Callable[[float], list[str]]  # waits up to so many seconds; the keys pressed
KEY = r"(?s)\x1b[\[O][0-9;]*.|."  # an escape sequence, or a character
BACK = r"\x1b[\[O][AD]|\x1b\[5~|[\0\xe0][HKI]"  # the arrows up and left, and Page Up
ON = r"\x1b[\[O][BC]|\x1b\[6~|[\0\xe0][PMQ]"  # the arrows down and right, and Page Down
# What our keys give under the Greek, Russian, Hebrew and Arabic layouts.
OTHER_LAYOUTS = (("r", "ρкרق"), ("p", "πзפح"), ("n", "νтמى"), ("q", ";йض"))


def exiting_cleanly() -> AbstractContextManager[None]:
    """Make a signal to stop raise SystemExit in the block, so that `with` blocks can tidy up."""
    return _handled_by(lambda number: sys.exit(128 + number))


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


def stdin_lines() -> Iterator[bytes]:
    """Yield each line of stdin as soon as it has come.

    A Ctrl-C that came just before a read began would wait for that read to end. So a terminal is
    read only when it has a line ready.
    """
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield from sys.stdin.buffer
        return
    while True:
        if select.select([sys.stdin], [], [], GLANCE)[0]:
            line = os.read(sys.stdin.fileno(), 2**16)
            if not line:
                return
            yield line


def key_name(key: str) -> str:
    """Name an arrow or a presenter's page key "left" or "right", and any other by its character."""
    if re.fullmatch(BACK, key):
        return "left"
    if re.fullmatch(ON, key):
        return "right"
    return next((own for own, others in OTHER_LAYOUTS if key.lower() in others), key.lower())


def console_keys(is_waiting: Callable[[], int], take: Callable[[], str]) -> Iterator[str]:
    """Yield the keys that wait at a Windows console.

    An arrow comes as two characters, and the console does not report the second as waiting.
    """
    while is_waiting():
        first = take()
        yield key_name(first + take() if first in {"\0", "\xe0"} else first)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        """Give the console's keyboard, which has no mode to restore."""

        def pressed(seconds: float) -> list[str]:
            """Wait for `seconds`, and return the keys that came."""
            time.sleep(seconds)
            return list(console_keys(msvcrt.kbhit, msvcrt.getwch))

        yield pressed

else:
    import termios
    import tty

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        """Give the keyboard, or None if there is none, and afterwards restore its mode."""
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)  # Ctrl-Z would leave the shell in our mode
        try:
            terminal = open("/dev/tty", "rb", buffering=0)  # noqa: SIM115
        except OSError:
            yield None
            return

        def pressed(seconds: float) -> list[str]:
            """Return the keys that come within `seconds`. A terminal that has closed says q."""
            if not select.select([terminal], [], [], seconds)[0]:
                return []
            typed = terminal.read(4096).decode(errors="replace") or "q"
            return [key_name(key) for key in re.findall(KEY, typed)]

        with terminal:
            mode = termios.tcgetattr(terminal)
            try:
                tty.setcbreak(terminal.fileno(), termios.TCSANOW)
                yield pressed
            finally:
                with suppress(termios.error):  # the terminal may be gone
                    termios.tcsetattr(terminal, termios.TCSAFLUSH, mode)
