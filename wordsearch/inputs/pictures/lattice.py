"""Find the blobs that stand in rows and columns, at an even pitch.

A *seed* has neighbours at equal steps left and right, and above and below. From a seed, a rectangle
grows by a row or column while most places there have a blob that stands alone, as the letters of
a word do not. The places are foretold by a perspective that is fitted to the blobs so far.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from ...model import Cell
from .ink import Array, Blobs

UNEVEN = 0.25  # how much a seed's opposite steps may differ
ASTRAY = 0.33  # how far a blob may be from its place, in steps
MOST = 0.6  # of a row or column
SMALLEST = 4  # rows and columns
SEEDS = 30  # to try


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
    def steps(self) -> tuple[complex, complex]:
        """Return the step across and the step down, in the middle."""
        row, column = self.rows[len(self.rows) // 2], self.columns[len(self.columns) // 2]
        here, right, below = self.places([(row, column), (row, column + 1), (row + 1, column)])
        return right - here, below - here

    def places(self, cells: list[Cell]) -> Array:
        """Return where these cells are in the picture."""
        x, y, depth = self.perspective @ np.array([(column, row, 1) for row, column in cells]).T
        return np.asarray((x + 1j * y) / depth)

    def larger(self) -> Iterator["Lattice"]:
        """Yield the lattice with one more row or column, on each side in turn."""
        rows, columns = self.rows, self.columns
        yield self._replace(rows=range(rows.start - 1, rows.stop))
        yield self._replace(columns=range(columns.start - 1, columns.stop))
        yield self._replace(rows=range(rows.start, rows.stop + 1))
        yield self._replace(columns=range(columns.start, columns.stop + 1))

    def smaller(self) -> Iterator["Lattice"]:
        """Yield the lattice with one row or column fewer, on each side in turn, if any is left."""
        rows, columns = self.rows, self.columns
        yield from (self._replace(rows=part) for part in (rows[1:], rows[:-1]) if part)
        yield from (self._replace(columns=part) for part in (columns[1:], columns[:-1]) if part)

    def beyond(self, other: "Lattice") -> list[Cell]:
        """Return the cells that `other` lacks."""
        return sorted(set(self.cells) - set(other.cells))


def lattices_in(blobs: Blobs) -> list[Lattice]:
    """Return the lattices, the largest first. None overlaps another."""
    found: list[Lattice] = []
    seeds = [seed for index in range(len(blobs.centres)) if (seed := _seed(blobs, index))]
    seeds.sort(key=lambda seed: seed[0])
    for _ in range(SEEDS):
        if seeds:
            lattice = _grown(seeds.pop(0)[1], blobs)
            seeds = [seed for seed in seeds if not _overlap(seed[1], lattice, [(0, 0)])]
            found += [lattice] * (min(len(lattice.rows), len(lattice.columns)) >= SMALLEST)
    found.sort(key=lambda lattice: -len(lattice.cells))
    return [a for i, a in enumerate(found) if not any(_overlap(a, b, a.cells) for b in found[:i])]


def lone_blobs(lattice: Lattice, cells: list[Cell], blobs: Blobs) -> dict[Cell, complex]:
    """Map each of the cells that has one blob of a letter's size, and no other, to its centre."""
    across, down = lattice.steps
    sized = blobs.where(blobs.heights > 0.55 * lattice.height)
    widths = sized.widths / abs(across)
    reach = 0.5 + np.maximum(widths / 4, widths / 2 - 0.3)  # a whole word may be one blob
    is_letter = (sized.heights < 1.9 * lattice.height) & (widths < 1.15)
    lone = {}
    for cell, place in zip(cells, lattice.places(cells), strict=True):
        off = (sized.centres - place) * abs(across) / across
        x, y = abs(off.real) / abs(across), abs(off.imag) / abs(down)
        is_near = (x < reach) & (y < 0.5)
        near = np.flatnonzero(
            is_near & (2 * sized.strengths >= sized.strengths[is_near].max(initial=0))
        )
        if len(near) == 1 and max(x[near[0]], y[near[0]]) < ASTRAY and is_letter[near[0]]:
            lone[cell] = sized.centres[near[0]]
    return lone


def _seed(blobs: Blobs, index: int) -> tuple[float, Lattice] | None:
    """Return how unlikely a seed this blob is, and its lattice of one cell, if it is one."""
    centre, height = blobs.centres[index], blobs.heights[index]
    alike = (blobs.heights > 0.6 * height) & (blobs.strengths > blobs.strengths[index] / 2)
    offsets = blobs.centres[alike] - centre
    steps = []
    for way in 1, -1, 1j, -1j:
        ahead = offsets[(offsets / way).real > 2.5 * abs((offsets / way).imag)]
        if not len(ahead):
            return None
        steps.append(ahead[np.argmin(abs(ahead))])
    across, down = (steps[0] - steps[1]) / 2, (steps[2] - steps[3]) / 2
    uneven = max(abs(steps[0] + steps[1]) / abs(across), abs(steps[2] + steps[3]) / abs(down))
    pitches = abs(across) / height, abs(down) / height
    if uneven > UNEVEN or min(pitches) < 0.8 or max(pitches) > 9:
        return None
    matrix = [
        [across.real, down.real, centre.real],
        [across.imag, down.imag, centre.imag],
        [0, 0, 1],
    ]
    is_tight = pitches[0] < 1.2  # as prose is
    return uneven + is_tight, Lattice(range(1), range(1), np.array(matrix), height)


def _grown(lattice: Lattice, blobs: Blobs) -> Lattice:
    """Return the largest lattice that a seed grows into."""
    found = lone_blobs(lattice, lattice.cells, blobs)
    while larger := _one_line_larger(lattice, blobs):
        lattice, more = larger
        found |= more
        if min(len(lattice.rows), len(lattice.columns)) > 2:
            lattice = _fitted(lattice, found, blobs)
    return lattice


def _one_line_larger(lattice: Lattice, blobs: Blobs) -> tuple[Lattice, dict[Cell, complex]] | None:
    """Return the lattice with one more row or column, and the blobs there, if any side has one."""
    for larger in sorted(lattice.larger(), key=lambda each: -len(each.cells)):
        line = larger.beyond(lattice)
        if len(found := lone_blobs(lattice, line, blobs)) >= MOST * len(line):
            return larger, found
    return None


def _fitted(lattice: Lattice, found: dict[Cell, complex], blobs: Blobs) -> Lattice:
    """Return the lattice with the perspective and the height that suit its blobs best."""
    cells = np.array([(column, row, 1) for row, column in found], float)
    centres = np.array(list(found.values()))
    points = np.column_stack([centres.real, centres.imag, np.ones(len(centres))])
    flat = np.linalg.lstsq(cells, points, rcond=None)[0].T
    is_large = min(len(lattice.rows), len(lattice.columns)) > 5  # else noise passes for depth
    deep = cv2.findHomography(cells[:, :2], points[:, :2])[0] if is_large else None
    height = float(np.median(blobs.heights[np.isin(blobs.centres, centres)]))
    return lattice._replace(perspective=flat if deep is None else deep, height=height)


def _overlap(one: Lattice, other: Lattice, cells: list[Cell]) -> bool:
    """Tell whether any of these cells of `one` lies within `other`."""
    places = one.places(cells)
    points = np.array([places.real, places.imag, np.ones(len(cells))])
    column, row, depth = np.linalg.pinv(other.perspective) @ points
    column, row = column / depth + 0.5, row / depth + 0.5
    is_across = (column > other.columns.start) & (column < other.columns.stop)
    return bool(np.any(is_across & (row > other.rows.start) & (row < other.rows.stop)))
