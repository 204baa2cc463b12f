"""Read PDF with PDFium, and gather what is drawn into words and lines. Distances are in ems."""

import ctypes
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from math import atan2, degrees, inf, sqrt
from statistics import median_high
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from ...errors import LimitError
from ...letters import is_cell, is_mark, normal_text, reads_from_right, text_width
from ...model import HOLE
from ..grids.finder import has_spaced_rows
from ..grids.runs import runs_in, unspaced_stacks
from ..page import Line, Page, Token, Type
from .pdf_drawing import Bounds, TextMarks, bounds_on_page, cut_lines, drawn, is_plain

MAX_PAGES = 1000
GRID_POINTS = 54  # the least side of a picture that could hold a puzzle
LEAST_AREA = 144 * 144  # square points of pictures, for their page to be looked at as a whole
BOX_STEPS, OUTLINE_STEPS = 6, 250  # in the path of a rectangle, and in 25 letters' outlines
UNMAPPED = r"[\x00-\x08\x0e-\x1f$%&*+<=\ue000-\uf8ff\ufffd]"  # what letters come as, with no map
FEWEST_UNMAPPED, MOST_UNMAPPED = 4, 1 / 30  # on a sound page: in all, and of its characters
LEAST_PROSE, FEWEST_ROWS = 600, 3  # characters, and lines that could be rows, on a page
# Lone letters; a run of capitals at either end of a line; or a line of one or two bare words.
LIKE_A_ROW = r"(?m)(?<!\S)\w \w \w\s|^[^\W\da-z]{5}|[^\W\da-z]{5}\s*$|^\w+( \w+)?\s*$"
DOTS = frozenset(b".,:;")  # too small to be judged in small type
NO_INK = 0.1  # points: the box of a space is thinner
MIDDLE = 0.35  # of a capital, above its baseline
FEWEST_CHANGES = 2  # of size along a row; two grids side by side have one
HYPHENS = (0x02, 0xFFFE)  # as PDFium may give one
BOLD = rb"(?i)bold|black|heavy"  # in a font's name
SAME_LINE = 0.3  # between baselines
READING_SIZE, READING_RISE = 0.62, 1.15  # the most for ruby: its type, and its baseline's height
SAME_PLACE = 0.12  # between a letter and its copy, drawn again to look bold
SPACE = 0.18  # the least gap that parts words
WIDE_SPACE, WIDE_TYPEWRITTEN = 0.515, 0.95  # the least that is more than one space
NARROWEST_TYPEWRITTEN, WIDEST_TYPEWRITTEN = 0.48, 0.62  # a letter of a fixed-width font
JUSTIFIED = 1.8  # the most that the spaces of a line are all stretched to
EVEN = 0.03  # how much the pitch of evenly set letters may vary
FEWEST_STEPS = 4  # at one pitch, for letters to be evenly set
LIGATURES = "[\ufb00-\ufb06\ufb50-\ufefc]"  # Latin, and Arabic's presentation forms
CONTROL_CODES = r"[\x00-\x1f\x7f-\x9f]"


class Glyph(NamedTuple):
    """One drawn letter, or a word. `base` is its baseline, counted downward."""

    text: str
    left: float
    right: float
    base: float
    type: Type


def pages(data: bytes, limited: bool, for_a_grid: bool = False) -> list[Page]:
    """Return the pages. Prose is slow to read, so `for_a_grid` it is left out if there is none."""
    with pypdfium2.PdfDocument(data) as document:
        if limited and len(document) > MAX_PAGES:
            raise LimitError(f"expected at most {MAX_PAGES:,} pages, found {len(document):,}")
        read = [_page(document, data, index, for_a_grid) for index in range(len(document))]
        unread = [index for index, parts in enumerate(read) if not parts[0].lines]
        for index in unread if unread and any(map(_may_have_a_grid, chain(*read))) else []:
            read[index] = _page(document, data, index, False)
        return list(chain(*read))


def _may_have_a_grid(page: Page) -> bool:
    """Tell whether a page has a grid, sound or not, or something that may be drawn as one."""
    if page.pictures or has_spaced_rows([page]) or unspaced_stacks(page):
        return True
    return sum(bool(runs_in(line, page)) for line in page.lines) > 1  # a tiny grid's rows


def _page(document: Any, data: bytes, index: int, skips_prose: bool) -> list[Page]:
    """Return a page, or the pieces that it is to be cut into, with most of its text upright."""
    page = document[index]
    if raw.FPDFPage_GetAnnotCount(page):  # what was typed or drawn on it later becomes part of it
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        page = document[index]
    text_page = page.get_textpage()
    text = text_page.get_text_range()
    is_prose = len(text) > LEAST_PROSE and len(re.findall(LIKE_A_ROW, text)) < FEWEST_ROWS
    glyphs = [] if not text or (is_prose and skips_prose) else _upright_glyphs(page, text_page)
    parts, area = _pictured_parts(page)
    lengths = map(raw.FPDFPath_CountSegments, page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    has_outlines = not is_prose and sum(n for n in lengths if n > BOX_STEPS) > OUTLINE_STEPS
    is_garbled = len(re.findall(UNMAPPED, text)) > max(FEWEST_UNMAPPED, MOST_UNMAPPED * len(text))
    if has_outlines or is_garbled or (area > LEAST_AREA and not parts):  # a scan may be in tiles
        parts.append(page.get_bbox())
    pictures = [partial(drawn, data, index, part, is_garbled) for part in parts]
    needs_a_look = has_outlines or is_garbled or area > LEAST_AREA
    likeness = partial(drawn, data, index, page.get_bbox(), True) if needs_a_look else None
    pieces = cut_apart(glyphs, *cut_lines(page))
    page.close()
    first, *rest = [Page(_without_readings(lines_of(own)), f"page {index + 1}") for own in pieces]
    return [first._replace(pictures=pictures, likeness=likeness), *rest]


def cut_apart(glyphs: list[Glyph], x: float, base: float) -> list[list[Glyph]]:
    """Return the glyphs of each piece, in reading order, of a page that is cut at these places."""
    pieces = defaultdict(list)
    for glyph in glyphs:
        pieces[glyph.base > base, glyph.left > x].append(glyph)
    return [pieces[place] for place in sorted(pieces)] or [[]]


def _without_readings(lines: list[Line]) -> list[Line]:
    """Leave out each lone line of tiny type that rests on the words below, as their reading."""
    readings = set()
    for above, line, below in zip([None, *lines], lines, lines[1:], strict=False):
        is_lone = above is None or not above.type.is_like(line.type)
        if is_lone and all(_is_reading(token, below.y - line.y, below) for token in line.tokens):
            readings.add(line)
    return [line for line in lines if line not in readings]


def _is_reading(token: Token, rise: float, below: Line) -> bool:
    """Tell whether a token, `rise` above a line, is right over a far larger word of that line."""
    return any(
        token.type.size < READING_SIZE * word.type.size and rise < READING_RISE * word.type.size
        for word in below.tokens
        if word.left < token.middle < word.right and text_width(word.text) > 1
    )


def _pictured_parts(page: Any) -> tuple[list[Bounds], float]:
    """Return the places of the images that could hold a puzzle, and the area of all the images."""
    parts: list[Bounds] = []
    crop, area = page.get_bbox(), 0.0
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        bounds = bounds_on_page(image)
        left, bottom = map(max, bounds[:2], crop[:2])
        right, top = map(min, bounds[2:], crop[2:])
        area += max(0, right - left) * max(0, top - bottom)
        if parts and _are_strips(parts[-1], (left, bottom, right, top)):
            _, last_bottom, _, last_top = parts.pop()
            bottom, top = min(bottom, last_bottom), max(top, last_top)
        parts.append((left, bottom, right, top))
    return [part for part in parts if min(part[2] - part[0], part[3] - part[1]) > GRID_POINTS], area


def _are_strips(one: Bounds, other: Bounds) -> bool:
    """Tell whether two images are of one width and touch, as a picture's strips do."""
    gap = min(abs(one[1] - other[3]), abs(one[3] - other[1]))
    return max(gap, abs(one[0] - other[0]), abs(one[2] - other[2])) < 1


def _seen_characters(page: Any, text: Any) -> Iterator[int]:
    """Yield the index of each character that is seen. One with no ink goes with the one before."""
    if is_plain(page):  # so it need not be drawn, which is slow
        yield from (n for n in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, n))
        return
    marks, is_seen = TextMarks(page), True
    for index in range(text.count_chars()):
        owner = raw.FPDFText_GetTextObject(text, index)
        mode = raw.FPDFTextObj_GetTextRenderMode(owner)
        if raw.FPDFText_IsGenerated(text, index) or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            continue
        left, bottom, right, top = bounds = text.get_charbox(index)
        code = raw.FPDFText_GetUnicode(text, index)
        if owner and min(right - left, top - bottom) > NO_INK and code not in DOTS:
            is_seen = mode == raw.FPDF_TEXTRENDERMODE_CLIP or marks.shows(owner, bounds)
        if is_seen or code == ord(HOLE):  # which our pages leave blank
            yield index


def _upright_glyphs(page: Any, text: Any) -> list[Glyph]:
    """Return what is seen and is turned as most is, to ten degrees, as if it were upright."""
    by_turn = defaultdict(list)
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    font = ctypes.create_string_buffer(128)
    for index in _seen_characters(page, text):
        raw.FPDFText_GetMatrix(text, index, matrix)
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        size = abs(raw.FPDFText_GetFontSize(text, index)) * scale
        left, bottom, right, top = text.get_charbox(index, loose=True)
        if size > 0:
            code = raw.FPDFText_GetUnicode(text, index)
            char = "-" if code in HYPHENS else chr(min(code, 0x10FFFF))
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            turn = round(degrees(atan2(matrix.b, matrix.a)) / 10) * 10 % 360
            turned = {  # its start, its end and its baseline
                90: (y.value, top, x.value),
                180: (-x.value, -left, y.value),
                270: (-y.value, -bottom, -x.value),
            }
            place = turned.get(turn, (x.value, right, -y.value))
            by_turn[turn].append(Glyph(char, *place, Type(size, bool(re.search(BOLD, font.value)))))
    return max(by_turn.values(), key=len, default=[])


def lines_of(glyphs: Sequence[Glyph]) -> list[Line]:
    """Return the lines that the glyphs form, from the top down."""
    by_size = defaultdict(list)  # each size first, so that tiny type cannot split an uneven row
    for glyph in _whole_letters(glyphs):
        by_size[round(glyph.type.size)].append([glyph])
    rows = _levelled([row for own in by_size.values() for row in _levelled(own)])
    lines = _of_one_size([_tokens(row) for row in rows])
    cells = "".join(token.text for tokens in lines for token in tokens if is_cell(token.text))
    from_right = reads_from_right(cells)
    placed = zip(lines, (row[len(row) // 2].base for row in rows), strict=True)
    return [Line.of_tokens(_in_order(tokens, from_right), y) for tokens, y in placed if tokens]


def _of_one_size(lines: list[list[Token]]) -> list[list[Token]]:
    """Give the letters of rows one size, if a row shows that each was scaled to fit its cell."""
    rows = [[t for t in tokens if len(t.text) == 1 and t.text.isalpha()] for tokens in lines]
    rows = [row for row in rows if len(row) > FEWEST_STEPS]
    changes = (sum(a.type.size != b.type.size for a, b in pairwise(row)) for row in rows)
    if max(changes, default=0) < FEWEST_CHANGES:
        return lines
    letters = {token for row in rows for token in row}
    type = median_high(token.type for row in rows for token in row)
    return [[t._replace(type=type) if t in letters else t for t in tokens] for tokens in lines]


def _levelled(pieces: list[list[Glyph]]) -> list[list[Glyph]]:
    """Join the pieces of lines whose middle glyphs are level, from the top down."""
    rows: list[list[Glyph]] = []
    for piece in sorted(pieces, key=lambda piece: piece[len(piece) // 2].base):
        if rows and _is_level(piece[len(piece) // 2], rows[-1]):
            rows[-1] += piece
        else:
            rows.append(piece)
    return rows


def _whole_letters(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Join each accent to its letter, and the letters of a ligature, which share one box."""
    whole = list(glyphs[:1])
    for glyph in glyphs[1:]:
        last = whole[-1]
        same_box = (glyph.left, glyph.right, glyph.base) == (last.left, last.right, last.base)
        is_ligature = same_box and (glyph.text != last.text or glyph.text in {"f", "t"})
        if not last.text.isspace() and (is_mark(glyph.text[0]) or is_ligature):
            is_lam_alef = glyph.text == "ل" and last.text in "اأإآ"  # which comes alef first
            text = glyph.text + last.text if is_lam_alef else last.text + glyph.text
            left, right = min(last.left, glyph.left), max(last.right, glyph.right)
            whole[-1] = last._replace(text=text, left=left, right=right)
        else:
            whole.append(glyph)
    # A mark that was drawn by itself, with its whole letter's text, has no width.
    echoes = {g for g in whole if g.right == g.left and g.text[0].isalpha() and is_mark(g.text[-1])}
    return [glyph for glyph in whole if glyph not in echoes]


def _is_level(glyph: Glyph, row: list[Glyph]) -> bool:
    """Tell whether a glyph's baseline or middle is near the row's first, or level with its last."""
    drop = glyph.base - row[0].base
    by_middles = abs(drop - MIDDLE * (glyph.type.size - row[0].type.size))
    near = min(drop, by_middles) < SAME_LINE * min(glyph.type.size, row[0].type.size)
    return near or glyph.base - row[-1].base < EVEN * glyph.type.size


def _tokens(row: list[Glyph]) -> list[Token]:
    """Return the words of one line, each after a space or, if the gap is a wide one, a tab."""
    row = sorted(row, key=lambda glyph: glyph.left + glyph.right)
    words = _words(row[:1] + [glyph for last, glyph in pairwise(row) if not _is_copy(glyph, last)])
    rooms = [_room(word[-1], after[0]) for word, after in pairwise(words)]
    tokens = [_token(word, "") for word in words[:1]]
    for index, (word, after) in enumerate(pairwise(words)):
        room = rooms[index]
        beside = rooms[max(0, index - 1) : index] + rooms[index + 1 : index + 2]
        is_justified = room < JUSTIFIED and any(abs(room - other) < room / 10 for other in beside)
        width, other = word[-1].right - word[-1].left, after[0].right - after[0].left
        could_be_fixed = NARROWEST_TYPEWRITTEN < width / word[-1].type.size < WIDEST_TYPEWRITTEN
        is_typewritten = could_be_fixed and abs(width - other) < width / 100
        is_wide = room > (WIDE_TYPEWRITTEN if is_typewritten else WIDE_SPACE) and not is_justified
        tokens.append(_token(after, "\t" if is_wide else " "))
    return tokens


def _is_copy(glyph: Glyph, last: Glyph) -> bool:
    """Tell whether a glyph only repeats the one before it, in the same place."""
    return glyph.text == last.text and abs(glyph.left - last.left) < SAME_PLACE * last.type.size


def _words(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Return the glyphs of each word. Letters at an even pitch, with room between, stand alone."""
    by_centre = _evenly_set(glyphs, [(glyph.left + glyph.right) / 2 for glyph in glyphs])
    alone = {*by_centre, *_evenly_set(glyphs, [glyph.left for glyph in glyphs])}
    words: list[list[Glyph]] = []
    for index, glyph in enumerate(glyphs):
        if glyph.text.isspace():
            continue
        widest_join = 0 if glyphs[index - 1].text.isspace() else SPACE
        if words and index not in alone and _room(words[-1][-1], glyph) <= widest_join:
            words[-1].append(glyph)
        else:
            words.append([glyph])
    return words


def _evenly_set(glyphs: list[Glyph], places: list[float]) -> Iterator[int]:
    """Yield the index of each glyph that follows another at an even pitch, as a grid's cells do."""
    steps = [after - place for place, after in pairwise(places)]
    start = 0
    for end, step in enumerate([*steps, inf]):
        if end > start and abs(step - steps[start]) > EVEN * glyphs[start].type.size:
            run = glyphs[start : end + 1]
            gaps = [(after.left - glyph.right) / glyph.type.size for glyph, after in pairwise(run)]
            is_loose = median_high(gaps) > SPACE / 4 and max(gaps) - min(gaps) > 2 * EVEN
            is_loose |= len({glyph.type.size for glyph in run}) > 1  # each scaled to fill its cell
            has_space = any(glyph.text.isspace() for glyph in run[1:])
            if len(gaps) >= FEWEST_STEPS and is_loose and not has_space:  # unlike a word's letters
                yield from range(start + 1, end + 1)
            start = end


def _room(glyph: Glyph, after: Glyph) -> float:
    """Return the gap between two glyphs."""
    return (after.left - glyph.right) / min(glyph.type.size, after.type.size)


def _token(glyphs: list[Glyph], gap: str) -> Token:
    """Return the word that these glyphs spell. A code that is no character becomes U+FFFD."""
    text = "".join(glyph.text for glyph in glyphs)
    if reads_from_right(text):
        text = "".join(glyph.text for glyph in reversed(glyphs))
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # join the halves
    text = re.sub(LIGATURES, lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = normal_text(re.sub(CONTROL_CODES, "\ufffd", text)) or "\ufffd"
    return Token(text, glyphs[0].left, glyphs[-1].right, gap, glyphs[0].type)


def _in_order(tokens: list[Token], from_right: bool) -> list[Token]:
    """Put a line's tokens in the order in which they are read, mirroring it if `from_right`.

    A phrase in a script that runs against the page keeps its own order of words.
    """
    if from_right:
        gaps = [token.gap for token in tokens[1:]] + [""]  # the one to the right of each
        pairs = reversed(list(zip(tokens, gaps, strict=True)))
        tokens = [each._replace(left=-each.right, right=-each.left, gap=gap) for each, gap in pairs]
    texts: list[str] = []
    start, was_against = 0, False  # of the phrase that the last token was in
    for index, token in enumerate(tokens):
        is_word = len(token.text) > 1 and token.text.isalpha()
        is_against = is_word and reads_from_right(token.text) != from_right
        if not (is_against and was_against and token.gap == " "):
            start = index
        texts.insert(start, token.text)
        was_against = is_against
    return [token._replace(text=text) for token, text in zip(tokens, texts, strict=True)]
