"""Choose the blocks that are a grid's list. The grid is the evidence."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...letters import loose_spelling, text_width
from ...model import PuzzleError
from ..lists.entries import read_entries
from ..lists.evidence import Evidence
from ..lists.items import CAPITALISED, Item, case_of
from ..lists.word_lists import WordList
from ..page import Box
from .blocks import Block, far

NOT_FOUND = "Not found: "  # on the keys that we print
GOOD_SHARE = 0.4  # of a block's items, for it to be a list
LEAST_SCORE = 6  # letters found, for a block in a document to count

ReadingOrder = Callable[[Block], tuple[int, float, float]]  # reading order: page, top and left


class Entries(NamedTuple):
    """A block's entries in reading order, and what was left out that could have been one."""

    block: Block
    items: list[Item]
    skipped: list[Item]
    tie: str = ""  # the cause for which to refuse it, if it is listed

    @property
    def found(self) -> list[str]:
        """Return the entries that are in the grid, but for single letters, which always are."""
        return [item.text for item in self.items if item.found and len(item.text) > 1]

    @property
    def score(self) -> int:
        """Count the letters of the found entries, but not of those short enough to be chance."""
        return sum(size for size in map(text_width, self.found) if size > 2)


class Tally(NamedTuple):
    """How many items some blocks have, on how many lines, and their score."""

    items: int
    lines: int
    score: int


def entries_of(block: Block, evidence: Evidence) -> Entries:
    """Return the entries that `block` has, if it is a list."""
    return Entries(block, *read_entries(block.texts, evidence))


def word_list_of(listed: Sequence[Entries], order: ReadingOrder) -> WordList:
    """Return the entries of some blocks, line by line across the page. Refuse a tie."""
    if ties := [each.tie for each in listed if each.tie]:
        raise PuzzleError(ties[0])
    placed = [
        ((order(each.block)[0], each.block.strips[item.row].line.y), item)
        for each in listed
        for item in each.items
    ]
    items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
    return WordList([i.text for i in items], {i.text: i.clue for i in items if i.clue}, [])


def is_list(entries: Entries, least_score: int = 0) -> bool:
    """Tell whether two or more of a block's items are in the grid, and a good share of them."""
    found = len(entries.found)
    letters = sum(len(item.text) for item in entries.items if len(item.text) > 2)
    is_good_share = found >= GOOD_SHARE * len(entries.items) and entries.score >= letters / 3
    return found > 1 and is_good_share and entries.score >= least_score


def listed_blocks(
    blocks: Sequence[Entries], by_keys: Sequence[Entries], is_text: bool
) -> list[Entries]:
    """Return the blocks that evidence shows to be the list. One that repeats the list is none.

    So the blocks that stand `by_keys` are weighed last.
    """
    chosen: list[Entries] = []
    listed: set[str] = set()
    last = {id(each) for each in by_keys}
    for entries in sorted(blocks, key=lambda each: (id(each) in last, -each.score)):
        new = {loose_spelling(text) for text in entries.found} - listed
        if chosen:
            is_new = 2 * len(new) > len(set(entries.found))
            is_more = _has_its_type(entries, chosen[0]) or entries.score > 3 * LEAST_SCORE
            belongs = is_new and is_more and is_list(entries, LEAST_SCORE)
        else:
            belongs = is_list(entries, 0 if is_text else LEAST_SCORE)
        if belongs:
            chosen.append(entries)
            listed |= new
    return chosen


def fuller_side(blocks: Sequence[Entries], grid: Box) -> list[Entries]:
    """Return the blocks on the side of the grid that has more entries, for lack of evidence."""
    above = [each for each in blocks if each.block.box.bottom < grid.top and each.items]
    below = [each for each in blocks if each.block.box.bottom >= grid.top and each.items]
    upper, lower = _tally(above), _tally(below)
    is_lone = (
        upper.items == 1 and not upper.score and case_of(above[0].items[0].text) in CAPITALISED
    )
    if upper.lines == 1 and not below and (is_lone or any(each.skipped for each in blocks)):
        return []  # a title, and no list
    if upper.score != lower.score and (
        upper.items > 1 or upper.score < lower.score or lower.items < 2
    ):
        return above if upper.score > lower.score else below
    return above if upper.items > lower.items and upper.lines >= lower.lines else below


def _tally(blocks: Sequence[Entries]) -> Tally:
    """Count what some blocks hold."""
    lines = {(id(each), item.row) for each in blocks for item in each.items}
    return Tally(
        sum(len(each.items) for each in blocks), len(lines), sum(each.score for each in blocks)
    )


def with_stragglers(
    chosen: list[Entries],
    blocks: Sequence[Entries],
    order: ReadingOrder,
    grid: tuple[int, float] | None,
) -> list[Entries]:
    """Add the blocks that are too small to show what they are, but look like more of the list.

    `grid` is the page and top of a grid without a header. With none, all the text should be list.
    """
    listed = {loose_spelling(item.text) for each in chosen for item in each.items}
    model = max(chosen, key=lambda each: each.score)
    start = min(order(each.block)[:2] for each in chosen)
    taken = {id(each) for each in chosen}
    result = list(chosen)
    for entries in sorted(blocks, key=lambda each: order(each.block)):
        repeats = all(loose_spelling(item.text) in listed for item in entries.items)
        if id(entries) in taken or not entries.items or (repeats and grid):
            continue
        block = entries.block
        near = not grid or any(_is_near(block, each.block) for each in [*result[-20:], model])
        # Above both the list and the grid is where a title stands.
        under = not grid or order(block)[:2] >= min(start, grid) or _is_beside(block, model.block)
        if _belongs(entries, model, near, under) and not _is_subheading(entries, chosen):
            result.append(entries)
    return sorted(result, key=lambda each: order(each.block))


def with_words_not_found(chosen: list[Entries], blocks: Sequence[Entries]) -> list[Entries]:
    """Add the words that a key gives as not found, unless the list has them already."""
    listed = {item.text for each in chosen for item in each.items}
    parts = (each.block.strips[i:] for each in blocks for i in _rows_labelled(each, NOT_FOUND))
    for strips in parts:
        text = " ".join(strip.text for strip in strips).removeprefix(NOT_FOUND)
        items = [Item(word, 0, False) for word in text.split(", ") if word not in listed]
        chosen = [*chosen, Entries(chosen[-1].block._replace(strips=strips), items, [])]
    return chosen


def _rows_labelled(entries: Entries, label: str) -> list[int]:
    """Return the index of each strip that begins with `label`."""
    return [i for i, strip in enumerate(entries.block.strips) if strip.text.startswith(label)]


def _belongs(entries: Entries, model: Entries, near: bool, under: bool) -> bool:
    """Tell whether a small block is more of the list. One that is in the grid needs fewer signs."""
    alike = _looks_like(entries, model)
    if all(item.found for item in entries.items):
        is_heading = entries.block.box.top < model.block.box.top and not _has_its_type(
            entries, model
        )
        return alike + near + (under and entries.score > 3 and not is_heading) > 1
    return alike and near and (under or bool(entries.found))


def _is_subheading(entries: Entries, chosen: list[Entries]) -> bool:
    """Tell whether one absent item stands by itself over a part of the list, on a drawn page."""
    block = entries.block
    if len(entries.items) > 1 or entries.found or not block.page.drawn:
        return False
    under = (each.block for each in chosen if each.block.box.top > block.box.bottom)
    return any(_is_near(block, other) and not other.box.gaps_to(block.box)[0] for other in under)


def _looks_like(entries: Entries, model: Entries) -> bool:
    """Tell whether a block's items are set, capitalised and worded like those of the list."""
    follows_prose = any(item.row <= entries.items[0].row for item in entries.skipped)
    if follows_prose or not _has_its_type(entries, model):
        return False
    cases = {case_of(item.text) for item in model.items}
    most_words = max(2 if cases != {"title"} else 1, *(len(item.words) for item in model.items))
    fewest_letters = min(2, *(len(item.text) for item in model.items))
    return all(
        case_of(item.text) in cases
        and len(item.words) <= most_words
        and len(item.text) >= fewest_letters
        for item in entries.items
    )


def _has_its_type(entries: Entries, model: Entries) -> bool:
    """Tell whether a block is set in the type of the list."""
    return entries.block.strips[0].type.is_like(model.block.strips[-1].type)


def _is_near(one: Block, other: Block) -> bool:
    """Tell whether two blocks are within a blank line or so of each other."""
    limit = far(one.page, other.strips[-1].type) + (not one.page.drawn)
    return one.page is other.page and one.box.gaps_to(other.box)[1] <= limit


def _is_beside(one: Block, other: Block) -> bool:
    """Tell whether one block is level with some of the other."""
    return one.page is other.page and not one.box.gaps_to(other.box)[1]
