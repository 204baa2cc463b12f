"""`wordsearch grade --class`: mark every student's submission, side by side."""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from ..errors import printable
from ..grader import assignments, reports
from ..grader.records import open_folder, save_marks
from ..grader.rubric import Marks, Pack, load_pack
from ..grader.runs import ProgramRun
from ..grader.sandbox import CannotRunError, Sandbox
from ..grader.submissions import forbidden_calls, name_in, sources_in, submissions_in
from ..saving import Output
from .events import uninterrupted
from .inputs import Flags
from .reporter import Failure, Reporter, errors_in
from .writing import is_folder

BAR = 20  # characters in the progress bar
BUILT = "./a.out"


def mark_class(flags: Flags, reporter: Reporter) -> int:
    """Write the class's marks and each student's feedback, and print the commonest mistakes."""
    pack, folder = load_pack(flags["assignment"]), flags["class"]
    with errors_in(folder, "read"):
        submissions = submissions_in(folder)
    output = Output(flags["output"], "force" in flags, (), uninterrupted)
    if not is_folder(output) or Path(output.path).resolve().is_relative_to(Path(folder).resolve()):
        raise Failure(f"{output.path}: expected a folder for the marks, outside {folder}")
    with errors_in(output.path, "write"):
        open_folder(output, submissions, pack)
    with errors_in(folder):
        sandbox = Sandbox("unconfined" not in flags, [folder, output.path, "."], flags["timeout"])
    has_c = any(sources_in(path, ".c") for path in submissions.values())
    if has_c and "build" not in flags and not shutil.which("cc", path=sandbox.path):
        raise Failure(
            "expected the C compiler cc, found none; install one, or pass --build COMMAND"
        )
    with ThreadPoolExecutor(_cores()) as pool:
        try:
            jobs = [pool.submit(_marks, p, pack, flags, sandbox) for p in submissions.values()]
            reporter.show_progress(_progress(0, len(jobs)))
            for done, _ in enumerate(as_completed(jobs), 1):
                reporter.show_progress(_progress(done, len(jobs)))
        finally:
            sandbox.stop.set()
            pool.shutdown(cancel_futures=True)
    by_student = {student: job.result() for student, job in zip(submissions, jobs, strict=True)}
    with errors_in(output.path, "write"):
        save_marks(output, by_student, pack)
    for student, marks in by_student.items():
        record = {"student": student, "parts": marks.points, "total": marks.total}
        line = "; ".join([f"{student}: {marks.total} of {sum(pack.parts.values())}", *marks.notes])
        reporter.write((json.dumps(record) if "json" in flags else printable(line)) + "\n")
    if "json" not in flags:
        reporter.write(reports.commonest_mistakes(by_student))
    return 0


def _marks(submission: Path, pack: Pack, flags: Flags, sandbox: Sandbox) -> Marks:
    """Build and run one submission, by the flags or else by what is in it, and return its marks."""
    c_files = [name_in(submission, path) for path in sources_in(submission, ".c")]
    scripts = [name_in(submission, path) for path in sources_in(submission, ".py")]
    build = flags.get("build") or (["cc", "-o", BUILT, *c_files, "-lm"] if c_files else "")
    if "run" in flags:
        command = flags["run"]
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
