"""A right solver in a student's style. `test_grade.py` plants one mistake at a time in it."""

import sys

lines = sys.stdin.read().splitlines(keepends=True)
height, width = map(int, lines[0].split())
grid = [line.split() for line in lines[1 : height + 1]]
words = [line.strip() for line in lines[height + 1 :]]
board = [[" "] * width for _ in range(height)]
ways = [(0, 1, "horizontal"), (1, 0, "vertical")]


def cell(r, c):
    return r, c


def holds(r, c, letter):
    return 0 <= r < height and 0 <= c < width and grid[r][c] == letter


def locate(word):
    for row in range(height):
        for col in range(width):
            for down, across, name in ways:
                cells = [cell(row + i * down, col + i * across) for i in range(len(word))]
                if all(holds(*cells[i], word[i]) for i in range(len(word))):
                    return row, col, name, cells
    return None


for word in words:
    found = locate(word)
    if found is None:
        continue
    row, col, name, cells = found
    print(f"{word} ({row},{col}) {name}")
    for (r, c), letter in zip(cells, word, strict=True):
        board[r % height][c % width] = letter
for line in board:
    print(*line, "")
