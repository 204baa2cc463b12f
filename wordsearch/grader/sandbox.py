"""Run a student's submission in a private copy, confined by bubblewrap.

The sandbox has no network. It sees the system's programs, Python, its inputs and the copy, and can
write only in the copy. `programs.py` runs inside it, and bounds time, memory and output.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from ..errors import PuzzleError
from . import programs
from .programs import CommandLine, Outcome, Task

ISOLATION = "--unshare-all --die-with-parent --new-session --as-pid-1 --cap-drop ALL"
SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64 /etc/alternatives /etc/ld.so.cache"
OF_PYTHON = "bin lib lib64 pyvenv.cfg"  # and not its whole folder, which may be someone's home
COPY = "/submission"  # where the sandbox sees it
GLANCE = 0.1  # seconds between looks for a wish to stop


class CannotRunError(Exception):
    """A submission could not be tried. That is the student's trouble, and stops nobody else."""


class Sandbox:
    """Runs submissions, from any number of threads, until `stop` is set."""

    def __init__(self, is_confined: bool, secrets: Sequence[str], seconds: float) -> None:
        """Prepare to hide the folders `secrets`. Raise PuzzleError if that cannot be done."""
        self.stop = Event()
        self._is_confined, self._seconds = is_confined, seconds
        self.path = os.environ.get("PATH", os.defpath)
        self._bwrap: list[str] = []
        if is_confined:
            program = os.path.abspath(shutil.which("bwrap") or "bwrap")
            mounts = _mounts([*secrets, str(Path(__file__).parents[1])])  # our solver is a secret
            self._bwrap = [program, *ISOLATION.split(), *mounts]
            self.path = f"{os.path.dirname(sys.executable)}:/usr/local/bin:/usr/bin:/bin"
            try:
                self.run(None, "", lambda _: [])
            except CannotRunError as error:
                raise PuzzleError(
                    f"cannot confine the students' programs ({error}); on Linux, install "
                    "bubblewrap; or pass --unconfined to run them with all your own rights"
                ) from None

    def run(
        self, submission: Path | None, build: CommandLine, tasks_in: Callable[[Path], list[Task]]
    ) -> dict[int, Outcome]:
        """Return the outcomes of `programs.run_all`, for the tasks whose files go in a folder."""
        with TemporaryDirectory(prefix="wordsearch-", ignore_cleanup_errors=True) as name:
            inputs, copy = Path(name, "inputs"), Path(name, "copy")
            try:
                inputs.mkdir()
                _copy(submission, copy)
                job = {"build": build, "tasks": tasks_in(inputs), "seconds": self._seconds}
                job_text = json.dumps(job | {"is_confined": self._is_confined})
                (inputs / "job.json").write_text(job_text, encoding="utf-8")
                shutil.copy(programs.__file__, inputs)
                return dict(json.loads(self._output_in(copy, inputs)))
            except OSError as error:
                raise CannotRunError(f"{error.filename}: {error.strerror}") from None

    def _output_in(self, copy: Path, inputs: Path) -> bytes:
        """Run the job among the inputs, with the copy as its folder. Return what that prints."""
        command = [sys.executable, "-I", "-S", f"{inputs}/programs.py", f"{inputs}/job.json"]
        environment = dict(os.environ)
        if self._is_confined:
            writable = ["--bind", str(copy), COPY, "--chdir", COPY]
            read_only = ["--ro-bind", str(inputs), str(inputs), "--remount-ro", "/"]
            command = [*self._bwrap, *writable, *read_only, *command]
            environment = {"PATH": self.path, "HOME": COPY, "TMPDIR": COPY, "LANG": "C.UTF-8"}
        environment["ASAN_OPTIONS"] = "detect_leaks=0"  # the rubric has no point for those
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(
            command, stdin=nothing, stdout=pipe, stderr=pipe, cwd=copy, env=environment
        ) as process:
            while process.returncode is None:
                if self.stop.is_set():
                    process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    output, errors = process.communicate(timeout=GLANCE)
        if process.returncode:
            lines = errors.decode(errors="replace").splitlines()
            raise CannotRunError(lines[-1] if lines else "its runs were cut short")
        return output


def _mounts(secrets: Sequence[str]) -> list[str]:
    """Return bubblewrap's options to show what programs need, but for any secret inside that."""
    shown = [*SYSTEM.split(), *map(str, Path("/etc").glob("java*"))]
    shown += map("/".join, product({sys.prefix, sys.base_prefix}, OF_PYTHON.split()))
    options = ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    options += [option for path in shown for option in ("--ro-bind-try", path, path)]
    inner_first = sorted((Path(secret).resolve() for secret in secrets), reverse=True)
    for path, secret in product(map(Path, shown), inner_first):
        is_needed = Path(sys.executable).is_relative_to(secret)
        if path.resolve() in secret.parents and secret.is_dir() and not is_needed:
            seen_at = str(path / secret.relative_to(path.resolve()))
            options += ["--tmpfs", seen_at, "--remount-ro", seen_at]
    return options


def _copy(submission: Path | None, copy: Path) -> None:
    """Make `copy` a folder with the submission's files. A link is copied, and not followed."""
    if submission and submission.is_dir() and not submission.is_symlink():
        with suppress(shutil.Error):  # for a pipe or the like, which is left out
            shutil.copytree(submission, copy, symlinks=True)
        copy.chmod(0o700)  # it is to be built in, though the original may be read-only
    else:
        copy.mkdir()
        if submission:
            shutil.copy(submission, copy, follow_symlinks=False)
