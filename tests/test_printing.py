"""Print sheets to PDF in a real browser, and read the pages back."""

import os
import re
import shutil
import subprocess
from itertools import product

import pytest
from helpers import PETS, PUZZLES, native, run, text_of, written

from wordsearch import parse

NEEDED = ("chromium", "pdftotext")
FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync"
PAPERS = {"letter": (612, 792), "a4": (595, 842)}  # points
MARGIN = 36  # half an inch, which any printer can reach
WORD = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
LONG_LIST = ["".join(parts) for parts in product("BCDFG", ["AMB", "END", "ILK"], "AEIOU", "RS")]


@pytest.fixture(autouse=True)
def tools():
    if absent := [tool for tool in NEEDED if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"not on PATH: {', '.join(absent)} (Debian's chromium and poppler-utils)")


def printed(folder, *arguments, paper="letter", stdin=""):
    """The words of each page, having checked that it is of this paper and that none is clipped."""
    html, pdf = folder / "sheet.html", folder / "sheet.pdf"
    assert run("sheet", *arguments, "--paper", paper, "-o", html, stdin=stdin).returncode == 0
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    own = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}", html.as_uri()]
    browser = ["chromium", *FLAGS.split(), *as_root, *own]
    subprocess.run(browser, check=True, capture_output=True, timeout=120)
    boxes = run("-bbox", pdf, "-", program=["pdftotext"]).stdout
    pages = re.findall(r'<page width="(.*?)" height="(.*?)">(.*?)</page>', boxes, re.DOTALL)
    for width, height, _ in pages:
        assert (float(width), float(height)) == pytest.approx(PAPERS[paper], abs=1.5)
    return [words_within(body, *PAPERS[paper]) for _, _, body in pages]


def words_within(page, width, height):
    boxes = re.findall(WORD, page)
    for *sides, word in boxes:
        left, top, right, bottom = map(float, sides)
        assert min(left, top, width - right, height - bottom) > MARGIN, word
    return [word for *_, word in boxes]


@pytest.mark.parametrize("paper", PAPERS)
def test_one_page_a_key_and_no_blank_last_page(tmp_path, paper):
    wide = written(tmp_path / "wide.txt", native(["WIDE" + "X" * 26] * 8, ["WIDE"]))
    tall = written(tmp_path / "tall.txt", native(["TALL"] + ["XXXX"] * 29, ["TALL"]))
    files = [PUZZLES / f"{name}.txt" for name in ("grinnell", "planets", "heart", "greek")]
    pages = printed(tmp_path, *files, wide, tall, "-d", "all", paper=paper)
    words = ["GRINNELL", "JUPITER", "FRIEND", "ΣΚΥΛΟΣ", "WIDE", "TALL"]
    assert [word for word, page in zip(words, pages, strict=True) if word in page] == words
    assert "PIANO" in pages[0]  # among those not found


def test_puzzles_come_before_keys_and_show_no_answers(tmp_path):
    pages = printed(tmp_path, PUZZLES / "farm.txt", PUZZLES / "heart.txt", "--pages", "both")
    facts = [("HORSE" in page, "Name" in page, "Answer" in page) for page in pages]
    assert facts == [(1, 1, 0), (0, 1, 0), (1, 0, 1), (0, 0, 1)]
    located = [bool(re.search(r"\d|horizontal|vertical", " ".join(page))) for page in pages]
    assert located == [False, False, True, True]


@pytest.mark.parametrize(
    ("paper", "per_page", "counts"),
    [("letter", 4, [4, 1]), ("a4", 4, [4, 1]), ("a4", 2, [2, 2, 1])],
)
def test_keys_share_a_page(tmp_path, paper, per_page, counts):
    files = [PUZZLES / "grinnell.txt"] * 5
    pages = printed(tmp_path, *files, "--keys-per-page", per_page, paper=paper)
    assert [page.count("PIANO") for page in pages] == counts


@pytest.mark.parametrize("kind", ["key", "puzzle"])
def test_a_list_of_150_words_loses_none(tmp_path, kind):
    rows = ["".join(LONG_LIST[start : start + 5]) for start in range(0, 150, 5)]
    pages = printed(tmp_path, "--pages", kind, stdin=native(rows, LONG_LIST))
    assert all(pages)
    assert set(LONG_LIST) <= {word for page in pages for word in page}


def test_a_title_is_printed_as_typed(tmp_path):
    (page,) = printed(tmp_path, "--title", "<b>Звери</b> &amp;", stdin=PETS)
    assert page[:2] == ["&lt;b&gt;Звери&lt;/b&gt;", "&amp;amp;"]  # as pdftotext escapes it
    assert "<b>Звери" not in text_of(tmp_path / "sheet.html")


@pytest.mark.parametrize("words", ["שלום כלב חתול מלך", "كتاب مدرسة قلم شمس", "γάτα σκύλος ψάρι"])
def test_a_printed_worksheet_is_read_back_from_the_side_where_reading_starts(tmp_path, words):
    text = run("make", *words.split(), "--size", 7, "--seed", 1).stdout
    printed(tmp_path, "--pages", "puzzle", stdin=text)
    read = parse(run("convert", tmp_path / "sheet.pdf").stdout)
    assert (read.grid, set(read.words)) == (parse(text).grid, set(parse(text).words))
