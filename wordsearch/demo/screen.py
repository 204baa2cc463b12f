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
from .grid_view import BOLD, NO_MARKS, PLAIN, GridView, Look, Looks, fitted, width_of
from .narration import HEART_OF_SEARCH, WHOLE_SEARCH, narrate, running_line, source_lines, variables
from .player import Player
from .steps import Step

KEYS = "space play/pause   ← → step   n p word   r restart   + - speed   q quit"
REVEAL_KEYS = "space or any key: next answer   ← back   r restart   q quit"
LEGEND = "[A] compared  (A) matched so far  >A< mismatch  |A| at the edge  A* found"
ABSENT, TO_COME = Look(" ✗", Style()), Look(NO_MARKS, Style())  # words of the list

GAP = 2  # columns: the least between the grid and the code
SCROLLING_GRID = 45  # columns that a grid too large for the window keeps beside the code
VALUE_LINES = 2  # under the code
# A low window gives up the less needed lines, so that the grid keeps some.
LINES_FOR_A_LIST_LINE, MOST_LIST_LINES = 12, 3
LINES_FOR_THE_WORD = 12  # that a window needs, to show the word in hand
LINES_BEFORE_HELP = 7
ROOMY = 30  # lines for the picture, beyond which it leaves one blank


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
        list_lines = min(MOST_LIST_LINES, height // LINES_FOR_A_LIST_LINE)
        head = [self._status(player, width), *self._list(player, width, list_lines)]
        caption = [Text(printable(narrate(player.step, self._puzzle, self._origin)), BOLD)]
        if height >= LINES_FOR_THE_WORD:
            caption.append(self._word_in_hand(player))
        foot = self._help(player)[: max(0, height - LINES_BEFORE_HELP)]
        room = height - len(head) - len(caption) - len(foot)
        picture = self._picture(player, width, room - 1 if room > ROOMY else room)
        spare = max(0, room - len(picture))
        if spare > 2:  # a breath between the picture and its narration, and one round them
            picture.append(Text())
            spare -= 1
        above, below = [Text()] * (spare - spare // 2), [Text()] * (spare // 2)
        lines = [*head, *above, *picture, *caption, *below, *foot][:height]
        return Text("\n", no_wrap=True).join(_centred(line, width) for line in lines)

    def _status(self, player: Player, width: int) -> Text:
        """Draw the top line: the title if there is room, the counts, and the pace."""
        counts = f"found: {player.step.found:,}"
        if not player.reveal:
            state = "paused" if player.paused else "playing"
            pace = f"{'done' if player.finished else state} ({player.speed:g}/s)"
            counts = f"comparisons: {player.step.comparisons:,}   {counts}   {pace}"
        title = Text(printable(self._puzzle.title or "Word search"), BOLD)
        return Text.assemble(fitted(title, max(1, width - len(counts) - 3)), "  ", (counts, BOLD))

    def _list(self, player: Player, width: int, most_lines: int) -> list[Text]:
        """Draw the words across the window, turning the page to keep the one in hand in view."""
        if not self._words or most_lines == 0:
            return []
        current = self._words.index(player.step.word) if player.step.word else 0
        searched = 0 if player.reveal else current
        if player.finished:
            searched = len(self._words)
        found = {match.word for match in player.matches}

        def drawn(index: int) -> Text:
            """Draw one word: in hand, found, absent, or still to come."""
            word = self._words[index]
            if word == player.step.word:
                look = self._looks.compared
            elif word in found:
                look = self._looks.of_found(word)
            else:
                look = ABSENT if index < searched else TO_COME
            return Text(printable(word).join(look.marks), look.style)

        rows = _flowed(self._words, width)
        current_row = next(number for number, row in enumerate(rows) if current in row)
        first = current_row - current_row % most_lines
        lines = [Text(" ").join(map(drawn, row)) for row in rows[first : first + most_lines]]
        return lines + [Text()] * (min(most_lines, len(rows)) - len(lines))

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

    def _listing_that_fits(self, width: int, height: int) -> list[str] | None:
        """Return the longest listing that leaves the grid its room, if any does."""
        grid_width = self._grid.least_width  # the whole grid matters more than the code
        if grid_width > width:
            grid_width = max(SCROLLING_GRID, width // 2)
        for listing in self._listings:
            fits_down = len(listing) + 1 + VALUE_LINES <= height
            if fits_down and grid_width + GAP + _code_width(listing) <= width:
                return listing
        return None

    def _code(self, listing: list[str], step: Step) -> list[Text]:
        """Draw the listing with its running line lit, over the values of its variables."""
        running = running_line(step)
        lit = self._looks.along(step)[-1] if step.path else self._looks.compared
        pointer = "  " if self._looks.coloured else "> "
        lines = [
            Text(pointer + text, lit.style) if text.strip() == running else Text("  " + text)
            for text in listing
        ]
        lines.append(Text())
        groups = variables(step, self._puzzle)
        for group in groups + [{}] * (VALUE_LINES - len(groups)):
            values = "  ".join(f"{name}={value!r}" for name, value in group.items())
            lines.append(Text("  " + values, BOLD))
        return [fitted(line, _code_width(listing)) for line in lines]

    def _word_in_hand(self, player: Player) -> Text:
        """Draw the word letter by letter, marked as its cells are."""
        if player.reveal:
            return Text()
        pairs = zip_longest(player.step.letters, self._looks.along(player.step), fillvalue=PLAIN)
        return Text.assemble(
            *((str(letter).join(look.marks), look.style) for letter, look in pairs)
        )

    def _help(self, player: Player) -> list[Text]:
        """List the keys that work, and what the marks mean if there are marks."""
        keys = REVEAL_KEYS if player.reveal else KEYS
        lines = [Text(keys if self._has_keys else "no keyboard: playing by itself")]
        return lines if player.reveal or self._looks.coloured else [*lines, Text(LEGEND)]


def _flowed(words: list[str], width: int) -> list[list[int]]:
    """Share the words' indexes among lines of this width."""
    rows: list[list[int]] = [[]]
    used = 0
    for index, word in enumerate(words):
        needed = text_width(word) + len(NO_MARKS)
        if rows[-1] and used + needed > width:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += needed + 1  # a space follows
    return rows


def _code_width(listing: list[str]) -> int:
    """Return the columns that a listing takes: two more for its pointer, and one after it."""
    return 2 + max(map(len, listing)) + 1


def _heightened(lines: list[Text], height: int) -> list[Text]:
    """Put blank lines above and below `lines`, to make `height` of them."""
    blank, spare = Text(" " * width_of(lines[0])), height - len(lines)
    return [blank] * (spare // 2) + lines + [blank] * (spare - spare // 2)


def _centred(line: Text, width: int) -> Text:
    """Return `line` in the middle of the window, cut if it is too wide."""
    return fitted(Text.assemble(" " * max(0, (width - width_of(line)) // 2), line), width)
