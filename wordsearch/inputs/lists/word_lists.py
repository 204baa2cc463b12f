"""Read lists that have no grid beside them: a file of words, or words typed as arguments.

With no evidence to weigh, punctuation and layout decide, and a note says what was taken for what.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...errors import PuzzleError, abbreviated, excerpt
from ...letters import capitals, normal_text
from ...model import PUZZLE_SIZE
from ...reader import setting_in, settings_in
from ..files import WordList
from ..page import BARS, Line, Page
from .entries import as_alternate_lines
from .grammar import split_grammar
from .items import (
    BETWEEN_ITEMS,
    CLUE_MARK,
    COLON,
    Evidence,
    Item,
    is_plainly_no_entry,
    items_in,
    without_markers,
    without_numbering,
)
from .names import is_no_title
from .sections import BETWEEN_CELLS, cells_by_line, parts_of_file, sections_of, take_remarks
from .tables import Cells, jobs_note, jobs_of, table_fields, take_header

# What no dictionary has: a separator, a clue, a bullet, numbering or a count.
NOT_IN_A_DICTIONARY = r"[^\w'’&./ \n-]|_|  |(?m:^(?:[^\w\n]|\d+(?:[-. ]|$))|[ -]- | $)"
KEY_LABEL = r"(?i)\W*answer\s+key\b[^:]*:"
SLASHED_PAIR = r"[^/=:]+/[^/=:]{3,}"  # but not `alto/a`
NO_GRID = Evidence()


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
    entries: list[Item] = []
    changed = []
    for argument in arguments:
        typed, _, clue = normal_text(argument).partition("=")
        typed, grammar = split_grammar(typed.strip(), bool(clue))
        # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
        plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)", " ", typed)
        items = _items(re.split(r"[\t\n\r]", plain))
        entries += [item._replace(clue=" ".join(clue.split()), grammar=grammar) for item in items]
        words = [item.text for item in items]
        if words != [typed]:
            read = " and ".join(map(capitals, words)) or "no word"
            changed.append(f"{excerpt(argument)} as {read}")
    return word_list(entries, [f"read {abbreviated(changed, len(changed))}"] if changed else [])


def read_lists(pages: Sequence[Page], is_table: bool = False) -> list[WordList]:
    """Return one or more lists: that of each sheet, headed section or theme, under its title.

    The first has the notes on the whole file. `is_table` says that the pages are a spreadsheet's.
    """
    notes: list[str] = []
    skipped: list[str] = []
    parts = [(page, settings_lines(page.lines)) for page in parts_of_file(pages)]
    found = [
        (page.sheet, tuple(stated.values()), headings, entries)
        for page, stated in parts
        for headings, entries in _lists(page, stated, is_table, notes, skipped)
    ]
    # A heading that only the first list has is the whole file's.
    depth = min((len(headings) for *_, headings, _ in found), default=0) or 1
    shown = [headings[-depth:] if found[1:] else headings[:1] for *_, headings, _ in found]
    lists, titles = [], []
    for (sheet, settings, headings, entries), own in zip(found, shown, strict=True):
        is_titled = "title" in settings_in(settings) and not found[1:]
        skipped += [heading for heading in headings if is_titled or heading not in own]
        needs_sheet = (not own or shown.count(own) > 1) and not is_no_title(sheet)
        title = ": ".join([sheet, *own] if needs_sheet else own)
        if title and not is_titled:
            settings += (f"Title: {title}",)
            titles.append(excerpt(title))
        lists.append(word_list(entries, [])._replace(settings=settings))
    if titles:
        each = f"the titles of {len(lists)} lists" if lists[1:] else "the title"
        notes.append(f"took {abbreviated(titles, len(titles))} for {each}")
    first, *others = lists or [word_list([], [])]
    return [first._replace(notes=[*dict.fromkeys(notes), *skipped_note(skipped)]), *others]


def _lists(
    page: Page, settings: dict[Line, str], is_table: bool, notes: list[str], skipped: list[str]
) -> Iterator[tuple[list[str], list[Item]]]:
    """Yield the headings and entries of each list on a page. Add to `notes` and `skipped`."""
    lines = [line for line in page.lines if line not in settings]
    keys = [index for index, line in enumerate(lines) if index and re.match(KEY_LABEL, line.text)]
    cells = cells_by_line(lines[: min(keys, default=None)], page.columns)
    header: Cells = {}  # which holds for later sections too
    for headings, rows in sections_of(cells, is_table, skipped):
        skipped += take_remarks(rows)
        own_header, above = take_header(rows, page.columns)
        header = own_header or header
        headings += [" ".join(row.values()) for row in above if len(row) == 1]
        skipped += [" ".join(row.values()) for row in above if len(row) > 1]
        jobs = jobs_of(rows, header, page.columns, "bank" in "".join(headings).lower())
        notes += [jobs_note(jobs, header, rows)] if jobs else []
        themes = table_fields(rows, jobs, header) if jobs else {"": _fields(rows)}
        named = [text for text in headings if not is_no_title(text)]
        for theme, fields in themes.items():
            _reject_repeated_labels(fields)
            if entries := _entries(fields, skipped):
                yield [*named, theme] if theme else named, entries
        skipped += [text for text in headings if text not in named or not rows]


def _fields(rows: Sequence[Cells]) -> list[str]:
    """Return the cells of rows that are no table."""
    texts = [text for row in rows for text in without_markers([*row.values()])]
    return [field for text in texts for field in re.split(BETWEEN_CELLS, text)]


def _reject_repeated_labels(fields: list[str]) -> None:
    """Raise PuzzleError if a few labels, such as `Q:` and `A:`, begin most of the fields."""
    labels = [field.partition(": ")[0] for field in dict.fromkeys(fields) if ": " in field]
    if len(labels) > len(fields) / 2 and len(labels) >= 2 * len(set(labels)) > 2:
        found = f"{excerpt(labels[0])} again and again; write each entry as WORD = clue"
        raise PuzzleError(f"expected a word before each colon, found {found}")


def settings_lines(lines: Sequence[Line]) -> dict[Line, str]:
    """Map each line that is a setting to its text.

    After `perro: dog`, the line `title: a book's name` is one more entry with its clue.
    """
    settings = {}
    for line in lines:
        if setting_in(line.text):
            name, _, value = line.text.strip(f" \t,;{BARS}").partition(":")
            settings[line] = f"{name}: " + re.sub(r"\t+", ", ", value.strip())
        elif re.match(r"[^:]+:\s*\w", line.text):
            break
    return settings


def _items(fields: Sequence[str]) -> list[Item]:
    """Return the items of some fields, but not their labels."""
    items = [item for row, text in enumerate(fields) for item in items_in(text, row, NO_GRID, True)]
    return [item for item in items if item.text and not item.is_label]


def _entries(fields: list[str], skipped: list[str]) -> list[Item]:
    """Return the entries of one list. Add to `skipped` its prose, and numbers that only count.

    A list of one phrase is several words. A slash in every field stands before a clue.
    """
    is_phrase = len(fields) == 1 and not re.search(f"{CLUE_MARK}|{BETWEEN_ITEMS}", fields[0])
    if is_phrase and not is_plainly_no_entry(fields[0]):
        fields = fields[0].split()
    if len(fields) > 1 and all(re.fullmatch(SLASHED_PAIR, field) for field in fields):
        fields = [field.replace("/", "=", 1) for field in fields]
    items = _items(fields)
    items = as_alternate_lines(items, [[field] for field in fields]) or items
    prose = [item.text for item in items if is_plainly_no_entry(item.text)]
    items, numbers = without_numbering([item for item in items if item.text not in prose], NO_GRID)
    skipped += [*prose, *(number.text for number in numbers)]
    return items


def word_list(entries: Sequence[Item], notes: list[str]) -> WordList:
    """Return the list of these entries."""
    clues = {entry.text: entry.clue for entry in entries if entry.clue}
    grammar = tuple((entry.text, entry.grammar) for entry in entries if entry.grammar)
    return WordList([entry.text for entry in entries], clues, notes, grammar=grammar)
