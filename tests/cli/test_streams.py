"""Encodings, limits, and input or output that fails."""

import os
import subprocess
import sys

import pytest
from helpers import CASES, PETS, PETS_KEY, WORDSEARCH, native, refusal, run, text_of, written

CROWDED = native(["A" * 100] * 100, ["AA"])  # its key is more than a pipe holds
WITH_A_LIMIT_OF_TEN_BYTES = """
import sys
from wordsearch import cli, inputs
inputs.files.MAX_BYTES = 10
sys.exit(cli.main())
"""


def test_an_encoding_is_never_guessed():
    error = refusal(stdin=PETS.encode("utf-16"))
    assert "found UTF-16 text" in error and "pass --encoding utf-16" in error
    assert run("--encoding", "utf-16", stdin=PETS.encode("utf-16")).stdout == PETS_KEY


def test_piped_output_is_utf_8_in_any_locale():
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run(stdin=text_of(CASES / "greek.txt") + "ΩΩ", env=plain)
    assert done.stdout == text_of(CASES / "greek.out")
    assert "ΩΩ" in done.stderr


def test_an_input_over_64_mb_is_refused_unless_limits_are_lifted():
    assert refusal(stdin=PETS + " " * 64 * 2**20) == (
        "<stdin>: expected at most 64 MB of input, found more; if that is meant, pass --no-limits"
    )
    program = (sys.executable, "-c", WITH_A_LIMIT_OF_TEN_BYTES)
    assert "--no-limits" in refusal(stdin=PETS, program=program)
    assert run("--no-limits", stdin=PETS, program=program).stdout == PETS_KEY


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="this system has no /dev/zero")
def test_an_endless_input_is_refused_without_reading_on():
    assert "at most 64 MB" in refusal("/dev/zero")


def test_over_5_million_matches_are_refused():
    puzzle = native(["A" * 300] * 300, ["A" * n for n in range(2, 200)])
    assert "at most 5,000,000 matches" in refusal(stdin=puzzle)


def test_a_closed_pipe_ends_quietly(tmp_path):
    command = [*WORDSEARCH, written(tmp_path / "crowded.txt", CROWDED)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"AA (0,0) horizontal\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
@pytest.mark.parametrize("puzzle", [PETS, CROWDED], ids=["short", "long"])
def test_a_full_disk_is_named(puzzle):
    with open("/dev/full", "wb") as full:
        done = subprocess.run(
            WORDSEARCH, input=puzzle.encode(), stdout=full, stderr=subprocess.PIPE
        )
    assert done.stderr == b"wordsearch: <stdout>: cannot write: No space left on device\n"
    assert done.returncode == 2


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    assert refusal("-w", tmp_path, stdin=PETS).startswith(f"{tmp_path}: cannot read: ")
    assert "documents or pictures in this folder" in refusal(tmp_path)


def test_a_file_name_stays_one_line_of_text():
    assert refusal("a\nb\x1b[31m[red]").startswith(r"a\nb\x1b[31m[red]: cannot read")


def test_an_error_in_a_word_list_names_that_file(tmp_path):
    words = written(tmp_path / "list", "CAT\nD\aOG")
    assert refusal("-w", words, stdin=PETS).startswith(f"{words}:2: ")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "printed"),
    [
        ("2>/dev/full", 0, PETS_KEY),
        ("2>&-", 0, PETS_KEY),
        ("absent.txt 2>/dev/full", 2, ""),
        ("sheet -q -o key.html >&- && ls", 0, "key.html\n"),
        ("2>&1 >&-", 2, "wordsearch: <stdout>: cannot write: Bad file descriptor\n"),
    ],
)
def test_a_broken_stream_matters_only_if_a_result_is_lost(tmp_path, command, status, printed):
    shell = ("sh", "-c", f'"$@" {command}', "sh", *WORDSEARCH)
    done = run(program=shell, stdin=PETS + "HEN", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, printed)


def test_rich_text_is_named_even_as_wordpad_ends_it():
    assert "RTF" in refusal(stdin="{\\rtf1 a}\r\n\0")
