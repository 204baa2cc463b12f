"""A document gives all its puzzles or an error, and reading one leaves nothing behind."""

import io
import sys
from collections import namedtuple
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace

import pypdfium2
import pytest
from helpers import ROOT, run, text_of
from privacy import home_of_its_own
from writers import pdf

from wordsearch import PuzzleError
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.lists.sources import list_source
from wordsearch.inputs.page import Box, KnownGrid, Page
from wordsearch.inputs.pictures import glance
from wordsearch.inputs.puzzles import read_puzzles

EXAMPLES = ROOT / "tests" / "worksheets"
SCANS = "wordsearch.inputs.pictures.scans"
Scan = namedtuple("Scan", "page grids notes")  # as that module has it, which needs the extra


def grid_of(seed, size=10):
    random = Random(seed)
    return tuple("".join(random.choices(ascii_uppercase, k=size)) for _ in range(size))


def words_of(grid):
    return [grid[0][:6], grid[2][2:8], grid[-2][1:7], grid[-1][:5]]


GRID, OTHER = grid_of(1), grid_of(2)


def typeset(rows, words=()):
    cells = [
        (100 + 30 * column, 100 + 30 * row, 18, "sans", letter)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
    ]
    return cells + [(100, 500 + 22 * n, 14, "sans", word) for n, word in enumerate(words)]


def grids_in(data, name="a.pdf", words=None):
    options = ReadOptions(words and list_source("\n".join(words)))
    return [each.puzzle.grid for each in read_puzzles(data, name, options)]


@pytest.mark.parametrize("first_page", [1, 2, 5, 8, 9])
@pytest.mark.parametrize("words", [None, words_of(GRID)], ids=["own list", "--words"])
def test_a_grid_that_runs_over_two_pages_is_never_read_in_part(first_page, words):
    data = pdf([typeset(GRID[:first_page]), typeset(GRID[first_page:], words_of(GRID))])
    with pytest.raises(PuzzleError, match="grid"):
        grids_in(data, words=words)


@pytest.mark.parametrize("columns", [1, 3])
def test_a_menu_level_with_the_list_is_not_part_of_it(columns):
    words = [*words_of(GRID), GRID[4][:5], GRID[5][:5]]
    places = [(100 + n % columns * 110, 500 + n // columns * 22) for n in range(len(words))]
    places += [(700, 500 + n * 22) for n in range(3)]
    texts = zip(places, [*words, "HOME", "GAMES", "SHOP"], strict=True)
    drawn = typeset(GRID) + [(*place, 14, "sans", text) for place, text in texts]
    (worksheet,) = read_puzzles(pdf([drawn]), "a.pdf")
    assert list(worksheet.puzzle.words) == words


def test_whole_grids_that_follow_each_other_are_no_halves():
    assert grids_in(pdf([typeset(GRID), typeset(OTHER)]), words=words_of(GRID)) == [GRID, OTHER]
    wide = [GRID[:6], OTHER[:6]]
    assert grids_in(pdf([typeset(rows, words_of(rows)) for rows in wide])) == wide


def with_picture(points=300, pixels=300, on_page=1, after=([],)):
    """A PDF of a typed puzzle, and the pages `after` it. One has a blank picture."""
    book = pypdfium2.PdfDocument(pdf([typeset(GRID, words_of(GRID)), *after]))
    image, page = pypdfium2.PdfImage.new(book), book[on_page]
    image.set_bitmap(pypdfium2.PdfBitmap.new_native(pixels, pixels, pypdfium2.raw.FPDFBitmap_Gray))
    image.set_matrix(pypdfium2.PdfMatrix().scale(points, points))
    page.insert_obj(image)
    page.gen_content()
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def recognised(monkeypatch):
    """Have the second page's picture read as the given rows, without the slow models."""

    def as_rows(rows, fault="", is_pattern=False):
        grid = SimpleNamespace(rows=list(rows), doubts={}, fault=fault, is_pattern=is_pattern)
        grid.has_gaps = False
        known = [] if fault else [KnownGrid(rows, Box(0, 300, 0, 300))]
        page = Page([], "page 2", grids=known)
        scans = SimpleNamespace(scans_of=lambda *_: [Scan(page, [grid], [])])
        monkeypatch.setitem(sys.modules, SCANS, scans)
        monkeypatch.setattr(glance, "may_hold_a_grid", lambda *_: True)

    return as_rows


def test_a_pictured_grid_among_typed_ones_is_a_puzzle(recognised):
    recognised(OTHER)
    assert grids_in(with_picture(), words=words_of(GRID)) == [GRID, OTHER]
    recognised(OTHER, "expected a sharp picture")
    with pytest.raises(PuzzleError, match=r"^page 2: expected a sharp picture"):
        grids_in(with_picture())


@pytest.mark.parametrize(
    "reading",
    [
        {"rows": tuple(row[:-1] + "Q" for row in GRID)},
        {"rows": [row[:4] + "?" + row[5:] for row in GRID], "fault": "marked"},
        {"rows": grid_of(3, 5), "fault": "small"},
        {"rows": ["O" * 10] * 10, "fault": "alike", "is_pattern": True},
    ],
    ids=["a misread key", "a marked key", "an ornament", "a pattern"],
)
def test_a_picture_that_is_no_further_puzzle_is_passed_over(recognised, reading):
    recognised(**reading)
    assert grids_in(with_picture()) == [GRID]


def test_reading_each_kind_of_file_and_writing_a_pdf_leave_nothing_behind(tmp_path):
    names = "table.pdf table.docx second-sheet.xlsx second-sheet.ods old-excel.xls"
    names += " web-page.html export.json list-beside.csv boxed.txt"
    files = [EXAMPLES / name for name in names.split()]
    with home_of_its_own(tmp_path / "home") as options:
        assert run("sheet", *files, "-o", tmp_path / "keys.pdf", **options).returncode == 0
    assert (tmp_path / "keys.pdf").read_bytes().startswith(b"%PDF")


def test_no_typst_template_names_a_package_which_typst_would_download():
    templates = list((ROOT / "wordsearch").rglob("*.typ"))
    assert templates and not any(
        '"@' in text_of(path) or "eval(" in text_of(path) for path in templates
    )
