"""`--sort`, `--font`, a PNG, and a Ctrl-C while Typst works."""

import os
import signal
import struct
import sys
import zlib
from threading import Event

import pytest
import typst
from helpers import PETS, native, text_of, written
from in_process import refusal, run
from pages import html_pages, texts, write_pages

from wordsearch import Puzzle, PuzzleError, Worksheet, solve
from wordsearch.sheet.contents import Solved
from wordsearch.sheet.documents import sheet_bytes
from wordsearch.sheet.options import PageOptions

MONO = next(font for font in typst.Fonts(False).fonts() if font.family == "DejaVu Sans Mono")
INSTALLED = next((font for font in typst.Fonts().fonts() if font.path), None)


def test_a_sorted_list_keeps_accents_with_their_letters(tmp_path):
    words = ["ZORRO", "ÑU", "ÁRBOL", "OSO", "NUTRIA", "ARCE", "ABEJA"]
    puzzle = native([word.ljust(6, "X") for word in words], words)
    for page in html_pages(tmp_path, puzzle, pages="both", sort=True):
        listed = [text for text in texts(page) if text in words]
        assert listed == ["ABEJA", "ÁRBOL", "ARCE", "NUTRIA", "ÑU", "OSO", "ZORRO"]


def test_sorted_clues_are_numbered_alike_on_the_key(tmp_path):
    puzzle = PETS.replace("CAT\n", "CAT = Purrs\n").replace("COW\n", "COW = Moos\n")
    page, key = html_pages(tmp_path, puzzle, pages="both", sort=True)
    assert [text for text in texts(page) if text in ("Purrs", "Moos")] == ["Moos", "Purrs"]
    assert {"1. COW", "2. CAT"} <= set(texts(key))


def test_a_font_is_chosen_by_name(tmp_path):
    write_pages(tmp_path / "out.pdf", font=MONO.family.lower())
    write_pages(tmp_path / "out.html", font=MONO.family.lower())
    assert b"DejaVuSansMono" in (tmp_path / "out.pdf").read_bytes()
    assert "font-family=\"'DejaVu Sans Mono', " in text_of(tmp_path / "out.html")


@pytest.mark.skipif(not INSTALLED, reason="this needs a font's file")
def test_a_fonts_file_goes_inside_the_pages(tmp_path):
    write_pages(tmp_path / "out.pdf", font=INSTALLED.path)
    write_pages(tmp_path / "out.svg", font=INSTALLED.path)
    assert INSTALLED.family.replace(" ", "").encode() in (tmp_path / "out.pdf").read_bytes()
    assert (tmp_path / "out.svg").stat().st_size > os.path.getsize(INSTALLED.path)


@pytest.mark.parametrize(
    ("font", "says"),
    [
        (
            "Libertinus Serf",
            "named 'Libertinus Serf'; give its file, or one of: Libertinus Serif, ",
        ),
        ("absent.ttf", "cannot read the font 'absent.ttf': No such file"),
        ("empty.otf", "expected a .ttf or .otf font in 'empty.otf'"),
    ],
)
def test_a_font_that_is_not_there_is_an_error(tmp_path, font, says):
    written(tmp_path / "empty.otf", "no font")
    assert says in refusal("sheet", "--font", font, "-o", "out.html", stdin=PETS, cwd=tmp_path)


def chunks_of(png):
    at, chunks = 8, {}
    while at < len(png):
        (length,) = struct.unpack_from(">I", png, at)
        content = png[at + 4 : at + 8 + length]
        assert struct.unpack_from(">I", png, at + 8 + length) == (zlib.crc32(content),)
        chunks[content[:4]], at = content[4:], at + 12 + length
    return chunks


def test_a_png_is_one_grid_at_300_dots_an_inch_and_is_ours(tmp_path):
    for pages in "key", "puzzle":  # the second replaces the first
        assert run("sheet", "--pages", pages, "-o", tmp_path / "a.png", stdin=PETS).returncode == 0
    chunks = chunks_of((tmp_path / "a.png").read_bytes())
    assert struct.unpack_from(">I", chunks[b"IHDR"]) == (456 * 300 // 72,)
    assert struct.unpack(">IIB", chunks[b"pHYs"]) == (11811, 11811, 1)
    assert list(chunks)[-1] == b"IEND"
    assert "one grid" in refusal("sheet", "--pages", "both", "-o", tmp_path / "b.png", stdin=PETS)
    unknown = Puzzle(["\u0378"], [])  # a place in Unicode that has no letter
    solved = Solved(Worksheet(unknown), solve(unknown), PageOptions())
    with pytest.raises(PuzzleError, match="no installed font has"):
        sheet_bytes([solved], PageOptions(), "b.png")


@pytest.mark.skipif(sys.platform == "win32", reason="this uses signals")
def test_ctrl_c_does_not_wait_for_typst(tmp_path, monkeypatch):
    released = Event()

    def compile_for_ever(*_, **__):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # as deaf as compiled code
        os.kill(os.getpid(), signal.SIGINT)
        assert released.wait(30), "the command waited"

    monkeypatch.setattr(typst, "compile", compile_for_ever)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    done = run("sheet", "-o", tmp_path / "out.pdf", stdin=PETS)
    signal.signal(signal.SIGINT, usual)
    released.set()
    assert (done.returncode, list(tmp_path.iterdir())) == (130, [])
