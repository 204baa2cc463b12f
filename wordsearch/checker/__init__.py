"""Proofread a puzzle: is each word there exactly once, and nothing that should not be?

findings.py     what is wrong, and what to do about it
typos.py        where one changed cell would place a missing word
slips.py        where the grid has it with letters swapped, added or dropped
strict.py       where the file strays from the assignment's form
recognition.py  which letters of a picture may have been misread
nesting.py      which matches lie inside others
cover.py        which matches use a cell
"""

from .findings import proofread, swear_words

__all__ = ("proofread", "swear_words")
