"""Draw a PDF's pages with PDFium, to see what their text alone cannot tell."""

from collections.abc import Iterable
from ctypes import addressof, c_float, c_int, c_uint, c_ulong, c_ushort, sizeof
from math import inf, sqrt
from operator import sub
from typing import TYPE_CHECKING, Any

import pypdfium2
from pypdfium2 import raw

from .colours import LEAST_DIFFERENCE

if TYPE_CHECKING:  # only pictures need Pillow, which the app cannot have
    from PIL.Image import Image

SCALE, MOST_PIXELS = 2, 20_000_000  # pixels to a point, and on a page, for judging its text
BYTES_A_PIXEL = 4
LAST_LAYER = 3  # of text over other text; any more are drawn with it
THIN = 3  # pixels: a thinner stroke may be drawn just beside its place
TIP = 1 / 8  # of a letter's height, which may stick out from under a cover
DARK, HAIRLINE = 200, 2  # of 255: ink that shows on white; and points: a stroke that hides nothing
MOST_PATCHES = 20  # pictures and filled shapes; a page with more is quicker to draw than to check
CUT_LENGTH = 0.8  # of the page, at least, for a line along which it is cut

Bounds = tuple[float, float, float, float]  # left, bottom, right and top, in points


class TextMarks:
    """What a page's text adds to its looks. White, clear, covered or cropped text adds nothing.

    The page is drawn without its text and then with it. Text that lies over other text is added in
    a later layer, so that a covered word gets no credit for the one that is written on its cover.
    """

    def __init__(self, page: Any) -> None:
        """Draw the page, once bare and once for each layer."""
        page.set_rotation(0)
        self._left, _, _, self._top = page.get_bbox()
        self._scale = min(SCALE, sqrt(MOST_PIXELS / (page.get_width() * page.get_height())))
        texts = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
        _set_drawn(texts, False)
        bare = page.render(self._scale, force_bitmap_format=raw.FPDFBitmap_BGRx)
        self._width, self._height, before = bare.width, bare.height, bytes(bare.buffer)
        self._looks: dict[int, tuple[bytes, bytes]] = {}  # without and with each text's layer
        for layer in filter(None, self._layers_of(texts)):
            _set_drawn(layer, True)
            after = bytes(page.render(self._scale, force_bitmap_format=raw.FPDFBitmap_BGRx).buffer)
            self._looks |= {addressof(text.raw.contents): (before, after) for text in layer}
            before = after

    def shows(self, text: Any, letter: Bounds) -> bool:
        """Tell whether one letter of a PDFium text object can be made out."""
        before, after = self._looks[addressof(text.contents)]
        for row in self._rows(letter, BYTES_A_PIXEL):
            if max(map(abs, map(sub, before[row], after[row])), default=0) >= LEAST_DIFFERENCE:
                return True
        return False

    def _layers_of(self, texts: list[Any]) -> list[list[Any]]:
        """Put each text in the layer after those of the earlier texts that it lies over."""
        layers: list[list[Any]] = [[] for _ in range(LAST_LAYER + 1)]
        depths = bytearray(self._width * self._height)  # how many layers each pixel has so far
        for text in texts:
            rows = self._rows(bounds_on_page(text), 1)
            depth = min(max(set(b"".join(depths[row] for row in rows)), default=0), LAST_LAYER)
            for row in rows:
                depths[row] = bytes([depth + 1]) * (row.stop - row.start)
            layers[depth].append(text)
        return layers

    def _rows(self, bounds: Bounds, size: int) -> list[slice]:
        """Return each row of the pixels in `bounds`, without its tips, for pixels of this size."""
        left, bottom, right, top = bounds
        tip = TIP * (top - bottom)
        top, bottom = self._top - top + tip, self._top - bottom - tip
        edges = left - self._left, top, right - self._left, bottom
        x0, y0, x1, y1 = (round(self._scale * edge) for edge in edges)
        across, down = (1 if length < THIN else 0 for length in (x1 - x0, y1 - y0))
        x0, x1 = (min(max(x, 0), self._width) for x in (x0 - across, x1 + across))
        ys = range(max(y0 - down, 0), min(y1 + down, self._height))
        return [slice(size * (y * self._width + x0), size * (y * self._width + x1)) for y in ys]


def is_plain(page: Any) -> bool:
    """Tell whether all of a page's text is sure to be seen: it is dark, whole and on bare paper."""
    left, bottom, right, top = page.get_bbox()
    things = list(page.get_objects(max_depth=1))
    texts = [each for each in things if each.type == raw.FPDF_PAGEOBJ_TEXT]
    others = [each for each in things if each.type != raw.FPDF_PAGEOBJ_TEXT]
    patches = [each.get_bounds() for each in others if not _is_thin_line(each)]
    if len(patches) > MOST_PATCHES or any(each.type == raw.FPDF_PAGEOBJ_FORM for each in others):
        return False
    for text in texts:
        x0, y0, x1, y1 = text.get_bounds()
        is_inside = left <= x0 and x1 <= right and bottom <= y0 and y1 <= top
        is_on_a_patch = any(p[0] < x1 and x0 < p[2] and p[1] < y1 and y0 < p[3] for p in patches)
        if is_on_a_patch or not (is_inside and _is_dark_and_whole(text)):
            return False
    return True


def cut_lines(page: Any) -> tuple[float, float]:
    """Return the x and the downward y at which a long, dashed line halves the page, or infinity."""
    width, height = page.get_size()
    x = y = inf
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        if raw.FPDFPageObj_GetDashCount(path) > 0:
            left, bottom, right, top = bounds_on_page(path)
            is_thin = min(right - left, top - bottom) < 2 * HAIRLINE
            if is_thin and left < width / 2 < right and bottom < height / 2 < top:
                x = width / 2 if top - bottom > CUT_LENGTH * height else x
                y = -height / 2 if right - left > CUT_LENGTH * width else y
    return x, y


def _is_thin_line(thing: Any) -> bool:
    """Tell whether an object is a rule or a frame, which is too thin to hide a letter."""
    fill, stroke, width = c_int(), c_int(), c_float()
    is_path = raw.FPDFPath_GetDrawMode(thing, fill, stroke)
    raw.FPDFPageObj_GetStrokeWidth(thing, width)
    return bool(is_path) and not fill.value and width.value * abs(thing.get_matrix().a) <= HAIRLINE


def _is_dark_and_whole(text: Any) -> bool:
    """Tell whether a text is filled with a dark, solid colour, and is not clipped."""
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    raw.FPDFPageObj_GetFillColor(text, red, green, blue, alpha)
    is_dark = min(red.value, green.value, blue.value) < DARK
    is_filled = raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_FILL
    is_clipped = raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(text)) > 0
    may_be_off = raw.FPDFPageObj_HasTransparency(text) or _is_in_a_layer(text)
    return is_dark and is_filled and not (is_clipped or may_be_off)


def _is_in_a_layer(text: Any) -> bool:
    """Tell whether a text is marked `OC`, as optional content that may be switched off."""
    name = (c_ushort * 32)()
    for index in range(raw.FPDFPageObj_CountMarks(text)):
        mark = raw.FPDFPageObj_GetMark(text, index)
        raw.FPDFPageObjMark_GetName(mark, name, sizeof(name), c_ulong())
        if name[:3] == [ord("O"), ord("C"), 0]:
            return True
    return False


def _set_drawn(texts: Iterable[Any], is_drawn: bool) -> None:
    """Say whether these objects are to be drawn with their page."""
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text, is_drawn)


def bounds_on_page(thing: Any) -> Bounds:
    """Return where an object is. PDFium gives its place within any forms that hold it."""
    bounds: Bounds = thing.get_bounds()
    while thing.container:
        thing = thing.container
        bounds = thing.get_matrix().on_rect(*bounds)
    return bounds


def drawn(data: bytes, index: int, part: Bounds, has_text: bool, pixels: int) -> "Image":
    """Return a part of a page, with its text or without, in about so many pixels."""
    with pypdfium2.PdfDocument(data) as document:
        page = document[index]
        page.set_cropbox(*part)
        _set_drawn(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]), has_text)
        scale = sqrt(pixels / (page.get_width() * page.get_height()))
        image: Image = page.render(scale).to_pil()
        return image.convert("RGB")
