"""Draw a grid as SVG, in black on white only, so that a copier loses nothing."""

import unicodedata
from collections.abc import Iterator
from math import atan2, degrees, hypot

from ..letters import alphabet_of, lower_case, reads_from_right, text_width
from ..model import HOLE, Match, Puzzle, Solution, joined
from ..renderer.key import used_cells
from .markup import Markup, tag

# Lengths are in hundredths of a cell, from the top-left corner of the first cell.
CELL = 100
CAPSULE, OUTLINE = 64, 3.5  # together under 70, the distance between neighbouring diagonals
KEY_LETTER, PUZZLE_LETTER = 47, 60  # font sizes; a key's letters must fit in a capsule
NUMBER = 34
PADDING = 14  # between the outer cells and the frame
EDGE = 8  # round the whole drawing
WIDEST = 1.2  # ems that a cell's text may take at full size
BROAD_SCRIPTS = ("TAMIL", "MALAYALAM", "SINHALA", "MYANMAR")
# Unless Tamil's font is named, Chromium may take a Grantha one, which has only some of its letters.
FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', 'Noto Sans Tamil', sans-serif"


class Drawing:
    """A puzzle's grid. Given a solution, it is the key: numbered, with each word ringed."""

    def __init__(self, puzzle: Puzzle, key: Solution | None, origin: int, lowercase: bool) -> None:
        """Work out the drawing's `width` and `height`, and its `letter` size, in cells."""
        self._puzzle, self._key, self._origin, self._lowercase = puzzle, key, origin, lowercase
        self.is_mirrored = reads_from_right(joined(puzzle.grid))  # column 0 is on the right
        digits = len(str(puzzle.height - 1 + origin))
        gutter = NUMBER * (0.6 * digits + 0.6) if key else 0
        self._left = PADDING + EDGE + (0 if self.is_mirrored else gutter)
        self._top = PADDING + EDGE + (NUMBER * 1.4 if key else 0)
        self.width = puzzle.width + (gutter + 2 * (PADDING + EDGE)) / CELL
        self.height = puzzle.height + (self._top + PADDING + EDGE) / CELL
        widest = max(map(_ems, set().union(*puzzle.grid)))  # which decides the size of them all
        self.letter = (KEY_LETTER if key else PUZZLE_LETTER) / CELL * min(1, WIDEST / widest)

    def svg(self, title: str, cell_mm: float) -> Markup:
        """Return the drawing, whole in itself, with cells of this size.

        Pre: `cell_mm` > 0.
        """
        assert cell_mm > 0
        width, height = self.width * CELL, self.height * CELL
        return tag(
            "svg",
            tag("rect", x=-self._left, y=-self._top, width=width, height=height, fill="#fff"),
            tag("g", self._frame(), *self._capsules(), fill="none", stroke="#000"),
            tag("g", *self._numbers(), font_size=NUMBER),
            tag("g", *self._letters(), font_size=self.letter * CELL),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{-self._left:g} {-self._top:g} {width:g} {height:g}",
            width=f"{self.width * cell_mm:.2f}mm",
            height=f"{self.height * cell_mm:.2f}mm",
            font_family=FONTS,
            text_anchor="middle",
            role="img",
            aria_label=title,
        )

    def _x(self, column: int) -> int:
        """Return where the middle of a column is."""
        return _middle(self._puzzle.width - 1 - column if self.is_mirrored else column)

    def _frame(self) -> Markup:
        """Draw the border round the cells."""
        width = self._puzzle.width * CELL + 2 * PADDING
        height = self._puzzle.height * CELL + 2 * PADDING
        return tag("rect", x=-PADDING, y=-PADDING, width=width, height=height, stroke_width=2.5)

    def _capsules(self) -> list[Markup]:
        """Draw an outline for each match of a key."""
        return (
            [
                _capsule(match, self._x(match.column), self._x(match.end_column))
                for match in self._key.matches
            ]
            if self._key
            else []
        )

    def _numbers(self) -> Iterator[Markup]:
        """Yield a key's column numbers, then its row numbers."""
        if self._key:
            top = -PADDING - NUMBER * 0.45
            side, anchor = (
                (self._puzzle.width * CELL - top, "start") if self.is_mirrored else (top, "end")
            )
            for column in range(self._puzzle.width):
                yield tag("text", str(column + self._origin), x=self._x(column), y=top)
            yield from (
                tag(
                    "text",
                    str(row + self._origin),
                    x=side,
                    y=_base(row, NUMBER),
                    text_anchor=anchor,
                )
                for row in range(self._puzzle.height)
            )

    def _letters(self) -> Iterator[Markup]:
        """Yield each cell's letter, bold if a key's word uses it, and nothing for a hole."""
        used = used_cells(self._key) if self._key else None
        size = self.letter * CELL * (0.78 if self._lowercase else 1)  # as tall as it looks
        is_turkish = alphabet_of(self._puzzle.grid, self._puzzle.words).is_turkish
        for row, letters in enumerate(self._puzzle.grid):
            for column, letter in enumerate(letters):
                if letter != HOLE:
                    bold = {"font_weight": "bold"} if used and used[row][column] else {}
                    shown = lower_case(letter, is_turkish) if self._lowercase else letter
                    yield tag("text", shown, x=self._x(column), y=_base(row, size), **bold)


def _ems(cell: str) -> float:
    """Estimate how wide a cell's text is, for each em of its size."""
    if cell.isascii() or cell.isupper():
        return 0.72 * text_width(cell)
    is_broad = unicodedata.name(cell[0], "").partition(" ")[0] in BROAD_SCRIPTS
    return (1.2 if is_broad else 0.65) * min(2, text_width(cell)) if is_broad or cell[1:] else 1


def _capsule(match: Match, x: int, end_x: int) -> Markup:
    """Draw a round-ended outline whose ends are centred on the match's first and last cells."""
    y = _middle(match.row)
    across, down = end_x - x, _middle(match.end_row) - y
    return tag(
        "rect",
        class_="capsule",
        x=x - CAPSULE / 2,
        y=y - CAPSULE / 2,
        width=hypot(across, down) + CAPSULE,
        height=CAPSULE,
        rx=CAPSULE / 2,
        stroke_width=OUTLINE,
        transform=f"rotate({degrees(atan2(down, across)):g} {x} {y})",
    )


def _middle(index: int) -> int:
    """Return where the middle of this row or column is."""
    return index * CELL + CELL // 2


def _base(row: int, font_size: float) -> float:
    """Return the baseline that centres a capital of this size in `row`."""
    return _middle(row) + 0.36 * font_size
