def read(text):
    """Return the rows and the words, or end the program."""
    tokens = text.split()
    if len(tokens) < 2 or not all(size.isdigit() and int(size) for size in tokens[:2]):
        raise SystemExit("Bad size.")
    height, width = map(int, tokens[:2])
    cells = "".join(tokens[2 : 2 + height * width])
    if len(cells) != height * width or not cells.isalpha():
        raise SystemExit("Bad board.")
    return [cells[row * width : (row + 1) * width] for row in range(height)], tokens[
        2 + height * width :
    ]


def solve(rows, words):
    """Return the lines of the list, and those of the key."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    listed, key = [], [[" "] * len(columns) for _ in rows]
    for word in words:
        places = [(r, row.find(word), 0) for r, row in enumerate(rows) if word in row]
        places += [(column.find(word), c, 1) for c, column in enumerate(columns) if word in column]
        for r, c, down in places[:1]:
            listed.append(f"{word} ({r},{c}) {'vertical' if down else 'horizontal'}")
            for i, letter in enumerate(word):
                key[r + i * down][c + i * (1 - down)] = letter
    return listed, [" ".join(row) for row in key]
