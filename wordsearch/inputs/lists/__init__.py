"""Read the entries of a word list, beside a grid or by itself. Nothing here knows of positions.

evidence.py    which texts a grid has
items.py       one field of text, cut into entries, clues and labels
entries.py     a block of fields, read in the way that its grid bears out best
furniture.py   the heading and the prose that stand among a block's entries
word_lists.py  a list that has no grid: a file of words, or typed arguments
"""
