"""`wordsearch make`: print new puzzles, or write them as files or as pages."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from itertools import chain
from typing import Any

from ..errors import abbreviated, counted, errors_in
from ..inputs.files import READABLE, STDIN, WordList, ending_of, label_of
from ..inputs.lists.word_lists import typed_words
from ..letters import capitals
from ..maker import make
from ..maker.plan import CannotFitError
from ..maker.request import Request, fresh_seed, seed_note
from ..model import CLASSIC, Worksheet
from ..saving import Output
from ..sheet.documents import ENDINGS
from .inputs import Flags, find_files
from .lists import lists_at, plain_text, words_to_avoid
from .outputs import all_or_none, require_text_output, save_puzzle_files
from .reporter import Reporter, Stop, tell_error
from .sheet import PAGE_FLAGS, print_pages

CANNOT_FIT = 1  # the exit status
LONGEST_LABEL = 40  # characters of a title, in a file's name
MOST_SHOWN = 200  # words of one puzzle


def run_make(flags: Flags, reporter: Reporter) -> int:
    """Make a puzzle, or a class set, of each list at each level. Write all of them or none."""
    output = flags.get("output", "")
    is_for_pages = ending_of(output) in ENDINGS and not Output(output).is_folder
    seed = flags.get("seed", fresh_seed())
    notes: list[str] = []  # which are held back until all is written
    made = _made(Flags(flags, seed=seed), is_for_pages, notes, reporter)
    try:
        if is_for_pages:
            usual = {} if "play" in flags else {"pages": "both"}
            print_pages(made, Flags(usual | flags), reporter)
        else:
            _require_no_pages(flags, reporter)
            save_puzzle_files(list(all_or_none(made, flags, reporter)), flags, reporter)
    except CannotFitError as error:
        reporter.show_progress("")
        tell_error("wordsearch", error, flags.get("color"))
        return CANNOT_FIT
    reporter.note(*notes)
    if "seed" not in flags:
        reporter.note(seed_note(seed))
    return 0


def _require_no_pages(flags: Flags, reporter: Reporter) -> None:
    """Raise ValueError unless the flags suit puzzle files. Note any that are only for pages."""
    if "play" in flags:
        raise ValueError("--play: expected -o OUT.html, for the page to play on")
    if "output" not in flags and flags.get("count", 1) > 1:
        count = flags["count"]
        raise ValueError(f"expected -o FOLDER, or -o OUT.pdf, for the {count} puzzles, found none")
    require_text_output(flags, *ENDINGS)
    if flags.only(*PAGE_FLAGS).keys() - {"title", "one_based", "language"}:
        reporter.note("the options for pages are not used, as there is no -o OUT.pdf or OUT.html")


def _made(
    flags: Flags, is_for_pages: bool, notes: list[str], reporter: Reporter
) -> Iterator[Worksheet]:
    """Yield the worksheets of each list at each level, and add to `notes` what each list gave."""
    keywords = _keywords(flags, is_for_pages, reporter)
    levels = list(dict.fromkeys(map(str.strip, flags.get("level", "").lower().split(","))))
    lists = _lists(flags, reporter)
    lists_in = Counter(source for source, _ in lists)
    for source, listed in lists:
        reporter.show_progress(f"making a puzzle of {source}")
        try:
            with errors_in(source):
                sets = [make(listed, level=level or None, **keywords) for level in levels]
        except CannotFitError as error:
            raise CannotFitError(f"{source}: {error}" if len(lists) > 1 else error) from None
        first = sets[0][0]
        name = label_of(listed.file)
        prefix = f"{source}: " if len(lists_in) > 1 else ""
        if lists_in[source] > 1:
            name = "-".join(re.findall(r"\w+", first.puzzle.title or ""))[:LONGEST_LABEL]
        shown = sets[0] if "per_puzzle" in flags else [first]
        said = [*map(_summary, shown if "output" in flags else []), *first.notes]
        if len(lists) > 1:
            said = ["; ".join(said)] if said and len(shown) == 1 else said
        notes += [prefix + note for note in said]
        has_settings = bool(listed.settings) or "title" in flags
        for worksheet in chain(*sets):
            tags = [name if len(lists) > 1 else "", worksheet.label if len(levels) > 1 else ""]
            label = "-".join(filter(None, tags))
            yield worksheet if is_for_pages else _for_a_file(worksheet, label, has_settings)


def _summary(worksheet: Worksheet) -> str:
    """Say what a puzzle is called, and which words it hides."""
    title, listed, typed = worksheet.puzzle.title, worksheet.listed, dict(worksheet.typed)
    size = counted(len(listed), "word")
    if worksheet.clues:
        size += f" and {counted(len(worksheet.clues), 'clue')}"
    words = abbreviated((typed.get(word, word) for word in listed), len(listed), MOST_SHOWN)
    return f"{title} ({size}): {words}" if title else f"{size}: {words}"


def _keywords(flags: Flags, is_for_pages: bool, reporter: Reporter) -> dict[str, Any]:
    """Return the flags as keywords of `make`, but for the level."""
    names = {field.name for field in fields(Request)} - {"level"}
    if is_for_pages and flags.only("book", "play"):
        names.remove("title")  # `write_sheet` knows if it is each puzzle's or the whole file's
    keywords: dict[str, Any] = {"count": None if "per_puzzle" in flags else 1, "no_limits": False}
    keywords |= flags.only(*names)
    keywords["avoid"] = words_to_avoid(flags, reporter)
    shape = flags.get("shape", "")
    if shape and (not shape.isalpha() or os.path.isfile(shape)):
        keywords["shape"] = plain_text(shape, "a drawing", flags, reporter) + "\n"
    return keywords


def _lists(flags: Flags, reporter: Reporter) -> list[tuple[str, WordList]]:
    """Return each list with its source. Words that were typed beside lists join each of them."""
    arguments = flags.get("inputs", [])
    paths = [each for each in arguments if _is_a_list(each, len(arguments) == 1)]
    if arguments and "words" in flags:
        reporter.note("--words is not used, as there are words or lists among the arguments")
    with errors_in("<arguments>"):
        typed = typed_words([each for each in arguments if each not in paths])
    if arguments and not paths:
        _refuse_name_as_words(arguments)
        return [("<arguments>", typed)]
    groups = find_files(paths or [flags.get("words", "-")], reporter)
    if reporter.failed:
        raise Stop
    if typed.words:
        reporter.note(f"added to each list: {abbreviated(typed.words, len(typed.words))}")
    reporter.note(*typed.notes)
    lists = []
    for group in groups:
        for path, own in _different_lists(group, flags, reporter):
            words, clues = own.words + typed.words, typed.clues | own.clues
            both = own._replace(words=words, clues=clues, grammar=typed.grammar + own.grammar)
            lists.append(
                (STDIN if path == "-" else path, both if paths else both._replace(file=""))
            )
    return lists


def _different_lists(
    group: list[str], flags: Flags, reporter: Reporter
) -> list[tuple[str, WordList]]:
    """Return each list of some files, with its path. A copy in a later file is left out."""
    found: list[tuple[str, WordList]] = []
    for path in group:
        earlier = [(set(map(capitals, each.words)), each.clues) for _, each in found]
        for listed in lists_at(path, flags, reporter):
            if (set(map(capitals, listed.words)), listed.clues) not in earlier:
                found.append((path, listed))
    return found


def _is_a_list(argument: str, is_alone: bool) -> bool:
    """Tell whether an argument names a list, or is evidently meant to. `St. Louis` is a word."""
    if os.path.exists(argument):
        return is_alone or not set(argument).isdisjoint({".", "/", os.sep})
    is_meant = (
        ending_of(argument) in READABLE or argument.startswith("./") or argument.endswith("/")
    )
    return (is_meant and "=" not in argument) or argument == "-"


def _refuse_name_as_words(arguments: list[str]) -> None:
    """Raise ValueError if the words are a file's name, typed without its quotes or its ending."""
    typed = " ".join(arguments)
    for name in (typed + ending for ending in ("", *READABLE) if ending not in ENDINGS):
        if os.path.exists(name):
            cure = f'for that list, write "{name}"; to hide these words, give them on stdin'
            raise ValueError(f"expected words or a list, found nearly the name of a list; {cure}")


def _for_a_file(worksheet: Worksheet, label: str, has_settings: bool) -> Worksheet:
    """Return a worksheet in the assignment's plain form, unless a later command needs more."""
    plain = Worksheet(worksheet.puzzle._replace(title=None), files=worksheet.files)
    rest = worksheet._replace(puzzle=plain.puzzle, typed=(), notes=())
    if not (label or has_settings) and rest == plain._replace(directions=CLASSIC):
        return plain
    return worksheet._replace(label=label)
