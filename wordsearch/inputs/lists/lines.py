"""Account for every line of a bare list: what it is, and the entries that it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import digits

from ...errors import excerpt
from ...letters import loose_spelling
from ...reader import setting_in, settings_in
from ..files import ending_of, label_of
from ..page import BARS, Line, Page, Type
from .labels import label
from .names import LABEL, SUB_HEADING, is_no_title, is_numbered_heading, job_named
from .readings import clued_entries, entries_in, read_sections
from .rows import (
    DOUBTFUL,
    ENTRY,
    HEADING,
    PASSED,
    SETTING,
    TITLE,
    ListLine,
    ListRow,
    holds_a_list,
    is_a_list,
)
from .shapes import BLANK, FRAMED, LineShape, bare, is_wordy, shapes_of
from .tables import Cells, cells_by_line, header_jobs

TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
KEY_LABEL = r"(?i)\W*answer\s+key\b[^:]*:"
CURES = "put = after it if it is an entry, or : if it is a heading; else delete it"
CURES_OF_A_SENTENCE = "if it has words to hide, put them on a line of their own; else delete it"


def lines_of(pages: Sequence[Page], name: str) -> list[ListLine]:
    """Return every line, labelled. Each sheet of a workbook stands under a heading of its name."""
    if not any(page.sheet for page in pages):
        whole = [line for page in pages for line in page.lines]
        return _labelled(whole, pages[0].columns, name) if whole else []
    lines = []
    for page in pages:
        lines.append(ListLine(page.sheet, HEADING, name=_as_name(page.sheet)))
        lines += _labelled(page.lines, page.columns, name)
    return lines


def _labelled(lines: Sequence[Line], columns: Sequence[str], name: str) -> list[ListLine]:
    """Return the lines of one text or sheet, labelled. All from `Answer key:` on is passed over."""
    settings = settings_lines(lines)
    end = next((n for n, line in enumerate(lines) if n and re.match(KEY_LABEL, line.text)), None)
    cells = cells_by_line([line for line in lines[:end] if line not in settings], columns)
    rows = _rows(cells)
    _mark_places(rows, name)
    label(list(rows.values()), expects_a_title=ending_of(name) in TABLES)
    read = read_sections({line: _as_line(row) for line, row in rows.items()}, cells, columns)
    for line, text in settings.items():
        title = settings_in([text]).get("title", "")
        read[line] = ListLine(text, TITLE if title else SETTING, name=title)
    labelled = [read.get(line) or ListLine(line.text.strip(), PASSED) for line in lines]
    return [
        each._replace(kind=kind, number=line.number)
        for line, each, kind in zip(lines, labelled, _ranked(labelled), strict=True)
    ]


def _ranked(lines: Sequence[ListLine]) -> list[str]:
    """Return the kinds of the lines. A heading over all is a title, and one over nothing none."""
    kinds = [line.kind for line in lines]
    last = max((n for n, kind in enumerate(kinds) if kind in (ENTRY, DOUBTFUL)), default=0)
    kinds[last:] = [PASSED if kind == HEADING else kind for kind in kinds[last:]]
    main = [kind for kind in kinds if kind in (TITLE, HEADING, ENTRY)]
    if main[:2] == [HEADING, HEADING] or (main[:1] == [HEADING] and main.count(HEADING) == 1):
        kinds[kinds.index(HEADING)] = TITLE
    return kinds


def _rows(cells: dict[Line, Cells]) -> dict[Line, ListRow]:
    """Return a row for each line. Its cells or its type may show its kind."""
    texts = ["\t".join(row.values()) for row in cells.values()]
    types = Counter(line.type for line in cells)
    usual = min(types, key=lambda type: (-types[type], type), default=Type())
    top, *rest = cells.values() or [{}]
    is_over_singles = bool(rest) and all(len(row) == 1 for row in rest)
    is_title_in_parts = is_over_singles and is_wordy([*top.values()]) and not header_jobs(top)
    rows = {}
    for line, text, shape in zip(cells, texts, shapes_of(texts), strict=True):
        row = rows[line] = ListRow(text, shape, len(line.text) - len(line.text.lstrip()))
        is_resized = not Type(line.type.size).is_like(Type(usual.size))
        if len(cells[line]) > 1 and not (is_title_in_parts and len(rows) == 1):
            is_a_form = re.match(rf"{LABEL}\s*(?::|{BLANK})", text)
            row.set_shape(LineShape("", text, "\t", ""))
            row.kind = PASSED if is_a_form else ENTRY
        elif is_resized and line.type < usual:
            row.kind = PASSED  # it is small print
        elif line.type > usual and (is_resized or not (text.islower() or is_a_list(shape.tail))):
            row.kind = "" if line.type.is_like(usual) else HEADING
    return rows


def _mark_places(rows: dict[Line, ListRow], name: str) -> None:
    """Mark the rows that have a blank line beside them, and a first that begins as `name` does."""
    for (above, upper), (line, lower) in pairwise(rows.items()):
        upper.is_before_gap = lower.is_after_gap = not line.follows(above)
    stem = loose_spelling(label_of(name)).lstrip(digits)
    if rows and stem:
        first = next(iter(rows.values()))
        first.is_file_name = stem in map(loose_spelling, [first.text, *first.text.split()[:1]])


def _as_line(row: ListRow) -> ListLine:
    """Return a labelled row as a line, with what it would hold if it were of another kind."""
    _, head, separator, tail = row.shape
    kind, name = row.kind, _name_in(row)
    if row.label:
        starts_a_list = not (re.fullmatch(SUB_HEADING, row.label) or is_wordy([row.label]))
        theme = _as_name(row.label) if starts_a_list else ""
        entries = [entry._replace(theme=theme) for entry in entries_in(head)]
    elif separator.strip():
        entries = clued_entries(head, tail)
    else:
        entries = entries_in(head)
    if kind == HEADING:
        name = _as_name(name)
        kind = PASSED if "=" in name else HEADING
    return ListLine(row.text, kind, tuple(entries), name, _doubt(row) if kind == DOUBTFUL else "")


def _doubt(row: ListRow) -> str:
    """Quote a doubtful row, and say how to settle it."""
    cures = CURES_OF_A_SENTENCE if holds_a_list(row.text) else CURES
    return f"expected an entry or a heading, found {excerpt(row.text, 60)}; {cures}"


def _name_in(row: ListRow) -> str:
    """Return a line without its marker, its frame, or a label such as `Topic:`."""
    _, head, separator, tail = row.shape
    if framed := re.fullmatch(FRAMED, row.text):
        return (framed[1] or framed[3]).strip()
    if not tail:
        return bare(head)
    if separator == ":" and job_named(head) == "theme" and not is_numbered_heading(head):
        return tail
    return bare(row.text[row.text.find(head) :])


def _as_name(heading: str) -> str:
    """Return a heading as the name of its list, or nothing if any list might be called so."""
    return "" if is_no_title(heading) else heading


def settings_lines(lines: Sequence[Line]) -> dict[Line, str]:
    """Map each line that is a setting to its text.

    After `perro: dog`, the line `title: a book's name` is one more entry with its clue.
    """
    settings = {}
    for line in lines:
        if setting_in(line.text):
            name, _, value = line.text.strip(f" \t,;{BARS}").partition(":")
            settings[line] = f"{name}: " + re.sub(r"\t+", ", ", value.strip())
        elif re.match(r"[^:]+:\s*\w", line.text):
            break
    return settings
