"""Lay a random puzzle out with random furniture round it, as text, a table or a drawn page.

Its words and its prose are made up, so no rule that leans on a language can pass by them.
"""

from itertools import zip_longest

import oracle

from wordsearch import Puzzle

CONSONANTS, VOWELS = "BCDFGHKLMNPRSTVZ", "AEIOU"


def made_up(random, length):
    return "".join(random.choice(VOWELS if n % 2 else CONSONANTS) for n in range(length))


def planted_puzzle(random):
    """A puzzle whose words are hidden in any direction, but for one that may be missing."""
    height, width = random.randint(8, 14), random.randint(8, 14)
    cells, words = {}, []
    while len(words) < 9:
        word = made_up(random, random.randint(4, 7))
        start = random.randrange(height), random.randrange(width)
        path = oracle.cells_of(word, *start, random.choice(list(oracle.STEPS)))
        letters = dict(zip(path, word, strict=True))
        inside = all(0 <= row < height and 0 <= column < width for row, column in path)
        if inside and all(cells.get(cell, letter) == letter for cell, letter in letters.items()):
            cells |= letters
            words.append(word if len(word) < 7 else f"{word[:3]} {word[3:]}")
    words[random.randint(1, 9) : 0] = [made_up(random, 6)] * random.randint(0, 1)
    fill = CONSONANTS + VOWELS
    rows = [[cells.get((r, c)) or random.choice(fill) for c in range(width)] for r in range(height)]
    return Puzzle(rows, words, sentence(random, 3))


def sentence(random, words):
    return " ".join(made_up(random, random.randint(5, 8)) for _ in range(words)).capitalize()


def list_cells(random, words):
    """The list in rows of one to three columns."""
    form = random.choice(["{w}", "{w}", "• {w}", "{n}. {w}", "{n}-{w}", "{w} ______", "{w}: {c}"])
    form = random.choice([form, form, form, "{w} = {c}", "{w} - {c}", "{w} ({c})"])
    case = random.choice([str.upper, str.lower, str.title])
    items = [form.format(n=n, w=case(w), c=sentence(random, 4)) for n, w in enumerate(words, 1)]
    columns = 1 if "{c}" in form else random.randint(1, 3)
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def grid_cells(random, grid):
    rows = [list(row) for row in grid]
    if random.random() < 0.3:
        top = random.choice(["ABCDEFGHIJKLMN", [str(n) for n in range(1, 15)]])[: len(grid[0])]
        return [["", *top], *([str(number), *row] for number, row in enumerate(rows, 1))]
    return rows


def key_cells(random, grid):
    blank = random.choice([".", "_", "-"])
    return [[cell if random.random() < 0.5 else blank for cell in row] for row in grid]


def table_rows(random, puzzle):
    """A whole worksheet, as rows of cells."""
    grid, listed = grid_cells(random, puzzle.grid), list_cells(random, puzzle.words)
    listed[:0] = random.choice([[], [[sentence(random, 2) + ":"]], [[sentence(random, 3) + "?"]]])
    blank = [""] * len(grid[0])
    beside = [[*(a or blank), "", *(b or [])] for a, b in zip_longest(grid, listed)]
    body = random.choice([[*grid, [], *listed], [*listed, [], *grid], beside])
    top = [[puzzle.title], *random.choice([[], [[made_up(random, 5).title() + " ________"]]])]
    top += random.choice([[], [[sentence(random, 8) + "."]]])
    foot = random.choice([[], [[sentence(random, 6)]], [["www.example.org", "", "1/2"]]])
    key = random.choice([[], [], [[sentence(random, 2)], *key_cells(random, puzzle.grid)]])
    return [*top, [], *body, [], [], *foot, [], [], *key]


def typed_text(random, puzzle):
    rows = table_rows(random, puzzle)
    if random.random() < 0.5:
        return "\n".join("\t".join(row) for row in rows)
    wide = random.choice([3, 4])
    padded = ((c.ljust(wide) if len(c) < 3 else c.ljust(18) + "  " for c in row) for row in rows)
    return "\n".join("".join(row).rstrip() for row in padded)


def drawn_page(random, puzzle):
    """A whole worksheet as texts to draw, in no useful order."""
    font, size, pitch = random.choice(["sans", "serif", "mono"]), 14, random.choice([14, 19, 26])
    grid, listed = grid_cells(random, puzzle.grid), list_cells(random, puzzle.words)
    height, length = len(grid) * pitch, len(listed) * 15
    (top, left), (list_top, list_left) = random.choice(
        [
            ((130, 60), (160 + height, 60)),
            ((170 + length, 60), (130, 60)),
            ((130, 60), (137, 110 + len(grid[0]) * pitch)),
        ]
    )
    texts = [
        (left + c * pitch, top + r * pitch, 8 if cell.isdigit() else size, font, cell)
        for r, row in enumerate(grid)
        for c, cell in enumerate(row)
    ]
    texts += [(x + 0.4, *rest) for x, *rest in texts if random.random() < 0.1]  # a false bold
    texts += [
        (list_left + c * 130, list_top + r * 15, 11, font, item)
        for r, row in enumerate(listed)
        for c, item in enumerate(row)
    ]
    texts += [
        (30, 20, 8, "sans", "03/02/2026, 09:15"),
        (300, 20, 8, "sans", sentence(random, 2)),
        (60, 55, 20, "bold", puzzle.title),
        (60, 75, 11, font, made_up(random, 5).title() + " ________"),
        (60, 92, 11, font, sentence(random, 8) + "."),
        (list_left, list_top - 17, 11, "bold", made_up(random, 7)),
        (30, 880, 8, "sans", sentence(random, 2)),
    ]
    random.shuffle(texts)
    return [text for text in texts if text[-1]]
