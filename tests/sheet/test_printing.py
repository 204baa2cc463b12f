"""A browser prints the HTML as the pages of the PDF."""

import os
import subprocess

import pytest
from helpers import PUZZLES, chromium
from pages import bare_pages, pdf_texts, squeezed

from wordsearch import load, make, write_sheet

FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync"
FILES = [PUZZLES / f"{name}.txt" for name in ("grinnell", "planets", "heart", "greek", "farm")]


def printed(folder, worksheets, **options):
    """Our PDF of the worksheets, and the one that a browser prints of our HTML."""
    direct, html, pdf = folder / "direct.pdf", folder / "sheet.html", folder / "printed.pdf"
    write_sheet(worksheets, direct, **options)
    write_sheet(worksheets, html, **options)
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    own = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}", html.as_uri()]
    subprocess.run([chromium(), *FLAGS.split(), *as_root, *own], capture_output=True, timeout=120)
    return direct, pdf


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"pages": "both"}, (612, 792)),
        ({"paper": "a4", "keys_per_page": 2}, (595, 842)),
        ({"book": True, "large_print": True, "paper": "6x9in"}, (432, 648)),
    ],
)
def test_a_browser_prints_the_pages_of_the_pdf_and_nothing_of_its_own(tmp_path, options, size):
    paths = printed(tmp_path, [load(file)[0] for file in FILES], **options)
    direct, browser = ([squeezed(t.replace(".", "")) for t in pdf_texts(p, size)] for p in paths)
    assert browser == direct


def test_a_printed_worksheet_is_read_back_from_the_side_where_reading_starts(tmp_path):
    lists = ["שלום כלב חתול מלך", "كتاب مدرسة سلام شمس", "γάτα σκύλος ψάρι"]
    made = [make(words.split(), size=7, seed=1) for words in lists]
    write_sheet(made, tmp_path / "both.pdf", pages="both")
    (tmp_path / "both.pdf").write_bytes(bare_pages(tmp_path / "both.pdf"))
    for pdf in *printed(tmp_path, made, pages="puzzle"), tmp_path / "both.pdf":
        read = [(each.puzzle.grid, set(each.puzzle.words)) for each in load(pdf)]
        assert read == [(each.puzzle.grid, set(each.puzzle.words)) for each in made]
