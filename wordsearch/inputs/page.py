"""What every kind of file gives the reader: pages of lines of tokens, each with a position.

Positions are in the unit of the type's size, whatever the file. So the reader measures in *ems*,
which are multiples of that size. Text that has no positions of its own is given them by `flow`.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import hypot
from typing import NamedTuple

from ..model import PuzzleError, Row

BARS = "|│┃║"
WIDE_GAP = rf"[\t{BARS}]|\s\s|[,;][,;]"
INNER_JOINER = "(?<=[\u0600-\u0dff])([\u200c\u200d])(?=[\u0600-\u0dff])"  # Arabic to Sinhala
SAME_SIZE = 0.07  # the share by which two sizes of type may differ unnoticed
CHARACTER = 0.25  # ems of body type, which each typed character is given: the width of a space
BLANK_LINE = 2.2  # ems: lines this far apart have room for another between them
UNEVEN = 1.4  # a gap this many times its neighbours' sets two things apart


class Type(NamedTuple):
    """How text is set. Sizes compare only within one file."""

    size: float = 1
    bold: bool = False

    def is_like(self, other: "Type") -> bool:
        """Tell whether a reader would see no difference between the two."""
        return self.bold == other.bold and abs(self.size - other.size) < SAME_SIZE * self.size


BODY = Type()


class Token(NamedTuple):
    """A word or a lone letter, and the spaces, commas or tabs that stand before it."""

    text: str
    left: float
    right: float
    gap: str
    type: Type = BODY
    column: int = 0  # of the table's cell that it is in

    @property
    def middle(self) -> float:
        """Return the point halfway along it."""
        return (self.left + self.right) / 2

    @property
    def stands_apart(self) -> bool:
        """Tell whether more than one space or comma parts it from the token before."""
        return bool(re.search(WIDE_GAP, self.gap))


class Line:
    """The tokens that are level with each other, at the height `y` from the top of a page."""

    def __init__(self, text: str, y: float, type: Type, number: int | None = None) -> None:
        """Make a line with no tokens yet. Its `number`, in its file, is for error messages."""
        self.text = text
        self.y = y
        self.type = type
        self.number = number
        self.cells: Mapping[int, str] = {}  # its texts by column, if the file says where they are
        self.column_width = 0.0
        self._tokens: Sequence[Token] = ()

    @staticmethod
    def of_tokens(tokens: Sequence[Token], y: float) -> "Line":
        """Make a line of one or more tokens that have their positions already."""
        line = Line("".join(token.gap + token.text for token in tokens), y, tokens[0].type)
        line._tokens = tokens
        return line

    @property
    def tokens(self) -> Sequence[Token]:
        """Return the tokens, in reading order."""
        return self._tokens

    def follows(self, above: "Line") -> bool:
        """Tell whether it stands right under `above`, with no blank line between."""
        return 0 < self.y - above.y < BLANK_LINE * self.type.size


class Box(NamedTuple):
    """Where something stands on its page."""

    left: float
    right: float
    top: float
    bottom: float

    def gaps_to(self, other: "Box") -> tuple[float, float]:
        """Return the gaps across and down between the two, each 0 if they overlap that way."""
        across = max(0, self.left - other.right, other.left - self.right)
        return across, max(0, self.top - other.bottom, other.top - self.bottom)

    def distance_to(self, other: "Box") -> float:
        """Return the length of the shortest way from one to the other."""
        return hypot(*self.gaps_to(other))


class KnownGrid(NamedTuple):
    """A grid that needs no finding, as a picture's. `box` goes round its cells."""

    rows: Sequence[Row]
    box: Box


class Page(NamedTuple):
    """The lines that have text, from the top down. `name` is what an error calls the page."""

    lines: Sequence[Line]
    name: str = ""
    has_picture: bool = False  # that is large enough to be a grid
    grids: Sequence[KnownGrid] = ()  # if it has any, no other is sought on it
    letters: tuple[str, ...] = ()  # that are letters in their own right, in capitals
    number: int = 0  # among the pages that are read together

    def error(self, cause: str, line: Line) -> PuzzleError:
        """Return the error for something wrong on `line`."""
        if not self.name:
            return PuzzleError(cause, line.number)
        row = f", row {line.number}" if line.number else ""
        return PuzzleError(f"{self.name}{row}: {cause}")

    def index_at(self, y: float) -> int:
        """Return the index of the first line that is at the height `y`, or lower."""
        return bisect_left(self.lines, y, key=lambda line: line.y)


def visible(text: str) -> str:
    """Return `text` without what is never drawn, but for a joiner inside a non-Latin word."""
    if text.isascii():
        return text
    return "".join(
        part if index % 2 else "".join(filter(_is_drawn, part))
        for index, part in enumerate(re.split(INNER_JOINER, text))
    )


def _is_drawn(char: str) -> bool:
    """Tell whether `char` is no joiner, variation selector or the like."""
    return unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f"
