"""`wordsearch solve`: read, solve and render."""

import os

from ..errors import printable
from ..letters import text_width
from ..model import Solution, Worksheet
from ..renderer import PLAIN, render
from ..solver import missing_notes, search_options, solve
from .inputs import Flags, read_inputs
from .reporter import Reporter, wants_color


def run_solve(flags: Flags, reporter: Reporter) -> int:
    """Print the key of each puzzle. A `Worksheet` is a puzzle with its settings."""
    gap = ""  # before the heading of every key but the first
    for worksheet in read_inputs(flags, reporter):
        with reporter.handling(worksheet.source, "solving"):
            solution = solve(worksheet, **flags.searching)
            if "json" in flags:
                from .records import solution_line

                reporter.write(solution_line(worksheet.source, solution, "leftover" in flags))
            else:
                if reporter.is_batch:
                    reporter.write(f"{gap}==> {printable(worksheet.source)} <==\n")
                    gap = "\n"
                write_key(solution, flags, reporter)
            note_missing(worksheet, solution, flags, reporter)
    return 0  # `main` makes that 2 if the reporter met a bad file


def write_key(solution: Solution, flags: Flags, reporter: Reporter) -> None:
    """Print the answer key as the flags ask, in colour where that is wanted."""
    painter = PLAIN
    if wants_color(flags.get("color")):
        from ..terminal.colours import highlighter

        painter = highlighter(solution)
    reporter.write(
        render(solution, painter=painter, **flags.only("board", "one_based", "leftover"))
    )
    if os.isatty(1) and flags.get("board") != "none":
        cell = 1 + max(map(text_width, set().union(*solution.puzzle.grid)))
        if 0 < os.get_terminal_size(1).columns < cell * solution.puzzle.width:
            reporter.note("the board is wider than the window; widen it, or use `wordsearch sheet`")


def note_missing(
    worksheet: Worksheet, solution: Solution, flags: Flags, reporter: Reporter
) -> None:
    """Name any words that were not found, and say if the leftover letters may be spoilt."""
    if reporter.quiet:  # or the search for an option that finds them would be wasted
        return
    reporter.show_progress("looking for the missing words")
    reporter.note(*missing_notes(solution, search_options(worksheet, **flags.searching)))
    if "leftover" in flags and solution.missing:
        reporter.note("the leftover letters may be wrong: they include any word that is missing")
    elif "leftover" in flags and len(solution.matches) > len(set(solution.puzzle.words)):
        reporter.note(
            "the leftover letters may be wrong: a repeated word may have used some of them"
        )
