"""Draw pages as a PDF, by Typst and `pages.typ`. Typst also tells which letters have no font."""

import json
import re

from ..letters import reads_from_right
from ..model import PuzzleError
from .fonts import font_names
from .marks import Document, Mark, Rectangle, Stroke, Text

IN_EVERY_FONT = "[\0-ſΆ-ώЀ-џ‐-…←-↙]"  # Latin, Greek, Cyrillic, punctuation and arrows


def pdf_bytes(document: Document) -> bytes:
    """Return the PDF, the same every time. Raise PuzzleError for a letter that no font has."""
    from importlib.resources import files

    import typst

    pages = []
    for marks in document.pages:
        frames = [mark for mark in marks if isinstance(mark, Rectangle)]
        strokes = [mark for mark in marks if isinstance(mark, Stroke)]
        texts = [(*mark, reads_from_right(mark.text)) for mark in marks if isinstance(mark, Text)]
        pages.append({"frames": frames, "strokes": strokes, "texts": texts})
    data = document._asdict() | {"pages": pages, "fonts": font_names(document.language)}
    try:
        return typst.compile(
            files(__package__).joinpath("pages.typ").read_bytes(),
            sys_inputs={"document": json.dumps(data)},
            pdf_standards="a-2b",  # under which a missing letter is an error, and not a box
            pdf_tags=False,
            timestamp=0,
        )
    except typst.TypstError as error:
        raise PuzzleError(_cause(error.message)) from None


def font_notes(document: Document) -> list[str]:
    """Return a note if this machine has no font for a letter. Without Typst, nobody can tell."""
    texts = {mark.text for page in document.pages for mark in page if isinstance(mark, Text)}
    characters = "".join(sorted(set().union(*texts)))
    rare = re.sub(IN_EVERY_FONT, "", characters)
    if not rare:
        return []
    specimen: list[Mark] = [Text(char, x=9, y=9, size=9, room=99) for char in rare]
    try:
        pdf_bytes(document._replace(pages=[specimen]))
    except PuzzleError as error:
        return [error.cause]
    except ImportError:
        pass
    return []


def _cause(message: str) -> str:
    """Put Typst's complaint in our own words."""
    found = re.search(r'the text `"(.+?)"` could not be displayed', message)
    if not found:
        return f"cannot write these pages as a PDF ({message.splitlines()[0]}); write .html"
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
    letter = f"{text} (U+{ord(text[0]):04X})"
    return f"no installed font has {letter}; install one that does, such as Noto's, or take it out"
