"""Read a puzzle from the top down, in the form that Grinnell's programming assignment gives it.

    Title: On the farm      settings, which are ours and may be left out
    3 4                     the header: rows, then columns
    C A T S                 the grid
    O X U X
    W P I G
    CAT                     the list: one word a line, in capitals
    COW

Any other line is an error. A file that has one may be a sound puzzle all the same, so `inputs/`
then tries to read it in other ways.
"""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .errors import PuzzleError, excerpt
from .letters import are_cells, capitals, in_capitals, is_cell, letters_of, normal_text
from .model import (
    HOLE,
    Puzzle,
    Row,
    Worksheet,
    as_language,
    as_letters,
    as_row,
    choose_directions_or_auto,
)

SETTINGS = ("title", "directions", "letters", "language", "message", "bonus")
Settings = dict[str, Any]  # by those names
MOST_DIGITS = 18  # in a header's number


class Lines:
    """The lines of a text that are yet to be read. `number` is that of the last one taken."""

    def __init__(self, text: str) -> None:
        """Begin at the top."""
        self.left = deque(normal_text(text).splitlines())
        self.number = 0

    def take(self) -> str:
        """Remove the next line, and return it. At the end, return an empty one."""
        self.number += 1
        return self.left.popleft() if self.left else ""


class GridError(PuzzleError):
    """The rows under a header are not those that it announces."""


def read(text: str, letters: tuple[str, ...] = ()) -> Worksheet:
    """Return the puzzle in `text`, or raise PuzzleError. `letters` win over its own."""
    lines = Lines(text)
    settings = read_settings(lines, letters)
    height, width = read_header(lines)
    grid = read_grid(lines, height, width, settings["letters"])
    words = read_words(lines)
    return worksheet_of(grid, words, {}, settings)


def read_settings(lines: Lines, letters: tuple[str, ...]) -> Settings:
    """Read the lines above the header."""
    above = []
    while lines.left and (not lines.left[0] or setting_in(lines.left[0])):
        above.append(lines.take())
    settings = settings_in(above)
    settings["letters"] = tuple(map(capitals, letters or settings.get("letters", ())))
    return settings


def read_header(lines: Lines) -> tuple[int, int]:
    """Read the height and the width."""
    line = lines.take()
    size = size_in(line)
    if size is None:
        raise PuzzleError(f"expected a header 'H W', found {excerpt(line)}", lines.number)
    if min(size) < 1:
        cause = f"expected a height and a width of at least 1, found {excerpt(line)}"
        raise GridError(cause, lines.number)
    return size


def read_grid(lines: Lines, height: int, width: int, letters: tuple[str, ...]) -> list[Row]:
    """Read `height` rows, each of `width` cells with a space between."""
    header_line = lines.number
    grid: list[Row] = []
    while len(grid) < height:
        if not lines.left:
            raise GridError(f"expected the header's {height} rows, found {len(grid)}", header_line)
        cells = _cells_in(lines.take())
        fault = _row_fault(cells, height, width, letters)
        if not grid and len(cells) == height and height != width:
            fault += ", so H and W look swapped (rows come first)"
        if fault:
            raise GridError(f"row {len(grid) + 1} of the grid: {fault}", lines.number)
        grid.append(as_row(cells))
    return grid


def read_words(lines: Lines) -> list[str]:
    """Read one word a line, to the end."""
    words = []
    for number, line in enumerate(lines.left, lines.number + 1):
        if line.isalpha() and line.isupper():
            words.append(line)
        elif line:
            raise PuzzleError(f"expected one word in capitals, found {excerpt(line)}", number)
    return words


def _cells_in(line: str) -> Sequence[str]:
    """Return what stands between the spaces of a row."""
    line = line.rstrip(" ")
    letters, gaps = line[::2], line[1::2]
    if gaps.strip(" ") == "" and " " not in letters:  # the usual row, as `C A T`, is cut quickly
        return letters
    return [cell for cell in line.split(" ") if cell]


def _row_fault(cells: Sequence[str], height: int, width: int, letters: Sequence[str]) -> str:
    """Say what is wrong with a row, if anything is."""
    header = f"the header says {height} rows of {width}"
    if width > 1 and len(cells) == 1 and not is_cell(cells[0], letters):
        return f"expected {width} cells set apart, found {excerpt(cells[0])}; {header}"
    fault = cell_fault(cells, letters)
    if fault or len(cells) == width:
        return fault
    return f"expected {width} cells, found {len(cells)}; {header}"


def cell_fault(cells: Sequence[str], letters: Sequence[str]) -> str:
    """Say what is wrong with the first of the cells that is no letter, digit or hole, if any."""
    if isinstance(cells, str) and are_cells(cells):
        return ""
    wrong = next((cell for cell in cells if not is_cell(cell, letters)), None)
    if wrong is None:
        return ""
    if not wrong.isalpha():
        return f"expected a letter or digit (. or # for a hole), found {excerpt(wrong)}"
    cure = f"space it out or, if it is one letter, pass --letters {capitals(wrong)}"
    return f"expected one letter a cell, found {excerpt(wrong)}; {cure}"


def size_in(line: str) -> tuple[int, int] | None:
    """Return the height and width of a header `H W`, `HxW` or `H,W`, or None if `line` is none."""
    text = " ".join(line.split()).strip(" ,;")
    for separator in "xX×,; ":
        numbers = [part.strip() for part in text.split(separator, 2)]
        are_numbers = (n.isascii() and n.isdigit() and len(n) <= MOST_DIGITS for n in numbers)
        if len(numbers) == 2 and all(are_numbers):
            return int(numbers[0]), int(numbers[1])
    return None


def setting_in(line: str) -> tuple[str, Any] | None:
    """Return the name and value of a settings line, or None if `line` is none."""
    label, _, value = line.partition(":")
    name, value = label.lstrip().lower(), value.strip()
    if name not in SETTINGS or not value:
        return None
    try:
        if name == "directions":
            return name, choose_directions_or_auto(value)
        if name == "letters":
            return name, as_letters(value)
        if name == "language":
            return name, as_language(value)
    except ValueError:  # "Directions: circle each word" is prose
        return None
    if name == "bonus":
        return name, tuple(word.strip() for word in value.split(",") if letters_of(word))
    return name, value


def settings_in(lines: Iterable[str]) -> Settings:
    """Return the settings among `lines`. Bonus words add up; of other repeats, the last counts."""
    settings: Settings = {}
    for name, value in filter(None, map(setting_in, lines)):
        settings[name] = settings.get(name, ()) + value if name == "bonus" else value
    return settings


def worksheet_of(
    rows: Sequence[Row], words: Sequence[str], clues: Mapping[str, str], settings: Settings
) -> Worksheet:
    """Put a puzzle in capitals, with its clues and settings. Bonus words join its list."""
    typed = [*words, *settings.get("bonus", ())]
    grid, written = in_capitals(list(map(_with_holes, rows)), typed)
    grammar = dict(settings.get("grammar", ()))
    is_plain = written == typed and not (clues or grammar)
    changed = [] if is_plain else list(zip(written, typed, strict=True))
    return Worksheet(
        Puzzle(grid, written, settings.get("title")),
        settings.get("directions"),
        map(capitals, settings.get("letters", ())),
        settings.get("message"),
        language=settings.get("language"),
        bonus=written[len(words) :],
        clues={word: clues[text] for word, text in changed if text in clues},
        typed=[(word, text) for word, text in changed if text != word and not text.islower()],
        grammar={word: grammar[text] for word, text in changed if grammar.get(text)},
    )


def _with_holes(row: Row) -> Row:
    """Return `row` with each # written as the hole that it is."""
    if isinstance(row, str):
        return row.replace("#", HOLE)
    return tuple(cell.replace("#", HOLE) for cell in row)
