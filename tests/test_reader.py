"""The native form: what is written reads back the same, and nothing else is guessed at."""

from random import Random

import pytest
from helpers import PACK, PETS, text_of

from wordsearch import Puzzle, PuzzleError, Worksheet
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.native import convert, read_native
from wordsearch.reader import size_in, worksheet_of

CELLS = ("ABCT", "AB12", "AÉß-'.", ["CH", "A", "T"], ["कि", "ता", "ब"], "山川")
PIECES = ("cat", "A", "B", "Tab", "1", "12", ". ", " ", " ", "  ", '"', ",", ": ", " = ", "=", "- ")
PIECES += ("(", ")", "'", "é", "Title", "Answer key:", "3 3", "कि", "山", "*", "\t")


def read(text):
    return read_native(text, ReadOptions())


def odd_text(random):
    text = "".join(random.choices(PIECES, k=random.randint(1, 4))).strip()
    return text if any(map(str.isalnum, text)) else "cat"


def random_worksheet(random):
    cells, width = random.choice(CELLS), random.randint(1, 5)
    grid = Puzzle([random.choices(cells, k=width) for _ in range(random.randint(1, 4))], []).grid
    words = list(dict.fromkeys(odd_text(random) for _ in range(random.randint(1, 5))))
    words = list({word.upper(): word for word in words}.values())
    clues = {word: odd_text(random) for word in words if random.random() < 0.3}
    settings = {
        "title": odd_text(random),
        "directions": random.choice(["all", "auto", "left,up"]),
        "message": odd_text(random),
        "bonus": ("Yak", "sea lion"),
    }
    grammar = {word: random.choice([" (f)", ", -e", ", -", "(e)", " (of a cat)"]) for word in words}
    settings["grammar"] = {word: text for word, text in grammar.items() if random.random() < 0.6}
    settings = {name: value for name, value in settings.items() if random.random() < 0.4}
    return worksheet_of(grid, words, clues, settings | {"letters": ("CH",) * ("CH" in cells)})


def test_whatever_is_written_reads_back_the_same():
    for seed in range(800):
        random = Random(seed)
        worksheets = [random_worksheet(random) for _ in range(random.choice([1, 1, 3]))]
        if len({each.puzzle.grid for each in worksheets}) == len(worksheets):
            assert read("\n".join(map(convert, worksheets))) == worksheets, seed


def test_a_strictly_valid_file_is_written_as_it_was():
    for path in PACK:
        (worksheet,) = read(text_of(path))
        assert convert(worksheet).rstrip() == text_of(path).rstrip()


def test_settings_clues_and_quotes():
    text = f'Pets\n\nDirections: all\nBonus: dog\n{PETS}Ox = Strong\n"1. ""Pig""" = Pink\n'
    puzzle = Puzzle(["CATX", "OXUX", "WGOD"], ["CAT", "COW", "OX", '1. "PIG"'], "Pets")
    clues, typed = {"OX": "Strong", '1. "PIG"': "Pink"}, {"OX": "Ox", '1. "PIG"': '1. "Pig"'}
    assert read(text) == [Worksheet(puzzle, "all", bonus=["DOG"], clues=clues, typed=typed)]


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        ("IT'S", "IT'S"),
        ("A HEN", "A HEN"),  # absent, but in capitals and short enough
        ("c at", '"c at"'),
        ("cat x", "cat x"),  # in the grid
        ("a hen", '"a hen"'),
        ("GREAT WHITE PIG", '"GREAT WHITE PIG"'),
        ("Hen", '"Hen"'),  # as a heading would be
        ("Cat", "Cat"),
        ("7", '"7"'),
    ],
)
def test_only_an_unclear_entry_is_quoted(entry, line):
    puzzle = Puzzle(["CATX"], [entry.upper()])
    assert convert(Worksheet(puzzle, typed={entry.upper(): entry})).splitlines()[-1] == line


@pytest.mark.parametrize(
    "text",
    [
        "",
        "0 0",
        "2 2\nA B",
        "1 2\nA B C",
        "1 2\nA ?",
        "1 2\nA B\nA B",  # a further row
        "1 2\nA B\n- AB",
        "1 2\nA B\nAB,",
        "1 2\nA B\n1\nAB",  # a count
        "1 2\nA B\nWordlist\nAb",
        "1 2\nA B\nWORDS\nab",
        "1 2\nA B\nAB\nhave fun",
        '1 2\nA B\n"AB","BA"',
        "Name ____\n1 2\nA B\nAB",
        "1 2\nA B\nAB\n\n1 2\nA B\nAB",  # its key
    ],
)
def test_any_other_form_is_left_to_the_other_reader(text):
    with pytest.raises(PuzzleError):
        read(text)


def test_what_no_line_can_hold_is_refused():
    with pytest.raises(PuzzleError, match="found '1,000'"):
        convert(Worksheet(Puzzle(["A"], []), bonus=["1,000"]))


@pytest.mark.parametrize("line", ["3 4", " 3\t4 ", "3x4", "3 × 4", "3,4,,", "3; 4"])
def test_a_header(line):
    assert size_in(line) == (3, 4)


@pytest.mark.parametrize(
    "line", ["3", "3 4 5", "3,,4", "-3 4", "3 l4", "x3 4", "3 ²", "9" * 30 + " 1"]
)
def test_no_header(line):
    assert size_in(line) is None
