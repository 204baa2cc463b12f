"""Check the values that a caller hands to the library. A wrong one is named in the error."""

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

TYPE_CHECKING = False  # importing `typing` takes longer than solving a puzzle
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value")

Pairs = Mapping[str, str] | Iterable[tuple[str, str]]
LONGEST_LETTER = 4  # characters
LANGUAGES = os.path.join(os.path.dirname(__file__), "languages")  # a table for each: see phrases.py


def require(value: object, kind: type, name: str) -> None:
    """Raise TypeError unless `value`, which the caller knows as `name`, is of this kind."""
    if not isinstance(value, kind):
        raise TypeError(f"{name}: expected {kind.__name__}, found {_described(value)}")


def require_choice(value: object, choices: Sequence[object], name: str) -> None:
    """Raise ValueError unless `value` is one of the choices."""
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise ValueError(f"{name}: expected {', '.join(map(str, choices))}; found {value!r}")


def as_encoding(name: str) -> str:
    """Return `name`. Raise ValueError unless it is that of a text encoding."""
    require(name, str, "encoding")
    try:
        "A".encode(name)
    except (LookupError, ValueError):
        expected = "expected an encoding such as utf-8, utf-16 or cp1252"
        raise ValueError(f"{expected}, found the unknown {name[:40]!r}") from None
    return name


def language_codes() -> list[str]:
    """Return the code of each language in which a page can be worded."""
    return sorted(name[: -len(".json")] for name in os.listdir(LANGUAGES) if name.endswith(".json"))


def as_language(code: str) -> str:
    """Return a language's code in small letters. Raise ValueError if it is none of ours."""
    require(code, str, "language")
    require_choice(code.lower(), language_codes(), "language")
    return code.lower()


def as_text(value: str | None, name: str) -> str | None:
    """Return `value`. Raise TypeError unless it is a string or None."""
    if value is not None:
        require(value, str, name)
    return value


def as_tuple(items: Iterable["Value"], name: str) -> tuple["Value", ...]:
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


def as_pairs(pairs: Pairs, name: str) -> tuple[tuple[str, str], ...]:
    """Return a mapping or pairs as a tuple of pairs. Raise TypeError unless they are of strings."""
    items = pairs.items() if isinstance(pairs, Mapping) else as_tuple(pairs, name)
    checked = [as_strings(pair, name) for pair in items]
    if odd := [pair for pair in checked if len(pair) != 2]:
        raise TypeError(f"{name}: expected pairs, found {_described(odd[0])}")
    return tuple((first, second) for first, second in checked)


def as_letters(letters: str | Iterable[str]) -> tuple[str, ...]:
    """Return letters that were given as `CH,LL` or one by one. Raise ValueError for others."""
    items = letters.replace(",", " ").split() if isinstance(letters, str) else letters
    normal = tuple(unicodedata.normalize("NFC", item) for item in as_strings(items, "letters"))
    for item in normal:
        if not (0 < len(item) <= LONGEST_LETTER and item[0].isalpha()) or set(item) & set(" ,:;"):
            raise ValueError(f"expected letters such as CH,LL,Ñ; found {item!r}")
    return normal


def as_columns(columns: str | Iterable[str]) -> tuple[str, ...]:
    """Return jobs that were given as `word,clue` or one by one. Raise ValueError for others."""
    items = columns.split(",") if isinstance(columns, str) else as_strings(columns, "columns")
    jobs = tuple(item.strip().lower() for item in items)
    are_jobs = "word" in jobs and set(jobs) <= {"word", "clue", "theme", "skip"}
    if not (are_jobs or jobs in {(), ("words",), ("lists",)}):
        expected = "words, lists, or the columns' jobs: word, with any of clue, theme and skip"
        raise ValueError(f"expected {expected}; found {','.join(jobs)!r}")
    return jobs


def _described(value: object) -> str:
    """Return the type of `value` and the start of its text."""
    return f"{type(value).__name__} {value!r:.40}"
