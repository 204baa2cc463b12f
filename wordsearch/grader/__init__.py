"""Mark what a student's solver printed, and say what kind of mistake each fault is.

answer.py      reads the output: its located list, its board, and the lines that are neither
marking.py     compares those with the solution
mistakes.py    guesses why a word was missed, misplaced or imagined

Running the program belongs to the command line.
"""

from .marking import mark

__all__ = ("mark",)
