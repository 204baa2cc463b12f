"""Read what Word and Excel files have in common: a theme's colours, and the fills of shapes.

A colour is None where it is not known, as a photo's is not, or where the program chooses it.
"""

import re
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from .colours import BLACK, WHITE, Colour, is_legible

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
WHOLE = 100_000  # as a shape gives 100%
OTHER_NAMES = "bg1=lt1 bg2=lt2 tx1=dk1 tx2=dk2 background1=lt1 background2=lt2 text1=dk1 text2=dk2"
OTHER_NAMES += " light1=lt1 light2=lt2 dark1=dk1 dark2=dk2"
AS_PDF = "save it as a PDF, and give that"

Xml = Any  # an element, of lxml or of the standard library
Palette = dict[str, Colour | None]  # a theme's colours, by their names


def is_lost(ink: Colour | None, ground: Colour | None) -> bool:
    """Tell whether both colours are known, and are too alike for text to be seen."""
    return ink is not None and ground is not None and not is_legible(ink, ground)


def from_hex(code: str) -> Colour | None:
    """Return the colour of a code such as `#FFCC00`, whatever comes before its six digits."""
    if not re.search("(?i)[0-9a-f]{6}$", code):
        return None
    red, green, blue = bytes.fromhex(code[-6:])
    return red, green, blue


def mixed(colour: Colour | None, other: Colour | None, share: float) -> Colour | None:
    """Return `colour` with this share of `other` in it."""
    if not share:
        return colour
    if colour is None or other is None:
        return None
    red, green, blue = (round(a + share * (b - a)) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def tinted(colour: Colour | None, tint: float) -> Colour | None:
    """Return a colour made darker, down to black at -1, or lighter, up to white at 1."""
    return mixed(colour, WHITE if tint > 0 else BLACK, abs(tint))


def palette_of(archive: ZipFile) -> Palette:
    """Return the colours of a file's theme, by every name that they go by."""
    palette: Palette = {"lt1": WHITE, "dk1": BLACK, "white": WHITE, "black": BLACK}
    themes = [name for name in archive.namelist() if re.search(r"theme/theme\d*\.xml$", name)]
    if themes:
        for slot in fromstring(archive.read(min(themes))).iterfind(f".//{A}clrScheme/*/*[@val]/.."):
            code = slot[0].get("lastClr", slot[0].get("val", ""))
            palette[slot.tag.removeprefix(A)] = from_hex(code)
    pairs = (pair.split("=") for pair in OTHER_NAMES.split())
    return palette | {other: palette.get(name) for other, name in pairs}


def fill_of(settings: Xml, palette: Palette, behind: Colour | None) -> Colour | None:
    """Return the colour that the settings of a shape, or of its text, give it over `behind`."""
    if settings is None:
        return None
    if settings.find(f"{A}noFill") is not None:
        return behind
    solid = settings.find(f"{A}solidFill/*")
    if solid is None:
        return None
    name = solid.get("lastClr", solid.get("val", ""))
    shares = {each.tag.removeprefix(A): _share(each.get("val", "0")) for each in solid}
    tint = shares.get("lumOff", shares.get("lumMod", shares.get("shade", 1)) - 1)
    colour = tinted(palette.get(name) or from_hex(name), tint)
    return mixed(colour, behind, 1 - shares.get("alpha", 1))


def _share(text: str) -> float:
    """Return the share, from 0 to 1, that a shape's setting stands for."""
    return float(text[:-1]) / 100 if text.endswith("%") else float(text) / WHOLE


def is_opaque(settings: Xml) -> bool:
    """Tell whether a shape's settings make it a solid, level rectangle, and so a cover."""
    is_box = settings.find(f"{A}prstGeom[@prst='rect']") is not None
    is_turned = any(each.get("rot", "0") != "0" for each in settings.findall(f"{A}xfrm"))
    is_clear = any(
        _share(each.get("val")) < 1 for each in settings.findall(f"{A}solidFill//{A}alpha")
    )
    return is_box and settings.find(f"{A}solidFill") is not None and not (is_turned or is_clear)
