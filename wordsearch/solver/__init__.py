"""Find every occurrence of every word, at a cost a cell that does not grow with the list.

automaton.py   recognises any number of words in one pass over a line
search.py      cuts the grid into lines, and turns what is found in them into matches
solving.py     `solve` itself, and its options
hints.py       tries other options on the words that were not found
"""

from .solving import SearchOptions, by_word, count_steps, distinct_directions, solve

__all__ = ("SearchOptions", "by_word", "count_steps", "distinct_directions", "solve")
