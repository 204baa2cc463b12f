"""Show a solution in a notebook: its ringed grid, and its located list."""

from html import escape

from ..model import PUZZLE_SIZE, Solution, Worksheet
from ..renderer import render
from ..wording import abbreviated
from .contents import Solved
from .documents import sheet_bytes
from .options import PageOptions

LONGEST_SIDE = 60  # cells; a larger grid is not drawn, as its letters could not be read


def key_html(solution: Solution) -> str:
    """Return the key as a piece of HTML. It has at most a puzzle's worth of matches."""
    puzzle, matches, missing = solution.puzzle, solution.matches, solution.missing
    text = render(solution._replace(matches=matches[:PUZZLE_SIZE]), board="none")
    text += f"and {len(matches) - PUZZLE_SIZE:,} more\n" * (len(matches) > PUZZLE_SIZE)
    text += f"not found: {abbreviated(missing, len(missing))}\n" * bool(missing)
    drawing = b""
    if max(puzzle.height, puzzle.width) <= LONGEST_SIDE and len(matches) <= PUZZLE_SIZE:
        drawing, _ = sheet_bytes([Solved(Worksheet(puzzle), solution)], PageOptions(), "key.svg")
    row = "display: flex; flex-wrap: wrap; gap: 1em"
    return f'<div style="{row}">{drawing.decode()}<pre>{escape(text)}</pre></div>'
