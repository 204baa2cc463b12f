"""Write down every step of the demo, as a page that a browser replays."""

import json
import os
from typing import Any

from ..browser.page import cell_number, compact_json, page_bytes, require_screen_size
from ..errors import PuzzleError, errors_in, printable
from ..inputs.files import name_of
from ..model import HOLE, Puzzle, Worksheet, as_worksheet
from ..saving import Output, Seal
from ..solver import with_settings
from .narration import HEART_OF_SEARCH, narrate, running_line, source_lines, variables
from .player import FASTEST, SLOWEST, Player
from .showing import demonstrate

MOST_STEPS, MOST_CHARACTERS = 50_000, 4_000_000  # either makes a page of several megabytes


def write_demo(
    puzzle: Puzzle | Worksheet,
    path: str | os.PathLike[str],
    *,
    speed: float | None = None,
    one_based: bool = False,
    force: bool = False,
    **options: Any,
) -> None:
    """Write the demo as a page. `options` are those of `demonstrate`."""
    worksheet = with_settings(as_worksheet(puzzle), None, options.get("ignore_accents", False))
    demo = demonstrate(worksheet, **options)
    player = Player(demo.steps, speed, options.get("reveal", False))
    page = _replay_bytes(player, demo.solution.puzzle, 1 if one_based else 0)
    with errors_in(name_of(path), "write"):
        output = Output(name_of(path), force, worksheet.files)
        output.require_file(".html")
        output.write_file(page, Seal())


def _replay_bytes(player: Player, puzzle: Puzzle, origin: int) -> bytes:
    """Run a new player to its end, and return the page. Raise PuzzleError if it is too long."""
    require_screen_size(puzzle)
    words = {word: place for place, word in enumerate(dict.fromkeys(puzzle.words))}
    code = source_lines(HEART_OF_SEARCH, player.step.ways)
    lines: dict[str | None, int] = {text.strip(): number for number, text in enumerate(code)}
    places: dict[str, int] = {}  # most values come again and again, so each is written only once
    steps, characters = [], 0
    while True:
        step = player.step
        start, compared = variables(step, puzzle, origin)
        fields = {
            "kind": step.kind.name,
            "path": [cell_number(cell, puzzle) for cell in step.path],
            "outcome": step.outcome,
            "heading": step.direction.step if step.direction else (0, 0),
            "passed": step.passed,
            "letters": step.letters,
            "comparisons": step.comparisons,
            "found": step.found,
            "narration": printable(narrate(step, puzzle, origin)),
            "start": start,
            "compared": compared,
            "word": words.get(step.word, -1),
            "line": lines.get(running_line(step), -1),
        }
        texts = [compact_json(value) for value in fields.values()]
        characters += sum(len(text) for text in set(texts) if text not in places)
        steps.append([places.setdefault(text, len(places)) for text in texts])
        if len(steps) > MOST_STEPS or characters > MOST_CHARACTERS:
            cure = "choose a few words with --word, or show it on a terminal"
            raise PuzzleError(f"the search is too long for a page; {cure}")
        if player.finished:
            break
        player.forward()
    title = printable(puzzle.title or "Word search")
    data = {
        "title": title,
        "rows": [["" if cell == HOLE else cell for cell in row] for row in puzzle.grid],
        "origin": origin,
        "words": [printable(word) for word in words],
        "code": code,
        "fields": list(fields),
        "values": [json.loads(text) for text in places],
        "steps": steps,
        "reveal": player.reveal,
        "paused": player.paused,
        "speed": player.speed,
        "slowest": SLOWEST,
        "fastest": FASTEST,
    }
    return page_bytes(["board", "demo"], title, "en", data)
