"""Compare an answer with the solution. The order of its list, and blank space, are free."""

from collections import Counter
from itertools import zip_longest

from ..model import Finding, Match, Solution
from ..renderer import cell_name, render
from ..solver import by_word
from ..wording import counted, excerpt
from .answer import Claim, read_answer
from .mistakes import Explainer

MOST_FAULTS = 3  # lines of the wrong form that are reported one by one
MOST_WRONG = 20  # wrong lines of the list, likewise


def mark(output: str, solution: Solution, origin: int = 0) -> list[Finding]:
    """Return the faults of `output` as an answer key: those of form, of the list, of the board."""
    key = render(solution).splitlines()
    rows = [line.rstrip() for line in key[len(solution.matches) :]]
    answer = read_answer(output, set(rows))
    return [
        *_format_findings(answer.faults),
        *_list_findings(answer.claims, solution, origin),
        *_board_findings(answer.board, rows, origin),
    ]


def _format_findings(faults: list[tuple[int, str]]) -> list[Finding]:
    """Return a finding for each of the first few lines that are in the wrong form."""
    findings = [
        Finding("format", f"line {number}", fault) for number, fault in faults[:MOST_FAULTS]
    ]
    if len(faults) > MOST_FAULTS:
        more = counted(len(faults) - MOST_FAULTS, "more line")
        findings[-1] = findings[-1]._replace(detail=f"{findings[-1].detail} (and {more})")
    return findings


def _list_findings(claims: list[Claim], solution: Solution, origin: int) -> list[Finding]:
    """Return a finding for each wrong line of the list, and for each word that it leaves out."""
    right = _right_claims(solution, origin)
    wrong, unlisted = _compare(claims, right, solution)
    explainer = Explainer(solution, origin)
    findings = []
    for claim in wrong[:MOST_WRONG]:
        if claim in right:
            again = f"listed again, at {claim.place}; once is enough"
            findings.append(Finding("extra", claim.word, again))
        else:
            findings.append(explainer.false_claim(claim, unlisted.get(claim.word, [])))
    unreported = {claim.word for claim in wrong[MOST_WRONG:]}  # these were listed, if wrongly
    left_out = [match for word in unlisted if word not in unreported for match in unlisted[word]]
    return findings + [explainer.omission(match) for match in left_out]


def _right_claims(solution: Solution, origin: int) -> dict[Claim, Match]:
    """Map each line that is right to the match that it reports. One letter runs any way."""
    right = {}
    for match in solution.matches:
        for way in solution.directions if match.length == 1 else [match.direction]:
            right[Claim(match.word, match.row + origin, match.column + origin, way.label)] = match
    return right


def _compare(
    claims: list[Claim], right: dict[Claim, Match], solution: Solution
) -> tuple[list[Claim], dict[str, list[Match]]]:
    """Return each claim that is false or once too often, and each word's unlisted matches."""
    entries = Counter(solution.puzzle.words)  # a word that is listed twice may be found twice
    listed: Counter[Match] = Counter()
    wrong = []
    for claim in claims:
        if claim in right and listed[right[claim]] < entries[claim.word]:
            listed[right[claim]] += 1
        else:
            wrong.append(claim)
    unlisted = by_word(match for match in solution.matches if not listed[match])
    return list(dict.fromkeys(wrong)), unlisted


def _board_findings(board: list[str], rows: list[str], origin: int) -> list[Finding]:
    """Return a finding for the first wrong cell. A blank line may stand before the board."""
    wrong = _wrong_cells(board, rows)
    if board[:1] == [""]:
        wrong = min(wrong, _wrong_cells(board[1:], rows), key=len)
    if not wrong:
        return []
    row, column, found, expected = wrong[0]
    detail = f"expected {_cell_text(expected)}, found {_cell_text(found)}"
    if len(board) < 2:  # the end of the last line counts as one
        detail += "; no row of a board was found"
    elif list(filter(None, board)) == list(filter(None, rows)):
        detail += "; the letters are right, but a blank row is missing or added"
    return [Finding("board", cell_name((row, column), origin), detail)]


def _wrong_cells(board: list[str], rows: list[str]) -> list[tuple[int, int, str, str]]:
    """Return each cell in which the two boards differ, with what each has there."""
    wrong = []
    for row, (line, right) in enumerate(zip_longest(board, rows, fillvalue="")):
        cells = zip_longest(line[::2], right[::2], fillvalue=" ")
        for column, (found, expected) in enumerate(cells):
            if found != expected:
                wrong.append((row, column, found, expected))
    return wrong


def _cell_text(cell: str) -> str:
    """Name what a cell of the board holds."""
    return "a space" if cell == " " else excerpt(cell)
