"""`wordsearch convert`: print a puzzle as it was read, in the native form."""

from ...inputs.round_trip import faithful_text
from ...model import AUTO, CLASSIC
from ..failures import errors_in
from ..inputs import Inputs
from ..options import Options
from ..reporter import Reporter


def run(options: Options, reporter: Reporter) -> int:
    """Print the one puzzle, with its directions if it has any but the usual ones."""
    inputs = Inputs(options, reporter)
    source = inputs.one_puzzle()
    worksheet = source.worksheet._replace(typed=())  # so all in capitals
    is_stated = options.directions or worksheet.directions not in {None, AUTO}
    ways = source.search.directions
    worksheet = worksheet._replace(directions=ways if is_stated or ways != CLASSIC else None)
    with errors_in(source.name):
        reporter.write([faithful_text(worksheet)])
    return 0
