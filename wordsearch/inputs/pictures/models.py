"""Run the two models that come inside RapidOCR: one finds text, and one reads a line of it.

Only their files are used, so nothing is ever fetched.
"""

import os
import unicodedata
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from .ink import Array

# Unless this is set when it is imported, onnxruntime reports to its maker and stores a device id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # in case the calling program imported it before us
MODELS = files("rapidocr") / "models"

SIDE = 48  # pixels: the height of what the reader takes
BLOCK = 32  # pixels: the sides of what the finder takes are multiples of this


class Models:
    """The finder and the reader, and the `characters` that the reader knows."""

    def __init__(self) -> None:
        """Load both."""
        self._finder = _loaded("PP-OCRv6_det_small.onnx", keeps_memory=False)  # it needs far more
        self._reader = _loaded("PP-OCRv6_rec_small.onnx", keeps_memory=True)
        known = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        usual_forms = [unicodedata.normalize("NFKC", char) for char in known]  # and not full-width
        self.characters = ["", *usual_forms, " "]  # the first is none

    def text_chances(self, pixels: Array, scale: float) -> Array:
        """Return the chance that each pixel is in the middle of text, as seen at this scale."""
        height, width = pixels.shape[:2]
        size = [BLOCK * max(1, round(side * scale / BLOCK)) for side in (width, height)]
        small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        (chances,) = self._finder.run(None, {"x": _as_input(small)})
        return np.asarray(cv2.resize(chances[0, 0], (width, height)))

    def character_chances(self, line: Array) -> Array:
        """Return the chance of each character at each step along a line.

        Pre: the line is SIDE pixels high.
        """
        assert len(line) == SIDE
        (chances,) = self._reader.run(None, {"x": _as_input(line)})
        return np.asarray(chances[0])


def _loaded(name: str, keeps_memory: bool) -> Any:
    """Return a model. One that keeps the memory that it has used is quicker the next time."""
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = keeps_memory
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle threads sleep
    options.log_severity_level = 3  # errors only
    return onnxruntime.InferenceSession(str(MODELS / name), options, ["CPUExecutionProvider"])


def _as_input(pixels: Array) -> Array:
    """Return grey or coloured pixels as the models take them: blue first, and from -1 to 1."""
    planes = [pixels] * 3 if pixels.ndim == 2 else [pixels[..., n] for n in (2, 1, 0)]
    return np.array([planes], np.float32) / 127.5 - 1
