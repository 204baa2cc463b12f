"""Tell the word lists among `make`'s arguments from its words, and read them."""

import os
from typing import NamedTuple

from ..files import is_known_kind, label_of
from ..inputs.lists.word_lists import WordList, typed_words
from ..wording import abbreviated, excerpt
from .failures import errors_in
from .inputs import STDIN, Inputs, files_in, name_of
from .options import Options
from .reporter import Reporter


class Source(NamedTuple):
    """A list, what messages call it, and its file's name without folder or ending."""

    name: str
    words: WordList
    stem: str = ""


def lists_to_hide(options: Options, inputs: Inputs, reporter: Reporter) -> list[Source]:
    """Return the lists among the arguments, else their words, else --words, else stdin."""
    if not options.inputs:
        path = options.words or STDIN
        return [Source(name_of(path), inputs.whole_list(path))]
    if options.words:
        reporter.note("--words is not used, as there are words or lists among the arguments")
    paths = [argument for argument in options.inputs if _is_path(argument)]
    with errors_in("<arguments>"):
        typed = typed_words([argument for argument in options.inputs if argument not in paths])
    if not paths:
        if len(options.inputs) == 1 and os.path.exists(word := options.inputs[0]):
            reporter.note(f"took {excerpt(word)} as a word; to use it as a list, write ./{word}")
        return [Source("<arguments>", typed)]
    if typed.words:
        reporter.note(f"added to each list: {abbreviated(typed.words, len(typed.words))}")
    reporter.note(*typed.notes)
    files = [file for path in paths for file in (files_in(path) if os.path.isdir(path) else [path])]
    return [_source(file, inputs.whole_list(file), typed) for file in files]


def _is_path(argument: str) -> bool:
    """Tell whether an argument names a list, or is evidently meant to: `St. Louis` is a word."""
    if not set(argument) & {".", "/", os.sep}:
        return False
    is_meant = is_known_kind(argument) or argument.startswith("./") or argument.endswith("/")
    return os.path.exists(argument) or (is_meant and "=" not in argument)


def _source(path: str, listed: WordList, typed: WordList) -> Source:
    """Return the list of a file, with the words that were typed beside it."""
    words = listed._replace(words=listed.words + typed.words, clues=typed.clues | listed.clues)
    is_file = os.path.isfile(path) and not path.startswith("/dev/")
    return Source(path, words, label_of(path) if is_file else "")
