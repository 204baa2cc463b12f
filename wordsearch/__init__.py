"""Solve word-search puzzles: `render(solve(parse(text)))` is the answer key.

The names below and those of `wordsearch.lookup` are the public interface. The other modules are
there to be read, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import PuzzleError
from .inputs.loading import load, parse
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
    "convert",
    "grade",
    "lists_of",
    "load",
    "make",
    "parse",
    "read_list",
    "render",
    "solve",
    "write_app",
    "write_demo",
    "write_sheet",
)

if TYPE_CHECKING:
    from .app.building import write_app
    from .checker import check
    from .demo.replay import write_demo
    from .grader import grade
    from .inputs.lists.sources import read_list
    from .inputs.lists.word_lists import lists_of
    from .inputs.native import convert
    from .maker import make
    from .sheet import write_sheet
else:

    def __getattr__(name: str) -> object:
        """Import a job when it is first asked for, so that a program that only solves is quick."""
        jobs = {
            "check": ".checker",
            "convert": ".inputs.native",
            "lists_of": ".inputs.lists.word_lists",
            "write_app": ".app.building",
            "write_demo": ".demo.replay",
            "grade": ".grader",
            "make": ".maker",
            "read_list": ".inputs.lists.sources",
            "write_sheet": ".sheet",
        }
        if name not in jobs:
            raise AttributeError(f"module 'wordsearch' has no attribute {name!r}")
        return getattr(import_module(jobs[name], __name__), name)

    # A notebook calls this to show a solution, and the model itself knows nothing of pages.
    Solution._repr_html_ = lambda solution: import_module(".sheet", __name__).key_html(solution)
