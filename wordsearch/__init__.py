"""Solve word-search puzzles: `render(solve(parse(text)))` is the answer key.

The names below and those of `wordsearch.lookup` are the public interface. The other modules are
there to be read, and may change.
"""

from .api import check, load, make, parse, write_sheet
from .errors import PuzzleError
from .model import Direction, Finding, Match, Puzzle, Solution, Worksheet
from .renderer import render
from .solver import solve

__version__ = "3.0.0"
__all__ = (
    "Direction",
    "Finding",
    "Match",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Worksheet",
    "check",
    "load",
    "make",
    "parse",
    "render",
    "solve",
    "write_sheet",
)
