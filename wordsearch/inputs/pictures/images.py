"""Open a picture: upright, at a size to work in, and on a ground that shows it."""

import io
import struct
import warnings
from math import sqrt

from PIL import Image, ImageOps, ImageStat

from ...errors import LimitError, PuzzleError
from ..page import ImageSource

MAX_PIXELS = 50_000_000
MOST_ENLARGED = 3  # times; a small picture gains nothing from more
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Pillow runs another program for some
TEXT_RECORDS, FEWEST_TEXTS = (83, 84), 8  # in an EMF file; a grid has one for each row or cell
PALE, MOSTLY_CLEAR = 200, 64  # of 255: pale strokes on a clear ground need a dark one


def image_of(source: ImageSource, pixels: int, limited: bool) -> Image.Image | None:
    """Return a picture in RGB, with at most about so many pixels; or None if it is damaged."""
    if not isinstance(source, bytes):
        return source(pixels)
    image = _decoded(source, limited)
    if image is None:
        _reject_drawn_text(source)
        return None
    scale = min(MOST_ENLARGED, sqrt(pixels / (image.width * image.height)))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BICUBIC)
    if image.mode == "RGB":
        return image
    opacity = image.getchannel("A")
    is_pale = ImageStat.Stat(image.convert("L"), opacity).median[0] > PALE
    is_mostly_clear = ImageStat.Stat(opacity).mean[0] < MOSTLY_CLEAR
    ground = Image.new("RGBA", size, "black" if is_pale and is_mostly_clear else "white")
    return Image.alpha_composite(ground, image).convert("RGB")


def _reject_drawn_text(data: bytes) -> None:
    """Raise PuzzleError for a Windows drawing, such as a pasted table, that has much text."""
    start, texts = 0, 0
    while data[40:44] == b" EMF" and start + 8 <= len(data):
        kind, length = struct.unpack_from("<II", data, start)
        texts += 1 if kind in TEXT_RECORDS else 0
        start += max(length, 8)
    if texts >= FEWEST_TEXTS:
        cause = "expected a picture that can be read, found a Windows drawing (EMF) with much text"
        raise PuzzleError(f"{cause}; save the file as a PDF, and give that")


def _decoded(data: bytes, limited: bool) -> Image.Image | None:
    """Return an image file's picture, upright, if it has one. Raise PuzzleError if it is huge."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if limited and image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16 bits of grey
                image = image.convert("I").point(lambda value: value / 257)
            return image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        too_large = LimitError(f"expected at most {MAX_PIXELS // 10**6} megapixels, found more")
        raise too_large if limited else PuzzleError("expected a smaller picture") from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        return None
