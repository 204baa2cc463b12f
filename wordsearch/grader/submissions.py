"""Find each student's submission in a class's folder, and see what is in it. Nothing is run."""

import os
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from ..errors import PuzzleError
from ..inputs.folders import natural_order

LITTER = (".", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")  # how such names begin
LONGEST_SOURCE = 2**20  # bytes that are searched for forbidden calls


def submissions_in(folder: str) -> dict[str, Path]:
    """Map each student's name to their file or folder. A file's ending is no part of the name."""
    names = sorted((n for n in os.listdir(folder) if not n.startswith(LITTER)), key=natural_order)
    if not names:
        raise PuzzleError("expected a file or a folder for each student, found none")
    paths = [Path(folder, name) for name in names]
    stems = {path: path.name if path.is_dir() else path.stem for path in paths}
    uses = Counter(stem.casefold() for stem in stems.values())
    return {stem if uses[stem.casefold()] == 1 else path.name: path for path, stem in stems.items()}


def sources_in(submission: Path, ending: str) -> list[Path]:
    """Return the program's files of one kind: no link, and none of the student's own tests."""
    if submission.is_symlink():
        return []
    paths = [submission]
    for folder, inner, names in os.walk(submission):
        inner[:] = [name for name in inner if not name.startswith(LITTER)]
        paths += [Path(folder, name) for name in names if not name.startswith(LITTER)]
    paths = sorted(p for p in paths if p.suffix == ending and p.is_file() and not p.is_symlink())
    return [path for path in paths if "test" not in name_in(submission, path).lower()] or paths


def name_in(submission: Path, path: Path) -> str:
    """Return the name of one of a submission's files, as a command that runs in its copy has it."""
    return f"./{path.name if path == submission else path.relative_to(submission).as_posix()}"


def forbidden_calls(submission: Path, forbidden: Sequence[str]) -> list[str]:
    """Return a note for each forbidden function that is called, outside comments and strings."""
    notes: dict[str, str] = {}
    for path in sources_in(submission, ".c") + sources_in(submission, ".h"):
        with open(path, "rb") as file:
            source = file.read(LONGEST_SOURCE).decode(errors="replace")
        if any(name in source for name in forbidden):  # the lexer is slow
            for name in _called(source).intersection(forbidden):
                notes.setdefault(name, f"calls {name} in {name_in(submission, path)[2:]}")
    return sorted(notes.values())


def _called(source: str) -> set[str]:
    """Return the names of the functions that some C calls, in its code or in its macros."""
    from pygments.lexers.c_cpp import CLexer  # which comes with rich
    from pygments.token import Comment, Name

    tokens = CLexer().get_tokens(source.replace("#", " "))  # so that a macro is read as code
    code = [(kind, text) for kind, text in tokens if text.strip() and kind not in Comment]
    return {text for (kind, text), (_, after) in pairwise(code) if kind is Name and after == "("}
