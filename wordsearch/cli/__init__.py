"""The command line: the only layer that touches streams, signals, the environment and exit codes.

main.py        runs the command that the arguments name
flags.py       the commands and their flags, which `arguments.py` reads
inputs.py      the files and the standard input that a run reads
reporter.py    results, notes and errors, clear of the line of `progress.py`
solve.py       `solve`
writing.py     `sheet` and `convert`
make.py        `make`
check.py       `check`
grade.py       `grade`, which runs a program by `programs.py`
classes.py     `grade --class`, which runs each submission in `sandbox.py`
demo.py        `demo`
events.py      keys, and signals to stop
"""

from .main import main

__all__ = ("main",)
