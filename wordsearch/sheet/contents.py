"""Decide what stands on a pupil's page and on a key, before any of it has a size or a place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..checker.message import message_cells
from ..errors import printable
from ..languages.phrases import phrases_in, with_number
from ..letters import alphabet_of, loose_spelling, lower_case, on_paper, reads_from_right
from ..model import ALL, DIAGONAL, STRAIGHT, Direction, Solution, Worksheet, directions_name, joined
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


class Solved:
    """A worksheet with its answers, and the texts that its pages share, on paper or on a screen."""

    def __init__(self, worksheet: Worksheet, solution: Solution, options: PageOptions) -> None:
        """Work out the title, the list, the clues and the message's blanks, as `options` ask."""
        self.worksheet, self.solution = worksheet, solution
        self.phrases = phrases_in(worksheet.language)  # our own words, in the page's language
        self.title = printable(worksheet.puzzle.title or self.phrases["title"])
        self.is_mirrored = reads_from_right(joined(worksheet.puzzle.grid))  # column 0 on the right
        self.shown = _printed_entries(worksheet, options.lowercase)
        clues = dict(worksheet.clues) if options.list in {None, "clues", "both"} else {}
        self.listed = list(dict.fromkeys(worksheet.listed))  # which has no bonus word
        self.clues = {word: printable(clues[word]) for word in self.listed if word in clues}
        if options.sort:  # by clue where there is one, so that the order gives no answer away
            keys = {word: _alphabetical_key(self.clues.get(word, word)) for word in self.listed}
            self.listed.sort(key=lambda word: keys[word])
        self.bank: list[str] = []  # the answers to the clues, in an order that gives none away
        if self.clues and options.list == "both":
            self.bank = sorted(map(self.shown.__getitem__, self.listed), key=_alphabetical_key)
        self.message_blanks = ""  # one for each cell of the message, if the unused letters spell it
        if worksheet.message:
            counts = message_cells(worksheet.message, solution, worksheet.letters)
            start = FROM_RIGHT if self.is_mirrored else ""
            words = [start + TIE.join("_" * count) for count in counts if count]  # a dash has none
            self.message_blanks = "   ".join(words)


class PageContent(NamedTuple):
    """The parts of a pupil's page or a key."""

    solved: Solved
    number: str  # which pairs a puzzle with its key; empty if there is just one
    above: list[str]  # the paragraphs above the grid
    drawing: Drawing
    listing: Listing
    labels: Sequence[str] = ()  # of the blanks at the very top, such as Name
    message_blanks: str = ""
    below: Sequence[str] = ()  # the paragraphs below the list
    bank: Listing | None = None  # of the words that answer the clues
    brief: Listing | None = None  # a key's list, where there is little room

    def briefer(self) -> "PageContent":
        """Return the same with its brief list."""
        return self._replace(listing=self.brief or self.listing)


def puzzle_content(solved: Solved, number: str, options: PageOptions) -> PageContent:
    """Return the pupil's page. It shows no answer, no bonus word and no file's name or level."""
    if solved.clues:
        longest = HANDWRITTEN_LETTER * max(map(len, solved.clues))
        blank = min(LONGEST_BLANK, max(SHORTEST_BLANK, longest))
        items = []
        for place, word in enumerate(solved.listed, 1):
            text = solved.clues.get(word, solved.shown[word])
            items.append(ListItem(f"{place}.", text, blank if word in solved.clues else 0))
        listing = Listing(items, WRITING_LINE)
    else:
        words = [] if options.list == "none" else solved.listed
        items = [ListItem(solved.shown[word]) for word in words]
        listing = Listing(items, CLOSE_LINE if options.large_print else LIST_LINE)
    blanks = solved.phrases["blanks"].split(",") if options.blanks is None else options.blanks
    labels = [printable(label) for label in blanks]
    above = instructions(solved, options)
    drawing = Drawing(solved.worksheet.puzzle, None, options)
    bank = Listing(list(map(ListItem, solved.bank)), LIST_LINE) if solved.bank else None
    return PageContent(
        solved, number, above, drawing, listing, labels, solved.message_blanks, bank=bank
    )


def key_content(solved: Solved, number: str, options: PageOptions) -> PageContent:
    """Return the answer key. In its brief list, each direction is an arrow.

    A book's key has no coordinates. Its brief list has only the words that its puzzle's page lacks.
    """
    worksheet, solution, phrases = solved.worksheet, solved.solution, solved.phrases
    names = {word: solved.shown[word] for word in [*solved.listed, *worksheet.bonus]}
    if solved.clues:
        names |= {word: f"{n}. {names[word]}" for n, word in enumerate(solved.listed, 1)}
    remarks = dict.fromkeys(worksheet.bonus, f" ({phrases['bonus']})")
    above, below = [], []
    if options.book:
        items = {word: ListItem(names[word] + remarks.get(word, "")) for word in names}
        unseen = names if solved.clues or options.list == "none" else worksheet.bonus
        listing = Listing(list(items.values()), CLOSE_LINE)
        brief = Listing([items[word] for word in unseen], CLOSE_LINE)
    else:
        label = phrases[worksheet.label] if worksheet.label in LEVELS else worksheet.label
        above.append(f"{phrases['key']} · {printable(label)}" if label else phrases["key"])
        listing = _located_list(solved, names, remarks, options, arrows=False)
        brief = listing
        if options.keys_per_page == 4:
            brief = _located_list(solved, names, remarks, options, arrows=True)
    if worksheet.message:
        below.append(f"{phrases['message']} {printable(worksheet.message)}")
    if solution.missing:
        missing = ", ".join(solved.shown[word] for word in solution.missing)
        below.append(f"{phrases['not_found']} {missing}")
    drawing = Drawing(worksheet.puzzle, solution, options)
    return PageContent(solved, number, above, drawing, listing, below=below, brief=brief)


def _located_list(
    solved: Solved,
    names: dict[str, str],
    remarks: dict[str, str],
    options: PageOptions,
    arrows: bool,
) -> Listing:
    """Return each match under its word's name, with its place, its direction and any remark."""
    ranks = {word: rank for rank, word in enumerate(names)}
    ways = {way: _orientation(way, solved, arrows) for way in ALL}
    items = []
    for word, row, column, way, _ in sorted(solved.solution.matches, key=lambda m: ranks[m.word]):
        place = f"{cell_name((row, column), options.origin)} {ways[way]}"
        items.append(ListItem(names[word], place + remarks.get(word, "")))
    return Listing(items, LIST_LINE, bold=True)


def instructions(solved: Solved, options: PageOptions) -> list[str]:
    """Return the teacher's instructions or else ours. Both say how many listed words are absent."""
    phrases = solved.phrases
    absent = len(set(solved.listed) & set(solved.solution.missing))
    if options.list == "none":
        sentences = [with_number(phrases, "find", len(solved.listed) - absent)]
        warning = "absent_unlisted"
    elif solved.clues:
        sentences, warning = [phrases["clues"]], "absent_answers"
    else:
        sentences, warning = [], "absent_words"
    warnings = [with_number(phrases, warning, absent)] if absent else []
    if options.instructions is not None:
        return [printable(line) for line in options.instructions.splitlines()] + warnings
    sentences += [phrases["run"].format(_directions_in_words(solved)), *warnings]
    if solved.message_blanks:
        sentences.append(phrases["then_message"])
    return [" ".join(sentences)]


def _printed_entries(worksheet: Worksheet, lowercase: bool) -> dict[str, str]:
    """Map each entry to its printed form. In lower case, `February` keeps its capital."""
    puzzle, grammar = worksheet.puzzle, dict(worksheet.grammar)
    if lowercase:
        is_turkish = alphabet_of(puzzle.grid, puzzle.words).is_turkish
        typed = {word: text for word, text in worksheet.typed if not text.isupper()}
        texts = {word: typed.get(word) or lower_case(word, is_turkish) for word in puzzle.words}
    else:
        texts = {word: on_paper(word) for word in puzzle.words}
    return {word: printable(text + grammar.get(word, "")) for word, text in texts.items()}


def _alphabetical_key(text: str) -> tuple[str, str]:
    """Return a sorting key that keeps an accent with its letter, but puts Ñ after N."""
    return loose_spelling(text.upper().replace("Ñ", "NZZ")), text.upper()


def _directions_in_words(solved: Solved) -> str:
    """Say which ways words run, as a pupil sees them."""
    directions, phrases = solved.solution.directions, solved.phrases
    name = directions_name(directions)
    if solved.is_mirrored and f"{name}_mirrored" in phrases:
        name += "_mirrored"
    if len(directions) > 1 and name in phrases:  # a set, such as `classic`
        return phrases[name]
    names = [_as_seen(way, solved.is_mirrored).value for way in directions]
    if set(DIAGONAL) <= set(directions):
        names[-len(DIAGONAL) :] = ["diagonal"]
    *others, last = [phrases[name] for name in names]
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
