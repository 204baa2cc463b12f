"""Write files whole or not at all, and never over anything that the user would miss."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

from .failures import Failure, trying_to
from .inputs import STDIN, name_of
from .signals import uninterrupted


def write_file(path: str, data: bytes, inputs: Iterable[str]) -> None:
    """Make the file at `path` hold `data`, or raise Failure and leave it as it was.

    One of the run's `inputs`, or a read-only file, is refused. A pipe or device is written to.
    """
    with trying_to("write", path):
        old = os.stat(path) if os.path.exists(path) else None
        if old and not stat.S_ISREG(old.st_mode):
            _write(path, data)
            return
        if old:
            _require_replaceable(path, old, inputs)
        target = os.path.realpath(path)
        with uninterrupted(), _drafts_in(os.path.dirname(target)) as folder:
            draft = os.path.join(folder, "draft")
            _write(draft, data)
            if old:
                os.chmod(draft, old.st_mode & 0o777)
            os.replace(draft, target)


def require_unused(folder: str, names: Iterable[str]) -> None:
    """Raise Failure if `folder` has anything by one of these names."""
    for path in (os.path.join(folder, name) for name in names):
        if os.path.lexists(path):
            raise _taken(path)


def write_set(folder: str, texts: Mapping[str, str]) -> None:
    """Add all the named files to `folder`, or raise Failure and add none. Overwrite nothing.

    A new folder appears at one stroke, with its files in it.
    """
    target = os.path.realpath(folder)
    home = target if os.path.isdir(target) else os.path.dirname(target)
    with trying_to("write", folder), uninterrupted():
        os.makedirs(home, exist_ok=True)
        with _drafts_in(home) as drafts:
            for name, text in texts.items():
                _write(os.path.join(drafts, name), text.encode())
            if home == target or not _renamed(drafts, target):
                _move_all(drafts, folder, texts)


def _renamed(drafts: str, target: str) -> bool:
    """Try to give the folder of drafts its name, and tell whether that name was still free."""
    try:
        os.rename(drafts, target)
    except OSError:
        return False
    return True


def _move_all(drafts: str, folder: str, names: Iterable[str]) -> None:
    """Move the drafts into `folder`. If a name is taken, take the others back and raise Failure."""
    with ExitStack() as undo:
        for name in names:
            path = os.path.join(folder, name)
            try:
                open(path, "x").close()  # of two runs that race, only one can create it
            except FileExistsError:
                raise _taken(path) from None
            undo.callback(os.remove, path)
            os.replace(os.path.join(drafts, name), path)
        undo.pop_all()


def _taken(path: str) -> Failure:
    """Return the failure for a name that is in use."""
    return Failure(f"{path}: exists already, and is not overwritten; choose another folder")


def _require_replaceable(path: str, old: os.stat_result, inputs: Iterable[str]) -> None:
    """Raise Failure if the file at `path` is read-only, or is one of `inputs` by any name."""
    for source in inputs:
        with suppress(OSError):
            if os.path.samestat(old, os.stat(0 if source == STDIN else source)):
                cause = f"is the input {name_of(source)}, and is not overwritten"
                raise Failure(f"{path}: {cause}; choose another name")
    if not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise Failure(f"{path}: is read-only, and is not overwritten; choose another name")


@contextmanager
def _drafts_in(parent: str) -> Iterator[str]:
    """Make a hidden folder in `parent` for the length of the block."""
    folder = os.path.join(parent, f".wordsearch-{os.urandom(6).hex()}")
    os.mkdir(folder)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _write(path: str, data: bytes) -> None:
    """Write `data` to `path`."""
    with open(path, "wb") as file:
        file.write(data)
