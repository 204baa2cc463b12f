"""Make puzzles with word-search-generator: `peer.py COPIES < words`. With 0, print one as text."""

import sys
import tempfile

from word_search_generator import WordSearch

OUR_SIZE, EVERY_DIRECTION = 17, 3

words, copies = ",".join(sys.stdin.read().split()), int(sys.argv[1])
if not copies:
    print(WordSearch(words, level=EVERY_DIRECTION, size=OUR_SIZE))
with tempfile.TemporaryDirectory() as folder:
    for number in range(copies):
        puzzle = WordSearch(words, level=EVERY_DIRECTION, size=OUR_SIZE)
        puzzle.save(f"{folder}/{number}.pdf", solution=True)
