"""Read seeded synthetic pictures, and print the tables."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from multiprocessing import Pool
from pathlib import Path
from statistics import median

from run import ROOT, row

sys.path.insert(0, str(ROOT / "tests" / "support"))
from photographed import TRAITS, photograph
from pictured import random_picture

from wordsearch import parse

PLAIN_SEEDS, TRAIT_SEEDS = range(1000, 1060), range(200, 204)
FACES = """
Andika-Regular Cabin-Regular Caladea-Regular Carlito-Regular Carlito-Bold ComicNeue-Regular
ComicNeue-Bold EBGaramond12-Regular FreeMono FreeSerifBold Inconsolata Lato-Regular OpenSans-Regular
OpenSans-Bold Quicksand-Medium Roboto-Regular
""".split()
LANGUAGES = {"Polish": "pl", "Cyrillic": "ru", "Greek": "el"}
OUTCOMES = ("right", "refused", "a wrong entry", "wrong cells, all named", "a wrong cell unnamed")


def font_files(language="en"):
    """The files of those faces that have the language's letters."""
    command = ["fc-list", "-f", "%{file}\n", f":lang={language}"]
    listed = subprocess.run(command, capture_output=True, text=True).stdout
    paths = {Path(path).stem: path for path in sorted(listed.splitlines())}
    if language == "en" and (absent := [face for face in FACES if face not in paths]):
        sys.exit(f"install the fonts that README.md lists; missing: {', '.join(absent)}")
    return [paths[face] for face in FACES if face in paths]


def drawn(trait, seed):
    fonts = font_files(LANGUAGES.get(trait, "en"))
    return photograph(trait, seed, fonts) if trait else random_picture(seed, fonts)[:2]


def converted(folder):
    """What `convert` prints and notes for the picture, and its seconds and megabytes."""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "ORT_DISABLE_TELEMETRY": "1"}
    command = [sys.executable, "-m", "wordsearch", "convert", "picture.png"]
    with open(folder / "out", "wb") as out, open(folder / "notes", "wb") as notes:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=notes, cwd=folder, env=environment)
        _, process.returncode, usage = os.wait4(process.pid, 0)
    cost = (
        time.perf_counter() - began,
        usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10),
    )
    return *((folder / name).read_text(encoding="utf-8") for name in ("out", "notes")), cost


def outcome(puzzle, text, notes):
    """One of OUTCOMES. Another alphabet is right if it is refused as such."""
    if not text:
        is_latin = all(ord(letter) < ord("Ͱ") for letter in "".join(puzzle.grid))
        return "right" if not is_latin and re.search("Greek|another", notes) else "refused"
    read = parse(text)
    if (read.height, read.width) != (puzzle.height, puzzle.width):
        return OUTCOMES[4]
    doubts = "".join(re.findall("doubtful.*", notes))
    cells = [(r, c) for r in range(read.height) for c in range(read.width)]
    wrong = [f"({r},{c})" for r, c in cells if read.grid[r][c] != puzzle.grid[r][c]]
    if wrong:
        return OUTCOMES[3 if all(cell in doubts for cell in wrong) else 4]
    return "right" if set(read.words) == set(puzzle.words) else OUTCOMES[2]


def measure(name, cases, folder, artist):
    counts, costs = Counter(), []
    for trait, seed in cases:
        puzzle, data = artist.apply(drawn, (trait, seed))
        (folder / "picture.png").write_bytes(data)
        text, notes, cost = converted(folder)
        result = outcome(puzzle, text, notes)
        counts[result] += 1
        costs.append(cost)
        if result != "right":
            print(f"{trait or 'plain'} {seed}: {result}", file=sys.stderr)
    print()
    row("Outcome", f"{len(cases)} {name}")
    row(*["---"] * 2)
    for result in OUTCOMES:
        row(result.capitalize(), str(counts[result]))
    row("Time, median", f"{median(seconds for seconds, _ in costs):.1f} s")
    row("Peak memory, median", f"{median(megabytes for _, megabytes in costs):.0f} MB")


if __name__ == "__main__":
    # Another process draws, as a child's peak memory starts from its parent's.
    with tempfile.TemporaryDirectory() as name, Pool(1) as artist:
        measure("plain pictures", [("", seed) for seed in PLAIN_SEEDS], Path(name), artist)
        awkward = [(trait, seed) for trait in TRAITS for seed in TRAIT_SEEDS]
        measure("awkward pictures", awkward, Path(name), artist)
