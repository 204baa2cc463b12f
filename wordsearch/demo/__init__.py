"""Show the model answer's search to a class.

showing.py     `demonstrate`, the public function
steps.py       the search, as a lazy sequence of plain values
narration.py   one step in words, and in the model answer's own code
player.py      which step is showing, and what each key does about it
grid_view.py   one step on the grid, in colours or in the marks that stand in for them
screen.py      all of these, laid out to fill the window
replay.py      all the steps, written down for a browser

Only grid_view.py and screen.py know of terminals. The keyboard belongs to the command line.
"""

from .showing import demonstrate

__all__ = ("demonstrate",)
