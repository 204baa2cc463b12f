"""The public interface, which later releases must keep."""

import sys

import pytest
from helpers import CASES, PETS, PUZZLES, run, text_of

import wordsearch
from wordsearch import Direction, Match, Puzzle, PuzzleError, Solution, parse, render, solve


def test_the_public_names():
    values = "Direction Finding Match Puzzle PuzzleError Solution Worksheet"
    functions = "check convert grade lists_of load make parse read_list render solve"
    names = f"{values} {functions} write_app write_demo write_sheet".split()
    assert list(wordsearch.__all__) == names and all(getattr(wordsearch, name) for name in names)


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
parts = {name.split(".")[1] for name in sys.modules if name.startswith("wordsearch.")}
assert not parts & {"checker", "maker", "sheet", "pictures", "demo", "cli"}
from wordsearch import *
made = make(["cat", "Cat", "dog"])
write_sheet([made, *load(sys.argv[1])], "out.pdf"), check(made)
assert state() == before and "rich" not in sys.modules
"""


def test_the_library_prints_nothing_and_changes_no_global_state(tmp_path):
    program = (sys.executable, "-c", UNOBTRUSIVE)
    done = run(PUZZLES / "grinnell.txt", program=program, stdin="1 2", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    "puzzle",
    [
        lambda: Puzzle([["C", "A", "T"], list("GOD")], ["CAT", "DOG"]),
        lambda: Puzzle(iter(["CAT", "GOD"]), (word for word in ["CAT", "DOG"])),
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
    "solve(Puzzle(['A'], []), 3)": "TypeError: directions",
    "solve(Puzzle(['A'], []), max_matches=-1)": "ValueError: max_matches",
    "render(solve(Puzzle(['A'], [])), board='ful')": "ValueError: board: expected masked",
    "render(Puzzle(['A'], []))": "TypeError: solution: expected Solution, found Puzzle",
    "parse(b'1 1')": "TypeError: text: expected str, found bytes",
    "load(3)": "TypeError: path: expected str, found int 3",
    "load('a.txt', encoding='utf-9')": "ValueError: expected an encoding",
    "load('absent.txt')": "FileNotFoundError: ",
    "check('1 1 A')": "TypeError: puzzle: expected Puzzle, found str",
    "check(Puzzle(['AB', 'C'], []))": "PuzzleError: expected 2 cells in every row",
    "check(Puzzle(['A'], []), avoid='cat')": "TypeError: avoid: expected a list",
    "check(Puzzle(['A'], []), 'sideways')": "ValueError: expected classic, forward",
    "make('cat')": "TypeError: words: expected a list",
    "make([])": "PuzzleError: expected words to hide, found none",
    "make({'cat': 1})": "TypeError: words and their clues: expected str, found int 1",
    "make({'1+1=2': 'A sum'})": "ValueError: words: expected a word without =",
    "write_sheet(Worksheet(Puzzle(['A'], []), clues={'b': 'c'}), 'a.html')": "ValueError: clues: ",
    "make(['cat'], 'auto')": "ValueError: expected directions to hide",
    "make(['cat'], size=0)": "ValueError: expected a size N or HxW, such as 15 or 10x20, found '0'",
    "make(['cat'], size=2)": "CannotFitError: cannot fit 1 word in 2x2: CAT is too long",
    "make(['cat'], seed='one')": "TypeError: seed: ",
    "make(['cat'], level='silly')": "ValueError: expected easy, medium or hard; found 'silly'",
    "make(['cat'], level=2)": "TypeError: level: ",
    "make(['cat'], shape='blob')": "ValueError: expected circle, ",
    "make(['cat'], filler='alphabett')": "ValueError: expected words, alphabet",
    "make(['cat'], bonus='dog')": "TypeError: bonus: expected a list",
    "make(['cat'], message=5)": "TypeError: message: ",
    "Worksheet(Puzzle(['A'], []), clues=['ab'])": "TypeError: clues: expected a list",
    "Worksheet(Puzzle(['A'], []), clues=[('a',)])": "TypeError: clues: expected pairs",
    "write_sheet([], 'a.html')": "ValueError: worksheets: expected one or more",
    "write_sheet('a.txt', 'a.html')": "TypeError: worksheets: expected a list",
    "write_sheet(solve(Puzzle(['A'], [])), 'a.html')": "TypeError: puzzle: expected Puzzle",
    "write_sheet(Puzzle(['A'], []), 'a.doc')": "PuzzleError: expected a name that ends in",
    "write_sheet(Puzzle(['A<'], []), 'a.html')": "PuzzleError: expected a letter, a digit or .",
    "write_sheet(Puzzle(['A'], []), 'a.html', pages='all')": "ValueError: pages: expected key, ",
    "write_sheet(Puzzle(['A'], []), 'a.html', list='hints')": "ValueError: list: ",
    "write_sheet(Puzzle(['A'], []), 'a.html', keys_per_page=3)": "ValueError: keys_per_page: ",
    "write_sheet(Puzzle(['A'], []), 'a.html', paper='a9')": "ValueError: expected letter, a4",
    "write_sheet(Puzzle(['A'], []), 'a.html', title=1)": "TypeError: title: ",
    "write_sheet(Puzzle(['A'], []), 'no/a.html')": "FileNotFoundError: ",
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
def test_a_wrong_value_is_named(flags, tmp_path):
    program = (sys.executable, *flags, "-c", TRY_EACH)
    said = run(*WRONG_VALUES, program=program, cwd=tmp_path).stdout.splitlines()
    assert list(tmp_path.iterdir()) == []
    for line, expected in zip(said, WRONG_VALUES.values(), strict=True):
        assert line.startswith(expected)
