"""The flags and the help of the `wordsearch` command."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from .. import __version__
from ..model import Direction, choose_directions
from .options import Options
from .streams import Failure

FILES = "puzzle files, or folders of .txt and .csv files (default, or -: standard input)"


class Parser(ArgumentParser):
    """An argument parser whose errors are one line."""

    def __init__(self, prog: str, description: str, epilog: str) -> None:
        """Post: it knows --help and --version, and takes no abbreviation of a flag."""
        style = RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, formatter_class=style, allow_abbrev=False)
        self.add_argument("--version", action="version", version=f"wordsearch {__version__}")

    def error(self, message: str) -> NoReturn:
        """Post: raises Failure."""
        raise Failure(f"{message} (see {self.prog} --help)")


def positive(text: str) -> int:
    """Post: the whole number, at least 1, that `text` is; ArgumentTypeError if it is none."""
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise ArgumentTypeError(f"expected a whole number of at least 1, found {text!r}")
    return int(text)


def _speed(text: str) -> float:
    """Post: the number above 0 that `text` is; ArgumentTypeError if it is none."""
    if not re.fullmatch(r"[0-9]{0,18}\.?[0-9]{1,18}", text) or not float(text):
        raise ArgumentTypeError(f"expected a number above 0, found {text!r}")
    return float(text)


def _size(text: str) -> tuple[int, int]:
    """Post: the height and width that `N` or `HxW` gives; ArgumentTypeError for anything else."""
    sides = re.fullmatch(r"([1-9][0-9]{0,8})(?:[xX×]([1-9][0-9]{0,8}))?", text)
    if not sides:
        raise ArgumentTypeError(f"expected N or HxW, such as 15 or 10x20, found {text!r}")
    return int(sides[1]), int(sides[2] or sides[1])


def _directions(text: str) -> tuple[Direction, ...]:
    """Post: the directions that `text` names; ArgumentTypeError if a name is unknown."""
    try:
        return choose_directions(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _encoding(name: str) -> str:
    """Post: `name`; ArgumentTypeError unless it is a text encoding."""
    try:
        "A".encode(name)
    except (LookupError, ValueError):
        cause = f"expected an encoding such as utf-8, utf-16 or cp1252, found the unknown {name!r}"
        raise ArgumentTypeError(cause) from None
    return name


def _shared_flags(parser: Parser) -> None:
    """Post: `parser` has the options that all the commands share."""
    add = parser.add_argument_group("shared options").add_argument
    ways = "classic (right and down; the default), straight, all, or names joined by commas: "
    ways += ", ".join(way.value for way in Direction)
    add("-d", "--directions", type=_directions, metavar="SET", help=ways)
    add("-w", "--words", metavar="FILE", help="take the word list from FILE")
    add("--min-length", type=positive, metavar="N", help="skip entries of fewer than N letters")
    add("--ignore-accents", action="store_true", help="let CAFÉ and CAFE match")
    add("--one-based", action="store_true", help="count rows and columns from 1, not 0")
    add("--encoding", type=_encoding, metavar="NAME", help="of the input (default: UTF-8)")
    add("--color", choices=("auto", "always", "never"), help="default: auto, on a terminal")
    add("-q", "--quiet", action="store_true", help="no notes; errors still print")
    add("--no-limits", action="store_true", help="allow over 64 MB and 5 million matches")


def _solve_flags(parser: Parser) -> None:
    """Post: `parser` has the arguments of `solve`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--board", choices=("masked", "full", "none"), help="full has every letter, and numbers")
    add("--leftover", action="store_true", help="add the unused letters, row by row")
    add("--json", action="store_true", help="print one JSON object a puzzle")


def _sheet_flags(parser: Parser) -> None:
    """Post: `parser` has the arguments of `sheet`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("-o", "--output", required=True, metavar="OUT", help="OUT.html, or OUT.svg for one grid")
    add("--pages", choices=("key", "puzzle", "both"), help="default: key; both puts keys last")
    add("--paper", choices=("letter", "a4"), type=str.lower, help="default: letter")
    add("--title", metavar="TEXT", help="in place of each puzzle's own title")
    add("--keys-per-page", choices=(1, 2, 4), type=int, help="default: 1")
    add("--lowercase", action="store_true", help="print small letters, for young readers")


def _demo_flags(parser: Parser) -> None:
    """Post: `parser` has the arguments of `demo`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help="one puzzle file (default: standard input)")
    add("--speed", type=_speed, metavar="N", help="steps a second (default: 7)")
    add("--reveal", action="store_true", help="no search: one more answer at each key press")


def _check_flags(parser: Parser) -> None:
    """Post: `parser` has the arguments of `check`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--avoid", metavar="FILE", help="more words that the grid should not spell")
    add("--json", action="store_true", help="print one JSON object a puzzle")


def _make_flags(parser: Parser) -> None:
    """Post: `parser` has the arguments of `make`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="WORD", help="default: --words FILE, else standard input")
    add("--size", type=_size, metavar="N|HxW", help="default: a compact square")
    add("--seed", type=int, metavar="N", help="the same seed makes the same puzzle")
    add("--avoid", metavar="FILE", help="more words that the grid must not spell")
    add("--count", type=positive, metavar="N", help="make N different grids (needs -o)")
    add("-o", "--output", metavar="FOLDER", help="write puzzle-01.txt and so on in FOLDER")


class Command(NamedTuple):
    """A command, as the help presents it."""

    name: str
    job: str
    add_flags: Callable[[Parser], None]
    examples: tuple[str, ...]


COMMANDS = (
    Command(
        "solve",
        "print where each word is, then the key board",
        _solve_flags,
        ("< puzzle.txt", "-d all --leftover newspaper.txt", "grid.txt -w dictionary.txt --json"),
    ),
    Command(
        "sheet",
        "write answer keys and worksheets to print",
        _sheet_flags,
        ("puzzle.txt -o key.html", "class/ --pages both --keys-per-page 4 -o class.html"),
    ),
    Command(
        "demo",
        "show the search to a class, step by step",
        _demo_flags,
        ("puzzle.txt --speed 2", "puzzle.txt --reveal"),
    ),
    Command(
        "check",
        "proofread puzzles; exit 1 if anything is found",
        _check_flags,
        ("puzzle.txt", "-d all --avoid names.txt class/"),
    ),
    Command(
        "make",
        "build a puzzle that has each word exactly once",
        _make_flags,
        ('horse goat "guinea pig" > farm.txt', "-w words.txt -d all --count 30 -o class/"),
    ),
)


def parse_arguments(argv: Sequence[str]) -> Options:
    """Pre: `argv` is not empty. Post: the options that it sets; Failure for bad usage."""
    assert argv
    named = next((command for command in COMMANDS if command.name == argv[0]), None)
    command = named or COMMANDS[0]
    prog = f"wordsearch {named.name}" if named else "wordsearch"
    examples = "".join(f"\n  {prog} {example}" for example in command.examples)
    about = f"{prog}: {named.job}" if named else _overview()
    parser = Parser(prog, about, f"examples:{examples}")
    command.add_flags(parser)
    _shared_flags(parser)
    options = Options()
    options.command = command.name
    rest = list(argv[1:] if named else argv)
    parse = parser.parse_args if "--" in rest else parser.parse_intermixed_args  # which drops --
    parse(rest, options)
    first = "".join(options.inputs[:1])
    if not named and first in {each.name for each in COMMANDS} and not os.path.exists(first):
        parser.error(f"expected the command first, as in: wordsearch {first} OPTIONS")
    return options


def _overview() -> str:
    """Post: the list of commands that opens the general help."""
    jobs = "".join(f"\n  {command.name:7}{command.job}" for command in COMMANDS)
    return (
        "Solve a word search: a header 'H W', H rows of W letters, then the words.\n\n"
        f"commands (solve is the default; each has its own --help):{jobs}"
    )
