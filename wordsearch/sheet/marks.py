"""Define the marks on a page, and a pen that adds them. Lengths are points from the top left."""

from collections.abc import Iterable
from typing import NamedTuple

from ..languages.fonts import Font, evenly_wrapped

Point = tuple[float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # how much of a text stands to the left of its `x`
CAPITAL_HEIGHT, LINE = 0.72, 1.35  # ems: the heights of a capital, and of a line of text
BLACK, WHITE = 0, 255  # shades
HAIR = 0.01  # by which a full page may run over, to allow for rounding


class Room(NamedTuple):
    """A rectangle of a page that may be filled."""

    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> float:
        """Return the x that is halfway across."""
        return self.left + self.width / 2


class Text(NamedTuple):
    """One line of text on the baseline `y`, which should be no wider than `room`."""

    text: str
    x: float
    y: float
    size: float
    room: float
    align: float = LEFT
    bold: bool = False
    shade: int = BLACK
    pitch: float = 0  # the distance to the next cell, if this is a cell of a grid


class Rectangle(NamedTuple):
    """A rectangle with round corners, about the centre (`x`, `y`)."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    stroke: float


class Stroke(NamedTuple):
    """Straight lines from each point to the next. The ends are round, unless it has dashes."""

    points: list[Point]
    stroke: float
    shade: int = BLACK
    dashes: tuple[float, ...] = ()  # the lengths of a dash and of a gap


Mark = Text | Rectangle | Stroke
PageMarks = list[Mark]


class Document(NamedTuple):
    """The marks of each page, on white. `language` is a tag such as "el", or empty."""

    title: str
    language: str
    width: float
    height: float
    pages: Iterable[PageMarks]  # which may be gone through only once
    font: Font


class Pen:
    """Adds marks from the top of a room downwards, and starts a new page when that is full."""

    def __init__(self, room: Room, headroom: float = 0) -> None:
        """Start at the top of `room`. Each further page has `headroom` left clear at its top."""
        self.room, self.y, self._headroom = room, room.top, headroom
        self.pages: list[PageMarks] = [[]]

    @property
    def height_left(self) -> float:
        """Return the height of the room below the pen."""
        return self.room.top + self.room.height - self.y + HAIR

    def add(self, *marks: Mark) -> None:
        """Put marks on the current page."""
        self.pages[-1] += marks

    def make_room(self, height: float) -> None:
        """Go to a further page, unless this one has `height` left."""
        if height > self.height_left:
            self.pages.append([])
            self.y = self.room.top + self._headroom

    def write(self, text: str, size: float, bold: bool = False, indent: float = 0) -> None:
        """Set a paragraph in the middle, with `indent` left clear on both sides."""
        width = self.room.width - 2 * indent
        for line in evenly_wrapped(text, width / size, bold):
            self.make_room(LINE * size)
            y = baseline(self.y + LINE * size / 2, size)
            self.add(Text(line, self.room.centre, y, size, width, CENTRE, bold))
            self.y += LINE * size


def baseline(middle: float, size: float) -> float:
    """Return the baseline that centres capitals of this size on the height `middle`."""
    return middle + size * CAPITAL_HEIGHT / 2


def layers(marks: list[Mark]) -> tuple[list[Stroke], list[Text], list[Rectangle | Stroke]]:
    """Return the marks in the order of drawing: grey lines, then text, and then black lines."""
    under, texts = [], []
    over: list[Rectangle | Stroke] = []
    for mark in marks:
        if isinstance(mark, Text):
            texts.append(mark)
        elif isinstance(mark, Stroke) and mark.shade:
            under.append(mark)
        else:
            over.append(mark)
    return under, texts, over


def moved_right(marks: list[Mark], distance: float) -> list[Mark]:
    """Return the marks further to the right."""
    return [
        mark._replace(points=[(x + distance, y) for x, y in mark.points])
        if isinstance(mark, Stroke)
        else mark._replace(x=mark.x + distance)
        for mark in marks
    ]


def thickened(marks: list[Mark], least: float) -> list[Mark]:
    """Return the marks with no line thinner than `least`."""
    return [
        mark if isinstance(mark, Text) else mark._replace(stroke=max(least, mark.stroke))
        for mark in marks
    ]


def with_text_scaled(marks: list[Mark], factor: float) -> list[Mark]:
    """Return the marks with each text so many times as large, about the middle of its capitals."""
    return [
        mark._replace(size=factor * mark.size, y=baseline(mark.y, (factor - 1) * mark.size))
        if isinstance(mark, Text)
        else mark
        for mark in marks
    ]


def mirrored(marks: list[Mark], box: Room) -> list[Mark]:
    """Return the marks with the left and right of `box` changed over. Text is not reversed."""
    span = 2 * box.centre
    images: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Text):
            images.append(mark._replace(x=span - mark.x, align=RIGHT - mark.align))
        elif isinstance(mark, Rectangle):
            images.append(mark._replace(x=span - mark.x))
        else:
            images.append(mark._replace(points=[(span - x, y) for x, y in mark.points]))
    return images
