"""Run a command on a real pseudo-terminal."""

import os
import select
import signal
import struct
import subprocess
import time
from contextlib import suppress

import pytest
from helpers import WORDSEARCH, without_escapes

termios = pytest.importorskip("termios", reason="this system has no pseudo-terminals")
fcntl = pytest.importorskip("fcntl")
HOME = "\x1b[H"  # each frame of the demo starts with it


def attach_keyboard():
    """Make the terminal this process's own, with a Ctrl-C that works."""
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background test run inherits it ignored


class Terminal:
    """A running command with its stdout and stderr on a terminal; stdin too, unless given."""

    def __init__(self, *arguments, stdin=None, size=(24, 80), keyboard=True, program=WORDSEARCH):
        self._master, self._slave = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        self._received = b""
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=self._slave if stdin is None else subprocess.PIPE,
            stdout=self._slave,
            stderr=self._slave,
            start_new_session=True,
            preexec_fn=attach_keyboard if keyboard else None,
        )
        if stdin is not None:
            with self.process.stdin:
                self.process.stdin.write(stdin.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)

    @property
    def output(self):
        return self._received.decode(errors="replace").replace("\r\n", "\n")

    @property
    def frame(self):
        return without_escapes(self.output.rpartition(HOME)[2])

    def modes(self):
        return termios.tcgetattr(self._master)

    def resize(self, rows, columns):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self._master, keys.encode())

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting, at:\n{self.frame}"
            self._receive(0.02)

    def shows(self, *texts):
        self.wait_until(lambda: all(text in self.frame for text in texts))

    def finish(self):
        """The exit status, once all the output has come."""
        self.wait_until(lambda: self.process.poll() is not None and not self._receive(0))
        return self.process.returncode

    def _receive(self, seconds):
        before = len(self._received)
        if select.select([self._master], [], [], seconds)[0]:
            with suppress(OSError):
                self._received += os.read(self._master, 2**16)
        return len(self._received) > before
