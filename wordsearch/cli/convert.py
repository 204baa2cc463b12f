"""`wordsearch convert`: write each puzzle as it was read, in the native form."""

from ..saving import Output
from .inputs import Flags, read_inputs
from .outputs import all_or_none, require_text_output, save_puzzle_files
from .reporter import Reporter


def run_convert(flags: Flags, reporter: Reporter) -> int:
    """Write the puzzles in capitals, with any directions, unless any input is bad."""
    require_text_output(flags)
    worksheets = list(all_or_none(read_inputs(flags, reporter), flags, reporter))
    if len(worksheets) > 1 and not ("output" in flags and Output(flags["output"]).is_folder):
        first, second = worksheets[0].source, worksheets[1].source
        found = f"found {len(worksheets)}; write them to -o FOLDER"
        raise ValueError(f"{first}, {second}: expected one puzzle, {found}")
    plain = [each._replace(typed=(), label=each.label.partition("#")[0]) for each in worksheets]
    save_puzzle_files(plain, flags, reporter)
    return 0
