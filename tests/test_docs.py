"""What the documents show is what the program does."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from helpers import PUZZLES, ROOT, run, text_of
from rich.console import Console

from wordsearch import parse, solve
from wordsearch.demo.player import Player
from wordsearch.demo.screen import Screen
from wordsearch.demo.steps import Kind, search_steps
from wordsearch.model import CLASSIC
from wordsearch.solver import SearchOptions

COMMANDS = {"wordsearch": "wordsearch", "word_search": "wordsearch.lookup"}


def blocks(document, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(ROOT / document), re.DOTALL)


def trimmed(text):
    return "".join(f"{line.rstrip()}\n" for line in text.splitlines())


def replayed(transcript, folder):
    """The transcript's commands, each with what it prints now."""
    python = shlex.quote(sys.executable)
    names = "".join(f'{name}() {{ {python} -m {m} "$@"; }}\n' for name, m in COMMANDS.items())
    for command in re.findall(r"^\$ (.*)", transcript, re.MULTILINE):
        script = ["sh", "-c", f"{names}exec 2>&1\n{command}"]
        done = subprocess.run(script, cwd=folder, input=b"", capture_output=True, timeout=120)
        yield trimmed(f"$ {command}\n{done.stdout.decode()}")


@pytest.mark.skipif(os.name != "posix", reason="the transcripts are of a POSIX shell")
@pytest.mark.parametrize("document", ["README.md", "TESTPLAN.md", "puzzles/assignment/README.md"])
def test_a_transcript_is_what_the_commands_print(document, tmp_path):
    shutil.copytree(PUZZLES, tmp_path / "puzzles")
    shutil.copytree(ROOT / "wordsearch", tmp_path / "wordsearch")
    transcript = "".join(blocks(document, "console"))
    assert transcript
    assert "".join(replayed(transcript, tmp_path)) == transcript


def test_the_library_example():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_picture_is_a_real_key(tmp_path):
    run("sheet", "-d", "all", PUZZLES / "planets.txt", "-o", tmp_path / "key.svg")
    assert text_of(tmp_path / "key.svg") == text_of(PUZZLES / "planets-key.svg")


def demo_frame():
    puzzle = parse(text_of(PUZZLES / "farm.txt"))
    player = Player(search_steps(puzzle, SearchOptions(CLASSIC)), None, reveal=False)
    while (player.step.word, player.step.kind) != ("COW", Kind.MISMATCH):
        player.forward()
    return trimmed(
        Screen(solve(puzzle), 0, Console(no_color=True), True).frame(player, 90, 25).plain
    )


def test_the_demo_frame_is_a_real_one():
    assert blocks("README.md", "text") == [demo_frame()]


def test_the_plan_names_tests_that_exist():
    modules = list((ROOT / "tests").glob("test_*.py"))
    names = {path.name for path in modules}
    names |= set(re.findall(r"def (test_\w+)", "".join(map(text_of, modules))))
    named = set(re.findall(r"`(test_[\w.]+)`", text_of(ROOT / "TESTPLAN.md")))
    assert {path.name for path in modules} <= named <= names
