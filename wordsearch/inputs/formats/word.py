"""Read DOCX with python-docx: its paragraphs, tables and text boxes, as they are seen."""

import io
import re
from collections.abc import Iterator

import docx

from ..page import Page, Type
from .flow import GAP, Paragraph, TableCell, page_of, paragraphs, set_apart, table
from .shapes import Xml
from .word_drawings import W
from .word_looks import Looks, is_on

FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
SIGNS = (("tab", "\t"), ("ptab", "\t"), ("br", "\n"), ("cr", "\n"), ("noBreakHyphen", "-"))
USUAL_SIZE = 22  # half-points
SLIVER = 144  # twentieths of a point: a narrower column only pads rows whose edges differ
DELETED = ".//w:r[ancestor::w:del or ancestor::w:moveFrom] | .//w:tr[w:trPr/w:del]"
DELETED += " | .//w:tc[w:tcPr/w:cellDel]"
RUN_ON = ".//w:p[w:pPr/w:rPr[w:del or w:moveFrom or w:vanish[not(@w:val)]]]"  # its end is not seen
PICTURES = ".//a:blip/@r:embed | .//*[local-name() = 'imagedata']/@r:id"


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the document's body as one page. Its headers and footers are not read."""
    document = docx.Document(io.BytesIO(data))
    body = document.element.body
    for deleted in body.xpath(DELETED):
        deleted.getparent().remove(deleted)
    _join_run_ons(body)
    looks = Looks(document)
    parts = document.part.related_parts
    pictures = [parts[name].blob for name in body.xpath(PICTURES) if name in parts]
    return [page_of(_content(body, looks))._replace(pictures=pictures)]


def _join_run_ons(body: Xml) -> None:
    """Join each paragraph whose end is deleted or hidden to the next, as Word shows it."""
    for paragraph in body.xpath(RUN_ON):
        after = paragraph.getnext()
        if after is not None and after.tag == f"{W}p":
            start = 0 if after.pPr is None else 1
            after[start:start] = [child for child in paragraph if child is not paragraph.pPr]
            paragraph.getparent().remove(paragraph)


def _content(parent: Xml, looks: Looks) -> Iterator[Paragraph]:
    """Yield the lines of the body, of a cell or of a text box."""
    for block in _outermost(parent, f"{W}p", f"{W}tbl"):
        if block.tag == f"{W}tbl":
            widths = list(map(_width, block.findall(f"{W}tblGrid/{W}gridCol")))
            rows = [list(_cells(row, widths, looks)) for row in _outermost(block, f"{W}tr")]
            yield from set_apart(table(rows))
        else:
            yield from _lines(block, looks)
            for box in _outermost(block, f"{W}txbxContent"):
                yield from set_apart(_content(box, looks))


def _width(column: Xml) -> float:
    """Return a column's width. One that is 0, or is not a plain number, is taken for no sliver."""
    width = column.get(f"{W}w", "")
    return (float(width) if re.fullmatch(r"\d+(\.\d*)?", width) else 0) or SLIVER


def _cells(row: Xml, widths: list[float], looks: Looks) -> Iterator[TableCell]:
    """Yield a row's cells, and the room before and after them. A sliver counts as no column."""
    cells = [(list(_content(cell, looks)), cell.grid_span) for cell in _outermost(row, f"{W}tc")]
    start = 0
    for content, span in [([], row.grid_before), *cells, ([], row.grid_after)]:
        columns = span - sum(width < SLIVER for width in widths[start : start + span])
        if columns or any(line.text for line in content):
            yield content, max(columns, 1)
        start += span


def _outermost(parent: Xml, *tags: str) -> Iterator[Xml]:
    """Yield the outermost elements with these tags, but not those repeated for older programs."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag != FALLBACK:
            yield from _outermost(child, *tags)


def _runs(parent: Xml) -> Iterator[Xml]:
    """Yield a paragraph's own runs. Of a word with a reading above it, only the word is given."""
    for run in _outermost(parent, f"{W}r"):
        yield run
        for base in run.findall(f"{W}ruby/{W}rubyBase"):
            yield from _runs(base)


def _lines(paragraph: Xml, looks: Looks) -> list[Paragraph]:
    """Return a paragraph's own text that is seen, set as its last run of text is."""
    text, signs = "", {W + name: sign for name, sign in SIGNS}
    type, has_hidden = Type(), False
    for run in _runs(paragraph):
        settings = looks.settings(run, paragraph)
        parts = (part.text if part.tag == f"{W}t" else signs.get(part.tag) for part in run)
        own = "".join(filter(None, parts))
        if is_on(settings, "vanish"):
            has_hidden = True
        elif own.strip() and looks.is_blank(settings, paragraph):
            has_hidden = True
            text += re.sub(r"\S", " ", own)  # it still takes up room
        else:
            text += own
            type = _type_of(settings) if run.find(f"{W}t") is not None else type
    if has_hidden and not text.strip():
        return []
    return paragraphs(text, type) if text else [GAP]


def _type_of(settings: dict[str, Xml]) -> Type:
    """Return the type that a run's settings give."""
    size = settings["sz"].get(f"{W}val", "") if "sz" in settings else ""
    return Type(int(size) / USUAL_SIZE if size.isdecimal() else 1, is_on(settings, "b"))
