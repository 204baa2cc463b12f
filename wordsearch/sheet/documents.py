"""Gather panels into the pages of an HTML file, or write one grid as SVG."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby

from .drawing import FONTS, Drawing
from .layout import GAP, GUTTER, LINE, MARGIN, TITLE, paper_size, slot
from .markup import Markup, tag
from .panels import PageOptions, Panel, SheetPuzzle

SVG_WIDTH = 160  # millimetres for the longer side: about the text width of a page


def html_document(title: str, panels: Sequence[Panel], paper: str) -> str:
    """Return the HTML file that prints the panels in order, with the keys at the back.

    Pre: they were laid out for `paper`.
    """
    ordered = sorted(panels, key=lambda panel: panel.is_key)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("title", title),
        tag("style", _style_sheet(paper)),
    )
    return f"<!DOCTYPE html>\n{tag('html', head, tag('body', *_pages(ordered, paper)))}\n"


def svg_document(subject: SheetPuzzle, options: PageOptions) -> str:
    """Return the grid alone, as a key or unsolved, on its own white ground."""
    solution = subject.solution
    drawing = Drawing(
        solution.puzzle,
        solution if options.pages == "key" else None,
        options.origin,
        options.lowercase,
    )
    return drawing.svg(subject.title, SVG_WIDTH / max(drawing.width, drawing.height)) + "\n"


def _pages(panels: Sequence[Panel], paper: str) -> Iterator[Markup]:
    """Yield the pages, each with as many panels as are meant to share it."""
    for per_page, group in groupby(panels, lambda panel: panel.per_page):
        room = slot(paper, per_page)
        size = f"--width: {room.width:.2f}mm; --height: {room.height:.2f}mm"
        classes = "page shared" if per_page > 1 else "page"
        alike = [panel.markup for panel in group]
        for start in range(0, len(alike), per_page):
            yield tag("section", *alike[start : start + per_page], class_=classes, style=size)


def _style_sheet(paper: str) -> Markup:
    """Return style.css, after the measures that it shares with the layout."""
    width, height = paper_size(paper)
    return Markup(
        f"\n@page {{ size: {paper}; margin: {MARGIN}mm; }}\n"
        f":root {{ --paper-width: {width}mm; --paper-height: {height}mm; --margin: {MARGIN}mm;"
        f" --gutter: {GUTTER}mm; --gap: {GAP}em; --line: {LINE}; --title: {TITLE}em;"
        f" --fonts: {FONTS}; }}\n" + files(__package__).joinpath("style.css").read_text("utf-8")
    )
