"""Tell at a glance whether a picture may hold a grid, or is only a logo, a photo or clip art.

This is quick, and needs no `pictures` extra. It looks for marks that stand in rows and columns, and
that differ from each other, as letters do and the dots of a pattern do not.
"""

from cmath import phase
from collections.abc import Iterator
from heapq import nsmallest
from itertools import combinations
from math import sin
from re import finditer
from statistics import quantiles
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from ..page import ImageSource
from .images import image_of

PIXELS = 700_000  # that a picture is looked at with
BLUR = 12  # pixels each way, whose mean is taken for the paper
FAINTEST = 16  # of 255: any less difference from the paper is noise
SHORTEST, LONGEST = 5, 200  # pixels, along a letter's longer side
SAMPLE, NEIGHBOURS = 200, 10  # marks to try, and those round each
UNEVEN = 0.17  # of a cell's shortest step: how much its opposite steps may differ
FEWEST_WAYS = 3  # with a neighbour on each side; a cell has four, but a letter may be off centre
SLANT = 0.3  # radians, within which two ways are the same
FEWEST_INNER, LEAST_SHARE = 4, 0.06  # of the marks tried. A 4x4 grid has four inner cells
LEAST_VARIETY = 1.2  # times as much ink in a heavy letter as in a light one


class InkMark(NamedTuple):
    """A patch of ink. Its centre is `x + y * 1j`, and its size is that of its longer side."""

    centre: complex
    size: int
    ink: int


def may_hold_a_grid(source: ImageSource, limited: bool) -> bool:
    """Tell whether a picture has varied marks, dark or light, in rows and columns."""
    image = image_of(source, PIXELS, limited)
    if image is None:
        return False
    grey = image.convert("L")
    paper = grey.filter(ImageFilter.BoxBlur(BLUR))
    inks = ImageChops.subtract(paper, grey), ImageChops.subtract(grey, paper)
    return any(_are_like_cells(list(_marks(ink))) for ink in inks)


def _marks(ink: Image.Image) -> Iterator[InkMark]:
    """Yield each patch of ink that is of a letter's size."""
    pixels = ink.point(lambda shade: 1 if shade > FAINTEST else 0).tobytes()
    unvisited = {found.start() for found in finditer(b"\x01", pixels)}
    while unvisited:
        patch = _take_patch(unvisited, ink.width)
        xs, ys = [place % ink.width for place in patch], [place // ink.width for place in patch]
        size = 1 + max(max(xs) - min(xs), max(ys) - min(ys))
        if SHORTEST <= size <= LONGEST:
            yield InkMark(complex(min(xs) + max(xs), min(ys) + max(ys)) / 2, size, len(patch))


def _take_patch(unvisited: set[int], width: int) -> list[int]:
    """Remove one pixel, and all that are joined to it, from `unvisited`. Return them."""
    patch = [unvisited.pop()]
    for place in patch:  # which grows as we go
        for beside in place - 1, place + 1, place - width, place + width:
            if beside in unvisited:
                unvisited.remove(beside)
                patch.append(beside)
    return patch


def _are_like_cells(marks: list[InkMark]) -> bool:
    """Tell whether enough of the marks stand as a grid's inner cells do, and are not all alike."""
    tried = marks[:: 1 + len(marks) // SAMPLE]
    inks = [mark.ink for mark in tried if _is_inner_cell(mark, marks)]
    if len(inks) < max(FEWEST_INNER, LEAST_SHARE * len(tried)):
        return False
    light, *_, heavy = quantiles(inks, n=10)
    return heavy > LEAST_VARIETY * light


def _is_inner_cell(mark: InkMark, marks: list[InkMark]) -> bool:
    """Tell whether a mark's neighbours stand in opposite pairs, along several lines."""
    alike = (each for each in marks if mark.size / 2 < each.size < 2 * mark.size)
    steps = nsmallest(1 + NEIGHBOURS, (each.centre - mark.centre for each in alike), key=abs)[1:]
    ways: list[complex] = []
    for step, other in combinations(steps, 2):
        is_opposite = abs(step + other) < UNEVEN * abs(steps[0])
        if is_opposite and all(abs(sin(phase(step / way))) > SLANT for way in ways):
            ways.append(step)
    return len(ways) >= FEWEST_WAYS
