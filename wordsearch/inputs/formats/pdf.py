"""Read PDF with PDFium: each character, and where it is drawn."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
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
GRID_PIXELS = 250
HYPHENS = (0x02, 0xFFFE)  # as PDFium may give one
BOLD = rb"(?i)bold|black|heavy"


def pages(data: bytes, limited: bool) -> list[Page]:
    """Return the pages. If `limited`, raise LimitError for too many."""
    with opening("a PDF", data):
        document = pypdfium2.PdfDocument(data)
        try:
            if limited and len(document) > MAX_PAGES:
                raise LimitError(f"expected at most {MAX_PAGES:,} pages, found {len(document):,}")
            return [_page(page, number) for number, page in enumerate(document, 1)]
        finally:
            document.close()


def rendered_pages(data: bytes, pixels: int) -> Iterator[Any]:
    """Yield each page as a Pillow image of about so many pixels."""
    with opening("a PDF", data), closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            width, height = page.get_size()
            yield page.render(sqrt(pixels / (width * height))).to_pil().convert("RGB")


def _page(page: Any, number: int) -> Page:
    """Return one page, turned so that most of its text is upright. Other text is left out."""
    turned = list(_characters(page.get_textpage())) if _shows_text(page) else []
    has_picture = _has_large_picture(page)
    page.close()
    usual = next((turn for turn, _ in Counter(turn for turn, _ in turned).most_common(1)), 0)
    glyphs = [glyph for turn, glyph in turned if turn == usual]
    return Page(lines_of(glyphs), f"page {number}", drawn=True, has_picture=has_picture)


def _shows_text(page: Any) -> bool:
    """Tell whether any text is visible. What a scanner hides behind its picture is only a guess."""
    modes = map(raw.FPDFTextObj_GetTextRenderMode, page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return any(mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE for mode in modes)


def _has_large_picture(page: Any) -> bool:
    """Tell whether the page has a picture with the pixels that a grid's letters need."""
    images = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    return any(min(image.get_px_size()) >= GRID_PIXELS for image in images)


def _characters(text: Any) -> Iterator[tuple[int, Glyph]]:
    """Yield each character as a glyph, with the degrees by which it is turned."""
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    font = ctypes.create_string_buffer(128)
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        char = "-" if code in HYPHENS else chr(min(code, 0x10FFFF))
        raw.FPDFText_GetMatrix(text, index, matrix)
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        size = abs(raw.FPDFText_GetFontSize(text, index)) * scale
        if size > 0 and not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            turn = round(degrees(atan2(matrix.b, matrix.a)) / 10) * 10 % 360
            left, right, base = _upright(
                text.get_charbox(index, loose=True), x.value, y.value, turn
            )
            yield (
                turn,
                Glyph(char, left, right, base, Type(size, bool(re.search(BOLD, font.value)))),
            )


def _upright(box: tuple[float, ...], x: float, y: float, turn: int) -> tuple[float, float, float]:
    """Return a glyph's start, end and baseline, on the page turned so that it is upright."""
    left, bottom, right, top = box
    turns = {90: (y, top, x), 180: (-x, -left, y), 270: (-y, -bottom, -x)}
    return turns.get(turn, (x, right, -y))
