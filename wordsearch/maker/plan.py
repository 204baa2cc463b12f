"""Turn a list and a request into worksheets, or say what would work. All advice is tried first.

The request wins over the list's own settings. A harder level has no smaller a grid, and no fewer
words that run diagonally: the easier level's grid is made first, from the same seed, as its floor.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, repeat
from math import isqrt

from ..errors import PuzzleError, abbreviated, counted, excerpt
from ..inputs.files import WordList, label_of
from ..inputs.lists.names import title_of_file
from ..inputs.lists.word_lists import typed_words
from ..letters import Alphabet, alphabet_of, is_cell, letters_of, normal_text
from ..model import AUTO, DIAGONAL, Worksheet
from ..reader import settings_in
from .grids import Made, Maker
from .request import FILLER_NAMES, Request, fresh_seed
from .shapes import Frame, Size

EFFORT = 24_000  # of the board's steps, before giving up on a size that was asked for
BRIEF_EFFORT = 4_000  # before moving on from a size of our own choosing
OWN_SIZES = 16  # to try; the last has about eight times the cells of the first
MOST_PLACED = 20_000  # words, in all those tries, so that a huge list is refused in good time
GROWTH, QUICKENING = 1.04, 0.015  # in cells from each of those to the next, and in that growth
CROSSED = 0.86  # cells for each of the words' letters, when they cross to make room for a message
FULLEST = 0.95  # their letters per cell, even so
ROOMY = 0.6  # letters per cell that a grid takes with ease
MOST_TO_TRY = 1000  # words in all, when advice is tried; more would keep the user waiting
MOST_LEVELS = 3  # that are made for one grid: its own, and the easier ones


class CannotFitError(ValueError):
    """The words are sound, but no puzzle of the kind asked for was found."""


class Plan:
    """A list and a request, settled: what to make, and `notes` on what became of the list."""

    def __init__(self, given: WordList, request: Request) -> None:
        """Settle everything but the grids. With no title, try the name of the list's file."""
        own = settings_in(given.settings)
        bonus = typed_words(request.bonus or own.get("bonus", ()))
        letters = request.letters or own.get("letters", ())
        alphabet = alphabet_of((), [*given.words, *bonus.words], request.ignore_accents, letters)
        directions = request.directions
        if directions is None and not request.level.name and own.get("directions") != AUTO:
            directions = own.get("directions")
        title = _one_line(request.title or own.get("title"))
        message = _one_line(request.message or own.get("message"))
        is_file = os.path.isfile(given.file) and not given.file.startswith("/dev/")
        self._title = title or _one_line(title_of_file(label_of(given.file)) if is_file else None)
        self._files = (given.file,) if given.file else ()
        self._language = request.language or own.get("language")
        self.seed = fresh_seed() if request.seed is None else request.seed
        request = replace(request, directions=directions, message=message, letters=alphabet.letters)
        self.request = replace(request, seed=self.seed)
        listed = alphabet._replace(ignore_accents=False).written  # Greek capitals drop the tonos
        extra = {alphabet.word(word): word for word in bonus.words}
        kept, dropped = _sifted(given.words, set(extra), request.min_length, alphabet)
        self.entries = kept  # as they were typed
        self._typed = {_hideable(listed(each), alphabet): each for each in [*kept, *extra.values()]}
        self._bonus = list(map(listed, extra.values()))
        self._clues = {listed(word): given.clues[word] for word in kept if word in given.clues}
        self._grammar = {listed(word): text for word, text in given.grammar if word in kept}
        self.notes = list(bonus.notes)
        for why, entries in dropped.items():
            self.notes.append(f"dropped, {why}: {abbreviated(map(listed, entries), len(entries))}")

    def worksheets(self) -> Iterator[Worksheet]:
        """Yield the worksheets, no two alike. Raise CannotFitError if one is not found."""
        request, words = replace(self.request, bonus=tuple(self._bonus)), list(self._typed)
        for number, made in enumerate(islice(_series(words, request, EFFORT), request.count or 1)):
            if made is None:
                raise CannotFitError(_refusal(words, request, number))
            yield Worksheet(
                made[0]._replace(title=self._title),
                directions=request.search.directions,
                letters=request.letters,
                message=request.message,
                bonus=self._bonus,
                clues=self._clues,
                typed={word: text for word, text in self._typed.items() if word != text},
                label=request.level.name,
                grammar=self._grammar,
                language=self._language,
                files=self._files,
                seed=self.seed,
            )


def _sifted(
    entries: Sequence[str], bonus: set[str], min_length: int, alphabet: Alphabet
) -> tuple[list[str], dict[str, list[str]]]:
    """Return the entries to hide, and the others by why they go. Raise PuzzleError for none."""
    first: dict[str, str] = {}
    dropped: dict[str, list[str]] = {}
    for entry in entries:
        word = alphabet.word(entry)
        if len(alphabet.cells(alphabet.spelling(entry))) < max(min_length, 1):
            dropped.setdefault("as too short", []).append(entry)
        elif word in first or word in bonus:
            why = "as duplicates" if word in first else "as bonus words"
            dropped.setdefault(why, []).append(entry)
        else:
            first[word] = entry
    if not first:
        enough = f" of {min_length} or more letters" if "as too short" in dropped else ""
        raise PuzzleError(f"expected words{enough} to hide, found none")
    return list(first.values()), dropped


def _hideable(entry: str, alphabet: Alphabet) -> str:
    """Return `entry`. Raise PuzzleError for spaced letters, as in a row, or a mark on its own."""
    if " " in entry and all(len(word) == 1 for word in entry.split()):
        raise PuzzleError(f"expected a word, found spaced letters: {excerpt(entry)}")
    cells = alphabet.cells(letters_of(entry))
    if not (cells and all(is_cell(cell, alphabet.letters) for cell in cells)):
        raise PuzzleError(f"expected a word, found a mark with no letter: {excerpt(entry)}")
    return entry


def _one_line(text: str | None) -> str | None:
    """Return `text` as a settings line can hold it, or None if it is empty."""
    lines = normal_text(text or "").splitlines()
    return " ".join(filter(None, map(str.strip, lines))) or None


def _series(words: Sequence[str], request: Request, effort: int) -> Iterator[Made | None]:
    """Yield one grid after another. Once one is not found, yield None for ever.

    A grid that is found with less than the full effort is the one that the full effort finds.
    """
    maker, fixed = Maker(words, request), _fixed_frame(request)
    easier = request.level.easier and replace(request, level=request.level.easier)
    if easier and fixed and set(easier.search.directions).isdisjoint(DIAGONAL):
        easier = None  # with the same size and no diagonals, it could set no floor
    for floor in _series(words, easier, effort) if easier else repeat(None):
        least, diagonals = (1, 1), 0
        if floor:
            puzzle, diagonals = floor
            least = puzzle.height, puzzle.width
        elif easier and not (fixed and effort == EFFORT):
            break  # a given size may suit only the harder level, but only the full effort can tell
        if fixed:
            made = maker.make(fixed, effort, diagonals)
        else:
            frames = _own_frames(maker, request, least)
            attempts = (maker.make(frame, BRIEF_EFFORT, diagonals) for frame in frames)
            made = next(filter(None, attempts), None)
        if not made:
            break
        yield made
    yield from repeat(None)


def _fixed_frame(request: Request) -> Frame | None:
    """Return the frame of the size that was asked for or drawn, or None if we choose the size."""
    if request.size or request.shape.is_drawn:
        return request.shape.frame(*(request.size or request.shape.least))
    return None


def _own_frames(maker: Maker, request: Request, least: Size) -> Iterator[Frame]:
    """Yield the frames that are worth trying, from the `least` size up, in ever larger steps."""
    shape, level = request.shape, request.level
    lengths = [len(piece.cells) for piece in maker.pieces]
    is_snug = bool(maker.message) and not request.size
    if is_snug:
        room = max(sum(lengths) / FULLEST, CROSSED * sum(lengths) + len(maker.message))
        side = max(lengths)
    else:
        room = sum(lengths) / level.density + len(maker.message)
        side = max(lengths) + level.margin
    width = least[1] if shape.is_drawn else max(least[1], side)
    for tried in range(max(1, min(OWN_SIZES, MOST_PLACED // len(lengths)))):
        frames = shape.frames((least[0], width), room, is_snug)
        frame = next(frame for frame in frames if not maker.too_long(frame))
        yield frame
        room, width = frame.room * (GROWTH + QUICKENING * tried), frame.width


def _refusal(words: Sequence[str], request: Request, made: int) -> str:
    """Say that the words did not fit after so many grids were `made`, and give a tested cure."""
    maker, frame = Maker(words, request), _fixed_frame(request)
    hidden = counted(len(words), "word") + (" and the message" if request.message else "")
    where = f"{frame.height}x{frame.width}" if frame else "a compact grid"
    if frame and request.shape.name:
        where = f"the {where} {request.shape.name}"
    cause = f"cannot fit {hidden} in {where}"
    if made:
        cause = f"cannot make {request.count:,} different grids of {hidden} in {where}"
    elif frame and (long := maker.too_long(frame)):
        cause += f": {abbreviated(long, len(long))} {'is' if len(long) == 1 else 'are'} too long"
    for cure, some, changed in _cures(words, request, maker, frame):
        grids = min(changed.count or 1, max(1, MOST_TO_TRY // len(some) // MOST_LEVELS))
        if len(some) <= MOST_TO_TRY and all(islice(_series(some, changed, BRIEF_EFFORT), grids)):
            return f"{cause}; {cure}"
    return f"{cause}; no size that was tried works either, so split the list"


def _cures(
    words: Sequence[str], request: Request, maker: Maker, frame: Frame | None
) -> Iterator[tuple[str, Sequence[str], Request]]:
    """Yield each cure, the likeliest first: its advice, and the words and request to test it."""
    has_own_filler = request.filler not in (None, *FILLER_NAMES)
    wider_filler = replace(request, filler="alphabet")
    if has_own_filler:
        yield "give --filler more letters, or try --filler alphabet", words, wider_filler
    if len(words) <= MOST_TO_TRY:
        height, width, _ = frame or list(_own_frames(maker, request, (1, 1)))[-1]
        wider = width + 1 if request.shape.name else isqrt(height * width) + 1
        frames = _own_frames(maker, replace(request, size=(height, width)), (1, wider))
        for height, width, _ in frames:
            larger = str(width) if height == width else f"{height}x{width}"
            yield f"try --size {larger}", words, replace(request, size=(height, width))
        if has_own_filler:
            advice = f"try --size {larger} --filler alphabet"
            yield advice, words, replace(wider_filler, size=(height, width))
    if request.message:
        advice = "reword the message, which is too long or spells a listed or rude word"
        yield advice, words, replace(request, message=None)
    if frame:
        room = frame.room - len(maker.message)
        totals = accumulate(len(piece.cells) for piece in maker.pieces)
        fewer = len([total for total in totals if total <= ROOMY * room][:MOST_TO_TRY])
        if 0 < fewer < len(words):
            yield f"the first {fewer:,} do, so split the list", words[:fewer], request
