"""Every option of every command, with its default. `flags.py` has the flags that set them."""

from collections.abc import Sequence

from ..model import MAX_BYTES, Directions

MAX_MATCHES = 5_000_000


class Options:
    """What the user asked for."""

    command = "solve"
    inputs: Sequence[str] = ()  # files and folders; for `make`, words too

    # shared
    directions: Directions | str | None = None
    words: str | None = None
    min_length = 1
    ignore_accents = False
    letters: tuple[str, ...] = ()
    one_based = False
    encoding = "UTF-8"
    color = "auto"
    quiet = False
    no_limits = False

    # solve and check
    board = "masked"
    leftover = False
    json = False
    avoid: str | None = None
    strict = False

    # grade
    run: Sequence[str] | None = None
    answer: str | None = None
    timeout = 5.0

    # sheet
    output: str | None = None
    pages: str | None = None
    paper = "letter"
    title: str | None = None
    keys_per_page: int | None = None
    lowercase = False
    list: str | None = None
    instructions: str | None = None
    blanks: tuple[str, ...] | None = None
    large_print = False
    book = False

    # demo
    speed: float | None = None
    reveal = False
    word: Sequence[str] | None = None
    every_cell = False

    # make
    size: tuple[int, int] | None = None
    seed: int | None = None
    count = 1
    level: tuple[str, ...] = ()
    shape: str | None = None
    message: str | None = None
    bonus: Sequence[str] | None = None
    filler: str | None = None

    @property
    def origin(self) -> int:
        """Return the number of the first row and column, as people are shown it."""
        return int(self.one_based)

    @property
    def pages_wanted(self) -> str:
        """Return which pages to print: a book has both, as has a puzzle that is new."""
        return self.pages or ("both" if self.book or self.command == "make" else "key")

    @property
    def max_bytes(self) -> int | None:
        """Return the size of the largest input to read, if there is a limit."""
        return None if self.no_limits else MAX_BYTES

    @property
    def max_matches(self) -> int | None:
        """Return the most matches that a search may find, if there is a limit."""
        return None if self.no_limits else MAX_MATCHES
