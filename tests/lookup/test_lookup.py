"""The JHU assignment: its program and its six functions."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from helpers import PUZZLES, WORD_SEARCH, run, written

from wordsearch import lookup

GRID = PUZZLES / "lookup" / "grid.txt"
TIP = "tip 0 2 L\n"
POP_KEY = "pop 0 0 D\npop 2 0 U\nkey 2 1 R\nkey 0 3 D\n"
INVALID = {
    "ragged": ("ab\nc\n\n", ":2: expected 2 letters, found 1"),
    "wide": ("abc\ndef\n\n", "found 2 rows of 3"),
    "tall": ("ab\ncd\nef\n\n", "found 3 rows of 2"),
    "empty": ("", ":1: expected a row of letters"),
    "empty first line": ("\nab\ncd\n", ":1: expected a row of letters"),
    "too large": ("abcdefghijk\n" * 11, "at most 10"),
    "not letters": ("a1\ncd\n", ":1: expected only letters"),
}


def word_search(*arguments, stdin=""):
    done = run(*arguments, stdin=stdin, program=WORD_SEARCH)
    return done.returncode, done.stdout, done.stderr


def test_sample_run_1():
    assert word_search(GRID, stdin="tip pop key\n") == (0, TIP + POP_KEY, "")


def test_sample_run_2_answers_each_line_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        ThreadPoolExecutor() as reader,
        subprocess.Popen([*WORD_SEARCH, GRID], text=True, bufsize=1, **pipes) as process,
    ):
        try:
            for line, answer in (("tip\n", TIP), ("pop key\n", POP_KEY)):
                process.stdin.write(line)
                assert reader.submit(process.stdout.read, len(answer)).result(60) == answer
        finally:
            process.stdin.close()
        assert process.wait() == 0


def test_sample_run_3():
    expected = TIP + POP_KEY + "nope - Not Found\n"
    assert word_search(GRID, stdin="tip pop key nope\n") == (0, expected, "")


def test_no_argument_and_no_file(tmp_path):
    assert word_search() == (1, "Please enter a command line argument.\n", "")
    assert word_search(tmp_path / "absent") == (255, "Grid file failed to open.\n", "")


@pytest.mark.parametrize("kind", INVALID)
def test_an_invalid_grid(tmp_path, kind):
    text, cause = INVALID[kind]
    path = written(tmp_path / "grid", text)
    status, output, errors = word_search(path, stdin="ab")
    assert (status, output, errors.count("\n")) == (254, "Invalid grid.\n", 1)
    assert cause in errors
    untouched = [["x"]]
    assert (lookup.populate_grid(untouched, path), untouched) == (-2, [["x"]])


@pytest.mark.parametrize("text", ["ab\ncd", "\ufeffAB \r\ncD\r\n", "ab\ncd\n\nanything 123\n"])
def test_a_grid_as_people_save_it(tmp_path, text):
    assert word_search(written(tmp_path / "grid", text), stdin="DB")[:2] == (0, "db 1 1 U\n")


def test_words_are_taken_as_typed():
    expected = TIP + TIP + "t-ip - Not Found\n"
    assert word_search(GRID, stdin=" TIP\t tip\n\nt-ip")[1] == expected


def test_diagonals_and_a_larger_bound(tmp_path):
    path = written(tmp_path / "grid", "bbb\nbab\nbbb\n")
    codes = ["R", "L", "D", "U", "DD", "DU", "AD", "AU"]
    assert word_search(path, "--diagonals", stdin="ab")[1] == "".join(
        f"ab 1 1 {c}\n" for c in codes
    )
    written(path, INVALID["too large"][0])
    assert word_search(path, "--max-size", 11, stdin="z")[:2] == (0, "z - Not Found\n")


def test_populate_grid(tmp_path):
    grid = [["-"] * lookup.MAX_SIZE for _ in range(lookup.MAX_SIZE)]
    assert lookup.populate_grid(grid, str(GRID)) == 4
    assert ["".join(row) for row in grid[3:5]] == ["tope------", "----------"]
    assert lookup.populate_grid(grid, tmp_path / "absent") == -1
    assert lookup.populate_grid([], written(tmp_path / "largest", "abcdefghij\n" * 10)) == 10


@pytest.mark.parametrize(
    ("function", "word", "lines"),
    [
        (lookup.find_right, "pe", ["pe 1 2 R", "pe 3 2 R"]),
        (lookup.find_left, "TIP", ["tip 0 2 L"]),
        (lookup.find_down, "pop", ["pop 0 0 D"]),
        (lookup.find_up, "pop", ["pop 2 0 U"]),
        (lookup.find_up, "tip", []),
        (lookup.find_all, "y", ["y 2 3 R", "y 2 3 L", "y 2 3 D", "y 2 3 U"]),
    ],
)
def test_the_find_functions_write_and_count(function, word, lines):
    grid, output = [], StringIO()
    assert function(grid, lookup.populate_grid(grid, GRID), word, output) == len(lines)
    assert output.getvalue().splitlines() == lines


def test_only_find_all_says_not_found_and_only_n_by_n_counts():
    output = StringIO()
    assert lookup.find_all([list("abc"), list("def"), list("ghi")], 2, "bc", output) == 0
    assert output.getvalue() == "bc - Not Found\n"


def test_an_accent_always_counts():
    answers = StringIO()
    assert lookup.find_right(["ano", "xxx", "xxx"], 3, "año", answers) == 0
    assert lookup.find_right(["ano", "año", "xxx"], 3, "año", answers) == 1
