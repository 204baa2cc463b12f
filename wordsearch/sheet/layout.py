"""Share out a page, or part of one, between the heading, the grid and the list."""

from math import ceil, inf
from typing import NamedTuple

from ..letters import reads_from_right
from .columns import GAP
from .contents import PageContent
from .fonts import ems, wrapped
from .marks import CENTRE, Mark, Rectangle, Room, Text, mirrored
from .pen import LINE, Pen, baseline

LONG_LIST = 600  # items; more than any page holds beside a grid


class Scale(NamedTuple):
    """The type sizes that one kind of page may have, in points."""

    smallest: float  # of the list
    largest: float
    to_letters: float  # the list's size, at most, for each point of the grid's letters
    letters: float  # the least that those should be
    title: float = 2  # times the list's size
    space: float = 1  # ems, above and below the grid
    squeeze: float = 0.6  # how much of its full size the grid keeps, or the list runs on
    is_shared: bool = False  # with other keys, on one page


class Fit(NamedTuple):
    """The size of the list's type, where the list goes, and the sizes of a cell and its letter."""

    font: float
    beside: float = 0  # the width of a list that stands beside the grid
    runs_on: bool = False
    cell: float = 0
    letter: float = 0


class Panel(NamedTuple):
    """A puzzle page or a key, to be laid out in a `room` at a `scale`."""

    content: PageContent
    room: Room
    scale: Scale

    def best_fit(self) -> Fit:
        """Choose the largest list that is in proportion to the grid that it leaves room for."""
        scale = self.scale
        fit = self.fit_at(scale.smallest)
        for half_points in range(int(2 * scale.smallest) + 1, int(2 * scale.largest) + 1):
            larger = fit if fit.runs_on else self.fit_at(half_points / 2)
            if larger.runs_on or larger.font > scale.to_letters * larger.letter:
                break
            fit = larger
        return fit

    def fit_at(self, font: float) -> Fit:
        """Return the largest grid that leaves room for a list of this size, if not cramped."""
        head, foot = Pen(self.room._replace(height=inf)), Pen(self.room._replace(height=inf))
        self._write_head(head, font)
        height = self.room.height - (head.y - self.room.top) - self.scale.space * font
        full = self._cell(self.room.width, max(height, self.room.height / 2))
        cell, beside = 0.0, 0.0
        if len(self.content.listing.items) <= LONG_LIST:
            self._write_foot(foot, font)
            height -= foot.y - self.room.top
            cell, beside = max(self._below(font, height), self._beside(font, height))
        fit = self.with_cell(Fit(font, beside), cell)
        whole = self.with_cell(Fit(font, runs_on=True), full)
        spoils_letters = (
            fit.letter < self.scale.letters <= whole.letter and not self.scale.is_shared
        )
        return whole if cell < self.scale.squeeze * full or spoils_letters else fit

    def with_cell(self, fit: Fit, cell: float) -> Fit:
        """Return `fit` with cells of this size, and letters to suit."""
        letter = self.content.drawing.letter_size(cell, self.scale.letters)
        return fit._replace(cell=cell, letter=letter)

    def pages(self, fit: Fit) -> list[list[Mark]]:
        """Return the marks of each page that the panel takes."""
        pen = self._written(fit, 0)
        if not (fit.runs_on or self.scale.is_shared) and pen.height_left > 4:
            pen = self._written(fit, min(pen.height_left / 4, 2 * fit.font))
        is_mirrored = self.content.is_mirrored
        return [mirrored(page, self.room) if is_mirrored else page for page in pen.pages]

    def _written(self, fit: Fit, extra: float) -> Pen:
        """Write the panel, with `extra` space above and below its grid."""
        drawing, listing, room = self.content.drawing, self.content.listing, self.room
        pen = Pen(room, lambda pen: self._write_reminder(pen, fit.font))
        self._write_head(pen, fit.font)
        pen.y += self.scale.space * fit.font + extra
        width, height = drawing.width * fit.cell, drawing.height * fit.cell
        top, aside = pen.take(height), fit.beside and fit.beside + GAP * fit.font
        left = room.left + (room.width - width - aside) / 2
        pen.add(*drawing.marks((left, top), fit.cell, fit.letter))
        if fit.beside:
            pen.y = top
            listing.write(pen, left + width + GAP * fit.font, fit.beside, fit.font)
            pen.y = max(pen.y, top + height)
        elif listing.items:
            pen.y += self.scale.space * fit.font + extra
            listing.write(pen, room.left, room.width, fit.font)
        self._write_foot(pen, fit.font)
        return pen

    def _cell(self, width: float, height: float) -> float:
        """Return the size of a cell when the drawing just fills this space."""
        return min(width / self.content.drawing.width, height / self.content.drawing.height)

    def _below(self, font: float, height: float) -> tuple[float, float]:
        """Return the size of a cell when the list is under the grid, and no width beside it."""
        listing, width = self.content.listing, self.room.width / font
        depth = listing.depth(width, listing.best_columns(width)) * listing.line
        return self._cell(self.room.width, height - (depth and depth + self.scale.space) * font), 0

    def _beside(self, font: float, height: float) -> tuple[float, float]:
        """Return the size of a cell when the list is beside the grid, and the list's width.

        Return zeros unless that is clearly better than having it below.
        """
        listing, rows = self.content.listing, int(height / (self.content.listing.line * font))
        columns = ceil(len(listing.items) / max(1, rows))
        width = min(columns * (listing.width + GAP) - GAP + 0.01, self.room.width / font / 2)
        if (
            width < min(listing.width, 18)
            or listing.depth(width, listing.best_columns(width)) > rows
        ):
            return 0, 0
        cell = self._cell(self.room.width - (width + GAP) * font, height)
        return (cell, width * font) if cell > 1.1 * self._below(font, height)[0] else (0, 0)

    def _prose(self, font: float) -> float:
        """Return the size of instructions and the like, beside a list of this size."""
        return max(min(font, 11), font * 2 / 3)

    def _write_head(self, pen: Pen, font: float) -> None:
        """Write the blanks, the number, the title and the paragraphs under it."""
        content, prose = self.content, self._prose(font)
        pen.write_blanks(content.blanks, prose)
        if reads_from_right("".join(content.blanks)) != content.is_mirrored:
            pen.pages[-1] = mirrored(pen.pages[-1], self.room)  # they run as their own labels do
        pen.y += 0.6 * prose * bool(content.blanks)
        size = min(self.scale.title * font, font + 12)
        indent = (ems(content.number) + 2.2) * prose * bool(content.number)
        one_line = (self.room.width - 2 * indent) / max(1, ems(content.title, bold=True))
        pen.y = pen.take(LINE * size)
        self._write_number(pen, pen.y + LINE * size / 2, prose)
        shrunk = max(min(size, one_line), 1.15 * font)
        pen.y += LINE * (size - shrunk) / 2
        pen.write(content.title, shrunk, bold=True, indent=indent)
        pen.y += LINE * (size - shrunk) / 2 + 0.1 * size
        for paragraph in content.above:
            pen.write(paragraph, prose)

    def _write_number(self, pen: Pen, y: float, size: float) -> None:
        """Write the puzzle's number in a ring, at the side of the line whose middle is `y`."""
        if number := self.content.number:
            width, height = max(1.8, ems(number, bold=True) + 0.5) * size, 1.8 * size
            x = self.room.left + width / 2
            pen.add(Rectangle(x, y, width, height, height / 2, size / 12))
            pen.add(Text(number, x, baseline(y, 0, size), size, width, CENTRE, bold=True))

    def _write_reminder(self, pen: Pen, font: float) -> None:
        """Head a further page with the puzzle's number, and its title if that is short."""
        size = self._prose(font)
        self._write_number(pen, pen.y + size, size)
        if len(wrapped(self.content.title, self.room.width / size - 8, bold=True)) == 1:
            pen.write(self.content.title, size, bold=True)
        pen.y = self.room.top + 3 * size

    def _write_foot(self, pen: Pen, font: float) -> None:
        """Write the blanks for a message, and the paragraphs under the list."""
        pen.y += 0.4 * font * bool(self.content.message or self.content.below)
        pen.write_letter_blanks(self.content.message, self._prose(font))
        for paragraph in self.content.below:
            pen.write(paragraph, font)
