"""What `sheet` writes. `test_printing.py` has what a browser makes of it."""

import re
from html.parser import HTMLParser
from math import cos, radians, sin
from xml.etree import ElementTree

import oracle
import pytest
from helpers import CASES, PETS, PUZZLES, native, refusal, run, text_of, written

from wordsearch import parse

SVG = "{http://www.w3.org/2000/svg}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(text_of(path))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data)


def drawing(folder, *arguments, stdin=""):
    assert run("sheet", *arguments, "-o", folder / "grid.svg", stdin=stdin).returncode == 0
    return ElementTree.parse(folder / "grid.svg").getroot()


def letters_of(svg):
    return [text for text in svg.iter(f"{SVG}text") if text.text.isalpha()]


def capsules_of(svg):
    return [rect for rect in svg.iter(f"{SVG}rect") if rect.get("class") == "capsule"]


def end_centres(capsule):
    x, y, width, height = (float(capsule.get(name)) for name in ("x", "y", "width", "height"))
    angle, pivot_x, pivot_y = map(float, capsule.get("transform")[len("rotate(") : -1].split())
    turn = complex(cos(radians(angle)), sin(radians(angle)))
    pivot = complex(pivot_x, pivot_y)
    ends = (complex(x + along, y + height / 2) for along in (height / 2, width - height / 2))
    return [pivot + (end - pivot) * turn for end in ends]


def test_each_capsule_ends_on_its_first_and_last_letters_in_all_directions(tmp_path):
    puzzle = parse(text_of(CASES / "eight-ways.txt"))
    svg = drawing(tmp_path, CASES / "eight-ways.txt", "-d", "all")
    spots = [complex(float(text.get("x")), float(text.get("y"))) for text in letters_of(svg)]
    cell = spots[1].real - spots[0].real
    places = [(word, *at) for word in puzzle.words for at in oracle.occurrences(puzzle.grid, word)]
    assert {place[-1] for place in places} == set(oracle.STEPS)
    for place, capsule in zip(places, capsules_of(svg), strict=True):
        cells = oracle.cells_of(*place)
        for (row, column), end in zip((cells[0], cells[-1]), end_centres(capsule), strict=True):
            baseline = spots[row * puzzle.width + column]
            assert end.real == pytest.approx(baseline.real, abs=cell / 100)
            assert 0 < baseline.imag - end.imag < cell / 4
        assert float(capsule.get("height")) + float(capsule.get("stroke-width")) < 0.7 * cell


def test_a_key_has_its_found_letters_in_bold_and_a_puzzle_has_no_trace_of_them(tmp_path):
    bold = [
        text.text
        for text in letters_of(drawing(tmp_path, stdin=PETS))
        if "font-weight" in text.attrib
    ]
    assert bold == list("CATOW")
    unsolved = drawing(tmp_path, "--pages", "puzzle", "--lowercase", stdin=PETS)
    assert "".join(text.text for text in unsolved.iter(f"{SVG}text")) == "catxoxuxwgod"
    assert not re.search("bold|capsule", text_of(tmp_path / "grid.svg"))


def test_users_text_stays_text(tmp_path):
    hostile = """<script>"a" & 'b'"""
    path = written(tmp_path / f"{hostile}.txt", f"{hostile}\n{PETS}<C&\"A'T>\n<IMG>")
    run("sheet", path, "--pages", "both", "-o", tmp_path / "out.html")
    page = Page(tmp_path / "out.html")
    assert page.tags & {"script", "img", "link", "c"} == set()
    assert page.texts.count(hostile) == 5  # the document's title; each page's title and label
    assert {"<C&\"A'T>", "<IMG>"} <= set(page.texts)
    assert drawing(tmp_path, path, "--title", hostile * 2).get("aria-label") == hostile * 2


def test_the_page_asks_for_nothing_from_outside(tmp_path):
    run("sheet", PUZZLES / "farm.txt", "--pages", "both", "-o", tmp_path / "out.html")
    assert Page(tmp_path / "out.html").attributes & {"src", "href"} == set()
    assert not re.search(r"url\(|@import|<script", text_of(tmp_path / "out.html"))


def test_a_bad_input_leaves_the_old_file_untouched(tmp_path):
    old = written(tmp_path / "out.html", "old")
    assert "<stdin>:1:" in refusal("sheet", PUZZLES / "farm.txt", "-", "-o", old, stdin="2 2\nA B")
    assert [text_of(path) for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("-o key.pdf", "Save as PDF"),
        ("-o key.svg --pages both", "expected one grid"),
        ("-o absent/key.html", "absent/key.html: cannot write"),
    ],
)
def test_a_bad_output_is_refused(tmp_path, arguments, says):
    assert says in refusal("sheet", *arguments.split(), stdin=PETS, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_missing_words_and_tiny_letters_are_noted(tmp_path):
    puzzle = native(["A" * 70] * 70, ["HEN"])
    notes = run("sheet", "-o", tmp_path / "out.html", stdin=puzzle).stderr.splitlines()
    assert notes[0] == "not found: HEN"
    assert "under 6 pt" in notes[1]


def texts_of(folder, *arguments, stdin=PETS):
    assert run("sheet", *arguments, "-o", folder / "out.html", stdin=stdin).returncode == 0
    return Page(folder / "out.html").texts


@pytest.mark.parametrize("title", ["Week\xa012", "Our 👩\u200d🏫", "می\u200cخواهم", "a\u202f!"])
def test_a_title_keeps_its_spaces_and_joiners(tmp_path, title):
    assert title in texts_of(tmp_path, "--title", title)


@pytest.mark.parametrize(
    ("directions", "sentence"),
    [
        ("right", "from left to right"),
        ("left", "from right to left"),
        ("down", "from top to bottom"),
        ("up", "from bottom to top"),
        ("down-right", "diagonally down to the right"),
        ("up-left", "diagonally up to the left"),
        ("down-left", "diagonally down to the left"),
        ("up-right", "diagonally up to the right"),
        ("up,left,right", "from left to right, from right to left or from bottom to top"),
        ("classic", "across (left to right) and down"),
        ("all", "in every direction: across, up, down and diagonally, forward or backward"),
    ],
)
def test_a_worksheet_states_its_directions(tmp_path, directions, sentence):
    assert f"Words run {sentence}." in texts_of(tmp_path, "--pages", "puzzle", "-d", directions)


def test_the_arrows_of_a_small_key_point_the_way_that_words_run(tmp_path):
    texts = texts_of(tmp_path, CASES / "eight-ways.txt", "-d", "all", "--keys-per-page", 4)
    compass = ["↖↑↗", "← →", "↙↓↘"]
    arrows = [f" (2,2) {compass[down + 1][across + 1]}" for down, across in oracle.STEPS.values()]
    assert [text for text in texts if text.startswith(" (")] == arrows


@pytest.mark.parametrize("per_page", [1, 4])
def test_a_key_counts_from_one_if_asked(tmp_path, per_page):
    texts = texts_of(tmp_path, "--one-based", "--keys-per-page", per_page)
    assert [text for text in texts if text.isdigit()] == list("1234123")
    assert [text[:6] for text in texts if text.startswith(" (")] == [" (1,1)"] * 2


def test_keys_follow_all_the_puzzles(tmp_path):
    texts = texts_of(tmp_path, PUZZLES / "farm.txt", "-", "--pages", "both")
    assert [t for t in texts if t in {"Name", "Answer key"}] == ["Name"] * 2 + ["Answer key"] * 2


def test_a_word_is_listed_once_and_in_the_case_asked_for(tmp_path):
    texts = texts_of(tmp_path, "--pages", "both", "--lowercase", stdin=PETS + "CAT\nHEN")
    assert [t for t in texts if t.lower() in {"cat", "hen"}] == ["cat", "hen"] * 2
