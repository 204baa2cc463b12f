"""Turn a picture into a page: its grids, and the words that stand round them."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from ...files import ending_of
from ..formats.pdf import lines_of
from ..page import KnownGrid, Page
from .grids import DARK_PAPER, PictureGrid, grids_in, with_lost_row
from .images import images_in
from .ink import Array
from .recogniser import Recogniser


def scans_of(
    data: bytes, name: str, limited: bool, pages: Sequence[int]
) -> Iterator[tuple[Page, list[PictureGrid]]]:
    """Yield a page with its sound grids, and all its grids, for each picture or chosen PDF page.

    Words are read only beside a sound grid, or on the picture after one, which may have its list.
    """
    recogniser, follows_a_grid = Recogniser(), False
    for index, image in enumerate(images_in(data, name, limited, pages)):
        is_dark = bool(np.median(image[::8, ::8]) < DARK_PAPER)
        pixels, grids = grids_in(image, is_dark, recogniser)
        if all(grid.fault for grid in grids):  # perhaps its ink is the other way round
            level, others = grids_in(image, not is_dark, recogniser)
            if not all(grid.fault for grid in others):
                pixels, grids = level, others
        sound = [grid for grid in grids if not grid.fault]
        words = []
        if sound or follows_a_grid:
            # With no grid to read, lone letters are a key's.
            words = recogniser.words(_without_grids(pixels, sound), keeps_letters=bool(sound))
        lines = lines_of(words)
        grids = [grid if grid.fault else with_lost_row(grid, lines) for grid in grids]
        known = [KnownGrid(grid.rows, grid.lattice.box) for grid in grids if not grid.fault]
        page_name = f"page {pages[index] + 1}" if ending_of(name) == ".pdf" else "the picture"
        yield Page(lines, page_name, grids=known), grids
        follows_a_grid = bool(sound)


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
