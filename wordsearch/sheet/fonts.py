"""Choose fonts, and tell a document's language where its letters show it."""

import re
import unicodedata
from collections.abc import Iterator

from ..letters import cells_of, is_mark, text_width

# The first have the widths that the layout counts on. Others are found by the browser or by Typst,
# but left to themselves those may mix styles, or take a font that has only part of a script.
LATIN = ("Arial", "Helvetica", "Liberation Sans", "Arimo")
OTHERS = tuple(f"Noto Sans {name}" for name in "Hebrew Arabic Devanagari Tamil Thai".split())
LANGUAGES = (
    ("ja", "[ぁ-ヿ]"),
    ("ko", "[가-힣]"),
    ("el", "[Α-ω]"),
    ("he", "[א-ת]"),
    ("th", "[ก-ฮ]"),
    ("ta", "[அ-ஹ]"),
    ("te", "[అ-హ]"),
    ("", "[پچژگکیٹےळ]"),  # not Arabic or Hindi, but another language in their scripts
    ("ar", "[ء-ي]"),
    ("hi", "[अ-ह]"),
    ("tr", "[İı]"),
)


def language_of(letters: str, has_our_text: bool) -> str:
    """Return the tag of the language of a grid's letters, or nothing if it is not known."""
    if letters.isascii():
        return "en" if has_our_text else ""
    return next((tag for tag, own in LANGUAGES if re.search(own, letters)), "")


def font_names(language: str) -> list[str]:
    """Return the fonts to try, in order."""
    region = {"ja": "JP", "ko": "KR"}.get(language, "SC")
    return [*LATIN, "Noto Sans", *OTHERS, f"Noto Sans CJK {region}", "DejaVu Sans"]


WIDTHS = (
    (0.23, "ijl'"),
    (0.28, " !,./:;I[]\\ft|"),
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
ASCII = tuple(next((w for w, chars in WIDTHS if chr(code) in chars), 0.0) for code in range(128))
BROAD_SCRIPTS = ("TAMIL", "MALAYALAM", "SINHALA", "MYANMAR")
BOLD = 1.1  # times as wide


def ems(text: str, bold: bool = False) -> float:
    """Return the width of `text`."""
    widths = map(ASCII.__getitem__, text.encode()) if text.isascii() else map(_ems, text)
    return sum(widths) * (BOLD if bold else 1)


def wrapped(text: str, room: float, bold: bool = False) -> list[str]:
    """Break `text` into lines no wider than `room`: at spaces or, if it must, within a word."""
    if ems(text, bold) <= room + 1e-6:
        return [text] if text else []
    lines, used = [""], 0.0
    for piece in _pieces(text, room, bold):
        if lines[-1] and used + ems(piece.rstrip(" "), bold) > room + 1e-6:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += ems(piece, bold)
    return [line.rstrip(" ") for line in lines]


def _pieces(text: str, room: float, bold: bool) -> Iterator[str]:
    """Yield each word with the spaces after it, or its letters if it is wider than `room`."""
    for word in re.findall("[^ ]+ *", text):
        yield from [word] if ems(word.rstrip(" "), bold) <= room + 1e-6 else cells_of(word)


def _ems(char: str) -> float:
    """Return the width of one character."""
    base = unicodedata.normalize("NFD", char)[0]
    if known := next((width for width, chars in WIDTHS if base in chars), 0):
        return known
    if text_width(char) != 1:
        return text_width(char) * (0.5 if char.isalpha() else 0.63)
    if unicodedata.name(char, "").startswith(BROAD_SCRIPTS):
        return 1.15
    return 0.35 if is_mark(char) else 0.78 if char.isupper() else 0.68
