"""What a puzzle is to be like, and so which sizes are worth trying for it."""

from collections.abc import Iterator
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from ..model import ALL, CLASSIC, FORWARD, Directions
from .shapes import Frame, Shape

SIZES = 8  # of our own to try
CROSSED = 0.86  # cells for each of the words' letters, when they cross to make room for a message
FULLEST = 0.95  # their letters per cell, even so
FILLER_NAMES = ("words", "alphabet")


class Level(NamedTuple):
    """How hard a puzzle is. `density` is the words' letters per cell on a grid of our choosing."""

    name: str = ""
    directions: Directions = CLASSIC
    density: float = 0.8
    margin: int = 0  # cells that a side has beyond the longest word
    filler: str = "words"


LEVELS = (
    Level("easy", CLASSIC, 0.45, 2, "alphabet"),
    Level("medium", FORWARD, 0.6, 1, "alphabet"),
    Level("hard", ALL),
)


class Design(NamedTuple):
    """All that the grid depends on, but its words and their directions."""

    level: Level = Level()
    shape: Shape | None = None
    message: str = ""
    filler: str = "words"  # one of FILLER_NAMES, or the letters themselves

    def frame(self, height: int, width: int) -> Frame:
        """Return the frame of this size."""
        return self.shape.frame(height, width) if self.shape else Frame(height, width)


class Need(NamedTuple):
    """How many cells the words take, the longest of them, and the message."""

    letters: int
    longest: int
    message: int


def own_frames(design: Design, need: Need, least: int = 1) -> Iterator[Frame]:
    """Yield the frames that are worth trying, the smallest first. None is under `least` wide."""
    level, shape = design.level, design.shape
    room, side = need.letters / level.density, need.longest + level.margin
    if need.message:
        room = max(need.letters / FULLEST, CROSSED * need.letters + need.message)
        side = need.longest
    if shape and shape.is_drawn and least == 1:  # a drawing is meant as it is drawn
        yield shape.frame(*shape.least)
    elif shape:
        frames = (shape.frame(*size) for size in shape.sizes(least, bool(need.message)))
        yield from _thinned((frame for frame in frames if max(frame[:2]) >= side), room)
    elif need.message:
        yield from _thinned(_oblongs(max(least, side)), room)
    else:
        side = max(least, side, ceil(sqrt(room)))
        for _ in range(SIZES):
            yield Frame(side, side)
            side += 1 + side // 10


def _oblongs(least: int) -> Iterator[Frame]:
    """Yield ever larger frames that are `least` wide or more, and nearly square if they can be."""
    yield from (Frame(height, least) for height in range(ceil(least * 0.6), least + 1))
    yield from (Frame(side - less, side) for side in count(least + 1) for less in (1, 0))


def _thinned(frames: Iterator[Frame], room: float) -> Iterator[Frame]:
    """Yield a few of the frames, from one with so much `room` on, in ever larger steps."""
    for tried in range(SIZES + 4):
        frame = next(frame for frame in frames if frame.room >= room)
        yield frame
        room = frame.room * (1.04 + 0.015 * tried)
