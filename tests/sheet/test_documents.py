"""The record of options, the seal that marks a page as ours, and a notebook's key."""

import io
from dataclasses import FrozenInstanceError

import pypdfium2
import pytest
from helpers import PETS

from wordsearch import Puzzle, Worksheet, parse, solve
from wordsearch.saving import Seal, seal_of, sealed
from wordsearch.sheet import key_html
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.documents import ENDINGS, sheet_bytes
from wordsearch.sheet.options import PageOptions


def page(ending, title=None, label=""):
    puzzle = parse(PETS)._replace(title=title)
    solved = Solved(Worksheet(puzzle, label=label), solve(puzzle), PageOptions())
    return sealed(
        sheet_bytes([solved], PageOptions(), f"a{ending}")[0], f"a{ending}", Seal([], True, [])
    )


def test_a_book_changes_the_defaults_but_not_what_was_chosen():
    def chosen(**options):
        made = PageOptions(**options)
        return made.pages, made.keys_per_page, made.blanks

    assert chosen() == ("key", 1, None)  # the blanks go by the language
    assert chosen(book=True) == ("both", 4, ())
    assert chosen(book=True, pages="key", keys_per_page="2", blanks="A, B,") == (
        "key",
        2,
        ("A", "B"),
    )
    assert chosen(blanks=iter(["A, B", " "]))[2] == ("A, B",)
    with pytest.raises(FrozenInstanceError):
        PageOptions().book = True


@pytest.mark.parametrize(
    ("options", "error", "says"),
    [
        ({"pages": "keys"}, ValueError, "pages: .* found 'keys'"),
        ({"list": "all"}, ValueError, "list: .* found 'all'"),
        ({"keys_per_page": 0}, ValueError, "keys_per_page: .* found 0"),
        ({"keys_per_page": True}, ValueError, "keys_per_page: .* found True"),
        ({"paper": 4}, TypeError, "paper: .* found int 4"),
        ({"paper": "201x9in"}, ValueError, "found '201x9in'"),
        ({"book": "no"}, TypeError, "book: .* found str 'no'"),
        ({"blanks": [1]}, TypeError, "blanks: .* found int 1"),
        ({"title": b"a"}, TypeError, "title: .* found bytes"),
        ({"title": "caf\udce9"}, ValueError, "expected UTF-8"),
        ({"instructions": "caf\udce9"}, ValueError, "expected UTF-8"),
        ({"blanks": "caf\udce9"}, ValueError, "expected UTF-8"),
    ],
)
def test_a_wrong_option_is_named(options, error, says):
    with pytest.raises(error, match=says):
        PageOptions(**options)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_page_is_ours_until_it_is_changed(ending):
    ours = page(ending, title="% Written by wordsearch: AAAA")
    assert seal_of(ours) == ([], True, [], [])
    edited = ours[:99] + bytes([ours[99] ^ 1]) + ours[100:]
    for changed in ours + b"\n", b" " + ours, ours[:-1], edited:
        assert seal_of(changed) is None


def test_nobody_elses_file_is_ours():
    resaved = io.BytesIO()
    pypdfium2.PdfDocument(page(".pdf")).save(resaved)
    pasted = b"<!DOCTYPE html><p>My notes</p>" + page(".svg")
    for data in b"", b"<!-- Written by wordsearch -->\n", pasted, resaved.getvalue():
        assert seal_of(data) is None


def test_a_sealed_pdf_ends_as_the_standard_says():
    data = page(".pdf")
    keyword, offset, end = data.splitlines()[-3:]
    assert (keyword, data[int(offset) :][:4], end) == (b"startxref", b"xref", b"%%EOF")


@pytest.mark.parametrize("ending", [".pdf", ".html", ".svg"])
def test_a_title_or_a_label_from_a_files_name_that_is_not_utf8_is_escaped(ending):
    assert b"udce9" in page(ending, title="caf\udce9", label="th\udce9")


def test_a_notebook_gets_a_drawing_only_of_what_can_be_read():
    small = key_html(solve(Puzzle(["CAT"], ["CAT", "<HEN>"])))
    assert "<svg" in small
    assert "<pre>CAT (0,0) horizontal\nnot found: &lt;HEN&gt;\n</pre>" in small
    assert "<svg" not in key_html(solve(Puzzle(["A" * 61], ["B"])))
    crowded = key_html(solve(Puzzle(["A" * 30] * 17, ["A"])))
    assert ("<svg" in crowded, crowded.count("(")) == (False, 500)
    assert "and 10 more" in crowded
