"""Colour the key with rich: each word and its cells alike, and a mark where words cross."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import cycle, groupby, product

from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style

from ..model import Cell, Match, Solution
from ..renderer import Painter, words_by_cell

# Black on a pale colour reads the same whether the terminal is dark or light.
# None is a grey, which would look like a crossing.
PALE = (117, 218, 120, 215, 141, 123, 222, 210, 148, 73, 229, 213)
BASIC = ("yellow", "cyan", "green", "magenta", "red", "blue")
CROSSING = Style(bold=True, underline=True, reverse=True)
FAINT = Style(dim=True)
MOST_WORDS = 500  # with more, every word touches too many others, and colours go round in turn


def word_styles(matches: Sequence[Match], console: Console) -> dict[str, Style]:
    """Give each word a style, from the colours that `console` has."""
    if console.color_system in {"256", "truecolor"}:
        styles = [Style(color="color(16)", bgcolor=f"color({n})", bold=True) for n in PALE]
    else:
        styles = [Style(color="black", bgcolor=f"bright_{name}") for name in BASIC]
    return {word: styles[colour] for word, colour in word_colours(matches, len(styles)).items()}


def cell_styles(matches: Sequence[Match], styles: dict[str, Style]) -> dict[Cell, Style]:
    """Give each used cell its word's style, or CROSSING if words share it.

    Pre: every word has a style.
    """
    owners: dict[Cell, str | None] = {}
    for match in matches:
        for cell in match.cells:
            owners[cell] = match.word if owners.get(cell, match.word) == match.word else None
    return {cell: CROSSING if word is None else styles[word] for cell, word in owners.items()}


class Highlighter(Painter):
    """Paints one solution. It asks rich for escape codes only, so no line is wrapped or cropped."""

    def __init__(self, solution: Solution, console: Console) -> None:
        """Give a colour to every word that was found."""
        self._words = word_styles(solution.matches, console)
        self._cells = cell_styles(solution.matches, self._words)
        self._system = None if console.legacy_windows else ColorSystem.EIGHT_BIT

    def word(self, word: str) -> str:
        """Return `word` in its colour.

        Pre: it was found.
        """
        return self._paint(word, self._words[word])

    def row(self, index: int, cells: Sequence[str]) -> str:
        """Join the padded cells of row `index`, painting each run of one style as one.

        A highlight ends on its letter, as a terminal may trim the space at the end of a line.
        """
        runs = groupby(range(len(cells)), lambda column: self._cells.get((index, column), FAINT))
        pieces = []
        for style, run in runs:
            columns = list(run)
            text = "".join(cells[column] for column in columns)
            painted = text if (index, columns[-1] + 1) in self._cells else text[:-1]
            pieces.append(self._paint(painted, style) + text[len(painted) :])
        return "".join(pieces)

    def faint(self, text: str) -> str:
        """Return `text` dimmed."""
        return self._paint(text, FAINT)

    def _paint(self, text: str, style: Style) -> str:
        """Put `text` between the escape codes for `style`, unless it is blank."""
        return text if text.isspace() else style.render(text, color_system=self._system)


def highlighter(solution: Solution) -> Highlighter:
    """Return the painter of a solution, in the colours that this terminal has."""
    return Highlighter(solution, Console(force_terminal=True))


def word_colours(matches: Sequence[Match], colours: int) -> dict[str, int]:
    """Give each word a number below `colours`, and if possible one that no neighbour has.

    The words with the most neighbours choose first. A tie goes to the colour that is least used.
    """
    words = list(dict.fromkeys(match.word for match in matches))
    if len(words) > MOST_WORDS:
        return dict(zip(words, cycle(range(colours))))
    neighbours = _neighbours(matches)
    chosen: dict[str, int] = {}
    uses: Counter[int] = Counter()
    for word in sorted(words, key=lambda word: -len(neighbours[word])):
        beside = Counter(chosen[other] for other in neighbours[word] if other in chosen)
        chosen[word] = min(range(colours), key=lambda colour: (beside[colour], uses[colour]))
        uses[chosen[word]] += 1
    return chosen


def _neighbours(matches: Sequence[Match]) -> dict[str, set[str]]:
    """Map each word to the words that cross or touch it, even at a corner; itself among them."""
    users = words_by_cell(matches)
    neighbours: dict[str, set[str]] = defaultdict(set)
    for (row, column), words in users.items():
        around = product((row - 1, row, row + 1), (column - 1, column, column + 1))
        beside = set().union(*(users.get(cell, ()) for cell in around))
        for word in words:
            neighbours[word] |= beside
    return neighbours
