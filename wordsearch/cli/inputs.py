"""Read the puzzles that a run's flags name, from files or from standard input."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import Any

from ..errors import errors_in
from ..inputs.files import STDIN, ReadOptions
from ..inputs.loading import load
from ..model import MAX_MATCHES, Worksheet
from ..solver import with_settings
from .reporter import Reporter


class Flags(dict[str, Any]):
    """The flags that were given, by the names of the library's keywords. Defaults are its own."""

    def only(self, *names: str) -> dict[str, Any]:
        """Return those of the named flags that were given, to be passed on as keywords."""
        return {name: self[name] for name in names if name in self}

    @property
    def reading(self) -> dict[str, Any]:
        """Return the keywords for reading any file. Unlike the library, a command has limits."""
        return self.only("encoding", "columns") | {"no_limits": "no_limits" in self}

    @property
    def searching(self) -> dict[str, Any]:
        """Return the keywords for a search."""
        limit = None if "no_limits" in self else MAX_MATCHES
        return self.only("ignore_accents") | {"max_matches": limit}


def read_inputs(flags: Flags, reporter: Reporter) -> Iterator[Worksheet]:
    """Yield each good puzzle, with the flags in place of its own settings. Report a bad file."""
    groups = find_files(flags.get("inputs", ["-"]), reporter)
    keywords = flags.reading | flags.only("letters", "min_length", "one_based")
    keywords["progress"] = lambda part: reporter.show_progress(
        f"reading {part} of {reporter.source}"
    )
    if "words" in flags:
        from ..inputs.lists.sources import words_source

        options = ReadOptions(limited="no_limits" not in flags, **flags.only("encoding", "columns"))
        with opened(flags["words"], "words", reporter) as file:  # once, for all the puzzles
            keywords["words"] = words_source(file, options)
    gc.disable()  # looking for garbage among a million live matches nearly doubles a run
    for number, group in enumerate(groups, 1):
        doing = f"reading {number} of {len(groups)}:" if reporter.is_batch else "reading"
        worksheets = _puzzles_in(group, keywords, doing, reporter)
        reporter.is_batch |= len(worksheets) > 1
        for worksheet in worksheets:
            worksheet = with_settings(
                worksheet._replace(**flags.only("language")),
                **flags.only("directions", "ignore_accents"),
            )
            with reporter.handling(worksheet.source):  # so that the notes name it
                reporter.note(*worksheet.notes)
            yield worksheet
        if reporter.is_batch:
            gc.collect(0)


def _puzzles_in(
    group: Sequence[str], keywords: dict[str, Any], doing: str, reporter: Reporter
) -> list[Worksheet]:
    """Load files that share a name, as `a.txt` and `a.pdf` do. A copy of a puzzle counts once."""
    worksheets: list[Worksheet] = []
    for path in group:
        with (
            reporter.handling(STDIN if path == "-" else path, doing),
            opened(path, "a puzzle", reporter) as file,
        ):
            earlier = list(worksheets)
            for worksheet in load(file, **keywords):
                if not any(map(partial(_is_copy, worksheet), earlier)):
                    worksheets.append(worksheet)
    return worksheets


def _is_copy(later: Worksheet, earlier: Worksheet) -> bool:
    """Tell whether two worksheets have one puzzle, and the later says nothing more of it."""
    is_same = later.puzzle.grid == earlier.puzzle.grid and set(later.listed) == set(earlier.listed)
    has_more = set(later.clues) - set(earlier.clues) or set(later.bonus) - set(earlier.bonus)
    return is_same and not has_more and later.message in (None, earlier.message)


def find_files(paths: Sequence[str], reporter: Reporter) -> list[list[str]]:
    """Return each path, or a folder's files, in groups that may be copies. Report a bad folder."""
    groups = []
    for path in paths:
        if path == "-" or not os.path.isdir(path):
            groups.append([path])
            continue
        from ..inputs.folders import files_in

        with reporter.handling(path), errors_in(path, "read"):
            groups += files_in(path)
    reporter.is_batch = len(groups) > 1 or reporter.failed
    return groups


@contextmanager
def opened(path: str, awaited: str, reporter: Reporter) -> Iterator[Any]:
    """Give the path itself or, for `-`, standard input. Tell a typist what is `awaited`."""
    if path != "-":
        yield path
        return
    if sys.stdin is None or sys.stdin.closed:
        raise ValueError(f"{STDIN}: expected {awaited}, but it has been read; name a file")
    with sys.stdin:  # which closes it, so that it is read only once
        if not sys.stdin.isatty():
            yield sys.stdin.buffer
            return
        from .events import stdin_lines

        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        reporter.note(f"waiting for {awaited}: type or paste, then {end} (or see --help)")
        yield BytesIO(b"".join(stdin_lines()))
