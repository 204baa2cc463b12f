"""Tell ink from paper, and gather it into blobs that could be letters."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np

Array = np.ndarray[Any, Any]
WIDEST_STROKE = 41  # pixels; anything wider is paper
FAINTEST = 22  # of 255: any less difference from the paper is noise
HALO = 0.4  # of the strongest ink nearby: any less is the blur round a stroke
VIVID, VIVID_SHARE = 45, 0.001  # of 255, and of the pixels: a picture with so much has colour
MARKER = 0.6  # how much darker a highlighter leaves the brightest colour, for its vividness
SHORTEST_LETTER = 7  # pixels
MOST_BLOBS = 4000  # the tallest are kept, as the work grows with their square
SPECK = 0.3  # of a box's height: anything shorter inside it is no letter


class Blobs(NamedTuple):
    """Patches of ink that could be letters. A centre is `x + y * 1j`."""

    centres: Array
    widths: Array
    heights: Array
    strengths: Array

    def where(self, chosen: Array) -> "Blobs":
        """Return the chosen ones."""
        return Blobs(*(values[chosen] for values in self))


def paper_of(pixels: Array) -> list[float]:
    """Return the colour that most of a picture has."""
    return list(np.median(pixels[::8, ::8], axis=(0, 1)))


def inks_of(pixels: Array, is_light: bool) -> Iterator[Array]:
    """Yield how much darker, or lighter, each pixel is than the paper round it.

    First comes the ink without any highlighter, if there may be some, and then ink of any colour.
    """
    smooth = cv2.GaussianBlur(pixels, (0, 0), 0.9)
    operation = cv2.MORPH_TOPHAT if is_light else cv2.MORPH_BLACKHAT
    if not is_light:
        paper = np.maximum(paper_of(pixels), 1)
        planes = cv2.split(cv2.transform(smooth, np.diag(paper.min() / paper)))  # on grey paper
        brightest = np.maximum.reduce(planes)
        vividness = brightest - np.minimum.reduce(planes)
        if np.mean(vividness > VIVID) > VIVID_SHARE:
            darkness = cv2.morphologyEx(brightest, operation, square(WIDEST_STROKE))
            yield _without_grain(cv2.addWeighted(darkness, 1, vividness, -MARKER, 0))
    by_colour = cv2.morphologyEx(smooth, operation, square(WIDEST_STROKE))
    yield _without_grain(np.maximum.reduce(cv2.split(by_colour)))


def _without_grain(ink: Array) -> Array:
    """Return the ink less what bare paper has."""
    grain = np.uint8(np.median(ink[::4, ::4]))
    return np.asarray(np.maximum(ink, grain) - grain)


def without_shading(ink: Array, width: int) -> Array:
    """Return the ink without any pale band of this width, such as a grey marker leaves."""
    bands = cv2.morphologyEx(ink, cv2.MORPH_OPEN, square(width))
    return cv2.subtract(ink, np.minimum(bands, np.uint8(HALO * ink.max())))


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


def blobs_of(ink: Array) -> Blobs:
    """Return the blobs, but for specks, and boxes or rings round others."""
    labels, boxes = patches_of(ink)
    strengths = np.zeros(len(boxes) + 1, np.uint8)
    np.maximum.at(strengths, labels[labels > 0], ink[labels > 0])
    left, top, width, height, _ = boxes.T
    centres = left + width / 2 + 1j * (top + height / 2)
    blobs = Blobs(centres, width, height, strengths[1:].astype(float))
    blobs = blobs.where(height >= SHORTEST_LETTER)
    blobs = blobs.where(np.argsort(-blobs.heights, kind="stable")[:MOST_BLOBS])
    are_frames = []
    for centre, width, height, strength in zip(*blobs, strict=True):
        offsets = blobs.centres - centre
        is_inside = 2 * abs(offsets.real) + blobs.widths < width - 2
        is_inside &= 2 * abs(offsets.imag) + blobs.heights < height - 2
        is_plain = (blobs.heights > SPECK * height) & (blobs.strengths > strength / 2)
        are_frames.append(np.any(is_inside & is_plain))
    return blobs.where(~np.array(are_frames, bool))
