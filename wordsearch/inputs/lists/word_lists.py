"""Gather labelled lines into lists, each with its title; or read words that were typed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from ...errors import MOST_NAMED, PuzzleError, abbreviated, excerpt, require_choice
from ...letters import capitals, letters_of, normal_text
from ...model import PUZZLE_SIZE
from ..files import WordList
from .grammar import split_grammar
from .readings import entries_in
from .rows import CLUE, DOUBTFUL, ENTRY, HEADING, PASSED, SETTING, TITLE, Entry, ListLine
from .shapes import shapes_of

MOST_PASSED = 40  # lines that are named
KINDS = (ENTRY, CLUE, TITLE, HEADING, SETTING, PASSED, DOUBTFUL)
# What no dictionary has: a separator, a clue, a bullet, numbering or a count.
NOT_IN_A_DICTIONARY = r"[^\w'’&./ \n-]|_|  |(?m:^(?:[^\w\n]|\d+(?:[-. ]|$))|[ -]- | $)"


@dataclass
class Section:
    """The entries under some headings, and the other lines that go with them."""

    names: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)


def lists_of(lines: Sequence[ListLine]) -> list[WordList]:
    """Return the one or more lists of some lines. Raise PuzzleError for a doubtful line."""
    sections = _by_theme(_sections(lines))
    settings = tuple(line.text for line in lines if line.kind == SETTING)
    # A heading that only the first list has is the whole file's.
    depth = min(len(section.names) for section in sections) or 1
    lists = []
    for section in sections:
        names = section.names[-depth:] if len(sections) > 1 else section.names[:1]
        title = (f"Title: {': '.join(names)}",) if names else ()
        passed = [name for name in section.names if name not in names] + section.passed
        listed = word_list(section.entries, skipped_note(passed, MOST_PASSED))
        lists.append(
            listed._replace(settings=settings + title, file=lines[0].file if lines else "")
        )
    return lists


def _sections(lines: Sequence[ListLine]) -> list[Section]:
    """Return the sections that have entries, or else one that is empty."""
    sections = [Section()]
    for line in lines:
        require_choice(line.kind, KINDS, "kind")
        if line.kind == DOUBTFUL:
            raise PuzzleError(
                line.doubt or f"expected a kind for {excerpt(line.text)}", line.number
            )
        if line.kind in (TITLE, HEADING) and sections[-1].entries:
            sections.append(Section())
        section = sections[-1]
        if line.kind in (TITLE, HEADING):
            section.names += [line.name] if line.name else []
        elif line.kind == ENTRY:
            section.entries += line.entries
        elif line.kind == CLUE and section.entries:
            last = section.entries[-1]
            section.entries[-1] = last._replace(clue=f"{last.clue} {line.name}".strip())
        elif line.kind != SETTING:
            section.passed.append(line.text)
    if len(sections) > 1 and not sections[-1].entries:
        last_lines = sections.pop()
        sections[-1].passed += last_lines.names + last_lines.passed
    return sections


def _by_theme(sections: list[Section]) -> list[Section]:
    """Part each section by its entries' themes."""
    parted = []
    for section in sections:
        themes = _grouped(section.entries)
        if not themes or len(themes) > max(2, len(section.entries) / 2):  # no puzzle has one word
            themes = {"": section.entries}
        passed = section.passed  # which only the first of them names
        for theme, entries in themes.items():
            parted.append(
                Section([*section.names, theme] if theme else section.names, entries, passed)
            )
            passed = []
    return parted


def _grouped(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Map each theme to its entries. `Birds` and `birds.` are one theme, named as at first."""
    themes: dict[str, list[Entry]] = {}
    names: dict[str, str] = {}
    for entry in entries:
        name = names.setdefault(normalize("NFKC", entry.theme).casefold().strip("."), entry.theme)
        themes.setdefault(name, []).append(entry)
    return themes


def word_list(entries: Sequence[Entry], notes: list[str]) -> WordList:
    """Return the list of these entries."""
    clues = {entry.word: entry.clue for entry in entries if entry.clue}
    grammar = tuple((entry.word, entry.grammar) for entry in entries if entry.grammar)
    return WordList([entry.word for entry in entries], clues, notes, grammar=grammar)


def typed_words(arguments: Sequence[str]) -> WordList:
    """Read words that were typed one to an argument. Only `=` gives a clue, and none is a label."""
    entries, changed = [], []
    for argument in arguments:
        typed, _, clue = normal_text(argument).partition("=")
        plain = " ".join(re.sub(r"(?<!\d):|:(?!\d)", " ", re.sub(r"[\t\r\n]", ",", typed)).split())
        (shape,) = shapes_of([plain])
        own = entries_in(plain[plain.index(shape.head) :]) if letters_of(plain) else []
        entries += [entry._replace(clue=" ".join(clue.split()) or entry.clue) for entry in own]
        words = [entry.word for entry in own]
        if words != [split_grammar(typed.strip(), True)[0]]:
            changed.append(
                f"{excerpt(argument)} as {' and '.join(map(capitals, words)) or 'no word'}"
            )
    return word_list(entries, [f"read {abbreviated(changed, len(changed))}"] if changed else [])


def skipped_note(texts: Iterable[str], most: int = MOST_NAMED) -> list[str]:
    """Return the note that names what was skipped, if anything was."""
    skipped = list(dict.fromkeys(texts))
    named = abbreviated(map(excerpt, skipped), len(skipped), most)
    return [f"skipped, as not entries: {named}"] if skipped else []


def dictionary_words(text: str) -> list[str] | None:
    """Return the lines of a long list that is just one entry a line, and else None."""
    lines = list(filter(None, text.splitlines()))
    if len(lines) <= PUZZLE_SIZE or text.count(" ") > len(lines) / 2:  # a few may be phrases
        return None
    return None if re.search(NOT_IN_A_DICTIONARY, "\n".join(lines)) else lines
