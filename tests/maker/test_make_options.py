"""`make` with lists, levels, shapes, messages, bonus words and fillers; and what it writes."""

import json
import re
from collections import Counter
from itertools import product
from string import ascii_uppercase

import oracle
import pytest
from classroom import ANIMALS, leftover
from helpers import PUZZLES, text_of, written
from in_process import refusal, run
from pages import pdf_texts

from wordsearch import check, make, parse
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.native import read_native
from wordsearch.maker.shapes import as_shape

LEVELS = ("easy", "medium", "hard")
LISTS = PUZZLES / "lists"
SHAPES = ("circle", "diamond", "heart", "star", "tree", "triangle")


def text(*arguments, **options):
    done = run("make", "--seed", 1, *arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def settings_and_entries(made):
    return [line for line in made.splitlines() if not re.fullmatch(r"\d+ \d+|\S( \S)+", line)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [None, (21, 21)], ids=["small", "large"])
@pytest.mark.parametrize("shape", [None, *SHAPES])
def test_every_word_stands_once_and_the_message_is_whole(shape, size, level):
    for seed in range(6):
        request = {"shape": shape, "size": size, "level": level, "bonus": ["yak"]}
        made = make(ANIMALS[:8], seed=seed, message="Go, tiger! Well done", **request)
        assert made.puzzle.words == (*ANIMALS[:8], "YAK")
        assert leftover(made.puzzle).startswith("GOTIGERWELLDONE"), f"seed {seed}"
        assert check(made) == ()


@pytest.mark.parametrize("count", [6, 12, 20])
def test_few_letters_follow_a_message_on_a_grid_of_our_choosing(count):
    for seed in range(10):
        puzzle = make(ANIMALS[:count], seed=seed, message="Be kind to animals").puzzle
        assert len(leftover(puzzle)) - len("BEKINDTOANIMALS") <= puzzle.width


def test_packed_words_still_cross_and_use_every_direction():
    for seed in range(5):
        puzzle = make(ANIMALS[:16], "all", seed=seed, message="Hello").puzzle
        uses = Counter(oracle.occurrences(puzzle.grid, word)[0][2] for word in puzzle.words)
        assert len(uses) == 8
        assert puzzle.height * puzzle.width - len(leftover(puzzle)) < len("".join(puzzle.words))


def test_a_message_in_cells_of_several_characters():
    made = text("कमल", "पानी", "किताब", "--message", "नमस्ते दोस्त")
    assert "leftover: नमस्तेदोस्त" in run("--leftover", stdin=made).stdout


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_is_symmetric_and_fills_its_size(name):
    for side in range(9, 24):
        cells = set(product(range(side), repeat=2)) - as_shape(name).frame(side, side).holes
        assert cells == {(row, side - 1 - column) for row, column in cells}
        assert {row for row, _ in cells} >= set(range(side - 1))


def test_the_heart_has_two_lobes_and_a_point():
    rows = [re.sub(r"\w", "#", row) for row in parse(text("cat", "--shape", "Heart")).grid]
    assert (rows[0], rows[2], rows[-1]) == (".###.###.", "#########", "....#....")


@pytest.mark.parametrize(
    "drawing",
    ["X..\nXXX\nXXX", "\n  #\n  ###\n  ###\n\n", "o . .\r\no o o\r\no o o", "\ufeff*\n***\n***"],
)
def test_a_drawing_is_kept_cell_for_cell(drawing, tmp_path):
    grid = parse(text("cat", "--shape", written(tmp_path / "shape.txt", drawing))).grid
    assert [re.sub(r"\w", "#", row) for row in grid] == ["#..", "###", "###"]


def test_a_drawing_is_stretched_to_a_size():
    assert as_shape("X.\nXX").frame(4, 4).holes == {(0, 2), (0, 3), (1, 2), (1, 3)}


@pytest.mark.parametrize(
    "flags",
    [
        ("--size", 7, "--message", "This is far too long a message to fit in there"),
        ("--size", 8, "--shape", "star", "--level", "hard"),
        ("--size", 9, "--shape", "heart", "--message", "With love from all of us"),
        ("--shape", "small.txt"),
    ],
)
def test_what_cannot_fit_is_refused_with_a_size_that_works(flags, tmp_path):
    written(tmp_path / "small.txt", "X.X\nXXX\n")
    arguments = (*ANIMALS[:10], *flags)
    message = refusal("make", "--seed", 1, *arguments, status=1, cwd=tmp_path)
    size = re.fullmatch(r"cannot fit 10 words.*; try --size (\S+)", message)[1]
    assert len(parse(text(*arguments, "--size", size, cwd=tmp_path)).words) == 10


def test_a_message_that_cannot_help_spelling_a_word_is_named_as_the_cause():
    assert "reword the message" in refusal("make", "a", "--message", "a cat", status=1)


def test_levels_differ_in_directions_room_and_filler():
    made = [text(*ANIMALS[:12], "--level", level) for level in LEVELS]
    assert [each.splitlines()[0] for each in made] == [
        f"Directions: {name}" for name in ("classic", "forward", "all")
    ]
    easy, medium, hard = map(parse, made)
    assert easy.width <= medium.width <= hard.width
    own = set("".join(ANIMALS[:12]))
    assert [set("".join(each.grid)) <= own for each in (easy, medium, hard)] == [False, False, True]


def test_a_flag_wins_over_the_level_and_the_level_over_the_list():
    listed = "Directions: up\ncat\ndog\n"
    assert text(stdin=listed).startswith("Directions: up\n")
    assert text("--level", "hard", stdin=listed).startswith("Directions: all\n")
    assert text("--level", "hard", "-d", "down", stdin=listed).startswith("Directions: down\n")


@pytest.mark.parametrize(
    ("words", "filler", "expected"),
    [
        ("cat hat bat", "alphabet", ascii_uppercase),
        ("niño año", "alphabet", ascii_uppercase + "Ñ"),
        ("γάτα ψάρι", "alphabet", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        ("cat hat", "xyz", "XYZ"),
    ],
)
def test_the_filler_is_of_the_letters_asked_for(words, filler, expected):
    puzzle = parse(text(*words.split(), "--filler", filler, "--size", 25))
    assert set(leftover(puzzle)) == set(expected)


def test_settings_are_written_only_when_there_are_some():
    plain = ["CAT", "GUINEA PIG"]
    assert settings_and_entries(text("Cat", "guinea pig", "--shape", "tree")) == plain
    flags = ("--title", "Pets: a <b>", "--message", "Hi!", "--bonus", "yak", "--bonus", "Emu")
    made = text("Cat", "guinea pig", "-d", "all", *flags)
    assert settings_and_entries(made) == [
        "Title: Pets: a <b>",
        "Directions: all",
        "Message: Hi!",
        "Bonus: yak, Emu",
        "Cat",
        "guinea pig",
    ]
    solved = json.loads(run("--json", "--leftover", stdin=made).stdout)
    assert [match["word"] for match in solved["matches"]] == [*plain, "YAK", "EMU"]
    assert solved["leftover"].startswith("HI")


def test_a_listed_word_that_is_made_a_bonus_leaves_the_list():
    done = run("make", "cat", "dog", "--bonus", "DOG", "--seed", 1)
    assert settings_and_entries(done.stdout)[1:] == ["Bonus: DOG", "cat"]
    assert done.stderr == "dropped, as bonus words: DOG\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "perro = dog, or hound\nel gato = cat\n"),
        ("a.txt", "perro: dog, or hound\r\nel gato: cat\r\n"),
        ("a.txt", "1. perro - dog, or hound\n2. el gato - cat\n"),
        ("a.txt", "word,clue\nperro,dog, or hound\nel gato,cat\n"),
        ("a.csv", '\ufeffWord,Clue,\nperro,"dog, or hound",\nel gato,cat,\n'),
        ("a.csv", "word;clue\nperro;dog, or hound\nel gato;cat\n"),
        ("a.md", "| word | clue |\n|---|---|\n| perro | dog, or hound |\n| el gato | cat |\n"),
    ],
)
def test_clues_are_kept_and_never_hidden(name, content, tmp_path):
    done = run("make", written(tmp_path / name, content), "--seed", 1)
    assert settings_and_entries(done.stdout)[2:] == ["perro = dog, or hound", "el gato = cat"]
    assert done.stderr.lower() in ("", "skipped, as not entries: 'word clue'\n")


def test_a_clue_may_be_typed_in_an_argument():
    assert settings_and_entries(text("perro=dog", "gato = cat"))[1:] == [
        "perro = dog",
        "gato = cat",
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Title: Pets\nBonus: yak, emu\ncat\n", ["Title: Pets", "Bonus: yak, emu", "cat"]),
        ("Week 12 spelling words\n\ncat\ndog\n", ["Title: Week 12 spelling words", "cat", "dog"]),
        ("find: to discover\nlose: to mislay\n", ["find = to discover", "lose = to mislay"]),
        ("page: a leaf\ntitle: a name\n", ["page = a leaf", "title = a name"]),
    ],
)
def test_a_list_may_have_settings_or_a_heading(content, expected):
    made = text(stdin=content).replace("Directions: classic\n", "")
    assert settings_and_entries(made) == expected


def test_its_and_it_is_both_stay_and_share_a_place():
    made = text("its", "it's", "It’s", "cat")
    first, second, _ = json.loads(run("--json", stdin=made).stdout)["matches"]
    assert first | {"word": "IT'S"} == second
    assert run("check", stdin=made).stdout == "<stdin>: ok\n"


def test_an_argument_is_a_list_only_if_it_names_one(tmp_path):
    written(tmp_path / "week_12.txt", "cat\ndog\n")
    written(tmp_path / "pets", "hen\n")
    assert text("week_12.txt", cwd=tmp_path) == text("cat", "dog")
    assert parse(text("week_12.txt", "--level", "easy", cwd=tmp_path)).title == "Week 12"
    assert parse(text("week_12.txt", "pig", cwd=tmp_path)).words == ("CAT", "DOG", "PIG")
    assert parse(text("St.Louis", "AC/DC", cwd=tmp_path)).words == ("ST.LOUIS", "AC/DC")
    assert parse(text("pets", cwd=tmp_path)).words == ("HEN",)
    assert refusal("make", "week13.txt", cwd=tmp_path).startswith("week13.txt: cannot read")


def test_a_text_file_is_written_but_never_over_its_list(tmp_path):
    path = written(tmp_path / "list.txt", "cat\ndog\n")
    assert text(path, "-o", tmp_path / "p.txt") == ""
    assert text_of(tmp_path / "p.txt") == text(path)
    assert "is an input" in refusal("make", path, "-o", path)
    assert "expected a folder, or" in refusal("make", path, "-o", tmp_path / "p.docx")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["list.txt", "p.txt"]


def test_several_puzzles_go_in_order_to_a_folder_or_one_text(tmp_path):
    arguments = (LISTS / "spanish.txt", LISTS / "friends.txt", "--level", "easy,hard")
    text(*arguments, "-o", tmp_path / "set")
    files = sorted((tmp_path / "set").iterdir())
    assert [each.stem for each in files] == [
        "puzzle-01-spanish-easy",
        "puzzle-02-spanish-hard",
        "puzzle-03-friends-easy",
        "puzzle-04-friends-hard",
    ]
    assert text(*arguments) == "\n".join(map(text_of, files))
    assert run("check", stdin=text(*arguments)).stdout.count(": ok\n") == 4


def test_pages_have_the_worksheets_and_then_keys_that_alone_name_the_level(tmp_path):
    flags = ("--level", "easy,hard", "--bonus", "yak", "--lowercase")
    text(LISTS / "spelling.txt", *flags, "-o", tmp_path / "week.pdf")
    pages = ["".join(page) for page in pdf_texts((tmp_path / "week.pdf").read_bytes())]
    assert [("easy" in page, "hard" in page, "(bonus)" in page) for page in pages] == [
        (False, False, False),
        (False, False, False),
        (True, False, True),
        (False, True, True),
    ]
    assert all("February" in page and "it's" in page for page in pages)
    assert ["backward" in page for page in pages[:2]] == [False, True]


def test_if_one_list_cannot_fit_nothing_is_written(tmp_path):
    message = refusal("make", "-q", LISTS, "--size", 8, "-o", tmp_path / "book.html", status=1)
    assert re.match(r".+\.txt: cannot fit", message)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--level", "tough"), "expected easy, medium or hard; found 'tough'"),
        (("--shape", "hart"), "expected circle, diamond, heart, star, tree, triangle or a drawing"),
        (("--shape", "/dev/null"), "expected a drawing"),
        (("--filler", "alfabet"), "expected words, alphabet, or letters"),
        (("--message", "!!"), "expected a message or filler of letters, found '!!'"),
    ],
)
def test_a_wrong_option_is_named(flags, cause):
    assert cause in refusal("make", "cat", *flags)


def test_page_options_with_no_pages_get_a_note():
    assert "options for pages are not used" in run("make", "cat", "--book").stderr


@pytest.mark.parametrize("typed", [["My", "Lists"], ["minibeasts"]])
def test_a_lists_name_without_its_quotes_or_its_ending_is_not_hidden_as_words(tmp_path, typed):
    (tmp_path / "My Lists").mkdir()
    for path in tmp_path / "My Lists" / "a.txt", tmp_path / "minibeasts.txt":
        path.write_text("ant\nsnail\n")
    name = re.search('write "(.*)"', refusal("make", *typed, cwd=tmp_path))[1]
    assert "snail" in run("make", name, cwd=tmp_path).stdout.lower()


@pytest.mark.parametrize(
    ("text", "first"), [("Minibeasts\nant\nbee", "ANT"), ("Minibeasts\nAnt\nBee", "MINIBEASTS")]
)
def test_a_first_line_that_is_the_files_name_and_stands_out_is_its_title(tmp_path, text, first):
    (tmp_path / "minibeasts.txt").write_text(text)
    assert make(tmp_path / "minibeasts.txt").puzzle.words[0] == first


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("sea-animals", "Sea animals"),
        ("SeaAnimals", "Sea Animals"),
        ("Week 12", "Week 12"),
        ("spelling", "Spelling"),
        ("numbers-1-20", "Numbers 1-20"),
        ("3rd_grade", "3rd grade"),
        ("Final sounds", "Final sounds"),
        ("New Year", "New Year"),
        ("पानी", "पानी"),
        *product(["list_v2_FINAL", "copy of words (2)", "Untitled", "doc1", "20240105"], [None]),
        *product(["animals FINAL", "birds 2024-01-05", "New Text Document", "list1"], [None]),
    ],
)
def test_a_files_name_is_the_title_only_if_it_reads_as_one(tmp_path, name, title):
    path = written(tmp_path / f"{name}.txt", "cat\ndog\n")
    assert parse(text(path, "--level", "easy")).title == title


def test_a_count_is_kept_with_its_word():
    typed, listed = text("hen (2)", "cat"), text(stdin="hen (2)\ncat\n")
    assert typed == listed and typed.endswith("\nhen (2)\ncat\n")
    (worksheet,) = read_native(typed, ReadOptions())
    assert (worksheet.puzzle.words, worksheet.grammar) == (("HEN", "CAT"), (("HEN", " (2)"),))
