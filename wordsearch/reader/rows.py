"""What a row of the grid looks like, and the errors for one that is wrong."""

from collections.abc import Sequence

from ..letters import capitals, is_mark
from ..model import HOLE, PuzzleError
from ..wording import excerpt
from .lines import SEPARATORS


def separator(line: str) -> str:
    """Return what parts the cells of `line`: a comma, a semicolon, a space, or nothing."""
    return next((mark for mark in ",; \t" if mark in line), "").replace("\t", " ")


def split_cells(line: str) -> Sequence[str]:
    """Return the cells of `line` as written, with '' for an empty one inside it."""
    mark = separator(line)
    if not mark:
        return line
    if mark == " " and "\t" not in line:
        return line.split()
    fields = line.lstrip(SEPARATORS).split(mark.strip() or "\t")
    return [cell for field in fields for cell in field.split() or [""]]


def are_cells(text: str) -> bool:
    """Tell whether every character of `text` is a letter, a digit or a hole."""
    return text.replace(".", "0").replace("#", "0").isalnum()


def is_row(line: str) -> bool:
    """Tell whether `line` is two or more separated cells, and nothing else."""
    cells = split_cells(line) if separator(line) else ""
    return len(cells) > 1 and set(map(len, cells)) == {1} and are_cells("".join(cells))


def is_numbers(line: str) -> bool:
    """Tell whether `line` is two or more numbers and nothing else."""
    if not separator(line) or line.strip("-.0123456789" + SEPARATORS):
        return False
    numbers = [cell for cell in split_cells(line) if cell]
    return len(numbers) > 1 and all(number[-1].isdigit() for number in numbers)


def resembles_row(line: str) -> bool:
    """Tell whether `line` is mostly separated cells, as a row with a slip in it still is."""
    if is_row(line):
        return True
    cells = [cell for cell in split_cells(line) if cell] if separator(line) else []
    single = sum(are_cells(cell[0]) and all(map(is_mark, cell[1:])) for cell in cells)
    return len(cells) > 1 and 2 * single > len(cells)


def read_rows(lines: list[str], indexes: Sequence[int], width: int, cure: str) -> tuple[str, ...]:
    """Return the rows in capitals. Raise PuzzleError, ending in `cure`, if one is bad.

    Pre: the indexed lines have text.
    """
    assert all(lines[index] for index in indexes)
    layout = _layout(lines[indexes[0]])
    rows = []
    for number, index in enumerate(indexes, 1):
        cells = split_cells(lines[index])
        if fault := _fault(lines[index], cells, layout, width):
            raise PuzzleError(f"row {number} of the grid: {fault}{cure}", index + 1)
        rows.append(capitals("".join(cells)).replace("#", HOLE))
    return tuple(rows)


def _layout(line: str) -> tuple[str, int]:
    """Return the separator of `line`, and how many empty spreadsheet columns it begins with."""
    margin = line[: len(line) - len(line.lstrip(SEPARATORS))]
    return separator(line), margin.count(",") + margin.count(";")


def _fault(line: str, cells: Sequence[str], layout: tuple[str, int], width: int) -> str | None:
    """Say why `line`, which has these cells, is not a row of this layout and width."""
    if separator(line) != layout[0]:
        how = {",": "commas", ";": "semicolons", " ": "spaces", "": "nothing"}[layout[0]]
        return f"expected {width} cells separated by {how}, as in row 1, found {excerpt(line)}"
    if not all(cells) or _layout(line) != layout:
        return "expected a letter in every cell, found an empty cell (write . for a hole)"
    letters = "".join(cells)
    if len(letters) != len(cells) or not are_cells(letters):
        cell = next(cell for cell in cells if len(cell) > 1 or not are_cells(cell))
        if any(map(is_mark, cell)):
            return f"expected one letter a cell, found {excerpt(cell)}, with a separate accent mark"
        return f"expected one letter or digit a cell (. or # for a hole), found {excerpt(cell)}"
    return None if len(cells) == width else f"expected {width} cells, found {len(cells)}"
