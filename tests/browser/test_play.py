"""The playable page, played as a pupil would: by mouse, by finger and by keys."""

import re

import pytest
from helpers import PETS, PUZZLES, ROOT, native, text_of, written
from in_process import refusal, run
from playwright.sync_api import expect
from screens import LARGE, SMALL, out_of_view, science

from wordsearch import Puzzle, Worksheet, load, make, solve, write_sheet
from wordsearch.languages.phrases import phrases_in

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
NO_STORAGE = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("no"); }})'
CLUES = {"horse": "It neighs", "sheep": "It bleats", "goose": "It honks", "ice cream": "Cold"}
SECRET = make(CLUES, "all", shape="heart", message="Good job", bonus=["llama"], seed=2)


@pytest.fixture
def play(visit, tmp_path):
    """Write a puzzle file's text, or worksheets, as a page, and open it."""

    def opened(puzzles, context=None, **options):
        if isinstance(puzzles, str):
            puzzles = load(written(tmp_path / "puzzle.txt", puzzles))
        write_sheet(puzzles, tmp_path / "play.html", play=True, **options)
        return visit(tmp_path / "play.html", **context or {})

    return opened


def cell(page, place):
    return page.get_by_role("row").nth(place[0]).get_by_role("gridcell").nth(place[1])


def middle(page, place):
    box = cell(page, place).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def by_clicks(page, first, last):
    page.mouse.click(**middle(page, first))
    page.mouse.click(**middle(page, last))


def by_mouse_drag(page, first, last):
    page.mouse.move(**middle(page, first))
    page.mouse.down()
    page.mouse.move(**middle(page, last), steps=3)
    page.mouse.up()


def by_taps(page, first, last):
    page.touchscreen.tap(**middle(page, first))
    page.touchscreen.tap(**middle(page, last))


def by_finger(page, first, last):
    start, end = middle(page, first), middle(page, last)
    half_way = {axis: (start[axis] + end[axis]) / 2 + 9 for axis in "xy"}  # a finger wobbles
    session = page.context.new_cdp_session(page)
    for kind, points in ("Start", [start]), ("Move", [half_way]), ("Move", [end]), ("End", []):
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def by_keys(page, first, last):
    if not page.locator("[role=gridcell]:focus").count():
        page.keyboard.press("Tab")
    for row, column in first, last:
        number = page.evaluate(
            "[...document.querySelectorAll('.cell')].indexOf(document.activeElement)"
        )
        here = divmod(number, page.locator(".row").first.locator(".cell").count())
        down, across = row - here[0], column - here[1]
        arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across
        for arrow in arrows:
            page.keyboard.press(f"Arrow{arrow}")
        page.keyboard.press("Enter")


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


@pytest.mark.parametrize("choose", [by_clicks, by_mouse_drag, by_taps, by_finger, by_keys])
def test_a_puzzle_is_solved_to_its_message_from_either_end(play, choose):
    page = play(SECRET, PHONE if choose in (by_taps, by_finger) else {})
    listed = [match for match in solve(SECRET).matches if match.word != "LLAMA"]
    for number, match in enumerate(listed):
        says(page, f"{number} of 4 found")
        assert match.word not in page.locator("#panel").inner_text()
        assert "Good job" not in page.locator("main").text_content()
        ends = match.cells[0], match.cells[-1]
        choose(page, *(ends if number % 2 else ends[::-1]))
        expect(page.locator(".blank").nth(number)).to_have_text(match.word)
    says(page, "Well done! Good job")
    assert "".join(page.locator(".spelling").all_inner_texts()) == "GOODJOB"
    assert page.locator(".ring").count() == 4


def test_the_sample_fits_a_phone_and_a_drag_does_not_scroll_it(play):
    page = play(load(PUZZLES / "grinnell.txt"), PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.get_by_role("grid").get_by_role("gridcell").count() == 256
    assert cell(page, (15, 15)).bounding_box()["width"] >= 23
    by_finger(page, (13, 2), (8, 2))
    says(page, "1 of 15 found")
    assert page.evaluate("scrollY") == 0


def test_a_ring_lies_on_its_word_and_found_is_not_told_by_colour_alone(play):
    page = play(PETS)
    by_clicks(page, (0, 0), (2, 0))
    ring, centre = page.locator(".ring").bounding_box(), middle(page, (1, 0))
    assert ring["x"] + ring["width"] / 2 == pytest.approx(centre["x"], abs=1)
    assert ring["y"] + ring["height"] / 2 == pytest.approx(centre["y"], abs=1)
    assert ring["height"] > 3 * ring["width"]
    expect(page.locator(".word").last).to_have_css("text-decoration-line", "line-through")
    expect(page.locator(".word").first).to_have_css("text-decoration-line", "none")
    expect(page.get_by_role("gridcell", name="found")).to_have_count(3)


def test_the_keys_go_on_from_wherever_a_screen_reader_puts_the_focus(play):
    page = play(PETS)
    cell(page, (0, 2)).focus()
    for key in "Enter", "Home", "Enter":
        page.keyboard.press(key)
    says(page, "✓ CAT")


def test_a_wrong_choice_finds_nothing_and_a_word_counts_once(play):
    page = play(native(["CATX", "XXXX", "CATS"], ["CAT", "XS", "DOG"]))
    for last, news in ((0, 1), "Not this time"), ((0, 3), "Still no"), ((1, 1), "Not this time"):
        by_mouse_drag(page, (0, 0), last)
        says(page, f"0 of 2 found {news}")
    by_clicks(page, (2, 0), (2, 2))  # its second occurrence
    by_clicks(page, (0, 0), (0, 2))
    says(page, "1 of 2 found You have CAT already.")
    by_clicks(page, (1, 3), (2, 3))
    expect(page.get_by_role("listitem").last).to_have_text("DOGnot in the grid")


def test_words_on_the_same_cells_and_a_word_of_one_letter_can_all_be_found(play):
    page = play("Directions: all\n" + native(["STARI"], ["STAR", "RATS", "I"]))
    by_mouse_drag(page, (0, 3), (0, 0))
    says(page, "✓ STAR, RATS")
    by_clicks(page, (0, 4), (0, 4))
    says(page, "3 of 3 found")


def test_a_bonus_word_is_a_surprise_and_no_answer_is_in_the_source(play, tmp_path):
    page = play(SECRET)
    source = text_of(tmp_path / "play.html")
    assert not re.search("(?i)horse|sheep|goose|llama|good job", source)
    assert "bonus" not in page.locator("main").text_content()
    cells = solve(SECRET).matches[-1].cells
    by_clicks(page, cells[0], cells[-1])
    says(page, "0 of 4 found ✓ LLAMA")
    expect(page.get_by_role("listitem").last).to_contain_text("LLAMAbonus")


def test_each_hint_shows_the_first_letter_of_another_word(play):
    page = play(PETS.replace("COW\n", "TUO = A noise\n"))
    page.get_by_role("button", name="Hint").click()
    says(page, "CAT starts at row 1, column 1.")
    page.get_by_role("button", name="Hint").click()
    says(page, "2. T… starts at row 1, column 3.")
    ring = page.locator(".ring.hint").bounding_box()
    assert ring["x"] + ring["width"] / 2 == pytest.approx(middle(page, (0, 2))["x"], abs=1)


def test_progress_is_kept_for_each_puzzle_apart_and_can_be_cleared(play):
    twin = Puzzle(["CAT", "OXX", "WXX"], ["CAT", "COW"], "Pets")
    page = play([twin, twin])
    by_clicks(page, (0, 0), (0, 2))
    by_clicks(page, (0, 0), (2, 0))
    page.get_by_role("button", name="Next puzzle").click()
    says(page, "0 of 2 found")
    by_clicks(page, (0, 0), (0, 2))
    page.reload()
    says(page, "1 of 2 found")
    assert page.get_by_role("option").all_inner_texts() == ["1. Pets ✓", "2. Pets"]
    page.get_by_role("button", name="Start again").dblclick()
    says(page, "0 of 2 found")
    page.get_by_role("button", name="Undo").click()
    says(page, "1 of 2 found")
    page.get_by_role("button", name="Start again").click()
    page.reload()
    says(page, "0 of 2 found")
    page.get_by_role("combobox", name="Puzzle").select_option(index=0)
    says(page, "2 of 2 found")


def test_next_weeks_page_of_the_same_name_starts_afresh(play, tmp_path):
    page = play(PETS)
    by_clicks(page, (0, 0), (0, 2))
    write_sheet(Puzzle(["HEN"], ["HEN"]), tmp_path / "play.html", play=True)
    page.reload()
    says(page, "0 of 1 found")


def test_it_works_where_storage_is_blocked(play):
    page = play([Puzzle(["CAT"], ["CAT"]), Puzzle(["HEN"], ["HEN"])], {"script": NO_STORAGE})
    by_clicks(page, (0, 0), (0, 2))
    page.get_by_role("combobox").select_option(index=1)
    says(page, "0 of 1 found")
    page.get_by_role("combobox").select_option(index=0)
    says(page, "1 of 1 found")


def test_a_hebrew_grid_runs_from_the_right(play):
    page = play(native(["שלום", "אבגד"], ["שלום", "לב"]))
    assert middle(page, (0, 0))["x"] > middle(page, (0, 3))["x"]
    for key in "Tab", "ArrowLeft", "Enter", "ArrowDown", "Enter":
        page.keyboard.press(key)
    ring = page.locator(".ring").bounding_box()
    assert ring["x"] + ring["width"] / 2 == pytest.approx(middle(page, (0, 1))["x"], abs=1)
    by_mouse_drag(page, (0, 0), (0, 3))
    says(page, "2 of 2 found")


def test_cells_of_several_letters_fit_and_the_page_is_in_its_language(play):
    text = "Letters: CH,LL\n2 3\nCH A L\nLL X Y\nCHAL\n"
    page = play(text, language="es", lowercase=True)
    assert page.get_by_role("gridcell").all_inner_texts() == ["ch", "a", "l", "ll", "x", "y"]
    assert cell(page, (0, 0)).evaluate("it => parseFloat(getComputedStyle(it).fontSize)") > 20
    by_clicks(page, (0, 0), (0, 2))
    says(page, f"✓ chal {phrases_in('es')['play_done']}")
    own = set(re.findall(r"\w+", " ".join(phrases_in("es").values())))
    said = set(re.findall(r"[^\W\d]+", page.locator("#panel").inner_text()))
    assert said - own == {"chal"}
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_the_script_and_the_tables_have_the_same_phrases():
    source = "".join(text_of(ROOT / f"wordsearch/browser/play.{kind}") for kind in ("js", "html"))
    used = set(re.findall(r'(?:phrase\(|data-phrase=)"(\w+)"', source)) | {"needs_script"}
    assert {f"play_{name}" for name in used - {"bonus", "bank"}} == {
        name for name in phrases_in("en") if name.startswith("play_")
    }


def test_users_text_stays_text(play):
    text = "</script></title><b>$& {} <!--"
    worksheet = Worksheet(Puzzle(["CATX"], ["CAT"], text), clues={"CAT": text}, message=text)
    page = play(worksheet, instructions=text)
    by_clicks(page, (0, 0), (0, 2))
    shown = [page.inner_text(selector) for selector in ("h1", ".clue", "#instructions", "#message")]
    assert [page.title(), *shown] == [text] * 5


def test_the_list_may_be_sorted_or_left_out(play):
    text = PETS.replace("CAT\nCOW", "COW\nCAT")
    assert play(text, sort=True).get_by_role("listitem").all_inner_texts() == ["CAT", "COW"]
    assert "CAT" not in play(text, list="none").locator("#panel").text_content()


def test_make_writes_a_page_and_replaces_it(visit, tmp_path):
    for _ in range(2):
        arguments = PUZZLES / "lists/spelling.txt", "--level", "easy,medium", "--play", "--seed", 1
        assert run("make", *arguments, "-o", tmp_path / "week.html").returncode == 0
    names = visit(tmp_path / "week.html").get_by_role("option").all_inner_texts()
    assert names == ["1. easy · Spelling, week 12", "2. medium · Spelling, week 12"]


def test_a_title_names_the_page_and_leaves_each_puzzle_its_own(play):
    page = play(
        [Puzzle(["CAT"], ["CAT"], "Pets"), Puzzle(["HEN"], ["HEN"], "Farm")], title="Week 1"
    )
    assert page.get_by_role("option").all_inner_texts() == ["1. Pets", "2. Farm"]
    assert page.title() == page.inner_text("h1") == "Week 1"


@pytest.mark.parametrize("stray", [(1, 1), (0, 0), (0, 2), (2, 2)])
def test_a_stray_tap_costs_at_most_one_miss(play, stray):
    page = play(PETS, PHONE)
    page.touchscreen.tap(**middle(page, stray))
    by_taps(page, (0, 0), (0, 2))
    by_taps(page, (0, 0), (2, 0))
    says(page, "2 of 2 found")


def test_words_that_share_a_place_are_found_together(play):
    page = play(make(["its", "it's"], "right", size=(1, 3), seed=1))
    by_clicks(page, (0, 0), (0, 2))
    says(page, "2 of 2 found ✓ ITS, IT'S")


def test_two_tabs_add_to_each_others_progress(play):
    first = play(native(["AB", "CD", "EF"], ["AB", "CD", "EF"]))
    by_clicks(first, (0, 0), (0, 1))
    second = first.context.new_page()
    second.goto(first.url)
    by_clicks(second, (1, 0), (1, 1))
    says(first, "2 of 3 found")
    by_clicks(first, (2, 0), (2, 1))
    first.reload()
    says(first, "3 of 3 found")


def touch(page, *events):
    """Send touches, each a kind and the fingers that it is about."""
    session = page.context.new_cdp_session(page)
    for kind, *points in events:
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_resting_finger_blocks_no_tap(play):
    page = play(PETS, PHONE)
    resting, box = middle(page, (2, 2)) | {"id": 1}, page.locator("#hint").bounding_box()
    events = [("Start", resting)]
    for at in middle(page, (0, 0)), middle(page, (0, 2)), {"x": box["x"] + 9, "y": box["y"] + 9}:
        events += [("Start", resting, at | {"id": 2}), ("End", at | {"id": 2})]
    touch(page, *events, ("End",))
    says(page, "1 of 2 found COW starts at")


def test_a_tap_may_slide_over_a_cells_edge_and_a_button_works_after_a_swipe(play):
    page = play(PETS, PHONE)
    box = cell(page, (0, 0)).bounding_box()
    edge = {"x": box["x"] + box["width"] - 2, "y": box["y"] + 9}
    touch(page, ("Start", edge), ("Move", edge | {"x": edge["x"] + 4}), ("End",))
    page.touchscreen.tap(**middle(page, (0, 2)))
    says(page, "✓ CAT")
    by_finger(page, (2, 2), (0, 2))
    page.locator("#hint").tap()
    says(page, "COW starts at")


def test_a_drag_may_overshoot_a_shape(play):
    page = play(native([".CAT.", "XXXXX"], ["CAT"]), PHONE)
    by_finger(page, (0, 1), (0, 4))
    says(page, "✓ CAT")


def test_without_scripts_it_says_so_in_its_language_and_has_no_dead_buttons(play):
    page = play(PETS, {"java_script_enabled": False}, language="es")
    assert page.locator("body").inner_text().strip() == phrases_in("es")["play_needs_script"]


def test_a_word_bank_goes_with_the_clues(play):
    assert "GOOSE · HORSE · ICE CREAM · SHEEP" in play(SECRET, list="both").inner_text("#bank")


@pytest.mark.parametrize("clues", [0, 20])
@pytest.mark.parametrize("size", SMALL + LARGE, ids=str)
def test_the_page_fits_each_screen_from_start_to_end(play, size, clues):
    made = science(clues, message="Good work, everyone")
    page = play(made, {"size": size})
    wanted = ["#how", "#count", "button", ".cell", "li" if size in LARGE else "li:first-child"]
    assert out_of_view(page, *wanted) == []
    is_cut = page.locator("#list").evaluate("it => it.scrollHeight > it.clientHeight + 2")
    assert page.locator("#list.more").count() == is_cut
    for match in solve(made).matches:
        page.evaluate(
            "ends => game.claim(...ends)", [20 * r + c for r, c in match.cells[:: match.length - 1]]
        )
    assert out_of_view(page, "#news", "#message", "button", *["li"] * (size in LARGE)) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sheet --play -o a.pdf", "a.pdf: expected a name that ends in .html"),
        ("sheet --play --book -o a.html", "--book is for printing"),
        ("sheet --play --pages both -o a.html", "--pages is for printing"),
        ("sheet --play -d up -o a.html", "no listed word is in the grid"),
        ("make cat --play", "--play: expected -o OUT.html"),
        ("make cat --play -o a.txt", "--play: expected -o OUT.html"),
        ("make cat --size 101 --play -o a.html", "at most 100 rows and columns"),
    ],
)
def test_what_cannot_be_played_is_refused(tmp_path, arguments, cause):
    assert cause in refusal(*arguments.split(), stdin=PETS, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_resting_finger_that_lifts_first_does_not_end_a_drag(play):
    page = play(PETS, PHONE)
    resting = middle(page, (2, 2)) | {"id": 1}
    start, end = (middle(page, (0, column)) | {"id": 2} for column in (0, 2))
    events = ("Start", resting), ("Start", resting, start), ("Move", resting, end)
    touch(page, *events, ("End", resting), ("End",))
    says(page, "✓ CAT")


def test_a_grid_that_scrolls_asks_for_taps_and_a_long_title_hides_no_button(play):
    page = play([science(size=30)] * 2, {"size": SMALL[0]}, title="A very long title " * 6)
    assert out_of_view(page, "#taps", "#how", "button", "select", "li:first-child") == ["#how"]
