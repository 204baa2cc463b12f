"""Gather entries into a word list, and read a file that holds only a list."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...model import PUZZLE_SIZE, Row
from ...wording import abbreviated, excerpt
from ..layout.blocks import Block, blocks_of
from ..layout.layout import answer_lines
from ..layout.lists import ReadingOrder, listed_blocks, with_stragglers
from ..page import Line, Page
from .entries import Entries, read_entries, texts_of
from .evidence import Evidence, Lookup
from .list_heads import clue_table, settings_lines

NOT_A_BARE_WORD = r"[^\w'’\n-]|_|(?m:^[\d'’-])"


class WordList(NamedTuple):
    """Entries as they were written, the clues of those that have one, and notes on the reading.

    A list that is read for a grid yet to be made keeps its `settings` lines.
    """

    words: list[str]
    clues: dict[str, str]
    notes: list[str]
    settings: tuple[str, ...] = ()


ListSource = Callable[[Sequence[Row]], WordList]  # given a grid's rows, or none


def word_list_of(listed: Sequence[Entries], order: ReadingOrder) -> WordList:
    """Return the entries of some blocks, line by line across the page."""
    placed = [
        ((order(each.block)[0], each.block.strips[item.row].line.y), item)
        for each in listed
        for item in each.items
    ]
    items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
    return WordList([i.text for i in items], {i.text: i.clue for i in items if i.clue}, [])


def skipped_note(texts: Iterable[str]) -> list[str]:
    """Return the note that names what was skipped, if anything was."""
    skipped = list(dict.fromkeys(texts))
    named = abbreviated(map(excerpt, skipped), len(skipped))
    return [f"skipped, as not entries: {named}"] if skipped else []


def bare_words(text: str) -> list[str] | None:
    """Return the lines of a list that is just one word a line, as a dictionary is; else None."""
    lines = list(filter(None, text.splitlines()))
    is_long = len(lines) > PUZZLE_SIZE
    return lines if is_long and not re.search(NOT_A_BARE_WORD, "\n".join(lines)) else None


def read_word_list(
    pages: Sequence[Page], rows: Sequence[Row], lookup: Lookup, is_text: bool
) -> WordList:
    """Return the list on the pages, for the grid of `rows` if there are any.

    All of a text is list. Of a document, only the blocks that the grid bears out, or the longest.
    """
    lines = [line for page in pages for line in page.lines]
    settings = settings_lines(lines)
    if table := clue_table([line for line in lines if line not in settings]):
        word_list = WordList(list(table), {word: clue for word, clue in table.items() if clue}, [])
    else:
        word_list = _entries(pages, set(settings), rows, lookup, is_text)
    if rows:
        return word_list._replace(notes=word_list.notes + skipped_note(s.text for s in settings))
    return word_list._replace(settings=tuple(settings.values()))


def _entries(
    pages: Sequence[Page], taken: set[Line], rows: Sequence[Row], lookup: Lookup, is_text: bool
) -> WordList:
    """Return the entries on the lines that are not `taken`."""
    numbers = {id(page): number for number, page in enumerate(pages)}
    blocks = [
        block for page in pages for block in blocks_of(page, [], taken | answer_lines(page, []))
    ]
    if is_text and blocks:
        strips = sorted((s for block in blocks for s in block.strips), key=lambda s: s.line.y)
        blocks = [blocks[0]._replace(strips=strips)]
    evidence = Evidence(rows, (text for block in blocks for text in texts_of(block)), lookup)
    read = [read_entries(block, evidence) for block in blocks]

    def order(block: Block) -> tuple[int, float, float]:
        """Return a key that sorts blocks into reading order."""
        return numbers[id(block.page)], block.box.top, block.box.left

    longest = sorted((each for each in read if each.items), key=lambda each: -len(each.items))[:1]
    chosen = listed_blocks(read, [], is_text) or longest
    listed = with_stragglers(chosen, read, order, None) if chosen else []
    used = {id(each) for each in listed}
    unlisted = [item for each in read if id(each) not in used for item in each.items]
    skipped = [item.text for each in read for item in each.skipped] + [
        item.text for item in unlisted
    ]
    return word_list_of(listed, order)._replace(notes=skipped_note(filter(None, skipped)))
