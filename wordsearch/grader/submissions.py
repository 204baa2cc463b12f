"""Find each student's files in a class's folder, or in a course site's download. Nothing is run."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import PuzzleError
from .unpacking import ARCHIVE, WHOLE_CLASS, Budget, contents, unpack

CANVAS = r"([^_]*)_(?:(?i:late)_)?(\d+)_(\d+)_(.+)"  # lastfirst_LATE_USER_FILE_name
RESUBMITTED = r"-\d+(?=(?:\.\w+)?$)"  # Canvas renames a second `main.c` to `main-1.c`
MOODLE = r"(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)"  # a folder, or else a file's own name follows
GRADESCOPE = "submission_metadata.yml"
NOT_IN_A_NAME = r"[\x00-\x1f/\\]"
LONGEST_NAME = 60  # characters, so that a page of feedback can be called by it

Uploads = dict[str, Path]  # each file or folder that a student handed in, by its own name


class Upload(NamedTuple):
    """A file or a folder, and whose it is."""

    student: str
    number: str  # which tells apart two students of one name
    name: str
    path: Path


def submissions_in(source: str, scratch: Path) -> dict[str, Uploads]:
    """Map each student's name to what they handed in. An archive is unpacked into `scratch`."""
    folder = Path(source)
    if folder.is_file():
        unpack(folder, scratch, Budget(*WHOLE_CLASS))
        inner = contents(folder := scratch)
        if len(inner) == 1 and inner[0].is_dir() and not re.fullmatch(MOODLE, inner[0].name):
            folder = inner[0]  # the class's own folder was packed
    paths = contents(folder)
    exports = [path for path in [folder, *paths[:1]] if (path / GRADESCOPE).is_file()]
    numbers = [found[3] for path in paths if (found := re.fullmatch(CANVAS, path.name))]
    is_canvas = len(set(numbers)) == len(numbers) > len(paths) / 2  # it numbers each file anew
    uploads = _from_gradescope(exports[0]) if exports else [_upload(p, is_canvas) for p in paths]
    if not uploads:
        raise PuzzleError("expected a file or a folder for each student, found none")
    return _by_student(uploads)


def _upload(path: Path, is_canvas: bool) -> Upload:
    """Return whose a file or a folder is, by the name that Moodle, Canvas or a person gave it."""
    if moodle := re.fullmatch(MOODLE, path.name):
        return Upload(moodle[1], moodle[2], moodle[3], path)
    if path.is_dir():
        return Upload(path.name, "", "", path)
    if is_canvas and (canvas := re.fullmatch(CANVAS, path.name)):
        return Upload(canvas[1] or canvas[2], canvas[2], re.sub(RESUBMITTED, "", canvas[4]), path)
    stem = re.sub(ARCHIVE, "", path.name) if re.search(ARCHIVE, path.name) else path.stem
    return Upload(stem, path.name, path.name, path)


def _from_gradescope(export: Path) -> list[Upload]:
    """Return each submission, once for each student of its group. Only one file has the names."""
    text = (export / GRADESCOPE).read_text(encoding="utf-8", errors="replace")
    uploads = []
    for path in (path for path in contents(export) if path.name != GRADESCOPE):
        entry = re.search(rf"(?m)^{re.escape(path.name)}:\n(?: .*\n?)*", text)
        submitters = re.search(r"(?m)^  :submitters:\n(?:  [- ] .*\n?)*", entry[0] if entry else "")
        names = re.findall(r":name: *(.+)", submitters[0] if submitters else "") or [path.name]
        number = path.name.removeprefix("submission_")
        own_name = "" if path.is_dir() else path.name
        uploads += [Upload(_unquoted(name), number, own_name, path) for name in names]
    return uploads


def _unquoted(value: str) -> str:
    """Return a name as YAML means it."""
    quoted = re.fullmatch(r"""(['"])(.*)\1""", value.strip())
    return quoted[2].replace("''", "'").replace('\\"', '"') if quoted else value.strip()


def _by_student(uploads: Iterable[Upload]) -> dict[str, Uploads]:
    """Gather each student's uploads. Students of one name are told apart."""
    gathered: dict[tuple[str, str], Uploads] = {}
    for student, number, name, path in uploads:
        student = re.sub(NOT_IN_A_NAME, "_", student)[:LONGEST_NAME]
        gathered.setdefault((student, number), {})[name] = path
    uses = Counter(student.casefold() for student, _ in gathered)
    return {
        _told_apart(student, number) if uses[student.casefold()] > 1 else student: own
        for (student, number), own in gathered.items()
    }


def _told_apart(student: str, number: str) -> str:
    """Return a name with its number at a course site, or else the whole name of its file."""
    return f"{student} ({number})" if number.isdigit() else number or student
