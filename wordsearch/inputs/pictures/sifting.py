"""Sift a picture's phrases, with its grids as the evidence, before the reader looks for a list.

A typed page shows by its type what is a title or a menu. In a picture, type is only roughly known.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from ...errors import abbreviated, excerpt
from ...letters import loose_spelling
from ...model import ALL, Puzzle
from ...solver import solve, spellings_present
from ..lists.word_lists import skipped_note
from .accents import ALPHABETS
from .levelling import Picture
from .text import Phrase

SHORTEST_WORD = 3  # letters; any shorter is in a grid by chance
SAME_TYPE, LARGEST_ENTRY = 1.2, 1.45  # of the list's size: what passes for it above it, and in it
COLUMN_GAP, SHORTEST_COLUMN = 3, 3  # ems between its lines; and lines
BYLINE = r"(?i)(\w+ )?by\b.+"
SCRAP = r"[A-Z]\d\d?|[四田回]+"  # what a crossword's numbers and squares are read as

Grids = Sequence[Sequence[str]]


def sifted(phrases: list[Phrase], picture: Picture, grids: Grids) -> tuple[list[Phrase], list[str]]:
    """Return the phrases that may be of the puzzle, with the list's in one size, and notes."""
    if not phrases:
        return [], []
    present = _present(phrases, grids)
    found = [phrase for phrase in phrases if present.intersection(_spellings(phrase))]
    cut = [phrase for phrase in phrases if _is_cut(phrase, picture)]
    columns = _columns(phrases)
    aside = [phrase for column in columns if _is_aside(column, found) for phrase in column]
    bylines = [each for each in phrases if re.fullmatch(BYLINE, each.text) and each not in found]
    scraps = [each for each in phrases if re.fullmatch(SCRAP, each.text)]
    titles = [above for column in columns for above, below in pairwise(column) if below in bylines]
    usual = median(phrase.size for phrase in found or phrases)
    top = min((phrase.box.top for phrase in found), default=0)
    kept, accented = [], []
    for phrase in phrases:
        if phrase not in found and phrase in cut + aside + bylines + scraps:
            continue
        largest = SAME_TYPE if phrase.box.bottom < top else LARGEST_ENTRY
        size = usual if 1 / largest < phrase.size / usual < largest else phrase.size
        if phrase in titles and phrase not in found:
            size = max(size, LARGEST_ENTRY * usual)
        text = _with_accents_of(grids[0], phrase.text)
        accented += [text] if text != phrase.text else []
        kept.append(phrase._replace(text=text, size=size))
    notes = skipped_note(phrase.text for phrase in aside)
    if accented:
        texts = abbreviated(accented, len(accented))
        notes.append(f"the list's accents are not clear, so these have the grid's: {texts}")
    if cut:
        texts = abbreviated((excerpt(phrase.text) for phrase in cut), len(cut))
        notes.append(f"the picture's edge touches {texts}; see that the list is whole")
    return kept, notes


def letters_found(phrases: list[Phrase], grids: Grids) -> int:
    """Score a reading by how much of it the grids have."""
    present = _present(phrases, grids)
    return sum(len(text) for phrase in phrases for text in _spellings(phrase) if text in present)


def _spellings(phrase: Phrase) -> list[str]:
    """Return the whole of a phrase and its longest word, if they are long enough to be evidence."""
    whole, word = loose_spelling(phrase.text), loose_spelling(max(phrase.text.split(), key=len))
    if len(whole) < SHORTEST_WORD:
        return []
    return [whole, word] if len(word) > SHORTEST_WORD else [whole]


def _present(phrases: list[Phrase], grids: Grids) -> set[str]:
    """Return those spellings of the phrases that a grid has."""
    wanted = {text for phrase in phrases for text in _spellings(phrase)}
    return set().union(*(spellings_present(rows, wanted) for rows in grids))


def _with_accents_of(rows: Sequence[str], text: str) -> str:
    """Return a word with the accents that the grid gives it. Those in a list are often misread."""
    if "".join(rows).isascii() or not text.isalpha() or len(text) < SHORTEST_WORD:
        return text
    puzzle = Puzzle(rows, [text])
    places = solve(puzzle, ALL, ignore_accents=True).matches
    spellings = {"".join(rows[row][column] for row, column in each.cells) for each in places}
    if len(spellings) != 1 or places[0].length != len(text) or solve(puzzle, ALL).matches:
        return text
    pairs = zip(text, spellings.pop(), strict=True)
    cased = [(own, cell.lower() if own.islower() else cell) for own, cell in pairs]
    return "".join(own if _may_be_right(own, cell) else cell for own, cell in cased)


def _may_be_right(own: str, cell: str) -> bool:
    """Tell whether a word's letter could be right, and the cell under it wrong."""
    pair = {own.upper(), cell.upper()}
    if cell.upper() == "Ź":  # which the model always reads as another letter
        return False
    return cell.isascii() or any(pair <= set(alphabet) for alphabet in ALPHABETS)


def _is_cut(phrase: Phrase, picture: Picture) -> bool:
    """Tell whether a phrase's ink reaches the picture's rim."""
    left, right, top, bottom = (max(0, round(side)) for side in phrase.box)
    return bool(picture.rim[top : bottom + 1, left : right + 1].any())


def _columns(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Group the phrases that stand one under another."""
    columns: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda each: each.box.bottom):
        for column in columns:
            across, down = phrase.box.gaps_to(column[-1].box)
            if not across and down < COLUMN_GAP * phrase.size:
                column.append(phrase)
                break
        else:
            columns.append([phrase])
    return columns


def _is_aside(column: list[Phrase], found: list[Phrase]) -> bool:
    """Tell whether a column is neither more of the list nor its clues, as a menu is not."""
    if len(column) < SHORTEST_COLUMN or len(found) < SHORTEST_COLUMN:
        return False
    level = [each for each in found if any(not each.box.gaps_to(p.box)[1] for p in column)]
    are_clues = len(level) == len(found) <= len(column)
    return not are_clues and set(column).isdisjoint(found)
