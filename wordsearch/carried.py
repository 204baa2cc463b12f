"""The puzzle files that pages with keys carry, so that they read back whole.

With them goes a checksum of each page's text. If a page has since been added, removed or changed,
the files no longer say what a person sees, and are not used.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from .files import ReadOptions
from .letters import normal_text
from .model import PuzzleError, Worksheet
from .reader import NotNativeError, read_native, write_native

CHECKSUMS = "wordsearch-pages.txt"
PUZZLE_FILE = r"puzzle-[0-9]+\.txt"


def carried_files(worksheets: Sequence[Worksheet], pages: Iterable[str]) -> dict[str, str]:
    """Return each file to carry by its name, given the text of each page."""
    digits = max(2, len(str(len(worksheets))))
    carried = {}
    for number, worksheet in enumerate(worksheets, 1):
        text = write_native(worksheet).encode(errors="backslashreplace").decode()  # as on its page
        carried[f"puzzle-{number:0{digits}}.txt"] = text
    return carried | {CHECKSUMS: _checksums(pages)}


def carried_worksheets(
    carried: Mapping[str, str], pages: Iterable[str], options: ReadOptions
) -> list[Worksheet]:
    """Return the carried puzzles; or none, unless they are whole and the pages are unchanged."""
    if CHECKSUMS not in carried or carried[CHECKSUMS].split() != _checksums(pages).split():
        return []
    names = sorted(name for name in carried if re.fullmatch(PUZZLE_FILE, name))
    try:
        return [read_native(normal_text(carried[name]), options)[0] for name in names]
    except (NotNativeError, PuzzleError):
        return []


def _checksums(pages: Iterable[str]) -> str:
    """Return a line for each page.

    Only plain letters and digits count, in any order, as other text is not always read back alike.
    """
    plain = (sorted(re.findall("[A-Za-z0-9]", text)) for text in pages)
    return "".join(f"{crc32(''.join(characters).encode()):08x}\n" for characters in plain)
