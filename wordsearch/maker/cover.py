"""Keep track of the matches that use each cell."""

from collections.abc import Iterable

from ..model import Cell, Match


class Cover:
    """Some matches, looked up by the cells that they use."""

    def __init__(self, matches: Iterable[Match] = ()) -> None:
        """Start with `matches`."""
        self._users: dict[Cell, list[Match]] = {}
        for match in matches:
            self.add(match)

    def add(self, match: Match) -> None:
        """Add `match`."""
        for cell in match.cells:
            self._users.setdefault(cell, []).append(match)

    def remove(self, match: Match) -> None:
        """Take `match` away.

        Pre: it was added.
        """
        for cell in match.cells:
            self._users[cell].remove(match)

    def at(self, cell: Cell) -> list[Match]:
        """Return the matches that use `cell`, in the order in which they were added."""
        return self._users.get(cell, [])

    def around(self, match: Match) -> list[Match]:
        """Return the matches that use every cell of `match`: those that use both its ends."""
        at_the_end = set(self.at((match.end_row, match.end_column)))
        return [other for other in self.at((match.row, match.column)) if other in at_the_end]
