"""The demo's page shows what the terminal's demo does."""

from random import Random

import pytest
from helpers import PETS, PUZZLES, native, text_of, written
from in_process import refusal, run
from playwright.sync_api import expect
from screens import LARGE, SMALL, out_of_view

from wordsearch import parse, solve
from wordsearch.demo.narration import narrate, running_line
from wordsearch.demo.player import Player
from wordsearch.demo.steps import reveal_steps, search_steps
from wordsearch.model import CLASSIC
from wordsearch.solver import SearchOptions

FARM, SAMPLE = PUZZLES / "farm.txt", PUZZLES / "grinnell.txt"
KEYS = {"left": "ArrowLeft", "right": "ArrowRight"}
# Press each key, and then read the page.
SHOWN_AFTER = """keys => keys.map(key => {
  document.dispatchEvent(new KeyboardEvent("keydown", {key}));
  const text = selector => document.querySelector(selector)?.textContent.trim() ?? null;
  const cells = [...document.querySelectorAll(".cell")];
  return {
    narration: text("#narration"), line: text(".running"), speed: text("#speed"),
    counts: [text("#comparisons"), text("#found")],
    rings: document.querySelectorAll(".ring").length,
    path: [...cells.keys()].filter(number => cells[number].dataset.look),
  };
})"""


@pytest.fixture
def lecture(tmp_path):
    def write(*arguments, **options):
        done = run("demo", *arguments, "-o", tmp_path / "lecture.html", **options)
        assert (done.returncode, done.stdout) == (0, "")
        return tmp_path / "lecture.html"

    return write


@pytest.mark.parametrize(
    "flags",
    ["", "--every-cell", "--reveal", "--word cow --word pig", "-d all --one-based --word hen"],
)
def test_the_page_tells_what_the_terminal_does_step_for_step(visit, lecture, flags):
    told = run("demo", FARM, *flags.split()).stdout.splitlines()
    told = told[: 1 + next(n for n, line in enumerate(told) if line.startswith("Done"))]
    page = visit(lecture(FARM, *flags.split()))
    shown = page.evaluate(SHOWN_AFTER, ["r"] + ["ArrowRight"] * len(told))
    assert [each["narration"] for each in shown] == [*told, told[-1]]


@pytest.mark.parametrize("reveal", [False, True])
def test_every_key_does_what_it_does_on_a_terminal(visit, lecture, reveal):
    puzzle = parse(text_of(FARM))
    steps = reveal_steps(solve(puzzle)) if reveal else search_steps(puzzle, SearchOptions(CLASSIC))
    player = Player(steps, None, reveal)
    keys = Random(1).choices(["right", "left", *"npr+- "], [40, 10, 16, 6, 1, 3, 3, 2], k=500)
    page = visit(lecture(FARM, *["--reveal"] * reveal))
    seen = page.evaluate(SHOWN_AFTER, [KEYS.get(key, key) for key in keys])
    for key, shown in zip(keys, seen, strict=True):
        player.press(key)
        step = player.step
        assert shown.pop("line") == running_line(step)
        assert shown == {
            "narration": narrate(step, puzzle, 0),
            "speed": f"{player.speed:g}/s",
            "counts": [str(step.comparisons), str(step.found)],
            "rings": len(player.matches),
            "path": sorted(row * puzzle.width + column for row, column in step.path),
        }


def test_buttons_and_the_slider_move_it_and_the_space_bar_plays_after_a_click(visit, lecture):
    page = visit(lecture(FARM))
    status = page.get_by_role("status")
    page.get_by_role("button", name="Next word").click()
    page.get_by_role("button", name="Step").click()
    expect(status).to_have_text("(0,0) is H: start here.")
    page.get_by_role("slider").fill("6")
    expect(status).to_have_text("Found HORSE at (0,0) horizontal.")
    for key in ["+"] * 8 + ["Space"]:
        page.keyboard.press(key)
    expect(status).to_contain_text("Done: 7 found")


def test_it_waits_for_a_key_unless_it_was_given_a_speed(visit, lecture):
    expect(visit(lecture(FARM, "--speed", 500)).get_by_role("status")).to_contain_text("Done")
    expect(visit(lecture(FARM)).get_by_role("button", name="Play")).to_be_visible()


def test_the_sample_cell_by_cell_is_small_and_reads_from_the_back_of_a_room(visit, lecture):
    path = lecture(SAMPLE, "--every-cell")
    assert path.stat().st_size < 1_000_000
    page = visit(path)
    page.keyboard.press("End")
    for selector, least in (".cell", 20), ("#narration", 24), ("#code", 17):
        size = page.locator(selector).first.evaluate("it => getComputedStyle(it).fontSize")
        assert float(size.removesuffix("px")) >= least
    for selector in ".cell", "#narration", "#code span", "#values", "button":
        expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)
    assert page.locator(".missing").all_inner_texts() == "APPLE TIGER HOUSE SLEEP PIANO".split()


def test_it_follows_a_dark_preference(visit, lecture):
    ground = "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)"
    light, dark = (visit(lecture(FARM), color_scheme=s).evaluate(ground) for s in ("light", "dark"))
    assert min(light) > 200 and max(dark) < 50


def test_a_large_grid_scrolls_with_the_search(visit, lecture):
    page = visit(lecture(stdin=native(["X" * 80] * 79 + ["X" * 78 + "AB"], ["AB"])))
    page.keyboard.press("n")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-look=compared]")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("status")).to_be_in_viewport()
    assert out_of_view(page, "#rows :last-child", "#columns :nth-child(79)") == []


@pytest.mark.parametrize("size", SMALL + LARGE, ids=str)
def test_the_demo_fits_each_screen_at_every_kind_of_step(visit, lecture, size):
    page = visit(lecture(SAMPLE, "-d", "all"), size=size)
    whole = [".cell", "li", "#code span"] if size in LARGE else []
    for key in ["n"] * 18 + ["ArrowRight"] * 12:
        page.keyboard.press(key)
        wanted = [".running", "#values", "#narration", ".current", "button", *whole]
        assert out_of_view(page, *wanted) == []


def test_a_long_word_leaves_room_for_the_variables(visit, lecture):
    word = "PNEUMONOULTRAMICROSCOPICSILICOVOLCANOCONIOSIS"
    page = visit(lecture(stdin=native([word, "X" * len(word)], [word])), size=(1024, 768))
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    assert out_of_view(page, "#values", "#letters span", "#narration") == []
    assert "across=1" in page.inner_text("#values")


def test_at_an_edge_it_is_the_next_letter_that_fails(visit, lecture):
    page = visit(lecture(stdin=native(["XC", "XX"], ["CAT"])))
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    assert page.locator(".at-edge").get_attribute("data-look") == "matched"
    assert page.locator("#letters .edge").inner_text() == "A"


def test_answers_come_at_enter_down_or_a_click_and_not_at_a_greek_r_or_p(visit, lecture):
    page = visit(lecture(FARM, "--reveal"))
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    page.locator("#board").click()
    expect(page.locator("#found")).to_have_text("3")
    for key, code, found in ("π", "KeyP", "2"), ("ρ", "KeyR", "0"):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        expect(page.locator("#found")).to_have_text(found)


def test_a_title_stays_text(visit, lecture):
    title = "</script></title><b>$&{x} <!--"
    page = visit(lecture(stdin=f"Title: {title}\n{PETS}"))
    assert page.title() == page.get_by_role("heading").inner_text() == title


def test_a_search_that_is_too_long_is_refused_and_the_cure_works(tmp_path, lecture):
    puzzle = native(["X" * 60] * 60, [f"A{letter}" for letter in "ABCDEFGHIJKLMNOP"])
    cause = refusal("demo", "--every-cell", "-o", "a.html", stdin=puzzle, cwd=tmp_path)
    assert "too long for a page; choose a few words with --word" in cause
    assert not list(tmp_path.iterdir())
    assert lecture("--every-cell", "--word", "AB", stdin=puzzle).exists()
    long_paths = native(["A" * 100] * 100, ["A" * 99 + "B"])
    assert "too long" in refusal("demo", "-o", "a.html", stdin=long_paths, cwd=tmp_path)
    wide = native(["A" * 101], ["B"])
    assert "found 1x101" in refusal("demo", "-o", "a.html", stdin=wide, cwd=tmp_path)


def test_only_our_own_page_is_replaced(tmp_path, lecture):
    assert lecture(FARM).read_bytes() == lecture(FARM).read_bytes()
    edited = written(tmp_path / "lecture.html", "mine")
    assert "--force" in refusal("demo", FARM, "-o", edited)
    assert text_of(edited) == "mine"
    assert text_of(lecture(FARM, "--force")).startswith("<!DOCTYPE html>")
    assert refusal("demo", FARM, "-o", tmp_path / "a.pdf").endswith("ends in .html")
