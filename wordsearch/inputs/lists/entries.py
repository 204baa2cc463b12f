"""Read a block of text in the way that its grid bears out best.

A block is first read as written: every field holds entries, and a clue follows its word. Each rival
reading takes the whole block another way: as a table, with its clues first, and so on. All are
scored against the grid, and a rival wins only if it does clearly better. An item that is not in the
grid is then a missing word, unless it is plainly furniture: a heading, a remark or the like.
"""

import re
from collections import Counter

from ...errors import excerpt
from ..grids.cells import is_label_sequence
from .items import (
    CLUE_MARK,
    LONGEST_PHRASE,
    Evidence,
    Item,
    Rows,
    across,
    colons_give_clues,
    counting,
    is_long,
    is_plainly_no_entry,
    is_remark,
    is_signed,
    is_telling,
    items_in,
    without_markers,
    without_numbering,
)
from .labels import kinds_of
from .names import ANNOUNCES_A_LIST, NAMES_A_LIST, SIGN_OFF, is_numbered_heading, job_named
from .rows import ENTRY
from .shapes import CAPITALISED, ENTRY_WORDS, SENTENCE_END, bare, case_of, is_wordy
from .tables import heads_columns

MARGIN = 1 / 3  # points an item, by which a rival must win; chance finds earn less
TABLE_ROWS = 3  # fewer show no pattern
WORD_COLUMN = 0.5  # the least share of a column that is in the grid, for it to hold the words
CLUE_COLUMN = 0.2  # a smaller share than this is there by chance
EVIDENT = 0.75  # of a text's letters in words that are in the grid, for it to be no phrase
FULL_LINE = range(40, 1000)  # characters; no margin cut a shorter line, and joining must end
HAS_MARKS = rf"^\W|^\d+\b|[\t,;]|{CLUE_MARK}"  # a bullet, a number, more cells or a clue
LETTER_SPACED = r"(?=.*\b\w \w\b)[^\W\d]{1,2}(?: [^\W\d]{1,2}){2,}"


def read_entries(rows: Rows, evidence: Evidence) -> tuple[list[Item], list[Item], str]:
    """Return a block's entries, if it is a list, and what was left out that could have been one.

    The third value is the cause for which to refuse the list, if quite other entries do as well.
    """
    lines = _unwrapped(rows, evidence)
    written, skipped = _as_written(lines, evidence)
    pairs = [re.split(",| / ", line[0], maxsplit=1) if len(line) == 1 else line for line in lines]
    rivals = [
        _as_table(lines, evidence),
        _as_table(pairs, evidence),
        _as_alternate_lines(written, lines),
        _as_clues_first(written, evidence),
        _as_spaced_words(written, evidence),
    ]
    rivals = [rival for rival in rivals if rival]
    needed = _score(written) + MARGIN * len(written)
    best = max((rival for rival in rivals if _score(rival) >= needed), key=_score, default=written)
    tie, own = "", _confirmed(best)
    for rival in rivals:
        others = _confirmed(rival)
        if own and others and own.isdisjoint(others) and _score(rival) >= _score(best):
            tie = (
                f"expected either the words or their clues in the grid, found {excerpt(min(own))} "
                f"and {excerpt(min(others))} alike; write each entry as WORD = clue, or pass "
                "--words FILE"
            )
    items, remarks = _without_remarks(_with_runs_parted(best, evidence), skipped, evidence)
    headings = _headings(items, rows) if items else []
    if headings and headings == items[:1] and _is_one_more_word(items[0], rows):
        items[0] = headings.pop()._replace(may_be_heading=True)
    left_out = set(headings)
    return [item for item in items if item not in left_out], skipped + remarks + headings, tie


def _confirmed(items: list[Item]) -> set[str]:
    """Return the entries that are in the grid, and not by chance, in small letters."""
    return {item.text.lower() for item in items if item.found and is_telling(item.text)}


def _score(items: list[Item]) -> int:
    """Score a reading: a point for each entry that the grid confirms, less one for any other."""
    confirmed = len(_confirmed(items))
    return confirmed - (len(items) - confirmed)


def _unwrapped(rows: Rows, evidence: Evidence) -> Rows:
    """Move to the line above what the margin cut off it: part of a phrase, clue or sign-off."""
    joined = [without_markers(row) for row in rows]
    last = joined[0]  # the last line that still has a field
    for row in joined[1:]:
        above, field = last[-1], row[0]
        goes_on = "," in above and not above.endswith(",") and evidence.has(across(above, field))
        if len(above) in FULL_LINE and field[0].islower() and not goes_on:
            is_like_entry = above[0].islower() and ("=" in above or evidence.has(field))
            has_clue = any(item.clue for item in items_in(above, 0, evidence, clued=True))
            goes_on = has_clue and not is_like_entry and not re.search(CLUE_MARK, field)
        if goes_on or (is_signed(f"{above} {field}") and not is_signed(above)):
            last[-1] += f" {row.pop(0)}"
        last = row or last
    return joined


def _as_written(rows: Rows, evidence: Evidence) -> tuple[list[Item], list[Item]]:
    """Read every field as entries. Return them, and the labels and stray numbers among them."""
    fields = [(index, _closed_up(field)) for index, row in enumerate(rows) for field in row]
    clued = colons_give_clues([field for _, field in fields], evidence)
    every = [item for row, field in fields for item in items_in(field, row, evidence, clued)]
    labels = [item for item in every if item.is_label and not re.search(NAMES_A_LIST, item.text)]
    items, numbers = without_numbering([item for item in every if not item.is_label], evidence)
    counted = counting(len(items))
    return items, labels + [n for n in numbers if n.text.isdigit() and n.text not in counted]


def _closed_up(field: str) -> str:
    """Return a field without its spaces, if it is spelt out as `C A T` is."""
    return field.replace(" ", "") if re.fullmatch(LETTER_SPACED, field) else field


def _as_table(rows: Rows, evidence: Evidence) -> list[Item]:
    """Read only the columns that are in the grid. Of two, the other has the clues."""
    worded = [[field for field in row if not field.isdecimal()] for row in rows]
    width = Counter(map(len, worded)).most_common(1)[0][0]
    full = {index: row for index, row in enumerate(worded) if len(row) == width}
    if width < 2 or len(full) < TABLE_ROWS:
        return []
    columns = [[[row[column]] for row in full.values()] for column in range(width)]
    found = [_confirmed(_as_written(column, evidence)[0]) for column in columns]
    others = [column for column in range(width) if len(found[column]) < CLUE_COLUMN * len(full)]
    others = [n for n in others if not _are_words_of_one_letter([row[n] for row in full.values()])]
    if not others or max(map(len, found)) < WORD_COLUMN * len(full):
        return []
    clues = {index: row[others[0]].strip() for index, row in full.items()}
    if width > 2 or len(set(clues.values())) < TABLE_ROWS:  # ticks are no clues
        clues = {}
    for index, row in full.items():
        worded[index] = [field for column, field in enumerate(row) if column not in others]
    items, _ = _as_written(worded, evidence)
    return [item._replace(clue=item.clue or clues.get(item.row, "")) for item in items]


def _are_words_of_one_letter(texts: list[str]) -> bool:
    """Tell whether these are lone letters that neither repeat, as ticks do, nor count on."""
    are_letters = all(len(text) == 1 and text.isalpha() for text in texts)
    return are_letters and len(set(texts)) == len(texts) and not is_label_sequence(texts)


def _as_alternate_lines(items: list[Item], rows: Rows) -> list[Item]:
    """Read every second line as the clue of a word above, if the grid or their length says so."""
    lines = list(dict.fromkeys(item.row for item in items))
    clues = {row: bare(" ".join(rows[row])) for row in lines[1::2]}
    words = [item for item in items if item.row not in clues]
    are_pairs = len(words) == len(clues) > 1 and not any(word.clue for word in words)
    if not are_pairs or _confirmed([item for item in items if item.row in clues]):
        return []
    are_long = all(len(clue.split()) > ENTRY_WORDS + 1 for clue in clues.values())
    are_found = len(_confirmed(words)) > max(TABLE_ROWS, WORD_COLUMN * len(words))
    if not (are_found or (are_long and not is_wordy([word.text for word in words]))):
        return []
    return [word._replace(clue=clue) for word, clue in zip(words, clues.values(), strict=True)]


def _as_clues_first(items: list[Item], evidence: Evidence) -> list[Item]:
    """Read each clue as the entry. After `=`, only if far more of the clues are in the grid."""
    found = sum(evidence.confirms(item.clue) for item in items if item.clue)
    if found < 2 + 2 * sum(item.found and item.is_stated for item in items):
        return []
    return [evidence.item(item.clue, item.row, item.text) if item.clue else item for item in items]


def _as_spaced_words(items: list[Item], evidence: Evidence) -> list[Item]:
    """Read spaces as separators, if some line has two words that are in the grid."""
    parted = [_words(item, evidence) for item in items]
    has_run = any(len(_confirmed(words)) > 1 for words in parted)
    return [word for words in parted for word in words] if has_run else []


def _with_runs_parted(items: list[Item], evidence: Evidence) -> list[Item]:
    """Part each item that is evidently several entries, in a list whose others may be phrases.

    Where the grid has no entry at all, so is a list of one line that is too long to fit.
    """
    is_alone = len(items) == 1 and not evidence.has_entries
    listed = _confirmed(items)
    parted = []
    for item in items:
        words = _words(item, evidence)
        confirmed = _confirmed(words)
        is_run = (is_alone or len(confirmed) > 1) and confirmed.isdisjoint(listed)
        cannot_fit = is_alone and evidence.is_too_long(item.text)
        is_no_title = case_of(item.text) not in CAPITALISED
        if (is_run and _are_evident(words)) or (cannot_fit and is_no_title):
            parted += words
        else:
            parted.append(item)
    return parted


def _are_evident(words: list[Item]) -> bool:
    """Tell whether the words that are in the grid make up nearly all of these."""
    found = sum(len(word.text) for word in words if word.found)
    return found >= EVIDENT * sum(len(word.text) for word in words)


def _words(item: Item, evidence: Evidence) -> list[Item]:
    """Part an absent item at its spaces, but for phrases that the grid has. Prose stays whole."""
    if item.found or item.clue or item.is_stated or " " not in item.text:
        return [item]
    takes_a_cell = str.isalpha if evidence.lacks_digits else str.isalnum
    left = [word for word in item.words if any(map(takes_a_cell, word))]
    words = []
    while left:
        lengths = range(min(len(left), LONGEST_PHRASE), 1, -1)
        length = next((n for n in lengths if evidence.has(" ".join(left[:n]))), 1)
        words.append(evidence.item(" ".join(left[:length]), item.row))
        del left[:length]
    is_prose = case_of(item.text) == "sentence" or re.search(SENTENCE_END, item.text)
    return words if words and (_are_evident(words) or not is_prose) else [item]


def _without_remarks(
    items: list[Item], skipped: list[Item], evidence: Evidence
) -> tuple[list[Item], list[Item]]:
    """Return the entries, and the absent items that are not written as the found ones are."""
    found = [item for item in items if item.found]
    rows = {item.row for item in found}
    span = range(min(rows), max(rows) + 1) if rows else range(0)
    texts = [item.text for item in found]
    labelled = {item.row for item in skipped if item.is_label}
    asides = labelled if rows and rows.isdisjoint(labelled) else set()  # as `Tags: fun, free`
    have_blanks = sum(item.has_blank for item in found) > len(found) / 2
    entries, remarks = [], []
    for item in items:
        is_aside = item.row in asides or (item.has_blank and not have_blanks)
        is_prose = not (item.found or item.is_stated) and _is_prose(item, texts, span, evidence)
        if is_prose or (is_aside and not item.found):
            remarks.append(item)
        else:
            entries.append(item)
    return entries, remarks


def _is_prose(item: Item, found: list[str], span: range, evidence: Evidence) -> bool:
    """Tell whether an absent item is a remark, by the `found` entries and the rows they span."""
    text, case, words = item.text, case_of(item.text), len(item.words)
    is_sentence = case == "sentence" and is_long(text, found)
    if is_sentence or is_plainly_no_entry(text) or is_numbered_heading(text):
        return True
    if item.row in span:  # as `Mamma Mia!` or `Apollo 13` may be
        return words > 1 and text.endswith(".") and bool(re.search(SENTENCE_END, text))
    if re.search(SENTENCE_END, text):
        return case != "upper" or words > ENTRY_WORDS
    if re.search(r"\d", text) and not text.isalnum() and evidence.lacks_digits:
        return case == "none" or case in CAPITALISED  # a date, or a page number
    if not span and not re.match(SIGN_OFF, text):
        return case == "sentence" and is_remark(text, found) and evidence.is_too_long(text)
    if re.search(ANNOUNCES_A_LIST, text):
        return is_long(text, found) or 0 < item.row < span.start  # a heading, under another line
    return is_remark(text, found)


def _is_one_more_word(first: Item, rows: Rows) -> bool:
    """Tell whether a block's first item is a word that is set like the lines under it."""
    is_plain = not any(
        re.search(HAS_MARKS, "\t".join(row)) for row in rows[first.row : first.row + 2]
    )
    is_named = re.search(ANNOUNCES_A_LIST, first.text) or is_numbered_heading(first.text)
    return is_plain and len(first.words) == 1 and not is_named


def _headings(items: list[Item], rows: Rows) -> list[Item]:
    """Return the items that are absent, and are named or set as a heading or a table's header."""
    first, lines = items[0], list(dict.fromkeys(item.row for item in items))
    top = [item for item in items if item.row == first.row]
    header, *rest = [dict(enumerate(rows[row])) for row in lines]
    is_named = any(job_named(f) in {"word", "clue"} for f in header.values() if " " not in f)
    are_entries = _confirmed(top) or _are_words_of_one_letter(list(header.values()))
    if len(header) > 1 and (is_named or heads_columns(header, rest)) and not are_entries:
        return top
    if first.found or first.is_stated:
        return []
    if any(item.found for item in top):  # a label, in the cell before the entries
        return [first] if re.search(ANNOUNCES_A_LIST, first.text) else []
    kinds = kinds_of(["\t".join(rows[row]) for row in lines])
    headings = {row for row, kind in zip(lines, kinds, strict=True) if kind != ENTRY}
    if header[0][0].isalpha() and re.search(ANNOUNCES_A_LIST, " ".join(i.text for i in top)):
        headings.add(first.row)
    headings -= {item.row for item in items if item.found or item.is_stated}
    return [item for item in items if item.row in headings]
