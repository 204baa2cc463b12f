"""Read HTML: its tables, lists and blocks of text. Nothing is fetched, and no script is run."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html.parser import HTMLParser
from itertools import chain, groupby, product
from math import isqrt
from xml.etree.ElementTree import Element, SubElement

from ...letters import loose_spelling
from ...model import HOLE, PuzzleError
from ...solver import spellings_present
from ...values import as_encoding
from ...wording import excerpt
from ..page import Page, Type
from .flow import GAP, Paragraph, TableCell, page_of, paragraphs, set_apart, table, text_table

TEXT = "#text"  # the tag of an element that stands for a run of text
VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
UNSEEN = frozenset("script style title template noscript select nav".split())
INLINE = frozenset(
    "a abbr b bdi big br button code del em font i img input ins kbd label mark s small span "
    "strike strong sub sup tt u wbr #text".split()
)
ENDED_BY = (("td", "th"), ("tr", "td", "th"), ("li",), ("dt", "dd"))  # a start tag ends its like
DEEPEST = 200  # tags inside one another; deeper, and Python's own stack would run out
DECLARATION = r"(?<![\w-])(display|visibility)\s*:\s*([\w-]+)\s*(!)?"
# Comments, and rules for a printer or a narrow window.
NOT_APPLIED = r"(?s)/\*.*?\*/|@(?!media screen\s*\{)[^{};]*(?:;|\{(?:[^{}]|\{[^{}]*\})*\})"
NOT_AT_REST = r"::|:(before|after|hover|focus|active|checked|target|empty)"
UNTOLD = r":[\w-]+(\([^)]*\))?|\[[^]]*[~|^$*]=[^]]*\]|[^\s>+~]+\s*[+~]"  # parts of a selector
PRINT_IT = "print the page as a PDF, and give that"
CHARSET = rb"""(?i)<meta\b[^<>]*\bcharset\s*=\s*["']?([\w-]+)"""
LONGEST_HEAD = 2**14  # bytes, in which a charset is sought
AS_BROWSERS_DO = (("iso8859-1", "cp1252"), ("ascii", "cp1252"), ("utf-16", "UTF-8"))
DECLARED_COLUMNS = r"columns: *repeat\( *([1-9][0-9]{0,3})\b"
TELLING_WORD = r"\w{4,}"  # a shorter one is in any grid by chance
FEWEST_BOXES = 3  # elements in a row, for each to be a cell or an entry
LONGEST_CELL = 2  # characters
SHORTEST_SIDE, MOST_OBLONG = 4, 4  # of a grid that is wrapped: in cells, and one side to the other
LONGEST_ROW, LONGEST_ODD_ROW = 30, 60  # boxes that make a square, or do not; more must be wrapped
StyleRule = tuple[list[int], str, list[set[str]], str, str]  # rank, selector, names, key, value


class TreeBuilder(HTMLParser):
    """Builds the tree of what can be seen, closing the tags that a page may leave open."""

    def __init__(self, text: str) -> None:
        """Parse `text` into `root`."""
        super().__init__()
        self.root = Element("body", line="1")
        self.css = ""
        self._open = [self.root]
        self.feed(text)
        self.close()
        _remove_hidden(self.root, [{"html"}, {"body"}], sorted(_style_rules(self.css)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Open an element, and leave it out of the tree if it is not shown."""
        ended = next((group for group in ENDED_BY if tag in group), ())
        while self._open[-1].tag in ended or (self._open[-1].tag == "p" and tag not in INLINE):
            self._open.pop()
        number = self.getpos()[0]
        element = Element(tag, {name: value or "" for name, value in attrs}, line=str(number))
        element.text = "\n" if tag == "br" else ""
        if tag not in UNSEEN:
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
        tags = {element.tag for element in self._open}
        if tags & UNSEEN == {"style"} and self._open[-1].get("media") != "print":
            self.css += data
        keep = tags & {"pre", "textarea"}
        SubElement(self._open[-1], TEXT).text = data if keep else re.sub(r"[ \t\r\n\f]+", " ", data)


def _style_rules(css: str) -> Iterator[StyleRule]:
    """Yield each rule on whether something is seen, with the names that it asks of elements."""
    blocks = re.findall(r"(?<![^{};])([^{};]*)\{([^{}]*)\}", re.sub(NOT_APPLIED, "", css).lower())
    pairs = (product(heads.split(","), re.findall(DECLARATION, body)) for heads, body in blocks)
    for order, (selector, (key, value, important)) in enumerate(chain.from_iterable(pairs)):
        parts = re.findall(r"[^\s>]+", re.sub(f"{UNTOLD}|[\"']", "", selector))
        names = [set(re.findall(r"[.#]?[\w-]+|\[.*?\]", part)) for part in parts]
        counts = [len(re.findall(kind, selector)) for kind in ("#", r"[.:[]", r"(^|[\s>])\w")]
        if names and not re.search(NOT_AT_REST, selector):
            yield [len(important), *counts, order], selector.strip(), names, key, value


def _remove_hidden(parent: Element, round_it: list[set[str]], rules: list[StyleRule]) -> None:
    """Take out what is not displayed, and empty what is invisible. This is no CSS engine.

    Raise PuzzleError if text may be hidden by more than its own names and those `round_it`.
    """
    for element in [child for child in parent if child.tag != TEXT]:
        names = [element.tag, f"#{element.get('id')}"]
        names += [f".{name}" for name in element.get("class", "").split()]
        names += [f"[{key}={value}]" for key, value in element.items()]
        names += [f"[{key}]" for key in element.attrib]
        own = set(map(str.lower, names))
        matching = [rule for rule in rules if _matches(rule[2], own, round_it)]
        style = {"display": "none" if "hidden" in element.attrib else ""}
        style |= {key: value for *_, key, value in matching}
        inline = re.findall(DECLARATION, element.get("style", "").lower())
        style |= {key: value for key, value, _ in inline}
        if {"none", "hidden", "collapse"}.isdisjoint(style.values()):
            _remove_hidden(element, [*round_it, own], rules)
        elif matching and re.search(UNTOLD, matching[-1][1]) and _text(element).strip():
            cause = f"expected to tell what is seen, found the style {excerpt(matching[-1][1])}"
            raise PuzzleError(f"{cause}; {PRINT_IT}", int(element.attrib["line"]))
        elif style["display"] == "none":
            parent.remove(element)
        else:
            element[:] = []


def _matches(asked: list[set[str]], own: set[str], round_it: list[set[str]]) -> bool:
    """Tell whether an element has the last names `asked`, and those round it the rest, in order."""
    ancestors = iter(round_it)
    return asked[-1] <= own and all(any(part <= each for each in ancestors) for part in asked[:-1])


def declared_encoding(data: bytes) -> str:
    """Return the encoding that a page's first bytes or its `meta` tag declare, else UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16"
    declared = re.search(CHARSET, re.sub(rb"(?s)<!--.*?-->", b"", data[:LONGEST_HEAD]))
    if declared and not data.startswith(codecs.BOM_UTF8):
        with suppress(ValueError):
            name = codecs.lookup(as_encoding(declared[1].decode())).name
            return dict(AS_BROWSERS_DO).get(name, name)
    return "UTF-8"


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
        return set_apart(caption + table(_cells(element, source)))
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
        type = Type.of_heading(int(parent.tag[1]))
    return paragraphs(text.rstrip(" "), type, int(parent.attrib["line"]))


def _text(element: Element) -> str:
    """Return all the text in an element, with a line end for each `br`."""
    return "".join(element.itertext())


def _rows(parent: Element) -> Iterator[Element]:
    """Yield each row of a table, but not of a table inside it."""
    for child in parent:
        yield from [child] if child.tag == "tr" else _rows(child)


def _cells(element: Element, source: str) -> list[list[TableCell]]:
    """Return the cells of each row of a table, with an empty one under each that spans rows."""
    rows = [[cell for cell in row if cell.tag != TEXT] for row in _rows(element)]
    for number, row in enumerate(rows):
        for index, cell in enumerate(row):
            if number + 1 < len(rows) and (height := _number(cell, "rowspan")) > 1:
                below = Element("td", cell.attrib, rowspan=str(height - 1))
                rows[number + 1].insert(index, below)
    return [[(_content(c, source), int(_number(c, "colspan")) or 1) for c in row] for row in rows]


def _wrapped_width(letters: list[str], source: str, number: int) -> int:
    """Return how many boxes make a row: as a style declares, else a square's side, else all.

    Raise PuzzleError for too many, and for a square that the page's words do not bear out.
    """
    count, side = len(letters), isqrt(len(letters))
    heights = range(SHORTEST_SIDE, side + 1)
    shapes = [(n, count // n) for n in heights if count % n == 0 and count <= MOST_OBLONG * n * n]
    possible = {width for shape in shapes for width in shape}
    declared = possible & set(map(int, re.findall(DECLARED_COLUMNS, source)))
    if len(declared) == 1:
        return declared.pop()
    if count <= LONGEST_ROW or (count <= LONGEST_ODD_ROW and side * side != count):
        return count
    words = set(map(loose_spelling, re.findall(TELLING_WORD, source)))
    cells = [letter or HOLE for letter in letters]
    found = {n: len(spellings_present(_in_rows(cells, n), words)) for n in possible}
    if side * side != count or found.pop(side) <= max(found.values(), default=0):
        cause = "expected a grid's rows, found letters that only a browser can wrap into them"
        raise PuzzleError(f"{cause}; {PRINT_IT}", number)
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
