"""Say what each line of a bare list is: an entry, a heading, part of a clue, or passed over.

Some lines show what they are by themselves, as `Week 7` and `Name: ____` do. Of the others, the
most common shape is that of an entry. `signs.py` then weighs each line that is unlike its fellows.
A line that could as well be an entry as not is doubtful, and a person decides.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ...letters import letters_of
from .names import (
    ANNOUNCES_A_LIST,
    CALENDAR,
    DATE,
    GREETING,
    LABEL,
    OF_SCHOOL,
    PAGE_NUMBER,
    SUB_HEADING,
    WEB_ADDRESS,
    WORDS_OF_PROSE,
    is_numbered_heading,
    is_topic,
    job_named,
)
from .rows import (
    CLUE,
    DOUBTFUL,
    ENTRY,
    HEADING,
    LABELLED,
    LONGEST_ENTRY,
    PASSED,
    Form,
    ListRow,
    holds_a_list,
    is_a_list,
)
from .shapes import (
    BLANK,
    ENTRY_WORDS,
    FRAMED,
    SENTENCE_END,
    SENTENCE_WORDS,
    LineShape,
    case_of,
    is_wordy,
    parts_of,
    shapes_of,
)
from .signs import weigh

# A page number, a program's option or comment, or a remark in brackets.
NO_ENTRY = rf"(?:{PAGE_NUMBER})$|#\w[\w ]*:\w+|//|\([^)]* [^)]*\)$"
FULL_LINE = 40  # characters: a margin may have cut a line that has so many
LETTERHEAD = 8  # lines, at the most
TITLE_LINES = 2  # likewise
NEARLY_ALL = 0.7


def kinds_of(texts: Sequence[str]) -> list[str]:
    """Return the kind of each of some plain lines."""
    rows = list(map(ListRow, texts, shapes_of(texts)))
    label(rows, expects_a_title=True)
    return [row.kind for row in rows]


def label(rows: Sequence[ListRow], expects_a_title: bool) -> None:
    """Give a kind to each row that has none."""
    for row in rows:
        row.kind = row.kind or _evident_kind(row)
    _label_counts([row for row in rows if not row.kind])
    usual = _usual_form(rows)
    _label_definitions(rows)
    _label_wrapped_clues(rows, usual)
    _label_outline([row for row in rows if not row.kind])
    _label_sentences(rows, usual)
    _label_letterhead(rows)
    _label_labels([row for row in rows if not row.kind and row.shape.tail], usual)
    _part_labelled(rows)
    weigh(rows, usual, expects_a_title)
    _doubt_dropped_lists(rows)


def _evident_kind(row: ListRow) -> str:
    """Return the kind of a line that shows it by itself, and else nothing."""
    marker, head, separator, tail = row.shape
    if row.text.isalpha():
        return ""
    if re.fullmatch(FRAMED, row.text):
        return HEADING
    if re.match(rf"{NO_ENTRY}|(?:{LABEL})\W*(?:{BLANK})", row.text):
        return PASSED
    is_set_apart = tail or row.is_after_gap or row.is_before_gap  # as `July 4th` in a list is not
    if (is_set_apart or is_wordy([head])) and separator != "=" and re.fullmatch(DATE, head):
        return PASSED
    if separator == "=":
        return ENTRY if letters_of(head) else PASSED  # as `* = harder` is
    if re.search(WEB_ADDRESS, head if " " in tail else row.text):
        return PASSED
    if separator == ":" and not tail:
        return PASSED if _is_talk(head) else HEADING
    is_numbered = is_numbered_heading(row.name)
    names_a_list = re.search(ANNOUNCES_A_LIST, head) or head in ("Spelling", "Answer key")
    if separator and (is_numbered or names_a_list) and is_a_list(tail):
        return LABELLED
    if separator == ":" and re.fullmatch(SUB_HEADING, head):
        return LABELLED
    return HEADING if is_numbered and not (marker and tail) else ""


def _is_talk(text: str) -> bool:
    """Tell whether `text` is worded as a sentence, and not as a name."""
    words = len(text.split())
    has_prose = re.search(r"\b(?:are|is|we|these|please|your?|all|each|some|words?)\b", text)
    is_a_task = re.search(OF_SCHOOL, text) or re.search(ANNOUNCES_A_LIST, text)
    if is_a_task or not set(text.lower().split()).isdisjoint(CALENDAR):  # unlike `On the farm`
        has_prose = has_prose or re.search(WORDS_OF_PROSE, text)
    return words > SENTENCE_WORDS or (words > ENTRY_WORDS and bool(has_prose))


def _part_labelled(rows: Sequence[ListRow]) -> None:
    """Make each labelled row an entry that has its label apart, so that it is like other lists."""
    for row in rows:
        is_last_list = row is rows[-1] and row.shape.tail and re.search(ANNOUNCES_A_LIST, row.name)
        if row.kind == LABELLED or (is_last_list and not row.kind):
            row.label, row.kind = row.name, ENTRY
            row.set_shape(LineShape(row.shape.marker, row.shape.tail, "", ""))


def _label_counts(rows: Sequence[ListRow]) -> None:
    """Pass over the lines that only count the words: one by one, or all together."""
    numbers = [row for row in rows if row.text.isdecimal()]
    values, words = [int(row.text[:9]) for row in numbers], len(rows) - len(numbers)
    if words and values in ([words], list(range(1, words + 1))):
        for row in numbers:
            row.kind = PASSED


def _usual_form(rows: Sequence[ListRow]) -> Form:
    """Return the form that holds the most entries. A long line counts for little."""
    weights: Counter[Form] = Counter({("", ""): 0})
    for row in rows:
        if row.kind == LABELLED:
            weights["", ","] += 2 * len(parts_of(row.shape.tail))
        elif row.kind in ("", ENTRY) and row.form[1] == ",":
            weights[row.form] += 2 * len(parts_of(row.shape.head))
        elif row.kind in ("", ENTRY) and (any(row.form) or not row.text.endswith(",")):
            weights[row.form] += 1 if is_wordy([row.name]) else 3 if any(row.form) else 2
    return max(weights, key=weights.__getitem__)


def _label_definitions(rows: Sequence[ListRow]) -> None:
    """Label the long lines as clues, if one stands under nearly every short line."""
    terms = {row for row in rows if not (row.kind or row.shape.tail or is_wordy([row.name]))}
    clues = {row: term for term, row in pairwise(rows) if term in terms and _may_define(row, term)}
    if len(clues) > max(1, NEARLY_ALL * len(terms - clues.keys())):
        for row, term in clues.items():
            row.kind = CLUE
            if term is not rows[0] and not term.kind:  # the first may be a title, over a subtitle
                term.kind = ENTRY


def _may_define(row: ListRow, above: ListRow) -> bool:
    """Tell whether a line could be the definition of the one above: it is long, or is set in."""
    if row.kind or row.shape.tail or row.is_after_gap or len(parts_of(row.text)) > SENTENCE_WORDS:
        return False
    return len(row.name.split()) > ENTRY_WORDS + 1 or row.indent > above.indent + 1


def _label_letterhead(rows: Sequence[ListRow]) -> None:
    """Pass over a date at the top, and all above a letter's greeting: an address or a subject."""
    top = rows[:LETTERHEAD]
    greetings = [n for n, row in enumerate(top) if re.match(f"{GREETING}.*,$", row.text)]
    end = next((n for n in greetings if top[n].kind == PASSED), 0)
    for number, row in enumerate(top):
        is_a_date = number < TITLE_LINES and re.fullmatch(DATE, row.text)
        if not row.kind and (is_a_date or (number < end and row.case != "lower")):
            row.kind = PASSED


def _label_wrapped_clues(rows: Sequence[ListRow], usual: Form) -> None:
    """Label the lines that go on with the clue above: they are indented, or that line is full."""
    clued = None  # the row whose clue may go on
    for above, row in pairwise(rows):
        if above.kind != CLUE:
            clued = above if above.shape.tail and above.form == usual else None
        if not clued or row.kind or row.is_after_gap or row.shape.marker or row.shape.tail:
            continue
        is_cut = len(above.text) >= FULL_LINE and not re.search(SENTENCE_END, above.text)
        if row.indent > clued.indent:
            row.kind = CLUE
        elif is_cut and row.case == "lower":
            could_be_entry = clued.case == "lower" and not is_wordy([row.text])
            row.kind = DOUBTFUL if could_be_entry and not row.text.endswith(".") else CLUE


def _label_outline(rows: Sequence[ListRow]) -> None:
    """Label the outer level of an outline: marked lines that each stand over several others."""
    runs = [list(run) for _, run in groupby(rows, lambda row: (row.shape.marker, row.indent > 1))]
    tops = {run[0] for run, below in pairwise(runs) if len(run) == 1 < len(below)}
    for marker in {row.shape.marker for row in tops} - {""}:
        level = [row for row in rows if row.shape.marker == marker and row.indent <= 1]
        is_outer = tops.issuperset(level) and not any(row.shape.tail for row in level)
        if is_outer and (len(level) > 1 or (level == rows[:1] and level[0].case != "lower")):
            for row in level:
                row.kind = HEADING


def _label_sentences(rows: Sequence[ListRow], usual: Form) -> None:
    """Label the greetings and the sentences, unless the entries are written as they are."""
    names = [row.shape.head for row in rows if row.form == usual and not row.kind]
    have_stops = sum(bool(re.search(SENTENCE_END, name)) for name in names) > max(1, len(names) / 2)
    have_commas = sum(name.endswith(",") for name in names) > len(names) / 2
    for row in rows:
        is_usual, is_capitalised = row.form == usual, row.case != "lower"
        if row.kind or (is_usual and row.shape.tail):
            continue
        is_closed = is_wordy([row.name]) and re.search(SENTENCE_END, row.name)
        is_prose = row.name.endswith(".") or case_of(row.name) != "title"
        is_long = len(letters_of(row.name)) > LONGEST_ENTRY and is_capitalised
        if row.form[1] == ",":
            if is_closed and is_capitalised and re.search(WORDS_OF_PROSE, row.name):
                row.kind = PASSED if re.search(r"\bwords?\b", row.name) else DOUBTFUL
        elif row.shape.head.endswith(",") and is_capitalised and not have_commas:
            row.kind = "" if row.shape.marker else PASSED  # as `Hi all,` is
        elif is_long or (is_closed and is_prose and not have_stops):
            row.kind = DOUBTFUL if is_usual and row.shape.marker else PASSED


def _label_labels(pairs: Sequence[ListRow], usual: Form) -> None:
    """Label the lines such as `Test: Friday`, `Topic: Pets` and `Pets: cat, dog`."""
    pairs = [row for row in pairs if row.shape.separator != "="]
    capitalised = [row for row in pairs if row.case != "lower"]
    labels = {row for row in capitalised if re.fullmatch(LABEL, row.name)}
    lists = {row for row in capitalised if is_a_list(row.shape.tail)}
    have_capitals = len(capitalised) - len(labels) > max(1, len(pairs) / 2)  # as entries may
    for row in capitalised:
        is_like_entries = row.form == usual and have_capitals
        is_news = usual[1] == "," and row not in lists and re.search(SENTENCE_END, row.text)
        if is_news or (row in labels and not is_like_entries):
            row.kind = PASSED
        elif row.shape.separator == ":" and job_named(row.name) == "theme" and not is_like_entries:
            row.kind = LABELLED if row in lists else HEADING
        elif row in lists and (row.form != usual or len(lists) > len(pairs) / 2):
            is_a_name = is_topic(row.name) or row.name.lower() in CALENDAR or row.name.endswith("s")
            is_long = len(parts_of(row.shape.tail)) > ENTRY_WORDS + 1
            row.kind = LABELLED if is_a_name or is_long else DOUBTFUL


def _doubt_dropped_lists(rows: Sequence[ListRow]) -> None:
    """Make doubtful each heading or sentence that may have the words to hide in it."""
    for row in rows:
        if row.kind in (HEADING, PASSED) and holds_a_list(row.text):
            row.kind = DOUBTFUL
