"""`wordsearch sheet`: write answer keys and worksheets to print."""

import os

from ...sheet.documents import html_document, svg_document
from ...sheet.panels import PageOptions, Panel, SheetPuzzle, fit_notes, panels_of
from ..answer_key import note_missing
from ..failures import Failure
from ..inputs import STDIN, Input, Inputs, name_of
from ..options import Options
from ..outputs import write_file
from ..reporter import Reporter


def run(options: Options, reporter: Reporter) -> int:
    """Write the output file, unless any input is bad.

    Pre: the options name that file.
    """
    assert options.output is not None
    inputs = Inputs(options, reporter)
    as_svg = _is_svg(options.output)
    page = PageOptions(
        options.paper, options.origin, options.lowercase, options.pages, options.keys_per_page
    )
    subjects: list[SheetPuzzle] = []
    panels: list[Panel] = []
    for source in inputs.puzzles():
        with reporter.about(source.name):
            subjects.append(_solved(source, options, reporter))
            panels += [] if as_svg else _drawn(subjects[-1], page, reporter)
    if as_svg and (grids := len(subjects) * (2 if options.pages == "both" else 1)) > 1:
        cause = f"expected one grid for an .svg file, found {grids}; write .html"
        raise Failure(f"{options.output}: {cause}")
    if not reporter.failed:
        reporter.progress.show(f"writing {options.output}")
        first = subjects[0]
        text = (
            svg_document(first, page) if as_svg else html_document(first.title, panels, page.paper)
        )
        write_file(options.output, text, inputs.paths_read)
    return 0


def _solved(source: Input, options: Options, reporter: Reporter) -> SheetPuzzle:
    """Solve and title one puzzle, and note its missing words."""
    reporter.doing("solving")
    solution = source.search.solve(source.puzzle)
    note_missing(solution, source.search, reporter)
    stem, ending = os.path.splitext(os.path.basename(source.name))
    label = "" if stem == name_of(STDIN) else stem + "".join(ending.partition("#")[1:])
    title = options.title or source.puzzle.title or "Word search"
    return SheetPuzzle(solution, source.worksheet.listed, title, label)


def _drawn(subject: SheetPuzzle, page: PageOptions, reporter: Reporter) -> list[Panel]:
    """Lay out one puzzle's panels, and note anything that does not fit well."""
    reporter.doing("drawing")
    panels = panels_of(subject, page)
    reporter.note(*fit_notes(panels, page))
    return panels


def _is_svg(output: str) -> bool:
    """Tell whether the output is to be SVG and not HTML. Raise Failure if it can be neither."""
    ending = os.path.splitext(output)[1].lower()
    if ending not in {".html", ".svg"}:
        raise Failure(
            f"{output}: expected a name that ends in .html or .svg; for a PDF, write .html, "
            "open it in a browser, and choose Print, then Save as PDF"
        )
    return ending == ".svg"
