"""Every word of ours is in the page's language, and a puzzle file keeps that language."""

import re
import shutil

import pytest
from helpers import PETS, ROOT, text_of, written
from helpers import run as run_in_a_process
from in_process import refusal, run
from pages import bare_pages, html_pages, pdf_texts, texts

from wordsearch import Direction, Puzzle, Worksheet, check, load, make, write_sheet
from wordsearch.checker.findings import unwanted_words
from wordsearch.inputs.puzzles import read_puzzles
from wordsearch.languages.phrases import phrases_in
from wordsearch.model import language_codes

OTHERS = [code for code in language_codes() if code != "en"]
ENGLISH = phrases_in("en")
EVERYTHING = "Directions: all\nMessage: XXUXW\nBonus: DOG\n" + PETS.replace(
    "CAT\n", "CAT = zzz\nHEN\n"
)


@pytest.mark.parametrize("code", OTHERS)
def test_a_table_has_every_phrase_with_its_gaps(code):
    gaps = [
        {name: text.count("{}") for name, text in each.items()}
        for each in (phrases_in(code), ENGLISH)
    ]
    assert gaps[0] == gaps[1]


@pytest.mark.parametrize("options", [{"pages": "both"}, {"book": True, "list": "none"}])
@pytest.mark.parametrize("code", OTHERS)
def test_no_english_is_left_on_a_page(tmp_path, code, options):
    said = " ".join(texts(*html_pages(tmp_path, EVERYTHING, language=code, **options)))
    own = set(re.findall(r"\w+", " ".join(phrases_in(code).values())))
    assert set(re.findall(r"\b\w*[a-z]\w*", said)) - own <= {"zzz", "puzzle"}  # the file's name
    assert f'<html lang="{code}">' in text_of(tmp_path / "out.html")


@pytest.mark.parametrize(
    ("ways", "says"),
    [
        ("classic", "de izquierda a derecha o de arriba hacia abajo"),
        ("all", "en horizontal, en vertical o en diagonal, y pueden estar al revés"),
        ("down", "de arriba hacia abajo"),
        ("diagonal,right", "de izquierda a derecha o en diagonal"),
        (
            "up,down-left,right",
            "de izquierda a derecha, de abajo hacia arriba o "
            "bajando en diagonal hacia la izquierda",
        ),
    ],
)
def test_the_instructions_are_true_of_the_directions(tmp_path, ways, says):
    (page,) = html_pages(tmp_path, f"Language: es\nDirections: {ways}\n{PETS}", pages="puzzle")
    assert f"Las palabras se leen {says}." in " ".join(texts(page))


@pytest.mark.parametrize("code", language_codes())
def test_no_two_directions_are_worded_alike(code):
    names = [prefix + way.value for way in Direction for prefix in ("", "key_")]
    assert len({phrases_in(code)[name] for name in names}) == 16


def test_a_flag_wins_over_the_line_and_each_puzzle_has_its_own(tmp_path):
    puzzles = f"Language: fr\n{PETS}", f"Language: DE\n{PETS}"
    assert [page[0].text for page in html_pages(tmp_path, *puzzles)] == ["1", "2"]
    assert {"Mots mêlés", "Suchsel"} <= set(texts(*html_pages(tmp_path, *puzzles)))
    assert "Suchsel" not in texts(*html_pages(tmp_path, *puzzles, language="it"))


def test_make_and_convert_write_the_line(tmp_path):
    made = run("make", "gato", "perro", "--language", "es").stdout
    assert "Language: es\n" in made and load(written(tmp_path / "p.txt", made))[0].language == "es"
    assert "Language: pt\n" in run("make", stdin="Language: pt\ngato\ncão\n").stdout
    assert run("convert", "--language", "it", stdin=made).stdout.count("Language: it\n") == 1
    assert make(["gato"], language="ES").language == "es"


def test_a_line_that_names_no_language_of_ours_is_no_setting(tmp_path):
    (worksheet,) = load(written(tmp_path / "p.txt", f"Language: a bridge\n{PETS}"))
    assert (worksheet.language, worksheet.puzzle.title) == (None, "Language: a bridge")
    assert "expected de, en, es, fr, it, pt; found 'xx'" in refusal("--language", "xx", stdin=PETS)


def test_the_language_chooses_the_rude_words():
    rude = min(
        set(unwanted_words(["de"])) - set(unwanted_words(["en"])), key=lambda w: (-len(w), w)
    )
    puzzle = Puzzle([rude], [])
    assert rude in [finding.word for finding in check(Worksheet(puzzle, language="de"))]
    assert rude not in [finding.word for finding in check(puzzle)]


def test_a_new_language_is_only_a_new_table(tmp_path):
    shutil.copytree(ROOT / "wordsearch", tmp_path / "wordsearch")
    tables = tmp_path / "wordsearch" / "languages"
    written(tables / "nl.json", text_of(tables / "en.json").replace("Word search", "Woordzoeker"))
    done = run_in_a_process("make", "kat", "koe", "--language", "nl", "-o", "a.html", cwd=tmp_path)
    assert done.returncode == 0 and "Woordzoeker" in text_of(tmp_path / "a.html")


@pytest.mark.parametrize(("lowercase", "word"), [(False, "STRAẞE"), (True, "Straße")])
def test_a_sharp_s_is_in_the_case_of_its_fellows(tmp_path, lowercase, word):
    path = tmp_path / "a.pdf"
    write_sheet(make(["Straße", "Haus"], seed=1), path, pages="both", lowercase=lowercase)
    printed = " ".join(pdf_texts(path))
    assert word in printed and ("ẞ" if lowercase else "ß") not in printed
    (read,) = read_puzzles(bare_pages(path), "a.pdf")
    assert read.puzzle == load(path)[0].puzzle._replace(title=read.puzzle.title)
