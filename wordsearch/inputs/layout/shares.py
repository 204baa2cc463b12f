"""Share a file's blocks among its grids."""

import re
from itertools import chain
from math import inf
from typing import NamedTuple

from ..grids.grids import Grid
from ..lists.entries import texts_of
from ..lists.evidence import Evidence, Lookup
from .blocks import POSITION, Block
from .layout import Layout, Place
from .lists import NOT_FOUND, Entries, entries_of, is_list

LARGE = 40_000  # cells; such a grid is searched for evidence only if there is a choice to make


class Share(NamedTuple):
    """A grid, where it stands, and the blocks that are its own."""

    grid: Grid
    place: Place
    blocks: list[Entries]


class Bid(NamedTuple):
    """A place near a block, and the block's entries as that place's grid shows them."""

    place: Place
    entries: Entries


def shares_of(grids: list[Grid], layout: Layout, lookup: Lookup) -> list[Share]:
    """Give each block to the neighbouring grid that has most of it; in a tie, to the nearest."""
    neighbours = [(block, layout.neighbours(block)) for block in layout.blocks]
    evidence = _evidence(grids, neighbours, lookup)
    bids = [_bids(block, places, evidence) for block, places in neighbours if places]
    firsts = (each.entries for each in chain(*bids) if each.place == layout.grids[0])
    lists_lead = any(
        is_list(each) and _stands_before(each, layout.grids[0], layout) for each in firsts
    )
    shares = [Share(grid, place, []) for grid, place in zip(grids, layout.grids, strict=True)]
    for rivals in bids:
        place, entries = max(rivals, key=lambda bid: _strength(bid, lists_lead, layout))
        shares[place.puzzle].blocks.append(entries)
    return shares


def _evidence(
    grids: list[Grid], neighbours: list[tuple[Block, list[Place]]], lookup: Lookup
) -> list[Evidence]:
    """Search each grid once, for the text of all the blocks near it."""
    texts: list[set[str]] = [set() for _ in grids]
    for block, places in neighbours:
        for place in places:
            texts[place.puzzle].update(texts_of(block.texts))
    height, width = grids[0].size
    no_choice = len(grids) == len(neighbours) == 1 and "".join(texts[0]).isalpha()
    search = None if no_choice and height * width > LARGE else lookup
    return [Evidence(grid.rows, each, search) for grid, each in zip(grids, texts, strict=True)]


def _bids(block: Block, places: list[Place], evidence: list[Evidence]) -> list[Bid]:
    """Read `block` once for each puzzle that has a place near it."""
    puzzles = {place.puzzle for place in places}
    readings = {puzzle: entries_of(block, evidence[puzzle]) for puzzle in puzzles}
    return [Bid(place, readings[place.puzzle]) for place in places]


def _strength(bid: Bid, lists_lead: bool, layout: Layout) -> tuple[float, bool, bool]:
    """Rank a bid by its evidence, then by being on the same page, then by its side.

    The puzzles of a class set all have one list. Each copy goes to the grid after it if
    `lists_lead`, as they do at the file's first puzzle, and else to the grid before.
    """
    place, entries = bid
    is_on_its_page = place.page == layout.order(entries.block)[0]
    if is_on_its_page and _frames(entries.block, place):
        return inf, True, True
    if is_list(entries) or len(entries.found) == len(entries.items) > 0:
        return entries.score, is_on_its_page, _stands_before(entries, place, layout) == lists_lead
    return 0, is_on_its_page, False


def _frames(block: Block, place: Place) -> bool:
    """Tell whether a drawn block is a bold title just above a place, or a key's end below it."""
    first, (across, down) = block.strips[0], block.box.gaps_to(place.box)
    if first.text.startswith(NOT_FOUND):
        return block.box.top > place.top
    is_above = block.box.bottom < place.top and not across
    fields = [field for strip in block.strips for field in strip.fields]
    has_entries = len(fields) > min(2, len(block.strips)) or re.search(
        f"{POSITION}|,.*,", first.line.text
    )
    is_title = block.page.drawn and first.type.bold and not has_entries
    return is_title and is_above and down < 7 * first.type.size


def _stands_before(entries: Entries, place: Place, layout: Layout) -> bool:
    """Tell whether a block begins above a place, or on an earlier page."""
    return layout.order(entries.block)[:2] < place[:2]
