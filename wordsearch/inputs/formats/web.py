"""Read HTML: its tables, lists and blocks of text. Nothing is fetched, and no script is run."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import chain, groupby
from math import isqrt
from xml.etree.ElementTree import Element, SubElement

from ...letters import loose_spelling
from ...model import HOLE, PuzzleError
from ...solver import spellings_present
from ..page import Page, Type
from .flow import GAP, Paragraph, page_of, paragraphs, set_apart, table, text_table

TEXT = "#text"  # the tag of an element that stands for a run of text
VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
UNSEEN = frozenset("script style title template noscript select nav".split())
INLINE = frozenset(
    "a abbr b bdi big br button code del em font i img input ins kbd label mark s small span "
    "strike strong sub sup tt u wbr #text".split()
)
ENDED_BY = (("td", "th"), ("tr", "td", "th"), ("li",), ("dt", "dd"))  # a start tag ends its like
DEEPEST = 200  # tags inside one another; deeper, and Python's own stack would run out
DECLARED_COLUMNS = r"columns: *repeat\( *([1-9][0-9]{0,3})\b"
TELLING_WORD = r"\w{4,}"  # a shorter one is in any grid by chance
FEWEST_BOXES = 3  # elements in a row, for each to be a cell or an entry
LONGEST_CELL = 2  # characters
SHORTEST_SIDE, MOST_OBLONG = 4, 4  # of a grid that is wrapped: in cells, and one side to the other
LONGEST_ROW = 30  # boxes; more must be wrapped


class TreeBuilder(HTMLParser):
    """Builds the tree of what can be seen, closing the tags that a page may leave open."""

    def __init__(self, text: str) -> None:
        """Parse `text` into `root`."""
        super().__init__()
        self.root = Element("body", line="1")
        self._open = [self.root]
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Open an element, and leave it out of the tree if it is not shown."""
        ended = next((group for group in ENDED_BY if tag in group), ())
        while self._open[-1].tag in ended or (self._open[-1].tag == "p" and tag not in INLINE):
            self._open.pop()
        number = self.getpos()[0]
        element = Element(tag, {name: value or "" for name, value in attrs}, line=str(number))
        element.text = "\n" if tag == "br" else ""
        hidden = re.search(r"display: *none", element.get("style", ""))
        if not (tag in UNSEEN or hidden or "hidden" in element.attrib):
            self._open[-1].append(element)
        if tag not in VOID and tag != "option":  # which pages leave open, in their hundreds
            self._open.append(element)
        if len(self._open) > DEEPEST:
            raise PuzzleError(f"expected HTML, found tags nested over {DEEPEST} deep", number)

    def handle_endtag(self, tag: str) -> None:
        """Close the innermost open element with this tag, if there is one."""
        depths = [depth for depth, element in enumerate(self._open) if depth and element.tag == tag]
        if depths:
            del self._open[depths[-1] :]

    def handle_data(self, data: str) -> None:
        """Add text, whose white space counts only inside `pre`."""
        keep = any(element.tag in {"pre", "textarea"} for element in self._open)
        SubElement(self._open[-1], TEXT).text = data if keep else re.sub(r"[ \t\r\n\f]+", " ", data)


def pages(text: str) -> list[Page]:
    """Return the one page of what a browser would show."""
    try:
        root = TreeBuilder(text).root
    except AssertionError:  # how the standard parser refuses a malformed declaration
        raise PuzzleError("expected HTML, found a damaged declaration") from None
    return [page_of(_content(root, text))]


def _content(element: Element, source: str) -> list[Paragraph]:
    """Return the lines of an element of the page whose HTML is `source`."""
    if element.tag == "table":
        caption = [line for each in element.findall("caption") for line in _content(each, source)]
        return set_apart(caption + table(_rows(element, source)))
    if element.tag == "svg":
        return set_apart(_drawn_rows(element))
    boxes, lines = _boxes(element), []
    letters = [_text(box).strip() for box in boxes if box.tag not in {"br", "li"}]
    if len(letters) == len(boxes) >= FEWEST_BOXES and max(map(len, letters)) <= LONGEST_CELL:
        number = int(element.attrib["line"])
        rows = _in_rows(letters, _wrapped_width(letters, source, number))
        lines = text_table((number, dict(enumerate(row))) for row in rows)
    else:
        for is_block, children in groupby(element, _holds_a_block):
            if is_block:
                lines += chain.from_iterable(_content(child, source) for child in children)
            else:
                lines += _inline(list(children), element)
    if element.get("rowspan", "1") != "1":
        lines.append(Paragraph("-"))  # a ruled line makes a cell tall, and so no part of its row
    return set_apart(lines) if len(lines) > 1 or element.tag in {"hr", "footer"} else lines


def _holds_a_block(element: Element) -> bool:
    """Tell whether an element starts a new line, or has something inside that does."""
    return any(each.tag not in INLINE for each in element.iter())


def _boxes(children: Iterable[Element]) -> list[Element]:
    """Return the children that have tags, if no text stands between them; else nothing."""
    filled = [child for child in children if child.tag != TEXT or _text(child).strip()]
    return [] if any(child.tag == TEXT for child in filled) else filled


def _inline(children: list[Element], parent: Element) -> list[Paragraph]:
    """Return the lines of running text. Several bare elements in a row stand apart."""
    boxes, text = _boxes(children), "".join(map(_text, children))
    if len(boxes) >= FEWEST_BOXES:
        text = "\t".join(map(_text, boxes)).replace("\n\t", "\n")
    if not text.strip():
        return [GAP] * text.count("\n")
    tags = [box.tag for box in boxes]
    type = Type(bold=parent.tag == "th" or tags in (["b"], ["strong"]) or "button" in tags)
    if re.fullmatch("h[1-6]", parent.tag):
        type = Type(2 - int(parent.tag[1]) / 7, bold=True)  # from nearly double down to the body's
    return paragraphs(text.rstrip(" "), type, int(parent.attrib["line"]))


def _text(element: Element) -> str:
    """Return all the text in an element, with a line end for each `br`."""
    return "".join(element.itertext())


def _rows(parent: Element, source: str) -> Iterator[list[list[Paragraph]]]:
    """Yield the content of the cells of each row of a table, but not of a table inside it."""
    for child in parent:
        if child.tag == "tr":
            yield [_content(cell, source) for cell in child if cell.tag != TEXT]
        else:
            yield from _rows(child, source)


def _wrapped_width(letters: list[str], source: str, number: int) -> int:
    """Return how many boxes make a row: as a style declares, else a square's side, else all.

    Raise PuzzleError if the page's words show that the square is a wrong guess.
    """
    count, side = len(letters), isqrt(len(letters))
    heights = range(SHORTEST_SIDE, side + 1)
    shapes = [(n, count // n) for n in heights if count % n == 0 and count <= MOST_OBLONG * n * n]
    possible = {width for shape in shapes for width in shape}
    declared = possible & set(map(int, re.findall(DECLARED_COLUMNS, source)))
    if len(declared) == 1:
        return declared.pop()
    if count <= LONGEST_ROW or side * side != count:
        return count
    words = set(map(loose_spelling, re.findall(TELLING_WORD, source)))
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
    placed = {(_number(text, "y"), _number(text, "x")): text for text in svg.iter("text")}
    columns = {x: index for index, x in enumerate(sorted({x for _, x in placed}))}
    rows: dict[float, dict[int, str]] = {}
    for y, x in sorted(placed):
        rows.setdefault(y, {})[columns[x]] = _text(placed[y, x])
    return text_table((int(svg.attrib["line"]), cells) for cells in rows.values())


def _number(element: Element, attribute: str) -> float:
    """Return the number that an attribute begins with, or 0."""
    found = re.match(r"-?[0-9]+(?:\.[0-9]+)?", element.get(attribute, ""))
    return float(found[0]) if found else 0
