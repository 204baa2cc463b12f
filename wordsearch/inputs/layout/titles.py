"""Find a puzzle's title: the line above its grid that stands as one."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..lists.furniture import ADDRESS
from ..lists.items import BLANK, NAMES_A_LIST
from .blocks import Block, Strip
from .layout import Layout, Place
from .lists import Entries

OF_A_KEY = r"(?i)answer(s$| key( ·|$))|not found: "  # a drawn key's own words


def title_strips(
    place: Place, blocks: Sequence[Entries], listed: Sequence[Entries], layout: Layout
) -> list[Strip]:
    """Return the first line in the largest type that is above the grid and its list.

    A running header, in smaller type than the list's, is none. A bold, drawn title may wrap.
    """
    entries = {id(each.block.strips[item.row]) for each in listed for item in each.items}
    here = [each.block for each in blocks if layout.order(each.block)[0] == place.page]
    strips = sorted((s for block in here for s in block.strips), key=lambda strip: strip.line.y)
    top = min([place.top, *(strip.line.y for strip in strips if id(strip) in entries)])
    smallest = 0.8 * min((each.block.strips[-1].type.size for each in listed), default=0)
    above = [s for s in strips if s.line.y < top and s.type.size >= smallest and _could_be_title(s)]
    if here and here[0].page.drawn:
        above = [strip for strip in above if not re.match(OF_A_KEY, strip.text)]
    if above and top < place.top and re.search(NAMES_A_LIST, above[-1].text) and above[1:]:
        above.pop()  # the list's own heading
    largest = sorted(above, key=lambda strip: -round(strip.type.size, 1))[:1]
    headed = (block for block in here if largest and block.strips[0] is largest[0])
    wrapped = next((block.strips for block in headed if _is_wrapped_title(block)), largest)
    return list(takewhile(_could_be_title, wrapped))


def title_text(strips: list[Strip]) -> str:
    """Return the title as it was written, but with single spaces."""
    return re.sub("[ \t]+", " ", " ".join(strip.text for strip in strips))


def _is_wrapped_title(block: Block) -> bool:
    """Tell whether a block is a few bold, drawn lines of one field each, about one middle."""
    middles = [(strip.box.left + strip.box.right) / 2 for strip in block.strips]
    is_plain = len(middles) < 4 and all(len(strip.fields) == 1 for strip in block.strips)
    is_bold = block.page.drawn and block.strips[0].type.bold
    return is_bold and is_plain and max(middles) - min(middles) < 2


def _could_be_title(strip: Strip) -> bool:
    """Tell whether the line is no label, count, address or blank to fill in."""
    text = strip.text
    is_form = text.endswith(":") or re.search(f"{BLANK}|{ADDRESS}", text)
    return not (is_form or text.isdigit() or re.match("(?i)directions:", text))
