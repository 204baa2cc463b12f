"""Put users' text, lists and numbers into a message."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

MOST_NAMED = 10  # items in one message


def printable(text: str) -> str:
    """Return `text` as written, but with escapes for what would break a line or a terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_unsafe(char) else char for char in text)


def excerpt(text: str, longest: int = 40) -> str:
    """Return the start of `text` in quotes, fit for a one-line message."""
    cut = "..." if len(text) > longest else ""
    return f"'{printable(text[:longest].expandtabs(1))}{cut}'"


def abbreviated(items: Iterable[str], total: int) -> str:
    """Join the first few of `total` items with commas, and say how many more there are."""
    more = f" and {total - MOST_NAMED:,} more" if total > MOST_NAMED else ""
    return ", ".join(islice(items, MOST_NAMED)) + more


def counted(number: int, noun: str) -> str:
    """Return `1 word`, `1,000 words` and so on.

    Pre: `noun` takes an s in the plural.
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def most_like(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that `typed` is a slip for, if there is one."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(typed.lower(), list(known), 1, 0.65)), None)


def _is_unsafe(char: str) -> bool:
    """Tell whether `char` is a control code, a line break, or no character at all."""
    return unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"} or char in {"\ufffe", "\uffff"}
