"""Time `grade --class` on 100 students, beside just their builds and runs on all the cores."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from wordsearch.grader.rubric import load_pack  # noqa: E402

STUDENTS, HANGS = 100, "retry_loop_fifty_words.c"  # waiting for that one would flatter us
CASES = load_pack("grinnell").cases


def sources_in(submission, ending):
    paths = [submission, *submission.glob("*")]
    return [path for path in paths if path.suffix == ending and not path.name.startswith("test")]


def bare(submission):
    """Build and run one submission, with no copy, sandbox, bounds or marking."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, *sources_in(submission, ".py")]
        if c_files := sources_in(submission, ".c"):
            command = [f"{folder}/a.out"]
            if subprocess.run(["cc", "-o", *command, *c_files], capture_output=True).returncode:
                return
        for case in CASES:
            subprocess.run(command, input=case.stdin.encode(), capture_output=True)


def measure(name, models):
    with tempfile.TemporaryDirectory() as folder:
        submissions = Path(folder, "class")
        submissions.mkdir()
        for number, model in enumerate(islice(cycle(models), STUDENTS)):
            copy = shutil.copytree if model.is_dir() else shutil.copy
            copy(model, submissions / f"{number}{model.suffix}")
        began = time.perf_counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(bare, submissions.iterdir()))
        between = time.perf_counter()
        grade = [sys.executable, "-m", "wordsearch", "grade", "--assignment", "grinnell"]
        options = ["--class", submissions, "-o", f"{folder}/marks"]
        subprocess.run([*grade, *options], check=True, capture_output=True, cwd=ROOT)
        ours, theirs = time.perf_counter() - between, between - began
    print(f"| {name} | {ours:.0f} s | {ours / theirs:.2f}x |")


if __name__ == "__main__":
    every = sorted(p for p in (ROOT / "tests/grader/class/grinnell").iterdir() if p.name != HANGS)
    print("| 100 students | Time | Against their builds and runs |\n| --- | --- | --- |")
    measure("C and Python", every)
    measure("C only", [path for path in every if sources_in(path, ".c")])
