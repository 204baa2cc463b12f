"""Read PDF with PDFium: each character, and where it is drawn."""

import ctypes
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from math import atan2, degrees, sqrt
from typing import Any

import pypdfium2
from pypdfium2 import raw

from ...model import LimitError
from ..page import Page, Type
from .glyphs import Glyph, lines_of
from .refusals import opening

MAX_PAGES = 1000
GRID_PIXELS, GRID_POINTS = 250, 180  # the least side of a picture that could hold a puzzle
HYPHENS = (0x02, 0xFFFE)  # as PDFium may give one
BOLD = rb"(?i)bold|black|heavy"  # in a font's name


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the pages. If `limited`, raise LimitError for too many."""
    with opening("a PDF", data), closing(pypdfium2.PdfDocument(data)) as document:
        if limited and len(document) > MAX_PAGES:
            raise LimitError(f"expected at most {MAX_PAGES:,} pages, found {len(document):,}")
        return [_page(page, number) for number, page in enumerate(document, 1)]


def rendered_pages(data: bytes, indexes: Sequence[int], pixels: int) -> Iterator[Any]:
    """Yield each of these pages as a Pillow image of about so many pixels."""
    with opening("a PDF", data), closing(pypdfium2.PdfDocument(data)) as document:
        for index in indexes:
            page = document[index]
            width, height = page.get_size()
            yield page.render(sqrt(pixels / (width * height))).to_pil().convert("RGB")


def _page(page: Any, number: int) -> Page:
    """Return one page, turned so that most of its text is upright. Other text is left out."""
    by_turn = _glyphs_by_turn(page.get_textpage()) if _shows_text(page) else {}
    has_picture = any(map(_is_large, page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])))
    page.close()
    glyphs = max(by_turn.values(), key=len, default=[])
    return Page(lines_of(glyphs), f"page {number}", has_picture=has_picture)


def _shows_text(page: Any) -> bool:
    """Tell whether any text is visible. What a scanner hides behind its picture is only a guess."""
    modes = map(raw.FPDFTextObj_GetTextRenderMode, page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return any(mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE for mode in modes)


def _is_large(image: Any) -> bool:
    """Tell whether a picture could hold a puzzle. Inside a form, its size on paper is not told."""
    left, bottom, right, top = image.get_bounds()
    has_room = image.level > 0 or min(right - left, top - bottom) >= GRID_POINTS
    return bool(has_room and min(image.get_px_size()) >= GRID_PIXELS)


def _glyphs_by_turn(text: Any) -> dict[int, list[Glyph]]:
    """Return the characters that a page draws, by how far they are turned, to ten degrees."""
    by_turn = defaultdict(list)
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    font = ctypes.create_string_buffer(128)
    for index in range(text.count_chars()):
        raw.FPDFText_GetMatrix(text, index, matrix)
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        size = abs(raw.FPDFText_GetFontSize(text, index)) * scale
        if size > 0 and not raw.FPDFText_IsGenerated(text, index):
            code = raw.FPDFText_GetUnicode(text, index)
            char = "-" if code in HYPHENS else chr(min(code, 0x10FFFF))
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            turn = round(degrees(atan2(matrix.b, matrix.a)) / 10) * 10 % 360
            place = _upright(text.get_charbox(index, loose=True), x.value, y.value, turn)
            by_turn[turn].append(Glyph(char, *place, Type(size, bool(re.search(BOLD, font.value)))))
    return by_turn


def _upright(box: tuple[float, ...], x: float, y: float, turn: int) -> tuple[float, float, float]:
    """Return a glyph's start, end and baseline, on the page turned so that it is upright."""
    left, bottom, right, top = box
    turns = {90: (y, top, x), 180: (-x, -left, y), 270: (-y, -bottom, -x)}
    return turns.get(turn, (x, right, -y))
