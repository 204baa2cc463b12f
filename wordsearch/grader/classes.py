"""Mark every student's submission, side by side."""

import os
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from ..errors import PuzzleError, errors_in
from ..saving import Output
from . import assignments
from .options import GradeOptions
from .programs import CommandLine
from .records import open_folder, save_marks
from .rubric import Marks, Pack
from .runs import ProgramRun
from .sandbox import CannotRunError, Sandbox
from .submissions import forbidden_calls, name_in, sources_in, submissions_in

BAR = 20  # characters in the progress bar
BUILT = "./a.out"


def mark_class(folder: str, pack: Pack, options: GradeOptions) -> dict[str, Marks]:
    """Return each student's marks, and write them with their feedback."""
    with errors_in(folder, "read"):
        submissions = submissions_in(folder)
    output = Output(options.output, options.force)
    with errors_in(output.path, "write"):
        if not output.is_folder or Path(output.path).resolve().is_relative_to(
            Path(folder).resolve()
        ):
            raise PuzzleError(f"expected a folder for the marks, outside {folder}")
        open_folder(output, submissions, pack)
    sandbox = Sandbox(not options.unconfined, [folder, output.path, "."], options.timeout)
    has_c = any(sources_in(path, ".c") for path in submissions.values())
    if has_c and not options.build and not shutil.which("cc", path=sandbox.path):
        cure = "install one, or pass --build COMMAND"
        raise PuzzleError(f"expected the C compiler cc, found none; {cure}")
    with ThreadPoolExecutor(_cores()) as pool:
        try:
            jobs = {
                student: pool.submit(_marks, path, pack, options.build, options.run, sandbox)
                for student, path in submissions.items()
            }
            options.progress(_progress(0, len(jobs)))
            for done, _ in enumerate(as_completed(jobs.values()), 1):
                options.progress(_progress(done, len(jobs)))
        finally:
            sandbox.stop.set()
            pool.shutdown(cancel_futures=True)
    by_student = {student: job.result() for student, job in jobs.items()}
    with errors_in(output.path, "write"):
        save_marks(output, by_student, pack)
    return by_student


def _marks(
    submission: Path, pack: Pack, build: CommandLine, run: Sequence[str], sandbox: Sandbox
) -> Marks:
    """Build and run one submission, as told or else by what is in it, and return its marks."""
    c_files = [name_in(submission, path) for path in sources_in(submission, ".c")]
    scripts = [name_in(submission, path) for path in sources_in(submission, ".py")]
    build = build or (["cc", "-o", BUILT, *c_files, "-lm"] if c_files else "")
    if run:
        command = run
    elif len(scripts) == 1 and not c_files:
        command = [sys.executable, *scripts]
    elif build:
        command = [BUILT]
    else:
        found = ", ".join(name.removeprefix("./") for name in scripts) or "neither"
        return assignments.no_marks(pack, f"expected C files or one Python file, found {found}")
    try:
        notes = forbidden_calls(submission, pack.forbidden)
        outcomes = sandbox.run(
            submission, build, lambda at: assignments.tasks_of(pack, command, at)
        )
    except (CannotRunError, OSError) as error:
        return assignments.no_marks(pack, f"not tried: {error}")
    marks = assignments.marks_for(
        {index: ProgramRun(*each) for index, each in outcomes.items()}, pack
    )
    return marks._replace(notes=[*marks.notes, *notes])


def _progress(done: int, total: int) -> str:
    """Return a bar that shows how many of the students have been marked."""
    return f"marking [{'#' * (BAR * done // total):-<{BAR}}] {done} of {total}"


def _cores() -> int:
    """Count the cores that we may use. With more runs at once, a sound program could time out."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
