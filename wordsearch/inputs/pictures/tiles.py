"""Cut each letter out of the ink, and have it recognised twice, at two sizes.

The letters are shown in rows, far enough apart that the model reads no spelling into them. There a
letter's height and its place on the line tell an i from an l, which a letter alone cannot.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import cv2
import numpy as np

from ...model import Cell
from .ink import Array, patches_of
from .lattice import Lattice
from .recogniser import SIDE, Guess, Recogniser

VIEWS = ((2.1, 48), (1.8, 40))  # the height of a tile in letters, and its width in pixels
SLOTS = 10  # letters in a row


class Letter(NamedTuple):
    """A letter's ink, from 0 to 1, and how far its middle is below that of its cell."""

    ink: Array
    drop: float


def guesses_for(
    lattice: Lattice, cells: list[Cell], ink: Array, recogniser: Recogniser
) -> dict[Cell, Guess]:
    """Return a guess for each of the cells that has a letter's worth of ink."""
    places = zip(cells, lattice.places(cells), strict=True)
    cut = {cell: letter for cell, place in places if (letter := _cut_out(lattice, place, ink))}
    if not cut:
        return {}
    height = float(np.percentile([len(letter.ink) - 4 for letter in cut.values()], 75))
    views = [
        _read([_tile(letter, side * height, width) for letter in cut.values()], recogniser)
        for side, width in VIEWS
    ]
    return {cell: _mean(guesses) for cell, *guesses in zip(cut, *views, strict=False)}


def _read(tiles: list[Array], recogniser: Recogniser) -> Iterator[Guess]:
    """Yield a guess for each tile, and then for any that were added to fill the last row."""
    tiles = tiles + tiles[:1] * (-len(tiles) % SLOTS)
    rows = [np.hstack(tiles[start : start + SLOTS]) for start in range(0, len(tiles), SLOTS)]
    return recogniser.guesses(rows, SLOTS)


def _mean(guesses: list[Guess]) -> Guess:
    """Return several guesses as one."""
    seen = {char for guess in guesses for char in guess}
    return {char: fmean(guess.get(char, 0) for guess in guesses) for char in sorted(seen)}


def _cut_out(lattice: Lattice, place: complex, ink: Array) -> Letter | None:
    """Return the letter at `place` with its accent, if there is one."""
    across, down = map(abs, lattice.steps)
    width, height = int(1.5 * across), int(1.7 * down)
    window = cv2.getRectSubPix(ink, (width, height), (place.real, place.imag))
    labels, boxes = patches_of(window)
    left, top, wide, high, area = boxes.T
    x, y = abs(left + wide / 2 - width / 2), abs(top + high / 2 - height / 2)
    is_own = (x < min(0.42 * across, lattice.height)) & (y < 0.52 * down)
    is_own &= (left > 0) & (top > 0) & (left + wide < width) & (top + high < height)
    is_own &= area > (lattice.height / 11) ** 2  # no speck
    is_own &= np.minimum(wide, high) < 1.55 * lattice.height  # no ring or tile round the letter
    if not np.any(is_own & (high > 0.4 * lattice.height)):
        return None
    peak = window[labels == 1 + np.argmax(area * is_own)].max()
    own = [n for n in 1 + np.flatnonzero(is_own) if window[labels == n].max() > 0.45 * peak]
    mask = cv2.dilate(np.isin(labels, own).astype(np.uint8), np.ones((5, 5), np.uint8))
    x0, y0, w, h = cv2.boundingRect(mask)
    shades = np.minimum(window * mask / (0.9 * peak), 1)
    return Letter(shades[y0 : y0 + h, x0 : x0 + w], y0 + h / 2 - height / 2)


def _tile(letter: Letter, side: float, width: int) -> Array:
    """Return the letter on a tile of this width, scaled so that `side` is its height."""
    tall, wide = letter.ink.shape
    scale = min(SIDE / side, (SIDE - 1) / tall)
    size = max(1, round(min(wide * scale, width))), max(1, round(tall * scale))
    small = cv2.resize(
        letter.ink, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    top = int(np.clip(round((SIDE - size[1]) / 2 + letter.drop * scale), 0, SIDE - size[1]))
    left = (width - size[0]) // 2
    return np.pad(small, [(top, SIDE - size[1] - top), (left, width - size[0] - left)])
