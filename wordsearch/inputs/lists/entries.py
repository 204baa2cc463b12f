"""Read a block of text in the way that its grid bears out best.

A block is first read as written: every field holds entries, and a clue follows its word. Each rival
reading takes the whole block another way: as a table, with its clues first, and so on. All are
scored against the grid, and a rival wins only if it does clearly better.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...wording import excerpt
from .evidence import LONGEST_PHRASE, Evidence
from .furniture import ends_sentence, sifted
from .items import (
    CAPITALISED,
    NAMES_A_LIST,
    Item,
    Rows,
    are_numbered,
    case_of,
    colons_give_clues,
    items_in,
    without_markers,
    without_ordinal,
)

MARGIN = 1 / 3  # points an item, by which a rival must win; chance finds earn less
TABLE_ROWS = 3  # fewer show no pattern
WORD_COLUMN = 0.5  # the least share of a column that is in the grid, for it to hold the words
CLUE_COLUMN = 0.2  # a smaller share than this is there by chance
EVIDENT = 0.75  # of a text's letters in words that are in the grid, for it to be no phrase
FULL_LINE = 40  # characters; a shorter line was not cut by the margin
LONGEST_WRAP = 1000  # characters; each join reads the text again, so that must end somewhere


class Reading(NamedTuple):
    """A block's entries in reading order, and what was left out that could have been one.

    If the grid bears out other entries as well, `tie` is the cause for which to refuse the list.
    """

    items: list[Item]
    skipped: list[Item]
    tie: str = ""


def texts_of(rows: Rows) -> Iterator[str]:
    """Yield the texts of a block that evidence is needed for: its fields, and wrapped phrases."""
    yield from (field for row in rows for field in row)
    yield from (_across(above[-1], row[0]) for above, row in pairwise(rows) if "," in above[-1])


def read_entries(rows: Rows, evidence: Evidence) -> Reading:
    """Return the entries that a block has, if it is a list."""
    lines = _unwrapped([without_markers(row) for row in rows], evidence)
    written, skipped = _as_written(lines, evidence)
    cut_at_comma = [line[0].split(",", 1) if len(line) == 1 else line for line in lines]
    rivals = [
        _as_table(lines, evidence),
        _as_table(cut_at_comma, evidence),
        _as_alternate_lines(written, evidence),
        _as_clues_first(written, evidence),
        _as_spaced_words(written, evidence),
    ]
    scores = [(_score(rival, evidence), rival) for rival in rivals if rival]
    needed = _score(written, evidence) + MARGIN * len(written)
    winners = [(score, rival) for score, rival in scores if score >= needed]
    best = max(winners, key=lambda pair: pair[0])[1] if winners else written
    labelled = {item.row for item in skipped if item.is_label}
    items, furniture = sifted(_with_runs_parted(best, evidence), labelled, rows, evidence)
    return Reading(items, skipped + furniture, _tie(best, rivals, evidence))


def _confirmed(items: Sequence[Item], evidence: Evidence) -> set[str]:
    """Return the entries that are in the grid, and not by chance, in small letters."""
    return {item.text.lower() for item in items if item.found and evidence.confirms(item.text)}


def _score(items: Sequence[Item], evidence: Evidence) -> int:
    """Score a reading: a point for each entry that the grid confirms, less one for any other."""
    confirmed = len(_confirmed(items, evidence))
    return confirmed - (len(items) - confirmed)


def _tie(best: list[Item], rivals: list[list[Item]], evidence: Evidence) -> str:
    """Say why the list cannot be read, if a rival scores as well with quite other entries."""
    for rival in filter(None, rivals):
        own, others = _confirmed(best, evidence), _confirmed(rival, evidence)
        is_level = _score(rival, evidence) >= _score(best, evidence)
        if own and others and is_level and own.isdisjoint(others):
            return (
                f"expected either the words or their clues in the grid, found {excerpt(min(own))} "
                f"and {excerpt(min(others))} alike; write each entry as WORD = clue, or pass "
                "--words FILE"
            )
    return ""


def _across(above: str, below: str) -> str:
    """Return what stands between the last comma of one line and the first of the next."""
    return f"{above.rpartition(',')[2]} {below.partition(',')[0]}"


def _unwrapped(rows: Rows, evidence: Evidence) -> Rows:
    """Move to the line above what the margin cut off it: the end of a phrase, or of a clue."""
    joined: list[list[str]] = []
    last: list[str] = []  # the last line that still has a field
    for row in map(list, rows):
        if last and len(last[-1]) < LONGEST_WRAP and _continues(last[-1], row[0], evidence):
            last[-1] += f" {row.pop(0)}"
        joined.append(row)
        last = row or last
    return joined


def _continues(above: str, field: str, evidence: Evidence) -> bool:
    """Tell whether a line's first field goes on with the last field of the line above."""
    if "," in above and not above.endswith(",") and evidence.has(_across(above, field)):
        return True
    if len(above) < FULL_LINE or not field[0].islower():
        return False
    entries = items_in(above, 0, evidence, clued=True)
    rest = items_in(field, 0, evidence, clued=True)
    if not (entries and entries[-1].clue) or any(item.clue for item in rest):
        return False
    is_like_entry = entries[-1].text[0].islower() and (entries[-1].is_stated or evidence.has(field))
    return not is_like_entry


def _as_written(rows: Rows, evidence: Evidence) -> tuple[list[Item], list[Item]]:
    """Read every field as entries. Return them, and the labels and stray numbers among them."""
    fields = [(index, field) for index, row in enumerate(rows) for field in row]
    clued = colons_give_clues([field for _, field in fields], evidence)
    every = [item for row, field in fields for item in items_in(field, row, evidence, clued)]
    skipped = [item for item in every if item.is_label and not re.search(NAMES_A_LIST, item.text)]
    items = [item for item in every if not item.is_label]
    if not evidence.has_digits:
        numbers = [item for item in items if item.text.isdigit() and not item.clue]
        items = [item for item in items if not item.text.isdigit() or item.clue]
        counting = {str(number + 1) for number in range(len(items))}
        skipped += [number for number in numbers if number.text not in counting]
    is_numbered = are_numbered([item.text for item in items])
    for index, item in enumerate(items):
        text = without_ordinal(item.text)
        if not item.found and (is_numbered or evidence.confirms(text)):
            items[index] = item._replace(text=text, found=evidence.has(text))
    return items, skipped


def _as_table(rows: Rows, evidence: Evidence) -> list[Item]:
    """Read only the columns that are in the grid. Of two, the other has the clues."""
    worded = [[field for field in row if not field.isdecimal()] for row in rows]
    width = Counter(map(len, worded)).most_common(1)[0][0]
    full = {index: row for index, row in enumerate(worded) if len(row) == width}
    if width < 2 or len(full) < TABLE_ROWS:
        return []
    columns = [[[row[column]] for row in full.values()] for column in range(width)]
    found = [_confirmed(_as_written(column, evidence)[0], evidence) for column in columns]
    others = [column for column in range(width) if len(found[column]) < CLUE_COLUMN * len(full)]
    if not others or max(map(len, found)) < WORD_COLUMN * len(full):
        return []
    clues = {index: row[others[0]].strip() for index, row in full.items()}
    if width > 2 or len(set(clues.values())) < TABLE_ROWS:  # ticks are no clues
        clues = {}
    for index, row in full.items():
        worded[index] = [field for column, field in enumerate(row) if column not in others]
    items, _ = _as_written(worded, evidence)
    return [item._replace(clue=item.clue or clues.get(item.row, "")) for item in items]


def _as_alternate_lines(items: list[Item], evidence: Evidence) -> list[Item]:
    """Read every second line as the clue of the line above, if none of those is in the grid."""
    words, clues = items[::2], items[1::2]
    if len({item.row for item in items}) < len(items) or len(words) != len(clues):
        return []
    if len(_confirmed(words, evidence)) <= max(TABLE_ROWS, WORD_COLUMN * len(words)):
        return []
    if _confirmed(clues, evidence):
        return []
    return [word._replace(clue=clue.text) for word, clue in zip(words, clues, strict=True)]


def _as_clues_first(items: list[Item], evidence: Evidence) -> list[Item]:
    """Read each clue as the entry. After `=`, only if far more of the clues are in the grid."""
    clued = [item for item in items if item.clue]
    found = sum(evidence.confirms(item.clue) for item in clued)
    stated = sum(item.found and item.is_stated for item in clued)
    if found < 2 + 2 * stated:
        return []
    return [
        item._replace(text=item.clue, clue=item.text, found=evidence.has(item.clue))
        if item.clue
        else item
        for item in items
    ]


def _as_spaced_words(items: list[Item], evidence: Evidence) -> list[Item]:
    """Read spaces as separators, if some line has two words that are in the grid."""
    parted = [_words(item, evidence) for item in items]
    if all(len(_confirmed(words, evidence)) < 2 for words in parted):
        return []
    return [word for words in parted for word in words]


def _with_runs_parted(items: list[Item], evidence: Evidence) -> list[Item]:
    """Part each item that is evidently several entries, in a list whose others may be phrases.

    Where the grid has no entry at all, so is a list of one line that is too long to fit.
    """
    if len(items) == 1 and not evidence.has_entries:
        words = _words(items[0], evidence)
        is_run = evidence.is_too_long(items[0].text) and case_of(items[0].text) not in CAPITALISED
        if is_run or all(word.found for word in words):
            return words
    listed = _confirmed(items, evidence)
    parted = []
    for item in items:
        words = _words(item, evidence)
        confirmed = _confirmed(words, evidence)
        is_run = len(confirmed) > 1 and confirmed.isdisjoint(listed)
        parted += words if is_run and _are_evident(words) else [item]
    return parted


def _are_evident(words: list[Item]) -> bool:
    """Tell whether the words that are in the grid make up nearly all of these."""
    found = sum(len(word.text) for word in words if word.found)
    return found >= EVIDENT * sum(len(word.text) for word in words)


def _words(item: Item, evidence: Evidence) -> list[Item]:
    """Part an absent item at its spaces, but for phrases that the grid has. Prose stays whole."""
    if item.found or item.clue or item.is_stated or " " not in item.text:
        return [item]
    takes_a_cell = str.isalnum if evidence.has_digits else str.isalpha
    left = [word for word in item.words if any(map(takes_a_cell, word))]
    words = []
    while left:
        lengths = range(min(len(left), LONGEST_PHRASE), 1, -1)
        length = next((n for n in lengths if evidence.has(" ".join(left[:n]))), 1)
        text = " ".join(left[:length])
        words.append(Item(text, item.row, evidence.has(text)))
        del left[:length]
    is_prose = case_of(item.text) == "sentence" or ends_sentence(item.text)
    if is_prose and not _are_evident(words):
        return [item]
    return words or [item]
