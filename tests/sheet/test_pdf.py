"""The PDF has the pages of the HTML, with nothing lost or clipped. No browser is needed."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from helpers import PETS, PUZZLES, WORDSEARCH, native, refusal, run, text_of, written
from pages import html_pages, laid_out, pdf_texts, squeezed, texts, write_pages

from wordsearch import Puzzle, PuzzleError, solve
from wordsearch.languages.fonts import ems
from wordsearch.model import Worksheet
from wordsearch.renderer import leftover_letters
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.marks import Rectangle, Text
from wordsearch.sheet.options import PageOptions, paper_size

LONG_LIST = ["".join(parts) for parts in product("BCDFG", "AEIO", "LMNR", "PSTVZ")]
LONG = native(["".join(LONG_LIST[start : start + 10]) for start in range(0, 400, 10)], LONG_LIST)
CLUES = PETS.replace("CAT\n", f"CAT = {'It purrs, and it sleeps. ' * 6}\n")
PLANETS = PUZZLES / "planets.txt"
JOBS = {
    "a key": ([PUZZLES / "grinnell.txt"], {}, 1),
    "a class set": ([PLANETS] * 12, {"pages": "both"}, 24),
    "400 words": ([LONG], {"pages": "both"}, 5),
    "clues": ([CLUES], {"pages": "both"}, 2),
    "four keys a page": ([PLANETS] * 5, {"keys_per_page": 4}, 2),
    "a book": ([PLANETS] * 12, {"book": True, "large_print": True, "paper": "6x9in"}, 18),
}


@pytest.mark.parametrize("job", JOBS)
def test_pdf_and_html_have_the_same_pages(tmp_path, job):
    puzzles, options, count = JOBS[job]
    html = html_pages(tmp_path, *puzzles, **options)
    write_pages(tmp_path / "out.pdf", *puzzles, **options)
    pdf = pdf_texts(tmp_path / "out.pdf", (432, 648) if job == "a book" else (612, 792))
    assert len(pdf) == count
    assert list(map(squeezed, pdf)) == [squeezed("".join(texts(page))) for page in html]
    if puzzles == [LONG]:
        words = " ".join(pdf).split()
        assert all(words.count(word) > 1 for word in LONG_LIST)


def awkward_puzzle(random):
    def prose(most):
        return " ".join("W" * random.choice([1, 4, 9, 70]) for _ in range(random.randint(1, most)))

    height, width = (random.choice([1, 3, 12, 40]) for _ in range(2))
    grid = ["".join(random.choices("ABCD", k=width)) for _ in range(height)]
    words = {"".join(random.choices("ABCD", k=random.choice([4, 6, 60]))) for _ in range(30)}
    words = sorted(words)[: random.choice([0, 1, 8, 30])]
    clues = tuple((word, prose(random.choice([3, 40]))) for word in words * random.randint(0, 1))
    puzzle = Puzzle(grid, words, prose(random.choice([1, 12])))
    solution = solve(puzzle)
    message = random.choice([None, prose(3), leftover_letters(solution)[:70]])
    return Solved(Worksheet(puzzle, clues=clues, message=message), solution, PageOptions())


def extent(mark):
    if isinstance(mark, Text):
        width = ems(mark.text, mark.bold) * mark.size
        left = mark.x - mark.align * width
        return left, left + width, mark.y - 0.72 * mark.size, mark.y
    xs, ys = zip(*([mark[:2]] if isinstance(mark, Rectangle) else mark.points), strict=True)
    return min(xs), max(xs), min(ys), max(ys)


@pytest.mark.parametrize("seed", range(60))
def test_no_text_is_lost_clipped_or_overprinted(seed):
    random = Random(seed)
    options = PageOptions(
        "both",
        random.choice(["letter", "a4", "3x3in", "3x11in", "11x4in", "6x9in", "40x40in"]),
        keys_per_page=random.choice([1, 2, 4]),
        blanks=random.choice([None, ("W" * 50, "A", "B", "C")]),
        large_print=random.random() < 0.3,
        book=random.random() < 0.3,
    )
    puzzles = [awkward_puzzle(random) for _ in range(random.choice([1, 3]))]
    try:
        pages, (width, height) = laid_out(puzzles, options)[0], paper_size(options.paper)
    except PuzzleError as error:
        assert options.book and "needs type of 7 pt" in error.cause
        pages, _ = laid_out(puzzles, replace(options, book=False))
        width, height = paper_size(options.paper)
    for page in pages:
        for left, right, top, bottom in map(extent, page):
            assert min(left, top, width - right, height - bottom) > 15
        lines = [extent(mark) for mark in page if isinstance(mark, Text) and len(mark.text) > 2]
        for a, b in combinations(lines, 2):
            assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]
    printed = "".join(mark.text for page in pages for mark in page if isinstance(mark, Text))
    sheets = [each.worksheet for each in puzzles]
    given = [
        2 * w.puzzle.title + (w.message or "") + "".join(dict(w.clues).values()) for w in sheets
    ]
    assert printed.count("W") >= "".join(given).count("W")


@pytest.mark.parametrize(
    "markup", ['<b>"a" & &amp;</b>', "#panic() $x$ *b* _i_ \\ @r // ~ --", "[red]"]
)
def test_markup_stays_text(tmp_path, markup):
    text = f"Title: {markup}\n" + PETS.replace("CAT\n", f"CAT = {markup}\n")
    options = {"pages": "puzzle", "instructions": markup, "blanks": markup}
    assert " ".join(texts(*html_pages(tmp_path, text, **options))).count(markup) == 4
    write_pages(tmp_path / "out.pdf", text, **options)
    assert " ".join(pdf_texts(tmp_path / "out.pdf")[0].split()).count(markup) == 4
    assert "<b>" not in text_of(tmp_path / "out.html")


def test_the_same_input_gives_the_same_bytes(tmp_path):
    write_pages(tmp_path / "a.pdf", PLANETS, book=True)
    abroad = ["env", "TZ=Asia/Tokyo", *WORDSEARCH]
    run("sheet", PLANETS, "--book", "-o", tmp_path / "b.pdf", program=abroad)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert b"D:1970" in (tmp_path / "a.pdf").read_bytes()


def test_a_letter_that_no_font_has_is_named(tmp_path):
    flags = ("sheet", "--title", "Pets \u0378")
    said = refusal(*flags, "-o", "out.pdf", stdin=PETS, cwd=tmp_path)
    assert said.startswith("out.pdf: no installed font has \u0378 (U+0378)")
    assert list(tmp_path.iterdir()) == []
    assert "(U+0378)" in write_pages(tmp_path / "out.html", title="Pets \u0378")[0]


def test_without_the_extra_a_pdf_is_one_line_and_html_is_written(tmp_path):
    written(tmp_path / "typst.py", "raise ImportError")
    options = {"stdin": PETS, "cwd": tmp_path}
    assert 'pip install ".[documents]"' in refusal("sheet", "-o", "out.pdf", **options)
    done = run("sheet", "--title", "猫", "-o", "out.html", **options)
    assert (done.returncode, done.stderr) == (0, "")
