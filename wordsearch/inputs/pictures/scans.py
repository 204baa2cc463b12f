"""Turn a picture into a page of tokens: its grids letter by letter, and other text word by word."""

import re
from collections.abc import Iterator
from math import degrees
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from ...files import ending_of
from ...model import PuzzleError
from ..formats.glyphs import Glyph, lines_of
from ..page import Page, Type
from .cells import LetteredLattice, read_grid
from .images import images_in
from .ink import Array, blobs_of, ink_of, without_rules
from .lattice import Lattice, lattices_in
from .recogniser import Phrase, Recogniser

LEVEL = 0.25  # degrees of tilt that do no harm
RULE = 2.2  # cells: the length of the shortest line that is taken away
SAME_TYPE = 1.4  # boxes round text of one size differ in height by up to this factor


class Refusal(NamedTuple):
    """What looked like a grid of so many cells, and why it was not read."""

    cells: int
    error: PuzzleError


class Scan(NamedTuple):
    """What one picture says. `refusals` tell why any other grids on it were not read."""

    page: Page
    grids: list[LetteredLattice]
    refusals: list[Refusal]


class LevelledPicture(NamedTuple):
    """A picture turned level, the grids that were read on it, and why any others were not."""

    pixels: Array
    grids: list[LetteredLattice]
    refusals: list[Refusal]


def scans_of(data: bytes, name: str, limited: bool) -> Iterator[Scan]:
    """Yield a scan of each picture in a file. One is left blank unless it has or follows a grid.

    Raise PuzzleError if some picture had what looked like a grid, but none could be read.
    """
    recogniser, refusals, follows_a_grid, has_grid = Recogniser(), [], False, False
    for number, image in enumerate(images_in(data, name, limited), 1):
        picture = _grids_in(np.asarray(image), recogniser)
        refusals += picture.refusals
        glyphs = [*_page_glyphs(picture, recogniser)] if picture.grids or follows_a_grid else []
        place = f"page {number}" if ending_of(name) == ".pdf" else "the picture"
        page = Page(lines_of(glyphs), place, drawn=True)
        yield Scan(page, picture.grids, picture.refusals)
        follows_a_grid, has_grid = bool(picture.grids), has_grid or bool(picture.grids)
    if refusals and not has_grid:
        raise max(refusals, key=lambda each: each.cells).error


def _grids_in(pixels: Array, recogniser: Recogniser) -> LevelledPicture:
    """Return the grids in dark ink or, if there are none, in light."""
    order = (True, False) if np.median(pixels[::8, ::8]) < 110 else (False, True)
    first = _grids_in_ink(pixels, order[0], recogniser)
    second = first if first.grids else _grids_in_ink(pixels, order[1], recogniser)
    return second if second.grids else first


def _grids_in_ink(pixels: Array, is_light: bool, recogniser: Recogniser) -> LevelledPicture:
    """Find the tilt and the pitch by a first look. Then level the picture, and read it unruled."""
    ink = ink_of(pixels, is_light)
    picture = LevelledPicture(pixels, [], [])
    rough = lattices_in(blobs_of(ink))
    if not rough:
        return picture
    across, down = rough[0].steps
    if abs(tilt := degrees(np.angle(across))) > LEVEL:
        picture = picture._replace(pixels=_turned(pixels, tilt, cv2.BORDER_REPLICATE))
        ink = _turned(ink, tilt, cv2.BORDER_CONSTANT)
    ink = without_rules(ink, int(RULE * max(abs(across), abs(down))))
    blobs = blobs_of(ink)
    lattices = lattices_in(blobs)
    for lattice in (each for each in lattices if _is_like(each, lattices[0])):
        try:
            picture.grids.append(read_grid(lattice, ink, blobs, recogniser))
        except PuzzleError as error:
            picture.refusals.append(Refusal(len(lattice.cells), error))
    return picture


def _is_like(lattice: Lattice, largest: Lattice) -> bool:
    """Tell whether a lattice could be another puzzle, and is not prose in a fixed-width font."""
    is_spaced = (
        abs(lattice.steps[0]) / lattice.height > 0.85 * abs(largest.steps[0]) / largest.height
    )
    return is_spaced and len(lattice.cells) > len(largest.cells) / 3


def _turned(pixels: Array, angle: float, border: int) -> Array:
    """Return the picture turned by so many degrees, on a canvas that loses no corner."""
    height, width = pixels.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = (abs(matrix[:, :2]) @ (width, height)).astype(int)
    matrix[:, 2] += (size - (width, height)) / 2
    return cv2.warpAffine(pixels, matrix, tuple(size), flags=cv2.INTER_CUBIC, borderMode=border)


def _page_glyphs(picture: LevelledPicture, recogniser: Recogniser) -> Iterator[Glyph]:
    """Yield the grids' letters in true rows and columns, and the words that stand round them."""
    pixels = picture.pixels.copy()
    for lattice, rows, _ in picture.grids:
        places, (across, down) = lattice.places(lattice.cells), lattice.steps
        diagonals = np.array([across + down, across - down, down - across, -across - down])
        corners = np.add.outer(places, 0.6 * diagonals).ravel()
        hull = cv2.convexHull(np.column_stack([corners.real, corners.imag]).astype(np.int32))
        cv2.fillConvexPoly(pixels, hull, np.median(pixels[::8, ::8], axis=(0, 1)).tolist())
        yield from _grid_glyphs(rows, places.mean(), abs(across), abs(down))
    texts = recogniser.texts(pixels)
    usual = median(text.height for text in texts) if texts else 0
    yield from (glyph for text in texts for glyph in _word_glyphs(text, usual))


def _grid_glyphs(rows: list[str], middle: complex, across: float, down: float) -> Iterator[Glyph]:
    """Yield the letters of a grid, evenly spaced round its middle."""
    size = min(across, down) * 0.7
    for row, letters in enumerate(rows):
        base = middle.imag + down * (row - (len(rows) - 1) / 2) + size / 3
        for column, letter in enumerate(letters):
            x = middle.real + across * (column - (len(letters) - 1) / 2)
            yield Glyph(letter, x - size / 3, x + size / 3, base, Type(size))


def _word_glyphs(text: Phrase, usual: float) -> Iterator[Glyph]:
    """Yield each word of a text as one glyph, in the `usual` size unless it is far from that."""
    is_usual = usual / SAME_TYPE < text.height < usual * SAME_TYPE
    size = 0.8 * (usual if is_usual else text.height)
    inset = 0.15 * size  # a box is wider than its text
    pitch = (text.right - text.left - 2 * inset) / max(1, len(text.text))
    for word in re.finditer(r"\S+", text.text):
        left = text.left + inset + pitch * word.start()
        right = text.left + inset + pitch * word.end()
        if word.end() < len(text.text):
            right = max(left + 1, right + pitch - 0.3 * size)
        yield Glyph(word[0], left, right, text.middle + size / 3, Type(size))
