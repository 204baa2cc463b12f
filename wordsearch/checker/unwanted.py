"""Find the words that a grid should not spell, outside the words that it should.

They are swearing, sexual words, slurs, and the user's own. `rude_words/` has a model-written list
for each language, a word a line. Pupils read this code, so the lists are in ROT13: each letter from
A to Z stands for the one 13 places on.
"""

import codecs
from collections.abc import Iterable, Sequence
from importlib.resources import files

from ..letters import in_capitals
from ..model import ALL, Direction, Finding, Match, Puzzle
from ..renderer import place_name
from ..solver import SearchOptions, by_word
from ..values import require_choice
from ..wording import abbreviated

LANGUAGES = ("en", "es", "fr", "de", "pt", "it")
MOST_NOTES = 3  # on one grid; a large one that was filled at random has dozens of rude words

GridLine = tuple[int, int, int]  # a step down and across, and a number that is constant along it


class Nesting:
    """Tells whether a match lies inside one of some others, as EAT does in SEAT.

    A match is a stretch of one line. Of those that cover its first cell, only the one that reaches
    furthest along that line need be looked at: if any holds the match, that one does.
    """

    def __init__(self, matches: Iterable[Match]) -> None:
        """Record, for each place on each line, how far a match reaches from it, and which."""
        self._furthest: dict[tuple[GridLine, int], tuple[int, Match]] = {}
        for match in sorted(matches, key=lambda match: -match.length):
            line, first, last = _stretch(match, match.direction)
            while first <= last and not self._over(line, first, last):
                self._furthest[line, first] = last, match
                first += 1

    def host(self, match: Match, longer: bool = False) -> Match | None:
        """Return a match that uses every cell of `match`, and more if it is to be `longer`."""
        extra = 1 if longer else 0
        for way in ALL if match.length == 1 else [match.direction]:  # one cell is on every line
            line, first, last = _stretch(match, way)
            host = self._over(line, first - extra, last) or self._over(line, first, last + extra)
            if host:
                return host
        return None

    def _over(self, line: GridLine, first: int, last: int) -> Match | None:
        """Return a match that covers `line` from `first` to `last`, if there is one."""
        reach, match = self._furthest.get((line, first), (last, None))
        return match if reach >= last else None


def _stretch(match: Match, way: Direction) -> tuple[GridLine, int, int]:
    """Return the line through `match` in this direction, and where on it that begins and ends."""
    down, across = way.step
    first = match.row if down else match.column
    if (down, across) < (0, 0):  # the same line, read from its other end
        down, across, first = -down, -across, first - match.length + 1
    line = down, across, match.column * down - match.row * across
    return line, first, first + match.length - 1


def unwanted_words(languages: Iterable[str], avoid: Iterable[str] = ()) -> list[str]:
    """Return the words to `avoid`, and the rude words of the languages, in capitals.

    Raise ValueError for a language that has no list.
    """
    _, words = in_capitals((), tuple(avoid))
    for language in languages:
        require_choice(language, LANGUAGES, "language")
        path = files(__package__) / "rude_words" / f"{language}.txt"
        words += codecs.decode(path.read_text(encoding="utf-8"), "rot13").splitlines()
    return list(dict.fromkeys(words))


def matches_to_the_eye(puzzle: Puzzle, options: SearchOptions) -> tuple[Match, ...]:
    """Return the matches that a pupil might see: in any direction, and whatever the accents."""
    return options._replace(directions=ALL, ignore_accents=True).solve(puzzle).matches


def unwanted_findings(
    puzzle: Puzzle, unwanted: Sequence[str], options: SearchOptions, origin: int
) -> list[Finding]:
    """Return a finding for each unwanted word that the grid spells outside its listed words."""
    matches = matches_to_the_eye(Puzzle(puzzle.grid, unwanted), options)
    if not matches:
        return []
    listed, others = Nesting(matches_to_the_eye(puzzle, options)), Nesting(matches)
    by_place: dict[tuple[object, ...], Match] = {}  # each is told once, under its longest word
    for match in matches:
        if not (listed.host(match) or others.host(match, longer=True)):
            by_place.setdefault((match.row, match.column, match.direction), match)
    return [
        Finding("unwanted", word, f"at {place_names(places, origin)}; change one of its letters")
        for word, places in by_word(by_place.values()).items()
    ]


def rude_notes(
    puzzle: Puzzle, options: SearchOptions, language: str = "en", origin: int = 0
) -> list[str]:
    """Return a note for each rude word, of English or `language`, outside the listed words."""
    findings = unwanted_findings(puzzle, unwanted_words(["en", language]), options, origin)
    notes = [f"the grid spells the rude word {word} {detail}" for _, word, detail in findings]
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = ["the grid spells more rude words; `wordsearch check` lists them"]
    return notes


def place_names(matches: Sequence[Match], origin: int) -> str:
    """Say where the first few matches are."""
    return abbreviated((place_name(match, origin) for match in matches), len(matches))
