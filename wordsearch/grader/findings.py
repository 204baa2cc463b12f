"""Mark what a student's solver printed, and say what kind of mistake each fault is.

The output is read for what it means, so a line in nearly the right form is a fault, but still
counts. The order of its list, and blank space, are free.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import product, zip_longest
from typing import NamedTuple

from ..errors import counted, excerpt
from ..letters import alphabet_of, capitals, letters_of
from ..model import ALL, STRAIGHT, Cell, Finding, Match, Puzzle, Solution
from ..renderer import cell_name, place_name, render
from ..solver import by_word

LIST_FORM = "WORD (row,column) orientation"
LOCATED = r"(\S(?:.*\S)?) \((-?\d{1,18}),(-?\d{1,18})\) ([a-z][a-z -]*)"
SAYS_ABSENT = r"\b[Nn]ot\b|(?i:not found)|n't\b|-1\D+-1\b"
ORIENTATIONS = (
    ("diagonal", r"(?i)\bdiag"),
    ("horizontal", r"(?i)\b(?:hor|across|h\b)"),
    ("vertical", r"(?i)\b(?:ver|down|v\b)"),
)
PROMPT = r"^.{0,200}[a-z].{0,20}[:?>] *(?=[A-Z]+ \()"
BOARD_ROW = r"(?:. )*.?"
WALL = "|"  # stands for a cell beyond the edge
LONGEST_GUESS = 500  # characters of a line from which its meaning is guessed
MOST_FAULTS = 3  # lines of the wrong form that are reported one by one
MOST_WRONG = 20  # wrong lines of the list, likewise
MOST_NEIGHBOURS = 100  # matches that are tried for a shared cell, so a long list stays quick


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


def mark(output: str, solution: Solution, origin: int = 0) -> list[Finding]:
    """Return the faults of `output` as an answer key: those of form, of the list, of the board."""
    key = render(solution).splitlines()
    rows = [line.rstrip() for line in key[len(solution.matches) :]]
    claims, board, faults = _read_output(output, set(rows), set(solution.puzzle.words))
    if len(faults) > MOST_FAULTS:
        last, more = faults[MOST_FAULTS - 1], counted(len(faults) - MOST_FAULTS, "more line")
        faults[MOST_FAULTS - 1 :] = [last._replace(detail=f"{last.detail} (and {more})")]
    list_findings = _ListMarker(solution, origin).findings(claims)
    return faults + list_findings + _board_findings(board, rows, origin)


def read_claim(line: str, words: Container[str]) -> Claim | None:
    """Return the place that a line gives to a word, however it is put; or None if it gives none."""
    text = re.sub(PROMPT, "", line)
    exact = re.fullmatch(LOCATED, text)
    tokens = re.findall(r"\w+", text[:LONGEST_GUESS])
    listed = [token for token in tokens if token in words]
    listed += [token for token in tokens if capitals(token) in words]
    if re.search(SAYS_ABSENT, text[:LONGEST_GUESS]):
        return None
    if exact and (capitals(exact[1]) in words or not listed):
        return Claim(capitals(exact[1]), int(exact[2]), int(exact[3]), exact[4])
    if not listed:
        return None
    before, *after = re.split(rf"\b{listed[0]}\b", text[:LONGEST_GUESS], maxsplit=1)
    rest = " ".join([*after, before])  # so that a number before the word, as in `1.`, comes last
    numbers = re.findall(r"-?\d{1,18}", rest)
    if len(numbers) < 2:
        return None
    orientation = next((name for name, signs in ORIENTATIONS if re.search(signs, rest)), "")
    return Claim(capitals(listed[0]), int(numbers[0]), int(numbers[1]), orientation)


def position_slips(start: Cell, match: Match, origin: int = 0) -> list[str]:
    """Name each usual slip that turns the place of `match` into `start`."""
    other_origin = 1 - origin
    shift = other_origin - origin
    down, across = match.direction.step
    swapped, miscounted = "row and column are swapped", f"counted from {other_origin}"
    slips = {
        swapped: (match.column, match.row),
        f"rows and columns are {miscounted}": (match.row + shift, match.column + shift),
        "that is the last letter's place": (match.end_row, match.end_column),
        "that is just past the last letter": (match.end_row + down, match.end_column + across),
    }
    if match.row != match.column:
        slips[f"{swapped}, and {miscounted}"] = (match.column + shift, match.row + shift)
    return [slip for slip, cell in slips.items() if cell == start]


def edges_touched(match: Match, puzzle: Puzzle) -> list[str]:
    """Name each edge of the grid that `match` touches."""
    rows, columns = {match.row, match.end_row}, {match.column, match.end_column}
    touches = {
        "top": 0 in rows,
        "bottom": puzzle.height - 1 in rows,
        "left": 0 in columns,
        "right": puzzle.width - 1 in columns,
    }
    return [f"touches the {edge} edge" for edge in touches if touches[edge]]


def _read_output(
    output: str, right_rows: set[str], words: set[str]
) -> tuple[list[Claim], list[str], list[Finding]]:
    """Sort the lines of `output` into the list, the board, and faults of form."""
    claims, board, faults = [], [], []
    for number, printed in enumerate(output.split("\n"), 1):
        line = printed.rstrip()
        if line in right_rows or re.fullmatch(BOARD_ROW, line):
            board.append(line)
            continue
        expected = f"{LIST_FORM}, or a row of the board with a space after each cell"
        if claim := read_claim(line, words):
            claims.append(claim)
            if any(board):
                expected = "the whole list before the board"
            else:
                board.clear()  # blank lines within the list are not rows
                expected = "" if line == f"{claim.word} {claim.place}" else LIST_FORM
        if expected:
            detail = f"expected {expected}, found {excerpt(line)}"
            faults.append(Finding("format", f"line {number}", detail))
    return claims, board, faults


def _board_findings(board: list[str], rows: list[str], origin: int) -> list[Finding]:
    """Return a finding for the first wrong cell. A blank line may stand before the board."""
    wrong = _wrong_cells(board, rows)
    if board[:1] == [""]:
        wrong = min(wrong, _wrong_cells(board[1:], rows), key=len)
    if not wrong:
        return []
    cell, *letters = wrong[0]
    found, expected = ("a space" if letter == " " else excerpt(letter) for letter in letters)
    detail = f"expected {expected}, found {found}"
    if len(board) < 2:  # the end of the last line counts as one
        detail += "; no row of a board was found"
    elif list(filter(None, board)) == list(filter(None, rows)):
        detail += "; the letters are right, but a blank row is missing or added"
    return [Finding("board", cell_name(cell, origin), detail)]


def _wrong_cells(board: list[str], rows: list[str]) -> list[tuple[Cell, str, str]]:
    """Return each cell in which the two boards differ, with what each has there."""
    wrong = []
    for row, (line, right) in enumerate(zip_longest(board, rows, fillvalue="")):
        cells = zip_longest(line[::2], right[::2], fillvalue=" ")
        for column, (found, expected) in enumerate(cells):
            if found != expected:
                wrong.append(((row, column), found, expected))
    return wrong


class _ListMarker:
    """Marks a located list, and explains each fault by the mistake that most likely made it."""

    def __init__(self, solution: Solution, origin: int) -> None:
        """Work out each line that is right, numbering cells from `origin`."""
        self._solution, self._puzzle, self._origin = solution, solution.puzzle, origin
        self._alphabet = alphabet_of(self._puzzle.grid, self._puzzle.words)
        self._rows = self._alphabet.compared_rows(self._puzzle.grid)
        self._right: dict[Claim, Match] = {}
        for match, way in product(solution.matches, solution.directions):
            if way is match.direction or match.length == 1:  # one letter runs any way
                claim = Claim(match.word, match.row + origin, match.column + origin, way.label)
                self._right[claim] = match

    def findings(self, claims: list[Claim]) -> list[Finding]:
        """Return a finding for each wrong claim, and for each match that is left out."""
        entries = Counter(self._puzzle.words)  # a word that is listed twice may be found twice
        listed: Counter[Match] = Counter()
        wrong = []
        for claim in claims:
            if claim in self._right and listed[self._right[claim]] < entries[claim.word]:
                listed[self._right[claim]] += 1
            else:
                wrong.append(claim)
        wrong = list(dict.fromkeys(wrong))
        unlisted = by_word(match for match in self._solution.matches if not listed[match])
        findings = [self._explain(each, unlisted.get(each.word, [])) for each in wrong[:MOST_WRONG]]
        unreported = {claim.word for claim in wrong[MOST_WRONG:]}  # these were listed, if wrongly
        missed = [match for word in unlisted if word not in unreported for match in unlisted[word]]
        return findings + [self._omission(match) for match in missed]

    def _omission(self, match: Match) -> Finding:
        """Say where an unlisted word is, and name anything about it that may trip a program."""
        spelling = self._read(match.cells)
        as_listed = self._alphabet.capitals(letters_of(match.word))
        to_the_edge = max(match.row, match.column) + 1
        backward = match._replace(direction=match.direction.opposite, length=to_the_edge)
        behind = self._read(backward.cells)
        others = [other for other in self._solution.matches[:MOST_NEIGHBOURS] if other != match]
        cells = set(match.cells)
        traps = {
            "it is the first word on the list": match.word == self._puzzle.words[0],
            "it is the last word on the list": match.word == self._puzzle.words[-1],
            "the same letter begins a false start before it": behind[0] in behind[1:],
            "it shares a cell with another word": any(cells & set(each.cells) for each in others),
            f"the grid spells it {spelling}": spelling != as_listed,
        }
        where = f"not listed, but it is at {place_name(match, self._origin)}"
        remarks = [f"it {touches}" for touches in edges_touched(match, self._puzzle)]
        remarks += [trap for trap, applies in traps.items() if applies]
        return Finding("missing", match.word, "; ".join([where, *remarks]))

    def _explain(self, claim: Claim, unlisted: list[Match]) -> Finding:
        """Explain a wrong claim. If it is a try at one of the `unlisted` places, remove that."""
        word, said = claim.word, f"listed at {claim.place}, but"
        if claim in self._right:
            return Finding("extra", word, f"listed again, at {claim.place}; once is enough")
        if word not in self._puzzle.words:
            return Finding("extra", word, f"{said} no such word is on the list")
        start = claim.row - self._origin, claim.column - self._origin
        for match in unlisted:
            if start == (match.row, match.column):
                unlisted.remove(match)
                return Finding("orientation", word, f"{said} it is {match.direction.label}")
            if slips := position_slips(start, match, self._origin):
                unlisted.remove(match)
                right = place_name(match, self._origin)
                return Finding("position", word, f"{said} it is at {right}; {', or '.join(slips)}")
        others = self._alphabet.other_spellings([word], self._puzzle.grid)
        spellings = [self._alphabet.spelling(word), *(spelling for _, spelling in others)]
        ways = sorted(ALL, key=lambda way: way.label != claim.orientation)  # the claimed one first
        tries = [Match(each, *start, way, len(each)) for each in spellings for way in ways]
        broken_rules = [rule for rule in map(self._broken_rule, tries) if rule]
        if broken_rules:
            return Finding("extra", word, f"{said} {broken_rules[0]}, which does not count")
        if unlisted:
            right = place_name(unlisted.pop(0), self._origin)
            return Finding("position", word, f"{said} it is at {right}")
        return Finding("extra", word, f"{said} {self._what_is_there(tries[0])}")

    def _broken_rule(self, tried: Match) -> str | None:
        """Say how the word can be read in the tried place by breaking a rule, if it can.

        Pre: its word is given as a grid would spell it.
        """
        height, width, cells = self._puzzle.height, self._puzzle.width, tried.cells
        if self._read(cells) == tried.word:
            if tried.direction in self._solution.directions:
                return None
            how = "backward" if tried.direction in STRAIGHT else "diagonally"
            return f"it runs {how} from there ({tried.direction.value})"
        if self._read(cells) == tried.word[::-1]:
            return "it runs backward, ending there"
        round_edges = {  # a line may run on into itself, or into the next
            self._read((row % height, column % width) for row, column in cells),
            self._read((row + column // width, column % width) for row, column in cells),
            self._read((row % height, column + row // height) for row, column in cells),
        }
        return "it wraps round an edge" if tried.word in round_edges else None

    def _what_is_there(self, tried: Match) -> str:
        """Say how far the grid agrees with a claim that is false."""
        letters, there = tried.word, self._read(tried.cells)
        for i, cell in enumerate(tried.cells):
            if there[i] == WALL:
                return f"only {letters[:i]} fits before the edge" if i else "that is off the grid"
            if there[i] != letters[i]:
                mismatch = f"{cell_name(cell, self._origin)} is {there[i]}, not {letters[i]}"
                return f"only {letters[:i]} matches, as {mismatch}" if i else mismatch
        return "that is not an orientation of the assignment"

    def _read(self, cells: Iterable[Cell]) -> str:
        """Return the letters in these cells, with WALL for one that is off the grid."""
        height, width = self._puzzle.height, self._puzzle.width
        return "".join(
            self._rows[row][column] if 0 <= row < height and 0 <= column < width else WALL
            for row, column in cells
        )
