"""Run the command so that a test fails if it calls out, or stores anything but its output."""

import os
import sys
from contextlib import contextmanager

OFFLINE = """
import os, sys
sys.addaudithook(lambda name, _: name.startswith(("socket.connect", "socket.get")) and os._exit(9))
from wordsearch.cli import main
sys.exit(main())
"""
PLACES = "HOME TMPDIR XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_RUNTIME_DIR"


@contextmanager
def home_of_its_own(folder):
    """Options for `run`, under which things are stored only in `folder`. It must stay empty."""
    folder.mkdir()
    environment = os.environ | dict.fromkeys(PLACES.split(), str(folder))
    yield {"env": environment, "cwd": folder, "program": (sys.executable, "-c", OFFLINE)}
    assert list(folder.iterdir()) == []
