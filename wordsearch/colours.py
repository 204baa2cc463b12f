"""Share a few colours among the words, so that words which touch look different."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, product

from .model import Cell, Match

MOST_WORDS = 500  # with more, every word touches too many others, and colours go round in turn


def word_colours(matches: Sequence[Match], colours: int) -> dict[str, int]:
    """Give each word a number below `colours`: if it can be, one that no word beside it has.

    The words with the most neighbours choose first, and all colours are in fair use.
    """
    words = list(dict.fromkeys(match.word for match in matches))
    if len(words) > MOST_WORDS:
        return dict(zip(words, cycle(range(colours))))
    neighbours = _neighbours(matches)
    chosen: dict[str, int] = {}
    uses: Counter[int] = Counter()
    for word in sorted(words, key=lambda word: -len(neighbours[word])):
        beside = Counter(chosen[other] for other in neighbours[word] if other in chosen)
        chosen[word] = min(range(colours), key=lambda colour: (beside[colour], uses[colour]))
        uses[chosen[word]] += 1
    return chosen


def _neighbours(matches: Sequence[Match]) -> dict[str, set[str]]:
    """Map each word to the words that cross or touch it, even at a corner; itself among them."""
    users = _users(matches)
    pairs = {
        (here, users.get((row + down, column + across), here))
        for (row, column), here in users.items()
        for down, across in product((-1, 0, 1), repeat=2)
    }
    neighbours: dict[str, set[str]] = {}
    for here, beside in pairs:
        for word in here:
            neighbours.setdefault(word, set()).update(beside)
    return neighbours


def _users(matches: Sequence[Match]) -> dict[Cell, frozenset[str]]:
    """Map each cell to the words that use it."""
    users: dict[Cell, set[str]] = {}
    for match in matches:
        for cell in match.cells:
            users.setdefault(cell, set()).add(match.word)
    return {cell: frozenset(words) for cell, words in users.items()}
