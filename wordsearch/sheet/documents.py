"""Turn solved puzzles into the bytes of a PDF, an HTML file or an SVG drawing.

Users' text is never markup: it is escaped here alone, and Typst gets it as data for `pages.typ`.
"""

import json
import re
from collections.abc import Sequence
from html import escape

from ..files import ending_of, needing_extra
from ..letters import reads_from_right
from ..model import PUZZLE_SIZE, PuzzleError, Solution, Worksheet, joined
from ..renderer import render
from ..seal import sealed
from ..wording import abbreviated
from .contents import Solved, title_of
from .drawing import Drawing
from .fonts import font_names
from .marks import CENTRE, LEFT, RIGHT, Document, Mark, Rectangle, Room, Stroke, Text, mirrored
from .options import PageOptions, paper_size
from .pages import lay_out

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
IN_EVERY_FONT = "[\0-ſΆ-ώЀ-џ‐-…←-↙]"  # Latin, Greek, Cyrillic, punctuation and arrows

# With no margin, a browser has nowhere to print its date and the file's address over the page.
STYLE = """
@page { size: %.2fpt %.2fpt; margin: 0; }
body { margin: 0; }
svg { display: block; }
svg + svg { break-before: page; }
@media screen {
  body { background: #dcdcdc; }
  svg { margin: 8mm auto; max-width: 100%%; height: auto; box-shadow: 0 1px 6px #0005; }
}
"""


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
        return _sealed(_svg_text(document).encode()), _font_notes(document)
    pages, notes = lay_out(puzzles, options)
    title, language = title_of(puzzles[0], options), _language(puzzles, options)
    document = Document(title, language, *paper_size(options.paper), pages)
    if ending_of(name) == ".pdf":
        return _sealed(_pdf_bytes(document)), notes
    return _sealed(_html_text(document).encode()), notes + _font_notes(document)


def key_html(solution: Solution) -> str:
    """Return the key as HTML for a notebook, with at most a puzzle's worth of matches."""
    puzzle, matches, missing = solution.puzzle, solution.matches, solution.missing
    text = render(solution._replace(matches=matches[:PUZZLE_SIZE]), board="none")
    drawing = ""
    if len(matches) > PUZZLE_SIZE:
        text += f"and {len(matches) - PUZZLE_SIZE:,} more\n"
    elif max(puzzle.height, puzzle.width) <= NOTEBOOK_CELLS:
        drawing = _svg_text(_grid_alone(Solved(Worksheet(puzzle), solution), PageOptions()))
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
    """Return a PDF, HTML or SVG file with its seal, as a comment."""
    if data.startswith(b"%PDF"):
        body, keyword, end = data.rpartition(b"startxref")  # nothing may follow a PDF's last lines
        return sealed(body, b"%% %s", keyword + end)
    return sealed(data, b"<!-- %s -->", b"")


def _html_text(document: Document) -> str:
    """Return an HTML file that has no script, and asks for nothing from outside."""
    language = f' lang="{document.language}"' if document.language else ""
    # A page is cut a little short, or rounding could spill it on to a blank one.
    short = document._replace(height=document.height - 1)
    return (
        f'<!DOCTYPE html>\n<html{language}><head><meta charset="utf-8">'
        f"<title>{escape(document.title)}</title>"
        f"<style>{STYLE % (document.width, document.height)}</style></head><body>\n"
        f"{''.join(_svg(page, short) for page in document.pages)}</body></html>\n"
    )


def _svg_text(document: Document) -> str:
    """Return the first page as an SVG file of its own."""
    label = f' role="img" aria-label="{escape(document.title)}"'
    return _svg(document.pages[0], document, label)


def _svg(marks: list[Mark], document: Document, attributes: str = "") -> str:
    """Return one page, on its own white ground."""
    width, height = f"{document.width:.2f}", f"{document.height:.2f}"
    fonts = ", ".join(f"'{name}'" for name in font_names(document.language))
    lines = "".join(_line(mark) for mark in marks if not isinstance(mark, Text))
    texts = "".join(_text(mark) for mark in marks if isinstance(mark, Text))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt"'
        f' viewBox="0 0 {width} {height}"{attributes}>'
        f'<rect width="{width}" height="{height}" fill="#fff"/>'
        f'<g fill="none" stroke="#000" stroke-linejoin="round">{lines}</g>'
        f'<g font-family="{fonts}, sans-serif" text-anchor="middle"'
        f' text-rendering="geometricPrecision">{texts}</g></svg>\n'
    )


def _line(mark: Rectangle | Stroke) -> str:
    """Return the element for a frame or a stroke."""
    if isinstance(mark, Stroke):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in mark.points)
        return f'<polyline points="{points}" stroke-width="{mark.stroke:.2f}"/>'
    x, y, width, height, radius, stroke, turn = mark
    return (
        f'<rect x="{x - width / 2:.2f}" y="{y - height / 2:.2f}" width="{width:.2f}"'
        f' height="{height:.2f}" rx="{radius:.2f}" stroke-width="{stroke:.2f}"'
        f' transform="rotate({turn:g} {x:.2f} {y:.2f})"/>'
    )


def _text(mark: Text) -> str:
    """Return the element for a line of text."""
    text, x, y, size, _, align, bold, inked = mark
    from_right = reads_from_right(text)
    style = ""
    if bold:
        style += ' font-weight="bold"'
    if from_right:
        style += ' direction="rtl"'
    if not inked:
        style += ' fill-opacity="0"'
    if align != CENTRE:
        starts_at = RIGHT if from_right else LEFT
        style += ' text-anchor="start"' if align == starts_at else ' text-anchor="end"'
    if "  " in text:
        style += ' xml:space="preserve"'
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}"{style}>{escape(text)}</text>'


def _pdf_bytes(document: Document) -> bytes:
    """Return the PDF, the same every time. Raise PuzzleError for a letter that no font has."""
    from importlib.resources import files

    import typst

    pages = []
    for marks in document.pages:
        frames = [mark for mark in marks if isinstance(mark, Rectangle)]
        strokes = [mark for mark in marks if isinstance(mark, Stroke)]
        texts = [(*mark, reads_from_right(mark.text)) for mark in marks if isinstance(mark, Text)]
        pages.append({"frames": frames, "strokes": strokes, "texts": texts})
    data = document._asdict() | {"pages": pages, "fonts": font_names(document.language)}
    try:
        return typst.compile(
            files(__package__).joinpath("pages.typ").read_bytes(),
            sys_inputs={"document": json.dumps(data)},
            pdf_standards="a-2b",  # under which a missing letter is an error, and not a box
            pdf_tags=False,
            timestamp=0,
        )
    except typst.TypstError as error:
        raise PuzzleError(_cause(error.message)) from None


def _font_notes(document: Document) -> list[str]:
    """Return a note if this machine has no font for a letter. Without Typst, nobody can tell."""
    texts = {mark.text for page in document.pages for mark in page if isinstance(mark, Text)}
    characters = "".join(sorted(set().union(*texts)))
    rare = re.sub(IN_EVERY_FONT, "", characters)
    if not rare:
        return []
    specimen: list[Mark] = [Text(char, x=9, y=9, size=9, room=99) for char in rare]
    try:
        _pdf_bytes(document._replace(pages=[specimen]))
    except PuzzleError as error:
        return [error.cause]
    except ImportError:
        pass
    return []


def _cause(message: str) -> str:
    """Put Typst's complaint in our own words."""
    found = re.search(r'the text `"(.+?)"` could not be displayed', message)
    if not found:
        return f"cannot write these pages as a PDF ({message.splitlines()[0]}); write .html"
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
    letter = f"{text} (U+{ord(text[0]):04X})"
    return f"no installed font has {letter}; install one that does, such as Noto's, or take it out"
