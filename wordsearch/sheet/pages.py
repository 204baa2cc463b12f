"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Sequence
from itertools import takewhile
from math import floor

from ..wording import abbreviated
from .contents import WRITING_LINE, Solved, key_content, puzzle_content
from .fonts import ROUNDING
from .layout import Panel, Scale
from .marks import CENTRE, Mark, Room, Text, moved
from .options import PageOptions, paper_size

# Lengths are in points.
MARGIN, MARGIN_SHARE = 40, 1 / 12  # the second, of a page's shorter side, is for small paper
BINDING, GUTTER = 18, 14  # more margin at a book's spine; the space between keys
FOLIO_HEIGHT, FOLIO_SIZE = 14, 10  # of a book's page number
HEADING_HEIGHT, HEADING_SIZE = 32, 18  # of the heading over a book's keys
LEGIBLE, LARGE_PRINT = 6, 18  # letters under the first are hard to read, and do not copy

WORDS = Scale(smallest=10, largest=24, to_letters=0.72, letters=LEGIBLE)
CLUES = Scale(smallest=10, largest=18, to_letters=0.66, letters=LEGIBLE)
LARGE = Scale(LARGE_PRINT, largest=26, to_letters=0.72, letters=LARGE_PRINT, title=1.35, space=0.5)
KEY = Scale(smallest=8, largest=15, to_letters=0.72, letters=LEGIBLE)
HALF_KEY = KEY._replace(largest=11, to_letters=1, title=1.6, squeeze=0.5, is_shared=True)
QUARTER_KEY = HALF_KEY._replace(smallest=LEGIBLE, largest=10, to_letters=0.95)


def lay_out(puzzles: Sequence[Solved], options: PageOptions) -> tuple[list[list[Mark]], list[str]]:
    """Return the marks of each page, and notes on what did not fit well."""
    width, height = paper_size(options.paper)
    margin = min(MARGIN, MARGIN_SHARE * min(width, height))
    room = keys_room = Room(margin, margin, width - 2 * margin, height - 2 * margin)
    if options.book:  # these are the rooms of a left-hand page
        room = room._replace(width=room.width - BINDING, height=room.height - FOLIO_HEIGHT)
        keys_room = room._replace(top=margin + HEADING_HEIGHT, height=room.height - HEADING_HEIGHT)
    sheets, keys = [], []
    for position, solved in enumerate(puzzles, 1):
        number = str(position) if options.book or len(puzzles) > 1 else ""
        if options.pages != "key":
            content = puzzle_content(solved, number, options)
            scale = CLUES if content.listing.line == WRITING_LINE else WORDS
            sheets.append(Panel(content, room, LARGE if options.large_print else scale))
        if options.pages != "puzzle":
            keys.append(_key_panel(solved, number, options, keys_room))
    if options.book and sheets:
        _share_one_font(sheets)
        letter = min(panel.fit.letter for panel in sheets)
        for panel in sheets:
            panel.fit = panel.fit._replace(letter=letter)
    puzzle_pages = [page for panel in sheets for page in panel.pages()]
    key_pages = _key_pages(keys, options, keys_room)
    pages = _bound(puzzle_pages, key_pages, room) if options.book else puzzle_pages + key_pages
    return pages, _notes(sheets, keys, options)


def _key_panel(solved: Solved, number: str, options: PageOptions, room: Room) -> Panel:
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
        if not panel.fit.runs_on:
            return panel
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    return Panel(key_content(solved, number, options, arrows=False), room, scale)


def _key_pages(keys: list[Panel], options: PageOptions, room: Room) -> list[list[Mark]]:
    """Return the pages of the keys, in order. Small keys that are neighbours share a page."""
    pages = []
    while keys:
        small = list(takewhile(lambda key: key.scale.is_shared, keys[: options.keys_per_page]))
        pages += [_shared_page(small, room)] if small else keys[0].pages()
        keys = keys[max(1, len(small)) :]
    return pages


def _share_one_font(panels: list[Panel]) -> None:
    """Fit each panel to the smallest type that any of their lists has."""
    font = min(panel.fit.font for panel in panels)
    for panel in panels:
        panel.fit = panel.fit_at(font)


def _shared_page(keys: list[Panel], room: Room) -> list[Mark]:
    """Return the one page of several small keys, row by row. Their grids are made of one size."""
    _share_one_font(keys)
    side = min(key.fit.cell * key.content.drawing.longer_side for key in keys)
    share = keys[0].room
    marks: list[Mark] = []
    for index, key in enumerate(keys):
        cell = side / key.content.drawing.longer_side
        key.fit = key.fit._replace(cell=cell, letter=key.letter_size(cell))
        row, column = divmod(index, 2 if share.width < room.width else 1)
        (page,) = key.pages()
        marks += moved(page, column * (share.width + GUTTER), row * (share.height + GUTTER))
    return marks


def _bound(puzzles: list[list[Mark]], keys: list[list[Mark]], room: Room) -> list[list[Mark]]:
    """Head a book's keys, number its pages, and move the right-hand ones away from the spine."""
    y = room.top + HEADING_SIZE
    heading = Text("Answers", room.centre, y, HEADING_SIZE, room.width, CENTRE)
    pages = puzzles + [[*page, heading] for page in keys]
    y = room.top + room.height + FOLIO_HEIGHT
    bound = []
    for number, page in enumerate(pages, 1):
        folio = Text(str(number), room.centre, y, FOLIO_SIZE, room.width, CENTRE)
        is_right_hand = number % 2 == 1
        bound.append(moved([*page, folio], BINDING if is_right_hand else 0, 0))
    return bound


def _notes(sheets: list[Panel], keys: list[Panel], options: PageOptions) -> list[str]:
    """Return a note for each thing that was asked for, and that some panels could not have."""
    notes = []
    alone = [key for key in keys if not key.scale.is_shared]
    if alone and options.keys_per_page != 1:
        cause = "the list is too long to share a page, so it has its own"
        notes.append(f"{_named('key', alone)}: {cause}")
    for kind, group in ("puzzle", sheets), ("key", keys):
        small = [each for each in group if each.fit.letter < each.scale.letters - ROUNDING]
        if small:
            panel = min(small, key=lambda each: each.fit.letter)
            size, wanted = floor(panel.fit.letter * 10) / 10, panel.scale.letters
            cause = f"the grid's letters will be {size} pt, under {wanted:g} pt"
            cure = "print fewer keys a page" if panel.scale.is_shared else "use larger paper"
            notes.append(f"{_named(kind, small)}: {cause}; {cure}, or a smaller grid")
    return notes


def _named(kind: str, group: list[Panel]) -> str:
    """Return `key`, `key 2` or `keys 2, 5`, for a note about these panels."""
    numbers = abbreviated((each.content.number for each in group), len(group))
    return f"{kind}s {numbers}" if len(group) > 1 else f"{kind} {numbers}".strip()
