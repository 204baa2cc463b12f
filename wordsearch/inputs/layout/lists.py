"""Share a file's blocks among its grids, and choose those that are each grid's list.

The grids are the evidence. A *place* is a grid on its page, be it a puzzle or a key.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from math import inf

from ...errors import PuzzleError
from ...letters import is_cell, loose_spelling, text_width
from ...model import Row
from ..files import WordList
from ..grids.cells import Grid
from ..lists.entries import read_entries
from ..lists.items import CHANCE_WIDTH, NEARLY_ALL, Evidence, Rows
from ..lists.lines import settings_lines
from ..lists.names import WORDS_OF_PROSE, job_named
from ..lists.rows import Entry
from ..lists.shapes import case_of
from ..lists.tables import HEADER_REACH, Cells, cells_by_line, header_jobs, jobs_of, row_entries
from ..lists.word_lists import skipped_note, word_list
from ..page import Page
from .blocks import FAR_ASIDE, LONGEST_ENTRY, Block, Strip, blocks_of
from .key_pages import MESSAGE, NOT_FOUND, answer_lines, has_position

NEARBY = 8  # places before and after a block, among which its own is sought
MOST_RIVALS = 4  # on a block's own page: one on each side of it
TITLE_REACH = 7  # ems above its grid
GOOD_SHARE = 0.4  # of a block's items are in the grid, if it is a list
GOOD_SHARE_OF_LETTERS = 1 / 3  # so that the short words of prose do not make it one
LEAST_SCORE = 6  # letters found, for a block to count
LONE_WORD_SCORE = 4  # for one found word to be a sign that its block is more of the list
NEAR = 4.6  # ems: two blank lines
RECENT = 20  # blocks of a list, beside which more of it is sought


class Entries(Block):
    """A block that has been read as the list of one grid. Its `score` is the letters found."""

    def __init__(self, block: Block, evidence: Evidence) -> None:
        """Read `block` by the evidence of that grid."""
        super().__init__(block.page, block.strips)
        self.items, self.skipped, self.tie = read_entries(_texts(block, evidence), evidence)
        ends_a_key = block.strips[0].text.startswith(MESSAGE) and not block.strips[0].line.cells
        if ends_a_key and not any(item.clue for item in self.items[1:]):
            self.items, self.skipped = [], []
        self.found = [item.text for item in self.items if item.found]
        self.score = sum(width for width in map(text_width, self.found) if width > CHANCE_WIDTH)
        letters = sum(len(item.text) for item in self.items)
        has_items = len(self.found) >= max(2, GOOD_SHARE * len(self.items))
        self.is_list = has_items and self.score >= max(LEAST_SCORE, GOOD_SHARE_OF_LETTERS * letters)
        if block.is_of_numbers and len(self.found) >= max(2, NEARLY_ALL * len(self.items)):
            self.is_list, self.score = True, letters  # although each is too short to be evidence
        self.is_by_key = False  # whether a key stands nearer to it than any puzzle


def _texts(block: Block, evidence: Evidence) -> Rows:
    """Return a block's texts; as `WORD = clue` if a header or `--columns` gives them jobs."""
    columns, lines = block.page.columns, [strip.line for strip in block.strips]
    above = islice(block.page.beyond(lines[0], -1), 1)  # a bold header is a block of its own
    top = cells_by_line([*above, *lines[:HEADER_REACH]], columns).values()
    named = (row for row in top if sum(map(bool, map(job_named, row.values()))) > 1)
    header = next((row for row in named if not all(map(evidence.has, row.values()))), {})
    if not (header_jobs(header) or (columns and any(len(row) > 1 for row in top))):
        return block.texts
    cells = cells_by_line(lines, columns)
    rows = [_own_cells(cells.get(strip.line, {}), strip) for strip in block.strips]
    jobs = jobs_of(rows, header, columns, is_bank=True)
    if not jobs:
        return block.texts
    texts = []
    for row, strip in zip(rows, block.strips, strict=True):
        is_header = row.items() <= header.items()
        entries = [] if is_header else row_entries(row, jobs, header, {})
        fields = [f"{word} = {clue}" if clue else word for word, _, clue, _ in entries]
        texts.append(fields or ["Words:" if is_header else f"{strip.text}:"])  # a label is no entry
    return texts


def _own_cells(cells: Cells, strip: Strip) -> Cells:
    """Return those of a line's cells that are in `strip`, and not in a grid beside it."""
    own = loose_spelling(strip.text)
    words = {column: text for column, text in cells.items() if text.isdigit() or not is_cell(text)}
    return {column: text for column, text in words.items() if loose_spelling(text) in own}


def share_blocks(blocks: list[Block], places: list[Grid]) -> dict[Grid, list[Entries]]:
    """Give each block to the puzzle near it that has the best claim, read as that one's list.

    Pre: the places are in reading order.
    """
    neighbours = {block: _neighbours(block, places) for block in blocks}
    readings = _readings(neighbours)
    near_first = readings.get(places[0].puzzle, {}).values()
    lists_lead = any(each.is_list and each.start < places[0].start for each in near_first)
    shares = defaultdict(list)
    for block, near in neighbours.items():
        if near:
            owner = max(near, key=lambda p: _claim(p, readings[p.puzzle][block], lists_lead))
            entries = readings[owner.puzzle][block]
            entries.is_by_key = near[0] is not near[0].puzzle
            shares[owner.puzzle].append(entries)
    return shares


def _neighbours(block: Block, places: list[Grid]) -> list[Grid]:
    """Return the places that `block` could belong to: on its page first, and nearest first."""
    index = bisect_left(places, block.start, key=lambda place: place.start)
    near = places[max(0, index - NEARBY) : index + NEARBY]
    here = [place for place in near if place.page is block.page]
    here.sort(key=lambda place: place.box.distance_to(block.box))
    earlier = [place for place in reversed(near) if place.page.number < block.page.number]
    later = [place for place in near if place.page.number > block.page.number]
    return here[:MOST_RIVALS] + earlier[:2] + later[:1]


def _readings(neighbours: dict[Block, list[Grid]]) -> dict[Grid, dict[Block, Entries]]:
    """Read each block once for each puzzle near it. Each grid is searched only once."""
    near_grid = defaultdict(list)
    for block, near in neighbours.items():
        puzzles = {place.puzzle for place in near}
        for puzzle in puzzles:
            near_grid[puzzle].append(block)
    return {grid: _read(blocks, grid.rows) for grid, blocks in near_grid.items()}


def _read(blocks: list[Block], rows: Sequence[Row]) -> dict[Block, Entries]:
    """Read each block as the list of the grid of `rows`."""
    evidence = Evidence(rows, [block.texts for block in blocks])
    return {block: Entries(block, evidence) for block in blocks}


def _claim(place: Grid, block: Entries, lists_lead: bool) -> tuple[float, bool, bool]:
    """Rank a place's claim to a block: by evidence, then by being on its page, then by its side.

    The puzzles of a class set all have one list. Each copy goes to the grid after it if
    `lists_lead`, as they do at the file's first puzzle, and else to the grid before.
    A key's list goes to the nearest.
    """
    is_on_its_page = place.page is block.page
    if is_on_its_page and _frames(block, place):
        return inf, True, True
    if block.is_list or len(block.found) == len(block.items) > 0:
        is_on_its_side = (block.start < place.start) == lists_lead
        return block.score, is_on_its_page, is_on_its_side and not _is_located(block)
    return 0, is_on_its_page, False


def _is_located(block: Block) -> bool:
    """Tell whether a block is of a key's list, as each of its lines has a position."""
    return all(has_position(strip.line.text) for strip in block.strips)


def _frames(block: Entries, place: Grid) -> bool:
    """Tell whether a block is a bold title just above a place, or the end of a key below it."""
    first = block.strips[0]
    if first.text.startswith(MESSAGE + NOT_FOUND):
        return block.box.top > place.box.top
    is_a_title = block.type.bold and len(block.items) <= 2 and not has_position(first.line.text)
    across, down = block.box.gaps_to(place.box)
    is_above = block.box.bottom < place.box.top and not across
    return is_a_title and is_above and down < TITLE_REACH * block.type.size


def list_blocks(blocks: list[Entries], grid: Grid, needs_no_evidence: bool) -> list[Entries]:
    """Return those of its blocks that are the grid's list. With a header, it is what follows.

    If it `needs_no_evidence` and has none, it is the side with more letters found, or more items.
    """
    chosen = _borne_out(blocks)
    blocks = [each for each in blocks if not _is_caption(each, grid, chosen)]
    above = [each for each in blocks if each.items and each.box.bottom < grid.box.top]
    below = [each for each in blocks if each.items and each.box.bottom >= grid.box.top]
    if grid.header and below:
        return _with_stragglers(_borne_out(below), below, None) or below
    if chosen or grid.header or not needs_no_evidence:
        return _with_stragglers(chosen, blocks, grid)
    score, items = _tally(above)
    is_a_title = items == 1 and (not score or _tally(below)[1] > 1)
    return below if is_a_title else max(below, above, key=_tally)


def _is_caption(block: Entries, grid: Grid, lists: list[Entries]) -> bool:
    """Tell whether a block is one absent line under the grid, which names it or heads its list."""
    text = block.strips[0].text
    is_one_name = [item.text for item in block.items] == [text] and not text[0].islower()
    is_under = block.page is grid.page and block.box.top > grid.box.bottom
    if block.found or not (lists and is_one_name and is_under):
        return False
    gap = block.box.distance_to(grid.box)
    is_by_a_list = any(block.box.distance_to(e.box) <= gap for e in lists if e.page is grid.page)
    is_over_them = all(block.start < each.start for each in lists)
    return not is_by_a_list or (is_over_them and " " in text)


def _tally(blocks: Sequence[Entries]) -> tuple[int, int]:
    """Return the score of some blocks, and how many items they have."""
    return sum(each.score for each in blocks), sum(len(each.items) for each in blocks)


def _borne_out(blocks: Sequence[Entries]) -> list[Entries]:
    """Return the blocks that are lists, the best first, but for repeats such as a key's."""
    chosen = []
    listed: set[str] = set()
    for block in sorted(blocks, key=lambda each: (each.is_by_key, -each.score)):
        found = set(map(loose_spelling, block.found))
        if block.is_list and len(found - listed) > len(found) / 2:
            chosen.append(block)
            listed |= found
    return chosen


def _with_stragglers(
    chosen: list[Entries], blocks: Sequence[Entries], grid: Grid | None
) -> list[Entries]:
    """Add the blocks that are too small to show what they are, but look like more of the list.

    Where they stand counts only round a `grid`. With none, all the text should be list.
    """
    if not chosen:
        return []
    model = chosen[0]
    listed = {loose_spelling(item.text) for each in chosen for item in each.items}
    start = min(each.start for each in chosen)
    result = list(chosen)
    for block in sorted(set(blocks) - set(chosen), key=lambda each: (each.start, each.box.left)):
        if block.is_by_key or all(loose_spelling(item.text) in listed for item in block.items):
            continue
        is_near = is_under = True
        if grid:
            here = [each for each in [*result[-RECENT:], model] if each.page is block.page]
            is_near = any(block.box.gaps_to(each.box)[1] <= NEAR * each.type.size for each in here)
            is_under = block.start >= min(start, grid.start)  # a title is above both
        if _belongs(block, model, is_near, is_under):
            result.append(block)
    return result


def _belongs(block: Entries, model: Entries, is_near: bool, is_under: bool) -> bool:
    """Tell whether a small block is more of the list. One that is in the grid needs fewer signs."""
    has_its_type = block.type.is_like(model.type)
    follows_prose = any(item.row <= block.items[0].row for item in block.skipped)
    cases = {case_of(item.text) for item in model.items}
    is_plain_column = all(" " not in strip.text for strip in model.strips)
    if "title" in cases and is_plain_column and not re.search(WORDS_OF_PROSE, block.strips[0].text):
        cases.add("sentence")  # `Cat` and `Dog` do not show how a phrase would be written
    is_labelled = ":" in block.strips[0].text and not any(item.clue for item in model.items)
    is_worded_alike = all(
        case_of(item.text) in cases and len(item.words) <= LONGEST_ENTRY for item in block.items
    )
    if block.strips[0].line.cells:  # where a lone letter may be a label
        is_worded_alike &= all(len(item.text) > 1 for item in block.items)
    is_alike = has_its_type and is_worded_alike and not (follows_prose or is_labelled)
    if all(item.found for item in block.items):
        is_heading = block.box.top < model.box.top and not has_its_type
        is_telling = is_under and block.score >= LONE_WORD_SCORE and not is_heading
        return [is_alike, is_near, is_telling].count(True) > 1 or _is_located(block)
    across, _ = block.box.gaps_to(model.box)
    is_menu = len(block.items) > 2 and across > FAR_ASIDE * block.type.size
    return is_alike and is_near and (bool(block.found) or (is_under and not is_menu))


def word_list_of(listed: Sequence[Entries]) -> WordList:
    """Return the entries of some blocks, line by line across the page. Refuse a tie.

    Words that may be headings are so if several of the blocks begin with one.
    """
    is_in_sections = sum(item.may_be_heading for each in listed for item in each.items) > 1
    placed = []
    for each in listed:
        if each.tie:
            raise PuzzleError(each.tie)
        for item in each.items:
            if is_in_sections and item.may_be_heading:
                continue
            placed.append(((each.page.number, each.strips[item.row].line.y, each.box.left), item))
    items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
    if any(has_position(each.strips[0].line.text) for each in listed):  # a key may repeat a word
        items = list({item.text: item for item in items}.values())
    return word_list([Entry(item.text, item.grammar, item.clue) for item in items], [])


def read_word_list(pages: Sequence[Page], rows: Sequence[Row], is_text: bool) -> WordList:
    """Return the list in a file that holds only a list, for the grid of `rows`.

    All of a text is list. Of a document, only the blocks that the grid bears out, or the longest.
    """
    lines = [line for page in pages for line in page.lines]
    settings = settings_lines(lines)
    notes = skipped_note(line.text for line in settings)
    blocks = []
    for number, page in enumerate(pages):
        blocks += blocks_of(page._replace(number=number), [], {*settings, *answer_lines(page, [])})
    if is_text and blocks:
        strips = [strip for block in blocks for strip in block.strips]
        blocks = [Block(blocks[0].page, sorted(strips, key=lambda strip: strip.line.y))]
    read = list(_read(blocks, rows).values())
    longest = sorted(read, key=lambda each: -len(each.items))[:1]
    listed = _with_stragglers(_borne_out(read) or longest, read, None)
    left_out = [item for each in read for item in each.skipped]
    left_out += [item for each in read if each not in listed for item in each.items]
    return word_list_of(listed)._replace(notes=skipped_note(item.text for item in left_out) + notes)
