"""Run someone else's program on a puzzle, and end it and its children whatever it does.

This is no sandbox: the program has all the rights of the user who runs it.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread
from typing import IO

from ..model import Finding
from ..wording import excerpt
from .events import exiting_cleanly

GLANCE = 0.005  # seconds between looks at the program
ERRORS_KEPT = 4096  # bytes, from the end of stderr


def run_program(command: Sequence[str], stdin: str, seconds: float, most: int) -> str | Finding:
    """Return what the program prints, or the finding that it crashed, hung or flooded.

    It has `seconds` to print at most `most` bytes. Raise OSError if it cannot be started.
    """
    output, errors = bytearray(), bytearray()
    with tempfile.TemporaryFile() as puzzle, exiting_cleanly():
        puzzle.write(stdin.encode())
        puzzle.seek(0)
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            command, bufsize=0, stdin=puzzle, stdout=pipe, stderr=pipe, start_new_session=True
        )
        try:
            readers = [
                _drain(process.stdout, output, most + 1),
                _drain(process.stderr, errors, ERRORS_KEPT),
            ]
            deadline = time.monotonic() + seconds
            while process.poll() is None and len(output) <= most and time.monotonic() < deadline:
                time.sleep(GLANCE)
            status = process.poll()
        finally:
            _end_with_children(process)
    for reader in readers:
        reader.join(1)  # wait only a moment for a child that escaped with the pipe
    name = os.path.basename(command[0])
    if len(output) > most:
        return Finding("timeout", name, f"endless output; it was ended after {most:,} bytes")
    if status is None:
        return Finding("timeout", name, f"still running after {seconds:g} s, and so was ended")
    if status == 0:
        return output.decode(errors="replace")
    how = f"exit status {status}"
    if status < 0:
        how = f"ended by signal {-status} ({signal.strsignal(-status)})"
    last = errors.decode(errors="replace").strip().rpartition("\n")[2]
    return Finding("crash", name, f"{how}; it said {excerpt(last, 100)}" if last else how)


def _drain(pipe: IO[bytes] | None, kept: bytearray, most: int) -> Thread:
    """Start to empty `pipe`, so that the program never waits on it. Keep its last `most` bytes.

    Pre: there is a pipe.
    """
    assert pipe is not None

    def read() -> None:
        """Read to the end of the pipe."""
        with pipe:
            while chunk := pipe.read(2**16):
                kept.extend(chunk)
                del kept[:-most]

    reader = Thread(target=read, daemon=True)
    reader.start()
    return reader


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    """End the program, and all that it started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of the dead
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
