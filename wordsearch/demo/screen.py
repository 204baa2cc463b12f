"""Lay one step out for a projector, as exactly the lines that the window has room for.

title, counts
the word list
the grid      the code
the narration
the word in hand
the keys
"""

from itertools import zip_longest

from rich.console import Console
from rich.style import Style
from rich.text import Text

from ..letters import text_width
from ..model import Solution
from ..wording import printable
from .grid_view import BOLD, PLAIN, GridView, Looks, fitted, width_of
from .narration import (
    HEART_OF_SEARCH,
    WHOLE_SEARCH,
    CodeLine,
    narrate,
    running_line,
    source_lines,
    variables,
)
from .player import Player
from .steps import Step

KEYS = "space play/pause   ← → step   n p word   r restart   + - speed   q quit"
REVEAL_KEYS = "space or any key: next answer   ← back   r restart   q quit"
LEGEND = "[A] compared  (A) matched so far  >A< mismatch  |A| at the edge  A* found"
VALUE_LINES = 2  # under the code
GAP = 2  # the least between the grid and the code
SCROLLING_GRID = 45  # columns that a grid too large for the window keeps beside the code


class Screen:
    """Draws the steps of one puzzle's search."""

    def __init__(self, solution: Solution, origin: int, console: Console, has_keys: bool) -> None:
        """Prepare to draw on `console`. The solution decides the colour that each word will get."""
        self._puzzle, self._origin, self._has_keys = solution.puzzle, origin, has_keys
        self._words = list(dict.fromkeys(solution.puzzle.words))
        self._looks = Looks(solution, console)
        self._grid = GridView(solution.puzzle, origin, self._looks.coloured)
        self._listings = source_lines(WHOLE_SEARCH), source_lines(HEART_OF_SEARCH)

    def frame(self, player: Player, width: int, height: int) -> Text:
        """Draw at most `height` lines of `width` columns. An … marks any that is cut."""
        narration = Text(printable(narrate(player.step, self._puzzle, self._origin)), BOLD)
        head = [self._status(player, width), *self._list(player, width, min(3, height // 12))]
        caption = [narration, self._word_in_hand(player)][: max(1, height - 10)]
        foot = self._help(player)[: max(0, height - 7)]
        room = height - len(head) - len(caption) - len(foot)
        picture = self._picture(player, width, room - (room > 30))
        spare = max(0, room - len(picture))
        under = [Text()] * (spare > 2)  # a breath between the picture and its narration
        above, below = (
            [Text()] * ((spare - len(under) + 1) // 2),
            [Text()] * ((spare - len(under)) // 2),
        )
        lines = [*head, *above, *picture, *under, *caption, *below, *foot][:height]
        return Text("\n", no_wrap=True).join(_centred(line, width) for line in lines)

    def _status(self, player: Player, width: int) -> Text:
        """Draw the top line: the title if there is room, the counts, and the pace."""
        counts = f"found: {player.step.found:,}"
        if not player.reveal:
            pace = "done" if player.finished else "paused" if player.paused else "playing"
            counts = f"comparisons: {player.step.comparisons:,}   {counts}   {pace}"
            counts += f" ({player.speed:g}/s)"
        title = Text(printable(self._puzzle.title or "Word search"), BOLD)
        return Text.assemble(fitted(title, max(1, width - len(counts) - 3)), "  ", (counts, BOLD))

    def _help(self, player: Player) -> list[Text]:
        """List the keys that work, and what the marks mean if there are marks."""
        keys = REVEAL_KEYS if player.reveal else KEYS
        lines = [Text(keys if self._has_keys else "no keyboard: playing by itself")]
        return lines if player.reveal or self._looks.coloured else [*lines, Text(LEGEND)]

    def _word_in_hand(self, player: Player) -> Text:
        """Draw the word letter by letter, marked as its cells are."""
        step = player.step
        if player.reveal or not step.word:
            return Text()
        letters = zip_longest(step.letters, self._looks.along(step), fillvalue=PLAIN)
        return Text.assemble(*((f"{m[0]}{letter}{m[1]}", style) for letter, (m, style) in letters))

    def _picture(self, player: Player, width: int, height: int) -> list[Text]:
        """Draw the grid and, if there is room beside it, the code."""
        looks = self._looks.of_cells(player.step, player.matches)
        listing = None if player.reveal else self._listing_that_fits(width, height)
        if listing is None:
            return self._grid.draw(player.step, looks, width, height)
        code = self._code(listing, player.step)
        grid = self._grid.draw(player.step, looks, width - GAP - width_of(code[0]), height)
        gap = " " * max(GAP, (width - width_of(grid[0]) - width_of(code[0])) // 3)
        tallest = max(len(grid), len(code))
        sides = zip(_heightened(grid, tallest), _heightened(code, tallest), strict=True)
        return [Text.assemble(left, gap, right) for left, right in sides]

    def _listing_that_fits(self, width: int, height: int) -> list[CodeLine] | None:
        """Return the longest listing that leaves the grid its room, if any does."""
        whole = self._grid.least_width  # which matters more than the code, if it can be had
        room = width - GAP - (whole if whole <= width else max(SCROLLING_GRID, width // 2))
        fitting = (
            listing
            for listing in self._listings
            if len(listing) + 1 + VALUE_LINES <= height and _code_width(listing) <= room
        )
        return next(fitting, None)

    def _code(self, listing: list[CodeLine], step: Step) -> list[Text]:
        """Draw the listing with its running line lit, over the values of its variables."""
        running = running_line(step)
        lit = (self._looks.along(step) or [self._looks.compared])[-1].style
        pointer = "  " if self._looks.coloured else "> "
        lines = [
            Text(pointer + text, lit) if text.strip() == running else Text("  " + text)
            for _, text in listing
        ]
        groups = [*variables(step, self._puzzle), {}, {}][:VALUE_LINES]
        values = ("  ".join(f"{name}={value!r}" for name, value in g.items()) for g in groups)
        lines += [Text(), *(Text("  " + text, BOLD) for text in values)]
        return [fitted(line, _code_width(listing)) for line in lines]

    def _list(self, player: Player, width: int, most_lines: int) -> list[Text]:
        """Draw the words across the window, turning the page to keep the one in hand in view."""
        if not (self._words and most_lines):
            return []
        current = self._words.index(player.step.word) if player.step.word else 0
        done = len(self._words) if player.finished else 0 if player.reveal else current
        found = {match.word for match in player.matches}
        rows = _flowed(self._words, width)
        page = next(n for n, row in enumerate(rows) if current in row) // most_lines * most_lines
        shown = [*rows[page:], *[range(0)] * most_lines][: min(most_lines, len(rows))]
        return [
            Text(" ").join(self._listed(self._words[i], player.step, found, i < done) for i in row)
            for row in shown
        ]

    def _listed(self, word: str, step: Step, found: set[str], searched: bool) -> Text:
        """Draw one word of the list: in hand, found, absent, or still to come."""
        if word == step.word:
            marks, style = self._looks.compared
        elif word in found:
            marks, style = ("  ", self._looks.words[word]) if self._looks.coloured else (" *", BOLD)
        else:
            marks, style = " ✗" if searched else "  ", Style()
        return Text(printable(word).join(marks), style)


def _flowed(words: list[str], width: int) -> list[range]:
    """Share the words' indexes among lines of this width."""
    starts, used = [0], 0
    for index, word in enumerate(words):
        needed = text_width(word) + 3
        if used and used + needed > width + 1:
            starts.append(index)
            used = 0
        used += needed
    return [range(a, b) for a, b in zip(starts, [*starts[1:], len(words)], strict=True)]


def _code_width(listing: list[CodeLine]) -> int:
    """Return the columns that a listing takes, with a margin on each side."""
    return max(len(text) for _, text in listing) + 3


def _heightened(lines: list[Text], height: int) -> list[Text]:
    """Put blank lines above and below `lines`, to make `height` of them."""
    blank, spare = Text(" " * width_of(lines[0])), height - len(lines)
    return [*[blank] * (spare // 2), *lines, *[blank] * (spare - spare // 2)]


def _centred(line: Text, width: int) -> Text:
    """Return `line` in the middle of the window, cut if it is too wide."""
    return fitted(Text.assemble(" " * max(0, (width - width_of(line)) // 2), line), width)
