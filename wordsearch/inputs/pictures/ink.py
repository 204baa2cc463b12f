"""Tell ink from paper, whatever their colours, and gather it into blobs."""

from typing import Any, NamedTuple

import cv2
import numpy as np

Array = np.ndarray[Any, Any]
WIDEST_STROKE = 41  # pixels
FAINTEST = 22  # of 255: any less difference from the paper is noise
SHORTEST_LETTER = 7  # pixels
MOST_BLOBS = 4000  # the tallest are kept


class Blobs(NamedTuple):
    """Patches of ink that could be letters. A centre is `x + y * 1j`."""

    centres: Array
    widths: Array
    heights: Array
    strengths: Array

    def where(self, chosen: Array) -> "Blobs":
        """Return the chosen ones."""
        return Blobs(*(values[chosen] for values in self))


def ink_of(pixels: Array, is_light: bool) -> Array:
    """Return how much darker, or lighter, each pixel is than the paper round it, in any colour."""
    kernel = np.ones((WIDEST_STROKE, WIDEST_STROKE), np.uint8)
    smooth = cv2.GaussianBlur(pixels, (0, 0), 0.9)
    ink = cv2.morphologyEx(smooth, cv2.MORPH_TOPHAT if is_light else cv2.MORPH_BLACKHAT, kernel)
    most = np.maximum(np.maximum(ink[..., 0], ink[..., 1]), ink[..., 2])
    grain = np.uint8(np.median(most[::4, ::4]))
    return np.asarray(np.maximum(most, grain) - grain)


def without_rules(ink: Array, length: int) -> Array:
    """Return the ink without any level or upright line of this length."""
    thick = cv2.dilate(ink, np.ones((3, 3), np.uint8))  # so that a line may slope a little
    shapes = (1, length), (length, 1)
    level, upright = (cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones(s, np.uint8)) for s in shapes)
    return cv2.subtract(ink, cv2.dilate(np.maximum(level, upright), np.ones((3, 3), np.uint8)))


def patches_of(ink: Array) -> tuple[Array, Array]:
    """Return which patch each pixel is in, from 1, and their left, top, width, height and area."""
    nearby = cv2.dilate(ink, np.ones((11, 11), np.uint8))
    is_ink = (ink > FAINTEST) & (ink > 0.4 * nearby)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    return labels, boxes[1:]


def blobs_of(ink: Array) -> Blobs:
    """Return the blobs, but for specks, and boxes or rings round others."""
    labels, boxes = patches_of(ink)
    strengths = np.zeros(len(boxes) + 1, np.uint8)
    np.maximum.at(strengths, labels[labels > 0], ink[labels > 0])
    left, top, width, height, _ = boxes.T
    blobs = Blobs(left + width / 2 + 1j * (top + height / 2), width, height, strengths[1:] * 1.0)
    blobs = blobs.where(height >= SHORTEST_LETTER)
    blobs = blobs.where(np.argsort(-blobs.heights, kind="stable")[:MOST_BLOBS])
    return blobs.where(
        np.array([not _is_round_another(blobs, i) for i in range(len(blobs[0]))], bool)
    )


def _is_round_another(blobs: Blobs, index: int) -> bool:
    """Tell whether another blob, too large to be a speck, lies wholly inside this one's box."""
    centre, width, height, strength = (values[index] for values in blobs)
    inside = 2 * abs((blobs.centres - centre).real) + blobs.widths < width - 2
    inside &= 2 * abs((blobs.centres - centre).imag) + blobs.heights < height - 2
    return bool(np.any(inside & (blobs.heights > 0.3 * height) & (blobs.strengths > strength / 2)))
