"""Recognise letters and text with the models that come inside RapidOCR. Nothing is fetched."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from .ink import Array

# Unless this is set when it is imported, onnxruntime reports to its maker and stores a device id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from rapidocr import RapidOCR

onnxruntime.disable_telemetry_events()  # in case the calling program imported it before us

SIDE = 48  # pixels: the height of what the model reads
BATCH = 4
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


class Recogniser:
    """The models, which are loaded when they are first needed."""

    def guesses(self, tiles: Sequence[Array], letters: int) -> Iterator[Guess]:
        """Yield a guess for each letter. A tile has so many, evenly spaced, in ink from 0 to 1.

        Pre: the tiles are SIDE pixels high, and of one width.
        """
        assert all(len(tile) == SIDE for tile in tiles)
        known = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        characters = ["", *known, ""]  # the first is none, and the last a space
        for start in range(0, len(tiles), BATCH):
            shades = 1 - 2 * np.array(tiles[start : start + BATCH], np.float32)
            (chances,) = self._session.run(None, {"x": np.stack([shades] * 3, axis=1)})
            slots = chances.reshape(len(chances) * letters, -1, len(characters))
            yield from (_guess(steps, characters) for steps in slots)

    def texts(self, pixels: Array) -> list[Phrase]:
        """Return the text in a picture."""
        read = self._engine(pixels[..., ::-1])
        pairs = zip(read.txts, read.boxes, strict=True) if getattr(read, "txts", None) else ()
        return [
            Phrase(_in_one_case(text), x.min(), x.max(), y.mean(), y[2:].mean() - y[:2].mean())
            for text, (x, y) in ((text, box.T) for text, box in pairs)
        ]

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


def _guess(steps: Array, characters: list[str]) -> Guess:
    """Return the chances at the step where the model is surest that it sees something."""
    chances = steps[np.argmax(steps[:, 1:-1].sum(axis=1))]
    likely = np.argpartition(-chances, LIKELY)[:LIKELY]
    seen = max(FAINT, chances[1:-1].sum())
    guess: Guess = defaultdict(float)
    for number in filter(characters.__getitem__, likely):  # NFKC: the model has full-width twins
        guess[unicodedata.normalize("NFKC", characters[number])] += float(chances[number] / seen)
    return dict(guess)


def _in_one_case(text: str) -> str:
    """Settle the strokes and rings that could be either of two characters, by their neighbours."""
    text = re.sub(r"(?<=[a-z])I(?=[a-z]|\b)", "l", text)
    text = re.sub(r"(?<=[A-Z]{2})l(?![a-z])|(?<![a-z])l(?=[A-Z]{2})", "I", text)
    return re.sub(r"(?<=[A-Z])0+(?!\d)|(?<!\d)0+(?=[A-Z])", lambda m: "O" * len(m[0]), text)
