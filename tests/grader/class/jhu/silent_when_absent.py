import sys


def read_grid(name):
    with open(name) as file:
        lines = [*file.read().lower().split("\n"), ""]
    return lines[: lines.index("")]


def appearances(grid, word):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid))]
    columns = ["".join(row[c] for row in grid) for c in range(len(grid))]
    right = [(r, c, "R") for r, c in cells if grid[r][c:].startswith(word)]
    left = [(r, c, "L") for r, c in cells if grid[r][c::-1].startswith(word)]
    down = [(r, c, "D") for r, c in cells if columns[c][r:].startswith(word)]
    up = [(r, c, "U") for r, c in cells if columns[c][r::-1].startswith(word)]
    return right + left + down + up


def main():
    try:
        grid = read_grid(sys.argv[1])
    except OSError:
        print("Grid file failed to open.")
        return -1
    if len(grid) == 0 or len(grid) > 10 or {len(row) for row in grid} != {len(grid)}:
        print("Invalid grid.")
        return -2
    for line in sys.stdin:
        for word in line.lower().split():
            places = appearances(grid, word)
            if places is None:
                print(f"{word} - Not Found")
            else:
                for r, c, direction in places:
                    print(f"{word} {r} {c} {direction}")
    return 0


sys.exit(main())
