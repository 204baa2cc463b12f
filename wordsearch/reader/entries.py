"""Stage three: read the entries of a word list, and leave out what only surrounds them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..letters import capitals, spelling
from .lines import SEPARATORS

SYMBOLS = "•‣⁃◦▪■□●○☐☑✓✔\uf0b7\uf0a7"  # the last two are a word processor's own bullets
BULLETS = SYMBOLS + "-*+>#·–— "  # these others are bullets only before an entry
BETWEEN_ENTRIES = rf"[,;\t，、；،؛{SYMBOLS}]| {{2,}}"
LABEL_COLON = r"(?<!\d):|:(?!\d)|："  # any but that of 10:30
NUMBERING = r"""(?x)(?<![^\s,;])(?:
    \(?\d+(?:[.)](?!\d)|\ ?[-–](?=\s))(?!$) | [①-⑳]   # 1.  1)  (1)  1 -
    | \(?\w\) | \[[ xX]?\]                            # a)  (a)  [x]
    | (?:(?:[A-Za-z]|[ivxIVX]+)\.|^o)(?=\t)           # a.  iv.  o  as a word processor pastes them
)"""
NAMES_THE_LIST = r"(?i)word|find|list"


class Entries(NamedTuple):
    """What some lines hold, if they are a list."""

    words: list[str]
    fields: int  # how many there were before spaces parted any
    weight: int  # how many to believe in: a line like "Find the hidden words" counts as one
    skipped: list[str]  # text left out that could have been an entry


def read_entries(lines: Sequence[str], grid: Sequence[str] = (), quoted: bool = False) -> Entries:
    """Return the entries of cleaned lines in capitals. Part no `quoted` line at its spaces."""
    skipped: list[str] = []
    fields = list(filter(None, lines))
    if "".join(fields).isalpha():  # one word a line: the native form
        return Entries(_in_capitals(fields, grid), len(fields), len(fields), skipped)
    longest = max(len(grid), len(grid[0])) if grid else None
    fields = [field for line in fields for field in _fields(line, longest, skipped)]
    prose = any(" " in field and field not in {field.upper(), field.lower()} for field in fields)
    fields = _in_capitals(_without_numbers(fields, grid, skipped), grid)
    words = fields if quoted else _split_phrases(fields, longest)
    return Entries(words, len(fields), len(fields if prose else words), skipped)


def _fields(line: str, longest: int | None, skipped: list[str]) -> list[str]:
    """Return the entries on `line`. Add a sentence or a doubtful label to `skipped`."""
    if line.isalnum():
        return [line]
    rest = _unlabelled(line, skipped).lstrip(SEPARATORS)
    parted = re.sub(NUMBERING, "\t", rest) if re.match(NUMBERING, rest.lstrip(BULLETS)) else rest
    fields = [_unlabelled(field, skipped) for field in re.split(BETWEEN_ENTRIES, parted)]
    fields = [field.lstrip(BULLETS).rstrip("* ") for field in fields]
    fields = [field for field in fields if any(map(str.isalnum, field))]
    if _is_sentence(line, fields, longest):
        skipped.append(rest)
        return []
    if len(fields) > 1 and fields[-1].count(".") == 1:
        fields[-1] = fields[-1].removesuffix(".")  # the full stop of "cat, dog, hen."
    if len(fields) > 2:
        fields[-1] = re.sub(r"^and (?=\w)", "", fields[-1])
    return fields


def _unlabelled(text: str, skipped: list[str]) -> str:
    """Return `text` without its label. Add the label to `skipped`, unless it announces the list."""
    colon = re.search(LABEL_COLON, text)
    label = text[: colon.end()] if colon else ""
    if label and not re.search(NAMES_THE_LIST, label):
        skipped.append(label.strip())
    return text[len(label) :]


def _is_sentence(line: str, fields: list[str], longest: int | None) -> bool:
    """Tell whether `line` is five or more words of prose that cannot be a phrase."""
    if len(line.split()) < 5 or not any(len(field.split()) > 2 for field in fields):
        return False
    too_long = longest is not None and len(spelling(fields[-1])) > longest
    return line.endswith(".") or (line.endswith(("!", "?")) and (too_long or ". " in line))


def _without_numbers(fields: list[str], grid: Sequence[str], skipped: list[str]) -> list[str]:
    """Drop a count or plain numbering, unless numbers can be entries."""
    if any(map(str.isdigit, set("".join(grid)))):
        return fields
    words = [field for field in fields if not field.isdigit()]
    numbers = [field for field in fields if field.isdigit()]
    counts = ([str(len(words))], [str(n) for n in range(1, len(words) + 1)])
    if numbers and numbers not in counts:
        if not grid:
            return fields
        skipped += numbers
    return _without_ordinals(words)


def _without_ordinals(fields: list[str]) -> list[str]:
    """Drop the fields' first words, if those are 1, 2, 3 or a., b. or i., ii."""
    heads = [field.partition(" ")[0].lower().lstrip("0") for field in fields]
    counted = (
        set(heads) == {str(n + 1) for n in range(len(heads))}  # in any order, for columns
        or all(head == f"{chr(97 + n % 26)}." for n, head in enumerate(heads))
        or all(re.fullmatch(r"[ivx]+\.", head) for head in heads)
    )
    if len(fields) > 1 and counted and all(spelling(field.partition(" ")[2]) for field in fields):
        return [field.partition(" ")[2] for field in fields]
    return fields


def _in_capitals(fields: list[str], grid: Sequence[str]) -> list[str]:
    """Return the fields in capitals. `ß` or a ligature is one letter only if a cell has it."""
    text = "\n".join(fields)
    turkish = any("İ" in row for row in grid)  # where the capital of i keeps its dot
    text = capitals(text.replace("i", "İ") if turkish else text)
    if grid and not text.isascii():
        absent = set(text) - set("".join(grid))
        text = text.translate({ord(c): c.upper() for c in absent if c.upper().isalpha()})
    return text.splitlines()


def _split_phrases(fields: list[str], longest: int | None) -> list[str]:
    """Part the fields at spaces where a phrase, or most of the list, cannot fit."""
    if longest is None:
        too_long = [len(fields) == 1] * len(fields)
    else:
        too_long = [len(field) > longest and len(spelling(field)) > longest for field in fields]
    most = 2 * sum(too_long) > len(fields)
    parted = [
        field.split() if most or long else [field]
        for field, long in zip(fields, too_long, strict=True)
    ]
    return [word for words in parted for word in words if any(map(str.isalnum, word))]
