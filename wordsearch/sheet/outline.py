"""Trace a smooth line round a shape. Lengths are in cells, and a point is `x + y * 1j`."""

from collections.abc import Sequence
from itertools import pairwise

from ..model import HOLE, Row

Edge = tuple[complex, complex]  # a cell's corner, and the step along its side, going clockwise
SIDES = ((0j, 1 + 0j), (1 + 0j, 1j), (1 + 1j, -1 + 0j), (1j, -1j))
OUTWARD = -1j  # turns a step into the way out of its cell
CLEARANCE = 0.28  # between a cell's side and the line
DENT, TIGHTENINGS = 0.45, 20  # how far a point may be drawn out, and in how many steps


def outlines(grid: Sequence[Row]) -> list[list[complex]]:
    """Return a closed line round each part of the grid that has letters, and in each gap."""
    inside = dict.fromkeys(
        complex(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != HOLE
    )
    edges = dict.fromkeys(
        (cell + corner, step)
        for cell in inside
        for corner, step in SIDES
        if cell + step * OUTWARD not in inside
    )
    loops = [_follow(edge, edges) for edge in list(edges) if edge in edges]
    return [_rounded(_rounded(_eased(_taut(loop)))) for loop in loops]


def _follow(edge: Edge, edges: dict[Edge, None]) -> list[complex]:
    """Take one loop out of `edges`, and return a point just outside the middle of each edge."""
    points, first = [], edge
    while edge in edges:
        del edges[edge]
        corner, step = edge
        points.append(corner + step * (0.5 + CLEARANCE * OUTWARD))
        onward = [(corner + step, step * turn) for turn in (OUTWARD, 1, -OUTWARD)]
        edge = next(each for each in onward if each in edges or each == first)
    return points


def _taut(loop: list[complex]) -> list[complex]:
    """Straighten the shallow dents that rows of cells leave in a slope, but no true notch."""
    taut = loop
    for _ in range(TIGHTENINGS):
        ring = [taut[-1], *taut, taut[0]]
        middles = [(ring[i] + ring[i + 2]) / 2 for i in range(len(loop))]
        taut = [
            middle
            if ((point - before).conjugate() * (middle - point)).imag < 0
            and abs(middle - first) < DENT
            else point
            for before, point, middle, first in zip(ring, taut, middles, loop, strict=False)
        ]
    return taut


def _eased(loop: list[complex]) -> list[complex]:
    """Draw each point a little toward its neighbours, so that steps become a slope. Close it."""
    ring = [loop[-1], *loop, loop[0]]
    eased = [(ring[i] + 4 * point + ring[i + 2]) / 6 for i, point in enumerate(loop)]
    return [*eased, eased[0]]


def _rounded(loop: list[complex]) -> list[complex]:
    """Cut every corner off a closed line (Chaikin's method)."""
    cut = [a + (b - a) * part for a, b in pairwise(loop) for part in (0.25, 0.75)]
    return [*cut, cut[0]]
