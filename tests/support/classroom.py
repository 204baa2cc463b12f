"""Lists for the maker's tests, and what brute force says of a made grid."""

import oracle

ANIMALS = """
TIGER ZEBRA HORSE SHEEP GOAT MOUSE RABBIT DONKEY MONKEY CAMEL LLAMA OTTER BADGER WOLF BEAR LION
PANDA KOALA WHALE SHARK EAGLE FALCON SNAKE LIZARD FROG TOAD DEER MOOSE BISON FOX SEAL DUCK SWAN
GOOSE TURTLE BEAVER HYENA CRAB OWL PARROT
""".split()


def copies(puzzle):
    return [len(oracle.occurrences(puzzle.grid, word.replace(" ", ""))) for word in puzzle.words]


def leftover(puzzle):
    """The letters that no word uses, if brute force finds each word exactly once."""
    used = set()
    for word in puzzle.words:
        (place,) = oracle.occurrences(puzzle.grid, word)
        used.update(oracle.cells_of(word, *place))
    cells = ((r, c, cell) for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row))
    return "".join(cell for r, c, cell in cells if (r, c) not in used and cell != ".")
