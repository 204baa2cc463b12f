"""Mark what a student's program printed. The command line runs it.

findings.py   the faults of one answer key, each with its likely cause
"""
