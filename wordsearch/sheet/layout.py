"""Share out a page, or part of one, between the heading, the grid and the list."""

from math import ceil, inf
from typing import NamedTuple

from ..letters import reads_from_right
from .columns import GAP
from .contents import PageContent
from .fonts import ems, wrapped
from .marks import CENTRE, Mark, Rectangle, Room, Text, mirrored
from .pen import HAIR, LINE, Pen, baseline

LONG_LIST = 600  # items; more than any page holds beside a grid
CLEARLY_LARGER = 1.1  # times the grid must be with the list beside it, as under it is more usual

# In points:
FONT_STEP = 0.5  # between the sizes that are tried for the list
PROSE = 11  # the usual size of instructions
TITLE_LEAD = 12  # the most that a title is larger than the list
SPARE_HEIGHT = 4  # less than this is not worth spreading round the grid

# In ems:
NARROWEST_SIDE_LIST = 18  # unless its items are narrower still
MOST_EXTRA_SPACE = 2  # above and below the grid, on a page with height to spare
SMALLEST_TITLE, SMALLEST_PROSE = 1.15, 2 / 3  # of the list's ems
UNDER_BLANKS, UNDER_TITLE, OVER_FOOT = 0.6, 0.1, 0.4
RING, RING_PADDING, RING_LINE = 1.8, 0.5, 1 / 12  # round a puzzle's number
BESIDE_NUMBER = 2.2  # what the title leaves clear for the ring, beyond the number's own width
REMINDER_HEIGHT, REMINDER_MARGIN = 3, 4  # of the heading of a further page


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
    """The sizes of the list's type, of a cell and of its letter, and where the list goes."""

    font: float
    cell: float
    letter: float
    beside: float = 0  # the width of a list that stands beside the grid
    runs_on: bool = False  # to a further page


class Panel:
    """A pupil's page or a key, laid out in a `room` at a `scale`. Others may lessen its `fit`."""

    def __init__(self, content: PageContent, room: Room, scale: Scale) -> None:
        """Choose the largest list that is in proportion to the grid that it leaves room for."""
        self.content, self.room, self.scale = content, room, scale
        self.fit = self.fit_at(scale.smallest)
        while not self.fit.runs_on and self.fit.font < scale.largest:
            larger = self.fit_at(self.fit.font + FONT_STEP)
            if larger.runs_on or larger.font > scale.to_letters * larger.letter:
                break
            self.fit = larger

    def fit_at(self, font: float) -> Fit:
        """Return the largest grid that leaves room for a list of this size, if not cramped."""
        room, scale = self.room, self.scale
        trial = Pen(Room(room.left, 0, room.width, inf))  # it only measures
        self._write_head(trial, font)
        trial.y += scale.space * font
        full = self._cell(room.width, max(room.height - trial.y, room.height / 2))
        running_on = Fit(font, full, self.letter_size(full), runs_on=True)
        if len(self.content.listing.items) > LONG_LIST:
            return running_on

        self._write_foot(trial, font)
        cell, beside = self._share(font, room.height - trial.y)
        letter = self.letter_size(cell)
        spoils_letters = letter < scale.letters <= running_on.letter and not scale.is_shared
        if cell < scale.squeeze * full or spoils_letters:
            return running_on
        return Fit(font, cell, letter, beside)

    def letter_size(self, cell: float) -> float:
        """Return the size of the grid's letters, in cells of this size."""
        return self.content.drawing.letter_size(cell, self.scale.letters)

    def pages(self) -> list[list[Mark]]:
        """Return the marks of each page that the panel takes."""
        fit, pen = self.fit, self._written(extra=0)
        if not fit.runs_on and not self.scale.is_shared and pen.height_left > SPARE_HEIGHT:
            pen = self._written(extra=min(pen.height_left / 4, MOST_EXTRA_SPACE * fit.font))
        if self.content.is_mirrored:
            return [mirrored(page, self.room) for page in pen.pages]
        return pen.pages

    def _cell(self, width: float, height: float) -> float:
        """Return the size of a cell when the drawing just fills this space."""
        return min(width / self.content.drawing.width, height / self.content.drawing.height)

    def _share(self, font: float, height: float) -> tuple[float, float]:
        """Return the size of a cell, and the list's width if it is better beside the grid."""
        listing, page_ems = self.content.listing, self.room.width / font
        if not listing.items:
            return self._cell(self.room.width, height), 0
        list_height = (listing.depth(page_ems) * listing.line + self.scale.space) * font
        cell_above = self._cell(self.room.width, height - list_height)

        rows = int(height / (listing.line * font))
        columns = ceil(len(listing.items) / max(1, rows))
        list_ems = min(columns * (listing.width + GAP) - GAP + HAIR, page_ems / 2)
        cell_beside = self._cell(self.room.width - (list_ems + GAP) * font, height)
        if (
            cell_beside > CLEARLY_LARGER * cell_above
            and list_ems >= min(listing.width, NARROWEST_SIDE_LIST)
            and listing.depth(list_ems) <= rows
        ):
            return cell_beside, list_ems * font
        return cell_above, 0

    def _written(self, extra: float) -> Pen:
        """Write the panel, with `extra` space above and below its grid."""
        drawing, listing, room = self.content.drawing, self.content.listing, self.room
        fit = self.fit
        space = self.scale.space * fit.font + extra
        pen = Pen(room, on_new_page=self._write_reminder)
        self._write_head(pen, fit.font)
        pen.y += space
        width, height = drawing.width * fit.cell, drawing.height * fit.cell
        aside = GAP * fit.font + fit.beside if fit.beside else 0
        left, top = room.centre - (width + aside) / 2, pen.take(height)
        pen.add(*drawing.marks((left, top), fit.cell, fit.letter))
        if fit.beside:
            pen.y = top
            listing.write(pen, left + width + GAP * fit.font, fit.beside, fit.font)
            pen.y = max(pen.y, top + height)
        elif listing.items:
            pen.y += space
            listing.write(pen, room.left, room.width, fit.font)
        self._write_foot(pen, fit.font)
        return pen

    def _write_head(self, pen: Pen, font: float) -> None:
        """Write the blanks, the number, the title and the paragraphs under it."""
        content, prose = self.content, _prose_size(font)
        if content.blanks:
            pen.write_blanks(content.blanks, prose)
            if reads_from_right("".join(content.blanks)) != content.is_mirrored:
                pen.pages[-1] = mirrored(pen.pages[-1], self.room)  # they run as their labels do
            pen.y += UNDER_BLANKS * prose

        full_size = min(self.scale.title * font, font + TITLE_LEAD)
        pen.make_room(LINE * full_size)
        indent = 0.0
        if content.number:
            self._write_number(pen, pen.y + LINE * full_size / 2, prose)
            indent = (ems(content.number) + BESIDE_NUMBER) * prose
        size_for_one_line = (self.room.width - 2 * indent) / max(1, ems(content.title, bold=True))
        size = max(min(full_size, size_for_one_line), SMALLEST_TITLE * font)
        padding = LINE * (full_size - size) / 2
        pen.y += padding
        pen.write(content.title, size, bold=True, indent=indent)
        pen.y += padding + UNDER_TITLE * full_size
        for paragraph in content.above:
            pen.write(paragraph, prose)

    def _write_number(self, pen: Pen, y: float, size: float) -> None:
        """Write the puzzle's number in a ring, at the side of the line whose middle is `y`."""
        number = self.content.number
        width, height = max(RING, ems(number, bold=True) + RING_PADDING) * size, RING * size
        x = self.room.left + width / 2
        pen.add(Rectangle(x, y, width, height, height / 2, RING_LINE * size))
        pen.add(Text(number, x, baseline(y, size), size, width, CENTRE, bold=True))

    def _write_reminder(self, pen: Pen) -> None:
        """Head a further page with the puzzle's number, and its title if that is short."""
        title, size = self.content.title, _prose_size(self.fit.font)
        if self.content.number:
            self._write_number(pen, pen.y + size, size)
        if len(wrapped(title, self.room.width / size - 2 * REMINDER_MARGIN, bold=True)) == 1:
            pen.write(title, size, bold=True)
        pen.y = self.room.top + REMINDER_HEIGHT * size

    def _write_foot(self, pen: Pen, font: float) -> None:
        """Write the blanks for a message, and the paragraphs under the list."""
        if self.content.message or self.content.below:
            pen.y += OVER_FOOT * font
        pen.write_letter_blanks(self.content.message, _prose_size(font))
        for paragraph in self.content.below:
            pen.write(paragraph, font)


def _prose_size(font: float) -> float:
    """Return the size of instructions and the like, beside a list of this size."""
    return max(min(font, PROSE), font * SMALLEST_PROSE)
