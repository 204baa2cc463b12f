"""Read a file that holds only a list, for a grid that is in another."""

from collections.abc import Sequence

from ...model import Row
from ..lists.entries import texts_of
from ..lists.evidence import Evidence, Lookup
from ..lists.word_lists import WordList, clue_table, settings_lines, skipped_note
from ..page import Line, Page
from .blocks import Block, blocks_of
from .layout import answer_lines
from .lists import entries_of, listed_blocks, with_stragglers, word_list_of


def read_word_list(
    pages: Sequence[Page], rows: Sequence[Row], lookup: Lookup, is_text: bool
) -> WordList:
    """Return the list on the pages, for the grid of `rows`.

    All of a text is list. Of a document, only the blocks that the grid bears out, or the longest.
    """
    lines = [line for page in pages for line in page.lines]
    settings = settings_lines(lines)
    if table := clue_table([line for line in lines if line not in settings]):
        word_list = WordList(list(table), {word: clue for word, clue in table.items() if clue}, [])
    else:
        word_list = _entries(pages, set(settings), rows, lookup, is_text)
    return word_list._replace(notes=word_list.notes + skipped_note(s.text for s in settings))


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
    evidence = Evidence(rows, (text for block in blocks for text in texts_of(block.texts)), lookup)
    read = [entries_of(block, evidence) for block in blocks]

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
