"""Read a printed grid from a picture. Only this package needs the `pictures` extra.

images.py      the pictures in a file
ink.py         a picture's ink, and the blobs of it
lattice.py     the rectangle of blobs that stand at an even pitch
recogniser.py  which letter a blob is, and what other text says
tiles.py       each letter cut out for it
cells.py       a lattice as letters, or a refusal
scans.py       a picture as a page of tokens, which the reader takes like any other
readings.py    the puzzles of a file, each with its list and its doubts

No step sees the word list, so no letter is ever changed to make a word fit.
"""
