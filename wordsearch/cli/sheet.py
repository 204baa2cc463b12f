"""`wordsearch sheet`: write answer keys and worksheets to print."""

import os

from ..model import Puzzle
from ..sheet import html_document, svg_document
from ..sheet.panels import Entry, Panel, Style, key_panel, puzzle_panel
from .files import STDIN, name_of, write_text
from .options import Options
from .session import Session
from .streams import Failure

SMALLEST = 6  # points; smaller letters are hard to read and do not copy


def run(session: Session) -> int:
    """Post: the output file is written, unless any input was bad; the exit status is 0."""
    options = session.options
    assert options.output is not None
    paths = session.paths()
    as_svg = _is_svg(options.output, options, len(paths))
    style = Style(options.paper, options.origin, options.lowercase)
    entries: list[Entry] = []
    puzzles: list[Panel] = []
    keys: list[Panel] = []

    def add(name: str, puzzle: Puzzle) -> None:
        """Post: this puzzle is among the entries and, for a page, its panels are drawn."""
        label = "" if name == name_of(STDIN) else os.path.splitext(os.path.basename(name))[0]
        entry = Entry(session.solve(puzzle), options.title or puzzle.title or "Word search", label)
        entries.append(entry)
        session.note_missing(entry.solution)
        if not as_svg:
            session.doing("drawing")
            puzzle_page = [puzzle_panel(entry, style)] if options.pages != "key" else []
            per_page = options.keys_per_page
            key = [key_panel(entry, style, per_page)] if options.pages != "puzzle" else []
            puzzles.extend(puzzle_page)
            keys.extend(key)
            _note_fit(session, puzzle_page, key)

    session.each_puzzle(add, paths)
    if not session.failed:
        session.progress.show(f"writing {options.output}")
        if as_svg:
            text = svg_document(entries[0], style, key=options.pages == "key")
        else:
            text = html_document(entries[0].title, puzzles + keys, options.paper)
        write_text(options.output, text)
    return 0


def _is_svg(output: str, options: Options, puzzles: int) -> bool:
    """Post: whether the output is to be SVG and not HTML; Failure if it can be neither."""
    ending = os.path.splitext(output)[1].lower()
    if ending not in {".html", ".svg"}:
        raise Failure(
            f"{output}: expected a name that ends in .html or .svg; for a PDF, write .html, "
            "open it in a browser, and choose Print, then Save as PDF"
        )
    grids = puzzles * (2 if options.pages == "both" else 1)
    if ending == ".svg" and grids > 1:
        raise Failure(f"{output}: expected one grid for an .svg file, found {grids}; write .html")
    return ending == ".svg"


def _note_fit(session: Session, puzzle_page: list[Panel], key: list[Panel]) -> None:
    """Pre: the panels of one puzzle. Post: tiny letters, or a key that needs a page, are noted."""
    if key and key[0].per_page != session.options.keys_per_page:
        session.note("this key's list is too long to share a page, so it has its own")
    points = min(panel.points for panel in puzzle_page + key)
    if points < SMALLEST:
        cure = "print fewer keys a page" if key and key[0].per_page > 1 else "use a smaller grid"
        size = f"{int(points * 10) / 10} pt"
        session.note(f"the grid's letters will be {size}, under {SMALLEST} pt; {cure}")
