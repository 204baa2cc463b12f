"""Name the fonts to ask for, estimate how wide a text is in them, and wrap it into lines.

Widths are in ems, so they hold at any size. Those of Latin letters are Helvetica's, which Arial
and Liberation Sans share. The rest are estimates, on the wide side.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from ..letters import cells_of, is_mark, text_width

# Other fonts are found by the browser or by Typst, but left to themselves those may mix styles, or
# take a font that has only part of a script.
LATIN = ("Arial", "Helvetica", "Liberation Sans", "Arimo")
OTHERS = tuple(f"Noto Sans {name}" for name in "Hebrew Arabic Devanagari Tamil Thai".split())

WIDTHS = (
    (0.23, "ijl'"),
    (0.28, " \xa0!,./:;I[]\\ft|"),
    (0.39, '()-`r{}"*'),
    (0.50, "Jcksvxyz^"),
    (0.56, "0123456789#$?_Labdeghnopqu"),
    (0.62, "FTZ+<=>~"),
    (0.67, "&ABEKPSVXY"),
    (0.73, "CDHNRUw"),
    (0.78, "GOQ"),
    (0.84, "MmΜΦΨМФЫДжмфшщыюωψ"),
    (1.02, "W%@ÆŒæœЖШЩЮЉЊ→←↓↑↘↖↙↗—…"),
    (1.15, "سشصض"),
)
BROAD_SCRIPTS = ("TAMIL", "MALAYALAM", "SINHALA", "MYANMAR")
# The widths of the characters that the table does not have.
BROAD_LETTER, CAPITAL, SMALL_LETTER, VOWEL_SIGN = 1.15, 0.78, 0.68, 0.35
IDEOGRAPH, EMOJI = 1.0, 1.26
BOLD = 1.1  # times as wide
ROUNDING = 1e-6  # by which a sum of lengths may miss the length that it equals


class Font(NamedTuple):
    """The font that `--font` chose. Its `name` is empty if none was chosen."""

    name: str = ""
    file: bytes = b""  # if it is not installed
    width: float = 1  # how many times as wide as ours it is


def font_names(chosen: str, language: str) -> list[str]:
    """Return the fonts to try, in order: the chosen one, if there is one, and then ours."""
    region = {"ja": "JP", "ko": "KR"}.get(language, "SC")
    ours = [*LATIN, "Noto Sans", *OTHERS, f"Noto Sans CJK {region}", "DejaVu Sans"]
    return [chosen, *ours] if chosen else ours


def ems(text: str, bold: bool = False) -> float:
    """Return the width of `text`."""
    width = sum(map(_character_ems, text))
    return width * BOLD if bold else width


def wrapped(text: str, room: float, bold: bool = False) -> list[str]:
    """Break `text` into lines no wider than `room`: at spaces or, if it must, within a word."""
    room += ROUNDING
    if ems(text, bold) <= room:
        return [text] if text else []
    lines, used = [""], 0.0
    for word in re.findall("[^ ]+ *", text):
        pieces = [word] if ems(word.rstrip(" "), bold) <= room else cells_of(word)
        for piece in pieces:
            if lines[-1] and used + ems(piece.rstrip(" "), bold) > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += ems(piece, bold)
    return [line.rstrip(" ") for line in lines]


def evenly_wrapped(text: str, room: float, bold: bool = False) -> list[str]:
    """Break `text` into as few lines as `wrapped` does, with no word left alone on the last."""
    lines = wrapped(text, room, bold)
    if len(lines) < 2:
        return lines
    widest_word = max(ems(word, bold) for word in text.split(" "))
    even = wrapped(text, min(room, ems(text, bold) / len(lines) + widest_word), bold)
    return even if len(even) == len(lines) else lines


@cache
def _character_ems(char: str) -> float:
    """Return the width of one character. An accent adds nothing to that of its letter."""
    base = unicodedata.normalize("NFD", char)[0]
    for width, characters in WIDTHS:
        if base in characters:
            return width
    if text_width(char) == 0 or char < " ":  # an accent, or a control code
        return 0
    if text_width(char) == 2:
        return IDEOGRAPH if char.isalpha() else EMOJI
    if unicodedata.name(char, "").startswith(BROAD_SCRIPTS):
        return BROAD_LETTER
    if is_mark(char):
        return VOWEL_SIGN
    return CAPITAL if char.isupper() else SMALL_LETTER
