"""Choose the files of a folder that are to be read."""

import os
import re

from ..errors import PuzzleError
from ..saving import has_format_3_seal, read_bytes, seal_of
from .files import READABLE, ending_of

OUR_ENDINGS = (".pdf", ".html")  # of the pages that we both write and read


def files_in(folder: str) -> list[list[str]]:
    """Return the paths of a folder's puzzles or lists, in natural order: 2 before 10.

    Files with one stem, such as a puzzle and its printed copy, are a group, the plainest first.
    """
    names = [entry.name for entry in os.scandir(folder) if not entry.is_dir()]
    paths = [os.path.join(folder, name) for name in names if _is_to_be_read(name)]
    paths = [path for path in paths if not _is_our_page(path)] or paths
    if not paths:
        raise PuzzleError("expected text files, documents or pictures in this folder; found none")
    by_stem: dict[str, list[str]] = {}
    for path in sorted(paths, key=lambda path: (READABLE.index(ending_of(path)), path)):
        by_stem.setdefault(os.path.splitext(path)[0], []).append(path)
    return [by_stem[stem] for stem in sorted(by_stem, key=natural_order)]


def _is_to_be_read(name: str) -> bool:
    """Tell whether a file is of a kind that we read, and is no README, hidden file or lock."""
    is_readme = name.lower().partition(".")[0] == "readme"
    return ending_of(name) in READABLE and not (is_readme or name.startswith((".", "~$")))


def _is_our_page(path: str) -> bool:
    """Tell whether we wrote this file, as pages. One that cannot be read is reported later."""
    if ending_of(path) not in OUR_ENDINGS:
        return False
    try:
        data = read_bytes(path)
    except OSError:
        return False
    return seal_of(data) is not None or has_format_3_seal(data)


def natural_order(path: str) -> tuple[str, str]:
    """Return a key that sorts the numbers in names by their size."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), path), path
