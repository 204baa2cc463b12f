"""Give each grid its list, its title and its settings."""

import re
from collections.abc import Iterator, Sequence

from ...letters import capitals, loose_spelling
from ...model import AUTO, PUZZLE_SIZE, PuzzleError, Worksheet
from ...reader import read_settings, worksheet_of
from ...wording import excerpt
from ..grids.edges import settled_rows
from ..grids.finder import find_grids
from ..grids.grids import ADD_A_HEADER, Found, Grid
from ..lists.evidence import Lookup
from ..lists.word_lists import ListSource, WordList, skipped_note
from ..page import Page
from .blocks import Strip
from .layout import Layout
from .lists import (
    Entries,
    fuller_side,
    listed_blocks,
    with_stragglers,
    with_words_not_found,
    word_list_of,
)
from .shares import Share, shares_of
from .titles import OF_A_KEY, title_strips, title_text


def read_worksheets(
    pages: Sequence[Page],
    lookup: Lookup,
    is_text: bool,
    words: ListSource | None = None,
    letters: tuple[str, ...] = (),
) -> list[Worksheet]:
    """Return every puzzle on the pages, or raise PuzzleError. `words` take each list's place.

    Only in a file that `is_text` may a list have no word in its grid.
    """
    lines = (line.text.strip() for page in pages for line in page.lines if ":" in line.text)
    declared = letters or read_settings(lines).get("letters", ())
    pages = [page._replace(letters=tuple(map(capitals, declared))) for page in pages]
    found = find_grids(pages, lookup)
    layout = Layout(pages, found)
    shares = shares_of(found.grids, layout, lookup)
    readings = []
    for share in shares:
        listed = _list_blocks(
            share, layout, is_text and (share.grid.has_header or len(shares) == 1)
        )
        if listed or share.grid.has_header or (words and not (found.are_unspaced and shares[1:])):
            readings.append(_reading(share, listed, layout, lookup, is_text, words))
        elif found.are_unspaced or not _is_an_example(share.grid, found.grids):
            raise _no_list(share, found)
    return readings


def _list_blocks(share: Share, layout: Layout, needs_no_evidence: bool) -> list[Entries]:
    """Return the blocks of the grid's list in reading order. With a header, it is what follows."""
    blocks, has_header = share.blocks, share.grid.has_header
    below = [each for each in blocks if each.block.box.bottom >= share.place.top]
    if has_header and any(each.items for each in below):
        blocks = below
    by_keys = [each for each in blocks if layout.neighbours(each.block)[0].is_key]
    chosen = listed_blocks(blocks, by_keys, needs_no_evidence)
    if chosen:
        others = [each for each in blocks if each not in by_keys] if by_keys else blocks
        grid = None if has_header else share.place[:2]
        chosen = with_stragglers(chosen, others, layout.order, grid)
        return with_words_not_found(chosen, blocks) if share.grid.page.drawn else chosen
    if has_header:
        return [each for each in below if each.items]
    return fuller_side(blocks, share.place.box) if needs_no_evidence else []


def _reading(
    share: Share,
    listed: list[Entries],
    layout: Layout,
    lookup: Lookup,
    is_text: bool,
    words: ListSource | None,
) -> Worksheet:
    """Return the puzzle of one grid, with notes on what was left out or taken on trust."""
    grid = share.grid
    is_title_alone = words is not None and sum(len(each.items) for each in listed) == 1
    title = title_strips(share.place, share.blocks, [] if is_title_alone else listed, layout)
    if words is None:
        word_list = word_list_of(listed, layout.order)
        own = share._replace(blocks=_apart_from_keys(share.blocks, listed, layout))
        word_list.notes.extend(skipped_note(_skipped(own, listed, title, word_list, is_text)))
    else:
        word_list = words(grid.rows)
    rows = settled_rows(grid, word_list.words, lookup)
    settings = read_settings(layout.settings[share.place.puzzle])
    settings["letters"] = grid.page.letters
    if not grid.has_header:
        settings.setdefault("directions", AUTO)
    if title:
        settings.setdefault("title", title_text(title))
    notes = ["the grid has a shape: its blank cells are read as holes"] * grid.is_shaped
    worksheet = worksheet_of(rows, word_list.words, word_list.clues, settings)
    return worksheet._replace(notes=(*notes, *word_list.notes))


def _apart_from_keys(blocks: list[Entries], listed: list[Entries], layout: Layout) -> list[Entries]:
    """Return the blocks that stand by the puzzle itself, and by its key only if the list does."""
    by_keys = {id(each) for each in blocks if layout.neighbours(each.block)[0].is_key}
    if any(id(each) in by_keys for each in listed):
        return blocks
    return [each for each in blocks if id(each) not in by_keys]


def _skipped(
    share: Share, listed: list[Entries], title: list[Strip], word_list: WordList, is_text: bool
) -> Iterator[str]:
    """Yield what was left out but could have been an entry. A document's prose could not."""
    taken = {id(each) for each in listed}
    known = {loose_spelling(word) for word in word_list.words[:PUZZLE_SIZE]}
    counts = {str(number) for number in (*share.grid.size, len(word_list.words))}
    titles = {strip.text for strip in title}
    for each in share.blocks:
        for item in [*each.skipped, *(() if id(each) in taken else each.items)]:
            strip = each.block.strips[item.row]
            is_plain = len(item.words) < 3 and item.text[-1:].isalpha() and not item.is_label
            is_known = item.text in counts or loose_spelling(item.text) in known
            is_known |= strip.text in titles or bool(re.match(OF_A_KEY, strip.text))
            if item.text and not (is_known or item.has_blank) and (is_text or is_plain):
                yield item.text


def _is_an_example(grid: Grid, grids: list[Grid]) -> bool:
    """Tell whether a grid with no list is only a small illustration beside far larger ones."""
    height, width = grid.size
    largest = max((other.size for other in grids), key=lambda size: size[0] * size[1])
    return (
        4 * height * width < largest[0] * largest[1]
        and height != largest[0]
        and width != largest[1]
    )


def _no_list(share: Share, found: Found) -> PuzzleError:
    """Return the error for a grid that has no list."""
    grid = share.grid
    if len(found.grids) == 1:
        texts = (item.text for each in share.blocks for item in [*each.skipped, *each.items])
        prose = max(texts, key=len, default="")
        other = f" and text that is not in it, such as {excerpt(prose)}" if prose else ""
        cause = (
            f"expected a word list, found only a grid{other}; add the words, or pass --words FILE"
        )
        return PuzzleError(f"{grid.page.name}: {cause}" if grid.page.name else cause)
    if found.are_unspaced:
        cause = f"expected one rectangular block of letters, found another; {ADD_A_HEADER}"
        return grid.page.error(
            cause, (found.grids[1] if grid is found.grids[0] else grid).stack[0].line
        )
    return grid.page.error(
        f"expected a word list for each of {len(found.grids)} grids, found none for this one; "
        "add its words, pass --words FILE or, if these are parts of one grid, close the gap",
        grid.stack[0].line,
    )
