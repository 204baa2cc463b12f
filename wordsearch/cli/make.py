"""`wordsearch make`: print new puzzles, or write them as files or as pages."""

import gc
import os
import re
from collections import Counter
from dataclasses import fields, replace
from typing import NamedTuple

from ..errors import abbreviated
from ..inputs.files import READABLE, ending_of, is_known_kind, label_of
from ..inputs.lists.word_lists import WordList, typed_words
from ..letters import capitals
from ..maker import CannotFitError, Plan, Request, fresh_seed, seed_note
from ..model import CLASSIC, Worksheet
from ..reader import write_native
from ..saving import Output
from ..sheet import ENDINGS, PageOptions
from ..sheet.writing import require_pages, solve_for_pages
from .inputs import Flags, Inputs, name_of
from .reporter import Failure, Reporter, errors_in
from .writing import (
    file_names,
    is_folder,
    output_of,
    print_pages,
    record_of,
    require_text_file,
    save_texts,
)

CANNOT_FIT = 1  # the exit status
LONGEST_LABEL = 40  # characters of a title, in a file's name
OBJECTS_A_SWEEP = 200_000  # for garbage; at the usual 700, sweeps take a fifth of a large job


class Job(NamedTuple):
    """One list at one level. Its `label` tells its puzzles from the run's others."""

    source: str  # what messages call the list
    label: str
    plan: Plan


def run_make(flags: Flags, reporter: Reporter) -> int:
    """Make a puzzle, or a class set, of each list at each level. Write all of them or none."""
    gc.set_threshold(OBJECTS_A_SWEEP)
    arguments = flags.get("inputs", [])
    paths = [each for each in arguments if _is_a_list(each, len(arguments) == 1)]
    if arguments and not paths:
        _refuse_name_as_words(arguments)
    if arguments and "words" in flags:
        reporter.note("--words is not used, as there are words or lists among the arguments")
    inputs = Inputs(flags, reporter, paths if arguments else [flags.get("words", "-")])
    if reporter.failed:
        return 2
    output = output_of(flags, inputs) if "output" in flags else None
    requests = _requests(flags, inputs)
    page = _page_options(flags, output, requests[0].count, reporter)
    with errors_in("<arguments>"):
        typed = typed_words([each for each in arguments if each not in paths])
    jobs = _jobs(_lists(inputs, typed, reporter), requests, bool(paths), reporter)
    names = file_names([job.label for job in jobs for _ in range(requests[0].count)])
    if output and is_folder(output):
        with errors_in(output.path, "write"):
            output.require_set(names)

    made = [(job, worksheet) for job in jobs for worksheet in _made(job, reporter)]
    if output and page:
        with errors_in(output.path):
            solved = [solve_for_pages(each, job.plan.request.search, page) for job, each in made]
        reporter.note(*dict.fromkeys(note for _, notes in solved for note in notes))
        print_pages([puzzle for puzzle, _ in solved], page, output, reporter)
    else:
        with errors_in("make"):
            texts = [_file_text(worksheet, job) for job, worksheet in made]
        save_texts(dict(zip(names, texts, strict=True)), output, reporter)
    if "seed" not in flags:
        reporter.note(seed_note(jobs[0].plan.seed))
    return 0


def _is_a_list(argument: str, is_alone: bool) -> bool:
    """Tell whether an argument names a list, or is evidently meant to. `St. Louis` is a word."""
    if os.path.exists(argument):
        return is_alone or not set(argument).isdisjoint({".", "/", os.sep})
    is_meant = is_known_kind(argument) or argument.startswith("./") or argument.endswith("/")
    return (is_meant and "=" not in argument) or argument == "-"


def _refuse_name_as_words(arguments: list[str]) -> None:
    """Raise Failure if the words are a file's name, typed without its quotes or its ending."""
    typed = " ".join(arguments)
    for name in (typed + ending for ending in ("", *READABLE) if ending not in ENDINGS):
        if os.path.exists(name):
            cure = f'for that list, write "{name}"; to hide these words, give them on stdin'
            raise Failure(f"expected words or a list, found nearly the name of a list; {cure}")


def _requests(flags: Flags, inputs: Inputs) -> list[Request]:
    """Return what the flags ask for, at each of their levels and with one seed."""
    given = {"seed": fresh_seed(), **flags, "avoid": inputs.words_to_avoid()}
    if "book" in flags and ending_of(flags.get("output", "")) in ENDINGS:
        given.pop("title", None)  # it is the book's, and each puzzle keeps its own
    shape = flags.get("shape", "")
    if shape and (not shape.isalpha() or os.path.isfile(shape)):
        given["shape"] = inputs.plain_text(shape, "a drawing") + "\n"
    levels = flags["level"].split(",") if "level" in flags else [None]
    requests = [record_of(Request, given | {"level": level}) for level in levels]
    return list({request.level: request for request in requests}.values())


def _page_options(
    flags: Flags, output: Output | None, count: int, reporter: Reporter
) -> PageOptions | None:
    """Return how pages are to be, or None if -o asks for none. Raise Failure for a bad -o."""
    page = record_of(PageOptions, {"pages": None if "play" in flags else "both", **flags})
    if output and not is_folder(output) and ending_of(output.path) in ENDINGS:
        with errors_in(output.path, "write"):
            require_pages(output, page)
        return page if page.book else replace(page, title=None)  # each puzzle has it already
    if page.play:
        raise Failure("--play: expected -o OUT.html, for the page to play on")
    if output is None and count > 1:
        raise Failure(f"expected -o FOLDER, or -o OUT.pdf, for the {count} puzzles, found none")
    if output and not is_folder(output):
        require_text_file(output, ", ".join([".txt", *ENDINGS]))
    only_for_pages = {field.name for field in fields(page)} - {"title", "one_based", "language"}
    if only_for_pages & flags.keys():
        reporter.note("the options for pages are not used, as there is no -o OUT.pdf or OUT.html")
    return None


def _lists(inputs: Inputs, typed: WordList, reporter: Reporter) -> list[tuple[str, WordList]]:
    """Return each list with its path. Words that were typed beside lists join each of them."""
    if not inputs.files:
        return [("<arguments>", typed)]
    if typed.words:
        reporter.note(f"added to each list: {abbreviated(typed.words, len(typed.words))}")
    reporter.note(*typed.notes)
    lists = []
    for group in inputs.groups:
        for path, own in _different_lists(group, inputs):
            words, clues = own.words + typed.words, typed.clues | own.clues
            grammar = typed.grammar + own.grammar
            lists.append((path, own._replace(words=words, clues=clues, grammar=grammar)))
    return lists


def _different_lists(group: list[str], inputs: Inputs) -> list[tuple[str, WordList]]:
    """Return each list of some files, with its path. A copy in a later file is left out."""
    found: list[tuple[str, WordList]] = []
    for path in group:
        earlier = [set(map(capitals, listed.words)) for _, listed in found]
        own = inputs.lists(path)
        found += [(path, each) for each in own if set(map(capitals, each.words)) not in earlier]
    return found


def _jobs(
    lists: list[tuple[str, WordList]], requests: list[Request], are_named: bool, reporter: Reporter
) -> list[Job]:
    """Return each list at each level, and note once what became of its entries."""
    jobs = []
    counts = Counter(path for path, _ in lists)
    for path, listed in lists:
        is_file = are_named and os.path.isfile(path) and not path.startswith("/dev/")
        stem = label_of(path) if is_file else ""
        for request in requests:
            with errors_in(name_of(path)):
                plan = Plan(listed, request, stem)
            theme = "-".join(re.findall(r"\w+", plan.title or ""))[:LONGEST_LABEL]
            name = theme if counts[path] > 1 else stem
            tags = [name if len(lists) > 1 else "", request.level.name if len(requests) > 1 else ""]
            jobs.append(Job(name_of(path), "-".join(filter(None, tags)), plan))
        prefix = f"{path}: " if len(counts) > 1 else ""
        reporter.note(*(prefix + note for note in listed.notes))
        prefix += f"{plan.title}: " if counts[path] > 1 and plan.title else ""
        reporter.note(*(prefix + note for note in plan.notes))
    return jobs


def _made(job: Job, reporter: Reporter) -> list[Worksheet]:
    """Return the job's worksheets. Raise Failure if its words cannot fit."""
    worksheets = []
    reporter.show_progress(f"making puzzle 1 of {job.source}")
    try:
        with errors_in(job.source):
            for worksheet in job.plan.worksheets():
                worksheets.append(worksheet._replace(seed=job.plan.seed))
                reporter.show_progress(f"making puzzle {len(worksheets) + 1} of {job.source}")
    except CannotFitError as error:
        raise Failure(f"{job.label}: {error}" if job.label else str(error), CANNOT_FIT) from None
    return worksheets


def _file_text(worksheet: Worksheet, job: Job) -> str:
    """Return the assignment's plain form, unless a later command would need to be told more."""
    if job.plan.has_settings or job.label or worksheet.directions != CLASSIC:
        return write_native(worksheet)
    return write_native(Worksheet(worksheet.puzzle._replace(title=None)))
