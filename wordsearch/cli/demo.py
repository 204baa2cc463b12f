"""`wordsearch demo`: the search on the full screen, as a page for a browser, or as plain lines."""

import os
import time
from collections.abc import Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..demo.narration import narrate
from ..demo.player import Player
from ..demo.steps import Step, reveal_steps, search_steps, with_words
from ..inputs.files import ending_of
from ..model import Solution
from .events import exiting_cleanly, open_keyboard
from .inputs import Flags, Inputs
from .reporter import Failure, Reporter, can_draw_on, errors_in, wants_color
from .solve import note_missing, write_key

if TYPE_CHECKING:  # a handout needs no rich, and only -o writes a file
    from rich.console import Console

    from ..saving import Output

FRAME = 1 / 30  # seconds between looks at the clock and at the window's size


def run_demo(flags: Flags, reporter: Reporter) -> int:
    """Show the one puzzle. If it is shown to the end, print its key, which stays in view."""
    inputs = Inputs(flags, reporter)
    output = _page_output(flags, inputs) if "output" in flags else None
    puzzles = list(inputs.worksheets())
    if reporter.failed:
        return 2
    name, worksheet = puzzles[0]
    if len(puzzles) > 1:
        raise Failure(f"{name}, {puzzles[1][0]}: expected one puzzle, found {len(puzzles)}")
    search, puzzle = inputs.settled(worksheet), worksheet.puzzle
    if "word" in flags:
        with errors_in("--word"):
            puzzle = with_words(puzzle, flags["word"], search.alphabet(puzzle))
        others = [word for word in puzzle.words if word not in worksheet.puzzle.words]
        reporter.note(*(f"{word} is not on the list, but is looked for" for word in others))
    with reporter.about(name, "solving"):
        solution = search.solve(puzzle)
        if "reveal" in flags:
            steps = reveal_steps(solution)
        else:
            steps = search_steps(puzzle, search, "every_cell" in flags, worksheet.puzzle.words)
        if output:
            from ..demo.replay import replay_bytes
            from ..saving import Seal

            player = Player(steps, flags.get("speed"), "reveal" in flags)
            page = replay_bytes(player, puzzle, flags.origin)
            with errors_in(output.path, "write"):
                output.write_file(page, Seal())
            note_missing(solution, search, reporter)
        elif _present(solution, steps, flags, reporter):
            write_key(solution, flags, reporter)
            note_missing(solution, search, reporter)
    return 0


def _page_output(flags: Flags, inputs: Inputs) -> "Output":
    """Return where -o leads. Raise Failure unless a page can be written there."""
    from .writing import output_of

    output = output_of(flags, inputs)
    if ending_of(output.path) != ".html":
        raise Failure(f"{output.path}: expected a name that ends in .html")
    with errors_in(output.path, "write"):
        output.require_file()
    return output


def _present(solution: Solution, steps: Iterator[Step], flags: Flags, reporter: Reporter) -> bool:
    """Show the steps on the screen, or else as lines. Tell whether they were shown to the end."""
    reporter.show_progress("")
    if can_draw_on(1) and find_spec("rich"):
        from rich.console import Console

        console = Console(force_terminal=True, no_color=not wants_color(flags.get("color")))
        if console.is_interactive:  # the environment may forbid drawing
            player = Player(steps, flags.get("speed"), "reveal" in flags)
            _play(player, solution, flags.origin, console)
            return player.finished
    elif can_draw_on(1):
        reporter.note("the full-screen demo needs the rich package; here is its narration")
    for step in steps:
        print(narrate(step, solution.puzzle, flags.origin))
    return True


def _play(player: Player, solution: Solution, origin: int, console: "Console") -> None:
    """Follow the keys and the clock until `q` or, with no keyboard, until the end.

    Draw a frame only when it differs, so nothing flickers. Restore the terminal on every way out.
    """
    from rich.control import Control
    from rich.segment import Segments

    from ..demo.screen import Screen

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
