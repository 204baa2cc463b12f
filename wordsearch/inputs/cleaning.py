"""Take out of a file's text what editors and browsers add, and refuse what is not text."""

import re
import unicodedata

from ..letters import is_mark
from ..model import PuzzleError

CONTROL = r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]"
NOISE = "\ufeff\u00ad\u200b\u200e\u200f\u2060"  # invisible, and of no meaning in a puzzle
INNER_JOINER = "(?<=[\u0600-\u0dff])([\u200c\u200d])(?=[\u0600-\u0dff])"  # Arabic to Sinhala
MOST_MARKS = 30  # in a row: the bound of Unicode's stream-safe text


def normal_text(text: str) -> str:
    """Return a file's text in NFC. Raise PuzzleError for a control code, or a pile of marks."""
    if found := re.search(CONTROL, text):
        cure = "save the file as UTF-8 or pass --encoding" if found[0] == "\0" else "remove it"
        cause = f"expected text, found the control character U+{ord(found[0]):04X}; {cure}"
        raise PuzzleError(cause, len(text[: found.end()].splitlines()))
    if text.isascii():
        return text
    text = text.translate(dict.fromkeys(map(ord, NOISE)))
    marks = "".join(filter(is_mark, set(text)))  # NFC takes quadratic time over a pile of them
    if marks and (found := re.search(f"[{marks}]{{{MOST_MARKS + 1}}}", text)):
        cause = f"expected at most {MOST_MARKS} accent marks on a letter, found more"
        raise PuzzleError(cause, len(text[: found.end()].splitlines()))
    return unicodedata.normalize("NFC", text)


def visible(text: str) -> str:
    """Return `text` without what is never drawn, but for a joiner inside a non-Latin word."""
    if text.isascii():
        return text
    return "".join(
        part if index % 2 else "".join(filter(_is_drawn, part))
        for index, part in enumerate(re.split(INNER_JOINER, text))
    )


def _is_drawn(char: str) -> bool:
    """Tell whether `char` is no joiner, variation selector or the like."""
    return unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f"
