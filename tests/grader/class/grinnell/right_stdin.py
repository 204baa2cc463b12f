"""Solve the word search on standard input."""

import re
import sys


def parse(lines):
    """Return the board and the words, or raise ValueError."""
    if not lines or not re.fullmatch(r"[0-9]+ [0-9]+", lines[0]):
        raise ValueError("the first line must be the height and the width")
    height, width = map(int, lines[0].split())
    if height == 0 or width == 0:
        raise ValueError("the dimensions must be positive")
    rows, words = lines[1 : height + 1], lines[height + 1 :]
    if len(rows) < height:
        raise ValueError("the board has too few rows")
    for row in rows:
        if not re.fullmatch(r"[A-Z]( [A-Z])*", row) or len(row.split()) != width:
            raise ValueError(f"bad row {row!r}")
    for word in words:
        if not re.fullmatch(r"[A-Z]+", word) or len(word) > max(height, width):
            raise ValueError(f"bad word {word!r}")
    return [row.split() for row in rows], words


def locate(letters, word):
    """Return the word's cells and orientation, or None."""
    for row, col in letters:
        for name, down, right in (("horizontal", 0, 1), ("vertical", 1, 0)):
            cells = ((row + i * down, col + i * right) for i in range(len(word)))
            if all(letters.get(cell) == word[i] for i, cell in enumerate(cells)):
                return [(row + i * down, col + i * right) for i in range(len(word))], name
    return None


def main():
    try:
        board, words = parse(sys.stdin.read().splitlines())
    except ValueError as error:
        sys.exit(f"error: {error}")
    letters = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
    used = set()
    for word in words:
        if found := locate(letters, word):
            cells, name = found
            used.update(cells)
            print(f"{word} ({cells[0][0]},{cells[0][1]}) {name}")
    for r, row in enumerate(board):
        print(" ".join(ch if (r, c) in used else " " for c, ch in enumerate(row)))


main()
