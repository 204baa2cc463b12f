"""Which files of a folder are read, and in what order."""

import os
import shutil
from itertools import chain

import pytest
from helpers import PETS, PETS_KEY, ROOT, written
from in_process import run

from wordsearch import PuzzleError, parse, write_sheet
from wordsearch.inputs.folders import files_in


def chosen(folder, names):
    for name in names.split():
        (folder / name).write_text("x")
    return " ".join(map(os.path.basename, chain(*files_in(str(folder)))))


@pytest.mark.parametrize(
    ("names", "read"),
    [
        ("a.txt b.docx c.PNG d.md e.xyz", "a.txt b.docx c.PNG d.md"),
        ("week10.txt week2.pdf week1.txt", "week1.txt week2.pdf week10.txt"),
        ("a.pdf a.txt a.csv b.jpg b.docx", "a.txt a.csv a.pdf b.docx b.jpg"),
        ("a.txt README.md readme.txt .b.txt ~$c.docx readme-not.txt", "a.txt readme-not.txt"),
    ],
)
def test_every_kind_is_read_in_natural_order(tmp_path, names, read):
    assert chosen(tmp_path, names) == read


def test_our_own_pages_are_read_only_if_there_is_nothing_else(tmp_path):
    write_sheet(parse(PETS), tmp_path / "keys.html")
    shutil.copy(ROOT / "tests/stored/format-3.pdf", tmp_path)
    assert chosen(tmp_path, "") == "format-3.pdf keys.html"
    assert chosen(tmp_path, "other.html") == "other.html"


def test_a_folder_with_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(PuzzleError, match="found none"):
        chosen(tmp_path, "README.md")


def test_a_copy_of_a_puzzle_counts_once_and_a_different_one_is_solved(tmp_path):
    written(tmp_path / "week1.txt", PETS)
    written(tmp_path / "week1.csv", PETS.replace(" ", ","))
    assert run(tmp_path).stdout == PETS_KEY
    written(tmp_path / "week1.md", PETS.replace("COW", "OX"))
    headings = [line for line in run(".", cwd=tmp_path).stdout.splitlines() if "==>" in line]
    assert headings == ["==> ./week1.txt <==", "==> ./week1.md <=="]


def test_a_copy_of_a_list_counts_once_and_a_different_one_is_made(tmp_path):
    (tmp_path / "lists").mkdir()
    for name, words in ("a.txt", "horse\ngoat"), ("a.csv", "GOAT\nHORSE"), ("a.md", "duck\nhen"):
        written(tmp_path / "lists" / name, words)
    run("make", "lists", "-o", "made", cwd=tmp_path)
    made = [parse(path.read_text()).words for path in sorted((tmp_path / "made").iterdir())]
    assert made == [("HORSE", "GOAT"), ("DUCK", "HEN")]


def test_a_twin_that_says_more_is_no_copy(tmp_path):
    written(tmp_path / "a.txt", PETS)
    written(tmp_path / "a.md", "Message: zzz\n" + PETS)
    assert "a.md: message: zzz" in run("check", tmp_path).stdout
