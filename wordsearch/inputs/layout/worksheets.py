"""Give each grid its list, its title and its settings, and note what was left out."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...letters import capitals, loose_spelling
from ...model import AUTO, PUZZLE_SIZE, PuzzleError, Worksheet
from ...reader import read_settings, worksheet_of
from ...wording import counted, excerpt
from ..grids.cells import ADD_A_HEADER, Grid
from ..grids.edges import settled_rows
from ..grids.finder import WHOLE_GRID, find_grids
from ..grids.headers import line_above
from ..lists.furniture import ADDRESS
from ..lists.items import BLANK, NAMES_A_LIST
from ..lists.word_lists import ListSource, WordList, skipped_note
from ..page import Page
from .blocks import Block, Strip
from .key_pages import is_key_text, words_not_found
from .lists import Entries, fuller_side, listed_blocks, with_stragglers, word_list_of
from .neighbours import GridWithText, share_text

ILLUSTRATION = 1 / 4  # of the largest grid's cells: a grid with fewer, and no list, is an example
SMALLEST_TITLE = 0.8  # of the size of the list's type; a running header is smaller
TITLE_LINES = 3  # the most that a title is wrapped into
OFF_CENTRE = 0.1  # ems by which the middles of a title's lines may differ
LONGEST_NOTED = 2  # words, in a document's text that could have been an entry


def read_worksheets(
    pages: Sequence[Page],
    is_text: bool,
    words: ListSource | None = None,
    letters: tuple[str, ...] = (),
) -> list[Worksheet]:
    """Return every puzzle on the pages, or raise PuzzleError. `words` take each list's place.

    Only in a file that `is_text` may a list have no word in its grid.
    """
    lines = (line.text.strip() for page in pages for line in page.lines if ":" in line.text)
    letters = tuple(map(capitals, letters or read_settings(lines).get("letters", ())))
    pages = [page._replace(letters=letters, number=number) for number, page in enumerate(pages)]
    grids, keys = find_grids(pages)
    worksheets = []
    for share in share_text(pages, grids, keys):
        grid = share.grid
        is_sure = bool(grid.header) or len(grids) == 1
        listed = _list_blocks(share, needs_no_evidence=is_text and is_sure)
        if listed or grid.header or (words and not _could_be_a_part(grid, grids)):
            worksheets.append(_worksheet(share, listed, is_text, words))
        elif not _is_an_example(grid, grids):
            raise _no_list(share, grids)
    return worksheets


def _list_blocks(share: GridWithText, needs_no_evidence: bool) -> list[Entries]:
    """Return the blocks of the grid's list in reading order. With a header, it is what follows."""
    grid, blocks, _ = share
    top = grid.box.top
    below = [each for each in blocks if each.items and each.block.box.bottom >= top]
    if grid.header and below:
        blocks = below
    if chosen := listed_blocks(blocks, needs_no_evidence):
        others = [each for each in blocks if not each.is_by_key]
        return with_stragglers(chosen, others, None if grid.header else grid.start)
    if grid.header:
        return below
    return fuller_side(blocks, top) if needs_no_evidence else []


def _worksheet(
    share: GridWithText, listed: list[Entries], is_text: bool, words: ListSource | None
) -> Worksheet:
    """Return the puzzle of one grid, with notes on what was left out or taken on trust."""
    grid = share.grid
    if words and sum(len(each.items) for each in listed) == 1:
        listed = []  # a lone word by a bare grid is its title
    title = _title(share, listed)
    word_list = words(grid.rows) if words else _own_list(share, listed, title, is_text)
    rows = settled_rows(grid, word_list.words)
    settings = read_settings(line.text.strip() for line in share.settings)
    settings["letters"] = grid.page.letters
    if not grid.header:
        settings.setdefault("directions", AUTO)
    if title:
        settings.setdefault("title", " ".join(strip.text for strip in title))
    notes = [*grid.notes, *_number_notes(grid, word_list.words), *word_list.notes]
    worksheet = worksheet_of(rows, word_list.words, word_list.clues, settings)
    return worksheet._replace(notes=tuple(notes))


def _own_list(
    share: GridWithText, listed: list[Entries], title: list[Strip], is_text: bool
) -> WordList:
    """Return the file's own list, with a note on what could have been an entry but is none."""
    word_list = word_list_of(listed)
    absent = [word for each in share.blocks for word in words_not_found(each.block.texts)]
    word_list.words.extend([word for word in dict.fromkeys(absent) if word not in word_list.words])
    known = {loose_spelling(word) for word in word_list.words[:PUZZLE_SIZE]}
    counts = {*map(str, share.grid.size), str(len(word_list.words)), _number_above(share.grid)}
    is_on_a_key = any(each.is_by_key for each in listed)
    left_out = []
    for each in share.blocks:
        if is_on_a_key or not each.is_by_key:
            left_out += _left_out(each, each in listed, title, is_text)
    skipped = [text for text in left_out if not (text in counts or loose_spelling(text) in known)]
    return word_list._replace(notes=skipped_note(skipped))


def _left_out(entries: Entries, is_listed: bool, title: list[Strip], is_text: bool) -> list[str]:
    """Return a block's texts that are no entries, but could have been. A document's prose not."""
    texts = []
    titles = {strip.text for strip in title}
    for item in entries.skipped if is_listed else entries.skipped + entries.items:
        strip = entries.block.strips[item.row]
        is_plain = len(item.words) <= LONGEST_NOTED and item.text[-1:].isalpha()
        is_explained = item.has_blank or strip.text in titles or is_key_text(strip.text)
        if not is_explained and (is_text or (is_plain and not item.is_label)):
            texts.append(item.text)
    return texts


def _number_above(grid: Grid) -> str:
    """Return the lone number that stands where the grid's header would, or else nothing."""
    line = line_above(grid)
    text = line.text.strip(" \t,;") if line else ""
    is_row_label = grid.stack[0].line.text.lstrip()[:1].isdecimal() and grid.rows[0][0].isalpha()
    return text if text.isdecimal() and not is_row_label else ""


def _number_notes(grid: Grid, words: Sequence[str]) -> list[str]:
    """Return a note if a lone number above the grid counts nothing, as a row may be lost."""
    number = _number_above(grid)
    height, width = grid.size
    if not number or number in words or number in map(str, (height, width, len(words))):
        return []
    counts = f"{counted(height, 'row')}, {counted(width, 'column')}"
    counts += f" or {counted(len(words), 'word')}"
    return [f"{excerpt(number)} above the grid is not its {counts}; check that none is lost"]


def _title(share: GridWithText, listed: list[Entries]) -> list[Strip]:
    """Return the first line in the largest type that is above the grid and its list.

    A bold title may be wrapped into several lines.
    """
    blocks = [each.block for each in share.blocks if each.block.page is share.grid.page]
    here = [each for each in listed if each.block.page is share.grid.page and each.items]
    grid_top = share.grid.box.top
    top = min([grid_top, *(each.block.strips[each.items[0].row].line.y for each in here)])
    smallest = SMALLEST_TITLE * min((each.block.strips[-1].type.size for each in listed), default=0)
    above = [strip for block in blocks for strip in block.strips if strip.line.y < top]
    above = [strip for strip in above if strip.type.size >= smallest and _could_be_title(strip)]
    above.sort(key=lambda strip: strip.line.y)
    if len(above) > 1 and top < grid_top and re.search(NAMES_A_LIST, above[-1].text):
        above.pop()  # the list's own heading
    if not above:
        return []
    first = max(above, key=lambda strip: round(strip.type.size, 1))
    for block in blocks:
        if block.strips[0] is first and _is_wrapped_title(block):
            return list(takewhile(lambda strip: strip in above, block.strips))
    return [first]


def _is_wrapped_title(block: Block) -> bool:
    """Tell whether a block is a few bold lines of one field each, about one middle."""
    type = block.strips[0].type
    middles = [(strip.box.left + strip.box.right) / 2 for strip in block.strips]
    is_plain = len(middles) <= TITLE_LINES and all(len(row) == 1 for row in block.texts)
    return type.bold and is_plain and max(middles) - min(middles) < OFF_CENTRE * type.size


def _could_be_title(strip: Strip) -> bool:
    """Tell whether the line is no label, count, address, blank to fill in or key's heading."""
    text = strip.text
    is_form = text.endswith(":") or re.search(f"{BLANK}|{ADDRESS}", text)
    return not (is_form or text.isdigit() or re.match("(?i)directions:", text) or is_key_text(text))


def _could_be_a_part(grid: Grid, grids: list[Grid]) -> bool:
    """Tell whether a grid with no list of its own may be a list, or some rows of another grid."""
    others = [other for other in grids if other is not grid]
    if grid.is_unspaced:
        return bool(others)
    height, width = grid.size
    has_fellow = any(other.page is grid.page and other.size[1] == width for other in others)
    return has_fellow and height < WHOLE_GRID * width


def _is_an_example(grid: Grid, grids: list[Grid]) -> bool:
    """Tell whether a grid with no list is only a small illustration beside far larger ones."""
    height, width = grid.size
    full_height, full_width = max((other.size for other in grids), key=lambda s: s[0] * s[1])
    is_small = height * width < ILLUSTRATION * full_height * full_width
    return is_small and height != full_height and width != full_width and not grid.is_unspaced


def _no_list(share: GridWithText, grids: list[Grid]) -> PuzzleError:
    """Return the error for a grid that has no list."""
    grid, page = share.grid, share.grid.page
    if len(grids) == 1:
        texts = (item.text for each in share.blocks for item in each.skipped + each.items)
        prose = max(texts, key=len, default="")
        other = f" and text that is not in it, such as {excerpt(prose)}" if prose else ""
        cure = "add the words, or pass --words FILE"
        cause = f"expected a word list, found only a grid{other}; {cure}"
        return PuzzleError(f"{page.name}: {cause}" if page.name else cause)
    if grid.is_unspaced:
        second = grids[1] if grid is grids[0] else grid
        cause = f"expected one rectangular block of letters, found another; {ADD_A_HEADER}"
        return second.page.error(cause, second.stack[0].line)
    cause = f"expected a word list for each of {len(grids)} grids, found none for this one"
    if _could_be_a_part(grid, grids):
        cure = f"if these are rows of one grid, remove what parts them; else {ADD_A_HEADER}"
    else:
        cure = "add its words, or pass --words FILE"
    return page.error(f"{cause}; {cure}", grid.stack[0].line)
