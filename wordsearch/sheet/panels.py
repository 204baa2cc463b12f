"""What stands on a key and on a puzzle page. Each is a panel, which fills a page or a part."""

from collections.abc import Sequence
from typing import NamedTuple

from ..letters import lower_case
from ..model import ALL, CLASSIC, Direction, Match, Solution
from ..renderer import cell_name, place
from .drawing import Drawing
from .layout import POINT, Content, Layout, arrange, slot
from .markup import Markup, tag

ARROWS = "→←↓↑↘↖↙↗"  # in the order of Direction
IN_WORDS = (
    "from left to right",
    "from right to left",
    "from top to bottom",
    "from bottom to top",
    "diagonally down to the right",
    "diagonally up to the left",
    "diagonally down to the left",
    "diagonally up to the right",
)


class Style(NamedTuple):
    """The choices that hold for a whole document."""

    paper: str = "letter"
    origin: int = 0
    lowercase: bool = False

    def cased(self, word: str) -> str:
        """Post: `word` in the letters that this document prints."""
        return lower_case(word) if self.lowercase else word


class Entry(NamedTuple):
    """A solved puzzle, its title, and the small label that pairs its page with its key."""

    solution: Solution
    title: str
    label: str = ""


class Panel(NamedTuple):
    """A finished key or puzzle, how many like it go on a page, and its grid's type size."""

    markup: Markup
    per_page: int
    points: float


def key_panel(entry: Entry, style: Style, per_page: int) -> Panel:
    """Pre: 1, 2 or 4 to a page. Post: the key; one too long for its share has a page to itself."""
    solution = entry.solution
    drawing = Drawing(solution.puzzle, solution, style.origin, style.lowercase)
    items = [(style.cased(m.word), _where(m, style.origin, per_page)) for m in solution.matches]
    missing = ", ".join(map(style.cased, solution.missing))
    paragraphs = [f"Not found: {missing}"] if missing else []
    content = Content(entry.title, drawing, [" ".join(item) for item in items], paragraphs)
    points = {1: (11, 10, 9, 8), 2: (9, 8, 7), 4: (8, 7, 6.5)}[per_page]
    layout = arrange(content, slot(style.paper, per_page), points)
    if layout.runs_on and per_page > 1:
        return key_panel(entry, style, 1)
    listed = [tag("li", tag("b", word), " ", where) for word, where in items]
    parts = [
        _heading(entry.title, "Answer key", entry.label),
        _body(content, layout, listed),
        *([tag("p", tag("b", "Not found: "), missing, class_="missing")] if missing else []),
    ]
    return _panel("key", parts, layout, drawing, per_page)


def puzzle_panel(entry: Entry, style: Style) -> Panel:
    """Post: the worksheet, which is drawn from the puzzle alone and so shows no answer."""
    puzzle = entry.solution.puzzle
    drawing = Drawing(puzzle, None, style.origin, style.lowercase)
    words = [style.cased(word) for word in dict.fromkeys(puzzle.words)]
    rule = _in_plain_words(entry.solution.directions)
    content = Content(entry.title, drawing, words, ["Name", rule])
    layout = arrange(content, slot(style.paper, 1), (13, 12, 11, 10, 9))
    parts = [
        _heading(entry.title, entry.label),
        tag("p", tag("span", "Name"), tag("span", "Date"), class_="blanks"),
        tag("p", rule, class_="rule"),
        _body(content, layout, [tag("li", word) for word in words]),
    ]
    return _panel("puzzle", parts, layout, drawing, 1)


def _where(match: Match, origin: int, per_page: int) -> str:
    """Post: the match's place; on a quarter page, with an arrow for its orientation."""
    if per_page < 4:
        return place(match, origin)
    return f"{cell_name((match.row, match.column), origin)} {ARROWS[ALL.index(match.direction)]}"


def _in_plain_words(directions: Sequence[Direction]) -> str:
    """Pre: one or more directions. Post: the sentence that tells a pupil which ways words run."""
    if directions == ALL:
        return "Words run in every direction: across, up, down and diagonally, forward or backward."
    if directions == CLASSIC:
        return "Words run across (left to right) and down."
    *others, last = (IN_WORDS[ALL.index(way)] for way in directions)
    return f"Words run {', '.join(others)}{' or ' if others else ''}{last}."


def _heading(title: str, *labels: str) -> Markup:
    """Post: the title, with small labels at its right."""
    return tag("header", tag("h1", title), tag("div", *(tag("div", x) for x in labels if x)))


def _body(content: Content, layout: Layout, items: list[Markup]) -> Markup:
    """Post: the grid, with its list below or beside it."""
    return tag(
        "div",
        content.drawing.svg(content.title, layout.cell),
        tag("ul", *items, style=f"columns: {layout.columns}"),
        class_="body beside" if layout.beside else "body",
    )


def _panel(kind: str, parts: list[Markup], layout: Layout, grid: Drawing, per_page: int) -> Panel:
    """Post: the panel of these parts."""
    classes = f"{kind} {'runs-on' if layout.runs_on else 'fits'}"
    markup = tag("article", *parts, class_=classes, style=f"font-size: {layout.font / POINT:g}pt")
    return Panel(markup, per_page, grid.letter * layout.cell / POINT)
