"""`make`, which the command and the library both call."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, overload

from ..errors import PuzzleError
from ..inputs.files import WordList
from ..inputs.lists.sources import read_list
from ..inputs.lists.word_lists import typed_words
from ..model import Wanted, Worksheet
from .plan import Plan
from .request import Request, as_arguments, seed_note

Words = Iterable[str] | Mapping[str, str] | os.PathLike[str] | WordList


@overload
def make(
    words: Words, directions: Wanted | None = None, *, count: None = None, **options: Any
) -> Worksheet: ...
@overload
def make(
    words: Words, directions: Wanted | None = None, *, count: int, **options: Any
) -> tuple[Worksheet, ...]: ...
def make(
    words: Words, directions: Wanted | None = None, *, count: int | None = None, **options: Any
) -> Worksheet | tuple[Worksheet, ...]:
    """Return a new puzzle that has each word exactly once; or, given a `count`, so many of them.

    `words` may map each to its clue, or be the Path of one list. `options` are the fields of
    `Request`. If the words cannot fit, raise a ValueError that says what would.
    """
    request = Request(directions, count=1 if count is None else count, **options)
    listed = _as_list(words, request)
    plan = Plan(listed, request)
    notes = [*listed.notes, *plan.notes]
    if request.seed is None:
        notes.append(seed_note(plan.seed))
    made = tuple(each._replace(notes=tuple(notes)) for each in plan.worksheets())
    return made[0] if count is None else made


def _as_list(words: Words, request: Request) -> WordList:
    """Return a caller's words as a list."""
    if isinstance(words, WordList):
        return words
    if not isinstance(words, os.PathLike):
        return typed_words(as_arguments(words, "words"))
    listed, *others = read_list(words, columns=request.columns)
    if others:
        cure = "give the words of one, or make them all with: wordsearch make FILE -o FOLDER"
        raise PuzzleError(f"expected one list, found {1 + len(others)}; {cure}")
    return listed
