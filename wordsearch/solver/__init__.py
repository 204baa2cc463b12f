"""Find every occurrence of every word, at a cost a cell that does not grow with the list.

automaton.py   recognises any number of words in one pass over a line
search.py      cuts the grid into lines, and turns what is found in them into matches
wide_cells.py  does the same where a cell may be several characters
solving.py     `solve` itself, and its options
surveys.py     whether words are there at all, and which directions a puzzle uses
hints.py       tries other options on the words that were not found
"""

from .solving import SearchOptions, by_word, count_steps, distinct_directions, search_for, solve
from .surveys import spellings_present

__all__ = (
    "SearchOptions",
    "by_word",
    "count_steps",
    "distinct_directions",
    "search_for",
    "solve",
    "spellings_present",
)
