"""Kinds of file: those that are refused by name, JSON, spreadsheets, and their directions."""

import json
import re
import tracemalloc
import zipfile
from datetime import datetime
from io import BytesIO

import pytest
from helpers import ROOT
from writers import ods, ods_cell, xlsx, zipped

from wordsearch import PuzzleError, parse
from wordsearch.errors import LimitError
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.formats.flow import csv_pages
from wordsearch.inputs.formats.spreadsheets import workbook_pages
from wordsearch.inputs.kinds import reject_unread_kind
from wordsearch.inputs.lists.sources import list_source
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.model import AUTO, STRAIGHT

ROWS = ("CATS", "OXUX", "WPIG")
RTF = "{\\rtf1\\ansi\nC A T S\\\nO X U X\\\ncat\\\n}"


def only(content, name, **options):
    (worksheet,) = read_puzzles(content, name, ReadOptions(**options))
    return worksheet


@pytest.mark.parametrize(
    ("content", "name", "says"),
    [
        (RTF, "a.txt", "rich text .RTF.; .* as plain text"),
        (b"\xef\xbb\xbf\n" + RTF.encode(), "<stdin>", "RTF"),
        (RTF.encode(), "a.docx", "RTF"),
        ("cat", "A.RTF", "RTF"),
        (b"\xd0\xcf\x11\xe0", "a.doc", "old Word file; .* as .docx"),
        (b"PK", "a.pptx", "slides .* as PDF"),
        (b"PK", "a.odt", "as .docx"),
        (b"PK", "a.pages", "as .docx"),
        (b"PK", "a.numbers", "as .xlsx"),
        (b"", "a.heic", "HEIC .* as JPEG"),
        (b"\0\0\0\x18ftypheic", "a.jpg", "HEIC"),
        (b"II*\0", "<stdin>", "TIFF"),
        (b"MM\0*", "a.png", "TIFF"),
        (b"GIF89a", "a.gif", "as PNG"),
    ],
)
def test_a_kind_that_is_not_read_is_named_with_how_to_save_it(content, name, says):
    for read in reject_unread_kind, read_puzzles, list_source:
        with pytest.raises(PuzzleError, match=says):
            read(content, name)


@pytest.mark.parametrize("name", ["", "a.do", "doc", "a.rtf.txt", "week1.key", "a.in"])
def test_any_other_ending_is_text(name):
    assert only("3 4\nC A T S\nO X U X\nW P I G\nCAT", name).puzzle.grid == ROWS


def test_json_words_are_taken_as_they_stand():
    words = ["Apollo 11", "Word bank", "great white pig", "1. cat", "Pets: cat, cow", "a", 42]
    worksheet = only(json.dumps({"grid": ROWS, "words": words}), "a.json")
    assert worksheet.puzzle.words == tuple(str(word).upper() for word in words)
    assert (worksheet.clues, worksheet.notes) == ((), ())
    assert list_source(json.dumps(words), "a.json")(ROWS).words == list(map(str, words))


@pytest.mark.parametrize(
    "grid",
    [
        ROWS,
        [list(row) for row in ROWS],
        [" ".join(row).lower() for row in ROWS],
        [", ".join(row) for row in ROWS],
        "\n".join(ROWS) + "\n\n",
    ],
)
@pytest.mark.parametrize(
    "words",
    [
        ["cat = It  purrs", " cow\n", ""],
        [{"word": "cat", "clue": "It purrs"}, {"Text": "cow", "hint": None}],
        {"cat": "It purrs", "cow": [0, 0]},
        "cat = It purrs,\ncow",
    ],
)
def test_json_may_be_written_in_several_ways(grid, words):
    worksheet = only(json.dumps({"Title": "A\xa0farm", "Puzzle": grid, "WORDS": words}), "a.json")
    assert worksheet.puzzle == (ROWS, ("CAT", "COW"), "A\xa0farm")
    assert worksheet.clues == (("CAT", "It purrs"),)


def test_a_json_grid_keeps_rows_that_look_like_labels_and_cells_of_several_letters():
    record = {"grid": ["1234", "ABCD", "chat."], "words": []}
    worksheet = only(json.dumps(record), "a.json", letters=("ch",))
    assert worksheet.puzzle.grid == ("1234", "ABCD", ("CH", "A", "T", "."))
    assert worksheet.letters == ("CH",)


def test_json_may_hold_several_puzzles_or_take_its_list_from_another_file():
    records = [{"grid": ROWS, "words": [word]} for word in ("cat", "cow")]
    read = read_puzzles(json.dumps(records), "a.json")
    assert [each.puzzle.words for each in read] == [("CAT",), ("COW",)]
    listed = list_source('{"title": "Farm", "words": ["pig"]}', "b.json")
    assert listed(ROWS).settings == ("Title: Farm",)
    assert only(json.dumps({"grid": ROWS}), "a.json", words=listed).puzzle.words == ("PIG",)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"grid":\n[}', "line 2: expected JSON"),
        ("[" * 100_000, "expected JSON"),
        ("[]", "found no grid"),
        ('["cat"]', "found no grid"),
        ('{"grid": ["AB"]}', "--words"),
        ('{"grid": [], "words": []}', "expected rows"),
        ('{"grid": 5, "words": []}', "expected rows"),
        ('{"grid": [" "], "words": []}', "row 1 .* an empty cell"),
        ('{"grid": ["AB", "ABC"], "words": []}', "row 2 .* expected 2 cells, found 3"),
        ('{"grid": [["A", null]], "words": []}', "row 1 .* an empty cell"),
        ('{"grid": [["A", "WM"]], "words": []}', "row 1 .* 'WM'"),
        ('{"grid": ["A?"], "words": []}', "row 1 .* '\\?'"),
        ('{"grid": ["AB"], "words": [true]}', "expected text for a word"),
        ('{"grid": ["AB"], "words": [["a"]]}', "expected text for a word"),
        ('{"grid": ["AB"], "words": ["--"]}', "a letter or digit in every word"),
        ('{"grid": ["AB"], "words": ["a\\n\\u001b"]}', "^expected text, found the control"),
        ('{"grid": ["AB"], "words": ["a\\ud800"]}', "^expected"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_json_is_refused(text, says):
    with pytest.raises(PuzzleError, match=says):
        read_puzzles(text, "a.json")


def test_a_json_list_needs_words():
    with pytest.raises(PuzzleError, match="expected an array of words"):
        list_source('{"grid": ["AB"]}', "a.json")


def test_only_text_with_a_header_leaves_its_directions_open():
    lines = ["3 4", *map(" ".join, ROWS), "CAT"]
    for above, directions in ([], AUTO), (["Directions: straight"], STRAIGHT):
        page = "<pre>" + "\n".join(above + lines)
        assert only(page, "a.html").directions == directions
        assert only(ods([[line] for line in above + lines]), "a.ods").directions == directions
    assert only(json.dumps({"grid": ROWS, "words": []}), "a.json").directions == AUTO
    assert only("\n".join(lines).replace(" ", ","), "a.csv").directions is None


def lines_of(pages):
    return [(line.number, line.text.strip("\t")) for page in pages for line in page.lines]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('a;"b,c,d"\ne;f', [(1, "a\tb,c,d"), (2, "e\tf")]),
        ("sep=:\r\na:b,c", [(2, "a\tb,c")]),
        ('a, "b,c"', [(1, "a\tb,c")]),
        ('"a\nb"\nc', [(3, "c"), (1, "a"), (1, "b")]),
    ],
)
def test_csv_is_cut_by_its_declared_or_commonest_delimiter(text, lines):
    assert lines_of(csv_pages(text)) == lines


def test_a_cell_of_a_workbook_gives_its_text():
    values = [7.0, 0, 2.5, datetime(2024, 1, 5), "a b_x000D_", "=1+1"]
    data = xlsx({(3, column): value for column, value in enumerate(values, 2)})
    assert lines_of(workbook_pages(data, True)) == [(3, "7\t0\t2.5\t2024-01-05 0:00:00\ta b")]


def test_a_workbook_is_read_beyond_the_size_that_it_declares():
    archive = zipfile.ZipFile(BytesIO(xlsx({(1, 1): "a", (2, 1): "b"})))
    members = {name: archive.read(name).replace(b"A1:A2", b"A1:A1") for name in archive.namelist()}
    assert lines_of(workbook_pages(zipped(members), True)) == [(1, "a"), (2, "b")]


def test_an_ods_file_gives_repeated_cells_and_spaces_but_not_comments():
    text = "<text:p>ice<text:s/><text:span>cre</text:span>am</text:p>"
    comment = "<office:annotation><text:p>no</text:p></office:annotation>"
    cell = f'<table:table-cell table:number-columns-repeated="2">{comment}{text}</table:table-cell>'
    cells = cell + ods_cell("x") + '<table:table-cell office:value="7"/>'
    rows = f'<table:table-row table:number-rows-repeated="2">{cells}</table:table-row>'
    rows += f"<table:table-row>{ods_cell('z')}</table:table-row>"
    twice = [(number, "ice cream\tice cream\tx\t7") for number in (2, 3)]
    assert lines_of(workbook_pages(ods([[]], rows), True)) == [*twice, (4, "z")]


def test_an_old_workbook_is_known_by_its_bytes_whatever_its_ending():
    data = (ROOT / "tests" / "worksheets" / "old-excel.xls").read_bytes()
    assert only(data, "a.xlsx") == only(data, "a.xls")


def test_blank_rows_in_a_sheet_set_things_apart():
    cells = {(r, c): letter for r, row in enumerate(ROWS, 9) for c, letter in enumerate(row, 30)}
    cells |= {(1, 30): "Z", (1, 31): "O", (1, 32): "O", (40, 30): "cat", (41, 30): "pig"}
    assert only(xlsx(cells), "a.xlsx").puzzle[:2] == parse("CATS\nOXUX\nWPIG\n\ncat\npig")[:2]


def test_the_used_range_is_limited_and_begins_at_the_first_filled_cell():
    assert len(lines_of(workbook_pages(xlsx({(5001, 101): "a", (15000, 1100): "b"}), True))) == 2
    far = xlsx({(5001, 101): "a", (15001, 1100): "b"})
    with pytest.raises(LimitError, match="at most 10,000,000 cells"):
        workbook_pages(far, True)
    assert len(lines_of(workbook_pages(far, False))) == 2


@pytest.mark.parametrize(("rows", "columns"), [(10**9, 1), (1, 10**9)])
def test_repeats_in_an_ods_file_are_refused_before_they_are_made(rows, columns):
    cell = ods_cell("x").replace("cell", f'cell table:number-columns-repeated="{columns}"', 1)
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    tracemalloc.start()
    with pytest.raises(LimitError, match="used range"):
        workbook_pages(ods([], row), True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * 2**20


def test_a_locked_or_damaged_document_is_named_as_such():
    locked = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    for name in "a.xlsx", "a.docx":
        with pytest.raises(PuzzleError, match="password-protected"):
            read_puzzles(locked, name)
        with pytest.raises(PuzzleError, match="damaged"):
            read_puzzles(zipped({"a": "b"}), name)


def test_a_document_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("wordsearch.inputs.formats.opening.MAX_BYTES", 1000)
    data = ods([*ROWS, [], ["cat"], ["pig"], [], [" " * 1000]])
    with pytest.raises(LimitError, match="when unpacked"):
        only(data, "a.ods")
    assert only(data, "a.ods", limited=False).puzzle.grid == ROWS


def test_a_document_that_understates_what_it_unpacks_to_is_damaged():
    with zipfile.ZipFile(file := BytesIO(ods([*ROWS, [], ["cat"], ["pig"]])), "a") as archive:
        archive.writestr("padding", " " * 1000)
        archive.getinfo("padding").file_size = 10
    with pytest.raises(PuzzleError, match="damaged"):
        only(file.getvalue(), "a.ods")


def test_a_strict_workbook_is_read():
    archive = zipfile.ZipFile(BytesIO(xlsx({(1, 1): "a"})))
    plain = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    strict = rb"purl.oclc.org/ooxml/\1"
    members = {name: re.sub(plain, strict, archive.read(name)) for name in archive.namelist()}
    assert lines_of(workbook_pages(zipped(members), True)) == [(1, "a")]
