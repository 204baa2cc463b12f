"""A brute-force search that shares nothing with the package, not even its table of directions."""

from itertools import product

STEPS = {
    "right": (0, 1),
    "left": (0, -1),
    "down": (1, 0),
    "up": (-1, 0),
    "down-right": (1, 1),
    "up-left": (-1, -1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
}


def occurrences(grid, word, directions=tuple(STEPS)):
    """Each (row, column, direction) of `word` in reporting order, once for the cells it covers."""
    letters = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
    found = {}
    for name, (row, column) in product([n for n in STEPS if n in directions], letters):
        cells = cells_of(word, row, column, name)
        if all(letters.get(cell) == letter for cell, letter in zip(cells, word, strict=True)):
            found.setdefault(frozenset(cells), (row, column, name))
    return list(found.values())


def cells_of(word, row, column, name):
    down, across = STEPS[name]
    return [(row + down * i, column + across * i) for i in range(len(word))]
