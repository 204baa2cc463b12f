"""Write a Solution as text: the located list, then the board.

Plain and highlighted output are the same code. Every piece of text passes through a Painter, which
may wrap it in escape codes but never changes it. `terminal/colours.py` has one that uses rich.
"""

from collections.abc import Sequence
from itertools import chain, compress

from .errors import require, require_choice
from .letters import small_cells, text_width
from .model import ALL, HOLE, Cell, Match, Solution, as_worksheet

BOARDS = ("masked", "full", "none")


class Painter:
    """Leaves text as it is. A subclass colours it."""

    def word(self, word: str) -> str:
        """Return `word` as the located list shows it.

        Pre: it was found.
        """
        return word

    def row(self, index: int, cells: Sequence[str]) -> str:
        """Join the padded cells of row `index`."""
        return "".join(cells)

    def faint(self, text: str) -> str:
        """Return `text` as something that matters less than what is round it."""
        return text


PLAIN = Painter()


def render(
    solution: Solution,
    *,
    board: str = "masked",
    one_based: bool = False,
    leftover: bool = False,
    painter: Painter = PLAIN,
) -> str:
    """Return the answer key. The keywords mean what the flags of the same names do."""
    require(solution, Solution, "solution")
    as_worksheet(solution.puzzle)  # which refuses a ragged grid
    require_choice(board, BOARDS, "board")
    origin = 1 if one_based else 0
    lines = _located_list(solution.matches, origin, painter)
    if board != "none":
        lines += _board(solution, board == "full", origin, painter)
    if leftover:
        lines.append(f"leftover: {leftover_letters(solution)}\n")
    return "".join(lines)


def place_name(match: Match, origin: int) -> str:
    """Say where `match` is, as `(row,column) orientation`, counting from `origin`."""
    return f"({match.row + origin},{match.column + origin}) {match.direction.label}"


def cell_name(cell: Cell, origin: int) -> str:
    """Write `cell` as `(row,column)`, counting from `origin`."""
    return f"({cell[0] + origin},{cell[1] + origin})"


def used_cells(solution: Solution) -> list[bytearray]:
    """Return a row of flags for each row of the grid, set where a match uses the cell."""
    width = solution.puzzle.width
    stride = width + 1  # a spare column keeps every direction's step from being 0
    flags = bytearray(solution.puzzle.height * stride)
    steps = [direction.offset(stride) for direction in ALL]
    for _, row, column, direction, length in solution.matches:
        start, step = row * stride + column, steps[direction.rank]
        if step < 0:
            start, step = start + step * (length - 1), -step
        flags[start : start + step * length : step] = b"\1" * length
    return [flags[start : start + width] for start in range(0, len(flags), stride)]


def words_by_cell(matches: Sequence[Match]) -> dict[Cell, dict[str, None]]:
    """Map each cell to the words that use it, in order."""
    users: dict[Cell, dict[str, None]] = {}
    for match in matches:
        for cell in match.cells:
            users.setdefault(cell, {})[match.word] = None
    return users


def leftover_letters(solution: Solution) -> str:
    """Return the letters that no match uses, row by row."""
    flagged = zip(chain(*solution.puzzle.grid), b"".join(used_cells(solution)), strict=True)
    return "".join(letter for letter, used in flagged if not used and letter != HOLE)


def _located_list(matches: Sequence[Match], origin: int, painter: Painter) -> list[str]:
    """Return a line for each match, with cells numbered from `origin`."""
    painted = {word: painter.word(word) for word in {match[0] for match in matches}}
    return [
        f"{painted[word]} ({row + origin},{column + origin}) {direction.label}\n"
        for word, row, column, direction, _ in matches
    ]


def _board(solution: Solution, is_full: bool, origin: int, painter: Painter) -> list[str]:
    """Return the board's lines: masked, or full, with every letter and with numbers."""
    puzzle = solution.puzzle
    letters = set().union(*puzzle.grid)
    digits = len(str(puzzle.width - 1 + origin)) if is_full else 1
    size = max(digits, *map(text_width, letters))
    used = {letter: _padded(letter, size) for letter in letters}
    unused = {}
    gutter = len(str(puzzle.height - 1 + origin))
    columns = list(range(puzzle.width))
    lines = []
    if is_full:
        small = small_cells(puzzle.grid, puzzle.words)
        unused = {letter: _padded(small[letter], size) for letter in letters}
        numbers = "".join(_padded(str(column + origin), size) for column in columns)
        lines.append(painter.faint(" " * (gutter + 1) + numbers) + "\n")
    blank = [_padded(" ", size)] * puzzle.width
    for index, (row, flags) in enumerate(zip(puzzle.grid, used_cells(solution), strict=True)):
        cells = [unused[letter] for letter in row] if is_full else blank.copy()
        for column in compress(columns, flags):
            cells[column] = used[row[column]]
        number = painter.faint(f"{index + origin:{gutter}} ") if is_full else ""
        lines.append(f"{number}{painter.row(index, cells)}\n")
    return lines


def _padded(text: str, size: int) -> str:
    """Put `text` at the left of a cell `size` columns wide, and add one space."""
    return text + " " * (size + 1 - text_width(text))
