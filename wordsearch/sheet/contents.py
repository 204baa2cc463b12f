"""Decide what stands on a pupil's page and on a key, before any of it has a size or a place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..letters import alphabet_of, lower_case, reads_from_right
from ..model import ALL, CLASSIC, FORWARD, STRAIGHT, Direction, Solution, Worksheet, joined
from ..renderer import cell_name, leftover_letters
from ..wording import counted, printable
from .columns import Listing, ListItem
from .drawing import Drawing
from .options import PageOptions

USUAL_TITLE = "Word search"
LIST_LINE, CLOSE_LINE, WRITING_LINE = 1.4, 1.2, 1.65  # ems: usual, in large print, and with blanks
HANDWRITTEN_LETTER, SHORTEST_BLANK, LONGEST_BLANK = 0.8, 6, 10  # ems, for a clue's answer
TIE = "\xa0"  # a space at which no line is broken
FROM_RIGHT = "\u200f"  # an unseen letter, by which a line of blanks reads as Hebrew does
ARROWS = "→←↓↑↘↖↙↗"  # these two are in the order of Direction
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


class Solved(NamedTuple):
    """A worksheet and its answers."""

    worksheet: Worksheet
    solution: Solution

    @property
    def is_mirrored(self) -> bool:
        """Tell whether column 0 is on the right, as it is in Hebrew and Arabic."""
        return reads_from_right(joined(self.worksheet.puzzle.grid))

    @property
    def listed(self) -> list[str]:
        """Return each entry that a pupil is asked for, once. A bonus word is none of them."""
        return list(dict.fromkeys(self.worksheet.listed))


class PageContent(NamedTuple):
    """The parts of a pupil's page or a key."""

    number: str  # which pairs a puzzle with its key; empty if there is just one
    title: str
    above: list[str]  # paragraphs
    drawing: Drawing
    listing: Listing
    is_mirrored: bool
    labels: Sequence[str] = ()  # of the blanks at the very top
    message: str = ""  # its blanks
    below: Sequence[str] = ()  # paragraphs


def title_of(solved: Solved, options: PageOptions) -> str:
    """Return the title to print."""
    return printable(options.title or solved.worksheet.puzzle.title or USUAL_TITLE)


def puzzle_content(solved: Solved, number: str, options: PageOptions) -> PageContent:
    """Return the pupil's page. It shows no answer, no bonus word and no label."""
    shown, clues = _as_printed(solved, options), _clues(solved, options)
    words = [] if options.list == "none" else solved.listed
    items = [ListItem(shown[word]) for word in words]
    line = CLOSE_LINE if options.large_print else LIST_LINE
    if clues:
        blank = min(LONGEST_BLANK, max(SHORTEST_BLANK, HANDWRITTEN_LETTER * max(map(len, clues))))
        items = [
            ListItem(f"{n}.", clues[word], blank)
            if word in clues
            else ListItem(f"{n}.", shown[word])
            for n, word in enumerate(words, 1)
        ]
        line = WRITING_LINE
    return PageContent(
        number,
        title_of(solved, options),
        _instructions(solved, options),
        Drawing(solved.worksheet.puzzle, None, options),
        Listing(items, line),
        solved.is_mirrored,
        labels=[printable(label) for label in options.blanks or ()],
        message=_message_blanks(solved),
    )


def key_content(solved: Solved, number: str, options: PageOptions, arrows: bool) -> PageContent:
    """Return the answer key. With `arrows`, those stand for orientations, to save room."""
    worksheet, solution = solved
    shown = _as_printed(solved, options)
    names = dict(shown)
    if _clues(solved, options):
        names |= {word: f"{n}. {shown[word]}" for n, word in enumerate(solved.listed, 1)}
    is_mirrored = solved.is_mirrored
    ways = {way: _orientation(way, is_mirrored, arrows) for way in ALL}
    items = []
    for match in solution.matches:
        start = cell_name((match.row, match.column), options.origin)
        remark = " (bonus)" if match.word in worksheet.bonus else ""
        items.append(ListItem(names[match.word], f"{start} {ways[match.direction]}{remark}"))

    heading = f"Answer key · {printable(worksheet.label)}" if worksheet.label else "Answer key"
    below = []
    if worksheet.message:
        below.append(f"Message: {printable(worksheet.message)}")
    if solution.missing:
        below.append("Not found: " + ", ".join(shown[word] for word in solution.missing))
    title = title_of(solved, options)
    above = [] if options.book else [heading]
    drawing = Drawing(worksheet.puzzle, solution, options)
    listing = Listing(items, LIST_LINE, bold=True)
    return PageContent(number, title, above, drawing, listing, is_mirrored, below=below)


def content_notes(solved: Solved, options: PageOptions) -> list[str]:
    """Return a note if the pupil's page cannot have its clues, and one if not its message."""
    notes = []
    if options.list == "clues" and not solved.worksheet.clues:
        notes.append("there are no clues, so the words are listed; write each as WORD = clue")
    if solved.worksheet.message and not _message_blanks(solved):
        cause = "the unused letters do not begin with the message, so no pupil is asked for it"
        notes.append(f"{cause}; see them with solve --leftover")
    return notes


def _clues(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Return the clues that stand in place of their entries."""
    if options.list in {"words", "none"}:
        return {}
    listed = set(solved.listed)
    return {word: printable(clue) for word, clue in solved.worksheet.clues if word in listed}


def _as_printed(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Map each entry to its letters and grammar. In lower case, `February` keeps its capital."""
    puzzle = solved.worksheet.puzzle
    grammar = dict(solved.worksheet.grammar)
    if not options.lowercase:
        return {word: printable(word + grammar.get(word, "")) for word in puzzle.words}
    is_turkish = alphabet_of(puzzle.grid, puzzle.words).is_turkish
    typed = {word: text for word, text in solved.worksheet.typed if not text.isupper()}
    small = {word: typed.get(word) or lower_case(word, is_turkish) for word in puzzle.words}
    return {word: printable(text + grammar.get(word, "")) for word, text in small.items()}


def _message_blanks(solved: Solved) -> str:
    """Return a blank for each cell that the message fills: nothing, unless it can be found."""
    worksheet, puzzle = solved.worksheet, solved.worksheet.puzzle
    if not worksheet.message:
        return ""
    alphabet = alphabet_of(
        puzzle.grid, puzzle.words, ignore_accents=True, letters=worksheet.letters
    )
    unused = alphabet.spelling(leftover_letters(solved.solution))
    blanks = []
    for word in worksheet.message.split():
        others = [spelling for _, spelling in alphabet.other_spellings([word], puzzle.grid)]
        hidden = [each for each in [*others, alphabet.spelling(word)] if unused.startswith(each)]
        if not hidden:
            return ""
        unused = unused.removeprefix(hidden[0])
        blanks.append(f"_{TIE}" * len(alphabet.cells(hidden[0])))
    start = FROM_RIGHT if solved.is_mirrored else ""
    return "   ".join(start + word.rstrip() for word in blanks if word)  # a dash has none


def _instructions(solved: Solved, options: PageOptions) -> list[str]:
    """Return the paragraphs that a pupil needs. Even a teacher's own are told of absent words."""
    listed, clues = solved.listed, _clues(solved, options)
    absent = len(set(listed) & set(solved.solution.missing))
    warnings = []
    if absent:
        which = f"{absent:,} of the {'answers' if clues else 'words'}"
        if options.list == "none":
            which = f"{counted(absent, 'word')} of the teacher's list"
        warnings.append(f"{which} {'is' if absent == 1 else 'are'} not in the grid.")
    if options.instructions is not None:
        return [printable(line) for line in options.instructions.splitlines()] + warnings
    sentences = []
    if options.list == "none":
        sentences.append(f"Find {counted(len(listed) - absent, 'word')}.")
    if clues:
        sentences.append("Find the answer to each clue.")
    sentences += [f"Words run {_in_plain_words(solved)}.", *warnings]
    if _message_blanks(solved):
        sentences.append("Then read the unused letters, row by row, for a message.")
    return [" ".join(sentences)]


def _in_plain_words(solved: Solved) -> str:
    """Say which ways words run, as a pupil sees them."""
    directions, is_mirrored = solved.solution.directions, solved.is_mirrored
    across, side = ("right to left", "left") if is_mirrored else ("left to right", "right")
    phrases = {
        CLASSIC: f"across ({across}) and down",
        FORWARD: f"across ({across}), down, or diagonally to the {side}",
        STRAIGHT: "across or down, forward or backward",
        ALL: "across, down or diagonally, forward or backward",
    }
    if directions in phrases:
        return phrases[directions]
    *others, last = [IN_WORDS[_as_seen(way, is_mirrored).rank] for way in directions]
    return f"{', '.join(others)} or {last}" if others else last


def _orientation(way: Direction, is_mirrored: bool, as_arrow: bool) -> str:
    """Return what a key calls a direction."""
    seen = _as_seen(way, is_mirrored)
    if as_arrow:
        return ARROWS[seen.rank]
    return way.label if way in STRAIGHT else seen.label  # "backward" is true on either side


def _as_seen(way: Direction, is_mirrored: bool) -> Direction:
    """Return the way that a direction runs on paper."""
    down, across = way.step
    return next(other for other in ALL if other.step == (down, -across)) if is_mirrored else way
