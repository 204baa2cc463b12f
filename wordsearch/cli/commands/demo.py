"""`wordsearch demo`: the search on the full screen or, for a handout, as plain lines."""

import sys
from collections.abc import Iterator
from importlib.util import find_spec

from ...demo.narration import narrate
from ...demo.player import Player
from ...demo.steps import Step, reveal_steps, search_steps
from ...model import Puzzle
from ..answer_key import note_missing, write_key
from ..failures import Failure
from ..inputs import Inputs
from ..options import Options
from ..reporter import Reporter
from ..streams import can_draw_on, wants_color


def run(options: Options, reporter: Reporter) -> int:
    """Show the one puzzle. If it is shown to the end, print its key, which stays in view."""
    inputs = Inputs(options, reporter)
    paths = inputs.puzzle_paths()
    if len(paths) > 1:
        raise Failure(f"expected one puzzle to show, found {len(paths)}")
    for name, puzzle in inputs.puzzles(paths):
        with reporter.about(name):
            answers = options.search.solve(puzzle) if options.reveal else None
            steps = reveal_steps(answers) if answers else search_steps(puzzle, options.search)
            if _present(puzzle, steps, options, reporter):
                solution = answers or options.search.solve(puzzle)
                write_key(solution, options, reporter)
                note_missing(solution, options, reporter)
    return 0


def _present(puzzle: Puzzle, steps: Iterator[Step], options: Options, reporter: Reporter) -> bool:
    """Show the steps on the screen, or else as lines. Tell whether they were shown to the end."""
    if can_draw_on(sys.stdout):
        if find_spec("rich"):
            from ..fullscreen import show_fullscreen

            reporter.progress.hide()
            player = Player(steps, options.speed, options.reveal)
            show_fullscreen(player, puzzle, options.origin, wants_color(options.color))
            return player.finished
        reporter.note("the full-screen demo needs the rich package; here is its narration")
    reporter.write(f"{narrate(step, puzzle, options.origin)}\n" for step in steps)
    return True
