import sys

STEPS = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}


def give_up(message):
    print(message)
    sys.exit(1)


def spelled(grid, row, col, step, length):
    text = ""
    while len(text) < length and 0 <= row < len(grid) and 0 <= col < len(grid):
        text += grid[row][col]
        row, col = row + step[0], col + step[1]
    return text


if len(sys.argv) < 2:
    give_up("Please enter a command line argument.")
grid = []
try:
    with open(sys.argv[1]) as file:
        for line in file:
            if line == "\n":
                break
            grid.append(line.strip().lower())
except OSError:
    give_up("Grid file failed to open.")
if not 1 <= len(grid) <= 10 or any(len(row) != len(grid) for row in grid):
    give_up("Invalid grid.")

for word in sys.stdin.read().lower().split():
    count = 0
    for name, step in STEPS.items():
        for row in range(len(grid)):
            for col in range(len(grid)):
                if spelled(grid, row, col, step, len(word)) == word:
                    print(word, row, col, name)
                    count += 1
    if count == 0:
        print(word, "- Not Found")
