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
from .signals import exiting_cleanly

GLANCE = 0.005  # seconds between looks at the program
ERRORS_KEPT = 4096  # bytes, from the end of stderr


class Drain(Thread):
    """Empties a pipe as it fills, so that the program never waits on it."""

    def __init__(self, pipe: IO[bytes] | None, most: int) -> None:
        """Start to read `pipe`, keeping its last `most` bytes.

        Pre: there is a pipe.
        """
        assert pipe is not None
        super().__init__(daemon=True)
        self._pipe, self._most, self._kept = pipe, most, bytearray()
        self.overflowed = False
        self.start()

    def run(self) -> None:
        """Read to the end of the pipe."""
        with self._pipe:
            while chunk := self._pipe.read(2**16):
                self._kept += chunk
                self.overflowed |= len(self._kept) > self._most
                del self._kept[: -self._most]

    def text(self) -> str:
        """Return what was kept. Wait only a moment for a child that escaped with the pipe."""
        self.join(1)
        return self._kept.decode(errors="replace")


def run_program(command: Sequence[str], stdin: str, seconds: float, most: int) -> str | Finding:
    """Return what the program prints, or the finding that it crashed, hung or flooded.

    It has `seconds` to print at most `most` bytes. Raise OSError if it cannot be started.
    """
    with tempfile.TemporaryFile() as puzzle, exiting_cleanly():
        puzzle.write(stdin.encode())
        puzzle.seek(0)
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            command, bufsize=0, stdin=puzzle, stdout=pipe, stderr=pipe, start_new_session=True
        )
        try:
            output, errors = Drain(process.stdout, most), Drain(process.stderr, ERRORS_KEPT)
            deadline = time.monotonic() + seconds
            while process.poll() is None and not output.overflowed and time.monotonic() < deadline:
                time.sleep(GLANCE)
            status = process.poll()
        finally:
            _end_with_children(process)
    printed, name = output.text(), os.path.basename(command[0])
    if output.overflowed:
        return Finding("timeout", name, f"endless output; it was ended after {most:,} bytes")
    if status is None:
        return Finding("timeout", name, f"still running after {seconds:g} s, and so was ended")
    return Finding("crash", name, _ending(status, errors.text())) if status else printed


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    """End the program, and all that it started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of the dead
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _ending(status: int, errors: str) -> str:
    """Say how a program that failed ended, with its last words."""
    how = f"exit status {status}"
    if status < 0:
        how = f"ended by signal {-status} ({signal.strsignal(-status)})"
    last = errors.strip().rpartition("\n")[2]
    return f"{how}; it said {excerpt(last, 100)}" if last else how
