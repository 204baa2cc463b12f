"""Find the grids on a page, and refuse one that is broken. Each module uses only earlier ones.

runs.py      single cells at an even pitch on a line; stacks of such runs
cells.py     the grid in a stack: inside its labels, as a rectangle or a shape
headers.py   the grid under a header 'H W'; a header with a slip in it
unspaced.py  rows that are written as words
edges.py     the guards against a lost row or column
finder.py    which of all these are puzzles, and which their keys
"""
