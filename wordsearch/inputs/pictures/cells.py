"""Recognise the letter in each cell of a lattice.

The letters are cut out and shown in rows, far enough apart that the model reads no spelling into
them. There a letter's height and its place on the line tell an i from an l.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from ...letters import capitals
from ...model import Cell
from .accents import ABOVE, BELOW, Chances, LetterShape, with_accents
from .ink import Array, patches_of, square
from .lattice import Lattice
from .models import SIDE, Models

VIEWS = ((1.8, 40), (2.1, 48))  # two sizes of tile: its height in letters, and its width in pixels
SLOTS = 10  # tiles in a row
MARGIN = 2  # pixels of blur that are kept round a letter
FAINT = 0.2  # the least chance of there being a character that counts as a whole one
LIKELY = 15  # characters to keep for a tile
CERTAIN = 0.98  # the chance at which a letter needs no second view
WORTH_NAMING = 0.05  # the chance of a rival
LIKENESSES = (("O", "0〇○°Οο"), ("S", "5$"), ("X", "×✕"), ("Z", "2之"), ("B", "8"), ("ß", "β"))
STROKES = "Il1|丨一!Ⅰ"  # an I among capitals, and an l among small letters
TELL_THE_CASE = "abdeghnrt"  # as their capitals have other shapes
MARK = 0.12  # of a capital's height: the least that an accent or a tail adds to it
FIRM = 0.3  # of full ink: any less is blur
SAMPLE, UPRIGHT = 20, 0.92  # cells, which show the way up; and a chance that settles it
GREEK = "ΓΔΘΛΞΠΣΦΨΩδζθλξπσφψω"  # which look like no Latin letter. The model knows no Cyrillic
HOLES = "#*+"  # which fill a cell, and are no letter
UNREAD = "?"  # a cell in which no Latin letter was seen

Guess = dict[str, float]  # the chance of each character; what is left over is that of none
CutLetter = tuple[Array, float]  # its ink, from 0 to 1; how far its middle is below its cell's


class Verdict(NamedTuple):
    """The capital that a cell most likely holds; its chance; and any rival to it."""

    letter: str = UNREAD
    chance: float = 0
    rival: str = ""
    is_digit: bool = False
    is_foreign: bool = False


def read_cells(
    lattice: Lattice, cells: list[Cell], ink: Array, models: Models
) -> dict[Cell, Verdict]:
    """Return a verdict on each of the cells that has a letter's worth of ink."""
    cut = _cut_letters(lattice, cells, ink)
    if not cut:
        return {}
    height = _usual_height(list(cut.values()))
    guesses = dict(zip(cut, _guesses(list(cut.values()), height, VIEWS[0], models), strict=True))
    unsure = [cell for cell in cut if max(guesses[cell].values()) < CERTAIN]
    again = _guesses([cut[cell] for cell in unsure], height, VIEWS[1], models)
    for cell, second in zip(unsure, again, strict=True):
        first = guesses[cell]
        guesses[cell] = {c: (first.get(c, 0) + second.get(c, 0)) / 2 for c in first | second}
    every = list(guesses.values())
    is_small = _expected(every, TELL_THE_CASE) > _expected(every, TELL_THE_CASE.upper())
    chances = [_latin_chances(guess, is_small) for guess in every]
    chances = with_accents(chances, _shapes(cut), not is_small)
    return dict(zip(cut, map(_verdict, chances, every), strict=True))


def quarter_turns(lattice: Lattice, ink: Array, models: Models) -> int:
    """Return how many quarter turns to the left would set the lattice's letters upright.

    The model is as sure of a letter that has one turn too many, as Chinese may be set that way.
    """
    chosen = np.random.default_rng(0).permutation(len(lattice.cells))[:SAMPLE]
    sample = _cut_letters(lattice, [lattice.cells[n] for n in chosen], ink).values()
    if not sample:
        return 0
    scores = []
    for quarters in range(4):
        turned = [(np.rot90(shades, quarters), 0.0) for shades, _ in sample]
        guesses = _guesses(turned, _usual_height(turned), VIEWS[0], models)
        scores.append(sum(max(guess.values()) for guess in guesses))
        if quarters == 1 and min(scores) > UPRIGHT * len(sample):
            return 0
    return max(range(4), key=lambda quarters: scores[quarters] + scores[(quarters + 1) % 4])


def _cut_letters(lattice: Lattice, cells: list[Cell], ink: Array) -> dict[Cell, CutLetter]:
    """Return the letter of each of the cells that has one."""
    places = zip(cells, lattice.places(cells), strict=True)
    return {cell: letter for cell, place in places if (letter := _cut_out(lattice, place, ink))}


def _usual_height(letters: Sequence[CutLetter]) -> float:
    """Return the height of a tall letter among these."""
    return float(np.percentile([len(shades) - 2 * MARGIN for shades, _ in letters], 75))


def _guesses(
    letters: Sequence[CutLetter], height: float, view: tuple[float, int], models: Models
) -> list[Guess]:
    """Return a guess at each letter: the chances where the model is surest that it sees one."""
    side, width = view
    tiles = [_tile(*letter, side * height, width) for letter in letters]
    guesses = []
    for start in range(0, len(tiles), SLOTS):
        row = (tiles[start:] + tiles[:1] * SLOTS)[:SLOTS]  # the last row is filled up
        along = models.character_chances(255 * (1 - np.hstack(row)))
        for steps in np.split(along, SLOTS):
            guesses.append(_guess(steps[np.argmax(steps[:, 1:-1].sum(axis=1))], models))
    return guesses[: len(tiles)]


def _guess(chances: Array, models: Models) -> Guess:
    """Return the likeliest characters at one step of the model's, but for none and the space."""
    seen = max(FAINT, chances[1:-1].sum())
    guess: Guess = defaultdict(float)
    for number in 1 + np.argpartition(-chances[1:-1], LIKELY)[:LIKELY]:
        guess[models.characters[number]] += float(chances[number] / seen)
    return guess


def _cut_out(lattice: Lattice, place: complex, ink: Array) -> CutLetter | None:
    """Return the letter at `place` with its accent, if there is one."""
    across, down = map(abs, lattice.steps)
    width, height = int(1.5 * across), int(1.7 * down)  # room for a wide letter, and for a tail
    window = cv2.getRectSubPix(ink, (width, height), (place.real, place.imag))
    labels, boxes = patches_of(window)
    left, top, wide, high, area = boxes.T
    x, y = abs(left + wide / 2 - width / 2), abs(top + high / 2 - height / 2)
    is_central = (x < min(0.42 * across, lattice.height)) & (y < 0.52 * down)
    is_whole = (left > 0) & (top > 0) & (left + wide < width) & (top + high < height)
    is_speck = area <= (lattice.height / 11) ** 2
    is_frame = np.minimum(wide, high) >= 1.55 * lattice.height  # a ring or tile round the letter
    is_own = is_central & is_whole & ~is_speck & ~is_frame
    if not np.any(is_own & (high > 0.4 * lattice.height)):  # an accent or a dot is no letter
        return None
    peak = window[labels == 1 + np.argmax(np.where(is_own, area, 0))].max()
    strong = [n for n in 1 + np.flatnonzero(is_own) if window[labels == n].max() > 0.45 * peak]
    mask = cv2.dilate(np.isin(labels, strong).astype(np.uint8), square(2 * MARGIN + 1))
    x0, y0, w, h = cv2.boundingRect(mask)
    shades = np.minimum(window * mask / (0.9 * peak), 1)
    return shades[y0 : y0 + h, x0 : x0 + w], y0 + h / 2 - height / 2


def _tile(ink: Array, drop: float, side: float, width: int) -> Array:
    """Return a cut letter on a tile of this width, scaled so that `side` is the tile's height."""
    scale = min(SIDE / side, (SIDE - 1) / len(ink))
    high = max(1, round(ink.shape[0] * scale))
    wide = max(1, round(min(ink.shape[1] * scale, width)))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    scaled = cv2.resize(ink, (wide, high), interpolation=method)
    top = int(np.clip(round((SIDE - high) / 2 + drop * scale), 0, SIDE - high))
    left = (width - wide) // 2
    return np.pad(scaled, [(top, SIDE - high - top), (left, width - wide - left)])


def _expected(guesses: list[Guess], characters: str) -> float:
    """Return how many of the cells can be expected to hold one of these characters."""
    return sum(guess.get(char, 0) for guess in guesses for char in characters)


def _shapes(cut: dict[Cell, CutLetter]) -> list[LetterShape]:
    """Return each letter's shape. It has a mark where it reaches beyond most of those near it."""
    inks, tops, feet = {}, {}, {}
    for cell, (shades, drop) in cut.items():
        left, top, wide, high = cv2.boundingRect((shades > FIRM).astype(np.uint8))
        inks[cell] = shades[top : top + high, left : left + wide]
        tops[cell] = drop - len(shades) / 2 + top
        feet[cell] = tops[cell] + high
    return [_shape(cell, ink, tops, feet) for cell, ink in inks.items()]


def _shape(cell: Cell, ink: Array, tops: dict[Cell, float], feet: dict[Cell, float]) -> LetterShape:
    """Return the shape of one letter, given where each has its top and its foot."""
    row, column = cell
    round_it = product(range(row - 3, row + 4), range(column - 1, column + 2))  # as a page curls
    near = [each for each in round_it if each in tops]
    top = np.percentile([tops[each] for each in near], 65)
    foot = np.percentile([feet[each] for each in near], 35)
    height = np.percentile([feet[each] - tops[each] for each in near], 25)
    above, below = top - tops[cell], feet[cell] - foot
    if max(above, below) < MARK * height or len(ink) < (1 + MARK / 2) * height:
        return LetterShape(ink)
    return LetterShape(ink, ABOVE, round(above)) if above > below else LetterShape(ink, BELOW)


def _latin_chances(guess: Guess, is_small: bool) -> Chances:
    """Return the chance of each Latin capital that a guess stands for."""
    likenesses = {char: letter for letter, chars in LIKENESSES for char in chars}
    likenesses |= dict.fromkeys(STROKES, "L" if is_small else "I")
    chances: dict[str, float] = defaultdict(float)
    for char, chance in guess.items():
        if char in likenesses:
            chances[likenesses[char]] += chance
        elif len(char) == 1 and char.isalpha() and unicodedata.name(char, "").startswith("LATIN"):
            chances[capitals(char)] += chance
    return dict(chances)


def _verdict(chances: Chances, guess: Guess) -> Verdict:
    """Return the verdict on a cell, given its chances and what else the model saw there."""
    if _expected([guess], HOLES) > 0.5:
        return Verdict()
    best, *others = sorted(chances, key=lambda letter: -chances[letter]) or [UNREAD]
    rival = others[0] if others and chances[others[0]] > WORTH_NAMING else ""
    is_digit = _expected([guess], "2345679") > 0.5  # 0, 1 and 8 look too like letters
    return Verdict(best, chances.get(best, 0), rival, is_digit, _expected([guess], GREEK) > 0.5)
