"""Gather the text round the grids into fields, strips and blocks.

A *field* is words with single spaces between. A *strip* is the fields of one line that stand
together, in one type. A *block* is strips that stand one under another, evenly spaced.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from math import hypot, inf
from operator import attrgetter
from typing import NamedTuple

from ..grids.grids import counts
from ..grids.stacks import UNEVEN, Stack
from ..page import Box, Line, Page, Token, Type

FAR = 4  # ems, on a drawn page
FAR_TYPED = 2  # lines
LOOKBACK = 30  # strips, in which to find the one above
POSITION = r"\(\d+,\d+\)"  # where a key says that a word is


class Field(NamedTuple):
    """Some words, as they were written."""

    text: str
    left: float
    right: float
    type: Type


class Strip(NamedTuple):
    """The fields of a line that belong together."""

    line: Line
    fields: Sequence[Field]

    @property
    def box(self) -> Box:
        """Return where it stands."""
        return Box(self.fields[0].left, self.fields[-1].right, self.line.y, self.line.y)

    @property
    def type(self) -> Type:
        """Return how it is set."""
        return self.fields[0].type

    @property
    def text(self) -> str:
        """Return its fields as one text."""
        return " ".join(field.text for field in self.fields)


class Block(NamedTuple):
    """Strips that belong together, from the top down."""

    page: Page
    strips: Sequence[Strip]
    box: Box

    @property
    def texts(self) -> list[list[str]]:
        """Return the texts of each strip's fields."""
        return [[field.text for field in strip.fields] for strip in self.strips]


Lanes = list[tuple[Box, int]]  # grids that stand side by side, each with its puzzle's number


def box_of(stack: Stack) -> Box:
    """Return where a stack stands."""
    left, right = min(row.runs[0].left for row in stack), max(row.runs[-1].right for row in stack)
    return Box(left, right, stack[0].line.y, stack[-1].line.y)


def distance(one: Box, other: Box, page: Page) -> tuple[float, float]:
    """Return a measure of how far apart two boxes are. In typed text, lines count first."""
    across, down = one.gaps_to(other)
    return (hypot(across, down), 0) if page.drawn else (down, across)


def far(page: Page, type: Type) -> float:
    """Return the widest gap at which two lines of this type may still belong together."""
    return FAR * type.size if page.drawn else FAR_TYPED


def blocks_of(page: Page, stacks: Sequence[tuple[Stack, int]], skipped: set[Line]) -> list[Block]:
    """Return the blocks of the text that is in no stack, and on no `skipped` line.

    Each stack comes with the number of its puzzle, as text does not reach from one to another.
    """
    taken: dict[Line, list[range | None]] = {line: [None] for line in skipped}
    for stack, _ in stacks:
        for row in stack:
            taken.setdefault(row.line, []).extend(map(attrgetter("tokens"), row.runs))
    boxes = [(box_of(stack), puzzle) for stack, puzzle in stacks]
    rows = sorted((box.top, box.bottom) for box, _ in boxes)
    side_by_side = any(lower[0] <= upper[1] for upper, lower in pairwise(rows))
    lanes = boxes if side_by_side else []
    strips = [s for line in page.lines for s in _strips(line, taken.get(line, []), lanes, page)]
    is_beside_grid = any(strip.line in taken for strip in strips)
    groups = _grouped(strips, page, by_place=page.drawn or side_by_side or is_beside_grid)
    return [Block(page, group, _box_round(group)) for group in groups]


def _strips(line: Line, taken: list[range | None], lanes: Lanes, page: Page) -> Iterator[Strip]:
    """Yield the strips of the tokens that are not `taken`; None takes the whole line."""
    if None in taken:
        return
    used = {index for tokens in taken for index in tokens or ()}
    for is_used, pairs in groupby(enumerate(line.tokens), lambda pair: pair[0] in used):
        fields = [] if is_used else _fields([token for _, token in pairs], page)
        cuts = [
            i for i, pair in enumerate(pairwise(fields), 1) if _are_parted(*pair, line, lanes, page)
        ]
        yield from (
            Strip(line, fields[a:b]) for a, b in pairwise([0, *cuts, len(fields)]) if fields
        )


def _fields(tokens: list[Token], page: Page) -> list[Field]:
    """Return the fields of some neighbouring tokens. A drawn letter alone is a label or bullet."""
    bulleted = tokens[0].text in {"-", "–", "—"}
    is_key = page.drawn and any(re.fullmatch(POSITION, token.text) for token in tokens)
    cuts = [
        i
        for i, (a, b) in enumerate(pairwise(tokens), 1)
        if _parts_fields(a, b, bulleted) or (is_key and a.type.bold != b.type.bold)
    ]
    groups = [tokens[start:end] for start, end in pairwise([0, *cuts, len(tokens)])]
    numbers = list(takewhile(str.isdecimal, (token.text for token in tokens)))
    if page.drawn:  # where a key numbers its columns, and says where its words are
        groups = groups[len(numbers) :] if len(numbers) > 9 and counts(numbers) else groups
        groups = [group for group in groups if not _is_position(group)]
    fields = list(map(_field, groups))
    return [
        f for f in fields if re.search(r"[^\W_]", f.text) and not (page.drawn and len(f.text) == 1)
    ]


def _is_position(tokens: list[Token]) -> bool:
    """Tell whether some words begin with a row and a column or, read from the right, end so."""
    ends = tokens[:1] + tokens[-1:] * tokens[0].text.strip("()").islower()
    return any(re.fullmatch(POSITION, token.text) for token in ends)


def _parts_fields(token: Token, after: Token, bulleted: bool) -> bool:
    """Tell whether a new field begins at `after`. The mark before a clue joins it to its word."""
    marks = {"="} if bulleted else {"=", "-", "–", "—"}
    is_form = token.text[-1] == after.text[-1] == ":"  # Name:  Date:
    joined = token.text[-1] == ":" or marks & {token.text, after.text} or after.text[:2] == "__"
    is_clue = after.text[0] == "(" and not re.fullmatch(rf"\(\w{{0,3}}\)?|{POSITION}", after.text)
    return after.stands_apart and (is_form or not (joined or is_clue))


def _field(tokens: list[Token]) -> Field:
    """Return the field of these tokens. It is set as its first word is."""
    gaps = ["", *(re.sub(r"[\t|│┃║]+|  +", " ", token.gap) for token in tokens[1:])]
    text = "".join(gap + token.text for gap, token in zip(gaps, tokens, strict=True))
    first = next((token for token in tokens if any(map(str.isalpha, token.text))), tokens[0])
    return Field(text, tokens[0].left, tokens[-1].right, first.type)


def _are_parted(a: Field, b: Field, line: Line, lanes: Lanes, page: Page) -> bool:
    """Tell whether two fields differ in size, or stand by different puzzles, or one is prose."""
    is_article = page.drawn and len(a.text.split()) > 4 and b.left - a.right > b.type.size
    if is_article or not a.type._replace(bold=b.type.bold).is_like(b.type):
        return True
    return bool(lanes) and _puzzle_by(a, line, lanes, page) != _puzzle_by(b, line, lanes, page)


def _puzzle_by(field: Field, line: Line, lanes: Lanes, page: Page) -> int:
    """Return the puzzle that a field is most in line with, of those level with the nearest."""
    box = Box(field.left, field.right, line.y, line.y)
    nearest, _ = min(lanes, key=lambda lane: distance(box, lane[0], page))
    level = (lane for lane in lanes if not lane[0].gaps_to(nearest)[1])
    return min(level, key=lambda lane: lane[0].gaps_to(box)[0])[1]


def _grouped(strips: list[Strip], page: Page, by_place: bool) -> list[list[Strip]]:
    """Link each strip to the one above, if they are alike and no wider apart than their fellows."""
    above = [_above(strips, index, by_place) for index in range(len(strips))]
    up = [
        inf if a is None else strip.line.y - strips[a].line.y
        for strip, a in zip(strips, above, strict=True)
    ]
    alike = [
        a is not None and strips[a].type.is_like(s.type) for s, a in zip(strips, above, strict=True)
    ]
    links = {i: a for i, a in enumerate(above) if a is not None and alike[i]}
    down = {a: up[i] for i, a in reversed(links.items())}
    groups: dict[int, list[Strip]] = {}
    first = list(range(len(strips)))  # of each strip's block
    for index, strip in enumerate(strips):
        if index in links:
            beside = min(up[links[index]] if links[index] in links else inf, down.get(index, inf))
            if up[index] <= min(UNEVEN * beside, far(page, strip.type)):
                first[index] = first[links[index]]
        groups.setdefault(first[index], []).append(strip)
    return list(groups.values())


def _above(strips: list[Strip], index: int, by_place: bool) -> int | None:
    """Return the index of the nearest strip over this one. Typed text need not line up."""
    box = strips[index].box
    earlier = range(index - 1, max(-1, index - LOOKBACK), -1)
    over = (i for i in earlier if strips[i].line is not strips[index].line)
    return next((i for i in over if not (by_place and strips[i].box.gaps_to(box)[0])), None)


def _box_round(strips: list[Strip]) -> Box:
    """Return the box that holds the strips."""
    left, right = min(s.fields[0].left for s in strips), max(s.fields[-1].right for s in strips)
    return Box(left, right, strips[0].line.y, strips[-1].line.y)
