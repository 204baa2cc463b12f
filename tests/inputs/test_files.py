"""A file's kind and label come from its name."""

import pytest

from wordsearch.inputs import files


@pytest.mark.parametrize(
    ("name", "is_document", "is_plain_text", "is_known"),
    [
        ("a.txt", False, True, True),
        ("a.words", False, True, False),
        ("a.CSV", False, False, True),
        ("a.xlsx", True, True, True),
        ("a.b.PDF", True, True, True),
        ("a.jpeg", True, True, True),
    ],
)
def test_the_ending_tells_the_kind(name, is_document, is_plain_text, is_known):
    assert files.is_document(name) == is_document
    assert files.is_plain_text(name) == is_plain_text
    assert files.is_known_kind(name) == is_known


def test_a_label_is_the_bare_name_and_numbers_a_second_puzzle():
    assert [files.label_of("class/week.7.pdf", n) for n in (1, 2)] == ["week.7", "week.7#2"]
