"""Our own PDFs, read as they look: each puzzle once, with its title and its list."""

from dataclasses import replace
from random import Random

import pytest
from helpers import PUZZLES, text_of
from in_process import refusal, run
from pages import bare_pages

from wordsearch import make, write_sheet
from wordsearch.inputs import read_puzzles
from wordsearch.model import ALL, FORWARD, Worksheet
from wordsearch.sheet import PageOptions, Solved, sheet_bytes
from wordsearch.solver import SearchOptions
from wordsearch.values import language_codes

WORDS = """apple badger candle dragon engine forest guitar harbour island jungle kitten ladder
meadow napkin orange pencil quartz rabbit saddle tunnel umbrella violin walnut yellow zebra sun
owl map river stone cloud bread chair lemon tiger whale
piano rocket window basket""".upper().split()
WORDS += ["ICE CREAM", "T-SHIRT"]
TITLES = ["Sea life", "Week 12", "At the railway station", "Things to find", "Ça va", "ART"]


def random_worksheet(random):
    words = random.sample(WORDS, random.randint(4, 18))
    search = SearchOptions(random.choice([FORWARD, ALL]))
    size = random.choice([None, (15, 15), (12, 18), (17, 13)])
    puzzle = make(words, search.directions, seed=random.randrange(999), size=size).puzzle
    absent = ("XYLOPHONE",) * (random.random() < 0.2)
    puzzle = puzzle._replace(title=random.choice(TITLES), words=puzzle.words + absent)
    return Solved(Worksheet(puzzle, label="label"), search.solve(puzzle))


def random_pages(seed):
    random = Random(seed)
    options = PageOptions(
        pages=random.choice(["key", "puzzle", "both"]),
        paper=random.choice(["letter", "a4", "6x9in", "11x8.5in"]),
        keys_per_page=random.choice([1, 2, 4]),
        lowercase=random.random() < 0.2,
        large_print=random.random() < 0.2,
        book=random.random() < 0.3,
    )
    if options.book:  # whose keys have no list
        options = replace(options, pages="both")
    return [random_worksheet(random) for _ in range(random.choice([1, 2, 5]))], options


def facts(worksheet):
    return worksheet.puzzle.title, worksheet.puzzle.grid, sorted(worksheet.puzzle.words)


@pytest.mark.parametrize("seed", [*range(25), 79, 91, 1265])  # the last three crowd their keys
def test_random_pages_read_back(seed):
    puzzles, options = random_pages(seed)
    readings = read_puzzles(bare_pages(sheet_bytes(puzzles, options, "a.pdf")[0]), "a.pdf")
    assert [facts(each) for each in readings] == [facts(s.worksheet) for s in puzzles]
    assert not any(each.clues for each in readings)
    notes = [note for each in readings for note in each.notes]
    assert len(notes) == options.book  # which names what a book's title page says


@pytest.mark.parametrize("flags", ["--pages key", "--pages both", "--keys-per-page 4", "--book"])
def test_shapes_and_holes_read_back(tmp_path, flags):
    files = [PUZZLES / f"{name}.txt" for name in ("heart", "message", "greek", "planets")]
    run("sheet", *files, "-d", "all", *flags.split(), "-o", tmp_path / "a.pdf")
    readings = read_puzzles(bare_pages(tmp_path / "a.pdf"), "a.pdf")
    wanted = [read_puzzles(text_of(file))[0] for file in files]
    assert [facts(each) for each in readings] == list(map(facts, wanted))


def test_a_page_of_clues_has_its_list_on_its_key_and_nowhere_else(tmp_path):
    puzzle = run("make", "perro = dog", "gato = cat", "vaca = cow", "--seed", 1).stdout
    for pages in "both", "puzzle":
        run("sheet", "--pages", pages, "-o", tmp_path / f"{pages}.pdf", stdin=puzzle)
    (tmp_path / "both.pdf").write_bytes(bare_pages(tmp_path / "both.pdf"))
    assert set(run("convert", tmp_path / "both.pdf").stdout.split()) > {"PERRO", "GATO", "VACA"}
    assert "expected a word list" in refusal(tmp_path / "puzzle.pdf")


@pytest.mark.parametrize("pages", ["puzzle", "key", "both"])
@pytest.mark.parametrize("language", language_codes())
def test_pages_in_any_language_read_back(tmp_path, language, pages):
    made = make(WORDS[:9], level="hard", title="Things", message="Well done", seed=1)
    made = made._replace(puzzle=made.puzzle._replace(words=(*made.puzzle.words, "XYLOPHONE")))
    write_sheet(made, tmp_path / "a.pdf", pages=pages, language=language)
    (reading,) = read_puzzles(bare_pages(tmp_path / "a.pdf"), "a.pdf")
    assert facts(reading) == facts(made)
