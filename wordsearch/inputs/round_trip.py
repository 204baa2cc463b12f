"""Write puzzle files, and make sure that they read back as what was written."""

from collections.abc import Sequence
from contextlib import suppress

from ..letters import alphabet_of
from ..model import PuzzleError, Worksheet
from ..wording import excerpt
from ..writer import native_text
from .puzzles import read_puzzles


def faithful_text(worksheet: Worksheet) -> str:
    """Return the native form of a puzzle. Raise PuzzleError if it would not read back the same."""
    text = native_text(worksheet)
    entries = _entries_of(worksheet)
    try:
        again = _entries_of(read_puzzles(text)[0])
    except PuzzleError:  # an entry of spaced letters looks like a row
        again = [entry for entry in entries if max(map(len, entry[0].split())) > 1]
    if again != entries:
        changed, _ = next((entry for entry in entries if entry not in again), entries[0])
        cause = f"expected entries that a puzzle file can hold, found {excerpt(changed)}"
        raise PuzzleError(f"{cause}; write it without its spaces or punctuation")
    return text


def one_text(texts: Sequence[str]) -> str:
    """Join puzzle files into one. Raise PuzzleError if it would not read back as they do."""
    text = "\n".join(texts)
    if len(texts) > 1:
        apart = [read_puzzles(each)[0]._replace(notes=()) for each in texts]
        with suppress(PuzzleError):
            if [each._replace(notes=()) for each in read_puzzles(text)] == apart:
                return text
        raise PuzzleError("expected puzzles that one file can keep apart; write them to -o FOLDER")
    return text


def _entries_of(worksheet: Worksheet) -> list[tuple[str, str | None]]:
    """Return each entry as its grid would have it, with its clue."""
    puzzle, clues = worksheet.puzzle, dict(worksheet.clues)
    alphabet = alphabet_of(puzzle.grid, puzzle.words)
    return [(alphabet.written(word), clues.get(word)) for word in puzzle.words]
