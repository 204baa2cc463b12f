"""Read the grids of a picture.

A grid has a *fault*, and is not to be used, unless it is a rectangle and is mostly beyond doubt.
"""

from collections import Counter
from math import degrees
from typing import NamedTuple

import cv2
import numpy as np

from ...model import Cell
from ...wording import counted
from ..page import Line
from .ink import Array, Blobs, blobs_of, ink_of, without_rules
from .lattice import Lattice, lattices_in, strays
from .recogniser import UNREAD, Recogniser, Verdict

DARK_PAPER = 110  # of 255
LEVEL = 0.25  # degrees of tilt that do no harm
SHORTEST_RULE = 2.2  # cells; any shorter line could be letters
AS_SPACED = 0.85  # of the largest grid's spacing; prose in a fixed-width font has less
THUMBNAIL = 0.75  # of the largest grid's pitch: a key that is printed beside its puzzle has less
LARGEST_TYPE = 1.2  # of a row, in steps; a title of as many letters and as wide has larger
SURE = 0.8  # the chance below which a letter is doubtful
MOST_DOUBTFUL, MOST_ALIKE = 0.08, 0.6  # of the cells
FEWEST_DIGITS, FIRST_LABELS = 3, "ABCDE"  # either shows that a line only counts
NOT_WHOLE = "expected a grid that is a full rectangle, found"
NOT_CLEAR = "expected a grid of clear Latin letters, but"


class PictureGrid(NamedTuple):
    """The letters of a lattice, and what is wrong with them, if anything."""

    lattice: Lattice
    rows: list[str]
    doubts: dict[Cell, str]  # what else each doubtful letter could be
    labels: list[Cell]  # the cells round it that only count
    is_pattern: bool  # whether most cells are alike, as rings and dots are
    fault: str


def _turned(pixels: Array, angle: float, border: int) -> Array:
    """Return the picture turned by so many degrees, on a canvas that loses no corner."""
    height, width = pixels.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = (abs(matrix[:, :2]) @ (width, height)).astype(int)
    matrix[:, 2] += (size - (width, height)) / 2
    return cv2.warpAffine(pixels, matrix, tuple(size), flags=cv2.INTER_CUBIC, borderMode=border)


def grids_in(
    pixels: Array, is_light: bool, recogniser: Recogniser
) -> tuple[Array, list[PictureGrid]]:
    """Return the picture turned level, and its grids. A first look gives the tilt and the pitch."""
    ink = ink_of(pixels, is_light)
    rough = lattices_in(blobs_of(ink))
    if not rough:
        return pixels, []
    across, down = rough[0].steps
    tilt = degrees(np.angle(across))
    if abs(tilt) > LEVEL:
        pixels = _turned(pixels, tilt, cv2.BORDER_REPLICATE)
        ink = _turned(ink, tilt, cv2.BORDER_CONSTANT)
    ink = without_rules(ink, int(SHORTEST_RULE * max(abs(across), abs(down))))
    blobs = blobs_of(ink)
    lattices = lattices_in(blobs)
    grids = []
    for lattice in lattices:
        largest = lattices[0]
        is_spaced = lattice.pitch / lattice.height > AS_SPACED * largest.pitch / largest.height
        if is_spaced and len(lattice.cells) > len(largest.cells) / 3:  # and so is no list or prose
            grids.append(_read_grid(lattice, ink, blobs, recogniser))
    least = THUMBNAIL * max((grid.lattice.pitch for grid in grids if not grid.fault), default=0)
    return pixels, [grid for grid in grids if not grid.fault or grid.lattice.pitch >= least]


def _read_grid(lattice: Lattice, ink: Array, blobs: Blobs, recogniser: Recogniser) -> PictureGrid:
    """Return the letters of `lattice` without its labels, and any reason not to trust them."""
    read = recogniser.letters(lattice, lattice.cells + strays(lattice, blobs), ink)
    labels: list[Cell] = []
    for _side in range(4):
        lattice, line = _without_labels(lattice, read)
        labels += line
        read = {cell: verdict for cell, verdict in read.items() if cell not in line}
    outside = [cell for cell in read.keys() - set(lattice.cells) if read[cell].chance > SURE]
    read = dict.fromkeys(lattice.cells, Verdict()) | read
    rows = ["".join(read[r, c].letter for c in lattice.columns) for r in lattice.rows]
    doubts = {
        (row - lattice.rows.start, column - lattice.columns.start): read[row, column].rival
        for row, column in lattice.cells
        if read[row, column].chance < SURE
    }
    letters, size = "".join(rows), f"{len(lattice.rows)}x{len(lattice.columns)}"
    is_pattern = max(Counter(letters).values()) > MOST_ALIKE * len(lattice.cells)
    fault = ""
    if UNREAD in letters:
        fault = f"{NOT_WHOLE} no letter in {counted(letters.count(UNREAD), 'cell')} of {size}"
    elif outside:
        fault = f"{NOT_WHOLE} {counted(len(outside), 'letter')} outside its {size}"
    elif any(_is_cut(lattice, line, ink) for _, line in lattice.resized(1)):
        fault = f"{NOT_WHOLE} one that the picture's edge cuts through"
    elif len(doubts) > MOST_DOUBTFUL * len(letters):
        fault = f"{NOT_CLEAR} {len(doubts)} of its {len(letters)} cells are in doubt"
    elif is_pattern:
        fault = f"{NOT_CLEAR} most of its {len(letters)} cells look alike"
    return PictureGrid(lattice, rows, doubts, labels, is_pattern, fault)


def _without_labels(lattice: Lattice, read: dict[Cell, Verdict]) -> tuple[Lattice, list[Cell]]:
    """Find an edge, or a line just outside, that only counts. Return the rest, and its cells."""
    outside = [(lattice, line) for _, line in lattice.resized(1)]
    for rest, line in lattice.resized(-1) + outside:
        verdicts = [read[cell] for cell in line if cell in read]
        digits = [verdict for verdict in verdicts if verdict.is_digit]
        text = "".join(verdict.letter for verdict in verdicts)
        if len(digits) >= FEWEST_DIGITS or text.startswith(FIRST_LABELS):
            return rest, line
    return lattice, []


def _is_cut(lattice: Lattice, line: list[Cell], ink: Array) -> bool:
    """Tell whether the picture ends in the ink of this line, or of the one inside it."""
    height, width = ink.shape
    reach, half = int(min(map(abs, lattice.steps)) * 0.4), lattice.height / 2
    edges = []  # the pixels of the picture's edge, for each place that is on it or beyond
    for place in lattice.places(line):
        x, y = int(np.clip(place.real, 0, width - 1)), int(np.clip(place.imag, 0, height - 1))
        if not half <= x <= width - half:
            edges.append(ink[max(0, y - reach) : y + reach, 0 if x < half else -1])
        elif not half <= y <= height - half:
            edges.append(ink[0 if y < half else -1, max(0, x - reach) : x + reach])
    inked = [edge for edge in edges if edge.max(initial=0) > ink.max() / 3]
    return len(inked) > len(line) / 4


def with_lost_row(grid: PictureGrid, lines: list[Line]) -> PictureGrid:
    """Find fault if a line has a letter for each column, spread out as no word or title is."""
    box, pitch = grid.lattice.box, grid.lattice.pitch
    for line in lines:
        tokens = [each for each in line.tokens if box.left < each.right and each.left < box.right]
        letters = "".join(token.text for token in tokens)
        if len(letters) == len(grid.lattice.columns) and letters.isalpha():
            spans = tokens[0].left < box.left + pitch and tokens[-1].right > box.right - pitch
            is_spread = all(t.right - t.left > 0.8 * pitch * (len(t.text) - 1) for t in tokens)
            if spans and is_spread and tokens[0].type.size < LARGEST_TYPE * pitch:
                return grid._replace(fault=f"{NOT_WHOLE} a row that stands apart")
    return grid
