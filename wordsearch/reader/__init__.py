"""Turn the text of a puzzle file into a Puzzle, in three stages.

    lines.py     clean the lines: line ends, odd spaces, quotes and ruled lines go
    grid.py      find the grid, whose rows `rows.py` splits into cells
    entries.py   read the entries in the lines that are left

Where two readings are possible, the reader asks for a header; it does not guess.
`square.py` reads the JHU assignment's own, stricter format.
"""

from .parsing import parse, read

__all__ = ("parse", "read")
