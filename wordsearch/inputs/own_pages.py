"""Read the puzzles that pages of ours carry."""

import re
from contextlib import suppress
from html import unescape

from ..carried import CHECKSUMS, carried_worksheets
from ..files import WEB_PAGES, Content, ReadOptions, ending_of, needing_extra
from ..model import Worksheet


def carried_puzzles(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles that pages of ours carry. Any other file has none."""
    if isinstance(content, bytes) and ending_of(name) == ".pdf":
        return carried_worksheets(*attachments_and_texts(content), options)
    if ending_of(name) in WEB_PAGES:
        source = content if isinstance(content, str) else content.decode(errors="replace")
        return carried_worksheets(*templates_and_texts(source), options)
    return []


def attachments_and_texts(data: bytes) -> tuple[dict[str, str], list[str]]:
    """Return the attached files and each page's text, if it carries puzzles; else nothing."""
    with needing_extra("documents", "reading .pdf files"):
        import pypdfium2
    with suppress(pypdfium2.PdfiumError), pypdfium2.PdfDocument(data) as document:
        attached = list(map(document.get_attachment, range(document.count_attachments())))
        if any(each.get_name() == CHECKSUMS for each in attached):
            files = {each.get_name(): str(each.get_data(), "utf-8", "replace") for each in attached}
            return files, [page.get_textpage().get_text_range() for page in document]
    return {}, []


def templates_and_texts(source: str) -> tuple[dict[str, str], list[str]]:
    """Return the files and each page's text, if these pages carry puzzles; else nothing."""
    if f'<template id="{CHECKSUMS}">' not in source:
        return {}, []
    templates = re.findall(r'<template id="([^"<]*)">([^<]*)</template>', source)
    texts = [
        re.sub("<[^<>]*>", "", page) for page in source.partition("<template")[0].split("<svg")
    ]
    files = {name: unescape(text) for name, text in templates}
    return files, [unescape(text.partition(">")[2]) for text in texts[1:]]
