"""Turn a picture into a page: its grids as they were found, and the words that stand round them."""

import re
from collections.abc import Iterator, Sequence
from math import degrees
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from ...files import ending_of
from ..formats.glyphs import Glyph, lines_of
from ..page import Box, KnownGrid, Line, Page, Type
from .cells import CURE, PictureGrid, read_grid
from .images import Array, images_in, ink_of, turned, without_rules
from .lattice import Lattice, blobs_of, lattices_in
from .recogniser import Phrase, Recogniser

DARK_PAPER = 110  # of 255
LEVEL = 0.25  # degrees of tilt that do no harm
SHORTEST_RULE = 2.2  # cells; any shorter line could be letters
AS_SPACED = 0.85  # of the largest grid's spacing; prose in a fixed-width font has less
THUMBNAIL = 0.75  # of the largest grid's pitch: a key that is printed beside its puzzle has less
SAME_TYPE = 1.4  # boxes round text of one size differ in height by up to this factor
TYPE_SIZE, PADDING = 0.8, 0.15  # of the height of a box round text; and of the type's size
SPACE_WIDTH = 0.3  # of the type's size
LARGEST_TYPE = 1.2  # of a row, in steps; a title of as many letters and as wide has larger
LONE_LETTERS = r"\w( +\w)*"


class Scan(NamedTuple):
    """What one picture says: its page, which has the sound grids; and every grid, sound or not."""

    page: Page
    grids: list[PictureGrid]


def scans_of(data: bytes, name: str, limited: bool, pages: Sequence[int]) -> Iterator[Scan]:
    """Yield a scan of each picture in a file, or of these pages of a PDF, counted from 0.

    Words are read only beside a sound grid, or on the picture after one, which may have its list.
    """
    recogniser, follows_a_grid = Recogniser(), False
    for index, image in enumerate(images_in(data, name, limited, pages)):
        pixels, grids = _grids_in(image, recogniser)
        sound = [grid for grid in grids if not grid.fault]
        phrases = []
        if sound or follows_a_grid:
            phrases = recogniser.phrases(_without_grids(pixels, sound))
        if not sound:  # lone letters here are a key's
            phrases = [each for each in phrases if not re.fullmatch(LONE_LETTERS, each.text)]
        lines = _lines_of(phrases)
        grids = [_with_lost_row(grid, lines) for grid in grids]
        known = [KnownGrid(grid.rows, _box_of(grid.lattice)) for grid in grids if not grid.fault]
        place = f"page {pages[index] + 1}" if ending_of(name) == ".pdf" else "the picture"
        yield Scan(Page(lines, place, grids=known), grids)
        follows_a_grid = bool(sound)


def _grids_in(pixels: Array, recogniser: Recogniser) -> tuple[Array, list[PictureGrid]]:
    """Return the picture turned level, and its grids, in dark ink or in light."""
    is_dark = bool(np.median(pixels[::8, ::8]) < DARK_PAPER)
    tries = []
    for is_light in is_dark, not is_dark:
        level, grids = _grids_in_ink(pixels, is_light, recogniser)
        if any(not grid.fault for grid in grids):
            return level, grids
        tries.append((level, grids))
    return tries[0]


def _grids_in_ink(
    pixels: Array, is_light: bool, recogniser: Recogniser
) -> tuple[Array, list[PictureGrid]]:
    """Find the tilt and the pitch by a first look. Then level the picture, and read it unruled."""
    ink = ink_of(pixels, is_light)
    rough = lattices_in(blobs_of(ink))
    if not rough:
        return pixels, []
    across, down = rough[0].steps
    tilt = degrees(np.angle(across))
    if abs(tilt) > LEVEL:
        pixels = turned(pixels, tilt, cv2.BORDER_REPLICATE)
        ink = turned(ink, tilt, cv2.BORDER_CONSTANT)
    ink = without_rules(ink, int(SHORTEST_RULE * max(abs(across), abs(down))))
    blobs = blobs_of(ink)
    lattices = lattices_in(blobs)
    alike = [lattice for lattice in lattices if _is_like(lattice, lattices[0])]
    grids = [read_grid(lattice, ink, blobs, recogniser) for lattice in alike]
    least = THUMBNAIL * max((_pitch(grid.lattice) for grid in grids if not grid.fault), default=0)
    return pixels, [grid for grid in grids if not grid.fault or _pitch(grid.lattice) >= least]


def _pitch(lattice: Lattice) -> float:
    """Return the pixels from one letter to the next in a row."""
    return abs(lattice.steps[0])


def _is_like(lattice: Lattice, largest: Lattice) -> bool:
    """Tell whether a lattice could be another puzzle, and is not a list or prose."""
    is_spaced = _pitch(lattice) / lattice.height > AS_SPACED * _pitch(largest) / largest.height
    return is_spaced and len(lattice.cells) > len(largest.cells) / 3


def _box_of(lattice: Lattice) -> Box:
    """Return the level box round a lattice's cells."""
    middle, (across, down) = lattice.places(lattice.cells).mean(), lattice.steps
    wide, high = abs(across) * len(lattice.columns) / 2, abs(down) * len(lattice.rows) / 2
    return Box(middle.real - wide, middle.real + wide, middle.imag - high, middle.imag + high)


def _without_grids(pixels: Array, grids: list[PictureGrid]) -> Array:
    """Return the picture with paper painted over the grids and their labels."""
    pixels = pixels.copy()
    paper = np.median(pixels[::8, ::8], axis=(0, 1)).tolist()
    for grid in grids:
        across, down = grid.lattice.steps
        diagonals = np.array([across + down, across - down, down - across, -across - down])
        places = grid.lattice.places(grid.lattice.cells + grid.labels)
        corners = np.add.outer(places, 0.6 * diagonals).ravel()  # a little beyond each cell
        hull = cv2.convexHull(np.column_stack([corners.real, corners.imag]).astype(np.int32))
        cv2.fillConvexPoly(pixels, hull, paper)
    return pixels


def _with_lost_row(grid: PictureGrid, lines: Sequence[Line]) -> PictureGrid:
    """Return the grid, with a fault if one of the lines is a further row that stands apart."""
    if grid.fault or not any(_is_a_row(line, grid.lattice) for line in lines):
        return grid
    cause = "expected a grid that is a full rectangle, found a row that stands apart"
    return grid._replace(fault=f"{cause}; {CURE}")


def _is_a_row(line: Line, lattice: Lattice) -> bool:
    """Tell whether a line has a letter for each column, spread out as no word or title is."""
    box, pitch = _box_of(lattice), _pitch(lattice)
    tokens = [each for each in line.tokens if box.left < each.right and each.left < box.right]
    letters = "".join(token.text for token in tokens)
    if len(letters) != len(lattice.columns) or not letters.isalpha():
        return False
    spans = tokens[0].left < box.left + pitch and tokens[-1].right > box.right - pitch
    is_spread = all(each.right - each.left > pitch * (len(each.text) - 1) * 0.8 for each in tokens)
    return spans and is_spread and tokens[0].type.size < LARGEST_TYPE * pitch


def _lines_of(phrases: list[Phrase]) -> list[Line]:
    """Return the lines that the phrases form."""
    usual = median(phrase.height for phrase in phrases) if phrases else 0
    return lines_of([word for phrase in phrases for word in _words_of(phrase, usual)])


def _words_of(phrase: Phrase, usual: float) -> Iterator[Glyph]:
    """Yield each word where it would stand, in the `usual` size unless it is far from that."""
    is_usual = usual / SAME_TYPE < phrase.height < usual * SAME_TYPE
    size = TYPE_SIZE * (usual if is_usual else phrase.height)
    start, end = phrase.left + PADDING * size, phrase.right - PADDING * size
    pitch = (end - start) / max(1, len(phrase.text))
    for word in re.finditer(r"\S+", phrase.text):
        left, right = start + pitch * word.start(), start + pitch * word.end()
        if word.end() < len(phrase.text):  # leave just one space before the next
            right = max(left + 1, right + pitch - SPACE_WIDTH * size)
        yield Glyph(word[0], left, right, phrase.middle + size / 3, Type(size))
