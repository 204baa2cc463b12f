"""`wordsearch sheet` and `wordsearch convert`, and what they share with `make`: where -o leads."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, TypeVar

from ..errors import LimitError
from ..inputs.files import ending_of
from ..reader import write_native
from ..saving import Output
from ..sheet import PageOptions, Solved
from ..sheet.writing import require_pages, solve_for_pages, with_directions_stated, write_pages
from .events import uninterrupted
from .inputs import Flags, Inputs
from .reporter import Failure, Reporter, errors_in

Record = TypeVar("Record")
AN_ENDING = r"\.[a-z][a-z0-9]{0,6}"  # but `week.12` and `Mr. Lee` are names for folders


def run_sheet(flags: Flags, reporter: Reporter) -> int:
    """Write the pages, unless any input is bad."""
    page = record_of(PageOptions, flags)
    inputs = Inputs(flags, reporter)
    output = output_of(flags, inputs)
    with errors_in(output.path, "write"):
        require_pages(output, page)
    puzzles = []
    for name, worksheet in inputs.worksheets():
        with reporter.about(name, "solving"):
            solved, notes = solve_for_pages(worksheet, flags.search, page)
            puzzles.append(solved)
            reporter.note(*notes)
    if not reporter.failed:
        print_pages(puzzles, page, output, reporter)
    return 0


def run_convert(flags: Flags, reporter: Reporter) -> int:
    """Write each puzzle as it was read, in capitals, with the directions that it needs."""
    inputs = Inputs(flags, reporter)
    output = output_of(flags, inputs) if "output" in flags else None
    if output and not is_folder(output):
        require_text_file(output, ".txt")
    texts, labels = [], []
    for name, worksheet in inputs.worksheets():
        with reporter.about(name):
            stated = with_directions_stated(worksheet, flags.search, inputs.settled(worksheet))
            texts.append(write_native(stated._replace(typed=())))
            labels.append(worksheet.label.partition("#")[0])
    if reporter.failed:
        return 2
    if len(texts) > 1 and not (output and is_folder(output)):
        cure = "write them to -o FOLDER"
        raise Failure(
            f"{', '.join(inputs.files[:2])}: expected one puzzle, found {len(texts)}; {cure}"
        )
    save_texts(dict(zip(file_names(labels), texts, strict=True)), output, reporter)
    return 0


def record_of(kind: Callable[..., Record], flags: dict[str, Any]) -> Record:
    """Return a job's record of the flags that are its fields. Raise Failure for a wrong value."""
    names = {field.name for field in fields(kind)}  # type: ignore[arg-type]
    try:
        return kind(**{name: value for name, value in flags.items() if name in names})
    except LimitError as error:
        raise Failure(f"{error}; if that is meant, pass --no-limits") from None
    except ValueError as error:
        raise Failure(str(error)) from None


def output_of(flags: Flags, inputs: Inputs) -> Output:
    """Return where -o leads. A signal to stop waits until the writing there is whole."""
    return Output(flags["output"], "force" in flags, inputs.every_file(), uninterrupted)


def is_folder(output: Output) -> bool:
    """Tell whether -o names a folder: one that exists, or a new name without an ending."""
    if os.path.exists(output.path):
        return os.path.isdir(output.path)
    return not re.fullmatch(AN_ENDING, ending_of(output.path))


def require_text_file(output: Output, endings: str) -> None:
    """Raise Failure unless a puzzle file can be written. `endings` are all that the command has."""
    is_device = os.path.exists(output.path) and not os.path.isfile(output.path)
    if ending_of(output.path) != ".txt" and not is_device:
        raise Failure(f"{output.path}: expected a folder, or a name that ends in {endings}")
    with errors_in(output.path, "write"):
        output.require_file()


def file_names(labels: Sequence[str]) -> list[str]:
    """Name the puzzles in a folder: `puzzle-01.txt`, or with a label, `puzzle-01-farm.txt`."""
    digits = max(2, len(str(len(labels))))
    stems = [f"puzzle-{number:0{digits}}-{label}" for number, label in enumerate(labels, 1)]
    return [stem.removesuffix("-") + ".txt" for stem in stems]


def save_texts(texts: dict[str, str], output: Output | None, reporter: Reporter) -> None:
    """Write each text under its name in a folder, or all of them in one file or on stdout."""
    together = "\n".join(texts.values())
    if output is None:
        reporter.write(together)
        return
    with errors_in(output.path, "write"):
        if is_folder(output):
            output.write_set({name: text.encode() for name, text in texts.items()})
        else:
            output.write_file(together.encode())


def print_pages(
    puzzles: Sequence[Solved], page: PageOptions, output: Output, reporter: Reporter
) -> None:
    """Write the pages, and note what did not fit well."""
    reporter.show_progress(f"writing {output.path}")
    with errors_in(output.path, "write"):
        notes = write_pages(puzzles, page, output)
    reporter.note(*notes)
