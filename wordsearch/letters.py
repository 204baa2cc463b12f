"""What a letter is: its case, its accents, its width, and which characters take a cell."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence

MARK_CELLS = "-'’"  # punctuation that a grid may give a cell of its own


def are_cells(text: str) -> bool:
    """Tell whether every character of `text` is a letter, a digit, a hole or a cell's mark."""
    return (
        text.isalnum() or text.translate(dict.fromkeys(map(ord, f".#{MARK_CELLS}"), "0")).isalnum()
    )


def is_cell(text: str) -> bool:
    """Tell whether `text` can fill one cell."""
    return len(text) == 1 and are_cells(text)


def cells_of(text: str) -> Sequence[str]:
    """Cut a row that is written without spaces into its cells."""
    return text


def in_capitals(rows: Sequence[str], entries: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return a grid and its entries in capitals. `ß` is one letter only if a cell has it."""
    grid, text = [capitals(row) for row in rows], "\n".join(entries)
    turkish = not all(map(str.isascii, grid)) and "İ" in set(
        "".join(grid)
    )  # where the capital of i keeps its dot
    text = capitals(text.translate({ord("i"): "İ"}) if turkish else text)
    if grid and not text.isascii():
        absent = set(text) - set("".join(grid))
        text = text.translate({ord(c): c.upper() for c in absent if c.upper().isalpha()})
    return grid, text.splitlines()


def loose_spelling(text: str) -> str:
    """Return the letters of `text` without case or accents."""
    return spelling(text, ignore_accents=True)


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
    return capitals(text if text.isascii() else text.translate({ord("’"): "'"}))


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


def marked_spellings(
    entries: Iterable[str], rows: Sequence[str], ignore_accents: bool
) -> dict[str, str]:
    """Map each entry with a hyphen or apostrophe that the grid has to its spelling with them."""
    punctuated = [entry for entry in entries if not entry.isalnum()]
    marks = set(MARK_CELLS) & set(comparable("".join(rows), False)) if punctuated else set()
    plain = ((entry, comparable(entry, ignore_accents)) for entry in punctuated if marks)
    return {
        entry: "".join(
            filter(lambda char: char.isalnum() or is_mark(char) or {char} <= marks, text)
        )
        for entry, text in plain
        if marks & set(text)
    }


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
