"""Set text down a page, and on to the next one."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from .fonts import ems, wrapped
from .marks import CENTRE, Mark, Room, Stroke, Text

RULE = 0.6  # points: the stroke of a blank to write on
HAIR = 0.01  # points that a full page may run over by, for rounding

# The rest are in ems.
CAPITAL_HEIGHT = 0.72
LINE, BLANKS_LINE = 1.35, 2  # the heights of a line of text, and of one to write on
LABEL_BASELINE, MESSAGE_BASELINE = 1.2, 1.9  # from the top of a line to write on
UNDER_BASELINE = 0.15  # where a blank lies, beside text
AFTER_LABEL, AFTER_BLANK = 0.5, 1.5
ROOM_TO_WRITE = 8  # the least that a label needs beside it
LETTER_BLANK, LETTER_GAP = 1.28, 0.32  # a blank for one letter, and the space to the next


def baseline(middle: float, size: float) -> float:
    """Return the baseline that centres capitals of this size on the height `middle`."""
    return middle + size * CAPITAL_HEIGHT / 2


class Pen:
    """A place in a room of a page, and the marks of each page so far."""

    def __init__(self, room: Room, on_new_page: Callable[["Pen"], None] | None = None) -> None:
        """Start at the top of `room`."""
        self.room, self.y, self._on_new_page = room, room.top, on_new_page
        self.pages: list[list[Mark]] = [[]]

    @property
    def height_left(self) -> float:
        """Return the height of the room below the pen."""
        return self.room.top + self.room.height - self.y + HAIR

    def add(self, *marks: Mark) -> None:
        """Put marks on the current page."""
        self.pages[-1] += marks

    def add_blank(self, left: float, y: float, width: float) -> None:
        """Draw a line to write on."""
        self.add(Stroke([(left, y), (left + width, y)], RULE))

    def make_room(self, height: float) -> None:
        """Go to the top of a further page, unless this one has `height` left."""
        if height > self.height_left:
            self.pages.append([])
            self.y = self.room.top
            if self._on_new_page:
                self._on_new_page(self)

    def take(self, height: float) -> float:
        """Move down by `height`, on a new page if this one is full. Return where that began."""
        self.make_room(height)
        top = self.y
        self.y += height
        return top

    def write(self, text: str, size: float, bold: bool = False, indent: float = 0) -> None:
        """Set a paragraph in the middle, with `indent` left clear on both sides."""
        width = self.room.width - 2 * indent
        for line in wrapped(text, width / size, bold):
            y = baseline(self.take(LINE * size) + LINE * size / 2, size)
            self.add(Text(line, self.room.centre, y, size, width, CENTRE, bold))

    def write_blanks(self, labels: Sequence[str], size: float) -> None:
        """Set labels, each with a blank: as many to a line as leave room to write."""
        texts = [f"{label}:" if label[-1].isalnum() else label for label in labels]
        widest = max(map(ems, texts), default=0) + ROOM_TO_WRITE
        to_a_line = max(1, int(self.room.width / size / widest))
        for start in range(0, len(texts), to_a_line):
            self._write_line_of_blanks(texts[start : start + to_a_line], size)

    def write_letter_blanks(self, words: Sequence[int], size: float) -> None:
        """Set a short blank for each letter of words of these lengths, in centred lines."""
        pitch = (LETTER_BLANK + LETTER_GAP) * size
        pattern = " ".join("_" * length for length in words)
        for line in wrap(pattern, max(1, int(self.room.width / pitch))):
            y = self.take(BLANKS_LINE * size) + MESSAGE_BASELINE * size
            left = self.room.centre - (pitch * len(line) - LETTER_GAP * size) / 2
            for index, char in enumerate(line):
                if char == "_":
                    self.add_blank(left + index * pitch, y, LETTER_BLANK * size)

    def _write_line_of_blanks(self, labels: Sequence[str], size: float) -> None:
        """Set one line of labels and blanks. The first, which is for a name, is twice as long."""
        if ems(labels[0]) + ROOM_TO_WRITE > self.room.width / size:  # its blank goes under it
            self.write(labels[0], size)
            labels = [""]
        x, y = self.room.left, self.take(BLANKS_LINE * size) + LABEL_BASELINE * size
        label_widths = [(ems(label) + AFTER_LABEL) * size for label in labels]
        spare = self.room.width - sum(label_widths) - (len(labels) - 1) * AFTER_BLANK * size
        share = spare / (len(labels) + 1)
        for index, label in enumerate(labels):
            self.add(Text(label, x, y, size, label_widths[index]))
            x += label_widths[index]
            width = 2 * share if index == 0 else share
            self.add_blank(x, y + UNDER_BASELINE * size, width)
            x += width + AFTER_BLANK * size
