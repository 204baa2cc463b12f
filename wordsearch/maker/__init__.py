"""Build puzzles in which every word stands exactly once.

worksheets.py  settles a list and the flags into an order, and dresses the puzzles
choices.py     sizes, levels, shapes and fillers, as people name them
words.py       which entries of a list can be hidden
orders.py      a class set of the size asked for, or advice on what would fit
designs.py     levels, and the sizes that are worth trying
shapes.py      which cells a grid has
puzzles.py     one puzzle
board.py       lays its words
packing.py     lays them tightly, in a shape or round a message
filler.py      fills its other cells

A seed must give the same puzzle in every release. So the order of the random draws, and the
counting of effort, are fixed for every request that succeeds.
"""
