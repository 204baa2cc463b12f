"""What a letter is: its case, its accents, its width, and which characters take a cell."""

import unicodedata
from collections.abc import Callable, Sequence


def capitals(text: str) -> str:
    """Return `text` in capitals and of the same length, so `ß`, whose capital is SS, stays."""
    return text.upper() if text.isascii() else _each_character(text, _capital)


def lower_case(text: str) -> str:
    """Return `text` in small letters and of the same length."""
    return text.translate({ord("İ"): "i"}).lower()  # the one capital that lowers to two characters


def comparable(text: str, ignore_accents: bool) -> str:
    """Return `text` as the search compares it: in capitals and, if asked, without accents."""
    if ignore_accents and not text.isascii():
        text = _each_character(text, _unaccented)
    return capitals(text)


def spelling(entry: str, ignore_accents: bool = False) -> str:
    """Return the comparable letters of `entry`. Spaces and punctuation take no cell, and go."""
    if not entry.isalnum():
        entry = "".join(char for char in entry if char.isalnum() or is_mark(char))
    return comparable(entry, ignore_accents)


def spellings(entries: Sequence[str], ignore_accents: bool = False) -> dict[str, str]:
    """Map each distinct entry, in order, to its spelling."""
    joined = "".join(entries)
    if joined.isalnum() and comparable(joined, ignore_accents) == joined:  # the usual list
        return dict(zip(entries, entries, strict=True))
    return {entry: spelling(entry, ignore_accents) for entry in entries}


def is_mark(char: str) -> bool:
    """Tell whether `char` is drawn on the character before it.

    Pre: it is one character.
    """
    assert len(char) == 1
    return unicodedata.category(char)[0] == "M"


def text_width(text: str) -> int:
    """Return the terminal columns that `text` fills. Chinese and Japanese letters fill two."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(char: str) -> int:
    """Return the terminal columns of one character: none for an accent mark or a joiner."""
    if unicodedata.category(char) in {"Mn", "Me", "Cf"}:
        return 0
    return 2 if unicodedata.east_asian_width(char) in {"W", "F"} else 1


def _each_character(text: str, change: Callable[[str], str]) -> str:
    """Apply `change` throughout `text`, with one call for each distinct character."""
    return text.translate({ord(char): change(char) for char in set(text)})


def _capital(char: str) -> str:
    """Return the one-character capital of `char`, or `char` if it has none. `ẞ` counts as `ß`."""
    if char == "ẞ":
        return "ß"
    return char.upper() if len(char.upper()) == 1 else char


def _unaccented(char: str) -> str:
    """Return `char` without its accent or stroke, or nothing if it is an accent on its own."""
    parts = unicodedata.normalize("NFD", _capital(char))
    bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return unicodedata.normalize("NFC", bare).translate(str.maketrans("ØŁĐĦ", "OLDH"))
