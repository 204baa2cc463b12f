"""Write a file or a set of files whole or not at all, and never over what the user would miss."""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from zlib import crc32

from .seal import is_sealed

RECORD = (
    ".wordsearch-marks"  # in a folder of marks: the checksum of each file, as a CSV has no seal
)


@dataclass(frozen=True)
class Output:
    """Where to write. Each method raises OSError with the cause, and leaves things as they were."""

    path: str
    force: bool = False  # whether a file that we did not write may be replaced
    inputs: Sequence[str | int] = ()  # the paths or descriptors that are read
    shield: Callable[[], AbstractContextManager[object]] = nullcontext  # held while a draft exists

    def require_file(self) -> None:
        """Refuse unless a file may be written here. Ask before the work, so none is wasted."""
        if not os.path.exists(self.path):
            _require_folder(os.path.dirname(os.path.realpath(self.path)))
            return
        status = os.stat(self.path)
        if stat.S_ISDIR(status.st_mode):
            raise IsADirectoryError(errno.EISDIR, "it is a folder; choose another name", self.path)
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device loses nothing
            return
        if any(_is_same_file(status, source) for source in self.inputs):
            cause = "it is an input, which is never overwritten; choose another name"
            raise FileExistsError(errno.EEXIST, cause, self.path)
        if not (status.st_mode & 0o222 and os.access(self.path, os.W_OK)):
            cause = "it is read-only, and is not overwritten; choose another name"
            raise PermissionError(errno.EACCES, cause, self.path)
        if status.st_size and not (self.force or is_ours(self.path)):
            cause = "it exists, and is not as we wrote it; choose another name, or pass --force"
            raise FileExistsError(errno.EEXIST, cause, self.path)

    def write_file(self, data: bytes) -> None:
        """Make the file hold `data`. A pipe or a device is written to, and not replaced."""
        self.require_file()
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            _write_bytes(self.path, data)
            return
        target = os.path.realpath(self.path)
        with self.shield(), _drafts_in(os.path.dirname(target)) as drafts:
            draft = os.path.join(drafts, "draft")
            _write_bytes(draft, data)
            with suppress(OSError):  # a new file has no mode to keep, nor has one on a USB stick
                os.chmod(draft, os.stat(target).st_mode & 0o777)
            os.replace(draft, target)

    def require_set(self, names: Iterable[str]) -> None:
        """Refuse unless files of these names may be added to a folder here."""
        nearest = os.path.realpath(self.path)
        while not os.path.exists(nearest):
            nearest = os.path.dirname(nearest)
        _require_folder(nearest)
        taken = [name for name in names if os.path.lexists(os.path.join(self.path, name))]
        if taken:
            raise _name_taken(self.path, taken[0])

    def require_marks(self, names: Iterable[str]) -> list[str]:
        """Refuse unless marks of these names may be written here. Return the names in use."""
        self.require_set([])
        record = _read_bytes(os.path.join(self.path, RECORD)).split()
        taken = [name for name in names if os.path.lexists(os.path.join(self.path, name))]
        for name in taken:
            path = os.path.join(self.path, name)
            is_unchanged = b"%08x" % crc32(_read_bytes(path)) in record
            try:
                Output(path, self.force or is_unchanged).require_file()
            except OSError as error:
                raise OSError(error.errno, f"{name}: {error.strerror}", path) from None
        return taken

    def write_marks(self, texts: Mapping[str, str]) -> None:
        """Write the named files in the folder, in place of marks that nobody has changed."""
        record = _read_bytes(os.path.join(self.path, RECORD)).decode(errors="ignore")
        record += "".join(f"{crc32(text.encode()):08x}\n" for text in texts.values())
        self.write_set({RECORD: record, **texts}, [RECORD, *self.require_marks(texts)])

    def write_set(self, texts: Mapping[str, str], replaced: Sequence[str] = ()) -> None:
        """Add all the named files to the folder, or none. A new folder appears at one stroke."""
        target = os.path.realpath(self.path)
        home = target if os.path.isdir(target) else os.path.dirname(target)
        with self.shield():
            os.makedirs(home, exist_ok=True)
            with _drafts_in(home) as drafts:
                for name, text in texts.items():
                    _write_bytes(os.path.join(drafts, name), text.encode())
                if home != target:
                    with suppress(OSError):  # unless another run has just made the folder
                        os.rename(drafts, target)
                        return
                _move_all(drafts, self.path, texts, replaced)


def is_ours(path: str) -> bool:
    """Tell whether the file is one that we wrote, unchanged since."""
    return is_sealed(_read_bytes(path))


def _read_bytes(path: str) -> bytes:
    """Return what a file holds, or nothing if it cannot be read."""
    with suppress(OSError), open(path, "rb") as file:
        return file.read()
    return b""


def _require_folder(path: str) -> None:
    """Raise OSError unless `path` is a folder that can be written in."""
    if not stat.S_ISDIR(os.stat(path).st_mode):
        raise NotADirectoryError(errno.ENOTDIR, f"{path} is a file, and not a folder", path)
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)


def _is_same_file(status: os.stat_result, source: str | int) -> bool:
    """Tell whether `source` is the file that has this status, by any name."""
    try:
        other = os.stat(source)
    except OSError:
        return False
    # On some drives every inode is 0, and then only size and time tell two files apart.
    is_alike = (status.st_size, status.st_mtime_ns) == (other.st_size, other.st_mtime_ns)
    return is_alike and os.path.samestat(status, other)


@contextmanager
def _drafts_in(parent: str) -> Iterator[str]:
    """Make a hidden folder in `parent` for the length of the block."""
    folder = os.path.join(parent, f".wordsearch-{os.urandom(6).hex()}")
    os.mkdir(folder)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _write_bytes(path: str, data: bytes) -> None:
    """Write `data` to `path`."""
    with open(path, "wb") as file:
        file.write(data)


def _move_all(drafts: str, folder: str, names: Iterable[str], replaced: Sequence[str]) -> None:
    """Move the drafts into `folder`. If a new name is taken, take the others back and refuse."""
    with ExitStack() as undo:
        for name in (name for name in names if name not in replaced):
            path = os.path.join(folder, name)
            try:
                open(path, "x").close()  # of two runs that race, only one can create it
            except FileExistsError:
                raise _name_taken(folder, name) from None
            undo.callback(os.remove, path)
            os.replace(os.path.join(drafts, name), path)
        undo.pop_all()
    for name in replaced:
        os.replace(os.path.join(drafts, name), os.path.join(folder, name))


def _name_taken(folder: str, name: str) -> FileExistsError:
    """Return the error for a name that is in use."""
    cause = f"it has {name} already, which is not overwritten; choose another folder"
    return FileExistsError(errno.EEXIST, cause, folder)
