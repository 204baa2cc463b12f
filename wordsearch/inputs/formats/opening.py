"""Turn a file into pages, by the module for its kind; or say why it cannot be opened.

Each format is imported only when it is needed, as most need a library from an extra.
"""

import io
import re
import warnings
from collections.abc import Callable
from functools import partial

from ...errors import LimitError, PuzzleError, needing_extra
from ...letters import normal_text
from ...model import MAX_BYTES
from ..files import PICTURES, WEB_PAGES, Content, ReadOptions, ending_of
from ..kinds import DAMAGED
from ..page import Page
from .flow import csv_pages, text_pages

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # an .xls file begins so, and any locked Office file
LOCKED_OFFICE = "EncryptedPackage".encode("utf-16-le")
CONTENTS = frozenset({"META-INF/manifest.xml", "_rels/.rels"})  # list a zipped document's parts


def pages_of(content: Content, name: str, options: ReadOptions, for_a_grid: bool) -> list[Page]:
    """Return the pages of a file's own text. A picture has none."""
    if ending_of(name) in WEB_PAGES:
        with needing_extra("documents", "reading a web page"):
            from .web import pages as web_pages
        pages = web_pages(content, for_a_grid)
    elif isinstance(content, bytes):
        pages = _document_pages(content, name, options.limited, for_a_grid)
    elif ending_of(name) in {".csv", ".tsv"}:
        pages = csv_pages(normal_text(content))
    else:
        pages = text_pages(normal_text(content))
    return [page._replace(columns=options.columns) for page in pages]


def _document_pages(data: bytes, name: str, limited: bool, for_a_grid: bool) -> list[Page]:
    """Return the pages of a document's own text. Refuse one that is damaged, locked or huge."""
    ending = ending_of(name)
    if ending in PICTURES:
        return []
    with needing_extra("documents", f"reading {ending} files"), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # openpyxl warns of each feature that it passes over
        if ending == ".pdf":
            from . import pdf

            pages: Callable[[bytes, bool], list[Page]] = partial(pdf.pages, for_a_grid=for_a_grid)
        elif ending == ".docx":
            from .word import pages
        else:
            from .spreadsheets import workbook_pages as pages
        try:
            if ending != ".pdf" and not data.startswith(OLD_OFFICE):
                _check_zip(data, limited)
            return pages(data, limited)
        except (PuzzleError, ImportError, MemoryError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in a Rust library is no Exception
            found = DAMAGED
            if LOCKED_OFFICE in data or re.search("(?i)password|encrypted", str(error)):
                found = "a password-protected one; save a copy without the password"
            kind = {".pdf": "a PDF", ".docx": "a Word file"}.get(ending, "a spreadsheet")
            raise PuzzleError(f"expected {kind}, found {found}") from None


def _check_zip(data: bytes, limited: bool) -> None:
    """Raise an error for a zipped document that is damaged, locked, Strict or too large."""
    from zipfile import BadZipFile, ZipFile

    archive = ZipFile(io.BytesIO(data))
    if limited and sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise LimitError(f"expected at most {MAX_BYTES // 2**20} MB when unpacked, found more")
    if archive.testzip():  # or a size that was just trusted could be a lie
        raise BadZipFile
    parts = b"".join(map(archive.read, CONTENTS.intersection(archive.namelist())))
    if b"encryption-data" in parts:
        raise BadZipFile("encrypted")
    if b"purl.oclc.org/ooxml" in parts and "word/document.xml" in archive.namelist():
        cause = "expected a Word file, found one saved as Strict Open XML"
        raise PuzzleError(f'{cause}; save it as an ordinary "Word Document (.docx)"')
