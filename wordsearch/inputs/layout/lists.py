"""Choose the blocks that are a grid's list. The grid is the evidence."""

from collections.abc import Sequence

from ...letters import loose_spelling, text_width
from ...model import PuzzleError, Row
from ...solver import spellings_present
from ..lists.entries import read_entries, texts_of
from ..lists.evidence import CHANCE_WIDTH, Evidence
from ..lists.items import CAPITALISED, case_of
from ..lists.word_lists import WordList, clue_table, settings_lines, skipped_note
from ..page import Page
from .blocks import FAR_ASIDE, LONGEST_ENTRY, Block, blocks_of
from .key_pages import answer_lines

GOOD_SHARE = 0.4  # of a block's items are in the grid, if it is a list
GOOD_SHARE_OF_LETTERS = 1 / 3  # so that the short words of prose do not make it one
LEAST_SCORE = 6  # letters found, for a block in a document to count
SURE_SCORE = 18  # for a block in another type than the list's to be more of it
LONE_WORD_SCORE = 4  # for one found word to be a sign that its block is more of the list
NEAR = 4.6  # ems: two blank lines
RECENT = 20  # blocks of a list, beside which more of it is sought


class Entries:
    """A block's entries in reading order, and what was left out that could have been one."""

    def __init__(self, block: Block, evidence: Evidence) -> None:
        """Read `block` as a list. `tie` is the cause for which to refuse it, if it is one."""
        self.block = block
        self.items, self.skipped, self.tie = read_entries(block.texts, evidence)
        self.found = [item.text for item in self.items if item.found and len(item.text) > 1]
        self.score = sum(width for width in map(text_width, self.found) if width > CHANCE_WIDTH)
        self.is_by_key = False  # whether a key stands nearer to it than any puzzle

    def is_list(self, least_score: int = 0) -> bool:
        """Tell whether two or more of its items are in the grid, and a good share of them."""
        letters = sum(len(item.text) for item in self.items if len(item.text) > CHANCE_WIDTH)
        has_items = len(self.found) >= max(2, GOOD_SHARE * len(self.items))
        return has_items and self.score >= max(least_score, GOOD_SHARE_OF_LETTERS * letters)

    def has_type_of(self, model: "Entries") -> bool:
        """Tell whether it begins in the type in which `model` ends."""
        return self.block.strips[0].type.is_like(model.block.strips[-1].type)


def read_word_list(pages: Sequence[Page], rows: Sequence[Row], is_text: bool) -> WordList:
    """Return the list in a file that holds only a list, for the grid of `rows`.

    All of a text is list. Of a document, only the blocks that the grid bears out, or the longest.
    """
    lines = [line for page in pages for line in page.lines]
    settings = settings_lines(lines)
    notes = skipped_note(line.text for line in settings)
    if table := clue_table([line for line in lines if line not in settings]):
        return WordList(list(table), {word: clue for word, clue in table.items() if clue}, notes)
    blocks = []
    for number, page in enumerate(pages):
        blocks += blocks_of(page._replace(number=number), [], {*settings, *answer_lines(page, [])})
    if is_text and blocks:
        strips = [strip for block in blocks for strip in block.strips]
        blocks = [Block(blocks[0].page, sorted(strips, key=lambda strip: strip.line.y))]
    texts = [text for block in blocks for text in texts_of(block.texts)]
    evidence = Evidence(rows, texts, spellings_present)
    read = [Entries(block, evidence) for block in blocks]
    longest = sorted((each for each in read if each.items), key=lambda each: -len(each.items))[:1]
    listed = with_stragglers(listed_blocks(read, is_text) or longest, read, None)
    left_out = [item for each in read for item in each.skipped]
    left_out += [item for each in read if each not in listed for item in each.items]
    notes = skipped_note(item.text for item in left_out if item.text) + notes
    return word_list_of(listed)._replace(notes=notes)


def word_list_of(listed: Sequence[Entries]) -> WordList:
    """Return the entries of some blocks, line by line across the page. Refuse a tie."""
    placed = []
    for each in listed:
        if each.tie:
            raise PuzzleError(each.tie)
        page, strips = each.block.page, each.block.strips
        placed += [((page.number, strips[item.row].line.y), item) for item in each.items]
    items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
    clues = {item.text: item.clue for item in items if item.clue}
    return WordList([item.text for item in items], clues, [])


def listed_blocks(blocks: Sequence[Entries], is_text: bool) -> list[Entries]:
    """Return the blocks that evidence shows to be the list. One that repeats the list is none.

    So the blocks that stand by keys are weighed last.
    """
    chosen: list[Entries] = []
    listed: set[str] = set()
    for entries in sorted(blocks, key=lambda each: (each.is_by_key, -each.score)):
        new = {loose_spelling(text) for text in entries.found} - listed
        if chosen:
            is_new = 2 * len(new) > len(set(entries.found))
            is_more = entries.has_type_of(chosen[0]) or entries.score > SURE_SCORE
            belongs = is_new and is_more and entries.is_list(LEAST_SCORE)
        else:
            belongs = entries.is_list(0 if is_text else LEAST_SCORE)
        if belongs:
            chosen.append(entries)
            listed |= new
    return chosen


def fuller_side(blocks: Sequence[Entries], grid_top: float) -> list[Entries]:
    """Return the blocks on the side of the grid that has more entries, for lack of evidence."""
    above = [each for each in blocks if each.items and each.block.box.bottom < grid_top]
    below = [each for each in blocks if each.items and each.block.box.bottom >= grid_top]
    items_above, lines_above, score_above = _tally(above)
    items_below, lines_below, score_below = _tally(below)
    if lines_above == 1 and not below:
        is_capitalised = case_of(above[0].items[0].text) in CAPITALISED
        is_lone = items_above == 1 and not score_above and is_capitalised
        if is_lone or any(each.skipped for each in blocks):
            return []  # a title, and no list
    could_be_title = items_above == 1 < items_below
    if score_above > score_below and not could_be_title:
        return above
    is_fuller = items_above > items_below and lines_above >= lines_below
    return above if is_fuller and score_above >= score_below else below


def _tally(blocks: Sequence[Entries]) -> tuple[int, int, int]:
    """Return how many items some blocks have, on how many lines, and their score."""
    items = [(each, item.row) for each in blocks for item in each.items]
    return len(items), len(set(items)), sum(each.score for each in blocks)


def with_stragglers(
    chosen: list[Entries], blocks: Sequence[Entries], grid_start: tuple[int, float] | None
) -> list[Entries]:
    """Add the blocks that are too small to show what they are, but look like more of the list.

    `grid_start` is the page and top of a grid without a header. With none, all text should be list.
    """
    if not chosen:
        return []
    listed = {loose_spelling(item.text) for each in chosen for item in each.items}
    model = max(chosen, key=lambda each: each.score)
    start = min(each.block.start for each in chosen)
    result = list(chosen)
    for entries in sorted(set(blocks) - set(chosen), key=_reading_order):
        block = entries.block
        is_near = is_under = True
        if grid_start:
            if all(loose_spelling(item.text) in listed for item in entries.items):
                continue
            is_near = any(_is_near(block, each.block) for each in [*result[-RECENT:], model])
            is_beside = block.page is model.block.page and not block.box.gaps_to(model.block.box)[1]
            is_under = is_beside or block.start >= min(start, grid_start)  # a title is above both
        if entries.items and _belongs(entries, model, is_near, is_under):
            result.append(entries)
    return sorted(result, key=_reading_order)


def _reading_order(entries: Entries) -> tuple[tuple[int, float], float]:
    """Return a key that sorts blocks by page, then from the top, then from the left."""
    return entries.block.start, entries.block.box.left


def _belongs(entries: Entries, model: Entries, is_near: bool, is_under: bool) -> bool:
    """Tell whether a small block is more of the list. One that is in the grid needs fewer signs."""
    is_alike = _looks_like(entries, model)
    if all(item.found for item in entries.items):
        is_above = entries.block.box.top < model.block.box.top
        is_heading = is_above and not entries.has_type_of(model)
        is_telling = is_under and entries.score >= LONE_WORD_SCORE and not is_heading
        return [is_alike, is_near, is_telling].count(True) > 1
    if entries.found:
        return is_alike and is_near
    across, _ = entries.block.box.gaps_to(model.block.box)
    is_menu = len(entries.items) > 2 and across > FAR_ASIDE * entries.block.strips[0].type.size
    return is_alike and is_near and is_under and not is_menu


def _looks_like(entries: Entries, model: Entries) -> bool:
    """Tell whether a block's items are set, capitalised and worded like those of the list."""
    follows_prose = any(item.row <= entries.items[0].row for item in entries.skipped)
    if follows_prose or not entries.has_type_of(model):
        return False
    cases = {case_of(item.text) for item in model.items}
    most_words = max(LONGEST_ENTRY, *(len(item.words) for item in model.items))
    fewest_letters = min(2, *(len(item.text) for item in model.items))
    return all(
        case_of(item.text) in cases
        and len(item.words) <= most_words
        and len(item.text) >= fewest_letters
        for item in entries.items
    )


def _is_near(one: Block, other: Block) -> bool:
    """Tell whether two blocks are within a blank line or two of each other."""
    _, down = one.box.gaps_to(other.box)
    return one.page is other.page and down <= NEAR * other.strips[-1].type.size
