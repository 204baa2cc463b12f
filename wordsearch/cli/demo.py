"""`wordsearch demo`: the search on the full screen, as a page for a browser, or as plain lines."""

from ..demo import demonstrate
from ..demo.narration import narrate
from ..demo.player import Player
from ..demo.replay import write_demo
from ..demo.showing import Demo
from ..errors import errors_in
from ..saving import Output
from .inputs import Flags, read_inputs
from .outputs import all_or_none
from .reporter import Reporter, can_draw_on, wants_color
from .solve import note_missing, write_key


def run_demo(flags: Flags, reporter: Reporter) -> int:
    """Show the one puzzle. If it is shown to the end, print its key, which stays in view."""
    path, origin = flags.get("output"), 1 if "one_based" in flags else 0
    if path:
        with errors_in(path, "write"):
            Output(path).require_file(".html")
    worksheet, *others = all_or_none(read_inputs(flags, reporter), flags, reporter)
    if others:
        found = f"expected one puzzle, found {1 + len(others)}"
        raise ValueError(f"{worksheet.source}, {others[0].source}: {found}")
    with reporter.handling(worksheet.source, "solving"):
        options = flags.searching | flags.only("word", "every_cell", "reveal")
        demo = demonstrate(worksheet, **options)
        unlisted = sorted(set(demo.solution.puzzle.words) - set(worksheet.puzzle.words))
        reporter.note(*(f"{word} is not on the list, but is looked for" for word in unlisted))
        if path:
            write_demo(worksheet, path, **options, **flags.only("speed", "one_based", "force"))
        elif _present(demo, origin, flags, reporter):
            write_key(demo.solution, flags, reporter)
        else:
            return 0
        note_missing(worksheet, demo.solution, flags, reporter)
    return 0


def _present(demo: Demo, origin: int, flags: Flags, reporter: Reporter) -> bool:
    """Show the steps on the screen, or else as lines. Tell whether they were shown to the end."""
    reporter.show_progress("")
    if can_draw_on(1):
        from rich.console import Console

        from .screen import play

        console = Console(force_terminal=True, no_color=not wants_color(flags.get("color")))
        if console.is_interactive:  # the environment may forbid drawing
            player = Player(demo.steps, flags.get("speed"), "reveal" in flags)
            play(player, demo.solution, origin, console)
            return player.finished
    for step in demo.steps:
        print(narrate(step, demo.solution.puzzle, origin))
    return True
