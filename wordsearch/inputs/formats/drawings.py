"""Read the text of a drawing (SVG) in a web page by its positions, as a PDF's is read."""

import re
from collections.abc import Iterator
from itertools import chain
from math import inf
from xml.etree.ElementTree import Element

from ...languages.fonts import ems
from ...letters import reads_from_right
from ...model import HOLE
from ..page import Line, Token, Type
from .pdf import Glyph, cut_apart, lines_of
from .pdf_drawing import CUT_LENGTH
from .styles import EM, FAINT, pixels, stands_out

SHAPES = frozenset({"rect", "circle", "ellipse", "polygon", "path", "image", "use"})
BOLD = r"bold|[6-9]00"


def drawn_lines(svg: Element, top: float) -> list[list[Line]]:
    """Return the lines of text that are seen, in ems of body type, from the height `top` down.

    A page of ours that is to be cut apart gives the lines of each piece.
    """
    fills = {shape.get("fill", "black") for shape in svg.iter() if shape.tag in SHAPES} - {"none"}
    grounds = {"white", *fills} if fills else {svg.attrib["ground"]}
    glyphs: list[Glyph] = []
    for text, place, scale in _placed_texts(svg, 0, 1):
        is_inked = not re.fullmatch(FAINT, text.get("fill-opacity", "1"))
        is_seen = is_inked and any(stands_out(text.get("fill", "black"), g) for g in grounds)
        if is_seen or "".join(text.itertext()) == HOLE:  # which looks like a blank cell
            glyphs += _words(text, place, scale)
    pieces = map(lines_of, cut_apart(glyphs, *_cut_lines(svg)))
    return [[_in_ems(line, top + (line.y - own[0].y) / EM) for line in own] for own in pieces]


def _cut_lines(svg: Element) -> tuple[float, float]:
    """Return the x and the y at which a long, dashed line halves the drawing, or else infinity."""
    width, height = [0, 0, *map(pixels, svg.get("viewBox", "").split())][-2:]
    x = y = inf
    for line in svg.findall(".//polyline[@stroke-dasharray]"):
        ends = list(map(pixels, re.split("[ ,]+", line.get("points", ""))))
        xs, ys = ends[::2], ends[1::2]
        if ys and all(abs(each - width / 2) < 1 for each in xs):
            x = width / 2 if max(ys) - min(ys) > CUT_LENGTH * height else x
        if ys and all(abs(each - height / 2) < 1 for each in ys):
            y = height / 2 if max(xs) - min(xs) > CUT_LENGTH * width else y
    return x, y


def _in_ems(line: Line, y: float) -> Line:
    """Return a line that was measured in pixels, at the height `y`."""
    tokens = [
        Token(text, left / EM, right / EM, gap, Type(type.size / EM, type.bold))
        for text, left, right, gap, type in line.tokens
    ]
    return Line.of_tokens(tokens, y)


def _placed_texts(
    element: Element, origin: complex, scale: float
) -> Iterator[tuple[Element, complex, float]]:
    """Yield each text in an element, with its place as the number x + yj, and its scale."""
    for kind, values in re.findall(r"(\w+)\s*\(([^)]*)\)", element.get("transform", "")):
        numbers = [pixels(value) for value in re.split(r"[\s,]+", values.strip())]
        if kind in {"translate", "matrix"}:
            origin += scale * complex(*numbers[-2:])
        if kind in {"scale", "matrix"}:
            scale *= abs(numbers[0]) or 1
    if element.tag == "text":
        yield from ((part, origin + scale * place, scale) for part, place in _parts(element))
    else:
        yield from chain.from_iterable(_placed_texts(child, origin, scale) for child in element)


def _parts(element: Element) -> Iterator[tuple[Element, complex]]:
    """Yield a text with its place; or each of its spans, if they have places of their own."""
    x, y = pixels(element.get("x", "")), pixels(element.get("y", ""))
    for part in [span for span in element if {"x", "y"} & set(span.attrib)] or [element]:
        x = pixels(part.get("x", f"{x}"))
        y = pixels(part.get("y", f"{y}")) + pixels(part.get("dy", ""))
        yield part, complex(x, y)


def _words(element: Element, place: complex, scale: float) -> Iterator[Glyph]:
    """Yield each word of one text, as wide as it would be in the type of our own pages."""
    text = "".join(element.itertext()).strip()
    size = scale * (pixels(element.get("font-size", "")) or EM)
    bold = bool(re.match(BOLD, element.get("font-weight", "")))
    share = {"middle": 0.5, "end": 1}.get(element.get("text-anchor", ""), 0)  # left of its place
    if element.get("direction") == "rtl":
        share = 1 - share
    left = place.real - share * size * ems(text, bold)
    pieces = re.split(r"(\s+)", text)
    for piece in reversed(pieces) if reads_from_right(text) else pieces:
        right = left + size * ems(piece, bold)
        if piece.strip():
            yield Glyph(piece, left, right, place.imag, Type(size, bold))
        left = right
