"""Turn a picture so that its grid is level, and undo the slant of a photo."""

from cmath import exp
from itertools import product
from math import radians
from typing import NamedTuple

import cv2
import numpy as np

from .ink import Array, Blobs, paper_of
from .lattice import Lattice, lattices_in

SLIGHT_TURN = 12  # degrees, which the search for a lattice takes in its stride
SPREAD = 5  # degrees: neighbours in directions this near each other agree
LEVEL = 0.2  # of a letter's height: a grid whose cells would move less is left as it is
NEAREST, FURTHEST = 0.5, 2  # of the grid's distance from the camera; the rest is not its page
RIM = 3  # pixels


class Picture(NamedTuple):
    """Some pixels, their ink, and which of them were on the `rim` of the picture as it came."""

    pixels: Array
    ink: Array
    rim: Array

    @staticmethod
    def of(pixels: Array, ink: Array) -> "Picture":
        """Return a picture that has not been turned."""
        rim = np.ones_like(ink)
        rim[RIM:-RIM, RIM:-RIM] = 0
        return Picture(pixels, ink, rim)

    def turned(self, quarters: int) -> "Picture":
        """Return the picture after so many quarter turns to the left."""
        return Picture(*(np.ascontiguousarray(np.rot90(each, quarters)) for each in self))


def rough_lattice(blobs: Blobs) -> Lattice | None:
    """Return the largest lattice, at whatever angle it lies. It may be on its side."""
    found = lattices_in(blobs)[:1]
    angle = _usual_angle(blobs)
    if abs(angle) > SLIGHT_TURN:
        turn = exp(1j * radians(angle))
        back = np.array([[turn.real, -turn.imag, 0], [turn.imag, turn.real, 0], [0, 0, 1]])
        level = lattices_in(blobs._replace(centres=blobs.centres / turn))[:1]
        found += [each._replace(perspective=back @ each.perspective) for each in level]
    return max(found, key=lambda lattice: len(lattice.cells), default=None)


def _usual_angle(blobs: Blobs) -> int:
    """Return the direction, from -45 to 44 degrees, in which most blobs have their nearest one."""
    votes = np.zeros(90)
    for centre, height in zip(blobs.centres, blobs.heights, strict=True):
        offsets = blobs.centres[blobs.heights > height / 2] - centre
        offsets = offsets[offsets != 0]
        if len(offsets):
            degrees = round(np.angle(offsets[np.argmin(abs(offsets))], deg=True))
            votes[np.arange(degrees - SPREAD, degrees + SPREAD + 1) % 90] += 1
    return (int(np.argmax(votes)) + 45) % 90 - 45


def levelled(picture: Picture, lattice: Lattice) -> Picture:
    """Return the picture with the lattice's rows level and its columns upright, at their pitch."""
    across, down = map(abs, lattice.steps)
    places = lattice.places(lattice.cells)
    moves = places - [complex(column * across, row * down) for row, column in lattice.cells]
    if abs(moves - moves.mean()).max() < LEVEL * lattice.height:
        return picture
    matrix = np.diag([across, down, 1]) @ np.linalg.pinv(lattice.perspective)
    matrix /= (matrix @ (places.mean().real, places.mean().imag, 1))[2]
    height, width = picture.ink.shape
    mesh = product(np.linspace(0, width, 21), np.linspace(0, height, 21), [1])
    x, y, nearness = matrix @ np.array(list(mesh)).T
    is_page = (nearness > 1 / FURTHEST) & (nearness < 1 / NEAREST)
    x, y = x[is_page] / nearness[is_page], y[is_page] / nearness[is_page]
    matrix = np.array([[1, 0, -x.min()], [0, 1, -y.min()], [0, 0, 1]]) @ matrix
    size = int(np.ptp(x)) + 1, int(np.ptp(y)) + 1
    return Picture(
        cv2.warpPerspective(picture.pixels, matrix, size, borderValue=paper_of(picture.pixels)),
        cv2.warpPerspective(picture.ink, matrix, size, flags=cv2.INTER_CUBIC),
        cv2.warpPerspective(picture.rim, matrix, size, flags=cv2.INTER_NEAREST),
    )
