"""Ask only whether words are in a grid, and not where."""

from collections.abc import Collection, Sequence

from ..letters import comparable, spellings
from ..model import ALL, CLASSIC, Directions, Puzzle, direction_sets
from .search import Search, by_axis


def spellings_present(
    rows: Sequence[str],
    wanted: Collection[str],
    ways: Directions = ALL,
    ignore_accents: bool = True,
) -> set[str]:
    """Return those of the wanted spellings that the grid has in one of these directions."""
    compared = [comparable(row, ignore_accents) for row in rows]
    single = {letters for letters in wanted if len(letters) == 1}  # which need no search
    search = Search(compared, [(each, each) for each in wanted if len(each) > 1], None)
    return (single & set("".join(compared))).union(*map(search.present, by_axis(ways)))


def automatic_directions(puzzle: Puzzle, ignore_accents: bool) -> Directions:
    """Return the smallest set of directions that the puzzle evidently uses.

    That is `classic`, unless `all` finds at least half of the words that `classic` misses.
    """
    wanted = set(spellings(puzzle.words, ignore_accents).values())
    missed = wanted - spellings_present(puzzle.grid, wanted, CLASSIC, ignore_accents)
    gained = spellings_present(puzzle.grid, missed, ALL, ignore_accents) if missed else set()
    if not gained or 2 * len(gained) < len(missed):
        return CLASSIC
    sets = direction_sets().values()
    return next(
        s for s in sets if spellings_present(puzzle.grid, gained, s, ignore_accents) == gained
    )
