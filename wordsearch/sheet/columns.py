"""Set a list in columns. Widths are in ems until the marks are made."""

from collections import deque
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil, sqrt
from typing import NamedTuple

from .fonts import ROUNDING, ems, wrapped
from .marks import Text
from .pen import UNDER_BASELINE, Pen, baseline

GAP, TAB = 1.6, 0.6  # between columns, and between the parts of an item
SIDE_GAP = 0.8  # beside the outer columns, for each em between columns, where there is room
LINE, CLOSE_LINE, WRITING_LINE = 1.4, 1.2, 1.65  # heights; a pupil writes on the last
HANDWRITTEN_LETTER, SHORTEST_BLANK, LONGEST_BLANK = 0.8, 6, 10
BLANK_SHARE = 0.3  # the most of a very narrow list's width that a blank takes
NARROWEST_CLUE, NARROWEST_TEXT = 8, 2  # to wrap to: by choice, and at worst
USUAL_COLUMNS = 3  # that even a short list may have; a longer one, as many as it has rows
MANY_ITEMS = 200  # so many that the most columns are surely the best, and no others are tried
FEWEST_LINES = 3  # of a long item, that may begin at the foot of a page


class ListItem(NamedTuple):
    """A word; a word and its place; or a number, its clue and a blank. Also, one line of these."""

    first: str
    second: str = ""
    has_blank: bool = False


Lines = list[ListItem]


class Listing:
    """The items of a list, with the widths that they would like."""

    def __init__(
        self, items: Sequence[ListItem], bold: bool = False, answer: int = 0, close: bool = False
    ) -> None:
        """Measure the items. Blanks have room to write an `answer` of so many letters."""
        self.items, self._bold = items, bold
        self._first, self._second = self._widths(items)
        self._blank = 0.0
        self.line = CLOSE_LINE if close else LINE
        if answer:
            self._blank = min(LONGEST_BLANK, max(SHORTEST_BLANK, HANDWRITTEN_LETTER * answer))
            self.line = WRITING_LINE
        self.width = _column_width(self._first, self._second, self._blank)

    def depth(self, width: float) -> int:
        """Count the lines of the longest column, when the list is set in this width."""
        columns = self._best_columns(width)
        return _even_depth(self._wrapped(width, columns), columns)

    def write(self, pen: Pen, left: float, width: float, size: float) -> None:
        """Set the list from the pen's place on, in `width` points, and on further pages."""
        columns = self._best_columns(width / size)
        waiting = deque(self._wrapped(width / size, columns))
        line = self.line * size
        while waiting:
            rows_wanted = 2 if len(waiting) > columns else 1  # no lone row is cut off from the rest
            pen.make_room(max(rows_wanted, min(FEWEST_LINES, len(waiting[0]))) * line)
            filled = _take_page(waiting, max(1, int(pen.height_left / line)), columns)
            self._write_columns(pen, filled, left, width / size, size)
            pen.y += max(map(len, filled)) * line

    def _best_columns(self, width: float) -> int:
        """Return the fewest columns that make the list as short as it can be in this width."""
        narrowest = self.width
        if self._blank:
            narrowest = _column_width(self._first, min(self._second, NARROWEST_CLUE), self._blank)
        that_fit = max(1, int((width + GAP) / (narrowest + GAP)))
        most = min(that_fit, max(USUAL_COLUMNS, ceil(sqrt(len(self.items)))))
        if len(self.items) > MANY_ITEMS:
            return most
        return min(range(1, most + 1), key=lambda n: _even_depth(self._wrapped(width, n), n))

    def _widths(self, lines: Sequence[ListItem]) -> tuple[float, float]:
        """Return the widths of the widest first part and the widest second part."""
        firsts, seconds = {line.first for line in lines}, {line.second for line in lines}
        first = max((ems(text, self._bold) for text in firsts), default=0)
        return first, max(map(ems, seconds), default=0)

    def _blank_in(self, width: float) -> float:
        """Return the width of a blank, in a list of this width."""
        return min(self._blank, BLANK_SHARE * width)

    def _wrapped(self, width: float, columns: int) -> list[Lines]:
        """Return the lines of each item. A blank stands on the last."""
        wanted = _column_width(self._first, self._second, self._blank_in(width))
        excess = wanted - ((width + GAP) / columns - GAP)
        if excess <= ROUNDING:
            return [[item] for item in self.items]
        room = max(NARROWEST_TEXT, self._first + self._second - excess)
        first_room = min(self._first, max(room - self._second, room / 2))
        items = []
        for item in self.items:
            firsts = wrapped(item.first, first_room, self._bold) or [""]
            seconds = wrapped(item.second, room - first_room)
            lines = [ListItem(*parts) for parts in zip_longest(firsts, seconds, fillvalue="")]
            lines[-1] = lines[-1]._replace(has_blank=item.has_blank)
            items.append(lines)
        return items

    def _write_columns(
        self, pen: Pen, columns: list[Lines], left: float, width: float, size: float
    ) -> None:
        """Set columns side by side at the pen's height, evenly spaced in the middle of `width`."""
        widths, rule = [self._widths(lines) for lines in columns], self._blank_in(width)
        spare = width - sum(_column_width(first, second, rule) for first, second in widths)
        gaps = len(columns) - 1
        gap = max(spare / (gaps + 2 * SIDE_GAP), min(GAP, spare / max(1, gaps)))
        x = left + (spare - gap * gaps) * size / 2
        for lines, (first, second) in zip(columns, widths, strict=True):
            tab, end = x + (first + TAB) * size, x + _column_width(first, second, rule) * size
            for row, line in enumerate(lines):
                y = baseline(pen.y + (row + 0.5) * self.line * size, size)
                if line.first:
                    pen.add(Text(line.first, x, y, size, (first + TAB / 2) * size, bold=self._bold))
                if line.second:
                    pen.add(Text(line.second, tab, y, size, (second + TAB / 2) * size))
                if line.has_blank:
                    pen.add_blank(end - rule * size, y + UNDER_BASELINE * size, rule * size)
            x = end + gap * size


def _column_width(first: float, second: float, blank: float) -> float:
    """Return the width of a column whose parts have these widths."""
    return first + sum(part + TAB for part in (second, blank) if part)


def _even_depth(items: Sequence[Lines], columns: int) -> int:
    """Return the fewest lines that each of so many columns needs, to hold whole items."""
    lengths = [len(lines) for lines in items]
    depth = max([ceil(sum(lengths) / columns), *lengths])
    while True:
        waiting = deque(items)
        for _ in range(columns):
            _take_column(waiting, depth)
        if not waiting:
            return depth
        depth += 1


def _take_page(waiting: deque[Lines], depth: int, columns: int) -> list[Lines]:
    """Take items for so many columns of at most `depth` lines. The last are shared out evenly."""
    filled: list[Lines] = []
    while waiting and len(filled) < columns:
        columns_left = columns - len(filled)
        share = depth
        if len(waiting) <= depth * columns_left:
            share = min(depth, _even_depth(waiting, columns_left))
        filled.append(_take_column(waiting, share))
    return filled


def _take_column(waiting: deque[Lines], depth: int) -> Lines:
    """Take whole items for one column. Cut only one that is longer than a column by itself."""
    lines: Lines = []
    while waiting and len(lines) + len(waiting[0]) <= depth:
        lines += waiting.popleft()
    if waiting and not lines:
        lines, waiting[0] = waiting[0][:depth], waiting[0][depth:]
    return lines
