"""Pages with keys carry their puzzle files, and read back whole while they are unchanged."""

import io
import re
from base64 import b64decode

import pypdfium2
import pytest
from helpers import PETS, PUZZLES, ROOT, text_of, written
from in_process import run
from pages import bare_pages, pdf_texts, write_pages

from wordsearch import load, make, write_sheet
from wordsearch.inputs.files import ReadOptions
from wordsearch.inputs.own_pages import carried_puzzles
from wordsearch.saving import MARK, seal_of

CLUES = {"perro": 'Says "<b>woof</b>" & </template>', "Gato": "Maúlla\xa0mucho", "llama": "1 = 2"}
FILES = [PUZZLES / f"{name}.txt" for name in ("heart", "greek", "planets", "farm")]


@pytest.fixture(scope="module")
def made():
    options = {"message": "Hola", "bonus": ["yak"], "letters": "LL", "language": "es"}
    return [make(CLUES, level="hard", title="Granja", seed=seed, **options) for seed in (1, 2)]


def facts(worksheets):
    return [each._replace(label="", notes=(), typed=()) for each in worksheets]


@pytest.mark.parametrize("options", [{}, {"pages": "both"}, {"book": True, "title": "A book"}])
@pytest.mark.parametrize("name", ["out.pdf", "out.html"])
def test_they_read_back_whole(tmp_path, made, name, options):
    write_sheet(made, tmp_path / name, **options)
    assert facts(load(tmp_path / name)) == facts(made)


@pytest.mark.parametrize("name", ["out.pdf", "out.html"])
def test_convert_gives_the_files_that_were_printed(tmp_path, name):
    hebrew = written(tmp_path / "hebrew.txt", "2 3\nש ל ם\nא ב ג\nשלם\n")
    run("sheet", *FILES, hebrew, "--book", "-o", tmp_path / name)
    run("convert", tmp_path / name, "-o", tmp_path / "back")
    back = [text_of(path) for path in sorted((tmp_path / "back").iterdir())]
    assert back == [run("convert", file).stdout for file in [*FILES, hebrew]]


def test_printing_again_gives_no_answer_away(tmp_path, made):
    write_sheet(made[0], tmp_path / "first.pdf", pages="both")
    run("sheet", tmp_path / "first.pdf", "--pages", "puzzle", "-o", tmp_path / "again.html")
    assert re.findall("(?i)perro|gato|yak|hola", text_of(tmp_path / "again.html")) == []


def test_pupils_pages_alone_carry_nothing(tmp_path, made):
    write_sheet(made, tmp_path / "out.pdf", pages="puzzle")
    assert seal_of((tmp_path / "out.pdf").read_bytes()).puzzle_files == []


def test_a_page_that_is_cut_out_gives_no_answer_away(tmp_path, made):
    write_sheet(made[0], tmp_path / "both.pdf", pages="both")
    assert pypdfium2.PdfDocument(tmp_path / "both.pdf").count_attachments() == 0
    write_sheet(made[0], tmp_path / "both.html", pages="both")
    both = (tmp_path / "both.html").read_bytes()
    pupils = both[: both.rindex(b"<svg")] + both[both.rindex(b"</svg>") :]
    unpacked = b64decode(pupils.rpartition(MARK)[2].split()[0])
    assert seal_of(both).puzzle_files and seal_of(pupils) is None
    assert re.findall(b"(?i)perro|gato|yak|hola", pupils + unpacked) == []


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_web_page_is_whole_until_two_letters_are_swapped(tmp_path, made, line_end):
    write_sheet(made[0], tmp_path / "new.html")
    for path in tmp_path / "new.html", ROOT / "tests/stored/format-3.html":
        page = path.read_bytes().replace(b"\n", line_end)
        swapped = re.sub(rb">H<(.*?)>O<", rb">O<\1>H<", page, count=1)
        assert carried_puzzles(page, "a.html", ReadOptions())[0].bonus == ("YAK",)
        assert carried_puzzles(swapped, "a.html", ReadOptions()) == []


@pytest.mark.parametrize("ending", [".pdf", ".html"])
def test_pages_of_format_3_read_back_whole(ending):
    stored = ROOT / "tests/stored/format-3.txt"
    assert facts(load(stored.with_suffix(ending))) == facts(load(stored))


@pytest.mark.parametrize(("removed", "added", "left"), [(1, 0, 3), (0, 1, 5), (1, 1, 4)])
def test_a_pdf_whose_pages_have_changed_is_read_as_it_looks(tmp_path, removed, added, left):
    write_pages(tmp_path / "four.pdf", *FILES)
    write_pages(tmp_path / "one.pdf", PETS)
    document = pypdfium2.PdfDocument((tmp_path / "four.pdf").read_bytes())
    if removed:
        document.del_page(0)
    if added:
        document.import_pages(pypdfium2.PdfDocument(bare_pages(tmp_path / "one.pdf")))
    document.save(file := io.BytesIO())
    (tmp_path / "four.pdf").write_bytes(file.getvalue())
    read = load(tmp_path / "four.pdf")
    assert (len(read), read[-1].puzzle.height == 3) == (left, bool(added))


def test_an_html_page_that_was_edited_is_not_read_from_its_files(tmp_path):
    write_pages(tmp_path / "out.html", PUZZLES / "farm.txt", pages="both")
    written(tmp_path / "out.html", text_of(tmp_path / "out.html").replace(">K<", ">Q<"))
    assert "K" not in "".join(load(tmp_path / "out.html")[0].puzzle.grid)


def test_a_long_pdf_is_whole_and_in_order_and_the_same_every_time(tmp_path):
    many = [make(["cat", "cow"], title=f"Week {week}", seed=week) for week in range(30)]
    for name in "first.pdf", "second.pdf":
        write_sheet(many, tmp_path / name, pages="both")
    assert (tmp_path / "first.pdf").read_bytes() == (tmp_path / "second.pdf").read_bytes()
    weeks = [re.search(r"Week (\d+)", text)[1] for text in pdf_texts(tmp_path / "first.pdf")]
    assert weeks == 2 * [str(week) for week in range(30)]
    assert facts(load(tmp_path / "first.pdf")) == facts(many)
