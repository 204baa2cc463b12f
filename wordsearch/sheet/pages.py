"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Sequence
from itertools import groupby
from math import floor
from typing import NamedTuple

from ..wording import abbreviated
from .contents import Solved, key_content, puzzle_content
from .fonts import ROUNDING
from .layout import Fit, Panel, Scale
from .marks import CENTRE, Mark, Room, Stroke, Text, moved
from .options import PageOptions, paper_size

# Lengths are in points.
MARGIN, MARGIN_SHARE = 40, 1 / 12  # the second, of a page's shorter side, is for small paper
BINDING, GUTTER = 18, 14  # more margin at a book's spine; the space between keys
FOLIO_HEIGHT, FOLIO_SIZE = 14, 10  # of a book's page number
HEADING_HEIGHT, HEADING_SIZE = 32, 18  # of the heading over a book's keys
HEADING_BASELINE, HEADING_RULE, HEADING_STROKE = 14, 21, 0.8
LEGIBLE, LARGE_PRINT = 6, 18  # letters under the first are hard to read, and do not copy

WORDS = Scale(smallest=10, largest=24, to_letters=0.72, letters=LEGIBLE)
CLUES = Scale(smallest=10, largest=18, to_letters=0.66, letters=LEGIBLE)
LARGE = Scale(LARGE_PRINT, largest=26, to_letters=0.72, letters=LARGE_PRINT, title=1.35, space=0.5)
KEY = Scale(smallest=8, largest=15, to_letters=0.72, letters=LEGIBLE)
HALF_KEY = KEY._replace(largest=11, to_letters=1, title=1.6, squeeze=0.5, is_shared=True)
QUARTER_KEY = HALF_KEY._replace(smallest=LEGIBLE, largest=10, to_letters=0.95)


class Fitted(NamedTuple):
    """A panel at its final size."""

    panel: Panel
    fit: Fit


def lay_out(puzzles: Sequence[Solved], options: PageOptions) -> tuple[list[list[Mark]], list[str]]:
    """Return the marks of each page, and notes on what did not fit well."""
    room = keys_room = _page_room(options)
    if options.book:
        keys_room = room._replace(
            top=room.top + HEADING_HEIGHT, height=room.height - HEADING_HEIGHT
        )
    sheets, keys = [], []
    for position, solved in enumerate(puzzles, 1):
        number = str(position) if options.book or len(puzzles) > 1 else ""
        if options.pages != "key":
            sheets.append(_fit_puzzle(solved, number, options, room))
        if options.pages != "puzzle":
            keys.append(_fit_key(solved, number, options, keys_room))
    if options.book:
        sheets = _of_one_type(sheets)
    groups = _key_groups(keys, options)

    puzzle_pages = [page for panel, fit in sheets for page in panel.pages(fit)]
    key_pages = [page for group in groups for page in _key_pages(group, keys_room)]
    pages = _bound(puzzle_pages, key_pages, room) if options.book else puzzle_pages + key_pages
    return pages, _notes(sheets, [key for group in groups for key in group], options)


def _page_room(options: PageOptions) -> Room:
    """Return the part of a page that is printed on. In a book, it is that of a left-hand page."""
    width, height = paper_size(options.paper)
    margin = min(MARGIN, MARGIN_SHARE * min(width, height))
    inner, foot = (BINDING, FOLIO_HEIGHT) if options.book else (0, 0)
    return Room(margin, margin, width - 2 * margin - inner, height - 2 * margin - foot)


def _fit_puzzle(solved: Solved, number: str, options: PageOptions, room: Room) -> Fitted:
    """Fit a pupil's page."""
    content = puzzle_content(solved, number, options)
    scale = CLUES if any(item.has_blank for item in content.listing.items) else WORDS
    panel = Panel(content, room, LARGE if options.large_print else scale)
    return Fitted(panel, panel.best_fit())


def _fit_key(solved: Solved, number: str, options: PageOptions, room: Room) -> Fitted:
    """Fit a key to its share of a page or, if its list is too long for that, to a whole one."""
    if options.keys_per_page != 1:
        is_quarter, is_landscape = options.keys_per_page == 4, room.width > room.height
        share = room
        if is_quarter or is_landscape:
            share = share._replace(width=(room.width - GUTTER) / 2)
        if is_quarter or not is_landscape:
            share = share._replace(height=(room.height - GUTTER) / 2)
        content = key_content(solved, number, options, arrows=is_quarter)
        panel = Panel(content, share, QUARTER_KEY if is_quarter else HALF_KEY)
        fit = panel.best_fit()
        if not fit.runs_on:
            return Fitted(panel, fit)
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    panel = Panel(key_content(solved, number, options, arrows=False), room, scale)
    return Fitted(panel, panel.best_fit())


def _key_groups(keys: list[Fitted], options: PageOptions) -> list[list[Fitted]]:
    """Return the keys of each page. Those of one page, or of one book, are of one size."""
    groups = []
    for is_shared, alike in groupby(keys, lambda key: key.panel.scale.is_shared):
        run = list(alike)
        if is_shared:
            groups += _shared_pages(run, options)
        else:
            groups += [[key] for key in (_of_one_type(run) if options.book else run)]
    return groups


def _shared_pages(keys: list[Fitted], options: PageOptions) -> list[list[Fitted]]:
    """Deal small keys out to pages, in order.

    Pre: the options say how many go on a page.
    """
    per_page = options.keys_per_page
    assert per_page
    if options.book:
        keys = _of_one_size(keys)
    groups = [keys[start : start + per_page] for start in range(0, len(keys), per_page)]
    return groups if options.book else [_of_one_size(group) for group in groups]


def _of_one_type(group: list[Fitted]) -> list[Fitted]:
    """Refit panels so that their lists have one size of type, and so have their grids."""
    font = min((fit.font for _, fit in group), default=0)
    group = [Fitted(panel, fit if fit.font == font else panel.fit_at(font)) for panel, fit in group]
    letter = min((fit.letter for _, fit in group), default=0)
    return [Fitted(panel, fit._replace(letter=letter)) for panel, fit in group]


def _of_one_size(group: list[Fitted]) -> list[Fitted]:
    """Refit keys so that their lists have one size of type, and their grids one longer side."""
    group = _of_one_type(group)
    side = min(fit.cell * panel.content.drawing.longer_side for panel, fit in group)
    refitted = []
    for panel, fit in group:
        cell = side / panel.content.drawing.longer_side
        refitted.append(Fitted(panel, fit._replace(cell=cell, letter=panel.letter_size(cell))))
    return refitted


def _key_pages(group: list[Fitted], room: Room) -> list[list[Mark]]:
    """Return the pages of one key, or the one page of several."""
    first = group[0].panel
    if not first.scale.is_shared:
        return first.pages(group[0].fit)
    across = 2 if first.room.width < room.width else 1
    marks: list[Mark] = []
    for index, (panel, fit) in enumerate(group):
        row, column = divmod(index, across)
        (page,) = panel.pages(fit)
        marks += moved(
            page, column * (panel.room.width + GUTTER), row * (panel.room.height + GUTTER)
        )
    return [marks]


def _bound(puzzles: list[list[Mark]], keys: list[list[Mark]], room: Room) -> list[list[Mark]]:
    """Head a book's keys, number its pages, and move the right-hand ones away from the spine."""
    y = room.top + HEADING_RULE
    rule = Stroke([(room.left, y), (room.left + room.width, y)], HEADING_STROKE)
    y = room.top + HEADING_BASELINE
    heading = Text("Answers", room.centre, y, HEADING_SIZE, room.width, CENTRE)
    pages = puzzles + [[*page, heading, rule] for page in keys]
    y = room.top + room.height + FOLIO_HEIGHT
    bound = []
    for number, page in enumerate(pages, 1):
        folio = Text(str(number), room.centre, y, FOLIO_SIZE, room.width, CENTRE)
        is_right_hand = number % 2 == 1
        bound.append(moved([*page, folio], BINDING if is_right_hand else 0, 0))
    return bound


def _notes(sheets: list[Fitted], keys: list[Fitted], options: PageOptions) -> list[str]:
    """Return a note for each thing that was asked for, and that some panels could not have."""
    notes = []
    alone = [key for key in keys if not key.panel.scale.is_shared]
    if alone and options.keys_per_page != 1:
        cause = "the list is too long to share a page, so it has its own"
        notes.append(f"{_named('key', alone)}: {cause}")
    for kind, group in ("puzzle", sheets), ("key", keys):
        small = [each for each in group if each.fit.letter < each.panel.scale.letters - ROUNDING]
        if small:
            panel, fit = min(small, key=lambda each: each.fit.letter)
            size, wanted = floor(fit.letter * 10) / 10, panel.scale.letters
            cause = f"the grid's letters will be {size} pt, under {wanted:g} pt"
            cure = "print fewer keys a page" if panel.scale.is_shared else "use larger paper"
            notes.append(f"{_named(kind, small)}: {cause}; {cure}, or a smaller grid")
    return notes


def _named(kind: str, group: list[Fitted]) -> str:
    """Return `key`, `key 2` or `keys 2, 5`, for a note about these panels."""
    numbers = abbreviated((each.panel.content.number for each in group), len(group))
    return f"{kind}s {numbers}" if len(group) > 1 else f"{kind} {numbers}".strip()
