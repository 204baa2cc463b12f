"""Every script, through every command: cells of several characters, forms, case and direction."""

import json
import re
from itertools import product
from random import Random

import oracle
import pytest
from helpers import ROOT, refusal, run, text_of, written
from pages import sheet, texts
from rich.cells import cell_len

from wordsearch import Puzzle, parse, solve
from wordsearch.demo.steps import Kind, search_steps
from wordsearch.letters import Alphabet, cells_of, text_width
from wordsearch.model import Direction, choose_directions
from wordsearch.solver import SearchOptions

SCRIPTS = ROOT / "tests" / "worksheets" / "scripts"
CELL_SETS = (["C", "H", "CH", "A"], ["L", "LL", "LLL", "."], ["क", "कि", "ता", "त", "क्त"])
LISTS = {
    "Hindi": ("किताब पानी हाथी बिल्ली कुत्ता स्कूल", []),
    "Tamil": ("அம்மா பூனை யானை புத்தகம் தண்ணீர்", []),
    "Thai": ("แมว ช้าง น้ำตก หนังสือ ผีเสื้อ", []),
    "Welsh": ("llaeth cath chwech ceffyl mynydd", ["--letters", "ch,dd,ff,ll,th"]),
    "Turkish": ("ılık İzmir iki kedi ışık", []),
    "Greek": ("γάτα σκύλος άλογο μαϊμού ψάρι", []),
    "Hebrew": ("שלום כלב חתול מלך שולחן", []),
    "Arabic": ("كتاب مدرسة سلام قلم شمس", []),
}


def wide_search(seed):
    random = Random(seed)
    cells, height, width = random.choice(CELL_SETS), random.randint(1, 5), random.randint(1, 5)
    grid = [random.choices(cells, k=width) for _ in range(height)]
    letters = [cell for cell in cells if cell != "."]
    words = ["".join(random.choices(letters, k=random.randint(1, 4))) for _ in range(8)]
    return Puzzle(grid, words), random.sample(list(Direction), random.choice([1, 3, 8, 8]))


def brute_force(puzzle, word, names):
    cells = {(r, c): cell for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row)}
    found = {}
    for name, start, length in product([n for n in oracle.STEPS if n in names], cells, range(1, 6)):
        path = oracle.cells_of("x" * length, *start, name)
        if "".join(cells.get(cell, "|") for cell in path) == word:
            found.setdefault(frozenset(path), (word, *start, name, length))
    return list(found.values())


def test_wide_cells_agree_with_brute_force_in_the_solver_and_the_demo():
    for seed in range(400):
        puzzle, directions = wide_search(seed)
        names = [way.value for way in directions]
        expected = [m for w in dict.fromkeys(puzzle.words) for m in brute_force(puzzle, w, names)]
        solution = solve(puzzle, directions)
        assert [(*m[:3], m.direction.value, m.length) for m in solution.matches] == expected, seed
        steps = list(search_steps(puzzle, SearchOptions(choose_directions(directions))))
        shown = [(step.word, set(step.path)) for step in steps if step.match]
        assert len(shown) == len(expected), seed
        assert all((match.word, set(match.cells)) in shown for match in solution.matches), seed
        assert tuple(step.word for step in steps if step.kind is Kind.MISSING) == solution.missing


@pytest.mark.parametrize(
    "case", json.loads(text_of(SCRIPTS / "cases.json")), ids=lambda c: c["file"]
)
def test_example_scripts(case):
    arguments = (case["file"], *case.get("args", []))
    if "says" in case:
        assert case["says"] in refusal(*arguments, cwd=SCRIPTS)
        return
    record = json.loads(run("--json", *arguments, cwd=SCRIPTS).stdout)
    found = [[m["word"], m["row"], m["column"], m["direction"]] for m in record["matches"]]
    assert (found, record["missing"]) == (case["finds"], [])
    converted = run("convert", *arguments, cwd=SCRIPTS).stdout
    assert run("convert", stdin=converted).stdout == converted


@pytest.mark.parametrize(
    ("word", "cells"),
    [
        ("किताब", "कि ता ब"),
        ("स्कूल", "स्कू ल"),
        ("क्षत्रिय", "क्ष त्रि य"),
        ("বিদ্যালয়", "বি দ্যা ল য়"),
        ("అమ్మ", "అ మ్మ"),
        ("ಕನ್ನಡ", "ಕ ನ್ನ ಡ"),
        ("அம்மா", "அ ம் மா"),
        ("น้ำแข็ง", "น้ำ แ ข็ ง"),
        ("Ẹ̀KỌ́", "Ẹ̀ K Ọ́"),
        ("LLLLACH", "LL LL A CH"),
    ],
)
def test_a_word_is_cut_into_whole_cells(word, cells):
    assert list(cells_of(word, ["LL", "CH"])) == cells.split()


@pytest.mark.parametrize("language", LISTS)
def test_a_made_puzzle_passes_check_and_is_solved_by_its_list_as_typed(tmp_path, language):
    words, flags = LISTS[language]
    text = run("make", *words.split(), *flags, "-d", "all", "--size", 9, "--seed", 1).stdout
    assert run("check", "-d", "all", stdin=text).stdout == "<stdin>: ok\n"
    typed = written(tmp_path / "list.txt", words.replace(" ", "\n"))
    record = json.loads(run("-d", "all", "-w", typed, "--json", stdin=text).stdout)
    assert (len(record["matches"]), record["missing"]) == (len(words.split()), [])
    puzzle, own = parse(text), flags[1].upper().split(",") if flags else []
    written_words = map(Alphabet().written, puzzle.words)  # Greek capitals drop the tonos
    assert set().union(*puzzle.grid) == {c for word in written_words for c in cells_of(word, own)}


@pytest.mark.parametrize(
    ("arguments", "words", "has", "lacks"),
    [
        ("ılık İzmir iki", "ILIK İZMİR İKİ", "İ", "ı"),
        ("γάτα μαΐου", "ΓΑΤΑ ΜΑΪΟΥ", "Α", "Ά"),
        ("año café --ignore-accents --letters ñ", "AÑO CAFÉ", "Ñ", "É"),
        ("किताब --ignore-accents", "किताब", "कि", "क"),
    ],
)
def test_make_spells_each_language_as_it_is_written(arguments, words, has, lacks):
    puzzle = parse(run("make", *arguments.split(), "--seed", 1).stdout)
    cells = set().union(*puzzle.grid)
    assert (puzzle.words, has in cells, lacks in cells) == (tuple(words.split()), True, False)


@pytest.mark.parametrize(
    ("row", "word", "length"),
    [
        ("FISH", "ﬁsh", 4),
        ("ﬁSH", "fish", 3),
        ("ĲS", "ijs", 2),
        ("ガム", "ｶﾞﾑ", 2),
        ("ﻛﺘﺎﺏ", "كتـاب", 4),
        ("سﻻم", "سلام", 3),
        ("מלך", "מלכ", 3),
        ("HAWAIʻI", "Hawaiʻi", 7),
        ("STRASSE", "straße", 7),
        ("KEDİ", "kedi", 4),
        ("CAFÉ", "cafe\u0301", 4),
        ("ΓΑΤΑ", "γάτα", 4),
        ("میرود", "می\u200cرود", 5),
        ("ΓΑΤΑΆ", "γάτα", None),
        ("KEDIİ", "kedi", None),
        ("कताब", "किताब", None),
    ],
)
def test_forms_of_one_letter_match_and_other_letters_do_not(row, word, length):
    matches = solve(Puzzle([row], [word])).matches
    assert [match.length for match in matches] == ([length] if length else [])


def test_a_row_is_a_tuple_only_if_it_has_a_wide_cell():
    assert parse("LL A\nC #\nlla", letters="ll").grid == (("LL", "A"), "C.")
    assert parse("2 2\nllA\nCH\nlla", letters=["LL"]).grid == (("LL", "A"), "CH")
    assert "expected letters such as" in refusal("--letters", "1,2")


WELSH = "Letters: LL, TH\n2 4\nLL A E TH\nC A TH X\nLLAETH\n"


def test_the_boards_and_the_leftover_keep_cells_whole():
    assert run("--board", "full", "--leftover", stdin=WELSH).stdout.splitlines()[1:] == [
        "  0  1  2  3  ",
        "0 LL A  E  TH ",
        "1 c  a  th x  ",
        "leftover: CATHX",
    ]
    assert run("--board", "full", stdin="1 3\nI İ K\nK").stdout.endswith("0 ı i K \n")
    rows = run("--board", "full", stdin=text_of(SCRIPTS / "thai.txt")).stdout.splitlines()[2:]
    assert len(set(map(cell_len, rows))) == len(set(map(text_width, rows))) == 1


def test_check_min_length_and_the_demo_count_cells():
    typo = run("check", stdin=WELSH.replace("E TH", "E X")).stdout
    assert "typo: LLAETH: (0,3) is X and needs to be TH" in typo
    assert run("--min-length", 5, "--board", "none", stdin=WELSH).stdout == ""
    assert run("demo", stdin=WELSH).stdout.splitlines()[2:4] == [
        "(0,0) is LL: start here.",
        "Going right: (0,1) is A, a match. So far: LLA.",
    ]


def test_a_hebrew_page_starts_on_the_right_with_its_arrows_and_instructions(tmp_path):
    flags = ("-d", "right,down-right", "--pages", "both", "--keys-per-page", 4)
    puzzle, key = sheet(tmp_path, *flags, stdin="2 3\nכ ל ב\nא ד ג\nכלב\nכד\n")
    xs = {line.text: line.x for line in key}
    assert xs["1"] > xs["כ"] > xs["ל"] > xs["ב"] == xs["2"]  # the last 1 is the row's number
    assert re.findall("[←→↙↘]", "".join(texts(key))) == ["←", "↙"]
    assert "from right to left or diagonally down to the left" in " ".join(texts(puzzle))


def test_wide_cells_are_printed_in_smaller_type(tmp_path):
    def size(puzzle):
        run("sheet", "--pages", "puzzle", "-o", tmp_path / "grid.svg", stdin=puzzle)
        return float(re.findall(r'font-size="(.*?)"', text_of(tmp_path / "grid.svg"))[-1])

    assert size("1 2\nயா னை\n") < size("1 2\nL A\n") == size("1 2\n山 川\n")


@pytest.mark.parametrize("cells", ["ප්\u200dර ශ් න ය", "അ വ ന്\u200d", "ന ന്\u200d മ"])
def test_make_keeps_a_letter_whole_that_is_typed_with_a_joiner(cells):
    puzzle = parse(run("make", cells.replace(" ", ""), "--seed", 1).stdout)
    (match,) = solve(puzzle).matches
    assert [puzzle.grid[row][column] for row, column in match.cells] == cells.split()
