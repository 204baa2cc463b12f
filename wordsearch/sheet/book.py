"""Make pages into a book that a print-on-demand service accepts. Lengths are in points."""

from collections.abc import Sequence

from ..errors import printable
from ..languages.phrases import with_number
from .contents import Solved
from .marks import CENTRE, Mark, Pen, Room, Stroke, Text, moved
from .options import INCH, PageOptions, paper_size

# The least margin at the spine, in inches, from so many pages on: a thick book opens less flat.
INNER_MARGINS = ((0, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875))
LEAST_OUTER, USUAL_OUTER = 0.25 * INCH, 0.45 * INCH
SAFETY = 0.125 * INCH  # beyond each least margin, as a page may be cut a little out of true
FOLIO_HEIGHT, FOLIO_SIZE = 14, 10  # of a page's number
HEADING_HEIGHT, HEADING_SIZE = 32, 18  # of the heading over the keys
TITLE_DROP, RULES_DROP = 0.3, 0.15  # how far down their pages these begin
EMS_ACROSS = 28  # the room's width, in ems of the front pages' text
SMALLEST_TEXT, LARGEST_TEXT = 10, 20  # that size is kept between these
TITLE_SIZE, SUBTITLE_SIZE, RULES_INDENT, ORNAMENT = 2.6, 1.3, 1.5, 4  # in those ems


def inner_margin(pages: int) -> float:
    """Return the margin at the spine of a book of so many pages."""
    return SAFETY + INCH * max(inches for fewest, inches in INNER_MARGINS if pages >= fewest)


def rooms(paper: Room, margin: float, pages: int) -> tuple[Room, Room]:
    """Return the rooms of a left-hand page: for a puzzle, and for keys under their heading."""
    outer = max(LEAST_OUTER + SAFETY, min(margin, USUAL_OUTER))
    width = paper.width - outer - inner_margin(pages)
    room = Room(outer, outer, width, paper.height - 2 * outer - FOLIO_HEIGHT)
    return room, room._replace(top=outer + HEADING_HEIGHT, height=room.height - HEADING_HEIGHT)


def bound(
    pages: list[list[Mark]], keys: int, puzzles: Sequence[Solved], options: PageOptions, room: Room
) -> list[list[Mark]]:
    """Return the whole book, of an even count of pages. The last `keys` pages are its answers."""
    answers = puzzles[0].phrases["answers"]
    heading = Text(answers, room.centre, room.top + HEADING_SIZE, HEADING_SIZE, room.width, CENTRE)
    first_key = len(pages) - keys
    titles, rules = _front_pages(puzzles, options, room)
    pages = [*titles, *rules, *pages[:first_key], *([*page, heading] for page in pages[first_key:])]
    y = room.top + room.height + FOLIO_HEIGHT
    to_the_right = paper_size(options.paper)[0] - 2 * room.centre  # away from the spine
    book = []
    for number, page in enumerate(pages, 1):
        folio = Text(str(number), room.centre, y, FOLIO_SIZE, room.width, CENTRE)
        marks = page if number <= len(titles) else [*page, folio]
        book.append(moved(marks, to_the_right, 0) if number % 2 else marks)
    return [*book, []] if len(book) % 2 else book


def book_title(puzzles: Sequence[Solved], options: PageOptions) -> str:
    """Return what the title page says."""
    return printable(options.title or puzzles[0].phrases["title"])


def _front_pages(
    puzzles: Sequence[Solved], options: PageOptions, room: Room
) -> tuple[list[list[Mark]], list[list[Mark]]]:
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
