"""Share out a page, or part of one, between the heading, the grid and the list."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..languages.fonts import ROUNDING, ems, wrapped
from .columns import FEWEST_LINES, GAP
from .contents import TIE, PageContent
from .marks import CENTRE, HAIR, LINE, PageMarks, Pen, Rectangle, Room, Text, baseline, mirrored

LONG_LIST = 600  # items; more than any page holds beside a grid
SHORT_LIST, FEW_CLUES = 40, 20  # items that stay on the page of their grid, if they possibly can
CLEARLY_LARGER = 1.1  # the list goes beside the grid only if the grid gains this much by it

# In points:
FONT_STEP = 0.5  # between the sizes that are tried for the list
SMALLEST_TYPE = 7  # the least that a list shrinks to, and that a printer of books accepts
PROSE = 11  # the usual size of instructions
ENDLESS = 1e9  # the height of a page that is only for measuring
TITLE_LEAD = 12  # the most that a title is larger than the list

# In ems:
TIGHT_LINE = 1.25
NARROWEST_SIDE_LIST = 18  # unless its items are narrower still
SMALLEST_TITLE, SMALLEST_PROSE = 1.15, 2 / 3  # of the list's ems
ROUND_BLANKS, OVER_FOOT, OVER_LABEL = 0.6, 0.4, 0.9
SHORTEST_LINE = 5  # to write a name or a date on
MESSAGE_SIZE = 2  # of the prose's ems, so that a letter can be written on an underscore
RING, RING_PADDING, RING_LINE = 1.8, 0.5, 1 / 12  # round a puzzle's number
BESIDE_RING = 1  # what the title leaves clear
REMINDER_HEIGHT, REMINDER_MARGINS = 3, 8  # of the heading of a further page


class Scale(NamedTuple):
    """The type sizes that one kind of page may have, in points."""

    smallest: float  # the list's type, as a rule
    largest: float
    to_letters: float  # the list's type is at most this part of the size of the grid's letters
    letters: float  # the grid's letters should be at least this large
    title: float = 2  # times the list's size
    space: float = 1  # ems, above and below the grid
    squeeze: float = 0.6  # the grid keeps this part of its full size, or else the list runs on
    to_a_page: int = 1  # how many such panels share a page
    tightest: float = SMALLEST_TYPE  # the list's type, at worst, to keep it on the grid's page
    least_letters: float = 0  # if set, the grid's letters shrink to this for a list of any length
    is_tight: bool = False  # whether the grid shrinks as far as the list needs
    has_list_below: bool = False  # even if the grid would be larger with it beside

    @property
    def is_shared(self) -> bool:
        """Tell whether the panel shares its page."""
        return self.to_a_page > 1

    def adjusted(self, is_book: bool, factor: float) -> "Scale":
        """Return the scale with its least sizes times `factor`, and none too small for a book."""
        least = SMALLEST_TYPE if is_book else 0
        return self._replace(
            smallest=factor * max(least, self.smallest),
            letters=factor * max(least, self.letters),
            tightest=factor * max(least, self.tightest),
            least_letters=factor * max(least, self.least_letters),
        )


class Fit(NamedTuple):
    """The sizes of the list's type, of a cell and of its letter, and where the list goes."""

    font: float
    cell: float
    letter: float
    beside: float = 0  # the width of a list that stands beside the grid
    runs_on: bool = False  # to a further page


class Panel:
    """A pupil's page or a key in its `room`. `fit` holds its sizes, which `pages.py` may reduce."""

    def __init__(self, content: PageContent, room: Room, scale: Scale) -> None:
        """Choose the largest list that is in proportion to the grid that it leaves room for."""
        self.content, self.room, self.scale = content, room, scale
        self.least_head = 0.0  # the height above the grid, if it is to be level with others
        self.fit = self.fit_at(scale.smallest)
        items = content.listing.items
        is_short = len(items) <= (FEW_CLUES if any(item.blank for item in items) else SHORT_LIST)
        if self.fit.runs_on and not scale.is_shared and (is_short or scale.least_letters):
            self._tighten()
            return
        while not self.fit.runs_on and self.fit.font < scale.largest:
            larger = self.fit_at(self.fit.font + FONT_STEP)
            if larger.runs_on or larger.font > scale.to_letters * larger.letter:
                break
            self.fit = larger

    def _tighten(self) -> None:
        """Shrink the grid, and then the list too, to keep both on one page, if that is enough."""
        usual, listing = self.scale, self.content.listing
        least = usual.least_letters or min(usual.letters, usual.tightest)
        self.scale = usual._replace(squeeze=0, space=usual.space / 2, is_tight=True)
        line, listing.line = listing.line, min(listing.line, TIGHT_LINE)
        fit = self.fit_at(usual.smallest)
        while fit.font > max(usual.tightest, fit.letter):
            fit = self.fit_at(max(usual.tightest, fit.font - FONT_STEP))
        if fit.letter >= least - HAIR and not fit.runs_on:
            self.fit = fit
        else:
            self.scale, listing.line = usual, line

    def refit(self, font: float) -> None:
        """Change to this type. The grid gives way, to keep a list that is on its page."""
        if not self.fit.runs_on:
            self.scale = self.scale._replace(is_tight=True)
        self.fit = self.fit_at(font)

    def head_height(self, font: float) -> float:
        """Return the height of all that stands above the grid."""
        return self._trial_head(font).y

    def _trial_head(self, font: float) -> Pen:
        """Return a pen that has written the head on an endless page, to measure it."""
        trial = Pen(Room(self.room.left, 0, self.room.width, ENDLESS))
        self._write_head(trial, font)
        return trial

    def fit_at(self, font: float) -> Fit:
        """Return the sizes that go with a list in this type. It runs on if it cramps the grid."""
        room, scale = self.room, self.scale
        trial = self._trial_head(font)
        full = self._largest_cell(room.width, max(room.height - trial.y, room.height / 2))
        running_on = Fit(font, full, self.letter_size(full), runs_on=True)
        if len(self.content.listing.items) > LONG_LIST:
            return running_on

        self._write_foot(trial, font)
        cell, beside = self._place_list(font, room.height - trial.y)
        letter = self.letter_size(cell)
        spoils_letters = letter < scale.letters <= running_on.letter and not scale.is_shared
        is_cramped = cell < scale.squeeze * full or spoils_letters
        return running_on if is_cramped and not scale.is_tight else Fit(font, cell, letter, beside)

    @property
    def has_small_letters(self) -> bool:
        """Tell whether the grid's letters are smaller than they should be."""
        return self.fit.letter < self.scale.letters - ROUNDING

    def letter_size(self, cell: float) -> float:
        """Return the size of the grid's letters, in cells of this size."""
        return self.content.drawing.letter_size(cell, self.scale.letters)

    def pages(self) -> list[PageMarks]:
        """Return the marks of each page that the panel takes."""
        content, room, fit = self.content, self.room, self.fit
        space, prose = self.scale.space * fit.font, _prose_size(fit.font)
        pen = Pen(room, headroom=REMINDER_HEIGHT * prose)
        self._write_head(pen, fit.font)
        width, height = content.drawing.width * fit.cell, content.drawing.height * fit.cell
        aside = GAP * fit.font + fit.beside if fit.beside else 0
        pen.make_room(height)
        left, bottom = room.centre - (width + aside) / 2, pen.y + height
        pen.add(*content.drawing.marks((left, pen.y), fit.cell, fit.letter))
        if fit.beside:
            content.listing.write(pen, left + width + GAP * fit.font, fit.beside, fit.font)
            pen.y = max(pen.y, bottom)
        else:
            pen.y = bottom + space
            content.listing.write(pen, room.left, room.width, fit.font)
        self._write_foot(pen, fit.font)

        if len(pen.pages) > 1:
            reminder = Pen(room)  # of the puzzle that a further page belongs to
            is_short = ems(content.solved.title, bold=True) + REMINDER_MARGINS <= room.width / prose
            self._write_title(reminder, content.solved.title if is_short else "", prose, prose)
            pen.pages[1:] = [reminder.pages[0] + page for page in pen.pages[1:]]
        if content.solved.is_mirrored:
            return [mirrored(page, room) for page in pen.pages]
        return pen.pages

    def _largest_cell(self, width: float, height: float) -> float:
        """Return the size of a cell when the drawing just fills this space."""
        return min(width / self.content.drawing.width, height / self.content.drawing.height)

    def _place_list(self, font: float, height: float) -> tuple[float, float]:
        """Return the size of a cell, and the list's width if it is better beside the grid."""
        listing, page_ems = self.content.listing, self.room.width / font
        list_height = (listing.depth(page_ems) * listing.line + self.scale.space) * font
        cell_above = self._largest_cell(self.room.width, height - list_height)

        rows = int(height / (listing.line * font))
        columns = ceil(len(listing.items) / max(1, rows))
        list_ems = min(columns * (listing.width + GAP) - GAP + HAIR, page_ems / 2)
        cell_beside = self._largest_cell(self.room.width - (list_ems + GAP) * font, height)
        if (
            not self.scale.has_list_below
            and cell_beside > CLEARLY_LARGER * cell_above
            and list_ems >= min(listing.width, NARROWEST_SIDE_LIST)
            and listing.depth(list_ems) <= rows
        ):
            return cell_beside, list_ems * font
        return cell_above, 0

    def _write_head(self, pen: Pen, font: float) -> None:
        """Write the blanks, the title and the paragraphs under it, and leave space for the grid."""
        prose = _prose_size(font)
        _write_blanks(pen, self.content.labels, prose)
        largest = min(self.scale.title * font, font + TITLE_LEAD)
        self._write_title(pen, self.content.solved.title, font, largest)
        for paragraph in self.content.above:
            pen.write(paragraph, prose)
        pen.y = max(pen.y + self.scale.space * font, pen.room.top + self.least_head)

    def _write_title(self, pen: Pen, title: str, font: float, largest: float) -> None:
        """Write the number in a ring, and the title: on one line, if smaller type will do that."""
        number, prose = self.content.number, _prose_size(font)
        pen.make_room(LINE * largest)
        middle, indent = pen.y + LINE * largest / 2, 0.0
        if number:
            width = max(RING, ems(number, bold=True) + RING_PADDING) * prose
            x, indent = self.room.left + width / 2, width + BESIDE_RING * prose
            pen.add(Rectangle(x, middle, width, RING * prose, RING * prose / 2, RING_LINE * prose))
            pen.add(Text(number, x, baseline(middle, prose), prose, width, CENTRE, bold=True))
        for_one_line = (self.room.width - 2 * indent) / max(1, ems(title, bold=True))
        size = min(largest, max(for_one_line, SMALLEST_TITLE * font))
        padding = LINE * (largest - size) / 2  # so that keys which stand side by side are level
        pen.y += padding
        pen.write(title, size, bold=True, indent=indent)
        pen.y += padding

    def _write_foot(self, pen: Pen, font: float) -> None:
        """Write the word bank, the blanks for a message, and the paragraphs under the list."""
        content, prose = self.content, _prose_size(font)
        if content.bank:
            pen.y += OVER_LABEL * font
            pen.make_room(LINE * font + FEWEST_LINES * content.bank.line * font)
            pen.write(content.solved.phrases["bank"], font, bold=True)
            content.bank.write(pen, pen.room.left, pen.room.width, font)
        if content.message_blanks:
            pen.y += OVER_LABEL * font
            pen.make_room(LINE * (font + MESSAGE_SIZE * prose))
            pen.write(content.solved.phrases["message_label"], font, bold=True)
            pen.write(content.message_blanks, MESSAGE_SIZE * prose)
        if content.below:
            pen.y += OVER_FOOT * font
        for paragraph in self.content.below:
            pen.write(paragraph, font)


def _write_blanks(pen: Pen, labels: Sequence[str], size: float) -> None:
    """Write labels with blanks that fill the width. The first, for a name, is twice as long."""
    width = pen.room.width / size
    texts = [f"{label}:{TIE}" if label[-1].isalnum() else label + TIE for label in labels]
    share = (width - ems("   ".join(texts))) / (len(texts) + 1)
    blank = "_" * int(max(share, SHORTEST_LINE) / ems("_"))
    pairs = [text + (2 * blank if index == 0 else blank) for index, text in enumerate(texts)]
    for line in wrapped("   ".join(pairs), width):
        pen.y += ROUND_BLANKS * size
        pen.write(line, size)
        pen.y += ROUND_BLANKS * size


def _prose_size(font: float) -> float:
    """Return the size of instructions and the like, beside a list of this size."""
    return max(min(font, PROSE), font * SMALLEST_PROSE)
