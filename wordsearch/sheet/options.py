"""The choices that hold for a whole document, and a puzzle as it comes to be printed."""

import re
from typing import NamedTuple

from ..model import Solution, Worksheet
from ..wording import excerpt

POINTS_IN = (("in", 72.0), ("mm", 72 / 25.4))
PAPERS = (("letter", "8.5x11in"), ("a4", "210x297mm"))
SHORTEST, LONGEST = 3 * 72, 200 * 72  # sides of a page; a PDF's can be no longer


class PageOptions(NamedTuple):
    """How the pages are to be. None leaves a choice to the puzzle, or to `book`."""

    pages: str = "key"  # or "puzzle", or "both"
    paper: str = "letter"
    title: str | None = None
    keys_per_page: int | None = None
    lowercase: bool = False
    list: str | None = None  # "words", "clues" or "none"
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
    """A worksheet and its answers. Only its key shows the `label`, such as a file's name."""

    worksheet: Worksheet
    solution: Solution
    label: str = ""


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
