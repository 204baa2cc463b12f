"""Draw one step with rich, as exactly the lines that the window has room for.

Every state of a cell has its own brackets as well as its own colour, so colour is never needed.
"""

from itertools import cycle, zip_longest
from math import ceil

from rich.cells import set_cell_size
from rich.console import Console
from rich.style import Style
from rich.text import Text

from ..letters import spelling, text_width
from ..model import Cell, Puzzle
from ..renderer.highlight import cell_styles, word_styles
from .narration import narrate
from .player import Player
from .steps import Kind, Step
from .viewport import window

Look = tuple[str, Style]  # a cell's two brackets, and its style
BOLD = Style(bold=True)
COMPARING: Look = "[]", Style(color="black", bgcolor="bright_yellow")
MATCHED: Look = "()", Style(color="black", bgcolor="bright_green")
MISMATCH: Look = "><", Style(color="bright_white", bgcolor="red", bold=True)
AT_THE_EDGE: Look = "||", MISMATCH[1]
LEGEND = "[A] compared  (A) matched so far  >A< mismatch  |A| at the edge  A* found"
KEYS = "space pause   ← → step   n next word   + - speed   q quit"
REVEAL_KEYS = "space or any key: next answer   ← back   q quit"
LIST_WIDTH = 16  # the least that is worth giving to the word list


class Screen:
    """Draws the steps of one puzzle's search."""

    def __init__(self, puzzle: Puzzle, origin: int, console: Console, has_keys: bool) -> None:
        """Give every word the style that it will wear once it is found."""
        self._puzzle, self._origin, self._has_keys = puzzle, origin, has_keys
        self._words = list(dict.fromkeys(puzzle.words))
        self._plain = console.no_color or not console.color_system
        styles = [Style(reverse=True)] if self._plain else word_styles(console)
        self._styles = dict(zip(self._words, cycle(styles)))
        self._letter = max(map(text_width, set("".join(puzzle.grid))))
        self._gutter = len(str(puzzle.height - 1 + origin)) + 1

    def frame(self, player: Player, width: int, height: int) -> Text:
        """Draw at most `height` lines of at most `width` columns. An … marks any that is cut."""
        step = player.step
        narration = Text(narrate(step, self._puzzle, self._origin), BOLD)
        foot = [self._comparison(step, player.reveal), narration, *self._help(player)]
        foot = foot[: max(1, height - 5)]
        body = self._body(player, width, height - len(foot) - 1)
        lines = [self._status(player, width), *body, *foot][:height]
        for line in lines:
            line.truncate(width, overflow="ellipsis")
        return Text("\n", no_wrap=True).join(lines)

    def _status(self, player: Player, width: int) -> Text:
        """Draw the top line: the title if there is room, the counts, and the pace."""
        counts = f"found: {player.step.found:,}"
        if not player.reveal:
            pace = "done" if player.finished else "paused" if player.paused else "playing"
            counts = f"comparisons: {player.step.comparisons:,}   {counts}   {pace}"
            counts += f" ({player.speed:g}/s)"
        title = Text(self._puzzle.title or "Word search", BOLD)
        title.truncate(max(1, width - len(counts) - 3), overflow="ellipsis", pad=True)
        return Text.assemble(title, "  ", (counts, BOLD))

    def _help(self, player: Player) -> list[Text]:
        """List the keys that work, and what the brackets mean."""
        keys = REVEAL_KEYS if player.reveal else KEYS
        lines = [Text(keys if self._has_keys else "no keyboard: playing by itself")]
        return lines if player.reveal else [*lines, Text(LEGEND)]

    def _comparison(self, step: Step, reveal: bool) -> Text:
        """Draw the word in hand, letter by letter, marked as its cells are."""
        if reveal or not step.word:
            return Text()
        looks = _path_looks(step)
        letters = zip_longest(spelling(step.word), looks, fillvalue=("  ", BOLD))
        marked = (
            (f"{brackets[0]}{letter}{brackets[1]}", style) for letter, (brackets, style) in letters
        )
        return Text.assemble("Word: ", *marked)

    def _body(self, player: Player, width: int, height: int) -> list[Text]:
        """Draw `height` lines: the grid, and beside it the word list if there is room."""
        grid = self._grid(player, width - LIST_WIDTH if width >= 60 else width, height)
        used = max(line.cell_len for line in grid) + 2
        words = self._list(player, width - used, height) if width - used >= LIST_WIDTH - 2 else []
        lines = [Text() for _ in range(height)]
        for line, left, right in zip(
            lines, grid + [Text()] * height, words + [Text()] * height, strict=False
        ):
            line.append(left).append(" " * (used - left.cell_len) if right else "").append(right)
        return lines

    def _grid(self, player: Player, width: int, height: int) -> list[Text]:
        """Draw the numbered cells round the step's own, and a sign if others are out of view."""
        puzzle, step = self._puzzle, player.step
        size = max(self._letter + 2, len(str(puzzle.width - 1 + self._origin)) + 1)
        room = width - self._gutter
        spacious = 2 * puzzle.height <= height and (size + 1) * puzzle.width <= room
        size += spacious
        whole = puzzle.height < height and size * puzzle.width <= room
        start, focus = (step.path[0], step.path[-1]) if step.path else (self._rest(step),) * 2
        rows = window(puzzle.height, height - (1 if whole else 2), start[0], focus[0])
        columns = window(puzzle.width, room // size, start[1], focus[1])
        looks = self._looks(player)
        numbers = "".join(set_cell_size(f"{c + self._origin:2}", size) for c in columns)
        lines = [Text(" " * self._gutter + numbers)]
        for row in rows:
            cells = (self._cell((row, c), looks, size, player.finished) for c in columns)
            lines.append(Text.assemble(f"{row + self._origin:{self._gutter - 1}} ", *cells))
            lines += [Text()] * spacious
        return lines if whole else [*lines, self._sign(rows, columns, width)]

    def _rest(self, step: Step) -> Cell:
        """Return the cell where the sweep stands.

        Pre: the step has no cell of its own.
        """
        assert not step.path
        at_the_end = step.kind in {Kind.SWEPT, Kind.MISSING}
        return (self._puzzle.height - 1, self._puzzle.width - 1) if at_the_end else (0, 0)

    def _looks(self, player: Player) -> dict[Cell, Look]:
        """Return the look of each cell that is found, or is part of the step."""
        brackets = "  " if player.finished or (player.reveal and not self._plain) else " *"
        found = cell_styles(player.matches, self._styles)
        looks = {cell: (brackets, style) for cell, style in found.items()}
        return looks | dict(zip(player.step.path, _path_looks(player.step), strict=True))

    def _cell(self, cell: Cell, looks: dict[Cell, Look], size: int, masked: bool) -> Text:
        """Draw one cell, `size` columns wide. On the `masked` key, an unused one is a dot."""
        brackets, style = looks.get(cell, ("  ", Style()))
        letter = "·" if masked and cell not in looks else self._puzzle.grid[cell[0]][cell[1]]
        shown = brackets[0] + letter + brackets[1]
        return Text.assemble((shown, style), " " * (size - text_width(shown)))

    def _sign(self, rows: range, columns: range, width: int) -> Text:
        """Say which way there is more of the grid, and which part is in view."""
        puzzle, origin = self._puzzle, self._origin
        more = (rows[0] > 0, rows.stop < puzzle.height, columns[0] > 0, columns.stop < puzzle.width)
        arrows = "".join(arrow for arrow, shown in zip("↑↓←→", more, strict=True) if shown)
        sign = Text(
            f"more {arrows:4} rows {rows[0] + origin}-{rows[-1] + origin} of {puzzle.height}, "
            f"columns {columns[0] + origin}-{columns[-1] + origin} of {puzzle.width}"
        )
        sign.truncate(width, overflow="ellipsis")
        return sign

    def _list(self, player: Player, width: int, height: int) -> list[Text]:
        """Draw the words in columns, scrolled to the one in hand, with a count of any others."""
        if not self._words:
            return []
        current = self._words.index(player.step.word) if player.step.word else 0
        done = len(self._words) if player.finished else 0 if player.reveal else current
        found = {match.word for match in player.matches}
        size = min(width, max(map(text_width, self._words[current : current + 200])) + 4)
        room = width // size * (height - 1)
        shown = window(len(self._words), room, current, current)
        columns = ceil(len(shown) / max(1, height - 1))
        lines = [Text() for _ in range(ceil(len(shown) / columns))]
        for line, index in zip(cycle(lines), shown, strict=False):
            word = self._words[index]
            mark = "*" if word in found else "x" if index < done else " "
            mark = ">" if word == player.step.word else mark
            style = self._styles[word] if word in found else BOLD if mark == ">" else Style()
            item = Text.assemble(f"{mark} ", (word, style))
            item.truncate(size, overflow="ellipsis", pad=True)
            line.append(item)
        hidden = len(self._words) - len(shown)
        absent = not found.issuperset(self._words[:done])
        heading = f"  ({hidden:,} more)" if hidden else "x means absent" if absent else ""
        return [Text(heading), *lines]


def _path_looks(step: Step) -> list[Look]:
    """Return the look of each cell on the step's path."""
    special = {Kind.MISMATCH: MISMATCH, Kind.EDGE: AT_THE_EDGE}
    last = MATCHED if step.match else special.get(step.kind, COMPARING)
    return [*[MATCHED] * (len(step.path) - 1), last] if step.path else []
