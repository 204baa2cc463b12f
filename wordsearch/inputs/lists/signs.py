"""Weigh the signs that a line of a list is no entry: its place, its shape, its case, its words.

Each sign is worth a point or two. With three points, the line is a heading or is passed over. With
two it is doubtful, and with fewer it is an entry.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from .names import (
    ANNOUNCES_A_LIST,
    CALENDAR,
    LABEL,
    NUMBERED_NAME,
    OF_SCHOOL,
    SUB_HEADING,
    greeting_points,
    is_farewell,
    is_topic,
    job_named,
)
from .rows import DOUBTFUL, ENTRY, HEADING, PASSED, Form, ListRow
from .shapes import case_of, is_wordy, parts_of

DOUBT, CERTAINTY = 2, 3  # points
FELLOWS = 9  # lines, that show how the entries near a line are written
SHORTEST_RUN = 3  # lines, for a shape that is not the usual one to be that of entries too
ACRONYM = r"[A-Z]{1,3}s?|[B-DF-HJ-NP-TV-XZ\d.]+|NASA|NATO|UNICEF|UNESCO|AIDS|FIFA"
PLURAL = r"\w+[^isu]s"


class Place(NamedTuple):
    """Where a line stands."""

    fellows: Sequence[ListRow]  # the lines under it or, at the end, those above
    is_first: bool  # in its section
    opens: bool  # its section, or a block under a blank line
    is_alone: bool  # with a blank line or an end on both sides
    is_near_end: bool
    is_in_a_run: bool
    heading: ListRow | None  # the last one above

    @property
    def case(self) -> str:
        """Return the case that most of its fellows have."""
        return _commonest(row.case for row in self.fellows)


def weigh(rows: Sequence[ListRow], usual: Form, expects_a_title: bool) -> None:
    """Give a kind to each row that has none, from the top down."""
    open_rows = [row for row in rows if row.kind in ("", ENTRY)]
    numbers = {row: number for number, row in enumerate(open_rows)}
    in_runs = _rows_in_runs(open_rows, usual)
    gaps_tell = sum(row.is_before_gap for row in open_rows[:-1]) <= len(open_rows) / 2
    entries: list[ListRow] = []
    heading, is_first, is_signed, passed = None, True, False, 0
    for row in rows:
        passed = numbers.get(row, passed - 1) + 1  # of the open rows
        is_last = len(open_rows) - passed < SHORTEST_RUN
        if not row.kind:
            below = open_rows[passed : passed + FELLOWS]
            opens = is_first or (gaps_tell and row.is_after_gap)
            is_alone = opens and gaps_tell and (row.is_before_gap or not below)
            is_near_end = is_last and not is_first
            fellows = entries[-FELLOWS:] if is_near_end or not below else below
            place = Place(fellows, is_first, opens, is_alone, is_near_end, row in in_runs, heading)
            row.kind = _kind(row, place, is_signed, not entries and (expects_a_title or is_alone))
        if row.kind == HEADING and entries and re.fullmatch(SUB_HEADING, row.text):
            row.kind, is_first = PASSED, True  # it starts no new list
        elif is_signed and row.case != "lower" and is_last and row.form[1] in ("", "\t"):
            row.kind = PASSED  # it is part of the signature
        elif row.kind == ENTRY:
            entries.append(row)
            is_first = is_signed = False
        elif row.kind == HEADING:
            heading, is_first, is_signed = row, True, False
        elif entries and (is_farewell(row.text) or row.text.endswith(",")):
            is_signed = True


def _rows_in_runs(rows: Sequence[ListRow], usual: Form) -> set[ListRow]:
    """Return the rows that have the usual form, or stand in a run of short lines of another."""
    found: set[ListRow] = set()
    for form, group in groupby(rows, lambda row: row.form):
        run = list(group)
        short = [row for row in run if not is_wordy([row.name])]
        small = [row for row in short if row.case == "lower"]
        if form == usual or (any(form) and len(short) >= SHORTEST_RUN):
            found.update(run)
        elif len(small) > 1 or len(short) > SHORTEST_RUN:
            found.update(small if len(small) > 1 else short[1:])
    return found


def _kind(row: ListRow, place: Place, is_signed: bool, is_title_likely: bool) -> str:
    """Return the kind that a row's points give it. Under a sign-off, it is the signature."""
    is_list = row.form[1] == "," and len(parts_of(row.name)) >= SHORTEST_RUN
    if is_signed and row.case != "lower" and not is_list:
        return PASSED
    if is_list and place.is_first and not place.is_in_a_run and case_of(row.name) == "title":
        return HEADING if re.search(ANNOUNCES_A_LIST, row.text) else DOUBTFUL
    if is_list or not place.fellows or (row.shape.marker and place.is_in_a_run):
        return ENTRY
    if row.case == "lower":
        is_header = is_title_likely and job_named(row.text) == "word" and not place.is_alone
        points = CERTAINTY if is_header else _small_letter_points(row, place)
    else:
        points = _shape_points(row, place) + _case_points(row, place) + _word_points(row, place)
        points += _likeness_points(row, place) + sum([place.opens, place.is_alone])
        points += 1 if (is_title_likely or row.is_file_name) and points == DOUBT else 0
    if points >= CERTAINTY:
        return PASSED if greeting_points(row.text) else HEADING
    return DOUBTFUL if points == DOUBT else ENTRY


def _commonest(values: Iterable[str]) -> str:
    """Return the value that comes most often."""
    return Counter(values).most_common(1)[0][0]


def _lacks_marker(row: ListRow, place: Place) -> bool:
    """Tell whether its fellows have a number or a bullet, and it has none."""
    marker = _commonest(each.shape.marker for each in place.fellows)
    return bool(marker) and not (row.shape.marker or place.is_in_a_run)


def _small_letter_points(row: ListRow, place: Place) -> int:
    """Weigh a line in small letters, which is seldom anything but an entry."""
    names_a_list = re.search(ANNOUNCES_A_LIST, row.name) and not row.shape.tail
    if names_a_list and (" " in row.name or place.is_alone):
        return CERTAINTY
    if place.is_alone and place.is_first and is_topic(row.text):
        return CERTAINTY
    if row.is_file_name:
        return CERTAINTY if place.is_alone or re.fullmatch(PLURAL, row.name) else DOUBT
    if _lacks_marker(row, place) and row.form[1] != ",":
        return CERTAINTY if place.is_first else DOUBT
    if place.is_near_end and greeting_points(row.text) > 1:
        return DOUBT + _shape_points(row, place)
    is_astray = place.opens and not place.is_in_a_run
    return DOUBT if is_wordy([row.text]) and (is_astray or re.search(OF_SCHOOL, row.name)) else 0


def _shape_points(row: ListRow, place: Place) -> int:
    """Weigh a marker or a separator that sets it apart from its fellows."""
    if _lacks_marker(row, place):
        return 2
    if place.is_in_a_run and place.is_first and case_of(row.shape.tail) == "title":
        tails = {case_of(each.shape.tail) for each in place.fellows}  # a clue is seldom written so
        return 0 if "title" in tails else 2 if " " in row.name else 1
    if place.is_in_a_run or row.form[1] == _commonest(each.form[1] for each in place.fellows):
        return 0
    is_a_name = not row.shape.tail or not row.shape.tail[0].islower()
    has_fellows = len(place.fellows) > 1 or place.fellows[0].form[1] == ","
    return 2 if place.opens and is_a_name and has_fellows else 1


def _case_points(row: ListRow, place: Place) -> int:
    """Weigh capitals that its fellows lack. They tell less where names stand among those."""
    is_phrase = " " in row.name
    if row.case == place.case:
        is_plain = row.name == row.text  # it has no clue and no grammar
        is_only_phrase = (
            is_phrase and is_plain and not any(" " in each.name for each in place.fellows)
        )
        return 1 if is_only_phrase and place.is_first and len(place.fellows) > SHORTEST_RUN else 0
    if not place.opens:
        return 1
    if re.fullmatch(ACRONYM, row.name) or (row.case == "capital" and row.name.lower() in CALENDAR):
        return 0
    if row.case == "upper":
        return 2
    first, *rest = place.fellows
    block = [first, *takewhile(lambda each: not each.is_after_gap, rest)]
    names = [each.name for each in block if each.case == row.case and not is_topic(each.name)]
    has_names = any((" " in name) == is_phrase for name in names)
    if has_names and place.heading:
        return 0
    points = 0 if has_names else 1
    is_plural = re.fullmatch(PLURAL, row.name) and not re.fullmatch(PLURAL, first.name)
    return points + 1 if is_phrase or is_plural else points


def _word_points(row: ListRow, place: Place) -> int:
    """Weigh words that announce a list, name its topic, greet, or speak of school."""
    is_phrase = " " in row.text
    if row.shape.tail and place.is_in_a_run:  # it is shaped as an entry with a clue is
        is_a_name = re.fullmatch(LABEL, row.name) or re.search(ANNOUNCES_A_LIST, row.name)
        is_like_a_clue = row.case == place.case and is_wordy([row.shape.tail])
        is_at_an_end = (place.opens or place.is_near_end) and not is_like_a_clue
        return 1 if is_at_an_end and (is_a_name or is_topic(row.name)) else 0
    if re.search(ANNOUNCES_A_LIST, row.text) and (place.opens or is_phrase):
        return CERTAINTY
    if re.fullmatch(SUB_HEADING, row.text) and (place.opens or is_phrase):
        return 2 if is_phrase else 1
    is_of_school = is_phrase and re.search(OF_SCHOOL, row.text)
    if not (place.opens or place.is_near_end):
        return 1 if is_of_school and row.case != place.case else 0
    last_word = row.name.rpartition(" ")[2].lower()
    is_like_next = place.is_first and row.case == place.fellows[0].case
    has_a_rival = place.heading or any(is_topic(each.name) for each in place.fellows)
    if is_like_next and has_a_rival and is_topic(row.name):
        return 2 if row.name.endswith("s") else 1
    if place.opens and (is_topic(row.name) or (is_topic(last_word) and last_word.endswith("s"))):
        return 2
    exclaims = row.text.endswith("!") and not any(each.text.endswith("!") for each in place.fellows)
    return max(greeting_points(row.text), 2 if is_of_school else 0) + (1 if exclaims else 0)


def _likeness_points(row: ListRow, place: Place) -> int:
    """Weigh being set as the last heading was, or standing where a further one would."""
    last, is_unlike = place.heading, row.case != place.case or not place.is_in_a_run
    if last is None or place.is_first or place.is_alone:
        return 0
    if re.fullmatch(NUMBERED_NAME, row.name) and re.match(NUMBERED_NAME, last.name):
        return 2 if place.opens else 1
    if place.opens and is_unlike:
        return 1
    if (last.form, last.case) != (row.form, row.case) or last.is_before_gap:
        return 0
    if place.opens:
        return 0 if re.match(NUMBERED_NAME, last.name) or " " in last.name else 1
    are_topics = is_topic(last.name) and is_topic(row.name)
    if is_unlike and (are_topics or (row.case == "upper" and not re.fullmatch(ACRONYM, row.name))):
        return 2
    are_plurals = re.fullmatch(PLURAL, row.name) and re.fullmatch(PLURAL, last.name)
    return 1 if is_unlike and (are_plurals or not place.is_in_a_run) else 0
