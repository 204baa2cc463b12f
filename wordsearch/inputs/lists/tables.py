"""Read a list that is a table, with a column of numbers, clues or ticks beside its words."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...letters import loose_spelling, text_width
from .evidence import Evidence
from .items import NAMES_A_LIST, Rows, items_in, unnumbered

MARKER = r"\(?(?:\d{1,6}|[A-Za-z]|[ivxIVX]{1,5})[.)]|o"  # a list's, with a tab after it


class Columns(NamedTuple):
    """The fields that could hold entries, each with its row; and each row's clue, if it has one."""

    fields: list[tuple[int, str]]
    glosses: dict[int, str]


def without_glosses(block: Rows, evidence: Evidence) -> Columns:
    """Take out a table's head, and each column that has nothing in the grid beside one that has."""
    rows = [_unmarked(row) for row in block]
    worded = [[field for field in row if not field.isdecimal()] for row in rows]
    width = Counter(map(len, worded)).most_common(1)[0][0]
    full = {index: row for index, row in enumerate(worded) if len(row) == width}
    others = _other_columns(list(full.values()), evidence) if width > 1 and len(full) > 2 else []
    dropped = {(i, row[column]) for i, row in full.items() for column in others}
    glosses = {index: row[others[0]] for index, row in full.items() if len(others) == 1}
    first = 1 if _has_a_head(block, bool(others), glosses, evidence) else 0
    kept = [
        (i, f) for i, row in enumerate(rows[first:], first) for f in row if (i, f) not in dropped
    ]
    return Columns(kept, glosses if len(set(glosses.values())) > 2 else {})


def _unmarked(fields: Sequence[str]) -> list[str]:
    """Drop the fields that are only the number or bullet of the next."""
    return [field for field in fields[:-1] if not re.fullmatch(MARKER, field)] + [fields[-1]]


def _other_columns(rows: list[list[str]], evidence: Evidence) -> list[int]:
    """Return the columns that are not in the grid, or repeat themselves, if another is in it."""
    shares = [
        len({field for field in column if _is_telling(field, evidence)}) / len(rows)
        for column in zip(*rows, strict=True)
    ]
    return [column for column, share in enumerate(shares) if share < 0.2 and max(shares) >= 0.5]


def _has_a_head(block: Rows, is_table: bool, glosses: dict[int, str], evidence: Evidence) -> bool:
    """Tell whether the first row names the columns: it is absent, and unlike the rest."""
    head, *rest = block
    if len(rest) < 3 or len(head) < 2 or any(_is_telling(field, evidence) for field in head):
        return False
    if all(row[0].strip(".)").isdecimal() for row in rest):
        return not head[0][0].isdecimal()
    lengths = [len(text.split()) for text in glosses.values()]
    is_short = 0 in glosses and lengths[0] < 3 <= sorted(lengths)[len(lengths) // 2]
    return is_table and (is_short or any(re.search(NAMES_A_LIST, field) for field in head))


def _is_telling(field: str, evidence: Evidence) -> bool:
    """Tell whether the field holds something that is in the grid, and is too long to be chance."""
    items = (unnumbered(item, evidence) for item in items_in(field, 0, evidence, clued=True))
    return any(item.found and text_width(loose_spelling(item.text)) > 2 for item in items)
