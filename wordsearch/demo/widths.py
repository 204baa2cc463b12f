"""Measure and cut styled lines. rich counts no column for a vowel sign that terminals give one."""

from bisect import bisect_left
from itertools import accumulate

from rich.text import Text

from ..letters import text_width


def width_of(line: Text) -> int:
    """Return the terminal columns that `line` fills."""
    return text_width(line.plain)


def fitted(line: Text, width: int) -> Text:
    """Return `line` at just this width: padded, or cut with an ellipsis."""
    if width_of(line) > width:
        line = line[: bisect_left(list(accumulate(map(text_width, line.plain))), width)] + "…"
    return Text.assemble(line, " " * (width - width_of(line)))
