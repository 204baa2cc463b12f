"""Gather what a student handed in into one folder: bounded, with no link and nothing stale."""

import os
import re
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ..errors import PuzzleError
from ..inputs.folders import natural_order
from .programs import MEGABYTE

ARCHIVE = r"(?i)\.(?:zip|tar|tgz|tar\.gz)$"
LITTER = (".", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")  # how such names begin
ONE_STUDENT, WHOLE_CLASS = (64 * MEGABYTE, 2000), (2048 * MEGABYTE, 100_000)  # bytes and files
DEEPEST = 2  # archives, one inside another
MOST_FOLDERS = 20  # one inside another
SOURCES = (".c", ".cpp", ".cc", ".cxx", ".java", ".py")
BUILT = (".o", ".obj", ".class", ".gch", ".exe")
PROGRAM_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # on Linux and macOS
DAMAGED = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError, UnicodeError)


@dataclass
class Budget:
    """How much more may be unpacked."""

    size: int
    files: int

    def spend(self, size: int) -> None:
        """Take off one file. Raise PuzzleError if that is too much."""
        self.size, self.files = self.size - size, self.files - 1
        if self.size < 0 or self.files < 0:
            much = "many bytes" if self.size < 0 else "many files"
            raise PuzzleError(f"it has too {much} to unpack; take out what is not needed")


def gather(uploads: Mapping[str, Path], folder: Path) -> list[str]:
    """Fill `folder` with the uploads, unpacked, and return the names of its files."""
    budget, loose = Budget(*ONE_STUDENT), folder.with_name("loose")
    loose.mkdir()
    for name, path in uploads.items():
        _copy(path, loose / name, budget)
    _unpack_all(loose, budget, DEEPEST)
    folder.rmdir()
    _innermost(loose).rename(folder)
    return [path.relative_to(folder).as_posix() for path in _without_built(_files_in(folder))]


def _innermost(folder: Path) -> Path:
    """Return the folder that has the work, inside any that hold nothing else."""
    inner = list(folder.iterdir())
    return _innermost(inner[0]) if len(inner) == 1 and inner[0].is_dir() else folder


def _without_built(paths: list[Path]) -> list[Path]:
    """Delete the objects and programs, if there are sources to build anew. Return the rest."""
    for path in filter(_is_built, paths if _has_source(paths) else ()):
        path.unlink()
    return [path for path in paths if path.exists()]


def _has_source(paths: list[Path]) -> bool:
    """Tell whether any of the files is a program's source."""
    return any(path.suffix.lower() in SOURCES for path in paths)


def _files_in(folder: Path) -> list[Path]:
    """Return the files in a folder of ours, at any depth."""
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _copy(source: Path, target: Path, budget: Budget) -> None:
    """Copy a file or a folder. Links, pipes and litter are left out."""
    status = source.lstat()
    if stat.S_ISDIR(status.st_mode):
        budget.spend(0)
        target.mkdir(exist_ok=True)  # though it is empty, as a Makefile may build there
        for path in contents(source):
            _copy(path, target / path.name, budget)
    elif stat.S_ISREG(status.st_mode):
        budget.spend(status.st_size)
        shutil.copyfile(source, target)
        target.chmod(0o755 if status.st_mode & 0o100 else 0o644)


def _unpack_all(folder: Path, budget: Budget, depth: int) -> None:
    """Unpack each archive where it lies, unless the sources beside it make it a spare copy."""
    paths = _files_in(folder)
    archives = [path for path in paths if re.search(ARCHIVE, path.name)]
    if depth and archives and not _has_source(paths):
        for path in archives:
            unpack(path, path.parent, budget)
            path.unlink()
        _unpack_all(folder, budget, depth - 1)


def unpack(archive: Path, folder: Path, budget: Budget) -> None:
    """Write an archive's plain files into `folder`. Raise PuzzleError if it is damaged or vast."""
    try:
        if zipfile.is_zipfile(archive):
            _unzip(archive, folder, budget)
        else:
            _untar(archive, folder, budget)
    except DAMAGED:
        cause = "expected a whole zip or tar file with no password"
        raise PuzzleError(f"{cause}, found {archive.name}; unpack it yourself") from None


def _unzip(archive: Path, folder: Path, budget: Budget) -> None:
    """Unpack a zip file, which gives no more of a member than the size that it states."""
    with zipfile.ZipFile(archive) as packed:
        for member in packed.infolist():
            is_plain = not (member.is_dir() or stat.S_ISLNK(member.external_attr >> 16))
            if is_plain and (parts := _parts(member.filename)):
                budget.spend(member.file_size)
                _write(packed.open(member), folder.joinpath(*parts))


def _untar(archive: Path, folder: Path, budget: Budget) -> None:
    """Unpack a tar file. Every member counts, as each must be read to reach the next."""
    with tarfile.open(archive) as packed:
        for member in packed:
            budget.spend(member.size)
            data = packed.extractfile(member) if member.isfile() else None
            if data and (parts := _parts(member.name)):
                _write(data, folder.joinpath(*parts))


def _parts(name: str) -> list[str]:
    """Return the parts of a member's name that stay inside a folder, or none for litter."""
    parts = [part for part in re.split(r"[/\\]", name.replace(":", "_")) if part.strip(". ")]
    return [] if any(part.startswith(LITTER) for part in parts) else parts[-MOST_FOLDERS:]


def _write(data: IO[bytes], path: Path) -> None:
    """Write one member of an archive."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with data, open(path, "wb") as file:
        shutil.copyfileobj(data, file)


def _is_built(path: Path) -> bool:
    """Tell whether a file is an object or a program, which may be older than its source."""
    with open(path, "rb") as file:
        return path.suffix in BUILT or file.read(4) in PROGRAM_STARTS


def contents(folder: Path) -> list[Path]:
    """Return what is in a folder, but for litter."""
    names = [name for name in os.listdir(folder) if not name.startswith(LITTER)]
    return [folder / name for name in sorted(names, key=natural_order)]
