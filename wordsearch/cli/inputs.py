"""Read the puzzles and lists that a run's flags name, from files or from standard input."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..api.notes import directions_notes
from ..inputs.files import Content, ReadOptions
from ..inputs.loading import STDIN, content_of, read_bytes, read_file, worksheets_in
from ..model import MAX_MATCHES, Worksheet
from ..solver import SearchOptions
from .reporter import Failure, Reporter, errors_in

TYPE_CHECKING = False  # importing `typing` takes longer than solving a puzzle
if TYPE_CHECKING:
    from typing import Any

    from ..inputs.lists.word_lists import ListSource, WordList

GLANCE = 0.1  # seconds between looks for a Ctrl-C while someone types


class Flags(dict[str, "Any"]):
    """The flags that were given, by the names of the library's keywords. Defaults are its own."""

    def only(self, *names: str) -> dict[str, "Any"]:
        """Return those of the named flags that were given, to be passed on as keywords."""
        return {name: self[name] for name in names if name in self}

    @property
    def origin(self) -> int:
        """Return the number of the first row and column, as people are shown it."""
        return 1 if "one_based" in self else 0

    @property
    def search(self) -> SearchOptions:
        """Return how the puzzles are asked to be searched."""
        limit = None if "no_limits" in self else MAX_MATCHES
        return SearchOptions(max_matches=limit, **self.only("directions", "ignore_accents"))


class Inputs:
    """The inputs of one run. It reads stdin at most once."""

    def __init__(
        self, flags: Flags, reporter: Reporter, paths: Sequence[str] | None = None
    ) -> None:
        """Find the files of `paths`, or else of the arguments, and report a bad folder."""
        self._flags, self._reporter = flags, reporter
        self._options = ReadOptions(
            limited="no_limits" not in flags,
            origin=flags.origin,
            progress=reporter.show_part,
            **flags.only("letters", "encoding", "min_length", "columns"),
        )
        self._has_read_stdin = False
        self.text = ""  # of the file that the latest puzzle came from, unless that is a document
        self.groups: list[list[str]] = []  # of files that may be copies of one another
        for path in flags.get("inputs", ["-"]) if paths is None else paths:
            with reporter.about(path):
                self.groups += _groups_at(path)
        self.files = [path for group in self.groups for path in group]
        reporter.is_batch = len(self.groups) > 1 or reporter.failed

    def every_file(self) -> list[str | int]:
        """Return the path of every file that the run reads, or 0 for stdin."""
        named = [*self.files, *self._flags.only("words", "avoid", "shape", "font").values()]
        return [0 if path == "-" else path for path in named]

    def worksheets(self) -> Iterator[tuple[str, Worksheet]]:
        """Yield each good puzzle with its name, `FILE#2` for a second. Report a bad file."""
        options, language = self._options, self._flags.only("language")
        if "words" in self._flags:
            options = options._replace(words=self.list_source(self._flags["words"]))
        gc.disable()  # looking for garbage among a million live matches nearly doubles a run
        for position, group in enumerate(self.groups, 1):
            if position > 1:
                gc.collect(0)
            self._reporter.position = f" {position} of {len(self.groups)}:"
            found = self._puzzles_in(group, options)
            self._reporter.is_batch |= len(found) > 1
            for name, worksheet, self.text in found:
                with self._reporter.about(name):
                    self._reporter.note(*worksheet.notes)
                yield name, worksheet._replace(**language) if language else worksheet

    def _puzzles_in(
        self, group: list[str], options: ReadOptions
    ) -> list[tuple[str, Worksheet, str]]:
        """Return each puzzle of some files, with its name and its file's text, but no copy."""
        found: list[tuple[str, Worksheet, str]] = []
        for path in group:
            earlier = {_essence(worksheet) for _, worksheet, _ in found}
            with self._reporter.about(name_of(path)):
                content = self.content(path, "a puzzle")
                text = content if isinstance(content, str) else ""
                for number, each in enumerate(worksheets_in(content, name_of(path), options), 1):
                    name = name_of(path) if number == 1 else f"{name_of(path)}#{number}"
                    if not earlier or _essence(each) not in earlier:
                        found.append((name, each, text))
        return found

    def settled(self, worksheet: Worksheet) -> SearchOptions:
        """Return how to search a worksheet, and note any directions that were chosen for it."""
        asked = self._flags.search
        search = asked.settled(worksheet)
        self._reporter.note(*directions_notes(asked.wanted(worksheet), search.directions))
        return search

    def list_source(self, path: str) -> "ListSource":
        """Read a file that holds just a list."""
        from ..inputs.puzzles import list_source

        with errors_in(name_of(path)):
            return list_source(self.content(path, "words"), path, self._options)

    def lists(self, path: str) -> "list[WordList]":
        """Return the lists in a file, for grids that are yet to be made."""
        from ..inputs.puzzles import lists_in

        with errors_in(name_of(path)):
            return lists_in(self.content(path, "words"), path, self._options)

    def words_to_avoid(self) -> list[str]:
        """Return the entries of --avoid, if it was given."""
        if "avoid" not in self._flags:
            return []
        lists = self.lists(self._flags["avoid"])
        self._reporter.note(*lists[0].notes)
        return [word for listed in lists for word in listed.words]

    def content(self, path: str, awaited: str) -> Content:
        """Return a document's bytes, or any other file's text. Tell a typist what is `awaited`."""
        with errors_in(name_of(path), "read"):
            if path != "-":
                return read_file(path, self._options)
            if self._has_read_stdin:
                raise Failure(f"{STDIN}: expected {awaited}, but it has been read; name a file")
            self._has_read_stdin = True
            self._reporter.show_progress("")
            if not os.isatty(0):  # as with `< file` or a pipe; stdin is descriptor 0
                with open(0, "rb", closefd=False) as file:
                    return content_of(read_bytes(file, self._options), STDIN, self._options)
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            self._reporter.note(f"waiting for {awaited}: type or paste, then {end} (or see --help)")
            return content_of(b"".join(stdin_lines()), STDIN, self._options)

    def plain_text(self, path: str, awaited: str) -> str:
        """Return the text of a file, or raise Failure if it is a document."""
        content = self.content(path, awaited)
        if isinstance(content, bytes):
            raise Failure(f"{path}: expected {awaited} as plain text, found a document")
        return content.removeprefix("\ufeff")


def name_of(path: str) -> str:
    """Return what messages call the input `path`."""
    return STDIN if path == "-" else path


def stdin_lines() -> Iterator[bytes]:
    """Yield each line of stdin as soon as it has come.

    A Ctrl-C that came just before a read began would wait for that read to end. So a terminal is
    read only when it has a line ready.
    """
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield from sys.stdin.buffer
        return
    from select import select

    while True:
        if select([sys.stdin], [], [], GLANCE)[0]:
            line = os.read(sys.stdin.fileno(), 2**16)
            if not line:
                return
            yield line


def _essence(worksheet: Worksheet) -> object:
    """Return what a puzzle has in common with its copy in another kind of file."""
    return worksheet.puzzle.grid, frozenset(worksheet.puzzle.words)


def _groups_at(path: str) -> list[list[str]]:
    """Return the files of a folder, with those of one stem together; or else the one path."""
    if path == "-" or not os.path.isdir(path):
        return [[path]]
    from ..inputs.folders import files_in

    with errors_in(path, "read"):
        by_stem = groupby(files_in(path), key=lambda name: os.path.splitext(name)[0])
        return [list(group) for _, group in by_stem]
