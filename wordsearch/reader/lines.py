"""Stage one: take out the noise that editors, browsers and spreadsheets add to a file."""

import re
import unicodedata
from collections.abc import Iterator

from ..letters import is_mark
from ..model import PuzzleError

SEPARATORS = " \t,;"
CONTROL = r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]"
QUOTED_FIELD = r'(?<![^,;\t\n]) *"([^"\n]*(?:""[^"\n]*)*)" *(?![^,;\t\n])'
RULE_OR_FENCE = r"[-=_*~+|`\u2010-\u2015\u2500-\u257f \t,;]*|(?:```|~~~) ?\w*"
MOST_MARKS = 30  # in a row: the bound of Unicode's stream-safe text
ANSWER_KEY = r"(?i)\W*answer\s+key\b[^:]*:"


def clean(text: str) -> list[str]:
    """Return the lines up to any answer key, line N at index N - 1, and '' where blocks part."""
    _refuse_control_characters(text)
    if not text.isascii():
        text = _composed(text.translate({ord(char): _plain(char) for char in set(text)}))
    lines = text.splitlines()
    if '"' in text:
        lines = [re.sub(QUOTED_FIELD, lambda m: m[1].replace('""', '"'), line) for line in lines]
    lines = [line if line.isalnum() else _tidy(line) for line in lines]
    return lines[: _answer_key(lines)] if ":" in text else lines


def with_text(lines: list[str], start: int = 0, step: int = 1) -> Iterator[int]:
    """Yield the index of each line with text, from `start` on, downward or upward."""
    return (index for index in range(start, len(lines) if step > 0 else -1, step) if lines[index])


def _refuse_control_characters(text: str) -> None:
    """Raise PuzzleError if `text` has a control character that is not white space."""
    if found := re.search(CONTROL, text):
        cure = "save the file as UTF-8 or pass --encoding" if found[0] == "\0" else "remove it"
        raise PuzzleError(
            f"expected text, found the control character U+{ord(found[0]):04X}; {cure}",
            _line_of(found),
        )


def _composed(text: str) -> str:
    """Return `text` in NFC. Raise PuzzleError for a pile of marks, on which NFC is quadratic."""
    marks = "".join(filter(is_mark, set(text)))
    if marks and (pile := re.search(f"[{marks}]{{{MOST_MARKS + 1}}}", text)):
        cause = f"expected at most {MOST_MARKS} accent marks on a letter, found more"
        raise PuzzleError(cause, _line_of(pile))
    return unicodedata.normalize("NFC", text)


def _line_of(found: re.Match[str]) -> int:
    """Return the number of the line on which `found` ends."""
    return len(found.string[: found.end()].splitlines())


def _plain(char: str) -> str:
    """Return a space for any kind of space, nothing for an invisible character, else `char`."""
    category = unicodedata.category(char)
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f":  # byte-order mark, soft hyphen, ...
        return ""
    return " " if category == "Zs" else char


def _tidy(line: str) -> str:
    """Strip indentation and trailing separators, and all of a ruled line or fence."""
    line = line.rstrip(SEPARATORS).lstrip()
    return "" if line and not line[0].isalnum() and re.fullmatch(RULE_OR_FENCE, line) else line


def _answer_key(lines: list[str]) -> int:
    """Return the index of the `Answer key:` label, or the end. On the first line it is a title."""
    first = next((index for index, line in enumerate(lines) if line), 0)
    labels = (i for i, line in enumerate(lines) if ":" in line and re.match(ANSWER_KEY, line))
    return next((index for index in labels if index > first), len(lines))
