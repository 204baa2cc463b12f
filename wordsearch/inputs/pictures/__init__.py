"""Read a printed grid from a picture. All but the first two need the `pictures` extra.

images.py      a file's pixels
glance.py      whether a picture in a document is worth reading
ink.py         what is ink, and its blobs
lattice.py     the blobs that stand in rows and columns
levelling.py   the picture as if it had been taken upright and straight on
models.py      the two models, which find text and read it
cells.py       the letter in each cell
grids.py       each grid, and any reason not to trust it
text.py        the phrases round the grids
sifting.py     which of those may be of the puzzle
scans.py       all of these, as a page for the reader

No step that reads a grid sees the word list, so no letter is ever changed to make a word fit.
"""
