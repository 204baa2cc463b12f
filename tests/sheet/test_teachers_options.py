"""A word bank, shared pages, the message's label, and a key that can be followed."""

import pypdfium2
import pytest
from classroom import ANIMALS
from helpers import text_of
from pages import bare_pages, laid_out, lines_of, svgs_of, texts

from wordsearch import make, solve, write_sheet
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.languages.fonts import ems
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.marks import Stroke, Text
from wordsearch.sheet.options import PageOptions

CLUES = {"zèbre": "It has stripes", "éléphant": "It has a trunk", "fox": "Sly", "ant": "Tiny"}


def pages_of(folder, worksheets, **options):
    notes = write_sheet(worksheets, folder / "a.html", pages="puzzle", force=True, **options)
    return [texts(lines_of(svg)) for svg in svgs_of(folder / "a.html")], notes


def test_both_gives_the_clues_and_a_word_bank_in_alphabetical_order(tmp_path):
    made = make(CLUES, bonus=["yak"], message="Well done", seed=1)
    (page,), _ = pages_of(tmp_path, made, list="both")
    bank = page[page.index("Word bank") + 1 : page.index("Secret message:")]
    assert bank == ["ANT", "ÉLÉPHANT", "FOX", "ZÈBRE"] and set(CLUES.values()) <= set(page)
    assert page[-1].count("_") == 8


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "pt", "it"])
def test_a_page_with_a_word_bank_and_a_message_reads_back(tmp_path, language):
    made = make(CLUES, message="Well done", title="Beasts", language=language, seed=1)
    write_sheet(made, tmp_path / "a.pdf", pages="puzzle", list="both")
    (read,) = read_puzzles(bare_pages(tmp_path / "a.pdf"), "a.pdf")
    assert (read.puzzle.grid, set(read.puzzle.words)) == (made.puzzle.grid, set(made.puzzle.words))


@pytest.mark.parametrize(
    ("to_a_page", "count", "names"), [(2, 3, [2, 1]), (4, 5, [4, 1]), (4, 1, [4])]
)
def test_puzzles_share_a_page_and_each_has_its_own_name_line(tmp_path, to_a_page, count, names):
    made = make(ANIMALS[:12], count=count, level="medium", title="Beasts", seed=1)
    pages, notes = pages_of(tmp_path, made, puzzles_per_page=to_a_page)
    assert ([" ".join(page).count("Name:") for page in pages], notes) == (names, ())
    read = read_puzzles(text_of(tmp_path / "a.html"), "a.html")
    assert [(each.puzzle.grid, set(each.listed)) for each in read] == [
        (each.puzzle.grid, set(each.listed)) for each in made
    ]


def test_puzzles_that_are_too_large_to_share_a_page_get_more_room_and_a_note(tmp_path):
    made = make(ANIMALS[:12], count=2, size=24, seed=1)
    pages, notes = pages_of(tmp_path, made, puzzles_per_page=4, large_print=True)
    assert len(pages) == 2 and "too large to print 4 to a page" in notes[0]


def dashes(stroke):
    """Points along each dash of a stroke."""
    start, end = (complex(*point) for point in stroke.points)
    dash, gap = stroke.dashes
    along = (step / 4 for step in range(int(4 * abs(end - start))))
    return [
        start + (end - start) / abs(end - start) * at for at in along if at % (dash + gap) < dash
    ]


@pytest.mark.parametrize("options", [{}, {"book": True, "paper": "6x9in"}, {"lowercase": True}])
def test_no_line_runs_through_a_found_letter_and_the_filler_stands_back(options):
    made, options = make(ANIMALS[:20], level="hard", seed=1), PageOptions("key", **options)
    pages, _ = laid_out([Solved(made, solve(made), options)], options)
    marks = max(pages, key=len)
    cells = [mark for mark in marks if isinstance(mark, Text) and mark.pitch]
    links = [mark for mark in marks if isinstance(mark, Stroke) and mark.dashes]
    assert len(links) == 20 and {(cell.bold, cell.shade > 99) for cell in cells} == {(1, 0), (0, 1)}
    points = [point for link in links for point in dashes(link)]
    for cell in (cell for cell in cells if cell.bold):
        half, top = ems(cell.text) * cell.size / 2, cell.y - 0.72 * cell.size
        assert not any(abs(at.real - cell.x) < half and top < at.imag < cell.y for at in points)


def test_a_copier_keeps_the_dashes_between_the_letters_of_a_word(tmp_path):
    made = make(["lllll"], "right", size=(1, 5), seed=1)
    write_sheet(made, tmp_path / "a.pdf")
    picture = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].render()
    pages, _ = laid_out([Solved(made, solve(made), PageOptions())], PageOptions())
    (link,) = [mark for mark in pages[0] if isinstance(mark, Stroke) and mark.dashes]
    shades = picture.to_pil().convert("L")
    inked = [shades.getpixel((at.real, at.imag)) < 128 for at in dashes(link)]
    assert sum(inked) > 0.9 * len(inked) > 0
