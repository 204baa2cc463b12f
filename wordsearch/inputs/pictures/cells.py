"""Recognise letters and text with the models that come inside RapidOCR. Nothing is fetched.

A grid's letters are cut out and shown in rows, far enough apart that the model reads no spelling
into them. There a letter's height and its place on the line tell an i from an l.
"""

import os
import re
import unicodedata
from collections import defaultdict
from importlib.resources import files
from statistics import median
from typing import Any, NamedTuple

import cv2
import numpy as np

from ...letters import capitals
from ...model import Cell
from ..formats.pdf import Glyph
from ..page import Type
from .ink import Array, patches_of, square
from .lattice import Lattice

# Unless this is set when it is imported, onnxruntime reports to its maker and stores a device id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from rapidocr import RapidOCR

onnxruntime.disable_telemetry_events()  # in case the calling program imported it before us

SIDE = 48  # pixels: the height of what the model reads
VIEWS = ((2.1, 48), (1.8, 40))  # two sizes of tile: its height in letters, and its width in pixels
SLOTS = 10  # tiles in a row
MARGIN = 2  # pixels of blur that are kept round a letter
FAINT = 0.2  # the least chance of there being a character that counts as a whole one
LIKELY = 15  # characters to keep for a tile
WORTH_NAMING = 0.05  # the chance of a rival
LIKENESSES = (("O", "0〇○°ОоΟο"), ("S", "5$"), ("X", "×✕Хх"), ("Z", "2"), ("B", "8"), ("C", "Сс"))
STROKES = "Il1|丨一!Ⅰ"  # an I among capitals, and an l among small letters
TELL_THE_CASE = "abdeghnrt"  # as their capitals have other shapes
UNREAD = "?"  # a cell in which no Latin letter was seen
SAME_TYPE = 1.4  # boxes round text of one size differ in height by up to this factor
TYPE_SIZE, PADDING = 0.8, 0.15  # of the height of a box round text; and of the type's size
SPACE_WIDTH = 0.3  # of the type's size
LONE_LETTERS = r"\w( +\w)*"

Guess = dict[str, float]  # the chance of each character; what is left over is that of none
CutLetter = tuple[Array, float]  # its ink, from 0 to 1; how far its middle is below its cell's


class Verdict(NamedTuple):
    """The capital that a cell most likely holds; its chance; and any rival to it."""

    letter: str = UNREAD
    chance: float = 0
    rival: str = ""
    is_digit: bool = False


class Recogniser:
    """The models that find text and read it."""

    def __init__(self) -> None:
        """Load the models by their paths. RapidOCR would download one that it was not given."""
        finder = str(files("rapidocr") / "models" / "PP-OCRv6_det_small.onnx")
        reader = str(files("rapidocr") / "models" / "PP-OCRv6_rec_small.onnx")
        settings = {"Global.log_level": "critical", "Global.use_cls": False}
        paths = {"Det.model_path": finder, "Rec.model_path": reader}
        self._engine: Any = RapidOCR(params=settings | paths)
        # For a grid we run the reader ourselves, to see its chances and not just its choice.
        self._reader = onnxruntime.InferenceSession(reader, providers=["CPUExecutionProvider"])
        known = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._characters = ["", *known, ""]  # the first is none, and the last a space

    def letters(self, lattice: Lattice, cells: list[Cell], ink: Array) -> dict[Cell, Verdict]:
        """Return a verdict on each of the cells that has a letter's worth of ink."""
        places = zip(cells, lattice.places(cells), strict=True)
        cut = {cell: letter for cell, place in places if (letter := _cut_out(lattice, place, ink))}
        if not cut:
            return {}
        height = float(np.percentile([len(shades) - 2 * MARGIN for shades, _ in cut.values()], 75))
        guesses: list[Guess] = [defaultdict(float) for _ in cut]
        for side, width in VIEWS:
            tiles = [_tile(*letter, side * height, width) for letter in cut.values()]
            tiles += [tiles[0]] * SLOTS  # to fill the last row
            for start in range(0, len(cut), SLOTS):
                self._read_row(tiles[start : start + SLOTS], guesses[start : start + SLOTS])
        is_small = _expected(guesses, TELL_THE_CASE) > _expected(guesses, TELL_THE_CASE.upper())
        return {cell: _verdict(guess, is_small) for cell, guess in zip(cut, guesses, strict=True)}

    def _read_row(self, tiles: list[Array], guesses: list[Guess]) -> None:
        """Add to each tile's guess the chances where the model is surest that it sees something."""
        shades = 1 - 2 * np.hstack(tiles).astype(np.float32)
        (row,) = self._reader.run(None, {"x": np.array([[shades] * 3])})
        for guess, steps in zip(guesses, np.split(row[0], SLOTS), strict=False):
            chances = steps[np.argmax(steps[:, 1:-1].sum(axis=1))]
            seen = max(FAINT, chances[1:-1].sum())
            for number in np.argpartition(-chances, LIKELY)[:LIKELY]:
                char = unicodedata.normalize("NFKC", self._characters[number])  # if full-width
                guess[char] += float(chances[number] / seen) / len(VIEWS)

    def words(self, pixels: Array, keeps_letters: bool) -> list[Glyph]:
        """Return the words in a picture, in the usual size unless they are far from that."""
        read = self._engine(pixels[..., ::-1])  # it takes blue first
        if not getattr(read, "txts", None):
            return []
        heights = [y[2:].mean() - y[:2].mean() for y in read.boxes[..., 1]]  # corners go clockwise
        usual, words = median(heights), []
        for text, corners, height in zip(read.txts, read.boxes, heights, strict=True):
            is_usual = usual / SAME_TYPE < height < usual * SAME_TYPE
            if keeps_letters or not re.fullmatch(LONE_LETTERS, text):
                words += _placed_words(text, corners, usual if is_usual else height)
        return words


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


def _verdict(guess: Guess, is_small: bool) -> Verdict:
    """Return the Latin capital that a guess stands for."""
    likenesses = {char: letter for letter, chars in LIKENESSES for char in chars}
    likenesses |= dict.fromkeys(STROKES, "L" if is_small else "I")
    chances: dict[str, float] = defaultdict(float)
    for char, chance in guess.items():
        if char in likenesses:
            chances[likenesses[char]] += chance
        elif len(char) == 1 and char.isalpha() and unicodedata.name(char, "").startswith("LATIN"):
            chances[capitals(char)] += chance
    best, *others = sorted(chances, key=lambda letter: -chances[letter]) or [UNREAD]
    rival = others[0] if others and chances[others[0]] > WORTH_NAMING else ""
    is_digit = _expected([guess], "2345679") > 0.5  # 0, 1 and 8 look too like letters
    return Verdict(best, chances[best], rival, is_digit)


def _placed_words(text: str, corners: Array, height: float) -> list[Glyph]:
    """Return each word of a phrase where it would stand in the box that has these corners."""
    # A stroke or a ring that could be either of two characters is settled by its neighbours.
    text = re.sub(r"(?<=[a-z])I(?=[a-z]|\b)", "l", text)
    text = re.sub(r"(?<=[A-Z]{2})l(?![a-z])|(?<![a-z])l(?=[A-Z]{2})", "I", text)
    text = re.sub(r"(?<=[A-Z])0+(?!\d)|(?<!\d)0+(?=[A-Z])", lambda m: "O" * len(m[0]), text)
    x, y = corners.T
    size = TYPE_SIZE * height
    start, end = x.min() + PADDING * size, x.max() - PADDING * size
    pitch = (end - start) / max(1, len(text))
    words = []
    for word in re.finditer(r"\S+", text):
        left, right = start + pitch * word.start(), start + pitch * word.end()
        if word.end() < len(text):  # leave just one space before the next
            right = max(left + 1, right + pitch - SPACE_WIDTH * size)
        words.append(Glyph(word[0], left, right, y.mean() + size / 3, Type(size)))
    return words
