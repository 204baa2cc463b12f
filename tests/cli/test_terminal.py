"""`solve` on a terminal: colour that never changes the text, the prompt, and progress."""

import re
import sys
from itertools import combinations, product
from math import dist

import pytest
from helpers import CASES, PETS, PETS_KEY, PUZZLES, run, text_of, without_escapes, written
from rich.color import Color
from rich.console import Console
from terminal import Terminal

from wordsearch import parse, solve
from wordsearch.terminal.colours import PALE, word_styles
from wordsearch.terminal.messages import set_out

SAMPLE = text_of(PUZZLES / "grinnell.txt")


def shown(*arguments, **options):
    with Terminal(*arguments, **options) as terminal:
        assert terminal.finish() == 0
        return terminal.output


@pytest.mark.parametrize("columns", [80, 20])
def test_the_sample_is_exact_under_its_colours(columns):
    output = shown("-q", stdin=SAMPLE, size=(24, columns))
    assert "\x1b[" in output
    assert without_escapes(output) == text_of(CASES / "grinnell.out")


@pytest.mark.parametrize("options", [[], ["--board", "full"], ["--leftover", "--one-based"]])
def test_colour_never_changes_the_text(options):
    puzzle = "2 4\n山 川 A B\nC A T .\n山川\n[b]c[/x]\nA-B\nCAT"
    assert (
        without_escapes(shown("-q", *options, stdin=puzzle)) == run(*options, stdin=puzzle).stdout
    )


def test_a_word_and_its_cells_share_a_colour_and_a_crossing_has_its_own():
    painted = re.findall(r"\x1b\[([0-9;]+)m([^\x1b]+)\x1b\[0m", shown(stdin=PETS))
    style = {text.strip(): codes for codes, text in painted}
    assert style["CAT"] == style["A T"]
    assert style["COW"] == style["O"] == style["W"]
    assert len({style["CAT"], style["COW"], style["C"]}) == 3


@pytest.mark.parametrize("setting", [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_the_environment_turns_colour_off(monkeypatch, setting):
    monkeypatch.setenv(*setting)
    assert shown(stdin=PETS) == PETS_KEY


def test_the_option_overrides_the_terminal():
    assert shown("--color", "never", stdin=PETS) == PETS_KEY
    forced = run("--color", "always", stdin=PETS).stdout
    assert forced != PETS_KEY == without_escapes(forced)


def test_someone_at_the_keyboard_is_told_what_is_awaited():
    with Terminal("--color", "never") as terminal:
        terminal.shows("waiting for a puzzle")
        terminal.press(PETS + "\x04")
        assert terminal.finish() == 0
        assert terminal.output.endswith(PETS_KEY)


def test_ctrl_c_ends_quietly():
    with Terminal() as terminal:
        terminal.shows("waiting for a puzzle")
        terminal.press("\x03")
        assert terminal.finish() == 130
        assert terminal.output.splitlines()[1:] in ([], ["^C"])


SLOW_SOLVER = """
import sys
from wordsearch import cli
from wordsearch.solver import SearchOptions
solve = SearchOptions.solve
SearchOptions.solve = lambda *a, **k: (input(), solve(*a, **k))[1]
sys.exit(cli.main())
"""


def test_long_work_shows_progress_and_then_clears_it(tmp_path):
    path = written(tmp_path / "pets.txt", PETS)
    program = (sys.executable, "-c", SLOW_SOLVER)
    with Terminal("--color", "never", path, program=program) as terminal:
        terminal.shows(" s] solving /")
        terminal.press("\n")
        assert terminal.finish() == 0
        assert terminal.output.endswith("\r\x1b[K" + PETS_KEY)


@pytest.mark.parametrize("system", ["256", "standard"])
@pytest.mark.parametrize("name", ["grinnell", "planets", "heart", "greek"])
def test_words_that_touch_have_different_colours(name, system):
    matches = solve(parse(text_of(PUZZLES / f"{name}.txt")), "all").matches
    styles = word_styles(matches, Console(force_terminal=True, color_system=system))
    touching = [
        (one.word, other.word)
        for one, other in combinations(matches, 2)
        if any(dist(a, b) < 2 for a, b in product(one.cells, other.cells))
    ]
    assert touching
    assert [(a, b) for a, b in touching if a != b and styles[a] == styles[b]] == []


def test_a_board_that_is_wider_than_the_window_gets_a_note():
    assert "board is wider" in shown(stdin=SAMPLE, size=(24, 31))
    assert "board is wider" not in shown(stdin=SAMPLE, size=(24, 32))


def test_a_highlight_ends_on_its_letter_in_the_last_column_as_in_any():
    output = shown(stdin="2 3\nA X B\nC X D\nAC\nBD")
    assert re.findall(r"m([^\x1b]+)\x1b\[0m", output) == ["AC", "BD", *"ABCD"]


def test_no_word_is_grey_like_a_crossing():
    shades = [Color.from_ansi(number).get_truecolor() for number in PALE]
    assert all(max(shade) - min(shade) > 60 for shade in shades)


@pytest.mark.parametrize("color", ["auto", "never"])
def test_an_error_is_wrapped_at_spaces_with_its_place_and_its_cure_apart(tmp_path, color):
    arguments = "make", "elephant", "--size", 5, "--color", color
    with Terminal(*arguments, size=(24, 30)) as terminal:
        assert terminal.finish() == 1
    assert ("\x1b[1mwordsearch:" in terminal.output) == (color == "auto")
    assert without_escapes(terminal.output).splitlines() == [
        "wordsearch:",
        "  cannot fit 1 word in 5x5:",
        "  ELEPHANT is too long",
        "  -> try --size 8",
    ]
    assert run(*arguments).stderr.count("\n") == 1


def test_neither_a_quoted_semicolon_nor_what_was_found_is_a_cure():
    message = "expected a or b; found 'it's; odd'; type a"
    assert set_out("", message, 80, False) == "expected a or b; found 'it's; odd'\n  -> type a"
