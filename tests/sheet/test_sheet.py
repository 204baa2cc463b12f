"""What stands on the pages, and where. HTML shows the layout that every format draws."""

import re

import oracle
import pytest
from helpers import CASES, PETS, PUZZLES, native, refusal, text_of, written
from pages import SVG, html_pages, lines_of, sheet, svgs_of, texts, write_pages

from wordsearch import parse
from wordsearch.languages.fonts import ems
from wordsearch.sheet.drawing import outlines

CLUES = PETS.replace("CAT\n", "CAT = It purrs\n").replace("COW\n", "COW = It moos\n")
FARM, GRINNELL = PUZZLES / "farm.txt", PUZZLES / "grinnell.txt"


def drawing(folder, *puzzles, **options):
    write_pages(folder / "grid.svg", *puzzles, **options)
    return svgs_of(folder / "grid.svg")[0]


def prose(page):
    return " ".join(text for text in texts(page) if text[1:])


def letters_of(lines):
    return [line for line in lines if len(line.text) == 1 and line.text.isalpha()]


def frames_of(svg):
    return [rect for rect in svg.iter(f"{SVG}rect") if rect.get("rx")]


def blanks_of(page):
    return re.findall("_+", " ".join(texts(page)))


@pytest.mark.parametrize("letters", ["", "אבגדהוזחטיכלמנסעפצקרשתابجد"])
def test_each_band_ends_on_its_first_and_last_letters_in_all_directions(tmp_path, letters):
    text = text_of(CASES / "eight-ways.txt").translate(dict(enumerate(letters, ord("A"))))
    puzzle, svg = parse(text), drawing(tmp_path, text, directions="all")
    spots = [complex(line.x, line.y) for line in letters_of(lines_of(svg))]
    cell = abs(spots[1].real - spots[0].real)
    assert (spots[1].real < spots[0].real) == bool(letters)
    places = [(word, *at) for word in puzzle.words for at in oracle.occurrences(puzzle.grid, word)]
    assert {place[-1] for place in places} == set(oracle.STEPS)
    bands = [line for line in svg.iter(f"{SVG}polyline") if line.get("stroke")]
    ends = [
        [complex(*map(float, end.split(","))) for end in b.get("points").split()] for b in bands
    ]
    assert len(bands) == len(places)
    for place in places:
        cells = oracle.cells_of(*place)
        first, last = (spots[r * puzzle.width + c] - 0.18j * cell for r, c in (cells[0], cells[-1]))
        misses = [abs(a - first) + abs(b - last) for pair in ends for a, b in (pair, pair[::-1])]
        assert min(misses) < cell / 20
    assert all(float(band.get("stroke-width")) < 0.7 * cell for band in bands)


def test_a_key_has_its_found_letters_in_bold_and_a_puzzle_has_no_trace_of_them(tmp_path):
    key = lines_of(drawing(tmp_path))
    assert [line.text for line in key if line.bold] == list("CATOW")
    unsolved = drawing(tmp_path, pages="puzzle", lowercase=True)
    assert "".join(texts(lines_of(unsolved))) == "catxoxuxwgod"
    assert (len(frames_of(unsolved)), any(line.bold for line in lines_of(unsolved))) == (1, False)


def test_the_page_asks_for_nothing_from_outside(tmp_path):
    html_pages(tmp_path, FARM, pages="both")
    assert not re.search(r"url\(|@import|<script|src=|href=", text_of(tmp_path / "out.html"))


@pytest.mark.parametrize("name", ["out.html", "out.pdf"])
def test_a_bad_input_leaves_the_old_file_untouched(tmp_path, name):
    old = written(tmp_path / name, "old")
    assert "<stdin>:1:" in refusal("sheet", FARM, "-", "-o", old, "--force", stdin="2 2\nA B")
    assert [text_of(path) for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("-o key.docx", "ends in .pdf, .html, .svg or .png"),
        ("-o key.svg --pages both", "expected one grid"),
        ("-o absent/key.html", "absent/key.html: cannot write"),
        ("-o key.html --paper 6x9", "such as 6x9in"),
        ("-o key.html --paper 6x9mm", "sides of 3 to 200in"),
    ],
)
def test_a_bad_output_is_refused(tmp_path, arguments, says):
    assert says in refusal("sheet", *arguments.split(), stdin=PETS, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("puzzle", "options", "says"),
    [
        (PETS + "HEN", {}, "not found: HEN"),
        (native(["A" * 70] * 70, []) + "A" * 70, {"directions": "right"}, "under 6 pt"),
        (
            native(["AB" * 15] * 30, ["AB" * 15]),
            {"pages": "puzzle", "large_print": True},
            "under 18 pt",
        ),
        (native(["A" * 12] * 12, ["AA"]), {"keys_per_page": 4}, "too large to print 4 to a page"),
        (PETS, {"pages": "puzzle", "list": "clues"}, "there are no clues"),
        ("Message: Hello\n" + PETS, {}, "do not begin with the message"),
    ],
)
def test_what_could_not_be_as_asked_is_noted(tmp_path, puzzle, options, says):
    (note,) = write_pages(tmp_path / "out.html", puzzle, **options)
    assert says in note


@pytest.mark.parametrize("title", ["Week\xa012", "Our 👩\u200d🏫", "می\u200cخواهم", "a\u202f!"])
def test_a_title_keeps_its_spaces_and_joiners(tmp_path, title):
    assert title in texts(*html_pages(tmp_path, title=title))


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
        ("forward", "across (left to right), down, or diagonally to the right"),
        ("straight", "across or down, forward or backward"),
        ("all", "across, down or diagonally, forward or backward"),
    ],
)
def test_a_worksheet_states_its_directions(tmp_path, directions, sentence):
    (page,) = html_pages(tmp_path, pages="puzzle", directions=directions)
    assert f"Words run {sentence}." in " ".join(texts(page))


def test_each_puzzle_has_its_own_true_instructions_and_a_full_key(tmp_path):
    pages = html_pages(tmp_path, FARM, PUZZLES / "planets.txt", pages="both")
    assert ["diagonally" in " ".join(texts(page)) for page in pages[:2]] == [False, True]
    assert "Not found" not in " ".join(texts(*pages))


def test_the_arrows_of_a_small_key_point_the_way_that_words_run(tmp_path):
    pages = html_pages(tmp_path, CASES / "eight-ways.txt", directions="all", keys_per_page=4)
    compass = ["↖↑↗", "← →", "↙↓↘"]
    arrows = [f"(2,2) {compass[down + 1][across + 1]}" for down, across in oracle.STEPS.values()]
    assert [text for text in texts(*pages) if text.startswith("(")] == arrows


@pytest.mark.parametrize("per_page", [1, 4])
def test_a_key_counts_from_one_if_asked(tmp_path, per_page):
    shown = texts(*html_pages(tmp_path, one_based=True, keys_per_page=per_page))
    assert [text for text in shown if text.isdigit()] == list("1234123")
    assert [text[:5] for text in shown if text.startswith("(")] == ["(1,1)"] * 2


def test_a_number_and_not_the_files_name_pairs_a_puzzle_with_its_key(tmp_path):
    (tmp_path / "set").mkdir()
    for number in 10, 2, 1:
        written(tmp_path / "set" / f"easy{number}.txt", PETS)
    pages = sheet(tmp_path, tmp_path / "set", "--pages", "both")
    assert [line.text for page in pages for line in page if line.bold and line.text.isdigit()] == [
        *"123123"
    ]
    named = [re.findall(r"easy\d+", " ".join(texts(page))) for page in pages]
    assert named == [[], [], [], ["easy1"], ["easy2"], ["easy10"]]


@pytest.mark.parametrize("ending", [".html", ".svg", ".pdf"])
def test_a_pupils_file_has_no_trace_of_the_inputs_name(tmp_path, ending):
    out = tmp_path / f"out{ending}"
    write_pages(out, written(tmp_path / "remedial.txt", PETS), pages="puzzle")
    assert b"Word search" in out.read_bytes()  # a PDF's metadata is not compressed
    assert b"remedial" not in out.read_bytes().lower()


@pytest.mark.parametrize(
    ("text", "options", "says"),
    [
        (PETS + "HEN", {}, "and down. 1 of the words is not in the grid."),
        (PETS + "HEN\nHEN\nEMU", {}, "2 of the words are not in the grid."),
        (CLUES + "HEN = It clucks", {}, "1 of the answers is not in the grid."),
        (PETS + "HEN", {"list": "none"}, "Find 2 words. .* 1 word of the teacher's list is not"),
        (PETS + "HEN", {"instructions": "Go."}, "Go. 1 of the words is not in the grid."),
        (PETS + "HEN", {"instructions": ""}, "search 1 of the words is not in the grid."),
        ("Bonus: emu\n" + PETS + "HEN", {}, "1 of the words is not in the grid."),
        ("Bonus: emu\n" + PETS, {}, "and down. CAT COW$"),
        ("Bonus: tu\n" + PETS, {"list": "none"}, "Find 2 words. .* and down.$"),
    ],
)
def test_a_pupil_is_told_how_many_listed_words_are_absent(tmp_path, text, options, says):
    (page,) = html_pages(tmp_path, text, pages="puzzle", **options)
    assert re.search(says, prose(page))


@pytest.mark.parametrize(
    ("message", "blanks"), [("Bär - da!", 6), ("Ba", 2), ("Bär ja", 0), ("Da", 0)]
)
def test_a_pupil_is_asked_for_a_message_only_if_it_is_there(tmp_path, message, blanks):
    text = f"Message: {message}\n" + native(["CAT", "BAE", "RDA"], ["CAT"])
    notes = write_pages(tmp_path / "out.html", text, pages="puzzle", blanks="")
    page = lines_of(*svgs_of(tmp_path / "out.html"))
    assert (len(blanks_of(page)), bool(notes)) == (blanks, not blanks)
    assert ("for a message" in prose(page)) == bool(blanks)


@pytest.mark.parametrize(("letters", "way"), [("ABCDEF", None), ("אבגדהו", "rtl")])
def test_the_blanks_for_a_message_run_as_its_words_do(tmp_path, letters, way):
    text = f"Message: {letters[3]} {letters[4:]}\n" + native(
        [letters[:3], letters[3:]], [letters[:3]]
    )
    assert write_pages(tmp_path / "out.html", text, pages="puzzle") == ()
    *_, last = svgs_of(tmp_path / "out.html")[0].iter(f"{SVG}text")
    assert [word.count("_") for word in last.text.split("   ")] == [1, 2]
    assert last.get("direction") == way


def test_the_blanks_span_the_page_and_that_for_a_name_is_the_longer(tmp_path):
    (page,) = html_pages(tmp_path, pages="puzzle")
    name, date = blanks_of(page)
    assert name == 2 * date
    assert 0.9 < ems(page[0].text) * page[0].size / (612 - 80) <= 1


def test_a_further_page_has_its_puzzles_number_and_its_title_if_that_is_short(tmp_path):
    text = native(["A" * 12] * 12, ["AA"])
    for title, heading in ("Pets", ["1", "Pets", "AA"]), ("Pets " * 30, ["1", "AA"]):
        further = html_pages(tmp_path, text, text, title=title)[1]
        assert texts(further)[: len(heading)] == heading
        assert further[0].y + further[0].size < further[len(heading) - 1].y


def test_a_key_names_the_words_that_are_not_found(tmp_path):
    assert texts(*html_pages(tmp_path, PETS + "HEN\nEMU"))[-1] == "Not found: HEN, EMU"


def test_a_page_that_is_read_from_the_right_is_told_and_anchored_so(tmp_path):
    text = native(["אבג", "דהו", "זחט"], ["אבג", "אהט"])
    puzzle, key = html_pages(tmp_path, text, pages="both", directions="forward")
    assert "across (right to left), down, or diagonally to the left." in prose(puzzle)
    assert {"(0,0) horizontal", "(0,0) diagonal down-left"} <= set(texts(key))
    lines = {
        line.text: line.attrib for line in svgs_of(tmp_path / "out.html")[1].iter(f"{SVG}text")
    }
    assert (lines["אבג"]["direction"], lines["אבג"]["text-anchor"]) == ("rtl", "start")
    assert lines["(0,0) horizontal"]["text-anchor"] == "end"


def test_the_svg_draws_each_mark_as_it_is(tmp_path):
    html_pages(tmp_path, "1 3\nA . B\nA", title="</title>a  b", paper="a4")
    (svg,), html = svgs_of(tmp_path / "out.html"), text_of(tmp_path / "out.html")
    lines = {line.text: line.attrib for line in svg.iter(f"{SVG}text")}
    assert [text for text in lines if lines[text].get("fill") == "#ffffff"] == ["."]
    assert "preserve" in lines["</title>a  b"].values()
    assert lines["(0,0) horizontal"]["text-anchor"] == "start"
    assert "text-anchor" not in lines["B"]
    assert "<title>&lt;/title&gt;a  b</title>" in html
    assert (svg[3].get("stroke"), svg[3].get("fill"), svg[2].get("fill")) == ("#000", "none", None)
    assert "svg + svg { break-before: page; }" in html
    assert "size: 595.28pt 841.89pt; margin: 0" in html
    assert (svg.get("viewBox"), svg[0].get("fill")) == ("0 0 595.28 840.89", "#fff")
    assert drawing(tmp_path, title='"a" <b>').get("aria-label") == '"a" <b>'


def test_a_list_stands_beside_a_grid_on_a_wide_page_and_under_it_on_a_tall_one(tmp_path):
    for paper, is_beside in ("11x8.5in", True), ("letter", False):
        (page,) = html_pages(tmp_path, FARM, pages="puzzle", paper=paper)
        word, last = next(line for line in page if line.text == "HORSE"), letters_of(page)[-1]
        assert (word.x > last.x, word.y < last.y) == (is_beside, is_beside)


def test_a_word_is_listed_once_and_in_the_case_asked_for(tmp_path):
    pages = html_pages(tmp_path, PETS + "CAT\nCo", pages="both", lowercase=True)
    assert [t for t in texts(*pages) if t.lower() in {"cat", "co"}] == ["cat", "Co"] * 2


@pytest.mark.parametrize(
    ("listed", "shown", "blanks"),
    [
        (None, ["It purrs", "It moos"], 2),
        ("words", ["CAT", "COW"], 0),
        ("none", [], 0),
    ],
)
def test_clues_stand_in_place_of_words_each_with_a_blank(tmp_path, listed, shown, blanks):
    puzzle, key = html_pages(tmp_path, CLUES, pages="both", blanks="", list=listed)
    assert [t for t in texts(puzzle) if t in {"It purrs", "It moos", "CAT", "COW"}] == shown
    assert len(list(svgs_of(tmp_path / "out.html")[0].iter(f"{SVG}polyline"))) == blanks
    assert ("2. COW" if blanks else "COW") in texts(key)


def test_a_wrapped_clue_has_one_blank_on_its_last_line(tmp_path):
    text = PETS.replace("CAT\n", f"CAT = {'It purrs. ' * 20}Who?\n")
    (page,) = html_pages(tmp_path, text, pages="puzzle")
    (blank,) = svgs_of(tmp_path / "out.html")[0].iter(f"{SVG}polyline")
    last = next(line for line in page if line.text.endswith("Who?"))
    assert 0 < float(blank.get("points").split(",")[-1]) - last.y < last.size / 4


def test_a_bonus_word_and_a_message_are_on_the_key_alone(tmp_path):
    text = "Directions: straight\nBonus: dog\nMessage: X X, U!\n" + PETS
    puzzle, key = html_pages(tmp_path, text, pages="both", blanks="")
    assert not re.search("DOG|bonus|X X", " ".join(t for t in texts(puzzle) if t[1:]))
    assert len(blanks_of(puzzle)) == 3
    assert {"DOG", "(2,3) horizontal backward (bonus)", "Message: X X, U!"} <= set(texts(key))


def test_a_pupils_page_can_have_no_english(tmp_path):
    flags = ("--title", "Animales", "--instructions", "Busca.", "--blanks", "Nombre, Fecha")
    (page,) = sheet(tmp_path, "--pages", "puzzle", *flags)
    assert prose(page).replace("_", "").split() == "Nombre: Fecha: Animales Busca. CAT COW".split()
    assert "<html>" in text_of(tmp_path / "out.html")


@pytest.mark.parametrize(
    ("row", "tag"), [("A B", "en"), ("Γ Α", "el"), ("ね こ", "ja"), ("ك ت", "ar"), ("Ж Я", None)]
)
def test_the_language_is_given_where_it_is_known(tmp_path, row, tag):
    html_pages(tmp_path, f"1 2\n{row}\n")
    assert re.search('<html(?: lang="(.*?)")?>', text_of(tmp_path / "out.html"))[1] == tag


def test_the_list_grows_with_the_grid_and_large_print_is_18_points(tmp_path):
    def sizes(path, **options):
        (page,) = html_pages(tmp_path, path, pages="puzzle", **options)
        return letters_of(page)[0].size, page[-1].size

    small, large, asked = sizes(GRINNELL), sizes(FARM), sizes(GRINNELL, large_print=True)
    assert small[1] < 18 <= min(asked) and large[1] > 1.5 * small[1]


@pytest.mark.parametrize("per_page", [2, 4])
def test_keys_that_share_a_page_are_of_one_size(tmp_path, per_page):
    files = [GRINNELL, FARM, PUZZLES / "planets.txt", FARM]
    pages = html_pages(tmp_path, *files, keys_per_page=per_page, directions="all")
    assert len(pages) == 4 // per_page
    widths = [float(rect.get("width")) for rect in frames_of(svgs_of(tmp_path / "out.html")[0])]
    grids = sorted(widths)[-per_page:]
    assert max(grids) < 1.05 * min(grids)
    assert len({line.size for line in pages[0] if line.text.startswith("(")}) == 1


def test_a_shape_is_outlined_clear_of_its_letters_and_round_all_of_them(tmp_path):
    grid = parse(text_of(PUZZLES / "heart.txt")).grid
    (loop,) = outlines(grid)
    for y, row in enumerate(grid):
        for x in (x for x, cell in enumerate(row) if cell != "."):
            assert min(abs(point - complex(x + 0.5, y + 0.5)) for point in loop) > 0.4
    assert len(outlines(["AAA.B", "A.A..", "AAA.."])) == 3
    svg = drawing(tmp_path, PUZZLES / "heart.txt", pages="puzzle")
    assert (len(frames_of(svg)), len(list(svg.iter(f"{SVG}polyline")))) == (0, 1)
