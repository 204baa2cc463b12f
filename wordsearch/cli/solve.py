"""`wordsearch solve`: the located list and the key board, as text or as JSON."""

import os

from ..api.notes import leftover_notes, missing_notes
from ..errors import printable
from ..letters import text_width
from ..model import Solution
from ..renderer import PLAIN, Painter, leftover_letters, render
from ..solver import SearchOptions
from .inputs import Flags, Inputs
from .reporter import Reporter, wants_color


def run_solve(flags: Flags, reporter: Reporter) -> int:
    """Print the key of every good puzzle."""
    inputs = Inputs(flags, reporter)
    gap = ""  # before the heading of every key but the first
    for name, worksheet in inputs.worksheets():
        with reporter.about(name, "solving"):
            options = inputs.settled(worksheet)
            solution = options.solve(worksheet.puzzle)
            if "json" in flags:
                reporter.write(_json_line(name, solution, "leftover" in flags))
            else:
                if reporter.is_batch:
                    reporter.write(f"{gap}==> {printable(name)} <==\n")
                    gap = "\n"
                write_key(solution, flags, reporter)
            note_missing(solution, options, reporter)
            if "leftover" in flags:
                reporter.note(*leftover_notes(solution))
    return 0


def write_key(solution: Solution, flags: Flags, reporter: Reporter) -> None:
    """Print the answer key as the flags ask, in colour where that is wanted."""
    looks = flags.only("board", "one_based", "leftover")
    reporter.write(render(solution, painter=_painter(solution, flags, reporter), **looks))
    if os.isatty(1) and flags.get("board") != "none":
        cell = 1 + max(map(text_width, set().union(*solution.puzzle.grid)))
        if 0 < os.get_terminal_size(1).columns < cell * solution.puzzle.width:
            reporter.note("the board is wider than the window; widen it, or use `wordsearch sheet`")


def note_missing(solution: Solution, options: SearchOptions, reporter: Reporter) -> None:
    """Name any words that were not found, and any option that would find them."""
    if not reporter.quiet:  # or the search for that option would be wasted
        reporter.show_progress("looking for the missing words")
        reporter.note(*missing_notes(solution, options))


def _painter(solution: Solution, flags: Flags, reporter: Reporter) -> Painter:
    """Return a highlighter if colour is wanted and rich is there, else the plain painter."""
    if not wants_color(flags.get("color")):
        return PLAIN
    try:
        from rich.console import Console

        from ..terminal.colours import Highlighter
    except ImportError:
        if flags.get("color") == "always":
            reporter.note("no colour: the rich package is not installed")
        return PLAIN
    return Highlighter(solution, Console(force_terminal=True))


def _json_line(source: str, solution: Solution, has_leftover: bool) -> str:
    """Return one solved puzzle as a line of JSON. Its rows and columns always count from 0."""
    import json

    matches = [
        {
            "word": match.word,
            "row": match.row,
            "column": match.column,
            "end_row": match.end_row,
            "end_column": match.end_column,
            "direction": match.direction.value,
        }
        for match in solution.matches
    ]
    puzzle = solution.puzzle
    record = {
        "source": source,
        "title": puzzle.title,
        "height": puzzle.height,
        "width": puzzle.width,
        "matches": matches,
        "missing": solution.missing,
    }
    if has_leftover:
        record["leftover"] = leftover_letters(solution)
    return json.dumps(record, ensure_ascii=False) + "\n"
