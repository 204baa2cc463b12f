"""Tell whether one match lies inside another, however crowded the grid is."""

from collections.abc import Iterable

from ..model import ALL, Direction, Match

GridLine = tuple[int, int, int]  # a step down and across, and a number that is constant along it


class Nesting:
    """Tells whether a match lies inside one of some others, as EAT does in SEAT.

    A match is a stretch of one line. Of those that cover its first cell, only the one that reaches
    furthest along that line need be looked at: if any holds the match, that one does.
    """

    def __init__(self, matches: Iterable[Match]) -> None:
        """Record, for each cell of each line, the match over it that reaches furthest."""
        self._furthest: dict[tuple[GridLine, int], tuple[int, Match]] = {}
        for match in sorted(matches, key=lambda match: -match.length):
            line, first, last = stretch(match, match.direction)
            while first <= last and not self._over(line, first, last):
                self._furthest[line, first] = last, match
                first += 1

    def host(self, match: Match, longer: bool = False) -> Match | None:
        """Return a match that uses every cell of `match`, and more if it is to be `longer`."""
        extra = 1 if longer else 0
        for way in ALL if match.length == 1 else [match.direction]:  # one cell is on every line
            line, first, last = stretch(match, way)
            host = self._over(line, first - extra, last) or self._over(line, first, last + extra)
            if host:
                return host
        return None

    def _over(self, line: GridLine, first: int, last: int) -> Match | None:
        """Return a match that covers `line` from `first` to `last`, if there is one."""
        reach, match = self._furthest.get((line, first), (last, None))
        return match if reach >= last else None


def stretch(match: Match, way: Direction) -> tuple[GridLine, int, int]:
    """Return the line through `match` in this direction, and where on it that begins and ends."""
    down, across = way.step
    first = match.row if down else match.column
    if (down, across) < (0, 0):  # the same line, read from its other end
        down, across, first = -down, -across, first - match.length + 1
    line = down, across, match.column * down - match.row * across
    return line, first, first + match.length - 1
