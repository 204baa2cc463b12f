"""Read the native form: settings, `H W`, H rows of W spaced cells, and one entry a line."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .letters import are_cells, capitals, in_capitals, letters_of
from .model import HOLE, PUZZLE_SIZE, Puzzle, Row, Worksheet, choose_directions_or_auto
from .values import as_letters

if TYPE_CHECKING:
    from .inputs.lists.word_lists import ListSource

SETTING = r"(?i)\s*(title|directions|letters|message|bonus):\s*(\S.*)"
PLAIN_TITLE = r"(?!.*__)[^\W\d_][\w'’-]+(?: [\w'’&-]+)*[!?]?"
HEADER = r"([1-9][0-9]{0,17}) ([1-9][0-9]{0,17}) *"
ANY_HEADER = r"[\s,;]*([0-9]{1,18})(?:\s*[xX×,;]\s*|\s+)([0-9]{1,18})[\s,;]*"
ENTRY = r"(?!\d+[.)-])(?!\w\. )\w+(?:(?:[ '’&/:-]|\. ?| & )\w+)*[.'’!]?"
Settings = dict[str, Any]  # by the names of a Worksheet's fields, and "title"


def read_native(
    text: str, words: "ListSource | None" = None, letters: tuple[str, ...] = ()
) -> Worksheet | None:
    """Return the puzzle, or None if `text` is not in just this form. `words` replace its list."""
    lines = text.splitlines()
    titled = bool(lines and re.fullmatch(PLAIN_TITLE, lines[0]))
    heads = (i for i, line in enumerate(lines) if i >= titled and line and not read_setting(line))
    start = next(heads, len(lines))
    settings = ({"title": lines[0]} if titled else {}) | read_settings(lines[:start])
    header = re.fullmatch(HEADER, "".join(lines[start : start + 1]))
    if not header:
        return None
    height, width, end = int(header[1]), int(header[2]), start + 1 + int(header[1])
    rows = [_row(line.rstrip(" ")) for line in lines[start + 1 : end]]
    if len(rows) != height or any(len(row) != width for row in rows):
        return None
    entries = _entries(list(filter(None, lines[end:])), rows)
    if entries is None:
        return None
    listed, clues, notes = words(rows)[:3] if words else (*entries, [])
    settings |= {"letters": letters} if letters else {}
    return worksheet_of(rows, listed, clues, settings)._replace(notes=tuple(notes))


def read_header(line: str) -> tuple[int, int] | None:
    """Return the height and width of a header `H W`, `HxW` or `H,W`, or None if `line` is none."""
    found = len(line) < 500 and re.fullmatch(ANY_HEADER, line)
    return (int(found[1]), int(found[2])) if found else None


def read_setting(line: str) -> tuple[str, Any] | None:
    """Return the name and value of a settings line, or None if `line` is none."""
    if not (found := re.fullmatch(SETTING, line)):
        return None
    name, value = found[1].lower(), found[2].strip()
    items = tuple(item.strip() for item in value.split(",") if any(map(str.isalnum, item)))
    try:
        if name == "directions":
            return name, choose_directions_or_auto(value)
        if name == "letters":
            return name, as_letters(value)
    except ValueError:  # "Directions: circle each word" is prose
        return None
    return name, items if name == "bonus" else value


def read_settings(lines: Iterable[str]) -> Settings:
    """Return the settings among `lines`. Bonus words add up; of other repeats, the last counts."""
    settings: Settings = {}
    for name, value in filter(None, map(read_setting, lines)):
        settings[name] = settings.get(name, ()) + value if name == "bonus" else value
    return settings


def worksheet_of(
    rows: Sequence[Row], words: Sequence[str], clues: dict[str, str], settings: Settings
) -> Worksheet:
    """Put a puzzle in capitals, with its clues and settings. Bonus words join its list."""
    bonus = settings.get("bonus", ())
    grid, written = in_capitals(list(map(_with_holes, rows)), [*words, *bonus])
    pairs = zip(written, words, strict=False) if clues else ()
    return Worksheet(
        Puzzle(grid, written, settings.get("title")),
        settings.get("directions"),
        tuple(map(capitals, settings.get("letters", ()))),
        settings.get("message"),
        tuple(written[len(words) :]),
        tuple({word: clues[typed] for word, typed in pairs if typed in clues}.items()),
        _capitalised(written, [*words, *bonus]),
    )


def _capitalised(written: Sequence[str], typed: Sequence[str]) -> tuple[tuple[str, str], ...]:
    """Pair each entry that was typed in both cases, as a name is, with that form of it."""
    together = "".join(typed)
    pairs = () if together.islower() or together.isupper() else zip(written, typed, strict=False)
    return tuple((word, text) for word, text in pairs if text != word and not text.islower())


def _with_holes(row: Row) -> Row:
    """Return `row` with each # written as the hole that it is."""
    return (
        row.replace("#", HOLE) if isinstance(row, str) else tuple(c.replace("#", HOLE) for c in row)
    )


def _row(line: str) -> str:
    """Return the cells of a line that has one space between each two, and else nothing."""
    cells = line[::2]
    return cells if line[1::2] == " " * (len(cells) - 1) and are_cells(cells) else ""


def _entries(lines: list[str], rows: Sequence[str]) -> tuple[list[str], dict[str, str]] | None:
    """Return the entries and their clues, or None unless each line is `WORD` or `WORD = clue`."""
    if "".join(lines).isalpha():
        return lines, {}
    parts = [line.partition(" = ") for line in lines]
    longest, has_digits = max(len(rows), len(rows[0])), any(map(str.isdigit, set("".join(rows))))
    # A short list that is not in capitals could have a heading, or a closing remark.
    words = [capitals(word) if len(lines) > PUZZLE_SIZE else word for word, _, _ in parts]
    if not all(_is_entry(word, longest, has_digits) for word in words):
        return None
    return [word for word, _, _ in parts], {w: clue.strip() for w, _, clue in parts if clue.strip()}


def _is_entry(text: str, longest: int, has_digits: bool) -> bool:
    """Tell whether `text` can only be one entry: no count, no row, and no line of several words."""
    if text.isalnum():
        return has_digits or not text.isdigit()
    words = text.split()
    could_fit = len(words) == 1 or (
        len(letters_of(text)) <= longest and max(map(len, words), default=0) > 1
    )
    return could_fit and text == capitals(text) and bool(re.fullmatch(ENTRY, text))
