"""Write pages, for the commands that print."""

from collections.abc import Sequence
from dataclasses import fields

from ..sheet import PageOptions, Solved, sheet_bytes
from .failures import errors_in
from .inputs import Inputs
from .options import Options
from .outputs import write_file
from .reporter import Reporter


def page_options(options: Options) -> PageOptions:
    """Return the options that are about pages."""
    chosen = {field.name: getattr(options, field.name) for field in fields(PageOptions)}
    chosen["pages"] = options.pages_wanted
    return PageOptions(**chosen)


def write_pages(
    puzzles: Sequence[Solved], page: PageOptions, path: str, inputs: Inputs, reporter: Reporter
) -> None:
    """Write the puzzles to `path`, and note what did not fit well."""
    reporter.progress.show(f"writing {path}")
    with errors_in(path):
        data, notes = sheet_bytes(puzzles, page, path)
    write_file(path, data, inputs.paths_read)
    reporter.note(*notes)
