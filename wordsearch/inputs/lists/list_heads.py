"""Read what a file that holds only a list says about itself: its settings, or its columns."""

import re
from collections.abc import Sequence

from ...reader import read_setting
from ..page import BARS, Line
from .items import NAMES_A_LIST

BETWEEN_COLUMNS = rf"\s*[\t,;{BARS}]\s*|\s\s+"
TABLE_HEAD = rf"(?i)words?(?:{BETWEEN_COLUMNS})(?:clue|hint|definition|meaning)s?"


def settings_lines(lines: Sequence[Line]) -> dict[Line, str]:
    """Map each line that is a setting, or the list's heading, to its text as a setting.

    After `perro: dog`, the line `title: a book's name` is one more entry with its clue.
    """
    settings = {}
    if len(lines) > 2 and lines[1].y - lines[0].y > 1.5 * (lines[2].y - lines[1].y) > 0:
        heading = _bare(lines[0])
        if re.fullmatch(r"[^:=,\t]+ [^:=,\t]+", heading) and re.search(NAMES_A_LIST, heading):
            settings[lines[0]] = f"Title: {heading}"
    for line in (line for line in lines if ":" in line.text):
        if read_setting(line.text):
            settings[line] = re.sub(r"\t+", ", ", re.sub(r":\s+", ": ", _bare(line), count=1))
        elif re.match(r"[^:]+:\s*\w", line.text):
            break
    return settings


def clue_table(lines: Sequence[Line]) -> dict[str, str]:
    """Map each word to its clue, if the first line is the head `word,clue`. Else return nothing."""
    if not (lines and re.fullmatch(TABLE_HEAD, _bare(lines[0]))):
        return {}
    table: dict[str, str] = {}
    for line in lines[1:]:
        between = rf"\s*[\t{BARS}]\s*" if re.search(f"[\t{BARS}]", line.text) else BETWEEN_COLUMNS
        word, *clue = re.split(between, _bare(line), maxsplit=1)
        if any(map(str.isalnum, word)):
            table.setdefault(word, " ".join("".join(clue).split()))
    return table


def _bare(line: Line) -> str:
    """Return the text of a line without the empty columns at its ends."""
    return line.text.strip(f" \t,;{BARS}")
