"""Put the puzzles and then their keys on pages, and say what did not fit well."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import floor, inf

from ..errors import PuzzleError, abbreviated
from . import book
from .contents import WRITING_LINE, Solved, key_content, puzzle_content
from .layout import SMALLEST_TYPE, Panel, Scale
from .marks import HAIR, Mark, Room, moved, resized
from .options import PageOptions, paper_size

# Lengths are in points.
MARGIN, MARGIN_SHARE = 40, 1 / 12  # the second, of a page's shorter side, is for small paper
GUTTER = 14  # between keys
LEGIBLE, LARGE_PRINT = 6, 18  # letters under the first are hard to read, and do not copy

WORDS = Scale(smallest=10, largest=24, to_letters=0.72, letters=LEGIBLE)
CLUES = Scale(smallest=10, largest=18, to_letters=0.66, letters=LEGIBLE)
LARGE = Scale(LARGE_PRINT, largest=26, to_letters=0.72, letters=LARGE_PRINT, title=1.35, space=0.5)
LARGE = LARGE._replace(tightest=LARGE_PRINT, least_letters=12)
KEY = Scale(smallest=8, largest=15, to_letters=0.72, letters=LEGIBLE)
HALF_KEY = KEY._replace(largest=11, to_letters=1, title=1.6, squeeze=0.5, to_a_page=2)
QUARTER_KEY = HALF_KEY._replace(smallest=LEGIBLE, largest=10, to_letters=0.95, to_a_page=4)


def lay_out(
    puzzles: Sequence[Solved], options: PageOptions, width: float = 1
) -> tuple[list[list[Mark]], list[str]]:
    """Return the marks of each page, and notes on what did not fit well.

    A font that is `width` times as wide as ours is laid out as larger type of ours would be.
    """
    paper = Room(0, 0, *paper_size(options.paper))
    margin = min(MARGIN, MARGIN_SHARE * min(paper.width, paper.height))
    room = keys_room = Room(margin, margin, paper.width - 2 * margin, paper.height - 2 * margin)
    count = len(puzzles)  # of pages; a book's margins depend on it, and it on them
    while True:
        if options.book:
            room, keys_room = book.rooms(paper, margin, count)
        sheets, keys = _panels(puzzles, options, (room, keys_room), width)
        key_pages = _key_pages(keys, keys_room, options)
        pages = _pupils_pages(sheets) + key_pages
        if options.book:
            pages = book.bound(pages, len(key_pages), puzzles, options, room)
        if not options.book or book.inner_margin(len(pages)) <= book.inner_margin(count):
            break
        count = len(pages)
    notes = _notes(sheets, keys, options, width)
    return pages if width == 1 else [resized(page, 1 / width) for page in pages], notes


def _panels(
    puzzles: Sequence[Solved], options: PageOptions, rooms: tuple[Room, Room], width: float
) -> tuple[list[Panel], list[Panel]]:
    """Return the pupils' pages and the keys, each fitted to its room."""

    def scaled(scale: Scale) -> Scale:
        """Return the scale for this document, in which a book has no small type."""
        return scale.resized(SMALLEST_TYPE if options.book else 0, width)

    sheets, keys = [], []
    for position, solved in enumerate(puzzles, 1):
        number = str(position) if options.book or len(puzzles) > 1 else ""
        if options.pages != "key":
            content = puzzle_content(solved, number, options)
            scale = CLUES if content.listing.line == WRITING_LINE else WORDS
            sheets.append(Panel(content, rooms[0], scaled(LARGE if options.large_print else scale)))
        if options.pages != "puzzle":
            keys.append(_key_panel(solved, number, options, rooms[1], scaled))
    if options.book and sheets:
        _share_one_font(sheets)
        _share_one_letter(sheets)
    return sheets, keys


def _pupils_pages(sheets: list[Panel]) -> list[list[Mark]]:
    """Return the pages of the puzzles, in order."""
    return [page for panel in sheets for page in panel.pages()]


def _key_panel(
    solved: Solved, number: str, options: PageOptions, room: Room, scaled: Callable[[Scale], Scale]
) -> Panel:
    """Fit a key to its share of a page or, if it is too large for that, to a larger one."""
    counts = [options.keys_per_page, 2] if options.book else [options.keys_per_page]
    for count in (count for count in counts if options.keys_per_page != 1):
        share, is_landscape = room, room.width > room.height
        if count == 4 or is_landscape:
            share = share._replace(width=(room.width - GUTTER) / 2)
        if count == 4 or not is_landscape:
            share = share._replace(height=(room.height - GUTTER) / 2)
        content = key_content(solved, number, options, arrows=count == 4)
        panel = Panel(content, share, scaled(QUARTER_KEY if count == 4 else HALF_KEY))
        if not (panel.fit.runs_on or (options.book and panel.has_small_letters)):
            return panel
    scale = LARGE if options.large_print and options.pages == "key" else KEY
    return Panel(key_content(solved, number, options, arrows=False), room, scaled(scale))


def _key_pages(keys: list[Panel], room: Room, options: PageOptions) -> list[list[Mark]]:
    """Return the pages of the keys, in order. Small keys that are neighbours share a page."""
    groups: list[list[tuple[Panel, float, float]]] = []  # each key with how far it is moved
    across = down = inf
    for key, after in zip_longest(keys, keys[1:]):
        if across + key.room.width > room.width + HAIR:
            across, down = 0, down + GUTTER + (groups[-1][-1][0].room.height if groups else 0)
        if down + key.room.height > room.height + HAIR:
            groups.append([])
            across = down = 0
        is_alone = not across and after and after.room.width > key.room.width
        groups[-1].append((key, (room.width - key.room.width) / 2 if is_alone else across, down))
        across += key.room.width + GUTTER
    if options.book and keys:
        _share_one_font(keys)
        _share_one_letter(keys)
    return [page for group in groups for page in _shared_page(group, options)]


def _share_one_font(panels: list[Panel]) -> None:
    """Fit each panel to the smallest type that any of their lists has."""
    font = min(panel.fit.font for panel in panels)
    for panel in panels:
        panel.fit = panel.fit_at(font)


def _share_one_letter(panels: list[Panel]) -> None:
    """Give the grids one size of letter: the most that the fullest can have without crowding."""
    letter = max(panels[0].scale.letters, min(panel.roomy_letter for panel in panels))
    for panel in panels:
        size = panel.content.drawing.letter_size(panel.fit.cell, letter)
        panel.fit = panel.fit._replace(letter=min(letter, size))


def _shared_page(
    placed: list[tuple[Panel, float, float]], options: PageOptions
) -> list[list[Mark]]:
    """Return the page of some small keys, or the pages of a large one."""
    keys = [key for key, _, _ in placed]
    if not keys[0].scale.is_shared:
        return keys[0].pages()
    if not options.book:  # where all the keys have one type size already
        _share_one_font(keys)
        side = min(key.fit.cell * key.content.drawing.longer_side for key in keys)
        for key in keys:
            cell = side / key.content.drawing.longer_side
            key.fit = key.fit._replace(cell=cell, letter=key.letter_size(cell))
    return [[mark for key, *by in placed for mark in moved(key.pages()[0], *by)]]


def _notes(sheets: list[Panel], keys: list[Panel], options: PageOptions, width: float) -> list[str]:
    """Return a note for each thing that some panels could not have. Refuse a book's small type."""
    notes = []
    if larger := [key for key in keys if key.scale.to_a_page != options.keys_per_page]:
        cause = f"too large to print {options.keys_per_page} to a page, so given more room"
        notes.append(f"{_named('key', larger)}: {cause}")
    if options.book and (long := [panel for panel in sheets if panel.fit.runs_on]):
        cure = "use larger paper, or a shorter list"
        notes.append(f"{_named('puzzle', long)}: the list runs on to a further page; {cure}")
    for kind, group in ("puzzle", sheets), ("key", keys):
        if small := [panel for panel in group if panel.has_small_letters]:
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
