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
RUNS, START_UP_RUNS = 5, 61


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(arguments, puzzle, folder, expected):
    """One process's CPU time, peak memory, and a digest of its output without colour."""
    environment = {
        "PYTHONPATH": str(ROOT),
        "ORT_DISABLE_TELEMETRY": "1",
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
            cwd=folder,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if (
            os.waitstatus_to_exitcode(status) != expected
            or b"Traceback" in (folder / "errors").read_bytes()
        ):
            sys.exit(f"{arguments} failed; is the dev extra installed?")
        stdout.seek(0)
        digest = hashlib.sha256()
        for line in stdout:
            digest.update(re.sub(rb"\x1b\[[0-9;]*m", b"", line) if b"\x1b" in line else line)
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_megabyte, digest.hexdigest())


def compare(commands, puzzle, folder, runs=RUNS, same_output=True, status=0):
    """The least cost of each command, as noise only adds. They take turns, after a warm-up."""
    rounds = [[measure(c, puzzle, folder, status) for c in commands] for _ in range(runs + 1)][1:]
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
    row("Work", "CPU", "pyahocorasick", "ahocorasick-rs", "Textbook", "Peak")
    row(*["---"] * 6)
    seconds = {}
    for name in WORKLOADS:
        engines = [*ENGINES, "textbook"] if name in TEXTBOOK_FINISHES else ENGINES
        commands = [OURS, *([HERE / "baseline.py", each] for each in engines)]
        ours, *others = compare(commands, write_workload(name, folder), folder)
        times = [f"{ours.seconds / other.seconds:.2f}x" for other in others]
        row(name, f"{ours.seconds:.2f} s", *[*times, "-"][:3], f"{ours.megabytes:.0f} MB")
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
    names = "1000x1000, 1,000 words", "1000x1000, no header"
    native, headerless = compare(
        [[*OURS, write_workload(n, folder)] for n in names], sample, folder
    )
    making = ["-m", "wordsearch", "make", "-q", "--seed", "1"]
    commands = [[*making, write_workload(f"{n} longer words", folder)] for n in ("1,000", "10,000")]
    some, many = compare(commands, sample, folder, same_output=False)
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
        (f"`make` of 10,000 words ({many.seconds:.1f} s)", "1,000", many.seconds / some.seconds),
        ("300x300, dictionary, highlighted", "plain", coloured.seconds / plain.seconds),
    ]
    for work, against, ratio in ratios:
        row(work, against, f"{ratio:.2f}x")


def against_the_peer(folder):
    row("A hard puzzle of 20 words, with its key", "CPU", "word-search-generator")
    row(*["---"] * 3)
    words = write_workload("20 animals", folder)
    making = ["-m", "wordsearch", "make", "-q", "--level", "hard", "--seed", "1"]
    pdf = ["--force", "-o", "made.pdf", "--count"]
    for work, flags, copies in (
        ("As text", [], "0"),
        ("As PDF", [*pdf, "1"], "1"),
        ("30 different grids, as PDF", [*pdf, "30"], "30"),
    ):
        commands = [[*making, *flags], [HERE / "peer.py", copies]]
        ours, peer = compare(commands, words, folder, same_output=False)
        row(work, f"{ours.seconds:.2f} s", f"{ours.seconds / peer.seconds:.2f}x")


def other_commands(folder):
    row("Command", "Input", "CPU", "Peak", "Against solve")
    row(*["---"] * 5)
    pdf = "sheet --pages both --force -o sheet.pdf"
    for command, name, status, is_puzzle in (
        ("check", "100x100, dictionary", 1, True),
        ("check", "a row of 160 As, words A, AA, ...", 1, True),
        ("convert", "1000x1000, 1,000 words", 0, True),
        ("demo", "100x100, 100 words", 0, True),
        ("sheet --force -o sheet.html", "100x100 of A, word AAA", 0, True),
        (pdf, "30 pages.pdf", 0, True),
        (pdf, "1,000 puzzles of 15x15", 0, False),
        ("solve", "1000x1000 of A, words AA and AAA", 2, False),
        ("solve", "a diagonal of 3,000 cells.xlsx", 2, False),
        ("make --size 15", "10,000 words", 1, False),
        ("make --size 60", "1,000 words", 1, False),
        ("make --size 50", "the ten digits", 0, False),
    ):
        path = write_workload(name, folder)
        seed = ["--seed", "1"] if command.startswith("make") else []
        arguments = [*OURS[:2], *command.split(), *seed, *OURS[2:], f"./{path.name}"]
        (ours,) = compare([arguments], path, folder, RUNS if is_puzzle else 1, False, status)
        against_solve = "-"
        if is_puzzle:
            (solve,) = compare([[*OURS, path]], path, folder)
            against_solve = f"{ours.seconds / solve.seconds:.1f}x"
        shown = " ".join(word for word in command.split() if word != "--force")
        name += " (refused)" if status and not is_puzzle else ""
        row(f"`{shown}`", name, f"{ours.seconds:.2f} s", f"{ours.megabytes:.0f} MB", against_solve)


def main():
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    with tempfile.TemporaryDirectory() as name:
        against_the_peer(Path(name))
        print()
        seconds = against_baselines(Path(name))
        print()
        other_ratios(Path(name), seconds)
        print()
        other_commands(Path(name))


if __name__ == "__main__":
    main()
