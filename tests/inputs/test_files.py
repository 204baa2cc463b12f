"""A file's kind and label come from its name."""

import pytest
from helpers import PETS, written

from wordsearch import load
from wordsearch.inputs.files import ReadOptions, read_file


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.txt", str), ("a.words", str), ("a.CSV", str), ("a.b.PDF", bytes), ("a.jpeg", bytes)],
)
def test_the_ending_tells_the_kind(tmp_path, name, kind):
    assert type(read_file(written(tmp_path / name, "A"), ReadOptions())) is kind


def test_a_label_is_the_bare_name_and_numbers_a_second_puzzle(tmp_path):
    path = written(tmp_path / "week.7.txt", f"{PETS}\n1 2\nO X\nOX\n")
    assert [each.label for each in load(path)] == ["week.7", "week.7#2"]
    assert [each.source for each in load(path)] == [str(path), f"{path}#2"]


def test_an_open_file_is_read_and_left_open(tmp_path):
    with open(written(tmp_path / "a.txt", PETS), "rb") as file:
        assert load(file) == load(tmp_path / "a.txt") and not file.closed
