"""Keep what is on a spreadsheet's sheet, whatever its file, and give the part that is seen.

Only the filled cells are kept, so a sheet costs by those and not by how far apart they are.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Any

import xlrd
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import get_column_letter

from ...errors import LimitError, PuzzleError, excerpt
from ..page import Box, Page
from .colours import Colour, is_lost
from .flow import LONE_LETTER, page_of, paragraphs, set_apart, text_table
from .shapes import AS_PDF, COVERED

MAX_CELLS = 10_000_000  # in a sheet's used range
ROWS, COLUMNS = range(2**20), range(2**14)  # all that a sheet can have
HIDDEN = ("1", "true", "collapse", "filter")  # as Excel and ODS say it of a row or a column
LONGEST_GAP = 3  # blank rows; more of them set nothing further apart
ERROR_VALUE = r"#(N/[AD]|NV|[¡¿]?(DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC)[!?])|Err:\d+"
UNPRINTED = r'\[[^]]*\]|[_*].|["\\]|;.*'  # of a number format, with its part for negative numbers
DIGITS = r"([^#0]*)([#0,]+)(?:\.([#0]+))?([^#0?]*)"  # a number format, with text before and after
# The codes of a date's format, with those of strftime; the first that fits is taken.
DATE_PARTS = "yyyy=%Y yy=%y mmmm=%B mmm=%b mm:=%M: mm=%m m=%m dddd=%A ddd=%a dd=%d d=%d hh=%H h=%H"
DATE_PARTS += " :mm=:%M ss=%S am/pm=%p"
SLIVER = 1  # characters: an empty column that is narrower sets nothing apart
USUAL_WIDTH = 9  # characters
CHARACTER, USUAL_HEIGHT = 5.4, 15  # points

Colours = tuple[Colour, Colour]  # a cell's ink and its ground


class Sheet:
    """The filled cells of a sheet, and what hides or merges them. Rows count from 1."""

    def __init__(self, name: str, limited: bool) -> None:
        """Make an empty sheet. If `limited`, it raises LimitError when it reaches too far."""
        self.name, self.limited = name, limited
        self.rows: dict[int, dict[int, str]] = defaultdict(dict)
        self.heights: dict[int, float] = {}  # in points; a hidden row's is 0
        self.widths: dict[int, float] = {}  # in characters; a hidden column's is 0
        self.spans: dict[tuple[int, int], int] = {}  # in columns, of each merged cell
        self.boxes: list[tuple[int, str]] = []  # the first row and the text of each text box
        self.pictures: list[bytes] = []
        self._top, self._left, self._right = inf, inf, 0

    def fill(self, row: int, column: int, text: str, height: int = 1, width: int = 1) -> None:
        """Put `text` in a cell, or in each of a block of cells."""
        self._top, self._left = min(self._top, row), min(self._left, column)
        self._right = max(self._right, column + width)
        if self.limited and (row + height - self._top) * (self._right - self._left) > MAX_CELLS:
            cause = f"expected at most {MAX_CELLS:,} cells in a sheet's used range, found more"
            raise LimitError(f"{cause}; delete the stray cell at its far end")
        for number in range(row, row + height):
            self.rows[number].update(dict.fromkeys(range(column, column + width), text))

    def merge_all(self, blocks: Iterable[tuple[range, range]]) -> None:
        """Make each block of rows and columns one cell. The text of all but its first is unseen."""
        for rows, columns in blocks:
            self.spans[rows.start, columns.start] = len(columns)
            for row in filter(self.rows.get, rows):
                self._empty(row, columns[1:] if row == rows.start else columns)

    def _empty(self, row: int, columns: range) -> None:
        """Empty some cells of a row."""
        cells = self.rows[row]
        self.rows[row] = {column: cells[column] for column in cells if column not in columns}

    def width_of(self, column: int) -> float:
        """Return a column's width in points."""
        return CHARACTER * self.widths.get(column, USUAL_WIDTH)

    def height_of(self, row: int) -> float:
        """Return a row's height in points."""
        return self.heights.get(row, USUAL_HEIGHT)

    def check_cover(self, top: int, left: int, box: Box) -> None:
        """Raise PuzzleError if a box, in points from a cell's corner, is over a text's middle."""
        rows = _within(ROWS[top:], self.height_of, box.top, box.bottom)
        columns = set(_within(COLUMNS[left:], self.width_of, box.left, box.right))
        for row in filter(self.rows.get, rows):
            for column, text in self.rows[row].items():
                if text.strip() and column + self.spans.get((row, column), 1) // 2 in columns:
                    raise self.error(row, column, f"{COVERED}; move it, or {AS_PDF}")

    def check_rules(self, row: int, column: int, looks: Colours, changes: list[Colours]) -> None:
        """Raise PuzzleError if a change that conditional formatting makes shows or hides a cell."""
        ink, ground = looks
        for new_ink, new_ground in changes:
            if is_lost(new_ink or ink, new_ground or ground) != is_lost(ink, ground):
                cause = "found some that conditional formatting or a table's style may show or hide"
                raise self.error(row, column, f"expected text that is seen, {cause}; {AS_PDF}")

    def error(self, row: int, column: int, cause: str) -> PuzzleError:
        """Return the error for something wrong in a cell."""
        cell = f"{get_column_letter(column + 1)}{row}"
        return PuzzleError(f"sheet {excerpt(self.name)}, cell {cell}: {cause}")

    def page(self) -> Page:
        """Return the rows that are seen, a few blank ones for each gap, and the text boxes."""
        filled = set().union(*self.rows.values())
        narrow = (column for column, width in self.widths.items() if width < SLIVER)
        unseen = sorted(c for c in narrow if self.widths[c] == 0 or c not in filled)
        near = {number + step for number in self.rows for step in range(-LONGEST_GAP, LONGEST_GAP)}
        rows = ((row, self._seen(row, unseen)) for row in sorted(filter(self.height_of, near)))
        above, below = [], []
        for row, text in sorted(self.boxes, key=lambda box: box[0]):
            if row < self._top:
                above += set_apart(paragraphs(text))
            else:
                below += set_apart(paragraphs(text))
        page = page_of(above + text_table(rows) + below, f"sheet {excerpt(self.name)}")
        return page._replace(sheet=self.name, pictures=self.pictures)

    def _seen(self, row: int, unseen: list[int]) -> dict[int, str]:
        """Return a row's texts, closed up over `unseen` columns and those that a letter covers."""
        texts, covered = {}, 0
        for column, text in self.rows[row].items():
            if not text or self.widths.get(column) == 0:
                continue
            if re.fullmatch(ERROR_VALUE, text):
                raise self.error(row, column, f"expected text, found the error {text}; correct it")
            place = column - bisect_left(unseen, column)
            texts[place - covered] = text
            if (row, column) in self.spans and re.fullmatch(LONE_LETTER, text):
                stop = column + self.spans[row, column]
                covered += max(0, stop - bisect_left(unseen, stop) - place - 1)
        return texts


def _within(lines: range, size: Callable[[int], float], start: float, end: float) -> Iterator[int]:
    """Yield the rows or columns whose middles lie between two distances from the first's edge."""
    edge = 0.0
    for line in lines:
        if edge > end:
            break
        if size(line) and start < edge + size(line) / 2 < end:
            yield line
        edge += size(line)


def shown(value: Any, code: str, is_from_1904: bool) -> str:
    """Return what an Excel cell shows in a number format. A fraction is given as a decimal."""
    if code == ";;;":  # the usual way to hide one cell
        return ""
    if type(value) not in (int, float):
        return str(value).replace("_x000D_", "")
    if is_date_format(code) and value >= 0:
        moment = xlrd.xldate_as_datetime(value, is_from_1904)
        known = DATE_PARTS.replace("%H", "%I") if "AM/PM" in code else DATE_PARTS
        parts = dict(part.split("=") for part in known.split())
        texts = {key: moment.strftime(directive) for key, directive in parts.items()}
        texts |= {key: str(int(texts[key])) for key in "mdh"}
        pattern = '"[^"]*"|' + "|".join(parts)
        code = re.sub(f"(?i){pattern}", lambda part: texts.get(part[0].lower(), part[0]), code)
        return re.sub(UNPRINTED, "", code)
    if digits := re.fullmatch(DIGITS, re.sub(UNPRINTED, "", code)):
        before, whole, decimals, after = digits.groups("")
        number = value * (100 if "%" in after else 1) * (1 + 2e-16)  # so that a half rounds up
        width = whole.count("0") + len(f".{decimals}".rstrip("."))
        return f"{before}{number:0{width}{',' if ',' in whole else ''}.{len(decimals)}f}{after}"
    return f"{value:.15g}"
