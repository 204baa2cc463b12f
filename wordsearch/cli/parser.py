"""An argument parser whose errors are one helpful line, and the kinds of value that flags take."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from .. import __version__
from ..model import Directions, choose_directions_or_auto
from ..values import as_letters, require_encoding
from ..wording import excerpt, most_like
from .failures import Failure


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


@contextmanager
def _as_bad_usage() -> Iterator[None]:
    """Make argparse report a ValueError in its own words, and not as just an invalid value."""
    try:
        yield
    except ValueError as error:
        raise ArgumentTypeError(error) from None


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


@_as_bad_usage()
def grid_size(text: str) -> tuple[int, int]:
    """Read `N` or `HxW` as a height and a width."""
    from ..maker import Request

    return Request(size=text, no_limits=True).chosen_size or (0, 0)


@_as_bad_usage()
def direction_names(text: str) -> Directions | str:
    """Read names of directions, or of sets of them, joined by commas."""
    return choose_directions_or_auto(text)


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


@_as_bad_usage()
def letter_list(text: str) -> tuple[str, ...]:
    """Read letters joined by commas."""
    return as_letters(text)


def labels(text: str) -> tuple[str, ...]:
    """Read labels joined by commas, or none."""
    from ..sheet.options import PageOptions

    return PageOptions(blanks=text).labels


@_as_bad_usage()
def paper_name(text: str) -> str:
    """Return `text`, if it is the name or the size of a paper."""
    from ..sheet.options import paper_size

    paper_size(text)
    return text


@_as_bad_usage()
def level_names(text: str) -> tuple[str | None, ...]:
    """Read the names of levels, joined by commas."""
    from ..maker import Request

    return tuple(dict.fromkeys(Request(level=name).level for name in text.split(",")))


@_as_bad_usage()
def filler_name(text: str) -> str:
    """Read the name of a filler, or its letters."""
    from ..maker import Request

    return Request(filler=text).filler or ""


@_as_bad_usage()
def encoding_name(name: str) -> str:
    """Return `name`, if it is that of a text encoding."""
    require_encoding(name)
    return name
