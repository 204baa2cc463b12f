"""Cut the lines of a list into cells, and into sections that each stand under their headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...reader import ENDING
from ..grids.runs import cut
from ..page import BARS, Line, Page, Type
from .items import (
    ANNOUNCES_A_LIST,
    CLUE_MARK,
    COLON,
    DASH,
    NAMES_A_LIST,
    bare,
    colons_give_clues,
    cut_at_mark,
    is_plainly_no_entry,
    is_wordy,
    parts_of,
)
from .tables import Cells, header_jobs, is_numbered_heading, job_named

# A run of spaces parts two cells, unless it only pads the mark before a clue.
BETWEEN_CELLS = r"(?<![-–—=:\s])\s\s+(?![-–—=(\s])"
TO_FILL_IN = r"(?i)(?:name|date|class|teacher|nombre|fecha|nom|datum|nome|data)\W*?(?::|__)"
NO_ENTRY = r"""(?ix)page\ \d+(?:\ of\ \d+)?|total\W+\d+|good\ luck!
    |(?:thanks|thank\ you|regards)\W+(?:mrs?|ms|miss|dr)\b.*|\#\w[\w ]*:\w+"""  # the last is Anki's
FRAMED = r"\[([^][]{2,})\]|([-=~*]{2,})([^-=~*]+)\2"  # a heading, as [Birds] and == Birds == are
FEWEST_ROWS = 3  # that show a pattern

Section = tuple[list[str], list[Cells]]  # some headings, and the rows under them


def parts_of_file(pages: Sequence[Page]) -> Sequence[Page]:
    """Return a workbook's sheets. Other text runs on from page to page, until a second `Title:`."""
    if not pages or pages[0].sheet:
        return pages
    lines = [line for page in pages for line in page.lines]
    tops = [index for index, line in enumerate(lines) if line.text.startswith("Title: ")]
    return [pages[0]._replace(lines=part) for part in cut(lines, tops[1:])]


def cells_by_line(lines: Sequence[Line], columns: Sequence[str]) -> dict[Line, Cells]:
    """Return each line's cells. Commas part them if a header, `columns` or every line says so."""
    edges = max((_edges(line) for line in lines if not line.cells), key=len, default=[])
    rows = {line: cells for line in lines if (cells := _cells(line, edges))}
    plain = [line for line in rows if len(rows[line]) == 1 and not re.search(ENDING, line.text)]
    parts = [re.split("[,;]", line.text) for line in plain if not re.search(CLUE_MARK, line.text)]
    widths = [len(header_jobs(dict(enumerate(each)))) for each in parts[:FEWEST_ROWS]]
    are_pairs = sum(len(each) == 2 for each in parts) >= max(FEWEST_ROWS, len(rows) / 2)
    are_pairs |= sum(is_wordy(each[1:2]) for each in parts) > max(1, len(rows) / 2)  # clues
    width = max([len(columns), *widths, 2 if are_pairs else 0])
    for line in plain if width > 1 and len(plain) > len(rows) / 2 else ():
        between = "=" if "=" in line.text else "[,;]"
        texts = map(str.strip, re.split(between, line.text, maxsplit=width - 1))
        rows[line] = {column: text for column, text in enumerate(texts) if text} or rows[line]
    return rows


def _edges(line: Line) -> list[float]:
    """Return where each field of a printed line begins."""
    return [token.left for token in line.tokens if token.gap != " " or token is line.tokens[0]]


def _cells(line: Line, edges: Sequence[float]) -> Cells:
    """Return the cells that a file gives a line, or that wide gaps mark out, near these `edges`."""
    cells = line.cells
    is_typed = cells and not re.search(f"[\t{BARS}]", line.text)
    if is_typed and (list(cells) == [0] or re.search(f"=|{ENDING}|{COLON}", line.text)):
        cells = dict(enumerate(re.split(BETWEEN_CELLS, line.text.strip(" ,;"))))
    elif not cells:
        texts = line.text.split("\t")
        places = [min(range(len(edges)), key=lambda n: abs(edges[n] - x)) for x in _edges(line)]
        is_in_columns = len(set(places)) == len(texts) == len(places)
        cells = dict(zip(places, texts, strict=True) if is_in_columns else enumerate(texts))
    return {n: text.strip() for n, text in cells.items() if any(map(str.isalnum, text))}


def sections_of(rows: dict[Line, Cells], is_sheet: bool, skipped: list[str]) -> list[Section]:
    """Return the sections. Add to `skipped` what is in none: footers, prose, blanks to fill in."""
    types = Counter(line.type for line in rows)
    usual = min(types, key=lambda type: (-types[type], type), default=Type())
    texts = {line: "\t".join(cells.values()) for line, cells in rows.items()}
    clued = colons_give_clues(list(texts.values()))
    set_off = _set_as_headings(texts, is_sheet)
    sections: list[Section] = [([], [])]
    for line, text in texts.items():
        cells, (headings, above) = rows[line], sections[-1]
        stands_out = not line.type.is_like(usual)
        is_wrapped = above and len(above[-1]) > 1 and min(cells) > min(above[-1]) and not stands_out
        is_prose = is_plainly_no_entry(text) and is_wordy(parts_of(text))
        is_to_fill_in = re.match(TO_FILL_IN, text) and ("__" in text or not clued)
        if is_to_fill_in or re.fullmatch(NO_ENTRY, text):
            skipped.append(text)
        elif len(cells) > 1 or is_wrapped:
            above.append(cells)
        elif (stands_out and line.type < usual) or (is_prose and not re.search(CLUE_MARK, text)):
            skipped.append(text)
        else:
            is_large = stands_out and not text.islower()
            heading, rest = _cut_heading(text, is_large or line in set_off, clued)
            if heading and above:
                headings, above = [], []
                sections.append((headings, above))
            headings += [heading] if heading else []
            above += [{min(cells): rest}] if rest else []
    return sections


def _cut_heading(text: str, is_set_as_one: bool, clued: bool) -> tuple[str, str]:
    """Return the heading that a line is or begins with, and the rest. Either may be empty."""
    is_numbered = "=" not in text and is_numbered_heading(bare(text))
    head, mark, tail = cut_at_mark(text, f"{DASH}|{COLON}" if is_numbered else f"=|{COLON}")
    parts = parts_of(tail)
    is_list = len(parts) >= (FEWEST_ROWS if is_numbered else 2) and not is_wordy(parts)
    if mark == ":" and not tail:
        return head, ""
    if is_list and (is_numbered or (mark == ":" and not clued)):
        return head, tail
    if framed := re.fullmatch(FRAMED, text):
        return (framed[1] or framed[3]).strip(), ""
    if is_numbered or is_set_as_one:
        return bare(text), ""
    if mark == ":" and not clued and re.search(NAMES_A_LIST, head):
        return head, tail
    is_topic = mark == ":" and not clued and job_named(head) == "theme"
    return (tail, "") if is_topic else ("", text)


def _set_as_headings(texts: dict[Line, str], is_sheet: bool) -> set[Line]:
    """Return the lines with a capital that begin a block, and are not written as the rest of it.

    One capitalised word may be an entry, such as `February`, so it needs a further sign.
    """
    blocks = _blocks(texts)
    sure, likely = set(), set()
    for (first, *rest), following in pairwise([*blocks, []]):
        text, under = texts[first], [texts[line] for line in rest or following]
        is_column_head = is_sheet and job_named(text) == "word"
        if _has_marks(text) or not under or (text[0].islower() and not is_column_head):
            continue
        capitals = sum(map(str.isupper, under))
        is_in_capitals = text.isupper() and capitals < len(under) / 2
        is_over_capitals = capitals == len(under) and not text.isupper()
        is_over_small = all(each[0].islower() for each in under)
        is_unlike = len(under) > 1 and (is_in_capitals or all(map(_has_marks, under)))
        if is_column_head or is_unlike or re.search(ANNOUNCES_A_LIST, text):
            sure.add(first)
        elif len(under) > 1 and (is_over_small or is_over_capitals or not rest):
            likely.add(first)
    if is_sheet or len(likely) > 1:
        sure |= likely
    alone = {line for line in likely if " " in texts[line] or [line] in blocks}
    return sure | alone | _by_numbered_headings(texts)


def _blocks(texts: dict[Line, str]) -> list[list[Line]]:
    """Cut the lines at gaps, and at a plain line over a bullet, a number or a table's row."""
    lines = list(texts)
    starts = {line for above, line in pairwise(lines) if not line.follows(above)}
    capitals = {line for line in lines if texts[line].isupper()}
    if capitals & {*lines[:1]} and not starts and len(capitals) <= len(lines) / FEWEST_ROWS:
        starts = capitals  # where no blank line parts `MONDAY` from the words before it
    for line, below in pairwise(lines):
        is_a_row = "\t" in texts[below] and not texts[below][0].isupper()
        if not _has_marks(texts[line]) and (is_a_row or not texts[below][0].isalpha()):
            starts.add(line)
    tops = [index for index, line in enumerate(lines) if index and line in starts]
    return cut(lines, tops) if lines else []


def _by_numbered_headings(texts: dict[Line, str]) -> set[Line]:
    """Return a few capitalised lines above `Lesson 1`, and `Words about...` right under one."""
    lines = list(texts)
    numbered = [index for index, line in enumerate(lines) if is_numbered_heading(texts[line])]
    weeks = [index for index in numbered if job_named(texts[lines[index]].split()[0])]  # no `Year`
    above = lines[: weeks[0]] if weeks and weeks[0] <= FEWEST_ROWS else []
    under = [lines[index + 1] for index in numbered if index + 1 < len(lines)]
    under = [line for line in under if re.search(ANNOUNCES_A_LIST, texts[line])]
    plain = [line for line in above + under if not _has_marks(texts[line])]
    return {line for line in plain if texts[line][0].isupper() or is_wordy([texts[line]])}


def _has_marks(text: str) -> bool:
    """Tell whether a line has what a heading lacks: a bullet, a number, a clue or more cells."""
    return bool(re.search(rf"^\W|^\d+\b|[\t,;]|{CLUE_MARK}", text))
