"""Ask only whether words are in a grid, and not where."""

from collections.abc import Collection, Sequence

from ..letters import LOOSE, Alphabet
from ..model import ALL, CLASSIC, Directions, Puzzle, Row, direction_sets
from .search import by_axis
from .wide_cells import search_of


def spellings_present(
    grid: Sequence[Row], wanted: Collection[str], ways: Directions = ALL, alphabet: Alphabet = LOOSE
) -> set[str]:
    """Return those of the wanted spellings that the grid has in one of these directions."""
    rows = alphabet.compared_rows(grid)
    single = {letters for letters in wanted if len(letters) == 1}  # which need no search
    cells = set().union(*rows) if single else set()
    search = search_of(rows, [(each, each) for each in wanted if len(each) > 1], None)
    return (single & cells).union(*map(search.present, by_axis(ways)))


def automatic_directions(puzzle: Puzzle, alphabet: Alphabet) -> Directions:
    """Return the smallest set of directions that the puzzle evidently uses.

    That is `classic`, unless `all` finds at least half of the words that `classic` misses.
    """
    spelt = alphabet.spellings(puzzle.words)
    pairs = [*spelt.items(), *alphabet.marked_spellings(spelt, puzzle.grid).items()]

    def found(words: set[str], ways: Directions) -> set[str]:
        """Return those of the words that run in one of these directions."""
        wanted = [(word, letters) for word, letters in pairs if word in words]
        there: set[str] = spellings_present(
            puzzle.grid, {letters for _, letters in wanted}, ways, alphabet
        )
        return {word for word, letters in wanted if letters in there}

    missed = set(spelt) - found(set(spelt), CLASSIC)
    gained = found(missed, ALL) if missed else set()
    if not gained or 2 * len(gained) < len(missed):
        return CLASSIC
    return next(ways for ways in direction_sets().values() if found(gained, ways) == gained)
