"""Cut the lines of a list into cells, and into sections that each stand under their headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...errors import PuzzleError, excerpt
from ..grids.runs import cut
from ..page import BARS, Line, Page, Type
from .grammar import ENDING
from .headings import FEWEST_ROWS, find_headings, has_marks, without_marker
from .items import (
    CLUE_MARK,
    COLON,
    DASH,
    SENTENCE_END,
    bare,
    colons_give_clues,
    cut_at_mark,
    is_plainly_no_entry,
    is_remark,
    is_signed,
    is_wordy,
    parts_of,
)
from .names import NAMES_A_LIST, is_numbered_heading, job_named
from .tables import Cells, header_jobs

# A run of spaces parts two cells, unless it only pads the mark before a clue.
BETWEEN_CELLS = r"(?<![-–—=:\s])\s\s+(?![-–—=(\s])"
TO_FILL_IN = r"(?i)(?:name|date|class|teacher|nombre|fecha|nom|datum|nome|data)\W*?(?::|__)"
COUNT_OR_OPTION = r"(?i)page \d+(?: of \d+)?|total\W+\d+|#\w[\w ]*:\w+"  # Anki's #html:false
FRAMED = r"\[([^][]{2,})\]|([-=~*]{2,})([^-=~*]+)\2"  # a heading, as [Birds] and == Birds == are
CLOSING_LINES = 3  # the most, of remarks and a signature
SAMPLE_ROWS = 50  # are enough to show how a list is written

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
    set_off = _set_as_headings(texts, usual, is_sheet)
    sections: list[Section] = [([], [])]
    for line, text in texts.items():
        cells, (headings, above) = rows[line], sections[-1]
        stands_out = not line.type.is_like(usual)
        is_wrapped = above and len(above[-1]) > 1 and min(cells) > min(above[-1]) and not stands_out
        is_prose = is_signed(text) or (is_plainly_no_entry(text) and is_wordy(parts_of(text)))
        is_to_fill_in = re.match(TO_FILL_IN, text) and ("__" in text or not clued)
        if is_to_fill_in or re.fullmatch(COUNT_OR_OPTION, text):
            skipped.append(text)
        elif len(cells) > 1 or is_wrapped:
            above.append(cells)
        elif (stands_out and line.type < usual) or (is_prose and not re.search(CLUE_MARK, text)):
            skipped.append(text)
        else:
            is_large = stands_out and not text.islower()
            text = without_marker(text) if line in set_off else text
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


def _set_as_headings(texts: dict[Line, str], usual: Type, is_sheet: bool) -> set[Line]:
    """Return the lines that are set as headings. Raise PuzzleError if some may as well be words."""
    lines = list(texts)
    gaps = {n for n, (above, line) in enumerate(pairwise(lines), 1) if not line.follows(above)}
    typed = []  # each line as it would be typed: with its indent, and a colon for its type
    for line, text in texts.items():
        indent = line.text.removesuffix(line.text.lstrip())
        typed.append(indent + text + ("" if line.type.is_like(usual) else ":"))
    sure, doubtful = find_headings(typed, gaps, is_sheet)
    if doubtful:
        found = " and ".join(excerpt(texts[lines[n]]) for n in sorted(doubtful)[:2])
        cure = "put a colon after each heading, and = after each of these that is an entry"
        raise PuzzleError(f"expected either headings or entries, found {found}; {cure}")
    if is_sheet:  # where a column's name is one even in small letters
        tops = [n for n in (0, *gaps) if n + 1 < len(lines) and not has_marks(texts[lines[n]])]
        sure |= {n for n in tops if job_named(texts[lines[n]]) == "word"}
    return {lines[index] for index in sure}


def take_remarks(rows: list[Cells]) -> list[str]:
    """Take off `rows` the closing lines that are unlike the entries, and end as sentences do.

    Raise PuzzleError if they show only one of those signs.
    """
    texts = ["\t".join(row.values()) for row in rows[-SAMPLE_ROWS:]]
    heads = [cut_at_mark(without_marker(text))[0] for text in texts]
    for start in range(max(1, len(texts) - CLOSING_LINES), len(texts)):
        above, closing = texts[:start], [bare(text).strip("()") for text in texts[start:]]
        entries = parts_of(",".join(heads[:start]))
        of_entries = {"=", "?", "\t"} | (_signs(above) - {"!"}) | _signs(entries)
        if len(entries) < 2 or _signs(texts[start:]) & of_entries:
            continue
        is_closed = any(re.search(SENTENCE_END, text) for text in closing)
        lacks_marks = all(map(has_marks, above)) and not any(map(has_marks, closing))
        is_unlike = all(is_remark(text, entries) for text in closing)
        is_unlike |= lacks_marks and closing[0][:1].isupper() and (is_closed or is_wordy(closing))
        if (is_unlike and is_closed) or is_signed(" ".join(closing)):
            del rows[-len(closing) :]
            return closing
        if is_unlike or (len(closing) == 1 and closing[0].endswith("!")):
            cure = "delete it if it is a remark, or else put = after it"
            raise PuzzleError(f"expected an entry, found {excerpt(closing[0])}; {cure}")
    return []


def _signs(texts: Sequence[str]) -> set[str]:
    """Return the bullets, numbering and punctuation that show how some lines list their entries."""
    return set(re.findall(rf"(?m)^[^\w\n]|(?<=\d)[.)]|[\t,;!?]|{CLUE_MARK}", "\n".join(texts)))
