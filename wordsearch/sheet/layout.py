"""Share out a page, or part of one, between a grid and its list. All lengths are in millimetres.

The page has no script, so nothing can be measured: widths of text are estimated, on the wide side.
Should a font be wider still, the style sheet lets the grid give way.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..letters import text_width
from .drawing import Drawing

POINT = 25.4 / 72
MARGIN = 14
GUTTER = 8  # between the keys on one page
LINE = 1.45  # the height of a line, in ems
GAP = 1.5  # between columns, and between the grid and the list, in ems
TITLE = 1.9  # the title's size, in ems


class Box(NamedTuple):
    """A width and a height."""

    width: float
    height: float


class Content(NamedTuple):
    """What must fit: a title, a drawing, a list's items, and paragraphs across the full width.

    Each text is given as its width in ems.
    """

    title: float
    drawing: Drawing
    items: Sequence[float]
    paragraphs: Sequence[float]


class Layout(NamedTuple):
    """How it fits. If it `runs_on`, the list needs more pages."""

    cell: float
    font: float
    columns: int
    beside: bool = False
    runs_on: bool = False


def measured(
    title: str, drawing: Drawing, items: Sequence[str], paragraphs: Sequence[str]
) -> Content:
    """Return the content of a panel, with the width of each text estimated."""
    widths = {char: _ems(char) for char in set("".join([title, *items, *paragraphs]))}
    ems = [sum(map(widths.__getitem__, text)) for text in (title, *items, *paragraphs)]
    return Content(ems[0], drawing, ems[1 : len(items) + 1], ems[len(items) + 1 :])


def paper_size(paper: str) -> Box:
    """Return the size of `paper`.

    Pre: it is "letter" or "a4".
    """
    return {"letter": Box(215.9, 279.4), "a4": Box(210, 297)}[paper]


def slot(paper: str, per_page: int) -> Box:
    """Return the room that each panel has, less a millimetre for rounding.

    Pre: there are 1, 2 or 4 to a page.
    """
    across, down = {1: (1, 1), 2: (1, 2), 4: (2, 2)}[per_page]
    width, height = (side - 2 * MARGIN + GUTTER for side in paper_size(paper))
    return Box(width / across - GUTTER, height / down - GUTTER - 1)


def arrange(content: Content, room: Box, points: Sequence[float]) -> Layout:
    """Choose the largest type that leaves the grid nearly its full size.

    If even the smallest would shrink the grid to little over half, the list runs on instead.

    Pre: `points` are type sizes, largest first.
    """
    assert list(points) == sorted(points, reverse=True)
    fonts = [size * POINT for size in points]
    layouts = [max(_below(content, room, font), _beside(content, room, font)) for font in fonts]
    font = fonts[len(fonts) // 2]
    under_title = _height_left(content._replace(paragraphs=()), room, font)
    full = _cell(content, room.width, max(room.height / 2, under_title))
    roomy = next((layout for layout in layouts if layout.cell >= 0.88 * full), layouts[-1])
    if roomy.cell >= 0.58 * full:
        return roomy
    return Layout(full, font, _below(content, room, font).columns, runs_on=True)


def _below(content: Content, room: Box, font: float) -> Layout:
    """Lay the list out under the grid, in as many columns as there is room for."""
    most = int((room.width + GAP * font) / _column_width(content, font))
    columns = max(1, min(most, 6, max(3, len(content.items))))
    lines = sum(_lines(ems, font, room.width) * n for ems, n in Counter(content.items).items())
    height = _height_left(content, room, font) - (ceil(lines / columns) * LINE + GAP) * font
    return Layout(_cell(content, room.width, height), font, columns)


def _beside(content: Content, room: Box, font: float) -> Layout:
    """Lay the list out to the right of the grid, in as few columns as hold it."""
    height = _height_left(content, room, font)
    columns = max(1, ceil(len(content.items) / max(1, int(height / (LINE * font)))))
    width = room.width - columns * _column_width(content, font)
    return Layout(_cell(content, width, height), font, columns, beside=True)


def _height_left(content: Content, room: Box, font: float) -> float:
    """Return the height that the title and the paragraphs leave."""
    title = _lines(content.title, TITLE * font, 0.75 * room.width) * 1.2 * TITLE + GAP
    prose = sum(_lines(ems, font, room.width) * LINE + GAP for ems in content.paragraphs)
    return room.height - (title + prose) * font


def _cell(content: Content, width: float, height: float) -> float:
    """Return the size of a cell when the drawing just fills this room; below 0 if it is none."""
    return min(width / content.drawing.width, height / content.drawing.height)


def _column_width(content: Content, font: float) -> float:
    """Return the width of the widest item, and a gap."""
    return (max(content.items, default=0) + GAP) * font


def _lines(ems: float, font: float, width: float) -> int:
    """Count the lines that text of this many ems takes at this width."""
    return max(1, ceil(ems * font / width))


def _ems(char: str) -> float:
    """Estimate how wide one character is, in ems."""
    widths = {"M": 0.95, "W": 0.95, "m": 0.9, "w": 0.8} | dict.fromkeys(" (),-iljtrI", 0.34)
    return widths.get(char, 0.76 if char.isupper() else 0.57 * text_width(char))
