"""`wordsearch demo`: the search on the full screen or, for a handout, as plain lines."""

import sys
from collections.abc import Iterator
from importlib.util import find_spec

from ..demo.narration import narrate
from ..demo.player import Player
from ..demo.steps import Step, reveal_steps, search_steps
from ..model import Puzzle
from .session import Session
from .solve import key
from .streams import Failure, can_draw, wants_color


def run(session: Session) -> int:
    """Post: the one puzzle has been shown; the exit status is 0."""
    paths = session.paths()
    if len(paths) > 1:
        raise Failure(f"expected one puzzle to show, found {len(paths)}")

    def show(_name: str, puzzle: Puzzle) -> None:
        """Post: the steps were shown; if to the end, the key follows and stays in view."""
        answers = session.solve(puzzle) if session.options.reveal else None
        steps = reveal_steps(answers) if answers else search_steps(puzzle, session.options.rules)
        if _present(session, puzzle, steps):
            solution = answers or session.solve(puzzle)
            session.write(key(session, solution))
            session.note_missing(solution)

    session.each_puzzle(show, paths)
    return 0


def _present(session: Session, puzzle: Puzzle, steps: Iterator[Step]) -> bool:
    """Post: whether the steps were shown to their end, on the screen or else as lines."""
    options = session.options
    if can_draw(sys.stdout.isatty()):
        if find_spec("rich"):
            from .theatre import perform

            session.progress.hide()
            player = Player(steps, options.speed, options.reveal)
            perform(player, puzzle, options.origin, wants_color(options.color))
            return player.finished
        session.note("the full-screen demo needs the rich package; here is its narration")
    session.write(f"{narrate(step, puzzle, options.origin)}\n" for step in steps)
    return True
