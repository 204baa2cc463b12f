"""Compare an answer with the solution. The order of its list, and blank space, are free."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..model import Finding, Match, Solution
from ..renderer import cell_name, place_name, render
from ..solver import by_word
from ..wording import counted, excerpt
from .answer import Answer, Claim, read_answer
from .mistakes import what_is_there, why_imagined, why_misplaced, why_missed

MOST_FAULTS = 3  # lines of the wrong form that are reported one by one
MOST_WRONG = 20  # wrong lines of the list, likewise


def mark(output: str, solution: Solution, origin: int = 0) -> list[Finding]:
    """Return the faults of `output` as an answer key: those of form, of the list, of the board."""
    key = render(solution).splitlines()
    rows = [line.rstrip() for line in key[len(solution.matches) :]]
    answer = read_answer(output, set(rows))
    return [
        *_format_findings(answer),
        *_list_findings(answer.claims, solution, origin),
        *_board_findings(answer.board, rows, origin),
    ]


def _format_findings(answer: Answer) -> Iterator[Finding]:
    """Yield a finding for each of the first few lines that are in the wrong form."""
    others = len(answer.faults) - MOST_FAULTS
    for shown, (number, fault) in enumerate(answer.faults[:MOST_FAULTS], 1):
        more = f" (and {counted(others, 'more line')})" if shown == MOST_FAULTS and others else ""
        yield Finding("format", f"line {number}", fault + more)


def _list_findings(claims: Sequence[Claim], solution: Solution, origin: int) -> Iterator[Finding]:
    """Yield a finding for each wrong line of the list, and for each word that it leaves out."""
    places = {claim: m for m in solution.matches for claim in _right_claims(m, solution, origin)}
    entries = Counter(solution.puzzle.words)  # a word that is listed twice may be found twice
    listed: Counter[Match] = Counter()
    wrong = []
    for claim in claims:
        if (match := places.get(claim)) and listed[match] < entries[claim.word]:
            listed[match] += 1
        else:
            wrong.append(claim)
    unlisted = by_word(match for match in solution.matches if not listed[match])
    yield from (
        Finding("extra", claim.word, f"listed again, at {_as_claimed(claim)}; once is enough")
        if claim in places
        else _false_claim(claim, unlisted.get(claim.word, []), solution, origin)
        for claim in list(dict.fromkeys(wrong))[:MOST_WRONG]
    )
    explained = {claim.word for claim in list(dict.fromkeys(wrong))[MOST_WRONG:]}
    left_out = (match for word in unlisted if word not in explained for match in unlisted[word])
    yield from (Finding("missing", m.word, why_missed(m, solution, origin)) for m in left_out)


def _right_claims(match: Match, solution: Solution, origin: int) -> list[Claim]:
    """Return the lines that rightly report `match`: a single letter runs in any direction."""
    ways = solution.directions if match.length == 1 else [match.direction]
    return [Claim(match.word, match.row + origin, match.column + origin, w.label) for w in ways]


def _false_claim(claim: Claim, unlisted: list[Match], solution: Solution, origin: int) -> Finding:
    """Explain a false claim. If it is a try at one of the word's `unlisted` places, remove that."""
    start = claim.row - origin, claim.column - origin
    said = f"listed at {_as_claimed(claim)}"
    for match in unlisted:
        if start == (match.row, match.column):
            unlisted.remove(match)
            return Finding("orientation", claim.word, f"{said}, but it is {match.direction.label}")
        if slip := why_misplaced(claim, match, origin):
            unlisted.remove(match)
            right = place_name(match, origin)
            return Finding("position", claim.word, f"{said}, but it is at {right}; {slip}")
    if claim.word not in set(solution.puzzle.words):
        return Finding("extra", claim.word, f"{said}, but no such word is on the list")
    if broken_rule := why_imagined(claim, solution, origin):
        return Finding("extra", claim.word, f"{said}, but {broken_rule}")
    if unlisted:
        right = place_name(unlisted.pop(0), origin)
        return Finding("position", claim.word, f"{said}, but it is at {right}")
    there = what_is_there(claim, solution.puzzle, origin)
    return Finding("extra", claim.word, f"{said}, but {there}")


def _as_claimed(claim: Claim) -> str:
    """Return the claim's place as it was printed."""
    return f"({claim.row},{claim.column}) {claim.orientation}"


def _board_findings(board: list[str], rows: list[str], origin: int) -> Iterator[Finding]:
    """Yield a finding for the first wrong cell. A blank line may stand before the board."""
    readings = [board] if board[:1] != [""] else [board, board[1:]]
    wrong = min((_wrong_cells(reading, rows) for reading in readings), key=len)
    if wrong:
        row, column, found, expected = wrong[0]
        detail = f"expected {_cell_text(expected)}, found {_cell_text(found)}"
        if len(board) < 2:  # the end of the last line counts as one
            detail += "; no row of a board was found"
        elif list(filter(None, board)) == list(filter(None, rows)):
            detail += "; the letters are right, but a blank row is missing or added"
        yield Finding("board", cell_name((row, column), origin), detail)


def _wrong_cells(board: list[str], rows: list[str]) -> list[tuple[int, int, str, str]]:
    """Return each cell in which the two boards differ, with what each has there."""
    return [
        (row, column, found, expected)
        for row, (line, right) in enumerate(zip_longest(board, rows, fillvalue=""))
        if line != right
        for column, (found, expected) in enumerate(
            zip_longest(line[::2], right[::2], fillvalue=" ")
        )
        if found != expected
    ]


def _cell_text(cell: str) -> str:
    """Name what a cell of the board holds."""
    return "a space" if cell == " " else excerpt(cell)
