"""Read DOCX with python-docx: its paragraphs, tables and text boxes, as they are seen."""

import io
from collections.abc import Iterator
from typing import Any

import docx

from ..page import Page, Type
from .flow import GAP, Paragraph, TableCell, page_of, paragraphs, set_apart, table

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
SIGNS = ((f"{W}tab", "\t"), (f"{W}br", "\n"), (f"{W}cr", "\n"), (f"{W}noBreakHyphen", "-"))
USUAL_SIZE = 22  # half-points
SLIVER = 91_440  # a tenth of an inch: a narrower column only pads rows whose edges differ
OFF = ("0", "false", "off")
DELETED = ".//w:r[ancestor::w:del or ancestor::w:moveFrom] | .//w:tr[w:trPr/w:del]"
DELETED += " | .//w:tc[w:tcPr/w:cellDel] | .//w:p[w:pPr//w:del][not(w:r or w:ins or w:hyperlink)]"
PICTURES = ".//a:blip/@r:embed | .//*[local-name() = 'imagedata']/@r:id"

Node = Any  # an lxml element
Styles = dict[str, Node]


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the document's body as one page. Its headers and footers are not read."""
    document = docx.Document(io.BytesIO(data))
    styles = {style.styleId: style for style in document.styles.element.style_lst if style.styleId}
    body = document.element.body
    for deleted in body.xpath(DELETED):
        deleted.getparent().remove(deleted)
    parts = document.part.related_parts
    pictures = [parts[name].blob for name in body.xpath(PICTURES) if name in parts]
    return [page_of(_content(body, styles))._replace(pictures=pictures)]


def _content(parent: Node, styles: Styles) -> Iterator[Paragraph]:
    """Yield the lines of the body, of a cell or of a text box."""
    for block in _outermost(parent, f"{W}p", f"{W}tbl"):
        if block.tag == f"{W}tbl":
            widths = [column.w or SLIVER for column in block.findall(f"{W}tblGrid/{W}gridCol")]
            rows = [list(_cells(row, widths, styles)) for row in _outermost(block, f"{W}tr")]
            yield from set_apart(table(rows))
        else:
            yield from _lines(block, styles)
            for box in _outermost(block, f"{W}txbxContent"):
                yield from set_apart(_content(box, styles))


def _cells(row: Node, widths: list[int], styles: Styles) -> Iterator[TableCell]:
    """Yield a row's cells, and the room before and after them. A sliver counts as no column."""
    cells = [(list(_content(cell, styles)), cell.grid_span) for cell in _outermost(row, f"{W}tc")]
    start = 0
    for content, span in [([], row.grid_before), *cells, ([], row.grid_after)]:
        columns = span - sum(width < SLIVER for width in widths[start : start + span])
        if columns or any(line.text for line in content):
            yield content, max(columns, 1)
        start += span


def _outermost(parent: Node, *tags: str) -> Iterator[Node]:
    """Yield the outermost elements with these tags, but not those repeated for older programs."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag != FALLBACK:
            yield from _outermost(child, *tags)


def _settings(run: Node, paragraph: Node, styles: Styles) -> dict[str, str]:
    """Return a run's own settings, over those of its style, over those of its paragraph's style."""
    sources = [run]
    for name in run.style, paragraph.style or "Normal":
        while name in styles and styles[name] not in sources:
            sources.append(styles[name])
            name = styles[name].basedOn_val
    found = (each for source in reversed(sources) for each in source.findall(f"{W}rPr/*"))
    return {each.tag.removeprefix(W): each.get(f"{W}val", "1") for each in found}


def _lines(paragraph: Node, styles: Styles) -> list[Paragraph]:
    """Return a paragraph's own text that is not hidden, set as its last run of text is."""
    text, signs = "", dict(SIGNS)
    type, has_hidden = Type(), False
    for run in _outermost(paragraph, f"{W}r"):
        settings = _settings(run, paragraph, styles)
        if settings.get("vanish", "0") not in OFF:
            has_hidden = True
            continue
        parts = (part.text if part.tag == f"{W}t" else signs.get(part.tag) for part in run)
        text += "".join(filter(None, parts))
        if run.find(f"{W}t") is not None:
            size, bold = settings.get("sz", ""), settings.get("b", "0")
            type = Type(int(size) / USUAL_SIZE if size.isdecimal() else 1, bold not in OFF)
    return paragraphs(text, type) if text or has_hidden else [GAP]
