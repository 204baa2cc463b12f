"""Play the demo on the full screen of a terminal."""

import os
import time

from rich.console import Console
from rich.control import Control
from rich.segment import Segments

from ..demo.player import Player
from ..demo.screen import Screen
from ..model import Solution
from .events import exiting_cleanly, open_keyboard

FRAME = 1 / 30  # seconds between looks at the clock and at the window's size


def play(player: Player, solution: Solution, origin: int, console: Console) -> None:
    """Follow the keys and the clock until `q` or, with no keyboard, until the end.

    Draw a frame only when it differs, so nothing flickers. Restore the terminal on every way out.
    """
    with exiting_cleanly(), open_keyboard() as keyboard, console.screen():
        screen = Screen(solution, origin, console, has_keys=keyboard is not None)
        player.paused = player.paused and keyboard is not None
        drawn = None
        stepped = time.monotonic()  # when the step that is showing fell due
        while keyboard or not player.finished:
            columns, rows = os.get_terminal_size()  # rich would trust a stale COLUMNS or LINES
            state = (player.step, player.paused, player.speed, columns, rows)
            if state != drawn:
                frame = screen.frame(player, columns or 80, rows or 24)
                console.print(Control.home(), Segments(frame.render(console)), crop=False, end="")
                drawn = state
            if not keyboard:
                time.sleep(FRAME)
            keys = keyboard(FRAME) if keyboard else []
            for key in keys:
                if key == "q":
                    return
                player.press(key)
            stepped = time.monotonic() if keys else _catch_up(player, stepped)


def _catch_up(player: Player, stepped: float) -> float:
    """Take the steps due since `stepped`, for a frame at most. Return when the last fell due."""
    now = time.monotonic()
    while not (player.paused or player.finished) and time.monotonic() < now + FRAME:
        if stepped + 1 / player.speed > now:
            return stepped
        player.forward()
        stepped += 1 / player.speed
    return now
