"""`wordsearch make`: print new puzzles, or write them as files or as pages."""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ...files import ending_of, is_known_kind
from ...inputs.round_trip import faithful_text, one_text
from ...maker import CannotFitError, Plan, Request, fresh_seed, seed_note
from ...model import PuzzleError, Worksheet
from ...sheet import ENDINGS, PageOptions, Solved, content_notes, require_writable
from ..failures import Failure, errors_in
from ..inputs import Inputs
from ..lists import Source, lists_to_hide
from ..options import Options
from ..outputs import require_unused, write_file, write_set
from ..printing import page_options, write_pages
from ..reporter import Reporter

CANNOT_FIT = 1  # the exit status
FOLDER = "folder"


class Job(NamedTuple):
    """One list at one level. Its `tags` tell its puzzles from the run's others."""

    source: Source
    level: str
    plan: Plan
    tags: list[str]


def run(options: Options, reporter: Reporter) -> int:
    """Make a puzzle, or a class set, of each list at each level. Write all of them or none."""
    kind = _output_kind(options, reporter)
    inputs = Inputs(options, reporter)
    request = _request(options, inputs)
    sources = lists_to_hide(options, inputs, reporter)
    jobs = list(_jobs(sources, options, request, reporter))
    names = _file_names(jobs, options.count)
    if kind == FOLDER:
        require_unused(options.output or "", names)
    made = [(job, each) for job in jobs for each in _made(job, len(jobs) > 1, reporter)]
    with errors_in("make"):
        if kind in ENDINGS:
            _print(made, options, inputs, reporter)
        else:
            texts = [
                file_text(each, job.plan.has_settings or len(sources) > 1) for job, each in made
            ]
            _save(dict(zip(names, texts, strict=True)), kind, options, inputs, reporter)
    if options.seed is None:
        reporter.note(seed_note(jobs[0].plan.seed))
    return 0


def _output_kind(options: Options, reporter: Reporter) -> str | None:
    """Return FOLDER, the ending of the file to write, or None for stdout. Refuse any other."""
    path = options.output
    kind = None if path is None else ending_of(path)
    if path is None:
        if options.count > 1:
            places = "-o FOLDER, or -o OUT.pdf,"
            raise Failure(f"expected {places} for the {options.count} puzzles, found none")
    elif os.path.isdir(path) or not (is_known_kind(path) or kind in ENDINGS):
        kind = FOLDER
    elif kind in ENDINGS:
        with errors_in(path):
            require_writable(path)
    elif kind != ".txt":
        raise Failure(f"{path}: expected a folder, or a name that ends in .txt, .pdf or .html")
    usual = PageOptions("both", title=options.title, one_based=options.one_based)
    if kind not in ENDINGS and page_options(options) != usual:
        reporter.note("the options for pages are not used, as there is no -o OUT.pdf or OUT.html")
    return kind


def _request(options: Options, inputs: Inputs) -> Request:
    """Return what the flags ask for. Raise Failure for a --count or --size that is a slip."""
    shape = options.shape
    if shape is not None and (not shape.isalpha() or os.path.isfile(shape)):
        with errors_in(shape):
            shape = inputs.text(shape, "a drawing") + "\n"
    avoid = inputs.words_to_avoid()
    try:
        with errors_in("make"):
            return Request(
                options.directions,
                options.size,
                fresh_seed() if options.seed is None else options.seed,
                options.count,
                None,
                options.title,
                shape,
                options.message,
                options.bonus or (),
                options.filler,
                avoid,
                options.letters,
                options.ignore_accents,
                options.min_length,
                options.no_limits,
            )
    except ValueError as error:
        raise Failure(str(error)) from None


def _jobs(
    sources: list[Source], options: Options, request: Request, reporter: Reporter
) -> Iterator[Job]:
    """Yield each list at each level, and note once what became of its entries."""
    levels = options.level or ("",)
    for source, level in product(sources, levels):
        with errors_in(source.name):
            plan = Plan(source.words, replace(request, level=level or None), source.stem)
        notes = [*source.words.notes, *plan.notes] if level == levels[0] else []
        reporter.note(*(f"{source.name}: " * (len(sources) > 1) + note for note in notes))
        tags = [source.stem] * (len(sources) > 1) + [level] * (len(levels) > 1)
        yield Job(source, level, plan, tags)


def _file_names(jobs: list[Job], copies: int) -> list[str]:
    """Name the puzzles in a folder: `puzzle-01.txt`, or `puzzle-01-farm-easy.txt`."""
    tags = [job.tags for job in jobs for _ in range(copies)]
    digits = max(2, len(str(len(tags))))
    return ["-".join([f"puzzle-{n:0{digits}}", *each]) + ".txt" for n, each in enumerate(tags, 1)]


def _made(job: Job, is_one_of_several: bool, reporter: Reporter) -> Iterator[Worksheet]:
    """Yield the job's worksheets. Raise Failure if its words cannot fit."""
    name = " ".join([job.source.name, job.level]).strip()
    reporter.progress.show(f"making puzzle 1 of {name}")
    try:
        with errors_in(job.source.name):
            for number, worksheet in enumerate(job.plan.worksheets(), 2):
                yield worksheet
                reporter.progress.show(f"making puzzle {number} of {name}")
    except CannotFitError as error:
        raise Failure(f"{name}: " * is_one_of_several + str(error), CANNOT_FIT) from None


def _print(
    made: list[tuple[Job, Worksheet]], options: Options, inputs: Inputs, reporter: Reporter
) -> None:
    """Write the worksheets and their keys."""
    page = replace(page_options(options), title=None)  # each puzzle has it already
    puzzles = [Solved(each, job.plan.search.solve(each.puzzle)) for job, each in made]
    reporter.note(*dict.fromkeys(note for each in puzzles for note in content_notes(each, page)))
    write_pages(puzzles, page, options.output or "", inputs, reporter)


def _save(
    texts: dict[str, str], kind: str | None, options: Options, inputs: Inputs, reporter: Reporter
) -> None:
    """Write each text under its name in a folder, or all of them in one file or on stdout."""
    if options.output is None:
        reporter.write([one_text([*texts.values()])])
    elif kind == FOLDER:
        write_set(options.output, texts)
    else:
        write_file(options.output, one_text([*texts.values()]).encode(), inputs.paths_read)


def file_text(worksheet: Worksheet, with_settings: bool) -> str:
    """Return the Grinnell form, or else the one with settings and with entries as they were typed.

    A phrase that would read back as something else in small letters is written in capitals.
    """
    if not with_settings:
        return faithful_text(Worksheet(worksheet.puzzle._replace(title=None)))
    try:
        return faithful_text(worksheet)
    except PuzzleError:
        return faithful_text(worksheet._replace(typed=()))
