"""Say what is wrong: the one kind of error, and how to put a user's text into a message."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

MOST_NAMED = 10  # items in one message


class PuzzleError(ValueError):
    """Input that cannot be used. `cause` says why; `line` counts from 1, or is None."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        """Make an error that reads `line N: cause`, or just the cause if it has no line."""
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line
        self.source = ""  # the name of the file at fault, once that is known


class LimitError(PuzzleError):
    """Input that may be sound, but is larger than the caller allows."""


@contextmanager
def errors_in(source: str, verb: str = "") -> Iterator[None]:
    """Make errors in the block name the file `source`, which the block may try to `verb`."""
    try:
        yield
    except PuzzleError as error:
        error.source = error.source or source
        raise
    except OSError as error:
        if not verb or str(error.strerror).startswith("cannot "):
            raise
        raise OSError(error.errno, f"cannot {verb}: {error.strerror}", source) from None


@contextmanager
def needing_extra(extra: str, job: str) -> Iterator[None]:
    """Turn a failed import in the block into a PuzzleError that says how to install `extra`."""
    try:
        yield
    except ImportError:
        cure = f'in the project\'s folder, run: pip install ".[{extra}]"'
        raise PuzzleError(f"{job} needs the {extra} extra; {cure}") from None


def require(value: object, kind: type, name: str) -> None:
    """Raise TypeError unless `value`, which the caller knows as `name`, is of this kind."""
    if not isinstance(value, kind):
        raise wrong_type(value, kind.__name__, name)


def wrong_type(value: object, expected: str, name: str) -> TypeError:
    """Return the error for a caller's value that is not of the expected kind."""
    return TypeError(f"{name}: expected {expected}, found {type(value).__name__} {value!r:.40}")


def require_choice(value: object, choices: Sequence[object], name: str) -> None:
    """Raise ValueError unless `value` is one of the choices."""
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise ValueError(f"{name}: expected {', '.join(map(str, choices))}; found {value!r}")


def printable(text: str) -> str:
    """Return `text` as written, but with escapes for what would break a line or a terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_unsafe(char) else char for char in text)


def _is_unsafe(char: str) -> bool:
    """Tell whether `char` is a control code, a line break, or no character at all."""
    return unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"} or char in {"\ufffe", "\uffff"}


def excerpt(text: str, longest: int = 40) -> str:
    """Return the start of `text` in quotes, fit for a one-line message."""
    cut = "..." if len(text) > longest else ""
    return f"'{printable(text[:longest].expandtabs(1))}{cut}'"


def abbreviated(items: Iterable[str], total: int, most: int = MOST_NAMED) -> str:
    """Join the first few of `total` items with commas, and say how many more there are."""
    more = f" and {total - most:,} more" if total > most else ""
    return ", ".join(islice(items, most)) + more


def counted(number: int, noun: str) -> str:
    """Return `1 word`, `1,000 words` and so on.

    Pre: `noun` takes an s in the plural.
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def most_like(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that `typed` is a slip for, if there is one."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(typed.lower(), list(known), 1, 0.65)), None)
