"""Which text round a grid is its list, its title or its settings: a case for each rule."""

import pytest
from writers import pdf

from wordsearch import PuzzleError, parse
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.layout.key_pages import column_numbers
from wordsearch.inputs.lists.sources import entries_source, list_source
from wordsearch.inputs.page import Token
from wordsearch.inputs.puzzles import read_puzzles

# Hen, owl, yak and emu are in neither. No and ox are in the first, as if by chance.
ROWS = ("CATQDOGQ", "RAMQCOWQ", "PIGQNOXQ", "SEAHORSE", "WHALEQQQ", "GOATDUCK")
OTHER_ROWS = ("PLUMZFIG", "ZPEARZYZ", "LIMEZNUT", "ZZMELONZ", "APPLEZZY", "YZGRAPEZ")
GRID, OTHER = ("".join(" ".join(row) + "\n" for row in rows) for rows in (ROWS, OTHER_ROWS))
LIST = "whale\ngoat\nduck\n"
WORDS = "WHALE GOAT DUCK"
SECOND = f"\n{OTHER}\nplum, pear"
FAR = "\n" * 4


def words_of(content, name="", **options):
    """Return the words of each puzzle, with a bar between puzzles."""
    worksheets = read_puzzles(content, name, ReadOptions(**options))
    return " | ".join(" ".join(each.puzzle.words) for each in worksheets)


def drawn_grid(rows=ROWS, left=60, top=130):
    cells = ((r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row))
    return [(left + 20 * c, top + 20 * r, 14, "sans", cell) for r, c, cell in cells]


def drawn(text, top, left=60, font="sans", size=11):
    return [(left, top + 15 * n, size, font, line) for n, line in enumerate(text.splitlines())]


PUZZLE = drawn_grid() + drawn(LIST, 300)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GRID + "(1) whale   (2) goat   (3) hen", "WHALE GOAT HEN"),
        (GRID + "- whale   - goat   - hen", "WHALE GOAT HEN"),
        (GRID + "whale   =   big\ngoat    =   shy", "WHALE GOAT"),
        (GRID + LIST + "name   ______", WORDS),
        (
            GRID + "It is far too big to keep\twhale\nIt will eat all your hats\tgoat\n"
            "It swims on the village pond\tduck\nIt lays an egg each day\then",
            WORDS + " HEN",
        ),
        (GRID + LIST + "\nq", WORDS),
        (GRID + LIST + "\nhen\nowl\nyak", WORDS + " HEN OWL YAK"),
        (GRID + LIST + "\nKey\n" + GRID.replace("Q", ".") + "\nhorse", WORDS),
        ("Birds:" + FAR + "hen\nowl\n" + GRID, "HEN OWL"),
        (GRID + "-  whale   -  goat   -  hen   -  owl   -  yak", "WHALE GOAT HEN OWL YAK"),
        (GRID + "whale: big   (2) goat: shy", "WHALE GOAT"),
        (GRID + "\n" + LIST + FAR + "horse\n" + SECOND, WORDS + " HORSE | PLUM PEAR"),
        (
            GRID + "\n" + LIST + FAR + "\n".join(["Hen, Owl", "Yak, Emu", "Elk, Horse", "Ram"]),
            WORDS,
        ),
        (GRID + LIST + "\nwe hope that you all liked this one", WORDS),
        (GRID + LIST + "\nNow tell us what you think of it.\nthanks", WORDS),
        (GRID + LIST + FAR + "ram", WORDS),
        (GRID + LIST + FAR + "horse", WORDS + " HORSE"),
        ("horse\n" + FAR + GRID + LIST, WORDS),
        ("ox\nhen\n\n" + LIST + "\n" + GRID, "OX HEN " + WORDS),
        (GRID + "\n" + LIST + FAR + "Cat, Ram, Mathematics, Geography", WORDS),
        (GRID + "\n" + LIST + FAR + "No, Ox, Am, Go, Art", WORDS),
        ("6x8\n" + GRID + LIST + "\nEnjoy", WORDS),
        (LIST + "6x8\n" + GRID, WORDS),
        ("Hens, owls\n6x8\n" + GRID, ""),
        ("6x8\n" + GRID + "hen\n\n6x8\n" + OTHER, "HEN | "),
        ("Horse\n" + GRID + "hen\nowl", "HEN OWL"),
        ("horse\n" + GRID + "Enjoy", "HORSE"),
        ("hen\nowl\n" + GRID + "Enjoy", "HEN OWL"),
        (
            GRID + "\nwhale, goat\n\nhorse\n\n" + OTHER + "\nplum, pear",
            "WHALE GOAT HORSE | PLUM PEAR",
        ),
        (
            "Cat\n\n" + GRID + "\n" + LIST + "hen\n\n" + OTHER + "\nplum, pear",
            WORDS + " HEN | PLUM PEAR",
        ),
    ],
)
def test_the_list_of_a_text(text, words):
    assert words_of(text) == words


def test_puzzles_side_by_side_each_keep_their_line_of_words():
    texts = drawn_grid() + drawn_grid(OTHER_ROWS, left=340)
    lists = {60: "whale", 110: "hen", 160: "goat", 340: "plum", 390: "pear", 440: "yak"}
    texts += [(left, 270, 11, "sans", word) for left, word in lists.items()]
    assert words_of(pdf([texts]), "a.pdf") == "WHALE HEN GOAT | PLUM PEAR YAK"


@pytest.mark.parametrize(
    ("pages", "words"),
    [
        ([PUZZLE + drawn("Horse", 280, font="bold")], WORDS),
        ([PUZZLE + drawn("horse", 350, font="bold")], WORDS + " HORSE"),
        ([PUZZLE + drawn("hen", 307, left=400)], "WHALE HEN GOAT DUCK"),
        ([PUZZLE, drawn("hen", 300)], WORDS),
        ([PUZZLE + drawn("sea", 345) + drawn("horse", 345, 81, "bold")], WORDS + " SEA HORSE"),
        ([PUZZLE + drawn("4.", 345, 45, "bold") + drawn("hen", 345, 57)], WORDS + " HEN"),
        ([PUZZLE + drawn("* * *", 30, size=20) + drawn("Hen", 380, font="bold")], WORDS),
        ([PUZZLE + drawn("Horse", 275)], "HORSE " + WORDS),
        (
            [
                drawn_grid()
                + drawn(LIST, 270, font="bold")
                + drawn_grid(OTHER_ROWS, top=340)
                + drawn("plum\npear", 480)
            ],
            WORDS + " | PLUM PEAR",
        ),
    ],
)
def test_the_list_of_a_drawn_page(pages, words):
    assert words_of(pdf(pages), "a.pdf") == words


@pytest.mark.parametrize(
    ("above", "title"),
    [
        (drawn("Down on\nDown on", 60), "Down on"),
        (drawn("On the farm\nRing each one.", 60, font="bold"), "On the farm"),
        (drawn("Down on the farm.", 60, font="bold"), "Down on the farm."),
        (drawn("Ha\nHa\nHa\nHa", 40, font="bold"), "Ha"),
        (drawn("Ha", 60, font="bold") + drawn("Ha:", 75, left=58.2, font="bold"), "Ha"),
    ],
)
def test_only_a_few_lines_that_stand_out_are_one_title(above, title):
    assert read_puzzles(pdf([PUZZLE + above]), "a.pdf")[0].puzzle.title == title


@pytest.mark.parametrize(
    ("texts", "title"),
    [
        (drawn("Farm", 30) + drawn("Words", 55, size=14) + drawn(LIST, 75), "Farm"),
        (drawn("Farm", 30) + drawn("Zoo", 55, size=14) + drawn(LIST, 75), "Zoo"),
        (drawn("Class 4", 30) + drawn("Farm words", 70, size=14) + drawn(LIST, 300), "Farm words"),
    ],
)
def test_the_heading_of_a_list_above_its_grid_is_no_title(texts, title):
    assert read_puzzles(pdf([drawn_grid() + texts]), "a.pdf")[0].puzzle.title == title


def test_a_list_on_the_next_page_does_not_hide_the_title():
    pages = [drawn("Farm", 90) + drawn_grid(), drawn(LIST, 40)]
    assert read_puzzles(pdf(pages), "a.pdf")[0].puzzle.title == "Farm"


def test_settings_are_those_just_above_each_grid():
    first = "Title: Farm\n" + "Look well.\n" * 9 + "Bonus: ram\n6x8\n" + GRID + LIST
    first += "Message: a note\n" + "Look well.\n" * 9
    farm, fruit = read_puzzles(first + "\nTitle: Fruit\n6x8\n" + OTHER + "plum\nBonus: a gift")
    assert (farm.puzzle.title, list(farm.bonus)) == ("Farm", ["RAM"])
    assert (fruit.puzzle.title, list(fruit.bonus), fruit.message or "") == ("Fruit", [], "")


def test_letters_that_are_asked_for_are_cells():
    (worksheet,) = read_puzzles("CH A T\nO X U\n\nchat", options=ReadOptions(letters=("ch",)))
    assert worksheet.puzzle.grid[0][0] == "CH"


def test_the_note_names_only_what_is_not_listed():
    (worksheet,) = read_puzzles(GRID + LIST + FAR + "Goat" + FAR + "Emu")
    assert worksheet.notes == ("skipped, as not entries: 'Emu'",)


def test_a_lone_number_over_a_grid_of_digits_gets_its_note():
    (worksheet,) = read_puzzles("7\n1 5 3 4\n9 8 7 6\n5 0 5 0\n\n1534, 9876")
    assert "is not its 3 rows" in worksheet.notes[0]


def test_a_list_above_a_grid_is_no_title_when_other_words_take_its_place():
    options = ReadOptions(words=entries_source(["cat"]))
    assert read_puzzles(LIST + "\n" + GRID, options=options)[0].puzzle.title is None


def test_a_file_of_words_gives_the_block_that_the_grid_bears_out():
    page = "<p>Home, Games, Shop, Log in</p><h2>Farm</h2><p><b>whale, goat</b></p>"
    assert list_source(page, "a.html")(ROWS).words == ["whale", "goat"]
    assert list_source("Title: Farm\nword,clue\ncat,a pet\nhen")(ROWS)[:2] == (
        ["cat", "hen"],
        {"cat": "a pet"},
    )
    assert list_source("")(ROWS).words == []
    assert list_source("cat\ndog" + FAR + "Hen")(ROWS).words == ["cat", "dog", "Hen"]


def test_a_grid_with_no_list_is_passed_over_only_as_a_small_example():
    assert words_of("Z Y Z\nY Z J\n\nLike so.\n\n" + GRID + LIST) == WORDS
    with pytest.raises(PuzzleError, match="found none for this one; add its words"):
        words_of(GRID + LIST + "\nNext.\n\n" + "Z Y Z J K\nY Z J K V\nV J Z Y K\nK V Y J Z\n")


def test_given_words_serve_every_whole_grid():
    text = GRID + "\nNext.\n\n" + OTHER
    assert words_of(text, words=entries_source(["cat"])) == "CAT | CAT"


@pytest.mark.parametrize(
    ("listed", "left", "top"),
    [("whale\ngoat", 60, 500), ("whale\ngoat", 340, 320), ("WHALE (4,0)\nGOAT (5,0)", 60, 320)],
)
def test_a_short_bold_list_is_not_the_title_of_the_next_grid(listed, left, top):
    second = drawn_grid(OTHER_ROWS, left, top) + drawn("plum\npear", top + 140, left)
    texts = drawn_grid() + drawn(listed, 270, font="bold") + second
    assert words_of(pdf([texts]), "a.pdf") == "WHALE GOAT | PLUM PEAR"


def test_the_words_that_a_key_did_not_find_belong_to_the_grid_above():
    first = PUZZLE + drawn("Not found: YAK", 400)
    second = drawn_grid(OTHER_ROWS, top=430) + drawn("plum\npear", 570)
    assert words_of(pdf([first + second]), "a.pdf") == WORDS + " YAK | PLUM PEAR"


def test_a_title_does_not_make_a_class_sets_lists_lead():
    upturned = "".join(reversed(GRID.splitlines(keepends=True)))
    text = f"Farm\n\n{GRID}\n{LIST}hen\n\n{upturned}\n{LIST}owl"
    assert words_of(text) == f"{WORDS} HEN | {WORDS} OWL"


def test_a_line_with_no_word_is_no_title():
    assert read_puzzles(pdf([PUZZLE + drawn("% % %", 60)]), "a.pdf")[0].puzzle.title is None


def test_a_letters_line_serves_a_puzzle_with_no_header():
    assert read_puzzles("Letters: CH\nCH A T\nO X U\n\nchat")[0].puzzle.grid[0][0] == "CH"


@pytest.mark.parametrize(
    ("piece", "grid"),
    [
        ("Z Y Z J K V J Z\nY Z J K V Z Y J\n", GRID + OTHER),
        ("Z Y\nY J\nK V\nV Z\nJ K\nY Y\n", GRID.replace("\n", " J K V Z\n")),
    ],
)
def test_a_small_grid_as_wide_or_as_high_as_the_puzzle_is_no_example(piece, grid):
    with pytest.raises(PuzzleError, match="found none for this one"):
        words_of(piece + "\nLike so.\n\n" + grid + LIST)


def test_given_words_serve_a_flat_grid_of_another_width():
    text = GRID + "\nNext.\n\n" + "Z Y Z J K V J Z Y K\nY Z J K V Z Y J V K\n"
    assert words_of(text, words=entries_source(["cat"])) == "CAT | CAT"


def test_all_from_an_answer_key_label_to_the_next_puzzle_is_passed_over():
    key = GRID.replace("Q", ".")
    text = f"{GRID}\n{LIST}\nAnswer key:\n{key}\nhorse, cat, dog\n{SECOND}"
    assert words_of(text) == WORDS + " | PLUM PEAR"


@pytest.mark.parametrize("numbers", [range(3), range(0, 24, 2)])
def test_only_many_numbers_that_count_are_a_keys_columns(numbers):
    assert column_numbers([Token(str(number), 0, 0, " ") for number in numbers]) == 0


@pytest.mark.parametrize("words", [None, entries_source(["cat"])])
def test_a_second_unspaced_block_with_no_list_is_refused(words):
    first, wider = "\n".join(ROWS), "Z\n".join(OTHER_ROWS) + "Z"
    with pytest.raises(PuzzleError, match="found another"):
        words_of(f"{first}\n\n{LIST}{FAR}{wider}", words=words)


@pytest.mark.parametrize(
    "below", ["Enjoy\nBirch", "JKV\nZY", "J-V\nZ/Y", "JKV"], ids=["words", "ragged", "marks", "one"]
)
def test_only_what_could_be_a_grid_is_noted_when_other_words_are_given(below):
    options = ReadOptions(words=entries_source(["cat"]))
    assert read_puzzles(GRID + FAR + below, options=options)[0].notes == ()


def test_given_words_serve_flat_grids_on_pages_of_their_own():
    pages = [drawn_grid(ROWS[:3]), drawn_grid(OTHER_ROWS[1:4])]
    assert words_of(pdf(pages), "a.pdf", words=entries_source(["yak"])) == "YAK | YAK"


def test_a_label_over_a_title_is_no_part_of_it():
    page = PUZZLE + drawn("Name:\nThe farm", 60, font="bold")
    assert read_puzzles(pdf([page]), "a.pdf")[0].puzzle.title == "The farm"


def test_a_long_typed_title_is_not_wrapped():
    title = "Class Three Present Their Very Own Puzzle About All That They Have"
    assert read_puzzles(f"{title}\nLearned\n\n{GRID}{LIST}")[0].puzzle.title == title


def test_a_phrase_in_two_types_is_one_entry():
    page = PUZZLE + drawn("red", 345) + drawn("hen", 345, 79, "bold")
    assert read_puzzles(pdf([page]), "a.pdf")[0].puzzle.words[-1] == "RED HEN"


NAMES = LIST.title()


@pytest.mark.parametrize("caption", ["Farm life", "Farm Life", "Farmyard", "PAGE 3", "- 3 -"])
def test_a_line_under_the_grid_and_apart_from_the_list_is_no_entry(caption):
    assert words_of(f"{GRID}{caption}\n\n{NAMES}") == WORDS
    assert words_of(f"{NAMES}\n{GRID}{caption}") == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"\nFarm life\n\n{NAMES}", WORDS),
        (f"\n{NAMES}\nPolar bear", f"{WORDS} POLAR BEAR"),
        (f"\nPolar bear\n{NAMES}", f"POLAR BEAR {WORDS}"),
        (f"Hen\n{LIST}", f"HEN {WORDS}"),
        (f"\nHEN\n{LIST}", f"HEN {WORDS}"),
        (f"\nHen\n{LIST.upper()}", f"HEN {WORDS}"),
        (f"\nWild\n{LIST}\nTame\ncow\npig", f"{WORDS} COW PIG"),
    ],
)
def test_an_absent_line_is_a_missing_word_unless_it_is_set_as_a_heading(text, words):
    assert words_of(GRID + text) == words


@pytest.mark.parametrize("header", ["", "6 8\n"])
@pytest.mark.parametrize(
    "line",
    [
        *("Page 3", "Page 3 of 9", "- 3 -", "Page | 3", "Seite 2 von 3", "p. iv"),
        *("Name", "Name: _ _ _", "Name _ _ _ _", "Name: . . . . .", "Pupil: -----"),
    ],
)
def test_a_page_number_or_a_blank_to_fill_in_is_no_title(line, header):
    for above, title in (f"{line}\n\n", None), (f"{line}\n\nPage turners\n", "Page turners"):
        assert parse(above + header + GRID + LIST).title == title


@pytest.mark.parametrize(
    "text",
    [
        "cat (2)\ndog (3)\nram",
        "cat (2), dog (3), ram",
        "Pets: cat (2), dog (3), ram",
        "ram\ncat (2) dog (3)",
        "1. cat (2)\n2. dog (3)\n3. ram",
        "cat (2) a pet\ndog (3): a pal\nram: a sheep",
    ],
)
def test_a_count_is_kept_to_be_printed_with_its_entry(text):
    (worksheet,) = read_puzzles(GRID + text)
    assert sorted(worksheet.puzzle.words) == ["CAT", "DOG", "RAM"]
    assert dict(worksheet.grammar) == {"CAT": " (2)", "DOG": " (3)"}


@pytest.mark.parametrize("words", ["cat\nold\nfar", "cat\nhorse\nfar\nold", "cat, old, far"])
@pytest.mark.parametrize("rest", ["A BIG HORSE\nRAN FAR OFF", "XQZRTPLMNAB\nRANFARHORSE"])
def test_rows_with_spaces_inside_are_refused_with_a_cure_that_works(rest, words):
    rows = f"THE OLD CAT\n{rest}"
    with pytest.raises(PuzzleError, match=r"line 1: .* spaces inside the row 'THE OLD CAT'; write"):
        parse(f"{rows}\n\n{words}")
    cured = rows.replace(" ", ".")
    assert parse(f"{cured}\n\n{words}").grid == tuple(cured.split())


def test_lines_of_words_under_unspaced_rows_are_no_rows():
    assert words_of("CAT\nOXU\nWIG\n\nCAT DOG\nCOW WIG") == "CAT DOG COW WIG"


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (1, 0, 3, 2)])
def test_tiny_puzzles_may_have_words_as_wide_as_their_grids(order):
    blocks = ("CAT\nOXU\nWIG", "cat\ncow", "DOG\nXEX\nHEN", "dog\nhen")
    assert words_of("\n\n".join(blocks[index] for index in order)) == "CAT COW | DOG HEN"
