"""Read seeded synthetic pictures, and print the table of README.md. Arguments are other seeds."""

import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from pictured import random_picture

from wordsearch import PuzzleError
from wordsearch.inputs import read_puzzles

SEEDS = range(1000, 1060)
FACES = """
Andika-Regular Cabin-Regular Caladea-Regular Carlito-Regular Carlito-Bold ComicNeue-Regular
ComicNeue-Bold EBGaramond12-Regular FreeMono FreeSerifBold Inconsolata Lato-Regular OpenSans-Regular
OpenSans-Bold Quicksand-Medium Roboto-Regular
""".split()


def font_files():
    listed = subprocess.run(["fc-list", "-f", "%{file}\n"], capture_output=True, text=True).stdout
    paths = {Path(path).stem: path for path in sorted(listed.splitlines())}
    if absent := [face for face in FACES if face not in paths]:
        sys.exit(f"install the fonts that README.md lists; missing: {', '.join(absent)}")
    return [paths[face] for face in FACES]


def outcome(puzzle, data):
    """Counts for one picture. A grid of the wrong size has every letter wrong."""
    try:
        (reading,) = read_puzzles(data, "picture.png")
    except PuzzleError as error:
        return Counter(refused=1), str(error)
    read = reading.puzzle
    note = "".join(note for note in reading.notes if note.startswith("doubtful"))
    doubts = {(int(row), int(column)) for row, column in re.findall(r"\((\d+),(\d+)\)", note)}
    is_sized = (read.height, read.width) == (puzzle.height, puzzle.width)
    cells = [(row, column) for row in range(puzzle.height) for column in range(puzzle.width)]
    wrong = {(r, c) for r, c in cells if not is_sized or read.grid[r][c] != puzzle.grid[r][c]}
    strays = set(read.words) ^ set(puzzle.words)
    counts = Counter(
        read=1,
        letters=len(cells),
        wrong=len(wrong),
        unflagged=len(wrong - doubts),
        doubtful=len(doubts),
        grids=not wrong,
        whole=not (wrong or strays),
    )
    slips = [f"{puzzle.grid[r][c]} as {read.grid[r][c]}" for r, c in sorted(wrong) if is_sized]
    return counts, ", ".join([*slips, *sorted(strays), *["wrong size"] * (not is_sized)])


def main():
    fonts, total, seconds = font_files(), Counter(), []
    for seed in list(map(int, sys.argv[1:])) or SEEDS:
        puzzle, data, look, font = random_picture(seed, fonts)
        began = time.perf_counter()
        counts, fault = outcome(puzzle, data)
        seconds.append(time.perf_counter() - began)
        total.update(counts)
        if fault:
            print(f"{seed} ({Path(font).stem}, {look.size} px): {fault}", flush=True)
    right = 1 - total["wrong"] / max(1, total["letters"])
    print(f"""
| Pictures | {len(seconds)} |
| --- | --- |
| Refused | {total["refused"]} |
| Grid wholly right | {total["grids"]} |
| Grid and list wholly right | {total["whole"]} |
| Letters right, of those read | {right:.2%} of {total["letters"]:,} |
| Wrong letters that no note called doubtful | {total["unflagged"]} of {total["wrong"]} |
| Cells called doubtful | {total["doubtful"]} |
| Seconds a picture | median {median(seconds):.1f}, most {max(seconds):.1f} |""")


if __name__ == "__main__":
    main()
