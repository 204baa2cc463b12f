"""The solver finds exactly what a brute-force search finds."""

from functools import cache
from random import Random
from unicodedata import is_normalized

import oracle
import pytest
from helpers import random_search

from wordsearch import Direction, Match, Puzzle, PuzzleError, solve
from wordsearch.engine import automaton, search
from wordsearch.letters import Alphabet
from wordsearch.model import ALL, CLASSIC, DIRECTION_SETS
from wordsearch.solver import SearchOptions, Solver


@pytest.fixture(params=[0, 10**9], ids=["reversed words", "a scan a direction"], autouse=True)
def both_ways_of_scanning(request, monkeypatch):
    monkeypatch.setattr(search, "CELLS_A_WORD", request.param)


@pytest.fixture(params=[10**9, 0], ids=["full rows", "sparse rows"], autouse=True)
def both_kinds_of_row(request, monkeypatch):
    monkeypatch.setattr(automaton, "LARGE_ALPHABET", request.param)


def places(solution):
    return [(m.word, m.row, m.column, m.direction.value) for m in solution.matches]


@cache  # as each test runs in four configurations
def brute_force(puzzle, names=tuple(oracle.STEPS)):
    words = dict.fromkeys(puzzle.words)
    return [(word, *at) for word in words for at in oracle.occurrences(puzzle.grid, word, names)]


def found(rows, words, directions="all", **options):
    return places(solve(Puzzle(tuple(rows.split()), tuple(words.split())), directions, **options))


def test_random_puzzles_agree_with_brute_force():
    for seed in range(600):
        puzzle, directions = random_search(seed)
        expected = brute_force(puzzle, tuple(way.value for way in directions))
        solution = solve(puzzle, directions)
        assert places(solution) == expected, f"seed {seed}"
        absent = [w for w in dict.fromkeys(puzzle.words) if w not in {e[0] for e in expected}]
        assert list(solution.missing) == absent, f"seed {seed}"


@pytest.mark.parametrize("letters", [253, 254, 255, 256, 400])
def test_an_alphabet_on_either_side_of_what_a_byte_holds(letters):
    cells = [chr(0x4E00 + n % letters) for n in range(400)]
    Random(letters).shuffle(cells)
    grid = tuple("".join(cells[start : start + 20]) for start in range(0, 400, 20))
    puzzle = Puzzle(grid, (*grid[:10], *(row[::-1] for row in grid[10:]), cells[0] + cells[21]))
    assert places(solve(puzzle, "all")) == brute_force(puzzle)


def test_eight_directions_in_reporting_order():
    assert found("BBB BAB BBB", "AB") == [("AB", 1, 1, name) for name in oracle.STEPS]


def test_right_and_down_by_default():
    solution = solve(Puzzle(("BBB", "BAB", "BBB"), ("AB",)))
    assert places(solution) == [("AB", 1, 1, "right"), ("AB", 1, 1, "down")]


def test_nothing_wraps_round_an_edge():
    assert found("ABC DEF GHI", "CD DC GB CG FG AF ABCD") == []


def test_overlapping_copies_are_all_reported():
    assert found("AAAA", "AA") == [("AA", 0, column, "right") for column in (0, 1, 2)]


def test_a_word_inside_another_is_reported():
    assert found("SEAT", "EAT SEAT") == [("EAT", 0, 1, "right"), ("SEAT", 0, 0, "right")]


def test_a_palindrome_or_one_letter_is_listed_once():
    assert found("POP", "POP O") == [("POP", 0, 0, "right"), ("O", 0, 1, "right")]
    assert found("POP", "POP O", "up,left") == [("POP", 0, 2, "left"), ("O", 0, 1, "left")]


def test_a_hole_matches_nothing():
    assert found("A.B", "AB A.B .") == []


def test_entries_of_one_spelling_are_each_reported_and_a_repeat_once():
    assert found("ITS", "ITS IT'S ITS") == [("ITS", 0, 0, "right"), ("IT'S", 0, 0, "right")]


def test_every_letter_stays_one_cell_whatever_its_case_or_accent():
    cells = [c for c in map(chr, range(0x3400)) if c.isalnum() and is_normalized("NFC", c)]
    cells.remove("ـ")  # a tatweel only stretches its neighbours
    assert [
        c for c in cells if len(Alphabet(True).written(c) + Alphabet(False).written(c)) != 2
    ] == []


def test_a_very_long_word_needs_no_recursion():
    assert found("A" * 5000 + "B", "A" * 4999 + "B") == [("A" * 4999 + "B", 0, 1, "right")]


def test_the_match_limit_is_exact():
    for seed in range(150):
        puzzle, directions = random_search(seed)
        full = solve(puzzle, directions)
        assert solve(puzzle, directions, max_matches=len(full.matches)) == full
        if full.matches:
            with pytest.raises(PuzzleError, match="matches, found more"):
                solve(puzzle, directions, max_matches=len(full.matches) - 1)


def test_a_match_knows_its_cells():
    match = Match("CAT", 2, 0, Direction.UP_RIGHT, 3)
    assert (match.cells, match.end_row, match.end_column) == (((2, 0), (1, 1), (0, 2)), 0, 2)


@pytest.mark.parametrize("directions", ["sideways", "", [], ["right", "sideways"], [3]])
def test_unknown_directions_are_refused(directions):
    with pytest.raises(ValueError, match="expected"):
        solve(Puzzle(("A",), ("A",)), directions)


@pytest.mark.parametrize(
    ("rows", "word", "lengths"),
    [
        ("CAFE", "café", [4]),  # the puzzle was set without É
        ("CAFE ÉXXX", "café", []),
        ("CAFE ÑXXX", "café", [4]),  # each letter is judged by itself
        ("NIÑO NINO", "niño", [4]),
        ("NIÑO", "nino", []),
        ("BARX BAER", "Bär", [3, 4]),
        ("MENUE MENUX", "Menü", [5, 4]),
        ("BAER ÄXXX", "Bär", []),
        ("OEUF", "œuf", [4]),
        ("OEUF ŒXXX", "œuf", []),
        ("LODZ", "Łódź", [4]),
        ("TIÊNG TIENG", "tiếng", [5]),  # Ế is Ê, which the grid has
        ("T-UERE", "T-üre", [6]),
        ("ΓΑΤΑ ΈXXX", "γάτα", [4]),
        ("かき", "かぎ", []),  # the marks of other scripts are no accents
    ],
)
def test_an_accent_counts_only_if_the_grid_has_that_letter(rows, word, lengths):
    assert [m.length for m in solve(Puzzle(rows.split(), [word]), "right").matches] == lengths


def test_ignored_accents_are_ignored_in_the_grid_too_but_not_in_own_letters():
    assert found("CAFÉ NIÑO", "CAFE NINO") == []
    relaxed = found("CAFÉ NIÑO BAER", "CAFE NINO BÄR", ignore_accents=True)
    assert [place[:2] for place in relaxed] == [("CAFE", 0), ("NINO", 1), ("BÄR", 2)]
    assert found("NIÑO", "NINO", ignore_accents=True, letters="Ñ") == []
    assert found("NINO", "NIÑO", letters="Ñ") == []


def test_two_spellings_of_a_word_are_reported_in_order():
    assert found("REAB BARX BAER", "BÄR", "straight") == [
        ("BÄR", 1, 0, "right"),
        ("BÄR", 2, 0, "right"),
        ("BÄR", 0, 3, "left"),
    ]


def test_auto_is_the_first_set_that_finds_what_all_gains():
    for seed in range(100):
        puzzle, _ = random_search(seed)
        there = {
            name: {place[0] for place in brute_force(puzzle, tuple(way.value for way in ways))}
            for name, ways in DIRECTION_SETS
        }
        missed, gained = set(puzzle.words) - there["classic"], there["all"] - there["classic"]
        fits = [name for name in there if gained <= there[name] and 2 * len(gained) >= len(missed)]
        assert solve(puzzle, "auto") == solve(puzzle, [*fits, "classic"][0]), seed


@pytest.mark.parametrize(
    ("words", "name"),
    [("DOG HEN", "straight"), ("DOG HEN YAK", "classic"), ("CO", "forward"), ("DOG CO", "all")],
)
def test_auto_needs_half_of_the_missed_words(words, name):
    puzzle = Puzzle(["CAT", "GOD"], ["CAT", *words.split()])
    assert solve(puzzle, "auto").directions == dict(DIRECTION_SETS)[name]


def test_the_printed_orientations_name_directions():
    def names(wanted):
        return [way.value for way in solve(Puzzle(["A"], []), wanted).directions]

    assert names("Vertical, horizontal") == ["right", "down"]
    assert names("diagonal") == ["down-right", "up-left", "down-left", "up-right"]


def test_one_solver_gives_each_puzzle_what_a_fresh_one_would():
    random, solver = Random(1), Solver()
    for _ in range(200):
        letters, side = random.choice(["AB", "ABÉ", "BÉÑ"]), random.choice([2, 9])
        rows = ["".join(random.choices(letters, k=side)) for _ in range(side)]
        puzzle = Puzzle(rows, random.choice([["AB", "BÉ"], ["BA", "ÉÑB"]]))
        options = SearchOptions(random.choice([ALL, CLASSIC]))
        assert solver.solve(puzzle, options) == options.solve(puzzle)
