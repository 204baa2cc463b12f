"""Find the puzzles in a file.

`native.py` reads the native form, strictly and at once, and needs nothing else here. Any other
file comes as pages of tokens, and is read in three stages.

1. Find the grids.
   runs.py        single cells along a line
   stacks.py      runs, one above another
   grids.py       a stack as a grid, without the labels on its edges
   shapes.py      a stack as a shape, with holes
   headed.py      the rows that a header promises
   unspaced.py    rows that look like words
   keys.py        grids that repeat another
   finder.py      which of these are puzzles, which are keys, and which are errors
2. Read the other text.
   blocks.py      fields, and blocks of them
   tables.py      a block's columns of clues
   items.py       a field's entries, clues and labels
   furniture.py   the items that are headings or prose
   entries.py     a block's entries
3. Let each grid choose.
   evidence.py    what is in a grid
   layout.py      which blocks stand near it
   shares.py      which of those are its own
   lists.py       the blocks that are its list
   edges.py       where it ends, if that is in doubt
   titles.py      the line that is its title
   word_lists.py  the entries in order; and a file that holds only a list
   worksheets.py  the puzzles, with their titles and settings

Where two readings are plausible, the reader refuses; it does not guess.
"""
