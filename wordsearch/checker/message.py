"""Tell whether a puzzle's unused letters begin with its message."""

from collections.abc import Sequence

from ..letters import alphabet_of
from ..model import Solution
from ..renderer import leftover_letters


def message_cells(message: str, solution: Solution, letters: Sequence[str]) -> list[int]:
    """Return how many cells each word of `message` fills, or [] if it is not in the leftovers."""
    puzzle = solution.puzzle
    alphabet = alphabet_of(puzzle.grid, puzzle.words, ignore_accents=True, letters=letters)
    unused = alphabet.spelling(leftover_letters(solution))
    counts = []
    for word in message.split():
        others = [spelling for _, spelling in alphabet.other_spellings([word], puzzle.grid)]
        spellings = [*others, alphabet.spelling(word)]
        hidden = [each for each in spellings if unused.startswith(each)]
        if not hidden:
            return []
        unused = unused.removeprefix(hidden[0])
        counts.append(len(alphabet.cells(hidden[0])))
    return counts
