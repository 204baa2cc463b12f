"""Find where a file is not exactly what the Grinnell assignment promises a student's program."""

import re
from collections import Counter
from collections.abc import Iterator

from ..errors import excerpt
from ..model import CLASSIC, Finding, Puzzle
from ..solver import SearchOptions
from .findings import misplaced

HEADER = r"\W*\d+[\WxX]+\d+\W*"  # two numbers, however they are written


def strict_findings(
    text: str, puzzle: Puzzle, options: SearchOptions, origin: int = 0
) -> list[Finding]:
    """Return what the assignment forbids: each line that strays from its form, and repeated words.

    It allows absent words, and reads only right and down, whatever the options' directions.

    Pre: `puzzle` is what the reader made of `text`, which is empty for a document.
    """
    solution = options.with_directions(CLASSIC).solve(puzzle)
    repeated = [finding for finding in misplaced(solution, origin) if finding.kind == "repeated"]
    if not text:
        return [Finding("format", "line 1", "expected plain text, found a document"), *repeated]
    # A copy inside a longer word does not make a word `repeated`, but the assignment counts it.
    copies = Counter(match.word for match in solution.matches)
    for finding in repeated:
        del copies[finding.word]
    faults = dict(_faults(text.replace("\r\n", "\n"), puzzle, copies))
    if "\r\n" in text:
        number = text.count("\n", 0, text.index("\r\n")) + 1
        faults.setdefault(number, "expected lines that end in LF alone, found CR LF")
    strayed = [Finding("format", f"line {number}", faults[number]) for number in sorted(faults)]
    return strayed + repeated


def _faults(text: str, puzzle: Puzzle, copies: Counter[str]) -> Iterator[tuple[int, str]]:
    """Yield the number of each wrong line, with what is wrong with it."""
    lines = text.removesuffix("\n").split("\n")
    header = f"{puzzle.height} {puzzle.width}"
    if lines[0] != header:
        yield 1, f"expected the header '{header}' alone, found {_described(lines[0])}"
    headers = [number for number, line in enumerate(lines, 1) if re.fullmatch(HEADER, line)]
    first_row = headers[0] if headers else 0
    rows, longest = 0, max(puzzle.height, puzzle.width)
    for number, line in enumerate(lines[first_row:], first_row + 1):
        if not line.strip():
            yield number, "expected no blank line"
        elif rows < puzzle.height:
            rows += 1
            if not re.fullmatch("[A-Z](?: [A-Z])*", line):
                yield number, f"expected capitals A to Z, one space apart; found {_described(line)}"
        elif not re.fullmatch("[A-Z]+", line):
            yield number, f"expected one word of capitals A to Z, found {_described(line)}"
        elif len(line) > longest:
            expected = f"expected a word that could fit, of at most {longest} letters"
            yield number, f"{expected}; found {len(line)}"
        elif copies[line] > 1:
            expected = "expected each word at most once in the grid"
            yield number, f"{expected}, found {line} {copies[line]} times"


def _described(line: str) -> str:
    """Quote `line`, and name what is wrong with it if that cannot be seen."""
    if line.startswith("\ufeff"):
        return "a byte-order mark before it"
    return excerpt(line) + (", with space at its end" if line != line.rstrip() else "")
