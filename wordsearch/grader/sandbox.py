"""Run a student's submission in a private copy, confined by bubblewrap or as a user of its own.

The sandbox has no network. It sees the system's programs and Python, and can write only in its own
`/tmp`, which has the copy. `programs.py` runs inside it, and bounds time, memory, disk and output.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import PuzzleError
from . import programs
from .programs import Task
from .runs import CannotRunError, ProgramRun, Runner

ISOLATION = "--unshare-all --die-with-parent --new-session --as-pid-1 --cap-drop ALL"
SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64 /etc/alternatives /etc/ld.so.cache"
OF_PYTHON = "bin lib lib64 pyvenv.cfg"  # and not its whole folder, which may be someone's home
# Leaks cost no point, and `stdbuf` loads its library before the sanitizer's.
SANITIZER = "detect_leaks=0:verify_asan_link_order=0"
APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns"
APPARMOR_CURE = (
    "AppArmor stops it, so allow it once with: echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap "
    "flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r "
    "/etc/apparmor.d/bwrap"
)


class Sandbox:
    """Runs submissions, from any number of threads. As it is made, it confines nothing."""

    def __init__(self, user: int | None = None) -> None:
        """Prepare to run programs as `user`, who must own nothing else; or else as ourselves."""
        self._user, self._is_stopped = user, False
        self._bwrap: list[str] = []
        self._servers: set[subprocess.Popen[str]] = set()

    def confine(self, secrets: Sequence[str]) -> None:
        """Use bubblewrap, and hide the folders `secrets`. Raise PuzzleError if that cannot be."""
        program = os.path.abspath(shutil.which("bwrap") or "bwrap")
        mounts = _mounts([*secrets, str(Path(__file__).parents[1])])  # our solver is a secret
        self._bwrap = [program, *ISOLATION.split(), *mounts]
        try:
            with self.new_folder() as folder, self.opened(folder) as runner:
                runner(Task(["true"]))
        except (CannotRunError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise PuzzleError(
                f"cannot confine the students' programs (bwrap: {cause}); {_cure(program)}; or "
                "pass --unconfined to run them with all your own rights"
            ) from None

    @contextmanager
    def new_folder(self) -> Iterator[Path]:
        """Give an empty folder for one submission's files. Its parent is ours too."""
        with TemporaryDirectory(prefix="wordsearch-", ignore_cleanup_errors=True) as name:
            folder = Path(name, "files")
            folder.mkdir()
            yield folder

    @contextmanager
    def opened(self, folder: Path) -> Iterator[Runner]:
        """Give the function that runs a task in a copy of `folder`.

        Pre: that is a `new_folder`.
        """
        server = self._started(folder)
        self._servers.add(server)
        assert server.stdin and server.stdout and server.stderr
        tasks, outcomes, errors = server.stdin, server.stdout, server.stderr

        def runner(task: Task) -> ProgramRun:
            """Run a task. Raise CannotRunError if its program cannot be started."""
            if self._is_stopped:
                raise CannotRunError("marking was stopped")
            with suppress(BrokenPipeError):
                tasks.write(json.dumps(task) + "\n")
                tasks.flush()
            line = outcomes.readline()
            if not line:
                raise CannotRunError(
                    (errors.read().splitlines() or ["its runs were cut short"])[-1]
                )
            outcome = json.loads(line)
            if isinstance(outcome, str):
                raise CannotRunError(outcome)
            return ProgramRun(*outcome)

        try:
            yield runner
        finally:
            server.communicate()  # it ends with its input, even if that is a broken pipe
            self._servers.discard(server)

    def stop(self) -> None:
        """End every run, and begin no more."""
        self._is_stopped = True
        for server in list(self._servers):
            server.terminate()

    def _started(self, folder: Path) -> "subprocess.Popen[str]":
        """Start `programs.py` beside a folder, with no more rights than a submission may have."""
        home = folder.parent
        command = [sys.executable, "-I", "-S", shutil.copy(programs.__file__, home), str(folder)]
        path = f"{os.path.dirname(sys.executable)}:/usr/local/bin:/usr/bin:/bin"
        environment = {"PATH": path, "HOME": "/tmp", "LANG": "C.UTF-8"}
        if self._bwrap:
            shown = ["--ro-bind", str(home), str(home), "--remount-ro", "/"]
            command = [*self._bwrap, *shown, *command, "/tmp/submission"]
        elif self._user:
            os.chown(home, self._user, self._user)
            command += [str(home / "submission"), "own user"]
        else:
            command += [str(home / "submission")]
            environment = dict(os.environ)
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=home,
            env=environment | {"ASAN_OPTIONS": SANITIZER},
            user=self._user,
            group=self._user,
            extra_groups=[] if self._user else None,
            errors="replace",
        )


def _cure(bwrap: str) -> str:
    """Say how to make bubblewrap work on this system."""
    if sys.platform != "linux":
        return "mark on Linux, as only that has bubblewrap"
    if not os.path.exists(bwrap):
        return "install bubblewrap, as by: sudo apt install bubblewrap"
    if os.path.exists(APPARMOR_SWITCH) and Path(APPARMOR_SWITCH).read_text().strip() == "1":
        return APPARMOR_CURE
    return "let this account make user namespaces, which a container may forbid"


def _mounts(secrets: Sequence[str]) -> list[str]:
    """Return bubblewrap's options to show what programs need, but for any secret inside that."""
    shown = [*SYSTEM.split(), *map(str, Path("/etc").glob("java*"))]
    shown += map("/".join, product({sys.prefix, sys.base_prefix}, OF_PYTHON.split()))
    options = ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--tmpfs", "/tmp"]
    options += [option for path in shown for option in ("--ro-bind-try", path, path)]
    inner_first = sorted((Path(secret).resolve() for secret in secrets), reverse=True)
    for path, secret in product(map(Path, shown), inner_first):
        is_needed = Path(sys.executable).is_relative_to(secret)
        if path.resolve() in secret.parents and secret.is_dir() and not is_needed:
            seen_at = str(path / secret.relative_to(path.resolve()))
            options += ["--tmpfs", seen_at, "--remount-ro", seen_at]
    return options
