"""Keep what is on a spreadsheet's sheet, whatever its file, and give the part that is seen.

Only the filled cells are kept, so a sheet costs by those and not by how far apart they are.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from math import inf
from typing import Any

import xlrd
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import get_column_letter

from ...model import LimitError, PuzzleError
from ...wording import excerpt
from ..page import Page
from .flow import LONE_LETTER, page_of, paragraphs, set_apart, text_table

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


class Sheet:
    """The filled cells of a sheet, and what hides or merges them. Rows count from 1."""

    def __init__(self, name: str, limited: bool) -> None:
        """Make an empty sheet. If `limited`, it raises LimitError when it reaches too far."""
        self.name, self.limited = name, limited
        self.rows: dict[int, dict[int, str]] = defaultdict(dict)
        self.hidden_rows: set[int] = set()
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

    def cover(self, rows: range, columns: range) -> None:
        """Empty the cells in a block, as something lies over them."""
        for row in filter(self.rows.get, rows):
            cells = self.rows[row]
            self.rows[row] = {column: cells[column] for column in cells if column not in columns}

    def merge(self, rows: range, columns: range) -> None:
        """Make a block of cells one. Only the first is seen, although the others may keep text."""
        self.spans[rows.start, columns.start] = len(columns)
        self.cover(rows[:1], columns[1:])
        self.cover(rows[1:], columns)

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
        rows = ((number, self._seen(number, unseen)) for number in sorted(near - self.hidden_rows))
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
