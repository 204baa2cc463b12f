"""Get the pixels of a picture, of a Word file's images or of a PDF's pages."""

import io
import warnings
from collections.abc import Iterator, Sequence
from math import sqrt
from zipfile import ZipFile

import numpy as np
from PIL import Image, ImageOps, ImageStat

from ...files import ending_of
from ...model import LimitError, PuzzleError
from ..formats.pdf import rendered_pages
from .ink import Array

MAX_PIXELS = 50_000_000
WORKING_PIXELS = 3_500_000  # a page at about 190 to the inch
MOST_ENLARGED = 3  # times; a small picture gains nothing from more
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Pillow runs another program for some
ENDINGS_IN_WORD = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
PALE, MOSTLY_CLEAR = 200, 64  # of 255: pale strokes on a clear ground need a dark one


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
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if limited and image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16 bits of grey
                image = image.convert("I").point(lambda value: value / 257)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        too_large = LimitError(f"expected at most {MAX_PIXELS // 10**6} megapixels, found more")
        raise too_large if limited else PuzzleError("expected a smaller picture") from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        found = "a file that is damaged, or of another kind; save or download it again"
        raise PuzzleError(f"expected a picture, found {found}") from None
    scale = min(MOST_ENLARGED, sqrt(WORKING_PIXELS / (image.width * image.height)))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BICUBIC)
    if image.mode == "RGB":
        return np.asarray(image)
    opacity = image.getchannel("A")
    is_pale = ImageStat.Stat(image.convert("L"), opacity).median[0] > PALE
    is_mostly_clear = ImageStat.Stat(opacity).mean[0] < MOSTLY_CLEAR
    ground = Image.new("RGBA", size, "black" if is_pale and is_mostly_clear else "white")
    return np.asarray(Image.alpha_composite(ground, image).convert("RGB"))
