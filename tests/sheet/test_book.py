"""A book is what a print-on-demand service asks for, as its PDF shows when it is read back."""

import ctypes
from random import Random

import pypdfium2
import pytest
from helpers import PETS, PUZZLES, native
from in_process import refusal, run
from pages import html_pages, laid_out, lines_of, svgs_of, texts, write_pages
from pypdfium2 import raw

from wordsearch import make, write_sheet
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.marks import Rectangle, Text
from wordsearch.sheet.options import PageOptions
from wordsearch.solver import solve

FARM = PUZZLES / "farm.txt"


def words(count, seed=0):
    random = Random(seed)
    return ["".join(random.choices("BCDGHKLMNPRSTW", k=random.randint(4, 9))) for _ in range(count)]


@pytest.fixture(scope="module")
def puzzles():
    lists = [words(12), words(40, 1), words(26, 2), words(33, 3)]
    lists.append(dict.fromkeys(words(20, 4), "A clue of about a line, which is what a book has"))
    made = [make(each, level="medium", seed=1, title="Creatures") for each in lists]
    return [make(lists[0], level="medium", shape="heart", seed=1, title="Creatures"), *made[1:]]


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


def stroke_width(path):
    raw.FPDFPageObj_GetStrokeWidth(path, width := ctypes.c_float())
    return width.value


def frames(page):
    return [mark for mark in page if isinstance(mark, Rectangle) and mark.width > 99]


def book_pages(worksheets, **options):
    options = PageOptions(book=True, **options)
    return laid_out([Solved(each, solve(each), options) for each in worksheets], options)[0]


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
        assert min(inner, outer, top, bottom) >= 0.5
    things = [each for page in pages for each in page.get_objects()]
    assert not any(map(raw.FPDFPageObj_HasTransparency, things))
    assert min(stroke_width(each) for each in things if each.type == raw.FPDF_PAGEOBJ_PATH) >= 0.75
    assert pypdfium2.PdfDocument(tmp_path / "book.pdf").count_attachments() == 0
    assert not any(map(raw.FPDFPage_GetAnnotCount, pages))
    assert all(map(is_embedded, pages[2].get_objects([raw.FPDF_PAGEOBJ_TEXT])))


def test_the_puzzles_have_one_size_of_type(tmp_path, puzzles):
    write_sheet(puzzles[:4], tmp_path / "book.pdf", book=True, paper="6x9in")
    pages = list(pypdfium2.PdfDocument(tmp_path / "book.pdf"))[2:6]
    assert len({frozenset(type_sizes(page)) for page in pages}) == 1


@pytest.mark.parametrize(("count", "inches"), [(44, 0.5), (45, 0.625), (118, 0.625), (119, 1)])
def test_the_inner_margin_goes_by_the_final_count_of_pages(count, inches):
    puzzle = make(["cat", "cow"], seed=1)
    solved = [Solved(puzzle, solve(puzzle), PageOptions())] * count
    pages, _ = laid_out(solved, PageOptions(book=True, paper="6x9in"))
    (frame,) = [mark for mark in pages[2] if isinstance(mark, Rectangle) and mark.width > 99]
    assert len(pages) == {44: 58, 45: 60, 118: 150, 119: 152}[count]
    assert (frame.x - frame.width / 2) / 72 == pytest.approx(inches + 3 / 72)


def test_keys_are_four_to_a_page_with_their_words_and_no_coordinates(tmp_path):
    clued = "Bonus: DOG\nDirections: all\n" + PETS.replace("CAT\n", "CAT = It purrs\n")
    pages = html_pages(tmp_path, FARM, FARM, FARM, FARM, clued, book=True)
    assert ["Answers" in texts(page) for page in pages] == [False] * 7 + [True, True, False]
    assert "HORSE" in texts(pages[7]) and "0" not in texts(pages[7])
    assert {"1. CAT", "2. COW", "DOG (bonus)"} <= set(texts(pages[8]))
    assert [page[-1].text for page in pages[1:9]] == list("23456789")


def test_a_key_that_would_be_too_small_gets_more_room(tmp_path):
    wide = native(["A" * 23 + "B"] * 24, ["AB"]).replace("A B\n", "A A\n", 23)
    notes = write_pages(tmp_path / "book.html", FARM, wide, book=True, paper="6x9in")
    assert notes == ("key 2: too large to print 4 to a page, so given more room",)


def test_a_book_whose_letters_would_be_too_small_is_refused(tmp_path):
    huge, flags = (
        native(["XQ" * 28] * 56, ["XX"]),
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
        pages, _ = laid_out(
            [Solved(puzzle, solve(puzzle), PageOptions())], PageOptions("puzzle", paper)
        )
        assert len(pages) == 1


@pytest.mark.parametrize("paper", ["6x9in", "letter", "a4"])
def test_every_grid_has_the_same_frame_in_the_same_place(puzzles, paper):
    oblong = make(words(9, 7), size=(10, 16), seed=1, level="medium", title="A long title " * 4)
    pages = book_pages([*puzzles[1:], oblong], paper=paper)[2:7]
    found = {tuple(round(value, 2) for value in frames(page)[0][1:]) for page in pages}
    assert len(found) == 1 and len({round(frames(page)[0].x, 2) for page in pages[::2]}) == 1


@pytest.mark.parametrize(("paper", "height"), [("6x9in", 648), ("letter", 792)])
def test_four_keys_fill_their_page(paper, height):
    pages = book_pages([make(words(20, n), level="hard", seed=1) for n in range(4)], paper=paper)
    *marks, _, number = pages[6]
    assert len(frames(marks)) == 4 and len({round(each.width, 2) for each in frames(marks)}) == 1
    assert number.y - max(mark.y for mark in marks if isinstance(mark, Text)) < height / 10


def test_several_levels_are_parts_from_easy_to_hard_and_stay_so_when_converted(tmp_path):
    flags = ["--book", "--seed", 1, "-o", "book.html"]
    run(
        "make",
        "otter",
        "heron",
        "stoat",
        "--level",
        "hard,easy",
        "--count",
        2,
        *flags,
        cwd=tmp_path,
    )
    run("convert", "book.html", "-o", "set/", cwd=tmp_path)
    run("sheet", "set", "--book", "-o", "again.html", cwd=tmp_path)
    pages = [texts(lines_of(svg)) for svg in svgs_of(tmp_path / "book.html")]
    assert [page[0] for page in pages[2:8]] == ["Easy puzzles", "1", "2", "6", "Hard puzzles", "3"]
    assert "backward" not in " ".join(pages[4]) and "backward" in " ".join(pages[7])
    assert [texts(lines_of(svg)) for svg in svgs_of(tmp_path / "again.html")] == pages


def test_the_authors_front_page_follows_the_title_as_plain_text(tmp_path):
    (tmp_path / "front.txt").write_bytes("\ufeff© 2027 <b>Us</b>\r\n\r\n# For you\r\n".encode())
    pages = html_pages(tmp_path, FARM, book=True, front=tmp_path / "front.txt")
    assert texts(pages[1]) == ["© 2027 <b>Us</b>", "# For you"]
    assert pages[2][0].text == "How to play"
    assert pages[1][1].y - pages[1][0].y > 2 * pages[1][0].size


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--front front.txt", "add --book"),
        ("--book --front absent.txt", "absent.txt: cannot read"),
        ("--book --front empty.txt", "found an empty file"),
        ("--book --front front.docx", "as plain text"),
        ("--book --front old.txt", "--encoding"),
        ("--book --puzzles-per-page 2", "does not go with --book"),
        ("--puzzles-per-page 3", "1, 2"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, flags, cause):
    files = {"front.txt": b"Ours", "empty.txt": b" \n", "front.docx": b"PK", "old.txt": b"\xa9 Us"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert cause in refusal("sheet", FARM, *flags.split(), "-o", "a.html", cwd=tmp_path)
    assert not (tmp_path / "a.html").exists()


def test_a_front_page_is_read_in_the_encoding_that_is_given(tmp_path):
    (tmp_path / "old.txt").write_bytes(b"\xa9 Us")
    flags = "--book --front old.txt --encoding cp1252 -o a.html".split()
    run("sheet", FARM, *flags, cwd=tmp_path)
    assert texts(lines_of(svgs_of(tmp_path / "a.html")[1])) == ["© Us"]
