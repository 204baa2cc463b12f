"""Say how far a grid that was read from a picture can be trusted."""

from collections.abc import Iterator

from ..model import ALL, PUZZLE_SIZE, Cell, Puzzle
from ..renderer import cell_name
from ..solver import SearchOptions
from ..wording import abbreviated
from .typos import find_typos


def recognition_notes(
    puzzle: Puzzle, doubts: dict[Cell, str], options: SearchOptions, origin: int
) -> Iterator[str]:
    """Yield the notes: that letters were recognised, which are in doubt, and which stop a word."""
    cure = "to correct any, run `wordsearch convert` on this file, and edit what it prints"
    yield f"the letters were recognised from a picture, so some may be wrong; {cure}"
    if doubts:
        yield "doubtful: " + ", ".join(
            f"{cell_name(cell, origin)} {' or '.join([puzzle.grid[cell[0]][cell[1]], *others])}"
            for cell, others in doubts.items()
        )
    every_way = options.with_directions(ALL)
    absent = every_way.solve(puzzle).missing if len(puzzle.words) <= PUZZLE_SIZE else ()
    typos = dict.fromkeys(
        f"{match.word} needs {needed} at {cell_name((row, column), origin)}, "
        f"which was read as {puzzle.grid[row][column]}"
        for match, (row, column), needed in find_typos(puzzle, absent, every_way)
    )
    if typos:
        yield f"one cell keeps a word from being found: {abbreviated(typos, len(typos))}"
