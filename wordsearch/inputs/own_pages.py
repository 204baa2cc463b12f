"""Read the puzzle files that our own keys carry. Once edited, pages are read as they look."""

import re
from html import unescape
from itertools import zip_longest

from ..errors import PuzzleError, needing_extra
from ..model import Worksheet
from ..saving import has_format_3_seal, seal_of
from .files import WEB_PAGES, Content, ReadOptions, ending_of
from .native import read_native

PUZZLE_FILE = r"puzzle-[0-9]+\.txt"


def carried_puzzles(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles that pages of ours carry. Any other file has none."""
    if ending_of(name) not in (".pdf", *WEB_PAGES):
        return []
    data = content if isinstance(content, bytes) else content.encode(errors="replace")
    seal = seal_of(data)
    texts = seal.puzzle_files if seal else _format_3_files(data)
    levelled = zip_longest(texts, seal.levels if seal else (), fillvalue="")
    try:
        return [read_native(text, options)[0]._replace(label=level) for text, level in levelled]
    except PuzzleError:
        return []


def _format_3_files(data: bytes) -> list[str]:
    """Return the puzzle files that version 2 attached to a PDF, or put in a page's templates."""
    if not has_format_3_seal(data):
        return []
    if not data.startswith(b"%PDF"):
        template = f'<template id="{PUZZLE_FILE}">([^<]*)</template>'
        return [unescape(text) for text in re.findall(template, data.decode())]
    with needing_extra("documents", "reading .pdf files"):
        from pypdfium2 import PdfDocument
    with PdfDocument(data) as document:
        attached = map(document.get_attachment, range(document.count_attachments()))
        texts = {each.get_name(): str(each.get_data(), "utf-8") for each in attached}
    return [texts[name] for name in sorted(texts) if re.fullmatch(PUZZLE_FILE, name)]
