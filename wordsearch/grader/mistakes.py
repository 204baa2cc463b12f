"""Explain a fault in a located list by the mistake that most likely made it."""

from collections.abc import Iterable, Iterator

from ..letters import capitals, letters_of
from ..model import ALL, Cell, Direction, Match, Puzzle, Solution
from ..renderer import cell_name, place_name
from .answer import Claim

WALL = "|"  # stands for a cell beyond the edge


def why_missed(match: Match, solution: Solution, origin: int) -> str:
    """Say where an unlisted word is, and what about it often trips a program."""
    puzzle = solution.puzzle
    rows, columns = {match.row, match.end_row}, {match.column, match.end_column}
    touches = {
        "top": 0 in rows,
        "bottom": puzzle.height - 1 in rows,
        "left": 0 in columns,
        "right": puzzle.width - 1 in columns,
    }
    edges = [edge for edge, touched in touches.items() if touched]
    remarks = {
        f"it touches the {' and '.join(edges)} edge{'s' * (len(edges) > 1)}": bool(edges),
        "the same letter begins a false start before it": _has_false_start(match, puzzle),
        "it shares a cell with another word": _shares_a_cell(match, solution),
    }
    if not any(list(remarks.values())[1:]):
        remarks["it is the first word on the list"] = match.word == puzzle.words[0]
        remarks["it is the last word on the list"] = (
            match.word == puzzle.words[-1] != puzzle.words[0]
        )
    where = f"not listed, but it is at {place_name(match, origin)}"
    return "; ".join([where, *(remark for remark, true in remarks.items() if true)])


def _has_false_start(match: Match, puzzle: Puzzle) -> bool:
    """Tell whether the word's first letter also stands earlier on its line."""
    back = match._replace(
        direction=match.direction.opposite, length=max(match.row, match.column) + 1
    )
    letters = _read(puzzle, back.cells)
    return letters[0] in set(letters[1:])


def _shares_a_cell(match: Match, solution: Solution) -> bool:
    """Tell whether another word of a puzzle-sized list uses one of the match's cells."""
    cells = set(match.cells)
    return any(other != match and cells & set(other.cells) for other in solution.matches[:100])


def why_misplaced(claim: Claim, match: Match, origin: int) -> str | None:
    """Name the slip that turns the place of `match` into the one claimed, if a usual one does."""
    row, column = match.row + origin, match.column + origin
    shift = 1 - 2 * origin  # to the other way of counting
    past = match.end_row + match.direction.step[0], match.end_column + match.direction.step[1]
    slips = {
        "that is just past the last letter": (past[0] + origin, past[1] + origin),
        "that is the last letter's place": (match.end_row + origin, match.end_column + origin),
        f"rows and columns are counted from {1 - origin}": (row + shift, column + shift),
        "row and column are swapped": (column, row),
    }
    likely = [slip for slip, cell in slips.items() if cell == (claim.row, claim.column)]
    return ", or ".join(reversed(likely)) or None


def why_imagined(claim: Claim, solution: Solution, origin: int) -> str | None:
    """Say how the word can be read from the claimed place by breaking a rule, if it can."""
    puzzle, letters = solution.puzzle, capitals(letters_of(claim.word))
    start = claim.row - origin, claim.column - origin
    for way in _claimed_first(claim):
        cells = Match(claim.word, *start, way, len(letters)).cells
        if _read(puzzle, cells) == letters and way not in set(solution.directions):
            how = "diagonally" if all(way.step) else "backward"
            return f"it runs {how} from there ({way.value}), which does not count"
        if _read(puzzle, cells) == letters[::-1] != letters:
            return "it runs backward, ending there, which does not count"
        wrapped = (_read(puzzle, each) for each in _wrappings(cells, puzzle.height, puzzle.width))
        if _read(puzzle, cells) != letters and any(each == letters for each in wrapped):
            return "it wraps round an edge, which does not count"
    return None


def what_is_there(claim: Claim, puzzle: Puzzle, origin: int) -> str:
    """Say how far the grid agrees with a claim that is false."""
    letters = capitals(letters_of(claim.word))
    start = claim.row - origin, claim.column - origin
    cells = Match(claim.word, *start, _claimed_first(claim)[0], len(letters)).cells
    there = _read(puzzle, cells)
    right = next((i for i, letter in enumerate(letters) if there[i] != letter), None)
    if right is None:
        return "that is not an orientation of the assignment"
    if there[right] == WALL:
        return f"only {letters[:right]} fits before the edge" if right else "that is off the grid"
    cell = f"{cell_name(cells[right], origin)} is {there[right]}, not {letters[right]}"
    return f"only {letters[:right]} matches, as {cell}" if right else cell


def _claimed_first(claim: Claim) -> list[Direction]:
    """Return every direction, beginning with the one that the claim names."""
    return sorted(ALL, key=lambda way: way.label != claim.orientation)


def _wrappings(cells: Iterable[Cell], height: int, width: int) -> Iterator[list[Cell]]:
    """Yield `cells` as they would be if lines ran on: into themselves, or into the next."""
    yield [(row % height, column % width) for row, column in cells]
    yield [(row + column // width, column % width) for row, column in cells]
    yield [(row % height, column + row // height) for row, column in cells]


def _read(puzzle: Puzzle, cells: Iterable[Cell]) -> str:
    """Return the letters in these cells, with WALL for one that is off the grid."""
    height, width = puzzle.height, puzzle.width
    return capitals(
        "".join(puzzle.grid[r][c] if 0 <= r < height and 0 <= c < width else WALL for r, c in cells)
    )
