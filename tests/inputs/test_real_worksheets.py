"""Worksheets as real programs set them: blank cells, tiny lists, long titles, stray remarks."""

import io
import random

import pytest
from in_process import run
from writers import pdf, xlsx

from wordsearch import Puzzle, PuzzleError, parse, solve
from wordsearch.inputs.puzzles import read_puzzles

# ICE CREAM runs across, HOT DOG down the first column, and SEA COW up the last.
ROWS = ("ICE CREAMW", "HQZXVJKQZO", "OWHALEQXVC", "TZQGOATJK ", " XDUCKZQVA", "DJQZXVKQJE")
ROWS += ("OKVXQZJXVS", "GQJKZXVQZK")
HOLED = tuple(row.replace(" ", ".") for row in ROWS)
FULL = tuple(row.replace(" ", "Y") for row in ROWS)
WORDS = ("ICE CREAM", "HOT DOG", "SEA COW", "WHALE", "GOAT", "DUCK")
ANIMALS = WORDS[3:]


def typed(rows=FULL, gap=" "):
    return "".join(gap.join(row) + "\n" for row in rows)


def drawn(rows, wobble=0.0):
    """A grid at a pitch of 22 points, each letter up to `wobble` points off its baseline."""
    shift = random.Random(1).uniform
    cells = [(r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row) if x != " "]
    return [
        (150 + 22 * c, 200 + 22 * r + shift(-wobble, wobble), 16, "mono", x) for r, c, x in cells
    ]


def column(lines, left=150, top=420, size=11, font="sans"):
    return [(left, top + 1.2 * size * n, size, font, line) for n, line in enumerate(lines)]


def word_file(rows, words, title=(), bold=False, centred=False):
    docx = pytest.importorskip("docx")
    document = docx.Document()
    for text in title:
        paragraph = document.add_paragraph()
        paragraph.alignment = int(centred)
        font = paragraph.add_run(text).font
        font.bold, font.size = bold, docx.shared.Pt(20)
    table = document.add_table(len(rows), len(rows[0]))
    for row, letters in zip(table.rows, rows, strict=True):
        for cell, letter in zip(row.cells, letters, strict=True):
            cell.text = letter
    document.add_paragraph("\n".join(words))
    document.save(data := io.BytesIO())
    return data.getvalue()


def sheet_file(rows, words):
    cells = {(r, c): x for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1) if x != " "}
    return xlsx(cells | {(r, 13): word for r, word in enumerate(words, 1)})


def web_page(rows, words):
    table = "".join("<tr><td>" + "<td>".join(row).replace(" ", "&nbsp;") for row in rows)
    return f"<table>{table}</table><ul><li>{'<li>'.join(words)}</ul>"


WRITERS = {
    "spaced.txt": lambda rows, words: typed(rows) + "\n" + "\n".join(words),
    "header.txt": lambda rows, words: "8 10\n" + typed(rows) + "\n".join(words),
    "clues.txt": lambda rows, words: typed(rows) + "".join(f"\n{w} - a thing" for w in words),
    "typed.txt": lambda rows, words: (
        typed(row.replace(" ", "_") for row in rows) + "\n" + ", ".join(words)
    ),
    "a.csv": lambda rows, words: typed(rows, ",").replace(" ", "") + "\n" + "\n".join(words),
    "a.pdf": lambda rows, words: pdf([drawn(rows) + column(words)]),
    "a.docx": word_file,
    "a.xlsx": sheet_file,
    "a.html": web_page,
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_phrase_is_found_through_the_blank_cell_of_its_space(name):
    (worksheet,) = read_puzzles(WRITERS[name](ROWS, WORDS), name)
    assert (worksheet.puzzle.grid, worksheet.puzzle.words) == (HOLED, WORDS)
    ends = [(match.cells[0], match.cells[-1]) for match in solve(worksheet, "all").matches]
    assert ends[:3] == [((0, 0), (0, 8)), ((1, 0), (7, 0)), ((6, 9), (0, 9))]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(("left_out", "row"), [("ICE CREAM", 1), ("HOT DOG", 5), ("SEA COW", 4)])
def test_an_empty_cell_that_no_listed_phrase_takes_is_an_error(name, left_out, row):
    words = [word.replace(" ", "") if word == left_out else word for word in WORDS]
    with pytest.raises(PuzzleError, match=r"row \d of the grid: expected") as caught:
        read_puzzles(WRITERS[name](ROWS, words), name)
    assert name == "header.txt" or f"row {row} of the grid" in str(caught.value)


def test_a_hole_matches_only_a_space_and_no_phrase_wraps_round_an_edge():
    words = ["ICE CREAM", "ICECREAM", "ICE-CREAM", "ICE.CREAM", "ICEXCREAM", "AM HO", "ICE !"]
    solution = solve(Puzzle(["ICE.CREAM", "HOTDOGXYZ"], [*words, "HOT DOG"]), "right")
    lengths = {match.word: match.length for match in solution.matches}
    assert lengths == {"ICE CREAM": 9, "ICE !": 3, "HOT DOG": 6}


def test_a_puzzle_with_blank_cells_converts_and_takes_another_list(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS))
    done = run("convert", "--words", "list.txt", stdin=typed(ROWS), cwd=tmp_path)
    assert parse(done.stdout)[:2] == (HOLED, WORDS)


@pytest.mark.parametrize("wobble", [0, 1.2])
@pytest.mark.parametrize("size", [4, 5, 7])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_list_in_tiny_type_close_beside_the_grid_splits_no_row(side, size, wobble):
    words = [*ANIMALS, "OTTER", "HORSE"]
    left = 146 - 3 * size if side == "left" else 362
    lists = [column(words, left, top, size, "mono") for top in (198, 203, 219.5)]
    for texts in lists:
        (worksheet,) = read_puzzles(pdf([drawn(FULL, wobble) + texts]), "a.pdf")
        assert (worksheet.puzzle.grid, list(worksheet.puzzle.words)) == (FULL, words)


TITLES = [("Animals of the Farm and", "the Open Sea"), ("Unit 4 Review:", "The Open Sea")]


@pytest.mark.parametrize("lines", TITLES)
@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("centred", [False, True])
def test_a_title_of_two_lines_is_read_whole(lines, bold, centred):
    lefts = [250 - 5 * len(line) if centred else 150 for line in lines]
    font = "bold" if bold else "sans"
    title = [(lefts[n], 100 + 24 * n, 20, font, line) for n, line in enumerate(lines)]
    files = {
        "a.pdf": pdf([title + column(["Ring each one"], top=150) + drawn(FULL) + column(ANIMALS)]),
        "a.docx": word_file(FULL, ANIMALS, lines, bold, centred),
        "b.docx": word_file(FULL, ANIMALS, ["\n".join(lines)], bold, centred),
    }
    for name, data in files.items():
        assert read_puzzles(data, name)[0].puzzle.title == " ".join(lines), name


def test_a_title_in_body_type_goes_on_only_if_it_fills_its_line():
    full = "Class Three Present Their Very Own Puzzle About All That They Have"
    for first, title in (full, f"{full} Learned"), ("Animals", "Animals"):
        page = column([first, "Learned"], top=100) + drawn(FULL) + column(ANIMALS)
        assert read_puzzles(pdf([page]), "a.pdf")[0].puzzle.title == title


@pytest.mark.parametrize("header", ["", "8x10\n"])
@pytest.mark.parametrize("phrase", ["Great white shark", "Red hen"])
def test_an_absent_phrase_in_sentence_case_after_a_blank_line_is_a_missing_word(header, phrase):
    puzzle = parse(f"{header}{typed()}\nGoat\nDuck\n\n{phrase}")
    assert puzzle.words == ("GOAT", "DUCK", phrase.upper())


@pytest.mark.parametrize(
    "text",
    [
        "Whale\nGoat\nDuck\n\nPermission to copy",
        "Whale\nGoat\nDuck\n\nGreat job",
        "Whale   Goat\nDuck\n\nFree sample",
        "Whale\nGoat\nDuck\n\nNote: spaces are ignored",
        "Whale, Goat, Duck\n\nFor classroom use only",
        "WHALE, GOAT, DUCK\n\nAsk your teacher",
        "Puzzle #14\n\nWord Bank\n\nwhale, goat, duck",
        "Find these words: WHALE, GOAT, DUCK\n* Words can go NE, E, SE, S and W",
    ],
)
def test_a_remark_by_the_list_is_no_entry(text):
    assert parse(f"{typed()}\n\n{text}").words == ANIMALS


@pytest.mark.parametrize("message", [["Message: CREAM HOT QZX"], ["Message: CREAM", "QZX VJK"]])
def test_the_message_under_a_printed_key_is_no_entry(message):
    page = drawn(FULL) + column(ANIMALS) + column(message, top=480)
    (worksheet,) = read_puzzles(pdf([page]), "a.pdf")
    assert (worksheet.puzzle.words, worksheet.notes) == (ANIMALS, ())


def test_a_button_under_the_list_is_no_entry():
    page = web_page(FULL, ["Whale", "Goat", "Duck"]) + "<button>Print</button>"
    assert read_puzzles(page, "a.html")[0].puzzle.words == ANIMALS


@pytest.mark.parametrize(("below", "named"), [("BFB\nPYP\nFFY", True), ("GOAT\nDUCK", False)])
def test_a_small_unspaced_grid_is_named_when_another_list_is_given(tmp_path, below, named):
    (tmp_path / "list.txt").write_text("whale\n")
    done = run("--words", "list.txt", stdin=f"{typed(gap='')}\n{below}\n", cwd=tmp_path)
    assert done.stdout.startswith("WHALE (2,1) horizontal\n")
    assert (below[:3] in done.stderr) == named


def test_a_phrase_with_a_blank_cell_stays_whole_where_spaces_part_the_entries():
    assert parse(f"{typed(ROWS)}\n{' '.join(WORDS)}").words == WORDS
