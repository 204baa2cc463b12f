"""Build puzzles in which every word stands exactly once.

plan.py        settles a list and the flags into an order, and dresses the puzzles
request.py     what is asked for
words.py       which entries of a list can be hidden
orders.py      a class set of the size asked for, or advice on what would fit
designs.py     levels, and the sizes that are worth trying
shapes.py      which cells a grid has
puzzles.py     one puzzle
board.py       lays its words
packing.py     lays them tightly, in a shape or round a message
filler.py      fills its other cells
"""

from .orders import CannotFitError
from .plan import Plan
from .request import Request, as_arguments, fresh_seed, seed_note

__all__ = ("CannotFitError", "Plan", "Request", "as_arguments", "fresh_seed", "seed_note")
