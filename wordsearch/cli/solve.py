"""`wordsearch solve`: the located list and the key board."""

from collections.abc import Iterable
from itertools import count

from ..letters import printable
from ..model import Puzzle, Solution
from ..renderer import Painter, key_lines
from ..renderer.notes import leftover_note
from .session import Session
from .streams import wants_color


def run(session: Session) -> int:
    """Post: every good puzzle's key is printed; the exit status is 0."""
    options = session.options
    printed = count()

    def solve_one(name: str, puzzle: Puzzle) -> None:
        """Post: this puzzle's key and notes are printed."""
        solution = session.solve(puzzle)
        if options.json:
            from ..renderer.records import solution_line

            session.write([solution_line(name, solution, options.leftover)])
        else:
            if session.several:
                session.write(["\n" if next(printed) else "", f"==> {printable(name)} <==\n"])
            session.write(key(session, solution))
        session.note_missing(solution)
        if options.leftover and (warning := leftover_note(solution)):
            session.note(warning)

    session.each_puzzle(solve_one, session.paths())
    return 0


def key(session: Session, solution: Solution) -> Iterable[str]:
    """Post: the lines of the answer key as the options ask, in colour where that is wanted."""
    options = session.options
    painter = _painter(session, solution)
    return key_lines(solution, options.board, options.origin, options.leftover, painter)


def _painter(session: Session, solution: Solution) -> Painter:
    """Post: a highlighter if colour is wanted and rich is there, else the plain painter."""
    if not wants_color(session.options.color):
        return Painter()
    try:
        from rich.console import Console

        from ..renderer.highlight import Highlighter
    except ImportError:
        if session.options.color == "always":
            session.note("no colour: the rich package is not installed")
        return Painter()
    return Highlighter(solution, Console(force_terminal=True))
