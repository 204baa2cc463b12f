"""Lay one step out for a projector, as exactly the lines that the window has room for.

From the top: the title and counts, the list, the grid beside the code, the narration, the word in
hand and the keys. A small window has just the running line of the code, under the word in hand.
We measure the lines ourselves, as rich gives a Hindi vowel sign no column.
"""

from bisect import bisect_left
from itertools import accumulate, zip_longest
from math import ceil

from rich.console import Console
from rich.style import Style
from rich.text import Text

from ..errors import printable
from ..letters import text_width
from ..model import Cell, Solution
from ..terminal.colours import cell_styles, word_styles
from .grid_view import COMPARED, PLAIN, GridView, Look, looks_along
from .narration import HEART_OF_SEARCH, WHOLE_SEARCH, narrate, running_line, source_lines, variables
from .player import Player
from .steps import Step

KEYS = "space play/pause   ← → step   n p word   r restart   + - speed   q quit"
REVEAL_KEYS = "space or any key: next answer   ← back   r restart   q quit"
LEGEND = "[A] compared  (A) matched so far  >A< mismatch  |A| past the edge  A* found"
NO_UNDERLINE = Style(underline=False)  # an underline would strike through a tall cell

GAP = 2  # columns: the least between the grid and the code
SCROLLING_GRID = 45  # columns that a grid too large for the window keeps beside the code
LINES_FOR_A_LIST_LINE = 12  # the list gets at most one line of the window in so many
FIXED_LINES = 3  # the counts, the column numbers and the running line


class Screen:
    """Draws the steps of one puzzle's search."""

    def __init__(self, solution: Solution, origin: int, console: Console, has_keys: bool) -> None:
        """Prepare to draw on `console`. Each word will get the colour that it has in the key."""
        self._puzzle, self._origin, self._has_keys = solution.puzzle, origin, has_keys
        self._words = list(dict.fromkeys(solution.puzzle.words))
        self._styles = word_styles(solution.matches, console)
        self._coloured = bool(console.color_system) and not console.no_color
        self._grid = GridView(solution.puzzle, origin, self._coloured)
        ways = solution.directions
        self._listings = source_lines(WHOLE_SEARCH, ways), source_lines(HEART_OF_SEARCH, ways)

    def frame(self, player: Player, width: int, height: int) -> Text:
        """Draw `height` lines of `width` columns. An … marks any that is cut."""
        step = player.step
        caption = [Text(printable(narrate(step, self._puzzle, self._origin)), "bold")]
        keys = REVEAL_KEYS if player.reveal else KEYS
        foot = [Text(keys if self._has_keys else "no keyboard: playing by itself")]
        if not player.reveal:
            pairs = zip_longest(step.letters, looks_along(step), fillvalue=PLAIN)
            letters = [look.draw(str(letter), self._coloured, 3) for letter, look in pairs]
            caption.append(Text().join(letters))
            if not self._coloured:
                foot.append(Text(LEGEND))
        spare = height - len(caption) - len(foot) - self._puzzle.height - FIXED_LINES
        list_height = min(spare, height // LINES_FOR_A_LIST_LINE)
        head = [self._status(player, width), *self._list(player, width, list_height)]
        room = height - len(head) - len(foot)
        looks = self._looks(player)
        picture = []
        if not player.reveal:
            picture = self._grid_beside_code(step, looks, width, room - len(caption))
            if not picture:
                caption.append(self._running_line(step))
        picture = picture or self._grid.draw(step, looks, width, room - len(caption))
        if len(picture) + len(caption) + 2 < room:  # a blank line above, between and below
            picture.append(Text())
        lines = [*head, *_centred_down(picture + caption, room), *foot][:height]
        return Text("\n", no_wrap=True).join(_centred_across(line, width) for line in lines)

    def _status(self, player: Player, width: int) -> Text:
        """Draw the top line: the title if there is room, the counts, and the pace."""
        counts = f"found: {player.step.found:,}"
        if not player.reveal:
            state = "paused" if player.paused else "playing"
            if player.finished:
                state = "done"
            pace = f"{state} ({player.speed:g}/s)"
            counts = f"comparisons: {player.step.comparisons:,}   {counts}   {pace}"
        title = Text(printable(self._puzzle.title or "Word search"))
        return Text.assemble(_fitted(title, width - len(counts) - 3), "  ", counts, style="bold")

    def _list(self, player: Player, width: int, height: int) -> list[Text]:
        """Draw the words in columns, turning the page to keep the one in hand in view."""
        wide = max(map(text_width, self._words), default=0) + 3  # for two marks and a space
        across = max(1, width // wide)
        down = max(1, min(height, ceil(len(self._words) / across)))
        current = self._words.index(player.step.word) if player.step.word else 0
        first = current - current % (across * down)
        found = {match.word for match in player.matches}
        lines = [Text() for _ in range(down)]
        for index, word in enumerate(self._words[first : first + across * down], first):
            look = Look("")
            if word == player.step.word:
                look = COMPARED
            elif word in found:
                look = Look(self._styles[word], " *")
            elif player.finished or (index < current and not player.reveal):
                word += "✗"
            drawn = look.draw(printable(word), self._coloured, wide - 1)
            lines[(index - first) // across].append(drawn).append(" ")
        return lines

    def _looks(self, player: Player) -> dict[Cell, Look]:
        """Return the look of each cell that is in a found word, or on the step's path."""
        marks = PLAIN.marks if player.finished else " *"
        styles = cell_styles(player.matches, self._styles)
        looks = {cell: Look(style + NO_UNDERLINE, marks) for cell, style in styles.items()}
        looks.update(zip(player.step.path, looks_along(player.step), strict=False))
        return looks

    def _grid_beside_code(
        self, step: Step, looks: dict[Cell, Look], width: int, height: int
    ) -> list[Text]:
        """Draw the grid beside the longest listing that fits. Return no lines if none fits."""
        grid_width = self._grid.least_width  # the whole grid matters more than the code
        if grid_width > width:
            grid_width = max(SCROLLING_GRID, width // 2)
        for listing in self._listings:
            code = self._code(listing, step)
            room = width - GAP - text_width(code[0].plain)
            if len(code) <= height and grid_width <= room:
                grid = self._grid.draw(step, looks, room, height)
                used = text_width(grid[0].plain)
                gap = " " * (GAP + (room - used) // 3)
                pairs = zip(
                    _centred_down(grid, len(code)), _centred_down(code, len(grid)), strict=True
                )
                return [Text.assemble(_fitted(left, used), gap, right) for left, right in pairs]
        return []

    def _code(self, listing: list[str], step: Step) -> list[Text]:
        """Draw the listing with its running line lit, over the values of its variables."""
        lines = []
        for text in [*listing, ""]:
            is_running = text.strip() == running_line(step)
            lines.append(self._lit(text, step) if is_running else Text(f"  {text}"))
        groups = variables(step, self._puzzle, self._origin)
        lines += [Text("  " + "  ".join(group), "bold") for group in groups]
        return [_fitted(line, max(map(len, listing)) + 3) for line in lines]

    def _running_line(self, step: Step) -> Text:
        """Draw just the line that is running, and the values that it compares."""
        text = running_line(step)
        if text is None:
            return Text()
        _, values = variables(step, self._puzzle, self._origin)
        return Text.assemble(self._lit(f"{text} ", step), *(f" {value}" for value in values))

    def _lit(self, text: str, step: Step) -> Text:
        """Draw a line of code in the colour of the cell in hand, or with a pointer."""
        look = looks_along(step)[-1] if step.path else COMPARED
        return Text(f"  {text}", look.style) if self._coloured else Text(f"> {text}")


def _fitted(line: Text, width: int) -> Text:
    """Return `line` at just this width: padded, or cut with an ellipsis."""
    if text_width(line.plain) > width:
        ends = list(accumulate(map(text_width, line.plain)))
        line = line[: bisect_left(ends, width)] + "…"
    return Text.assemble(line, " " * (width - text_width(line.plain)))


def _centred_across(line: Text, width: int) -> Text:
    """Return `line` in the middle of the window, cut if it is too wide."""
    return _fitted(Text.assemble(" " * ((width - text_width(line.plain)) // 2), line), width)


def _centred_down(lines: list[Text], height: int) -> list[Text]:
    """Put blank lines above and below `lines`, to make at least `height` of them."""
    blank, spare = Text(" " * text_width(lines[0].plain)), height - len(lines)
    return [blank] * (spare // 2) + lines + [blank] * (spare - spare // 2)
