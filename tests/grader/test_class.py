"""A whole class is marked, with each student's program confined.

`class/` has model-written submissions. Their marks in `labels.json` are model-labelled: they were
given by reading alone, without sight of the grader.
"""

import json
import os
import shutil
import socket
from pathlib import Path

import pytest
from helpers import ROOT, text_of, written
from in_process import refusal
from marking import CLASS, RIGHT_C, class_of, marked, needs_tools
from terminal import Terminal

LABELS = json.loads(text_of(CLASS / "labels.json"))
pytestmark = needs_tools

# Where the program's marks differ from the labels, and by how much.
DIFFERENCES = {
    # It forgives one unchecked input in each group, and tries no bad word. The labels do neither.
    "calls_strstr": {"verifies input": +1},
    "horizontal_only": {"verifies input": +1},
    "misses_edges": {"verifies input": +1},
    "transposed_unspaced": {"verifies input": +1},
    "wraps_rows": {"verifies input": +1},
    "retry_loop_fifty_words": {"verifies input": +1},  # its hangs keep the grids from being tried
    "mentions_strstr_headings": {"located list": -1},  # two slips, which the labels take as one
    "width_first": {"dimensions": -1},
    "feof_and_dots": {"reads words": +1, "located list": -1},  # it sees the effect, not the cause
    "width_assert": {"reads words": -1, "vertical": +1},
}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_class_gets_the_marks_that_reading_gave_it(tmp_path):
    before = snapshot(CLASS)
    rows, printed = marked(CLASS / "grinnell", tmp_path / "marks", "--timeout", "2")
    notes = {student: row.pop("note") for student, row in rows.items()}
    assert set(rows.pop("missing_semicolon").values()) == {""}
    differences = {}
    for student, row in rows.items():
        pairs = zip(row, LABELS["grinnell"][student]["marks"], strict=False)
        differences[student] = {
            part: int(row[part]) - n for part, n in pairs if int(row[part]) != n
        }
    assert {student: each for student, each in differences.items() if each} == DIFFERENCES
    assert len(rows) == 19 and snapshot(CLASS) == before
    assert notes["calls_strstr"] == "calls strstr in calls_strstr.c"
    assert (notes["mentions_strstr_headings"], notes["missing_semicolon"]) == (
        "",
        "needs a person: it could not be built or started",
    )
    assert "error: expected" in text_of(tmp_path / "marks" / "missing_semicolon.txt")
    assert "commonest mistakes:\n  7 of 20: It does not verify the " in printed
    assert printed.endswith("needing a person: missing_semicolon\n")


def test_a_jhu_class_loses_points_in_the_parts_that_reading_found(tmp_path):
    rows, _ = marked(CLASS / "jhu", tmp_path / "marks", assignment="jhu")
    losing = {
        name: [part for part in list(row)[:-2] if row[part] != "2"] for name, row in rows.items()
    }
    assert losing == {name: label["loses_in"] for name, label in LABELS["jhu"].items()}


def said_by_build(tmp_path, script, *options):
    """What a script prints, when it is run confined as a student's failing build."""
    folder = class_of(tmp_path, {"one/try.py": script, "other.py": "# the other's secret"})
    marked(folder, tmp_path / "marks", "--build", "python3 try.py; false", *options)
    return text_of(tmp_path / "marks" / "one.txt")


def attempts(*expressions):
    lines = [
        f"try: {each}; print('done')\nexcept Exception: print('refused')" for each in expressions
    ]
    return "import os, socket\n" + "\n".join(lines)


@pytest.mark.parametrize(("options", "says"), [((), "refused"), (("--unconfined",), "done")])
def test_a_program_reaches_nothing_beyond_its_copy(tmp_path, monkeypatch, options, says):
    written(tmp_path / "private.txt", "the instructor's")
    monkeypatch.setenv("INSTRUCTORS_TOKEN", "1")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        script = attempts(
            f"open({str(tmp_path / 'private.txt')!r}).read()",
            f"open({str(tmp_path / 'class' / 'other.py')!r}).read()",
            f"open({str(ROOT / 'wordsearch' / 'textbook.py')!r}).read()",
            f"open({str(tmp_path / 'planted')!r}, 'w')",
            f"socket.create_connection({listener.getsockname()!r}, 2)",
            "os.environ['INSTRUCTORS_TOKEN']",
        )
        assert said_by_build(tmp_path, script, *options).count(f"| {says}\n") == 6
    assert (tmp_path / "planted").exists() == (says == "done")


def test_a_folder_among_the_visible_ones_is_hidden(tmp_path, monkeypatch):
    from wordsearch.grader import sandbox

    written(tmp_path / "library.txt", "")
    monkeypatch.setattr(sandbox, "SYSTEM", f"{sandbox.SYSTEM} {tmp_path}")
    paths = [tmp_path / "library.txt", tmp_path / "class" / "other.py"]
    script = attempts(*(f"open({str(path)!r})" for path in paths))
    assert "| done\n    | refused\n" in said_by_build(tmp_path, script)


def test_a_link_in_a_submission_is_not_followed(tmp_path):
    folder = class_of(tmp_path, {"right/solver.c": RIGHT_C, "copier/notes.txt": ""})
    (folder / "copier" / "solver.c").symlink_to(folder / "right" / "solver.c")
    rows, _ = marked(folder, tmp_path / "marks", "--build", "cc solver.c")
    assert (rows["right"]["total"], rows["copier"]["total"]) == ("21", "")


def running(marker):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path] if path.read_bytes() == f"sleep\0{marker}\0".encode() else []
        except OSError:  # it has just ended
            continue
    return found


def test_no_process_is_left_behind(tmp_path):
    marker = f"99.{os.getpid()}"
    script = f"import subprocess\nsubprocess.Popen(['sleep', '{marker}'], start_new_session=True)"
    assert "| started" in said_by_build(tmp_path, f"{script}\nprint('started')")
    assert running(marker) == []


@pytest.mark.parametrize(
    "script",
    [
        "import time\nheld = [b'x' * 2**24 for _ in range(50)]\ntime.sleep(9)",
        "import os\nos.system('for n in $(seq 99); do sleep 9 & done; wait')",
    ],
)
def test_memory_and_processes_are_bounded(tmp_path, script):
    assert "it took over 512 MB of memory or 64 processes" in said_by_build(tmp_path, script)


@pytest.mark.parametrize(
    "script",
    [
        "for n in range(10**6): open(f'/tmp/{n}', 'w')",
        "import time\nfor n in range(30): open(f'{n}', 'wb').write(bytes(10**7))\ntime.sleep(9)",
    ],
)
def test_disk_is_bounded_in_all(tmp_path, script):
    assert "it took over 256 MB of disk or 10,000 files" in said_by_build(tmp_path, script)


def test_it_has_its_own_tmp_and_no_memory_that_is_not_counted(tmp_path):
    name = f"/tmp/left-by-a-student-{os.getpid()}"
    script = attempts(f"open({name!r}, 'w')", "os.memfd_create('held')")
    assert "| done\n    | refused\n" in said_by_build(tmp_path, script)
    assert not os.path.exists(name)


def test_where_apparmor_stops_bubblewrap_the_cure_is_a_profile(tmp_path, monkeypatch):
    from wordsearch.grader import sandbox

    fake = written(tmp_path / "bwrap", "#!/bin/sh\necho 'uid map: Permission denied' >&2; exit 1")
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sandbox, "APPARMOR_SWITCH", str(written(tmp_path / "switch", "1\n")))
    arguments = ["--class", class_of(tmp_path, {"one.py": ""}), "-o", tmp_path / "marks"]
    said = refusal("grade", "--assignment", "jhu", *arguments)
    assert all(text in said for text in ("uid map", "{ userns, }", "--unconfined"))


def test_marks_that_a_person_gave_to_unbuilt_work_stay(tmp_path):
    folder = class_of(tmp_path, {"one.c": "void absent(void); int main(void) { absent(); }"})
    marked(folder, out := tmp_path / "marks")
    written(out / "marks.csv", text_of(out / "marks.csv").replace(",,needs", ",12,needs"))
    assert marked(folder, out)[0]["one"]["total"] == "12"


def test_a_build_with_the_address_sanitizer_runs(tmp_path):
    overrun = "int main(void) { int row[2], i = 2; return row[i]; }\n"
    folder = class_of(tmp_path, {"right.c": RIGHT_C, "overrun.c": overrun})
    rows, _ = marked(folder, tmp_path / "marks", "--build", "cc -g -fsanitize=address *.c")
    assert (rows["right"]["total"], rows["overrun"]["total"]) == ("21", "0")
    assert "stack-buffer-overflow" in text_of(tmp_path / "marks" / "overrun.txt")


def test_without_bubblewrap_nothing_is_run(tmp_path, monkeypatch):
    folder = class_of(tmp_path, {"one.py": ""})
    monkeypatch.setenv("PATH", str(tmp_path))
    arguments = ["--class", folder, "-o", tmp_path / "marks", "--build", f"> {tmp_path}/ran"]
    assert "--unconfined" in refusal("grade", "--assignment", "grinnell", *arguments)
    assert sorted(tmp_path.iterdir()) == [folder]


def test_names_stay_text_and_stay_apart(tmp_path):
    names = ["=1+1.txt", "007.txt", "Zoë, 2.txt", "twin.md", "twin.txt", "two/a.py", "two/b.py"]
    rows, _ = marked(class_of(tmp_path, dict.fromkeys([*names, ".DS_Store"], "")), tmp_path / "m")
    assert set(rows) == {"'=1+1", "'007", "Zoë, 2", "twin.md", "twin.txt", "two"}
    assert (rows["two"]["total"], rows["twin.md"]["total"]) == ("0", "")
    assert (tmp_path / "m" / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    assert text_of(tmp_path / "m" / "=1+1.txt").startswith("Marks for =1+1\n")


def test_a_forbidden_call_is_told_from_a_mention(tmp_path):
    sources = {
        "macro.c": "#define FIND(row) strrchr(row, 'A')\nint",
        "spaced.c": 'int f(char *s) { return !strchr /* no strstr() */ (s, *"strstr()"); } int',
        "own.c": "char *my_strstr(char *s) { return s; } // strstr(s)\nint",
    }
    rows, _ = marked(class_of(tmp_path, sources), tmp_path / "marks")
    assert {name: row["note"].split("; ")[1:] for name, row in rows.items()} == {
        "macro": ["calls strrchr in macro.c"],
        "own": [],
        "spaced": ["calls strchr in spaced.c"],
    }


def test_a_page_of_feedback_is_replaced_only_while_nobody_has_changed_it(tmp_path):
    folder, out = class_of(tmp_path, {"one.txt": ""}), tmp_path / "marks"
    marked(folder, out)
    written(folder / "late.txt", "")
    assert set(marked(folder, out)[0]) == {"late", "one"}
    written(out / "one.txt", "See me.\n" + text_of(out / "one.txt"))
    before, arguments = snapshot(out), ["grade", "--assignment", "grinnell", "--class", folder]
    assert "one.txt: it exists" in refusal(*arguments, "-o", out) and snapshot(out) == before
    assert set(marked(folder, out, "--force")[0]) == {"late", "one"}
    assert "outside" in refusal(*arguments, "-o", folder / "marks")


def test_a_late_student_joins_a_folder_of_format_3(tmp_path):
    out = shutil.copytree(ROOT / "tests/stored/format-3-marks", tmp_path / "marks")
    rows, _ = marked(class_of(tmp_path, {"bo.c": RIGHT_C, "cy.c": RIGHT_C}), out)
    assert {name: row["total"] for name, row in rows.items()} == {
        "ada": "21",
        "bo": "21",
        "cy": "21",
    }
    assert "total: 21 of 21" in text_of(out / "bo.txt")


def test_a_terminal_shows_progress_and_ctrl_c_leaves_nothing(tmp_path):
    marker = f"98.{os.getpid()}"
    arguments = ["--class", class_of(tmp_path, {"one.py": ""}), "-o", tmp_path / "marks"]
    with Terminal(
        "grade", "--assignment", "jhu", *arguments, "--build", f"sleep {marker}"
    ) as shell:
        shell.shows("marking [--------------------] 0 of 1")
        shell.wait_until(lambda: running(marker))
        shell.press("\x03")
        assert shell.finish() == 130
        shell.wait_until(lambda: not running(marker))
    assert not (tmp_path / "marks").exists()
