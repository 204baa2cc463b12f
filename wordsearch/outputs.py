"""Write a file whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext


def write_whole(
    path: str, data: bytes, shield: Callable[[], AbstractContextManager[object]] = nullcontext
) -> None:
    """Make the file at `path` hold `data`, or raise OSError and leave it as it was.

    A read-only file is refused, and a pipe or device is written to. `shield` is held while there
    is a draft on the disk.
    """
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode and not stat.S_ISREG(mode):
        write_bytes(path, data)
        return
    if mode and not (mode & 0o222 and os.access(path, os.W_OK)):
        cause = "it is read-only, and is not overwritten; choose another name"
        raise PermissionError(errno.EACCES, cause, path)
    target = os.path.realpath(path)
    with shield(), drafts_in(os.path.dirname(target)) as folder:
        draft = os.path.join(folder, "draft")
        write_bytes(draft, data)
        if mode:
            os.chmod(draft, mode & 0o777)
        os.replace(draft, target)


@contextmanager
def drafts_in(parent: str) -> Iterator[str]:
    """Make a hidden folder in `parent` for the length of the block."""
    folder = os.path.join(parent, f".wordsearch-{os.urandom(6).hex()}")
    try:
        os.mkdir(folder)
    except OSError as error:
        raise OSError(error.errno, error.strerror, parent) from None
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_bytes(path: str, data: bytes) -> None:
    """Write `data` to `path`."""
    with open(path, "wb") as file:
        file.write(data)
