"""Set a list in columns. Widths are in ems until the marks are made."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from .fonts import ems, wrapped
from .marks import Mark, Text
from .pen import Pen, baseline, blank

GAP, TAB = 1.6, 0.6  # between columns, and between the parts of an item
LINE, CLOSE_LINE, WRITING_LINE = 1.4, 1.2, 1.65  # heights; a pupil writes on the last
NARROWEST_CLUE = 8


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
        self._blank = min(10, max(6, 0.8 * answer)) if answer else 0
        self._first, self._second = self._widths(items)
        self.width = _total(self._first, self._second, self._blank)
        self.line = WRITING_LINE if answer else CLOSE_LINE if close else LINE

    def best_columns(self, width: float) -> int:
        """Return the fewest columns that make the list as short as it can be in this width."""
        narrowest = self.width
        if self._blank:
            narrowest = _total(self._first, min(self._second, NARROWEST_CLUE), self._blank)
        most = min(int((width + GAP) / (narrowest + GAP)), max(3, ceil(len(self.items) ** 0.5)))
        if len(self.items) > 200:
            return max(1, most)
        return min(range(1, max(1, most) + 1), key=lambda columns: self.depth(width, columns))

    def depth(self, width: float, columns: int) -> int:
        """Count the lines of the longest column, when the list is shared out evenly."""
        return _even_depth(self._wrapped(width, columns), columns)

    def write(self, pen: Pen, left: float, width: float, size: float) -> None:
        """Set the list from the pen's place on, in `width` points, and on further pages."""
        columns = self.best_columns(width / size)
        waiting = deque(self._wrapped(width / size, columns))
        while waiting:
            least = max(min(3, len(waiting[0])), 2 if len(waiting) > columns else 1)
            pen.y = pen.take(least * self.line * size)  # fewer lines than that wait for a new page
            depth = max(1, int(pen.height_left / (self.line * size)))
            filled = [_share(waiting, depth, n) for n in range(columns, 0, -1) if waiting]
            pen.add(*self._marks(filled, (left, pen.y), width, size))
            pen.y += max(map(len, filled)) * self.line * size

    def _widths(self, lines: Sequence[ListItem]) -> tuple[float, float]:
        """Return the widths of the widest first part and the widest second part."""
        first = max((ems(text, self._bold) for text in {line.first for line in lines}), default=0)
        return first, max(map(ems, {line.second for line in lines}), default=0)

    def _blank_in(self, width: float) -> float:
        """Return the width of a blank, which gives way in a very narrow list."""
        return min(self._blank, 0.3 * width)

    def _wrapped(self, width: float, columns: int) -> list[Lines]:
        """Return the lines of each item. A blank stands on the last."""
        wanted = _total(self._first, self._second, self._blank_in(width))
        excess = wanted - ((width + GAP) / columns - GAP)
        if excess <= 1e-6:
            return [[item] for item in self.items]
        room = max(2, self._first + self._second - excess)
        first = min(self._first, max(room - self._second, room / 2))
        return [self._lines(item, first, room - first) for item in self.items]

    def _lines(self, item: ListItem, first: float, second: float) -> Lines:
        """Wrap the parts of an item to these widths."""
        parts = wrapped(item.first, first, self._bold), wrapped(item.second, second)
        *others, last = [ListItem(*line) for line in zip_longest(*parts, fillvalue="")] or [item]
        return [*others, last._replace(has_blank=item.has_blank)]

    def _marks(
        self, columns: list[Lines], corner: tuple[float, float], width: float, size: float
    ) -> Iterator[Mark]:
        """Yield the columns side by side, evenly spaced in the middle of `width`."""
        widths, rule = list(map(self._widths, columns)), self._blank_in(width / size)
        spare = width / size - sum(_total(*each, rule) for each in widths)
        gap = max(spare / (len(columns) + 0.6), min(GAP, spare / max(1, len(columns) - 1)))
        x = corner[0] + (spare - gap * (len(columns) - 1)) * size / 2
        for lines, (first, second) in zip(columns, widths, strict=True):
            tab, end = x + (first + TAB) * size, x + _total(first, second, rule) * size
            for row, line in enumerate(lines):
                y = baseline(corner[1] + row * self.line * size, self.line * size, size)
                if line.first:
                    yield Text(line.first, x, y, size, (first + TAB / 2) * size, bold=self._bold)
                if line.second:
                    yield Text(line.second, tab, y, size, (second + TAB / 2) * size)
                if line.has_blank:
                    yield blank(end - rule * size, y + 0.15 * size, rule * size)
            x = end + gap * size


def _total(first: float, second: float, blank: float) -> float:
    """Return the width of a column whose parts have these widths."""
    return first + sum(part + TAB for part in (second, blank) if part)


def _even_depth(items: Sequence[Lines], columns: int) -> int:
    """Return the fewest lines that each of so many columns needs, to hold whole items."""
    depth = max([ceil(sum(map(len, items)) / columns), *map(len, items)])
    while not _holds(deque(items), depth, columns):
        depth += 1
    return depth


def _holds(waiting: deque[Lines], depth: int, columns: int) -> bool:
    """Tell whether so many columns of this depth use up the waiting items."""
    for _ in range(columns):
        _column(waiting, depth)
    return not waiting


def _share(waiting: deque[Lines], depth: int, columns: int) -> Lines:
    """Take the first of so many columns: an even share, or `depth` lines if that is less."""
    is_last_page = len(waiting) <= depth * columns
    return _column(waiting, min(depth, _even_depth(waiting, columns)) if is_last_page else depth)


def _column(waiting: deque[Lines], depth: int) -> Lines:
    """Take whole items for one column. Cut only one that is longer than a column by itself."""
    lines: Lines = []
    while waiting and len(lines) + len(waiting[0]) <= depth:
        lines += waiting.popleft()
    if waiting and not lines:
        lines, waiting[0] = waiting[0][:depth], waiting[0][depth:]
    return lines
