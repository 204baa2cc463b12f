"""Gather letters that are drawn one by one into words and lines. Distances are in ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...letters import is_cell, is_mark, normal_text, reads_from_right
from ..page import Line, Token, Type

SAME_LINE = 0.3  # between baselines
SAME_PLACE = 0.12  # between a letter and its copy, drawn again to look bold
SPACE = 0.18  # the least gap that parts words
WIDE_SPACE = 0.95  # the least that parts columns
JUSTIFIED = 1.8  # the most that the spaces of a line are all stretched to
EVEN = 0.03  # how much the pitch of evenly set letters may vary


class Glyph(NamedTuple):
    """One drawn letter, or a word. `base` is its baseline, counted downward."""

    text: str
    left: float
    right: float
    base: float
    type: Type


def lines_of(glyphs: Sequence[Glyph]) -> list[Line]:
    """Return the lines that the glyphs form, from the top down."""
    rows: list[list[Glyph]] = []
    for glyph in sorted(_whole_letters(glyphs), key=lambda glyph: glyph.base):
        if rows and _is_level(glyph, rows[-1]):
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    lines = [(list(_tokens(row)), row[len(row) // 2].base) for row in rows]
    lone = "".join(token.text for tokens, _ in lines for token in tokens if is_cell(token.text))
    from_right = reads_from_right(lone)
    return [Line.of_tokens(_in_order(tokens, from_right), y) for tokens, y in lines if tokens]


def _in_order(tokens: list[Token], from_right: bool) -> list[Token]:
    """Put a line's tokens in the order in which they are read, mirroring it if `from_right`.

    A phrase in a script that runs against the page keeps its own order of words.
    """
    if from_right:
        gaps = ["", *(token.gap for token in tokens[:0:-1])]
        tokens = [
            Token(t.text, -t.right, -t.left, gap, t.type)
            for t, gap in zip(tokens[::-1], gaps, strict=True)
        ]
    against = [
        len(t.text) > 1 and t.text.isalpha() and reads_from_right(t.text) != from_right
        for t in tokens
    ]
    starts = [
        i
        for i, t in enumerate(tokens)
        if not (i and t.gap == " " and against[i] and against[i - 1])
    ]
    texts = [t.text for a, b in pairwise([*starts, len(tokens)]) for t in reversed(tokens[a:b])]
    return [token._replace(text=text) for token, text in zip(tokens, texts, strict=True)]


def _is_level(glyph: Glyph, row: list[Glyph]) -> bool:
    """Tell whether a glyph's baseline is near the row's first, or all but the same as its last."""
    near = glyph.base - row[0].base < SAME_LINE * min(glyph.type.size, row[0].type.size)
    return near or glyph.base - row[-1].base < EVEN * glyph.type.size


def _whole_letters(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Join each accent to its letter, and the letters of a ligature, which share one box."""
    whole: list[Glyph] = []
    for glyph in glyphs:
        last = whole[-1] if whole else None
        if last and last.text.strip() and (is_mark(glyph.text[0]) or _is_ligature(last, glyph)):
            whole[-1] = last._replace(
                text=_as_one(last.text, glyph.text),
                left=min(last.left, glyph.left),
                right=max(last.right, glyph.right),
            )
        else:
            whole.append(glyph)
    return [glyph for glyph in whole if not _is_echo(glyph)]


def _as_one(first: str, second: str) -> str:
    """Join the texts of one shape. Arabic's lam with an alef comes the wrong way round."""
    return second + first if second == "ل" and first in "اأإآ" else first + second


def _is_echo(glyph: Glyph) -> bool:
    """Tell whether a glyph is a mark that was drawn by itself, with its whole letter's text."""
    return is_mark(glyph.text[-1]) and glyph.text[0].isalpha() and glyph.right == glyph.left


def _is_ligature(first: Glyph, second: Glyph) -> bool:
    """Tell whether the two were drawn as one shape."""
    return first[1:4] == second[1:4] and (first.text != second.text or first.text in {"f", "t"})


def _tokens(row: list[Glyph]) -> Iterator[Token]:
    """Yield the words of one line, each after a space or, if the gap is a wide one, a tab."""
    words = list(_words(_drawn_once(sorted(row, key=lambda glyph: glyph.left + glyph.right))))
    rooms = [0, *(_room(word[-1], after[0]) for word, after in pairwise(words)), 0]
    for index, word in enumerate(words):
        room, beside = rooms[index], (rooms[index - 1], rooms[index + 1])
        is_justified = room < JUSTIFIED and any(abs(room - other) < 0.1 * room for other in beside)
        is_wide = index and room > _wide_space(words[index - 1][-1], word[0]) and not is_justified
        yield _token(word, "\t" if is_wide else " " if index else "")


def _words(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Yield the glyphs of each word. Letters at an even pitch, with room between, stand alone."""
    alone = _evenly_set(glyphs)
    inked = [index for index, glyph in enumerate(glyphs) if not glyph.text.isspace()]
    word = [glyphs[index] for index in inked[:1]]
    for before, index in pairwise(inked):
        room = _room(glyphs[before], glyphs[index])
        if room > SPACE or index in alone or (index > before + 1 and room > 0):
            yield word
            word = []
        word.append(glyphs[index])
    if word:
        yield word


def _room(glyph: Glyph, after: Glyph) -> float:
    """Return the gap between two glyphs."""
    return (after.left - glyph.right) / min(glyph.type.size, after.type.size)


def _wide_space(glyph: Glyph, after: Glyph) -> float:
    """Return the least gap here that is more than one space. A typewriter's space is a letter's."""
    width, other = glyph.right - glyph.left, after.right - after.left
    typewriter = abs(width - other) < 0.01 * width and 0.48 < width / glyph.type.size < 0.62
    return WIDE_SPACE if typewriter else WIDE_SPACE / 2 + 0.04


def _drawn_once(glyphs: list[Glyph]) -> list[Glyph]:
    """Drop each glyph that only repeats the one before it in the same place."""
    copies = {
        index
        for index, (a, b) in enumerate(pairwise(glyphs), 1)
        if a.text == b.text and abs(a.left - b.left) < SAME_PLACE * a.type.size
    }
    return [glyph for index, glyph in enumerate(glyphs) if index not in copies]


def _evenly_set(glyphs: list[Glyph]) -> set[int]:
    """Return the index of each glyph that follows another at an even pitch, and does not touch."""
    centres = [(glyph.left + glyph.right) / 2 for glyph in glyphs]
    alone: set[int] = set()
    for places in centres, [glyph.left for glyph in glyphs]:
        for stretch in _even_stretches(places, glyphs):
            pairs = list(pairwise(glyphs[stretch.start - 1 : stretch.stop]))
            alone.update(stretch if _has_room(pairs) else ())
    return alone


def _has_room(pairs: list[tuple[Glyph, Glyph]]) -> bool:
    """Tell whether the gaps between these neighbours vary, as those of a word's letters do not."""
    gaps = sorted((after.left - glyph.right) / glyph.type.size for glyph, after in pairs)
    has_space = any(after.text.isspace() for _, after in pairs)
    return not has_space and gaps[len(gaps) // 2] > SPACE / 4 and gaps[-1] - gaps[0] > 2 * EVEN


def _even_stretches(places: list[float], glyphs: list[Glyph]) -> Iterator[range]:
    """Yield the indexes that follow the first of each five or more glyphs at one pitch."""
    steps = [after - place for place, after in pairwise(places)]
    start = 0
    for end, step in enumerate([*steps, float("inf")]):
        if end > start and abs(step - steps[start]) > EVEN * glyphs[start].type.size:
            if end - start >= 4:
                yield range(start + 1, end + 1)
            start = end


def _token(glyphs: list[Glyph], gap: str) -> Token:
    """Return the word that these glyphs spell. A code that is no character becomes U+FFFD."""
    text = "".join(glyph.text for glyph in glyphs)
    if reads_from_right(text):
        text = "".join(glyph.text for glyph in reversed(glyphs))
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = re.sub(
        "[\ufb00-\ufb06\ufb50-\ufefc]", lambda found: unicodedata.normalize("NFKC", found[0]), text
    )
    text = normal_text(re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", text)) or "\ufffd"
    return Token(text, glyphs[0].left, glyphs[-1].right, gap, glyphs[0].type)
