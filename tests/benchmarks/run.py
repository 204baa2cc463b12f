"""Measure whole processes against the baselines, and print the tables of README.md."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from workloads import WORKLOADS

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
OURS = ["-m", "wordsearch", "-q", "-d", "all"]
ENGINES = ("pyahocorasick", "ahocorasick_rs")
TEXTBOOK_FINISHES = ("16x16, dictionary", "100x100, 100 words")
RUNS, START_UP_RUNS = 9, 101


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(arguments, puzzle, folder):
    """One process's CPU time, peak memory, and a digest of its output without colour."""
    environment = {
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(folder)]),
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONUTF8": "1",
        "TERM": "xterm-256color",
    }
    with (
        open(puzzle, "rb") as stdin,
        open(folder / "output", "w+b") as stdout,
        open(folder / "errors", "wb") as stderr,
    ):
        process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=environment,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if (
            os.waitstatus_to_exitcode(status) not in {0, 1}
            or b"Traceback" in (folder / "errors").read_bytes()
        ):
            sys.exit(f"{arguments} failed; is the dev extra installed?")
        stdout.seek(0)
        digest = hashlib.sha256()
        for line in stdout:
            digest.update(re.sub(rb"\x1b\[[0-9;]*m", b"", line) if b"\x1b" in line else line)
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_megabyte, digest.hexdigest())


def compare(commands, puzzle, folder, runs=RUNS, same_output=True):
    """The least cost of each command, as noise only adds. They take turns, after a warm-up."""
    rounds = [[measure(c, puzzle, folder) for c in commands] for _ in range(runs + 1)][1:]
    if same_output and len({cost.output for costs in rounds for cost in costs}) != 1:
        sys.exit(f"the outputs differ for {puzzle.name}")
    return [
        Cost(min(c.seconds for c in costs), min(c.megabytes for c in costs), costs[0].output)
        for costs in zip(*rounds, strict=True)
    ]


def write_workload(name, folder):
    """Made in another process, as a child's peak memory starts from its parent's."""
    path = folder / name
    with open(path, "wb") as file:
        subprocess.run([sys.executable, HERE / "workloads.py", name], stdout=file, check=True)
    return path


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def against_baselines(folder):
    row("Work", "CPU", "pyahocorasick", "ahocorasick-rs", "Textbook", "Peak", "Peak ratios")
    row(*["---"] * 7)
    seconds = {}
    for name in WORKLOADS:
        engines = [*ENGINES, "textbook"] if name in TEXTBOOK_FINISHES else ENGINES
        commands = [OURS, *([HERE / "baseline.py", engine] for engine in engines)]
        ours, *others = compare(commands, write_workload(name, folder), folder)
        times = [f"{ours.seconds / other.seconds:.2f}x" for other in others]
        memory = ", ".join(f"{ours.megabytes / other.megabytes:.1f}x" for other in others[:2])
        row(name, f"{ours.seconds:.2f} s", *[*times, "-"][:3], f"{ours.megabytes:.0f} MB", memory)
        seconds[name] = ours.seconds
    return seconds


def other_ratios(folder, seconds):
    row("Work", "Against", "CPU ratio")
    row(*["---"] * 3)
    (folder / "empty.py").touch()
    sample = ROOT / "puzzles" / "grinnell.txt"
    commands = [["-m", "empty"], ["-m", "wordsearch"], ["-m", "wordsearch", sample]]
    empty, piped, named = compare(commands, sample, folder, START_UP_RUNS, same_output=False)
    plain, coloured = compare(
        [OURS, [*OURS, "--color", "always"]], folder / "300x300, dictionary", folder
    )
    native, headerless = (
        compare([OURS], write_workload(name, folder), folder)[0]
        for name in ("1000x1000, 1,000 words", "1000x1000, no header")
    )
    book = write_workload("30 pages.pdf", folder)
    (pages,) = compare([[*OURS, book]], book, folder)
    million = seconds["1000x1000, 1,000 words"]
    ratios = [
        ("Grinnell sample, piped", "an empty module", piped.seconds / empty.seconds),
        ("Grinnell sample, as an argument", "an empty module", named.seconds / empty.seconds),
        ("1000x1000, no header", "its native form", headerless.seconds / native.seconds),
        (f"A PDF of 30 puzzles ({pages.seconds:.2f} s)", "1000x1000", pages.seconds / million),
        ("Ten times the cells", "316x316", million / seconds["316x316, 1,000 words"]),
        ("Ten times the words", "1,000 words", seconds["1000x1000, 10,000 words"] / million),
        ("300x300, dictionary, highlighted", "plain", coloured.seconds / plain.seconds),
    ]
    for work, against, ratio in ratios:
        row(work, against, f"{ratio:.2f}x")


def other_commands(folder):
    row("Command", "Input", "CPU", "Against solve")
    row(*["---"] * 4)
    sheet = ["sheet", "-o", folder / "sheet.html"]
    for arguments, name in (
        (["check"], "100x100, dictionary"),
        (["check"], "a row of 160 As, words A, AA, ..."),
        (sheet, "100x100 of A, word AAA"),
    ):
        commands = [[*OURS[:2], *arguments, *OURS[2:]], OURS]
        ours, solve = compare(commands, write_workload(name, folder), folder, same_output=False)
        ratio = f"{ours.seconds / solve.seconds:.1f}x"
        row(f"`{arguments[0]}`", name, f"{ours.seconds:.2f} s", ratio)
    sample = ROOT / "puzzles" / "grinnell.txt"
    command = [*OURS[:2], "sheet", *[sample] * 30, "--pages", "both", "-o", folder / "sheet.pdf"]
    ours, solve = compare([command, [*OURS, *[sample] * 30]], sample, folder, same_output=False)
    ratio = f"{ours.seconds / solve.seconds:.1f}x"
    row("`sheet`", "30 puzzles, to a PDF of 60 pages", f"{ours.seconds:.2f} s", ratio)
    for size, name in (("15", "10,000 words"), ("50", "the ten digits")):
        command = [*OURS[:2], "make", "--seed", "1", "--size", size]
        (ours,) = compare([command], write_workload(name, folder), folder)
        row(f"`make --size {size}`", name, f"{ours.seconds:.2f} s", "-")


def main():
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    with tempfile.TemporaryDirectory() as name:
        seconds = against_baselines(Path(name))
        print()
        other_ratios(Path(name), seconds)
        print()
        other_commands(Path(name))


if __name__ == "__main__":
    main()
