"""Turn solved puzzles into the bytes of a PDF, an HTML file or an SVG drawing; know them again."""

import re
import zlib
from collections.abc import Sequence
from html import escape

from ..files import ending_of, needing_extra
from ..model import PUZZLE_SIZE, PuzzleError, Solution, Worksheet, joined
from ..renderer import render
from ..wording import abbreviated
from .contents import Solved, title_of
from .drawing import Drawing
from .marks import Document, Room, mirrored
from .options import PageOptions, paper_size
from .pages import lay_out
from .pdf import font_notes, pdf_bytes
from .web import html_text, svg_text

ENDINGS = (".pdf", ".html", ".svg")
SVG_SIDE, SVG_EDGE = 450, 3  # points: about the text width of a page, and the white round it
NOTEBOOK_CELLS = 60  # along a side; the letters of a larger grid could not be read in a notebook
LANGUAGES = (
    ("ja", "[ぁ-ヿ]"),
    ("ko", "[가-힣]"),
    ("el", "[Α-ω]"),
    ("he", "[א-ת]"),
    ("th", "[ก-ฮ]"),
    ("ta", "[அ-ஹ]"),
    ("te", "[అ-హ]"),
    ("", "[پچژگکیٹےळ]"),  # not Arabic or Hindi, but another language in their scripts
    ("ar", "[ء-ي]"),
    ("hi", "[अ-ह]"),
    ("tr", "[İı]"),
)

# The seal is a comment with the checksum of the rest of the file, so it holds for no other file.
SEAL = b"Written by wordsearch, CRC %08x"
SEAL_PATTERN = rb"(?:%|<!--) Written by wordsearch, CRC ([0-9a-f]{8})(?: -->)?\n"


def require_writable(name: str) -> None:
    """Raise PuzzleError unless pages can be written to a file of this name."""
    if ending_of(name) not in ENDINGS:
        raise PuzzleError("expected a name that ends in .pdf, .html or .svg")
    if ending_of(name) == ".pdf":
        with needing_extra("documents", "writing a PDF"):
            import typst  # noqa: F401


def sheet_bytes(
    puzzles: Sequence[Solved], options: PageOptions, name: str
) -> tuple[bytes, list[str]]:
    """Return the file of the kind that `name` tells, and notes. Raise PuzzleError if none can be.

    Pre: there is a puzzle, and the name is writable.
    """
    assert puzzles
    if ending_of(name) == ".svg":
        grids = 2 * len(puzzles) if options.pages == "both" else len(puzzles)
        if grids > 1:
            cause = f"expected one grid for an .svg file, found {grids}"
            raise PuzzleError(f"{cause}; write .pdf or .html")
        document = _grid_alone(puzzles[0], options)
        return _sealed(svg_text(document).encode()), font_notes(document)
    pages, notes = lay_out(puzzles, options)
    title, language = title_of(puzzles[0], options), _language(puzzles, options)
    document = Document(title, language, *paper_size(options.paper), pages)
    if ending_of(name) == ".pdf":
        return _sealed(pdf_bytes(document)), notes
    return _sealed(html_text(document).encode()), notes + font_notes(document)


def is_our_page(data: bytes) -> bool:
    """Tell whether `data` is a file that `sheet_bytes` returned, and that nobody has changed."""
    seal = re.search(SEAL_PATTERN, data)
    if seal is None:
        return False
    rest = data[: seal.start()] + data[seal.end() :]
    return int(seal[1], 16) == zlib.crc32(rest)


def key_html(solution: Solution) -> str:
    """Return the key as HTML for a notebook, with at most a puzzle's worth of matches."""
    puzzle, matches, missing = solution.puzzle, solution.matches, solution.missing
    text = render(solution._replace(matches=matches[:PUZZLE_SIZE]), board="none")
    drawing = ""
    if len(matches) > PUZZLE_SIZE:
        text += f"and {len(matches) - PUZZLE_SIZE:,} more\n"
    elif max(puzzle.height, puzzle.width) <= NOTEBOOK_CELLS:
        drawing = svg_text(_grid_alone(Solved(Worksheet(puzzle), solution), PageOptions()))
    if missing:
        text += f"not found: {abbreviated(missing, len(missing))}\n"
    side_by_side = "display: flex; flex-wrap: wrap; gap: 1em"
    return f'<div style="{side_by_side}">{drawing}<pre>{escape(text)}</pre></div>'


def _grid_alone(solved: Solved, options: PageOptions) -> Document:
    """Return a document of one small page, which has the key's grid or the unsolved one."""
    key = solved.solution if options.pages == "key" else None
    drawing = Drawing(solved.solution.puzzle, key, options)
    cell = SVG_SIDE / drawing.longer_side
    width = drawing.width * cell + 2 * SVG_EDGE
    height = drawing.height * cell + 2 * SVG_EDGE
    marks = drawing.marks((SVG_EDGE, SVG_EDGE), cell, drawing.letter_size(cell))
    if solved.is_mirrored:
        marks = mirrored(marks, Room(0, 0, width, height))
    return Document(title_of(solved, options), _language([solved], options), width, height, [marks])


def _language(puzzles: Sequence[Solved], options: PageOptions) -> str:
    """Return the tag of the document's language, or nothing if it is not known."""
    letters = "".join(joined(solved.worksheet.puzzle.grid) for solved in puzzles)
    if letters.isascii():
        return "en" if options.instructions is None else ""
    return next((tag for tag, own in LANGUAGES if re.search(own, letters)), "")


def _sealed(data: bytes) -> bytes:
    """Return a PDF, HTML or SVG file with the seal that `is_our_page` looks for."""
    seal = SEAL % zlib.crc32(data)
    if data.startswith(b"%PDF"):
        body, keyword, end = data.rpartition(b"startxref")  # nothing may follow a PDF's last lines
        return body + b"% " + seal + b"\n" + keyword + end
    return data + b"<!-- " + seal + b" -->\n"
