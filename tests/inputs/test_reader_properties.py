"""Any accepted layout reads as its puzzle, and damage gives a sound puzzle or a clear error."""

from random import Random

from helpers import native, random_search
from layouts import damaged, written_at_random

from wordsearch import PuzzleError, parse, render, solve


def outcome(text):
    """Whether `text` reads as a puzzle; either way, the result is checked to be sound."""
    try:
        puzzle = parse(text)
    except PuzzleError as error:
        assert len(error.cause.splitlines()) == 1
        assert len(error.cause) < 400
        assert error.line is None or 1 <= error.line <= len(text.splitlines()) + 1
        return False
    assert all(cell[0].isalnum() or cell in ".-'’" for row in puzzle.grid for cell in row)
    assert all(any(map(str.isalnum, word)) for word in puzzle.words)
    solution = solve(puzzle, "all", ignore_accents=True)
    assert render(solution).count("\n") == len(solution.matches) + puzzle.height
    return True


def test_a_valid_grinnell_file_is_always_read_as_one():
    for seed in range(500):
        puzzle, _ = random_search(seed)
        assert parse(native(puzzle.grid, puzzle.words)) == puzzle, f"seed {seed}"


def test_a_random_layout_gives_the_same_puzzle_back():
    for seed in range(2000):
        puzzle, text = written_at_random(seed)
        assert parse(text) == puzzle, f"seed {seed}: {text!r}"


def test_a_damaged_file_gives_a_puzzle_or_a_puzzle_error():
    texts = (damaged(Random(seed), written_at_random(seed)[1]) for seed in range(3000))
    assert {outcome(text) for text in texts} == {True, False}
