"""Read a printed grid from a picture. Only this package needs the `pictures` extra.

images.py      the pictures in a file, and their ink
lattice.py     the rectangle of blobs of ink that stand at an even pitch
recogniser.py  which letter a blob is, and what other text says
cells.py       a lattice as letters, with its doubts and any fault
scans.py       a picture as a page, with its grids and the words round them

No step sees the word list, so no letter is ever changed to make a word fit.
"""
