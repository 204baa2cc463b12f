"""`wordsearch make`: print a new puzzle, or write a class set of them."""

import os
import re
from collections.abc import Iterator
from math import isqrt
from random import Random

from ..letters import is_mark, spelling
from ..maker import Maker
from ..model import LimitError, Puzzle, PuzzleError
from ..reader.entries import LABEL_COLON, read_entries
from ..reader.lines import clean, excerpt
from ..reader.rows import is_row
from ..renderer import puzzle_file
from ..renderer.notes import counted, some
from .check import unwanted_words
from .files import STDIN, attempt, name_of, write_text
from .options import Options
from .session import Session
from .streams import Failure, blame

CANNOT_FIT = 1  # the exit status
REPEATS = 50  # grids that come out the same as an earlier one, before a class set is given up


def run(session: Session) -> int:
    """Post: the puzzles are printed or written, all or none; the exit status is 0."""
    options = session.options
    paths = _output_paths(options)
    words = _words(session)
    seed = Random().randrange(1_000_000) if options.seed is None else options.seed
    maker = Maker(words, options.rules, unwanted_words(session), Random(seed))
    texts = [puzzle_file(puzzle) for puzzle in _different_puzzles(session, maker, len(words))]
    if options.output is None:
        session.write(texts)
    else:
        with attempt("make this folder", options.output):
            os.makedirs(options.output, exist_ok=True)
        for path, text in zip(paths, texts, strict=True):
            write_text(path, text)
    if options.seed is None:
        session.note(f"seed: {seed} (to make the same again, add --seed {seed})")
    return 0


def _output_paths(options: Options) -> list[str]:
    """Post: the files to write, none of which exists; no files if the puzzle is for stdout."""
    if options.output is None:
        if options.count > 1:
            raise Failure(f"expected -o FOLDER for the {options.count} puzzles, found none")
        return []
    digits = max(2, len(str(options.count)))
    names = (f"puzzle-{number:0{digits}}.txt" for number in range(1, options.count + 1))
    paths = [os.path.join(options.output, name) for name in names]
    if taken := next(filter(os.path.lexists, paths), None):
        raise Failure(f"{taken}: exists already, and is not overwritten; choose another folder")
    return paths


def _words(session: Session) -> list[str]:
    """Post: one or more words that a grid can hold, no two with the same letters."""
    options = session.options
    path = options.words or STDIN
    with blame("<arguments>" if options.inputs else name_of(path)):
        # An argument has no label, and its colon would make one when the puzzle is read back.
        typed = re.sub(f"(?:{LABEL_COLON}) ?", " ", "\n".join(options.inputs))
        lines = clean(typed) if options.inputs else session.list_lines(path)
        entries = read_entries(lines, quoted=bool(options.inputs))
        session.note_skipped(entries.skipped)
        if options.inputs and options.words:
            session.note("--words is not used, as there are words among the arguments")
        words = _distinct(session, session.long_enough(tuple(entries.words)))
        if not words:
            enough = f" of {options.min_length} or more letters" if entries.words else ""
            raise PuzzleError(f"expected words{enough} to hide, found none")
        for word in words:
            if is_row(word) or any(map(is_mark, spelling(word, options.ignore_accents))):
                why = "spaced letters" if is_row(word) else "a separate accent mark"
                raise PuzzleError(
                    f"expected a word, one letter a cell; found {why}: {excerpt(word)}"
                )
    return words


def _distinct(session: Session, words: tuple[str, ...]) -> list[str]:
    """Post: the first word of each spelling; the others are named in a note."""
    first: dict[str, int] = {}
    for index, word in enumerate(words):
        first.setdefault(spelling(word, session.options.ignore_accents), index)
    if dropped := sorted(set(range(len(words))) - set(first.values())):
        session.note(f"dropped, as duplicates: {some([words[index] for index in dropped])}")
    return [words[index] for index in first.values()]


def _different_puzzles(session: Session, maker: Maker, words: int) -> Iterator[Puzzle]:
    """Post: yields --count puzzles, no two with the same grid."""
    count = session.options.count
    seen: set[tuple[str, ...]] = set()
    repeats = 0
    while len(seen) < count:
        session.progress.show(f"making puzzle {len(seen) + 1} of {count}")
        with blame("--size"):
            puzzle = _puzzle(maker, session.options, words)
        repeats = repeats + 1 if puzzle.grid in seen else 0
        if repeats > REPEATS:
            cause = f"cannot make {count} different grids of this size"
            raise Failure(f"{cause}; try --size {max(puzzle.height, puzzle.width) + 1}", CANNOT_FIT)
        if not repeats:
            seen.add(puzzle.grid)
            yield puzzle


def _puzzle(maker: Maker, options: Options, words: int) -> Puzzle:
    """Post: one puzzle; or a Failure that suggests a size, if a larger one was seen to work."""
    if options.size is None:
        if puzzle := maker.compact():
            return puzzle
        cause = f"cannot hide {counted(words, 'word')} once each in a compact square"
        raise Failure(f"{cause}; try a large --size, or drop the shortest words", CANNOT_FIT)
    height, width = options.size
    if options.max_bytes is not None and 2 * height * width > options.max_bytes:
        raise LimitError(f"expected a grid small enough to read back, found {height}x{width}")
    if puzzle := maker.sized(height, width):
        return puzzle
    roomier = maker.compact(least=isqrt(height * width) + 1)
    cure = f"--size {roomier.height}" if roomier else "a far larger --size, or fewer short words"
    raise Failure(
        f"cannot fit {counted(words, 'word')} in {height}x{width}; try {cure}", CANNOT_FIT
    )
