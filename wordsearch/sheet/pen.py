"""Set text down a page, and on to the next one."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from .fonts import ems, wrapped
from .marks import CENTRE, LEFT, Mark, Room, Stroke, Text

LINE = 1.35  # the height of a line, in ems
RULE = 0.6  # points: the stroke of a blank to write on
LETTER_BLANK = 1.6  # ems


def baseline(top: float, height: float, size: float) -> float:
    """Return the baseline that centres capitals of this size in a line."""
    return top + height / 2 + 0.36 * size


def blank(left: float, y: float, width: float) -> Stroke:
    """Return a line to write on."""
    return Stroke([(left, y), (left + width, y)], RULE)


class Pen:
    """A place in a room of a page, and the marks of each page so far."""

    def __init__(self, room: Room, on_new_page: Callable[["Pen"], None] | None = None) -> None:
        """Start at the top of `room`."""
        self.room, self.y, self._on_new_page = room, room.top, on_new_page
        self.pages: list[list[Mark]] = [[]]

    @property
    def height_left(self) -> float:
        """Return the height of the room below the pen, and a hair for rounding."""
        return self.room.top + self.room.height - self.y + 0.01

    def add(self, *marks: Mark) -> None:
        """Put marks on the current page."""
        self.pages[-1] += marks

    def new_page(self) -> None:
        """Go to the top of a further page."""
        self.pages.append([])
        self.y = self.room.top
        if self._on_new_page:
            self._on_new_page(self)

    def take(self, height: float) -> float:
        """Move down by `height`, on a new page if this one is full. Return where that began."""
        if height > self.height_left:
            self.new_page()
        self.y += height
        return self.y - height

    def write(self, text: str, size: float, bold: bool = False, indent: float = 0) -> None:
        """Set a paragraph in the middle, with `indent` left clear on both sides."""
        width, x = self.room.width - 2 * indent, self.room.left + self.room.width / 2
        for line in wrapped(text, width / size, bold):
            y = baseline(self.take(LINE * size), LINE * size, size)
            self.add(Text(line, x, y, size, width, CENTRE, bold))

    def write_blanks(self, labels: Sequence[str], size: float) -> None:
        """Set labels, each with a blank: as many to a line as leave room to write."""
        texts = [label + ":" * label[-1:].isalnum() for label in labels]
        across = max(1, int(self.room.width / size / (max(map(ems, texts), default=0) + 8)))
        for start in range(0, len(texts), across):
            self._blanks_line(texts[start : start + across], size)

    def write_letter_blanks(self, words: Sequence[int], size: float) -> None:
        """Set a short blank for each letter of some words, in centred lines."""
        pitch = LETTER_BLANK * size
        spelt = " ".join("0" * length for length in words)
        for line in wrap(spelt, max(1, int(self.room.width / pitch))):
            y = self.take(2 * size) + 1.9 * size
            left = self.room.left + (self.room.width - pitch * (len(line) - 0.2)) / 2
            self.add(
                *(blank(left + i * pitch, y, 0.8 * pitch) for i, c in enumerate(line) if c == "0")
            )

    def _blanks_line(self, texts: Sequence[str], size: float) -> None:
        """Set one line of labels and blanks. The first, which is for a name, is the longest."""
        if ems(texts[0]) + 8 > self.room.width / size:  # so long that its blank goes under it
            self.write(texts[0], size)
            texts = [""]
        y, x = self.take(2 * size) + 1.2 * size, self.room.left
        spare = self.room.width - size * (sum(map(ems, texts)) + 2 * len(texts) - 1.5)
        for index, text in enumerate(texts):
            label, width = (ems(text) + 0.5) * size, spare * (1 if index else 2) / (len(texts) + 1)
            self.add(Text(text, x, y, size, label, LEFT), blank(x + label, y + 0.15 * size, width))
            x += label + width + 1.5 * size
