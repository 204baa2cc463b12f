"""The commands, their flags and their help.

A flag that was given is passed on under its own name. So its default and its check belong to its
job's record, such as `sheet.PageOptions` or `maker.Request`, which the library uses too.
"""

import os
from argparse import SUPPRESS
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..errors import excerpt, most_like
from ..inputs.files import as_columns, as_encoding
from ..letters import normal_text
from ..model import ALL, as_language, as_letters, choose_directions_or_auto, language_codes
from ..renderer import BOARDS
from .arguments import Once, Parser, positive_number, read_by, whole_number
from .inputs import Flags
from .reporter import Reporter

FILES = "text, CSV, HTML, JSON, documents, pictures, or folders (default, or -: standard input)"
JSON = "print one JSON object a puzzle"
TEXT = read_by(normal_text)  # which refuses bytes that are not UTF-8


def _add_shared_flags(parser: Parser, command: str) -> None:
    """Add the options that all commands take. The help has only those that do something."""
    add = parser.add_argument_group("shared options").add_argument
    ways = "classic (right and down), forward, straight, all, auto, or names joined by commas: "
    ways += ", ".join(["horizontal", "vertical", "diagonal", *(way.value for way in ALL)])
    one_based = SUPPRESS if command == "convert" else "count rows and columns from 1, not 0"
    color = "default: auto, on a terminal" if command in {"solve", "demo"} else SUPPRESS
    add("-d", "--directions", type=read_by(choose_directions_or_auto), metavar="SET", help=ways)
    add("-w", "--words", metavar="FILE", help="take the word list from FILE")
    jobs = "what a list's columns are, as word,clue,theme,skip; or words, or lists"
    add("--columns", type=read_by(as_columns), metavar="JOBS", help=jobs)
    add("--min-length", type=whole_number, metavar="N", help="skip entries of fewer than N letters")
    add("--ignore-accents", action="store_true", help="ignore accents in the grid too")
    add("--letters", type=read_by(as_letters), metavar="LIST", help="that fill a cell, as CH,Ñ")
    language = f"of the pages, and of rude words: {', '.join(language_codes())}"
    language = SUPPRESS if command in {"solve", "demo", "grade"} else language
    add("--language", type=read_by(as_language), metavar="CODE", help=language)
    add("--one-based", action="store_true", help=one_based)
    add("--encoding", type=read_by(as_encoding), metavar="NAME", help="default: UTF-8")
    add("--color", choices=("auto", "always", "never"), help=color)
    add("-q", "--quiet", action="store_true", help="no notes; errors still print")
    add("--no-limits", action="store_true", help="lift the guards against huge inputs and results")


def _add_output_flags(parser: Parser, kinds: str, is_required: bool = False) -> None:
    """Add the options of the commands that write files."""
    parser.add_argument("-o", "--output", required=is_required, metavar="OUT", help=kinds)
    parser.add_argument("--force", action="store_true", help="replace a file, even if work is lost")


def _add_page_flags(parser: Parser, usual_pages: str) -> None:
    """Add the options of the commands that write pages: the fields of `sheet.PageOptions`."""
    add = parser.add_argument_group("pages").add_argument
    add("--pages", metavar="key|puzzle|both", help=f"default: {usual_pages}")
    add("--paper", metavar="SIZE", help="letter (default), a4, 6x9in, 148x210mm...")
    add("--keys-per-page", metavar="1|2|4", help="default: 1, or 4 in a book")
    add("--copies", type=whole_number, metavar="N", help="of each pupil's page, with one key")
    add("--puzzles-per-page", metavar="1|2|4", help="to save paper; a lone puzzle is repeated")
    add("--lowercase", action="store_true", help="print small letters, for young readers")
    add("--list", metavar="words|clues|both|none", help="default: clues, if there are any")
    add("--instructions", type=TEXT, metavar="TEXT", help="in place of ours; may be empty")
    add("--blanks", type=TEXT, metavar="LIST", help="default: Name,Date; may be empty")
    add("--large-print", action="store_true", help="grid and list at 18 pt or more")
    add("--book", action="store_true", help="ready for print-on-demand, with keys at the back")
    add("--front", metavar="FILE", help="plain text, for the page after a book's title")
    add("--sort", action="store_true", help="put the list in alphabetical order")
    add("--font", metavar="NAME|FILE", help="an installed font, or a .ttf or .otf file")
    add("--play", action="store_true", help="a page to solve on a screen: needs -o OUT.html")


def _add_solve_flags(parser: Parser) -> None:
    """Add the arguments of `solve`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--board", choices=BOARDS, help="full has every letter, and numbers")
    add("--leftover", action="store_true", help="add the unused letters, row by row")
    add("--json", action="store_true", help=JSON)
    parser.add_examples(
        "< puzzle.txt", "-d all --leftover newspaper.txt", "grid.txt -w dictionary.txt"
    )


def _add_sheet_flags(parser: Parser) -> None:
    """Add the arguments of `sheet`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    _add_output_flags(
        parser, "OUT.pdf, OUT.html, or a grid alone: OUT.svg, OUT.png", is_required=True
    )
    add("--title", type=TEXT, metavar="TEXT", help="in place of each puzzle's own; or a book's")
    _add_page_flags(parser, "key, or both in a book")
    parser.add_examples(
        "puzzle.txt -o key.pdf", "class/ --pages both --keys-per-page 4 -o class.html"
    )


def _add_demo_flags(parser: Parser) -> None:
    """Add the arguments of `demo`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help="one puzzle file (default: standard input)")
    add("--speed", type=positive_number, metavar="N", help="play at once, at N steps a second")
    add("--word", type=TEXT, action="append", help="show just this word; may be repeated")
    add("--every-cell", action="store_true", help="show each cell of the sweep, as the loops run")
    add("--reveal", action="store_true", help="no search: one more answer at each key press")
    _add_output_flags(parser, "OUT.html: the same demo, for a browser")
    parser.add_examples(
        "puzzle.txt",
        "puzzle.txt --word cat --speed 2",
        "puzzle.txt --reveal",
        "puzzle.txt -o lecture.html",
    )


def _add_check_flags(parser: Parser) -> None:
    """Add the arguments of `check`."""
    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    add("--avoid", metavar="FILE", help="more words that the grid should not spell")
    add("--strict", action="store_true", help="report only what the Grinnell assignment forbids")
    add("--json", action="store_true", help=JSON)
    parser.add_examples("puzzle.txt", "-d all --avoid names.txt class/")


def _add_make_flags(parser: Parser) -> None:
    """Add the arguments of `make`: the fields of `maker.Request`."""
    add = parser.add_argument
    words = "words, or files or folders of lists (default: --words FILE, else standard input)"
    add("inputs", nargs="*", metavar="WORD|LIST", help=words)
    _add_output_flags(parser, "OUT.pdf or OUT.html (with keys), OUT.txt, or a folder")
    add("--level", help="easy, medium or hard; several, joined by commas, make one puzzle each")
    add("--title", type=TEXT, metavar="TEXT", help="default: the list's heading, or its name")
    shapes = "circle, diamond, heart, star, tree, triangle, or a drawing where . is a hole"
    add("--shape", metavar="NAME|FILE", help=shapes)
    add("--message", type=TEXT, metavar="TEXT", help="the unused letters begin with this")
    add("--bonus", action="append", metavar="WORD", help="hidden but not listed; may be repeated")
    fillers = "words (the list's own letters; the default), alphabet, or letters such as XYZ"
    add("--filler", type=TEXT, metavar="LETTERS", help=fillers)
    add("--size", metavar="N|HxW", help="default: a compact square")
    add("--seed", type=int, metavar="N", help="the same seed makes the same puzzle")
    add("--avoid", metavar="FILE", help="more words that the grid must not spell")
    add("--count", type=whole_number, metavar="N", help="make N different grids (needs -o)")
    dealt = "deal a long list into puzzles of at most N words; with --count, choose N for each"
    add("--per-puzzle", type=whole_number, metavar="N", help=dealt)
    _add_page_flags(parser, "both")
    parser.add_examples(
        'horse goat "guinea pig" -o farm.txt',
        "spelling.txt --level easy,hard -o week12.pdf",
        'words.txt --shape heart --message "Be my friend" -o heart.pdf',
        "words.txt -d all --count 30 -o class.pdf",
        "lists/ --book -o book.pdf",
        "spelling.txt --level medium --play -o week12.html",
    )


def _add_convert_flags(parser: Parser) -> None:
    """Add the arguments of `convert`."""
    parser.add_argument("inputs", nargs="*", metavar="FILE", help=FILES)
    _add_output_flags(parser, "OUT.txt for one puzzle, or a folder for several")
    parser.add_examples(
        "worksheet.pdf -o puzzle.txt", "grid.xlsx -w words.docx", "book.pdf -o set/"
    )


def _add_grade_flags(parser: Parser) -> None:
    """Add the arguments of `grade`."""
    from ..grader.rubric import ASSIGNMENTS

    add = parser.add_argument
    add("inputs", nargs="*", metavar="FILE", help=FILES)
    run = "the program, which gets each puzzle on its stdin; there is no shell"
    add("--run", action=Once, metavar="COMMAND", help=run)
    add("--answer", action=Once, metavar="OUTPUT", help="mark this saved output, for one puzzle")
    add("--timeout", type=positive_number, metavar="SECONDS", help="for each puzzle (default: 5)")
    add("--json", action="store_true", help=JSON)
    add = parser.add_argument_group("marks").add_argument
    add("--assignment", choices=ASSIGNMENTS, help="give marks by its rubric, on its own inputs")
    folder = "mark each student's work in a folder or a course site's zip, confined"
    add("--class", dest="class_", action=Once, metavar="FOLDER|ZIP", help=folder)
    add("--build", action=Once, metavar="COMMAND", help="a shell line to run first")
    add("--unconfined", action="store_true", help="run a class's programs with all your rights")
    _add_output_flags(parser, "a folder for a class's marks, or autograder.zip or results.json")
    parser.add_examples(
        "--assignment grinnell --class submissions/ -o marks/",
        '--assignment grinnell --run "python3 solver.py"',
        "puzzle.txt --answer out.txt",
    )


def _add_app_flags(parser: Parser) -> None:
    """Add the arguments of `app`."""
    _add_output_flags(parser, "OUT.html; building it needs npm, pip and a connection", True)
    parser.add_examples("-o wordsearch.html")


class Command(NamedTuple):
    """A command, and what its help says that it does."""

    name: str
    add_flags: Callable[[Parser], None]
    job: str


COMMANDS = (
    Command("solve", _add_solve_flags, "print where each word is, then the key board"),
    Command("sheet", _add_sheet_flags, "write answer keys and worksheets to print"),
    Command("demo", _add_demo_flags, "show the search to a class, step by step"),
    Command("check", _add_check_flags, "proofread puzzles; exit 1 if anything is found"),
    Command("make", _add_make_flags, "build a puzzle that has each word exactly once"),
    Command("convert", _add_convert_flags, "write a puzzle as it was read, to correct"),
    Command("grade", _add_grade_flags, "mark a student's solver, or a whole class"),
    Command("app", _add_app_flags, "write the whole program as one web page, to hand round"),
)


def read_arguments(argv: Sequence[str]) -> tuple[Callable[[Flags, Reporter], int], Flags]:
    """Return what runs the command in `argv`, and its flags. Raise ValueError if they are bad.

    Pre: there is an argument.
    """
    assert argv
    if argv[0] == "help":
        argv = [*argv[1:2], "--help"]
    named = next((command for command in COMMANDS if command.name == argv[0]), None)
    command = named or COMMANDS[0]
    prog = f"wordsearch {named.name}" if named else "wordsearch"
    description = f"{prog}: {named.job}" if named else _overview()
    operands = "[OPTIONS] [WORD|LIST ...]" if command.name == "make" else "[OPTIONS] [FILE ...]"
    parser = Parser(prog, "-o OUT.html" if command.name == "app" else operands, description)
    command.add_flags(parser)
    if command.name != "app":  # which reads no puzzle
        _add_shared_flags(parser, command.name)
    flags, unknown = parser.read(argv[1:] if named else argv)
    if not named and "inputs" in flags:
        _refuse_command_as_file(flags["inputs"][0], parser)
    parser.refuse(unknown)
    return _runner(command.name), flags


def _runner(name: str) -> Callable[[Flags, Reporter], int]:
    """Return the function that runs a command. No other command's modules are imported."""
    if name == "sheet":
        from .sheet import run_sheet as run
    elif name == "demo":
        from .demo import run_demo as run
    elif name == "check":
        from .check import run_check as run
    elif name == "make":
        from .make import run_make as run
    elif name == "convert":
        from .convert import run_convert as run
    elif name == "grade":
        from .grade import run_grade as run
    elif name == "app":
        from .app import run_app as run
    else:
        from .solve import run_solve as run
    return run


def _refuse_command_as_file(first: str, parser: Parser) -> None:
    """Raise ValueError if the first input is no file, but a command out of place or mistyped."""
    if first.isalpha() and not os.path.lexists(first):
        meant = most_like(first, ["help", *(command.name for command in COMMANDS)])
        if meant == first:
            parser.error(f"expected the command first, as in: wordsearch {first} OPTIONS")
        if meant:
            parser.error(f"no command or file is named {excerpt(first)}; did you mean {meant}?")


def _overview() -> str:
    """Return the list of commands that opens the general help."""
    jobs = "".join(f"\n  {command.name:9}{command.job}" for command in COMMANDS)
    return (
        "Solve a word search: a header 'H W', H rows of W letters, then the words.\n\n"
        f"commands (solve is the default; each has its own --help):{jobs}"
    )
