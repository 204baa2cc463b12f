"""Put a page together: its markup, styles and scripts, and the data that they show.

Users' text is never markup. It goes in the data, and the scripts set it as `textContent`.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib.resources import files

from ..errors import PuzzleError
from ..languages.phrases import phrases_in
from ..model import Cell, Puzzle

LONGEST_SIDE = 100  # cells; no screen could show more


def page_bytes(
    parts: Sequence[str], title: str, language: str, data: object, head: str = "", tail: str = ""
) -> bytes:
    """Return a page with the styles and scripts of these names, and the markup of the last.

    Its data is in Base64, so that no text can end the script, and no answer stands in plain sight.
    """
    encoded = b64encode(compact_json(data).encode()).decode()
    styles = "".join(file_text(f"{part}.css") for part in ["page", *parts])
    scripts = "".join(file_text(f"{part}.js") for part in ["page", *parts])
    html = f"""<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>
{styles}</style>{head}
<noscript><style>body main {{ display: none !important; }}</style></noscript>
</head>
<body>
{file_text(f"{parts[-1]}.html")}
<noscript><p>{escape(phrases_in(language)["play_needs_script"])}</p></noscript>
<script id="data" type="text/plain">{encoded}</script>
<script>
{scripts}</script>
{tail}</body>
</html>
"""
    return html.encode()


def compact_json(value: object) -> str:
    """Return `value` as JSON in ASCII, with no spaces."""
    return json.dumps(value, separators=(",", ":"))


def require_screen_size(puzzle: Puzzle) -> None:
    """Raise PuzzleError if the grid is too large for a page."""
    if max(puzzle.height, puzzle.width) > LONGEST_SIDE:
        expected = f"expected at most {LONGEST_SIDE} rows and columns for a page in a browser"
        raise PuzzleError(f"{expected}, found {puzzle.height}x{puzzle.width}")


def cell_number(cell: Cell, puzzle: Puzzle) -> int:
    """Return the number by which the scripts know a cell, counting row by row from 0."""
    return cell[0] * puzzle.width + cell[1]


def file_text(name: str) -> str:
    """Return the text of a file in this package, or nothing if a part has no such file."""
    path = files("wordsearch.browser").joinpath(name)
    return path.read_text(encoding="utf-8") if path.is_file() else ""
