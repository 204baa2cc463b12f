"""Read input files and write output files. Every error here is a Failure that names the file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from ..model import LimitError, PuzzleError
from .streams import Failure, blame

STDIN = "-"


def name_of(path: str) -> str:
    """Post: what messages call the input `path`."""
    return "<stdin>" if path == STDIN else path


@contextmanager
def attempt(verb: str, name: str) -> Iterator[None]:
    """Post: an OSError in the block has become the Failure `NAME: cannot VERB: reason`."""
    try:
        yield
    except OSError as error:
        raise Failure(f"{name}: cannot {verb}: {error.strerror}") from None


def puzzle_files(path: str) -> list[str]:
    """Post: the visible .txt and .csv files of a folder in name order; else just `path`."""
    if path == STDIN or not os.path.isdir(path):
        return [path]
    with attempt("read", path):
        names = sorted(name for name in os.listdir(path) if not name.startswith("."))
    paths = [os.path.join(path, name) for name in names if name.lower().endswith((".txt", ".csv"))]
    if files := [each for each in paths if not os.path.isdir(each)]:
        return files
    raise Failure(f"{path}: expected .txt or .csv files in this folder, found none")


def read_text(path: str, encoding: str, limit: int | None) -> str:
    """Pre: `encoding` is known. Post: the text of a file, or of stdin, of at most `limit` bytes."""
    if path == STDIN and sys.stdin is None:
        raise Failure("<stdin>: cannot read: it is closed")
    with attempt("read", name_of(path)), blame(name_of(path)):
        with nullcontext(sys.stdin.buffer) if path == STDIN else open(path, "rb") as file:
            data = file.read(-1 if limit is None else limit + 1)
        if limit is not None and len(data) > limit:
            raise LimitError(f"expected at most {limit // 2**20} MB of input, found more")
        try:
            return data.decode(encoding)
        except UnicodeError as error:
            raise PuzzleError(
                f"expected {encoding} text, found bytes that are not; save the file as UTF-8, "
                "or pass --encoding with its own (such as cp1252 or utf-16)",
                data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
            ) from None


def write_text(path: str, text: str) -> None:
    """Post: the file at `path` is `text`, whole; or there is a Failure and it is as it was."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".wordsearch-{os.urandom(6).hex()}.tmp")
    try:
        with attempt("write", path):
            with open(draft, "x", encoding="utf-8", newline="\n") as file:
                file.write(text)
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(target).st_mode & 0o777)
            os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
