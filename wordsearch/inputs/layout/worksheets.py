"""Give each grid its list, its title and its settings, and note what was left out."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from ...errors import PuzzleError, counted, excerpt
from ...letters import capitals, loose_spelling
from ...model import AUTO, Worksheet
from ...reader import setting_in, settings_in, worksheet_of
from ..files import ListSource, WordList
from ..grids.cells import ADD_A_HEADER, Grid
from ..grids.edges import reject_empty_cells, settled_rows
from ..grids.finder import WHOLE_GRID, find_grids
from ..grids.headers import line_above
from ..lists.names import ADDRESS, FURNITURE, NAMES_A_LIST
from ..lists.shapes import BLANK
from ..lists.word_lists import skipped_note
from ..page import Line, Page
from .blocks import Strip, blocks_of
from .key_pages import answer_lines, bonus_words, is_key_text, words_not_found
from .lists import Entries, list_blocks, share_blocks, word_list_of

SETTINGS_REACH = 12  # ems above a later grid; a setting further up is in the last one's list
TASKS = ("bonus", "message")  # settings that, on a worksheet, begin tasks for the pupil
ILLUSTRATION = 1 / 4  # of the largest grid's cells: a grid with fewer, and no list, is an example
SMALLEST_TITLE = 0.8  # of the size of the list's type; a running header is smaller
TITLE_LINES = 3  # the most that a title is wrapped into
FULL_LINE = 60  # characters: a margin may have cut a printed line of body type that has so many
LEAD_IN = r"[^:_]+ [^:_]+:"  # the first line of a title, as `Unit 4:`, but not `Name:`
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
    lines = (line.text.strip() for page in pages for line in page.lines)
    letters = tuple(map(capitals, letters or settings_in(lines).get("letters", ())))
    pages = [page._replace(letters=letters, number=number) for number, page in enumerate(pages)]
    grids, keys = find_grids(pages)
    shares, settings = _text_round(pages, grids + keys)
    worksheets = []
    for grid in grids:
        blocks = shares[grid]
        listed = list_blocks(blocks, grid, needs_no_evidence=is_text and len(grids) == 1)
        is_given_a_list = words is not None and not _could_be_a_part(grid, grids)
        if not (listed or grid.header or is_given_a_list):
            if _is_an_example(grid, grids):
                continue
            reject_empty_cells(grid, [])
            raise _no_list(grid, blocks, grids)
        if words and sum(len(each.items) for each in listed) == 1:
            listed = []  # a lone word by a bare grid is its title
        title = _title(grid, blocks, listed)
        word_list = words(grid.rows) if words else _own_list(grid, blocks, listed, title, is_text)
        if words:
            grid.notes += skipped_note(each.texts[0][0] for each in blocks if _is_unread_grid(each))
        own_settings = [line.text.strip() for line, owner in settings.items() if owner is grid]
        bonus = bonus_words(word_list.words, _lines_of(listed))
        if bonus:
            own_settings.append(f"Bonus: {', '.join(bonus)}")
            word_list = word_list._replace(words=[w for w in word_list.words if w not in bonus])
        worksheets.append(_worksheet(grid, word_list, title, own_settings))
    return worksheets


def _lines_of(blocks: Sequence[Entries]) -> list[Line]:
    """Return the lines on which some blocks stand."""
    return [strip.line for block in blocks for strip in block.strips]


def _text_round(
    pages: Sequence[Page], places: list[Grid]
) -> tuple[dict[Grid, list[Entries]], dict[Line, Grid]]:
    """Return the blocks of each puzzle among the places, and the puzzle of each settings line.

    Headers, and what follows an `Answer key:` label, are in no block.
    """
    places = sorted(places, key=lambda place: (place.start, place.box.left))
    blocks = []
    settings: dict[Line, Grid] = {}
    for page in pages:
        here = [place for place in places if place.page is page]
        puzzles = [place for place in here if place is place.puzzle]
        owners = {line: grid for line in page.lines if (grid := _set_by(line, puzzles))}
        answers = answer_lines(page, [place.box.top for place in puzzles])
        headers = [place.header for place in here if place.header]
        blocks += blocks_of(page, here, {*owners, *answers, *headers})
        settings |= owners
    return share_blocks(blocks, places), settings


def _set_by(line: Line, puzzles: list[Grid]) -> Grid | None:
    """Return the puzzle under `line`, of those on its page, if the line is one of its settings."""
    setting = setting_in(line.text.strip())
    index = bisect_left(puzzles, line.y, key=lambda grid: grid.box.top)
    if not setting or index == len(puzzles):
        return None
    grid = puzzles[index]
    is_near = index == 0 or grid.box.top - line.y < SETTINGS_REACH * line.type.size
    return grid if is_near and (grid.header or setting[0] not in TASKS) else None


def _worksheet(grid: Grid, word_list: WordList, title: list[Strip], lines: list[str]) -> Worksheet:
    """Return the puzzle of one grid, with the settings on `lines`, and with all its notes."""
    reject_empty_cells(grid, word_list.words)
    rows = settled_rows(grid, word_list.words)
    settings = settings_in(lines)
    settings |= {"letters": grid.page.letters, "grammar": word_list.grammar}
    if not grid.header:
        settings.setdefault("directions", AUTO)
    if title:
        settings.setdefault("title", " ".join(strip.text for strip in title))
    notes = [*grid.notes, *_number_notes(grid, word_list.words), *word_list.notes]
    worksheet = worksheet_of(rows, word_list.words, word_list.clues, settings)
    return worksheet._replace(notes=tuple(notes))


def _own_list(
    grid: Grid, blocks: list[Entries], listed: list[Entries], title: list[Strip], is_text: bool
) -> WordList:
    """Return the file's own list, with a note on what could have been an entry but is none.

    The note passes over a document's prose, and whatever has another explanation.
    """
    word_list = word_list_of(listed)
    absent = [word for each in blocks for word in words_not_found(each.texts)]
    word_list.words.extend([word for word in dict.fromkeys(absent) if word not in word_list.words])
    counts = {*map(str, grid.size), str(len(word_list.words)), _number_above(grid)}
    known = set(map(loose_spelling, word_list.words))
    titles = {strip.text for strip in title}
    skipped = []
    for each in blocks:
        for item in each.skipped + each.items:
            line = each.strips[item.row].text
            is_plain = len(item.words) <= LONGEST_NOTED and item.text[-1:].isalpha()
            is_explained = item.has_blank or line in titles or each.is_by_key or is_key_text(line)
            if not is_explained and (is_text or (is_plain and not item.is_label)):
                skipped.append(item.text)
    skipped = [text for text in skipped if not (text in counts or loose_spelling(text) in known)]
    return word_list._replace(notes=skipped_note(skipped))


def _is_unread_grid(block: Entries) -> bool:
    """Tell whether a block is no list, and could be a small unspaced grid."""
    rows = [strip.text for strip in block.strips]
    is_even = len(rows) > 1 and len(set(map(len, rows))) == 1 and all(map(str.isalnum, rows))
    return is_even and not (block.is_list or rows[0].istitle())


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
    if not number or number in map(str, (height, width, len(words))):
        return []
    counts = f"{counted(height, 'row')}, {counted(width, 'column')}"
    counts += f" or {counted(len(words), 'word')}"
    return [f"{excerpt(number)} above the grid is not its {counts}; check that none is lost"]


def _title(grid: Grid, blocks: list[Entries], listed: list[Entries]) -> list[Strip]:
    """Return the first line in the largest type that is above the grid and its list.

    A title is wrapped into the next lines if its type sets them apart, or if it fills a line.
    """
    starts = [each.strips[each.items[0].row].line.y for each in listed if each.page is grid.page]
    top = min([grid.box.top, *starts])
    smallest = SMALLEST_TITLE * min((each.type.size for each in listed), default=0)
    above = [strip for each in blocks if each.page is grid.page for strip in each.strips]
    above = [strip for strip in above if strip.line.y < top and _could_be_title(strip, smallest)]
    above.sort(key=lambda strip: strip.line.y)
    if len(above) > 1 and top < grid.box.top and re.search(NAMES_A_LIST, above[-1].text):
        above.pop()  # the list's own heading
    if not above:
        return []
    first = max(above, key=lambda strip: round(strip.type.size, 1))
    block = next(each.strips for each in blocks if first in each.strips)
    lines = [strip for strip in block if strip in above and not strip.text.endswith(".")]
    if re.fullmatch(LEAD_IN, block[0].text):
        lines.insert(0, block[0])
    stands_out = not first.type.is_like(listed[0].type if listed else grid.stack[0].line.type)
    is_full = len(first.text) >= FULL_LINE and not first.line.cells
    is_wrapped = (stands_out or is_full) and len(block) <= TITLE_LINES
    return lines if is_wrapped and first in lines else [first]


def _could_be_title(strip: Strip, smallest: float) -> bool:
    """Tell whether a line is large enough, and no label, count, address, blank or key's heading."""
    text = strip.text
    is_form = re.search(rf":[\W_]*$|{BLANK}|{ADDRESS}|^(?i:directions:)", text)
    is_furniture = re.fullmatch(rf"{FURNITURE}|[(\[\d/\]) ]+", text)
    return strip.type.size >= smallest and not (is_form or is_furniture or is_key_text(text))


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
    return is_small and height != full_height and width != full_width


def _no_list(grid: Grid, blocks: list[Entries], grids: list[Grid]) -> PuzzleError:
    """Return the error for a grid that has no list."""
    page = grid.page
    if len(grids) == 1:
        texts = (item.text for each in blocks for item in each.skipped + each.items)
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
