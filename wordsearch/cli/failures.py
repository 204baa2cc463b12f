"""Turn what goes wrong into one line that names its source."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..model import LimitError, PuzzleError


class Failure(Exception):
    """Bad usage, input or output, worded for the user. It has no words if they were said."""

    def __init__(self, message: str, status: int = 2) -> None:
        """Make a failure that ends the run with this exit status."""
        super().__init__(message)
        self.status = status


@contextmanager
def errors_in(source: str) -> Iterator[None]:
    """Turn a PuzzleError in the block into a Failure that names `source`."""
    try:
        yield
    except PuzzleError as error:
        raise Failure(error_line(error, source)) from None


@contextmanager
def trying_to(verb: str, name: str) -> Iterator[None]:
    """Turn an OSError in the block into the Failure `NAME: cannot VERB: reason`."""
    try:
        yield
    except OSError as error:
        raise Failure(f"{name}: cannot {verb}: {error.strerror}") from None


def error_line(error: PuzzleError, source: str) -> str:
    """Return `SOURCE:LINE: cause`, without the line where none applies."""
    where = source if error.line is None else f"{source}:{error.line}"
    cure = "; if that is meant, pass --no-limits" if isinstance(error, LimitError) else ""
    return f"{where}: {error.cause}{cure}"
