"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain, islice, zip_longest
from math import floor

from ..errors import PuzzleError, abbreviated
from . import book
from .contents import PageContent, Solved, key_content, puzzle_content
from .layout import SMALLEST_TYPE, Panel, Scale
from .marks import HAIR, PageMarks, Room, Stroke, with_text_scaled
from .matching import match_on_each_page, match_proportions, match_throughout
from .options import LARGE_PRINT, PageOptions, paper_size

# Lengths are in points.
MARGIN, MARGIN_SHARE = 40, 1 / 12  # the second, of a page's shorter side, is for small paper
KEY_GUTTER, PUZZLE_GUTTER = 16, 36  # between those that share a page
CUT_LINE, CUT_DASHES = 0.5, (4, 4)
LEGIBLE = 6  # smaller letters are hard to read, and do not copy
NEARLY_FULL = 0.9  # of its size: what a book's key keeps, or else it does without its list

WORDS = Scale(smallest=10, largest=24, to_letters=0.72, letters=LEGIBLE)
CLUES = Scale(smallest=10, largest=18, to_letters=0.66, letters=LEGIBLE)
LARGE = Scale(LARGE_PRINT, largest=26, to_letters=0.72, letters=LARGE_PRINT, title=1.35, space=0.5)
LARGE = LARGE._replace(tightest=LARGE_PRINT, least_letters=12)
KEY = Scale(smallest=8, largest=15, to_letters=0.72, letters=LEGIBLE)
HALF_KEY = KEY._replace(largest=11, to_letters=1, title=1.6, squeeze=0.5, to_a_page=2)
QUARTER_KEY = HALF_KEY._replace(smallest=LEGIBLE, largest=10, to_letters=0.95, to_a_page=4)
HALF_PUZZLE = HALF_KEY._replace(smallest=7, largest=16, to_letters=0.9, letters=7, space=0.7)
QUARTER_PUZZLE = HALF_PUZZLE._replace(largest=12, to_a_page=4)


def lay_out(
    puzzles: Sequence[Solved], options: PageOptions, width: float = 1, front: str = ""
) -> tuple[Iterator[PageMarks], list[str]]:
    """Return the marks of each page, and notes on what did not fit well.

    Each page is drawn as it is asked for, as thousands would fill the memory.
    A font that is `width` times as wide as ours is laid out as larger type of ours would be.
    `front` is the text of a book's own front page.
    """
    paper_width, paper_height = paper_size(options.paper)
    if options.book:
        bound, sheets, keys = _book(puzzles, options, width, front)
        pages = iter(bound)
    else:
        margin = min(MARGIN, MARGIN_SHARE * min(paper_width, paper_height))
        room = Room(margin, margin, paper_width - 2 * margin, paper_height - 2 * margin)
        sheets, keys = _panels(puzzles, options, (room, room), width)
        copies = options.copies
        if len(sheets) == 1:  # a lone puzzle fills its last page with copies
            copies += -copies % sheets[0].scale.to_a_page
        printed = [copy(sheet) for sheet in sheets for _ in range(copies)]
        pages = _pages(printed, room, PUZZLE_GUTTER, options)
        pages = chain(pages, _pages(keys, room, KEY_GUTTER, options))
    if width != 1:
        pages = (with_text_scaled(page, 1 / width) for page in pages)
    return pages, _notes(sheets, keys, options, width)


def _book(
    puzzles: Sequence[Solved], options: PageOptions, width: float, front: str
) -> tuple[list[PageMarks], list[Panel], list[Panel]]:
    """Return the pages of a book, and the panels of its puzzles and of its keys."""
    parts = book.parts_of(puzzles)
    in_order = list(chain(*parts.values()))
    page_count = len(puzzles)  # a guess: the margins depend on it, and it on them
    while True:
        room, keys_room = book.rooms(*paper_size(options.paper), page_count)
        sheets, keys = _panels(in_order, options, (room, keys_room), width)
        match_throughout(sheets)
        match_throughout(keys)
        waiting = iter(sheets)
        part_pages = {
            level: list(_pages(list(islice(waiting, len(part))), room, 0, options))
            for level, part in parts.items()
        }
        key_pages = list(_pages(keys, keys_room, KEY_GUTTER, options))
        pages = book.bind(part_pages, key_pages, in_order, options, room, front)
        if book.inner_margin(len(pages)) <= book.inner_margin(page_count):
            return pages, sheets, keys
        page_count = len(pages)


def _panels(
    puzzles: Sequence[Solved], options: PageOptions, rooms: tuple[Room, Room], width: float
) -> tuple[list[Panel], list[Panel]]:
    """Return the pupils' pages and the keys, each fitted to its own of the two rooms."""
    is_numbered = options.book or len(puzzles) > 1
    numbered = [(each, str(n) if is_numbered else "") for n, each in enumerate(puzzles, 1)]
    sheets, keys = [], []
    if options.pages != "key":
        sheets = [puzzle_content(solved, number, options) for solved, number in numbered]
    if options.pages != "puzzle":
        keys = [key_content(solved, number, options) for solved, number in numbered]
    if options.book:
        for contents in filter(None, [sheets, keys]):
            match_proportions(contents)
    return (
        _puzzle_panels(sheets, options, rooms[0], width),
        [_key_panel(content, options, rooms[1], width) for content in keys],
    )


def _share(room: Room, to_a_page: int, gutter: float) -> Room:
    """Return the first half or the first quarter of a room."""
    half_width, half_height = (room.width - gutter) / 2, (room.height - gutter) / 2
    if to_a_page == 4:
        return room._replace(width=half_width, height=half_height)
    if room.width > room.height:
        return room._replace(width=half_width)
    return room._replace(height=half_height)


def _puzzle_panels(
    contents: list[PageContent], options: PageOptions, room: Room, width: float
) -> list[Panel]:
    """Fit the pupils' pages to the share of a page that was asked for, or to more if need be."""
    for scale in QUARTER_PUZZLE, HALF_PUZZLE:
        if scale.to_a_page <= options.puzzles_per_page:
            if options.large_print:
                scale = LARGE._replace(to_a_page=scale.to_a_page)
            share = _share(room, scale.to_a_page, PUZZLE_GUTTER)
            panels = [Panel(each, share, scale.adjusted(False, width)) for each in contents]
            if not any(panel.fit.runs_on or panel.has_small_letters for panel in panels):
                return panels
    return [Panel(each, room, _whole_page(each, options, room, width)) for each in contents]


def _whole_page(content: PageContent, options: PageOptions, room: Room, width: float) -> Scale:
    """Return the scale of a pupil's page that is not shared."""
    scale = CLUES if content.solved.clues else WORDS
    scale = LARGE if options.large_print else scale
    if options.book and room.height >= room.width:  # so that every frame is in the middle
        scale = scale._replace(has_list_below=True)
    return scale.adjusted(options.book, width)


def _key_panel(content: PageContent, options: PageOptions, room: Room, width: float) -> Panel:
    """Fit a key to a quarter or a half of a page, as asked. If it is too large, give it more."""
    for tried, scale in _key_tries(content, options):
        share = _share(room, scale.to_a_page, KEY_GUTTER)
        panel = Panel(tried, share, scale.adjusted(options.book, width))
        if not (panel.fit.runs_on or (options.book and panel.has_small_letters)):
            return panel
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    return Panel(content, room, scale.adjusted(options.book, width))


def _key_tries(content: PageContent, options: PageOptions) -> list[tuple[PageContent, Scale]]:
    """Return the ways in which a key may share a page, from the best to the worst."""
    scales = []
    if options.keys_per_page == 4:
        scales.append(QUARTER_KEY)
    if options.keys_per_page == 2 or (options.keys_per_page == 4 and options.book):
        scales.append(HALF_KEY)
    tries = []
    for scale in scales:
        if options.book:  # the whole list, if it only fills space that is spare
            scale = scale._replace(space=scale.space / 2)
            tries.append((content, scale._replace(squeeze=NEARLY_FULL)))
        is_brief = options.book or scale is QUARTER_KEY
        tries.append((content.briefer() if is_brief else content, scale))
    return tries


def _pages(
    panels: list[Panel], room: Room, gutter: float, options: PageOptions
) -> Iterator[PageMarks]:
    """Move each panel to its place, from left to right and then down. Return their pages."""
    groups: list[list[Panel]] = []  # the panels of each page
    across = down = 0.0
    for panel, after in zip_longest(panels, panels[1:]):
        if across + panel.room.width > room.width + HAIR:
            across, down = 0, down + groups[-1][-1].room.height + gutter
        if not groups or down + panel.room.height > room.height + HAIR:
            groups.append([])
            across = down = 0
        is_alone = across == 0 and after and after.room.width > panel.room.width  # in its row
        if is_alone and options.book:  # where no line to cut along would run through it
            across = (room.width - panel.room.width) / 2
        panel.room = panel.room._replace(left=room.left + across, top=room.top + down)
        groups[-1].append(panel)
        across += panel.room.width + gutter
    if not options.book:  # where they all match already
        match_on_each_page(groups)
    return (page for group in groups for page in _group_pages(group, room, options))


def _group_pages(panels: list[Panel], room: Room, options: PageOptions) -> list[PageMarks]:
    """Return the page that some small panels share, or those of a full-size one."""
    if not panels[0].scale.is_shared:
        return panels[0].pages()
    cuts = [] if options.book else _cut_lines(panels[0].room, room)
    return [[mark for panel in panels for mark in panel.pages()[0]] + cuts]


def _cut_lines(share: Room, room: Room) -> PageMarks:
    """Return the dashed lines between such shares of a page. Our reader parts it there too."""
    right, bottom = room.left + room.width, room.top + room.height
    x, y = room.centre, room.top + room.height / 2
    cuts: PageMarks = []
    if share.width < room.width:
        cuts.append(Stroke([(x, room.top), (x, bottom)], CUT_LINE, dashes=CUT_DASHES))
    if share.height < room.height:
        cuts.append(Stroke([(room.left, y), (right, y)], CUT_LINE, dashes=CUT_DASHES))
    return cuts


def _notes(sheets: list[Panel], keys: list[Panel], options: PageOptions, width: float) -> list[str]:
    """Return notes on lists and grids that did not fit."""
    notes = []
    asked = ("puzzle", sheets, options.puzzles_per_page), ("key", keys, options.keys_per_page)
    for kind, group, to_a_page in asked:
        larger = [panel for panel in group if panel.scale.to_a_page != to_a_page]
        if larger:
            cause = f"too large to print {to_a_page} to a page, so given more room"
            notes.append(f"{_named(kind, larger)}: {cause}")
    long = [panel for panel in sheets if panel.fit.runs_on]
    if options.book and long:
        cure = "use larger paper, or a shorter list"
        notes.append(f"{_named('puzzle', long)}: the list runs on to a further page; {cure}")
    notes += _size_notes("puzzle", sheets, options, width)
    return notes + _size_notes("key", keys, options, width)


def _size_notes(kind: str, panels: list[Panel], options: PageOptions, width: float) -> list[str]:
    """Return a note if some grids' letters are too small. Refuse a book for that."""
    small = [panel for panel in panels if panel.has_small_letters]
    if not small:
        return []
    panel = min(small, key=lambda each: each.fit.letter)
    size, wanted = floor(panel.fit.letter / width * 10) / 10, panel.scale.letters / width
    cause = f"the grid's letters will be {size} pt, under {wanted:g} pt"
    cure = "print fewer keys a page" if panel.scale.is_shared else "use larger paper"
    note = f"{_named(kind, small)}: {cause}; {cure}, or a smaller grid"
    if options.book and size < SMALLEST_TYPE:
        raise PuzzleError(f"a book needs type of {SMALLEST_TYPE} pt or more; {note}")
    return [note]


def _named(kind: str, group: list[Panel]) -> str:
    """Return `key`, `key 2` or `keys 2, 5`, for a note about these panels."""
    numbers = abbreviated((each.content.number for each in group), len(group))
    return f"{kind}s {numbers}" if len(group) > 1 else f"{kind} {numbers}".strip()
