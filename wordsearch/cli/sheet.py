"""`wordsearch sheet`: write answer keys and worksheets."""

from collections.abc import Iterable
from dataclasses import fields

from ..model import Worksheet
from ..sheet import write_sheet
from ..sheet.options import PageOptions
from .events import exiting_cleanly
from .inputs import Flags, read_inputs
from .outputs import all_or_none
from .reporter import Reporter

PAGE_FLAGS = tuple(field.name for field in fields(PageOptions))


def run_sheet(flags: Flags, reporter: Reporter) -> int:
    """Write the pages, unless any input is bad."""
    print_pages(read_inputs(flags, reporter), flags, reporter)
    return 0


def print_pages(worksheets: Iterable[Worksheet], flags: Flags, reporter: Reporter) -> None:
    """Write the pages of the worksheets, which are not asked for until the flags are checked."""
    keywords = flags.searching | flags.only("force", "encoding", *PAGE_FLAGS)
    with exiting_cleanly():
        notes = write_sheet(all_or_none(worksheets, flags, reporter), flags["output"], **keywords)
    reporter.note(*notes)
