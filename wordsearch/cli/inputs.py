"""Read the puzzles and word lists that the options name."""

import gc
import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from ..letters import spellings
from ..model import LimitError, Puzzle, PuzzleError
from ..reader import read
from ..reader.entries import read_entries
from ..reader.lines import clean
from ..wording import abbreviated, excerpt
from .failures import Failure, errors_in, trying_to
from .options import Options
from .reporter import Reporter
from .streams import stdin_lines

STDIN = "-"


def name_of(path: str) -> str:
    """Return what messages call the input `path`."""
    return "<stdin>" if path == STDIN else path


class Source(NamedTuple):
    """A puzzle, what messages call it, and the text that it was read from."""

    name: str
    puzzle: Puzzle
    text: str


class Inputs:
    """The inputs of one run. It reads stdin at most once, and remembers every file that it read."""

    def __init__(self, options: Options, reporter: Reporter) -> None:
        """Start with nothing read."""
        self._options, self._reporter = options, reporter
        self.paths_read: list[str] = []

    def puzzle_paths(self) -> list[str]:
        """Return the puzzle files that were asked for, with folders opened. Report a bad folder."""
        paths: list[str] = []
        for path in self._options.inputs or [STDIN]:
            with self._reporter.about(path):
                paths += _files_in(path) if path != STDIN and os.path.isdir(path) else [path]
        self._reporter.batch = len(paths) > 1 or self._reporter.failed
        return paths

    def puzzles(self, paths: list[str]) -> Iterator[Source]:
        """Yield the puzzle of each good file, and report each bad one."""
        words = self._options.words
        word_lines = None if words is None else self._list_lines(words)
        gc.disable()  # looking for garbage among a million live matches nearly doubles a run
        for number, path in enumerate(paths):
            if number:
                gc.collect(0)
            self._reporter.position = f" {number + 1} of {len(paths)}:"
            source = None
            with self._reporter.about(name_of(path)):
                text = self.text(path, "a puzzle")
                source = Source(name_of(path), self._puzzle(text, word_lines), text)
            if source:
                yield source

    def word_list(self, path: str) -> list[str]:
        """Return the entries of a file that holds just a list."""
        entries = read_entries(self._list_lines(path))
        self._note_skipped(entries.skipped)
        return entries.words

    def words_to_avoid(self) -> list[str]:
        """Return the entries of --avoid, if it was given."""
        return [] if self._options.avoid is None else self.word_list(self._options.avoid)

    def _puzzle(self, text: str, word_lines: list[str] | None) -> Puzzle:
        """Return the puzzle in `text`, having noted what was left out of its list."""
        self._reporter.doing("reading")
        puzzle, skipped = read(text, word_lines)
        self._note_skipped(skipped)
        why = "no entry is as long as --min-length" if puzzle.words else "the list is empty"
        if (shortest := self._options.min_length) > 1:
            spelt = spellings(puzzle.words)
            puzzle = puzzle._replace(
                words=tuple(w for w in puzzle.words if len(spelt[w]) >= shortest)
            )
        if not puzzle.words:
            self._reporter.note(f"no words to find: {why}")
        return puzzle

    def _note_skipped(self, skipped: list[str]) -> None:
        """Note any text that could have been an entry, but was not taken for one."""
        if skipped:
            named = abbreviated(map(excerpt, skipped), len(skipped))
            self._reporter.note(f"skipped, as not entries: {named}")

    def _list_lines(self, path: str) -> list[str]:
        """Return the cleaned lines of a file that holds just a list."""
        with errors_in(name_of(path)):
            return clean(self.text(path, "words"))

    def text(self, path: str, awaited: str) -> str:
        """Return the text at `path`. Tell someone who must type it what is `awaited`."""
        if path == STDIN and STDIN in self.paths_read:
            raise Failure(f"<stdin>: expected {awaited}, but it has been read; name a file")
        self.paths_read.append(path)
        limit = self._options.max_bytes
        with trying_to("read", name_of(path)):
            data = self._stdin(awaited, limit) if path == STDIN else _file(path, limit)
        if limit is not None and len(data) > limit:
            raise LimitError(f"expected at most {limit // 2**20} MB of input, found more")
        return _decoded(data, self._options.encoding)

    def _stdin(self, awaited: str, limit: int | None) -> bytes:
        """Return the bytes of stdin, or enough of them to show that they are over the limit."""
        if sys.stdin is None:
            raise Failure("<stdin>: cannot read: it is closed")
        self._reporter.progress.hide()
        if not sys.stdin.isatty():
            return sys.stdin.buffer.read(-1 if limit is None else limit + 1)
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        self._reporter.note(f"waiting for {awaited}: type or paste, then {end} (or see --help)")
        return b"".join(stdin_lines())


def _files_in(folder: str) -> list[str]:
    """Return the visible .txt and .csv files of a folder, in name order."""
    with trying_to("read", folder):
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    paths = [os.path.join(folder, n) for n in names if n.lower().endswith((".txt", ".csv"))]
    if files := [path for path in paths if not os.path.isdir(path)]:
        return files
    raise Failure(f"{folder}: expected .txt or .csv files in this folder, found none")


def _file(path: str, limit: int | None) -> bytes:
    """Return the bytes of a file, or enough of them to show that they are over the limit."""
    with open(path, "rb") as file:
        return file.read(-1 if limit is None else limit + 1)


def _decoded(data: bytes, encoding: str) -> str:
    """Return `data` as text, or raise PuzzleError with the line at which it is not."""
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise PuzzleError(
            f"expected {encoding} text, found bytes that are not; save the file as UTF-8, "
            "or pass --encoding with its own (such as cp1252 or utf-16)",
            data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
        ) from None
