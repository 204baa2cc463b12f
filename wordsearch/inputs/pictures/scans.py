"""Turn a picture into a page: its grids, and the words that stand round them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from ..files import ReadOptions
from ..formats.pdf import Glyph, lines_of
from ..page import ImageSource, KnownGrid, Page, Type
from .grids import PictureGrid, grids_in, with_lost_row
from .images import image_of
from .ink import Array, paper_of
from .levelling import Picture
from .models import Models
from .sifting import letters_found, sifted
from .text import Phrase, phrases_in, text_boxes, tick_boxes

WORKING_PIXELS = 3_500_000  # a page at about 190 to the inch
SPACE_WIDTH = 0.3  # ems


class Scan(NamedTuple):
    """A picture as a page with its sound grids; all its grids; and notes on its text."""

    page: Page
    grids: list[PictureGrid]
    notes: list[str]


def scans_of(sources: Sequence[tuple[str, ImageSource]], options: ReadOptions) -> Iterator[Scan]:
    """Yield each picture as a page of the name that it is paired with. A damaged one is blank.

    Words are read only beside a sound grid, or on the picture after one, which may have its list.
    """
    models = Models()
    before: list[PictureGrid] = []
    for number, (name, source) in enumerate(sources, 1):
        if len(sources) > 1 and options.progress:
            options.progress(f"page {number} of {len(sources)}")
        image = image_of(source, WORKING_PIXELS, options.limited)
        if image is None:
            yield Scan(Page([], name), [], [])
            continue
        picture, grids = grids_in(np.asarray(image), models)
        sound = [grid for grid in grids if not grid.fault]
        phrases = _phrases(picture, sound, before, models) if sound or before else []
        phrases, notes = sifted(phrases, picture, [grid.rows for grid in sound + before])
        lines = lines_of(list(chain.from_iterable(map(_placed_words, phrases))))
        grids = [grid if grid.fault else with_lost_row(grid, lines) for grid in grids]
        known = [KnownGrid(grid.rows, grid.lattice.box) for grid in grids if not grid.fault]
        yield Scan(Page(lines, name, grids=known), grids, notes)
        before = sound


def _phrases(
    picture: Picture, sound: list[PictureGrid], before: list[PictureGrid], models: Models
) -> list[Phrase]:
    """Return the phrases round the sound grids, or on a page that follows some.

    A tick box looks like an O. Such marks are rubbed out, if the grids then have more of the text.
    """
    grids = sound + before
    pixels = _without_grids(picture.pixels, sound)
    boxes = text_boxes(pixels, grids[0].lattice.height, models)
    phrases = [phrase for box in boxes for phrase in phrases_in(pixels, box, models)]
    ticks = tick_boxes(picture.ink, boxes)
    if ticks.any():
        pixels = cv2.inpaint(pixels, ticks.astype(np.uint8), 2, cv2.INPAINT_NS)
        unticked = [phrase for box in boxes for phrase in phrases_in(pixels, box, models)]
        rows = [grid.rows for grid in grids]
        if letters_found(unticked, rows) > letters_found(phrases, rows):
            phrases = unticked
    if not sound:  # lone letters are then a key's
        return [phrase for phrase in phrases if len(phrase.text) > 1 and not phrase.is_spaced]
    return phrases


def _without_grids(pixels: Array, grids: list[PictureGrid]) -> Array:
    """Return the picture with paper painted over the grids and their labels."""
    pixels = pixels.copy()
    for grid in grids:
        across, down = grid.lattice.steps
        diagonals = np.array([across + down, across - down, down - across, -across - down])
        places = grid.lattice.places(grid.lattice.cells + grid.labels)
        corners = np.add.outer(places, 0.6 * diagonals).ravel()  # a little beyond each cell
        hull = cv2.convexHull(np.column_stack([corners.real, corners.imag]).astype(np.int32))
        left, top, width, height = cv2.boundingRect(np.maximum(hull, 0))
        cv2.fillConvexPoly(pixels, hull, paper_of(pixels[top : top + height, left : left + width]))
    return pixels


def _placed_words(phrase: Phrase) -> Iterator[Glyph]:
    """Yield each word of a phrase at about its place, with just one space before the next."""
    text, box, size, _ = phrase
    pitch = (box.right - box.left) / len(text)
    for word in re.finditer(r"\S+", text):
        left, right = box.left + pitch * word.start(), box.left + pitch * word.end()
        if word.end() < len(text):
            right = max(left + 1, right + pitch - SPACE_WIDTH * size)
        yield Glyph(word[0], left, right, box.bottom, Type(size))
