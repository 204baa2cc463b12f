"""Build puzzles in which every word stands exactly once.

making.py   `make`, whose options are in `request.py`
plan.py     which sizes to try, and what to advise if none works
grids.py    fills a grid round its words, which `board.py` places in a frame of `shapes.py`
quarters.py measures how evenly they lie; `strips.py` shares a huge list between boards

The same seed gives the same puzzle on any machine. So effort is counted in steps, never in
seconds, and no random draw depends on the order of a set.
"""

from .making import make

__all__ = ("make",)
