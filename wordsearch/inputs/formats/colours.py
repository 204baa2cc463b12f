"""Say whether a person can see text of one colour on a ground of another.

A colour is six hexadecimal digits, such as `FFCC00`, or else a name, such as a theme's `accent1`.
A named colour is like only itself, so no theme has to be read.
"""

import re

Colour = str

BLACK, WHITE = "000000", "FFFFFF"
UNKNOWN = ""  # as a photo's is, or one that the program chooses so that it shows
LEAST_DIFFERENCE = 24  # of 255: the grey F2F2F2 is lost on white, and D9D9D9 is faint but seen
CODE = "[0-9A-Fa-f]{6}"


def colour_of(name: str) -> Colour:
    """Return the colour that a file gives as a code, such as `#FFCC00`, or by a name."""
    if name in ("white", "window", "bg1", "lt1", "background1", "light1"):
        return WHITE
    if name in ("black", "windowText", "tx1", "dk1", "text1", "dark1"):
        return BLACK
    if name in ("auto", "none", "transparent"):
        return UNKNOWN
    return name.removeprefix("#")


def is_lost(ink: Colour, ground: Colour) -> bool:
    """Tell whether both colours are known, and are too alike for text to be seen."""
    if re.fullmatch(CODE, ink) and re.fullmatch(CODE, ground):
        pairs = zip(bytes.fromhex(ink), bytes.fromhex(ground), strict=True)
        return all(abs(one - other) < LEAST_DIFFERENCE for one, other in pairs)
    return ink == ground != UNKNOWN
