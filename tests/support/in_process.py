"""Run the command without starting a process, which costs more than most jobs do."""

import os
import sys
from contextlib import ExitStack
from tempfile import TemporaryFile
from types import SimpleNamespace

import pytest
from helpers import error_of

from wordsearch.cli import main


def run(*arguments, stdin="", cwd=None):
    """The finished command, as `helpers.run` gives it."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile()) for _ in range(3)]
        files[0].write(stdin.encode() if isinstance(stdin, str) else stdin)
        files[0].seek(0)
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            saved = os.dup(number)
            stack.callback(os.close, saved)
            stack.callback(os.dup2, saved, number)
            os.dup2(files[number].fileno(), number)
            stream = open(number, "rww"[number], encoding="utf-8", closefd=False)  # noqa: SIM115
            patch.setattr(sys, name, stream)
        patch.chdir(cwd or ".")
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        files[1].seek(0)
        files[2].seek(0)
        out, err = files[1].read().decode(), files[2].read().decode()
    return SimpleNamespace(returncode=status, stdout=out, stderr=err)


def refusal(*arguments, status=2, **options):
    """The message of a run that must fail with one line on stderr and nothing on stdout."""
    return error_of(run(*arguments, **options), status)
