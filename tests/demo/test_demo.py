"""The demo's steps, its narration and its frames. `test_demo_terminal.py` has the keyboard."""

import re
from itertools import islice, product

import pytest
from helpers import PETS, PETS_KEY, PUZZLES, random_search, refusal, run, text_of
from rich.cells import cell_len
from rich.console import Console

from wordsearch import Puzzle, parse, solve
from wordsearch.cli.events import console_keys, key_name
from wordsearch.demo.grid_view import RED
from wordsearch.demo.narration import narrate, running_line, variables
from wordsearch.demo.player import Player
from wordsearch.demo.screen import Screen
from wordsearch.demo.steps import Kind, reveal_steps, search_steps
from wordsearch.engine.automaton import Automaton
from wordsearch.letters import text_width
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
        assert steps[-1].cost.comparisons == steps[-1].comparisons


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
        "Done: 1 found in 15 comparisons. The one-pass solver takes 16 steps.",
        *("OX (0,0) horizontal", "O X   ", "      "),
    ]


@pytest.mark.parametrize(
    ("grid", "found"),
    [(["BAERX", "ARBOL"], 2), (["BARXX", "BAERX"], 2), (["BÄRXX", "BAERX"], 1), (["XXXXX"], 0)],
)
def test_a_word_of_two_spellings_is_found_as_the_solver_finds_it(grid, found):
    puzzle = Puzzle(grid, ["BÄR", "ÁRBOL"])
    steps, solution = list(search_steps(puzzle, SearchOptions(CLASSIC))), solve(puzzle)
    assert {step.match for step in steps} - {None} == set(solution.matches)
    assert steps[-1].found == found
    verdicts = [
        (s.word, s.kind is Kind.MISSING) for s in steps if s.kind in {Kind.SWEPT, Kind.MISSING}
    ]
    assert verdicts == [(word, word in solution.missing) for word in puzzle.words]
    told = [narrate(step, puzzle, 0).partition(":")[0] for step in steps if step.kind is Kind.WORD]
    sweeps = ["BÄR"] if "Ä" in grid[0] else ["BÄR, spelt BAER", "BÄR, spelt BAR"]
    assert told == [f"Looking for {word}" for word in [*sweeps, "ÁRBOL, spelt ARBOL"]]


def test_a_shorter_spelling_from_the_same_start_is_not_a_second_copy():
    steps = search_steps(Puzzle(["MENUE"], ["MENÜ"]), SearchOptions(CLASSIC))
    assert [step.match.length for step in steps if step.match] == [5]


def test_a_reveal_marks_no_word_as_absent_until_its_end():
    solution = solve(parse(PETS)._replace(words=["HEN", "CAT"]))
    screen = Screen(solution, 0, Console(no_color=True), has_keys=True)
    player = Player(reveal_steps(solution), None, reveal=True)
    player.forward()
    assert "HEN✗" not in screen.frame(player, 80, 24).plain
    player.forward()
    assert "HEN✗" in screen.frame(player, 80, 24).plain


def test_a_piped_reveal_lists_the_answers():
    output = run("demo", "--reveal", stdin=PETS).stdout
    assert output.splitlines()[1:3] == ["CAT at (0,0) horizontal.", "COW at (0,0) vertical."]
    assert output.endswith(PETS_KEY)


def test_steps_are_worked_out_only_when_asked_for():
    endless = Puzzle(("A" * 1000,) * 1000, ("A" * 999,))  # billions of steps
    assert list(islice(search_steps(endless, SearchOptions(ALL)), 5))[-1].path == (
        (0, 0),
        (0, 1),
        (0, 2),
    )


def screen_and_player(puzzle, origin=0, console=None, every_cell=False):
    screen = Screen(solve(puzzle), origin, console or Console(no_color=True), has_keys=True)
    return screen, Player(search_steps(puzzle, SearchOptions(CLASSIC), every_cell), None, False)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (40, 10)])
def test_a_frame_fits_the_window_and_keeps_the_current_cell_in_view(size):
    rows = ["X" * 60] * 60
    rows[0], rows[31], rows[59] = "AB" * 30, "X" * 59 + "A", "A" + "X" * 57 + "AB"
    screen, player = screen_and_player(Puzzle(rows, ("ABC", "Q" * 50)))
    while not player.finished:
        lines = screen.frame(player, *size).plain.split("\n")
        assert max(map(cell_len, lines)) <= size[0]
        assert len(lines) <= size[1]
        assert any("(part of 60 by 60)" in line for line in lines)
        if player.step.path:
            row, column = player.step.path[-1]
            marks = {Kind.MISMATCH: "><", Kind.EDGE: "()"}.get(player.step.kind, "[]")
            letter = re.escape(rows[row][column].join(marks))
            assert any(re.match(rf" *{row} .*{letter}", line) for line in lines)
        player.forward()


def test_a_large_grid_scrolls_with_the_sweep():
    screen, player = screen_and_player(Puzzle(["X" * 60] * 60, ["A"]))
    shown = []
    for _ in range(3):
        rows = re.findall(r"\n *(\d+) +X", screen.frame(player, 60, 26).plain)
        shown.append((rows[0], rows[-1]))
        player.forward()
    assert shown == [("0", "16"), ("0", "16"), ("43", "59")]


def test_a_palindrome_is_matched_both_ways_but_found_once():
    told = run("demo", "-d", "right,left", stdin="1 3\nP O P\nPOP\nO").stdout
    assert "Going left: (0,0) is P, a match, but this POP is already listed.\n" in told
    assert (told.count("Found "), told.count("already")) == (2, 1)


def test_no_window_is_too_small_or_too_oddly_shaped():
    screen, player = screen_and_player(parse(text_of(PUZZLES / "farm.txt")))
    for width, height in product([1, 2, 9, 30, 79, 300], [1, 2, 3, 5, 8, 13, 21, 90]):
        player.forward()
        lines = screen.frame(player, width, height).plain.split("\n")
        assert (max(map(cell_len, lines)) <= width, len(lines) <= height) == (True, True)


COLOUR = Console(force_terminal=True, color_system="256", no_color=False)


@pytest.mark.parametrize("name", ["farm", "grinnell"])
@pytest.mark.parametrize(("width", "height"), [(80, 24), (120, 40), (200, 50)])
def test_the_picture_is_centred_and_large_with_its_narration_under_it(name, width, height):
    screen, player = screen_and_player(parse(text_of(PUZZLES / f"{name}.txt")), console=COLOUR)
    lines = screen.frame(player, width, height).plain.split("\n")
    top = next(n for n, line in enumerate(lines) if re.match(r" +0 +1 +2 |.* def ", line))
    told = next(n for n, line in enumerate(lines) if "words to find" in line)
    picture = [line.rstrip() for line in lines[top:told] if line.strip()]
    left, right = min(len(p) - len(p.lstrip()) for p in picture), width - max(map(len, picture))
    assert abs(left - right) <= 6
    assert left + right < 0.4 * width
    assert told - top > 0.6 * height
    assert any(line.strip() for line in lines[told - 7 : told])
    assert ("def matches(" in "".join(lines)) == ((name, width) != ("grinnell", 80))


@pytest.mark.parametrize(("console", "marked"), [(COLOUR, False), (Console(no_color=True), True)])
def test_marks_stand_in_for_colour_only_where_there_is_none(console, marked):
    screen, player = screen_and_player(parse(PETS), console=console)
    for key in ("n", "n", "right", "right"):
        player.press(key)
    frame = screen.frame(player, 120, 40)
    assert [mark in frame.plain for mark in ("(C)", " T*", ">A<", ">   ")] == [marked] * 4
    lit = [frame.plain[s.start : s.end] for s in frame.spans if s.style == RED]
    assert ("if grid[r][c] != word[i]:" in "".join(lit)) != marked
    assert "i=1  r=0  c=1  grid[r][c]='A'  word[i]='O'" in frame.plain


def test_the_list_marks_each_word_and_turns_its_page_to_the_one_in_hand():
    words = ["CAT", "HEN", "COW", *(f"Z{n:03}" for n in range(20))]
    screen, player = screen_and_player(parse(PETS)._replace(words=words))
    for _ in range(3):
        player.press("n")
    assert (
        screen.frame(player, 30, 24).plain.split("\n")[1].split() == "CAT* HEN✗ [COW] Z000".split()
    )
    for _ in range(6):
        player.press("n")
    assert (
        screen.frame(player, 30, 24).plain.split("\n")[1].split() == "[Z005] Z006 Z007 Z008".split()
    )


def test_the_last_frame_is_the_key():
    screen, player = screen_and_player(parse(PETS))
    for _ in range(3):
        player.press("n")
    frame = screen.frame(player, 60, 24).plain
    rows = re.findall(r"\n *\d((?: +[A-Z·]){4})", frame)
    assert ["".join(row.split()) for row in rows] == ["CAT·", "O···", "W···"]
    assert "found: 2   done" in frame


def test_the_previous_word_and_a_restart():
    _, player = screen_and_player(parse(PETS + "HEN"))
    shown = []
    for key in ("p", "n", "n", "n", "right", "p", "p", "p", "n", "n", "n", "p", "r"):
        player.press(key)
        shown.append(player.step.word or player.step.kind.name)
    assert " ".join(shown) == "READY CAT COW HEN HEN COW CAT CAT COW HEN KEY HEN READY"


def test_chosen_words_and_every_cell():
    done = run("demo", "--word", "b-o", "--word", "ox", "--every-cell", stdin="1 3\nA O X\nA\nO-X")
    assert done.stdout.splitlines()[6:11] == [
        "Looking for O-X: sweep the grid for its first letter, O.",
        "(0,0) is A, not O.",
        "(0,1) is O: start here.",
        "Found O-X at (0,1) horizontal.",
        "Going down: the edge comes after (0,1), with no room for X.",
    ]
    assert done.stdout.endswith("steps.\nO-X (0,1) horizontal\n  O X \n")
    assert done.stderr.startswith("B-O is not on the list, but is looked for\n")
    assert refusal("demo", "--word", "?", stdin=PETS) == "--word: expected a word, found '?'"


@pytest.mark.parametrize("directions", ["classic", "all"])
def test_the_solvers_steps_are_the_letters_that_its_automaton_reads(monkeypatch, directions):
    read, scan = [], Automaton.scan
    monkeypatch.setattr(Automaton, "scan", lambda self, line: scan(self, read.extend(line) or line))
    puzzle = parse(text_of(PUZZLES / "grinnell.txt"))
    *_, last = search_steps(puzzle, SearchOptions(choose_directions(directions)))
    read.clear()
    solve(puzzle, directions)
    assert last.cost.solver_steps == len(read) > 0


def test_the_two_searches_are_compared_on_the_whole_list_though_one_word_is_shown():
    whole, one = (run("demo", PUZZLES / "farm.txt", *more).stdout for more in ([], ["--word=cow"]))
    comparisons, steps = re.search(r"in (\d+) comparisons.* (\d+) steps", whole).groups()
    said = f"All 7 words take {comparisons} comparisons. The one-pass solver takes {steps} steps."
    assert said in one
    assert int(steps) < int(comparisons)


@pytest.mark.parametrize("console", [COLOUR, Console(no_color=True)])
def test_a_small_window_has_the_whole_sample_and_the_running_line(console):
    screen, player = screen_and_player(parse(text_of(PUZZLES / "grinnell.txt")), console=console)
    while not player.finished:
        frame = screen.frame(player, 80, 24).plain
        assert (running_line(player.step) or "") in frame
        assert "…" not in frame and "part of" not in frame and "q quit" in frame
        player.forward()


def test_only_one_puzzle_is_shown():
    assert refusal("demo", PUZZLES / "farm.txt", PUZZLES / "heart.txt").endswith("found 2")


def test_the_narration_and_the_drawing_count_from_one_if_asked():
    assert run("demo", "--one-based", stdin=PETS).stdout.splitlines()[2:5] == [
        "(1,1) is C: start here.",
        "Going right: (1,2) is A, a match. So far: CA.",
        "Found CAT at (1,1) horizontal.",
    ]
    screen, player = screen_and_player(parse(PETS), origin=1)
    frame = screen.frame(player, 60, 24).plain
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


@pytest.mark.parametrize("size", [(100, 30), (40, 12)])
def test_every_line_of_a_frame_fills_the_window_though_vowel_signs_take_columns(size):
    screen, player = screen_and_player(parse("2 3\nकि ता ब\nपा नी क\nकिताब\nपानी"))
    for _ in range(6):
        player.forward()
        lines = screen.frame(player, *size).plain.split("\n")
        assert [text_width(line) for line in lines] == [size[0]] * size[1]


def test_the_variables_name_the_cell_of_the_narration_when_counting_from_one():
    puzzle = Puzzle(["XX", "AB"], ["AB"])
    found = next(s for s in search_steps(puzzle, SearchOptions(CLASSIC)) if s.kind is Kind.FOUND)
    start, compared = variables(found, puzzle, 1)
    assert "(2,1)" in narrate(found, puzzle, 1) and start[1:3] == ["row+1=2", "col+1=1"]
    assert compared[1:3] == ["r+1=2", "c+1=2"]


def test_an_accent_that_is_ignored_is_said_to_count_as_its_letter():
    told = run("demo", "--ignore-accents", stdin="1 3\nÉ T É\nETE").stdout
    assert "(0,0) is É, which counts as E: start here." in told and " is E" not in told


def test_other_directions_than_the_model_answers_are_pointed_out():
    assert (
        "tries right and down; this tries 8 directions"
        in run("demo", "-d", "all", stdin=PETS).stdout
    )
    assert "tries" not in run("demo", stdin=PETS).stdout


@pytest.mark.parametrize(
    ("typed", "name"), [("ρ", "r"), ("Π", "p"), ("й", "q"), ("\x1b[A", "left"), ("\x1bOB", "right")]
)
def test_a_key_is_known_under_other_layouts(typed, name):
    assert key_name(typed) == name
