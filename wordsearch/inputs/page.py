"""What every kind of file gives the reader: pages of lines of tokens, each with a position.

Positions are in the unit of the type's size, whatever the file. So the reader measures in *ems*,
which are multiples of that size. Text that has no positions of its own is given them by `flow`.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from ..errors import PuzzleError
from ..model import Row

if TYPE_CHECKING:
    from PIL.Image import Image

BARS = "|│┃║"
WIDE_GAP = rf"[\t\n{BARS}]|\s\s|[,;][,;]"
INNER_JOINER = (
    "(?<=[\u0600-\u0dff])[\u200c\u200d](?=[\u0600-\u0dff]|(?<=\u0d4d\u200d))"  # Arabic to Sinhala
)
VARIATION_SELECTOR = "[\ufe00-\ufe0f]"
SAME_SIZE = 0.07  # the share by which two sizes of type may differ unnoticed
CHARACTER = 0.25  # ems of body type, which each typed character is given: the width of a space
HEADING_LEVELS = 7  # with body type as the last
BLANK_LINE = 2.2  # ems: lines this far apart have room for another between them
UNEVEN = 1.4  # a gap this many times its neighbours' sets two things apart
LARGEST_ORNAMENT = 60  # cells: a pictured grid with more is a puzzle, however large the others are

ImageSource = bytes | Callable[[int], "Image"]  # an image file, or what draws so many pixels


class Type(NamedTuple):
    """How text is set. Sizes compare only within one file."""

    size: float = 1
    bold: bool = False

    @staticmethod
    def of_heading(level: int) -> "Type":
        """Return a heading's type: nearly twice the body's at level 1, and just above it at 6."""
        return Type(2 - level / HEADING_LEVELS, bold=True)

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
        self.cells: dict[int, str] = {}  # its texts by column, if the file says where they are
        self.column_width = 0.0

    @staticmethod
    def of_tokens(tokens: Sequence[Token], y: float) -> "Line":
        """Make a line of one or more tokens that have their positions already."""
        line = Line("".join(token.gap + token.text for token in tokens), y, tokens[0].type)
        line.tokens = tokens
        return line

    @cached_property
    def tokens(self) -> Sequence[Token]:
        """Return the tokens, in reading order."""
        return ()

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
    pictures: Sequence[ImageSource] = ()  # that are shown on it, any of which may be a puzzle
    grids: Sequence[KnownGrid] = ()  # if it has any, no other is sought on it
    letters: tuple[str, ...] = ()  # that are letters in their own right, in capitals
    columns: tuple[str, ...] = ()  # the jobs of a list's columns, if they were given
    number: int = 0  # among the pages that are read together
    sheet: str = ""  # its own name, if it is a spreadsheet's
    likeness: ImageSource | None = None  # all of a PDF's page, if it may draw letters that it lacks

    def error(self, cause: str, line: Line) -> PuzzleError:
        """Return the error for something wrong on `line`."""
        if not self.name:
            return PuzzleError(cause, line.number)
        row = f", row {line.number}" if line.number else ""
        return PuzzleError(f"{self.name}{row}: {cause}")

    def beyond(self, line: Line, way: int) -> Iterator[Line]:
        """Yield the lines above (-1) or below (1) `line`, the nearest first."""
        index = bisect_left(self.lines, line.y, key=lambda each: each.y) + way
        while 0 <= index < len(self.lines):
            yield self.lines[index]
            index += way


def visible(text: str) -> str:
    """Return `text` without what is never drawn, but for a joiner inside a non-Latin word."""
    if text.isascii():
        return text
    joiners = {joiner.start() for joiner in re.finditer(INNER_JOINER, text)}
    drawn = (c for i, c in enumerate(text) if i in joiners or unicodedata.category(c) != "Cf")
    return re.sub(VARIATION_SELECTOR, "", "".join(drawn))
