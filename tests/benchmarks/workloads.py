"""The benchmark's puzzles, each from a fixed seed. `workloads.py NAME` prints one."""

import io
import sys
from pathlib import Path
from random import Random

# The letters of English, each about as often as it occurs in a hundred.
ENGLISH = (
    "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSRRRRRRHHHHHLLLLDDDDCCCUUUMM"
    "FFPPGGWWYYBBVKXJQZ"
)
UNIFORM = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CJK = "".join(map(chr, range(0x4E00, 0x4E00 + 6000)))
LENGTHS = {3: 3, 4: 9, 5: 13, 6: 16, 7: 16, 8: 15, 9: 12, 10: 8, 11: 5, 12: 3}  # per hundred
LONGER = {length: share for length, share in LENGTHS.items() if length > 4}
ANIMALS = """alligator buffalo cheetah dolphin elephant flamingo giraffe hamster iguana jaguar
kangaroo leopard meerkat ostrich penguin rabbit squirrel tortoise walrus zebra"""


def word_list(random, count, letters, lengths=LENGTHS):
    words = {}
    while len(words) < count:
        (length,) = random.choices(list(lengths), list(lengths.values()))
        words["".join(random.choices(letters, k=length))] = None
    return list(words)


def plant(random, grid, word):
    down, across = random.choice([(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c])
    row, column = (random.randrange(len(word), len(grid) - len(word)) for _ in range(2))
    for offset, letter in enumerate(word):
        grid[row + down * offset][column + across * offset] = letter


def text(grid, words):
    return "\n".join([f"{len(grid)} {len(grid[0])}", *map(" ".join, grid), *words, ""])


def planted(side, count, fill=UNIFORM, letters=ENGLISH, lengths=LENGTHS):
    random = Random(1)
    words = word_list(random, count, letters, lengths)
    grid = [random.choices(fill, k=side) for _ in range(side)]
    for word in words:
        plant(random, grid, word)
    return text(grid, words)


def dictionary(side):
    random = Random(2)
    words = sorted(word_list(random, 25_000, ENGLISH))
    return text([random.choices(UNIFORM, k=side) for _ in range(side)], words)


def chinese():
    random = Random(3)
    words = word_list(random, 50_000, CJK, {2: 3, 3: 3, 4: 4})
    return text([random.choices(CJK, k=100) for _ in range(100)], words)


def book():
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
    from furnished import drawn_page, planted_puzzle
    from writers import pdf

    puzzles = [(Random(seed), planted_puzzle(Random(seed))) for seed in range(30)]
    return pdf(drawn_page(*each) for each in puzzles)


def thousand_puzzles():
    random, puzzles = Random(5), []
    for _ in range(1000):
        words = word_list(random, 20, ENGLISH, {4: 1, 5: 1, 6: 1, 7: 1})
        grid = [random.choices(UNIFORM, k=15) for _ in range(15)]
        for row, word in zip(grid, words, strict=False):
            row[: len(word)] = word
        for row, word in zip(grid, words[15:], strict=False):
            row[-len(word) :] = word
        puzzles.append(text(grid, words))
    return "\n".join(puzzles)


def sparse_sheet():
    import openpyxl

    book = openpyxl.Workbook()
    for number in range(1, 3001):
        book.active.cell(number, number, "A")
    book.save(file := io.BytesIO())
    return file.getvalue()


WORKLOADS = {
    "1000x1000, 1,000 words": lambda: planted(1000, 1000),
    "300x300, dictionary": lambda: dictionary(300),
    "1000x1000, dictionary": lambda: dictionary(1000),
    "300x300 of A, near misses": lambda: text(
        ["A" * 300] * 300, ["A" * n + "B" for n in range(1, 247)]
    ),
    "16x16, dictionary": lambda: dictionary(16),
    "500x500, 3,000 CJK letters": lambda: planted(
        500, 1000, CJK[:3000], CJK[:3000], {2: 3, 3: 3, 4: 4}
    ),
    "2000x2000, 1,000 words": lambda: planted(2000, 1000),
    "316x316, 1,000 words": lambda: planted(316, 1000),
    "1000x1000, 10,000 words": lambda: planted(1000, 10_000),
    "100x100, 100 words": lambda: planted(100, 100),
    "100x100, 6,000 CJK letters, 50,000 words": chinese,
}
OTHER_INPUTS = {
    "1000x1000, no header": lambda: planted(1000, 1000).partition("\n")[2],
    "30 pages.pdf": book,
    "1,000 puzzles of 15x15": thousand_puzzles,
    "100x100, dictionary": lambda: dictionary(100),
    "a row of 160 As, words A, AA, ...": lambda: text(
        ["A" * 160], ["A" * n for n in range(1, 161)]
    ),
    "100x100 of A, word AAA": lambda: text(["A" * 100] * 100, ["AAA"]),
    "10,000 words": lambda: "\n".join(word_list(Random(4), 10_000, ENGLISH)),
    "1,000 words": lambda: "\n".join(word_list(Random(4), 1000, ENGLISH)),
    "10,000 longer words": lambda: "\n".join(word_list(Random(6), 10_000, ENGLISH, LONGER)),
    "1,000 longer words": lambda: "\n".join(word_list(Random(6), 1000, ENGLISH, LONGER)),
    "20 animals": lambda: "\n".join(ANIMALS.split()),
    "1000x1000 of A, words AA and AAA": lambda: text(["A" * 1000] * 1000, ["AA", "AAA"]),
    "a diagonal of 3,000 cells.xlsx": sparse_sheet,
    "the ten digits": lambda: "\n".join("0123456789"),
}

if __name__ == "__main__":
    made = (WORKLOADS | OTHER_INPUTS)[sys.argv[1]]()
    sys.stdout.buffer.write(made if isinstance(made, bytes) else made.encode())
