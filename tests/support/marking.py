"""Make a class of students, and mark it."""

import csv
import io
import os
import shutil
import zipfile

import pytest
from helpers import ROOT, text_of, written
from in_process import run

CLASS = ROOT / "tests" / "grader" / "class"
RIGHT_C = text_of(CLASS / "grinnell" / "right_getchar.c")
HAS_TOOLS = all(map(shutil.which, ("bwrap", "cc"))) or "REQUIRE_SANDBOX" in os.environ
needs_tools = pytest.mark.skipif(not HAS_TOOLS, reason="these need bubblewrap and a C compiler")


def marked(folder, out, *options, assignment="grinnell"):
    """The rows of the spreadsheet by student, and what was printed."""
    done = run("grade", "--assignment", assignment, "--class", folder, "-o", out, *options)
    assert (done.returncode, done.stderr) == (0, "")
    with open(out / "marks.csv", encoding="utf-8-sig", newline="") as file:
        return {row.pop("student"): row for row in csv.DictReader(file)}, done.stdout


def class_of(tmp_path, files):
    (tmp_path / "class").mkdir()
    for name, text in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        written(tmp_path / "class" / name, text)
    return tmp_path / "class"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
