"""The archive for Gradescope, run in a mock of its layout. That takes root, as it does there."""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from helpers import text_of, written
from in_process import refusal, run
from marking import RIGHT_C

PYTHON = "/usr/bin/python3"  # which has no copy of our package
NEW_ENOUGH = [PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 10))"]


@pytest.fixture
def autograder():
    """A folder that everyone can read, set up from our archive. Its `apt-get` does nothing."""
    if not (shutil.which(PYTHON) and os.geteuid() == 0 == subprocess.run(NEW_ENOUGH).returncode):
        pytest.skip("this needs root, and the system's own Python")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        home.chmod(0o755)
        assert run("grade", "--assignment", "grinnell", "-o", home / "a.zip").returncode == 0
        with zipfile.ZipFile(home / "a.zip") as archive:
            archive.extractall(home / "source")
        for folder in "submission", "results", "bin":
            (home / folder).mkdir()
        (home / "results").chmod(0o777)
        written(home / "bin" / "apt-get", "#!/bin/sh\n").chmod(0o755)
        Path(shutil.copy(home / "source" / "run_autograder", home)).chmod(0o755)
        setup = ["bash", "source/setup.sh"]
        subprocess.run(setup, cwd=home, env={"PATH": f"{home}/bin:/usr/bin:/bin"}, check=True)
        yield home


def results_of(home, name, text):
    written(home / "submission" / name, text)
    subprocess.run(["./run_autograder"], cwd=home, env={"PATH": "/usr/bin:/bin"}, check=True)
    return json.loads(text_of(home / "results" / "results.json"))


def test_a_right_submission_has_full_marks(autograder):
    results = results_of(autograder, "solver.c", RIGHT_C)
    assert results["score"] == 21 and "Built with: cc" in results["tests"][0]["output"]


def test_a_submission_cannot_write_its_marks(autograder):
    cheat = f"open('{autograder}/results/results.json', 'w').write('{{\"score\": 21}}')"
    results = results_of(autograder, "solver.py", cheat)
    assert results["score"] == 0 and "PermissionError" in results["tests"][0]["output"]


def test_a_submission_cannot_call_our_solver(autograder):
    cheat = f"import runpy; runpy.run_path('{autograder}/source/wordsearch/textbook.py', None, '__main__')"  # noqa: E501
    results = results_of(autograder, "solver.py", cheat)
    assert results["score"] == 0 and "PermissionError" in results["tests"][0]["output"]


def test_the_archive_replaces_only_itself(tmp_path):
    command = ["grade", "-o", tmp_path / "autograder.zip", "--assignment"]
    assert [run(*command, "jhu").returncode for _ in "12"] == [0, 0]
    assert "--force" in refusal(*command, "grinnell")
