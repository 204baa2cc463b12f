"""The errors and the limits that documents share."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from ...model import MAX_BYTES, LimitError, PuzzleError

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # an .xls or .doc file begins so, and any locked Office file
LOCKED_OFFICE = "EncryptedPackage".encode("utf-16-le")


@contextmanager
def opening(kind: str, data: bytes) -> Iterator[None]:
    """Turn whatever a library raises in the block into one line about a damaged or locked file."""
    try:
        yield
    except (PuzzleError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic in a Rust library is no Exception
        locked = data.startswith(OLD_OFFICE) and LOCKED_OFFICE in data
        if locked or "password" in str(error).lower():
            cause = "a password-protected one; save a copy without the password"
        else:
            cause = "a file that is damaged, or of another kind; save or download it again"
        raise PuzzleError(f"expected {kind}, found {cause}") from None


def unzipped(data: bytes, limited: bool) -> zipfile.ZipFile:
    """Open a zipped document. If `limited`, raise LimitError if it would unpack to too much."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if limited and sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise LimitError(f"expected at most {MAX_BYTES // 2**20} MB when unpacked, found more")
    if archive.testzip():  # or a size that was just trusted could be a lie
        raise zipfile.BadZipFile
    return archive
