"""Open the pictures in a file, and tell their ink from their paper, whatever the colours."""

import io
import warnings
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any
from zipfile import ZipFile

import cv2
import numpy as np
from PIL import Image, ImageOps, ImageStat

from ...files import ending_of
from ...model import LimitError, PuzzleError
from ..formats.pdf import rendered_pages

Array = np.ndarray[Any, Any]
MAX_PIXELS = 50_000_000
WORKING_PIXELS = 3_500_000  # a page at about 190 to the inch
MOST_ENLARGED = 3  # times; a small picture gains nothing from more
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Pillow runs another program for some
ENDINGS_IN_WORD = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
PALE, MOSTLY_CLEAR = 200, 64  # of 255: pale strokes on a clear ground need a dark one
WIDEST_STROKE = 41  # pixels; anything wider is paper
FAINTEST = 22  # of 255: any less difference from the paper is noise
HALO = 0.4  # of the strongest ink nearby: any less is the blur round a stroke


def images_in(data: bytes, name: str, limited: bool, pages: Sequence[int]) -> Iterator[Array]:
    """Yield the pixels of a picture, of a Word file's images, or of these pages of a PDF."""
    if ending_of(name) == ".pdf":
        yield from map(np.asarray, rendered_pages(data, pages, WORKING_PIXELS))
    elif ending_of(name) == ".docx":
        archive = ZipFile(io.BytesIO(data))  # which was checked when its text was read
        for member in archive.namelist():
            if member.startswith("word/media/") and ending_of(member) in ENDINGS_IN_WORD:
                yield _pixels_of(archive.read(member), limited)
    else:
        yield _pixels_of(data, limited)


def _pixels_of(data: bytes, limited: bool) -> Array:
    """Return an image file's picture: upright, at a size to work in, on a ground that shows it."""
    too_large = LimitError(f"expected at most {MAX_PIXELS // 10**6} megapixels, found more")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if limited and image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16 bits of grey
                image = image.convert("I").point(lambda value: value / 257)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large if limited else PuzzleError("expected a smaller picture") from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        found = "a file that is damaged, or of another kind; save or download it again"
        raise PuzzleError(f"expected a picture, found {found}") from None
    scale = min(MOST_ENLARGED, sqrt(WORKING_PIXELS / (image.width * image.height)))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BICUBIC)
    opacity = image.getchannel("A")
    is_pale = ImageStat.Stat(image.convert("L"), opacity).median[0] > PALE
    is_mostly_clear = ImageStat.Stat(opacity).mean[0] < MOSTLY_CLEAR
    ground = Image.new("RGBA", size, "black" if is_pale and is_mostly_clear else "white")
    return np.asarray(Image.alpha_composite(ground, image).convert("RGB"))


def turned(pixels: Array, angle: float, border: int) -> Array:
    """Return the picture turned by so many degrees, on a canvas that loses no corner."""
    height, width = pixels.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = (abs(matrix[:, :2]) @ (width, height)).astype(int)
    matrix[:, 2] += (size - (width, height)) / 2
    return cv2.warpAffine(pixels, matrix, tuple(size), flags=cv2.INTER_CUBIC, borderMode=border)


def ink_of(pixels: Array, is_light: bool) -> Array:
    """Return how much darker, or lighter, each pixel is than the paper round it, in any colour."""
    smooth = cv2.GaussianBlur(pixels, (0, 0), 0.9)
    operation = cv2.MORPH_TOPHAT if is_light else cv2.MORPH_BLACKHAT
    by_colour = cv2.morphologyEx(smooth, operation, square(WIDEST_STROKE))
    ink = np.maximum(np.maximum(by_colour[..., 0], by_colour[..., 1]), by_colour[..., 2])
    grain = np.uint8(np.median(ink[::4, ::4]))
    return np.asarray(np.maximum(ink, grain) - grain)


def without_rules(ink: Array, length: int) -> Array:
    """Return the ink without any level or upright line of this length."""
    thick = cv2.dilate(ink, square(3))  # so that a line may slope a little
    level = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, length), np.uint8))
    upright = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((length, 1), np.uint8))
    return cv2.subtract(ink, cv2.dilate(np.maximum(level, upright), square(3)))


def patches_of(ink: Array) -> tuple[Array, Array]:
    """Return which patch each pixel is in, from 1, and their left, top, width, height and area."""
    strongest_nearby = cv2.dilate(ink, square(11))
    is_ink = (ink > FAINTEST) & (ink > HALO * strongest_nearby)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    return labels, boxes[1:]


def square(side: int) -> Array:
    """Return the neighbourhood of so many pixels a side, as OpenCV takes it."""
    return np.ones((side, side), np.uint8)
