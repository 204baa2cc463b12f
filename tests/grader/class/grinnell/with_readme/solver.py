import sys


class Puzzle:
    def __init__(self, rows):
        self.rows = rows
        self.columns = ["".join(column) for column in zip(*rows, strict=True)]
        self.key = [[" "] * len(row) for row in rows]

    def find(self, word):
        for r, row in enumerate(self.rows):
            if word in row:
                return r, row.index(word), "horizontal"
        for c, column in enumerate(self.columns):
            if word in column:
                return column.index(word), c, "vertical"
        return None

    def mark(self, word, r, c, direction):
        for i, letter in enumerate(word):
            if direction == "horizontal":
                self.key[r][c + i] = letter
            else:
                self.key[r + i][c] = letter


def check(condition, message):
    if not condition:
        print(message, file=sys.stderr)
        sys.exit(1)


def capitals(text):
    return text.isascii() and text.isalpha() and text.isupper()


def main():
    size = sys.stdin.readline().split()
    check(len(size) == 2 and all(s.isdigit() and int(s) > 0 for s in size), "Bad dimensions")
    height, width = int(size[0]), int(size[1])
    rows = []
    for _ in range(height):
        cells = sys.stdin.readline().rstrip().split(" ")
        check(len(cells) == width, "Wrong number of letters in a row")
        check(all(len(cell) == 1 and capitals(cell) for cell in cells), "Bad letter")
        rows.append("".join(cells))
    words = [line.strip() for line in sys.stdin]
    check(all(capitals(word) and len(word) <= max(height, width) for word in words), "Bad word")

    puzzle = Puzzle(rows)
    for word in words:
        place = puzzle.find(word)
        if place is not None:
            r, c, direction = place
            puzzle.mark(word, r, c, direction)
            print(f"{word} ({r + 1},{c + 1}) {direction}")
    for row in puzzle.key:
        print(*row)


if __name__ == "__main__":
    main()
