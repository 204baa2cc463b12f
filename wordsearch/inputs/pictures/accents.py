"""Settle the accents of a grid's letters.

The model is good at a lone letter but poor at its accent: it takes Ä for Ã, and Ą for A. So where
a capital reaches above or below its neighbours is measured, and the accents of a whole grid are
taken from the one language that explains them best.
"""

import unicodedata
from math import log
from typing import NamedTuple

import cv2
import numpy as np

from .ink import Array

GERMAN, POLISH = "ÄÖÜ", "ĄĆĘŁŃÓŚŹŻ"
ALPHABETS = (  # of two that do as well, the first is chosen
    GERMAN,
    POLISH,
    "Ñ",  # Spanish, as most grids have it
    "ÁÉÍÓÚÜÑ",  # and in full
    "ÀÂÇÉÈÊËÎÏÔÙÛ",  # French
    "ÁÀÂÃÇÉÊÍÓÔÕÚ",  # Portuguese
    "ÀÈÉÌÒÙ",  # Italian
    "ÅÄÖ",  # Swedish
    "ÇĞİÖŞÜ",  # Turkish
    "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ",  # Czech
    "ÁÉÍÓÖŐÚÜŰ",  # Hungarian
    "ĂÂÎȘȚ",  # Romanian
)
ABOVE, BELOW = "above", "below"
TAILS, ACUTE, GRAVE = "\u0326\u0327\u0328", "\u0301", "\u0300"
UNSEEN, UNEXPLAINED = 0.02, 0.0005  # the chances of an accent that the model misses; and of dirt
GLIMPSE, MANY_ACCENTS = 0.01, 2  # a chance, which a mark needs unless the grid has so many
LEAST_SEEN = 0.5  # accents, in all the marked cells together
LEANING, TELLING = 0.11, 100  # a slant that tells nothing; and the odds for twice as much
BLANK_ROW = 0.25  # of full ink
OWN_SAY = 0.25  # the model's share in a choice, so that there is doubt where it disagrees
PLAIN_TO_SEE = 0.9  # the chance at which the model's own accent stays a rival

Chances = dict[str, float]  # of each capital


class LetterShape(NamedTuple):
    """A letter's ink, from 0 to 1, the `side` that has a mark, and the rows of a `mark` above."""

    ink: Array
    side: str = ""
    mark: int = 0


def with_accents(
    cells: list[Chances], shapes: list[LetterShape], are_capitals: bool
) -> list[Chances]:
    """Return the chances of each cell, with the accents that the grid as a whole bears out."""
    if not are_capitals:  # many small letters are tall, so only the model can see a mark above
        shapes = [
            shape if shape.side == BELOW else LetterShape(shape.ink, "", len(shape.ink) // 4)
            for shape in shapes
        ]
    sides = [_side_measured(*pair, GLIMPSE) for pair in zip(cells, shapes, strict=True)]
    marked = [(chances, side) for chances, side in zip(cells, sides, strict=True) if side]
    alphabet = ""  # unless the model sees something of the marks too, they are dirt
    if sum(_accented(chances) for chances, _ in marked) > LEAST_SEEN:
        alphabet = max(ALPHABETS, key=lambda each: sum(log(_fit(*cell, each)) for cell in marked))
    if sum(map(_accented, cells)) >= MANY_ACCENTS:  # so the model may well have missed one
        sides = [_side_measured(*pair, 0) for pair in zip(cells, shapes, strict=True)]
    settled = []
    for chances, shape, side in zip(cells, shapes, sides, strict=True):
        choices = _choices(chances, side, alphabet)
        if choices:
            settled.append(_shared_among(choices, chances, shape))
        elif are_capitals:
            settled.append(_by_its_strokes(chances, shape, alphabet))
        else:
            settled.append(chances)
    return settled


def _parts(letter: str) -> tuple[str, str]:
    """Return a letter's base, and its accent if it has one."""
    apart = unicodedata.normalize("NFD", letter)
    return apart[:1], apart[1:2]


def _side_of(letter: str) -> str:
    """Return where a letter has its accent, if anywhere."""
    _, accent = _parts(letter)
    return accent and (BELOW if accent in TAILS else ABOVE)


def _side_seen(chances: Chances) -> str:
    """Return where the model most likely sees an accent, if it does."""
    by_side = {"": 0.0, ABOVE: 0.0, BELOW: 0.0}
    for letter, chance in chances.items():
        by_side[_side_of(letter)] += chance
    return max(by_side, key=lambda side: by_side[side])


def _accented(chances: Chances) -> float:
    """Return the chance that a cell has an accent, as the model sees it."""
    return sum(chance for letter, chance in chances.items() if _side_of(letter))


def _side_measured(chances: Chances, shape: LetterShape, glimpse: float) -> str:
    """Return where a letter has its mark. One above counts if the model has a `glimpse` of it."""
    if shape.side == ABOVE and _accented(chances) < glimpse:
        return ""
    return shape.side or _side_seen(chances)


def _by_base(chances: Chances) -> Chances:
    """Return the chance of each letter, whatever its accent."""
    bases: Chances = {}
    for letter, chance in chances.items():
        base, _ = _parts(letter)
        bases[base] = bases.get(base, 0) + chance
    return bases


def _choices(chances: Chances, side: str, alphabet: str) -> list[str]:
    """Return the letters of an alphabet that have a cell's base, and an accent on this side."""
    bases = _by_base(chances)
    base = max(bases, key=lambda each: bases[each], default="")
    return [each for each in alphabet if side and (_parts(each)[0], _side_of(each)) == (base, side)]


def _fit(chances: Chances, side: str, alphabet: str) -> float:
    """Return how well an alphabet explains a cell with a mark on this side."""
    choices = _choices(chances, side, alphabet)
    if not choices:
        return UNEXPLAINED
    return sum(UNSEEN + chances.get(letter, 0) for letter in choices) / len(choices)


def _shared_among(choices: list[str], chances: Chances, shape: LetterShape) -> Chances:
    """Return a cell's chances, with all that of its base letter shared among the choices."""
    base, _ = _parts(choices[0])
    by_model = {letter: UNSEEN + chances.get(letter, 0) for letter in choices}
    by_slant = {letter: by_model[letter] * _odds_by_slant(letter, shape) for letter in choices}
    for letter, chance in chances.items():
        if chance > PLAIN_TO_SEE and _side_of(letter) == ABOVE:
            by_model[letter] = chance
    shared = {letter: chance for letter, chance in chances.items() if _parts(letter)[0] != base}
    whole = _by_base(chances)[base]
    return shared | {
        letter: whole * (1 - OWN_SAY) * by_slant.get(letter, 0) / sum(by_slant.values())
        + whole * OWN_SAY * by_model[letter] / sum(by_model.values())
        for letter in by_model
    }


def _odds_by_slant(letter: str, shape: LetterShape) -> float:
    """Return how much likelier a letter is for the way that the mark leans, if its accent leans."""
    _, accent = _parts(letter)
    if accent not in (ACUTE, GRAVE) or not shape.mark:
        return 1
    # In sharp print, the mark ends at a blank row. One row of the letter would hide its slant.
    blank = [row for row in range(2, shape.mark) if shape.ink[row].max() < BLANK_ROW]
    moments = cv2.moments(shape.ink[: min(blank, default=shape.mark)].astype(np.float32))
    slant = moments["mu11"] / max(1e-6, np.sqrt(moments["mu20"] * moments["mu02"]))
    leaning = -slant if accent == ACUTE else slant
    return float(TELLING ** np.clip(leaning / LEANING - 1, -1, 1))


def _by_its_strokes(chances: Chances, shape: LetterShape, alphabet: str) -> Chances:
    """Tell J from I, ß from B, and Ł from L and E, which the model confuses, by their ink."""
    best = max(chances, key=lambda letter: chances[letter], default="")
    ink = cv2.resize(shape.ink.astype(np.float32), (20, 20), interpolation=cv2.INTER_AREA)
    alike, letter = "", ""
    if best in {"I", "J"} and shape.side == BELOW:
        alike, letter = "IJ", "J"
    elif best in {"B", "ß"} and (alphabet == GERMAN or best == "ß"):
        has_waist = ink[7:13, 5:12].min(axis=1).max() > 0.5
        alike, letter = "Bß", "B" if has_waist else "ß"
    elif best in {"L", "Ł", "E", "T"} and alphabet == POLISH and ink[:4, 12:].max() < 0.25:
        # It has no bar at its top. The surer the model is of a stroke, the less of one must show.
        stroke = chances.get("Ł", 0)
        thickening = ink[7:13].sum(axis=1).max() / max(1, ink[4:6].sum(axis=1).min())
        if thickening > (1.2 if stroke > GLIMPSE else 1.7) and (stroke > GLIMPSE or best != "E"):
            alike, letter = "LŁET", "Ł"
    others = {each: chance for each, chance in chances.items() if each not in alike}
    return others | {letter: sum(chances.get(each, 0) for each in alike)} if letter else chances
