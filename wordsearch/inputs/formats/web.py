"""Read HTML: its tables, lists and blocks of text. Nothing is fetched, and no script is run."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import groupby
from math import isqrt

from ...model import PuzzleError
from ..page import BODY, Page, Type
from .flow import GAP, Paragraph, Paragraphs, page_of, paragraphs, set_apart, table

VOID = "area base br col embed hr img input link meta source track wbr"
UNSEEN = "script style title template noscript select nav"
INLINE = "a abbr b bdi big button code del em font i ins kbd label mark s small span strike strong"
INLINE += " sub sup tt u img input wbr"
ENDED_BY = ("td th", "tr td th", "li", "dt dd", "p", "option")  # a start tag ends its like


class Element:
    """A tag with its attributes and its children, which are elements and text."""

    def __init__(self, tag: str, attributes: dict[str, str | None], number: int) -> None:
        """Make an empty element that starts on line `number`."""
        self.tag, self.attributes, self.number = tag, attributes, number
        self.children: list[Element | str] = []

    def parts(self) -> list["Element"]:
        """Return the children that are elements."""
        return [child for child in self.children if isinstance(child, Element)]

    def text(self) -> str:
        """Return all the text inside."""
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)


class TreeBuilder(HTMLParser):
    """Builds the tree of what can be seen, closing the tags that a page may leave open."""

    def __init__(self, text: str) -> None:
        """Parse `text` into `root`."""
        super().__init__()
        self.root = Element("body", {}, 1)
        self._open = [self.root]
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Open an element, and leave it out of the tree if it is not shown."""
        ended = next((group.split() for group in ENDED_BY if tag in group.split()), [])
        while self._open[-1].tag in ended or (self._open[-1].tag == "p" and _is_block(tag)):
            self._open.pop()
        element = Element(tag, dict(attrs), self.getpos()[0])
        hidden = re.search(r"display: *none", element.attributes.get("style") or "")
        if not (tag in UNSEEN.split() or hidden or "hidden" in element.attributes):
            self._open[-1].children.append(element)
        if tag not in VOID.split():
            self._open.append(element)
        if len(self._open) > 200:
            raise PuzzleError("expected HTML, found tags nested over 200 deep", element.number)

    def handle_endtag(self, tag: str) -> None:
        """Close the innermost open element with this tag, if there is one."""
        depths = [depth for depth, element in enumerate(self._open) if depth and element.tag == tag]
        if depths:
            del self._open[depths[-1] :]

    def handle_data(self, data: str) -> None:
        """Add text, whose white space counts only inside `pre`."""
        keep = any(element.tag in {"pre", "textarea"} for element in self._open)
        self._open[-1].children.append(data if keep else re.sub(r"[ \t\r\n\f]+", " ", data))


def pages(text: str) -> list[Page]:
    """Return the one page of what a browser would show."""
    try:
        root = TreeBuilder(text).root
    except AssertionError:  # how the standard parser refuses a malformed declaration
        raise PuzzleError("expected HTML, found a damaged declaration") from None
    widths = [int(n) for n in re.findall(r"columns: *repeat\( *([1-9][0-9]{0,3})\b", text)]
    return [page_of(_content(root, widths))]


def _is_block(tag: str) -> bool:
    """Tell whether the element starts a new line."""
    return tag not in INLINE.split() and tag != "br"


def _content(element: Element, widths: list[int]) -> list[Paragraph]:
    """Return the lines of an element. `widths` are the numbers of columns that styles declare."""
    if element.tag == "table":
        rows = ([*_cells(row, widths)] for row in _descendants(element, "tr"))
        captions = (_content(each, widths) for each in element.parts() if each.tag == "caption")
        return set_apart([*next(captions, []), *table(rows)])
    if element.tag == "svg":
        return set_apart(_drawn_rows(element))
    if letters := _boxed_letters(element, widths):
        return letters
    lines: list[Paragraph] = []
    for is_block, group in groupby(element.children, _holds_a_block):
        children = list(group)
        lines += _blocks(children, widths) if is_block else _inline(children, element)
    return set_apart(lines) if len(lines) > 1 or element.tag in {"hr", "footer"} else lines


def _holds_a_block(child: Element | str) -> bool:
    """Tell whether `child` is a block, or has one inside."""
    if isinstance(child, str):
        return False
    return _is_block(child.tag) or any(map(_holds_a_block, child.children))


def _blocks(children: list[Element | str], widths: list[int]) -> list[Paragraph]:
    """Return the lines of some blocks, one under another."""
    blocks = (child for child in children if isinstance(child, Element))
    return [line for block in blocks for line in _content(block, widths)]


def _inline(children: list[Element | str], parent: Element) -> list[Paragraph]:
    """Return the lines of running text. Three or more bare elements in a row stand apart."""
    written = [child for child in children if isinstance(child, Element) or child.strip()]
    apart = len(written) > 2 and all(isinstance(child, Element) for child in written)
    text = "\t".join(map(_broken, written)) if apart else "".join(map(_broken, children))
    if not text.strip():
        return [GAP] * text.count("\n")
    type = BODY
    if re.fullmatch("h[1-6]", parent.tag):
        type = Type(2 - int(parent.tag[1]) / 7, bold=True)
    elif parent.tag == "th" or [getattr(each, "tag", "") for each in written] in (
        ["b"],
        ["strong"],
    ):
        type = Type(bold=True)
    return paragraphs(text.replace("\n\t", "\n").rstrip(" "), type, parent.number)


def _broken(child: Element | str) -> str:
    """Return the text of `child`, with a line end for each `br`."""
    if isinstance(child, str):
        return child
    return "\n" if child.tag == "br" else "".join(map(_broken, child.children))


def _descendants(element: Element, tag: str) -> Iterator[Element]:
    """Yield the outermost elements with this tag inside `element`."""
    for child in element.parts():
        yield from [child] if child.tag == tag else _descendants(child, tag)


def _cells(row: Element, widths: list[int]) -> Iterator[Paragraphs]:
    """Yield the content of each cell of a row. A cell that spans rows counts as a tall one."""
    for cell in row.parts():
        spans_rows = cell.attributes.get("rowspan") not in {None, "1"}
        yield [*_content(cell, widths), *[Paragraph("-")] * spans_rows]


def _boxed_letters(element: Element, widths: list[int]) -> list[Paragraph]:
    """Return the rows of an element that holds only boxes of one letter; else nothing.

    Many boxes are wrapped as a style declares, or else into a square.
    """
    boxes = element.parts()
    if len(boxes) < 3 or any(isinstance(c, str) and c.strip() for c in element.children):
        return []
    letters = [box.text().strip() for box in boxes]
    if any(
        len(text) > 2 or box.tag in {"br", "li"} for text, box in zip(letters, boxes, strict=True)
    ):
        return []
    count = len(letters)
    declared = {
        n
        for n in widths
        if count % n == 0 and 4 <= n <= count // 4 and n * n <= 4 * count <= 16 * n * n
    }
    square = isqrt(count) if count > 30 and isqrt(count) ** 2 == count else count
    width = declared.pop() if len(declared) == 1 else square
    rows = ("\t".join(letters[start : start + width]) for start in range(0, count, width))
    lines = [Paragraph(row, number=element.number) for row in rows]
    return set_apart(lines) if len(lines) > 1 else lines


def _drawn_rows(svg: Element) -> list[Paragraph]:
    """Return the texts of a drawing as a table, by their `x` and `y`."""
    placed = {
        (_number(text, "y"), _number(text, "x")): text.text() for text in _descendants(svg, "text")
    }
    columns = {x: index for index, x in enumerate(sorted({x for _, x in placed}))}
    lines = []
    for _, row in groupby(sorted(placed), lambda place: place[0]):
        texts = {columns[x]: placed[y, x] for y, x in row}
        cells = (texts.get(column, "") for column in range(max(texts) + 1))
        lines.append(Paragraph("\t".join(cells), number=svg.number))
    return lines


def _number(element: Element, attribute: str) -> float:
    """Return the number that an attribute begins with, or 0."""
    found = re.match(r"-?[0-9]+(?:\.[0-9]+)?", element.attributes.get(attribute) or "")
    return float(found[0]) if found else 0
