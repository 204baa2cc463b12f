"""Make pages into a book that a print-on-demand service accepts. Lengths are in points."""

from collections.abc import Sequence

from ..errors import printable
from ..languages.phrases import with_number
from .contents import Solved
from .marks import CENTRE, PageMarks, Pen, Room, Stroke, Text, moved_right
from .options import INCH, PageOptions, paper_size

# The least margin at the spine, in inches, from so many pages on: a thick book opens less flat.
INNER_MARGINS = ((0, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875))
LEAST_OUTER, USUAL_OUTER = 0.25 * INCH, 0.45 * INCH
SAFETY = 0.125 * INCH  # beyond each least margin, as a page may be cut a little out of true
NUMBER_HEIGHT, NUMBER_SIZE = 14, 10  # of a page's number
HEADING_HEIGHT, HEADING_SIZE = 32, 18  # of the heading over the keys
TITLE_DROP, RULES_DROP = 0.3, 0.15  # how far down their pages these begin
EMS_ACROSS = 28  # the room's width, in ems of the front pages' text
SMALLEST_TEXT, LARGEST_TEXT = 10, 20  # that size is kept between these
TITLE_SIZE, SUBTITLE_SIZE, RULES_INDENT, ORNAMENT = 2.6, 1.3, 1.5, 4  # in those ems


def inner_margin(pages: int) -> float:
    """Return the margin at the spine of a book of so many pages."""
    return SAFETY + INCH * max(inches for fewest, inches in INNER_MARGINS if pages >= fewest)


def rooms(width: float, height: float, margin: float, pages: int) -> tuple[Room, Room]:
    """Return the rooms of a left-hand page of this size: for a puzzle, and for keys."""
    outer = max(LEAST_OUTER + SAFETY, min(margin, USUAL_OUTER))
    room = Room(
        outer, outer, width - outer - inner_margin(pages), height - 2 * outer - NUMBER_HEIGHT
    )
    return room, room._replace(top=outer + HEADING_HEIGHT, height=room.height - HEADING_HEIGHT)


def bind(
    sheets: list[PageMarks],
    keys: list[PageMarks],
    puzzles: Sequence[Solved],
    options: PageOptions,
    room: Room,
) -> list[PageMarks]:
    """Return the whole book: front pages, puzzles and keys, numbered, and an even count in all."""
    answers = puzzles[0].phrases["answers"]
    heading = Text(answers, room.centre, room.top + HEADING_SIZE, HEADING_SIZE, room.width, CENTRE)
    titles, rules = _front_pages(puzzles, options, room)
    pages = titles + rules + sheets + [[*page, heading] for page in keys]
    y = room.top + room.height + NUMBER_HEIGHT
    to_the_right = paper_size(options.paper)[0] - 2 * room.centre  # away from the spine
    book = []
    for number, page in enumerate(pages, 1):
        label = Text(str(number), room.centre, y, NUMBER_SIZE, room.width, CENTRE)
        marks = page if number <= len(titles) else [*page, label]
        book.append(moved_right(marks, to_the_right) if number % 2 else marks)
    return [*book, []] if len(book) % 2 else book


def book_title(puzzles: Sequence[Solved], options: PageOptions) -> str:
    """Return the title of a whole set of puzzles: `--title`, or else our usual one."""
    return printable(options.title or puzzles[0].phrases["title"])


def _front_pages(
    puzzles: Sequence[Solved], options: PageOptions, room: Room
) -> tuple[list[PageMarks], list[PageMarks]]:
    """Return the title page, and the page on how to play. On tiny paper, each may be several."""
    phrases = puzzles[0].phrases
    size = min(max(room.width / EMS_ACROSS, SMALLEST_TEXT), LARGEST_TEXT)
    title, rules = Pen(room), Pen(room)
    title.y += TITLE_DROP * room.height
    title.write(book_title(puzzles, options), TITLE_SIZE * size, bold=True)
    ends = [(room.centre + side * ORNAMENT * size, title.y + size) for side in (-1, 1)]
    title.add(Stroke(ends, 1))
    title.y += 2 * size
    title.write(with_number(phrases, "puzzles", len(puzzles)), SUBTITLE_SIZE * size)
    rules.y += RULES_DROP * room.height
    rules.write(phrases["how_to_play"], 2 * size, bold=True)
    paragraphs = phrases["rules"].splitlines()
    if options.instructions is not None:
        paragraphs.pop()  # it points to our own line of instructions
    for paragraph in paragraphs:
        rules.y += size
        rules.write(paragraph, size, indent=RULES_INDENT * size)
    return title.pages, rules.pages
