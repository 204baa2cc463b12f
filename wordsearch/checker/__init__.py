"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?

findings.py  what is wrong, and what to do about it
typos.py     where the grid nearly has a missing word
unwanted.py  where it spells a rude word, or one that the user would avoid
nesting.py   which matches lie inside others
strict.py    where the file strays from the assignment's form
"""

from .findings import proofread, recognition_notes
from .strict import strict_findings
from .unwanted import LANGUAGES, rude_notes

__all__ = ("LANGUAGES", "proofread", "recognition_notes", "rude_notes", "strict_findings")
