"""The commands, their flags and their help."""

from argparse import SUPPRESS
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from ..model import Direction
from ..renderer import BOARDS
from .parser import (
    Parser,
    command_line,
    direction_names,
    encoding_name,
    filler_name,
    grid_size,
    labels,
    letter_list,
    level_names,
    paper_name,
    positive_number,
    whole_number,
)

FILES = "text, CSV, HTML, JSON, documents, pictures, or folders (default, or -: standard input)"


def add_shared_flags(parser: Parser, idle: Collection[str]) -> None:
    """Add the options that all commands take. Leave the `idle` ones out of the help."""
    group = parser.add_argument_group("shared options")

    def add(*flags: str, help: str, **settings: Any) -> None:
        """Add one option."""
        group.add_argument(*flags, help=SUPPRESS if flags[-1] in idle else help, **settings)

    ways = "classic (right and down), forward, straight, all, auto, or names joined by commas: "
    ways += ", ".join(way.value for way in Direction)
    add("-d", "--directions", type=direction_names, metavar="SET", help=ways)
    add("-w", "--words", metavar="FILE", help="take the word list from FILE")
    add("--min-length", type=whole_number, metavar="N", help="skip entries of fewer than N letters")
    add("--ignore-accents", action="store_true", help="let CAFÉ and CAFE match")
    add("--letters", type=letter_list, metavar="LIST", help="letters of their own, as CH,LL,Ñ")
    add("--one-based", action="store_true", help="count rows and columns from 1, not 0")
    add("--encoding", type=encoding_name, metavar="NAME", help="of the input (default: UTF-8)")
    add("--color", choices=("auto", "always", "never"), help="default: auto, on a terminal")
    add("-q", "--quiet", action="store_true", help="no notes; errors still print")
    add("--no-limits", action="store_true", help="lift the guards against huge inputs and results")


def _solve_flags(parser: Parser) -> None:
    """Add the arguments of `solve`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--board", choices=BOARDS, help="full has every letter, and numbers")
    add("--leftover", action="store_true", help="add the unused letters, row by row")
    add("--json", action="store_true", help="print one JSON object a puzzle")


def _sheet_flags(parser: Parser) -> None:
    """Add the arguments of `sheet`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="OUT.pdf, OUT.html, or OUT.svg (a grid)",
    )
    add("--title", metavar="TEXT", help="in place of each puzzle's own title")
    _page_flags(parser, "key, or both in a book")


def _page_flags(parser: Parser, usual_pages: str) -> None:
    """Add the options of the commands that write pages."""
    from ..sheet.options import KEYS_PER_PAGE, LISTS, PAGES

    add = parser.add_argument_group("pages").add_argument
    add("--pages", choices=PAGES, help=f"default: {usual_pages}")
    add(
        "--paper", type=paper_name, metavar="SIZE", help="letter (default), a4, 6x9in, 148x210mm..."
    )
    add("--keys-per-page", choices=KEYS_PER_PAGE, type=int, help="default: 1, or 4 in a book")
    add("--lowercase", action="store_true", help="print small letters, for young readers")
    add("--list", choices=LISTS, help="default: clues, if there are any")
    add("--instructions", metavar="TEXT", help="in place of the English ones; may be empty")
    add("--blanks", type=labels, metavar="LIST", help="default: Name,Date; may be empty")
    add("--large-print", action="store_true", help="grid and list at 18 pt or more")
    add("--book", action="store_true", help="numbered pages, a binding margin, keys at the back")


def _demo_flags(parser: Parser) -> None:
    """Add the arguments of `demo`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help="one puzzle file (default: standard input)")
    add("--speed", type=positive_number, metavar="N", help="play at once, at N steps a second")
    add("--word", action="append", help="show just this word; may be repeated")
    add("--every-cell", action="store_true", help="show each cell of the sweep, as the loops run")
    add("--reveal", action="store_true", help="no search: one more answer at each key press")


def _check_flags(parser: Parser) -> None:
    """Add the arguments of `check`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--avoid", metavar="FILE", help="more words that the grid should not spell")
    add("--strict", action="store_true", help="hold the file to the Grinnell assignment's form")
    add("--json", action="store_true", help="print one JSON object a puzzle")


def _convert_flags(parser: Parser) -> None:
    """Add the arguments of `convert`."""
    parser.add_argument("inputs", nargs="*", metavar="FILE", help="one puzzle (default: stdin)")


def _grade_flags(parser: Parser) -> None:
    """Add the arguments of `grade`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    run = "run this with each puzzle on its stdin: no shell, and no sandbox"
    add("--run", type=command_line, metavar="COMMAND", help=run)
    add("--answer", metavar="OUTPUT", help="mark the output saved in this file, for one puzzle")
    add("--timeout", type=positive_number, metavar="SECONDS", help="for each puzzle (default: 5)")
    add("--json", action="store_true", help="print one JSON object a puzzle")


def _make_flags(parser: Parser) -> None:
    """Add the arguments of `make`."""
    add = parser.add_argument
    words = "words, or files or folders of lists (default: --words FILE, else standard input)"
    add("inputs", nargs="*", metavar="WORD|LIST", help=words)
    add(
        "-o",
        "--output",
        metavar="OUT",
        help="OUT.pdf or OUT.html (with keys), OUT.txt, or a folder",
    )
    levels = "easy, medium or hard; several, joined by commas, make one puzzle each"
    add("--level", type=level_names, metavar="LEVEL", help=levels)
    add("--title", metavar="TEXT", help="default: the list's Title: line, or its name")
    shapes = "circle, diamond, heart, star, tree, triangle, or a drawing where . is a hole"
    add("--shape", metavar="NAME|FILE", help=shapes)
    add("--message", metavar="TEXT", help="the unused letters begin with this")
    add("--bonus", action="append", metavar="WORD", help="hidden but not listed; may be repeated")
    fillers = "words (the list's own letters; the default), alphabet, or letters such as XYZ"
    add("--filler", type=filler_name, metavar="LETTERS", help=fillers)
    add("--size", type=grid_size, metavar="N|HxW", help="default: a compact square")
    add("--seed", type=int, metavar="N", help="the same seed makes the same puzzle")
    add("--avoid", metavar="FILE", help="more words that the grid must not spell")
    add("--count", type=whole_number, metavar="N", help="make N different grids (needs -o)")
    _page_flags(parser, "both")


class Command(NamedTuple):
    """A command, as the help presents it."""

    name: str
    job: str
    add_flags: Callable[[Parser], None]
    examples: tuple[str, ...]
    idle_flags: tuple[str, ...] = ()  # shared flags that it accepts, but that do nothing for it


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
        (
            "puzzle.txt -o key.pdf",
            "class/ --pages both --keys-per-page 4 -o class.html",
            "puzzles/ --book --paper 6x9in --large-print -o book.pdf",
        ),
        ("--color",),
    ),
    Command(
        "demo",
        "show the search to a class, step by step",
        _demo_flags,
        ("puzzle.txt", "puzzle.txt --word cat --every-cell --speed 2", "puzzle.txt --reveal"),
    ),
    Command(
        "check",
        "proofread puzzles; exit 1 if anything is found",
        _check_flags,
        ("puzzle.txt", "-d all --avoid names.txt class/"),
        ("--color",),
    ),
    Command(
        "make",
        "build a puzzle that has each word exactly once",
        _make_flags,
        (
            'horse goat "guinea pig" -o farm.txt',
            "spelling.txt --level easy,hard -o week12.pdf",
            'words.txt --shape heart --message "Be my friend" -o heart.pdf',
            "words.txt -d all --count 30 -o class.pdf",
            "lists/ --book -o book.pdf",
        ),
        ("--color",),
    ),
    Command(
        "convert",
        "print a puzzle as it was read, in the native form",
        _convert_flags,
        ("worksheet.pdf > puzzle.txt", "grid.xlsx -w words.docx -d all"),
        ("--color", "--one-based"),
    ),
    Command(
        "grade",
        "mark a student's solver; exit 1 if it has faults",
        _grade_flags,
        ('puzzles/assignment --run "python3 student.py"', "puzzle.txt --answer output.txt"),
        ("--color",),
    ),
)
