"""Word search that walks along each row and column once."""

import string
import sys


def stop(reason):
    sys.stderr.write(reason + "\n")
    raise SystemExit(1)


def position_in(line, word):
    matched = 0
    for index, letter in enumerate(line):
        if letter == word[matched]:
            matched += 1
        else:
            matched = 0
        if matched == len(word):
            return index - matched + 1
    return None


def solve(grid, key, word):
    for r, row in enumerate(grid):
        c = position_in(row, word)
        if c is not None:
            key[r][c : c + len(word)] = word
            return f"{word} ({r},{c}) horizontal\n"
    for c in range(len(grid[0])):
        r = position_in([row[c] for row in grid], word)
        if r is not None:
            for offset, letter in enumerate(word):
                key[r + offset][c] = letter
            return f"{word} ({r},{c}) vertical\n"
    return ""


def main():
    letters = set(string.ascii_uppercase)
    try:
        height, width = map(int, next(sys.stdin, "").split())
    except ValueError:
        stop("expected two integers on line 1")
    if min(height, width) <= 0:
        stop("the height and width must be above zero")
    grid = []
    for number in range(height):
        row = next(sys.stdin, "").rstrip("\n").split(" ")
        if len(row) != width or not set(row) <= letters:
            stop(f"row {number} is not {width} capital letters")
        grid.append(row)

    key = [[" "] * width for _ in grid]
    report = ""
    for line in sys.stdin:
        word = line.rstrip("\n")
        if not 0 < len(word) <= max(height, width) or not set(word) <= letters:
            stop(f"'{word}' cannot be a word of this puzzle")
        report += solve(grid, key, word)
    print(report + "\n".join(" ".join(row) for row in key))


if __name__ == "__main__":
    main()
