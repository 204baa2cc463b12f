"""Find the blobs of ink that stand in rows and columns.

A *seed* has neighbours at equal steps left and right, and above and below. From a seed, a rectangle
grows by a row or column while most places there have a blob that stands alone, as the letters of
a word do not. The places are foretold by a perspective that is fitted to the blobs so far.
"""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from ...model import Cell
from ..page import Box
from .ink import Array, Blobs

SHORT_LETTER, TALL_LETTER = 0.55, 1.9  # of the usual height: an x, and a Q with its tail
WIDE_LETTER = 1.15  # steps
UNEVEN = 0.25  # how much a seed's opposite steps may differ
LEAST_PITCH, PROSE_PITCH, MOST_PITCH = 0.8, 1.2, 9  # heights of a letter
ASTRAY = 0.33  # steps: how far a blob may be from its place
FILLED = 0.6  # of a row or column, for the lattice to grow by it
SMALLEST = 4  # rows and columns
SHOWS_DEPTH = 6  # rows and columns; in fewer, noise passes for perspective
MOST_SEEDS = 30  # to try


class Lattice(NamedTuple):
    """Some rows and columns, the perspective that places them, and the height of a letter."""

    rows: range
    columns: range
    perspective: Array
    height: float

    @property
    def cells(self) -> list[Cell]:
        """Return every cell, row by row."""
        return list(product(self.rows, self.columns))

    @property
    def shorter_side(self) -> int:
        """Return the number of rows or of columns, whichever is less."""
        return min(len(self.rows), len(self.columns))

    @property
    def steps(self) -> tuple[complex, complex]:
        """Return the step across and the step down, in the middle."""
        row, column = self.rows[len(self.rows) // 2], self.columns[len(self.columns) // 2]
        here, right, below = self.places([(row, column), (row, column + 1), (row + 1, column)])
        return right - here, below - here

    @property
    def pitch(self) -> float:
        """Return the pixels from one letter to the next in a row."""
        return abs(self.steps[0])

    @property
    def box(self) -> Box:
        """Return the level box round the cells."""
        middle, (across, down) = self.places(self.cells).mean(), self.steps
        wide, high = abs(across) * len(self.columns) / 2, abs(down) * len(self.rows) / 2
        return Box(middle.real - wide, middle.real + wide, middle.imag - high, middle.imag + high)

    def places(self, cells: list[Cell]) -> Array:
        """Return where these cells are in the picture."""
        x, y, depth = self.perspective @ np.array([(column, row, 1) for row, column in cells]).T
        return np.asarray((x + 1j * y) / depth)

    def cells_at(self, places: Array) -> list[Cell]:
        """Return the cell that each of these places is in, as if the lattice went on for ever."""
        points = np.array([places.real, places.imag, np.ones(len(places))])
        column, row, depth = np.linalg.pinv(self.perspective) @ points
        return list(
            zip(np.rint(row / depth).tolist(), np.rint(column / depth).tolist(), strict=True)
        )

    def resized(self, by: int) -> list[tuple["Lattice", list[Cell]]]:
        """Move each side in turn outward `by` 1 or -1. Return each result, and its changed line."""
        rows, columns = self.rows, self.columns
        results = [
            self._replace(rows=range(rows.start - by, rows.stop)),
            self._replace(columns=range(columns.start - by, columns.stop)),
            self._replace(rows=range(rows.start, rows.stop + by)),
            self._replace(columns=range(columns.start, columns.stop + by)),
        ]
        return [(each, sorted(set(each.cells) ^ set(self.cells))) for each in results if each.cells]


def lattices_in(blobs: Blobs) -> list[Lattice]:
    """Return the lattices, the largest first. None overlaps another."""
    ranked = filter(None, (_seed(blobs, index) for index in range(len(blobs.centres))))
    seeds = [seed for _, seed in sorted(ranked, key=lambda pair: pair[0])]
    found: list[Lattice] = []
    for _ in range(MOST_SEEDS):
        if not seeds:
            break
        lattice = _grown(seeds.pop(0), blobs)
        seeds = [seed for seed in seeds if not _overlaps(seed, lattice)]
        if lattice.shorter_side >= SMALLEST:
            found.append(lattice)
    found.sort(key=lambda lattice: -len(lattice.cells))
    return [a for i, a in enumerate(found) if not any(_overlaps(a, b) for b in found[:i])]


def _lone_blobs(lattice: Lattice, cells: list[Cell], blobs: Blobs) -> dict[Cell, complex]:
    """Map each of the cells that has one blob of a letter's size, and no other, to its centre."""
    across, down = lattice.steps
    sized = blobs.where(blobs.heights > SHORT_LETTER * lattice.height)
    widths = sized.widths / abs(across)
    reach = 0.5 + np.maximum(widths / 4, widths / 2 - 0.3)  # a whole word may be one blob
    is_letter = (sized.heights < TALL_LETTER * lattice.height) & (widths < WIDE_LETTER)
    lone = {}
    for cell, place in zip(cells, lattice.places(cells), strict=True):
        offsets = (sized.centres - place) * abs(across) / across  # as if the row were level
        x, y = abs(offsets.real) / abs(across), abs(offsets.imag) / abs(down)
        is_near = (x < reach) & (y < 0.5)
        is_strong = sized.strengths >= sized.strengths[is_near].max(initial=0) / 2
        near = np.flatnonzero(is_near & is_strong)
        if len(near) == 1 and max(x[near[0]], y[near[0]]) < ASTRAY and is_letter[near[0]]:
            lone[cell] = sized.centres[near[0]]
    return lone


def strays(lattice: Lattice, blobs: Blobs) -> list[Cell]:
    """Return the cells just outside the lattice that have a letter, on a side that has no text."""
    others = blobs.centres[blobs.heights > SHORT_LETTER * lattice.height]
    reach = 0.75 * min(map(abs, lattice.steps))  # nearer than the next cell
    is_crowded = np.array([np.sum(abs(others - centre) < reach) > 1 for centre in others])
    crowded = others[is_crowded]
    in_words = lattice.cells_at(crowded)
    cells = []
    for _, line in lattice.resized(1):
        lone = _lone_blobs(lattice, line, blobs)
        letters = [cell for cell, centre in lone.items() if centre not in crowded]
        if sum(cell in line for cell in in_words) <= len(letters):
            cells += letters
    return cells


def _seed(blobs: Blobs, index: int) -> tuple[tuple[bool, float], Lattice] | None:
    """Return the rank of a seed, the likeliest first, and its lattice of one cell; or None."""
    centre, height = blobs.centres[index], blobs.heights[index]
    alike = (blobs.heights > 0.6 * height) & (blobs.strengths > blobs.strengths[index] / 2)
    offsets = blobs.centres[alike] - centre
    nearest = []
    for way in 1, -1, 1j, -1j:
        ahead = offsets[(offsets / way).real > 2.5 * abs((offsets / way).imag)]  # within 22 degrees
        if not len(ahead):
            return None
        nearest.append(ahead[np.argmin(abs(ahead))])
    right, left, below, above = nearest
    across, down = (right - left) / 2, (below - above) / 2
    uneven = max(abs(right + left) / abs(across), abs(below + above) / abs(down))
    pitches = abs(across) / height, abs(down) / height
    if uneven > UNEVEN or min(pitches) < LEAST_PITCH or max(pitches) > MOST_PITCH:
        return None
    columns = np.array([across, down, centre])
    perspective = np.array([columns.real, columns.imag, [0, 0, 1]])
    return (pitches[0] < PROSE_PITCH, uneven), Lattice(range(1), range(1), perspective, height)


def _grown(lattice: Lattice, blobs: Blobs) -> Lattice:
    """Return the largest lattice that a seed grows into."""
    found = _lone_blobs(lattice, lattice.cells, blobs)
    while True:
        for larger, line in sorted(lattice.resized(1), key=lambda pair: -len(pair[1])):
            more = _lone_blobs(lattice, line, blobs)
            if len(more) >= FILLED * len(line):
                found |= more
                lattice = _fitted(larger, found, blobs) if larger.shorter_side > 2 else larger
                break
        else:  # it can grow on no side
            return lattice


def _fitted(lattice: Lattice, found: dict[Cell, complex], blobs: Blobs) -> Lattice:
    """Return the lattice with the perspective and the height that suit its blobs best."""
    cells = np.array([(column, row, 1) for row, column in found], float)
    centres = np.array(list(found.values()))
    points = np.column_stack([centres.real, centres.imag, np.ones(len(centres))])
    perspective = None
    if lattice.shorter_side >= SHOWS_DEPTH:
        perspective, _ = cv2.findHomography(cells[:, :2], points[:, :2])
    if perspective is None:
        perspective = np.linalg.lstsq(cells, points, rcond=None)[0].T
    height = float(np.median(blobs.heights[np.isin(blobs.centres, centres)]))
    return lattice._replace(perspective=perspective, height=height)


def _overlaps(one: Lattice, other: Lattice) -> bool:
    """Tell whether any cell of `one` lies within `other`."""
    cells = other.cells_at(one.places(one.cells))
    return not set(other.cells).isdisjoint(cells)
