"""Read and write the whole of the native form, of which `reader.py` reads the assignment's part.

    On the farm             a title
    3 4
    C A T S
    O X U X
    W P I G
    Cat = It purrs          an entry in any case, with its clue
    cow (f)                 `(f)` is grammar, which is printed but is not looked for
    "1. PIG"                in quotes, an entry is taken as it stands

After a blank line, another puzzle may follow. An entry that could be a heading, a remark or a
number is an error here, and so the file is left to `layout/`. The writer puts such an entry in
quotes, so whatever is written reads back the same.
"""

import re
from collections.abc import Sequence

from ..errors import PuzzleError, excerpt
from ..letters import alphabet_of, capitals, letters_of
from ..model import PUZZLE_SIZE, Puzzle, Row, Worksheet, directions_name
from ..reader import Lines, read_grid, read_header, read_settings, setting_in, size_in, worksheet_of
from ..solver import directions_of_words
from .files import ReadOptions, WordList
from .lists.grammar import split_grammar
from .lists.names import FURNITURE


def read_native(text: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of `text`. Raise PuzzleError unless each is clearly in the native form."""
    lines = Lines(text)
    worksheets = [_read_puzzle(lines, options)]
    while lines.left:
        worksheets.append(_read_puzzle(lines, options))
    distinct = {each.puzzle.grid for each in worksheets if each.listed}
    if len(worksheets) > 1 and len(distinct) < len(worksheets):
        raise PuzzleError("expected different grids, each with a list; found one that may be a key")
    return worksheets


def _read_puzzle(lines: Lines, options: ReadOptions) -> Worksheet:
    """Read the next puzzle."""
    title = lines.take().strip() if lines.left and _is_plain_title(lines.left[0]) else None
    settings = read_settings(lines, options.letters)
    settings.setdefault("title", title)
    height, width = read_header(lines)
    grid = read_grid(lines, height, width, settings["letters"])
    listed = _read_list(lines, grid)
    if options.words:
        listed = options.words(grid)
    settings["grammar"] = listed.grammar
    worksheet = worksheet_of(grid, listed.words, listed.clues, settings)
    return worksheet._replace(notes=tuple(listed.notes))


def _read_list(lines: Lines, grid: Sequence[Row]) -> WordList:
    """Read the entries, their clues and their grammar, up to the end or to the next puzzle."""
    entries, quoted, clues, grammar = [], set(), {}, {}
    set_apart = []  # lines that have a blank one above
    while lines.left:
        line = lines.take()
        if line.isalpha():  # as nearly all are
            entries.append(line)
        elif line:
            entry, grammar[entry], clue = _read_entry(line)
            entries.append(entry)
            if line.startswith('"'):
                quoted.add(entry)
            if clue:
                clues[entry] = clue
        elif lines.left and (setting_in(lines.left[0]) or size_in(lines.left[0])):
            break
        elif lines.left:
            set_apart.append(lines.left[0])
    unclear = _unclear(entries, grid, set_apart) - quoted
    if unclear:
        raise PuzzleError(f"expected an entry, found {excerpt(min(unclear))}")
    return WordList(entries, clues, [], grammar=tuple(grammar.items()))


def _read_entry(line: str) -> tuple[str, str, str]:
    """Return the entry of a line, its grammar and its clue. The last two may be empty."""
    if not line.startswith('"'):
        written, _, clue = line.partition(" = ")
        return *split_grammar(written, bool(clue) and "/" not in written), clue.strip()
    end = line[1:].replace('""', "__").find('"') + 1
    entry, (grammar, _, clue) = line[1:end].replace('""', '"'), line[end + 1 :].partition(" = ")
    if not letters_of(entry) or split_grammar(f"WORD{grammar}", True) != ("WORD", grammar):
        raise PuzzleError(f"expected an entry in quotes, found {excerpt(line)}")
    return entry, grammar, clue.strip()


def _unclear(
    entries: Sequence[str], grid: Sequence[Row], set_apart: Sequence[str] = ()
) -> set[str]:
    """Return the entries that could be something else: a heading, a remark, a count or a row.

    One word is clear, unless a short list has small letters, and it is first or `set_apart`. So is
    a phrase in capitals that could fit. Any other must be plainly written, and in the grid.
    """
    longest = max(len(grid), len(grid[0]))
    doubtful = {e for e in entries if not (e.isalpha() or _is_word_or_short_phrase(e, longest))}
    if 0 < len(entries) <= PUZZLE_SIZE and "".join(entries) != capitals("".join(entries)):
        doubtful |= {entries[0], *set(entries).intersection(set_apart)}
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
    is_spaced_out = len(words) > 1 and (max(map(len, words)) <= 2 or size_in(entry))
    is_tidy = entry[:1].isalnum() and all(words) and letters_of(entry, " '’-&/.!") == entry
    return is_tidy and not is_spaced_out


def _is_plain_title(line: str) -> bool:
    """Tell whether `line` is a few words, and so can be no row, blank to fill in or setting."""
    is_words = line[:2].isalpha() and _is_plainly_written(line.removesuffix("?"))
    return is_words and "." not in line and not re.fullmatch(FURNITURE, line)


def convert(worksheet: Worksheet) -> str:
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
