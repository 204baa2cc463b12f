"""Read HTML: its tables, lists and blocks of text. Nothing is fetched, and no script is run."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from ...letters import loose_spelling
from ...model import HOLE, PuzzleError
from ...solver import spellings_present
from ..page import BODY, Page, Type
from .flow import GAP, Paragraph, Paragraphs, page_of, paragraphs, set_apart, table, text_table

VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
UNSEEN = frozenset("script style title template noscript select nav".split())
INLINE = frozenset(
    "a abbr b bdi big br button code del em font i img input ins kbd label mark s small span "
    "strike strong sub sup tt u wbr".split()
)
ENDED_BY = (("td", "th"), ("tr", "td", "th"), ("li",), ("dt", "dd"))  # a start tag ends its like
DEEPEST = 200  # tags inside one another; deeper, and Python's own stack would run out
DECLARED_COLUMNS = r"columns: *repeat\( *([1-9][0-9]{0,3})\b"
TELLING_WORD = r"\w{4,}"  # a shorter one is in any grid by chance
FEWEST_BOXES = 3  # elements in a row, for each to be a cell or an entry
LONGEST_CELL = 2  # characters
SHORTEST_SIDE, MOST_OBLONG = 4, 4  # of a grid that is wrapped: in cells, and one side to the other
LONGEST_ROW = 30  # boxes; more must be wrapped


class Wrapping(NamedTuple):
    """What tells how a run of boxes falls into rows: the declared numbers of columns, and words."""

    widths: set[int]
    source: str


class Element:
    """A tag with its attributes and its children, which are elements and text."""

    def __init__(self, tag: str, attributes: dict[str, str | None], number: int) -> None:
        """Make an empty element that starts on line `number`."""
        self.tag, self.attributes, self.number = tag, attributes, number
        self.children: list[Element | str] = []

    def parts(self) -> list["Element"]:
        """Return the children that are elements."""
        return [child for child in self.children if isinstance(child, Element)]

    def outermost(self, tag: str) -> Iterator["Element"]:
        """Yield the outermost elements inside that have this tag."""
        for part in self.parts():
            yield from [part] if part.tag == tag else part.outermost(tag)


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
        ended = next((group for group in ENDED_BY if tag in group), ())
        while self._open[-1].tag in ended or (self._open[-1].tag == "p" and tag not in INLINE):
            self._open.pop()
        element = Element(tag, dict(attrs), self.getpos()[0])
        hidden = re.search(r"display: *none", element.attributes.get("style") or "")
        if not (tag in UNSEEN or hidden or "hidden" in element.attributes):
            self._open[-1].children.append(element)
        if tag not in VOID and tag != "option":  # which pages leave open, in their hundreds
            self._open.append(element)
        if len(self._open) > DEEPEST:
            raise PuzzleError(
                f"expected HTML, found tags nested over {DEEPEST} deep", element.number
            )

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
    widths = {int(number) for number in re.findall(DECLARED_COLUMNS, text)}
    return [page_of(_content(root, Wrapping(widths, text)))]


def _content(element: Element, wrapping: Wrapping) -> list[Paragraph]:
    """Return the lines of an element."""
    if element.tag == "table":
        captions = [part for part in element.parts() if part.tag == "caption"]
        rows = [_cells(row, wrapping) for row in element.outermost("tr")]
        return set_apart([*_blocks(captions, wrapping), *table(rows)])
    if element.tag == "svg":
        return set_apart(_drawn_rows(element))
    if letters := _boxed_letters(element, wrapping):
        return letters
    lines: list[Paragraph] = []
    for is_block, children in groupby(element.children, _holds_a_block):
        if is_block:
            lines += _blocks([child for child in children if isinstance(child, Element)], wrapping)
        else:
            lines += _inline(list(children), element)
    return set_apart(lines) if len(lines) > 1 or element.tag in {"hr", "footer"} else lines


def _holds_a_block(child: Element | str) -> bool:
    """Tell whether `child` starts a new line, or has something inside that does."""
    if isinstance(child, str):
        return False
    return child.tag not in INLINE or any(map(_holds_a_block, child.children))


def _blocks(blocks: list[Element], wrapping: Wrapping) -> list[Paragraph]:
    """Return the lines of some blocks, one under another."""
    return [line for block in blocks for line in _content(block, wrapping)]


def _inline(children: list[Element | str], parent: Element) -> list[Paragraph]:
    """Return the lines of running text. Several bare elements in a row stand apart."""
    elements = [child for child in children if isinstance(child, Element)]
    has_own_text = any(isinstance(child, str) and child.strip() for child in children)
    if len(elements) >= FEWEST_BOXES and not has_own_text:
        text = "\t".join(map(_text, elements)).replace("\n\t", "\n")
    else:
        text = "".join(map(_text, children))
    if not text.strip():
        return [GAP] * text.count("\n")
    is_all_bold = len(elements) == 1 and elements[0].tag in {"b", "strong"} and not has_own_text
    type = BODY
    if re.fullmatch("h[1-6]", parent.tag):
        type = Type(2 - int(parent.tag[1]) / 7, bold=True)  # from nearly double down to the body's
    elif parent.tag == "th" or is_all_bold:
        type = Type(bold=True)
    return paragraphs(text.rstrip(" "), type, parent.number)


def _text(child: Element | str) -> str:
    """Return all the text of `child`, with a line end for each `br`."""
    if isinstance(child, str):
        return child
    return "\n" if child.tag == "br" else "".join(map(_text, child.children))


def _cells(row: Element, wrapping: Wrapping) -> list[Paragraphs]:
    """Return the content of each cell of a row."""
    cells: list[Paragraphs] = []
    for cell in row.parts():
        content = _content(cell, wrapping)
        if cell.attributes.get("rowspan") not in {None, "1"}:
            content.append(Paragraph("-"))  # a ruled line makes it tall, and so no part of the row
        cells.append(content)
    return cells


def _boxed_letters(element: Element, wrapping: Wrapping) -> list[Paragraph]:
    """Return the rows of an element that holds only boxes of one letter; else nothing."""
    boxes = element.parts()
    has_own_text = any(isinstance(child, str) and child.strip() for child in element.children)
    if len(boxes) < FEWEST_BOXES or has_own_text or any(box.tag in {"br", "li"} for box in boxes):
        return []
    letters = [_text(box).strip() for box in boxes]
    if max(map(len, letters)) > LONGEST_CELL:
        return []
    rows = _in_rows(letters, _wrapped_width(letters, wrapping, element.number))
    lines = list(text_table((element.number, dict(enumerate(row))) for row in rows))
    return set_apart(lines) if len(lines) > 1 else lines


def _wrapped_width(letters: list[str], wrapping: Wrapping, number: int) -> int:
    """Return how many boxes make a row: as a style declares, else a square's side, else all.

    Raise PuzzleError if the page's words show that the square is a wrong guess.
    """
    count = len(letters)
    heights = range(SHORTEST_SIDE, isqrt(count) + 1)
    shapes = [(n, count // n) for n in heights if count % n == 0 and count <= MOST_OBLONG * n * n]
    possible = {side for shape in shapes for side in shape}
    if len(declared := possible & wrapping.widths) == 1:
        return declared.pop()
    side = isqrt(count)
    if count <= LONGEST_ROW or side * side != count:
        return count
    words = set(map(loose_spelling, re.findall(TELLING_WORD, wrapping.source)))
    cells = [letter or HOLE for letter in letters]
    found = {n: len(spellings_present(_in_rows(cells, n), words)) for n in possible}
    if found[side] < max(found.values()):
        cause = "expected a grid's rows, found letters that only a browser can wrap into them"
        raise PuzzleError(f"{cause}; print the page as a PDF, and give that", number)
    return side


def _in_rows(letters: list[str], width: int) -> list[tuple[str, ...]]:
    """Cut the letters into rows of this width."""
    return [tuple(letters[start : start + width]) for start in range(0, len(letters), width)]


def _drawn_rows(svg: Element) -> list[Paragraph]:
    """Return the texts of a drawing as a table, by their `x` and `y`."""
    placed = {(_number(text, "y"), _number(text, "x")): text for text in svg.outermost("text")}
    columns = {x: index for index, x in enumerate(sorted({x for _, x in placed}))}
    rows: dict[float, dict[int, str]] = {}
    for y, x in sorted(placed):
        rows.setdefault(y, {})[columns[x]] = _text(placed[y, x])
    return text_table((svg.number, cells) for cells in rows.values())


def _number(element: Element, attribute: str) -> float:
    """Return the number that an attribute begins with, or 0."""
    found = re.match(r"-?[0-9]+(?:\.[0-9]+)?", element.attributes.get(attribute) or "")
    return float(found[0]) if found else 0
