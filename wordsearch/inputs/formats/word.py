"""Read DOCX with python-docx: its paragraphs, tables and text boxes, in order."""

import io
from collections.abc import Iterator
from typing import Any

import docx

from ..page import Page, Type
from .flow import GAP, Paragraph, Paragraphs, page_of, paragraphs, set_apart, table
from .refusals import opening, unzipped

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
SIGNS = ((f"{W}tab", "\t"), (f"{W}br", "\n"), (f"{W}cr", "\n"), (f"{W}noBreakHyphen", "-"))
EXTENT = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}extent"
GRID_SIDE = 2_286_000  # 2.5 inches: the least side of a picture that could hold a puzzle
USUAL_SIZE = 22  # half-points
MOST_COLUMNS = 63  # that Word allows a table

Node = Any  # an lxml element
Styles = dict[str, Node]


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the document's body as one page. Its headers and footers are not read."""
    with opening("a Word file", data):
        unzipped(data, limited)
        document = docx.Document(io.BytesIO(data))
        styles = {style.get(f"{W}styleId"): style for style in document.styles.element}
        body = document.element.body
        has_picture = any(map(_is_large_picture, body.iter(EXTENT)))
        return [page_of(_content(body, styles))._replace(has_picture=has_picture)]


def _is_large_picture(extent: Node) -> bool:
    """Tell whether the drawing of this size is a picture, and could hold a puzzle."""
    is_picture = extent.getparent().find(".//{*}blip") is not None
    return is_picture and min(float(extent.get("cx")), float(extent.get("cy"))) >= GRID_SIDE


def _content(parent: Node, styles: Styles) -> Iterator[Paragraph]:
    """Yield the lines of the body, of a cell or of a text box."""
    for block in _outermost(parent, f"{W}p", f"{W}tbl"):
        if block.tag == f"{W}tbl":
            rows = _outermost(block, f"{W}tr")
            yield from set_apart(table(list(_cells(row, styles)) for row in rows))
        else:
            yield from paragraphs(_text(block), _type(block, styles)) or [GAP]
            for box in _outermost(block, f"{W}txbxContent"):
                yield from set_apart(_content(box, styles))


def _cells(row: Node, styles: Styles) -> Iterator[Paragraphs]:
    """Yield the content of each cell, and an empty one for each further column that it spans."""
    for cell in _outermost(row, f"{W}tc"):
        yield list(_content(cell, styles))
        span = min(int(_value(cell, "tcPr", "gridSpan") or 1), MOST_COLUMNS)
        yield from [[]] * (span - 1)


def _outermost(parent: Node, *tags: str) -> Iterator[Node]:
    """Yield the outermost elements with these tags, but not those repeated for older programs."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag != FALLBACK:
            yield from _outermost(child, *tags)


def _text(paragraph: Node) -> str:
    """Return a paragraph's own text."""
    signs = dict(SIGNS)
    parts = [part for run in _outermost(paragraph, f"{W}r") for part in run]
    texts = [part.text if part.tag == f"{W}t" else signs.get(part.tag) for part in parts]
    return "".join(filter(None, texts))


def _type(paragraph: Node, styles: Styles) -> Type:
    """Return how a paragraph's last run of text is set, by itself or by the paragraph's style."""
    runs = [run for run in _outermost(paragraph, f"{W}r") if run.find(f"{W}t") is not None]
    style = styles.get(_value(paragraph, "pPr", "pStyle") or "Normal")
    size, bold = "", "0"
    for source in [style, *runs[-1:]]:  # the run has the last word
        if source is not None:
            size = _value(source, "rPr", "sz") or size
            bold = _value(source, "rPr", "b") or bold
    return Type(int(size) / USUAL_SIZE if size.isdecimal() else 1, bold not in {"0", "false"})


def _value(element: Node, group: str, name: str) -> str | None:
    """Return the value of one of an element's properties, or "1" if it is just switched on."""
    found = element.find(f"{W}{group}/{W}{name}")
    return None if found is None else str(found.get(f"{W}val", "1"))
