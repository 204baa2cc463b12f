"""Worksheets as people have them: with furniture, in tables and documents, several to a file."""

import csv
import io
import json
import sys
from html import escape
from random import Random

import docx
import helpers
import pytest
from furnished import drawn_page, planted_puzzle, table_rows, typed_text
from helpers import PETS, PETS_KEY, PUZZLES, ROOT, text_of, written
from in_process import refusal, run
from layouts import damaged
from writers import ods, ods_cell, pdf, zipped

from wordsearch import Puzzle, PuzzleError, parse, solve
from wordsearch.inputs.native import convert
from wordsearch.inputs.puzzles import read_puzzles

EXAMPLES = ROOT / "tests" / "worksheets"


def puzzles_in(content, name=""):
    return [reading.puzzle for reading in read_puzzles(content, name)]


def as_csv(rows):
    csv.writer(text := io.StringIO(), delimiter=";").writerows(rows)
    return text.getvalue()


def as_html(rows):
    cells = ("".join(f"<td>{escape(cell)}" for cell in row) for row in rows)
    return "<nav>Home</nav><table>" + "".join(f"<tr>{row}" for row in cells) + "</table>"


def as_docx(rows):
    document = docx.Document()
    for row in rows:
        document.add_paragraph("\t".join(row))
    document.save(data := io.BytesIO())
    return data.getvalue()


WRITERS = {
    "txt": typed_text,
    "csv": lambda random, puzzle: as_csv(table_rows(random, puzzle)),
    "html": lambda random, puzzle: as_html(table_rows(random, puzzle)),
    "ods": lambda random, puzzle: ods(table_rows(random, puzzle)),
    "docx": lambda random, puzzle: as_docx(table_rows(random, puzzle)),
    "pdf": lambda random, puzzle: pdf([drawn_page(random, puzzle)], random.random() < 0.2),
}


@pytest.mark.parametrize("ending", WRITERS)
def test_a_random_worksheet_gives_its_puzzle_back(ending):
    for seed in range(20 if ending == "docx" else 150):
        random = Random(seed)
        puzzle = planted_puzzle(random)
        assert puzzles_in(WRITERS[ending](random, puzzle), f"a.{ending}") == [puzzle], (
            f"seed {seed}"
        )


@pytest.mark.parametrize("ending", ["txt", "csv", "html"])
def test_a_damaged_worksheet_gives_a_puzzle_or_a_puzzle_error(ending):
    outcomes = set()
    for random in map(Random, range(300)):
        text = damaged(random, WRITERS[ending](random, planted_puzzle(random)))
        try:
            outcomes.add(all(solve(puzzle) for puzzle in puzzles_in(text, f"a.{ending}")))
        except PuzzleError as error:
            outcomes.add(len(str(error).splitlines()) != 1)
    assert outcomes == {True, False}


def test_a_book_gives_each_puzzle_once_and_passes_over_its_keys():
    puzzles = [planted_puzzle(Random(seed)) for seed in range(5)]
    pages = [drawn_page(Random(seed), puzzle) for seed, puzzle in enumerate(puzzles * 2)]
    assert puzzles_in(pdf(pages), "book.pdf") == puzzles


def test_each_puzzle_of_a_class_set_gets_its_own_copy_of_the_list():
    texts = [
        run("make", "horse", "sheep", "goat", "--size", 7, "--seed", n).stdout for n in range(3)
    ]
    grids = [text.split("\n", 1)[1] for text in texts]
    assert puzzles_in("\n".join(grids)) == puzzles_in("".join(texts)) == list(map(parse, texts))


@pytest.mark.parametrize(
    "case", json.loads(text_of(EXAMPLES / "cases.json")), ids=lambda case: case["file"]
)
def test_example_worksheets(case):
    if "says" in case:
        assert case["says"] in refusal(case["file"], cwd=EXAMPLES)
        return
    path = EXAMPLES / case["file"]
    is_text = path.suffix not in {".pdf", ".docx", ".xlsx", ".xls", ".ods"}
    read = puzzles_in(text_of(path) if is_text else path.read_bytes(), path.name)
    clean = [parse(text_of(EXAMPLES / "clean" / name)) for name in case["same_as"]]
    assert [(p.grid, sorted(p.words)) for p in read] == [(p.grid, sorted(p.words)) for p in clean]


GRID = "C A T S\nO X U X\nW P I G\n"
ROWS = ("CATS", "OXUX", "WPIG")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  1 2 3 4\n1 C A T S\n2 O X U X\n3 W P I G\ncat\ncow", "CAT COW"),
        ("3 4\n  1 2 3 4\n1 C A T S\n2 O X U X\n3 W P I G\ncat\ncow", "CAT COW"),
        ("A B C D\n" + GRID + "cat\ncow", "CAT COW"),
        ("Farm\nCATS\nOXUX\nWPIG\n\nCAT, OX", "CAT OX"),
        ("['C', 'A', 'T', 'S'],\n['O', 'X', 'U', 'X'],\n['W', 'P', 'I', 'G']\ncat cow", "CAT COW"),
        (GRID + "Find cat, cow, ox and pig.", "CAT COW OX PIG"),
        (GRID + "Wörter\nCat\nHen\nPig", "CAT HEN PIG"),
        (GRID + "cat\ncow\n\nhen\n\nEnjoy!", "CAT COW HEN"),
        (GRID + "cat\tgato\ncow\tvaca\npig\tcerdo\nhen\tgallina", "CAT COW PIG HEN"),
        (GRID + "gato = cat\nvaca = cow\ncerdo = pig", "CAT COW PIG"),
        (GRID + "❄ cat ❄ cow ❄ hen", "CAT COW HEN"),
        (GRID + "cat - cow - hen - pig", "CAT COW HEN PIG"),
        (GRID + "Words: cat, cow\nTags: fun, free", "CAT COW"),
        (GRID + "Pets: cat, cats\nFarm: cow, pig\nBirds: hen", "CAT CATS COW PIG HEN"),
    ],
)
def test_labels_headings_and_clues_are_not_the_puzzle(text, words):
    assert parse(text)[:2] == (ROWS, tuple(words.split()))


def test_a_row_in_alphabetical_order_is_no_label_if_a_word_needs_it():
    assert parse("A B C D\nN X X X\nT X X X\nANT").height == 3


def test_blank_cells_round_a_shape_are_holes_and_a_note_says_so():
    (worksheet,) = read_puzzles(",,A\n,C,A,T\nH,O,R,S,E\n,W,X,X\n,,X\n\ncat,cow")
    notes = list(worksheet.notes)
    assert worksheet.puzzle.grid == ("..A..", ".CAT.", "HORSE", ".WXX.", "..X..")
    assert "holes" in notes[0]


@pytest.mark.parametrize(
    ("text", "says", "cured"),
    [
        ("Farm\n" + GRID, "--words", "Farm\n" + GRID + "cat"),
        ("CATS\nOXUX\nWPIG\ncat\nhorse\npig\nox", "header", "3 4\nCATS\nOXUX\nWPIG\ncat\nhorse"),
        ("F A R M\n\n" + GRID + "cat", "close up its letters", "FARM\n\n" + GRID + "cat"),
        ("Z O O\n" + GRID + "cat", "blank line", "Z O O\n\n" + GRID + "cat"),
        ("C,A,T,S\n,X,U,X\nW,P,I,G\ncat", "write . for", "C,A,T,S\n.,X,U,X\nW,P,I,G\ncat"),
        ("C A T S\nOXUX\nW P I G\ncat", "grid", GRID + "cat"),
    ],
)
def test_the_cure_that_an_error_gives_works(text, says, cured):
    with pytest.raises(PuzzleError, match=says):
        parse(text)
    assert parse(cured).height == 3


def test_a_hyphen_cell_matches_a_hyphen_which_elsewhere_takes_no_cell():
    solution = solve(parse("X R A Y Q\nX - R A Y\n\nx-ray\nxray"))
    assert [(m.word, m.row, m.length) for m in solution.matches] == [
        ("X-RAY", 0, 4),
        ("X-RAY", 1, 5),
        ("XRAY", 0, 4),
    ]


SETTINGS = """\
Title: Our\xa0pets 👩\u200d🏫
Directions: straight
Letters: CH, Ñ
Message: Well done
Bonus: DOG
3 4
C A T X
O X U X
W G O D
CAT = It purrs: loudly, and = often
COW
"""


def test_settings_and_clues_are_read_and_written_back():
    assert run("convert", stdin=SETTINGS).stdout == SETTINGS
    assert run("convert", stdin=SETTINGS.replace("3 4", "3x4")).stdout == SETTINGS
    assert "DOG (2,3) horizontal backward" in run(stdin=SETTINGS).stdout
    assert "DOG" not in run("-q", "-d", "classic", stdin=SETTINGS).stdout
    assert run("convert", stdin="Directions: circle each word\n" + PETS).stdout == PETS


def test_a_bonus_word_is_not_on_the_pupils_page(tmp_path):
    run("sheet", "--pages", "puzzle", "-o", tmp_path / "page.html", stdin=SETTINGS)
    assert ("COW" in text_of(tmp_path / "page.html"), "DOG" in text_of(tmp_path / "page.html")) == (
        1,
        0,
    )


def test_what_convert_writes_reads_back_the_same():
    for random in map(Random, range(100)):
        (worksheet,) = read_puzzles(typed_text(random, planted_puzzle(random)))
        assert read_puzzles(convert(worksheet)) == [worksheet._replace(notes=())]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("CAT", "classic"),
        ("CAT CXO", "forward"),
        ("CAT DOG", "straight"),
        ("CXO DOG", "all"),
        ("DOG HEN", "straight"),
        ("DOG HEN PIG", "classic"),
    ],
)
def test_auto_is_the_smallest_set_that_finds_the_words(words, name):
    puzzle = Puzzle(parse(PETS).grid, words.split())
    assert solve(puzzle, "auto") == solve(puzzle, name)


def test_a_document_is_searched_in_the_directions_that_it_uses(tmp_path):
    (tmp_path / "pets.ods").write_bytes(ods([*parse(PETS).grid, ["cat", "dog", "cow"]]))
    done = run("pets.ods", cwd=tmp_path)
    assert ("DOG (2,3)" in done.stdout, done.stderr) == (
        True,
        "directions: straight, as the words run\n",
    )
    assert run("convert", "pets.ods", cwd=tmp_path).stdout.startswith("Directions: straight\n3 4\n")


def test_several_puzzles_in_a_file_are_numbered_and_refused_where_one_is_wanted():
    both = PETS + "\n\n" + text_of(PUZZLES / "farm.txt")
    assert run(stdin=both).stdout.startswith(f"==> <stdin> <==\n{PETS_KEY}\n==> <stdin>#2 <==\n")
    assert "expected one puzzle, found 2" in refusal("convert", stdin=both)
    with pytest.raises(PuzzleError, match="expected one puzzle, found 2"):
        parse(both)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("list.json", b'["cat", "cow"]'),
        ("list.csv", b"word,clue\ncat,It purrs all day\ncow,It moos all day\n"),
        ("list.docx", as_docx([["Our own spelling list"], [], [], ["cat"], ["cow"]])),
    ],
)
def test_a_list_may_be_any_kind_of_file(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert run("-w", tmp_path / name, stdin=PETS[:-8]).stdout == PETS_KEY
    assert ": unwanted: COW: " in run("check", "--avoid", tmp_path / name, stdin=PETS[:-4]).stdout


def test_a_folder_is_read_in_natural_order(tmp_path):
    for name in ("10.md", "2.md"):
        written(tmp_path / name, PETS)
    assert [line[:7] for line in run("check", ".", cwd=tmp_path).stdout.splitlines()] == [
        "./2.md:",
        "./10.md",
    ]
    written(tmp_path / "a.txt", PETS)
    assert run("check", ".", cwd=tmp_path).stdout == "./2.md: ok\n./10.md: ok\n./a.txt: ok\n"


FAR_ROWS = '<table:table-row table:number-rows-repeated="1000000"/>'
FAR_CELL = '<table:table-cell table:number-columns-repeated="99"/>' + ods_cell("x")
LOCKED = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
BAD_FILES = {
    "cut.pdf": (lambda: pdf([[]])[:60], "expected a PDF, found a file that is damaged"),
    "empty.pdf": (lambda: pdf([[]]), "expected a grid of letters, found none in its text"),
    "long.pdf": (lambda: pdf([[]] * 1001), "at most 1,000 pages, found 1,001; if that is meant"),
    "text.docx": (PETS.encode, "expected a Word file, found a file that is damaged"),
    "locked.xlsx": (lambda: LOCKED, "password-protected"),
    "bomb.docx": (lambda: zipped({"a": b" " * 2**26, "b": "b"}), "at most 64 MB when unpacked"),
    "far.ods": (
        lambda: ods([["A"]], f"{FAR_ROWS}<table:table-row>{FAR_CELL}</table:table-row>"),
        "used range",
    ),
    "ragged.ods": (
        lambda: ods(["CATS", "OXU", "WPIG", ["cat"]]),
        "sheet 'Week 1', row 2: row 2 of",
    ),
    "bad.json": (lambda: b'{"grid": [["A", "B"]\n[]]}', "bad.json:2: expected JSON"),
    "other.json": (lambda: b'{"rows": []}', 'expected an object with "words"'),
    "ragged.json": (lambda: b'{"grid": ["AB", "C"], "words": []}', "expected 2 cells, found 1"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_document_gets_one_line(tmp_path, name):
    make, says = BAD_FILES[name]
    (tmp_path / name).write_bytes(make())
    assert says in refusal(name, cwd=tmp_path)


def test_a_missing_extra_is_named_with_its_command(tmp_path):
    bare = (sys.executable, "-S", "-m", "wordsearch")
    assert 'pip install ".[documents]"' in helpers.refusal(
        written(tmp_path / "a.pdf", ""), program=bare
    )
    assert 'pip install ".[pictures]"' in helpers.refusal(
        written(tmp_path / "a.png", ""), program=bare
    )
    assert "name a document or a picture as an argument" in refusal(stdin=b"%PDF-\xff")
