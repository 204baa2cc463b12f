"""Draw the grid as large as its room allows or, if it is too large, the part round the search."""

from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from ..letters import text_width
from ..model import Cell, Puzzle
from .steps import Kind, Step


class Look(NamedTuple):
    """How a text is shown: in a style or, where there is no colour, between two marks."""

    style: Style | str
    marks: str = "  "

    def draw(self, text: str, coloured: bool, width: int) -> Text:
        """Return `text` with this look, in the middle of `width` columns."""
        if not coloured and text and not self.marks.isspace():
            text = self.marks[0] + text + self.marks[1]
        return Text(_padded(text, width), self.style if coloured else "bold")


# These are strong, to stand out from the pale colours of the words already found.
YELLOW = "bold color(16) on color(226)"
GREEN = "bold color(231) on color(28)"
RED = "bold color(231) on color(160)"
COMPARED, MATCHED = Look(YELLOW, "[]"), Look(GREEN, "()")
MISMATCHED, AT_EDGE = Look(RED, "><"), Look(RED, "||")
PLAIN, UNUSED = Look("bold"), Look("dim")


def looks_along(step: Step) -> list[Look]:
    """Return the look of each letter up to the one in hand, which may lie past the edge."""
    looks = {"compared": COMPARED, "matched": MATCHED, "mismatch": MISMATCHED, "edge": AT_EDGE}
    if not step.path:
        return []
    matched = len(step.path) if step.kind is Kind.EDGE else len(step.path) - 1
    return [MATCHED] * matched + [looks[step.outcome]]


class GridView:
    """Draws one puzzle's grid, with its row and column numbers."""

    def __init__(self, puzzle: Puzzle, origin: int, coloured: bool) -> None:
        """Work out the narrowest cell. Without colour, it needs room for marks."""
        self._puzzle, self._origin, self._coloured = puzzle, origin, coloured
        letter = max(map(text_width, set().union(*puzzle.grid)))
        digits = len(str(puzzle.width - 1 + origin))
        self._narrowest = max(letter + (1 if coloured else 2), digits + 1)
        self._gutter = len(str(puzzle.height - 1 + origin)) + 1
        self.least_width = self._gutter + self._narrowest * puzzle.width

    def draw(self, step: Step, looks: dict[Cell, Look], width: int, height: int) -> list[Text]:
        """Draw the grid, or the part round the step, in `width` columns and `height` lines."""
        puzzle, origin = self._puzzle, self._origin
        room_across, room_down = width - self._gutter, height - 1  # beside the numbers
        across = max(self._narrowest, room_across // puzzle.width)
        tall = max(1, min(room_down // puzzle.height, (across + 1) // 2))
        wide = max(self._narrowest, min(across, 2 * tall + 1))  # characters are tall and thin
        is_whole = puzzle.height <= room_down and self.least_width <= width
        if not is_whole:
            tall, room_down = 1, room_down - 1  # one line will say so
        path = step.path or ((0, 0),)
        if step.kind in {Kind.SWEPT, Kind.MISSING}:  # the sweep has reached the last cell
            path = ((puzzle.height - 1, puzzle.width - 1),)
        rows = _window(puzzle.height, room_down, path[0][0], path[-1][0])
        columns = _window(puzzle.width, room_across // wide, path[0][1], path[-1][1])

        numbers = "".join(_padded(str(column + origin), wide) for column in columns)
        lines = [Text(" " * self._gutter + numbers)]
        for row in rows:
            letters = Text(f"{row + origin:{self._gutter - 1}} ")
            ground = Text(" " * self._gutter)  # the cells' colours, above and below the letters
            for column in columns:
                letter, look = puzzle.grid[row][column], looks.get((row, column), PLAIN)
                if step.kind is Kind.KEY and (row, column) not in looks:
                    letter, look = "·", UNUSED
                letters.append(look.draw(letter, self._coloured, wide))
                ground.append(look.draw("", self._coloured, wide))
            margin = [ground] * ((tall - 1) // 2)
            lines += [*margin, letters, *margin]
            if tall % 2 == 0 and row != rows[-1]:
                lines.append(Text())
        if not is_whole:
            lines.append(Text(f"(part of {puzzle.height} by {puzzle.width})"))
        return lines


def _padded(text: str, width: int) -> str:
    """Pad `text` on both sides to `width` columns."""
    return text.center(width + len(text) - text_width(text))


def _window(total: int, room: int, anchor: int, focus: int) -> range:
    """Return up to `room` neighbouring indexes, with `focus` among them.

    The window follows `anchor` in jumps of half its size, so the picture is mostly still, and then
    slides just enough to take in `focus`.

    Pre: `anchor` and `focus` are below `total`.
    """
    assert 0 <= anchor < total and 0 <= focus < total
    size = max(1, min(room, total))
    jump = max(1, size // 2)
    start = anchor // jump * jump - size // 4
    start = min(max(start, focus - size + 1), focus)
    start = min(max(start, 0), total - size)
    return range(start, start + size)
