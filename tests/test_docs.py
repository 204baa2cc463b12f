"""What the documents show is what the program does."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from helpers import PUZZLES, ROOT, text_of
from illustrations import FOLDER, demo_frame, illustrations

PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.md", "wordsearch/**/*.md", "puzzles/**/*.md", "tests/benchmarks/*.md")
    for path in ROOT.glob(pattern)
)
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
@pytest.mark.parametrize("document", [page for page in PAGES if blocks(page, "console")])
def test_a_transcript_is_what_the_commands_print(document, tmp_path):
    shutil.copytree(PUZZLES, tmp_path / "puzzles")
    shutil.copytree(ROOT / "wordsearch", tmp_path / "wordsearch")
    shutil.copytree(ROOT / "tests" / "worksheets", tmp_path / "tests" / "worksheets")
    transcript = "".join(blocks(document, "console"))
    assert transcript
    assert "".join(replayed(transcript, tmp_path)) == transcript


def test_the_library_examples(tmp_path, monkeypatch):
    shutil.copytree(PUZZLES, tmp_path / "puzzles")
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(
        str(ROOT / "wordsearch/docs/scripting.md"), False, encoding="utf-8"
    )
    assert (failed, tried > 0) == (0, True)


def test_the_pictures_are_the_products_own():
    assert {path.name: text_of(path) for path in FOLDER.iterdir()} == illustrations()
    assert blocks("wordsearch/docs/teaching.md", "text") == [trimmed(demo_frame(False).plain)]


@pytest.mark.parametrize("document", PAGES)
def test_every_link_leads_somewhere(document):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', text_of(ROOT / document)):
        name, _, anchor = link.partition("#")
        target = ROOT / document if not name else (ROOT / document).parent / name
        assert target.exists(), link
        assert not anchor or re.search(f"(?mi)^#+ {anchor.replace('-', ' ')}$", text_of(target))


def test_the_plan_names_tests_that_exist():
    modules = list((ROOT / "tests").rglob("test_*.py"))
    names = {path.name for path in modules}
    names |= set(re.findall(r"def (test_\w+)", "".join(map(text_of, modules))))
    named = set(re.findall(r"`(test_[\w.]+)`", text_of(ROOT / "TESTPLAN.md")))
    assert named and named <= names
