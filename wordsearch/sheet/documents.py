"""Turn solved puzzles into the bytes of a PDF, an HTML file or an SVG drawing."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape

from ..files import ending_of, needing_extra
from ..letters import alphabet_of, reads_from_right
from ..model import PUZZLE_SIZE, PuzzleError, Solution, Worksheet, joined
from ..renderer import leftover_letters, render
from ..wording import abbreviated
from .contents import Solved, title_of
from .drawing import Drawing
from .fonts import language_of
from .marks import Document, Room, Text, mirrored
from .options import PageOptions, paper_size
from .pages import lay_out
from .web import html_text, svg_text

ENDINGS = (".pdf", ".html", ".svg")
SVG_SIDE, SVG_EDGE = 450, 3  # points: about the text width of a page, and the white round it
IN_EVERY_FONT = "[\0-ſΆ-ώЀ-џ‐-…←-↙]"

# The seal is a comment with the checksum of the rest of the file, so it holds for no other file.
SEAL = b"Written by wordsearch, CRC %08x"
SEAL_PATTERN = rb"(?:%|<!--) Written by wordsearch, CRC ([0-9a-f]{8})(?: -->)?\n"


def require_writable(name: str) -> None:
    """Raise PuzzleError unless pages can be written to a file of this name."""
    if ending_of(name) not in ENDINGS:
        raise PuzzleError("expected a name that ends in .pdf, .html or .svg")
    if ending_of(name) == ".pdf":
        with needing_extra("documents", "writing a PDF"):
            from . import pdf  # noqa: F401


def sheet_bytes(
    puzzles: Sequence[Solved], options: PageOptions, name: str
) -> tuple[bytes, list[str]]:
    """Return the file of the kind that `name` tells, and notes. Raise PuzzleError if none can be.

    Pre: there is a puzzle, and the name is writable.
    """
    assert puzzles
    letters = "".join(joined(each.worksheet.puzzle.grid) for each in puzzles)
    language = language_of(letters, options.instructions is None)
    document = Document(title_of(puzzles[0], options), language, *paper_size(options.paper), [])
    notes: list[str] = []
    if ending_of(name) == ".svg":
        document = _grid_alone(puzzles, options, document)
    else:
        pages, notes = lay_out(puzzles, options)
        document = document._replace(pages=pages)
    if ending_of(name) == ".pdf":
        from .pdf import pdf_bytes

        return _sealed(pdf_bytes(document)), notes
    text = svg_text(document) if ending_of(name) == ".svg" else html_text(document)
    return _sealed(text.encode()), [*notes, *_font_notes(document, text)]


def is_our_page(data: bytes) -> bool:
    """Tell whether `data` is a file that `sheet_bytes` returned, and that nobody has changed."""
    seal = re.search(SEAL_PATTERN, data)
    if seal is None:
        return False
    rest = data[: seal.start()] + data[seal.end() :]
    return int(seal[1], 16) == zlib.crc32(rest)


def _sealed(data: bytes) -> bytes:
    """Return a PDF, HTML or SVG file with the seal that `is_our_page` looks for."""
    seal = SEAL % zlib.crc32(data)
    if data.startswith(b"%PDF"):
        body, keyword, end = data.rpartition(b"startxref")  # nothing after it may move or follow
        return body + b"% " + seal + b"\n" + keyword + end
    return data + b"<!-- " + seal + b" -->\n"


def content_notes(solved: Solved, options: PageOptions) -> Iterator[str]:
    """Yield a note if the pupil's page cannot have its clues, or its message cannot be found."""
    worksheet = solved.worksheet
    if options.list == "clues" and not worksheet.clues:
        yield "there are no clues, so the words are listed; write each as WORD = clue"
    alphabet = alphabet_of(worksheet.puzzle.grid, worksheet.puzzle.words, ignore_accents=True)
    message = alphabet.spelling(worksheet.message or "")
    if message and not alphabet.spelling(leftover_letters(solved.solution)).startswith(message):
        yield "the unused letters do not begin with the message; see them with solve --leftover"


def _grid_alone(puzzles: Sequence[Solved], options: PageOptions, document: Document) -> Document:
    """Return `document` with one small page, which has the key's grid or the unsolved one."""
    if (grids := len(puzzles) * (2 if options.pages == "both" else 1)) > 1:
        raise PuzzleError(f"expected one grid for an .svg file, found {grids}; write .pdf or .html")
    solution = puzzles[0].solution
    key = solution if options.pages == "key" else None
    drawing = Drawing(solution.puzzle, key, options.origin, options.lowercase)
    cell = SVG_SIDE / max(drawing.width, drawing.height)
    width, height = (side * cell + 2 * SVG_EDGE for side in (drawing.width, drawing.height))
    marks = drawing.marks((SVG_EDGE, SVG_EDGE), cell, drawing.letter_size(cell))
    if reads_from_right(joined(solution.puzzle.grid)):
        marks = mirrored(marks, Room(0, 0, width, height))
    return document._replace(width=width, height=height, pages=[marks])


def _font_notes(document: Document, text: str) -> list[str]:
    """Return a note if this machine has no font for a letter. Only Typst can tell us."""
    rare = "" if text.isascii() else re.sub(IN_EVERY_FONT, "", "".join(sorted(set(text))))
    try:
        with suppress(ImportError):
            if rare:
                from .pdf import pdf_bytes

                pdf_bytes(document._replace(pages=[[Text(char, 9, 9, 9, 99) for char in rare]]))
    except PuzzleError as error:
        return [error.cause]
    return []


LONGEST_SIDE = 60  # cells; a larger grid is not drawn, as its letters could not be read


def key_html(solution: Solution) -> str:
    """Return the key as a piece of HTML. It has at most a puzzle's worth of matches."""
    puzzle, matches, missing = solution.puzzle, solution.matches, solution.missing
    text = render(solution._replace(matches=matches[:PUZZLE_SIZE]), board="none")
    text += f"and {len(matches) - PUZZLE_SIZE:,} more\n" * (len(matches) > PUZZLE_SIZE)
    text += f"not found: {abbreviated(missing, len(missing))}\n" * bool(missing)
    drawing = b""
    if max(puzzle.height, puzzle.width) <= LONGEST_SIDE and len(matches) <= PUZZLE_SIZE:
        drawing, _ = sheet_bytes([Solved(Worksheet(puzzle), solution)], PageOptions(), "key.svg")
    row = "display: flex; flex-wrap: wrap; gap: 1em"
    return f'<div style="{row}">{drawing.decode()}<pre>{escape(text)}</pre></div>'
