"""Read a list that has no grid beside it: a file of words, or words typed as arguments.

With no evidence to weigh, punctuation decides, and a note names whatever is left out.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...letters import capitals, normal_text
from ...model import PUZZLE_SIZE, Row
from ...reader import read_setting
from ...wording import abbreviated, excerpt
from ..page import BARS, Line, Page
from .items import (
    ANNOUNCES_A_LIST,
    COLON,
    COLUMN_HEAD,
    NAMES_A_LIST,
    are_numbered,
    colons_give_clues,
    cut_at_mark,
    is_plainly_no_entry,
    is_wordy,
    parts_of,
    pieces_of,
    without_markers,
    without_ordinal,
    without_stop,
)

# What no dictionary has: a separator, a clue, a bullet, numbering or a count.
NOT_IN_A_DICTIONARY = r"[^\w'’&./ \n-]|_|  |(?m:^(?:[^\w\n]|\d+(?:[-. ]|$))|[ -]- | $)"
BETWEEN_CELLS = rf"\s*[\t{BARS}]\s*"
# A run of spaces parts two fields, unless it only pads the mark before a clue.
BETWEEN_FIELDS = rf"(?<!\s){BETWEEN_CELLS}|(?<![-–—=:\s])\s\s+(?![-–—=(\s])"
BETWEEN_COLUMNS = rf"\s*[\t,;{BARS}]\s*|\s\s+"
TABLE_HEAD = rf"(?i)words?(?:{BETWEEN_COLUMNS})(?:clue|hint|definition|meaning)s?"
KEY_LABEL = r"(?i)\W*answer\s+key\b[^:]*:"
SET_APART = 1.5  # times the gap between the next two lines, under a title


class WordList(NamedTuple):
    """Entries as they were written, the clues of those that have one, and notes on the reading.

    A list that is read for a grid yet to be made keeps its `settings` lines.
    """

    words: list[str]
    clues: dict[str, str]
    notes: list[str]
    settings: tuple[str, ...] = ()


ListSource = Callable[[Sequence[Row]], WordList]  # given a grid's rows, or none
Entry = tuple[str, str]  # a word or phrase, and its clue or ""


def skipped_note(texts: Iterable[str]) -> list[str]:
    """Return the note that names what was skipped, if anything was."""
    skipped = list(dict.fromkeys(texts))
    named = abbreviated(map(excerpt, skipped), len(skipped))
    return [f"skipped, as not entries: {named}"] if skipped else []


def dictionary_words(text: str) -> list[str] | None:
    """Return the lines of a long list that is just one entry a line, and else None."""
    lines = list(filter(None, text.splitlines()))
    if len(lines) <= PUZZLE_SIZE or text.count(" ") > len(lines) / 2:  # a few may be phrases
        return None
    return None if re.search(NOT_IN_A_DICTIONARY, "\n".join(lines)) else lines


def typed_words(arguments: Sequence[str]) -> WordList:
    """Read words that were typed one to an argument. Only `=` gives a clue, and none is a label."""
    entries: list[Entry] = []
    changed = []
    for argument in arguments:
        typed, _, clue = normal_text(argument).partition("=")
        # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
        plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)", " ", typed)
        words = [word for word, _ in _entries_in(re.split(r"[\t\n\r]", plain), clued=True)[0]]
        entries += [(word, " ".join(clue.split())) for word in words]
        if words != [typed.strip()]:
            read = " and ".join(map(capitals, words)) or "no word"
            changed.append(f"{excerpt(argument)} as {read}")
    return _word_list(entries, [f"read {abbreviated(changed, len(changed))}"] if changed else [])


def read_bare_list(pages: Sequence[Page]) -> WordList:
    """Return the list on the pages, with its settings: a table under its head, or else lines."""
    lines = [line for page in pages for line in page.lines]
    settings = settings_lines(lines)
    lines = [line for line in lines if line not in settings]
    if table := clue_table(lines):
        return _word_list(list(table.items()), [])._replace(settings=tuple(settings.values()))
    keys = [index for index, line in enumerate(lines) if index and re.match(KEY_LABEL, line.text)]
    lines = lines[: min(keys, default=len(lines))]
    headings = _in_other_type(lines)
    rows = [re.split(BETWEEN_FIELDS, _trimmed(line)) for line in lines if line not in headings]
    names = [cell for cell in rows[0] if re.fullmatch(COLUMN_HEAD, cell)] if rows else []
    head = rows.pop(0) if len(names) > 1 else []
    fields = [field for row in rows for field in without_markers(row)]
    entries, skipped = _entries_in(fields, colons_give_clues(fields))
    entries, furniture = _without_furniture(entries)
    if len(entries) == 1 and not entries[0][1] and "=" not in "".join(fields):
        entries = [(word, "") for word in entries[0][0].split() if any(map(str.isalnum, word))]
    skipped += [_trimmed(line) for line in lines if line in headings]
    notes = skipped_note(head + skipped + furniture)
    return _word_list(entries, notes)._replace(settings=tuple(settings.values()))


def settings_lines(lines: Sequence[Line]) -> dict[Line, str]:
    """Map each line that is a setting, or the list's title, to its text as a setting.

    After `perro: dog`, the line `title: a book's name` is one more entry with its clue.
    """
    settings = {}
    if len(lines) > 2 and lines[1].y - lines[0].y > SET_APART * (lines[2].y - lines[1].y) > 0:
        title = _trimmed(lines[0])
        if re.fullmatch(r"[^:=,\t]+ [^:=,\t]+", title) and re.search(NAMES_A_LIST, title):
            settings[lines[0]] = f"Title: {title}"
    for line in lines:
        if read_setting(line.text):
            name, _, value = _trimmed(line).partition(":")
            settings[line] = f"{name}: " + re.sub(r"\t+", ", ", value.strip())
        elif re.match(r"[^:]+:\s*\w", line.text):
            break
    return settings


def clue_table(lines: Sequence[Line]) -> dict[str, str]:
    """Map each word to its clue, if the first line is the head `word,clue`. Else return nothing."""
    if not (lines and re.fullmatch(TABLE_HEAD, _trimmed(lines[0]))):
        return {}
    table: dict[str, str] = {}
    for line in lines[1:]:
        between = BETWEEN_CELLS if re.search(BETWEEN_CELLS, line.text) else BETWEEN_COLUMNS
        word, *clue = re.split(between, _trimmed(line), maxsplit=1)
        if any(map(str.isalnum, word)):
            table.setdefault(word, " ".join("".join(clue).split()))
    return table


def _entries_in(fields: Sequence[str], clued: bool) -> tuple[list[Entry], list[str]]:
    """Return the fields' entries, and their labels. If `clued`, a colon stands before a clue."""
    entries: list[Entry] = []
    labels = []
    pieces = [piece for field in fields for piece in pieces_of(field)]
    for piece in pieces:
        head, mark, tail = cut_at_mark(piece)
        stated, equals, clue = cut_at_mark(piece, "=")
        if equals and mark != "(":
            entries.append((stated, clue))
        elif mark == ":" and not (clued and tail):
            labels.append(head)
            entries += _listed(tail)
        else:
            entries += [(head, tail)] if mark else _listed(head)
    named = [label for label in labels if not re.search(NAMES_A_LIST, label)]
    return [(word, clue) for word, clue in entries if word], named


def _listed(text: str) -> list[Entry]:
    """Return the entries between commas, as in `cat, dog, and hen.` A sentence stays whole."""
    parts = parts_of(text)
    if is_wordy(parts) and is_plainly_no_entry(text.strip()):
        return [(text.strip(), "")]
    if len(parts) > 1:
        parts[-1] = re.sub(r"^and (?=\w)", "", without_stop(parts[-1]))
    return [(part, "") for part in parts]


def _without_furniture(entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    """Return the entries, and the rest: a heading, prose, and numbers that only count the words."""
    words = [word for word, _ in entries]
    furniture = [word for word in words if is_plainly_no_entry(word)]
    numbers = [word for word in words if word.isdigit()]
    count = len(words) - len(numbers)
    if numbers == [str(count)] or set(numbers) == {str(number + 1) for number in range(count)}:
        furniture += numbers
    left_out = set(furniture)
    kept = [(word, clue) for word, clue in entries if word not in left_out]
    first, clue = kept[0] if len(kept) > 1 else ("", "")
    if re.search(ANNOUNCES_A_LIST, first) and not (first.islower() or clue):
        furniture.append(kept.pop(0)[0])
    if are_numbered([word for word, _ in kept]):  # with no grid, that is a guess, so it is noted
        furniture += [word.removesuffix(without_ordinal(word)).strip("-–: ") for word, _ in kept]
        kept = [(without_ordinal(word), clue) for word, clue in kept]
    return kept, list(filter(None, furniture))


def _in_other_type(lines: Sequence[Line]) -> set[Line]:
    """Return the lines that are not set as most are: its headings and footers."""
    types = {line: line.tokens[0].type for line in lines if line.tokens}
    usual = Counter(types.values()).most_common(1)
    return {line for line, type in types.items() if not type.is_like(usual[0][0])}


def _word_list(entries: list[Entry], notes: list[str]) -> WordList:
    """Return the list of these entries."""
    clues = {word: clue for word, clue in entries if clue}
    return WordList([word for word, _ in entries], clues, notes)


def _trimmed(line: Line) -> str:
    """Return the text of a line without the empty columns at its ends."""
    return line.text.strip(f" \t,;{BARS}")
