"""Tell which lines of a list are headings, by how they are written beside the lines under them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from .items import CLUE_MARK, NEARLY_ALL, case_of, cut_at_mark, is_wordy, parts_of
from .names import ANNOUNCES_A_LIST, NUMBERED_NAME, is_numbered_heading, job_named

OUTLINE_MARKER = r"\s*(?:\(?(?:\d{1,3}|[A-Za-z]|[IVX]{1,5}|[ivx]{1,5})[.)]\s+|[^\w\s]\s+)?"
LOW_NUMBERED = r"\w+ \d"  # as `Review 1` is, but not `Apollo 11`
FEWEST_ROWS = 3  # that show a pattern
TITLE_LINES = 3  # the most that stand above the first section
MOST_UNEVEN = 3  # times as long as another: sections that differ more are no sign of headings


def find_headings(
    indented: Sequence[str], gaps: set[int], is_expected: bool
) -> tuple[set[int], set[int]]:
    """Return the indexes of the headings, and of lines that could as well be entries.

    A blank line stands above each of the `gaps`. One capitalised word may be an entry, such as
    `February`, so it needs a further sign, unless a heading `is_expected`.
    """
    texts = [text.strip() for text in indented]
    numbered = {index for index, text in enumerate(texts) if is_numbered_heading(text)}
    sections, doubtful = _recurring(indented, gaps)
    sure = sections | {index for index in numbered if not has_marks(texts[index])}
    sure |= _round_sections(texts, sections | numbered)
    first_section = min(sure, default=len(texts))
    repeats = Counter(texts)  # a heading that is said again names no list, so the next line may
    after_repeats = {index + 1 for index in sure if repeats[texts[index]] > 1}
    tops = sorted({0, *gaps, *_over_marks(texts), *sure, *numbered, *after_repeats, len(texts)})
    likely = set()
    for top, end, beyond in zip(tops, tops[1:], [*tops[2:], len(texts)], strict=False):
        text, under = texts[top], texts[top + 1 : end] or texts[end:beyond]
        if top in sure or has_marks(text) or text[0].islower() or not under:
            continue
        follows_a_section = top > first_section and top - 1 not in sure
        is_numbered = follows_a_section and re.fullmatch(NUMBERED_NAME, text)
        stands_alone = end == top + 1 and _are_several(under)
        if is_numbered or stands_alone or _is_unlike(text, under):
            sure.add(top)
        elif _are_several(under) and _differs_in_case(text, under):
            likely.add(top)
            if is_expected or follows_a_section or " " in text:
                sure.add(top)
    sure |= likely if len(likely) > 1 else set()
    return sure, doubtful - sure


def _is_unlike(text: str, under: Sequence[str]) -> bool:
    """Tell whether a line announces those under it, lacks their marks, or alone is in capitals."""
    is_in_capitals = text.isupper() and sum(map(str.isupper, under)) < len(under) / 2
    is_over_a_bank = under[0].count("\t") + 1 >= FEWEST_ROWS
    stands_out = is_in_capitals or is_over_a_bank or all(map(has_marks, under))
    return (stands_out and _are_several(under)) or bool(re.search(ANNOUNCES_A_LIST, text))


def _differs_in_case(text: str, under: Sequence[str]) -> bool:
    """Tell whether a capitalised line stands over capitals, or over small letters and few names."""
    is_over_capitals = all(map(str.isupper, under)) and not text.isupper()
    return is_over_capitals or sum(each[0].islower() for each in under) >= NEARLY_ALL * len(under)


def _are_several(lines: Sequence[str]) -> bool:
    """Tell whether some lines have enough entries to need a heading."""
    return len(lines) > 1 or len(re.split("[\t,;]", "".join(lines))) >= FEWEST_ROWS


def _over_marks(texts: Sequence[str]) -> list[int]:
    """Return the plain lines that stand over a bullet, a number or a table's row."""
    tops = []
    for index, (text, below) in enumerate(pairwise(texts)):
        is_a_row = "\t" in below and not below[0].isupper()
        if not has_marks(text) and (is_a_row or not below[0].isalpha()):
            tops.append(index)
    return tops


def _recurring(texts: Sequence[str], gaps: set[int]) -> tuple[set[int], set[int]]:
    """Return lines of one form that part a text into sections: as headings, or else as doubtful.

    They are headings in an outline, if unlike their entries, or over sections of one length.
    """
    for first, text in enumerate(texts[:-1][: TITLE_LINES + 1]):
        name = without_marker(text)
        if name.endswith(":") or job_named(name) == "word" or re.search(ANNOUNCES_A_LIST, name):
            continue  # it heads the whole text
        if has_marks(name) or name[0].islower():
            break
        tops = _section_tops(texts, first)
        own, below = _marker(text), _marker(texts[first + 1])
        has_two_levels = len({own.strip(), below.strip()} - {""}) == 2  # as `1.` over bullets
        if tops and (has_two_levels or (own != below and len(tops) > 1)):
            return set(tops), set()
        if len(tops) < 2 or own.strip() or max(gaps, default=0) > first:
            continue  # its marker is that of the entries, or blank lines part the sections
        lengths = [end - top for top, end in pairwise([*tops, len(texts)])]
        is_even = len(set(lengths)) == 1 and (first == 0 or first in gaps)
        is_unlike = _is_unlike(name, texts[first + 1 : tops[1]]) and not is_numbered_heading(name)
        if is_even or is_unlike:
            return set(tops), set()
        return set(), set(tops) if max(lengths) <= MOST_UNEVEN * min(lengths) else set()
    return set(), set()


def _section_tops(texts: Sequence[str], first: int) -> list[int]:
    """Return the lines in the form of the `first`, if most of them stand over several entries."""
    form = _form(texts[first])
    alike = [index for index in range(first, len(texts)) if _form(texts[index]) == form]
    tops = []
    for top, end in pairwise([*alike, len(texts)]):
        under = [cut_at_mark(without_marker(text))[0] for text in texts[top + 1 : end]]
        sentences = sum(is_wordy(parts_of(text)) for text in under)
        if _are_several(under) and sentences < len(under) / 2:
            tops.append(top)
    return tops if first in tops and len(tops) > len(alike) / 2 else []


def _form(text: str) -> tuple[str, str]:
    """Return how a line is written: its marker, and then its marks, its number or its case."""
    name = without_marker(text)
    if has_marks(name) or name[0].islower():
        return _marker(text), "entry"
    if is_numbered_heading(name) or re.fullmatch(LOW_NUMBERED, name):
        return _marker(text), "numbered"
    return _marker(text), case_of(name).replace("sentence", "title")


def _marker(text: str) -> str:
    """Return a line's indent, then `1` for any number, `A` or `a` for a letter, or `-`."""
    marker = text.removesuffix(without_marker(text))
    if re.search(r"\d", marker):
        return "1"  # whose indent may only line the numbers up
    indent = marker.removesuffix(marker.lstrip())
    if marker.upper() != marker.lower():
        return indent + ("A" if marker.isupper() else "a")
    return indent + ("-" if marker.strip() else "")


def _round_sections(texts: Sequence[str], tops: set[int]) -> set[int]:
    """Return the titles above the first section, wherever they recur, and `Words about...`."""
    first = min((top for top in tops if tops.isdisjoint((top + 1, top + 2))), default=0)
    titles = texts[:first] if first <= TITLE_LINES else []
    lines = [index for index, text in enumerate(texts) if text in titles]
    lines = [n for n in lines if not tops.isdisjoint(range(n, n + TITLE_LINES + 1))]
    under = [top + 1 for top in tops if top + 1 < len(texts)]
    lines += [index for index in under if re.search(ANNOUNCES_A_LIST, texts[index])]
    plain = [index for index in lines if not has_marks(texts[index])]
    return {n for n in plain if not texts[n][0].islower() or is_wordy([texts[n]])}


def without_marker(text: str) -> str:
    """Return a line without its indent, and its bullet or number."""
    return re.sub(f"^{OUTLINE_MARKER}", "", text) or text


def has_marks(text: str) -> bool:
    """Tell whether a line has what a heading lacks: a bullet, a number, a clue or more cells."""
    return bool(re.search(rf"^\W|^\d+\b|[\t,;]|{CLUE_MARK}", text))
