"""Every command under test runs this checkout's code, in a known environment."""

import os

import pytest
from helpers import ROOT

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before any test module is imported

UNSET = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")


@pytest.fixture(autouse=True, scope="session")
def environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in UNSET:
            patch.delenv(name, raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        patch.setenv("PYTHONPATH", str(ROOT))
        patch.setenv("TERM", "xterm-256color")
        yield
