"""Run a student's program, and mark what it printed.

grading.py       `grade`, whose options are in `options.py`
programs.py      runs a program; `sandbox.py` does that in confinement
runs.py          what became of one run, and why a program crashed
findings.py      the faults of one answer key, each with its likely cause
rubric.py        from many small trials to a few mistakes, and so to marks
grinnell.py      the trials of each assignment; `packs/` has their inputs, and what a mistake costs
jhu.py
answers.py       what one answer to a Grinnell puzzle means, however it is put
assignments.py   learns how a program takes its input, and tries it on a whole pack
classes.py       a whole class: `submissions.py` finds each student's files, `unpacking.py` gathers
                 them, and `builds.py` makes programs of them
autograder.py    the archive for Gradescope, and what it runs there
reports.py       marks as feedback, and for Gradescope
records.py       a class's folder of marks, to which each run adds
"""

from .grading import grade

__all__ = ("grade",)
