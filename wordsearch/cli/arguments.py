"""Work out from the arguments which command is meant, and with what options."""

import os
from collections.abc import Sequence
from contextlib import suppress

from ..wording import excerpt, most_like
from .failures import Failure
from .flags import COMMANDS, Command, add_shared_flags
from .options import Options
from .parser import Parser

YIELD_TO_FILES = ("help", "grade", "convert")  # as a first argument, a file if there is one


def parse_arguments(argv: Sequence[str]) -> Options:
    """Return the options that `argv` sets, or raise Failure for bad usage.

    Pre: there is an argument.
    """
    assert argv
    first, *rest = argv
    commands = {command.name: command for command in COMMANDS}
    if first in YIELD_TO_FILES and os.path.exists(first):
        with suppress(Failure):  # unless the flags are the command's
            return _parsed(None, argv)
    if first == "help":
        return _parsed(commands.get("".join(rest[:1])), ["--help"])
    return _parsed(commands[first], rest) if first in commands else _parsed(None, argv)


def _parsed(named: Command | None, arguments: Sequence[str]) -> Options:
    """Return the options of the command that was named, or those of `solve` if none was."""
    command = named or COMMANDS[0]
    prog = f"wordsearch {named.name}" if named else "wordsearch"
    examples = "".join(f"\n  {prog} {example}" for example in command.examples)
    parser = Parser(prog, f"{prog}: {named.job}" if named else _overview(), f"examples:{examples}")
    command.add_flags(parser)
    add_shared_flags(parser, command.idle_flags)
    options = Options()
    options.command = command.name
    unknown = parser.read_into(options, arguments)
    if not named and options.inputs:
        _refuse_command_as_file(options.inputs[0], parser)
    parser.refuse(unknown)
    return options


def _refuse_command_as_file(first: str, parser: Parser) -> None:
    """Raise Failure if the first input is no file, but a command out of place or mistyped."""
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
