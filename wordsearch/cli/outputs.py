"""Write files whole or not at all, and never over anything that the user would miss."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress

from ..outputs import drafts_in, write_bytes, write_whole
from .failures import Failure, trying_to
from .inputs import STDIN, name_of
from .signals import uninterrupted


def write_file(path: str, data: bytes, inputs: Iterable[str]) -> None:
    """Make the file at `path` hold `data`, or raise Failure. Refuse one of the run's `inputs`."""
    for source in inputs if os.path.isfile(path) else ():
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.stat(0 if source == STDIN else source)):
                cause = f"is the input {name_of(source)}, and is not overwritten"
                raise Failure(f"{path}: {cause}; choose another name")
    with trying_to("write", path):
        write_whole(path, data, uninterrupted)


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
        with drafts_in(home) as drafts:
            for name, text in texts.items():
                write_bytes(os.path.join(drafts, name), text.encode())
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
