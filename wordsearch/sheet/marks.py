"""What a page is made of. Lengths are in points, from its top-left corner."""

from typing import NamedTuple

Point = tuple[float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # how much of a text stands to the left of its `x`


class Room(NamedTuple):
    """A part of a page."""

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
    inked: bool = True  # or else it is there only to be copied, as a hole is


class Rectangle(NamedTuple):
    """A rectangle with round corners, turned clockwise by `turn` degrees about its centre."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    stroke: float
    turn: float = 0


class Stroke(NamedTuple):
    """Straight lines from each point to the next."""

    points: list[Point]
    stroke: float


Mark = Text | Rectangle | Stroke


class Document(NamedTuple):
    """The marks of each page, all black on white. `language` is a tag such as "el", or empty."""

    title: str
    language: str
    width: float
    height: float
    pages: list[list[Mark]]


def moved(marks: list[Mark], across: float, down: float) -> list[Mark]:
    """Return the marks further to the right, and further down."""
    return [
        mark._replace(points=[(x + across, y + down) for x, y in mark.points])
        if isinstance(mark, Stroke)
        else mark._replace(x=mark.x + across, y=mark.y + down)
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
            images.append(mark._replace(x=span - mark.x, turn=180 - mark.turn))
        else:
            images.append(mark._replace(points=[(span - x, y) for x, y in mark.points]))
    return images
