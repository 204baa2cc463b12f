"""Read the puzzles and word lists that the options name."""

import gc
import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..files import Content, ReadOptions, decoded, is_document, label_of, puzzle_files
from ..inputs import list_source, read_puzzles
from ..letters import alphabet_of, in_capitals
from ..model import AUTO, CLASSIC, LimitError, Puzzle, Worksheet
from ..notes import directions_notes
from ..solver import SearchOptions
from .failures import Failure, errors_in, trying_to
from .options import Options
from .reporter import Reporter
from .streams import stdin_lines

if TYPE_CHECKING:
    from ..inputs.lists.word_lists import ListSource, WordList

STDIN = "-"


def name_of(path: str) -> str:
    """Return what messages call the input `path`."""
    return "<stdin>" if path == STDIN else path


class Input(NamedTuple):
    """A puzzle, what messages call it, how to search it, and its file's text if it has one."""

    name: str
    worksheet: Worksheet
    search: SearchOptions
    text: str

    @property
    def puzzle(self) -> Puzzle:
        """Return the puzzle alone."""
        return self.worksheet.puzzle


class Inputs:
    """The inputs of one run. It reads stdin at most once, and remembers every file that it read."""

    def __init__(self, options: Options, reporter: Reporter) -> None:
        """Start with nothing read."""
        self._options, self._reporter = options, reporter
        self.paths_read: list[str] = []

    def puzzles(self) -> Iterator[Input]:
        """Yield the puzzles of each good file, and report each bad one."""
        paths = self._puzzle_paths()
        words = None if self._options.words is None else self._list_source(self._options.words)
        gc.disable()  # looking for garbage among a million live matches nearly doubles a run
        for number, path in enumerate(paths):
            if number:
                gc.collect(0)
            self._reporter.position = f" {number + 1} of {len(paths)}:"
            yield from self._puzzles_in(path, words)

    def one_puzzle(self) -> Input:
        """Return the one puzzle, or raise Failure."""
        puzzles = list(self.puzzles())
        if self._reporter.failed:
            raise Failure("")  # it has been reported
        if len(puzzles) > 1:
            names = ", ".join(each.name for each in puzzles[:2]) + ", ..." * (len(puzzles) > 2)
            raise Failure(f"{names}: expected one puzzle, found {len(puzzles)}")
        return puzzles[0]

    def whole_list(self, path: str) -> "WordList":
        """Return the entries and settings of a file that holds just a list."""
        with errors_in(name_of(path)):
            return self._list_source(path)(())

    def words_to_avoid(self) -> list[str]:
        """Return the entries of --avoid in capitals, if it was given."""
        if self._options.avoid is None:
            return []
        word_list = self.whole_list(self._options.avoid)
        self._reporter.note(*word_list.notes)
        return in_capitals((), word_list.words)[1]

    def text(self, path: str, awaited: str) -> str:
        """Return the text at `path`. Tell someone who must type it what is `awaited`."""
        return decoded(self._bytes(path, awaited), name_of(path), self._options.encoding)

    def _puzzle_paths(self) -> list[str]:
        """Return the puzzle files that were asked for, with folders opened. Report a bad folder."""
        paths: list[str] = []
        for path in self._options.inputs or [STDIN]:
            with self._reporter.about(path):
                paths += files_in(path) if path != STDIN and os.path.isdir(path) else [path]
        self._reporter.batch = len(paths) > 1 or self._reporter.failed
        return paths

    def _puzzles_in(self, path: str, words: "ListSource | None") -> Iterator[Input]:
        """Yield the puzzles of one file, or report it. Its second is called `NAME#2`."""
        readings: list[Worksheet] = []
        with self._reporter.about(name_of(path)):
            content = self._content(path, "a puzzle")
            self._reporter.doing("reading")
            readings = read_puzzles(
                content,
                path,
                ReadOptions(
                    words, self._options.letters, not self._options.no_limits, self._options.origin
                ),
            )
        self._reporter.batch |= len(readings) > 1
        for number, reading in enumerate(readings, 1):
            name = name_of(path) + (f"#{number}" if number > 1 else "")
            with self._reporter.about(name):
                self._reporter.note(*reading.notes)
                label = "" if path == STDIN else label_of(path, number)
                worksheet = self._long_enough(reading._replace(label=label))
                search = self._search(worksheet, is_document(path))
            yield Input(name, worksheet, search, content if isinstance(content, str) else "")

    def _long_enough(self, worksheet: Worksheet) -> Worksheet:
        """Return the worksheet with the entries that --min-length keeps. Note if there are none."""
        puzzle, shortest = worksheet.puzzle, self._options.min_length
        if shortest > 1:
            alphabet = alphabet_of(puzzle.grid, puzzle.words, letters=worksheet.letters)
            spelt = alphabet.spellings(puzzle.words)
            kept = {word for word in spelt if len(alphabet.cells(spelt[word])) >= shortest}
            words, bonus = (
                tuple(filter(kept.__contains__, each)) for each in (puzzle.words, worksheet.bonus)
            )
            worksheet = worksheet._replace(puzzle=puzzle._replace(words=words), bonus=bonus)
        if not worksheet.puzzle.words:
            why = "no entry is as long as --min-length" if puzzle.words else "the list is empty"
            self._reporter.note(f"no words to find: {why}")
        return worksheet

    def _search(self, worksheet: Worksheet, is_document: bool) -> SearchOptions:
        """Return how to search: in the flag's directions, else the file's, else the usual ones."""
        options = self._options
        usual = AUTO if is_document or options.command == "sheet" else CLASSIC
        asked = SearchOptions(options.directions, options.ignore_accents, options.max_matches)
        search = asked.settled(worksheet, usual)
        self._reporter.note(*directions_notes(asked.wanted(worksheet, usual), search.directions))
        return search

    def _list_source(self, path: str) -> "ListSource":
        """Read a file that holds just a list."""
        with errors_in(name_of(path)):
            return list_source(self._content(path, "words"), path, not self._options.no_limits)

    def _content(self, path: str, awaited: str) -> Content:
        """Return the bytes of a document, or the text of any other file."""
        return self._bytes(path, awaited) if is_document(path) else self.text(path, awaited)

    def _bytes(self, path: str, awaited: str) -> bytes:
        """Return the bytes at `path`, unless they are too many."""
        if path == STDIN and STDIN in self.paths_read:
            raise Failure(f"<stdin>: expected {awaited}, but it has been read; name a file")
        self.paths_read.append(path)
        limit = self._options.max_bytes
        with trying_to("read", name_of(path)):
            data = self._stdin(awaited, limit) if path == STDIN else _file(path, limit)
        if limit is not None and len(data) > limit:
            raise LimitError(f"expected at most {limit // 2**20} MB of input, found more")
        return data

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


def files_in(folder: str) -> list[str]:
    """Return the puzzle files of a folder."""
    with trying_to("read", folder):
        names = [entry.name for entry in os.scandir(folder) if not entry.is_dir()]
    if chosen := puzzle_files(names):
        return [os.path.join(folder, name) for name in chosen]
    raise Failure(f"{folder}: expected .txt or .csv files in this folder, or documents; found none")


def _file(path: str, limit: int | None) -> bytes:
    """Return the bytes of a file, or enough of them to show that they are over the limit."""
    with open(path, "rb") as file:
        return file.read(-1 if limit is None else limit + 1)
