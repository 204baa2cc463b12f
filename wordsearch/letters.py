"""What a letter is: its case, its accents, its width, and which characters take a cell."""

import unicodedata
from collections.abc import Callable, Sequence


def capitals(text: str) -> str:
    """Post: `text` in capitals and of the same length, so `ß`, whose capital is SS, stays."""
    return text.upper() if text.isascii() else _each_character(text, _capital)


def lower_case(text: str) -> str:
    """Post: `text` in small letters and of the same length."""
    return text.translate({ord("İ"): "i"}).lower()  # the one capital that lowers to two characters


def comparable(text: str, ignore_accents: bool) -> str:
    """Post: `text` as the search compares it: in capitals and, if asked, without accents."""
    if ignore_accents and not text.isascii():
        text = _each_character(text, _unaccented)
    return capitals(text)


def spelling(entry: str, ignore_accents: bool = False) -> str:
    """Post: the comparable letters of `entry`, one a cell; spaces and punctuation take none."""
    if not entry.isalnum():
        entry = "".join(char for char in entry if char.isalnum() or is_mark(char))
    return comparable(entry, ignore_accents)


def spellings(entries: Sequence[str], ignore_accents: bool = False) -> dict[str, str]:
    """Post: each distinct entry, in order, with its spelling."""
    joined = "".join(entries)
    if joined.isalnum() and comparable(joined, ignore_accents) == joined:  # the usual list
        return dict(zip(entries, entries, strict=True))
    return {entry: spelling(entry, ignore_accents) for entry in entries}


def is_mark(char: str) -> bool:
    """Pre: one character. Post: whether it is drawn on the character before it."""
    assert len(char) == 1
    return unicodedata.category(char)[0] == "M"


def text_width(text: str) -> int:
    """Post: the terminal columns that `text` fills; Chinese and Japanese letters fill two."""
    return sum(2 if unicodedata.east_asian_width(char) in {"W", "F"} else 1 for char in text)


def printable(text: str) -> str:
    """Post: `text`, with control characters and undecodable bytes spelt out as escapes."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _each_character(text: str, change: Callable[[str], str]) -> str:
    """Post: `text` with `change` applied throughout, at one call for each distinct character."""
    return text.translate({ord(char): change(char) for char in set(text)})


def _capital(char: str) -> str:
    """Post: the one-character capital of `char`, or `char` if it has none; `ẞ` counts as `ß`."""
    if char == "ẞ":
        return "ß"
    return char.upper() if len(char.upper()) == 1 else char


def _unaccented(char: str) -> str:
    """Post: `char` without its accent or stroke; nothing, if it is an accent on its own."""
    parts = unicodedata.normalize("NFD", _capital(char))
    bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return unicodedata.normalize("NFC", bare).translate(str.maketrans("ØŁĐĦ", "OLDH"))
