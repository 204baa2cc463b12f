"""Run the automaton along the lines of a grid.

The grid is laid out as one line, with a wall after each row:

    C A T                    index  0 1 2 3 4 5 6 7 8 9 10 11
    O X O    becomes         cell   C A T | O X O | W X P  |
    W X P

A step right is now +1, down +4, down-right +5 and down-left +3, so the lines of a direction are
slices such as `cells[0::4]`. A step off either side lands on a wall, so nothing wraps round.

Reading a word backward is reading its reverse forward. So with a short list the automaton is given
the reverses too, and one scan serves two opposite directions. With a dictionary, doubling the
automaton would cost more than a second scan, and each direction has its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from ..errors import LimitError
from ..model import Direction, Directions, Match, Row
from .automaton import WALL, Automaton, Hit

CELLS_A_WORD = 10  # with more cells than this for each word, a list counts as short
ROW_END = "\n"  # is in no spelling, so its code is the wall's


class Places(NamedTuple):
    """Where one spelling stands in one direction: each place starts at `index - offset`.

    In the grid above, CAT going right has the length 3, the indexes [2] and the offset 2.
    """

    direction: Direction
    length: int  # in cells
    indexes: list[int]  # as the scan gave them, since a flood of matches is refused unconverted
    offset: int


class Search:
    """One search of one grid, for some spellings in some directions."""

    def __init__(
        self,
        rows: Sequence[Row],
        spellings: Iterable[str],
        chosen: Directions,
        last: "Search | None" = None,
    ) -> None:
        """Prepare the search. A spelling is given once for each word that has it.

        If the `last` search was for the same, its automaton is used again, with all that is built.

        Pre: the rows are a rectangle, and the directions are in reporting order.
        """
        self._words: dict[str, int] = Counter(filter(None, spellings))  # how many have each
        self._stride = len(rows[0]) + 1
        self._chosen = chosen
        codes, self._cells = _coded(rows, set("".join(self._words)))
        self.is_wide = any(len(cell) != 1 for cell in codes)  # with a cell such as CH
        is_short = len(self._words) * CELLS_A_WORD < len(self._cells)
        is_paired = {way.opposite for way in chosen} == set(chosen)
        self._is_two_way = is_short and is_paired and not self.is_wide  # CH backward is not HC
        self._scanned = chosen[::2] if self._is_two_way else chosen
        self.steps = len(self._scanned) * len(self._cells)  # that the automaton will take
        self._job: object = self._words.keys(), codes, self._is_two_way
        self._automaton: Automaton = (
            last._automaton if last and last._job == self._job else self._new_automaton(codes)
        )

    def _new_automaton(self, codes: dict[str, int]) -> Automaton:
        """Return an automaton for the spellings and, if it is to read both ways, their reverses."""
        patterns = list(self._words)
        if self._is_two_way:
            patterns = list({*patterns, *(spelling[::-1] for spelling in patterns)})
        return Automaton(patterns, codes)

    def directions(self) -> dict[str, set[Direction]]:
        """Map each spelling that is in the grid to the directions in which it runs."""
        found: dict[str, set[Direction]] = defaultdict(set)
        for way in self._scanned:
            for pattern, _ in set().union(*self._scan(way, float("inf"))):
                found[pattern].add(way)
                if self._is_two_way:
                    found[pattern[::-1]].add(way.opposite)
        return {spelling: found[spelling] for spelling in found.keys() & self._words}

    def places(self, limit: float) -> dict[str, list[Places]]:
        """Map each spelling that is in the grid to its places. Raise LimitError for too many."""
        found: dict[str, list[Places]] = defaultdict(list)
        total = 0
        for way in self._scanned:
            for spelling, places in self._places_along(way, limit):
                if spelling in found:
                    places = self._not_yet_listed(spelling, places, found[spelling])
                if places.indexes:
                    found[spelling].append(places)
                    total += len(places.indexes) * self._words[spelling]
            _require_at_most(limit, total)
        return found

    def matches(self, word: str, all_places: list[Places]) -> list[Match]:
        """Return a match of `word` at each of the places, row by row within each direction."""
        stride, new = self._stride, tuple.__new__  # as `Match(...)`, in a third of the time
        return [
            new(Match, (word, (index - offset) // stride, (index - offset) % stride, way, length))
            for way, length, indexes, offset in all_places
            for index in sorted(indexes)
        ]

    def _scan(self, way: Direction, limit: float) -> dict[frozenset[Hit], list[int]]:
        """Map each set of hits that end together in this direction to the cells where they do."""
        last_cells: dict[frozenset[Hit], list[int]] = defaultdict(list)
        step, total = way.offset(self._stride), 0
        every_index = range(len(self._cells))
        for first in every_index[:step] if step > 0 else every_index[step:]:
            for position, hits in self._automaton.scan(self._cells[first::step]):
                last_cells[hits].append(first + position * step)
                total += len(hits)
                if total > limit:  # each is another match, so there is no need to read on
                    _require_at_most(limit, total)
        return last_cells

    def _last_cells(self, way: Direction, limit: float) -> dict[Hit, list[int]]:
        """Map each hit in this direction to the cells at which it ends."""
        last_cells: dict[Hit, list[int]] = defaultdict(list)
        for hits, indexes in self._scan(way, limit).items():
            for hit in hits:
                last_cells[hit] += indexes
        return last_cells

    def _places_along(self, way: Direction, limit: float) -> Iterator[tuple[str, Places]]:
        """Yield each spelling's places in this direction, then any that the scan shows backward."""
        step, opposite = way.offset(self._stride), way.opposite
        backward = []
        for (pattern, length), indexes in self._last_cells(way, limit).items():
            if pattern in self._words:
                yield pattern, Places(way, length, indexes, (length - 1) * step)
            if self._is_two_way and pattern[::-1] in self._words:  # it starts where this ends
                backward.append((pattern[::-1], Places(opposite, length, indexes, 0)))
        yield from backward

    def _not_yet_listed(self, spelling: str, places: Places, earlier: list[Places]) -> Places:
        """Return the places whose cells no earlier direction has given the word already."""
        way, length, indexes, offset = places
        if length == 1:  # one cell reads the same in every direction
            return places if way is self._chosen[0] else places._replace(indexes=[])
        if not self.is_wide:
            is_read_back = spelling == spelling[::-1] and earlier[-1].direction is way.opposite
            return places._replace(indexes=[]) if is_read_back else places
        # Wide cells may read the same both ways in one place and not in another: L LL, and LLL.
        opposite_ends: set[int] = set()
        for other in earlier:
            if other.direction is way.opposite and other.length == length:
                opposite_ends.update(other.indexes)
        return places._replace(indexes=[i for i in indexes if i - offset not in opposite_ends])


def _coded(rows: Sequence[Row], wanted: set[str]) -> tuple[dict[str, int], Sequence[int]]:
    """Give a code to each cell that is of wanted characters. Return those, and the flat grid."""
    texts = [row for row in rows if isinstance(row, str)]
    flat: Sequence[str] = ROW_END.join([*texts, ""])
    if len(texts) < len(rows):
        flat = [cell for row in rows for cell in (*row, ROW_END)]
    elif isinstance(flat, str) and flat.isascii():  # bytes are coded far quicker than characters
        codes = {char: code for code, char in enumerate(filter(str.isascii, wanted), WALL + 1)}
        table = bytes(map(codes.get, map(chr, range(256)), repeat(WALL)))
        return codes, flat.encode().translate(table)
    cells = sorted(filter(wanted.issuperset, set(flat)))
    codes = {cell: code for code, cell in enumerate(cells, WALL + 1)}
    return codes, list(map(codes.get, flat, repeat(WALL)))


def _require_at_most(limit: float, matches: int) -> None:
    """Raise LimitError if there are more matches than the limit."""
    if matches > limit:
        raise LimitError(f"expected at most {limit:,} matches, found more")
