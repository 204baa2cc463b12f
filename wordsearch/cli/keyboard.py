"""Keys, as they are pressed, from the terminal itself: standard input may be the puzzle."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

Keyboard = Callable[[float], list[str]]  # waits up to so many seconds; the keys pressed
KEY = r"(?s)\x1b[\[O][0-9;]*.|[\0\xe0].|."  # an escape sequence, a Windows pair, or a character


def _named(typed: str) -> list[str]:
    """Post: the keys in `typed`; arrows and a presenter's page keys are "left" and "right"."""
    names = dict.fromkeys(("\x1b[D", "\x1bOD", "\x1b[5~", "\xe0K", "\xe0I"), "left")
    names |= dict.fromkeys(("\x1b[C", "\x1bOC", "\x1b[6~", "\xe0M", "\xe0Q"), "right")
    return [names.get(key, key.lower()) for key in re.findall(KEY, typed)]


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        """Post: the console's keyboard, which has no mode to restore."""

        def pressed(seconds: float) -> list[str]:
            """Post: the keys that came while waiting for `seconds`."""
            time.sleep(seconds)
            typed = ""
            while msvcrt.kbhit():
                typed += msvcrt.getwch()
            return _named(typed)

        yield pressed

else:
    import select
    import termios
    import tty

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        """Post: the keyboard, or None if there is none; afterwards its mode is as it was."""
        try:
            terminal = open("/dev/tty", "rb", buffering=0)  # noqa: SIM115
        except OSError:
            yield None
            return

        def pressed(seconds: float) -> list[str]:
            """Post: the keys that came within `seconds`; a terminal that has closed says q."""
            if not select.select([terminal], [], [], seconds)[0]:
                return []
            return _named(terminal.read(4096).decode(errors="ignore") or "q")

        with terminal:
            mode = termios.tcgetattr(terminal)
            try:
                tty.setcbreak(terminal.fileno(), termios.TCSANOW)
                yield pressed
            finally:
                with suppress(termios.error):  # the terminal may be gone
                    termios.tcsetattr(terminal, termios.TCSAFLUSH, mode)
