"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..wording import abbreviated
from .contents import Solved, key_content, puzzle_content
from .layout import Fit, Panel, Scale
from .marks import CENTRE, Mark, Room, Stroke, Text, moved
from .options import PageOptions, paper_size

MARGIN, BINDING, GUTTER = 40, 18, 14  # at most; more at a book's spine; between keys
FOLIO, HEADING = 14, 32  # the heights that a book's page number and the heading of its keys take
LEGIBLE, LARGE_PRINT = 6, 18  # points; smaller letters are hard to read, and do not copy
WORDS = Scale(10, 24, 0.72, LEGIBLE)
CLUES = Scale(10, 18, 0.66, LEGIBLE)
LARGE = Scale(LARGE_PRINT, 26, 0.72, LARGE_PRINT, title=1.35, space=0.5)
KEY = Scale(8, 15, 0.72, LEGIBLE)
HALF_KEY = Scale(8, 11, 1, LEGIBLE, title=1.6, squeeze=0.5, is_shared=True)
QUARTER_KEY = Scale(LEGIBLE, 10, 0.95, LEGIBLE, title=1.6, squeeze=0.5, is_shared=True)


class Fitted(NamedTuple):
    """A panel at its final size."""

    panel: Panel
    fit: Fit


def lay_out(puzzles: Sequence[Solved], options: PageOptions) -> tuple[list[list[Mark]], list[str]]:
    """Return the marks of each page, and notes on what did not fit well."""
    room = _page_room(options)
    numbered = [
        (each, str(n) if options.book or puzzles[1:] else "") for n, each in enumerate(puzzles, 1)
    ]
    sheets = [_puzzle(*each, options, room) for each in numbered if options.pages != "key"]
    if options.book:
        sheets = _of_one_type(sheets)
    keys_room = room._replace(top=room.top + HEADING, height=room.height - HEADING)
    keys_room = keys_room if options.book else room
    keys = [_key(*each, options, keys_room) for each in numbered if options.pages != "puzzle"]
    groups = list(_key_groups(keys, options))
    pages = [page for panel, fit in sheets for page in panel.pages(fit)]
    key_pages = [page for group in groups for page in _key_pages(group, keys_room)]
    if options.book:
        pages = _bound(pages + [page + _heading(room) for page in key_pages], room)
    else:
        pages += key_pages
    return pages, list(_notes(sheets, [key for group in groups for key in group], options))


def _page_room(options: PageOptions) -> Room:
    """Return the part of a page that is printed on. In a book, it is that of a left-hand page."""
    width, height = paper_size(options.paper)
    margin = min(MARGIN, min(width, height) / 12)
    inner, foot = (BINDING, FOLIO) if options.book else (0, 0)
    return Room(margin, margin, width - 2 * margin - inner, height - 2 * margin - foot)


def _puzzle(solved: Solved, number: str, options: PageOptions, room: Room) -> Fitted:
    """Fit a pupil's page."""
    content = puzzle_content(solved, number, options)
    has_clues = any(item.has_blank for item in content.listing.items)
    panel = Panel(content, room, LARGE if options.large_print else CLUES if has_clues else WORDS)
    return Fitted(panel, panel.best_fit())


def _key(solved: Solved, number: str, options: PageOptions, room: Room) -> Fitted:
    """Fit a key to its share of a page or, if its list is too long for that, to a whole one."""
    if (options.keys_per_page or 1) > 1:
        across, down = (2, 2) if (options.keys_per_page or 1) == 4 else (1, 2)
        if (options.keys_per_page or 1) == 2 and room.width > room.height:
            across, down = down, across
        share = room._replace(
            width=(room.width + GUTTER) / across - GUTTER,
            height=(room.height + GUTTER) / down - GUTTER,
        )
        scale = QUARTER_KEY if (options.keys_per_page or 1) == 4 else HALF_KEY
        panel = Panel(
            key_content(solved, number, options, (options.keys_per_page or 1)), share, scale
        )
        if not (fit := panel.best_fit()).runs_on:
            return Fitted(panel, fit)
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    panel = Panel(key_content(solved, number, options, 1), room, scale)
    return Fitted(panel, panel.best_fit())


def _key_groups(keys: list[Fitted], options: PageOptions) -> Iterator[list[Fitted]]:
    """Yield the keys of each page. Those of one page, or of one book, are of one size."""
    for is_shared, alike in groupby(keys, lambda key: key.panel.scale.is_shared):
        run = list(alike)
        per_page, make_equal = (
            ((options.keys_per_page or 1), _of_one_size) if is_shared else (1, _of_one_type)
        )
        run = make_equal(run) if options.book else run
        for start in range(0, len(run), per_page):
            group = run[start : start + per_page]
            yield group if options.book else make_equal(group)


def _of_one_type(group: list[Fitted]) -> list[Fitted]:
    """Refit panels so that their lists have one size of type, and so have their grids."""
    font = min((fit.font for _, fit in group), default=0)
    fits = [fit if fit.font == font else panel.fit_at(font) for panel, fit in group]
    letter = min((fit.letter for fit in fits), default=0)
    return [
        Fitted(old.panel, fit._replace(letter=letter)) for old, fit in zip(group, fits, strict=True)
    ]


def _of_one_size(group: list[Fitted]) -> list[Fitted]:
    """Refit keys so that their lists have one size of type, and their grids one longer side."""
    group = _of_one_type(group)
    cells = [max(panel.content.drawing.width, panel.content.drawing.height) for panel, _ in group]
    side = min(fit.cell * n for (_, fit), n in zip(group, cells, strict=True))
    return [
        Fitted(panel, panel.with_cell(fit, side / n))
        for (panel, fit), n in zip(group, cells, strict=True)
    ]


def _key_pages(group: list[Fitted], room: Room) -> list[list[Mark]]:
    """Return the pages of one key, or the one page of several."""
    first = group[0].panel
    if not first.scale.is_shared:
        return first.pages(group[0].fit)
    width, height = first.room.width + GUTTER, first.room.height + GUTTER
    across = round((room.width + GUTTER) / width)
    marks: list[Mark] = []
    for index, (panel, fit) in enumerate(group):
        (page,) = panel.pages(fit)
        marks += moved(page, index % across * width, index // across * height)
    return [marks]


def _heading(room: Room) -> list[Mark]:
    """Return the heading of a book's page of keys."""
    rule = [(room.left, room.top + 21), (room.left + room.width, room.top + 21)]
    middle = room.left + room.width / 2
    return [Text("Answers", middle, room.top + 14, 18, room.width, CENTRE), Stroke(rule, 0.8)]


def _bound(pages: list[list[Mark]], room: Room) -> list[list[Mark]]:
    """Number a book's pages, and move the right-hand ones away from the spine."""
    x, y = room.left + room.width / 2, room.top + room.height + FOLIO
    return [
        moved([*page, Text(str(number), x, y, 10, room.width, CENTRE)], number % 2 * BINDING, 0)
        for number, page in enumerate(pages, 1)
    ]


def _notes(sheets: list[Fitted], keys: list[Fitted], options: PageOptions) -> Iterator[str]:
    """Yield a note for each thing that was asked for, and that some panels could not have."""
    alone = [
        key for key in keys if (options.keys_per_page or 1) > 1 and not key.panel.scale.is_shared
    ]
    if alone:
        yield f"{_named('key', alone)}the list is too long to share a page, so it has its own"
    for kind, group in ("puzzle", sheets), ("key", keys):
        if small := [each for each in group if each.fit.letter < each.panel.scale.letters - 1e-6]:
            panel, fit = min(small, key=lambda each: each.fit.letter)
            cure = "print fewer keys a page" if panel.scale.is_shared else "use larger paper"
            sizes = f"{int(fit.letter * 10) / 10} pt, under {panel.scale.letters:g} pt"
            cause = f"the grid's letters will be {sizes}"
            yield f"{_named(kind, small)}{cause}; {cure}, or a smaller grid"


def _named(kind: str, group: list[Fitted]) -> str:
    """Return the start of a note about these puzzles or keys."""
    numbers = abbreviated((each.panel.content.number for each in group), len(group))
    return f"{kind}{'s' * (len(group) > 1)} {numbers}".strip() + ": "
