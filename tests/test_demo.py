"""The demo's steps, its narration and its frames. `test_demo_terminal.py` has the keyboard."""

import re
from itertools import islice

import pytest
from helpers import PETS, PETS_KEY, PUZZLES, random_search, refusal, run, text_of
from rich.cells import cell_len
from rich.console import Console

from wordsearch import Puzzle, parse, solve
from wordsearch.cli.keyboard import console_keys
from wordsearch.demo.player import SPEED, Player
from wordsearch.demo.screen import Screen
from wordsearch.demo.steps import Kind, reveal_steps, search_steps
from wordsearch.model import ALL, CLASSIC, choose_directions
from wordsearch.solver import SearchOptions


def test_the_steps_find_exactly_what_the_solver_finds():
    for seed in range(200):
        puzzle, directions = random_search(seed)
        rules = SearchOptions(choose_directions(directions))
        steps, solution = list(search_steps(puzzle, rules)), rules.solve(puzzle)
        found = [step.match for step in steps if step.match]
        assert (set(found), len(found)) == (set(solution.matches), len(solution.matches)), seed
        assert tuple(step.word for step in steps if step.kind is Kind.MISSING) == solution.missing


def test_the_narration_says_why_each_start_is_abandoned():
    done = run("demo", stdin="2 3\nO X O\nA . B\nOX\nZ")
    assert done.stdout.splitlines() == [
        "2 words to find in 2 by 3 cells.",
        "Looking for OX: sweep the grid for its first letter, O.",
        "(0,0) is O: start here.",
        "Found OX at (0,0) horizontal.",
        "Going down: (1,0) is A, not X. Mismatch.",
        "Past 1 cell with no O. (0,2) is O: start here.",
        "Going right: the edge comes after (0,2), with no room for X.",
        "Going down: (1,2) is B, not X. Mismatch.",
        "Past 3 cells with no O. OX has no other copy.",
        "Looking for Z: sweep the grid for its first letter, Z.",
        "Past 6 cells with no Z. Z is not in the grid.",
        "Done: 1 found in 15 comparisons. This is the answer key.",
        *("OX (0,0) horizontal", "O X   ", "      "),
    ]


def test_a_piped_reveal_lists_the_answers():
    output = run("demo", "--reveal", stdin=PETS).stdout
    assert output.splitlines()[1:3] == ["CAT at (0,0) horizontal.", "COW at (0,0) vertical."]
    assert output.endswith(PETS_KEY)


def test_the_sample_has_few_enough_steps_for_three_minutes():
    steps = search_steps(parse(text_of(PUZZLES / "grinnell.txt")), SearchOptions(CLASSIC))
    assert len(list(steps)) < 180 * SPEED


def test_steps_are_worked_out_only_when_asked_for():
    endless = Puzzle(("A" * 1000,) * 1000, ("A" * 999,))  # billions of steps
    assert list(islice(search_steps(endless, SearchOptions(ALL)), 5))[-1].path == (
        (0, 0),
        (0, 1),
        (0, 2),
    )


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (40, 10)])
def test_a_frame_fits_the_window_and_keeps_the_current_cell_in_view(size):
    rows = ["X" * 60] * 60
    rows[0], rows[31], rows[59] = "AB" * 30, "X" * 59 + "A", "A" + "X" * 57 + "AB"
    puzzle = Puzzle(tuple(rows), ("ABC", "Q" * 50))
    screen = Screen(puzzle, 0, Console(no_color=True), has_keys=True)
    player = Player(search_steps(puzzle, SearchOptions(CLASSIC)), None, reveal=False)
    while not player.finished:
        lines = screen.frame(player, *size).plain.split("\n")
        assert max(map(cell_len, lines)) <= size[0]
        assert len(lines) <= size[1]
        assert any(line.startswith("more ") for line in lines)
        if player.step.path:
            row, column = player.step.path[-1]
            (line,) = (line for line in lines[2:] if line.startswith(f"{row:2} "))
            marks = {Kind.MISMATCH: "><", Kind.EDGE: "||"}.get(player.step.kind, "[]")
            assert rows[row][column].join(marks) in line
        player.forward()


def test_only_one_puzzle_is_shown():
    assert refusal("demo", PUZZLES / "farm.txt", PUZZLES / "heart.txt").endswith("found 2")


def test_the_narration_and_the_drawing_count_from_one_if_asked():
    assert run("demo", "--one-based", stdin=PETS).stdout.splitlines()[2:5] == [
        "(1,1) is C: start here.",
        "Going right: (1,2) is A, a match. So far: CA.",
        "Found CAT at (1,1) horizontal.",
    ]
    puzzle = parse(PETS)
    player = Player(search_steps(puzzle, SearchOptions(CLASSIC)), None, reveal=False)
    frame = Screen(puzzle, 1, Console(no_color=True), True).frame(player, 80, 24).plain
    assert re.search(r"\n +1 +2 +3 +4\b", frame)
    assert re.findall(r"\n *(\d) +([A-Z]) ", frame) == [("1", "C"), ("2", "O"), ("3", "W")]


def test_stepping_back_takes_later_answers_away():
    player = Player(reveal_steps(solve(parse(PETS))), None, reveal=True)
    shown = []
    for key in ("right", "right", "left", "left", "left", "right"):
        player.press(key)
        shown.append(" ".join(match.word for match in player.matches))
    assert shown == ["CAT", "CAT COW", "CAT", "", "", "CAT"]


def test_a_windows_arrow_is_one_key_although_its_second_half_is_not_announced():
    console = [("\xe0", True), ("M", False), ("Q", True), ("\0", True), ("K", False)]
    keys = console_keys(lambda: console and console[0][1], lambda: console.pop(0)[0])
    assert list(keys) == ["right", "q", "left"]
