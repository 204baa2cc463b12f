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
