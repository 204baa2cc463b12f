"""Read the puzzles, or the word list, in a file of any kind. Begin reading at `loading.py`.

loading.py    `load` and `parse`, which try `reader.py` first
puzzles.py    any file that is not just as the assignment has it
native.py     the native form with clues, quotes or small letters; and how it is written
formats/      a file's text, as pages of tokens; `pictures/` does the same for a picture
grids/        the grids on those pages
layout/       which text round a grid is its title, and which its list
lists/        the entries of a list
"""
