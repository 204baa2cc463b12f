"""What the test modules share: running the commands, and small puzzles to run them on."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from wordsearch import Direction, Puzzle
from wordsearch.inputs.lists.sources import lines_in
from wordsearch.inputs.lists.word_lists import lists_of

ROOT = Path(__file__).resolve().parents[2]
PUZZLES = ROOT / "puzzles"
CASES = ROOT / "tests" / "cases"
PACK = sorted((PUZZLES / "assignment").glob("*.txt"))
WORDSEARCH = (sys.executable, "-m", "wordsearch")
WORD_SEARCH = (sys.executable, "-m", "wordsearch.lookup")

PETS = "3 4\nC A T X\nO X U X\nW G O D\nCAT\nCOW\n"  # DOG is there too, backward
PETS_KEY = "CAT (0,0) horizontal\nCOW (0,0) vertical\nC A T   \nO       \nW       \n"


def run(*arguments, stdin="", program=WORDSEARCH, **options):
    """The finished process, with its output as text and its line ends untouched."""
    done = subprocess.run(
        [*program, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=120,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def refusal(*arguments, status=2, **options):
    """The message of a run that must fail with one line on stderr and nothing on stdout."""
    return error_of(run(*arguments, **options), status)


def error_of(done, status):
    """The one line of a finished run that failed with this status, and printed nothing else."""
    assert (done.returncode, done.stdout) == (status, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith("wordsearch: ")
    return line.removeprefix("wordsearch: ")


def chromium():
    """The browser's path. Without one the test is skipped, or fails if a browser is required."""
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("no chromium on PATH")
    return shutil.which("chromium")


def text_of(path):
    return path.read_text(encoding="utf-8")


def written(path, text):
    path.write_bytes(text.encode())
    return path


def without_escapes(text):
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)


def native(grid, words):
    """A puzzle file in the Grinnell form."""
    return "\n".join([f"{len(grid)} {len(grid[0])}", *map(" ".join, grid), *words, ""])


def random_search(seed):
    """A small puzzle, crowded with matches, and some directions to search it in."""
    random = Random(seed)
    letters = random.choice(["A", "AB", "AB", "ABC", "ABCDE", "ΑΒ字"])
    height, width = (random.choice([1, 1, 2, 3, 5, 8, 12]) for _ in range(2))
    cells = letters * 3 + random.choice(["", "."])
    grid = tuple("".join(random.choices(cells, k=width)) for _ in range(height))
    lengths = [1, 2, 2, 3, 3, 4, 5, 7, max(height, width), max(height, width) + 1]
    words = tuple(
        "".join(random.choices(letters, k=random.choice(lengths)))
        for _ in range(random.choice([1, 2, 4, 10, 40]))
    )
    return Puzzle(grid, words), random.sample(list(Direction), random.choice([1, 2, 3, 5, 8, 8]))


def lists_in(*arguments):
    """The lists in a file's content, as `make` takes them."""
    return lists_of(lines_in(*arguments))
