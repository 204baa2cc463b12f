"""Read what a flag or a keyword chooses. A wrong value is a ValueError that names it."""

import re

from ..wording import excerpt, most_like
from .designs import FILLER_NAMES, LEVELS, Level
from .shapes import Shape, named_shapes


def size_of(size: int | str | tuple[int, int]) -> tuple[int, int]:
    """Return the height and width that `15`, `"10x20"` or `(10, 20)` stands for."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    sides = re.fullmatch(r"([1-9][0-9]{0,8})(?:[xX×]([1-9][0-9]{0,8}))?", text)
    if not sides:
        expected = "expected a size N or HxW, such as 15 or 10x20"
        raise ValueError(f"{expected}, found {excerpt(str(size))}")
    return int(sides[1]), int(sides[2] or sides[1])


def level_named(name: str) -> Level:
    """Return the level of this name."""
    for level in LEVELS:
        if level.name == name.strip().lower():
            return level
    raise ValueError(f"expected easy, medium or hard; found {name!r}")


def shape_named(name: str) -> Shape:
    """Return the shape of this name."""
    shapes = named_shapes()
    if shape := shapes.get(name.lower()):
        return shape
    raise ValueError(f"expected {', '.join(shapes)} or a drawing; found {excerpt(name)}")


def filler_of(text: str) -> str:
    """Return `text`, if it is the name of a filler or some letters, and no slip for a name."""
    if text.lower() in set(FILLER_NAMES):
        return text.lower()
    if not any(map(str.isalnum, text)) or (text.islower() and most_like(text, FILLER_NAMES)):
        raise ValueError(f"expected words, alphabet, or letters such as XYZ, found {excerpt(text)}")
    return text
