"""The command line: the only layer that touches streams, files, the environment and exit codes.

Each command is a module here with a `run(session)`, imported only when it is asked for: on an
ordinary puzzle, imports take longer than the search.
"""

import sys
from collections.abc import Sequence
from importlib import import_module

from .options import Options
from .session import Session
from .streams import guarded


def main(argv: Sequence[str] | None = None) -> int:
    """Post: the `wordsearch` command has run, and this is its exit status."""
    return guarded("wordsearch", lambda: _run(sys.argv[1:] if argv is None else argv))


def _run(argv: Sequence[str]) -> int:
    """Post: the exit status of the command that `argv` names, which has run."""
    options = Options()
    if argv:
        from .arguments import parse_arguments

        options = parse_arguments(argv)
    session = Session(options)
    try:
        status: int = import_module(f".{options.command}", __name__).run(session)
    finally:
        session.progress.hide()
    return 2 if session.failed else status
