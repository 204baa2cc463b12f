"""Mark every student's submission, side by side."""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import PuzzleError, errors_in
from ..saving import Output
from .assignments import Exam, marks_for, no_marks
from .builds import (
    Candidate,
    SourceTexts,
    built,
    candidates,
    forbidden_calls,
    named_file,
    sources_in,
)
from .options import GradeOptions
from .records import open_folder, save_marks
from .rubric import Marks, Pack
from .runs import CannotRunError, Runner
from .sandbox import Sandbox
from .submissions import Uploads, submissions_in
from .unpacking import gather

BAR = 20  # characters in the progress bar
INPUT_FILE = "input.txt"  # in the student's copy
# How Python and Java say that a program could not even begin.
NOT_STARTED = r"(?m)^(?:Syntax|Indentation|Tab|ModuleNotFound|Import)Error|find or load main class"


def mark_class(source: str, pack: Pack, options: GradeOptions) -> dict[str, Marks]:
    """Return each student's marks, and write them with their feedback."""
    output, sandbox = Output(options.output, options.force), Sandbox()
    with TemporaryDirectory(prefix="wordsearch-") as scratch:
        with errors_in(source, "read"):
            submissions = submissions_in(source, Path(scratch))
        with errors_in(output.path, "write"):
            is_inside = Path(output.path).resolve().is_relative_to(Path(source).resolve())
            if is_inside or not output.is_folder:
                raise PuzzleError(f"expected a folder for the marks, outside {source}")
            open_folder(output, submissions, pack)
        if not options.unconfined:
            sandbox.confine([source, scratch, output.path, "."])
        by_student = _side_by_side(submissions, pack, options, sandbox)
    with errors_in(output.path, "write"):
        save_marks(output, by_student, pack)
    return by_student


def _side_by_side(
    submissions: dict[str, Uploads], pack: Pack, options: GradeOptions, sandbox: Sandbox
) -> dict[str, Marks]:
    """Return each student's marks, with one at work on each core."""
    with ThreadPoolExecutor(_cores()) as pool:
        try:
            jobs = {
                student: pool.submit(mark_submission, uploads, pack, options, sandbox)
                for student, uploads in submissions.items()
            }
            options.progress(_progress(0, len(jobs)))
            for done, _ in enumerate(as_completed(jobs.values()), 1):
                options.progress(_progress(done, len(jobs)))
        finally:
            sandbox.stop()
            pool.shutdown(cancel_futures=True)
    return {student: job.result() for student, job in jobs.items()}


def mark_submission(uploads: Uploads, pack: Pack, options: GradeOptions, sandbox: Sandbox) -> Marks:
    """Unpack, build and run one student's work, and return its marks."""
    sources: SourceTexts = {}
    try:
        with sandbox.new_folder() as folder:
            sources = sources_in(folder, gather(uploads, folder))
            with sandbox.opened(folder) as runner:
                marks = _marks_of_best(sources, runner, pack, options)
    except (CannotRunError, PuzzleError, OSError, RecursionError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        marks = no_marks(pack, f"not tried: {cause}")._replace(needs_a_person=True)
    return marks._replace(notes=[*marks.notes, *forbidden_calls(sources, pack.forbidden)])


def _marks_of_best(
    sources: SourceTexts, runner: Runner, pack: Pack, options: GradeOptions
) -> Marks:
    """Return the marks of the first program that finds words in a plain input, or else of any."""
    started: list[tuple[Candidate, Exam]] = []
    failed: list[Candidate] = []
    fixed_file = named_file(sources)
    for candidate in candidates(sources, runner, options.build, options.run):
        exam = _exam(candidate, runner, pack, options.timeout, fixed_file)
        if isinstance(exam, str):
            failed.append(candidate._replace(errors=exam))
        else:
            started.append((candidate, exam))
            if exam.score:
                break
    # Beside a program that does not build, one that finds nothing is likely only a part of it.
    if not started or (failed and not started[-1][1].score):
        why = "it could not be built or started" if failed else "no program was handed in"
        marks = no_marks(pack, why, failed[0].errors if failed else "")
        return marks._replace(how=str(failed[0]) if failed else "", needs_a_person=True)
    candidate, exam = max(started, key=lambda pair: pair[1].score)
    if candidate is not started[-1][0] and candidate.build:  # a later build may have replaced it
        built(runner, candidate.build, candidate.command)
    marks = marks_for(exam.runs(), pack, exam.slip_trials())._replace(how=str(candidate))
    if failed and failed[0].is_by_make and not candidate.is_by_make:
        notes = [*marks.notes, "its Makefile failed, so it was built without that"]
        return marks._replace(notes=notes, build_errors=failed[0].errors)
    return marks


def _exam(
    candidate: Candidate, runner: Runner, pack: Pack, seconds: float, fixed_file: str
) -> Exam | str:
    """Return a program's exam, once it has been tried on a plain input; or why it cannot start."""
    if candidate.errors:
        return candidate.errors
    try:
        exam = Exam(runner, candidate.command, pack, seconds, INPUT_FILE, fixed_file)
    except CannotRunError as error:
        return str(error)
    errors = exam.first_run.errors
    return errors if not exam.score and re.search(NOT_STARTED, errors) else exam


def _progress(done: int, total: int) -> str:
    """Return a bar that shows how many of the students have been marked."""
    return f"marking [{'#' * (BAR * done // total):-<{BAR}}] {done} of {total}"


def _cores() -> int:
    """Count the cores that we may use. With more runs at once, a sound program could time out."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
