"""Show the textbook search to a class.

steps.py       the search, as a lazy sequence of plain values
narration.py   one step in words
player.py      which step is showing, and what each key does about it
screen.py      one step drawn with rich, through the window of `viewport.py`

The keyboard and the terminal belong to the command line: see `cli/demo.py`.
"""
