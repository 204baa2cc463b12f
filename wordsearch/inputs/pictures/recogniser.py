"""Recognise letters and text with the models that come inside RapidOCR. Nothing is fetched.

A grid's letters are cut out and shown in rows, far enough apart that the model reads no spelling
into them. There a letter's height and its place on the line tell an i from an l.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from statistics import fmean
from typing import Any, NamedTuple

import cv2
import numpy as np

from ...model import Cell
from .images import Array, patches_of, square
from .lattice import Lattice

# Unless this is set when it is imported, onnxruntime reports to its maker and stores a device id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from rapidocr import RapidOCR

onnxruntime.disable_telemetry_events()  # in case the calling program imported it before us

SIDE = 48  # pixels: the height of what the model reads
VIEWS = ((2.1, 48), (1.8, 40))  # two sizes of tile: its height in letters, and its width in pixels
SLOTS, BATCH = 10, 4  # tiles in a row, and rows read at once
MARGIN = 2  # pixels of blur that are kept round a letter
FAINT = 0.2  # the least chance of there being a character that counts as a whole one
LIKELY = 15  # characters to keep for a tile
Guess = dict[str, float]  # the chance of each character; what is left over is that of none


class Phrase(NamedTuple):
    """A run of words on one line, and the box round it."""

    text: str
    left: float
    right: float
    middle: float
    height: float


class CutLetter(NamedTuple):
    """A letter's ink, from 0 to 1, and how far its middle is below that of its cell."""

    ink: Array
    drop: float


class Recogniser:
    """The models, which are loaded when they are first needed."""

    def guesses(self, lattice: Lattice, cells: list[Cell], ink: Array) -> dict[Cell, Guess]:
        """Return a guess for each of the cells that has a letter's worth of ink."""
        places = zip(cells, lattice.places(cells), strict=True)
        cut = {cell: letter for cell, place in places if (letter := _cut_out(lattice, place, ink))}
        if not cut:
            return {}
        height = float(np.percentile([len(each.ink) - 2 * MARGIN for each in cut.values()], 75))
        views = [
            self._read([_tile(letter, side * height, width) for letter in cut.values()])
            for side, width in VIEWS
        ]
        return {cell: _mean(guesses) for cell, *guesses in zip(cut, *views, strict=False)}

    def phrases(self, pixels: Array) -> list[Phrase]:
        """Return the text in a picture."""
        read = self._engine(pixels[..., ::-1])  # it takes blue first
        if not getattr(read, "txts", None):
            return []
        phrases = []
        for text, corners in zip(read.txts, read.boxes, strict=True):
            x, y = corners.T  # clockwise from the top left
            height = y[2:].mean() - y[:2].mean()
            phrases.append(Phrase(_in_one_case(text), x.min(), x.max(), y.mean(), height))
        return phrases

    def _read(self, tiles: list[Array]) -> Iterator[Guess]:
        """Yield a guess for each tile, and then for any that were added to fill the last row."""
        known = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        characters = ["", *known, ""]  # the first is none, and the last a space
        tiles = tiles + [tiles[0]] * (-len(tiles) % SLOTS)
        rows = [np.hstack(tiles[start : start + SLOTS]) for start in range(0, len(tiles), SLOTS)]
        for start in range(0, len(rows), BATCH):
            shades = 1 - 2 * np.array(rows[start : start + BATCH], np.float32)
            (chances,) = self._session.run(None, {"x": np.stack([shades] * 3, axis=1)})
            slots = chances.reshape(len(chances) * SLOTS, -1, len(characters))
            yield from (_guess(steps, characters) for steps in slots)

    @cached_property
    def _session(self) -> Any:
        """Load the model that reads, to see its chances and not just its choice."""
        return onnxruntime.InferenceSession(_model("rec"), providers=["CPUExecutionProvider"])

    @cached_property
    def _engine(self) -> Any:
        """Load the models that find and read text."""
        paths = {"Det.model_path": _model("det"), "Rec.model_path": _model("rec")}
        return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False, **paths})


def _model(job: str) -> str:
    """Return the path of a model. RapidOCR would download one that it was not given."""
    return str(files("rapidocr") / "models" / f"PP-OCRv6_{job}_small.onnx")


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
    return CutLetter(shades[y0 : y0 + h, x0 : x0 + w], y0 + h / 2 - height / 2)


def _tile(letter: CutLetter, side: float, width: int) -> Array:
    """Return the letter on a tile of this width, scaled so that `side` is the tile's height."""
    scale = min(SIDE / side, (SIDE - 1) / len(letter.ink))
    high = max(1, round(letter.ink.shape[0] * scale))
    wide = max(1, round(min(letter.ink.shape[1] * scale, width)))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    scaled = cv2.resize(letter.ink, (wide, high), interpolation=method)
    top = int(np.clip(round((SIDE - high) / 2 + letter.drop * scale), 0, SIDE - high))
    left = (width - wide) // 2
    return np.pad(scaled, [(top, SIDE - high - top), (left, width - wide - left)])


def _guess(steps: Array, characters: list[str]) -> Guess:
    """Return the chances at the step where the model is surest that it sees something."""
    chances = steps[np.argmax(steps[:, 1:-1].sum(axis=1))]
    likely = np.argpartition(-chances, LIKELY)[:LIKELY]
    seen = max(FAINT, chances[1:-1].sum())
    guess: Guess = defaultdict(float)
    for number in likely:
        if char := unicodedata.normalize("NFKC", characters[number]):  # it has full-width twins
            guess[char] += float(chances[number] / seen)
    return dict(guess)


def _mean(guesses: list[Guess]) -> Guess:
    """Return several guesses as one."""
    seen = {char for guess in guesses for char in guess}
    return {char: fmean(guess.get(char, 0) for guess in guesses) for char in sorted(seen)}


def _in_one_case(text: str) -> str:
    """Settle the strokes and rings that could be either of two characters, by their neighbours."""
    text = re.sub(r"(?<=[a-z])I(?=[a-z]|\b)", "l", text)
    text = re.sub(r"(?<=[A-Z]{2})l(?![a-z])|(?<![a-z])l(?=[A-Z]{2})", "I", text)
    return re.sub(r"(?<=[A-Z])0+(?!\d)|(?<!\d)0+(?=[A-Z])", lambda m: "O" * len(m[0]), text)
