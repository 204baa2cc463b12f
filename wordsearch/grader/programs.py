"""Run someone's program, and end it and its children whatever it does.

This file imports nothing of ours, as it also runs alone inside a sandbox. There it reads a task
from each line of stdin, and prints its outcome. So a sandbox has the inputs, but not their answers.
"""

import json
import os
import signal
import struct
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import NamedTuple

GLANCE = 0.02  # seconds between looks at a program
BUILD_SECONDS = 60
MEGABYTE = 2**20
ERRORS_KEPT = 2**14  # bytes, from each end of stderr
LARGEST_FILE, MOST_DISK, MOST_MEMORY = 64 * MEGABYTE, 256 * MEGABYTE, 512 * MEGABYTE
MOST_PROCESSES, MOST_FILES, MOST_OPEN = 64, 10_000, 256
ENDLESS = "endless output, and so was ended"
PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 4, 22, 38  # settings of a Linux process
# Each processor's code, and its numbers for the calls that hold memory where it is not counted:
# memfd_create, memfd_secret, shmget, msgget, mount and fsopen.
UNCOUNTED_CALLS = (
    ("x86_64", 0xC000003E, (319, 447, 29, 68, 165, 430)),
    ("aarch64", 0xC00000B7, (279, 447, 194, 186, 40, 430)),
)

Outcome = tuple[int, str, str, str]  # a status, stdout, stderr, and why we ended it, if we did


class Task(NamedTuple):
    """One run of a program. The defaults are those of a build."""

    command: Sequence[str] | str  # a program and its arguments, or a line for the shell
    stdin: str = ""
    most: int = MEGABYTE  # bytes that it may print
    seconds: float = BUILD_SECONDS
    files: Sequence[Sequence[str]] = ()  # the path and the text of each that is written first


def run_task(task: Task, is_alone: bool = False) -> Outcome:
    """Run a task. If we are alone, every other process is its own. Raise OSError if it cannot."""
    for path, text in task.files:
        with suppress(FileNotFoundError):
            os.remove(path)  # the last run may have left a pipe or a link there
        with open(path, "xb") as file:
            file.write(text.encode())
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(task.stdin.encode())
        given.seek(0)

        def excess() -> str:
            """Say what the program has taken too much of, if anything."""
            printed, complained = (os.fstat(file.fileno()).st_size for file in (output, errors))
            if printed > task.most or complained >= LARGEST_FILE:
                return ENDLESS
            return _excess_in_sandbox() if is_alone and os.getpid() == 1 else ""

        process = subprocess.Popen(
            task.command,
            stdin=given,
            stdout=output,
            stderr=errors,
            shell=isinstance(task.command, str),
            start_new_session=True,
        )
        stopped = _waited_for(process, task.seconds, excess, is_alone)
        output.seek(0)
        errors.seek(0)
        printed, said = output.read(task.most), errors.read(ERRORS_KEPT)
        errors.seek(max(len(said), errors.seek(0, os.SEEK_END) - ERRORS_KEPT))
        said += errors.read(ERRORS_KEPT)
    texts = printed.decode(errors="replace"), said.decode(errors="replace")
    return process.returncode, *texts, stopped


def _waited_for(
    process: "subprocess.Popen[bytes]", seconds: float, excess: Callable[[], str], is_alone: bool
) -> str:
    """Wait for a program, while a second thread watches it. Say why it was ended, if it was."""
    has_ended, reasons = Event(), []

    def watch() -> None:
        """End the program if it takes too long, or too much."""
        waited = 0.0
        while not has_ended.wait(GLANCE):
            waited += GLANCE
            late = (
                f"still running after {seconds:g} s, and so was ended" if waited > seconds else ""
            )
            if reason := excess() or late:
                reasons.append(reason)
                _end_with_children(process, is_alone)
                return

    watcher = Thread(target=watch)
    watcher.start()
    try:
        process.wait()
    finally:
        has_ended.set()
        watcher.join()
        _end_with_children(process, is_alone)
    with suppress(ChildProcessError):
        while is_alone:  # a sandbox's first process inherits every orphan, and must bury it
            os.wait()
    return reasons[0] if reasons else excess()


def _end_with_children(process: "subprocess.Popen[bytes]", is_alone: bool) -> None:
    """End the program, and all that it started. A child that moves away needs `is_alone`."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of the dead
            os.kill(-1 if is_alone else -process.pid, signal.SIGKILL)  # -1 is every other


def _excess_in_sandbox() -> str:
    """Say whether the sandbox's processes are too many, or use too much memory or disk.

    What they use is counted, and not what they ask for, as a sanitizer asks for terabytes.
    """
    others = [name for name in os.listdir("/proc") if name.isdigit() and name != "1"]
    pages = 0
    for name in others:
        with suppress(OSError), open(f"/proc/{name}/statm") as file:
            pages += int(file.read().split()[1])
    if len(others) > MOST_PROCESSES or pages * os.sysconf("SC_PAGE_SIZE") > MOST_MEMORY:
        limits = f"{MOST_MEMORY // MEGABYTE} MB of memory or {MOST_PROCESSES} processes"
        return f"it took over {limits}, and so was ended"
    disk = os.statvfs("/tmp")
    used = (disk.f_blocks - disk.f_bfree) * disk.f_frsize
    if used > MOST_DISK or disk.f_files - disk.f_ffree > MOST_FILES:
        limits = f"{MOST_DISK // MEGABYTE} MB of disk or {MOST_FILES:,} files"
        return f"it took over {limits}, and so was ended"
    return ""


def _take_charge() -> None:
    """Put this process out of the others' reach, and bound what they may do."""
    import ctypes
    import resource

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # which a sandbox's first process then never gets
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    resource.setrlimit(resource.RLIMIT_NOFILE, (MOST_OPEN, MOST_OPEN))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    prctl = ctypes.CDLL(None).prctl
    prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    for machine, code, calls in UNCOUNTED_CALLS:
        if machine == os.uname().machine:
            steps = _refusing(code, calls)
            held = ctypes.create_string_buffer(b"".join(steps))
            prctl(PR_SET_SECCOMP, 2, struct.pack("HP", len(steps), ctypes.addressof(held)), 0, 0)


def _refusing(processor: int, calls: Sequence[int]) -> list[bytes]:
    """Return a seccomp filter that refuses these system calls, and any of another processor."""
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    allow, no_such_call, first_of_x32 = 0x7FFF0000, 0x50026, 0x40000000
    refuse = (answer, 0, 0, no_such_call)
    # A step is an operation, how many steps to skip if true and if false, and a value.
    steps = [(load, 0, 0, 4), (if_equal, 1, 0, processor), refuse]
    steps += [(load, 0, 0, 0), (if_at_least, 0, 1, first_of_x32), refuse]
    for call in calls:
        steps += [(if_equal, 0, 1, call), refuse]
    return [struct.pack("HBBI", *step) for step in [*steps, (answer, 0, 0, allow)]]


def _serve(source: str, copy: str, is_alone: bool) -> None:
    """Copy a submission, and there run each task that comes. Print its outcome, or why not."""
    import shutil

    if is_alone:
        _take_charge()
    else:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the program is ended too
    os.chdir(shutil.copytree(source, copy))
    for line in sys.stdin:
        try:
            print(json.dumps(run_task(Task(*json.loads(line)), is_alone)), flush=True)
        except OSError as error:
            print(json.dumps(f"cannot run {error.filename}: {error.strerror}"), flush=True)


if __name__ == "__main__":
    # Only a sandbox's first process, or that of a user who was made for it, may end all others.
    _serve(sys.argv[1], sys.argv[2], os.getpid() == 1 or sys.argv[3:] == ["own user"])
