"""Turn solved puzzles into the bytes of a PDF or an HTML file, or of one grid as SVG or PNG.

Users' text is never markup: it is escaped here, and `typesetter.py` passes it on as data.
"""

import os
import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from ..errors import PuzzleError, abbreviated, needing_extra
from ..inputs.files import ending_of
from ..languages.fonts import Font, font_names
from ..letters import reads_from_right
from ..model import PUZZLE_SIZE, Solution, Worksheet, joined
from ..renderer import render
from .book import book_title
from .contents import Solved
from .drawing import Drawing
from .marks import (
    CENTRE,
    LEFT,
    RIGHT,
    Document,
    Mark,
    Rectangle,
    Room,
    Stroke,
    Text,
    layers,
    mirrored,
)
from .options import PageOptions, paper_size
from .pages import lay_out
from .play import play_bytes

ENDINGS = (".pdf", ".html", ".svg", ".png")
SVG_SIDE, SVG_EDGE = 450, 3  # points: about the text width of a page, and the white round it
NOTEBOOK_CELLS = 60  # along a side; the letters of a larger grid could not be read in a notebook
SCRIPTS = (  # each a language's tag, and letters that suggest it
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
LINE_STYLE = 'fill="none" stroke="#000" stroke-linejoin="round" stroke-linecap="round"'
OWN_FONT = "Own font"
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


def require_writable(name: str, options: PageOptions) -> None:
    """Raise PuzzleError if the chosen font, or the library for this kind of file, is missing."""
    if ending_of(name) in {".pdf", ".png"}:
        with needing_extra("documents", f"writing a {ending_of(name)[1:].upper()}"):
            import typst  # noqa: F401
    _chosen_font(options)


def sheet_bytes(
    puzzles: Sequence[Solved], options: PageOptions, name: str, front: str = ""
) -> tuple[bytes, list[str]]:
    """Return the bytes for a file with the ending of `name`, and notes on its layout.

    Pre: there is a puzzle, and `require_writable` has passed.
    """
    assert puzzles
    ending, font = ending_of(name), _chosen_font(options)
    if options.play:
        chosen = f"{_font_style(font)}<style>:root {{ --own-font: '{_css_name(font)}'; }}</style>"
        return play_bytes(puzzles, options, chosen if font.name else ""), []
    notes: list[str] = []
    if ending in {".svg", ".png"}:
        grids = 2 * len(puzzles) if options.pages == "both" else len(puzzles)
        if grids > 1:
            cure = "write .pdf or .html" if len(puzzles) > 1 else "pass --pages puzzle or key"
            raise PuzzleError(f"expected one grid for {ending}, found {grids}; {cure}")
        document = _grid_alone(puzzles[0], options, font)
    else:
        pages, notes = lay_out(puzzles, options, font.width, front)
        title = book_title(puzzles, options) if options.book else puzzles[0].title
        language = _language(puzzles, options)
        document = Document(title, language, *paper_size(options.paper), pages, font)
    if ending in {".html", ".svg"}:
        document = document._replace(pages=list(document.pages))
        text = _html_text(document) if ending == ".html" else _svg(document, is_file=True)
        return text.encode(), notes + _font_notes(document)
    from .typesetter import pdf_bytes, png_bytes

    return pdf_bytes(document) if ending == ".pdf" else png_bytes(document), notes


def _chosen_font(options: PageOptions) -> Font:
    """Return the font that was asked for, if any. Raise PuzzleError if it cannot be had."""
    if options.font is None:
        return Font()
    with needing_extra("documents", "choosing a font"):
        from .typesetter import find_font
    return find_font(os.fspath(options.font))


def key_html(solution: Solution) -> str:
    """Return the key as HTML for a notebook. Only the first PUZZLE_SIZE matches are listed."""
    puzzle, matches, missing = solution.puzzle, solution.matches, solution.missing
    text = render(solution._replace(matches=matches[:PUZZLE_SIZE]), board="none")
    drawing = ""
    if len(matches) > PUZZLE_SIZE:
        text += f"and {len(matches) - PUZZLE_SIZE:,} more\n"
    elif max(puzzle.height, puzzle.width) <= NOTEBOOK_CELLS:
        options = PageOptions()
        solved = Solved(Worksheet(puzzle._replace(words=())), solution, options)  # it has no list
        drawing = _svg(_grid_alone(solved, options, Font()), is_file=True)
    if missing:
        text += f"not found: {abbreviated(missing, len(missing))}\n"
    side_by_side = "display: flex; flex-wrap: wrap; gap: 1em"
    return f'<div style="{side_by_side}">{drawing}<pre>{escape(text)}</pre></div>'


def _grid_alone(solved: Solved, options: PageOptions, font: Font) -> Document:
    """Return a document of one small page, which has the key's grid or the unsolved one."""
    key = solved.solution if options.pages == "key" else None
    drawing = Drawing(solved.solution.puzzle, key, options)
    cell = SVG_SIDE / drawing.longer_side
    width = drawing.width * cell + 2 * SVG_EDGE
    height = drawing.height * cell + 2 * SVG_EDGE
    marks = drawing.marks((SVG_EDGE, SVG_EDGE), cell, drawing.letter_size(cell))
    if solved.is_mirrored:
        marks = mirrored(marks, Room(0, 0, width, height))
    return Document(solved.title, _language([solved], options), width, height, [marks], font)


def _language(puzzles: Sequence[Solved], options: PageOptions) -> str:
    """Return the tag of the language that was chosen or that the grids suggest, or else ''."""
    if puzzles[0].worksheet.language:
        return puzzles[0].worksheet.language
    letters = "".join(joined(solved.worksheet.puzzle.grid) for solved in puzzles)
    if letters.isascii():
        return "en" if options.instructions is None else ""
    return next((tag for tag, own in SCRIPTS if re.search(own, letters)), "")


def _html_text(document: Document) -> str:
    """Return an HTML file that has no script, and asks for nothing from outside."""
    language = f' lang="{document.language}"' if document.language else ""
    # A page is cut a little short, or rounding could spill it on to a blank one.
    short = document._replace(height=document.height - 1)
    pages = "".join(_svg(short._replace(pages=[page])) for page in document.pages)
    return (
        f'<!DOCTYPE html>\n<html{language}><head><meta charset="utf-8">'
        f"<title>{escape(document.title)}</title>"
        f"<style>{STYLE % (document.width, document.height)}</style>"
        f"{_font_style(document.font)}</head><body>\n"
        f"{pages}</body></html>\n"
    )


def _font_style(font: Font) -> str:
    """Return a style that holds the font's file, or nothing if the font is an installed one."""
    if not font.file:
        return ""
    source = f"url(data:font/ttf;base64,{b64encode(font.file).decode()})"
    return f"<style>@font-face {{ font-family: '{OWN_FONT}'; src: {source}; }}</style>"


def _css_name(font: Font) -> str:
    """Return a name for the font that is safe to put in a style."""
    return OWN_FONT if font.file else re.sub(r"[^\w .+-]", "", font.name)


def _svg(document: Document, is_file: bool = False) -> str:
    """Return a document of one page as SVG, on white. A file also has the title and the font."""
    (marks,) = document.pages
    width, height = f"{document.width:.2f}", f"{document.height:.2f}"
    label = f' role="img" aria-label="{escape(document.title)}"' if is_file else ""
    style = _font_style(document.font) if is_file else ""
    names = font_names(_css_name(document.font), document.language)
    fonts = ", ".join(f"'{name}'" for name in names)
    under, writing, over = layers(marks)
    bands, lines = "".join(map(_line, under)), "".join(map(_line, over))
    texts = "".join(map(_text, writing))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt"'
        f' viewBox="0 0 {width} {height}"{label}>{style}'
        f'<rect width="{width}" height="{height}" fill="#fff"/>'
        f'<g {LINE_STYLE}>{bands}</g><g font-family="{fonts}, sans-serif" text-anchor="middle"'
        f' text-rendering="geometricPrecision">{texts}</g><g {LINE_STYLE}>{lines}</g></svg>\n'
    )


def _line(mark: Rectangle | Stroke) -> str:
    """Return the element for a frame or a stroke."""
    if isinstance(mark, Stroke):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in mark.points)
        style = f' stroke="{_grey(mark.shade)}"' if mark.shade else ""
        if mark.dashes:
            dash, gap = mark.dashes
            style += f' stroke-dasharray="{dash:.3f} {gap:.3f}" stroke-linecap="butt"'
        return f'<polyline points="{points}" stroke-width="{mark.stroke:.2f}"{style}/>'
    x, y, width, height, radius, stroke = mark
    return (
        f'<rect x="{x - width / 2:.2f}" y="{y - height / 2:.2f}" width="{width:.2f}"'
        f' height="{height:.2f}" rx="{radius:.2f}" stroke-width="{stroke:.2f}"/>'
    )


def _text(mark: Text) -> str:
    """Return the element for a line of text."""
    text, x, y, size, _, align, bold, shade, _ = mark
    return f'<text x="{x:.2f}" y="{y:.2f}"{_styled(text, size, align, bold, shade)}'


@lru_cache(maxsize=1024)  # a grid has the same few letters again and again
def _styled(text: str, size: float, align: float, bold: bool, shade: int) -> str:
    """Return all of a text's element that follows its place."""
    from_right = reads_from_right(text)
    style = ""
    if bold:
        style += ' font-weight="bold"'
    if from_right:
        style += ' direction="rtl"'
    if shade:
        style += f' fill="{_grey(shade)}"'
    if align != CENTRE:
        starts_at = RIGHT if from_right else LEFT
        style += ' text-anchor="start"' if align == starts_at else ' text-anchor="end"'
    if "  " in text:
        style += ' xml:space="preserve"'
    return f' font-size="{size:.2f}"{style}>{escape(text)}</text>'


def _grey(shade: int) -> str:
    """Return the colour of a shade."""
    return f"#{shade:02x}{shade:02x}{shade:02x}"


def _font_notes(document: Document) -> list[str]:
    """Return a note if this machine has no font for a letter. Only Typst can find that out."""
    texts = {mark.text for page in document.pages for mark in page if isinstance(mark, Text)}
    characters = "".join(sorted(set().union(*texts)))
    rare = re.sub(IN_EVERY_FONT, "", characters)
    if not rare:
        return []
    specimen: list[Mark] = [Text(char, x=9, y=9, size=9, room=99) for char in rare]
    try:
        from .typesetter import pdf_bytes

        pdf_bytes(document._replace(pages=[specimen]))
    except PuzzleError as error:
        return [error.cause]
    except ImportError:
        pass
    return []
