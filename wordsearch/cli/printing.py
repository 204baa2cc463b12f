"""Write pages, for the commands that print."""

from collections.abc import Sequence

from ..sheet.documents import sheet_bytes
from ..sheet.options import PageOptions, Solved
from .failures import errors_in
from .inputs import Inputs
from .options import Options
from .outputs import write_file
from .reporter import Reporter


def page_options(options: Options) -> PageOptions:
    """Return the options that are about pages."""
    chosen = {name: getattr(options, name) for name in PageOptions._fields}
    return PageOptions(**chosen)._replace(pages=options.pages_wanted)


def write_pages(
    puzzles: Sequence[Solved], page: PageOptions, path: str, inputs: Inputs, reporter: Reporter
) -> None:
    """Write the puzzles to `path`, and note what did not fit well."""
    reporter.progress.show(f"writing {path}")
    with errors_in(path):
        data, notes = sheet_bytes(puzzles, page, path)
    write_file(path, data, inputs.paths_read)
    reporter.note(*notes)
