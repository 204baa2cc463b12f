"""Building the app refuses, in one line and with nothing written, what it cannot vouch for."""

import os

import pytest
from helpers import text_of, written
from in_process import refusal

from wordsearch.app import downloads

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Put stand-ins for npm and pip, each a line of shell, alone on the path."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)

    def install(**scripts):
        for name, script in scripts.items():
            written(tmp_path / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("scripts", "cause"),
    [
        ({"pip": ""}, "needs npm; install Node.js"),
        ({"npm": ""}, "needs pip"),
        ({"npm": "echo npm error ENOTFOUND >&2; exit 1", "pip": ""}, "npm could not download (npm"),
        ({"npm": "", "pip": "exit 1"}, "pip could not download"),
        ({"npm": f"echo other > {downloads.PYODIDE}", "pip": ""}, "with its pinned checksum"),
    ],
)
def test_what_cannot_be_had_is_named(tmp_path, programs, scripts, cause):
    programs(**scripts)
    assert cause in refusal("app", "-o", tmp_path / "a.html")
    assert not (tmp_path / "a.html").exists()


def test_a_bad_output_is_refused_before_any_download(tmp_path, programs):
    mine = written(tmp_path / "a.html", "mine")
    assert "--force" in refusal("app", "-o", mine) and text_of(mine) == "mine"
    assert "ends in .html" in refusal("app", "-o", tmp_path / "a.pdf")
