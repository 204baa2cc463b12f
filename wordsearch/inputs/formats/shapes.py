"""Tell how the shapes of Word and spreadsheet files are filled, and what they measure."""

import re
from typing import Any

from .colours import UNKNOWN, Colour, colour_of

Xml = Any  # an element, of lxml or of the standard library

AS_PDF = "save it as a PDF, and give that"
COVERED = "expected text that is plainly seen, found a picture or a shape that may cover some"
LINES = "line|Connector|^arc|Brac"  # in the name of a shape that has no inside


def points(length: str | None) -> float:
    """Return a length such as `2.5cm` in points, or 0. A bare number is in Office's own unit."""
    found = re.fullmatch(r"(-?\d*\.?\d+)([a-z]*)", length or "")
    units = {"": 1 / 12_700, "pt": 1, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
    return float(found[1]) * units.get(found[2], 0) if found else 0


def fill_of(settings: Xml) -> Colour:
    """Return the plain colour that the settings of a shape, or of its text, give it."""
    solid = None if settings is None else settings.find("{*}solidFill/*")
    if solid is None:
        return UNKNOWN
    shades = "".join(f" {each.get('val')}" for each in solid)  # lighter, darker or clearer
    return colour_of(solid.get("val", "") + shades)


def is_opaque(drawing: Xml) -> bool:
    """Tell whether a drawing has a picture or a filled shape, and so may hide what is under it."""
    for settings in drawing.iterfind(".//{*}spPr"):
        kind = "".join(each.get("prst") for each in settings.findall("{*}prstGeom"))
        is_empty = settings.find("{*}noFill") is not None or re.search(LINES, kind)
        alphas = [each.get("val") for each in settings.findall("{*}solidFill//{*}alpha")]
        if not is_empty and alphas in ([], ["100000"]):
            return True
    return drawing.find(".//{*}blip") is not None
