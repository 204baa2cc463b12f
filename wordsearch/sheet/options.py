"""The choices that hold for a whole document, and a puzzle as it comes to be printed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..model import Solution, Worksheet
from ..values import as_strings, as_text, require, require_choice
from ..wording import excerpt

PAGES, LISTS, KEYS_PER_PAGE = ("key", "puzzle", "both"), ("words", "clues", "none"), (1, 2, 4)
POINTS_IN = (("in", 72.0), ("mm", 72 / 25.4))
PAPERS = (("letter", "8.5x11in"), ("a4", "210x297mm"))
SHORTEST, LONGEST = 3 * 72, 200 * 72  # sides of a page; a PDF's can be no longer


class PageOptions(NamedTuple):
    """How the pages are to be. None leaves a choice to the puzzle, or to `book`."""

    pages: str = "key"
    paper: str = "letter"
    title: str | None = None
    keys_per_page: int | None = None
    lowercase: bool = False
    list: str | None = None
    instructions: str | None = None
    blanks: tuple[str, ...] | None = None
    large_print: bool = False
    book: bool = False
    origin: int = 0

    @property
    def sharing(self) -> int:
        """Return how many keys go on a page."""
        return self.keys_per_page or (4 if self.book else 1)


class Solved(NamedTuple):
    """A worksheet and its answers."""

    worksheet: Worksheet
    solution: Solution


def require_sound(options: PageOptions) -> None:
    """Raise TypeError or ValueError for any choice that is not on offer."""
    require_choice(options.pages, PAGES, "pages")
    require_choice(options.list, (*LISTS, None), "list")
    require_choice(options.keys_per_page, (*KEYS_PER_PAGE, None), "keys_per_page")
    as_text(options.title, "title")
    as_text(options.instructions, "instructions")
    require(options.paper, str, "paper")
    paper_size(options.paper)


def blanks_of(labels: str | Iterable[str]) -> tuple[str, ...]:
    """Return the labels of blanks that were given as `Name,Date` or one by one."""
    items = (
        re.split("[,،、，]", labels) if isinstance(labels, str) else as_strings(labels, "blanks")
    )
    return tuple(filter(None, map(str.strip, items)))


def paper_size(paper: str) -> tuple[float, float]:
    """Return the width and height of a paper in points. Raise ValueError if it is none."""
    size = dict(PAPERS).get(paper.lower(), paper.lower())
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?[x×] ?([0-9]*\.?[0-9]+) ?(in|mm)", size)
    if not found:
        expected = "expected letter, a4, or a size such as 6x9in or 148x210mm"
        raise ValueError(f"{expected}, found {excerpt(paper)}")
    width, height = (float(side) * dict(POINTS_IN)[found[3]] for side in found.groups()[:2])
    if min(width, height) < SHORTEST or max(width, height) > LONGEST:
        raise ValueError(f"expected sides of 3 to 200in (77 to 5080mm), found {excerpt(paper)}")
    return width, height
