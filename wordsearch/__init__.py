"""Solve word-search puzzles: `render(solve(parse(text)))` is the answer key.

The names below and those of `wordsearch.lookup` are the public interface. The other modules are
there to be read, and may change.
"""

from .loading import parse
from .model import Direction, Match, Puzzle, PuzzleError, Solution
from .renderer import render
from .solver import solve

__version__ = "1.0.0"
__all__ = ("Direction", "Match", "Puzzle", "PuzzleError", "Solution", "parse", "render", "solve")
