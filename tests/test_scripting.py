"""`load`, `check`, `make` and `write_sheet` do what the commands do."""

import codecs
import json
from html import unescape

import pytest
from helpers import PETS, PUZZLES, ROOT, run, text_of, written

from wordsearch import Direction, Puzzle, Worksheet, check, load, make, parse, solve, write_sheet

EXAMPLES = ROOT / "tests" / "worksheets"
ANIMALS = ["horse", "goat", "guinea pig", "sheep", "Llama"]


def flags(keywords):
    """The command line that some keywords stand for."""
    for name, value in keywords.items():
        values = value if isinstance(value, list) else [value]
        flag = "--" + name.replace("_", "-")
        yield from (flag if each is True else f"{flag}={each}" for each in values)


def test_load_gives_settings_clues_and_notes(tmp_path):
    text = f"Title: Pets\nDirections: all\nBonus: dog\n{PETS}PUG = A small dog\nHave a go at it!\n"
    (worksheet,) = load(written(tmp_path / "a.txt", text))
    assert worksheet == Worksheet(
        Puzzle(["CATX", "OXUX", "WGOD"], ["CAT", "COW", "PUG"], "Pets"),
        directions="all",
        bonus=["DOG"],
        clues={"PUG": "A small dog"},
        label="a",
        notes=["skipped, as not entries: 'Have a go at it!'"],
    )
    assert worksheet.listed == ("CAT", "COW", "PUG") and hash(worksheet)


def test_load_gives_each_puzzle_of_a_document():
    worksheets = load(str(EXAMPLES / "half-sheets.pdf"))
    clean = [parse(text_of(EXAMPLES / "clean" / f"half-sheets-{n}.txt")) for n in (1, 2)]
    assert [(w.puzzle.grid, w.directions) for w in worksheets] == [(p.grid, "auto") for p in clean]


def test_load_takes_another_list_and_encoding(tmp_path):
    (tmp_path / "a.txt").write_text("É T É\nC A T", "utf-16")
    (tmp_path / "list.txt").write_text("été, cat", "utf-16")
    for words in tmp_path / "list.txt", iter(["été", "cat"]):
        (worksheet,) = load(tmp_path / "a.txt", words=words, encoding="utf-16")
        assert worksheet.puzzle == Puzzle(["ÉTÉ", "CAT"], ["ÉTÉ", "CAT"])


@pytest.mark.parametrize("keywords", [{}, {"directions": "all", "one_based": True}])
def test_check_finds_what_the_command_does(keywords):
    path = PUZZLES / "flawed.txt"
    said = json.loads(run("check", "--json", path, *flags(keywords)).stdout)["findings"]
    assert [finding._asdict() for finding in check(*load(path), **keywords)] == said != []


def test_check_obeys_a_worksheet_unless_told_otherwise():
    worksheet = Worksheet(Puzzle(["cat", "god"], ["cat", "dog"]), ["right", Direction.LEFT])
    assert check(worksheet) == ()
    assert [each[:2] for each in check(worksheet, "right")] == [("direction", "dog")]
    assert [each[:2] for each in check(worksheet, avoid=iter(["ao"]))] == [("unwanted", "AO")]


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"directions": "all", "size": "10x12", "title": "Farm", "filler": "Alphabet"},
        {"level": "easy", "shape": "heart", "message": "Well done", "bonus": ["hen"]},
        {"letters": "LL", "min_length": 5, "size": 11},
    ],
)
def test_make_gives_the_commands_puzzle(keywords):
    made = make(iter(ANIMALS), seed=7, **keywords)
    printed = parse(run("make", *ANIMALS, "--seed", 7, *flags(keywords)).stdout)
    assert (made.puzzle, check(made)) == (printed, ())


def test_make_of_a_list_file_prints_as_the_command_does(tmp_path):
    path = PUZZLES / "lists" / "spanish.txt"
    write_sheet(make(path, level="hard", seed=3), tmp_path / "a.html", pages="both")
    run("make", path, "--level", "hard", "--seed", 3, "-o", tmp_path / "b.html")
    assert text_of(tmp_path / "a.html") == text_of(tmp_path / "b.html")


def test_a_set_of_words_gives_one_puzzle_for_a_seed():
    assert make(set(ANIMALS), seed=1) == make(sorted(ANIMALS), seed=1)


def test_entries_that_are_handed_over_stay_whole():
    (worksheet,) = load(PUZZLES / "farm.txt", words=["polar bear\n", "hen"])
    assert worksheet.puzzle.words == ("POLAR BEAR", "HEN")


def test_make_takes_clues_and_a_drawing_and_tells_its_seed():
    made = make({"cat": "It purrs", "cow": "It moos"}, shape="XXXX\nXXXX\nXXX.", size=(3, 4))
    assert made.clues == (("CAT", "It purrs"), ("COW", "It moos"))
    assert made.puzzle.grid[2][3] == "."
    seed = int(made.notes[-1].split()[1])
    assert make(["cat", "cow"], shape="XXXX\nXXXX\nXXX.", seed=seed).puzzle == made.puzzle


@pytest.mark.parametrize(
    ("ending", "keywords"),
    [
        ("svg", {"directions": "all"}),
        ("html", {}),
        ("html", {"pages": "both", "lowercase": True, "one_based": True, "blanks": "Name,Class"}),
        ("html", {"pages": "puzzle", "list": "none", "instructions": "", "title": "Space"}),
        ("pdf", {"book": True, "paper": "6x9in", "keys_per_page": 2, "large_print": True}),
    ],
)
def test_write_sheet_writes_the_commands_file(tmp_path, ending, keywords):
    ours, theirs = tmp_path / f"ours.{ending}", tmp_path / f"theirs.{ending}"
    notes = write_sheet(load(PUZZLES / "planets.txt"), ours, **keywords)
    done = run("sheet", "-o", theirs, *flags(keywords), PUZZLES / "planets.txt")
    assert ours.read_bytes() == theirs.read_bytes()
    assert list(notes) == done.stderr.splitlines()


def test_a_scripts_own_worksheet_prints_as_its_file_would(tmp_path):
    puzzle = Puzzle([list("catx"), list("oxux"), list("wgod")], ["Dog", "cat", "cow"])
    write_sheet(
        Worksheet(puzzle, bonus=["dog"], clues={"CAT ": "It purrs", "cow": ""}),
        tmp_path / "a.html",
        book=True,
    )
    file = written(tmp_path / "a.txt", "Bonus: dog\n" + PETS.replace("CAT", "CAT = It purrs"))
    write_sheet(load(file), tmp_path / "b.html", book=True)
    assert text_of(tmp_path / "a.html") == text_of(tmp_path / "b.html")


def test_write_sheet_leaves_a_read_only_file(tmp_path):
    (path := written(tmp_path / "a.html", "old")).chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        write_sheet(parse(PETS), path)
    assert text_of(path) == "old"


def test_a_solution_shows_as_its_key_in_a_notebook():
    html = solve(Puzzle(["CAT"], ["CAT", "<b>"], "<i>"))._repr_html_()
    assert html.count("<svg") == 1 and "<b>" not in html and "<i>" not in html
    assert "<pre>CAT (0,0) horizontal\nnot found: <b>\n</pre>" in unescape(html)
    huge = solve(Puzzle(["A" * 100] * 100, ["A"]))._repr_html_()
    assert "<svg" not in huge and "and 9,500 more" in huge


def test_a_rude_word_is_found_in_its_language_and_noted_on_a_sheet(tmp_path):
    english, spanish = (codecs.decode(word, "rot13") for word in ("FUVG", "ZVREQN"))
    puzzle = Puzzle([f"{english}XX", spanish, "OXXXXX"], ["OX"])
    assert [each.word for each in check(puzzle, "right")] == [english]
    assert spanish in [each.word for each in check(puzzle, "right", language="es")]
    (note,) = write_sheet(puzzle, tmp_path / "a.html", directions="right")
    assert f"rude word {english[0]}{'*' * (len(english) - 1)} at (0,0)" in note
