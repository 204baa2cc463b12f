"""Find and read the phrases of a level picture.

The reader is poor at widely spaced letters, and may miss a narrow space. So each phrase is cut at
its gaps and set again, with its letters close and its words well apart, before it is read.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import sqrt
from typing import NamedTuple

import cv2
import numpy as np

from ..grids.runs import clusters
from ..page import Box
from .ink import Array, patches_of, square
from .models import SIDE, Models

FEWEST_PIXELS, MOST_PIXELS = 600_000, 1_600_000  # for the finder, whose cost grows with them
GRID_LETTER = 14  # pixels of height that the finder should see; a list's letters may have half
IN_TEXT, MARGIN = 0.25, 1.6  # the least chance; and how far text reaches beyond its middle
THINNEST = 3  # pixels, as the finder sees them; any thinner middle is of no text
LEAST_CHANCE = 0.5  # of a phrase's characters, on average
STRETCH = 1.45  # without which the reader may pass over a narrow I
CAPITAL, SMALL_LETTER = 0.72, 0.54  # ems
# These are in heights of a letter.
CLOSE, LOOSE, LOOSEST = 0.12, 0.25, 3  # gaps between letters
WORD_GAP, PHRASE_GAP = 0.3, 1.15  # more than that between letters
CLEAR_SPACE = 0.6
WIDEST_LETTER = 1.3


class Phrase(NamedTuple):
    """Words with single spaces between. The bottom of its `box` is the line that it stands on."""

    text: str
    box: Box
    size: float
    is_spaced: bool  # whether its letters stand apart


def text_boxes(pixels: Array, letter_height: float, models: Models) -> list[Box]:
    """Return a box round each stretch of text, given how high a grid's letters are."""
    area = pixels.shape[0] * pixels.shape[1]
    scale = np.clip(
        GRID_LETTER / letter_height, sqrt(FEWEST_PIXELS / area), sqrt(MOST_PIXELS / area)
    )
    middles = (models.text_chances(pixels, min(1, scale)) > IN_TEXT).astype(np.uint8)
    boxes: list[Box] = []
    for left, top, wide, high, _ in sorted(
        cv2.connectedComponentsWithStats(middles)[2][1:].tolist()
    ):
        margin = MARGIN * wide * high / (2 * (wide + high))
        box = Box(left - margin, left + wide + margin, top - margin, top + high + margin)
        before = next((other for other in boxes if _goes_on(other, box)), None)
        if before:
            boxes.remove(before)
            top, bottom = min(before.top, box.top), max(before.bottom, box.bottom)
            box = Box(before.left, max(before.right, box.right), top, bottom)
        if high * scale > THINNEST:
            boxes.append(box)
    return boxes


def _goes_on(box: Box, after: Box) -> bool:
    """Tell whether `after` is more of the same line, as the finder parts widely spaced letters."""
    low, high = sorted([box.bottom - box.top, after.bottom - after.top])
    drop = abs(box.top + box.bottom - after.top - after.bottom) / 2
    return high < 1.5 * low and drop < 0.25 * high and after.left - box.right < 1.2 * high


def phrases_in(pixels: Array, box: Box, models: Models) -> Iterator[Phrase]:
    """Yield the phrases in a box, from the left."""
    left, top = max(0, round(box.left)), max(0, round(box.top))
    shades = _dark_on_light(pixels[top : round(box.bottom), left : round(box.right)])
    _, is_ink = cv2.threshold(shades, 0, 1, cv2.THRESH_BINARY_INV + cv2.THRESH_OTSU)
    x, y, wide, high, _ = cv2.connectedComponentsWithStats(is_ink)[2][1:].T
    is_own = abs(y + high / 2 - len(shades) / 2) < 0.38 * len(shades)  # and not the next line's
    is_letter = is_own & (high > 0.4 * high[is_own].max(initial=0))
    if not is_letter.any():
        return
    height = float(np.percentile(high[is_letter], 75))
    letters = _runs(list(zip(x[is_own], (x + wide)[is_own], strict=True)), 0)  # with their accents
    pieces = [(parts[0][0], max(end for _, end in parts)) for parts in letters]
    spacing = _letter_spacing(pieces, height)
    for run in _runs(pieces, 2 * spacing + PHRASE_GAP * height):
        text = _read(*_set_again(shades, run, spacing, height), models)
        start, end = run[0][0], run[-1][1]
        own = is_letter & (x >= start) & (x < end)
        if text and own.any():
            base, summit = np.percentile((y + high)[own], 30), y[own].min()
            summit = np.median(y[own]) if text.isupper() else summit  # and not an accent's
            is_low = re.fullmatch(r"[acegimnopqrsuvwxyz ]+", text)
            size = (base - summit) / (SMALL_LETTER if is_low else CAPITAL)
            place = Box(left + start, left + end, top + summit, top + base)
            yield Phrase(text, place, float(size), spacing > LOOSE * height)


def _dark_on_light(pixels: Array) -> Array:
    """Return text as dark grey on white, whatever its colours. A highlighter's colour is lost."""
    grey, brightest = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), pixels.max(axis=2)
    low, middle, high = np.percentile(grey, [2, 50, 98])
    if high - middle > middle - low:
        grey = 255 - grey
    elif np.median(brightest) - np.percentile(brightest, 2) > 0.8 * (middle - low):
        grey = brightest
    ground = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, square(len(grey) // 2 + 1))
    grey = cv2.divide(grey, ground, scale=255)  # as a shadow may fall across it
    ink, paper = np.percentile(grey, [1, 75])
    return np.asarray(np.clip((grey - ink) * 255 / max(1, paper - ink), 0, 255), np.uint8)


InkSpan = tuple[int, int]  # where a letter, or some that touch, begins and ends


def _letter_spacing(pieces: list[InkSpan], height: float) -> float:
    """Return the usual gap between the letters of a word. In a blur they touch, and it is 0."""
    gaps = [start - end for (_, end), (start, _) in pairwise(pieces)]
    widths = [end - start for start, end in pieces]
    if len(gaps) < 2 or np.percentile(widths, 75) > WIDEST_LETTER * height:
        return 0
    usual = float(np.percentile(gaps, 45))
    return usual if usual < LOOSEST * height else 0


def _runs(pieces: list[InkSpan], widest: float) -> list[list[InkSpan]]:
    """Part the pieces wherever a gap is wider than this."""
    return clusters(pieces, lambda piece: (piece[0], piece[1] + widest))


def _set_again(
    shades: Array, run: list[InkSpan], spacing: float, height: float
) -> tuple[Array, list[int]]:
    """Return a phrase with its letters close and its words well apart, and where its spaces are."""
    blur = round(CLOSE * height / 2) + 1  # pixels, which are kept on each side of a piece
    half_space = np.full((len(shades), round(CLEAR_SPACE * height / 2)), 255, np.uint8)
    parts, spaces = [half_space], []
    for word in _runs(run, spacing + WORD_GAP * height):
        spaces.append(sum(part.shape[1] for part in parts))
        pieces = word if spacing > LOOSE * height else [(word[0][0], word[-1][1])]
        letters = [shades[:, max(0, start - blur) : end + blur] for start, end in pieces]
        parts += [half_space, *letters, half_space]
    return np.hstack([*parts, half_space]), spaces[1:]


def _read(shades: Array, spaces: list[int], models: Models) -> str:
    """Return the text of a picture of one phrase, or nothing if the reader is far from sure."""
    width = max(SIDE, round(STRETCH * shades.shape[1] * SIDE / len(shades)))
    chances = models.character_chances(cv2.resize(shades, (width, SIDE)))
    best = chances.argmax(axis=1)
    if not best.any() or chances.max(axis=1)[best > 0].mean() < LEAST_CHANCE:
        return ""
    steps = [round(space * len(best) / shades.shape[1]) for space in spaces]
    best = np.insert(best, steps, len(models.characters) - 1)
    text = "".join(models.characters[number] for number, _ in groupby(best))
    text = re.sub("[口〇]", "□", text)  # a tick box, and no Chinese letter
    # A stroke or a ring that could be either of two characters is settled by its neighbours.
    text = re.sub(r"(?<=[a-z])I(?=[a-z]|\b)", "l", text)
    text = re.sub(r"(?<=[A-Z]{2})l(?![a-z])|(?<![a-z])l(?=[A-Z]{2})", "I", text)
    text = re.sub(r"(?<=[A-Z])0+(?!\d)|(?<!\d)0+(?=[A-Z])", lambda m: "O" * len(m[0]), text)
    return " ".join(text.split())


def tick_boxes(ink: Array, boxes: list[Box]) -> Array:
    """Return which pixels are in empty rings or squares of one size, each at the start of text."""
    labels, patches = patches_of(ink)
    rings = []
    for box in boxes:
        height, middle = box.bottom - box.top, (box.top + box.bottom) / 2
        left, top, wide, high, _ = patches.T
        is_level = (top < middle) & (middle < top + high) & (high < 1.3 * height)
        own = np.flatnonzero(is_level & (left + wide > box.left - height) & (left < box.right))
        own = own[np.argsort(left[own])]
        gaps = left[own[1:]] - (left + wide)[own[:-1]]
        firsts = own[np.append(True, gaps > 1.2 * high[own[1:]])] if len(own) else []
        rings += [n for n in firsts if _is_ring(labels, n + 1, patches[n])]
    sizes = patches[rings, 2:4].sum(axis=1)
    usual = np.median(sizes) if rings else 0
    alike = [n + 1 for n, size in zip(rings, sizes, strict=True) if abs(size - usual) < 0.1 * usual]
    marked = np.isin(labels, alike if len(set(alike)) > 2 else []).astype(np.uint8)
    return np.asarray(cv2.dilate(marked, square(5)) > 0)


def _is_ring(labels: Array, label: int, patch: Array) -> bool:
    """Tell whether a patch is about as wide as it is high, and goes round an empty middle."""
    left, top, wide, high, _ = patch
    own = (labels[top : top + high, left : left + wide] == label).astype(np.uint8)
    count, gaps = cv2.connectedComponents(np.pad(1 - own, 1, constant_values=1), connectivity=4)
    return bool(count == 3 and 0.8 < wide / high < 1.25 and np.sum(gaps == 2) > 0.2 * wide * high)
