"""Let code that takes a cell for one character work on cells of several, such as CH or कि."""

from collections.abc import Iterable
from itertools import count

from .model import Row, as_row

FIRST_CODE = 0x20000  # rare ideographs: letters with no case and no accents


class CellCodes:
    """Gives each cell of several characters one character to stand for it."""

    def __init__(self, cells: Iterable[str]) -> None:
        """Choose the codes. A cell of one character stands for itself."""
        distinct = set(cells)
        free = (code for code in map(chr, count(FIRST_CODE)) if code not in distinct)
        self._codes = dict(zip(sorted(c for c in distinct if len(c) != 1), free, strict=False))
        self._cells = {code: cell for cell, code in self._codes.items()}

    def coded(self, cells: Iterable[str]) -> str:
        """Return one character for each cell.

        Pre: the cells are among those that were given.
        """
        return cells if isinstance(cells, str) else "".join(self._codes.get(c, c) for c in cells)

    def decoded(self, codes: str) -> Row:
        """Return the cells that `codes` stand for."""
        return as_row([self._cells.get(code, code) for code in codes]) if self._cells else codes
