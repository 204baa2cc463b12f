"""Read lists that have no grid beside them: a file of words, or words typed as arguments.

With no evidence to weigh, punctuation and layout decide, and a note says what was taken for what.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...letters import capitals, normal_text
from ...model import PUZZLE_SIZE, PuzzleError, Row
from ...reader import read_setting, read_settings, split_grammar
from ...wording import abbreviated, excerpt
from ..page import BARS, Line, Page
from .items import (
    BETWEEN_ITEMS,
    CLUE_MARK,
    COLON,
    ENTRY_WORDS,
    are_numbered,
    cut_at_mark,
    is_plainly_no_entry,
    is_wordy,
    parts_of,
    pieces_of,
    without_grammar,
    without_markers,
    without_ordinal,
    without_stop,
)
from .sections import BETWEEN_CELLS, cells_by_line, parts_of_file, sections_of
from .tables import Cells, jobs_note, jobs_of, table_fields, take_header

# What no dictionary has: a separator, a clue, a bullet, numbering or a count.
NOT_IN_A_DICTIONARY = r"[^\w'’&./ \n-]|_|  |(?m:^(?:[^\w\n]|\d+(?:[-. ]|$))|[ -]- | $)"
KEY_LABEL = r"(?i)\W*answer\s+key\b[^:]*:"
# What a column or a new sheet is called, which tells nothing of its words.
NO_TITLE = r"""(?ix)\W*(?:words?(?:\W?(?:list|bank)|\ to\ find)?|vocabulary|terms?|palabras?|mots?
    |w[oö]rt(?:er)?|parol[ae]|palavras?|answer\ key
    |(?:sheet|hoja|feuil|tabell|foglio|planilha|folha)e?\ ?\d*)?\W*"""


class WordList(NamedTuple):
    """Entries as they were written, the clues of those that have one, and notes on the reading.

    A list that is read for a grid yet to be made keeps its `settings` lines.
    """

    words: list[str]
    clues: dict[str, str]
    notes: list[str]
    settings: tuple[str, ...] = ()
    grammar: tuple[tuple[str, str], ...] = ()  # each an entry, and what is printed after it


ListSource = Callable[[Sequence[Row]], WordList]  # given a grid's rows
Entry = tuple[str, str, str]  # a word or phrase, then its clue and its grammar, or ""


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
        typed, grammar = split_grammar(typed.strip(), bool(clue))
        # A colon, bracket or dash would make a label or a clue when the puzzle is read back.
        plain = re.sub(rf"{COLON}|(?<=\s)[(-]|(?<=\w\w)\)", " ", typed)
        words = [word for word, _, _ in _entries_in(re.split(r"[\t\n\r]", plain))]
        entries += [(word, " ".join(clue.split()), grammar) for word in words]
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
        is_titled = "title" in read_settings(settings) and not found[1:]
        skipped += [heading for heading in headings if is_titled or heading not in own]
        needs_sheet = (not own or shown.count(own) > 1) and not re.fullmatch(NO_TITLE, sheet)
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
) -> Iterator[tuple[list[str], list[Entry]]]:
    """Yield the headings and entries of each list on a page. Add to `notes` and `skipped`."""
    lines = [line for line in page.lines if line not in settings]
    keys = [index for index, line in enumerate(lines) if index and re.match(KEY_LABEL, line.text)]
    cells = cells_by_line(lines[: min(keys, default=None)], page.columns)
    header: Cells = {}  # which holds for later sections too
    for headings, rows in sections_of(cells, is_table, skipped):
        own_header, above = take_header(rows, page.columns)
        header = own_header or header
        headings += [" ".join(row.values()) for row in above if len(row) == 1]
        skipped += [" ".join(row.values()) for row in above if len(row) > 1]
        jobs = jobs_of(rows, header, page.columns, "bank" in "".join(headings).lower())
        notes += [jobs_note(jobs, header, rows)] if jobs else []
        themes = table_fields(rows, jobs, header) if jobs else {"": _fields(rows)}
        named = [text for text in headings if not re.fullmatch(NO_TITLE, text)]
        for theme, fields in themes.items():
            _reject_repeated_labels(fields)
            if entries := _without_furniture(_entries_in(_regrouped(fields)), skipped):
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


def _regrouped(fields: list[str]) -> list[str]:
    """Part a list of one phrase into words. If a long line follows each word, it is the clue."""
    words, clues = fields[::2], fields[1::2]
    if re.search(f"{CLUE_MARK}|{BETWEEN_ITEMS}", " ".join(words)):
        return fields
    if len(fields) == 1 and not is_plainly_no_entry(fields[0]):
        return fields[0].split()
    are_long = all(len(clue.split()) > ENTRY_WORDS + 1 for clue in clues)
    if len(words) == len(clues) > 1 and are_long and not is_wordy(words):
        return [f"{word} = {clue}" for word, clue in zip(words, clues, strict=True)]
    return fields


def settings_lines(lines: Sequence[Line]) -> dict[Line, str]:
    """Map each line that is a setting to its text.

    After `perro: dog`, the line `title: a book's name` is one more entry with its clue.
    """
    settings = {}
    for line in lines:
        if read_setting(line.text):
            name, _, value = line.text.strip(f" \t,;{BARS}").partition(":")
            settings[line] = f"{name}: " + re.sub(r"\t+", ", ", value.strip())
        elif re.match(r"[^:]+:\s*\w", line.text):
            break
    return settings


def _entries_in(fields: Sequence[str]) -> list[Entry]:
    """Return the entries of some fields, but not their labels."""
    entries: list[Entry] = []
    pieces = [piece for field in fields for piece in pieces_of(field)]
    for written in pieces:
        piece, grammar = without_grammar(written)
        head, mark, tail = cut_at_mark(piece, "=" if "=" in piece else CLUE_MARK)
        if not mark:
            entries += [(word, "", grammar) for word in _listed(head)]
        elif tail or mark != ":":
            entries.append((head, tail, grammar))
    return [entry for entry in entries if entry[0]]


def _listed(text: str) -> list[str]:
    """Return the entries between commas, as in `cat, dog, and hen.` A sentence stays whole."""
    parts = parts_of(text)
    if is_wordy(parts) and is_plainly_no_entry(text.strip()):
        return [text.strip()]
    if len(parts) > 1:
        parts[-1] = re.sub(r"^and (?=\w)", "", without_stop(parts[-1]))
    return parts


def _without_furniture(entries: list[Entry], skipped: list[str]) -> list[Entry]:
    """Return the entries. Add to `skipped` prose, and numbers that only count the words."""
    words = [word for word, _, _ in entries]
    furniture = [word for word in words if is_plainly_no_entry(word)]
    numbers = [word for word in words if word.isdigit()]
    count = len(words) - len(numbers)
    if numbers == [str(count)] or set(numbers) == {str(number + 1) for number in range(count)}:
        furniture += numbers
    left_out = set(furniture)
    kept = [entry for entry in entries if entry[0] not in left_out]
    words = [word for word, _, _ in kept]
    if are_numbered(words):  # with no grid, that is a guess, so it is noted
        furniture += [word.removesuffix(without_ordinal(word)).strip("-–: ") for word in words]
        kept = [(without_ordinal(word), clue, grammar) for word, clue, grammar in kept]
    skipped += filter(None, furniture)
    return kept


def word_list(entries: Sequence[Entry], notes: list[str]) -> WordList:
    """Return the list of these entries."""
    clues = {word: clue for word, clue, _ in entries if clue}
    grammar = tuple((word, grammar) for word, _, grammar in entries if grammar)
    return WordList([word for word, _, _ in entries], clues, notes, grammar=grammar)
