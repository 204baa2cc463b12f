"""Name a kind of file that is not read, and say what to save it as."""

import re

from ..errors import PuzzleError

DAMAGED = "a file that is damaged, or of another kind; save or download it again"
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


def reject_unread_kind(content: str | bytes, name: str) -> None:
    """Raise PuzzleError, with how to save it, for a file of a kind that we know but do not read."""
    start = content[:SIGNATURE_LENGTH]
    if name.lower().endswith((".html", ".htm")) and start[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return  # its first bytes declare that it is UTF-16
    if isinstance(start, str):
        start = start.encode(errors="replace")
    for kind, endings, signature, cure in UNREAD_KINDS:
        if name.lower().endswith(tuple(endings.split())) or (
            signature and re.match(signature, start)
        ):
            cause = f"expected a kind of file that can be read, found {kind}"
            raise PuzzleError(f"{cause}; open it, and save or export it as {cure}")


def undecodable(data: bytes, encoding: str, error: UnicodeError, name: str = "") -> PuzzleError:
    """Return the error for bytes that are no text in `encoding`."""
    if name:
        reject_unread_kind(data, name)
    cure = "save the file as UTF-8, or pass --encoding with its own (such as cp1252 or utf-16)"
    if name == "<stdin>":
        cure += "; name a document or a picture as an argument"
    line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
    return PuzzleError(f"expected {encoding} text, found bytes that are not; {cure}", line)
