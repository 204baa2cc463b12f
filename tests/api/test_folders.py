"""Which files of a folder are read, and in what order."""

import os

import pytest
from helpers import PETS

from wordsearch import PuzzleError, parse, write_sheet
from wordsearch.api.folders import files_in


def chosen(folder, names):
    for name in names.split():
        (folder / name).write_text("x")
    return " ".join(map(os.path.basename, files_in(str(folder))))


@pytest.mark.parametrize(
    ("names", "read"),
    [
        ("a.txt b.docx c.PNG d.md e.xyz", "a.txt b.docx c.PNG d.md"),
        ("week10.txt week2.pdf week1.txt", "week1.txt week2.pdf week10.txt"),
        ("a.pdf a.txt a.csv b.jpg b.docx", "a.txt b.docx"),
        ("a.txt README.md readme.txt .b.txt ~$c.docx readme-not.txt", "a.txt readme-not.txt"),
    ],
)
def test_every_kind_is_read_once_in_natural_order(tmp_path, names, read):
    assert chosen(tmp_path, names) == read


def test_our_own_pages_are_read_only_if_there_is_nothing_else(tmp_path):
    write_sheet(parse(PETS), tmp_path / "keys.html")
    assert chosen(tmp_path, "") == "keys.html"
    assert chosen(tmp_path, "other.html") == "other.html"


def test_a_folder_with_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(PuzzleError, match="found none"):
        chosen(tmp_path, "README.md")
