"""Tell whether a puzzle's unused letters begin with its message."""

from collections.abc import Sequence

from ..errors import excerpt
from ..letters import alphabet_of
from ..model import Finding, Solution
from ..renderer import leftover_letters


def message_cells(message: str, solution: Solution, letters: Sequence[str]) -> list[int]:
    """Count the cells of each word of a message. Give no count unless the leftovers begin so."""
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


def message_findings(
    message: str | None, solution: Solution, letters: Sequence[str]
) -> list[Finding]:
    """Return a finding if there is a message, and the unused letters do not begin with it."""
    if not message or message_cells(message, solution, letters):
        return []
    unused = excerpt(leftover_letters(solution), len(message))
    cure = "correct the message or the grid"
    return [Finding("message", message, f"the unused letters begin {unused}; {cure}")]
