"""`wordsearch demo`: the search on the full screen or, for a handout, as plain lines."""

import sys
from collections.abc import Iterator
from importlib.util import find_spec

from ...demo.narration import narrate
from ...demo.player import Player
from ...demo.steps import Step, reveal_steps, search_steps, with_words
from ...model import Solution
from ..answer_key import note_missing, write_key
from ..failures import errors_in
from ..inputs import Inputs
from ..options import Options
from ..reporter import Reporter
from ..streams import can_draw_on, wants_color


def run(options: Options, reporter: Reporter) -> int:
    """Show the one puzzle. If it is shown to the end, print its key, which stays in view."""
    source = Inputs(options, reporter).one_puzzle()
    puzzle = source.puzzle
    if options.word:
        with errors_in("--word"):
            puzzle = with_words(puzzle, options.word, source.search.alphabet(puzzle))
        others = [word for word in puzzle.words if word not in source.puzzle.words]
        reporter.note(*(f"{word} is not on the list, but is looked for" for word in others))
    with reporter.about(source.name):
        solution = source.search.solve(puzzle)
        steps = search_steps(puzzle, source.search, options.every_cell)
        if _present(
            solution, reveal_steps(solution) if options.reveal else steps, options, reporter
        ):
            write_key(solution, options, reporter)
            note_missing(solution, source.search, reporter)
    return 0


def _present(
    solution: Solution, steps: Iterator[Step], options: Options, reporter: Reporter
) -> bool:
    """Show the steps on the screen, or else as lines. Tell whether they were shown to the end."""
    if can_draw_on(sys.stdout) and find_spec("rich"):
        from ..fullscreen import open_console, show_fullscreen

        console = open_console(wants_color(options.color))
        if console.is_interactive:
            reporter.progress.hide()
            player = Player(steps, options.speed, options.reveal)
            show_fullscreen(player, solution, options.origin, console)
            return player.finished
    elif can_draw_on(sys.stdout):
        reporter.note("the full-screen demo needs the rich package; here is its narration")
    reporter.write(f"{narrate(step, solution.puzzle, options.origin)}\n" for step in steps)
    return True
