"""Open the pictures in a file: itself, a Word file's images, or a PDF's pages."""

import io
import warnings
from collections.abc import Iterator
from math import sqrt

from PIL import Image, ImageOps, ImageStat

from ...files import ending_of
from ...model import LimitError, PuzzleError
from ..formats.refusals import opening, unzipped

MAX_PIXELS = 50_000_000
PIXELS = 3_500_000  # to work in: a page at about 190 to the inch
MOST_ENLARGED = 3
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
IN_WORD = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")


def images_in(data: bytes, name: str, limited: bool) -> Iterator[Image.Image]:
    """Yield each picture, upright and of a size to work in. If `limited`, refuse a huge one."""
    if ending_of(name) == ".pdf":
        from ..formats.pdf import rendered_pages

        yield from rendered_pages(data, PIXELS)
    elif ending_of(name) == ".docx":
        archive = unzipped(data, limited)
        members = (member for member in archive.namelist() if member.startswith("word/media/"))
        yield from (_opened(archive.read(m), limited) for m in members if ending_of(m) in IN_WORD)
    else:
        yield _opened(data, limited)


def _opened(data: bytes, limited: bool) -> Image.Image:
    """Return the picture in an image file, on a ground that shows whatever is drawn on it."""
    with opening("a picture", data), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        too_large = LimitError(f"expected at most {MAX_PIXELS // 10**6} megapixels, found more")
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
        except Image.DecompressionBombError:
            raise too_large if limited else PuzzleError("expected a smaller picture") from None
        if limited and image.width * image.height > MAX_PIXELS:
            raise too_large
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16 bits of grey
            image = image.convert("I").point(lambda value: value / 257)
        image = image.convert("RGBA")
    scale = min(MOST_ENLARGED, sqrt(PIXELS / (image.width * image.height)))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BICUBIC)
    is_pale = ImageStat.Stat(image.convert("L"), image.getchannel("A")).median[0] > 200
    is_sparse = ImageStat.Stat(image.getchannel("A")).mean[0] < 64
    ground = Image.new("RGBA", size, "black" if is_pale and is_sparse else "white")
    return Image.alpha_composite(ground, image).convert("RGB")
