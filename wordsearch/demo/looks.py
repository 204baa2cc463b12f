"""How each state of a letter looks: in a colour or, where there is none, between marks."""

from typing import NamedTuple

from rich.console import Console
from rich.style import Style

from ..colour import cell_styles, word_styles
from ..model import Cell, Match, Solution
from .steps import Kind, Step


class Look(NamedTuple):
    """The two characters that stand round a letter, and its style."""

    marks: str
    style: Style


# These are strong, to stand out from the pale colours of the words already found.
YELLOW = Style(color="color(16)", bgcolor="color(226)", bold=True)
GREEN = Style(color="color(231)", bgcolor="color(28)", bold=True)
RED = Style(color="color(231)", bgcolor="color(160)", bold=True)
BOLD = Style(bold=True)
NO_RULE = Style(underline=False)  # it would strike through a tall cell
PLAIN = Look("  ", BOLD)


class Looks:
    """The looks that one console can show, for one puzzle."""

    def __init__(self, solution: Solution, console: Console) -> None:
        """Give every word the style that it wears in the key."""
        self.coloured = bool(console.color_system) and not console.no_color
        self.words = word_styles(solution.matches, console)
        self.compared = self._look("[]", YELLOW)
        self.matched = self._look("()", GREEN)
        self.mismatch = self._look("><", RED)
        self.at_the_edge = self._look("||", RED)

    def along(self, step: Step) -> list[Look]:
        """Return the look of each letter on the step's path."""
        failures = {Kind.PASS: self.mismatch, Kind.MISMATCH: self.mismatch}
        failures[Kind.EDGE] = self.at_the_edge
        last = self.matched if step.match else failures.get(step.kind, self.compared)
        return [*[self.matched] * (len(step.path) - 1), last] if step.path else []

    def of_cells(self, step: Step, found: list[Match]) -> dict[Cell, Look]:
        """Return the look of each cell that is found, or is on the step's path."""
        marks = "  " if step.kind is Kind.KEY else " *"
        styles = cell_styles(found, self.words)
        looks = {cell: self._look(marks, style + NO_RULE) for cell, style in styles.items()}
        return looks | dict(zip(step.path, self.along(step), strict=True))

    def _look(self, marks: str, style: Style) -> Look:
        """Return the style alone if there is colour, and else the marks alone."""
        return Look("  ", style) if self.coloured else Look(marks, BOLD)
