"""Check the values that a caller hands to the library. A wrong one is named in the error."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")
LONGEST_LETTER = 4  # characters


def require(value: object, kind: type, name: str) -> None:
    """Raise TypeError unless `value`, which the caller knows as `name`, is of this kind."""
    if not isinstance(value, kind):
        raise TypeError(f"{name}: expected {kind.__name__}, found {_described(value)}")


def as_tuple(items: Iterable[Item], name: str) -> tuple[Item, ...]:
    """Return the items as a tuple. Raise TypeError for one string, which would fall to letters."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name}: expected a list or other iterable, found {_described(items)}")
    return tuple(items)


def as_strings(items: Iterable[str], name: str) -> tuple[str, ...]:
    """Return the items as a tuple. Raise TypeError unless each one is a string."""
    strings = as_tuple(items, name)
    if set(map(type, strings)) != {str}:  # so a dictionary is passed without a call a word
        for item in strings:
            require(item, str, name)
    return strings


def as_letters(letters: str | Iterable[str]) -> tuple[str, ...]:
    """Return letters that were given as `CH,LL` or one by one. Raise ValueError for others."""
    items = letters.replace(",", " ").split() if isinstance(letters, str) else letters
    normal = tuple(unicodedata.normalize("NFC", item) for item in as_strings(items, "letters"))
    for item in normal:
        if not (0 < len(item) <= LONGEST_LETTER and item[0].isalpha()) or set(item) & set(" ,:;"):
            raise ValueError(f"expected letters such as CH,LL,Ñ; found {item!r}")
    return normal


def _described(value: object) -> str:
    """Return the type of `value` and the start of its text."""
    return f"{type(value).__name__} {value!r:.40}"
