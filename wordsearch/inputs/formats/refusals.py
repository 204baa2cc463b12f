"""Refuse a file that cannot be read, and say why: its kind, damage, a password or its size."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager

from ...files import Content, ending_of
from ...model import MAX_BYTES, LimitError, PuzzleError

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # an .xls or .doc file begins so, and any locked Office file
LOCKED_OFFICE = "EncryptedPackage".encode("utf-16-le")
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
)


def reject_unread_kind(content: Content, name: str) -> None:
    """Raise PuzzleError, with how to save it, for a file of a kind that we know but do not read."""
    start = content[:SIGNATURE_LENGTH]
    if isinstance(start, str):
        start = start.encode(errors="replace")
    for kind, endings, signature, cure in UNREAD_KINDS:
        if ending_of(name) in endings.split() or (signature and re.match(signature, start)):
            cause = f"expected a kind of file that can be read, found {kind}"
            raise PuzzleError(f"{cause}; open it, and save or export it as {cure}")


@contextmanager
def opening(kind: str, data: bytes) -> Iterator[None]:
    """Turn whatever a library raises in the block into one line about a damaged or locked file."""
    try:
        yield
    except (PuzzleError, ImportError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic in a Rust library is no Exception
        is_locked = data.startswith(OLD_OFFICE) and LOCKED_OFFICE in data
        if is_locked or "password" in str(error).lower():
            cause = "a password-protected one; save a copy without the password"
        else:
            cause = "a file that is damaged, or of another kind; save or download it again"
        raise PuzzleError(f"expected {kind}, found {cause}") from None


def check_zip(data: bytes, limited: bool) -> None:
    """Raise an error for a zipped document that is damaged or, if `limited`, too large unpacked."""
    import zipfile

    archive = zipfile.ZipFile(io.BytesIO(data))
    if limited and sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise LimitError(f"expected at most {MAX_BYTES // 2**20} MB when unpacked, found more")
    if archive.testzip():  # or a size that was just trusted could be a lie
        raise zipfile.BadZipFile
