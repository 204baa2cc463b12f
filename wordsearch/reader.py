"""Read and write the native form, which is the assignment's with some optional lines.

    Title: On the farm      settings
    3 4                     the header: rows, then columns
    C A T S                 the grid
    O X U X
    W P I G
    CAT = It purrs          the list: an entry a line, perhaps with its clue
    COW (f)                 its grammar is printed, but is not in the grid
    "1. PIG"                in quotes, an entry is taken as it stands

This reader never guesses, though it asks the solver whether a doubtful entry is in the grid. A file
that is in any other form is left to `inputs/`, which also says what is wrong with a bad one. The
writer asks the reader's own question of each entry, and quotes it if it is unclear, so whatever is
written reads back the same.
"""

from collections import deque
from collections.abc import Iterable, Sequence

from .errors import PuzzleError, excerpt
from .inputs.files import ReadOptions
from .letters import alphabet_of, are_cells, capitals, in_capitals, is_cell, letters_of
from .model import (
    HOLE,
    PUZZLE_SIZE,
    Puzzle,
    Row,
    Worksheet,
    as_row,
    choose_directions_or_auto,
    directions_name,
)
from .solver import directions_of_words
from .values import as_language, as_letters

TYPE_CHECKING = False  # importing `typing` takes longer than solving a puzzle
if TYPE_CHECKING:
    from typing import Any

SETTINGS = ("title", "directions", "letters", "language", "message", "bonus")
Settings = dict[str, "Any"]  # by those names
ByEntry = dict[str, str]
MOST_DIGITS = 18  # in a header's number
# Grammar: an ending after a comma, as in `der Hund, -e`, or a gender or a count in brackets.
ENDING = r", ?(?:[-–¨]+(?:e[nrs]?|ne?n?|se?|as?|in)?|[mfn]\.?|pl\.?)(?=\s*(?:$|[=:(]|[-–] ))"
WORD_CLASS = "n|v|adj|adv|prep|noun|verb|adjective|adverb"
KNOWN_GRAMMAR = (
    rf"\s*\((?:(?:{WORD_CLASS}|[mf]|nt|n?[mf]pl|n[mf]|pl|sg|masc|fem"
    r"|der|die|das|el|l[ae]|to|-\w+)\b[.,/ ]*)+\)|(?<=\w)\([a-z]{1,2}\)"
    r"|(?<=[^\s,;])\s*\([x×]?\d+(?:[-–]\d+)*[x×]?\)(?!\s*[^\W_])"
)
ANY_GRAMMAR = r'\s*\([^()="]*\)|,\s*[-–¨]+\w*'  # where a clue follows, and so this is none
# What a page has besides its puzzle: its number, and a place for a name or a date.
PAGE_NUMBER = (
    r"(?i:\W*(?:page|pg|p[aá]g(?:ina)?|seite|[ps]\.)\W*(?:\d+|\b[ivx]+)"
    r"(?: ?(?:/|of|de|di|sur|von) ?\d+)?\W*"
    r"|\d+ ?\| ?p ?a ?g ?e|\d+ of \d+|\s*[-–—] ?\d+ ?[-–—]\s*)"
)
FURNITURE = rf"{PAGE_NUMBER}|(?i:(?:name|date|class|nombre|fecha|nome?|datum)(?:[\W_]+|$))+"


class NotNativeError(Exception):
    """The text is not in the native form. It may be a sound puzzle all the same."""


def read_native(text: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of `text`, which blank lines set apart, or raise NotNativeError."""
    lines = deque(text.splitlines())
    worksheets = [_take_puzzle(lines, options)]
    while lines:
        worksheets.append(_take_puzzle(lines, options))
    distinct = {each.puzzle.grid for each in worksheets if each.listed}
    if len(worksheets) > 1 and len(distinct) < len(worksheets):
        raise NotNativeError  # a grid that is repeated, or has no list, may be a key
    return worksheets


def _take_puzzle(lines: deque[str], options: ReadOptions) -> Worksheet:
    """Read one puzzle off the front of `lines`."""
    settings = _take_settings(lines)
    settings["letters"] = options.letters or settings.get("letters", ())
    height, width = _take_header(lines)
    grid = _take_grid(lines, height, width, tuple(map(capitals, settings["letters"])))
    entries, clues, settings["grammar"] = _take_list(lines, grid)
    if options.words is None:
        return worksheet_of(grid, entries, clues, settings)
    listed = options.words(grid)
    settings["grammar"] = listed.grammar
    return worksheet_of(grid, listed.words, listed.clues, settings)._replace(notes=listed.notes)


def _take_settings(lines: deque[str]) -> Settings:
    """Read the lines above the header. A first line of plain words is the title."""
    above = []
    if lines and _is_plain_title(lines[0]):
        above.append(f"Title: {lines.popleft()}")
    while lines and (not lines[0] or read_setting(lines[0])):
        above.append(lines.popleft())
    return read_settings(above)


def _take_header(lines: deque[str]) -> tuple[int, int]:
    """Read the height and the width."""
    size = read_header(lines.popleft()) if lines else None
    if size is None or min(size) < 1:
        raise NotNativeError
    return size


def _take_grid(lines: deque[str], height: int, width: int, letters: tuple[str, ...]) -> list[Row]:
    """Read `height` rows, each of `width` cells with one space between."""
    if len(lines) < height:
        raise NotNativeError
    grid = [_read_row(lines.popleft().rstrip(" "), letters) for _ in range(height)]
    if any(len(row) != width for row in grid):
        raise NotNativeError
    return grid


def _read_row(line: str, letters: tuple[str, ...]) -> Row:
    """Return the cells of one line."""
    row = line[::2]
    if line[1::2] == " " * (len(row) - 1) and are_cells(row):
        return row  # the usual row, without a call for each cell
    cells = line.split(" ")
    if not all(is_cell(cell, letters) for cell in cells):
        raise NotNativeError
    return as_row(cells)


def _take_list(lines: deque[str], grid: Sequence[Row]) -> tuple[list[str], ByEntry, ByEntry]:
    """Read the entries, their clues and their grammar, up to the end or to the next puzzle."""
    entries, quoted, clues, grammar = [], set(), {}, {}
    while lines:
        line = lines.popleft()
        if line.isalpha():  # as nearly all are
            entries.append(line)
        elif line:
            entry, grammar[entry], clue = _read_entry(line)
            entries.append(entry)
            if line.startswith('"'):
                quoted.add(entry)
            if clue:
                clues[entry] = clue
        elif lines and (read_setting(lines[0]) or read_header(lines[0])):
            break
    if _unclear(entries, grid) - quoted:
        raise NotNativeError
    return entries, clues, grammar


def _read_entry(line: str) -> tuple[str, str, str]:
    """Return the entry of a line, its grammar and its clue. The last two may be empty."""
    if not line.startswith('"'):
        written, _, clue = line.partition(" = ")
        return *split_grammar(written, bool(clue)), clue.strip()
    end = line[1:].replace('""', "__").find('"') + 1
    entry, (grammar, _, clue) = line[1:end].replace('""', '"'), line[end + 1 :].partition(" = ")
    if not letters_of(entry) or split_grammar(f"X{grammar}", True) != ("X", grammar):
        raise NotNativeError
    return entry, grammar, clue.strip()


def split_grammar(text: str, has_clue: bool) -> tuple[str, str]:
    """Return an entry without its grammar, and what to print after it: `porte` and ` (f)`."""
    if "(" not in text and "," not in text:
        return text, ""
    import re  # which takes longer than solving a puzzle

    pattern = f"{ANY_GRAMMAR}|{ENDING}" if has_clue else f"{KNOWN_GRAMMAR}|{ENDING}"
    entry, grammar = re.sub(pattern, "", text).strip(), "".join(re.findall(pattern, text))
    if not (grammar and letters_of(entry)):
        return text, ""
    return entry, f" {grammar}" if text.startswith("(") else grammar  # (to) run


def _unclear(entries: Sequence[str], grid: Sequence[Row]) -> set[str]:
    """Return the entries that could be something else: a heading, a remark, a count or a row.

    One word is clear, unless it heads a short list that has small letters. So is a phrase in
    capitals that could fit. Any other is clear only if it is plainly written, and is in the grid.
    """
    longest = max(len(grid), len(grid[0]))
    doubtful = {e for e in entries if not (e.isalpha() or _is_word_or_short_phrase(e, longest))}
    if 0 < len(entries) <= PUZZLE_SIZE and "".join(entries) != capitals("".join(entries)):
        doubtful.add(entries[0])
    unclear = {entry for entry in doubtful if not _is_plainly_written(entry)}
    if unclear == doubtful:
        return unclear
    puzzle = Puzzle(grid, doubtful - unclear)
    runs = directions_of_words(puzzle, alphabet_of(grid, puzzle.words))
    return unclear | {entry for entry, ways in runs.items() if not ways}


def _is_word_or_short_phrase(entry: str, longest: int) -> bool:
    """Tell whether `entry` is one word, or a few in capitals that have at most so many letters."""
    words = entry.split(" ")
    if not all(word[:1].isalpha() and letters_of(word, "'’-") == word for word in words):
        return False
    fits = entry.isupper() and len(letters_of(entry)) <= longest
    return len(words) == 1 or (fits and _is_plainly_written(entry))


def _is_plainly_written(entry: str) -> bool:
    """Tell whether `entry` has no bullet, separator or odd space, and is no row or header."""
    words = entry.split(" ")
    is_spaced_out = len(words) > 1 and (max(map(len, words)) <= 2 or read_header(entry))
    is_tidy = entry[:1].isalnum() and all(words) and letters_of(entry, " '’-&/.!") == entry
    return is_tidy and not is_spaced_out


def _is_plain_title(line: str) -> bool:
    """Tell whether `line` is a few words, and so can be no row, blank to fill in or setting."""
    if not (line[:2].isalpha() and _is_plainly_written(line.removesuffix("?"))):
        return False
    import re  # which takes longer than solving a puzzle

    return "." not in line and not re.fullmatch(FURNITURE, line)


def read_header(line: str) -> tuple[int, int] | None:
    """Return the height and width of a header `H W`, `HxW` or `H,W`, or None if `line` is none."""
    text = " ".join(line.split()).strip(" ,;")
    for separator in "xX×,; ":
        numbers = [part.strip() for part in text.split(separator, 2)]
        are_numbers = (n.isascii() and n.isdigit() and len(n) <= MOST_DIGITS for n in numbers)
        if len(numbers) == 2 and all(are_numbers):
            return int(numbers[0]), int(numbers[1])
    return None


def read_setting(line: str) -> tuple[str, "Any"] | None:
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


def write_native(worksheet: Worksheet) -> str:
    """Return the settings that the puzzle has, its header, its rows, and an entry a line.

    Raise PuzzleError for a bonus word that no line can hold.
    """
    puzzle, clues, typed = worksheet.puzzle, dict(worksheet.clues), dict(worksheet.typed)
    entries = [typed.get(word, word) for word in worksheet.listed]
    bonus = [typed.get(word, word) for word in worksheet.bonus]
    odd = [word for word in bonus if "," in word]
    if odd:
        cause = f"expected entries that a puzzle file can hold, found {excerpt(odd[0])}"
        raise PuzzleError(f"{cause}; write it without its punctuation")
    settings = {
        "Title": puzzle.title,
        "Directions": worksheet.directions and directions_name(worksheet.directions),
        "Letters": ", ".join(worksheet.letters),
        "Language": worksheet.language,
        "Message": worksheet.message,
        "Bonus": ", ".join(bonus),
    }
    lines = [f"{name}: {value}" for name, value in settings.items() if value]
    lines.append(f"{puzzle.height} {puzzle.width}")
    lines += map(" ".join, puzzle.grid)
    unclear, grammar = _unclear(entries, puzzle.grid), dict(worksheet.grammar)
    for word, entry in zip(worksheet.listed, entries, strict=True):
        rest = grammar.get(word, "") + (f" = {clues[word]}" if word in clues else "")
        is_clear = entry not in unclear and _read_entry(entry + rest)[0] == entry
        lines.append((entry if is_clear else '"' + entry.replace('"', '""') + '"') + rest)
    return "".join(" ".join(line.splitlines()) + "\n" for line in lines)
