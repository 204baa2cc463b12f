"""Write down every step of the demo, as a page that a browser replays."""

from ..browser.page import cell_number, compact_json, page_bytes, require_screen_size
from ..errors import PuzzleError, printable
from ..model import HOLE, Puzzle
from .narration import HEART_OF_SEARCH, narrate, running_line, source_lines, variables
from .player import FASTEST, SLOWEST, Player
from .steps import Step

MOST_STEPS, MOST_CHARACTERS = 50_000, 4_000_000  # either makes a page of several megabytes


def replay_bytes(player: Player, puzzle: Puzzle, origin: int) -> bytes:
    """Return the page for the steps of a new player. Raise PuzzleError if they are too many."""
    require_screen_size(puzzle)
    words = {word: place for place, word in enumerate(dict.fromkeys(puzzle.words))}
    code = source_lines(HEART_OF_SEARCH)
    lines = {text.strip(): number for number, text in enumerate(code)}
    table = _Table()
    steps = []
    while True:
        fields = _fields(player.step, puzzle, origin)
        fields["word"] = words.get(player.step.word, -1)
        fields["line"] = lines[text] if (text := running_line(player.step)) else -1
        steps.append([table.place_of(value) for value in fields.values()])
        if len(steps) > MOST_STEPS or table.characters > MOST_CHARACTERS:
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
        "values": table.values,
        "steps": steps,
        "reveal": player.reveal,
        "paused": player.paused,
        "speed": player.speed,
        "slowest": SLOWEST,
        "fastest": FASTEST,
    }
    return page_bytes("demo", title, "en", data)


def _fields(step: Step, puzzle: Puzzle, origin: int) -> dict[str, object]:
    """Return what the script draws of a step."""
    start, compared = variables(step, puzzle) if step.letters else ([], [])
    return {
        "kind": step.kind.name,
        "path": [cell_number(cell, puzzle) for cell in step.path],
        "outcome": step.outcome,
        "passed": step.passed,
        "letters": step.letters,
        "comparisons": step.comparisons,
        "found": step.found,
        "narration": printable(narrate(step, puzzle, origin)),
        "start": start,
        "compared": compared,
    }


class _Table:
    """Each different value once. Most come again and again, so a step names them by place."""

    def __init__(self) -> None:
        """Start with no value."""
        self.values: list[object] = []
        self.characters = 0
        self._places: dict[str, int] = {}

    def place_of(self, value: object) -> int:
        """Return where `value` is, after adding it if it is new."""
        text = compact_json(value)
        if text not in self._places:
            self._places[text] = len(self.values)
            self.values.append(value)
            self.characters += len(text)
        return self._places[text]
