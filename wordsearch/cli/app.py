"""`wordsearch app`: write the whole program as one web page."""

from ..app.building import write_app
from .events import exiting_cleanly
from .inputs import Flags
from .reporter import Reporter


def run_app(flags: Flags, reporter: Reporter) -> int:
    """Download what the app packs, and write it."""
    reporter.show_progress(f"building {flags['output']}")
    with exiting_cleanly():
        write_app(flags["output"], **flags.only("force"))
    return 0
