"""Our own pages, in PDF and HTML, read as they look: each puzzle, with its title and its list."""

from random import Random

import pytest
from helpers import PUZZLES, text_of
from in_process import refusal, run
from pages import bare_pages

from wordsearch import make, write_sheet
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.model import language_codes

WORDS = """apple badger candle dragon engine forest guitar harbour island jungle kitten ladder
meadow napkin orange pencil quartz rabbit saddle tunnel umbrella violin walnut yellow zebra sun
owl map river stone cloud bread chair lemon tiger whale
piano rocket window basket""".upper().split()
PHRASES = ["ICE CREAM", "T-SHIRT", "NEW YORK CITY"]
TITLES = ["Sea life", "Week 12", "At the railway station", "Things to find", "Ça va", "ART"]
SHAPES = ["circle", "diamond", "heart", "star", "tree", "triangle"]


def random_worksheet(random, language):
    words = random.sample(WORDS + PHRASES, random.randint(4, 18))
    words += random.choice([[], [], ["A"], ["I", "A"]])
    random.shuffle(words)
    if random.random() < 0.2:
        words = [f"{word} = Riddle number {number}" for number, word in enumerate(words)]
    shape = random.choice(SHAPES) if random.random() < 0.25 else None
    made = make(
        words,
        level=random.choice(["easy", "medium", "hard"]),
        shape=shape,
        size=None if shape else random.choice([None, (15, 15), (13, 18), (17, 13)]),
        title=random.choice(TITLES),
        language=language,
        seed=random.randrange(999),
    )
    absent = ("XYLOPHONE",) * (random.random() < 0.2)
    puzzle = made.puzzle._replace(words=made.puzzle.words + absent)
    return made._replace(puzzle=puzzle, label="")  # a book would sort them by level


def random_options(random):
    book = random.random() < 0.2  # whose keys have no list
    return {
        "book": book,
        "pages": "both" if book else random.choice(["key", "puzzle", "puzzle", "both"]),
        "paper": random.choice(["letter", "a4", "6x9in", "11x8.5in"]),
        "keys_per_page": random.choice([1, 2, 4]),
        "lowercase": random.random() < 0.2,
        "large_print": random.random() < 0.2,
        "sort": random.random() < 0.3,
        "list": "words",
        "puzzles_per_page": 1 if book else random.choice([1, 1, 2, 4]),
    }


def as_it_looks(path):
    """The pages without the puzzles that they carry."""
    if path.suffix == ".pdf":
        return bare_pages(path)
    return path.read_bytes() + b"<!-- edited -->"


def facts(worksheet):
    return worksheet.puzzle.title, worksheet.puzzle.grid, sorted(worksheet.puzzle.words)


@pytest.mark.parametrize("name", ["a.pdf", "a.html"])
@pytest.mark.parametrize(
    "seed", [*range(12), 19, 21, 36, 47, 88, 212, 234, 294, 407, 408, 456]
)  # the last few are crowded
def test_random_pages_read_back(tmp_path, seed, name):
    random = Random(seed)
    options, language = random_options(random), random.choice(language_codes())
    worksheets = [random_worksheet(random, language) for _ in range(random.choice([1, 1, 2, 5]))]
    write_sheet(worksheets, tmp_path / name, **options)
    readings = read_puzzles(as_it_looks(tmp_path / name), name)
    assert list(map(facts, readings)) == list(map(facts, worksheets))
    assert not any(each.clues for each in readings)
    notes = [note for each in readings for note in each.notes if "holes" not in note]
    assert len(notes) <= options["book"]  # which names what a book's title page says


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


@pytest.mark.parametrize("name", ["a.pdf", "a.html"])
@pytest.mark.parametrize("pages", ["puzzle", "key"])
@pytest.mark.parametrize(
    "words",
    [
        "a I cat dog",
        "y o a e casa perro niño",
        "s a t p i n sat pin tap nips",
        "a b c apple ball cat",
        "я и в кошка собака школа",
    ],
    ids=range(5),
)
def test_words_of_one_letter_read_back(tmp_path, words, pages, name):
    made = make(words.split(), title="Things", seed=1)
    write_sheet(made, tmp_path / name, pages=pages)
    (reading,) = read_puzzles(as_it_looks(tmp_path / name), name)
    assert facts(reading) == facts(made)


@pytest.mark.parametrize("words", ["किताब पानी घर सूरज कमल", "שלום ספר כלב חתול בית"], ids=range(2))
def test_a_web_page_in_another_script_reads_back(tmp_path, words):
    made = make(words.split(), title="Things", seed=1)
    write_sheet(made, tmp_path / "a.html")
    (reading,) = read_puzzles(as_it_looks(tmp_path / "a.html"), "a.html")
    assert facts(reading) == facts(made)


def test_a_list_s_last_line_may_have_only_words_of_one_letter(tmp_path):
    puzzle = make(["quartz", "a", "I", "o", "candle"], title="Things", seed=153)
    write_sheet(puzzle, tmp_path / "a.html", pages="puzzle")
    (reading,) = read_puzzles(as_it_looks(tmp_path / "a.html"), "a.html")
    assert facts(reading) == facts(puzzle)


@pytest.mark.parametrize("name", ["a.pdf", "a.html"])
@pytest.mark.parametrize("numbers", [range(1, 31), range(1, 6), range(1, 101), range(100, 112)])
def test_a_list_of_numbers_reads_back(tmp_path, numbers, name):
    made = make(list(map(str, numbers)), title="Things", seed=1)
    write_sheet(made, tmp_path / name, pages="puzzle")
    (reading,) = read_puzzles(as_it_looks(tmp_path / name), name)
    assert facts(reading) == facts(made)


@pytest.mark.parametrize("seed", [3, 23, 61, 73, 88, 115, 134, 145])
def test_a_crowded_list_with_words_of_one_letter_reads_back(tmp_path, seed):
    random = Random(seed)
    words = random.sample([word for word in WORDS if len(word) == 6], 14) + list("AIOYEU")
    random.shuffle(words)
    made = make(words, title="Things", seed=seed)
    write_sheet(made, tmp_path / "a.pdf", pages="puzzle", paper="a4")
    (reading,) = read_puzzles(as_it_looks(tmp_path / "a.pdf"), "a.pdf")
    assert facts(reading) == facts(made)


def test_an_edited_key_is_read_as_it_now_looks(tmp_path):
    made = make(WORDS[:5], title="Things", seed=1)
    write_sheet(made, tmp_path / "a.html")
    edited = text_of(tmp_path / "a.html").replace(">APPLE<", ">APPLY<")
    (reading,) = read_puzzles(edited.replace(">BADGER<", ' fill="#fff">BADGER<'), "a.html")
    assert facts(reading) == ("Things", made.puzzle.grid, ["APPLY", *WORDS[2:5]])


@pytest.mark.parametrize("marks", ["oooo", "ABCD", "1234"])
def test_a_printed_list_s_bullets_and_labels_are_no_words(marks):
    made = make(WORDS[:4], seed=1)
    cells = enumerate("".join(made.puzzle.grid))
    places = [(divmod(index, made.puzzle.width), cell) for index, cell in cells]
    rows = "".join(f"<text x={24 * x} y={24 * y}>{cell}</text>" for (y, x), cell in places)
    for n, (mark, word) in enumerate(zip(marks, WORDS, strict=False)):
        rows += f"<text x=0 y={400 + 20 * n}>{mark}</text><text x=36 y={400 + 20 * n}>{word}</text>"
    (reading,) = read_puzzles(f"<svg>{rows}</svg>", "a.html")
    assert list(reading.puzzle.words) == WORDS[:4]


@pytest.mark.parametrize("options", [{}, {"book": True}, {"language": "de", "keys_per_page": 4}])
def test_a_bonus_word_on_a_key_that_was_saved_again_is_not_listed(tmp_path, options):
    clues = {"otter": "It swims", "heron": "It wades", "stoat": "It hunts"}
    made = make(clues, bonus=["kingfisher", "sea bass"], seed=4)
    write_sheet(made, tmp_path / "a.pdf", pages="both", **options)
    (read,) = read_puzzles(bare_pages(tmp_path / "a.pdf"), "a.pdf")
    assert (set(read.listed), set(read.bonus)) == (set(made.listed), set(made.bonus))
