"""The public interface, which later releases must keep."""

import sys

import pytest
from helpers import CASES, PETS, PUZZLES, run, text_of

import wordsearch
from wordsearch import Direction, Match, Puzzle, PuzzleError, Solution, parse, render, solve


def test_the_public_names():
    assert wordsearch.__all__ == (
        *("Direction", "Match", "Puzzle", "PuzzleError", "Solution"),
        *("parse", "render", "solve"),
    )


def test_render_of_solve_of_parse_is_the_plain_output():
    text = text_of(PUZZLES / "grinnell.txt")
    assert render(solve(parse(text))) == text_of(CASES / "grinnell.out")


def test_the_arguments_mean_what_the_options_do():
    solution = solve(parse(PETS), directions="all", ignore_accents=True)
    key = render(solution, board="full", one_based=True, leftover=True)
    assert (
        key == run("-d", "all", "--board", "full", "--one-based", "--leftover", stdin=PETS).stdout
    )


def test_values_are_immutable_and_hashable():
    solution = solve(parse("1 2\nO X", words="ox, hen"), [Direction("right")])
    expected = Solution(
        puzzle=Puzzle(grid=("OX",), words=("OX", "HEN"), title=None),
        directions=(Direction.RIGHT,),
        matches=(Match(word="OX", row=0, column=0, direction=Direction.RIGHT, length=2),),
        missing=("HEN",),
    )
    assert {solution} == {expected}
    with pytest.raises(AttributeError):
        solution.puzzle.title = "Changed"


def test_an_error_carries_its_line():
    with pytest.raises(PuzzleError, match=r"^line 3: row 2 of the grid"):
        parse("2 2\nA B\nC D E")


UNOBTRUSIVE = """
import gc, random, signal, sys
state = lambda: (gc.isenabled(), random.getstate(), sys.stdout, signal.getsignal(signal.SIGINT))
before = state()
from wordsearch import parse, render, solve
render(solve(parse(input() + "\\nA B\\nZ\\nHere is a sentence to skip.")))
assert state() == before and "rich" not in sys.modules
"""


def test_the_library_prints_nothing_and_changes_no_global_state():
    done = run(program=(sys.executable, "-c", UNOBTRUSIVE), stdin="1 2")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    "puzzle",
    [
        lambda: Puzzle([["C", "A", "T"], list("GOD")], ["CAT", "DOG"]),
        lambda: Puzzle(iter(["CAT", "GOD"]), (word for word in ["CAT", "DOG"])),
        lambda: Puzzle(("CAT", "GOD"), ())._replace(words=iter(["CAT", "DOG"])),
        lambda: parse("C A T\nG O D", words=iter(["cat", "dog"])),
    ],
)
def test_ordinary_values_are_accepted(puzzle):
    made = puzzle()
    assert {made} == {Puzzle(("CAT", "GOD"), ("CAT", "DOG"))}
    assert [match.word for match in solve(made, ["Right", Direction.LEFT]).matches] == [
        "CAT",
        "DOG",
    ]
    assert solve(made, Direction.LEFT).missing == ("CAT",)


WRONG_VALUES = {
    "Puzzle(['CAT'], 'CAT')": "TypeError: words: expected a list or other iterable, found str",
    "Puzzle('CAT', ['CAT'])": "TypeError: grid: expected a list",
    "Puzzle(['CAT'], ['CAT', 7])": "TypeError: words: expected str, found int 7",
    "Puzzle([['C', 1]], [])": "TypeError: a row of the grid: expected str, found int 1",
    "Puzzle([['C', '']], [])": "PuzzleError: expected a letter in every cell, found ''",
    "Puzzle(['CAT'], [], 5)": "TypeError: title",
    "solve(Puzzle(['CAT', 'GO'], ['CAT']))": "PuzzleError: expected 3 cells in every row; grid[1]",
    "solve(Puzzle([], ['CAT']))": "PuzzleError: expected a grid of at least one cell",
    "solve('1 1 A')": "TypeError: puzzle: expected Puzzle, found str",
    "solve(Puzzle(['A'], []), None)": "TypeError: directions",
    "solve(Puzzle(['A'], []), max_matches=-1)": "ValueError: max_matches",
    "render(solve(Puzzle(['A'], [])), board='ful')": "ValueError: board: expected masked",
    "render(Puzzle(['A'], []))": "TypeError: solution: expected Solution, found Puzzle",
    "parse(b'1 1')": "TypeError: text: expected str, found bytes",
    "lookup.find_all([['a']], -1, 'a', sys.stdout)": "ValueError: n: ",
    "lookup.find_up([['a', ''], ['', '']], 2, 'a', sys.stdout)": "ValueError: n: ",
    "lookup.find_up([['a']], 1, None, sys.stdout)": "TypeError: word: ",
}
TRY_EACH = """
import sys
from wordsearch import *
from wordsearch import lookup
for call in sys.argv[1:]:
    try:
        print("no error:", eval(call))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
"""


@pytest.mark.parametrize("flags", [[], ["-O"]])
def test_a_wrong_value_is_named(flags):
    said = run(*WRONG_VALUES, program=(sys.executable, *flags, "-c", TRY_EACH)).stdout.splitlines()
    for line, expected in zip(said, WRONG_VALUES.values(), strict=True):
        assert line.startswith(expected)
