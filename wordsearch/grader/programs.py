"""Build someone's program and run it on each input, and end it and its children whatever it does.

This file imports nothing of ours, as it also runs alone inside a sandbox: `programs.py JOB.json`.
One sandbox then serves all of a student's runs, and holds their inputs but not their answers.
"""

import json
import os
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Event, Thread

GLANCE = 0.02  # seconds between looks at a program
BUILD_SECONDS = 60
MOST_TIMEOUTS = 3  # in a group of inputs; the rest of it is then not run
MEGABYTE = 2**20
ERRORS_KEPT = 2**14  # bytes, from each end of stderr
LARGEST_FILE, MOST_MEMORY, MOST_PROCESSES = 64 * MEGABYTE, 512 * MEGABYTE, 64
BUILD = -1  # in place of the index of an input
PR_SET_DUMPABLE = 4  # the setting of Linux that lets other processes look into this one

CommandLine = Sequence[str] | str  # a program and its arguments, or a line for the shell
Task = tuple[
    CommandLine, str, int, bool
]  # with its stdin, the bytes that it may print, and its group
Outcome = tuple[int, str, str, str]  # a status, stdout, stderr, and why we ended it, if we did


def run_all(
    build: CommandLine, tasks: Sequence[Task], seconds: float, is_confined: bool = False
) -> Iterator[tuple[int, Outcome]]:
    """Yield the index and the outcome of each task that is run; or only those of a failed build.

    Raise OSError if the program cannot be started.
    """
    if build:
        built = _run(build, "", MEGABYTE, BUILD_SECONDS, is_confined)
        if built[0] != 0:
            yield BUILD, built
            return
    timeouts: Counter[bool] = Counter()
    for index, (command, stdin, most, group) in enumerate(tasks):
        if timeouts[group] < MOST_TIMEOUTS:
            outcome = _run(command, stdin, most, seconds, is_confined)
            timeouts[group] += 1 if outcome[3] else 0
            yield index, outcome
        if timeouts.total() == index + 1 == MOST_TIMEOUTS:  # it has not ended once
            return


def _run(command: CommandLine, stdin: str, most: int, seconds: float, is_confined: bool) -> Outcome:
    """Run a command, which has `seconds` to print at most `most` bytes."""
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(stdin.encode())
        given.seek(0)

        def excess() -> str:
            """Say what the program has taken too much of, if anything."""
            printed, complained = (os.fstat(file.fileno()).st_size for file in (output, errors))
            if printed > most or complained >= LARGEST_FILE:
                return "endless output, and so was ended"
            return _excess_in_sandbox() if is_confined else ""

        is_line = isinstance(command, str)
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=output,
            stderr=errors,
            shell=is_line,
            start_new_session=True,
        )
        stopped = _waited_for(process, seconds, excess, is_confined)
        output.seek(0)
        errors.seek(0)
        printed, said = output.read(most), errors.read(ERRORS_KEPT)
        errors.seek(max(len(said), errors.seek(0, os.SEEK_END) - ERRORS_KEPT))
        said += errors.read(ERRORS_KEPT)
    texts = printed.decode(errors="replace"), said.decode(errors="replace")
    return process.returncode, *texts, stopped


def _waited_for(
    process: "subprocess.Popen[bytes]", seconds: float, excess: Callable[[], str], is_confined: bool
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
                _end_with_children(process, is_confined)
                return

    watcher = Thread(target=watch)
    watcher.start()
    try:
        process.wait()
    finally:
        has_ended.set()
        watcher.join()
        _end_with_children(process, is_confined)
    with suppress(ChildProcessError):
        while is_confined:  # a sandbox's first process inherits every orphan, and must bury it
            os.wait()
    return reasons[0] if reasons else excess()


def _end_with_children(process: "subprocess.Popen[bytes]", is_confined: bool) -> None:
    """End the program, and all that it started. Only a sandbox holds a child that moves away."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of the dead
            os.kill(-1 if is_confined else -process.pid, signal.SIGKILL)  # -1 is every other


def _excess_in_sandbox() -> str:
    """Say whether the sandbox's processes are too many, or use too much memory.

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
    return ""


def _take_charge_of_sandbox() -> None:
    """Put this process out of the others' reach, and bound the files that they write.

    Pre: it is the first process of a sandbox, and so gets no signal that it does not handle.
    """
    assert os.getpid() == 1
    import ctypes
    import resource

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as job_file:
        job = json.load(job_file)
    if job["is_confined"] and os.getpid() != 1:
        sys.exit("expected to be the first process of a sandbox")
    if job["is_confined"]:
        _take_charge_of_sandbox()
    else:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the program is ended too
    try:
        print(json.dumps(list(run_all(**job))))
    except OSError as error:
        sys.exit(f"cannot run {error.filename}: {error.strerror}")
