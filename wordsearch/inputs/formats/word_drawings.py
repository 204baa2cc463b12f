"""Judge which text a floating drawing in a Word file lies over or under.

Only Word knows just where each line falls. But a drawing is placed from the nearest paragraph, so
the usual sizes of lines and letters come close. Lengths are in points.
"""

from typing import NamedTuple

from ...errors import PuzzleError
from .colours import WHITE
from .shapes import AS_PDF, COVERED, Xml, fill_of, is_opaque, points

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FLOATING = ".//wp:anchor[wp:wrapNone or @behindDoc = 1] | .//w:r/w:pict/*[contains(@style, 'abso')]"
TEXT_WIDTH, MARGIN, LETTER = 468, 72, 5.5
USUAL_LINE, TIGHT_LINE = 20, 14


class Floating(NamedTuple):
    """Where a drawing is, from its paragraph's corner, and whether it hides what is there."""

    left: float
    top: float
    width: float
    height: float
    hides: bool


def drawings_near(body: Xml) -> dict[Xml, list[Xml]]:
    """Return the drawings that may be the ground of each block. Refuse one that covers text."""
    near: dict[Xml, list[Xml]] = {}
    for element in body.xpath(FLOATING):
        drawing = _old_drawing(element) if element.get("style") else _drawing(element)
        if _is_patch(element) or (drawing.hides and _is_over_text(drawing, element)):
            raise PuzzleError(f"{COVERED}; move it, or {AS_PDF}")
        index = body.index(next(each for each in element.iterancestors() if each in body))
        reach = 1 + int((abs(drawing.top) + drawing.height) / TIGHT_LINE)
        for block in body[max(0, index - reach) : index + reach + 1]:
            near.setdefault(block, []).append(element)
    return near


def _drawing(anchor: Xml) -> Floating:
    """Return a drawing of the kind that Word now writes."""
    width, height = (points(anchor.find("{*}extent").get(side)) for side in ("cx", "cy"))
    left = points(anchor.findtext("{*}positionH/{*}posOffset"))
    left += _shift(anchor.findtext("{*}positionH/{*}align"), width)
    if anchor.find("{*}positionH[@relativeFrom='page']/{*}posOffset") is not None:
        left -= MARGIN
    top = points(anchor.findtext("{*}positionV[@relativeFrom='paragraph']/{*}posOffset"))
    return Floating(left, top, width, height, anchor.get("behindDoc") != "1" and is_opaque(anchor))


def _old_drawing(shape: Xml) -> Floating:
    """Return a drawing of the old kind, whose place is in its style."""
    style = dict(each.strip().partition(":")[::2] for each in shape.get("style").split(";"))
    sides = ("margin-left", "margin-top", "width", "height")
    left, top, width, height = (points(style.get(side)) for side in sides)
    is_filled = shape.get("filled") not in ("f", "false") or shape.find("{*}imagedata") is not None
    return Floating(left, top, width, height, is_filled and "-" not in style.get("z-index", ""))


def _is_patch(drawing: Xml) -> bool:
    """Tell whether a shape in front is white and has no outline or text, so only serves to hide."""
    shape = drawing.find(".//{*}graphicData/{*}wsp/{*}spPr")
    if drawing.get("behindDoc") == "1" or fill_of(shape) != WHITE:
        return False
    has_outline = shape.find("{*}ln/{*}noFill") is None and fill_of(shape.find("{*}ln")) != WHITE
    return not has_outline and drawing.find(f".//{W}t") is None


def _is_over_text(drawing: Floating, element: Xml) -> bool:
    """Tell whether a drawing lies over two letters or more of the lines round its paragraph."""
    paragraph = next(element.iterancestors(f"{W}p"))
    lines = [line for block in paragraph.getparent() for line in block.findall(f"{W}tr") or [block]]
    top = lines.index(paragraph) + drawing.top / USUAL_LINE
    bottom = top + max(1, drawing.height / USUAL_LINE)
    for left, right in map(_ends_of, lines[max(0, round(top)) : max(0, round(bottom))]):
        if min(right, drawing.left + drawing.width) - max(left, drawing.left) >= 2 * LETTER:
            return True
    return False


def _ends_of(line: Xml) -> tuple[float, float]:
    """Return about where a paragraph's text, or a table's row, begins and ends."""
    start = end = 0.0
    if line.tag == f"{W}tr":
        line = line.getparent()
        widths = (each.get(f"{W}w", "") for each in line.findall(f"{W}tblGrid/*"))
        end = sum(points(f"{width}pt") / 20 for width in widths) or TEXT_WIDTH
    elif line.tag == f"{W}p":
        text = line.text.expandtabs().rstrip()
        start, end = LETTER * (len(text) - len(text.lstrip())), LETTER * len(text)
    alignment = "".join(each.get(f"{W}val") for each in line.findall(f"*/{W}jc"))
    shift = _shift(alignment, end)
    return start + shift, end + shift


def _shift(alignment: str, width: float) -> float:
    """Return how far an alignment moves something of this width from the left margin."""
    return {"center": 0.5, "right": 1, "end": 1}.get(alignment, 0) * max(0, TEXT_WIDTH - width)
