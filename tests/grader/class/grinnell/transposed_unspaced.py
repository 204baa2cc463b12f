import sys


def transpose(matrix):
    return [[row[i] for row in matrix] for i in range(len(matrix[0]))]


def search_rows(matrix, shown, words, label):
    """Look for the words in every row, and return the ones that are still missing."""
    missing = list(words)
    for i, row in enumerate(matrix):
        text = "".join(row)
        for word in list(missing):
            j = text.find(word)
            if j >= 0:
                print(f"{word} ({i},{j}) {label}")
                shown[i][j : j + len(word)] = word
                missing.remove(word)
    return missing


def main():
    header = sys.stdin.readline().split()
    if len(header) != 2 or not header[0].isdigit() or not header[1].isdigit():
        print("The first line has to be two numbers")
        return 1
    h, w = int(header[0]), int(header[1])
    matrix = [sys.stdin.readline().split() for _ in range(h)]
    if h == 0 or w == 0 or any(len(row) != w for row in matrix):
        print("The board is the wrong size")
        return 1
    words = sys.stdin.read().split()

    shown = [[" "] * w for _ in range(h)]
    words = search_rows(matrix, shown, words, "horizontal")
    shown = transpose(shown)
    search_rows(transpose(matrix), shown, words, "vertical")
    for row in transpose(shown):
        print("".join(row))
    return 0


sys.exit(main())
