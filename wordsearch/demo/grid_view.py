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
    """The two characters that stand round a letter, and its style."""

    marks: str
    style: Style


# These are strong, to stand out from the pale colours of the words already found.
YELLOW = Style(color="color(16)", bgcolor="color(226)", bold=True)
GREEN = Style(color="color(231)", bgcolor="color(28)", bold=True)
RED = Style(color="color(231)", bgcolor="color(160)", bold=True)
BOLD = Style(bold=True)
NO_RULE = Style(underline=False)  # it would strike through a tall cell
PLAIN = Look("  ", BOLD)


class Looks:
    """The looks that one console can show, for one puzzle."""

    def __init__(self, solution: Solution, console: Console) -> None:
        """Give every word the style that it wears in the key."""
        self.coloured = bool(console.color_system) and not console.no_color
        self.words = word_styles(solution.matches, console)
        self.compared = self._look("[]", YELLOW)
        self.matched = self._look("()", GREEN)
        self.mismatch = self._look("><", RED)
        self.at_the_edge = self._look("||", RED)

    def along(self, step: Step) -> list[Look]:
        """Return the look of each letter on the step's path."""
        failures = {Kind.PASS: self.mismatch, Kind.MISMATCH: self.mismatch}
        failures[Kind.EDGE] = self.at_the_edge
        last = self.matched if step.match else failures.get(step.kind, self.compared)
        return [*[self.matched] * (len(step.path) - 1), last] if step.path else []

    def of_cells(self, step: Step, found: list[Match]) -> dict[Cell, Look]:
        """Return the look of each cell that is found, or is on the step's path."""
        marks = "  " if step.kind is Kind.KEY else " *"
        styles = cell_styles(found, self.words)
        looks = {cell: self._look(marks, style + NO_RULE) for cell, style in styles.items()}
        return looks | dict(zip(step.path, self.along(step), strict=True))

    def _look(self, marks: str, style: Style) -> Look:
        """Return the style alone if there is colour, and else the marks alone."""
        return Look("  ", style) if self.coloured else Look(marks, BOLD)


UNUSED = Look("  ", Style(dim=True))  # on the key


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
        whole = puzzle.height < height and self.least_width <= width
        start, focus = (step.path[0], step.path[-1]) if step.path else (self._rest(step),) * 2
        tall = tall if whole else 1
        rows = window(puzzle.height, height - (1 if whole else 2), start[0], focus[0])
        columns = window(puzzle.width, room // wide, start[1], focus[1])
        numbers = "".join(_centred(str(column + self._origin), wide) for column in columns)
        lines = [Text(" " * self._gutter + numbers)]
        for row in rows:
            cells = [self._cell((row, column), looks, step) for column in columns]
            lines += self._row(row, cells, wide, tall)
            if tall % 2 == 0 and row != rows[-1]:
                pairs = ((looks.get((row, c)), looks.get((row + 1, c))) for c in columns)
                lines.append(self._ground([a if a and a == b else PLAIN for a, b in pairs], wide))
        return lines if whole else [*lines, self._sign(rows, columns, width_of(lines[0]))]

    def _cell(self, cell: Cell, looks: dict[Cell, Look], step: Step) -> tuple[str, Look]:
        """Return a cell's letter and its look. On the key, an unused one is a dot."""
        if step.kind is Kind.KEY and cell not in looks:
            return "·", UNUSED
        return self._puzzle.grid[cell[0]][cell[1]], looks.get(cell, PLAIN)

    def _row(self, row: int, cells: list[tuple[str, Look]], wide: int, tall: int) -> list[Text]:
        """Return a row as an odd number of lines, with each letter in the middle of its colour."""
        number = f"{row + self._origin:{self._gutter - 1}} "
        letters = Text.assemble(number, *((_marked(*cell, wide), cell[1].style) for cell in cells))
        margin = [self._ground([look for _, look in cells], wide)] * ((tall - 1) // 2)
        return [*margin, letters, *margin]

    def _ground(self, looks: list[Look], wide: int) -> Text:
        """Return a line of the cells' colours, without letters."""
        return Text.assemble(" " * self._gutter, *((" " * wide, look.style) for look in looks))

    def _rest(self, step: Step) -> Cell:
        """Return the cell where the sweep stands.

        Pre: the step has no cell of its own.
        """
        assert not step.path
        at_the_end = step.kind in {Kind.SWEPT, Kind.MISSING}
        return (self._puzzle.height - 1, self._puzzle.width - 1) if at_the_end else (0, 0)

    def _sign(self, rows: range, columns: range, width: int) -> Text:
        """Say which way there is more of the grid, and which part is in view."""
        puzzle, origin = self._puzzle, self._origin
        more = (rows[0] > 0, rows.stop < puzzle.height, columns[0] > 0, columns.stop < puzzle.width)
        arrows = "".join(arrow for arrow, shown in zip("↑↓←→", more, strict=True) if shown)
        sign = Text(
            f"more {arrows:4} rows {rows[0] + origin}-{rows[-1] + origin} of {puzzle.height}, "
            f"columns {columns[0] + origin}-{columns[-1] + origin} of {puzzle.width}"
        )
        return fitted(sign, width)


def _marked(letter: str, look: Look, wide: int) -> str:
    """Return `letter` between its marks, if it has any, in the middle of `wide` columns."""
    return _centred(letter if look.marks.isspace() else letter.join(look.marks), wide)


def _centred(text: str, wide: int) -> str:
    """Pad `text` on both sides to `wide` columns."""
    spare = wide - text_width(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def window(total: int, room: int, anchor: int, focus: int) -> range:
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


def width_of(line: Text) -> int:
    """Return the terminal columns that `line` fills."""
    return text_width(line.plain)


def fitted(line: Text, width: int) -> Text:
    """Return `line` at just this width: padded, or cut with an ellipsis."""
    if width_of(line) > width:
        line = line[: bisect_left(list(accumulate(map(text_width, line.plain))), width)] + "…"
    return Text.assemble(line, " " * (width - width_of(line)))
