"""Give a line of a list its *shape*: its marker, and the separator between its head and its tail.

    3. porte (f) = door      marker `3.`, head `porte (f)`, separator `=`, tail `door`

A mark that could as well be part of an entry, as in `E. coli` or `101 dalmatians`, is a marker only
if most lines have one like it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..page import visible
from .grammar import ENDING

SYMBOLS = "•‣⁃◦▪▫■□▢◻❏❑❒●○◯☐☑☒✓✔★☆♦◆◇➢➤►▶\ue000-\uf8ff\ufffd"  # with word processors' own bullets
BULLETS = r"^[-*+>#·–—_`\]\s]+"  # these others are bullets only before an entry
PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
BLANK = r"_(?: ?_)+|\.{4,}|\.(?: \.){3,}|…(?: ?…)+"  # a line to write on
COLON = r"(?<!\d):(?!//)|:(?![\d/])|："  # any but that of 10:30 or https://
DASH = r"\s[-–—→]+>?\s"
MARKERS = (
    ("number", r"[(#]?\d{1,6} ?(?:[.)]+(?!\d)|[-–:](?=\s))|[①-⑳]"),
    ("letter", r"\(?(?:[a-zA-Z]|[ivx]{1,5})\)"),
    ("bullet", rf"(?:[-*+>·–—{SYMBOLS}]|\[[ xX]?\]|\( \)|o(?=\s)(?= {{2}})|_+ )+"),
    ("picture", f"{PICTURE}+"),
)
WEAK_MARKERS = (
    ("number", r"\d{1,6}(?:[-–:]|(?=\s))(?!\s*[\d+×÷=]|\s*x ?\d)"),
    ("letter", r"(?:[a-z]|[ivx]{1,5})\.(?=\s)|o(?=\s)"),
    ("capital", r"(?:[A-Z]|[IVX]{1,5})\.(?=\s)"),
)
# With a space on one side, as in `cat- a pet`; but not in `pre- and post-war` or `ends in -ly`.
LOPSIDED_DASH = r"(?<=\w)[-–]\s(?!(?:and|or|und)\b)|(?<=[^\s,])\s[-–](?=[^\W\d]\S* \S)"
SEPARATORS = (
    ("=", r"=(?!>)"),
    (">", r"[-=]+>|[→⇒➔➜]"),
    (":", rf"{COLON}|(?<= words) are (?=\w+,)"),
    ("-", rf"\s[-–—]+\s|—|{LOPSIDED_DASH}|(?<=[^\W\d])–|\.{{3}} ?(?=\w)"),
)
IN_BRACKETS = r"\([^()]*\)|\[[^][]*\]"
# A comma or the like, but not in brackets or before a word's ending.
BETWEEN_ITEMS = rf"(?!{ENDING})(?:[,;，、；،؛{SYMBOLS}]|\s[·/]\s)(?![^()]{{0,80}}\))"
NEXT_NUMBER = r"\s\(?(?:\d{1,3}[.)]|[b-eg-l]\))\s"  # in `1. cat 2. dog`
SENTENCE_END = r"[!?。！？]$|\w{3}\W*\.$"  # the stop of `Jr.` is not one
FRAMED = r"\[([^][]{2,})\]|([-=~*]{2,})([^-=~*]+)\2"  # a heading, as [Birds] and == Birds == are
CAPITALISED = ("title", "sentence")  # as `case_of` names them
ENTRY_WORDS = 2  # few entries have more
SENTENCE_WORDS = 5  # and hardly any as many as this


class LineShape(NamedTuple):
    """The parts of a line. `marker` and `separator` are names of kinds, or empty."""

    marker: str
    head: str
    separator: str
    tail: str


def shapes_of(texts: Sequence[str]) -> list[LineShape]:
    """Return the shape of each line of a list. One that has its usual separator is cut there."""
    markers = [*MARKERS, *(weak for weak in WEAK_MARKERS if _is_common(weak[1], texts))]
    unmarked = [_without_marker(text, markers) for text in texts]
    firsts = Counter(shape_of(text).separator for _, text in unmarked)
    usual = max(dict(SEPARATORS), key=firsts.__getitem__)
    return [shape_of(text, usual)._replace(marker=marker) for marker, text in unmarked]


def _is_common(marker: str, texts: Sequence[str]) -> bool:
    """Tell whether the lines that begin with a marker count from the first, or are most lines."""
    found = [match[0] for text in texts if (match := re.match(rf"(?:{marker})(?=\s*\S)", text))]
    counts_up = [each.strip("-–:.").lower() for each in found[:2]] in (
        ["1", "2"],
        ["a", "b"],
        ["i", "ii"],
    )
    return counts_up or len(found) > max(2, len(texts) / 2)


def _without_marker(text: str, markers: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """Return the kind of a line's first marker, and the line without any."""
    for kind, marker in markers:
        found = re.match(rf"(?:{marker})\s*(?=\S)", text)
        if found:
            return kind, _without_marker(text[found.end() :], MARKERS)[1]
    return "", text


def shape_of(text: str, usual: str = "=") -> LineShape:
    """Cut a line at `=`, else at the `usual` separator, else at its first. Brackets hide one."""
    if text.isalnum():
        return LineShape("", text, "", "")
    outside = re.sub(IN_BRACKETS, lambda found: "x" * len(found[0]), text)
    found = {kind: match for kind, mark in SEPARATORS if (match := re.search(mark, outside))}
    if not found:
        return LineShape("", text, "", "")
    kind = min(found, key=lambda kind: (kind != usual, kind != "=", found[kind].start()))
    start, end = found[kind].span()
    return LineShape("", text[:start].strip(), kind, text[end:].strip())


def bare(text: str) -> str:
    """Return `text` without bullets, emphasis, stray quotes or odd spaces."""
    words = visible(re.sub(f"[{SYMBOLS}]", " ", text)).split()
    text = re.sub(BULLETS, "", " ".join(words)).rstrip("*_` –—")
    return text.strip('"') if text.count('"') == 1 else text


def parts_of(text: str) -> list[str]:
    """Cut `text` at commas, bullets and blanks, and keep the parts that have a letter or digit."""
    if text.isalnum():
        return [text]
    parts = map(bare, re.split(f"{BETWEEN_ITEMS}|{BLANK}", text))
    return [part for part in parts if any(map(str.isalnum, part))]


def without_stop(last: str) -> str:
    """Return a list's last part without its full stop, unless it has others, as `U.S.A.` has."""
    return last.removesuffix(".") if last.count(".") == 1 else last


def is_wordy(parts: Sequence[str]) -> bool:
    """Tell whether some part has more words than entries tend to."""
    return any(len(part.split()) > ENTRY_WORDS for part in parts)


def case_of(text: str) -> str:
    """Say how `text` is capitalised: upper, lower, title, sentence, or none for other scripts."""
    if text.upper() == text.lower():
        return "none"
    if text.islower():
        return "lower"
    if text.replace("ß", "").isupper():
        return "upper"
    small = [word[0].islower() for word in text.split()[1:]]
    return "sentence" if sum(small) >= len(small) / 2 > 0 else "title"
