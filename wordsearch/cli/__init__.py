"""The command line: the only layer that touches streams, signals, the environment and exit codes.

program.py     runs the command that the arguments name
commands/      one module a command, which turns options into library calls and results into lines
arguments.py   reads the arguments, by the tables of `flags.py`, into the values of `options.py`
inputs.py      reads puzzles and word lists
outputs.py     writes files and class sets, and never over an input
programs.py    runs a student's program, for `grade`
reporter.py    writes results, notes and errors
"""

from .program import main

__all__ = ("main",)
