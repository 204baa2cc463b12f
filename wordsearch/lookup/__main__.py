"""`word_search GRID`: the JHU assignment's program, which answers the words on standard input."""

import codecs
import sys
from argparse import Namespace
from collections.abc import Iterator

from ..cli.failures import Failure, error_line, trying_to
from ..cli.parser import Parser, whole_number
from ..cli.streams import run_guarded, stdin_lines, tell
from ..model import ALL, STRAIGHT, PuzzleError
from .functions import CANNOT_OPEN, INVALID, MAX_SIZE, load_square, write_answer
from .square import read_queries


def main() -> int:
    """Run the `word_search` command, and return its exit status."""
    return run_guarded("word_search", _run) % 256


def _run() -> int:
    """Answer each line of stdin before reading the next. Return the assignment's status."""
    parser, options = _parser(), Namespace()
    parser.refuse(parser.read_into(options, sys.argv[1:]))
    if not options.inputs:
        print("Please enter a command line argument.")
        return 1
    try:
        rows = load_square(options.inputs[0], options.max_size)
    except OSError:
        print("Grid file failed to open.")
        return CANNOT_OPEN
    except PuzzleError as error:
        print("Invalid grid.", flush=True)
        tell(f"word_search: {error_line(error, options.inputs[0])}")
        return INVALID
    if options.inputs[1:]:
        tell("word_search: only the first argument is used; words come from standard input")
    for line in _input_lines():
        for word in read_queries(line):
            write_answer(rows, word, ALL if options.diagonals else STRAIGHT, sys.stdout)
        sys.stdout.flush()
    return 0


def _input_lines() -> Iterator[str]:
    """Yield each line of stdin as soon as it has come."""
    if sys.stdin is None:
        raise Failure("<stdin>: cannot read: it is closed")
    with trying_to("read", "<stdin>"):
        yield from codecs.iterdecode(stdin_lines(), "utf-8-sig", errors="replace")


def _parser() -> Parser:
    """Return the parser of this program's arguments."""
    parser = Parser(
        "word_search",
        "Look up the words on standard input in a square grid: right, left, down and up.",
        'example:\n  echo "tip pop key" | word_search grid.txt',
    )
    parser.usage = "word_search [--diagonals] [--max-size N] GRID"
    add = parser.add_argument
    add("inputs", nargs="*", metavar="GRID", help="a file of N lines of N letters")
    add("--diagonals", action="store_true", help="search all eight directions")
    add("--max-size", type=whole_number, default=MAX_SIZE, metavar="N", help="default: %(default)s")
    return parser


if __name__ == "__main__":
    sys.exit(main())
