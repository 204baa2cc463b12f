"""Draw pages as a PDF, by Typst and `pages.typ`."""

import json
import re
from importlib.resources import files

import typst

from ..letters import reads_from_right
from ..model import PuzzleError
from .fonts import font_names
from .marks import Document, Mark, Rectangle, Stroke, Text


def pdf_bytes(document: Document) -> bytes:
    """Return the PDF, the same every time. Raise PuzzleError for a letter that no font has."""
    data = document._asdict() | {
        "language": document.language or "und",
        "fonts": font_names(document.language),
        "pages": list(map(_by_kind, document.pages)),
    }
    try:
        pdf = typst.compile(
            files(__package__).joinpath("pages.typ").read_bytes(),
            sys_inputs={"document": json.dumps(data)},
            pdf_standards="a-2b",  # under which a missing letter is an error, and not a box
            pdf_tags=False,
            timestamp=0,
        )
    except typst.TypstError as error:
        raise PuzzleError(_cause(error.message)) from None
    return pdf


def _by_kind(marks: list[Mark]) -> dict[str, object]:
    """Return a page's marks as the template takes them."""
    return {
        "frames": [mark for mark in marks if isinstance(mark, Rectangle)],
        "strokes": [mark for mark in marks if isinstance(mark, Stroke)],
        "texts": [(*m, reads_from_right(m.text)) for m in marks if isinstance(m, Text)],
    }


def _cause(message: str) -> str:
    """Put Typst's complaint in our own words."""
    found = re.search(r'the text `"(.+?)"` could not be displayed', message)
    if not found:
        return f"cannot write these pages as a PDF ({message.splitlines()[0]}); write .html"
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
    letter = f"{text} (U+{ord(text[0]):04X})"
    return f"no installed font has {letter}; install one that does, such as Noto's, or take it out"
