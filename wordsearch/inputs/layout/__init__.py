"""Give each grid the text round it. Each module uses only earlier ones.

key_pages.py   what the answer keys that we print say besides their puzzles
blocks.py      the text outside the grids, as fields, strips and blocks
lists.py       the blocks that are a list; a file that holds only a list
neighbours.py  the grid that each block belongs to
worksheets.py  each grid with its list, title, settings and notes
"""
