"""Read HTML: its tables, lists and blocks of text. Nothing is fetched, and no script is run."""

import io
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby
from math import isqrt
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import webencodings
from tinyhtml5.parser import HTMLParser

from ...errors import PuzzleError, excerpt
from ...letters import loose_spelling
from ...model import HOLE
from ...solver import spellings_present
from ..files import Content
from ..kinds import undecodable
from ..page import Line, Page, Type
from .flow import GAP, Paragraph, TableCell, page_of, paragraphs, set_apart, table, text_table
from .styles import FEWEST_BOXES, INVISIBLE, TEXT, pixels, seen_tree

BLOCKS = frozenset(
    "address article aside blockquote caption center dd details div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hr legend main menu ol p pre section summary "
    "table td textarea th ul xmp".split()
)
BLOCK_DISPLAYS = ("block", "flex", "grid", "table", "list-item")
CAPTION = Type(0.9)  # unlike a list's, so that it is taken for no entry
DRAWING = "drawing\ufffc"  # the line that keeps a drawing's place in the text
PRINT_IT = "print the page as a PDF, and give that"
XLINK = "{http://www.w3.org/1999/xlink}href"
HELD_PICTURE = r"\s*data:(?!image/svg)[^,]*;base64,"
PUZZLE, ORNAMENT = r"(?i)puzzle|word.?(search|find)|grid", r"(?i)logo|icon|banner|header|thumb"
GRID_SIDE = 250  # pixels: the least side of a picture that could hold a puzzle
TELLING_WORD = r"\w{4,}"  # a shorter one is in any grid by chance
SHORTEST_SIDE, MOST_OBLONG = 4, 4  # of a grid that is wrapped: in cells, and one side to the other
LONGEST_CELL = 2  # characters
LONGEST_ROW, LONGEST_ODD_ROW = 30, 60  # boxes that make a square, or do not; more must be wrapped


def pages(content: Content, for_a_grid: bool = False) -> list[Page]:
    """Return what a browser would show. Each drawing after the first begins a new page."""
    try:
        root = seen_tree(_parsed(content))
        lines = page_of(_content(root, root)).lines
    except (RecursionError, AssertionError):  # the second is the parser's, for a few tangles
        cause = "expected HTML, found tags nested too deep, or in a tangle"
        raise PuzzleError(f"{cause}; {PRINT_IT}") from None
    pictures = list(_pictures(root, for_a_grid))
    drawings = list(_drawings(root))
    if not drawings:
        return [Page(lines, pictures=pictures)]
    parted = _with_drawings(lines, drawings)
    *others, last = [Page(own, f"page {number}") for number, own in enumerate(parted, 1)]
    return [*others, last._replace(pictures=pictures)]


def _parsed(content: Content) -> Element:
    """Return the tree of a page. Bytes are in the encoding that they declare, or else in UTF-8."""
    parser = HTMLParser(namespace_html_elements=False)
    if isinstance(content, str):  # as a stream, since a short string is taken for a file's name
        html: Element = parser.parse(io.StringIO(content.removeprefix("\ufeff")), scripting=True)
        return html
    html = parser.parse(content, scripting=True, default_encoding="utf-8")
    try:  # the parser itself passes over bad bytes
        webencodings.decode(content, parser.encoding, errors="strict")
    except UnicodeError as error:
        raise undecodable(content, parser.encoding.upper(), error) from None
    return html


def _pictures(root: Element, for_a_grid: bool) -> Iterator[bytes]:
    """Yield the pictures that a page holds. One in another file is refused if it may be a grid."""
    buttons = set(root.findall(".//a//*"))  # which lead to other pages
    for image in chain(root.iter("img"), root.iter("image")):
        address = image.get("src") or image.get("href") or image.get(XLINK, "")
        if image.get("visibility") in INVISIBLE:
            continue
        if held := re.match(HELD_PICTURE, address):
            with suppress(ValueError):  # a browser shows no damaged picture either
                yield b64decode(unquote(address[held.end() :]) + "==")
        elif for_a_grid and image not in buttons and _may_be_a_puzzle(image, address):
            cause = f"expected the whole page, found a picture in another file, {excerpt(address)}"
            raise PuzzleError(f"{cause}, which may be a puzzle; {PRINT_IT}")


def _may_be_a_puzzle(image: Element, address: str) -> bool:
    """Tell whether a picture is called a puzzle and is not small, or is large and undescribed."""
    lengths = [image.get(name, "") for name in ("width", "height")]
    sides = [pixels(length) for length in lengths if pixels(length) and "%" not in length]
    description = image.get("alt", "")
    name = f"{description} {address.rpartition('/')[2]}"
    if re.search(ORNAMENT, name) or any(side < GRID_SIDE for side in sides):
        return False
    return bool(re.search(PUZZLE, name)) or (bool(sides) and not description)


def _drawings(element: Element) -> Iterator[Element]:
    """Yield each drawing that has several texts, and is inside no other."""
    if element.tag != "svg":
        yield from chain.from_iterable(map(_drawings, element))
    elif len(element.findall(".//text")) + len(element.findall(".//tspan")) >= FEWEST_BOXES:
        yield element


def _with_drawings(lines: Iterable[Line], drawings: list[Element]) -> list[list[Line]]:
    """Return the lines of each page, with those of each drawing in the place that was kept."""
    from .drawings import drawn_lines

    parted: list[list[Line]] = [[]]
    count, drop = 0, 0.0
    for line in lines:
        if line.text != DRAWING:
            line.y += drop
            parted[-1].append(line)
            continue
        drawn, *further = drawn_lines(drawings[count], line.y + drop)
        if count:
            parted.append([])
        parted[-1] += drawn
        parted += further
        count += 1
        drop = drawn[-1].y - line.y if drawn else drop
    return parted


def _content(element: Element, root: Element) -> list[Paragraph]:
    """Return the lines of an element of the page at `root`."""
    if element.tag in {"svg", "table"} and list(_drawings(element)):
        if element.tag == "svg":
            return set_apart([Paragraph(DRAWING)])
    elif element.tag == "table":
        caption = [line for each in element.findall("caption") for line in _content(each, root)]
        return set_apart(caption + table(_cells(element, root)))
    boxes, lines = _boxes(element), []
    letters = [_text(box).strip() for box in boxes if box.tag not in {"br", "li"}]
    are_cells = len(boxes) > LONGEST_ROW or all(map(_stands_apart, boxes))
    if are_cells and len(letters) == len(boxes) >= FEWEST_BOXES and _are_short(letters):
        rows = _in_rows(letters, _declared_width(element) or _wrapped_width(letters, root))
        lines = text_table((0, dict(enumerate(row))) for row in rows)
    else:
        for is_block, children in groupby(element, _holds_a_block):
            if is_block:
                lines += chain.from_iterable(_content(child, root) for child in children)
            else:
                lines += _inline(list(children), element)
    if element.tag in {"caption", "figcaption"}:
        return set_apart(line._replace(type=CAPTION) for line in lines)
    return set_apart(lines) if len(lines) > 1 or element.tag in {"hr", "footer"} else lines


def _are_short(texts: list[str]) -> bool:
    """Tell whether some boxes have text, and no more than a grid's cells would."""
    return 0 < max(map(len, texts)) <= LONGEST_CELL


def _holds_a_block(element: Element) -> bool:
    """Tell whether an element starts a new line, or has something inside that does."""
    display = element.get("display", "")
    is_block = display != "inline" if element.tag in BLOCKS else display.startswith(BLOCK_DISPLAYS)
    return is_block or element.tag in {"li", "svg"} or any(map(_holds_a_block, element))


def _stands_apart(box: Element) -> bool:
    """Tell whether an element has room round it, unlike a tag inside a word."""
    return "apart" in box.attrib or box.tag == "br" or _holds_a_block(box)


def _boxes(children: Iterable[Element]) -> list[Element]:
    """Return the children that have tags, if no text stands between them; else nothing."""
    filled = [child for child in children if child.tag != TEXT or _text(child).strip()]
    return [] if any(child.tag == TEXT for child in filled) else filled


def _inline(children: list[Element], parent: Element) -> list[Paragraph]:
    """Return the lines of running text. Bare elements with room round them are its cells."""
    boxes, text = _boxes(children), "".join(map(_text, children))
    if len(boxes) > 1 and all(map(_stands_apart, boxes)):
        text = "\t".join(map(_text, boxes)).replace("\n\t", "\n")
    if not text.strip():
        return [GAP] * text.count("\n")
    tags = [box.tag for box in boxes]
    type = Type(bold=parent.tag == "th" or tags in (["b"], ["strong"]) or "button" in tags)
    if re.fullmatch("h[1-6]", parent.tag):
        type = Type.of_heading(int(parent.tag[1]))
    return paragraphs(text.rstrip(" "), type)


def _text(element: Element) -> str:
    """Return all the text in an element, with a line end for each `br`."""
    return "".join(element.itertext())


def _rows(parent: Element) -> Iterator[Element]:
    """Yield each row of a table, but not of a table inside it."""
    for child in parent:
        yield from [child] if child.tag == "tr" else _rows(child)


def _cells(element: Element, root: Element) -> list[list[TableCell]]:
    """Return the cells of each row of a table, with an empty one under each that spans rows."""
    rows = [[cell for cell in row if cell.tag != TEXT] for row in _rows(element)]
    for number, row in enumerate(rows):
        for index, cell in enumerate(row):
            if number + 1 < len(rows) and (height := _span(cell, "rowspan")) > 1:
                rows[number + 1].insert(index, Element("td", cell.attrib, rowspan=str(height - 1)))
    return [[(_content(cell, root), _span(cell, "colspan")) for cell in row] for row in rows]


def _span(cell: Element, attribute: str) -> int:
    """Return how many rows or columns a cell spans."""
    return max(1, int(pixels(cell.get(attribute, ""))))


def _declared_width(element: Element) -> int:
    """Return how many columns an element's own style gives it, or 0."""
    columns = element.get("grid-template-columns", "")
    if repeated := re.match(r"repeat\(\s*([0-9]{1,4})\s*,", columns):
        return int(repeated[1])
    return 0 if "(" in columns or columns == "none" else len(columns.split())


def _wrapped_width(letters: list[str], root: Element) -> int:
    """Return how many boxes make a row, where no style says: all, or else a square's side.

    Raise PuzzleError for too many, and for a square that the page's words do not bear out.
    """
    count, side = len(letters), isqrt(len(letters))
    if count <= LONGEST_ROW or (count <= LONGEST_ODD_ROW and side * side != count):
        return count
    heights = range(SHORTEST_SIDE, side + 1)
    shapes = [(n, count // n) for n in heights if count % n == 0 and count <= MOST_OBLONG * n * n]
    possible = {width for shape in shapes for width in shape}
    words = set(map(loose_spelling, re.findall(TELLING_WORD, " ".join(root.itertext()))))
    cells = [letter or HOLE for letter in letters]
    found = {n: len(spellings_present(_in_rows(cells, n), words)) for n in possible}
    if side * side != count or found.pop(side) <= max(found.values(), default=0):
        cause = "expected a grid's rows, found letters that only a browser can wrap into them"
        raise PuzzleError(f"{cause}; {PRINT_IT}")
    return side


def _in_rows(letters: list[str], width: int) -> list[tuple[str, ...]]:
    """Cut the letters into rows of this width."""
    return [tuple(letters[start : start + width]) for start in range(0, len(letters), width)]
