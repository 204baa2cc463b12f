"""Set out an error or a note for a terminal: wrapped at spaces, with its place and cure apart."""

import re

from ..letters import text_width

BOLD, PLAIN = "\x1b[1m", "\x1b[0m"
WIDEST, NARROWEST = 100, 20  # columns; a terminal that gives no width says 0
QUOTE_OR_CURE = r"""\B'.*?'\B|\B".*?"\B|; (?!found)"""


def set_out(place: str, message: str, width: int, is_styled: bool) -> str:
    """Return the lines of a message about `place`, which is empty or ends in `: `."""
    width = min(width, WIDEST) if width >= NARROWEST else WIDEST
    cause, cure = _cause_and_cure(message)
    heading = f"{BOLD}{place.rstrip()}{PLAIN}" if is_styled else place.rstrip()
    if not place:
        lines = _wrapped(cause, width, "")
    elif text_width(place + cause) <= width:
        lines = [f"{heading} {cause}"]
    else:
        lines = [heading, *_wrapped(cause, width, "  ")]
    if cure:
        lines += _wrapped(cure, width, "  -> ")
    return "\n".join(lines)


def _cause_and_cure(message: str) -> tuple[str, str]:
    """Part a message at its first semicolon that is outside quotes, and not before `found`."""
    for found in re.finditer(QUOTE_OR_CURE, message):
        if found[0] == "; ":
            return message[: found.start()], message[found.end() :]
    return message, ""


def _wrapped(text: str, width: int, start: str) -> list[str]:
    """Break `text` at spaces. The first line has `start` before it, and the others are indented."""
    first, *words = text.split(" ")
    lines = [start + first]
    for word in words:
        if text_width(lines[-1]) + 1 + text_width(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(" " * max(2, len(start)) + word)
    return lines
