"""Read a block of text in the way that its grid bears out best.

A block is first read as written: every field holds entries, and a clue follows its word. Each rival
reading takes the whole block another way: as a table, with its clues first, and so on. All are
scored against the grid, and a rival wins only if it does clearly better. An item that is not in the
grid is then a missing word, unless it is plainly furniture: a heading, a remark or the like.
"""

import re
from collections import Counter

from ...wording import excerpt
from .items import (
    ANNOUNCES_A_LIST,
    CAPITALISED,
    CLUE_MARK,
    COLUMN_HEAD,
    ENTRY_WORDS,
    LONGEST_PHRASE,
    NAMES_A_LIST,
    SENTENCE_WORDS,
    WORDS_OF_PROSE,
    Evidence,
    Item,
    Rows,
    across,
    are_numbered,
    case_of,
    colons_give_clues,
    is_plainly_no_entry,
    is_telling,
    items_in,
    without_markers,
    without_ordinal,
)

MARGIN = 1 / 3  # points an item, by which a rival must win; chance finds earn less
TABLE_ROWS = 3  # fewer show no pattern
WORD_COLUMN = 0.5  # the least share of a column that is in the grid, for it to hold the words
CLUE_COLUMN = 0.2  # a smaller share than this is there by chance
EVIDENT = 0.75  # of a text's letters in words that are in the grid, for it to be no phrase
FULL_LINE = range(40, 1000)  # characters; no margin cut a shorter line, and joining must end
BANK_COLUMNS = 3  # under so many, a line with one item is no row of the list
SIGN_OFF = r"""(?ix)(?:good\ luck|have\ fun|well\ done|(?:good|great)\ (?:job|work)|happy\ \w+ing
    |keep\ going|turn\ over|for\ \w+\ use|(?:created|made)\ (?:by|with))\b"""
SENTENCE_END = r"[!?。！？]$|\w{3}\W*\.$"  # the stop of `Jr.` is not one


def read_entries(rows: Rows, evidence: Evidence) -> tuple[list[Item], list[Item], str]:
    """Return a block's entries, if it is a list, and what was left out that could have been one.

    The third value is the cause for which to refuse the list, if quite other entries do as well.
    """
    lines = _unwrapped(rows, evidence)
    written, skipped = _as_written(lines, evidence)
    rivals = [
        _as_table(lines, evidence),
        _as_table([line[0].split(",", 1) if len(line) == 1 else line for line in lines], evidence),
        _as_alternate_lines(written),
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
    heading = _heading(items, rows) if items else []
    return items[len(heading) :], skipped + remarks + heading, tie


def _confirmed(items: list[Item]) -> set[str]:
    """Return the entries that are in the grid, and not by chance, in small letters."""
    return {item.text.lower() for item in items if item.found and is_telling(item.text)}


def _score(items: list[Item]) -> int:
    """Score a reading: a point for each entry that the grid confirms, less one for any other."""
    confirmed = len(_confirmed(items))
    return confirmed - (len(items) - confirmed)


def _unwrapped(rows: Rows, evidence: Evidence) -> Rows:
    """Move to the line above what the margin cut off it: the end of a phrase, or of a clue."""
    joined = [without_markers(row) for row in rows]
    last = joined[0]  # the last line that still has a field
    for row in joined[1:]:
        above, field = last[-1], row[0]
        goes_on = "," in above and not above.endswith(",") and evidence.has(across(above, field))
        if len(above) in FULL_LINE and field[0].islower() and not goes_on:
            is_like_entry = above[0].islower() and ("=" in above or evidence.has(field))
            has_clue = any(item.clue for item in items_in(above, 0, evidence, clued=True))
            goes_on = has_clue and not is_like_entry and not re.search(CLUE_MARK, field)
        if goes_on:
            last[-1] += f" {row.pop(0)}"
        last = row or last
    return joined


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
    found = [_confirmed(_as_written(column, evidence)[0]) for column in columns]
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


def _as_alternate_lines(items: list[Item]) -> list[Item]:
    """Read every second line as the clue of the line above, if none of those is in the grid."""
    words, clues = items[::2], items[1::2]
    are_pairs = len({item.row for item in items}) == len(items) and len(words) == len(clues)
    are_words = len(_confirmed(words)) > max(TABLE_ROWS, WORD_COLUMN * len(words))
    if not are_pairs or not are_words or _confirmed(clues):
        return []
    return [word._replace(clue=clue.text) for word, clue in zip(words, clues, strict=True)]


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
        is_long = is_alone and evidence.is_too_long(item.text)
        if (is_run and _are_evident(words)) or (is_long and case_of(item.text) not in CAPITALISED):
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
    takes_a_cell = str.isalnum if evidence.has_digits else str.isalpha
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
    cases = {case_of(item.text) for item in found}
    fewest_in_prose = max([SENTENCE_WORDS, *(len(item.words) + 2 for item in found)])
    labelled = {item.row for item in skipped if item.is_label}
    asides = labelled if rows and rows.isdisjoint(labelled) else set()  # as `Tags: fun, free`
    have_blanks = sum(item.has_blank for item in found) > len(found) / 2
    entries, remarks = [], []
    for item in items:
        is_aside = item.row in asides or (item.has_blank and not have_blanks)
        is_long = len(item.words) >= fewest_in_prose
        could_be_prose = not (item.found or item.is_stated)
        is_prose = could_be_prose and _is_prose(item, is_long, span, cases, evidence)
        if is_prose or (is_aside and not item.found):
            remarks.append(item)
        else:
            entries.append(item)
    return entries, remarks


def _is_prose(item: Item, is_long: bool, span: range, cases: set[str], evidence: Evidence) -> bool:
    """Tell whether an absent item is a remark, by the rows and the cases of the found entries."""
    text, case, words = item.text, case_of(item.text), len(item.words)
    if is_plainly_no_entry(text) or (is_long and case == "sentence"):
        return True
    if item.row in span:  # as `Mamma Mia!` or `Apollo 13` may be
        return words > 1 and text.endswith(".") and bool(re.search(SENTENCE_END, text))
    if re.search(SENTENCE_END, text):
        return case != "upper" or words > ENTRY_WORDS
    if re.search(r"\d", text) and not text.isalnum() and not evidence.has_digits:
        return case == "none" or case in CAPITALISED  # a date, or a page number
    if re.match(SIGN_OFF, text):
        return case not in cases
    is_remark = case == "sentence" and bool(re.search(WORDS_OF_PROSE, text))
    if not span:
        return is_remark and evidence.is_too_long(text)
    if re.search(ANNOUNCES_A_LIST, text):
        return is_long or 0 < item.row < span.start  # a heading, under some other line
    return (is_long and case not in cases) or (is_remark and cases.isdisjoint(CAPITALISED))


def _heading(items: list[Item], rows: Rows) -> list[Item]:
    """Return the first items, if they are a heading: absent, and named or set as one is.

    It is set as one if it differs from the rest in case, or lacks their columns, bullets or clues.
    """
    first, fields = items[0], rows[items[0].row]
    top = [item for item in items if item.row == first.row]
    rest = items[len(top) :]
    names_columns = len(fields) > 1 and any(re.fullmatch(COLUMN_HEAD, field) for field in fields)
    if names_columns and not _confirmed(top):
        return top
    if first.found or first.is_stated or not fields[0][0].isalpha():
        return []
    if any(item.found for item in top):  # a label, in the cell before the entries
        return [first] if re.search(ANNOUNCES_A_LIST, first.text) else []
    text = " ".join(item.text for item in top)
    if re.search(ANNOUNCES_A_LIST, text):
        return top
    if case_of(text) == "lower" or len(rest) < 2:
        return []
    cases = {case_of(item.text).replace("sentence", "title") for item in rest}
    in_other_case = len(cases) == 1 and case_of(text).replace("sentence", "title") not in cases
    over_columns = len(top) == 1 and sum(item.row == rest[0].row for item in rest) >= BANK_COLUMNS
    over_bullets = not any(rows[item.row][0][0].isalpha() for item in rest)
    over_clues = not first.clue and all(item.clue for item in rest)
    is_table_head = len(fields) > 1 and first.clue.isalpha()
    over_long_clues = is_table_head and all(len(item.clue.split()) > ENTRY_WORDS for item in rest)
    lacks_their_form = over_columns or over_bullets or over_clues or over_long_clues
    return top if in_other_case or lacks_their_form else []
