"""Refuse a grid whose lines could be read another way. Each error says how to settle it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile

from ..model import PuzzleError
from ..wording import excerpt
from .lines import with_text
from .rows import is_numbers, is_row, separator, split_cells

ADD_A_HEADER = "add a header 'H W' (rows, then columns) above the grid"


def refuse_other_height(lines: list[str], indexes: list[int]) -> None:
    """Raise PuzzleError if a blank line ends unseparated rows where the header does not."""
    block = list(takewhile(bool, lines[indexes[0] :]))
    end = indexes[0] + len(block)
    runs_on = any(lines[indexes[-1] + 1 : indexes[-1] + 2])
    is_rectangle = len(block) > 1 and len(set(map(len, block))) == 1
    if is_rectangle and len(block) != len(indexes) and runs_on and any(lines[end:]):
        raise PuzzleError(
            f"expected the header's {len(indexes)} rows, found a block of {len(block)}; "
            "correct the header, or put a blank line right after the grid's last row",
            end,
        )


def refuse_numbers_on_top(lines: list[str], first: int) -> None:
    """Raise PuzzleError if the row `first` or the line over it is numbers alone."""
    for index in sorted(islice(with_text(lines, first, -1), 2)):
        if is_numbers(lines[index]):
            raise PuzzleError(
                f"expected a header 'H W' of two positive numbers, found {excerpt(lines[index])}; "
                "a grid that begins with numbers needs a header above it",
                index + 1,
            )


def refuse_further_rows(
    lines: list[str], taken: range, rows: Sequence[str], has_header: bool
) -> None:
    """Raise PuzzleError if a row stands among the words, outside the lines `taken`."""
    marks = {" ", separator(lines[taken.stop - 1])}
    for index in range(taken.stop if has_header else 0, len(lines)):
        line = lines[index]
        if line.isalnum() or index in taken or not is_row(line):
            continue
        set_out_alike = separator(line) in marks and not is_numbers(line)
        if set_out_alike or len(split_cells(line)) == len(rows[0]):
            cure = "correct the header" if has_header else ADD_A_HEADER
            raise PuzzleError(
                f"expected words beside the grid's {len(rows)} rows, found a further row "
                f"{excerpt(line)}; {cure}, or close up the letters if they are a word",
                index + 1,
            )


def refuse_doubtful_edges(lines: list[str], indexes: list[int], rows: Sequence[str]) -> None:
    """Raise PuzzleError if the grid of the indexed lines could end elsewhere."""
    first, *others = (lines[index] for index in indexes)
    column = "".join(row[0] for row in rows)
    counts = column.isdigit() and column in {"0123456789"[: len(rows)], "123456789"[: len(rows)]}
    if counts and not any(cell.isdigit() for row in rows for cell in row[1:]):
        cause = "expected only cells, found row numbers; remove them or, if they are cells, "
        raise PuzzleError(cause + ADD_A_HEADER, indexes[0] + 1)
    if first.istitle() and not first.isupper() and all(map(str.isupper, others)):
        cause = f"expected a row or a title, found {excerpt(first)}, which could be either; "
        raise PuzzleError(cause + ADD_A_HEADER, indexes[0] + 1)
    for index in (indexes[0] - 1, indexes[-1] + 1):
        if 0 <= index < len(lines) and _run_together(lines[index], len(rows[0])):
            cause = f"expected a row or words, found {excerpt(lines[index])}; space out a row, or "
            raise PuzzleError(cause + ADD_A_HEADER, index + 1)


def _run_together(line: str, width: int) -> bool:
    """Tell whether `line` could be a row that lost some spaces, as text from a PDF does."""
    pieces = line.split() if line.isascii() else []
    return len(pieces) > 2 and max(map(len, pieces)) == 2 and len("".join(pieces)) == width


def refuse_scattered_rows(lines: list[str], alone: list[int], longest: int) -> None:
    """Raise PuzzleError if the lines that stand `alone` could be the grid."""
    lengths = Counter(len(lines[index]) for index in alone if lines[index].isalnum())
    for index in alone:
        if lengths[len(lines[index])] > 1 and len(lines[index]) > longest:
            cause = f"expected a word that fits the grid, found {excerpt(lines[index])}; "
            raise PuzzleError(cause + ADD_A_HEADER, index + 1)
