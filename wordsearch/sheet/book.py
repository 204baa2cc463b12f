"""Make pages into a book that a print-on-demand service accepts. Lengths are in points."""

import re
from collections.abc import Sequence

from ..errors import printable
from ..languages.phrases import Phrases, with_number
from .contents import LEVELS, Solved
from .marks import CENTRE, LINE, PageMarks, Pen, Room, Stroke, Text, moved_right, thickened
from .options import INCH, LARGE_PRINT, PageOptions, paper_size

# The margin at the spine, in inches, from so many pages on: a thick book opens less flat.
# These are Lulu's, which are never less than those of KDP or IngramSpark.
INNER_MARGINS = ((0, 0.5), (60, 0.625), (151, 1), (400, 1.125), (601, 1.25))
OUTER_MARGIN, THINNEST_LINE = 0.5 * INCH, 0.75
SAFETY = 3  # beyond each margin, for the thickness of a line or the tail of a letter
NUMBER_HEIGHT, NUMBER_SIZE = 18, 10  # of a page's number
HEADING_HEIGHT, HEADING_SIZE = 26, 16  # of the heading over the keys
TITLE_DROP, RULES_DROP = 0.3, 0.15  # how far down their pages these begin
EMS_ACROSS = 28  # the room's width, in ems of the front pages' text
SMALLEST_TEXT, LARGEST_TEXT = 10, 20  # that size is kept between these
TITLE_SIZE, SUBTITLE_SIZE, RULES_INDENT, ORNAMENT = 2.6, 1.3, 1.5, 4  # in those ems


def inner_margin(pages: int) -> float:
    """Return the margin at the spine of a book of so many pages."""
    return SAFETY + INCH * max(inches for fewest, inches in INNER_MARGINS if pages >= fewest)


def rooms(width: float, height: float, pages: int) -> tuple[Room, Room]:
    """Return the rooms of a left-hand page of this size: for a puzzle, and for keys."""
    outer = OUTER_MARGIN + SAFETY
    room = Room(
        outer, outer, width - outer - inner_margin(pages), height - 2 * outer - NUMBER_HEIGHT
    )
    return room, room._replace(top=outer + HEADING_HEIGHT, height=room.height - HEADING_HEIGHT)


def levels_of(puzzles: Sequence[Solved]) -> list[str]:
    """Return each puzzle's level, if all have one and they differ; else an empty name for each.

    A level is the end of a label. So it is known from `make`, and from the files that it names.
    """
    ending = rf"(?:^|-)({'|'.join(LEVELS)})(?:#[0-9]+)?$"
    found = [re.search(ending, solved.worksheet.label) for solved in puzzles]
    levels = [each[1] for each in found if each]
    return levels if len(levels) == len(puzzles) and len(set(levels)) > 1 else [""] * len(puzzles)


def parts_of(puzzles: Sequence[Solved]) -> dict[str, list[Solved]]:
    """Return the puzzles of each level, from easy to hard. Without levels, there is one part."""
    parts: dict[str, list[Solved]] = {level: [] for level in ("", *LEVELS)}
    for solved, level in zip(puzzles, levels_of(puzzles), strict=True):
        parts[level].append(solved)
    return {level: part for level, part in parts.items() if part}


def bind(
    parts: dict[str, list[PageMarks]],
    keys: list[PageMarks],
    puzzles: Sequence[Solved],
    options: PageOptions,
    room: Room,
    front: str,
) -> list[PageMarks]:
    """Return the whole book: front pages, each level's puzzles and the keys. Its count is even."""
    phrases, levels = puzzles[0].phrases, levels_of(puzzles)
    count = with_number(phrases, "puzzles", len(puzzles))
    pages = _title_page(book_title(puzzles, options), count, room)
    if front:
        pages += _text_pages("", front.splitlines(), room, options)
    unnumbered = len(pages)
    pages += _text_pages(phrases["how_to_play"], _rules(phrases, options), room, options)
    for level, sheets in parts.items():
        if level and sheets:
            count = with_number(phrases, "puzzles", levels.count(level))
            pages += [[]] if len(pages) % 2 else []  # a part opens on the right
            pages += _title_page(phrases[f"part_{level}"], count, room)
        pages += sheets
    y = room.top + HEADING_SIZE
    heading = Text(phrases["answers"], room.centre, y, HEADING_SIZE, room.width, CENTRE)
    pages += [[*page, heading] for page in keys]
    return _numbered(pages, unnumbered, room, paper_size(options.paper)[0])


def _numbered(pages: list[PageMarks], unnumbered: int, room: Room, width: float) -> list[PageMarks]:
    """Return an even count of pages, each on its side of the spine, numbered after the first."""
    y = room.top + room.height + NUMBER_HEIGHT
    to_the_right = width - 2 * room.centre  # away from the spine
    book = []
    for number, page in enumerate(pages, 1):
        marks = thickened(page, THINNEST_LINE)
        if number > unnumbered:
            marks.append(Text(str(number), room.centre, y, NUMBER_SIZE, room.width, CENTRE))
        book.append(moved_right(marks, to_the_right) if number % 2 else marks)
    return [*book, []] if len(book) % 2 else book


def book_title(puzzles: Sequence[Solved], options: PageOptions) -> str:
    """Return the title of a whole set of puzzles: `--title`, or else our usual one."""
    return printable(options.title or puzzles[0].phrases["title"])


def _text_size(room: Room) -> float:
    """Return the size of type for the pages that have no puzzle."""
    return min(max(room.width / EMS_ACROSS, SMALLEST_TEXT), LARGEST_TEXT)


def _title_page(title: str, subtitle: str, room: Room) -> list[PageMarks]:
    """Return the page that opens the book or a part of it. On tiny paper, it may be several."""
    pen, size = Pen(room), _text_size(room)
    pen.y += TITLE_DROP * room.height
    pen.write(title, TITLE_SIZE * size, bold=True)
    pen.make_room(2 * size)
    ends = [(room.centre + side * ORNAMENT * size, pen.y + size) for side in (-1, 1)]
    pen.add(Stroke(ends, 1))
    pen.y += 2 * size
    pen.write(subtitle, SUBTITLE_SIZE * size)
    return pen.pages


def _text_pages(
    heading: str, lines: Sequence[str], room: Room, options: PageOptions
) -> list[PageMarks]:
    """Return the pages that a text takes. Its line breaks and its blank lines are kept."""
    pen, size = Pen(room), max(_text_size(room), LARGE_PRINT if options.large_print else 0)
    pen.y += RULES_DROP * room.height
    pen.write(heading, 2 * size, bold=True)
    for line in lines:
        if not line.strip():
            pen.y += LINE * size
        pen.write(printable(line.expandtabs().strip()), size, indent=RULES_INDENT * size)
    return pen.pages


def _rules(phrases: Phrases, options: PageOptions) -> list[str]:
    """Return the paragraphs on how to play, each after a blank line."""
    paragraphs = phrases["rules"].splitlines()
    if options.instructions is not None:
        paragraphs.pop()  # it points to our own line of instructions
    return [line for paragraph in paragraphs for line in ("", paragraph)]
