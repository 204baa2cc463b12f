"""Choose a file's source by the ending of its name. Each is imported only when it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING

from ...files import DOCUMENTS, PICTURES, TEXTS, ending_of, needing_extra

if TYPE_CHECKING:
    from ..page import Page


def text_pages(text: str, name: str) -> "list[Page]":
    """Return the pages of a file of text, which is marked up as its name says."""
    source = dict(TEXTS).get(ending_of(name), "text")
    pages: list[Page] = import_module(f".{source}", __package__).pages(text)
    return pages


def document_pages(data: bytes, name: str, limited: bool) -> "list[Page]":
    """Return the pages of a document's own text. If `limited`, raise LimitError for a huge one."""
    if ending_of(name) in PICTURES:
        return []
    with needing_extra("documents", f"reading {ending_of(name)} files"):
        source = import_module(f".{dict(DOCUMENTS)[ending_of(name)]}", __package__)
    pages: list[Page] = source.pages(data, limited)
    return pages
