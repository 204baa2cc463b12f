"""Share a file's text among its grids: each block goes to the neighbour that has most of it.

A *place* is a grid on its page, be it a puzzle or a key.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ...reader import read_setting
from ...solver import spellings_present
from ..grids.cells import Grid
from ..lists.entries import texts_of
from ..lists.evidence import Evidence
from ..page import Line, Page
from .blocks import Block, blocks_of
from .key_pages import answer_lines, has_position, is_not_found_line
from .lists import Entries

NEARBY = 8  # places before and after a block, among which its own is sought
MOST_RIVALS = 4  # on a block's own page: one on each side of it
SETTINGS_REACH = 12  # ems above a later grid; a setting further up is in the last one's list
TITLE_REACH = 7  # ems above its grid
LARGE_GRID = 40_000  # cells; such a grid is searched for evidence only if there is a choice
TASKS = ("bonus", "message")  # settings that, on a worksheet, begin tasks for the pupil

Neighbours = dict[Block, list[Grid]]


class GridWithText(NamedTuple):
    """A puzzle's grid, the blocks that are its own, and its settings lines."""

    grid: Grid
    blocks: list[Entries]
    settings: list[Line]


def share_text(pages: Sequence[Page], grids: list[Grid], keys: list[Grid]) -> list[GridWithText]:
    """Return each grid with its text, but for headers and what follows an `Answer key:` label."""
    shares = {grid: GridWithText(grid, [], []) for grid in grids}
    places = sorted(grids + keys, key=lambda place: (place.start, place.box.left))
    blocks = [block for page in pages for block in _blocks_on(page, places, shares)]
    neighbours = {block: near for block in blocks if (near := _neighbours(block, places))}
    readings = _readings(grids, neighbours)
    lists_lead = any(
        puzzle is grids[0] and block.start < grids[0].start and entries.is_list()
        for (block, puzzle), entries in readings.items()
    )
    for block, near in neighbours.items():
        owner = max(near, key=lambda p: _claim(p, readings[block, p.puzzle], lists_lead)).puzzle
        entries = readings[block, owner]
        entries.is_by_key = near[0] is not near[0].puzzle
        shares[owner].blocks.append(entries)
    return list(shares.values())


def _index_at(places: list[Grid], start: tuple[int, float]) -> int:
    """Return the index of the first place that begins at this page and height, or later."""
    return bisect_left(places, start, key=lambda place: place.start)


def _blocks_on(page: Page, places: list[Grid], shares: dict[Grid, GridWithText]) -> list[Block]:
    """Return a page's blocks. Give each of its settings lines to the grid under it instead."""
    here = places[_index_at(places, (page.number, -inf)) : _index_at(places, (page.number, inf))]
    puzzles = [place for place in here if place is place.puzzle]
    skipped = answer_lines(page, [place.box.top for place in puzzles])
    skipped.update(place.header for place in here if place.header)
    for line in page.lines:
        setting = read_setting(line.text.strip()) if ":" in line.text else None
        index = _index_at(puzzles, (page.number, line.y)) if setting else len(puzzles)
        if setting and index < len(puzzles):
            grid = puzzles[index]
            is_near = index == 0 or grid.box.top - line.y < SETTINGS_REACH * line.type.size
            if is_near and (grid.header or setting[0] not in TASKS):
                shares[grid].settings.append(line)
                skipped.add(line)
    return blocks_of(page, here, skipped)


def _neighbours(block: Block, places: list[Grid]) -> list[Grid]:
    """Return the places that `block` could belong to: on its page first, and nearest first."""
    index = _index_at(places, block.start)
    near = places[max(0, index - NEARBY) : index + NEARBY]
    here = [place for place in near if place.page is block.page]
    here.sort(key=lambda place: place.box.distance_to(block.box))
    earlier = [place for place in reversed(near) if place.page.number < block.page.number]
    later = [place for place in near if place.page.number > block.page.number]
    return here[:MOST_RIVALS] + earlier[:2] + later[:1]


def _blocks_near(grids: list[Grid], neighbours: Neighbours) -> dict[Grid, list[Block]]:
    """Return the blocks that each grid, or a key to it, is a neighbour of."""
    blocks: dict[Grid, list[Block]] = {grid: [] for grid in grids}
    for block, near in neighbours.items():
        puzzles = {place.puzzle for place in near}
        for puzzle in puzzles:
            blocks[puzzle].append(block)
    return blocks


def _readings(grids: list[Grid], neighbours: Neighbours) -> dict[tuple[Block, Grid], Entries]:
    """Read each block once for each puzzle near it, with that puzzle's grid as the evidence."""
    readings: dict[tuple[Block, Grid], Entries] = {}
    for grid, blocks in _blocks_near(grids, neighbours).items():
        evidence = _evidence(grid, blocks, has_choice=len(grids) > 1 or len(blocks) > 1)
        readings |= {(block, grid): Entries(block, evidence) for block in blocks}
    return readings


def _evidence(grid: Grid, blocks: list[Block], has_choice: bool) -> Evidence:
    """Search the grid, once, for all the text of the blocks."""
    texts = [text for block in blocks for text in texts_of(block.texts)]
    height, width = grid.size
    is_settled = not has_choice and height * width > LARGE_GRID and "".join(texts).isalpha()
    return Evidence(grid.rows, texts, None if is_settled else spellings_present)


def _claim(place: Grid, entries: Entries, lists_lead: bool) -> tuple[float, bool, bool]:
    """Rank a place's claim to a block: by evidence, then by being on its page, then by its side.

    The puzzles of a class set all have one list. Each copy goes to the grid after it if
    `lists_lead`, as they do at the file's first puzzle, and else to the grid before.
    """
    block = entries.block
    is_on_its_page = place.page is block.page
    if is_on_its_page and _frames(block, place):
        return inf, True, True
    if entries.is_list() or len(entries.found) == len(entries.items) > 0:
        return entries.score, is_on_its_page, (block.start < place.start) == lists_lead
    return 0, is_on_its_page, False


def _frames(block: Block, place: Grid) -> bool:
    """Tell whether a block is a bold title just above a place, or the end of a key below it."""
    first = block.strips[0]
    if is_not_found_line(first.text):
        return block.box.top > place.box.top
    has_columns = any(len(strip.fields) > 1 for strip in block.strips)
    is_a_list = has_columns or len(block.strips) > 2 or first.line.text.count(",") > 1
    if is_a_list or has_position(first.line.text) or not first.type.bold:
        return False
    across, down = block.box.gaps_to(place.box)
    return block.box.bottom < place.box.top and not across and down < TITLE_REACH * first.type.size
