"""Write a random puzzle in a random accepted layout, and damage a file at random."""

import unicodedata
from random import Random

from wordsearch import Puzzle

ALPHABETS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEIOUÁÉÑNRST", "ΑΒΓΔΕΛΜΟΣΩ", "АБВГДЕЙЁЖЯ", "山川田日月")
BREAKS = ("", "", " \t", "-----", "=====", "```", ",,,")
JUNK = (*"A1.#,;:\"' \t\n\r-*()x\0\x1b\x85\u0301\u2028\ufeff\ud800ßİ²字😀", "0 0", "3 3\n", "QU")
JUNK += ("Answer key:", "9" * 5000, "1. ", "\n\n", "A B\n", "```", '""')


def random_puzzle(random):
    letters = random.choice(ALPHABETS)
    height, width = random.randint(3, 9), random.randint(6, 9)
    cells = letters * 2 + random.choice(["", "."])
    grid = tuple("".join(random.choices(cells, k=width)) for _ in range(height))
    # The words form no rectangle, and together they are too long to be one phrase.
    lengths = random.sample([2, 4, 5, 6], random.randint(3, 4))
    words = tuple("".join(random.choices(letters, k=length)) for length in lengths)
    return Puzzle(grid, words, random.choice([None, "At the zoo", "Animals"]))


def list_lines(random, words):
    bullet, label = random.choice("-*•"), random.choice(["", "Words: "])
    return random.choice(
        [
            list(words),
            [label + random.choice([", ", ",", ";", "\t", "   ", " "]).join(words)],
            [f"{bullet} {word}" for word in words],
            [f"{number}{random.choice('.)')} {word}" for number, word in enumerate(words, 1)],
            [str(len(words)), *words],
            ["Words to find:", *words],
            ["\t".join(words[:2]), "\t".join(words[2:])],
            [f'"{word}",,' for word in words],
        ]
    )


def written_at_random(seed):
    """A puzzle, and the text of a file that must read as it."""
    random = Random(seed)
    puzzle = random_puzzle(random)
    header = random.choice([None, None, "{} {}", "{}x{}", "{},{}"])
    separator = random.choice([" ", " ", "  ", "\t", ",", ", ", ";", "\xa0", ""])
    cell = '"{}"' if separator in {",", ";"} and random.random() < 0.3 else "{}"
    hole = random.choice(".#")
    rows = [separator.join(map(cell.format, row.replace(".", hole))) for row in puzzle.grid]
    gap = [random.choice(BREAKS)] if not (header or separator) or random.random() < 0.5 else []
    words = list_lines(random, puzzle.words)
    if header is None and puzzle.title is None and random.random() < 0.5:
        lines = [*words, *gap, *rows]
    else:
        top = [puzzle.title, *gap] if puzzle.title else []
        size = [header.format(puzzle.height, puzzle.width)] if header else []
        lines = [*top, *size, *rows, *gap, *words]
    return puzzle, with_noise(random, lines, puzzle.title)


def with_noise(random, lines, title):
    case = random.choice([str, str.lower])
    indent, trail = random.choice(["", "", "  ", "\t"]), random.choice(["", "", " ", ",,"])
    end = random.choice(["\n", "\r\n", "\r"])
    text = end.join(indent + (line if line == title else case(line)) + trail for line in lines)
    text = random.choice(["", "\ufeff", end]) + text + random.choice(["", end, end * 3])
    return unicodedata.normalize(random.choice(["NFC", "NFD"]), text)


def damaged(random, text):
    """`text` with one to three lines dropped, repeated, cut or given junk."""
    lines = text.splitlines() or [""]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(lines))
        line = lines[at]
        cut = random.randint(0, len(line))
        junk = "".join(random.choices(JUNK, k=random.randint(1, 3)))
        changes = ([], [line, line], [line[:cut]], [line[cut:]], [junk, line])
        lines[at : at + 1] = random.choice([*changes, [line[:cut] + junk + line[cut:]]])
        lines = lines or [""]
    return "\n".join(lines)
