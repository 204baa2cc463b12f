"""Turn the text of a puzzle file into a Puzzle, in three stages.

    lines.py     clean the lines: line ends, odd spaces, quotes and ruled lines go
    grid.py      find the grid, whose rows `rows.py` splits into cells
    entries.py   read the entries in the lines that are left

Where two readings are possible, the reader asks for a header; it does not guess.
`square.py` reads the JHU assignment's own, stricter format.
"""

from typing import NamedTuple

from ..model import Puzzle, PuzzleError
from .entries import Entries, read_entries
from .grid import find_grid
from .lines import SEPARATORS, clean


class Reading(NamedTuple):
    """A puzzle, and the text that was passed over although it could have been an entry."""

    puzzle: Puzzle
    skipped: list[str]


def parse(text: str, *, words: str | None = None) -> Puzzle:
    """Read a puzzle file's text. `words`, the text of a list, takes the place of its own list.

    Post: the puzzle, in capitals; or a PuzzleError that names the cause and, if it can, the line.
    """
    return read(text, None if words is None else clean(words)).puzzle


def read(text: str, word_lines: list[str] | None = None) -> Reading:
    """Pre: `word_lines` are cleaned. Post: as `parse`, and with the skipped text."""
    lines = clean(text)
    grid = find_grid(lines)
    above = [line for line in lines[: grid.start] if line]
    below = lines[grid.stop :]
    entries = read_entries(below if word_lines is None else word_lines, grid.rows)
    upper = read_entries(above, grid.rows)
    if not grid.has_header and word_lines is None and _holds_the_list(upper, entries, below):
        title, entries, unused = None, upper, [line for line in below if line]
    elif not grid.has_header and word_lines is not None and upper.fields > 1 and not any(below):
        title, unused = None, []  # above is the list that `word_lines` replaces
    else:
        title, unused = _title(above)
    if not (entries.words or grid.has_header or word_lines is not None):
        raise PuzzleError(
            "expected a word list, found only a grid; add the words after a blank line, "
            "or pass --words FILE"
        )
    return Reading(Puzzle(grid.rows, tuple(entries.words), title), entries.skipped + unused)


def _holds_the_list(upper: Entries, lower: Entries, below: list[str]) -> bool:
    """Post: whether there are more entries above the grid, and not just a title's many words."""
    announced = any(":" in line for line in below) and not lower.skipped  # by "Words:"
    return len(upper.words) > len(lower.words) and upper.fields >= lower.fields + announced


def _title(above: list[str]) -> tuple[str | None, list[str]]:
    """Pre: no line is blank. Post: the first line that is no label or count, and the others."""
    assert all(above)
    texts = [" ".join(line.strip(SEPARATORS).removeprefix("# ").split()) for line in above]
    texts = [text for text in texts if text and not text.endswith(":") and not text.isdigit()]
    return (texts[0] if texts else None), texts[1:]
