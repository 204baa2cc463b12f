"""What every source of puzzles gives the reader: pages of lines of tokens, each with a position.

On a *drawn* page, such as a PDF's, positions are in points. On any other, lines are one unit apart,
characters are one unit wide, and the columns of a table are COLUMN units apart.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..letters import text_width
from ..model import PuzzleError, Row

COLUMN = 100_000
BARS = "|│┃║"
WIDE_GAP = rf"[\t{BARS}]|\s\s|[,;][,;]"
WORD_AFTER_GAP = rf"([\s,;{BARS}]*)([^\s,;{BARS}]*)"
INNER_JOINER = "(?<=[\u0600-\u0dff])([\u200c\u200d])(?=[\u0600-\u0dff])"  # Arabic to Sinhala


class Type(NamedTuple):
    """How text is set. Sizes compare only within one file."""

    size: float = 1
    bold: bool = False

    def is_like(self, other: "Type") -> bool:
        """Tell whether a reader would see no difference between the two."""
        return self.bold == other.bold and abs(self.size - other.size) < 0.07 * self.size


BODY = Type()


class Token(NamedTuple):
    """A word or a lone letter, and the spaces, commas or tabs that stand before it."""

    text: str
    left: float
    right: float
    gap: str
    type: Type = BODY

    @property
    def stands_apart(self) -> bool:
        """Tell whether more than one space or comma parts it from the token before."""
        return bool(re.search(WIDE_GAP, self.gap))


class Line:
    """One line of a page. A typed one is cut into tokens only when they are asked for."""

    def __init__(self, text: str, y: float, number: int | None = None, type: Type = BODY) -> None:
        """Make a line at height `y` from the top. Its `number` is for error messages."""
        self.text, self.y, self.number, self.type = text, y, number, type

    @classmethod
    def of_tokens(cls, tokens: Sequence[Token], y: float) -> "Line":
        """Make a line of tokens that have their positions already."""
        line = cls("".join(token.gap + token.text for token in tokens), y)
        line.tokens = tokens
        return line

    @cached_property
    def tokens(self) -> Sequence[Token]:
        """Return the tokens, from left to right."""
        return list(_typed_tokens(self.text, self.type))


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


class KnownGrid(NamedTuple):
    """A grid that needs no finding, as a picture's. `box` goes round its cells."""

    rows: Sequence[Row]
    box: Box


class Page(NamedTuple):
    """The lines that have text, from the top down. `name` is what an error calls the page."""

    lines: Sequence[Line]
    name: str = ""
    drawn: bool = False
    letters: tuple[str, ...] = ()  # that are letters in their own right, in capitals
    has_picture: bool = False  # that is large enough to be a grid
    grids: Sequence[KnownGrid] = ()  # if it has any, no other is sought on it

    def error(self, cause: str, line: Line) -> PuzzleError:
        """Return the error for something wrong on `line`."""
        if not self.name:
            return PuzzleError(cause, line.number)
        return PuzzleError(f"{self.name}{f', row {line.number}' if line.number else ''}: {cause}")


def columns_in(gap: str, has_tabs: bool) -> int:
    """Count the table columns that `gap` moves on: by tabs and bars, or else by bare commas."""
    if has_tabs:
        return len(re.findall(f"[\t{BARS}]", gap))
    return 0 if gap[-1:].isspace() else gap.count(",") + gap.count(";")


def _typed_tokens(text: str, type: Type) -> Iterator[Token]:
    """Yield the tokens of a typed line."""
    has_tabs = bool(re.search(f"[\t{BARS}]", text))
    x = 0
    for gap, word in re.findall(WORD_AFTER_GAP, text):
        if word:
            columns = gap != " " and columns_in(gap, has_tabs)
            x = (x // COLUMN + columns) * COLUMN if columns else x + len(gap)
            yield Token(word, x, (x := x + text_width(word)), gap, type)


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
