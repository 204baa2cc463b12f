"""Run the demo on the full screen, and leave the terminal as it was on every way out."""

import os
import signal
import sys
import time

from rich.console import Console
from rich.control import Control
from rich.segment import Segments

from ..demo.player import Player
from ..demo.screen import Screen
from ..model import Solution
from .keyboard import Keyboard, open_keyboard
from .signals import exiting_cleanly

FRAME = 1 / 30  # seconds between looks at the clock and at the window's size


def open_console(color: bool) -> Console:
    """Return a console on stdout. It is not interactive if the environment forbids drawing."""
    return Console(force_terminal=True, no_color=not color)


def show_fullscreen(player: Player, solution: Solution, origin: int, console: Console) -> None:
    """Show the demo until `q` or, with no keyboard, until its end.

    Pre: stdout is a terminal.
    """
    assert sys.stdout.isatty()
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)  # Ctrl-Z would leave the shell in our screen
    with (
        exiting_cleanly(),
        open_keyboard() as keyboard,
        console.screen(),
    ):
        player.paused = player.paused and keyboard is not None
        _play(player, Screen(solution, origin, console, keyboard is not None), console, keyboard)


def _play(player: Player, screen: Screen, console: Console, keyboard: Keyboard | None) -> None:
    """Follow the keys and the clock. Draw a frame only when it differs, so nothing flickers."""
    drawn = None
    stepped = time.monotonic()  # when the step that is showing fell due
    while keyboard or not player.finished:
        columns, rows = os.get_terminal_size()  # rich would trust a stale COLUMNS or LINES
        size = (columns or 80, rows or 24)
        state = (player.step, player.paused, player.speed, size)
        if state != drawn:
            frame = Segments(screen.frame(player, *size).render(console))
            console.print(Control.home(), frame, crop=False, end="")
            drawn = state
        keys = (keyboard or _no_keys)(FRAME)
        for key in keys:
            if key == "q":
                return
            player.press(key)
        stepped = _catch_up(player, stepped) if player.playing and not keys else time.monotonic()


def _no_keys(seconds: float) -> list[str]:
    """Wait for `seconds`, as a keyboard does when nobody types."""
    time.sleep(seconds)
    return []


def _catch_up(player: Player, stepped: float) -> float:
    """Take the steps due since `stepped`, for a frame at most. Return when the last fell due."""
    now = time.monotonic()
    while player.playing and stepped + 1 / player.speed <= now:
        if time.monotonic() > now + FRAME:
            return now
        player.forward()
        stepped += 1 / player.speed
    return stepped
