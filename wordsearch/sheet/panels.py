"""What stands on a key and on a puzzle page. Each is a panel, which fills a page or a part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..letters import alphabet_of, lower_case
from ..model import ALL, CLASSIC, Direction, Match, Puzzle, Solution
from ..renderer.key import cell_name
from .drawing import Drawing
from .layout import POINT, Layout, arrange, measured, slot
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
SMALLEST = 6  # points; smaller letters are hard to read and do not copy


class PageOptions(NamedTuple):
    """The choices that hold for a whole document."""

    paper: str = "letter"
    origin: int = 0
    lowercase: bool = False
    pages: str = "key"  # or "puzzle", or "both"
    keys_per_page: int = 1

    def cased(self, word: str, puzzle: Puzzle) -> str:
        """Return a word of `puzzle` in the letters that this document prints."""
        is_turkish = (
            self.lowercase and "I" in word and alphabet_of(puzzle.grid, puzzle.words).is_turkish
        )
        return lower_case(word, is_turkish) if self.lowercase else word


class SheetPuzzle(NamedTuple):
    """A solved puzzle, its title, and the small label that pairs its page with its key."""

    solution: Solution
    listed: Sequence[str]  # the entries that a pupil is shown
    title: str
    label: str = ""


class Panel(NamedTuple):
    """A finished key or puzzle, how many like it go on a page, and its grid's type size."""

    markup: Markup
    is_key: bool
    per_page: int
    points: float


def panels_of(subject: SheetPuzzle, options: PageOptions) -> list[Panel]:
    """Lay out the pupil's page, the key or both, as the options ask."""
    puzzle = [puzzle_panel(subject, options)] if options.pages != "key" else []
    key = [key_panel(subject, options, options.keys_per_page)] if options.pages != "puzzle" else []
    return puzzle + key


def fit_notes(panels: Sequence[Panel], options: PageOptions) -> Iterator[str]:
    """Yield a note if one puzzle's panels have tiny letters, or its key needs a whole page."""
    if any(panel.is_key and panel.per_page != options.keys_per_page for panel in panels):
        yield "this key's list is too long to share a page, so it has its own"
    tiniest = min(panels, key=lambda panel: panel.points)
    if tiniest.points < SMALLEST:
        cure = "print fewer keys a page" if tiniest.per_page > 1 else "use a smaller grid"
        size = f"{int(tiniest.points * 10) / 10} pt"
        yield f"the grid's letters will be {size}, under {SMALLEST} pt; {cure}"


def key_panel(subject: SheetPuzzle, options: PageOptions, per_page: int) -> Panel:
    """Lay out an answer key. One too long for its share gets a page to itself.

    Pre: there are 1, 2 or 4 to a page.
    """
    solution = subject.solution
    drawing = Drawing(solution.puzzle, solution, options.origin, options.lowercase)
    items = [
        (options.cased(m.word, solution.puzzle), _where(m, options.origin, per_page, drawing))
        for m in solution.matches
    ]
    missing = ", ".join(options.cased(word, solution.puzzle) for word in solution.missing)
    paragraphs = [f"Not found: {missing}"] if missing else []
    content = measured(subject.title, drawing, [" ".join(item) for item in items], paragraphs)
    points = {1: (11, 10, 9, 8), 2: (9, 8, 7), 4: (8, 7, 6.5)}[per_page]
    layout = arrange(content, slot(options.paper, per_page), points)
    if layout.runs_on and per_page > 1:
        return key_panel(subject, options, 1)
    listed = [tag("li", tag("b", word), tag("span", f" {where}")) for word, where in items]
    parts = [
        _heading(subject.title, "Answer key", subject.label),
        _body(subject.title, drawing, layout, listed),
        *([tag("p", tag("b", "Not found: "), missing, class_="missing")] if missing else []),
    ]
    return _panel("key", parts, layout, drawing, per_page)


def puzzle_panel(subject: SheetPuzzle, options: PageOptions) -> Panel:
    """Lay out the pupil's page. It is drawn from the puzzle alone, and so shows no answer."""
    puzzle = subject.solution.puzzle
    drawing = Drawing(puzzle, None, options.origin, options.lowercase)
    words = [options.cased(word, puzzle) for word in dict.fromkeys(subject.listed)]
    rule = _in_plain_words(subject.solution.directions, drawing)
    content = measured(subject.title, drawing, words, ["Name", rule])
    layout = arrange(content, slot(options.paper, 1), (13, 12, 11, 10, 9))
    parts = [
        _heading(subject.title, subject.label),
        tag("p", tag("span", "Name"), tag("span", "Date"), class_="blanks"),
        tag("p", rule, class_="rule"),
        _body(subject.title, drawing, layout, [tag("li", word) for word in words]),
    ]
    return _panel("puzzle", parts, layout, drawing, 1)


def _where(match: Match, origin: int, per_page: int, drawing: Drawing) -> str:
    """Say where the match is; on a quarter page, with an arrow for its orientation."""
    seen = _as_seen(match.direction, drawing)
    label = seen.label if all(seen.step) else match.direction.label  # "backward" is not "leftward"
    orientation = label if per_page < 4 else ARROWS[ALL.index(seen)]
    return f"{cell_name((match.row, match.column), origin)} {orientation}"


def _as_seen(way: Direction, drawing: Drawing) -> Direction:
    """Return the way that a direction runs on paper, where the grid may be mirrored."""
    step = way.step[0], -way.step[1] if drawing.is_mirrored else way.step[1]
    return next(each for each in ALL if each.step == step)


def _in_plain_words(directions: Sequence[Direction], drawing: Drawing) -> str:
    """Return the sentence that tells a pupil which ways words run.

    Pre: there is a direction.
    """
    if directions == ALL:
        return "Words run in every direction: across, up, down and diagonally, forward or backward."
    *others, last = (IN_WORDS[ALL.index(_as_seen(way, drawing))] for way in directions)
    if directions == CLASSIC:
        return f"Words run across ({others[0].removeprefix('from ')}) and down."
    return f"Words run {', '.join(others)}{' or ' if others else ''}{last}."


def _heading(title: str, *labels: str) -> Markup:
    """Build the title, with small labels at its right."""
    return tag("header", tag("h1", title), tag("div", *(tag("div", x) for x in labels if x)))


def _body(title: str, drawing: Drawing, layout: Layout, items: list[Markup]) -> Markup:
    """Build the grid, with its list below or beside it."""
    return tag(
        "div",
        drawing.svg(title, layout.cell),
        tag("ul", *items, style=f"columns: {layout.columns}"),
        class_="body beside" if layout.beside else "body",
    )


def _panel(kind: str, parts: list[Markup], layout: Layout, grid: Drawing, per_page: int) -> Panel:
    """Build the panel of these parts."""
    classes = f"{kind} {'runs-on' if layout.runs_on else 'fits'}{' mirrored' * grid.is_mirrored}"
    markup = tag("article", *parts, class_=classes, style=f"font-size: {layout.font / POINT:g}pt")
    return Panel(markup, kind == "key", per_page, grid.letter * layout.cell / POINT)
