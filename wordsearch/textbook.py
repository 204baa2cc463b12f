"""The model answer. Each docstring gives its post-condition, and then any pre-condition (Pre)."""

import sys

Grid = list[str]  # one string a row, all of one length, so grid[row][col] is one letter
Key = dict[tuple[int, int], str]  # the letter at each (row, col) that a found word uses
DIRECTIONS = (("horizontal", 0, 1), ("vertical", 1, 0))  # a name, and one step down and across


def require(condition: bool, index: int, expected: str) -> None:
    """Return if `condition` holds; else exit, saying what line `index` should be. Pre: none."""
    if not condition:
        sys.exit(f"line {index + 1}: expected {expected}")


def read_grid(lines: list[str]) -> Grid:
    """Return the H rows of W capitals that `lines` begin with, or exit if bad. Pre: none."""
    size = lines[0].split() if lines else []
    require(len(size) == 2 and size[0].isdecimal() and size[1].isdecimal(), 0, "two numbers")
    height, width = int(size[0]), int(size[1])
    require(height > 0 and width > 0, 0, "a positive size")
    require(height < len(lines), len(lines), f"{height} rows, but the input ended")
    grid = []
    for index in range(1, height + 1):
        row = lines[index].rstrip()[::2]  # every other character, which skips the spaces
        require(lines[index].rstrip() == " ".join(row), index, "one space between letters")
        require(len(row) == width and row.isalpha() and row.isupper(), index, f"{width} capitals")
        grid.append(row)
    return grid


def read_words(lines: list[str], grid: Grid) -> list[str]:
    """Return each word once, or exit unless all are capitals and fit. Pre: `lines` has `grid`."""
    assert 0 < len(grid) < len(lines) and lines[1].rstrip() == " ".join(grid[0])
    for index in range(len(grid) + 1, len(lines)):
        require(lines[index].isalpha() and lines[index].isupper(), index, "a word in capitals")
        require(len(lines[index]) <= max(len(grid), len(grid[0])), index, "a word that could fit")
    return list(dict.fromkeys(lines[len(grid) + 1 :]))  # a dict keeps the first of any repeats


def search(grid: Grid, word: str, key: Key) -> None:
    """Call `try_start` wherever word[0] is. Pre: `word` has a letter; the grid is a rectangle."""
    assert len(word) > 0 and len(set(map(len, grid))) == 1
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] == word[0]:
                try_start(grid, word, row, col, key)


def try_start(grid: Grid, word: str, row: int, col: int, key: Key) -> None:
    """Print `WORD (row,col) name` for each match, and add it to `key`. Pre: word[0] is here."""
    assert 0 <= row < len(grid) and 0 <= col < len(grid[row]) and grid[row][col] == word[0]
    for name, down, across in DIRECTIONS:
        if matches(grid, word, row, col, down, across):
            print(f"{word} ({row},{col}) {name}")
            for i in range(len(word)):
                key[row + i * down, col + i * across] = word[i]
            if len(word) == 1:  # the same cell in any direction
                return


def matches(grid: Grid, word: str, row: int, col: int, down: int, across: int) -> bool:
    """Tell if `word` runs on by this step. Pre: word[0] is here; all rows are of one length."""
    assert min(row, col) >= 0 and grid[row][col] == word[0] and len(grid[row]) == len(grid[0])
    height, width = len(grid), len(grid[0])
    for i in range(1, len(word)):
        r, c = row + i * down, col + i * across
        if not (0 <= r < height and 0 <= c < width):
            return False
        if grid[r][c] != word[i]:
            return False
    return True


def print_key(grid: Grid, key: Key) -> None:
    """Print a line for each row, with a space where `key` has no letter. Pre: there is a row."""
    assert len(grid) > 0
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            print(key.get((row, col), " "), end=" ")
        print()


if __name__ == "__main__":
    input_lines = sys.stdin.buffer.read().decode("utf-8-sig", "replace").splitlines()
    puzzle = read_grid(input_lines)
    answers: Key = {}
    for entry in read_words(input_lines, puzzle):
        search(puzzle, entry, answers)
    print_key(puzzle, answers)
