"""Put the reader's stages together."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..model import Puzzle, PuzzleError
from ..values import as_strings, require
from ..wording import excerpt
from .entries import NAMES_THE_LIST, Entries, read_entries
from .grid import find_grid
from .lines import SEPARATORS, clean

TO_FILL_IN = r"(?i)(?:name|date)\W*__"  # a worksheet's line for the pupil
MARKDOWN = r"^#+ |^\*\*|\*\*$"


class Reading(NamedTuple):
    """A puzzle, and the text that was passed over although it could have been an entry."""

    puzzle: Puzzle
    skipped: list[str]


def parse(text: str, *, words: str | Iterable[str] | None = None) -> Puzzle:
    """Read a puzzle file's text, and return its puzzle in capitals.

    `words`, the text of a list or its entries, takes the place of the file's own list. Raise
    PuzzleError with the cause and, if it is known, the line.
    """
    require(text, str, "text")
    if not (words is None or isinstance(words, str)):
        words = "\n".join(as_strings(words, "words"))
    return read(text, None if words is None else clean(words)).puzzle


def read(text: str, word_lines: list[str] | None = None) -> Reading:
    """Do as `parse` does, and also return the skipped text.

    Pre: `word_lines` are cleaned.
    """
    lines = clean(text)
    grid = find_grid(lines)
    above = [line for line in lines[: grid.start] if line and not re.match(TO_FILL_IN, line)]
    below = lines[grid.stop :]
    entries = read_entries(below if word_lines is None else word_lines, grid.rows)
    upper = read_entries(above, grid.rows)
    if not grid.has_header and word_lines is None and _holds_the_list(upper, entries):
        title, entries = _title_and_list(above, grid.rows)
        unused = [line for line in below if line]
    elif not grid.has_header and word_lines is not None and upper.fields > 1 and not any(below):
        title, unused = None, []  # above is the list that `word_lines` replaces
    else:
        title, unused = _title(above)
    if not (entries.words or grid.has_header or word_lines is not None):
        prose = f" and the text {excerpt(entries.skipped[0])}" if entries.skipped else ""
        raise PuzzleError(
            f"expected a word list, found only a grid{prose}; add the words after a blank line, "
            "one to a line, or pass --words FILE"
        )
    return Reading(Puzzle(grid.rows, tuple(entries.words), title), entries.skipped + unused)


def _holds_the_list(upper: Entries, lower: Entries) -> bool:
    """Tell whether there are more entries above the grid, and not just a title's many words."""
    more = len(upper.words) > len(lower.words)
    return more and upper.fields >= lower.fields and upper.weight >= lower.weight


def _title_and_list(above: list[str], grid: tuple[str, ...]) -> tuple[str | None, Entries]:
    """Read the list in `above`, and a title if one line stands over its label."""
    label, colon, _ = "".join(above[1:2]).partition(":")
    announced = colon and re.search(NAMES_THE_LIST, label)
    start = 1 if announced and not re.search("[:,;]", above[0]) else 0
    return _title(above[:start])[0], read_entries(above[start:], grid)


def _title(above: list[str]) -> tuple[str | None, list[str]]:
    """Return the first line that is no label or count, and the others.

    Pre: no line is blank.
    """
    assert all(above)
    texts = [" ".join(re.sub(MARKDOWN, "", line.strip(SEPARATORS)).split()) for line in above]
    texts = [text for text in texts if text and not text.endswith(":") and not text.isdigit()]
    return (texts[0] if texts else None), texts[1:]
