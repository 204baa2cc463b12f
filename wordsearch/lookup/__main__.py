"""`word_search GRID`: the JHU assignment's program, which answers the words on standard input."""

import sys
from argparse import SUPPRESS
from collections.abc import Iterator

from ..cli.arguments import Parser, positive
from ..cli.files import attempt
from ..cli.streams import guarded, tell, worded
from ..model import ALL, STRAIGHT, PuzzleError
from ..reader.square import read_queries
from . import MAX_SIZE
from .answers import CANNOT_OPEN, INVALID, answer, load


def main() -> int:
    """Post: the `word_search` command has run, and this is its exit status."""
    return guarded("word_search", _run) % 256


def _run() -> int:
    """Post: each line of stdin was answered before the next was read; the assignment's status."""
    options = _parser().parse_intermixed_args()
    if options.grid is None:
        print("Please enter a command line argument.")
        return 1
    try:
        rows = load(options.grid, options.max_size)
    except OSError:
        print("Grid file failed to open.")
        return CANNOT_OPEN
    except PuzzleError as error:
        print("Invalid grid.", flush=True)
        tell(f"word_search: {worded(error, options.grid)}")
        return INVALID
    if options.ignored:
        tell("word_search: only the first argument is used; words come from standard input")
    for line in _input_lines():
        for word in read_queries(line):
            answer(rows, word, ALL if options.diagonals else STRAIGHT, sys.stdout)
        sys.stdout.flush()
    return 0


def _input_lines() -> Iterator[str]:
    """Post: yields each line of stdin as soon as it has come."""
    with (
        attempt("read", "<stdin>"),
        open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines,
    ):
        yield from lines


def _parser() -> Parser:
    """Post: the parser of this program's arguments."""
    parser = Parser(
        "word_search",
        "Look up the words on standard input in a square grid: right, left, down and up.",
        'example:\n  echo "tip pop key" | word_search grid.txt',
    )
    add = parser.add_argument
    add("grid", nargs="?", metavar="GRID", help="a file of N lines of N letters")
    add("ignored", nargs="*", help=SUPPRESS)
    add("--diagonals", action="store_true", help="search all eight directions")
    add("--max-size", type=positive, default=MAX_SIZE, metavar="N", help="default: %(default)s")
    return parser


if __name__ == "__main__":
    sys.exit(main())
