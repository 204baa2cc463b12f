"""What every command shares: reading its puzzles, solving them, and speaking to the user."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from ..letters import spellings
from ..model import Puzzle, Solution
from ..reader import read
from ..reader.lines import clean, excerpt
from ..renderer.notes import missing_note, some
from .files import STDIN, name_of, puzzle_files, read_text
from .options import Options
from .progress import Progress
from .streams import Failure, blame, can_draw, tell


class Session:
    """One run of a command."""

    def __init__(self, options: Options) -> None:
        """Post: nothing is read or written yet."""
        self.options = options
        self.progress = Progress(can_draw(sys.stderr.isatty()) and not options.quiet)
        self.failed = False  # whether any input was bad
        self.several = False  # whether this is a batch, whose output and notes name each puzzle
        self._name = ""  # the input in hand
        self._counter = ""
        self._stdin_used = False

    def write(self, lines: Iterable[str]) -> None:
        """Post: the lines are on stdout, ahead of any later note."""
        self.progress.hide()
        unwritten = iter(lines)
        while chunk := "".join(islice(unwritten, 1000)):
            sys.stdout.write(chunk)
        sys.stdout.flush()

    def note(self, message: str) -> None:
        """Post: unless --quiet, `message` is on stderr; in a batch, after its puzzle's name."""
        if not self.options.quiet:
            self.progress.hide()
            tell(f"{self._name}: {message}" if self.several and self._name else message)

    def doing(self, verb: str) -> None:
        """Post: if the work is long, stderr says that this is being done to the puzzle in hand."""
        self.progress.show(f"{verb}{self._counter} {self._name}")

    def paths(self) -> list[str]:
        """Post: the puzzle files asked for, folders opened; a bad folder is reported."""
        paths: list[str] = []
        for path in self.options.inputs or [STDIN]:
            with self._reporting():
                paths += puzzle_files(path)
        return paths

    def each_puzzle(self, job: Callable[[str, Puzzle], None], paths: list[str]) -> None:
        """Post: `job` has had the name and puzzle of each good file; a bad one is reported."""
        self.several = len(paths) > 1 or self.failed
        word_lines = None if self.options.words is None else self.list_lines(self.options.words)
        gc.disable()  # looking for garbage among a million live matches nearly doubles a run
        for number, path in enumerate(paths, 1):
            if number > 1:
                gc.collect(0)
            self._name = name_of(path)
            self._counter = f" {number} of {len(paths)}:" if self.several else ""
            with self._reporting(), blame(self._name):
                job(self._name, self._puzzle(path, word_lines))
        self._name = self._counter = ""

    def solve(self, puzzle: Puzzle) -> Solution:
        """Post: the puzzle's solution under the shared options."""
        self.doing("solving")
        return self.options.rules.solve(puzzle)

    def note_missing(self, solution: Solution) -> None:
        """Post: any words not found are noted."""
        if solution.missing and not self.options.quiet:
            self.doing("looking for the missing words of")
            self.note(missing_note(solution, self.options.ignore_accents))

    def note_skipped(self, skipped: list[str]) -> None:
        """Post: any text that could have been an entry, but was not taken for one, is noted."""
        if skipped:
            self.note(f"skipped, as not entries: {some([excerpt(text) for text in skipped])}")

    def list_lines(self, path: str) -> list[str]:
        """Post: the cleaned lines of a file that holds just a list."""
        with blame(name_of(path)):
            return clean(self._text(path, "words"))

    def long_enough(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Post: the words that --min-length keeps."""
        if self.options.min_length == 1:
            return words
        spelt = spellings(words)
        return tuple(word for word in words if len(spelt[word]) >= self.options.min_length)

    def _puzzle(self, path: str, word_lines: list[str] | None) -> Puzzle:
        """Post: the puzzle at `path`, with its notes given."""
        text = self._text(path, "a puzzle")
        self.doing("reading")
        puzzle, skipped = read(text, word_lines)
        self.note_skipped(skipped)
        words = self.long_enough(puzzle.words)
        if not words:
            why = "no entry is as long as --min-length" if puzzle.words else "the list is empty"
            self.note(f"no words to find: {why}")
        return puzzle._replace(words=words)

    def _text(self, path: str, awaited: str) -> str:
        """Post: the text at `path`; someone who must type it is told what is `awaited`."""
        if path == STDIN:
            if self._stdin_used:
                raise Failure(f"<stdin>: expected {awaited}, but it has been read; name a file")
            self._stdin_used = True
            self.progress.hide()
            if sys.stdin and sys.stdin.isatty():
                end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
                self.note(f"waiting for {awaited}: type or paste, then {end} (or see --help)")
        return read_text(path, self.options.encoding, self.options.max_bytes)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Post: a Failure in the block is reported, and the run goes on but will exit with 2."""
        try:
            yield
        except Failure as failure:
            self.progress.hide()
            tell(f"wordsearch: {failure}")
            self.failed = True
