"""Show the model answer's search to a class.

steps.py       the search, as a lazy sequence of plain values
narration.py   one step in words
listing.py     one step in the model answer's own code
player.py      which step is showing, and what each key does about it
looks.py       the colours, or the marks that stand in for them
grid_view.py   one step on the grid, through the window of `viewport.py`
widths.py      how wide a styled line is on a terminal
screen.py      all of these, laid out to fill the window

The keyboard and the terminal belong to the command line: see `cli/fullscreen.py`.
"""
