"""Build puzzles in which every word stands exactly once.

words.py       which entries of a list can be hidden
orders.py      a class set of the size asked for, or advice on what would fit
puzzles.py     one puzzle
board.py       lays its words
filler.py      fills its other cells

A seed must give the same puzzle in every release. So the order of the random draws, and the
counting of effort, are fixed for every request that succeeds.
"""
