"""Print an answer key and its notes, for the commands that end on one."""

from ..model import Solution
from ..notes import missing_notes
from ..renderer import Painter, key_lines
from ..solver import SearchOptions
from .options import Options
from .reporter import Reporter
from .streams import wants_color


def write_key(solution: Solution, options: Options, reporter: Reporter) -> None:
    """Print the answer key as the options ask, in colour where that is wanted."""
    painter = _painter(solution, options.color, reporter)
    reporter.write(key_lines(solution, options.board, options.origin, options.leftover, painter))


def note_missing(solution: Solution, search: SearchOptions, reporter: Reporter) -> None:
    """Name any words that were not found, and any option that would find them."""
    if solution.missing and not reporter.quiet:
        reporter.doing("looking for the missing words of")
        reporter.note(*missing_notes(solution, search))


def _painter(solution: Solution, color: str, reporter: Reporter) -> Painter:
    """Return a highlighter if colour is wanted and rich is there, else the plain painter."""
    if not wants_color(color):
        return Painter()
    try:
        from rich.console import Console

        from ..colour import Highlighter
    except ImportError:
        if color == "always":
            reporter.note("no colour: the rich package is not installed")
        return Painter()
    return Highlighter(solution, Console(force_terminal=True))
