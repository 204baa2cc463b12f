"""`make`, which the command and the library both call."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random
from typing import Any, overload

from ..errors import PuzzleError
from ..inputs.files import WordList
from ..inputs.lists.rows import ListLine
from ..inputs.lists.sources import read_list
from ..inputs.lists.word_lists import lists_of, typed_words
from ..model import Wanted, Worksheet, as_tuple
from .plan import Plan
from .request import Request, as_arguments, seed_note

Words = Iterable[str] | Mapping[str, str] | os.PathLike[str] | Iterable[ListLine] | WordList
Worksheets = tuple[Worksheet, ...]
WORDS_A_PAGE = 40


@overload
def make(
    words: Words, directions: Wanted | None = None, *, count: int, **options: Any
) -> Worksheets: ...
@overload
def make(
    words: Words, directions: Wanted | None = None, *, per_puzzle: int, **options: Any
) -> Worksheets: ...
@overload
def make(words: Words, directions: Wanted | None = None, **options: Any) -> Worksheet: ...
def make(words: Words, directions: Wanted | None = None, **options: Any) -> Worksheet | Worksheets:
    """Return a new puzzle that has each word exactly once; or several, by `count` or `per_puzzle`.

    `words` may map each to its clue, be the Path of one list, or be the lines from `read_list`.
    `options` are the fields of `Request`. If the words cannot fit, a ValueError says what would.
    """
    request = Request(directions, **options)
    count, per_puzzle = options.get("count"), request.per_puzzle
    listed = _as_list(words, request)
    whole = Plan(listed, request)
    notes = [*listed.notes, *whole.notes]
    if per_puzzle is None and len(whole.entries) > WORDS_A_PAGE:
        cure = f"for several smaller puzzles, add --per-puzzle {WORDS_A_PAGE // 2}"
        notes.append(f"{len(whole.entries):,} words are too many for one page; {cure}")
    if request.seed is None:
        notes.append(seed_note(whole.seed))
    made: list[Worksheet] = []
    for plan in _dealt(listed, whole, per_puzzle, count) if per_puzzle else [whole]:
        made += [worksheet._replace(notes=tuple(notes)) for worksheet in plan.worksheets()]
    return made[0] if count is None and per_puzzle is None else tuple(made)


def _as_list(words: Words, request: Request) -> WordList:
    """Return a caller's words as a list."""
    if isinstance(words, WordList):
        return words
    if isinstance(words, os.PathLike):
        words = read_list(words, columns=request.columns)
    given: Any = words if isinstance(words, Mapping | set | frozenset) else as_tuple(words, "words")
    if not (given and all(isinstance(each, ListLine) for each in given)):
        return typed_words(as_arguments(given, "words"))
    listed, *others = lists_of(given)
    if others:
        cure = "give the words of one, or make them all with: wordsearch make FILE -o FOLDER"
        raise PuzzleError(f"expected one list, found {1 + len(others)}; {cure}")
    return listed


def _dealt(listed: WordList, whole: Plan, most: int, count: int | None) -> list[Plan]:
    """Return a plan for each even share of a list; or, with a `count`, for each random choice."""
    words, request = whole.entries, whole.request
    if count:
        random, size = Random(whole.seed), min(most, len(words))
        choices = [sorted(random.sample(range(len(words)), size)) for _ in range(count)]
        shares = [[words[index] for index in choice] for choice in choices]
    else:
        parts = ceil(len(words) / most)
        ends = [ceil(number * len(words) / parts) for number in range(parts + 1)]
        shares = [words[start:end] for start, end in pairwise(ends)]
    return [
        Plan(listed._replace(words=share), replace(request, count=None, seed=whole.seed + number))
        for number, share in enumerate(shares)
    ]
