"""The choices that hold for a whole document: their names, their defaults and their checks."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..errors import excerpt, require, require_choice
from ..letters import normal_text
from ..model import as_language, as_strings, as_text

PAGES = ("key", "puzzle", "both")
LISTS = ("words", "clues", "both", "none")
TO_A_PAGE = (1, 2, 4)
FOR_PAPER = (
    "book",
    "pages",
    "paper",
    "keys_per_page",
    "puzzles_per_page",
    "copies",
    "blanks",
    "large_print",
)
MOST_COPIES = 1000
COMMAS = "[,،、，]"  # as English, Arabic, Japanese and Chinese write them

INCH, MILLIMETRE = 72, 72 / 25.4  # in points
LARGE_PRINT = 18  # points
PAPERS = (("letter", "8.5x11in"), ("a4", "210x297mm"))
SHORTEST_SIDE, LONGEST_SIDE = 3 * INCH, 200 * INCH  # a PDF's page can be no longer


@dataclass(frozen=True)
class PageOptions:
    """How the pages are to be. Each field is a flag of `sheet` and a keyword of `write_sheet`."""

    pages: str | None = None  # the key, or both kinds in a book
    paper: str = "letter"
    title: str | None = None  # each puzzle's own; in a book, that of the title page
    keys_per_page: int | None = None  # one, or four in a book
    lowercase: bool = False
    list: str | None = None  # clues where there are any, else words
    instructions: str | None = None  # written for each puzzle
    blanks: str | Iterable[str] | None = None  # for a name and a date, or none in a book
    large_print: bool = False
    book: bool = False
    one_based: bool = False
    language: str | None = None  # each puzzle's own
    sort: bool = False
    font: str | os.PathLike[str] | None = None  # a name or a file
    play: bool = False  # a page to solve on a screen, in place of pages to print
    puzzles_per_page: int = 1
    copies: int = 1  # of each pupil's page
    front: str | os.PathLike[str] | None = None  # a text file, for the page after a book's title

    def __post_init__(self) -> None:
        """Fill in the defaults. Raise TypeError or ValueError for a wrong option."""
        values = vars(self)  # the only way to set a field of a frozen record
        if self.pages is None:
            values["pages"] = "both" if self.book else "key"
            if self.play:
                values["pages"] = "puzzle"
        if self.keys_per_page is None:
            values["keys_per_page"] = 4 if self.book else 1
        for name in "keys_per_page", "puzzles_per_page":
            if str(values[name]) in map(str, TO_A_PAGE):  # a flag gives it as text
                values[name] = int(values[name])
            require_choice(values[name], TO_A_PAGE, name)
        if self.blanks is not None:
            given = re.split(COMMAS, self.blanks) if isinstance(self.blanks, str) else self.blanks
            labels = [label.strip() for label in as_strings(given, "blanks")]
            values["blanks"] = tuple(filter(None, labels))
        elif self.book:
            values["blanks"] = ()
        values["language"] = as_language(self.language)

        require_choice(self.pages, PAGES, "pages")
        if self.list is not None:
            require_choice(self.list, LISTS, "list")
        normal_text(as_text(self.title, "title") or "")  # which refuses what cannot be printed
        normal_text(as_text(self.instructions, "instructions") or "")
        normal_text(",".join(self.blanks or ()))
        if self.font is not None and not isinstance(self.font, os.PathLike):
            require(self.font, str, "font")
        if self.front is not None and not self.book:
            raise ValueError("--front is the front page of a book; add --book")
        require(self.copies, int, "copies")
        if not 0 < self.copies <= MOST_COPIES:
            raise ValueError(f"copies: expected 1 to {MOST_COPIES:,}, found {self.copies}")
        if self.book and self.puzzles_per_page * self.copies > 1:
            flag = "--copies" if self.copies > 1 else "--puzzles-per-page"
            raise ValueError(f"{flag} does not go with --book, which has each puzzle on one page")
        require(self.paper, str, "paper")
        paper_size(self.paper)
        self._check_switches()

    def _check_switches(self) -> None:
        """Raise TypeError unless each is true or false, and ValueError if they clash."""
        for switch in "lowercase", "large_print", "book", "one_based", "sort", "play":
            if getattr(self, switch) not in (0, 1):
                require(getattr(self, switch), bool, switch)
        if self.play:
            usual = PageOptions(pages="puzzle")
            changed = [name for name in FOR_PAPER if getattr(self, name) != getattr(usual, name)]
            if changed:
                flag = changed[0].replace("_", "-")
                raise ValueError(f"--{flag} is for printing, and does not go with --play")

    @property
    def origin(self) -> int:
        """Return the number of the first row and column."""
        return 1 if self.one_based else 0


def paper_size(paper: str) -> tuple[float, float]:
    """Return the width and height of a paper in points. Raise ValueError if it is none."""
    size = dict(PAPERS).get(paper.lower(), paper.lower())
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?[x×] ?([0-9]*\.?[0-9]+) ?(in|mm)", size)
    if not found:
        expected = "expected letter, a4, or a size such as 6x9in or 148x210mm"
        raise ValueError(f"{expected}, found {excerpt(paper)}")
    unit = INCH if found[3] == "in" else MILLIMETRE
    width, height = float(found[1]) * unit, float(found[2]) * unit
    if min(width, height) < SHORTEST_SIDE or max(width, height) > LONGEST_SIDE:
        expected = "expected sides of 3 to 200in (77 to 5080mm)"
        raise ValueError(f"{expected}, found {excerpt(paper)}")
    return width, height
