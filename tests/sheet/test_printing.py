"""A browser prints the HTML as the pages of the PDF."""

import os
import shutil
import subprocess

import pytest
from helpers import PUZZLES, run
from pages import pdf_texts, squeezed

from wordsearch import parse

FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync"
FILES = [PUZZLES / f"{name}.txt" for name in ("grinnell", "planets", "heart", "greek", "farm")]


@pytest.fixture(autouse=True)
def browser():
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("no chromium on PATH")


def printed(folder, *arguments, stdin=""):
    html, pdf = folder / "sheet.html", folder / "printed.pdf"
    assert run("sheet", *arguments, "-o", html, stdin=stdin).returncode == 0
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    own = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}", html.as_uri()]
    subprocess.run(["chromium", *FLAGS.split(), *as_root, *own], capture_output=True, timeout=120)
    return pdf


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        ("--pages both", (612, 792)),
        ("--paper a4 --keys-per-page 2", (595, 842)),
        ("--book --large-print --paper 6x9in", (432, 648)),
    ],
)
def test_a_browser_prints_the_pages_of_the_pdf_and_nothing_of_its_own(tmp_path, flags, size):
    run("sheet", *FILES, *flags.split(), "-o", tmp_path / "direct.pdf")
    paths = tmp_path / "direct.pdf", printed(tmp_path, *FILES, *flags.split())
    direct, browser = ([squeezed(t.replace(".", "")) for t in pdf_texts(p, size)] for p in paths)
    assert browser == direct


@pytest.mark.parametrize("words", ["שלום כלב חתול מלך", "كتاب مدرسة سلام شمس", "γάτα σκύλος ψάρι"])
def test_a_printed_worksheet_is_read_back_from_the_side_where_reading_starts(tmp_path, words):
    text = run("make", *words.split(), "--size", 7, "--seed", 1).stdout
    run("sheet", "--pages", "both", "-o", tmp_path / "direct.pdf", stdin=text)
    for pdf in printed(tmp_path, "--pages", "puzzle", stdin=text), tmp_path / "direct.pdf":
        read = parse(run("convert", pdf).stdout)
        assert (read.grid, set(read.words)) == (parse(text).grid, set(parse(text).words))
