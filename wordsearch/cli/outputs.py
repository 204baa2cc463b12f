"""Write what `sheet`, `make` and `convert` have, to where -o leads."""

import gc
import os
from collections.abc import Iterable, Iterator, Sequence

from ..errors import errors_in
from ..inputs.native import convert
from ..model import Worksheet
from ..saving import Output
from .events import uninterrupted
from .inputs import Flags
from .reporter import Reporter, Stop

OBJECTS_A_SWEEP = 200_000  # for garbage; at the usual 700, sweeps take a fifth of a large job


def all_or_none(
    worksheets: Iterable[Worksheet], flags: Flags, reporter: Reporter
) -> Iterator[Worksheet]:
    """Yield the worksheets, which know every file that the run reads. Stop if any input was bad."""
    gc.set_threshold(OBJECTS_A_SWEEP)
    named = ["/dev/stdin", *flags.only("words", "avoid", "shape").values()]
    for worksheet in worksheets:
        yield worksheet._replace(files=(*worksheet.files, *named))
    gc.enable()  # which reading put off; each search that is to come leaves some garbage
    if reporter.failed:
        raise Stop
    if "output" in flags:
        reporter.show_progress(f"writing {flags['output']}")


def require_text_output(flags: Flags, *other_endings: str) -> None:
    """Refuse a name after -o that is neither a folder's nor a puzzle file's."""
    if "output" not in flags or Output(flags["output"]).is_folder:
        return
    path, endings = flags["output"], ", ".join([".txt", *other_endings])
    is_device = os.path.exists(path) and not os.path.isfile(path)
    if not (is_device or path.lower().endswith(".txt")):
        raise ValueError(f"{path}: expected a folder, or a name that ends in {endings}")
    with errors_in(path, "write"):
        Output(path).require_file()


def save_puzzle_files(worksheets: Sequence[Worksheet], flags: Flags, reporter: Reporter) -> None:
    """Write each puzzle to its own file in a folder, or all of them to one file or to stdout."""
    texts = [convert(worksheet) for worksheet in worksheets]
    if "output" not in flags:
        reporter.write("\n".join(texts))
        return
    inputs = [file for worksheet in worksheets for file in worksheet.files]
    output = Output(flags["output"], "force" in flags, inputs)
    with errors_in(output.path, "write"), uninterrupted():
        if output.is_folder:
            names = _file_names([worksheet.label for worksheet in worksheets])
            output.write_set(dict(zip(names, map(str.encode, texts), strict=True)))
        else:
            output.write_file("\n".join(texts).encode())


def _file_names(labels: Sequence[str]) -> list[str]:
    """Name the puzzles in a folder: `puzzle-01.txt`, or with a label, `puzzle-01-farm.txt`."""
    digits = max(2, len(str(len(labels))))
    stems = [f"puzzle-{number:0{digits}}-{label}" for number, label in enumerate(labels, 1)]
    return [stem.removesuffix("-") + ".txt" for stem in stems]
