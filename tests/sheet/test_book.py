"""A book is what a print-on-demand service asks for, as its PDF shows when it is read back."""

from random import Random

import pypdfium2
import pytest
from helpers import PETS, PUZZLES, native
from in_process import refusal, run
from pages import html_pages, texts, write_pages
from pypdfium2 import raw

from wordsearch import make, write_sheet
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.marks import Rectangle
from wordsearch.sheet.options import PageOptions
from wordsearch.sheet.pages import lay_out
from wordsearch.solver import solve

FARM = PUZZLES / "farm.txt"


def words(count, seed=0):
    random = Random(seed)
    return ["".join(random.choices("BCDGHKLMNPRSTW", k=random.randint(4, 9))) for _ in range(count)]


@pytest.fixture(scope="module")
def puzzles():
    lists = [words(12), words(40, 1), words(26, 2), words(33, 3)]
    lists.append(dict.fromkeys(words(20, 4), "A clue of about a line, which is what a book has"))
    return [make(each, level="medium", seed=1, title="Creatures") for each in lists]


def type_sizes(page):
    """The size at which each character is drawn, by its text."""
    text, sizes = page.get_textpage(), {}
    for index in range(text.count_chars()):
        if not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
            sizes[index] = round(raw.FPDFText_GetFontSize(text, index) * abs(matrix.d), 2)
    return list(sizes.values())


def margins(page):
    """The inches that are clear of ink: left, right, top and bottom."""
    bitmap, (width, height) = page.render(grayscale=True), page.get_size()
    data = bytes(bitmap.buffer)
    rows = [data[at : at + bitmap.width] for at in range(0, len(data), bitmap.stride)]
    inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")] or [height / 2]
    left = min(len(row) - len(row.lstrip(b"\xff")) for row in rows)
    right = min(len(row) - len(row.rstrip(b"\xff")) for row in rows)
    return [min(points, width) / 72 for points in (left, right, inked[0], height - inked[-1])]


def is_embedded(text):
    return raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) == 1


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "6x9in"},
        {"paper": "5x8in", "font": "DejaVu Sans Mono"},
        {"large_print": True},
    ],
)
def test_a_book_meets_a_printers_rules(tmp_path, puzzles, options):
    if options.get("large_print"):  # no page holds twenty long clues at 18 pt
        puzzles = [*puzzles[:4], puzzles[0]]
    write_sheet(puzzles, tmp_path / "book.pdf", book=True, title="Quiet Evenings", **options)
    pages = list(pypdfium2.PdfDocument(tmp_path / "book.pdf"))
    said = [" ".join(page.get_textpage().get_text_range().split()) for page in pages]
    assert said[0] == "Quiet Evenings 5 puzzles" and said[1].startswith("How to play")
    assert len(pages) % 2 == 0 and min(min(type_sizes(page), default=9) for page in pages) >= 7
    for number, (page, puzzle) in enumerate(zip(said[2:], puzzles, strict=False), 1):
        listed = [f"{n}." for n in range(1, 21)] if puzzle.clues else puzzle.listed
        assert page.startswith(f"{number} Creatures") and set(listed) <= set(page.split())
    assert "Answers" in said[7] and "(" not in "".join(said[7:])
    for number, (left, right, top, bottom) in enumerate(map(margins, pages), 1):
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= 0.375 and min(outer, top, bottom) >= 0.25
    assert all(map(is_embedded, pages[2].get_objects([raw.FPDF_PAGEOBJ_TEXT])))


def test_the_puzzles_have_one_size_of_type(tmp_path, puzzles):
    write_sheet(puzzles[:4], tmp_path / "book.pdf", book=True, paper="6x9in")
    pages = list(pypdfium2.PdfDocument(tmp_path / "book.pdf"))[2:6]
    assert len({frozenset(type_sizes(page)) for page in pages}) == 1


@pytest.mark.parametrize(("count", "inches"), [(118, 0.375), (119, 0.5), (240, 0.625)])
def test_the_inner_margin_goes_by_the_final_count_of_pages(count, inches):
    puzzle = make(["cat", "cow"], seed=1)
    solved = [Solved(puzzle, solve(puzzle), PageOptions())] * count
    pages, _ = lay_out(solved, PageOptions(book=True, paper="6x9in"))
    (frame,) = [mark for mark in pages[2] if isinstance(mark, Rectangle) and mark.width > 99]
    assert len(pages) == {118: 150, 119: 152, 240: 302}[count]
    assert (frame.x - frame.width / 2) / 72 == pytest.approx(inches + 0.125)


def test_keys_are_four_to_a_page_and_list_only_what_the_puzzle_does_not(tmp_path):
    clued = "Bonus: DOG\nDirections: all\n" + PETS.replace("CAT\n", "CAT = It purrs\n")
    pages = html_pages(tmp_path, FARM, FARM, FARM, FARM, clued, book=True)
    assert ["Answers" in texts(page) for page in pages] == [False] * 7 + [True, True, False]
    assert "HORSE" not in texts(pages[7]) and "0" not in texts(pages[7])
    assert {"1. CAT", "2. COW", "DOG (bonus)"} <= set(texts(pages[8]))
    assert [page[-1].text for page in pages[1:9]] == list("23456789")


def test_a_key_that_would_be_too_small_gets_more_room(tmp_path):
    wide = native(["A" * 23 + "B"] * 24, ["AB"]).replace("A B\n", "A A\n", 23)
    notes = write_pages(tmp_path / "book.html", FARM, wide, book=True, paper="6x9in")
    assert notes == ("key 2: too large to print 4 to a page, so given more room",)


def test_a_book_whose_letters_would_be_too_small_is_refused(tmp_path):
    huge, flags = (
        native(["XQ" * 30] * 60, ["XX"]),
        ["sheet", "--book", "-o", "book.html", "--paper"],
    )
    said = refusal(*flags, "5x8in", stdin=huge, cwd=tmp_path)
    assert "a book needs type of 7 pt" in said and "use larger paper" in said
    assert run(*flags, "letter", stdin=huge, cwd=tmp_path).returncode == 0


def test_a_made_books_title_leaves_each_puzzle_its_own(tmp_path):
    run("make", PUZZLES / "lists", "--book", "--title", "Volume 1", "-o", tmp_path / "book.pdf")
    pages = [
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument(tmp_path / "book.pdf")
    ]
    assert ["Volume 1" in page for page in pages[:3]] == [True, False, False]


@pytest.mark.parametrize("paper", ["letter", "a4", "6x9in"])
def test_forty_words_or_twenty_clues_stay_on_their_page(paper):
    clue = "A long clue, which goes on for a while, and so fills more than one line of the page"
    for listed in words(40), dict.fromkeys(words(20), clue):
        puzzle = make(listed, level="hard", seed=1)
        pages, _ = lay_out(
            [Solved(puzzle, solve(puzzle), PageOptions())], PageOptions("puzzle", paper)
        )
        assert len(pages) == 1
