"""Decide what stands on a pupil's page and on a key, before any of it has a size or a place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..checker.message import message_cells
from ..errors import printable
from ..languages.phrases import Phrases, phrases_in, with_number
from ..letters import alphabet_of, loose_spelling, lower_case, on_paper, reads_from_right
from ..model import ALL, STRAIGHT, Direction, Solution, Worksheet, directions_name, joined
from ..renderer import cell_name
from .columns import Listing, ListItem
from .drawing import Drawing
from .options import PageOptions

LIST_LINE, CLOSE_LINE, WRITING_LINE = 1.4, 1.15, 1.65  # ems: usual, in large print, and with blanks
HANDWRITTEN_LETTER, SHORTEST_BLANK, LONGEST_BLANK = 0.8, 6, 10  # ems, for a clue's answer
LEVELS = ("easy", "medium", "hard")  # the labels that are our own words
TIE = "\xa0"  # a space at which no line is broken
FROM_RIGHT = "\u200f"  # an unseen letter, by which a line of blanks reads as Hebrew does
ARROWS = "→←↓↑↘↖↙↗"  # in the order of Direction


class Solved(NamedTuple):
    """A worksheet and its answers."""

    worksheet: Worksheet
    solution: Solution

    @property
    def is_mirrored(self) -> bool:
        """Tell whether column 0 is on the right, as it is in Hebrew and Arabic."""
        return reads_from_right(joined(self.worksheet.puzzle.grid))

    @property
    def phrases(self) -> Phrases:
        """Return our own words, in the language of its pages."""
        return phrases_in(self.worksheet.language)

    @property
    def title(self) -> str:
        """Return the title to print."""
        return printable(self.worksheet.puzzle.title or self.phrases["title"])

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


def puzzle_content(solved: Solved, number: str, options: PageOptions) -> PageContent:
    """Return the pupil's page. It shows no answer, no bonus word and no label."""
    shown, clues = as_printed(solved, options), clues_of(solved, options)
    words = [] if options.list == "none" else in_order(solved, options)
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
    labels = solved.phrases["blanks"].split(",") if options.blanks is None else options.blanks
    return PageContent(
        number,
        solved.title,
        instructions(solved, options),
        Drawing(solved.worksheet.puzzle, None, options),
        Listing(items, line),
        solved.is_mirrored,
        labels=[printable(label) for label in labels],
        message=message_blanks(solved),
    )


def key_content(solved: Solved, number: str, options: PageOptions, arrows: bool) -> PageContent:
    """Return the answer key. With `arrows`, those stand for orientations, to save room.

    A book's key has no coordinates, and lists only the words that its puzzle's page does not.
    """
    (worksheet, solution), phrases = solved, solved.phrases
    shown, listed = as_printed(solved, options), in_order(solved, options)
    names = {word: shown[word] for word in [*listed, *worksheet.bonus]}
    has_clues = bool(clues_of(solved, options))
    if has_clues:
        names |= {word: f"{n}. {shown[word]}" for n, word in enumerate(listed, 1)}
    remarks = dict.fromkeys(worksheet.bonus, f" ({phrases['bonus']})")
    if options.book:
        unseen = names if has_clues or options.list == "none" else worksheet.bonus
        items = [ListItem(names[word] + remarks.get(word, "")) for word in unseen]
    else:
        ranks = {word: rank for rank, word in enumerate(names)}
        ways = {way: _orientation(way, solved, arrows) for way in ALL}
        items = []
        for word, row, column, way, _ in sorted(solution.matches, key=lambda m: ranks[m.word]):
            place = f"{cell_name((row, column), options.origin)} {ways[way]}"
            items.append(ListItem(names[word], place + remarks.get(word, "")))
    label = phrases[worksheet.label] if worksheet.label in LEVELS else printable(worksheet.label)
    above = [] if options.book else [" · ".join(filter(None, [phrases["key"], label]))]
    below = []
    if worksheet.message:
        below.append(f"{phrases['message']} {printable(worksheet.message)}")
    if solution.missing:
        below.append(f"{phrases['not_found']} " + ", ".join(shown[w] for w in solution.missing))
    drawing = Drawing(worksheet.puzzle, solution, options)
    listing = Listing(items, CLOSE_LINE if options.book else LIST_LINE, bold=not options.book)
    is_mirrored = solved.is_mirrored
    return PageContent(number, solved.title, above, drawing, listing, is_mirrored, below=below)


def in_order(solved: Solved, options: PageOptions) -> list[str]:
    """Return the listed entries as a pupil gets them. Sorted clues give no answer's place away."""
    if not options.sort:
        return solved.listed
    clues = clues_of(solved, options)
    seen = {word: clues.get(word, word).upper() for word in solved.listed}
    # An accent leaves a letter where it is, but Ñ is a letter of its own, after N.
    keys = {word: loose_spelling(text.replace("Ñ", "NZZ")) for word, text in seen.items()}
    return sorted(seen, key=lambda word: (keys[word], seen[word]))


def content_notes(solved: Solved, options: PageOptions) -> list[str]:
    """Return a note if the pupil's page cannot have its clues, and one if not its message."""
    notes = []
    if options.list == "clues" and not solved.worksheet.clues:
        notes.append("there are no clues, so the words are listed; write each as WORD = clue")
    if solved.worksheet.message and not message_blanks(solved):
        cause = "the unused letters do not begin with the message, so no pupil is asked for it"
        notes.append(f"{cause}; see them with solve --leftover")
    return notes


def clues_of(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Return the clues that stand in place of their entries."""
    if options.list in {"words", "none"}:
        return {}
    listed = set(solved.listed)
    return {word: printable(clue) for word, clue in solved.worksheet.clues if word in listed}


def as_printed(solved: Solved, options: PageOptions) -> dict[str, str]:
    """Map each entry to its letters and grammar. In lower case, `February` keeps its capital."""
    puzzle = solved.worksheet.puzzle
    grammar = dict(solved.worksheet.grammar)
    if not options.lowercase:
        return {word: printable(on_paper(word) + grammar.get(word, "")) for word in puzzle.words}
    is_turkish = alphabet_of(puzzle.grid, puzzle.words).is_turkish
    typed = {word: text for word, text in solved.worksheet.typed if not text.isupper()}
    small = {word: typed.get(word) or lower_case(word, is_turkish) for word in puzzle.words}
    return {word: printable(text + grammar.get(word, "")) for word, text in small.items()}


def message_blanks(solved: Solved) -> str:
    """Return a blank for each cell that the message fills: nothing, unless it can be found."""
    worksheet, solution = solved
    if not worksheet.message:
        return ""
    counts = message_cells(worksheet.message, solution, worksheet.letters)
    blanks = [f"_{TIE}" * count for count in counts]
    start = FROM_RIGHT if solved.is_mirrored else ""
    return "   ".join(start + word.rstrip() for word in blanks if word)  # a dash has none


def instructions(solved: Solved, options: PageOptions) -> list[str]:
    """Return the paragraphs that a pupil needs. Even a teacher's own are told of absent words."""
    listed, clues, phrases = solved.listed, clues_of(solved, options), solved.phrases
    absent = len(set(listed) & set(solved.solution.missing))
    which = "absent_answers" if clues else "absent_words"
    which = "absent_unlisted" if options.list == "none" else which
    warnings = [with_number(phrases, which, absent)] if absent else []
    if options.instructions is not None:
        return [printable(line) for line in options.instructions.splitlines()] + warnings
    sentences = []
    if options.list == "none":
        sentences.append(with_number(phrases, "find", len(listed) - absent))
    if clues:
        sentences.append(phrases["clues"])
    sentences += [phrases["run"].format(_in_plain_words(solved)), *warnings]
    if message_blanks(solved):
        sentences.append(phrases["then_message"])
    return [" ".join(sentences)]


def _in_plain_words(solved: Solved) -> str:
    """Say which ways words run, as a pupil sees them."""
    directions, is_mirrored, phrases = (
        solved.solution.directions,
        solved.is_mirrored,
        solved.phrases,
    )
    name = directions_name(directions)
    if len(directions) > 1 and name in phrases:  # a set, such as `classic`
        return phrases.get(f"{name}_mirrored", phrases[name]) if is_mirrored else phrases[name]
    *others, last = [phrases[_as_seen(way, is_mirrored).value] for way in directions]
    return f"{', '.join(others)} {phrases['or']} {last}" if others else last


def _orientation(way: Direction, solved: Solved, as_arrow: bool) -> str:
    """Return what a key calls a direction."""
    seen = _as_seen(way, solved.is_mirrored)
    if as_arrow:
        return ARROWS[seen.rank]
    named = way if way in STRAIGHT else seen  # "backward" is true on either side
    return solved.phrases[f"key_{named.value}"]


def _as_seen(way: Direction, is_mirrored: bool) -> Direction:
    """Return the way that a direction runs on paper."""
    down, across = way.step
    return next(other for other in ALL if other.step == (down, -across)) if is_mirrored else way
