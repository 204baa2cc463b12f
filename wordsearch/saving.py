"""Save a file whole or not at all, and only where that loses nothing.

What we write has a *seal*: a comment that says which puzzles are in the file. The seal is
scrambled with a key that is worked out from all the rest of the file. So once anything there is
changed or cut out, the seal cannot be read, and the answers in it are gone too.

The one rule: a file is replaced only if its seal can be read, and it is not the only copy of a
puzzle that the new file lacks. A file that would stay just as it is needs no seal.
"""

import errno
import json
import os
import re
import shutil
import stat
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from hashlib import shake_256
from typing import NamedTuple
from zlib import crc32

from .errors import PuzzleError

MARK = b"Written by wordsearch: "  # stands before the seal
PNG_START, PNG_END = b"\x89PNG", 12  # its first bytes, and the length of its last chunk
AN_ENDING = r"(?i)[^/]\.[a-z][a-z0-9]{0,6}$"  # but `week.12` and `Mr. Lee` are names for folders
CURE = "choose another name, or pass --force"


class Seal(NamedTuple):
    """What a file says of itself."""

    grids: Sequence[str] = ()  # a digest of the grid of each puzzle in it
    is_only_copy: bool = False  # whether those puzzles were made for it, and are in no other file
    puzzle_files: Sequence[str] = ()  # that pages with keys carry, so that they read back whole
    levels: Sequence[str] = ()  # of those puzzles, in a book that has a part for each level


def sealed(data: bytes, name: str, seal: Seal) -> bytes:
    """Return a file with its seal, in the form that a comment takes in a file of that name."""
    plain = json.dumps(seal).encode()
    ending = os.path.splitext(name)[1].lower()
    if ending == ".png":
        label = b"tEXtComment\0"
        length = png_chunk(label + MARK + b64encode(plain))[:4]
        text = _seal_text(plain, data[:-PNG_END] + length + label)
        return data[:-PNG_END] + png_chunk(label + text) + data[-PNG_END:]
    if ending == ".pdf":  # nothing may follow its last lines
        end = data.rindex(b"startxref")
        before, after = data[:end] + b"% ", b"\n" + data[end:]
    elif ending == ".json":  # Gradescope's results, which have a field for the like
        before, after = data.removesuffix(b"\n}") + b',\n  "extra_data": {"seal": "', b'"}\n}\n'
    elif ending == ".txt":
        before, after = data + b"\n", b"\n"
    else:
        before, after = data + b"<!-- ", b" -->\n"
    return b"".join([before, _seal_text(plain, before, after), after])


def seal_of(data: bytes) -> Seal | None:
    """Return the seal of a file that we wrote, or None if it has none or has been changed."""
    if data.startswith(PNG_START):
        data = data[: -4 - PNG_END]  # the checksum of the seal's chunk cannot be part of its key
    before, _, rest = data.rpartition(MARK)
    found = re.match(rb"[A-Za-z0-9+/]+={0,2}", rest)
    if not (before and found):
        return None
    try:
        plain = _scrambled(b64decode(found[0]), before + rest[found.end() :])
        return Seal(*json.loads(plain))
    except (TypeError, ValueError):
        return None


def has_format_3_seal(data: bytes) -> bool:
    """Tell whether version 2 wrote a PDF or a web page just so. Its seal was a checksum."""
    if not data.startswith(b"%PDF"):
        data = data.replace(b"\r\n", b"\n")
    found = re.search(rb"(?m)^(?:%|<!--) Written by wordsearch, CRC ([0-9a-f]{8}).*\n", data)
    return bool(found and int(found[1], 16) == crc32(data.replace(found[0], b"")))


def png_chunk(content: bytes) -> bytes:
    """Return a chunk of a PNG file: the length of its data, its kind and data, and a checksum."""
    return (len(content) - 4).to_bytes(4, "big") + content + crc32(content).to_bytes(4, "big")


def _seal_text(plain: bytes, *rest: bytes) -> bytes:
    """Return a seal as it is written in a file that also holds `rest`."""
    return MARK + b64encode(_scrambled(plain, *rest))


def _scrambled(data: bytes, *rest: bytes) -> bytes:
    """Scramble `data` by the rest of its file, whatever its line ends. Twice gives it back."""
    mixer = shake_256()
    for part in rest:
        mixer.update(part.replace(b"\r\n", b"\n"))
    key = mixer.digest(len(data))
    return (int.from_bytes(data, "big") ^ int.from_bytes(key, "big")).to_bytes(len(data), "big")


@dataclass(frozen=True)
class Output:
    """Where to write. A method that fails gives the cause, and leaves things as they were."""

    path: str
    force: bool = False  # whether a file may be replaced even if something is lost
    inputs: Sequence[str] = ()  # the paths of the files that are read

    @property
    def is_folder(self) -> bool:
        """Tell whether this is a folder: one that exists, or a new name without an ending."""
        if os.path.exists(self.path):
            return os.path.isdir(self.path)
        return not re.search(AN_ENDING, self.path)

    def require_file(self, *endings: str) -> None:
        """Refuse unless a file, of one of any `endings`, may be written here. Ask this early."""
        if endings and not self.path.lower().endswith(endings):
            choices = " or ".join(", ".join(endings).rsplit(", ", 1))
            raise PuzzleError(f"expected a name that ends in {choices}")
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

    def require_no_loss(self, data: bytes = b"", grids: Sequence[str] = ()) -> None:
        """Refuse unless nothing is lost if `data`, which has these grids, replaces what is here."""
        old = b"" if self.force else read_bytes(self.path)
        if old in (b"", data):
            return
        seal = seal_of(old)
        if seal is None:
            cause = f"it exists, and may hold work that would be lost; {CURE}"
            raise FileExistsError(errno.EEXIST, cause, self.path)
        if seal.is_only_copy and not set(seal.grids) <= set(grids):
            cause = f"it may be the only copy of another puzzle; {CURE}"
            raise FileExistsError(errno.EEXIST, cause, self.path)

    def write_file(self, data: bytes, seal: Seal | None = None) -> None:
        """Make the file hold `data`, and any seal. A pipe or a device is only written to."""
        self.require_file()
        if seal is not None:
            data = sealed(data, self.path, seal)
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            _write_bytes(self.path, data)
            return
        self.require_no_loss(data, seal.grids if seal else ())
        target = os.path.realpath(self.path)
        with _drafts_in(os.path.dirname(target)) as drafts:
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

    def write_set(self, files: Mapping[str, bytes], replaced: Sequence[str] = ()) -> None:
        """Add all the named files to the folder, or none. Only those named may be `replaced`."""
        target = os.path.realpath(self.path)
        home = target if os.path.isdir(target) else os.path.dirname(target)
        os.makedirs(home, exist_ok=True)
        with _drafts_in(home) as drafts:
            for name, data in files.items():
                _write_bytes(os.path.join(drafts, name), data)
            if home != target:  # a new folder appears at one stroke
                with suppress(OSError):  # unless another run has just made it
                    os.rename(drafts, target)
                    return
            _move_all(drafts, self.path, files, replaced)


def read_bytes(path: str) -> bytes:
    """Return what a file holds, or nothing if there is no file."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read()


def _require_folder(path: str) -> None:
    """Raise OSError unless `path` is a folder that can be written in."""
    if not stat.S_ISDIR(os.stat(path).st_mode):
        raise NotADirectoryError(errno.ENOTDIR, f"{path} is a file, and not a folder", path)
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)


def _is_same_file(status: os.stat_result, source: str) -> bool:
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
