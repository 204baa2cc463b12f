"""Read the other files that flags name: lists of words, a drawing, or a program's output."""

from ..errors import errors_in
from ..inputs.files import ReadOptions, WordList, name_of, read_text
from ..inputs.lists.sources import read_list
from ..inputs.lists.word_lists import lists_of
from .inputs import Flags, opened
from .reporter import Reporter


def lists_at(path: str, flags: Flags, reporter: Reporter) -> list[WordList]:
    """Return the lists in a file, for grids that are yet to be made."""
    with opened(path, "words", reporter) as file, errors_in(name_of(file)):
        return lists_of(read_list(file, **flags.reading))


def words_to_avoid(flags: Flags, reporter: Reporter) -> list[str]:
    """Return the entries of --avoid, if it was given."""
    if "avoid" not in flags:
        return []
    lists = lists_at(flags["avoid"], flags, reporter)
    reporter.note(*lists[0].notes)
    return [word for listed in lists for word in listed.words]


def plain_text(path: str, awaited: str, flags: Flags, reporter: Reporter) -> str:
    """Return the text of a file, or raise PuzzleError if it is a document."""
    with opened(path, awaited, reporter) as file, errors_in(name_of(file)):
        options = ReadOptions(limited="no_limits" not in flags, **flags.only("encoding"))
        return read_text(file, awaited, options)
