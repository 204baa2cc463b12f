"""Each rule of the manual's page on files, and each way that a file is refused."""

import json
import re

import pytest
from helpers import CASES, ROOT, text_of
from in_process import refusal, run

from wordsearch import Puzzle, PuzzleError, parse
from wordsearch.inputs.puzzles import read_puzzles

GRID = "C A T S X X X X\nO X U X X X X X\nW G O D X X X X\n"
ROWS = ("CATSXXXX", "OXUXXXXX", "WGODXXXX")
HEADED = "3 8\n" + GRID


@pytest.mark.parametrize(
    "case", json.loads(text_of(CASES / "cases.json")), ids=lambda case: case["file"]
)
def test_example_files(case):
    arguments, given = case.get("args", []), (CASES / case["file"]).read_bytes()
    if "out" not in case:
        assert re.search(case["says"], refusal(*arguments, stdin=given, cwd=CASES), re.IGNORECASE)
    else:
        done = run(*arguments, stdin=given, cwd=CASES)
        assert (done.returncode, done.stdout) == (0, text_of(CASES / case["out"]))


def test_every_example_in_the_manual_reads_as_it_says():
    examples = re.findall(
        r"```puzzle\n(.*?)```", text_of(ROOT / "wordsearch/docs/files.md"), re.DOTALL
    )
    assert {parse(text)[:2] for text in examples} == {
        (("CATS", "OXUX", "WPIG"), ("CAT", "COW", "PIG"))
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat\n\n  cow  \n", ["CAT", "COW"]),
        ("cat, cow; dog\then  pig", ["CAT", "COW", "DOG", "HEN", "PIG"]),
        ("cat, cow, dog.", ["CAT", "COW", "DOG"]),
        ("ice cream\ncat", ["ICE CREAM", "CAT"]),
        ("cat cow dog", ["CAT", "COW", "DOG"]),
        (
            "cat cow dog\nhen pig ram\nox ewe",
            ["CAT", "COW", "DOG", "HEN", "PIG", "RAM", "OX", "EWE"],
        ),
        ("t-shirt\nit's", ["T-SHIRT", "IT'S"]),
        ("- cat\n* cow\n• dog\n[ ] hen", ["CAT", "COW", "DOG", "HEN"]),
        ("1. cat 2. cow\n3) dog", ["CAT", "COW", "DOG"]),
        ("1 cat\n2 cow", ["CAT", "COW"]),
        ("01 cat   03 dog\n02 cow", ["CAT", "DOG", "COW"]),
        ("1- cat\n2 - cow\n③ dog", ["CAT", "COW", "DOG"]),
        ("a.\tcat\niv.\tcow\no\tdog", ["CAT", "COW", "DOG"]),
        ("i. cat\nii. cow", ["CAT", "COW"]),
        ("e. coli\ncow", ["E. COLI", "COW"]),
        ("☐ cat ☐ cow", ["CAT", "COW"]),
        ("cat, cow, and ox", ["CAT", "COW", "OX"]),
        ("单词：苹果，香蕉、山", ["苹果", "香蕉", "山"]),
        ("2\ncat\ncow", ["CAT", "COW"]),
        ("Words to find: cat, cow", ["CAT", "COW"]),
        ("cat\nAnswer key (for teachers):\ncat 0,0\nC A T", ["CAT"]),
        ("straße", ["STRASSE"]),
        ("cafe\u0301", ["CAFÉ"]),
        ("c\u00adat\u200b", ["CAT"]),
    ],
)
def test_entries_in_a_puzzle_or_in_a_list_of_their_own(text, words):
    assert parse(HEADED + text) == Puzzle(ROWS, tuple(words))
    assert parse(GRID, words=text) == Puzzle(ROWS, tuple(words))


def test_text_that_could_have_been_an_entry_is_named():
    (worksheet,) = read_puzzles(HEADED + "Circle each word that you see.\nPets: cat\n17")
    assert worksheet.puzzle.words == ("CAT",)
    assert list(worksheet.notes) == [
        "skipped, as not entries: 'Pets', '17', 'Circle each word that you see.'"
    ]


def test_a_number_is_an_entry_where_the_grid_has_digits():
    assert parse("2 2\n1 2\n3 4\n12\n2").words == ("12", "2")


def test_a_line_of_chinese_words_is_not_taken_for_a_broken_row():
    assert parse("苹 果 山 水 西 瓜\n香 蕉 日 月 川 田\n苹果 香蕉 西瓜\n山水").height == 2


def test_a_turkish_i_keeps_its_dot():
    assert parse("1 4\nK E D İ\nkedi\nkız").words == ("KEDİ", "KIZ")


def test_a_sharp_s_is_one_letter_where_the_grid_has_one():
    assert parse("1 3\nm a ß\nmaß") == Puzzle(("MAß",), ("MAß",))


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("Pets\n" + HEADED + "cat", "Pets", ("CAT",)),
        ("# My pets\n\n" + GRID + "cat", "My pets", ("CAT",)),
        ("cat\ncow\n" + GRID + "Enjoy", None, ("CAT", "COW")),
        ("A day at the zoo\n" + GRID + "cat\ncow", "A day at the zoo", ("CAT", "COW")),
        (
            "A day at the zoo\n" + GRID + "Words: cat cow dog",
            "A day at the zoo",
            ("CAT", "COW", "DOG"),
        ),
        (
            "Our Pets\nFind the hidden words\n" + GRID + "CAT COW DOG",
            "Our Pets",
            ("CAT", "COW", "DOG"),
        ),
        ("Name: ____  Date: ____\n## Pets\n" + GRID + "cat", "Pets", ("CAT",)),
        ("**Pets**\nWords:\ncat\ncow\n" + GRID, "Pets", ("CAT", "COW")),
        ("Cat Cow Dog Hen\n" + GRID + "Good luck", None, ("CAT", "COW", "DOG", "HEN")),
        ("cat cow dog\n" + GRID + "Theme: pets", None, ("CAT", "COW", "DOG")),
    ],
)
def test_the_title_and_the_side_that_the_list_is_on(text, title, words):
    assert parse(text) == Puzzle(ROWS, words, title)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "empty input"),
        (" \n-----\n", 1, "empty input"),
        ("0 8\n" + GRID, 1, "at least 1, found '0 8'"),
        ("3 8 1\n" + GRID + "CAT", 1, "expected a header of two whole numbers"),
        ("999999999999 8\n" + GRID, 1, "999999999999 rows, found 3"),
        ("8 3\n" + GRID + "CAT", 2, "swapped"),
        ("4 8\n" + GRID, 1, "4 rows, found 3"),
        ("4 8\n" + GRID + "EIGHTEEN", 5, "set apart, found 'EIGHTEEN'"),
        ("2 8\n" + GRID + "CAT", 4, "further row"),
        ("2 3\nA B C\nD E\nAB", 3, "expected 3 cells, found 2"),
        ("A B C\nD E\nF G H\nAB", 2, "expected 3 cells, found 2"),
        ("ABCD\nEFG\nHIJK\nLMNO\n\nAB", 2, "expected 4 cells, found 3"),
        ("1 3\nA QU C\nAB", 2, "found 'QU'"),
        ("1 3\nA ? C\nAB", 2, "found '?'"),
        ("2,3\nA,B,C\nD,,F\nAB", 3, "empty cell"),
        ("ABC\nDEF\n\nCAT\nDOG", 4, "add a header"),
        ("3 3\nABC\nDEF\n\nCAT\nOX", 3, "block of 2"),
        (HEADED + "CAT\n\x1b[31mCOW", 6, "control character U+001B"),
        ("3\0 \08\0", 1, "--encoding"),
        (HEADED + "A" + "\u0301\u0323" * 16, 5, "at most 30 accent marks"),
        ("O U R F A R M S\n\n" + GRID + "CAT", 1, "a row or a title"),
        (GRID + "WI SH E E P M\nCAT", 4, "found 'WI'"),
        (GRID + "WI SH EE P M\nCAT", 4, "could be a further row"),
        (GRID, None, "--words"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, line, says):
    with pytest.raises(PuzzleError) as caught:
        parse(text)
    assert caught.value.line == line
    assert says in caught.value.cause
