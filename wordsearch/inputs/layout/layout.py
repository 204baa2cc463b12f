"""Know where a file's grids, keys and blocks stand, and which of them are neighbours."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ...reader import read_setting
from ..grids.grids import Found
from ..grids.stacks import Stack
from ..page import Box, Line, Page
from .blocks import Block, blocks_of, box_of, distance

ANSWER_KEY = r"(?i)\W*answer\s+key\b[^:]*:"
NEARBY = 8  # places before and after a block, among which its own is sought


class Place(NamedTuple):
    """Where a puzzle's grid, or a key to it, stands."""

    page: int
    top: float
    box: Box
    stack: Stack
    puzzle: int
    is_key: bool


class Layout:
    """A file's grids and keys, and the blocks of text round them."""

    def __init__(self, pages: Sequence[Page], found: Found) -> None:
        """Find the blocks, without headers, settings and what follows an `Answer key:` label."""
        self._numbers = {id(page): number for number, page in enumerate(pages)}
        puzzles = {id(grid): number for number, grid in enumerate(found.grids)}
        self.grids = [self._place(g.page, g.stack, puzzles[id(g)], False) for g in found.grids]
        keys = [self._place(k.page, k.stack, puzzles[id(k.puzzle)], True) for k in found.keys]
        self._places = sorted([*self.grids, *keys], key=lambda place: place[:3])
        self.settings: list[list[str]] = [[] for _ in found.grids]  # the lines of each puzzle
        self.blocks: list[Block] = []
        for number, page in enumerate(pages):
            here = self._places[self._after(number, -inf) : self._after(number, inf)]
            grids = [place for place in here if not place.is_key]
            skipped = (
                found.headers | answer_lines(page, grids) | self._take_settings(page, grids, found)
            )
            self.blocks += blocks_of(page, [(place.stack, place.puzzle) for place in here], skipped)

    def order(self, block: Block) -> tuple[int, float, float]:
        """Return a key that sorts blocks into reading order."""
        return self._numbers[id(block.page)], block.box.top, block.box.left

    def neighbours(self, block: Block) -> list[Place]:
        """Return the places that `block` could belong to: on its page first, and nearest first."""
        page, top, _ = self.order(block)
        after = self._after(page, top)
        near = self._places[max(0, after - NEARBY) : after + NEARBY]
        here = [place for place in near if place.page == page]
        here.sort(key=lambda place: distance(block.box, place.box, block.page))
        earlier = [place for place in reversed(near) if place.page < page]
        later = [place for place in near if place.page > page]
        return [*here[:4], *earlier[:2], *later[:1]]

    def _after(self, page: int, top: float) -> int:
        """Return the index of the first place at or after this point."""
        return bisect_left(self._places, (page, top), key=lambda place: place[:2])

    def _place(self, page: Page, stack: Stack, puzzle: int, is_key: bool) -> Place:
        """Return where a stack stands."""
        return Place(self._numbers[id(page)], stack[0].line.y, box_of(stack), stack, puzzle, is_key)

    def _take_settings(self, page: Page, grids: list[Place], found: Found) -> set[Line]:
        """Give each settings line to the grid under it, and return the lines.

        On a worksheet, `Bonus:` and `Message:` begin tasks for the pupil. They need a header.
        """
        lines = set()
        for line in (line for line in page.lines if ":" in line.text):
            setting = read_setting(line.text.strip("\t"))
            index = bisect_left(grids, line.y, key=lambda place: place.top)
            if setting and index < len(grids):
                puzzle = grids[index].puzzle
                is_task = setting[0] in {"bonus", "message"} and not found.grids[puzzle].has_header
                if not is_task and (index == 0 or grids[index].top - line.y < 8):
                    self.settings[puzzle].append(line.text.strip("\t"))
                    lines.add(line)
        return lines


def answer_lines(page: Page, grids: list[Place]) -> set[Line]:
    """Return the lines from each `Answer key:` label to the next puzzle. One on top is a title."""
    lines: set[Line] = set()
    until = -inf
    for line in page.lines[1:]:
        if ":" in line.text and re.match(ANSWER_KEY, line.text):
            until = next((place.top for place in grids if place.top > line.y), inf)
        if line.y < until:
            lines.add(line)
    return lines
