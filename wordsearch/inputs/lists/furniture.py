"""Tell the items that only stand round a list, such as its heading, from its missing words.

Nothing that is in the grid is furniture. The rest is judged against what is.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .evidence import Evidence
from .items import NAMES_A_LIST, Item, Rows

ADDRESS = r"(?i:https?:|www\.|\w\.(?:com|org|net|edu)\b)|[©®@]|\w/\w+/\w"
ABBREVIATION = r"\b\w{1,2}\.$"
CAPITALISED = ("title", "sentence")


class Manner(NamedTuple):
    """How the entries that are in the grid are written."""

    case: str | None  # if they share one
    most_words: int
    have_blanks: bool
    share_lines: bool


def case_of(text: str) -> str:
    """Say how `text` is capitalised: upper, lower, title, sentence, or none for other scripts."""
    if text.upper() == text.lower():
        return "none"
    if text.replace("ß", "").isupper() or text.islower():
        return "lower" if text.islower() else "upper"
    return "sentence" if any(word[0].islower() for word in text.split()) else "title"


def odd_ones(items: Sequence[Item], block: Rows, evidence: Evidence) -> set[int]:
    """Return the indexes of the items that are prose, a form's blanks or the list's heading."""
    found = [item for item in items if item.found]
    cases = {case_of(item.text) for item in found}
    manner = Manner(
        cases.pop() if len(cases) == 1 < len(found) else None,
        max((len(item.words) for item in found), default=0),
        2 * sum(item.has_blank for item in found) > len(found),
        len({item.row for item in found}) < len(found),
    )
    odd = {i for i, item in enumerate(items) if not item.found and _is_odd(item, manner, evidence)}
    kept = [index for index in range(len(items)) if index not in odd]
    top = [index for index in kept if items[index].row == items[kept[0]].row]
    first, rest = [items[i] for i in top], [items[i] for i in kept[len(top) :]]
    if top and evidence.longest and _is_heading(first, rest, block):
        odd.update(top)
    elif top and not first[0].found and manner.case not in {None, case_of(first[0].text)}:
        odd.update(top[:1] if re.search(NAMES_A_LIST, first[0].text) else ())  # a label in a cell
    return odd


def _is_odd(item: Item, manner: Manner, evidence: Evidence) -> bool:
    """Tell whether an absent item is no entry. With no grid, it must be plainly so."""
    text = item.text
    if (item.has_blank and not manner.have_blanks) or text.isalnum():
        return (
            item.has_blank
            and not manner.have_blanks
            and bool(manner.most_words or evidence.longest)
        )
    ends_sentence = text[-1] == "." or (text[-1] in "!?" and ". " in text)
    if re.search(ADDRESS, text) or (len(item.words) >= 5 and ends_sentence):
        return True
    return bool(evidence.longest) and (
        _is_prose(item, manner, evidence) or _is_remark(item, manner)
    )


def _is_prose(item: Item, manner: Manner, evidence: Evidence) -> bool:
    """Tell whether the item is a sentence, a piece of one, or a date or page number."""
    text, words, case = item.text, len(item.words), case_of(item.text)
    if text[-1] in "。！？" or (text[-1] in ".!?" and not re.search(ABBREVIATION, text)):
        return (case != "upper" and (case != "lower" or words > 1)) or words > 2
    if re.search(r"\d", text) and not evidence.has_digits:
        return case == "none" or (case in CAPITALISED and words > 1)
    too_long = evidence.is_too_long(text)
    if case == "sentence":
        return words > max(3, manner.most_words + 1) or (too_long and not manner.most_words)
    is_line_of_words = not manner.most_words or (manner.share_lines and case == manner.case)
    return too_long and words > max(3, manner.most_words + 1) and not is_line_of_words


def _is_remark(item: Item, manner: Manner) -> bool:
    """Tell whether the item is some words in a case that the list's own never have."""
    case, words = case_of(item.text), len(item.words)
    if manner.case == "upper":
        return words > 1 and case in CAPITALISED
    return manner.case == "lower" and case == "sentence" and item.text[0].isupper() and words > 2


def _is_heading(first: list[Item], rest: list[Item], block: Rows) -> bool:
    """Tell whether a block's `first` row of items is its heading: absent, and unlike the rest."""
    row, text = first[0].row, " ".join(item.text for item in first)
    is_bulleted = not block[row][0].lstrip("*_ ").startswith(first[0].text[0])
    if is_bulleted or any(item.found for item in first):
        return False
    if len(first) > 1:  # the heads of a table's columns, or a title beside the heading
        over_one_column = len({item.row for item in rest}) == len(rest) > 2
        named = [bool(re.search(NAMES_A_LIST, item.text)) for item in first]
        return all(named) or (over_one_column and (any(named) or _is_in_other_case(text, rest)))
    if names_the_list(text):
        return row + 1 < len(block) or not first[0].clue
    if not rest:  # it stands alone, or over prose
        return row + 1 < len(block) and case_of(text) in CAPITALISED
    if first[0].clue or not any(item.found for item in rest):
        return False
    wordier = len(first[0].words) > max(2, *(len(item.words) for item in rest))
    over_columns = sum(item.row == rest[0].row for item in rest) > 2
    over_clues = len(rest) > 1 and all(item.clue for item in rest)
    return wordier or over_columns or over_clues or _is_in_other_case(text, rest)


def names_the_list(text: str) -> bool:
    """Tell whether `text` only announces a list. A lone `list` or `find` may well be an entry."""
    could_be_entry = " " not in text and (
        text.islower() or text.lower() in {"list", "find", "word"}
    )
    is_line_of_words = len(text.split()) > 3 and case_of(text) != "sentence"
    return not (could_be_entry or is_line_of_words) and bool(re.search(NAMES_A_LIST, text))


def _is_in_other_case(text: str, rest: list[Item]) -> bool:
    """Tell whether `text` has capitals, but not as all of two or more other items have them."""
    cases = {case_of(each).replace("sentence", "title") for each in (item.text for item in rest)}
    own = case_of(text).replace("sentence", "title")
    return len(cases) == 1 < len(rest) and own not in {*cases, "lower", "none"}
