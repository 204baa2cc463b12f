"""Read the other files that flags name: lists of words, a drawing, or a program's output."""

from ..errors import PuzzleError, errors_in
from ..inputs.files import STDIN, ListSource, ReadOptions, WordList, read_file
from ..inputs.lists.sources import read_list, words_source
from .inputs import Flags, opened
from .reporter import Reporter


def words_for_grids(flags: Flags, reporter: Reporter) -> ListSource:
    """Read --words, once for all the puzzles of a run."""
    path = flags["words"]
    with errors_in(_name(path)), opened(path, "words", reporter) as file:
        return words_source(file, _options(flags))


def lists_at(path: str, flags: Flags, reporter: Reporter) -> list[WordList]:
    """Return the lists in a file, for grids that are yet to be made."""
    with errors_in(_name(path)), opened(path, "words", reporter) as file:
        return read_list(file, **flags.reading)


def words_to_avoid(flags: Flags, reporter: Reporter) -> list[str]:
    """Return the entries of --avoid, if it was given."""
    if "avoid" not in flags:
        return []
    lists = lists_at(flags["avoid"], flags, reporter)
    reporter.note(*lists[0].notes)
    return [word for listed in lists for word in listed.words]


def plain_text(path: str, awaited: str, flags: Flags, reporter: Reporter) -> str:
    """Return the text of a file, or raise PuzzleError if it is a document."""
    with errors_in(_name(path)), opened(path, awaited, reporter) as file:
        content = read_file(file, _options(flags))
        if isinstance(content, bytes):
            raise PuzzleError(f"expected {awaited} as plain text, found a document")
    return content.removeprefix("\ufeff")


def _name(path: str) -> str:
    """Return what messages call the input `path`."""
    return STDIN if path == "-" else path


def _options(flags: Flags) -> ReadOptions:
    """Return how the flags ask for files to be read."""
    return ReadOptions(limited="no_limits" not in flags, **flags.only("encoding", "columns"))
