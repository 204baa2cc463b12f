"""What stands on a puzzle page and on a key, before any of it has a size or a place."""

from typing import NamedTuple

from ..letters import alphabet_of, lower_case, reads_from_right
from ..model import (
    ALL,
    CLASSIC,
    FORWARD,
    STRAIGHT,
    Direction,
    Directions,
    Solution,
    Worksheet,
    joined,
)
from ..renderer import cell_name
from ..wording import counted, printable
from .columns import Listing, ListItem
from .drawing import Drawing
from .options import PageOptions

USUAL_TITLE = "Word search"


class Solved(NamedTuple):
    """A worksheet and its answers."""

    worksheet: Worksheet
    solution: Solution


class PageContent(NamedTuple):
    """The parts of a puzzle page or a key, from the top down."""

    blanks: tuple[str, ...]
    number: str  # which pairs a puzzle with its key; empty if there is just one
    title: str
    above: list[str]  # paragraphs
    drawing: Drawing
    listing: Listing
    below: list[str]
    message: list[int]  # how many blanks each of its words has
    is_mirrored: bool  # so that column 0 is on the right


def title_of(solved: Solved, options: PageOptions) -> str:
    """Return the title to print."""
    return printable(options.title or solved.worksheet.puzzle.title or USUAL_TITLE)


def puzzle_content(solved: Solved, number: str, options: PageOptions) -> PageContent:
    """Return the pupil's page. It shows no answer, no bonus word and no label."""
    worksheet, puzzle = solved.worksheet, solved.worksheet.puzzle
    is_mirrored = reads_from_right(joined(puzzle.grid))
    shown, clues = _as_printed(solved, options), _clues(solved, options)
    words = [] if options.list == "none" else list(dict.fromkeys(worksheet.listed))
    items = [
        ListItem(f"{n}.", clues.get(word, shown[word]), word in clues)
        if clues
        else ListItem(shown[word])
        for n, word in enumerate(words, 1)
    ]
    alphabet = alphabet_of(puzzle.grid, puzzle.words, letters=worksheet.letters)
    message = [len(alphabet.cells(alphabet.spelling(w))) for w in (worksheet.message or "").split()]
    longest_answer = max((len(word) for word in words if word in clues), default=0)
    instructions = options.instructions
    if instructions is None:
        instructions = _instructions(solved, options, is_mirrored)
    return PageContent(
        tuple(map(printable, options.labels)),
        number,
        title_of(solved, options),
        list(map(printable, instructions.splitlines())),
        Drawing(puzzle, None, options.origin, options.lowercase),
        Listing(items, answer=longest_answer, close=options.large_print),
        [],
        list(filter(None, message)),
        is_mirrored,
    )


def key_content(solved: Solved, number: str, options: PageOptions, per_page: int) -> PageContent:
    """Return the answer key. One that has a quarter of a page has arrows for orientations."""
    worksheet, solution = solved.worksheet, solved.solution
    is_mirrored = reads_from_right(joined(worksheet.puzzle.grid))
    ways = {way: orientation(way, is_mirrored, per_page == 4) for way in ALL}
    shown = _as_printed(solved, options)
    numbered = enumerate(dict.fromkeys(worksheet.listed) if _clues(solved, options) else (), 1)
    names = shown | {word: f"{n}. {shown[word]}" for n, word in numbered}
    extras = dict.fromkeys(worksheet.bonus, " (bonus)")
    items = [
        ListItem(
            names[m.word],
            f"{cell_name((m.row, m.column), options.origin)} {ways[m.direction]}"
            + extras.get(m.word, ""),
        )
        for m in solution.matches
    ]
    below = {
        "Message": worksheet.message,
        "Not found": ", ".join(map(shown.__getitem__, solution.missing)),
    }
    return PageContent(
        (),
        number,
        title_of(solved, options),
        []
        if options.book
        else [printable(" · ".join(filter(None, ["Answer key", worksheet.label])))],
        Drawing(worksheet.puzzle, solution, options.origin, options.lowercase),
        Listing(items, bold=True),
        [printable(f"{name}: {text}") for name, text in below.items() if text],
        [],
        is_mirrored,
    )


def _clues(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Return the clues that stand in place of their entries."""
    clues = solved.worksheet.clues if options.list in {None, "clues"} else ()
    return {word: printable(clue) for word, clue in clues}


def _as_printed(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Map each entry to its letters on paper. In lower case, `February` keeps its capital."""
    puzzle = solved.worksheet.puzzle
    if not options.lowercase:
        return {word: printable(word) for word in puzzle.words}
    is_turkish = alphabet_of(puzzle.grid, puzzle.words).is_turkish
    typed = {word: text for word, text in solved.worksheet.typed if not text.isupper()}
    return {w: printable(typed.get(w) or lower_case(w, is_turkish)) for w in puzzle.words}


def _instructions(solved: Solved, options: PageOptions, is_mirrored: bool) -> str:
    """Return what a pupil needs to be told about this puzzle."""
    hidden = set(solved.worksheet.listed) - set(solved.solution.missing)
    sentences = [
        f"Find {counted(len(hidden), 'word')}." if options.list == "none" else "",
        "Find the answer to each clue." if _clues(solved, options) else "",
        in_plain_words(solved.solution.directions, is_mirrored),
        "Then read the unused letters, row by row, for a message." * bool(solved.worksheet.message),
    ]
    return " ".join(filter(None, sentences))


ARROWS = "→←↓↑↘↖↙↗"  # in the order of Direction
IN_WORDS = (
    "from left to right",
    "from right to left",
    "from top to bottom",
    "from bottom to top",
    "diagonally down to the right",
    "diagonally up to the left",
    "diagonally down to the left",
    "diagonally up to the right",
)


def in_plain_words(directions: Directions, is_mirrored: bool) -> str:
    """Return the sentence that tells a pupil which ways words run.

    Pre: there is a direction.
    """
    assert directions
    if directions == ALL:
        return "Words run across, down or diagonally, forward or backward."
    if directions == STRAIGHT:
        return "Words run across or down, forward or backward."
    across, side = ("right to left", "left") if is_mirrored else ("left to right", "right")
    if directions == CLASSIC:
        return f"Words run across ({across}) and down."
    if directions == FORWARD:
        return f"Words run across ({across}), down, or diagonally to the {side}."
    *others, last = (IN_WORDS[ALL.index(_as_seen(way, is_mirrored))] for way in directions)
    return f"Words run {', '.join(others)}{' or ' if others else ''}{last}."


def orientation(way: Direction, is_mirrored: bool, as_arrow: bool) -> str:
    """Return what a key calls a direction."""
    seen = _as_seen(way, is_mirrored)
    if as_arrow:
        return ARROWS[ALL.index(seen)]
    return seen.label if all(seen.step) else way.label  # "backward" is not "leftward"


def _as_seen(way: Direction, is_mirrored: bool) -> Direction:
    """Return the way that a direction runs on paper."""
    step = way.step[0], -way.step[1] if is_mirrored else way.step[1]
    return next(each for each in ALL if each.step == step)
