"""An output appears whole or not at all, and never in place of something that would be missed."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import PETS, WORDSEARCH, refusal, run, text_of, written

from wordsearch.cli import outputs
from wordsearch.cli.failures import Failure

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these use links, pipes and signals")
SET = {f"puzzle-{number}.txt": f"text {number}" for number in range(5)}


def contents(folder):
    return {path.name: text_of(path) for path in folder.iterdir()}


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("reads", ["in.txt", "- -w in.txt"])
def test_an_input_is_never_overwritten(tmp_path, link, reads):
    link(written(tmp_path / "in.txt", PETS if reads == "in.txt" else "CAT"), tmp_path / "out.html")
    before = contents(tmp_path)
    message = refusal("sheet", *reads.split(), "-o", "out.html", stdin=PETS, cwd=tmp_path)
    assert (message.split(",")[0], contents(tmp_path)) == ("out.html: is the input in.txt", before)


def test_redirected_input_is_never_overwritten(tmp_path):
    path = written(tmp_path / "pets.html", PETS)
    with open(path) as stdin:
        done = subprocess.run([*WORDSEARCH, "sheet", "-o", path], stdin=stdin, capture_output=True)
    assert (done.returncode, text_of(path)) == (2, PETS)


def test_a_read_only_file_is_left_alone(tmp_path):
    path = written(tmp_path / "out.html", "old")
    path.chmod(0o444)
    assert "is read-only" in refusal("sheet", "-o", path, stdin=PETS)
    assert contents(tmp_path) == {"out.html": "old"}


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    path = written(tmp_path / "real.html", "old")
    path.chmod(0o640)
    os.symlink(path, tmp_path / "link.html")
    run("sheet", "-o", tmp_path / "link.html", stdin=PETS)
    assert (text_of(path)[:9], path.stat().st_mode & 0o777) == ("<!DOCTYPE", 0o640)


def test_a_pipe_is_written_to(tmp_path):
    pipe = tmp_path / "out.html"
    os.mkfifo(pipe)
    reading = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert run("sheet", "-o", pipe, stdin=PETS).returncode == 0
    assert (os.read(reading, 9), pipe.is_fifo()) == (b"<!DOCTYPE", True)
    os.close(reading)


def fail_on_call(monkeypatch, owner, name, number):
    real, calls = getattr(owner, name), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            raise OSError(28, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    fail_on_call(monkeypatch, os, "replace", 1)
    with pytest.raises(Failure, match="cannot write: No space left"):
        outputs.write_file(str(written(tmp_path / "out.html", "old")), b"new", [])
    assert contents(tmp_path) == {"out.html": "old"}


@pytest.mark.parametrize(
    ("folder", "owner", "name"), [("new", outputs, "write_bytes"), (".", os, "replace")]
)
def test_a_class_set_that_fails_leaves_nothing(tmp_path, monkeypatch, folder, owner, name):
    fail_on_call(monkeypatch, owner, name, 3)
    with pytest.raises(Failure, match="No space left"):
        outputs.write_set(str(tmp_path / folder), SET)
    assert contents(tmp_path) == {}


def test_a_name_taken_at_the_last_moment_stops_the_whole_set(tmp_path):
    written(tmp_path / "puzzle-3.txt", "theirs")
    with pytest.raises(Failure, match=r"puzzle-3\.txt: exists already"):
        outputs.write_set(str(tmp_path), SET)
    assert contents(tmp_path) == {"puzzle-3.txt": "theirs"}


@pytest.mark.parametrize("exists", [False, True])
def test_of_two_class_sets_that_race_one_wins_whole(tmp_path, exists):
    def make(word):
        return run("make", word, "--size", 8, "--count", 30, "-o", tmp_path / "two").returncode

    if exists:
        (tmp_path / "two").mkdir()
    with ThreadPoolExecutor() as pool:
        statuses = dict(zip(pool.map(make, ["CAT", "DOG"]), ["CAT", "DOG"], strict=True))
    assert set(statuses) == {0, 2}
    assert [text.split()[-1] for text in contents(tmp_path / "two").values()] == [statuses[0]] * 30


STOPPED_MIDWAY = """
import os, signal, sys
from wordsearch.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
replace, number = os.replace, int(sys.argv.pop())
os.replace = lambda *paths: (replace(*paths), signal.raise_signal(number))
sys.exit(main())
"""


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_an_interrupted_class_set_is_not_left_in_part(tmp_path, number, status):
    program = (sys.executable, "-c", STOPPED_MIDWAY)
    done = run("make", "cat", "--count", 5, "-o", tmp_path, int(number), program=program)
    assert (done.returncode, len(contents(tmp_path))) == (status, 5)
