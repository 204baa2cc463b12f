"""Measure how evenly a grid's words are shared between its quarters.

A set of cells is an int, as in `board.py`.
"""

from typing import NamedTuple

from .shapes import Frame


class Spread(NamedTuple):
    """The emptiest and the fullest quarter, and the first's word cells over the second's."""

    evenness: float
    emptiest: int
    fullest: int


class Quarters:
    """The quarters of a frame. A middle row or column may go to one side, the other, or neither."""

    def __init__(self, frame: Frame) -> None:
        """Cut the frame in each of those ways."""
        inside = frame.as_bits()
        self._cuts: list[list[tuple[int, float]]] = []  # of quarters, each with a weight
        has_a_middle = frame.height % 2 or frame.width % 2
        for before, after in [(0, 1), (0, 0), (1, 1)] if has_a_middle else [(0, 0)]:
            blocks = _blocks(frame, before, after)
            # In a shape, a quarter that is half holes needs only half as many letters.
            weighed = [
                (block & inside, block.bit_count() / (block & inside).bit_count())
                for block in blocks
                if block & inside
            ]
            if weighed:
                self._cuts.append(weighed)

    def spread(self, used: int) -> Spread:
        """Return the spread of the `used` cells, in the cut that shows it at its worst."""
        spreads = []
        for quarters in self._cuts:
            loads = [((used & cells).bit_count() * weight, cells) for cells, weight in quarters]
            (least, emptiest), (most, fullest) = min(loads), max(loads)
            spreads.append(Spread(least / most if most else 1, emptiest, fullest))
        return min(spreads)


def _blocks(frame: Frame, before: int, after: int) -> list[int]:
    """Return four blocks of cells. A 1 ends the first half, or begins the second, past a middle."""
    height, width = frame.height, frame.width
    left = (1 << (width + before) // 2) - 1
    right = (1 << width) - (1 << (width + after) // 2)
    top = sum(1 << frame.number(row, 0) for row in range((height + before) // 2))
    bottom = sum(1 << frame.number(row, 0) for row in range((height + after) // 2, height))
    return [left * top, right * top, left * bottom, right * bottom]  # a copy for each row
