"""Draw the grid as large as its room allows or, if it is too large, the part round the search."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from rich.console import Console
from rich.style import Style
from rich.text import Text

from ..colour import cell_styles, word_styles
from ..letters import text_width
from ..model import Cell, Match, Puzzle, Solution
from .steps import Kind, Step


class Look(NamedTuple):
    """How a letter is shown: in a style or, where there is no colour, between two marks."""

    marks: str
    style: Style


# These are strong, to stand out from the pale colours of the words already found.
YELLOW = Style(color="color(16)", bgcolor="color(226)", bold=True)
GREEN = Style(color="color(231)", bgcolor="color(28)", bold=True)
RED = Style(color="color(231)", bgcolor="color(160)", bold=True)
BOLD = Style(bold=True)
NO_RULE = Style(underline=False)  # it would strike through a tall cell
NO_MARKS = "  "
PLAIN = Look(NO_MARKS, BOLD)
UNUSED = Look(NO_MARKS, Style(dim=True))  # on the key


class Looks:
    """The looks that one console can show, for one puzzle."""

    def __init__(self, solution: Solution, console: Console) -> None:
        """Give every word the style that it wears in the key."""
        self.coloured = bool(console.color_system) and not console.no_color
        self._words = word_styles(solution.matches, console)
        self.compared = self._look("[]", YELLOW)
        self._matched = self._look("()", GREEN)

    def along(self, step: Step) -> list[Look]:
        """Return the look of each letter on the step's path."""
        looks = [self._matched] * len(step.path)
        if step.kind in {Kind.PASS, Kind.MISMATCH}:
            looks[-1] = self._look("><", RED)
        elif step.kind is Kind.EDGE:
            looks[-1] = self._look("||", RED)
        elif step.kind in {Kind.START, Kind.SAME}:
            looks[-1] = self.compared
        return looks

    def of_found(self, word: str) -> Look:
        """Return the look of a word of the list, once it is found."""
        return self._look(" *", self._words[word])

    def of_cells(self, step: Step, found: list[Match]) -> dict[Cell, Look]:
        """Return the look of each cell that is found, or is on the step's path."""
        marks = NO_MARKS if step.kind is Kind.KEY else " *"
        styles = cell_styles(found, self._words)
        looks = {cell: self._look(marks, style + NO_RULE) for cell, style in styles.items()}
        return looks | dict(zip(step.path, self.along(step), strict=True))

    def _look(self, marks: str, style: Style) -> Look:
        """Return the style alone if there is colour, and else the marks alone."""
        return Look(NO_MARKS, style) if self.coloured else Look(marks, BOLD)


class GridView:
    """Draws one puzzle's grid, with its row and column numbers."""

    def __init__(self, puzzle: Puzzle, origin: int, coloured: bool) -> None:
        """Work out the narrowest cell. Without colour, it needs room for marks."""
        self._puzzle, self._origin = puzzle, origin
        letter = max(map(text_width, set().union(*puzzle.grid)))
        digits = len(str(puzzle.width - 1 + origin))
        self._narrowest = max(letter + (1 if coloured else 2), digits + 1)
        self._gutter = len(str(puzzle.height - 1 + origin)) + 1
        self.least_width = self._gutter + self._narrowest * puzzle.width

    def draw(self, step: Step, looks: dict[Cell, Look], width: int, height: int) -> list[Text]:
        """Return at most `height` lines of one width, which is at most `width`."""
        puzzle, room = self._puzzle, width - self._gutter
        across = max(self._narrowest, room // puzzle.width)
        tall = max(1, min((height - 1) // puzzle.height, (across + 1) // 2))
        wide = max(self._narrowest, min(across, 2 * tall + 1))  # characters are tall and thin
        is_whole = puzzle.height < height and self.least_width <= width
        lines_for_rows = height - 1  # one has the column numbers
        if not is_whole:
            tall = 1
            lines_for_rows -= 1  # and one has the sign
        is_swept = step.kind in {Kind.SWEPT, Kind.MISSING}
        path = step.path or [(puzzle.height - 1, puzzle.width - 1) if is_swept else (0, 0)]
        rows = _window(puzzle.height, lines_for_rows, path[0][0], path[-1][0])
        columns = _window(puzzle.width, room // wide, path[0][1], path[-1][1])

        numbers = "".join(_padded(str(column + self._origin), wide) for column in columns)
        lines = [Text(" " * self._gutter + numbers)]
        for row in rows:
            row_looks = [looks.get((row, column), PLAIN) for column in columns]
            margin = [self._ground(row_looks, wide)] * ((tall - 1) // 2)
            lines += [*margin, self._letters(row, columns, looks, step, wide), *margin]
            if tall % 2 == 0 and row != rows[-1]:  # the odd line joins cells that look alike
                below = [looks.get((row + 1, column)) for column in columns]
                shared = [a if a == b else PLAIN for a, b in zip(row_looks, below, strict=True)]
                lines.append(self._ground(shared, wide))
        if not is_whole:
            lines.append(fitted(self._sign(rows, columns), width_of(lines[0])))
        return lines

    def _letters(
        self, row: int, columns: range, looks: dict[Cell, Look], step: Step, wide: int
    ) -> Text:
        """Draw a row's number and its letters. On the key, an unused one is a dot."""
        line = Text(f"{row + self._origin:{self._gutter - 1}} ")
        for column in columns:
            letter, look = self._puzzle.grid[row][column], looks.get((row, column), PLAIN)
            if step.kind is Kind.KEY and (row, column) not in looks:
                letter, look = "·", UNUSED
            if look.marks != NO_MARKS:
                letter = letter.join(look.marks)
            line.append(_padded(letter, wide), look.style)
        return line

    def _ground(self, looks: list[Look], wide: int) -> Text:
        """Draw a line of the cells' colours, without letters."""
        return Text.assemble(" " * self._gutter, *((" " * wide, look.style) for look in looks))

    def _sign(self, rows: range, columns: range) -> Text:
        """Say which way there is more of the grid, and which part is in view."""
        puzzle, origin = self._puzzle, self._origin
        is_more = {
            "↑": rows.start > 0,
            "↓": rows.stop < puzzle.height,
            "←": columns.start > 0,
            "→": columns.stop < puzzle.width,
        }
        arrows = "".join(arrow for arrow in is_more if is_more[arrow])
        return Text(
            f"more {arrows:4} rows {rows[0] + origin}-{rows[-1] + origin} of {puzzle.height}, "
            f"columns {columns[0] + origin}-{columns[-1] + origin} of {puzzle.width}"
        )


def width_of(line: Text) -> int:
    """Return the columns that `line` fills. rich counts none for a vowel sign that takes one."""
    return text_width(line.plain)


def fitted(line: Text, width: int) -> Text:
    """Return `line` at just this width: padded, or cut with an ellipsis."""
    if width_of(line) > width:
        ends = list(accumulate(map(text_width, line.plain)))
        line = line[: bisect_left(ends, width)] + "…"
    return Text.assemble(line, " " * (width - width_of(line)))


def _padded(text: str, wide: int) -> str:
    """Pad `text` on both sides to `wide` columns."""
    spare = wide - text_width(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _window(total: int, room: int, anchor: int, focus: int) -> range:
    """Return up to `room` neighbouring indexes, with `focus` among them.

    The window follows `anchor` in jumps of half its size, so the picture is mostly still, and then
    slides just enough to take in `focus`.

    Pre: `anchor` and `focus` are below `total`.
    """
    assert 0 <= anchor < total
    assert 0 <= focus < total
    size = max(1, min(room, total))
    jump = max(1, size // 2)
    start = anchor // jump * jump - size // 4
    start = min(max(start, focus - size + 1), focus)
    start = min(max(start, 0), total - size)
    return range(start, start + size)
