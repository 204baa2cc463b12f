"""Gather the text round the grids into fields, strips and blocks.

A *field* is words with single spaces between. A *strip* is the fields of one line that stand
together, in one type. A *block* is strips that stand one under another, evenly spaced.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import inf

from ..grids.cells import Grid, is_label_sequence
from ..grids.runs import cut
from ..page import BARS, UNEVEN, Box, Line, Page, Token, Type
from .key_pages import column_numbers, has_position, is_position

FAR = 4  # ems: the widest gap between two lines of a block
FAR_ASIDE = 12  # ems: text this far to the side of a list is not a further column of it
LOOKBACK = 30  # strips, in which to find the one above
NEIGHBOURS = 6  # strips before and after a lone letter, which show whether it is a word
LONGEST_ENTRY = 4  # words; a longer field is prose
DASHES = ("-", "–", "—")


class Strip:
    """The fields of a line that belong together."""

    def __init__(self, line: Line, fields: Sequence[Token]) -> None:
        """Make a strip of one or more fields. It is set as the first is."""
        self.line = line
        self.fields = fields
        self.type = fields[0].type
        self.text = " ".join(field.text for field in fields)
        self.box = Box(fields[0].left, fields[-1].right, line.y, line.y)


class Block:
    """Strips that belong together, from the top down."""

    def __init__(self, page: Page, strips: Sequence[Strip], foot: float = inf) -> None:
        """Make a block of one or more strips. `texts` are those of each strip's fields.

        Numbers that are lower than the `foot` of the page's grids are none of their labels.
        """
        self.page = page
        self.strips = strips
        self.texts = [[field.text for field in strip.fields] for strip in strips]
        left, right = min(s.box.left for s in strips), max(s.box.right for s in strips)
        self.box = Box(left, right, strips[0].line.y, strips[-1].line.y)
        self.type = strips[0].type
        self.start = page.number, self.box.top
        self.is_of_numbers = self.box.top > foot and _are_numbers(strips)


def blocks_of(page: Page, grids: Sequence[Grid], skipped: set[Line]) -> list[Block]:
    """Return the blocks of the text that is in none of the grids, and on no `skipped` line.

    Pre: the grids are those on the page, from the top down.
    """
    rows = [row for grid in grids for row in grid.stack]
    skipped = skipped | {row.line for row in rows if not row.tokens}
    taken = {(row.line, token) for row in rows for token in row.tokens}
    are_side_by_side = any(b.box.top <= a.box.bottom for a, b in pairwise(grids))
    parts = [part for line in page.lines if line not in skipped for part in _parts(line, taken)]
    listed = {field.type for pair in pairwise(parts) for field in _over_words(*pair)}
    foot = max((grid.box.bottom for grid in grids), default=-inf)
    strips = []
    for index, part in enumerate(parts):
        line, near = part.line, parts[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1]
        fields = [f for f in part.fields if f.type in listed or not _is_label(f, line, near)]
        if line.y > foot and _are_numbers([each for each in near if each.type == part.type]):
            fields = list(part.fields)
        breaks = _breaks(fields, line, grids if are_side_by_side else [])
        strips += [Strip(line, own) for own in cut(fields, breaks) if own]
    return [Block(page, _without_repeats(group), foot) for group in _grouped(strips)]


def _are_numbers(strips: Sequence[Strip]) -> bool:
    """Tell whether the strips have only numbers, and are not one line that counts columns."""
    texts = [field.text for strip in strips for field in strip.fields]
    is_a_count = len(strips) == 1 and (len(texts) == 1 or is_label_sequence(texts))
    return all(map(str.isdecimal, texts)) and not is_a_count


def _without_repeats(strips: list[Strip]) -> list[Strip]:
    """Return the strips with each word of a key once, though it is listed for each place."""
    kept, listed = [], set()
    for strip in strips:
        if not has_position(strip.line.text):
            kept.append(strip)
        elif new := [field for field in strip.fields if field.text not in listed]:
            kept.append(Strip(strip.line, list({field.text: field for field in new}.values())))
            listed |= {field.text for field in new}
    return kept


def _parts(line: Line, taken: set[tuple[Line, Token]]) -> Iterator[Strip]:
    """Yield all the fields on each side of the tokens that are `taken`."""
    for is_taken, tokens in groupby(line.tokens, lambda token: (line, token) in taken):
        if not is_taken and (fields := _fields(list(tokens), line)):
            yield Strip(line, fields)


def _over_words(upper: Strip, lower: Strip) -> list[Token]:
    """Return the lone characters that stand right over a word, in its column, as no label does."""
    if upper.line.cells or not lower.line.follows(upper.line):
        return []
    words = {(f.left, f.type) for f in lower.fields if len(f.text) > 1 and f.text.isalnum()}
    return [f for f in upper.fields if len(f.text) == 1 and (f.left, f.type) in words]


def _is_label(field: Token, line: Line, near: list[Strip]) -> bool:
    """Tell whether a field, outside any cell, is a label or a bullet.

    A letter among words in its own type is a word too, unless its fellows repeat it or count on.
    """
    if not line.cells and has_position(line.text):  # on a key, whose words are bold
        return field.text.isdigit() and not field.type.bold
    if line.cells or len(field.text) > 1:
        return False
    texts = [each.text for part in near for each in part.fields if each.type.is_like(field.type)]
    codes = [ord(text) for text in texts if len(text) == 1]
    code = ord(field.text)
    counts_on = any({n - 1, n, n + 1} <= set(codes) for n in (code - 1, code, code + 1))
    is_repeated = codes.count(code) > 2
    return field.text.isdigit() or counts_on or is_repeated or len(codes) == len(texts)


def _breaks(fields: list[Token], line: Line, grids: Sequence[Grid]) -> list[int]:
    """Return where the fields change their size or their puzzle, or have a gap that is too wide.

    Outside a table, an article's column or a site's menu only happens to be level with a list.
    """
    gaps = sorted(after.left - field.right for field, after in pairwise(fields))
    far = max(FAR_ASIDE * line.type.size, 2 * gaps[-2]) if len(gaps) > 1 else inf
    breaks = []
    for index, (field, after) in enumerate(pairwise(fields), 1):
        widest = after.type.size if len(field.text.split()) > LONGEST_ENTRY else far
        is_far = not line.cells and after.left - field.right > widest
        is_resized = not Type(field.type.size).is_like(Type(after.type.size))
        is_between = grids and _puzzle_by(field, line, grids) is not _puzzle_by(after, line, grids)
        if is_far or is_resized or is_between:
            breaks.append(index)
    return breaks


def _fields(tokens: list[Token], line: Line) -> list[Token]:
    """Return the fields of some neighbouring tokens, but for marks and what only a key says."""
    tokens = tokens[column_numbers(tokens) :]
    is_key = has_position(line.text)  # where only its type may part a word from its position
    starts = []
    for index, (token, after) in enumerate(pairwise(tokens), 1):
        is_bulleted = tokens[0].text in DASHES
        if _parts_fields(token, after, is_bulleted) or (is_key and token.type != after.type):
            starts.append(index)
    fields = [_field(words) for words in cut(tokens, starts) if words and not is_position(words)]
    return [field for field in fields if any(map(str.isalnum, field.text))]


def _parts_fields(token: Token, after: Token, is_bulleted: bool) -> bool:
    """Tell whether a new field begins at `after`. The mark before a clue joins it to its word."""
    if not after.stands_apart:
        return False
    if token.text.endswith(":"):
        return after.text.endswith(":")  # Name:  Date:
    marks = {"="} if is_bulleted else {"=", *DASHES}
    if marks & {token.text, after.text} or after.text.startswith("__"):
        return False
    is_numbering = re.fullmatch(r"\(\w{0,3}\)?", after.text)
    return not after.text.startswith("(") or bool(is_numbering)


def _field(tokens: list[Token]) -> Token:
    """Return these tokens as one, their field. It is set as its first word is."""
    text = tokens[0].text
    for token in tokens[1:]:
        text += re.sub(f"[ \t{BARS}]+", " ", token.gap) + token.text
    first = next((token for token in tokens if any(map(str.isalpha, token.text))), tokens[0])
    return Token(text, tokens[0].left, tokens[-1].right, tokens[0].gap, first.type)


def _puzzle_by(field: Token, line: Line, grids: Sequence[Grid]) -> Grid:
    """Return the puzzle that a field is most in line with, of those level with the nearest."""
    box = Box(field.left, field.right, line.y, line.y)
    nearest = min(grids, key=lambda grid: grid.box.distance_to(box))
    level = [grid for grid in grids if not grid.box.gaps_to(nearest.box)[1]]
    return min(level, key=lambda grid: grid.box.gaps_to(box)[0]).puzzle


def _grouped(strips: list[Strip]) -> list[list[Strip]]:
    """Join each strip to the one over it, unless they are wider apart than their fellows."""
    over = {strip: _strip_over(strips, index) for index, strip in enumerate(strips)}
    links = {strip: upper for strip, upper in over.items() if upper}
    gap_above = {strip: strip.line.y - upper.line.y for strip, upper in links.items()}
    gap_below = {upper: gap_above[strip] for strip, upper in reversed(links.items())}
    groups = []
    group_of: dict[Strip, list[Strip]] = {}
    for strip, upper in over.items():
        usual = min(gap_above.get(upper or strip, inf), gap_below.get(strip, inf))
        # Words beside a row of larger type have been given its height, which is not quite theirs.
        slack = max(each.line.type.size - each.type.size for each in (strip, upper or strip))
        if upper and gap_above[strip] <= min(UNEVEN * usual + max(0, slack), FAR * strip.type.size):
            group_of[strip] = group_of[upper]
        else:
            group_of[strip] = []
            groups.append(group_of[strip])
        group_of[strip].append(strip)
    return groups


def _strip_over(strips: list[Strip], index: int) -> Strip | None:
    """Return the nearest strip over the one at `index`, if that is in the same type."""
    strip = strips[index]
    for upper in reversed(strips[max(0, index - LOOKBACK) : index]):
        across, _ = upper.box.gaps_to(strip.box)
        if not across:
            return upper if upper.type.is_like(strip.type) else None
    return None
