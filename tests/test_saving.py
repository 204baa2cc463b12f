"""An output appears whole or not at all, and never in place of something that would be missed."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import in_process
import pytest
from helpers import PETS, WORDSEARCH, refusal, run, text_of, written

from wordsearch import load, make, parse, saving, write_sheet
from wordsearch.saving import Output

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these use links, pipes and signals")
SET = {f"puzzle-{number}.txt": b"text %d" % number for number in range(5)}


def contents(folder):
    return {path.name: text_of(path) for path in folder.iterdir()}


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("reads", ["in.txt", "- -w in.txt"])
def test_an_input_is_never_overwritten(tmp_path, link, reads):
    link(written(tmp_path / "in.txt", PETS if reads == "in.txt" else "CAT"), tmp_path / "out.html")
    before = contents(tmp_path)
    message = refusal(
        "sheet", *reads.split(), "--force", "-o", "out.html", stdin=PETS, cwd=tmp_path
    )
    assert (message.split(",")[0], contents(tmp_path)) == (
        "out.html: cannot write: it is an input",
        before,
    )


def test_redirected_input_is_never_overwritten(tmp_path):
    path = written(tmp_path / "pets.html", PETS)
    with open(path) as stdin:
        done = subprocess.run(
            [*WORDSEARCH, "sheet", "--force", "-o", path], stdin=stdin, capture_output=True
        )
    assert (done.returncode, text_of(path)) == (2, PETS)


def test_a_read_only_file_is_left_alone(tmp_path):
    path = written(tmp_path / "out.html", "old")
    path.chmod(0o444)
    assert "is read-only" in refusal("sheet", "--force", "-o", path, stdin=PETS)
    assert contents(tmp_path) == {"out.html": "old"}


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    path = written(tmp_path / "real.html", "old")
    path.chmod(0o640)
    os.symlink(path, tmp_path / "link.html")
    run("sheet", "--force", "-o", tmp_path / "link.html", stdin=PETS)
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
    with pytest.raises(OSError, match="No space left"):
        Output(str(written(tmp_path / "out.html", "old")), force=True).write_file(b"new")
    assert contents(tmp_path) == {"out.html": "old"}


@pytest.mark.parametrize(
    ("folder", "owner", "name"), [("new", saving, "_write_bytes"), (".", os, "replace")]
)
def test_a_class_set_that_fails_leaves_nothing(tmp_path, monkeypatch, folder, owner, name):
    fail_on_call(monkeypatch, owner, name, 3)
    with pytest.raises(OSError, match="No space left"):
        Output(str(tmp_path / folder)).write_set(SET)
    assert contents(tmp_path) == {}


def test_a_name_taken_at_the_last_moment_stops_the_whole_set(tmp_path):
    written(tmp_path / "puzzle-3.txt", "theirs")
    with pytest.raises(OSError, match=r"has puzzle-3\.txt already"):
        Output(str(tmp_path)).write_set(SET)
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


@pytest.mark.parametrize(
    "command",
    ["sheet -o old.html", "sheet -o old.pdf", "make cat -o old.txt", "convert -o old.txt"],
)
def test_a_file_that_is_not_our_pages_needs_force(tmp_path, command):
    path = written(tmp_path / command.split()[-1], "a term's work")
    assert "--force" in refusal(*command.split(), stdin=PETS, cwd=tmp_path)
    assert contents(tmp_path) == {path.name: "a term's work"}
    assert run(*command.split(), "--force", stdin=PETS, cwd=tmp_path).returncode == 0
    assert b"term" not in path.read_bytes()[:10]


def test_our_own_pages_are_replaced_until_someone_edits_them(tmp_path):
    path = tmp_path / "key.html"
    write_sheet(parse(PETS), path, title="First")
    write_sheet(parse(PETS), path, title="Second")
    written(path, text_of(path).replace("Second", "Edited"))
    with pytest.raises(FileExistsError, match="--force"):
        write_sheet(parse(PETS), path)
    assert "Edited" in text_of(path)


@pytest.mark.parametrize("out", ["a.pdf", "a.html", "a.html --play", "a.png --pages key", "a.txt"])
def test_the_only_copy_of_a_puzzle_is_replaced_only_by_itself(tmp_path, out):
    def made(*arguments):
        return in_process.run("make", *arguments, "-o", *out.split(), cwd=tmp_path).returncode

    assert [made("horse", "goat", "--seed", 1), made("horse", "goat", "--seed", 1)] == [0, 0]
    (path,) = tmp_path.iterdir()
    before = path.read_bytes()
    assert [made("horse", "goat", "--seed", 2), made("sheep", "duck", "--seed", 1)] == [2, 2]
    assert path.read_bytes() == before
    assert made("sheep", "duck", "--force") == 0 and path.read_bytes() != before


def test_the_library_keeps_an_only_copy_too(tmp_path):
    path, (first, second) = tmp_path / "a.html", (make(["horse", "goat"], seed=n) for n in (1, 2))
    write_sheet(first, path)
    for other in second, parse(PETS):
        with pytest.raises(FileExistsError, match="only copy"):
            write_sheet(other, path)
    write_sheet([first, second], path, title="Both")
    with pytest.raises(FileExistsError, match="only copy"):
        write_sheet(first, path)
    assert len(load(path)) == 2


def test_the_library_never_writes_over_what_it_read(tmp_path):
    path = tmp_path / "key.pdf"
    write_sheet(parse(PETS), path)
    before = path.read_bytes()
    with pytest.raises(FileExistsError, match="an input"):
        write_sheet(load(path), path, force=True, title="New")
    listed = written(tmp_path / "list.html", "<li>cat<li>cow")
    for worksheets in make(listed), load(path, words=listed):
        with pytest.raises(FileExistsError, match="an input"):
            write_sheet(worksheets, listed, force=True)
    assert (path.read_bytes(), text_of(listed)) == (before, "<li>cat<li>cow")


def test_a_folder_that_is_the_only_argument_is_lists_and_none_is_overwritten(tmp_path):
    (tmp_path / "lists").mkdir()
    written(tmp_path / "lists" / "a.txt", "horse\ngoat")
    assert "an input" in refusal("make", "lists", "-o", "lists/a.txt", "--force", cwd=tmp_path)
    assert parse(run("make", "lists", cwd=tmp_path).stdout).words == ("HORSE", "GOAT")
    assert parse(run("make", "lists", "cat", cwd=tmp_path).stdout).words == ("LISTS", "CAT")


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("make -o x.pptx", "expected a folder, or a name that ends in .txt, .pdf"),
        ("convert -o x.pdf", "expected a folder, or a name that ends in .txt"),
        ("sheet -o x.pptx", "expected a name that ends in .pdf"),
        ("sheet -o nowhere/x.html", "No such file"),
        ("make -o nowhere/x.txt", "No such file"),
    ],
)
def test_a_bad_output_is_found_before_the_input_is_read(tmp_path, command, says):
    assert says in refusal(*command.split(), stdin="\a", cwd=tmp_path)
    assert contents(tmp_path) == {}


def test_a_drive_with_no_modes_and_no_inodes_is_written_as_any_other(tmp_path, monkeypatch):
    real = os.stat

    def without_inode(*arguments, **keywords):
        status = real(*arguments, **keywords)
        return os.stat_result((status[0], 0, *status[2:]), {"st_mtime_ns": status.st_mtime_ns})

    source = written(tmp_path / "in.html", f"<pre>{PETS}</pre>")
    write_sheet(load(source), tmp_path / "out.html")
    monkeypatch.setattr(os, "stat", without_inode)
    fail_on_call(monkeypatch, os, "chmod", 1)
    write_sheet(load(source), tmp_path / "out.html", title="Again")
    assert "Again" in text_of(tmp_path / "out.html")
    with pytest.raises(FileExistsError, match="an input"):
        write_sheet(load(source), source, force=True)


@pytest.mark.parametrize("command", ["make cat -o e.txt", "sheet -o e.html"])
def test_a_title_that_is_not_utf_8_is_refused(tmp_path, command):
    message = refusal(*command.split(), "--title", "caf\udce9", stdin=PETS, cwd=tmp_path)
    assert message.startswith("argument --title: expected UTF-8 text")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8_is_used(tmp_path):
    path = written(tmp_path / "caf\udce9.txt", "horse\ngoat")
    assert run("make", path, "--level", "easy").stdout.startswith("Title: Caf?\n")
    assert run("sheet", written(path, PETS), "-o", tmp_path / "a.pdf").returncode == 0


def test_convert_writes_one_puzzle_to_a_file_and_several_to_a_folder(tmp_path):
    written(tmp_path / "pets.txt", f"{PETS}\n1 2\nO X\nOX\n")
    assert "-o FOLDER" in refusal("convert", "pets.txt", "-o", "both.txt", cwd=tmp_path)
    run("convert", "pets.txt", "-o", "both", cwd=tmp_path)
    assert contents(tmp_path / "both") == {
        "puzzle-01-pets.txt": PETS,
        "puzzle-02-pets.txt": "1 2\nO X\nOX\n",
    }
    run("convert", "-o", tmp_path / "one.txt", stdin=PETS.removeprefix("3 4\n") + "DOG")
    assert text_of(tmp_path / "one.txt") == f"Directions: straight\n{PETS}DOG\n"
