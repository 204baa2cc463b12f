"""Read the puzzles, or the word list, in a file of any kind; or say why it cannot be read.

Each format is imported only when it is needed, as most need a library from an extra.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterable
from functools import partial

from ..errors import LimitError, PuzzleError, needing_extra
from ..letters import loose_spelling, normal_text
from ..model import AUTO, MAX_BYTES, Worksheet
from ..values import as_strings
from .files import PICTURES, WEB_PAGES, Content, ReadOptions, ending_of, is_plain_text, label_of
from .lists.word_lists import ListSource, WordList, dictionary_words, read_lists
from .own_pages import carried_puzzles
from .page import Page

TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
LONGEST_COURSE = 5000  # lines of lessons' words; a longer plain list has no headings to look for
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # an .xls file begins so, and any locked Office file
LOCKED_OFFICE = "EncryptedPackage".encode("utf-16-le")
CONTENTS = frozenset({"META-INF/manifest.xml", "_rels/.rels"})  # list a zipped document's parts
SIGNATURE_LENGTH = 32  # first bytes, which are enough to tell a kind
# What each kind is called, its endings, a pattern for its first bytes, and what to save it as.
UNREAD_KINDS = (
    ("rich text (RTF)", ".rtf", rb"(\xef\xbb\xbf)?\s*\{\\rtf", "plain text or .docx"),
    ("an old Word file", ".doc .dot", None, ".docx or PDF"),
    ("a word processor's own file", ".odt .pages .wps .wpd", None, ".docx or PDF"),
    ("slides or a drawing", ".ppt .pptx .pps .ppsx .odp .odg .pub", None, "PDF"),
    ("a kind of spreadsheet that is not read", ".numbers .xlsb .xlsm", None, ".xlsx or CSV"),
    ("a HEIC photo", ".heic .heif", rb"\0\0\0.ftyp(hei[cx]|mif1)", "JPEG or PNG"),
    ("a TIFF picture", ".tif .tiff", rb"II\*\0|MM\0\*", "PNG or PDF"),
    ("a kind of picture that is not read", ".gif .bmp .avif .svg", None, "PNG or JPEG"),
    ("UTF-16 text", "", rb"\xff\xfe(?!\0\0)|\xfe\xff", "UTF-8, or pass --encoding utf-16"),
    ("UTF-16 text", "", rb"([\t-~]\0){4}", "UTF-8, or pass --encoding utf-16-le"),
    ("UTF-16 text", "", rb"(\0[\t-~]){4}", "UTF-8, or pass --encoding utf-16-be"),
)


def read_puzzles(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> list[Worksheet]:
    """Return every puzzle in a file whose kind `name` tells. Raise PuzzleError if there is none."""
    reject_unread_kind(content, name)
    if carried := carried_puzzles(content, name, options):
        worksheets = carried
    elif ending_of(name) in WEB_PAGES:
        worksheets = _web_worksheets(content, name, options)
    elif isinstance(content, bytes):
        from .documents import read_document

        pages = _with_columns(_document_pages(content, name, options.limited, True), options)
        worksheets = read_document(content, pages, options)
    elif ending_of(name) == ".json":
        from .formats.records import json_worksheets

        worksheets = json_worksheets(content, options)
    else:
        from .layout.worksheets import read_worksheets

        pages = _with_columns(_text_pages(content, name), options)
        # Its directions stay as they are: with a header, it is the assignment's form.
        return read_worksheets(pages, True, options.words, options.letters)
    return [each._replace(directions=each.directions or AUTO) for each in worksheets]


def _web_worksheets(content: Content, name: str, options: ReadOptions) -> list[Worksheet]:
    """Return the puzzles of a web page. If it has no grid, say what may keep one from us."""
    from .documents import read_document

    pages = _with_columns(_web_pages(content, True), options)
    cure = "if a script or another file shows it, print the page as a PDF, and give that"
    if not any(page.lines or page.pictures for page in pages):
        raise PuzzleError(f"expected a puzzle, found a page that shows no text; {cure}")
    try:
        return read_document(b"", pages, options)
    except PuzzleError as error:
        if not error.cause.startswith("expected a grid of letters, found none"):
            raise
        raise PuzzleError(f"{error.cause}; {cure}") from None


def lists_in(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> list[WordList]:
    """Return the one or more lists in a file, for grids that are yet to be made."""
    held = _list_file(content, name, options, LONGEST_COURSE)
    if isinstance(held, WordList):
        return [held]
    first = next((line.text for page in held for line in page.lines), "")
    is_named_at_top = loose_spelling(first) == loose_spelling(label_of(name))
    return read_lists(held, ending_of(name) in TABLES or is_named_at_top)


def list_source(
    content: Content, name: str = "", options: ReadOptions = ReadOptions()
) -> ListSource:
    """Read a file that holds only a list. Return the function that gives its entries for a grid."""
    held = _list_file(content, name, options, 0)
    if isinstance(held, WordList):
        return lambda _: held
    from .layout.lists import read_word_list

    is_typed = isinstance(content, str) and ending_of(name) not in WEB_PAGES
    return lambda rows: read_word_list(held, rows, is_typed)


def _list_file(
    content: Content, name: str, options: ReadOptions, fewest: int
) -> WordList | list[Page]:
    """Return the list that JSON states, or a dictionary of over `fewest` words; else the pages."""
    reject_unread_kind(content, name)
    if ending_of(name) in PICTURES:
        raise PuzzleError("expected a list as text, found a picture; type it in a file")
    if ending_of(name) in WEB_PAGES:
        return _with_columns(_web_pages(content, False), options)
    if isinstance(content, bytes):
        return _with_columns(_document_pages(content, name, options.limited), options)
    if ending_of(name) == ".json":
        from .formats.records import json_list

        return json_list(content)
    words = dictionary_words(normal_text(content)) if is_plain_text(name) else None
    if words and len(words) > fewest:
        return WordList(words, {}, [])
    return _with_columns(_text_pages(content, name), options)


def _with_columns(pages: list[Page], options: ReadOptions) -> list[Page]:
    """Return the pages, told what the columns of their lists are."""
    return [page._replace(columns=options.columns) for page in pages]


def entries_source(entries: Iterable[str]) -> ListSource:
    """Return the function that gives these very entries for any grid."""
    spaced = (" ".join(normal_text(entry).split()) for entry in as_strings(entries, "words"))
    words = list(filter(None, spaced))
    return lambda _: WordList(words, {}, [])


def reject_unread_kind(content: Content, name: str) -> None:
    """Raise PuzzleError, with how to save it, for a file of a kind that we know but do not read."""
    start = content[:SIGNATURE_LENGTH]
    if ending_of(name) in WEB_PAGES and start[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return  # its first bytes declare that it is UTF-16
    if isinstance(start, str):
        start = start.encode(errors="replace")
    for kind, endings, signature, cure in UNREAD_KINDS:
        if ending_of(name) in endings.split() or (signature and re.match(signature, start)):
            cause = f"expected a kind of file that can be read, found {kind}"
            raise PuzzleError(f"{cause}; open it, and save or export it as {cure}")


def _web_pages(content: Content, for_a_grid: bool) -> list[Page]:
    """Return the pages of an HTML file."""
    with needing_extra("documents", "reading a web page"):
        from .formats.web import pages
    return pages(content, for_a_grid)


def _text_pages(text: str, name: str) -> list[Page]:
    """Return the pages of a file of text, which is marked up as its name says."""
    if ending_of(name) in {".csv", ".tsv"}:
        from .formats.flow import csv_pages as pages
    else:
        from .formats.flow import text_pages as pages
    return pages(normal_text(text))


def _document_pages(data: bytes, name: str, limited: bool, for_a_grid: bool = False) -> list[Page]:
    """Return the pages of a document's own text. Refuse one that is damaged, locked or huge."""
    ending = ending_of(name)
    if ending in PICTURES:
        return []
    with needing_extra("documents", f"reading {ending} files"), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # openpyxl warns of each feature that it passes over
        if ending == ".pdf":
            from .formats import pdf

            pages: Callable[[bytes, bool], list[Page]] = partial(pdf.pages, for_a_grid=for_a_grid)
        elif ending == ".docx":
            from .formats.word import pages
        else:
            from .formats.spreadsheets import workbook_pages as pages
        try:
            if ending != ".pdf" and not data.startswith(OLD_OFFICE):
                _check_zip(data, limited)
            return pages(data, limited)
        except (PuzzleError, ImportError, MemoryError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in a Rust library is no Exception
            found = "a file that is damaged, or of another kind; save or download it again"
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
