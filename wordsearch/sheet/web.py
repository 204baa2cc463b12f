"""Draw marks as SVG, and pages of them as one HTML file. Users' text is escaped here alone."""

from html import escape

from ..letters import reads_from_right
from .fonts import font_names
from .marks import CENTRE, LEFT, RIGHT, Document, Mark, Rectangle, Stroke, Text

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


def html_text(document: Document) -> str:
    """Return a file that has no script, and asks for nothing from outside."""
    language = f' lang="{document.language}"' if document.language else ""
    # A page is cut a little short, or rounding could spill it on to a blank one.
    short = document._replace(height=document.height - 1)
    return (
        f'<!DOCTYPE html>\n<html{language}><head><meta charset="utf-8">'
        f"<title>{escape(document.title)}</title>"
        f"<style>{STYLE % (document.width, document.height)}</style></head><body>\n"
        f"{''.join(_svg(page, short) for page in document.pages)}</body></html>\n"
    )


def svg_text(document: Document) -> str:
    """Return the first page as a file of its own."""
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
