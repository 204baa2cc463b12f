"""Set a list in columns. Widths are in ems until the marks are made."""

from collections import deque
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil, sqrt
from typing import NamedTuple

from ..languages.fonts import ems, wrapped
from .marks import Pen, Stroke, Text, baseline

GAP, TAB = 1.2, 0.6  # between columns, and between the parts of an item
WORD_GAP = 1.9  # between columns of bare words; any less could pass for a justified space
NARROWEST_CLUE, NARROWEST_TEXT = 16, 2  # a clue with its blank wraps to the first, if it can
BLANK_SHARE = 0.3  # the most of a very narrow list's width that a blank takes
UNDER_BASELINE, RULE = 0.15, 0.05  # where a blank lies, and its stroke
USUAL_COLUMNS = 3  # the most for a short list; a long one may have as many columns as rows
FEWEST_LINES = 2  # of a list, that may stand at the foot of a page


class ListItem(NamedTuple):
    """An entry of a list, or one line of it: a word and its place, or a number, clue and blank."""

    first: str
    second: str = ""
    blank: float = 0  # the width of a drawn line; underscores would mislead our reader of PDFs


ItemLines = list[ListItem]


class Listing:
    """The items of a list. `width` is that of a column in which none of them wraps."""

    def __init__(self, items: Sequence[ListItem], line: float, bold: bool = False) -> None:
        """Measure the items. Each line is `line` high, and its first part may be `bold`."""
        self.items, self.line, self._bold = items, line, bold
        self._first = max((ems(text, bold) for text in {item.first for item in items}), default=0)
        self._second = max((TAB + ems(item.second) for item in items if item.second), default=0)
        self._blank = max((TAB + item.blank for item in items if item.blank), default=0)
        self._most_columns = max(USUAL_COLUMNS, ceil(sqrt(len(items))))
        self.width = self._first + self._second + self._blank

    def depth(self, width: float) -> int:
        """Count the lines of the longest column, when the list is set in this width."""
        unequal = self._unequal_columns(width)
        if unequal:
            return len(unequal[0].items)
        columns = self._best_columns(width)
        return _least_depth(self._wrapped(width, columns), columns)

    def write(self, pen: Pen, left: float, width: float, size: float) -> None:
        """Set the list from the pen's place on, in `width` points, and on further pages."""
        unequal = self._unequal_columns(width / size)
        if unequal and len(unequal[0].items) * self.line * size <= pen.height_left:
            gap = (width - size * sum(column.width for column in unequal)) / (len(unequal) - 1)
            for column in unequal:
                self._write_column(pen, list(column.items), left, [column.width, 0, 0], size)
                left += column.width * size + gap
            pen.y += len(unequal[0].items) * self.line * size
            return
        columns = self._best_columns(width / size)
        waiting = deque(self._wrapped(width / size, columns))
        parts = self._part_widths(width / size, columns)
        pitch = (width + GAP * size) / columns
        left += (pitch - (sum(parts) + GAP) * size) / 2  # each is in the middle of its share
        while waiting:
            lines_wanted = FEWEST_LINES if len(waiting) > columns else 1
            pen.make_room(lines_wanted * self.line * size)
            depth = int(pen.height_left / (self.line * size))
            if len(waiting) <= depth * columns:  # this may be the last page
                depth = min(depth, _least_depth(waiting, columns))
            filled = [_take_column(waiting, depth) for _ in range(columns)]
            for index, lines in enumerate(filled):
                self._write_column(pen, lines, left + index * pitch, parts, size)
            pen.y += max(map(len, filled)) * self.line * size

    def _unequal_columns(self, width: float) -> list["Listing"]:
        """Return columns as wide as their own words, or none unless more columns fit that way."""
        if self._second or self._blank:
            return []
        for count in range(self._most_columns, int((width + GAP) / (self.width + WORD_GAP)), -1):
            rows = max(1, ceil(len(self.items) / count))
            parts = [self.items[top : top + rows] for top in range(0, len(self.items), rows)]
            columns = [Listing(part, self.line, self._bold) for part in parts]
            needed = sum(column.width + WORD_GAP for column in columns) - WORD_GAP
            if len(columns) == count > 1 and needed <= width:
                return columns
        return []

    def _best_columns(self, width: float) -> int:
        """Return the fewest columns that make the list as short as it can be in this width."""
        narrowest = self._first + min(self._second + self._blank, NARROWEST_CLUE)
        gap = GAP if self._second or self._blank else WORD_GAP
        that_fit = max(1, int((width + GAP) / (narrowest + gap)))
        most = min(that_fit, self._most_columns)
        return min(range(1, most + 1), key=lambda n: _least_depth(self._wrapped(width, n), n))

    def _part_widths(self, width: float, columns: int) -> list[float]:
        """Return the widths of an item's three parts. In a narrow column, the wider text wraps."""
        column = min(self.width, (width + GAP) / columns - GAP)
        blank = min(self._blank, max(BLANK_SHARE * width, column - self._first - self._second))
        room = max(NARROWEST_TEXT, column - blank)
        first = min(self._first, max(room - self._second, room / 2))
        return [first, room - first, blank]

    def _wrapped(self, width: float, columns: int) -> list[ItemLines]:
        """Return the lines of each item. A blank stands on the last."""
        if columns * (self.width + GAP) - GAP <= width:
            return [[item] for item in self.items]
        first, second, _ = self._part_widths(width, columns)
        items = []
        for item in self.items:
            texts = wrapped(item.first, first, self._bold), wrapped(item.second, second - TAB)
            *lines, last = [ListItem(*parts) for parts in zip_longest(*texts, fillvalue="")]
            items.append([*lines, last._replace(blank=item.blank)])
        return items

    def _write_column(
        self, pen: Pen, lines: ItemLines, x: float, parts: list[float], size: float
    ) -> None:
        """Set one column at the pen's height, with parts of these widths."""
        first, second, blank = (part * size for part in parts)
        tab, end = TAB * size, x + first + second + blank
        for row, line in enumerate(lines):
            y = baseline(pen.y + (row + 0.5) * self.line * size, size)
            if line.first:
                pen.add(Text(line.first, x, y, size, first + tab / 2, bold=self._bold))
            if line.second:
                pen.add(Text(line.second, x + first + tab, y, size, second))
            if line.blank:
                y += UNDER_BASELINE * size
                pen.add(Stroke([(end - blank + tab, y), (end, y)], RULE * size))


def _least_depth(items: Sequence[ItemLines], columns: int) -> int:
    """Return the fewest lines a column needs for these items to fit in so many columns."""
    lengths = [len(lines) for lines in items]
    depth = max([ceil(sum(lengths) / columns), *lengths])
    if sum(lengths) <= len(lengths):
        return depth
    while True:  # some item has several lines, which stay together
        waiting = deque(items)
        for _ in range(columns):
            _take_column(waiting, depth)
        if not waiting:
            return depth
        depth += 1


def _take_column(waiting: deque[ItemLines], depth: int) -> ItemLines:
    """Remove and return up to `depth` lines. Split an item only if it is longer than that."""
    lines: ItemLines = []
    while waiting and len(lines) + len(waiting[0]) <= depth:
        lines += waiting.popleft()
    if waiting and not lines:
        lines, waiting[0] = waiting[0][:depth], waiting[0][depth:]
    return lines
