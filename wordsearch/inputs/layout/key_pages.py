"""Know what an answer key says besides its puzzle, so that the pages that we print read back.

A key has a heading, numbers along its grid, positions, the words not found and a message.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from math import inf

from ...languages.phrases import in_every_language
from ..grids.cells import is_label_sequence
from ..grids.runs import POSITION
from ..lists.lines import KEY_LABEL
from ..page import Line, Page, Token

MESSAGE, NOT_FOUND = in_every_language("message"), in_every_language("not_found")
ANSWERS = "|".join(in_every_language("answers"))  # over the keys of a book
HEADING = rf"(?i)({ANSWERS})$|({'|'.join(in_every_language('key'))})( ·|$)"
BONUS = rf"\((?:{'|'.join(in_every_language('bonus'))})\)"  # after a word that no pupil is given
CROWDED_COLUMNS = 10  # from so many on, the numbers of a key's columns may run together


def is_key_text(text: str) -> bool:
    """Tell whether `text` is a key's heading or its line of words not found, and so no title."""
    return bool(re.match(HEADING, text)) or text.startswith(NOT_FOUND)


def words_not_found(block: Sequence[Sequence[str]]) -> list[str]:
    """Return the words that a key gives as not found in the lines of one block, if it does."""
    lines = [" ".join(fields) for fields in block]
    if len(lines) > 1 and lines[-1].isdecimal() and not lines[-2].endswith(","):
        lines.pop()  # the number of a book's page
    text = " ".join(lines).replace("\xa0", " ")
    _, *words = re.split(f"(?:{'|'.join(NOT_FOUND)}) ", text, maxsplit=1)
    return words[0].split(", ") if words else []


def bonus_words(words: Sequence[str], lines: Sequence[Line]) -> list[str]:
    """Return those of the words that a key's lines mark as a bonus."""
    marked = "\n".join(line.text for line in lines if re.search(BONUS, line.text))
    after = rf"\s*(?:{POSITION}[^()\n]*)?{BONUS}"
    return [word for word in words if marked and re.search(rf"\b{re.escape(word)}{after}", marked)]


def has_position(text: str) -> bool:
    """Tell whether `text` says where a word is."""
    return bool(re.search(POSITION, text))


def is_position(tokens: Sequence[Token]) -> bool:
    """Tell whether some words begin with a position or, read from the right, end with one."""
    first, last = tokens[0].text, tokens[-1].text
    is_turned = first.strip("()").islower() and re.fullmatch(POSITION, last)
    return bool(is_turned or re.fullmatch(POSITION, first))


def column_numbers(tokens: Sequence[Token]) -> int:
    """Count the tokens, at the start of a line, that number the columns of a wide key."""
    numbers = list(takewhile(str.isdecimal, (token.text for token in tokens)))
    return len(numbers) if len(numbers) >= CROWDED_COLUMNS and is_label_sequence(numbers) else 0


def answer_lines(page: Page, grid_tops: Sequence[float]) -> set[Line]:
    """Return the lines from each `Answer key:` label to the next grid. One on top is a title."""
    lines = set()
    until = -inf
    for line in page.lines[1:]:
        if re.match(KEY_LABEL, line.text):
            until = min((top for top in grid_tops if top > line.y), default=inf)
        if line.y < until:
            lines.add(line)
    return lines
