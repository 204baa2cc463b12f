"""An argument parser whose errors are one helpful line, and the kinds of value that flags take."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NoReturn

from .. import __version__
from ..model import Directions, choose_directions_or_auto
from ..values import as_letters
from ..wording import excerpt
from .failures import Failure

if TYPE_CHECKING:
    from ..maker.designs import Level


class Parser(ArgumentParser):
    """A parser for flags and a list of `inputs`, in any order."""

    def __init__(self, prog: str, description: str, epilog: str) -> None:
        """Make a parser that knows --help and --version, and takes no abbreviation of a flag."""
        style = RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, formatter_class=style, allow_abbrev=False)
        self.add_argument("--version", action="version", version=f"wordsearch {__version__}")

    def read_into(self, options: object, arguments: Sequence[str]) -> list[str]:
        """Set the attributes of `options`, and return the flags that are not known.

        Whatever follows `--` is an input, even if it looks like a flag.
        """
        end = arguments.index("--") if "--" in arguments else len(arguments)
        _, unknown = self.parse_known_intermixed_args(arguments[:end], options)
        vars(options)["inputs"] = [*(getattr(options, "inputs", None) or ()), *arguments[end + 1 :]]
        return unknown

    def refuse(self, unknown: Sequence[str]) -> None:
        """Raise Failure if there is an unknown flag, with the known one that it is most like."""
        if unknown:
            flag = unknown[0].partition("=")[0]
            long_flags = {
                known.lstrip("-") for known in self._option_string_actions if known[1] == "-"
            }
            meant = most_like(flag.lstrip("-"), long_flags)
            self.error(f"unknown option {flag}" + (f"; did you mean --{meant}?" if meant else ""))

    def error(self, message: str) -> NoReturn:
        """Raise Failure, where argparse would print its usage and exit."""
        raise Failure(f"{message} (see {self.prog} --help)")


def most_like(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that `typed` is a slip for, if there is one."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(typed.lower(), list(known), 1, 0.65)), None)


def whole_number(text: str) -> int:
    """Read a whole number of at least 1."""
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise ArgumentTypeError(f"expected a whole number of at least 1, found {excerpt(text)}")
    return int(text)


def positive_number(text: str) -> float:
    """Read a number above 0."""
    if not re.fullmatch(r"[0-9]{0,18}\.?[0-9]{1,18}", text) or not float(text):
        raise ArgumentTypeError(f"expected a number above 0, found {excerpt(text)}")
    return float(text)


def grid_size(text: str) -> tuple[int, int]:
    """Read `N` or `HxW` as a height and a width."""
    sides = re.fullmatch(r"([1-9][0-9]{0,8})(?:[xX×]([1-9][0-9]{0,8}))?", text)
    if not sides:
        raise ArgumentTypeError(f"expected N or HxW, such as 15 or 10x20, found {excerpt(text)}")
    return int(sides[1]), int(sides[2] or sides[1])


def direction_names(text: str) -> Directions | str:
    """Read names of directions, or of sets of them, joined by commas."""
    try:
        return choose_directions_or_auto(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def command_line(text: str) -> list[str]:
    """Read a program and its arguments, which are quoted as for a shell."""
    import shlex

    try:
        parts = shlex.split(text.replace("\\", "/") if os.name == "nt" else text)
    except ValueError:
        parts = []
    if not parts:
        raise ArgumentTypeError(f"expected a command with its quotes closed, found {excerpt(text)}")
    return parts


def letter_list(text: str) -> tuple[str, ...]:
    """Read letters joined by commas."""
    try:
        return as_letters(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def labels(text: str) -> tuple[str, ...]:
    """Read labels joined by commas, or none."""
    return tuple(filter(None, map(str.strip, re.split("[,،、，]", text))))


def paper_name(text: str) -> str:
    """Return `text`, if it is the name or the size of a paper."""
    from ..sheet.options import paper_size

    try:
        paper_size(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None
    return text


def level_names(text: str) -> "tuple[Level, ...]":
    """Read the names of levels, joined by commas."""
    from ..maker.designs import level_named

    try:
        return tuple(dict.fromkeys(map(level_named, text.split(","))))
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def filler_name(text: str) -> str:
    """Return `text`, if it is the name of a filler or some letters, and no slip for a name."""
    from ..maker.designs import FILLER_NAMES

    if text.lower() in FILLER_NAMES:
        return text.lower()
    if not any(map(str.isalnum, text)) or (text.islower() and most_like(text, FILLER_NAMES)):
        expected = "expected words, alphabet, or letters such as XYZ"
        raise ArgumentTypeError(f"{expected}, found {excerpt(text)}")
    return text


def encoding_name(name: str) -> str:
    """Return `name`, if it is that of a text encoding."""
    try:
        "A".encode(name)
    except (LookupError, ValueError):
        expected = "expected an encoding such as utf-8, utf-16 or cp1252"
        raise ArgumentTypeError(f"{expected}, found the unknown {excerpt(name)}") from None
    return name
