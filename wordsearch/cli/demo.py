"""`wordsearch demo`: the search on the full screen or, for a handout, as plain lines."""

from collections.abc import Iterator
from importlib.util import find_spec

from ..demo.narration import narrate
from ..demo.player import Player
from ..demo.steps import Step, reveal_steps, search_steps, with_words
from ..model import Solution
from .inputs import Flags, Inputs
from .reporter import Failure, Reporter, can_draw_on, errors_in, wants_color
from .solve import note_missing, write_key


def run_demo(flags: Flags, reporter: Reporter) -> int:
    """Show the one puzzle. If it is shown to the end, print its key, which stays in view."""
    inputs = Inputs(flags, reporter)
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
            steps = search_steps(puzzle, search, "every_cell" in flags)
        if _present(solution, steps, flags, reporter):
            write_key(solution, flags, reporter)
            note_missing(solution, search, reporter)
    return 0


def _present(solution: Solution, steps: Iterator[Step], flags: Flags, reporter: Reporter) -> bool:
    """Show the steps on the screen, or else as lines. Tell whether they were shown to the end."""
    reporter.show_progress("")
    if can_draw_on(1) and find_spec("rich"):
        from .fullscreen import open_console, show_fullscreen

        console = open_console(wants_color(flags.get("color")))
        if console.is_interactive:
            player = Player(steps, flags.get("speed"), "reveal" in flags)
            show_fullscreen(player, solution, flags.origin, console)
            return player.finished
    elif can_draw_on(1):
        reporter.note("the full-screen demo needs the rich package; here is its narration")
    for step in steps:
        print(narrate(step, solution.puzzle, flags.origin))
    return True
