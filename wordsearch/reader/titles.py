"""Find a puzzle's title: the line above its grid that stands as one."""

import re
from collections.abc import Sequence

from .blocks import Strip
from .entries import Entries
from .furniture import ADDRESS
from .items import BLANK, NAMES_A_LIST
from .layout import Layout, Place


def title_strip(
    place: Place, blocks: Sequence[Entries], listed: Sequence[Entries], layout: Layout
) -> Strip | None:
    """Return the first line in the largest type that is above the grid and its list.

    A running header, in smaller type than the list's, is none.
    """
    entries = {id(each.block.strips[item.row]) for each in listed for item in each.items}
    here = [each.block for each in blocks if layout.order(each.block)[0] == place.page]
    strips = sorted((s for block in here for s in block.strips), key=lambda strip: strip.line.y)
    top = min([place.top, *(strip.line.y for strip in strips if id(strip) in entries)])
    smallest = 0.8 * min((each.block.strips[-1].type.size for each in listed), default=0)
    above = [s for s in strips if s.line.y < top and s.type.size >= smallest and _could_be_title(s)]
    if above and top < place.top and re.search(NAMES_A_LIST, above[-1].text) and above[1:]:
        above.pop()  # the list's own heading
    return max(above, key=lambda strip: round(strip.type.size, 1), default=None)


def title_text(strip: Strip) -> str:
    """Return the title as it was written, but with single spaces."""
    return re.sub("[ \t]+", " ", strip.text)


def _could_be_title(strip: Strip) -> bool:
    """Tell whether the line is no label, count, address or blank to fill in."""
    text = strip.text
    is_form = text.endswith(":") or re.search(f"{BLANK}|{ADDRESS}", text)
    return not (is_form or text.isdigit() or re.match("(?i)directions:", text))
