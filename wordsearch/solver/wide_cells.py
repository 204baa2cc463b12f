"""Search a grid in which a cell may be several characters, such as CH or कि.

Words are not cut into cells, as CHAT could be CH A T in one place and C H A T in another. Instead,
a line's cells are joined, and a hit counts if it begins and ends on a cell's edge. Each direction
has its own scan, since reading backward reverses the cells and not the characters in one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count, islice, product, takewhile

from ..model import Cell, Direction, Match, Row, joined
from .automaton import WALL, Automaton, letter_codes
from .search import MOST_SIGHTINGS, Search, Spelt, by_spelling, too_many


class WideSearch:
    """One search of one such grid. It is used as a Search is."""

    def __init__(self, rows: Sequence[Row], spelt: Spelt, limit: int | None) -> None:
        """Prepare to search `rows` for the words of `spelt`, and for at most `limit` matches."""
        self.found: dict[str, list[Match]] = defaultdict(list)
        self.steps = 0
        self._rows, self._limit = rows, limit
        self._words = by_spelling(spelt, len(joined(rows)))
        self._codes = letter_codes(set(joined(rows)) & set("".join(self._words)))
        self._automaton = Automaton(self._words, self._codes)
        self._seen: set[tuple[str, frozenset[Cell]]] = set()  # each match's word and two ends

    def along(self, ways: Sequence[Direction]) -> None:
        """Add the matches along one axis to `found`, each once for the cells that it covers."""
        for hit in self._hits(ways):
            ends = frozenset({(hit.row, hit.column), (hit.end_row, hit.end_column)})
            for word in self._words[hit.word]:
                if (word, ends) not in self._seen:
                    self._seen.add((word, ends))
                    self.found[word].append(hit._replace(word=word))
            if self._limit is not None and len(self._seen) > self._limit:
                raise too_many(self._limit)

    def present(self, ways: Sequence[Direction]) -> set[str]:
        """Return the spellings that stand along one axis, in one of `ways`."""
        return {hit.word for hit in islice(self._hits(ways), MOST_SIGHTINGS)}

    def _hits(self, ways: Sequence[Direction]) -> Iterator[Match]:
        """Yield a match for each occurrence of a spelling, direction by direction."""
        for way in ways:
            for line in _lines(len(self._rows), len(self._rows[0]), way):
                yield from self._hits_on(line, way)

    def _hits_on(self, line: list[Cell], way: Direction) -> Iterator[Match]:
        """Yield the occurrences on one line that fill whole cells."""
        cells = [self._rows[row][column] for row, column in line]
        edges = dict(zip(accumulate(map(len, cells), initial=0), count()))
        codes = [self._codes.get(char, WALL) for char in "".join(cells)]
        self.steps += len(codes)
        for last, pattern in self._automaton.scan(codes):
            first, end = edges.get(last + 1 - len(pattern)), edges.get(last + 1)
            if first is not None and end is not None:
                yield Match(pattern, *line[first], way, end - first)


def search_of(rows: Sequence[Row], spelt: Spelt, limit: int | None) -> Search | WideSearch:
    """Return the quick search if every row is a string, and else the one for wide cells."""
    strings = [row for row in rows if isinstance(row, str)]
    is_narrow = len(strings) == len(rows)
    return Search(strings, spelt, limit) if is_narrow else WideSearch(rows, spelt, limit)


def _lines(height: int, width: int, way: Direction) -> Iterable[list[Cell]]:
    """Yield the cells of each line of the grid, in the order in which this direction reads them."""
    down, across = way.step

    def is_inside(cell: Cell) -> bool:
        """Tell whether `cell` is on the grid."""
        return 0 <= cell[0] < height and 0 <= cell[1] < width

    for row, column in product(range(height), range(width)):
        if not is_inside((row - down, column - across)):
            yield list(
                takewhile(is_inside, ((row + down * i, column + across * i) for i in count()))
            )
