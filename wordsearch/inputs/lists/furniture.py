"""Tell the items that only stand round a list, such as its heading, from its missing words.

What is in the grid is an entry. What is not is a missing word, unless it is plainly something else.
"""

import re
from collections.abc import Sequence

from .evidence import Evidence
from .items import ANNOUNCES_A_LIST, CAPITALISED, ENTRY_WORDS, Item, Rows, case_of

ADDRESS = r"(?i:https?:|www\.|\w\.(?:com|org|net|edu)\b)|[©®@]|\w/\w+/\w"
SIGN_OFF = r"(?i)(?:good luck|have fun|well done|(?:created|made) (?:by|with))\b"
ABBREVIATION = r"\b\w{1,2}\.$"
COLUMN_HEAD = r"(?i)word|list[aeo]?|term|answer|clue|hint|definition|description|meaning|n[or]\.|#"
SENTENCE_WORDS = 5  # few entries have as many
BANK_COLUMNS = 3  # under so many, a line with one item is no row of the list


def ends_sentence(text: str) -> bool:
    """Tell whether `text` ends as a sentence does. The stop of `Jr.` is not that."""
    return text[-1] in ".!?。！？" and not re.search(ABBREVIATION, text)


def is_plainly_no_entry(text: str) -> bool:
    """Tell whether `text` is an address or a whole sentence, which no list has as an entry."""
    is_sentence = text.endswith(".") and len(text.split()) >= SENTENCE_WORDS
    return is_sentence or bool(re.search(ADDRESS, text))


def sifted(
    items: list[Item], labelled: set[int], rows: Rows, evidence: Evidence
) -> tuple[list[Item], list[Item]]:
    """Return a block's entries, and its furniture: prose, blanks to fill in, and the heading.

    The `labelled` rows are those that have a label of their own, as `Birds: hen, owl` has.
    """
    found = [item for item in items if item.found]
    style = EntryStyle(found, labelled)
    entries, furniture = [], []
    for item in items:
        if item.found or not style.excludes(item, evidence):
            entries.append(item)
        else:
            furniture.append(item)
    heading = _heading(entries, rows, evidence)
    return entries[len(heading) :], furniture + heading


class EntryStyle:
    """How the entries that are in the grid are written. An absent item is judged against them."""

    def __init__(self, found: list[Item], labelled: set[int]) -> None:
        """Take the measure of the `found` entries of a block with these `labelled` rows."""
        rows = {item.row for item in found}
        self.span = range(min(rows), max(rows) + 1) if rows else range(0)
        self.cases = {case_of(item.text) for item in found}
        self.most_words = max((len(item.words) for item in found), default=0)
        self.have_blanks = sum(item.has_blank for item in found) > len(found) / 2
        self.have_stops = sum(ends_sentence(item.text) for item in found) > len(found) / 2
        self.share_lines = len(rows) < len(found)
        self.asides = labelled if rows and rows.isdisjoint(labelled) else set()  # `Tags: a, b`

    def excludes(self, item: Item, evidence: Evidence) -> bool:
        """Tell whether an absent item is no entry."""
        if item.row in self.asides or (item.has_blank and not self.have_blanks):
            return True
        if item.text.isalnum() or item.is_stated:
            return False
        case, words = case_of(item.text), len(item.words)
        is_long = words >= SENTENCE_WORDS and words > self.most_words + 1
        if is_plainly_no_entry(item.text) or (is_long and case == "sentence"):
            return True
        if re.match(SIGN_OFF, item.text) and case not in self.cases:
            return True
        is_amid = item.row in self.span  # as `Mamma Mia!` or `Apollo 13` may be
        has_stop = ends_sentence(item.text) and not self.have_stops
        if has_stop and (item.text[-1] == "." or not is_amid):
            return case != "upper" or words > ENTRY_WORDS
        is_dated = re.search(r"\d", item.text) and not evidence.has_digits  # or is a page number
        if is_dated and not is_amid:
            return case == "none" or (case in CAPITALISED and words > 1)
        if not self.span:
            return case == "sentence" and evidence.is_too_long(item.text)
        if self.share_lines and self.cases == {"upper"} and case in CAPITALISED:  # a remark
            return words > 1
        is_unlike = case not in self.cases or bool(re.search(ANNOUNCES_A_LIST, item.text))
        return is_long and is_unlike and not is_amid


def _heading(items: list[Item], rows: Rows, evidence: Evidence) -> list[Item]:
    """Return the first items, if they are a heading: absent, and named or set as one is."""
    if not items or items[0].is_stated:
        return []
    first, fields = items[0], rows[items[0].row]
    top = [item for item in items if item.row == first.row]
    names_columns = len(fields) > 1 and any(re.fullmatch(COLUMN_HEAD, field) for field in fields)
    if names_columns and not any(evidence.confirms(item.text) for item in top):
        return top
    if first.found or _is_bulleted(fields):
        return []
    if any(item.found for item in top):  # a label, in the cell before the entries
        return [first] if re.search(ANNOUNCES_A_LIST, first.text) else []
    text = " ".join(item.text for item in top)
    if re.search(ANNOUNCES_A_LIST, text):
        return top
    rest = items[len(top) :]
    if case_of(text) == "lower" or len(rest) < 2:
        return []
    cases = {_capitals_of(item.text) for item in rest}
    in_other_case = len(cases) == 1 and _capitals_of(text) not in cases
    return top if in_other_case or _stands_over(top, rest, rows) else []


def _stands_over(top: list[Item], rest: list[Item], rows: Rows) -> bool:
    """Tell whether the `top` line lacks what the rest have: columns, bullets or long clues."""
    if len(top) == 1 and sum(item.row == rest[0].row for item in rest) >= BANK_COLUMNS:
        return True
    if all(_is_bulleted(rows[item.row]) for item in rest):
        return True
    shortest_clue = min(len(item.clue.split()) for item in rest)
    if not top[0].clue:
        return shortest_clue > 0
    is_in_table = len(rows[top[0].row]) > 1
    return is_in_table and " " not in top[0].clue and shortest_clue > ENTRY_WORDS


def _capitals_of(text: str) -> str:
    """Return the case of `text`, with no difference between `Red hen` and `Red Hen`."""
    return "title" if case_of(text) in CAPITALISED else case_of(text)


def _is_bulleted(fields: Sequence[str]) -> bool:
    """Tell whether a line begins with a bullet or a number, and not with a word."""
    return not fields[0][0].isalpha()
