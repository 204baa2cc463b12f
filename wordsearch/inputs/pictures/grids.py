"""Read the grids of a picture.

A grid has a *fault*, and is not to be used, unless it is a rectangle and is mostly beyond doubt.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...errors import counted
from ...model import Cell
from ...solver import spellings_present
from ..page import LARGEST_ORNAMENT, Line
from .cells import UNREAD, Verdict, quarter_turns, read_cells
from .ink import Array, Blobs, blobs_of, inks_of, without_rules, without_shading
from .lattice import SMALLEST, Lattice, lattices_in, strays
from .levelling import Picture, levelled, rough_lattice
from .models import Models

DARK_PAPER = 110  # of 255
SHORTEST_RULE = 2.2  # cells; any shorter line could be letters
NARROWEST_BAND = 0.55  # of a letter's height; no stroke of a letter is so wide
AS_SPACED = 0.85  # of the largest grid's spacing; prose in a fixed-width font has less
THUMBNAIL = 0.75  # of the largest grid's pitch: a key that is printed beside its puzzle has less
LARGEST_TYPE = 1.2  # of a row, in steps; a title of as many letters and as wide has larger
SURE = 0.8  # the chance below which a letter is doubtful
MOST_DOUBTFUL, MOST_ALIKE, MOST_FOREIGN = 0.08, 0.6, 0.025  # of the cells
FEWEST_DIGITS, FIRST_LABELS = 3, "ABCDE"  # either shows that a line only counts
NOT_WHOLE = "expected a grid that is a full rectangle, found"
SIDES = ("top", "left", "bottom", "right")  # in the order of `Lattice.resized`
NOT_CLEAR = "expected a grid of clear Latin letters, but"


class PictureGrid(NamedTuple):
    """The letters of a lattice, and what is wrong with them, if anything."""

    lattice: Lattice
    rows: list[str]
    doubts: dict[Cell, str]  # what else each doubtful letter could be
    labels: list[Cell]  # the cells round it that only count
    is_pattern: bool  # whether most cells are alike, as rings and dots are
    has_gaps: bool  # whether it has cells with no letter, or letters outside it
    fault: str


def grids_in(pixels: Array, models: Models) -> tuple[Picture, list[PictureGrid]]:
    """Return the picture turned level, and its grids, in whichever ink shows a sound one."""
    is_dark = bool(np.median(pixels[::8, ::8]) < DARK_PAPER)
    failure = Picture.of(pixels, np.zeros_like(pixels[..., 0]))
    faulty: list[PictureGrid] = []
    for ink, rough in chain(_fullest_inks(pixels, is_dark), _fullest_inks(pixels, not is_dark)):
        picture, grids = _level_grids(Picture.of(pixels, ink), rough, models)
        if not all(grid.fault for grid in grids):
            return picture, grids
        if not faulty:
            failure, faulty = picture, grids
    return failure, faulty


def _fullest_inks(pixels: Array, is_light: bool) -> Iterator[tuple[Array, Lattice]]:
    """Yield each ink that shows as large a lattice as any. In another, a row could be lost."""
    seen = [(ink, rough_lattice(blobs_of(ink))) for ink in inks_of(pixels, is_light)]
    most = max(len(rough.cells) if rough else 0 for _, rough in seen)
    for ink, rough in seen:
        if rough and len(rough.cells) == most:
            yield ink, rough


def _level_grids(
    picture: Picture, rough: Lattice, models: Models
) -> tuple[Picture, list[PictureGrid]]:
    """Return the picture turned level and upright, and its grids, given a first look at one."""
    picture = levelled(picture, rough)
    shortest_rule = int(SHORTEST_RULE * max(map(abs, rough.steps)))
    ink = without_shading(picture.ink, round(NARROWEST_BAND * rough.height))
    picture = picture._replace(ink=without_rules(ink, shortest_rule))
    blobs = blobs_of(picture.ink)
    lattices = lattices_in(blobs)
    quarters = quarter_turns(lattices[0], picture.ink, models) if lattices else 0
    if quarters:
        picture = picture.turned(quarters)
        blobs = blobs_of(picture.ink)
        lattices = lattices_in(blobs)
    grids: list[PictureGrid] = []
    for lattice in lattices:
        largest = lattices[0]
        is_spaced = lattice.pitch / lattice.height > AS_SPACED * largest.pitch / largest.height
        is_large = len(lattice.cells) > min(len(largest.cells) / 3, LARGEST_ORNAMENT)
        if is_spaced and is_large:  # and so is no list or prose
            grids.append(_read_grid(lattice, picture, blobs, models))
    grids = [grid for grid in grids if not any(_is_list_of(grid, other) for other in grids)]
    least = THUMBNAIL * max((grid.lattice.pitch for grid in grids if not grid.fault), default=0)
    return picture, [grid for grid in grids if not grid.fault or grid.lattice.pitch >= least]


def _is_list_of(grid: PictureGrid, other: PictureGrid) -> bool:
    """Tell whether a grid is only spaced words, which `other` has, and not a copy of `other`."""
    starts = [row[:SMALLEST] for row in grid.rows]
    if other.fault or len(grid.rows[0]) == len(other.rows[0]):
        return False
    return len(spellings_present(other.rows, starts)) > len(starts) / 2


def _read_grid(lattice: Lattice, picture: Picture, blobs: Blobs, models: Models) -> PictureGrid:
    """Return the letters of `lattice` without its labels, and any reason not to trust them."""
    read = read_cells(lattice, lattice.cells + strays(lattice, blobs), picture.ink, models)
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
    is_pattern = max(Counter("".join(rows)).values()) > MOST_ALIKE * len(lattice.cells)
    fault = _fault(lattice, read, outside, picture)
    if is_pattern and not fault:
        fault = f"{NOT_CLEAR} most of its {len(lattice.cells)} cells look alike"
    if fault:
        fault += f" (the grid is {len(rows)}x{len(rows[0])}, {_whereabouts(lattice, picture)})"
    has_gaps = "no letter in" in fault or "outside it" in fault
    return PictureGrid(lattice, rows, doubts, labels, is_pattern, has_gaps, fault)


def _fault(
    lattice: Lattice, read: dict[Cell, Verdict], outside: list[Cell], picture: Picture
) -> str:
    """Say what keeps a grid from being trusted, and where, if anything does."""
    cells = lattice.cells
    foreign = [cell for cell in cells if read[cell].is_foreign]
    empty = [cell for cell in cells if read[cell].letter == UNREAD]
    doubtful = [cell for cell in cells if read[cell].chance < SURE]
    if len(foreign) > max(1, MOST_FOREIGN * len(cells)):
        return f"{NOT_CLEAR} it has another alphabet in {_listed(foreign, lattice)}"
    if side := _cut_side(lattice, picture):
        return f"{NOT_WHOLE} one that the picture's edge cuts through, at its {side}"
    if empty:
        return f"{NOT_WHOLE} no letter in {_listed(empty, lattice)}"
    for side, (_, beyond) in zip(SIDES, lattice.resized(1), strict=True):
        if letters := set(outside) & set(beyond):
            return f"{NOT_WHOLE} {counted(len(letters), 'letter')} outside it, at its {side}"
    if len(doubtful) > MOST_DOUBTFUL * len(cells):
        return f"{NOT_CLEAR} there is doubt about {_listed(doubtful, lattice)}"
    return ""


def _cut_side(lattice: Lattice, picture: Picture) -> str:
    """Return a side where the picture ends in ink, all along the last line or the one beyond."""
    rows, columns = np.nonzero((picture.rim > 0) & (picture.ink > picture.ink.max() / 3))
    on_rim = set(lattice.cells_at(columns + 1j * rows))
    lines = zip(SIDES, lattice.resized(1), lattice.resized(-1), strict=False)
    for side, (_, beyond), (_, last) in lines:
        inked = [n for n, cells in enumerate(zip(beyond, last, strict=True)) if on_rim & set(cells)]
        if len(inked) > len(last) / 4 and inked[-1] - inked[0] >= len(last) / 2:
            return side
        if len(on_rim.intersection(last)) > len(last) / 4:  # as a slanting edge cuts a corner
            return side
    return ""


def _listed(cells: list[Cell], lattice: Lattice) -> str:
    """Say how many the cells are, and where the first is, as a person would count."""
    row, column = cells[0][0] - lattice.rows.start + 1, cells[0][1] - lattice.columns.start + 1
    first = f"row {row}, column {column}"
    return first if len(cells) == 1 else f"{len(cells)} cells, the first in {first}"


def _whereabouts(lattice: Lattice, picture: Picture) -> str:
    """Say where in the picture a lattice is, once that is upright."""
    middle, (height, width) = lattice.places(lattice.cells).mean(), picture.ink.shape
    down = ("top", "", "bottom")[np.clip(int(3 * middle.imag / height), 0, 2)]
    across = ("left", "", "right")[np.clip(int(3 * middle.real / width), 0, 2)]
    return f"at the {' '.join(filter(None, [down, across]))}" if down or across else "in the middle"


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
                side = "top" if line.y < box.top else "bottom"
                return grid._replace(fault=f"{NOT_WHOLE} a row that stands apart, at its {side}")
    return grid
