"""An argument parser whose errors are one helpful line, and the kinds of value that flags take."""

import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from .. import __version__
from ..errors import excerpt, most_like
from .inputs import Flags


class Parser(ArgumentParser):
    """A parser for flags and a list of `inputs`, in any order. A flag has no default here."""

    def __init__(self, prog: str, operands: str, description: str) -> None:
        """Make a parser that knows --help and --version, and takes no abbreviation of a flag."""
        super().__init__(
            prog,
            f"{prog} {operands}",
            description,
            formatter_class=partial(RawDescriptionHelpFormatter, width=80),
            argument_default=SUPPRESS,
            allow_abbrev=False,
        )
        self.add_argument("--version", action="version", version=f"wordsearch {__version__}")

    def add_examples(self, *examples: str) -> None:
        """End the help with these arguments, each after the program's name."""
        self.epilog = "examples:" + "".join(f"\n  {self.prog} {each}" for each in examples)

    def read(self, arguments: Sequence[str]) -> tuple[Flags, list[str]]:
        """Return the flags that were given, and those that are not known.

        Whatever follows `--` is an input, even if it looks like a flag.
        """
        end = arguments.index("--") if "--" in arguments else len(arguments)
        given, unknown = self.parse_known_intermixed_args(arguments[:end])
        flags = Flags(vars(given))
        inputs = [*flags.pop("inputs", ()), *arguments[end + 1 :]]
        if inputs:
            flags["inputs"] = inputs
        return flags, unknown

    def refuse(self, unknown: Sequence[str]) -> None:
        """Raise ValueError if there is an unknown flag, with the known one that it is most like."""
        if unknown:
            flag = unknown[0].partition("=")[0]
            known = [name[2:] for name in self._option_string_actions if name.startswith("--")]
            meant = most_like(flag.lstrip("-"), known)
            self.error(f"unknown option {flag}" + (f"; did you mean --{meant}?" if meant else ""))

    def error(self, message: str) -> NoReturn:
        """Raise ValueError, where argparse would print its usage and exit."""
        raise ValueError(f"{message} (see {self.prog} --help)")


class Once(Action):
    """Stores a flag's value, where a second one would silently take its place."""

    def __call__(self, parser: ArgumentParser, given: Namespace, value: object, *_: object) -> None:
        """Store the value, or refuse it if the flag has one."""
        if self.dest in given:
            parser.error(f"expected {self.option_strings[0]} once, found it twice")
        setattr(given, self.dest, value)


def read_by(read: Callable[[str], object]) -> Callable[[str], object]:
    """Make argparse report a ValueError of `read` in its own words, and not as an invalid value."""

    def read_or_refuse(text: str) -> object:
        """Return the value of a flag's text."""
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(error) from None

    return read_or_refuse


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
