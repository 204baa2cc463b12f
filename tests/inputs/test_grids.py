"""The finding of grids and of the text round them: a grid is read whole, or refused."""

from random import Random
from textwrap import indent

import pytest
from writers import pdf

from wordsearch import Puzzle, PuzzleError, parse
from wordsearch.inputs.formats.flow import page_of, paragraphs, text_table
from wordsearch.inputs.layout.key_pages import column_numbers, is_position
from wordsearch.inputs.layout.worksheets import read_worksheets
from wordsearch.inputs.page import Token
from wordsearch.inputs.puzzles import read_puzzles

ROWS = ("HORSEKUDQ", "ETCOWXZUM", "NVBPIGJCY", "SHEEPWQKZ", "QZGOATXVJ", "MKDONKEYB", "JXQVLAMBZ")
WORDS = ("HORSE", "COW", "PIG", "SHEEP", "GOAT", "DONKEY")
LIST = "\n\n" + "\n".join(WORDS)
GRID = "\n".join(map(" ".join, ROWS))
FORMS = [(" ", ""), ("", ""), (",", ""), (",", "a.csv"), ("\t", "a.tsv")]


def refused(content, name=""):
    with pytest.raises(PuzzleError) as caught:
        read_puzzles(content, name)
    return caught.value


def only(content, name=""):
    (worksheet,) = read_puzzles(content, name)
    assert worksheet.puzzle.grid == ROWS
    return worksheet


def drawn_grid(rows=ROWS, left=60, top=130):
    cells = [(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)]
    return [(left + 20 * c, top + 20 * r, 14, "mono", cell) for r, c, cell in cells]


def drawn_list(words=WORDS, left=60, top=320):
    return [(left, top + 15 * n, 11, "sans", word) for n, word in enumerate(words)]


SLIPS = ["7 l9", "-7 9", "7 -9", "7 9 9", "1O 10", "l6 l6", "7.0 9", "7 9.", "7-9", "7*9", "7 by 9"]
SLIPS += ["7x", "7 ?", "+7 9", "(8, 9)", "7,9,6", "7 9a"]


@pytest.mark.parametrize("header", SLIPS)
@pytest.mark.parametrize(("gap", "name"), FORMS)
def test_a_header_with_a_slip_is_an_error_on_its_line(header, gap, name):
    text = "\n".join(["Farm", header, *map(gap.join, ROWS)]) + LIST
    error = refused(text, name)
    assert (error.line, "header" in error.cause) == (2, True)


@pytest.mark.parametrize(
    "title", ["Week 7", "12/03/2026", "2025-26", "7.2", "7B", "(7 x 9)", "Ch 9"]
)
def test_a_title_with_numbers_is_no_header(title):
    assert only(f"{title}\n{GRID}{LIST}").puzzle.words == WORDS


def test_the_cure_for_a_title_that_looks_like_a_header_works():
    assert only(f"Title: 7 9 9\n{GRID}{LIST}").puzzle.title == "7 9 9"


def test_a_slip_as_wide_as_the_grid_is_not_its_first_row():
    assert refused("3 3 3\nC A T\nO X U\nW P G\ncat\ncow").line == 1


@pytest.mark.parametrize(("number", "notes"), [("7", 0), ("9", 0), ("6", 0), ("8", 1)])
def test_a_lone_number_that_counts_nothing_gets_a_note(number, notes):
    said = only(f"{number}\n{GRID}{LIST}").notes
    assert [note.startswith("'8' above the grid is not its 7 rows") for note in said] == [
        True
    ] * notes


@pytest.mark.parametrize("remark", ["see the back", "Fix this row!\nand the next one"])
@pytest.mark.parametrize("at", range(1, len(ROWS)))
@pytest.mark.parametrize(("gap", "name"), FORMS)
def test_rows_that_a_remark_cuts_off_are_never_dropped(remark, at, gap, name):
    rows = [gap.join(row) for row in ROWS]
    text = "\n".join([*rows[:at], remark, *rows[at:]])
    refused(text + LIST, name)
    with pytest.raises(PuzzleError, match=r"row|header"):
        parse(text, words=WORDS)


@pytest.mark.parametrize("between", ["", "      "])
@pytest.mark.parametrize("at", range(1, len(ROWS)))
@pytest.mark.parametrize("gap", [" ", ""])
def test_two_rows_on_one_line_are_an_error_on_it(between, at, gap):
    rows = [gap.join(row) for row in ROWS]
    rows[at - 1 : at + 1] = [rows[at - 1] + gap + between + rows[at]]
    assert refused("\n".join(rows) + LIST).line == at


@pytest.mark.parametrize(
    "line", ["CATXDOGXPIGXRAMX", "CATX DOGX PIGX RAMX", " ".join("CATXDOGXPIGXRAMX")]
)
def test_the_list_under_a_grid_on_one_line_is_not_taken_for_the_grid(line):
    error = refused(f"{line}\n\nCAT\nDOG\nPIG\nRAM")
    assert (error.line, "a line of its own" in error.cause) == (1, True)


def test_a_long_line_of_letters_is_named_as_a_grid():
    assert "63 letters on one line" in refused("".join(ROWS) + LIST).cause


def test_a_cut_last_row_is_no_key_and_no_list():
    assert refused(indent(GRID, " " * 30) + "\nH O" + LIST).line == 8


def test_a_column_that_stands_apart_is_an_error():
    text = "\n".join(f"{' '.join(row[:-1])}      {row[-1]}" for row in ROWS)
    assert "further column" in refused(text + LIST).cause


def test_a_last_row_on_the_next_page_is_an_error():
    pages = [drawn_grid(ROWS[:-1]), drawn_grid(ROWS[-1:]) + drawn_list()]
    assert "further row" in refused(pdf(pages), "a.pdf").cause


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace("\n", "\n\n\n\n\n\n\n", 2).replace("\n\n\n\n\n\n\n", "\n", 1) + LIST,
        GRID.replace("\n", "\n\t", 2) + LIST,
        GRID + "\n\n" + "\n".join(" " * (9 * (n % 2)) + word for n, word in enumerate(WORDS)),
        "Like this:\n\nA X\nX T\n\nThe puzzle\n\n" + GRID + LIST,
        "\n".join(ROWS) + "\nFIND THESE  " + "  ".join(WORDS),
    ],
    ids=["blank rows", "indented rows", "staggered list", "an example", "list under rows"],
)
def test_typed_layouts_that_change_nothing(text):
    assert only(text).puzzle.words[-len(WORDS) :] == WORDS


def test_an_absent_phrase_after_a_blank_line_is_a_missing_word():
    assert only(f"{GRID}{LIST}\n\nGREAT WHITE SHARK").puzzle.words[-1] == "GREAT WHITE SHARK"


def test_a_found_word_far_under_the_list_is_more_of_it():
    assert only(f"{GRID}{LIST}\n\nGood luck!\n\n\n\nLAMB").puzzle.words == (*WORDS, "LAMB")


def test_one_found_word_shows_the_side_that_the_list_is_on():
    words = only(f"horse\nyak\nemu\n\n{GRID}\n\nmum\ndad\ngran\nme").puzzle.words
    assert words == ("HORSE", "YAK", "EMU")


def test_a_menu_far_to_the_side_of_the_list_is_not_more_of_it():
    menu = drawn_list(["HOME", "GAMES", "ABOUT", "LOGIN"], left=600, top=327)
    assert only(pdf([drawn_grid() + drawn_list() + menu]), "a.pdf").puzzle.words == WORDS


def test_a_check_box_that_is_a_letter_of_another_font_is_no_entry():
    boxes = drawn_list("q" * 2, left=40) + drawn_list("r", left=40, top=350)
    worksheet = only(
        pdf([drawn_grid() + drawn_list() + boxes + [(60, 90, 14, "sans", "Z")]]), "a.pdf"
    )
    assert (worksheet.puzzle.words, worksheet.puzzle.title, worksheet.notes) == (WORDS, None, ())


def test_two_page_numbers_are_no_header():
    numbers = [(20, 20, 9, "sans", "12"), (800, 20, 9, "sans", "13")]
    assert only(pdf([numbers + drawn_grid() + drawn_list()]), "a.pdf").directions == "auto"


def test_a_sparse_table_keeps_its_columns_and_costs_by_its_cells():
    rows = [(r + 1, dict(enumerate(row, 10**9))) for r, row in enumerate(ROWS)]
    rows += [(8, {}), *((9 + n, {0: word}) for n, word in enumerate(WORDS))]
    page = page_of(text_table(rows))
    assert page.lines[0].cells[10**9 + 2] == "R"
    assert read_worksheets([page], False)[0].puzzle[:2] == (ROWS, WORDS)


def test_a_bold_title_may_be_wrapped_about_its_middle():
    title = [(100, 60, 20, "bold", "Down on the"), (120.5, 85, 20, "bold", "old farm")]
    worksheet = only(pdf([title + drawn_grid() + drawn_list()]), "a.pdf")
    assert worksheet.puzzle.title == "Down on the old farm"


def test_a_key_gives_its_words_without_their_positions():
    located = [(60, 320 + 15 * n, 10, "bold", word) for n, word in enumerate(["COW", "PIG"])]
    located += [(x, y, 10, "sans", "(1,2) horizontal") for x, y in ((87, 320), (80, 335))]
    absent = [(60, 370, 10, "sans", "Not found: YAK, SEA LION")]
    worksheet = only(pdf([drawn_grid() + located + absent]), "a.pdf")
    assert (worksheet.puzzle.words, worksheet.clues) == (("COW", "PIG", "YAK", "SEA LION"), ())


@pytest.mark.parametrize("at", [1, len(ROWS) - 1])
def test_an_unspaced_row_that_a_blank_line_cuts_off_is_no_title_and_no_word(at):
    text = "\n".join([*ROWS[:at], "", *ROWS[at:]]) + LIST
    assert "could be a further row" in refused(text).cause
    assert only("7 9\n" + text).puzzle.words == WORDS


@pytest.mark.parametrize("lists_lead", [True, False])
def test_each_copy_of_a_class_sets_list_goes_to_the_side_that_the_first_is_on(lists_lead):
    grids = [GRID, "\n".join(map(" ".join, reversed(ROWS)))]
    lists = ["\n".join([*WORDS, absent]) for absent in ("YAK", "EMU")]
    pairs = zip(lists, grids, strict=True) if lists_lead else zip(grids, lists, strict=True)
    worksheets = read_puzzles("\n\n".join(part for pair in pairs for part in pair))
    assert [each.puzzle.words[-1] for each in worksheets] == ["YAK", "EMU"]


def test_only_a_header_leaves_the_directions_to_whoever_searches():
    assert (only(GRID + LIST).directions, only(f"7x9\n{GRID}{LIST}").directions) == ("auto", None)


def test_an_empty_cell_sets_the_next_one_apart():
    (line,) = page_of(paragraphs("cat,cow,,pig")).lines
    assert [token.stands_apart for token in line.tokens] == [False, False, True]


def test_a_key_with_holes_for_its_unused_letters_is_passed_over():
    key = GRID.translate(str.maketrans("QXZJVK", "......"))
    assert only(f"{GRID}{LIST}\n\nSolution\n\n{key}").puzzle.words == WORDS


def test_the_numbers_of_a_wide_keys_columns_are_told_from_the_text_after_them():
    (line,) = page_of(paragraphs("0 1 2 3 4 5 6 7 8 9 10 11 Sea life")).lines
    assert (column_numbers(line.tokens), column_numbers(line.tokens[8:])) == (12, 0)


def test_a_position_is_known_on_a_key_that_reads_from_the_right():
    turned = [Token("horizontal", 0, 9, ""), Token("(0,1)", 10, 15, " ")]
    assert is_position(turned)
    assert not is_position([turned[0]._replace(text="CAT"), turned[1]])


@pytest.mark.parametrize(
    "listed", ["CHAMELEON  HORSE  COW  PIG", "HORSE  COW\nPIG  SHEEP\nGOAT  YAK"]
)
def test_lines_of_several_entries_set_unspaced_rows_off(listed):
    assert only("\n".join([*ROWS, listed])).puzzle.words == tuple(listed.split())


def test_three_letters_over_numbered_rows_are_labels():
    assert parse("  A B C\n1 C A T\n2 O X U\n3 W P G\ncat\ncow").grid == ("CAT", "OXU", "WPG")


def test_a_row_of_two_digits_is_no_header():
    assert parse("A B\nC D\n1 2\nE F\nac\nab").grid == ("AB", "CD", "12", "EF")


@pytest.mark.parametrize("heading", ["", "WORDS\n", "\nWord bank\n"])
def test_a_huge_grid_with_no_header_reads_as_it_does_with_one(heading):
    rows = ["".join(Random(row).choices("BCDFGH", k=120)) for row in range(30)]
    words = rows[3][5:12], rows[9][40:46], "ABSENT"
    text = "".join(" ".join(row) + "\n" for row in rows) + heading + "\n".join(words)
    (read,) = read_puzzles(text)
    assert (read.puzzle, read.directions) == (Puzzle(rows, words), "auto")
