"""Mark what a student's program printed. The command line runs it.

runs.py          what became of one run, and why a program crashed
findings.py      the faults of one answer key, each with its likely cause
rubric.py        from many small trials to a few mistakes, and so to marks
grinnell.py      the trials of each assignment; `packs/` has their inputs, and what a mistake costs
jhu.py
answers.py       what one answer to a Grinnell puzzle means, however it is put
assignments.py   the way in: what to run a program on, and what its runs have earned
submissions.py   the files of a class
reports.py       marks as feedback, and for Gradescope
records.py       a class's folder of marks, to which each run adds
"""
