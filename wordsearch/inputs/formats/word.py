"""Read DOCX with python-docx: its paragraphs, tables and text boxes, in order."""

import io
from collections.abc import Iterator
from typing import Any

import docx

from ..page import Page, Type
from .flow import GAP, Paragraph, Paragraphs, page_of, paragraphs, set_apart, table

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
SIGNS = ((f"{W}tab", "\t"), (f"{W}br", "\n"), (f"{W}cr", "\n"), (f"{W}noBreakHyphen", "-"))
GRID_SIDE = 2_286_000  # 2.5 inches: the least side of a picture that could hold a puzzle
USUAL_SIZE = 22  # half-points
MOST_COLUMNS = 63  # that Word allows a table

Node = Any  # an lxml element
Styles = dict[str, Node]


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the document's body as one page. Its headers and footers are not read."""
    document = docx.Document(io.BytesIO(data))
    styles = {style.get(f"{W}styleId"): style for style in document.styles.element}
    body = document.element.body
    large = body.xpath(f".//wp:extent[@cx >= {GRID_SIDE} and @cy >= {GRID_SIDE}]/..//a:blip")
    return [page_of(_content(body, styles))._replace(has_picture=bool(large))]


def _content(parent: Node, styles: Styles) -> Iterator[Paragraph]:
    """Yield the lines of the body, of a cell or of a text box."""
    for block in _outermost(parent, f"{W}p", f"{W}tbl"):
        if block.tag == f"{W}tbl":
            rows = _outermost(block, f"{W}tr")
            yield from set_apart(table(list(_cells(row, styles)) for row in rows))
        else:
            yield from _lines(block, styles) or [GAP]
            for box in _outermost(block, f"{W}txbxContent"):
                yield from set_apart(_content(box, styles))


def _cells(row: Node, styles: Styles) -> Iterator[Paragraphs]:
    """Yield the content of each cell, and an empty one for each further column that it spans."""
    for cell in _outermost(row, f"{W}tc"):
        yield list(_content(cell, styles))
        yield from [[]] * (min(cell.grid_span, MOST_COLUMNS) - 1)


def _outermost(parent: Node, *tags: str) -> Iterator[Node]:
    """Yield the outermost elements with these tags, but not those repeated for older programs."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag != FALLBACK:
            yield from _outermost(child, *tags)


def _lines(paragraph: Node, styles: Styles) -> list[Paragraph]:
    """Return a paragraph's own text, set as its last run of text is, or else as its style says."""
    runs, signs = list(_outermost(paragraph, f"{W}r")), dict(SIGNS)
    texts = [part.text if part.tag == f"{W}t" else signs.get(part.tag) for r in runs for part in r]
    style: Node = styles.get(paragraph.style or "Normal", paragraph)
    written = [run for run in runs if run.find(f"{W}t") is not None]
    settings: dict[str, str] = {}
    for source in [style, *written[-1:]]:
        settings |= {each.tag: each.get(f"{W}val", "1") for each in source.findall(f"{W}rPr/*")}
    size, bold = settings.get(f"{W}sz", ""), settings.get(f"{W}b", "0")
    type = Type(int(size) / USUAL_SIZE if size.isdecimal() else 1, bold not in {"0", "false"})
    return paragraphs("".join(filter(None, texts)), type)
