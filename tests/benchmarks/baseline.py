"""A bare solver to measure against: `baseline.py ENGINE < puzzle`, in all eight directions.

It prints what `wordsearch -q -d all` prints, but checks nothing and reads only the native form.
The library engines get the solver's own tricks: a flat grid, stride slices and reversed words.
"""

import gc
import sys
from collections import defaultdict

AXES = (
    (0, 1, "horizontal", "horizontal backward"),
    (1, 0, "vertical", "vertical backward"),
    (1, 1, "diagonal down-right", "diagonal up-left"),
    (1, -1, "diagonal down-left", "diagonal up-right"),
)


def with_pyahocorasick(patterns):
    import ahocorasick

    automaton = ahocorasick.Automaton()
    for pattern in patterns:
        automaton.add_word(pattern, pattern)
    automaton.make_automaton()
    return automaton.iter


def with_ahocorasick_rs(patterns):
    from ahocorasick_rs import AhoCorasick

    find = AhoCorasick(patterns).find_matches_as_indexes
    return lambda line: [(end - 1, patterns[i]) for i, _, end in find(line, overlapping=True)]


def with_textbook(patterns):
    def scan(line):
        for pattern in patterns:
            for start in range(len(line) - len(pattern) + 1):
                if line[start] == pattern[0] and agrees(line, start, pattern):
                    yield start + len(pattern) - 1, pattern

    return scan


def agrees(line, start, pattern):
    return all(line[start + offset] == letter for offset, letter in enumerate(pattern))


def search(scan, flat, step):
    ends = defaultdict(list)
    for first in range(step):
        for position, pattern in scan(flat[first::step]):
            ends[pattern].append(first + position * step)
    return ends


def main():
    gc.disable()
    header, *lines = sys.stdin.read().splitlines()
    height, width = map(int, header.split())
    stride = width + 1
    flat = "".join(line[::2] + "\n" for line in lines[:height])
    words = dict.fromkeys(lines[height:])
    scan = globals()[f"with_{sys.argv[1]}"](list({*words, *(word[::-1] for word in words)}))
    board = list((" " * width + "\n") * height)
    located = defaultdict(list)

    def record(word, ends, step, label, backward):
        span = (len(word) - 1) * step
        for end in ends:
            start = end if backward else end - span
            located[word].append(f"{word} ({start // stride},{start % stride}) {label}\n")
            board[end - span : end + 1 : step] = flat[end - span : end + 1 : step]

    for down, across, forward, backward in AXES:
        step = down * stride + across
        hits = search(scan, flat, step)
        for pattern, ends in hits.items():
            ends.sort()
            if pattern in words:
                record(pattern, ends, step, forward, False)
        for pattern, ends in hits.items():
            if pattern[::-1] in words and pattern[::-1] != pattern:
                record(pattern[::-1], ends, step, backward, True)
    sys.stdout.write("".join("".join(located[word]) for word in words if word in located))
    text = " ".join(board).replace("\n ", "\n")
    if not flat.isascii():  # a blank is as wide as a CJK letter
        text = "".join({" ": "   ", "\n": "\n"}.get(cell, cell + " ") for cell in board)
    sys.stdout.write(text)


if __name__ == "__main__":
    main()
