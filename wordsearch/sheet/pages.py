"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Sequence
from itertools import zip_longest
from math import floor

from ..errors import PuzzleError, abbreviated
from . import book
from .contents import Solved, key_content, puzzle_content
from .layout import SMALLEST_TYPE, Panel, Scale
from .marks import HAIR, PageMarks, Room, with_text_scaled
from .options import PageOptions, paper_size

# Lengths are in points.
MARGIN, MARGIN_SHARE = 40, 1 / 12  # the second, of a page's shorter side, is for small paper
GUTTER = 14  # between keys
LEGIBLE, LARGE_PRINT = 6, 18  # letters under the first are hard to read, and do not copy
ROOMY = 0.75  # of a cell: the largest type that does not look crowded in it

WORDS = Scale(smallest=10, largest=24, to_letters=0.72, letters=LEGIBLE)
CLUES = Scale(smallest=10, largest=18, to_letters=0.66, letters=LEGIBLE)
LARGE = Scale(LARGE_PRINT, largest=26, to_letters=0.72, letters=LARGE_PRINT, title=1.35, space=0.5)
LARGE = LARGE._replace(tightest=LARGE_PRINT, least_letters=12)
KEY = Scale(smallest=8, largest=15, to_letters=0.72, letters=LEGIBLE)
HALF_KEY = KEY._replace(largest=11, to_letters=1, title=1.6, squeeze=0.5, to_a_page=2)
QUARTER_KEY = HALF_KEY._replace(smallest=LEGIBLE, largest=10, to_letters=0.95, to_a_page=4)


def lay_out(
    puzzles: Sequence[Solved], options: PageOptions, width: float = 1
) -> tuple[list[PageMarks], list[str]]:
    """Return the marks of each page, and notes on what did not fit well.

    A font that is `width` times as wide as ours is laid out as larger type of ours would be.
    """
    paper_width, paper_height = paper_size(options.paper)
    margin = min(MARGIN, MARGIN_SHARE * min(paper_width, paper_height))
    room = keys_room = Room(margin, margin, paper_width - 2 * margin, paper_height - 2 * margin)
    page_count = len(puzzles)  # a guess: a book's margins depend on it, and it on them
    while True:
        if options.book:
            room, keys_room = book.rooms(paper_width, paper_height, margin, page_count)
        sheets, keys = _panels(puzzles, options, room, keys_room, width)
        sheet_pages = _pages(sheets, room, options)
        key_pages = _pages(keys, keys_room, options)
        if not options.book:
            pages = sheet_pages + key_pages
            break
        pages = book.bind(sheet_pages, key_pages, puzzles, options, room)
        if book.inner_margin(len(pages)) <= book.inner_margin(page_count):
            break
        page_count = len(pages)
    if width != 1:
        pages = [with_text_scaled(page, 1 / width) for page in pages]
    return pages, _notes(sheets, keys, options, width)


def _panels(
    puzzles: Sequence[Solved], options: PageOptions, room: Room, keys_room: Room, width: float
) -> tuple[list[Panel], list[Panel]]:
    """Return the pupils' pages and the keys, each fitted to its room."""
    sheets, keys = [], []
    for position, solved in enumerate(puzzles, 1):
        number = str(position) if options.book or len(puzzles) > 1 else ""
        if options.pages != "key":
            scale = CLUES if solved.clues else WORDS
            scale = (LARGE if options.large_print else scale).adjusted(options.book, width)
            sheets.append(Panel(puzzle_content(solved, number, options), room, scale))
        if options.pages != "puzzle":
            keys.append(_key_panel(solved, number, options, keys_room, width))
    if options.book:
        for panels in filter(None, [sheets, keys]):
            _share_one_font(panels)
            _share_one_letter(panels)
    return sheets, keys


def _key_panel(
    solved: Solved, number: str, options: PageOptions, room: Room, width: float
) -> Panel:
    """Fit a key to a quarter or a half of a page, as asked. If it is too large, give it more."""
    half_width, half_height = (room.width - GUTTER) / 2, (room.height - GUTTER) / 2
    shares = []
    if options.keys_per_page == 4:
        shares.append((QUARTER_KEY, room._replace(width=half_width, height=half_height)))
    if options.keys_per_page == 2 or (options.keys_per_page == 4 and options.book):
        left_half, top_half = room._replace(width=half_width), room._replace(height=half_height)
        shares.append((HALF_KEY, left_half if room.width > room.height else top_half))
    for scale, share in shares:
        content = key_content(solved, number, options, arrows=scale is QUARTER_KEY)
        panel = Panel(content, share, scale.adjusted(options.book, width))
        if not (panel.fit.runs_on or (options.book and panel.has_small_letters)):
            return panel
    content = key_content(solved, number, options, arrows=False)
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    return Panel(content, room, scale.adjusted(options.book, width))


def _pages(panels: list[Panel], room: Room, options: PageOptions) -> list[PageMarks]:
    """Move each panel to its place, from left to right and then down. Return their pages."""
    groups: list[list[Panel]] = []  # the panels of each page
    across = down = 0.0
    for panel, after in zip_longest(panels, panels[1:]):
        if across + panel.room.width > room.width + HAIR:
            across, down = 0, down + groups[-1][-1].room.height + GUTTER
        if not groups or down + panel.room.height > room.height + HAIR:
            groups.append([])
            across = down = 0
        if across == 0 and after and after.room.width > panel.room.width:  # it is alone in its row
            across = (room.width - panel.room.width) / 2
        panel.room = panel.room._replace(left=room.left + across, top=room.top + down)
        groups[-1].append(panel)
        across += panel.room.width + GUTTER
    return [page for group in groups for page in _group_pages(group, options)]


def _group_pages(panels: list[Panel], options: PageOptions) -> list[PageMarks]:
    """Return the page that some small keys share, at one size, or those of a full-size panel."""
    if not panels[0].scale.is_shared:
        return panels[0].pages()
    if not options.book:  # a book's keys all have one type size already
        _share_one_font(panels)
        side = min(panel.fit.cell * panel.content.drawing.longer_side for panel in panels)
        for panel in panels:
            cell = side / panel.content.drawing.longer_side
            panel.fit = panel.fit._replace(cell=cell, letter=panel.letter_size(cell))
    return [[mark for panel in panels for mark in panel.pages()[0]]]


def _share_one_font(panels: list[Panel]) -> None:
    """Fit each panel to the smallest type that any of their lists has."""
    font = min(panel.fit.font for panel in panels)
    for panel in panels:
        panel.fit = panel.fit_at(font)


def _share_one_letter(panels: list[Panel]) -> None:
    """Give the grids one size of letter: the most that the fullest can have without crowding."""
    roomy = min(p.content.drawing.letter_size(p.fit.cell, ROOMY * p.fit.cell) for p in panels)
    letter = max(panels[0].scale.letters, roomy)
    for panel in panels:
        size = panel.content.drawing.letter_size(panel.fit.cell, letter)
        panel.fit = panel.fit._replace(letter=min(letter, size))


def _notes(sheets: list[Panel], keys: list[Panel], options: PageOptions, width: float) -> list[str]:
    """Return notes on lists and grids that did not fit. Refuse a book whose type is too small."""
    notes = []
    larger = [key for key in keys if key.scale.to_a_page != options.keys_per_page]
    if larger:
        cause = f"too large to print {options.keys_per_page} to a page, so given more room"
        notes.append(f"{_named('key', larger)}: {cause}")
    long = [panel for panel in sheets if panel.fit.runs_on]
    if options.book and long:
        cure = "use larger paper, or a shorter list"
        notes.append(f"{_named('puzzle', long)}: the list runs on to a further page; {cure}")
    for kind, group in ("puzzle", sheets), ("key", keys):
        small = [panel for panel in group if panel.has_small_letters]
        if small:
            panel = min(small, key=lambda each: each.fit.letter)
            size, wanted = floor(panel.fit.letter / width * 10) / 10, panel.scale.letters / width
            cause = f"the grid's letters will be {size} pt, under {wanted:g} pt"
            cure = "print fewer keys a page" if panel.scale.is_shared else "use larger paper"
            notes.append(f"{_named(kind, small)}: {cause}; {cure}, or a smaller grid")
            if options.book and size < SMALLEST_TYPE:
                raise PuzzleError(f"a book needs type of {SMALLEST_TYPE} pt or more; {notes[-1]}")
    return notes


def _named(kind: str, group: list[Panel]) -> str:
    """Return `key`, `key 2` or `keys 2, 5`, for a note about these panels."""
    numbers = abbreviated((each.content.number for each in group), len(group))
    return f"{kind}s {numbers}" if len(group) > 1 else f"{kind} {numbers}".strip()
