"""Read a student's output. A line in nearly the right form is a fault, but its meaning counts."""

import re
from typing import NamedTuple

from ..wording import excerpt

LOCATED = r"(\S(?:.*\S)?) \((-?\d{1,18}),(-?\d{1,18})\) ([a-z][a-z -]*)"
NEARLY_LOCATED = r"\W*(\w+)\D+?(-?\d{1,18})[^\w-]+(-?\d{1,18})\W*([^\W\d].*)"
PROMPT = r".{0,200}[a-z].{0,20}[:?>] *(?=[A-Z]+ \()"
BOARD_ROW = r"(?:. )*.?"
LONGEST_GUESS = 500  # characters in a line whose meaning is worth guessing
ORIENTATIONS = "(?i)[hvd]"  # how horizontal, vertical and diagonal begin
LIST_FORM = "WORD (row,column) orientation"


class Claim(NamedTuple):
    """One line of the located list, with its numbers as they were printed."""

    word: str
    row: int
    column: int
    orientation: str

    @property
    def place(self) -> str:
        """Return the place as it was printed."""
        return f"({self.row},{self.column}) {self.orientation}"


class Answer(NamedTuple):
    """What a program printed. Each fault is a line's number, and what is wrong with it."""

    claims: list[Claim]
    board: list[str]
    faults: list[tuple[int, str]]


def read_answer(output: str, right_rows: set[str]) -> Answer:
    """Sort the lines of `output` into the list, the board and faults.

    A line among `right_rows` is a row of the board, whatever it looks like.
    """
    answer = Answer([], [], [])
    for number, printed in enumerate(output.split("\n"), 1):
        line = printed.rstrip()
        if line in right_rows or re.fullmatch(BOARD_ROW, line):
            answer.board.append(line)
            continue
        claim, expected = _read_claim(line)
        if claim:
            answer.claims.append(claim)
            if any(answer.board):
                expected = "the whole list before the board"
            else:
                answer.board.clear()  # blank lines within the list are not rows
        if expected:
            answer.faults.append((number, f"expected {expected}, found {excerpt(line)}"))
    return answer


def _read_claim(line: str) -> tuple[Claim | None, str | None]:
    """Return what `line` claims, if anything; and what was expected, if it is not just that."""
    prompt = re.match(PROMPT, line)
    text = line[prompt.end() :] if prompt else line
    exact = re.fullmatch(LOCATED, text)
    found = exact
    if not exact and len(text) <= LONGEST_GUESS:
        found = re.fullmatch(NEARLY_LOCATED, text)
    claim, is_right = None, False
    if found and (exact or re.match(ORIENTATIONS, found[4])):
        is_right = exact is not None and not found[1].islower()
        word = found[1] if is_right else found[1].upper()
        claim = Claim(word, int(found[2]), int(found[3]), found[4].lower().rstrip("."))
    if prompt:
        return claim, f"no prompt before {LIST_FORM}"
    if claim:
        return claim, None if is_right else LIST_FORM
    if re.fullmatch(f" {BOARD_ROW}", line):
        return None, "a space after each cell of the board, not before it"
    return None, f"{LIST_FORM}, or a row of the board with a space after each cell"
