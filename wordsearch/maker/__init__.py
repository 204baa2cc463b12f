"""Build puzzles in which every word stands exactly once.

request.py  what is asked for, and the levels
plan.py     settles a list and a request, and dresses the grids as worksheets
sets.py     a class set at one level, or advice on what would fit
grids.py    one grid, with no stray copy of a word and no rude one
board.py    lays its words
filler.py   fills its other cells
shapes.py   which cells it has

The same seed gives the same puzzle on any machine. So effort is counted in steps, never in
seconds, and no random draw depends on the order of a set.
"""

from .plan import Plan
from .request import Request, as_arguments, fresh_seed, seed_note
from .sets import CannotFitError

__all__ = ("CannotFitError", "Plan", "Request", "as_arguments", "fresh_seed", "seed_note")
