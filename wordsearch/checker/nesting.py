"""Tell whether one match lies inside another, as EAT does in SEAT, however crowded the grid is.

A match is a stretch of one line of the grid. Of the stretches that start at or before it, only the
one that reaches furthest need be looked at: if any holds the match, that one does.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..model import Direction, Match

AXES = (Direction.RIGHT, Direction.DOWN, Direction.DOWN_RIGHT, Direction.DOWN_LEFT)
GridLine = tuple[int, int, int]  # a step down and across, and a number that is constant along it


class Stretch(NamedTuple):
    """Where along its line a match begins and ends."""

    first: int
    last: int
    match: Match


class Nesting:
    """Some matches, looked up by the stretch of a line that they cover."""

    def __init__(self, matches: Iterable[Match]) -> None:
        """Sort the matches into their lines."""
        stretches: dict[GridLine, list[Stretch]] = {}
        for match in matches:
            line, stretch = _on_line(match, match.direction)
            stretches.setdefault(line, []).append(stretch)
        self._lines = {line: _indexed(along) for line, along in stretches.items()}

    def holds(self, match: Match) -> bool:
        """Tell whether one of the matches uses every cell of `match`."""
        return any(self._over(line, first, last) for line, (first, last, _) in _lines_of(match))

    def longer_round(self, match: Match) -> Match | None:
        """Return a longer match that `match` lies inside, if there is one."""
        for line, (first, last, _) in _lines_of(match):
            if host := self._over(line, first - 1, last) or self._over(line, first, last + 1):
                return host
        return None

    def _over(self, line: GridLine, first: int, last: int) -> Match | None:
        """Return a match that covers `line` from `first` to `last`, if there is one."""
        firsts, furthest = self._lines.get(line, ((), ()))
        earlier = bisect_right(firsts, first)
        if earlier and furthest[earlier - 1].last >= last:
            return furthest[earlier - 1].match
        return None


def _indexed(stretches: list[Stretch]) -> tuple[list[int], list[Stretch]]:
    """Return where the stretches begin, in order, and the one that reaches furthest so far."""
    ordered = sorted(stretches, key=lambda stretch: stretch.first)
    return [stretch.first for stretch in ordered], list(accumulate(ordered, _further))


def _further(one: Stretch, other: Stretch) -> Stretch:
    """Return the stretch that reaches further."""
    return other if other.last > one.last else one


def _lines_of(match: Match) -> list[tuple[GridLine, Stretch]]:
    """Return the line that `match` lies on, or all four for a single cell."""
    if match.length == 1:
        return [_on_line(match, way) for way in AXES]
    return [_on_line(match, match.direction)]


def _on_line(match: Match, way: Direction) -> tuple[GridLine, Stretch]:
    """Return the line through `match` in this direction, and the match's stretch of it."""
    down, across = way.step
    first = match.row if down else match.column
    if (down, across) < (0, 0):  # the same line, read from its other end
        down, across, first = -down, -across, first - match.length + 1
    line = down, across, match.column * down - match.row * across
    return line, Stretch(first, first + match.length - 1, match)
