"""Run a student's program, and mark what it printed.

grading.py       `grade`, whose options are in `options.py`
programs.py      builds and runs a program; `sandbox.py` does that in confinement
runs.py          what became of one run, and why a program crashed
findings.py      the faults of one answer key, each with its likely cause
rubric.py        from many small trials to a few mistakes, and so to marks
grinnell.py      the trials of each assignment; `packs/` has their inputs, and what a mistake costs
jhu.py
answers.py       what one answer to a Grinnell puzzle means, however it is put
assignments.py   what to run a program on, and what its runs have earned
classes.py       a whole class, whose files `submissions.py` finds
reports.py       marks as feedback, and for Gradescope
records.py       a class's folder of marks, to which each run adds
"""

from .grading import grade

__all__ = ("grade",)
