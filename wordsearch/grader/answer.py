"""Read a student's output. A line in nearly the right form is a fault, but its meaning counts."""

import re
from typing import NamedTuple

from ..wording import excerpt

LOCATED = r"(\S(?:.*\S)?) \((-?\d{1,18}),(-?\d{1,18})\) ([a-z][a-z -]*)"
NEARLY_LOCATED = r"\W*(\w+)\D+?(-?\d{1,18})[^\w-]+(-?\d{1,18})\W*([^\W\d].*)"
PROMPT = r".{0,200}[a-z].{0,20}[:?>] *(?=[A-Z]+ \()"
BOARD_ROW = r"(?:. )*.?"
LONGEST_GUESS = 500  # characters in a line whose meaning is worth guessing
LIST_FORM = "WORD (row,column) orientation"


class Claim(NamedTuple):
    """One line of the located list, with its numbers as they were printed."""

    word: str
    row: int
    column: int
    orientation: str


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
    for number, line in enumerate(map(str.rstrip, output.split("\n")), 1):
        if line in right_rows or re.fullmatch(BOARD_ROW, line):
            answer.board.append(line)
        elif fault := _add_claim(line, answer):
            answer.faults.append((number, f"expected {fault}, found {excerpt(line)}"))
    return answer


def _add_claim(line: str, answer: Answer) -> str | None:
    """Add any claim on `line` to the answer. Return what was expected, if the line is not that."""
    if prompt := re.match(PROMPT, line):
        _add_claim(line[prompt.end() :], answer)
        return f"no prompt before {LIST_FORM}"
    exact = re.fullmatch(LOCATED, line)
    found = exact or (len(line) <= LONGEST_GUESS and re.fullmatch(NEARLY_LOCATED, line))
    if not found or not (exact or re.match("(?i)[hvd]", found[4])):
        if re.fullmatch(f" {BOARD_ROW}", line):
            return "a space after each cell of the board, not before it"
        return f"{LIST_FORM}, or a row of the board with a space after each cell"
    word = found[1] if exact and not found[1].islower() else found[1].upper()
    answer.claims.append(Claim(word, int(found[2]), int(found[3]), found[4].lower().rstrip(".")))
    if any(answer.board):
        return "the whole list before the board"
    answer.board.clear()  # blank lines within the list are not rows
    return None if exact and word == found[1] else LIST_FORM
