import os
import sys


def starts(text, word):
    return [i for i in range(len(text)) if text[i : i + len(word)] == word]


def report(rows, word):
    n = len(rows)
    columns = ["".join(row[c] for row in rows) for c in range(n)]
    found = {"R": [], "L": [], "D": [], "U": []}
    for k in range(n):
        found["R"] += [(k, i) for i in starts(rows[k], word)]
        found["L"] += [(k, i + len(word) - 1) for i in starts(rows[k], word[::-1])]
        found["D"] += [(i, k) for i in starts(columns[k], word)]
        found["U"] += [(i, k) for i in starts(columns[k], word[::-1])]
    for direction, places in found.items():
        for row, column in sorted(places):
            print(word, row, column, direction)
    if not any(found.values()):
        print(word + " - Not Found")


if len(sys.argv) == 1:
    print("Please enter a command line argument.")
    sys.exit(1)
if not os.path.isfile(sys.argv[1]):
    print("Grid file failed to open.")
    sys.exit(-1)

rows = []
with open(sys.argv[1]) as grid_file:
    line = grid_file.readline().strip()
    while line:
        rows.append(line.lower())
        line = grid_file.readline().strip()
if not rows or any(len(row) != len(rows) for row in rows):
    print("Invalid grid.")
    sys.exit(-2)

for word in sys.stdin.read().split():
    report(rows, word.lower())
