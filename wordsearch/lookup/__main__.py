"""`word_search GRID`: the JHU assignment's program, which answers the words on standard input."""

import codecs
import sys
from collections.abc import Iterator

from ..cli.arguments import Parser, whole_number
from ..cli.events import stdin_lines
from ..cli.main import run_guarded
from ..cli.reporter import tell, tell_error
from ..errors import PuzzleError, errors_in
from ..model import ALL, STRAIGHT
from .functions import CANNOT_OPEN, INVALID, MAX_SIZE, load_square, small_letters, write_answer


def main() -> int:
    """Run the `word_search` command, and return its exit status."""
    return run_guarded("word_search", _run) % 256


def _run() -> int:
    """Answer each line of stdin before reading the next. Return the assignment's status."""
    parser = Parser(
        "word_search",
        "[--diagonals] [--max-size N] GRID",
        "Look up the words on standard input in a square grid: right, left, down and up.",
    )
    parser.add_examples("grid.txt < words.txt")
    add = parser.add_argument
    add("inputs", nargs="*", metavar="GRID", help="a file of N lines of N letters")
    add("--diagonals", action="store_true", help="search all eight directions")
    add("--max-size", type=whole_number, metavar="N", help=f"default: {MAX_SIZE}")
    flags, unknown = parser.read(sys.argv[1:])
    parser.refuse(unknown)
    if not flags.get("inputs"):
        print("Please enter a command line argument.")
        return 1
    path, *others = flags["inputs"]
    try:
        with errors_in(path):
            rows = load_square(path, flags.get("max_size", MAX_SIZE))
    except OSError:
        print("Grid file failed to open.")
        return CANNOT_OPEN
    except PuzzleError as error:
        print("Invalid grid.", flush=True)
        tell_error("word_search", error)
        return INVALID
    if others:
        tell("word_search: only the first argument is used; words come from standard input")
    ways = ALL if flags.get("diagonals") else STRAIGHT
    for line in _input_lines():
        for word in small_letters(line).split():
            write_answer(rows, len(rows), word, ways, sys.stdout)
        sys.stdout.flush()
    return 0


def _input_lines() -> Iterator[str]:
    """Yield each line of stdin as soon as it has come."""
    if sys.stdin is None:
        raise ValueError("<stdin>: cannot read: it is closed")
    with errors_in("<stdin>", "read"):
        yield from codecs.iterdecode(stdin_lines(), "utf-8-sig", errors="replace")


if __name__ == "__main__":
    sys.exit(main())
